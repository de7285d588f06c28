"""Statistics of one puzzle: observed difficulty, common wrong theories and hint effectiveness.

Only counts are stored. `no` rulings and hints are keyed by a hash of their text, so the data contains no
player text and reveals nothing without the puzzle.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from pydantic import BaseModel

from engine.common.field_aliases import ALIAS_CONFIG, stored_as
from engine.puzzle.game_summary import GameAnalysis, GameSummary
from engine.puzzle.judge.parsing.claims import is_negative
from engine.puzzle.schema import Difficulty, Puzzle, Verdict
from engine.puzzle.state import DEFAULT_HELP_RATE
from engine.puzzle.verdict_store import fingerprint_text
from engine.text.bm25 import Bm25Index

# The minimum lexical score at which a question is counted as a match for a ruling.
_MIN_RULING_MATCH_SCORE = 0.6
# A hint that was given in fewer games has no help rate.
MIN_HINT_SAMPLE_SIZE = 3
# The weight of `DEFAULT_HELP_RATE` in an estimate, in games.
_HELP_RATE_PRIOR_WEIGHT = 4


class SolveStatistics(BaseModel):
    model_config = ALIAS_CONFIG

    game_count: Annotated[int, stored_as("games")] = 0
    solved_count: Annotated[int, stored_as("solved")] = 0
    # `question_count` and `hint_count` are totals over the solved games only.
    question_count: Annotated[int, stored_as("questions")] = 0
    hint_count: Annotated[int, stored_as("hints")] = 0

    def add_game(self, summary: GameSummary) -> None:
        self.game_count += 1
        if summary.ending == "solved":
            self.solved_count += 1
            self.question_count += summary.questions
            self.hint_count += summary.hints

    @property
    def difficulty(self) -> Difficulty:
        """The observed difficulty, from the solve rate and mean cost. A hint costs five questions."""
        if not self.solved_count or self.solved_count / self.game_count < 0.4:
            return "hard"
        cost = (self.question_count + 5 * self.hint_count) / self.solved_count
        if cost > 40:
            return "hard"
        return "easy" if self.solved_count / self.game_count >= 0.75 and cost <= 25 else "medium"


class HintStatistics(BaseModel):
    text: str
    given: int
    helped: int


class PuzzleStatistics(BaseModel):
    model_config = ALIAS_CONFIG

    title: str
    solve_statistics: Annotated[SolveStatistics, stored_as("effort")] = SolveStatistics()
    no_ruling_counts: Annotated[dict[str, int], stored_as("wrong_turns")] = {}
    hints_given: dict[str, int] = {}
    hints_helped: dict[str, int] = {}

    def add_game(self, puzzle: Puzzle, analysis: GameAnalysis) -> None:
        self.title = puzzle.title
        self.solve_statistics.add_game(analysis.summary)
        helpful_hints = (hint for hint, is_helpful in analysis.is_helpful_by_hint.items() if is_helpful)
        self.no_ruling_counts = _update_counts(
            self.no_ruling_counts, _match_no_rulings(puzzle, analysis.no_questions), puzzle.rulings.no
        )
        self.hints_given = _update_counts(
            self.hints_given, analysis.is_helpful_by_hint, _list_hint_texts(puzzle)
        )
        self.hints_helped = _update_counts(self.hints_helped, helpful_hints, _list_hint_texts(puzzle))

    def list_common_no_rulings(self, puzzle: Puzzle, limit: int = 5) -> list[tuple[str, int]]:
        """Return the `limit` `no` rulings that were matched in the most games, with their game counts."""
        game_counts = Counter(
            {text: self.no_ruling_counts.get(_fingerprint_line(text), 0) for text in puzzle.rulings.no}
        )
        return (+game_counts).most_common(limit)

    def list_hint_statistics(self, puzzle: Puzzle) -> list[HintStatistics]:
        return [
            HintStatistics(
                text=text, given=use_count, helped=self.hints_helped.get(_fingerprint_line(text), 0)
            )
            for text in _list_hint_texts(puzzle)
            if (use_count := self.hints_given.get(_fingerprint_line(text)))
        ]

    def estimate_help_rates(self, puzzle: Puzzle) -> dict[str, float]:
        """Return the smoothed fraction of games in which each hint helped, by text."""
        return {
            hint.text: (hint.helped + DEFAULT_HELP_RATE * _HELP_RATE_PRIOR_WEIGHT)
            / (hint.given + _HELP_RATE_PRIOR_WEIGHT)
            for hint in self.list_hint_statistics(puzzle)
            if hint.given >= MIN_HINT_SAMPLE_SIZE
        }


def _list_hint_texts(puzzle: Puzzle) -> list[str]:
    return [*(hint for fact in puzzle.facts for hint in fact.hints), *puzzle.hints]


def _fingerprint_line(text: str) -> str:
    return fingerprint_text(text)[:10]


def _update_counts(
    counts: dict[str, int], observed_lines: Iterable[str], puzzle_lines: Iterable[str]
) -> dict[str, int]:
    """Add `observed_lines` to `counts`. Lines not in `puzzle_lines` are dropped, which bounds the size."""
    total = Counter(counts) + Counter(map(_fingerprint_line, observed_lines))
    return {
        fingerprint: total[fingerprint]
        for fingerprint in map(_fingerprint_line, puzzle_lines)
        if fingerprint in total
    }


def _match_no_rulings(puzzle: Puzzle, no_questions: list[str]) -> set[str]:
    if not no_questions or not puzzle.rulings.no:
        return set()
    rulings = list(puzzle.rulings.iter_rulings())
    index = Bm25Index(text for text, _ in rulings)
    matched_rulings = set()
    for question in no_questions:
        scores = index.score_query(question)
        text, verdict = rulings[int(scores.argmax())]
        if (
            scores.max() >= _MIN_RULING_MATCH_SCORE
            and verdict is Verdict.NO
            and is_negative(text) == is_negative(question)
        ):
            matched_rulings.add(text)
    return matched_rulings
