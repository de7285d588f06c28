"""Measures which guesses win on an empty and a full board, with no chat model.

    python -m benchmarks.guesses [--split NAME | --agentbench DIR] [--without-facts] [--strictness LEVEL]

Neither split shares a puzzle with the guesses that the weights are fitted to. `--agentbench` selects the
guesses on the puzzles in its `dev-en.xlsx` and `dev-zh.xlsx`. `--without-facts` reduces each puzzle to its
statement and answer.
"""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import get_args

from adapters.puzzles.importer import read_collection
from benchmarks.cached_models import create_parser, open_cached_models
from benchmarks.labelled_data import LANGUAGES
from benchmarks.training.guess_scorer import INCOMPLETE_KINDS, WINNING_KINDS, GuessCase, read_guesses
from engine.puzzle.judge.guess.scorer import GuessScorer
from engine.puzzle.judge.ports import Strictness
from engine.puzzle.judge.verdict.judge import RulingJudge
from engine.puzzle.schema import Puzzle

COLUMNS = ("guesses", "empty", "full", "declined", "confident", "confidently wrong")


async def report_wins(scorer: GuessScorer, cases: Sequence[GuessCase]) -> None:
    """Print wins by board. The last three columns are for the empty board."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for case in cases:
        required_ids = [fact.id for fact in case.puzzle.facts if fact.required]
        empty_score, full_score = [
            await scorer.score_guess(case.puzzle, case.guess, discovered_ids)
            for discovered_ids in ([], required_ids)
        ]
        should_win = case.kind in WINNING_KINDS
        flags = (
            True,
            empty_score and empty_score.is_correct,
            full_score and full_score.is_correct,
            empty_score is None,
            empty_score and empty_score.is_confident,
            empty_score and empty_score.is_confident and empty_score.is_correct != should_win,
        )
        outcomes = [column for column, flag in zip(COLUMNS, flags, strict=True) if flag]
        counts[case.kind].update(outcomes)
        if case.kind not in ("gist", *INCOMPLETE_KINDS):
            counts["all true" if should_win else "all false"].update(outcomes)
    print(" " * 16, *(f"{column:>9}" for column in COLUMNS))
    for kind, count in sorted(counts.items()):
        print(f"{kind:<16}", *(f"{count[column]:>9}" for column in COLUMNS), flush=True)


def read_agentbench_puzzles(directory: Path, language: str) -> dict[str, Puzzle]:
    """Return the puzzles by row number."""
    workbook = directory / f"dev-{language}.xlsx"
    collection = read_collection(workbook.name, workbook.read_bytes())
    return {collection.locations[puzzle.id].split()[-1]: puzzle for puzzle in collection.puzzles}


def remove_facts(case: GuessCase) -> GuessCase:
    fields = case.puzzle.model_dump(include={"id", "language", "puzzle_statement", "answer"})
    return replace(case, puzzle=Puzzle.model_validate(fields))


async def main() -> None:
    parser = create_parser(__doc__)
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--split", choices=("held-out", "validation"), default="held-out")
    source.add_argument("--agentbench", type=Path)
    parser.add_argument("--without-facts", action="store_true")
    parser.add_argument("--strictness", choices=get_args(Strictness), default="normal")
    arguments = parser.parse_args()
    cases = (
        read_guesses("agentbench", partial(read_agentbench_puzzles, arguments.agentbench))
        if arguments.agentbench
        else read_guesses(arguments.split)
    )
    if arguments.without_facts:
        cases = list(map(remove_facts, cases))
    async with open_cached_models(arguments.cache) as models:
        scorer = GuessScorer(models, models, arguments.strictness, RulingJudge(models, models))
        for language in LANGUAGES:
            print(language)
            await report_wins(scorer, [case for case in cases if case.puzzle.language == language])


if __name__ == "__main__":
    asyncio.run(main())
