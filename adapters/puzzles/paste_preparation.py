"""Prepares puzzle files by paste, for the command line and the MCP server."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from adapters.puzzles.directory_source import read_puzzle, write_puzzle
from engine.common.errors import EchoesError, sanitize_for_terminal
from engine.puzzle.authoring.paste_prompt import build_paste_prompt
from engine.puzzle.authoring.paste_reply import PastedReply, ProblemKind, PuzzleUpdate
from engine.puzzle.authoring.validation import (
    describe_contents,
    describe_missing_parts,
    list_missing_parts,
    require_no_errors,
)
from engine.puzzle.schema import Puzzle

_PROBLEM_MESSAGES: dict[ProblemKind, str] = {
    "prompt": "That is the prompt. Give it to a chat assistant, and pass the assistant's reply here.",
    "empty": "The reply has no line such as 'YES: …'. Ask the assistant to use the prompt's reply format.",
    "no_header": "Some lines name no puzzle, and were skipped. Put their PUZZLE line above them.",
    "unknown": "The lines for '{name}' were skipped, because that is not one of these puzzles.",
    "changed": "The lines for '{name}' were skipped, because its statement or answer has changed since the "
    "prompt. To use them anyway, delete the # code from its PUZZLE lines.",
}


@dataclass(frozen=True, slots=True)
class PromptBatch:
    # None if no puzzle lacks anything.
    prompt: str | None
    # One line for each puzzle in `prompt`, which says what it lacks.
    descriptions: list[str]
    # The number of incomplete puzzles that did not fit in `prompt`.
    remaining_count: int


class PuzzleFilePreparation:
    """`errors` describes each file that was skipped, and each part of a reply that could not be used."""

    def __init__(self, files: Sequence[Path]) -> None:
        self.errors: list[str] = []
        self.puzzles_by_file: dict[Path, Puzzle] = {}
        # The ids of the puzzles that `apply_reply` found lines for.
        self.replied_ids: set[str] = set()
        self._file_count = len(files)
        for file in files:
            try:
                puzzle = read_puzzle(file)
                require_no_errors(puzzle)
            except EchoesError as error:
                self.errors.append(f"{file.name}: skipped. {error}")
            else:
                self.puzzles_by_file[file] = puzzle

    def apply_reply(self, parts: Sequence[str]) -> list[str]:
        """Save the valid lines of the reply `parts`, and return a description of each puzzle's update."""
        files = list(self.puzzles_by_file)
        updates, problems = PastedReply(parts).apply_to_puzzles(
            list(self.puzzles_by_file.values()), is_only_candidate=self._file_count == len(files) == 1
        )
        self.errors += [
            _PROBLEM_MESSAGES[problem.kind].format(name=sanitize_for_terminal(problem.name, 80))
            for problem in problems
        ]
        for index, update in updates.items():
            if update.is_changed:
                write_puzzle(files[index], update.puzzle)
            self.puzzles_by_file[files[index]] = update.puzzle
            self.replied_ids.add(update.puzzle.id)
        return [f"{files[index].name}: {_describe_update(update)}" for index, update in updates.items()]

    def build_next_prompt(self, batch_size: int, puzzle_ids: Collection[str] = ()) -> PromptBatch:
        """Build a prompt for up to `batch_size` incomplete puzzles, starting with those in the reply.

        If `puzzle_ids` is not empty, other puzzles only add to `remaining_count`.
        """
        incomplete = {
            file: puzzle for file, puzzle in self.puzzles_by_file.items() if list_missing_parts(puzzle)
        }
        files = [file for file, puzzle in incomplete.items() if puzzle.id in puzzle_ids or not puzzle_ids]
        files.sort(key=lambda file: self.puzzles_by_file[file].id not in self.replied_ids)
        batch = {file: self.puzzles_by_file[file] for file in files[:batch_size]}
        return PromptBatch(
            build_paste_prompt(list(batch.values())) if batch else None,
            [f"{file.name}: lacks {describe_missing_parts(puzzle)}" for file, puzzle in batch.items()],
            len(incomplete) - len(batch),
        )


def _describe_update(update: PuzzleUpdate) -> str:
    description = describe_contents(update.puzzle) if update.is_changed else "nothing new"
    if update.dropped_count:
        return f"{description}. Lines dropped as cut off, invalid or conflicting: {update.dropped_count}."
    return f"{description}."
