"""Infers a claim's verdict from a ruling that it rewords or negates.

The weights for stories are dominated by the story, and a context holds only `yes` rulings. Without this
check, a reworded question could get another verdict than the author or co-host gave it.
"""

from collections.abc import Sequence

import numpy as np

from engine.inference.nli import NliModel
from engine.puzzle.judge.parsing.claims import is_negative
from engine.puzzle.judge.parsing.statements import convert_to_statement
from engine.puzzle.schema import Puzzle, Verdict

_MIN_LABEL_PROBABILITY = 0.9


async def infer_verdict(
    nli_model: NliModel, puzzle: Puzzle, statement: str, candidates: Sequence[tuple[str, Verdict]]
) -> Verdict | None:
    """Return the verdict of `statement` that follows from the first ruling in `candidates`, or None.

    A candidate that is only a sentence of the story is skipped.
    """
    ruling = next(filter(set(puzzle.rulings.iter_rulings()).__contains__, candidates), None)
    if ruling is None:
        return None
    text, verdict = ruling
    sentence = convert_to_statement(text, puzzle.language)
    # What a true ruling entails is true. What entails any other ruling is not.
    pair = (sentence, statement) if verdict is Verdict.YES else (statement, sentence)
    entailment, _, contradiction = np.exp((await nli_model.predict_entailment([pair]))[0])
    if entailment > _MIN_LABEL_PROBABILITY:
        return verdict
    # The model also labels two compatible claims a contradiction, so a negation is required.
    if contradiction <= _MIN_LABEL_PROBABILITY or is_negative(sentence) == is_negative(statement):
        return None
    if verdict is Verdict.NO:
        # A claim that contradicts a false ruling may be false too, so it must follow from the negation.
        (labels,) = await nli_model.predict_entailment([(f"It is not true that {sentence}", statement)])
        return Verdict.YES if np.exp(labels[0]) > _MIN_LABEL_PROBABILITY else None
    return Verdict.NO if verdict is Verdict.YES else verdict
