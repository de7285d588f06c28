"""Extracts the features that show whether the story supports each part of a guess."""

import numpy as np

from engine.inference.nli import NliEncoder
from engine.models import Vectors
from engine.puzzle.schema import Puzzle

# With a cached premise, entailment appears in later layers than it does for a pair.
_LAYER_COUNT = 21
_WINDOW_TOKENS = 4


def build_story_context(puzzle: Puzzle) -> tuple[str, ...]:
    """Return the passages that a guess is checked against, most important first."""
    return (puzzle.puzzle_statement, puzzle.answer, *puzzle.public_facts, *puzzle.additional_info)


async def extract_support_features(encoder: NliEncoder, puzzle: Puzzle, guess: str) -> Vectors:
    """Return the mean hidden state of each window of `guess`, with the cached story as the premise.

    One false clause changes only its own windows. In the pair's labels it is indistinguishable from a remark
    such as "am I close?", which no story entails either.
    """
    (states,) = await encoder.encode_segments(build_story_context(puzzle), "", [guess], _LAYER_COUNT)
    stride = _WINDOW_TOKENS // 2
    return np.array(
        [
            states[start : start + _WINDOW_TOKENS].mean(axis=0)
            for start in range(0, max(len(states) - stride, 1), stride)
        ]
    )
