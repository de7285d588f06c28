"""Parses records from Markdown that starts with YAML front matter."""

import re
from pathlib import Path

from adapters.files.json_reader import UnreadableFileError
from adapters.files.yaml_reader import parse_yaml
from adapters.puzzles.field_names import REQUIRED_FIELDS, has_required_fields, resolve_field, resolve_fields
from adapters.puzzles.fields import Record
from adapters.puzzles.tabular_parser import Records
from adapters.puzzles.text_parser import parse_labelled_records
from adapters.puzzles.tree_parser import flatten_object
from engine.common.errors import EchoesError

_FRONT_MATTER = re.compile(r"\s*+---[ \t]*+\n(.*?)^(?:---|\.\.\.)[ \t]*+$", re.DOTALL | re.MULTILINE)
# The front matter of a file with several puzzles supplies defaults for these fields.
_SHARED_FIELDS = ("language", "difficulty", "rating", "tags", "source")
# The defaults are copied into every record, so their size multiplies the cost of parsing.
_MAX_SHARED_CHARACTERS = 2000


def parse_markdown_records(file: Path, text: str) -> Records:
    """Parse `text`. A leading block between `---` lines is front matter unless it is a puzzle of its own."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    match = _FRONT_MATTER.match(text)
    if match and (metadata := _parse_metadata(file, match[1])):
        # Blank lines replace the front matter, so that line numbers are preserved.
        body = "\n" * match[0].count("\n") + text[match.end() :]
        if records := _merge_metadata(metadata, body):
            return iter(records)
    return parse_labelled_records(text, markdown=True)


def _parse_metadata(file: Path, text: str) -> Record:
    """Return the pairs in `text`, or none if it is not a YAML mapping, such as labelled lines of prose."""
    try:
        data = parse_yaml(file, text)
    except UnreadableFileError:
        return []
    return flatten_object(data) if isinstance(data, dict) else []


def _merge_metadata(metadata: Record, body: str) -> list[tuple[str, Record | str]]:
    """Return the records of `body` with `metadata` added, or none if `metadata` is a separate puzzle."""
    records = list(parse_labelled_records(body, markdown=True, has_implicit_heading=True))
    valid_records = [record for _, record in records if not isinstance(record, str)]
    if not valid_records:
        return [("line 1", _add_unlabelled_body(metadata, body))]
    if _list_required_fields(metadata) & _list_required_fields(valid_records[0]) or all(
        has_required_fields(name for name, _ in record) for record in (metadata, valid_records[0])
    ):
        return []
    if len(valid_records) > 1:
        fields = resolve_fields(name for name, _ in metadata)
        metadata = [(name, value) for name, value in metadata if fields.get(name) in _SHARED_FIELDS]
        if len(str(metadata)) > _MAX_SHARED_CHARACTERS:
            raise EchoesError(
                f"the defaults in its front matter exceed the limit of {_MAX_SHARED_CHARACTERS:,} characters"
            )
    return [
        (location, record if isinstance(record, str) else _merge_records(metadata, record))
        for location, record in records
    ]


def _list_required_fields(record: Record) -> set[str | None]:
    return {resolve_field(name) for name, _ in record}.intersection(REQUIRED_FIELDS)


def _merge_records(metadata: Record, record: Record) -> Record:
    """Return the pairs of both. `record` overrides `metadata`, except for the title."""
    if "puzzle_statement" not in _list_required_fields(metadata) and "answer" in _list_required_fields(
        record
    ):
        # Above the answer, the body is the statement, and a `description` is only a summary.
        record = [("statement" if name == "body" else name, value) for name, value in record]
    overridden_fields = {resolve_field(name) for name, _ in record} - {None, "title"}
    return [*(pair for pair in metadata if resolve_field(pair[0]) not in overridden_fields), *record]


def _add_unlabelled_body(metadata: Record, body: str) -> Record:
    """Return `metadata` with the prose of `body` as the required field that it lacks."""
    fields = resolve_fields(name for name, _ in metadata).values()
    name = "solution" if "puzzle_statement" in fields and "answer" not in fields else "body"
    return [*metadata, (name, "\n".join(line for line in body.splitlines() if not line.startswith("#")))]
