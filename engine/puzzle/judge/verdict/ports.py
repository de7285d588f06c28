"""The port between the judge and its embedded verdict model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from engine.puzzle.schema import Puzzle, Verdict


@dataclass(frozen=True, slots=True)
class VerdictPrediction:
    verdict: Verdict
    # The calibrated probability that the claim is true.
    truth_probability: float
    # True if the confidence is high enough to skip the chat model.
    is_confident: bool
    # True if the confidence is high enough to answer when no chat model is available.
    is_usable: bool
    # In descending order of similarity.
    nearest_rulings: Sequence[tuple[str, Verdict]]


class ClaimJudge(Protocol):
    async def preload_puzzle(self, puzzle: Puzzle) -> None:
        """Fill the caches for `puzzle`, which takes seconds."""
        ...

    async def predict_verdict(self, puzzle: Puzzle, claim: str) -> VerdictPrediction:
        """Predict the verdict of `claim`, a statement or a question."""
        ...
