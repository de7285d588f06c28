"""Imports puzzle collections in third-party formats. All input is untrusted."""

import hashlib
import io
import re
import unicodedata
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from pydantic import ValidationError

from adapters.files.child_process import ProcessLimitError, ProcessLimits, call_in_child_process
from adapters.files.json_reader import UnreadableFileError, get_error_reason, parse_json
from adapters.files.yaml_reader import parse_yaml
from adapters.puzzles.directory_source import MAX_PUZZLE_BYTES
from adapters.puzzles.fields import Record, UnsupportedLanguageError, convert_record
from adapters.puzzles.front_matter import parse_markdown_records
from adapters.puzzles.languages import identify_unsupported_language
from adapters.puzzles.tabular_parser import Records, parse_csv_records, parse_workbook_records
from adapters.puzzles.text_parser import parse_labelled_records
from adapters.puzzles.tree_parser import WHOLE_FILE_LOCATION, create_record, parse_tree_records
from engine.common.errors import EchoesError, describe_validation_error, sanitize_for_terminal
from engine.puzzle.schema import Puzzle
from engine.text.normalization import normalize_for_matching

MAX_COLLECTION_BYTES = 20_000_000
MAX_RECORDS = 20_000
# Blank and unlabelled lines take time to parse, but do not count towards `MAX_RECORDS`.
MAX_LINES = 500_000
PARSER_LIMITS = ProcessLimits(memory_bytes=500_000_000, timeout_seconds=60, result_bytes=50_000_000)
SUFFIXES = (".json", ".jsonl", ".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".txt", ".md")

_ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]
_MAX_CHAOS_THRESHOLD = 100
_SAFE_ID = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9][a-z0-9_-]{0,79}", re.IGNORECASE | re.ASCII)


@dataclass
class PuzzleCollection:
    puzzles: list[Puzzle] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    # Source locations by puzzle id: "row 3", "line 12", "puzzle 2".
    locations: dict[str, str] = field(default_factory=dict)
    # Fields and values that have no equivalent in the puzzle schema.
    ignored: set[str] = field(default_factory=set)


def read_collection(name: str, content: bytes) -> PuzzleCollection:
    """Return the valid puzzles and the problems of the rest. Blocks, with no memory limit or timeout."""
    file = Path(name)
    try:
        collection = _build_collection(file, _parse_records(file, content))
    except EchoesError as error:
        raise UnreadableFileError(file, get_error_reason(error)) from error
    if not collection.puzzles:
        raise UnreadableFileError(file, "; ".join(["it holds no usable puzzle", *collection.problems[:3]]))
    return collection


async def read_collection_with_limits(name: str, content: bytes) -> PuzzleCollection:
    """Run `read_collection` in a child process, under `PARSER_LIMITS`."""
    try:
        return await call_in_child_process(partial(read_collection, name, content), PARSER_LIMITS)
    except ProcessLimitError as error:
        raise UnreadableFileError(Path(name), f"{error}; split it, or save it as plain CSV") from None


def compute_fingerprint(puzzle: Puzzle) -> str:
    """Return a hash of the normalised statement and answer, for duplicate detection."""
    normalized_text = "\n".join(map(normalize_for_matching, (puzzle.puzzle_statement, puzzle.answer)))
    return hashlib.sha256(normalized_text.replace(" ", "").encode()).hexdigest()


def generate_puzzle_id(puzzle: Puzzle) -> str:
    """Return an id derived from the title and content, independent of the source file and position."""
    title = (
        unicodedata.normalize("NFKD", normalize_for_matching(puzzle.title)).encode("ascii", "ignore").decode()
    )
    slug = "-".join(re.findall("[a-z0-9]+", title)[:4])[:40] or "puzzle"
    return f"{slug}-{compute_fingerprint(puzzle)[:8]}"


