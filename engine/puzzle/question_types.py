"""Enforces a puzzle's `allowed_question_types`."""

from engine.puzzle.judge.parsing.question_forms import parse_relevance_question
from engine.puzzle.schema import Puzzle, QuestionType, Verdict
from engine.turns.events import Refusal

_QUESTION_TYPES_BY_VERDICT: dict[Verdict, QuestionType] = {
    Verdict.YES_AND_NO: "yes_and_no",
    Verdict.IRRELEVANT: "irrelevant",
}


def require_allowed_question(puzzle: Puzzle, text: str) -> None:
    """Raise `Refusal` if `text` asks "does X matter?" and `puzzle` disallows the type `irrelevant`.

    This precedes judging, since withholding only the IRRELEVANT verdicts would answer such a question.
    """
    if "irrelevant" in puzzle.constraints.disallowed_question_types and parse_relevance_question(text):
        raise Refusal("question_types.refused_relevance")


def is_verdict_allowed(puzzle: Puzzle, verdict: Verdict) -> bool:
    return _QUESTION_TYPES_BY_VERDICT.get(verdict) not in puzzle.constraints.disallowed_question_types
