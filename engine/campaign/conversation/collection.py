"""Collects everything that a character could reply, each with the sample questions that it answers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.campaign.causality import list_condition_event_ids
from engine.campaign.content.story_schema import Answer
from engine.campaign.context import CampaignContext
from engine.campaign.conversation.authored import iter_profile_candidates
from engine.campaign.conversation.candidate import Candidate
from engine.campaign.conversation.everyday import EverydayAnswerer
from engine.campaign.conversation.history import get_scene_id, parse_exchange
from engine.campaign.conversation.memory_candidates import recall_candidates
from engine.campaign.conversation.questions import Question, QuestionKind, find_cue
from engine.campaign.conversation.subjects import get_subject_name

_SUBJECT_KINDS: tuple[QuestionKind, ...] = ("description", "whereabouts", "opinion")
_SUBJECTLESS_KINDS: tuple[QuestionKind, ...] = (
    "identity", "past", "mood", "goal", "advice", "regard", "here",
)  # fmt: skip
# Each sample with a subject's name needs its own embedding.
_MAX_SUBJECT_SAMPLES = 5


async def collect_candidates(
    context: CampaignContext, question: Question, answerer: EverydayAnswerer
) -> list[Candidate]:
    candidates = {
        candidate.id: candidate
        for candidate in (
            *(_add_condition_scene(context, answer, candidate) for answer, candidate in answerer.authored),
            *iter_profile_candidates(context, question.character_id),
            *await recall_candidates(context, question),
        )
    }
    for kind, candidate in _iter_everyday_candidates(question, answerer):
        existing = candidates.get(candidate.id, candidate)
        candidates[candidate.id] = replace(
            _add_samples(existing, _list_kind_samples(context, question, kind)),
            passage=existing.passage or f"{existing.text} {existing.quote}".strip(),
            kind_similarity=max(existing.kind_similarity, question.kind_similarities.get(kind, 0)),
        )
    is_personal = question.is_follow_up or any(
        find_cue(context, key, question.text) for key in ("first_person", "second_person", "party_pronoun")
    )
    samples_by_event_id = _map_generic_samples(context, question) if is_personal else {}
    return [
        _add_samples(candidate, samples_by_event_id.get(candidate.event_id, ()))
        if candidate.source in ("authored", "event", "statement")
        else candidate
        for candidate in candidates.values()
    ]


def _add_condition_scene(context: CampaignContext, answer: Answer, candidate: Candidate) -> Candidate:
    """Set `scene_id` to the last scene that the condition of `answer` requires, if it recalls none."""
    event_ids = list_condition_event_ids(context, answer.when) if answer.when and not answer.recalls else []
    return replace(candidate, scene_id=get_scene_id(event_ids[-1])) if event_ids else candidate


def _add_samples(candidate: Candidate, samples: Sequence[str]) -> Candidate:
    if not samples:
        return candidate
    return replace(candidate, generic_questions=(*candidate.generic_questions, *samples))


def _iter_everyday_candidates(
    question: Question, answerer: EverydayAnswerer
) -> Iterator[tuple[QuestionKind, Candidate]]:
    for kind in (*_SUBJECTLESS_KINDS, *_SUBJECT_KINDS):
        if candidate := answerer.build_answer(kind, next(iter(question.subject_ids), "")):
            yield kind, candidate


def _list_kind_samples(context: CampaignContext, question: Question, kind: QuestionKind) -> list[str]:
    """Return the samples of `kind`, with the name of the question's first subject for the placeholder."""
    samples = context.translate(f"quest.talk.samples.{kind}").split("|")
    if kind not in _SUBJECT_KINDS:
        return samples
    placeholder = context.translate("quest.talk.placeholder")
    name = get_subject_name(context, question.subject_ids[0])
    return [sample.replace(placeholder, name) for sample in samples[:_MAX_SUBJECT_SAMPLES]]


def _map_generic_samples(context: CampaignContext, question: Question) -> dict[str, list[str]]:
    """Return samples for the latest reaction, approval, disapproval and whisper, by event ID.

    Questions about these, such as "why so quiet?", share no terms with their answers.
    """
    event_ids: dict[str, str] = {}
    for node in question.recent_nodes:
        scene = context.world.scenes.get(get_scene_id(node.event_id))
        reaction = scene.feel.get(question.character_id) if scene else None
        if reaction and node.event_id.startswith("scene:"):
            event_ids.setdefault("reaction", node.event_id)
            event_ids.setdefault("disapproval" if reaction.approval < 0 else "approval", node.event_id)
        elif (
            (exchange := parse_exchange(node))
            and exchange.is_whisper
            and exchange.is_statement
            and exchange.hero_id == context.hero.id
        ):
            event_ids.setdefault("whisper", node.event_id)
    samples_by_event_id: dict[str, list[str]] = {}
    for key, event_id in event_ids.items():
        samples = context.translate(f"quest.talk.generic_questions.{key}").split("|")
        samples_by_event_id.setdefault(event_id, []).extend(samples)
    return samples_by_event_id
