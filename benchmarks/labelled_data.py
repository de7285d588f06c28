"""The locations and languages of the labelled data that benchmarks and training scripts share."""

from pathlib import Path
from typing import get_args

from pydantic import BaseModel

from adapters.puzzles.directory_source import read_puzzle
from engine.puzzle.schema import Puzzle
from engine.text.normalization import Language

CASUAL_DIRECTORY = Path(__file__).parent / "data" / "casual"
GUESS_DIRECTORY = Path(__file__).parent / "data" / "guesses"
ROUTING_DIRECTORY = Path(__file__).parent / "data" / "routing"
PUZZLE_DIRECTORY = Path(__file__).parent.parent / "puzzles"
_FITTING_PUZZLES_FILE = Path(__file__).parent / "data" / "fitting-puzzles.txt"
LANGUAGES: tuple[Language, ...] = get_args(Language)


def read_fitting_puzzles(language: Language) -> list[Puzzle]:
    """Return the bundled puzzles that the routing classifiers are fitted and measured on.

    The list is fixed, so that adding a puzzle changes neither the weights nor the figures.
    """
    names = _FITTING_PUZZLES_FILE.read_text(encoding="utf-8").split()
    return [
        read_puzzle(PUZZLE_DIRECTORY / f"{name}.json") for name in names if name.startswith(f"{language}/")
    ]


class GuessRecord(BaseModel):
    # An id, or a spreadsheet's row number.
    puzzle: str
    kind: str
    guess: str
    # The ids of the required facts that a partial guess states, if it was labelled with them.
    facts: tuple[str, ...] | None = None
    # The only false part of `guess`, if it was labelled with one.
    false_span: str | None = None
