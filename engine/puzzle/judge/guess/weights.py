"""The linear models that score guesses. `benchmarks/training/guess_scorer.py` writes `WEIGHTS_FILE`."""

from functools import cache
from pathlib import Path

from pydantic import BaseModel

from engine.inference.linear_model import LinearModel
from engine.text.normalization import Language

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


class GuessWeights(BaseModel):
    """Each model maps one row of features to log-odds."""

    support: LinearModel
    fact: LinearModel
    # Negative if the guess reverses the fact's roles, or its cause and effect.
    direction: LinearModel
    # Each language has its own embedding model and its own kind of term.
    retelling: dict[Language, LinearModel]


@cache
def load_guess_weights() -> GuessWeights:
    return GuessWeights.model_validate_json(WEIGHTS_FILE.read_bytes())
