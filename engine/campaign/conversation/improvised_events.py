"""Describes the improvised events and side quests that a character knows of, for a chat model's prompt.

No authored answer covers them, and a question about one may share no term with it. Their text is unchanged,
because pronoun rewriting is unreliable for text that no author has checked.
"""

from collections.abc import Iterator, Sequence

from engine.campaign.context import CampaignContext
from engine.campaign.conversation.candidate import Candidate
from engine.campaign.conversation.history import (
    build_transcript_id,
    get_scene_id,
    is_improvised_event,
    is_private_event,
    parse_transcript,
)
from engine.memory.events import Memory
from engine.memory.graph_types import Node
from engine.memory.recall import EVENT_NODE_TYPES
from engine.privacy.name_redaction import compile_name_pattern
from engine.text.normalization import take_within_tokens, truncate_to_line

_MAX_TOKENS = 1200
_MAX_LINE_LENGTH = 400
_MAX_NODES = 2000
# This many of the best-ranked events are selected first, and are described with their narration.
_DETAILED_EVENT_COUNT = 2
_RELEVANT_CANDIDATE_COUNT = 8
_MAX_QUESTS = 4


def list_improvised_nodes(context: CampaignContext, character_id: str) -> list[Node]:
    """Return the personal nodes of `character_id` for improvised events, newest first."""
    return [
        node
        for node in context.memory.iter_recent_nodes(character_id, _MAX_NODES)
        if node.type in EVENT_NODE_TYPES and is_improvised_event(node.event_id) and node.name
    ]


def is_improvised_account(candidate: Candidate) -> bool:
    """True if `candidate.text` is an improvised event's summary or narration, with rewritten pronouns."""
    return candidate.source in ("event", "narration") and is_improvised_event(candidate.event_id)


def may_recount_secret(context: CampaignContext, character_id: str, candidates: Sequence[Candidate]) -> bool:
    """True if a reply may need a private improvised event that `context.hero` shares with `character_id`.

    For a companion, the event must be among the first `candidates`, so that their other replies stay public.
    """
    relevant_ids = {candidate.event_id for candidate in candidates[:_RELEVANT_CANDIDATE_COUNT]}
    return any(
        is_private_event(context, node.event_id)
        and context.memory.has_knowledge_of(context.hero.id, node.event_id)
        for node in list_improvised_nodes(context, character_id)
        if character_id not in context.state.party.members or node.event_id in relevant_ids
    )


def describe_improvised_events(
    context: CampaignContext, character_id: str, nodes: Sequence[Node], ranked_ids: Sequence[str]
) -> list[str]:
    """Return a line for each of `nodes` that fits in `_MAX_TOKENS`, oldest first. `nodes` is newest first.

    The priority is: the best of `ranked_ids`, the events that involve the character, the rest of
    `ranked_ids`, the latest events.
    """
    lines = {node.event_id: _describe_event(node) for node in nodes}
    relevant_ids = [event_id for event_id in dict.fromkeys(ranked_ids) if event_id in lines]
    detailed_ids = relevant_ids[:_DETAILED_EVENT_COUNT]
    name_pattern = compile_name_pattern(context.list_names(character_id))
    personal_ids = []
    for node in nodes:
        if character_id in node.get_list_property("participants") or name_pattern.search(node.name):
            personal_ids.append(node.event_id)
        if node.event_id in detailed_ids:
            lines[node.event_id] += _describe_narration(context, character_id, node)
    event_ids = list(dict.fromkeys([*detailed_ids, *personal_ids, *relevant_ids, *lines]))
    count = len(take_within_tokens([lines[event_id] for event_id in event_ids], _MAX_TOKENS))
    return [lines[event_id] for event_id in reversed(lines) if event_id in event_ids[:count]]


def describe_given_quests(context: CampaignContext, character_id: str) -> list[str]:
    """Return the goal and status of the latest run-time side quests whose giver is `character_id`."""
    return list(_iter_quest_lines(context, character_id))[-_MAX_QUESTS:]


def _iter_quest_lines(context: CampaignContext, character_id: str) -> Iterator[str]:
    state = context.state
    for quest_id, opened in state.overlay.quests.items():
        if opened.quest.giver != character_id:
            continue
        if quest_id in state.overlay.completed_quest_ids:
            status = "They completed it, and you have paid them."
        else:
            status = "They failed." if quest_id in state.failed_quest_ids else "It is not done yet."
        goal = truncate_to_line(opened.quest.goal, _MAX_LINE_LENGTH)
        yield f"You gave the party the job “{opened.quest.name}”: {goal} {status}"


def _describe_event(node: Node) -> str:
    memory = Memory.from_node(node)
    remark = f" You said: “{memory.note}”" * bool(memory.note)
    return truncate_to_line(memory.text + remark, _MAX_LINE_LENGTH)


def _describe_narration(context: CampaignContext, character_id: str, node: Node) -> str:
    """Return the narration of the scene of `node`, labeled with the hero whom it addresses, or ""."""
    transcript_id = build_transcript_id(get_scene_id(node.event_id))
    transcript = context.memory.get_personal_node(character_id, transcript_id)
    hero_ids = [key for key in node.get_list_property("participants") if key in context.state.hero_ids]
    if node.is_edited or not (transcript and hero_ids):
        return ""
    lines = parse_transcript(transcript.get_text_property("words"))
    text = truncate_to_line(" ".join(text for speaker_id, text in lines if not speaker_id), _MAX_LINE_LENGTH)
    return f" (As narrated to {context.get_name(hero_ids[0])}: “{text}”)" * bool(text)
