"""Checks model-written facts, hints and rulings before they are added to a puzzle.

The chat model's output and pasted replies both pass through here. Existing values are never changed.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from engine.puzzle.authoring.prompts import DraftFact
from engine.puzzle.authoring.validation import MAX_FACT_WORDS, MAX_REQUIRED_FACTS, contains_secret
from engine.puzzle.judge.parsing.claims import compute_claim_key, count_words
from engine.puzzle.schema import Fact, Puzzle, Verdict
from engine.text.normalization import Language, detect_language

_MAX_FACTS = 5
_MAX_LINE_CHARACTERS = 300
# The embedded judge reads about this many `yes` rulings, and the schema allows 500.
_MAX_RULINGS_PER_VERDICT = 300


def filter_valid_lines(texts: Iterable[str], language: Language) -> list[str]:
    """Return the `texts` that are in `language` and within the length limits, deduplicated by claim key."""
    lines = {
        compute_claim_key(line): line
        for line in map(_collapse_whitespace, texts)
        if len(line) <= _MAX_LINE_CHARACTERS and count_words(line) > 1 and detect_language(line) == language
    }
    return list(lines.values())


def select_valid_facts(puzzle: Puzzle, drafts: Sequence[DraftFact]) -> list[str]:
    """Return the texts of the `drafts` that can be key facts. Optional ones past `_MAX_FACTS` are dropped."""
    optional_drafts = [draft for draft in drafts if not draft.required]
    excess_drafts = optional_drafts[max(0, len(optional_drafts) + _MAX_FACTS - len(drafts)) :]
    non_yes_keys = {
        compute_claim_key(text)
        for text, verdict in puzzle.rulings.iter_rulings()
        if verdict is not Verdict.YES
    }
    return [
        text
        for text in filter_valid_lines(
            (draft.text for draft in drafts if draft not in excess_drafts), puzzle.language
        )
        if count_words(text) <= MAX_FACT_WORDS
        and compute_claim_key(text) not in non_yes_keys
        and not contains_secret(puzzle.puzzle_statement, text)
    ]


def add_facts(puzzle: Puzzle, drafts: Sequence[DraftFact], accepted_texts: Collection[str]) -> Puzzle:
    """Add `accepted_texts` as the key facts, or return `puzzle` if they omit a required one of `drafts`."""
    required_texts = {_collapse_whitespace(draft.text) for draft in drafts if draft.required}
    # If a required fact was dropped, an incorrect guess could win with the remaining facts.
    if not 0 < len(required_texts) <= _MAX_FACTS or not required_texts <= set(accepted_texts):
        return puzzle
    return replace_fields(
        puzzle,
        facts=[
            {"id": f"fact-{number}", "text": text, "required": text in required_texts}
            for number, text in enumerate(accepted_texts, start=1)
        ],
    )


def needs_required_facts(puzzle: Puzzle) -> bool:
    """Return True if there are over `MAX_REQUIRED_FACTS` facts and none sets `required`.

    Imported data sets list many key points without marking those that a winning guess needs.
    """
    return len(puzzle.facts) > MAX_REQUIRED_FACTS and not any(
        "required" in fact.model_fields_set for fact in puzzle.facts
    )


def set_required_facts(puzzle: Puzzle, required_ids: Collection[str]) -> Puzzle:
    """Require only `required_ids`, or return `puzzle` if none of them is a fact's id."""
    if not any(fact.id in required_ids for fact in puzzle.facts):
        return puzzle
    return replace_fields(
        puzzle,
        facts=[
            fact.model_dump(exclude_unset=True) | {"required": fact.id in required_ids}
            for fact in puzzle.facts
        ],
    )


def list_facts_needing_hints(puzzle: Puzzle) -> list[Fact]:
    """Return the facts with no hints, or an empty list if all of those are optional."""
    facts = [fact for fact in puzzle.facts if not fact.hints]
    return facts if any(fact.required for fact in facts) else []


def add_hints(puzzle: Puzzle, hints_by_fact_id: Mapping[str, Sequence[str]]) -> Puzzle:
    """Add hints to the facts that have none. A hint that states the answer or any fact is dropped."""
    secrets = [puzzle.answer, *(fact.text for fact in puzzle.facts)]
    facts = []
    for fact in puzzle.facts:
        safe_hints = [
            hint
            for hint in filter_valid_lines(hints_by_fact_id.get(fact.id, ()), puzzle.language)
            if not any(contains_secret(hint, secret) for secret in secrets)
        ]
        changes = {"hints": safe_hints} if safe_hints and not fact.hints else {}
        facts.append(fact.model_dump(exclude_unset=True) | changes)
    return replace_fields(puzzle, facts=facts) if facts else puzzle


def select_new_rulings(
    puzzle: Puzzle, texts_by_verdict: Mapping[Verdict, Sequence[str]]
) -> dict[str, Verdict]:
    """Return the valid claims that `puzzle` has no ruling on.

    A claim is dropped if it is filed under two verdicts, or if it denies a key fact.
    """
    ruling_keys = {compute_claim_key(text) for text, _ in puzzle.rulings.iter_rulings()}
    fact_keys = {compute_claim_key(fact.text) for fact in puzzle.facts}
    drafts_by_key: dict[str, list[tuple[str, Verdict]]] = {}
    for verdict, texts in texts_by_verdict.items():
        capacity = max(0, _MAX_RULINGS_PER_VERDICT - len(getattr(puzzle.rulings, verdict.value)))
        new_texts = [
            text
            for text in filter_valid_lines(texts, puzzle.language)
            if (key := compute_claim_key(text)) not in ruling_keys
            and (verdict is Verdict.YES or key not in fact_keys)
        ]
        for text in new_texts[:capacity]:
            drafts_by_key.setdefault(compute_claim_key(text), []).append((text, verdict))
    return dict(drafts[0] for drafts in drafts_by_key.values() if len(drafts) == 1)


def add_rulings(puzzle: Puzzle, verdicts_by_claim: Mapping[str, Verdict]) -> Puzzle:
    """Append `verdicts_by_claim`, which is the result of `select_new_rulings` or a subset of it."""
    rulings = puzzle.rulings.model_dump(mode="json", exclude_unset=True)
    for text, verdict in verdicts_by_claim.items():
        rulings.setdefault(verdict.value, []).append(text)
    return replace_fields(puzzle, rulings=rulings) if verdicts_by_claim else puzzle


def replace_fields(puzzle: Puzzle, **changes: Any) -> Puzzle:
    """Like `model_copy`, but validate `changes` and discard the cached `digest` and `key_facts`."""
    return Puzzle.model_validate(puzzle.model_dump(exclude_unset=True) | changes)


def _collapse_whitespace(text: str) -> str:
    return " ".join(text.split())
