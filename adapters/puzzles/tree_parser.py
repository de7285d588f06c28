"""Finds the records in parsed JSON or YAML, and flattens their nested objects."""

from collections.abc import Iterator
from typing import Any

from adapters.puzzles.field_names import (
    LIST_FIELDS,
    REQUIRED_FIELDS,
    has_required_fields,
    normalize_key,
    resolve_field,
)
from adapters.puzzles.fields import Record
from adapters.puzzles.tabular_parser import Records

WHOLE_FILE_LOCATION = "the puzzle"

# The fields whose values may be objects.
_STRUCTURED_FIELDS = (*LIST_FIELDS, "rulings", "constraints")
# The fields that players see when a game starts.
_PUBLIC_FIELDS = ("title", "puzzle_statement", "public_facts")
_MAX_FLATTENED_DEPTH = 3


def parse_tree_records(data: Any) -> Records:
    for number, entry in enumerate(_find_entries(data), start=1):
        yield WHOLE_FILE_LOCATION if entry is data else f"puzzle {number}", create_record(entry)


def create_record(entry: Any) -> Record | str:
    return (
        flatten_object(entry)
        if isinstance(entry, dict)
        else "is not an object with a statement and an answer"
    )


def flatten_object(data: dict[str, Any], depth: int = 1) -> Record:
    """Return the pairs of `data`, with each nested object such as `metadata` replaced by its own pairs.

    A nested name gets its parent's as a prefix if it would repeat a name or change its meaning.
    """
    nested_objects = {
        name: value
        for name, value in data.items()
        if isinstance(value, dict)
        and resolve_field(name) not in _STRUCTURED_FIELDS
        and depth <= _MAX_FLATTENED_DEPTH
    }
    record = [(name, value) for name, value in data.items() if name not in nested_objects]
    used_keys = {normalize_key(name) for name, value in record if value not in (None, "")}
    for parent_name, nested_object in nested_objects.items():
        pairs = list(_rename_nested_pairs(parent_name, flatten_object(nested_object, depth + 1), used_keys))
        used_keys.update(normalize_key(name) for name, _ in pairs)
        record += pairs
    return record


def _rename_nested_pairs(parent_name: str, pairs: Record, used_keys: set[str]) -> Iterator[tuple[str, Any]]:
    parent_field = resolve_field(parent_name)
    for name, value in pairs:
        key = normalize_key(name)
        # `solution.text` and `author.name` describe their parent. `solution.key_points` does not.
        describes_parent = key == "name" or (
            parent_field is not None and not (parent_field in REQUIRED_FIELDS and resolve_field(name))
        )
        would_disclose_answer = parent_field == "answer" and resolve_field(name) in _PUBLIC_FIELDS
        needs_prefix = describes_parent or would_disclose_answer or key in used_keys
        yield f"{parent_name} {name}" if needs_prefix else name, value


def _find_entries(data: Any) -> list[Any]:
    """Return the puzzles in a list, or in an object that is one or groups them by name, id or category."""
    if not isinstance(data, dict):
        return data if isinstance(data, list) else []
    if _is_puzzle(data):
        return [data]
    entries = [entry for value in data.values() if _contains_objects(value) for entry in _find_entries(value)]
    # The statement and the answer of one puzzle may be in one nested object, or in one each.
    puzzles = [entry for entry in entries if _is_puzzle(entry) or _is_complete(entry)]
    is_single_puzzle = len(puzzles) <= 1 or (len(puzzles) == 2 and not any(map(_is_complete, puzzles)))
    return [data] if is_single_puzzle and _is_complete(data) else entries


def _is_puzzle(data: Any) -> bool:
    """Return True if `data` itself, not a nested object, holds a statement or an answer."""
    names = (
        [name for name, value in data.items() if not _contains_objects(value)]
        if isinstance(data, dict)
        else []
    )
    return any(resolve_field(name) in REQUIRED_FIELDS for name in names) or has_required_fields(names)


def _is_complete(data: Any) -> bool:
    return isinstance(data, dict) and has_required_fields(
        name for name, value in flatten_object(data) if not _contains_objects(value)
    )


def _contains_objects(value: Any) -> bool:
    return isinstance(value, dict) or (
        isinstance(value, list) and any(isinstance(item, dict) for item in value)
    )
