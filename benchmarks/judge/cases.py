"""Reads labelled questions."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from engine.puzzle.schema import Puzzle, Verdict


@dataclass(frozen=True)
class LabelledQuestion:
    puzzle: Puzzle
    question: str
    verdict: Verdict
    # Large models' published verdicts, by model.
    recorded: Mapping[str, str]

    @property
    def story(self) -> str:
        """The story id, shared by a puzzle and its translation so that they are held out together."""
        return self.puzzle.id.removesuffix(f"-{self.puzzle.language}")


def read_cases(cases_file: Path, puzzle_directory: Path) -> list[LabelledQuestion]:
    puzzles = [Puzzle.model_validate_json(path.read_bytes()) for path in puzzle_directory.rglob("*.json")]
    puzzles_by_id = {puzzle.id: puzzle for puzzle in puzzles}
    lines = map(json.loads, cases_file.read_text(encoding="utf-8").splitlines())
    return [
        LabelledQuestion(
            puzzles_by_id[line["puzzle"]],
            line["question"],
            Verdict(line["verdict"]),
            line.get("recorded", {}),
        )
        for line in lines
    ]


def read_turtlebench(directory: Path, language: str) -> list[LabelledQuestion]:
    return read_cases(directory / language / "cases.jsonl", directory / language / "puzzles")
