"""Checks a short Chinese guess against the puzzle's rulings, because its support score is unreliable.

The check does not improve English guesses, and remarks in a long guess lower its probability.
"""

from dataclasses import dataclass

import numpy as np

from engine.puzzle.judge.verdict.evidence import get_evidence_kind
from engine.puzzle.judge.verdict.ports import ClaimJudge
from engine.puzzle.schema import Puzzle, Verdict

_MAX_GUESS_LENGTH = 44
# The log-odds that the guess is true adjust its support, by nothing at the neutral value.
_LOGIT_WEIGHT = 1.5
_NEUTRAL_LOGIT = 0.75
_PROBABILITY_RANGE = (0.01, 0.99)


@dataclass(frozen=True, slots=True)
class VerdictCheck:
    # False if the guess may win only by the facts that it states, whatever facts have been discovered.
    allows_board_win: bool
    support_adjustment: float = 0.0


async def check_guess_verdict(claim_judge: ClaimJudge | None, puzzle: Puzzle, text: str) -> VerdictCheck:
    if puzzle.language != "zh":
        return VerdictCheck(allows_board_win=True)
    if claim_judge is None or len(text) > _MAX_GUESS_LENGTH or get_evidence_kind(puzzle) != "rulings":
        return VerdictCheck(allows_board_win=False)
    prediction = await claim_judge.predict_verdict(puzzle, text)
    probability = np.clip(prediction.truth_probability, *_PROBABILITY_RANGE)
    return VerdictCheck(
        allows_board_win=prediction.verdict is Verdict.YES and prediction.is_confident,
        support_adjustment=_LOGIT_WEIGHT * (float(np.log(probability / (1 - probability))) - _NEUTRAL_LOGIT),
    )
