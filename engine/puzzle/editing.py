"""Builds and edits submitted puzzles from the text fields of a form."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from engine.common.errors import describe_validation_error
from engine.puzzle.repository import serialize_puzzle
from engine.puzzle.schema import Fact, Puzzle
from engine.puzzle.server_rulings import fingerprint_story
from engine.turns.events import Refusal


def list_form_values(puzzle: Puzzle) -> dict[str, str]:
    return {
        "title": puzzle.title,
        "statement": puzzle.puzzle_statement,
        "answer": puzzle.answer,
        "facts": "\n".join(_collapse_whitespace(fact.text) for fact in puzzle.facts),
        "hints": "\n".join(map(_collapse_whitespace, puzzle.hints)),
    }


def build_submission(values: Mapping[str, str], puzzle_id: str) -> Puzzle:
    return _validate_puzzle({"id": puzzle_id} | _parse_form_values(values, {}))


def edit_puzzle(puzzle: Puzzle, values: Mapping[str, str]) -> Puzzle:
    """Return `puzzle` with the form's `values`.

    If they change the story, the text that was derived from it and that the form does not show is removed:
    the rulings, `additional_info` and each fact's hints.
    """
    facts_by_text = {_collapse_whitespace(fact.text): fact for fact in puzzle.facts}
    data = serialize_puzzle(puzzle) | _parse_form_values(values, facts_by_text)
    if data["puzzle_statement"] != puzzle.puzzle_statement:
        del data["language"]
    edited = _validate_puzzle(data)
    if fingerprint_story(edited) == fingerprint_story(puzzle):
        return edited
    facts = [fact.model_copy(update={"hints": ()}) for fact in edited.facts]
    return _validate_puzzle(data | {"rulings": {}, "additional_info": (), "facts": facts})


def restore_derived_text(puzzle: Puzzle, original: Puzzle) -> Puzzle:
    """Return `puzzle` with the text that `edit_puzzle` removed from `original`, unless it was rewritten."""
    hints_by_text = {fact.text: fact.hints for fact in original.facts}
    facts = [
        fact.model_copy(update={"hints": fact.hints or hints_by_text.get(fact.text, ())})
        for fact in puzzle.facts
    ]
    changes = {
        "rulings": puzzle.rulings or original.rulings,
        "additional_info": puzzle.additional_info or original.additional_info,
        "facts": facts,
    }
    return _validate_puzzle(serialize_puzzle(puzzle) | changes)


def count_derived_items(puzzle: Puzzle) -> int:
    """Count the rulings, notes and fact hints that `edit_puzzle` removes if the story changes."""
    hint_count = sum(len(fact.hints) for fact in puzzle.facts)
    return len(list(puzzle.rulings.iter_rulings())) + len(puzzle.additional_info) + hint_count


def _parse_form_values(values: Mapping[str, str], facts_by_text: Mapping[str, Fact]) -> dict[str, Any]:
    """Return the fields of a `Puzzle`. A line in `facts_by_text` keeps that fact's other attributes."""
    lines = list(dict.fromkeys(_parse_list_items(values.get("facts", ""))))
    kept_ids = {facts_by_text[line].id for line in lines if line in facts_by_text}
    free_ids = (str(number) for number in range(1, 2 * len(lines) + 1) if str(number) not in kept_ids)
    facts = [
        fact.model_dump(exclude_unset=True)
        | {"depends_on": [fact_id for fact_id in fact.depends_on if fact_id in kept_ids]}
        if (fact := facts_by_text.get(line))
        else {"id": next(free_ids), "text": line}
        for line in lines
    ]
    return {
        "title": values["title"],
        "puzzle_statement": values["statement"],
        "answer": values["answer"],
        "facts": facts,
        "hints": _parse_list_items(values.get("hints", "")),
    }


def _parse_list_items(text: str) -> list[str]:
    return [line for raw_line in text.splitlines() if (line := _collapse_whitespace(raw_line).lstrip("-•* "))]


def _collapse_whitespace(text: str) -> str:
    return " ".join(text.split())


def _validate_puzzle(data: Mapping[str, Any]) -> Puzzle:
    try:
        return Puzzle.model_validate(data)
    except ValidationError as error:
        raise Refusal("puzzle.invalid", reason=describe_validation_error(error)) from None
