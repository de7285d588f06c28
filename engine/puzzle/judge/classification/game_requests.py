"""Classifies requests about the game itself, such as "how many questions do we have left".

A multinomial linear model over a message's words and embedding.
`benchmarks/training/game_request_classifier.py` trains it.
"""

import re
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import get_args

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from engine.inference.linear_model import LinearModel
from engine.models import Vectors
from engine.puzzle.judge.parsing.claims import count_words
from engine.puzzle.judge.ports import GameRequest
from engine.text.normalization import Language, detect_language, normalize_for_matching
from engine.text.tokenization import tokenize_text

WEIGHTS_FILE = "requests.json"
# The order of the values in each weight vector. None is any message that is not a request.
LABELS: tuple[GameRequest | None, ...] = (None, *get_args(GameRequest))
MAX_WORD_COUNT = 14
# The threshold for a message that would otherwise get no reply. In five-fold cross-validation on the
# training lines, it is the lowest multiple of 0.5 at which under 1% of table talk is classified as a request.
TABLE_TALK_MIN_LOG_ODDS = 2.0

_THIRD_PERSON = re.compile(r"\b(?:he|hes|she|shes|him|his|her|they|theyre|them|their)\b|[他她]")


class RequestClassifier(BaseModel):
    feature_weights: dict[str, list[float]]
    # One row for each dimension of the embedding. Empty in a model that has only word features.
    embedding_weights: list[list[float]] = []

    def compute_logits(self, text: str, embedding: Vectors | None) -> NDArray[np.float64]:
        model = LinearModel(self.feature_weights, self.embedding_weights)
        return model.compute_logits(extract_features(text), embedding)


class RequestModels(BaseModel):
    with_embedding: dict[Language, RequestClassifier]
    without_embedding: dict[Language, RequestClassifier]


@cache
def load_request_models() -> RequestModels:
    return RequestModels.model_validate_json((files(__package__) / WEIGHTS_FILE).read_bytes())


def extract_features(text: str) -> set[str]:
    """Return tokens, token bigrams, and character 4-grams, which match inflections and typos."""
    tokens = tokenize_text(text)
    return {
        "<bias>",
        *(["<third person>"] if _THIRD_PERSON.search(normalize_for_matching(text)) else []),
        *tokens,
        *(f"{first} {second}" for first, second in pairwise(["^", *tokens, "$"])),
        *(
            "#" + f"<{token}>"[index : index + 4]
            for token in tokens
            if len(token) > 3
            for index in range(len(token) - 1)
        ),
    }


def classify_request(text: str, embedding: Vectors | None, *, is_table_talk: bool) -> GameRequest | None:
    """Return the request that `text` makes, or None.

    `embedding` must come from the embedded model for the language of `text`. `is_table_talk` is whether
    `text` is routed as table talk if this returns None.
    """
    if count_words(text) > MAX_WORD_COUNT:
        return None
    models = load_request_models()
    by_language = models.without_embedding if embedding is None else models.with_embedding
    logits = by_language[detect_language(text)].compute_logits(text, embedding)
    request_log_odds = np.logaddexp.reduce(logits[1:]) - logits[0]
    if request_log_odds <= (TABLE_TALK_MIN_LOG_ODDS if is_table_talk else 0):
        return None
    return LABELS[1 + int(logits[1:].argmax())]
