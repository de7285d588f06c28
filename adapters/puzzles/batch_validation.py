"""Validates puzzle files, in a process pool when there are many. These functions block."""

import os
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path

from adapters.files.json_reader import UnreadableFileError
from adapters.puzzles.directory_source import read_puzzle
from adapters.puzzles.languages import identify_unsupported_language
from engine.puzzle.authoring.duplicates import StoryText
from engine.puzzle.authoring.validation import find_puzzle_errors, find_puzzle_warnings

# Validating fewer files takes less time than starting a process.
FILES_PER_PROCESS = 400
_MAX_PROCESSES = 8
_CHUNK_SIZE = 50


@dataclass(frozen=True, slots=True)
class PuzzleValidationReport:
    # None for a file that cannot be read.
    story: StoryText | None
    errors: list[str]
    warnings: list[str]


def validate_puzzle_files(files: Sequence[Path]) -> Iterator[PuzzleValidationReport]:
    """Yield one report per file, in the order of `files`."""
    process_count = min(os.cpu_count() or 1, len(files) // FILES_PER_PROCESS, _MAX_PROCESSES)
    if process_count < 2:
        yield from map(_validate_file, files)
        return
    # Workers ignore SIGINT. The parent handles it and shuts down the pool.
    ignore_sigint_arguments = (signal.SIGINT, signal.SIG_IGN)
    with ProcessPoolExecutor(
        process_count, get_context("spawn"), signal.signal, ignore_sigint_arguments
    ) as pool:
        yield from pool.map(_validate_file, files, chunksize=_CHUNK_SIZE)


def _validate_file(file: Path) -> PuzzleValidationReport:
    try:
        puzzle = read_puzzle(file)
    except UnreadableFileError as error:
        return PuzzleValidationReport(None, [error.reason], [])
    story, warnings = StoryText.from_puzzle(puzzle), list(find_puzzle_warnings(puzzle))
    if language_name := identify_unsupported_language(story.text):
        warnings.append(f"It reads as {language_name}, and only English and Chinese can be played.")
    return PuzzleValidationReport(story, list(find_puzzle_errors(puzzle)), warnings)
