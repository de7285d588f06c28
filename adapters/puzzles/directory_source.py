"""Indexes and loads puzzle directories, with one JSON file per puzzle."""

import asyncio
import json
import logging
import os
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from adapters.files.json_reader import UnreadableFileError, read_json
from adapters.files.output_files import open_atomically, write_file
from adapters.puzzles.normalization import expand_shorthand
from engine.common.errors import EchoesError, describe_validation_error
from engine.puzzle.repository import PuzzleSummary
from engine.puzzle.schema import Puzzle

log = logging.getLogger(__name__)

MAX_PUZZLE_BYTES = 500_000
# Added and removed files are detected immediately by the directory's mtime; edits, after this interval.
RESCAN_SECONDS = 30
# Two changes within this interval can leave a directory's mtime the same.
_MTIME_RESOLUTION_NS = 20_000_000

# (size in bytes, mtime in nanoseconds)
FileSignature = tuple[int, int]
_PuzzleIndex = dict[str, tuple[FileSignature, PuzzleSummary]]
_INDEX_ADAPTER = TypeAdapter(_PuzzleIndex)


def read_puzzle(file: Path) -> Puzzle:
    if file.suffix.lower() != ".json":
        raise UnreadableFileError(file, "a puzzle is a .json file; convert it with `echoes puzzle import`")
    data = read_json(file, MAX_PUZZLE_BYTES)
    if not isinstance(data, dict) or "puzzle_statement" not in data:
        raise UnreadableFileError(
            file, "it has no puzzle_statement; add one, or convert it with `echoes puzzle import`"
        )
    try:
        return Puzzle.model_validate({"id": file.stem} | expand_shorthand(data))
    except ValidationError as error:
        raise UnreadableFileError(file, describe_validation_error(error, Puzzle)) from None


def write_puzzle(file: Path, puzzle: Puzzle) -> None:
    """Write `puzzle` without unset fields, so that an unrated puzzle differs from one rated `everyone`."""
    write_file(
        file, json.dumps(puzzle.model_dump(mode="json", exclude_unset=True), ensure_ascii=False, indent=1)
    )


def _walk_puzzle_files(directory: Path) -> Iterator[tuple[str, list[str]]]:
    """Yield each directory and its puzzle files as strings: constructing thousands of `Path`s is slow."""
    for parent, directories, names in os.walk(directory):
        directories[:] = sorted(name for name in directories if not name.startswith((".", "__MACOSX")))
        files = (
            name for name in sorted(names) if name.lower().endswith(".json") and not name.startswith(".")
        )
        yield parent, [f"{parent}{os.sep}{name}" for name in files]


def list_puzzle_files(directory: Path) -> list[Path]:
    if not directory.is_dir():
        raise EchoesError(f"The puzzle directory {directory} does not exist.")
    return [Path(file) for _, files in _walk_puzzle_files(directory) for file in files]


def register_puzzle_id(files_by_id: dict[str, str], puzzle_id: str, file: str) -> None:
    if files_by_id.setdefault(puzzle_id, file) != file:
        raise EchoesError(
            f"{file}: its id '{puzzle_id}' is taken by {files_by_id[puzzle_id]}. Give it another."
        )


def read_puzzle_directory(directory: Path) -> Iterator[tuple[Path, Puzzle]]:
    """Yield each valid puzzle with its path. Invalid files are logged and skipped."""
    files_by_id: dict[str, str] = {}
    for file in list_puzzle_files(directory):
        try:
            puzzle = read_puzzle(file)
            register_puzzle_id(files_by_id, puzzle.id, str(file))
        except EchoesError as error:
            log.warning("Skipped a puzzle. %s", error)
        else:
            yield file, puzzle


def get_file_signature(path: str | Path) -> FileSignature | None:
    try:
        status = os.stat(path)  # noqa: PTH116
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


class DirectoryPuzzleSource:
    """Serves the puzzles in `directories`. A later directory overrides an earlier one's puzzle ids.

    Only summaries stay in memory. `index_file` persists them, so that only changed files are read.
    """

    def __init__(self, directories: Sequence[Path], index_file: Path | None = None) -> None:
        self._directories = directories
        self._index_file = index_file
        self._index: _PuzzleIndex | None = None
        self._files_by_id: dict[str, str] = {}
        self._summaries: dict[str, PuzzleSummary] = {}
        self._directory_signatures: dict[str, FileSignature | None] = {}
        self._reported_files: set[tuple[str, FileSignature | None]] = set()
        self._next_scan_at = 0.0
        self._refresh_lock = asyncio.Lock()

    async def get_summaries(self) -> Mapping[str, PuzzleSummary]:
        async with self._refresh_lock:
            await asyncio.to_thread(self._refresh_index)
        return self._summaries

    async def load_puzzle(self, puzzle_id: str) -> Puzzle | None:
        await self.get_summaries()
        if (file := self._files_by_id.get(puzzle_id)) is None:
            return None
        try:
            puzzle = await asyncio.to_thread(read_puzzle, Path(file))
        except EchoesError:
            puzzle = None
        if puzzle is None or PuzzleSummary.from_puzzle(puzzle) != self._summaries.get(puzzle_id):
            self._next_scan_at = 0
        return puzzle if puzzle and puzzle.id == puzzle_id else None

    def _refresh_index(self) -> None:
        if time.monotonic() < self._next_scan_at and all(
            get_file_signature(directory) == signature
            for directory, signature in self._directory_signatures.items()
        ):
            return
        start_ns = time.time_ns()
        previous_index = self._read_index() if self._index is None else self._index
        index: _PuzzleIndex = {}
        files: dict[str, str] = {}
        directory_signatures = {
            str(directory): get_file_signature(directory) for directory in self._directories
        }
        for root in self._directories:
            files_by_id: dict[str, str] = {}
            for directory, directory_files in _walk_puzzle_files(root.absolute()):
                directory_signatures[directory] = get_file_signature(directory)
                for file in directory_files:
                    self._index_puzzle_file(file, previous_index, index, files_by_id)
            files |= files_by_id
        if index != previous_index and self._index_file:
            # It is only a cache: a full or read-only disk must not stop a game.
            with suppress(EchoesError, ValueError), open_atomically(self._index_file, private=True) as stream:
                stream.write(_INDEX_ADAPTER.dump_json(index))
        self._index, self._files_by_id, self._directory_signatures = index, files, directory_signatures
        self._summaries = {puzzle_id: index[file][1] for puzzle_id, file in files.items()}
        is_recently_modified = any(
            signature and start_ns - _MTIME_RESOLUTION_NS < signature[1] <= time.time_ns()
            for signature in directory_signatures.values()
        )
        self._next_scan_at = 0 if is_recently_modified else time.monotonic() + RESCAN_SECONDS

    def _index_puzzle_file(
        self, file: str, previous_index: _PuzzleIndex, index: _PuzzleIndex, files_by_id: dict[str, str]
    ) -> None:
        signature = get_file_signature(file)
        try:
            entry = previous_index.get(file)
            if entry is None or entry[0] != signature:
                entry = signature or (0, 0), PuzzleSummary.from_puzzle(read_puzzle(Path(file)))
            index[file] = entry
            register_puzzle_id(files_by_id, entry[1].id, file)
        except EchoesError as error:
            if (file, signature) not in self._reported_files:
                self._reported_files.add((file, signature))
                log.warning("Skipped a puzzle. %s", error)

    def _read_index(self) -> _PuzzleIndex:
        try:
            return _INDEX_ADAPTER.validate_json(self._index_file.read_bytes()) if self._index_file else {}
        except OSError, ValidationError:
            return {}