def _build_collection(file: Path, records: Records) -> PuzzleCollection:
    collection = PuzzleCollection()
    locations_by_fingerprint: dict[str, str] = {}
    locations_by_id: dict[str, str] = {}
    for record_count, (location, record) in enumerate(records, start=1):
        if record_count > MAX_RECORDS:
            raise EchoesError(f"it has more puzzles than the limit of {MAX_RECORDS:,}; split it")
        try:
            if isinstance(record, str):
                raise EchoesError(record)
            puzzle = _parse_puzzle(
                record, file.stem if location == WHOLE_FILE_LOCATION else "", collection.ignored
            )
            if (
                first_location := locations_by_fingerprint.setdefault(compute_fingerprint(puzzle), location)
            ) != location:
                raise EchoesError(f"duplicate of {first_location}")
        except EchoesError as error:
            collection.problems.append(f"{location}: {sanitize_for_terminal(str(error), 300)}")
            continue
        if (first_location := locations_by_id.setdefault(puzzle.id.casefold(), location)) != location:
            puzzle = puzzle.model_copy(update={"id": generate_puzzle_id(puzzle)})
            collection.problems.append(
                f"{location}: has the id of {first_location}, so it is kept as '{puzzle.id}'"
            )
        collection.puzzles.append(puzzle)
        collection.locations[puzzle.id] = location
    return collection


def _parse_puzzle(record: Record, default_id: str, ignored: set[str]) -> Puzzle:
    data = convert_record(record, ignored)
    # Other formats number their puzzles and stories from 1, so their ids would clash between collections.
    is_native_format = any(name == "puzzle_statement" for name, _ in record)
    if not is_native_format:
        data.pop("story_id", None)
    source_id = data.get("id", default_id)
    try:
        puzzle = Puzzle.model_validate(data | {"id": "unnamed"})
    except ValidationError as error:
        raise EchoesError(describe_validation_error(error, Puzzle)) from None
    # Half of the limit is reserved for the file's indentation and for rulings.
    if len(puzzle.model_dump_json().encode()) > MAX_PUZZLE_BYTES // 2:
        raise EchoesError(f"larger than {MAX_PUZZLE_BYTES // 2:,} bytes, the limit for one puzzle")
    if "language" not in data and (
        language_name := identify_unsupported_language(f"{puzzle.puzzle_statement}\n{puzzle.answer}")
    ):
        raise UnsupportedLanguageError(language_name)
    return puzzle.model_copy(
        update={
            "id": source_id
            if is_native_format and _SAFE_ID.fullmatch(source_id)
            else generate_puzzle_id(puzzle)
        }
    )


def _parse_records(file: Path, content: bytes) -> Records:
    suffix = file.suffix.lower()
    if suffix not in SUFFIXES:
        raise EchoesError(f"save it as one of {', '.join(SUFFIXES)}")
    if len(content) > MAX_COLLECTION_BYTES:
        raise EchoesError(f"it is larger than the limit of {MAX_COLLECTION_BYTES // 10**6} MB; split it")
    if suffix == ".xlsx":
        return parse_workbook_records(content)
    text = decode_text(content)
    if suffix == ".json" or text.lstrip().startswith("[" if suffix == ".jsonl" else "```json"):
        return parse_tree_records(parse_json(file, text))
    if text.count("\n") + text.count("\r") - text.count("\r\n") > MAX_LINES:
        raise EchoesError(f"it has more lines than the limit of {MAX_LINES:,}; split it")
    if suffix == ".jsonl":
        return _parse_json_lines(file, text)
    if suffix in (".csv", ".tsv"):
        return parse_csv_records(text)
    if suffix in (".yaml", ".yml"):
        return parse_tree_records(parse_yaml(file, text))
    return (
        parse_markdown_records(file, text)
        if suffix == ".md"
        else parse_labelled_records(text, markdown=False)
    )


def decode_text(content: bytes) -> str:
    from charset_normalizer import from_bytes

    candidates = from_bytes(content, cp_isolation=_ENCODINGS, threshold=_MAX_CHAOS_THRESHOLD)
    if not candidates:
        raise EchoesError("it is not text; save it as UTF-8")
    # Candidates are sorted by likelihood, but prefer valid UTF-8, which rare characters can demote.
    return str(min(candidates, key=lambda candidate: "utf_8" not in candidate.could_be_from_charset))


def _parse_json_lines(file: Path, text: str) -> Records:
    for number, line in enumerate(io.StringIO(text, newline=None), start=1):
        if line.strip():
            try:
                yield f"line {number}", create_record(parse_json(file, line))
            except UnreadableFileError as error:
                yield f"line {number}", error.reason.replace("line 1, ", "")
