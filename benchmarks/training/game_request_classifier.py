"""Fits the classifier of requests about the game itself, and writes its weights.

python -m benchmarks.training.game_request_classifier [--cache FILE]
"""

import asyncio
import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from benchmarks.cached_models import create_parser, open_cached_models
from benchmarks.labelled_data import LANGUAGES, ROUTING_DIRECTORY, read_fitting_puzzles
from engine.models import Embedder, Vectors
from engine.puzzle.judge.classification import game_requests
from engine.puzzle.judge.classification.game_requests import (
    LABELS,
    RequestClassifier,
    RequestModels,
    extract_features,
)
from engine.puzzle.judge.parsing.claims import count_words, normalize_typography
from engine.text.normalization import Language, normalize_for_matching

DATA_DIRECTORY = ROUTING_DIRECTORY.parent / "requests"
RULINGS_PER_PUZZLE = 20
# Chosen by cross-validation on the training lines.
EMBEDDING_SCALE = 4.0
REGULARIZATION = 0.1
REQUEST_WEIGHT = 6.0
MIN_WEIGHT = 0.05

# A message and its label, which is None unless it is a request.
type Example = tuple[str, str | None]


def read_examples(name: str, language: Language) -> list[Example]:
    lines = (DATA_DIRECTORY / f"{name}-{language}.tsv").read_text(encoding="utf-8").splitlines()
    return [
        (text, None if label == "none" else label) for label, text in (line.split("\t") for line in lines)
    ]


def read_routing_lines(name: str, language: Language) -> list[str]:
    return (ROUTING_DIRECTORY / f"{name}-{language}.txt").read_text(encoding="utf-8").splitlines()


def sample_fragment(ruling: str, language: Language, rng: random.Random) -> str:
    """Return the end of `ruling`, as an example of a question such as "poison?" or "是毒药？".

    Without these negatives, the model takes the embedding of almost any short noun phrase for a request.
    """
    text = ruling.rstrip(".。")
    if language == "zh":
        return rng.choice(["", "是"]) + text[-rng.choice([2, 2, 4]) :]
    return " ".join(text.lower().split()[-rng.choice([1, 1, 2]) :])


def build_training_set(language: Language) -> list[Example]:
    negatives = [
        line
        for name in ("talk-tuning", "play", "play-first-person", "open")
        for line in read_routing_lines(name, language)
    ]
    for puzzle in read_fitting_puzzles(language):
        rulings = [text for text, _ in puzzle.rulings.iter_rulings()]
        rng = random.Random(puzzle.id)
        negatives += rng.sample(rulings, RULINGS_PER_PUZZLE)
        negatives += [sample_fragment(ruling, language, rng) for ruling in rulings]
    # Where a line is in both sets, the label in `training` replaces the routing benchmark's.
    examples = [*((text, None) for text in negatives), *read_examples("training", language)]
    unique = {normalize_for_matching(text): (text, label) for text, label in examples}
    return [
        (text, label) for text, label in unique.values() if count_words(text) <= game_requests.MAX_WORD_COUNT
    ]


def fit_model(examples: Sequence[Example], embeddings: Vectors) -> RequestClassifier:
    vectorizer = DictVectorizer()
    features = vectorizer.fit_transform([dict.fromkeys(extract_features(text), 1) for text, _ in examples])
    regression = LogisticRegression(alpha=REGULARIZATION, fit_intercept=False, max_iter=1000).fit(
        sparse.hstack([features, sparse.csr_array(embeddings * EMBEDDING_SCALE)], format="csr"),
        [LABELS.index(label) for _, label in examples],
        [REQUEST_WEIGHT if label else 1 for _, label in examples],
    )
    feature_rows, embedding_rows = np.split(regression.coef_.T, [features.shape[1]])
    return RequestClassifier(
        feature_weights={
            feature: row.round(2).tolist()
            for feature, row in zip(vectorizer.feature_names_, feature_rows, strict=True)
            if abs(row).max() >= MIN_WEIGHT
        },
        embedding_weights=(embedding_rows * EMBEDDING_SCALE).round(2).tolist(),
    )


async def fit_models(embedder: Embedder) -> RequestModels:
    models = RequestModels(with_embedding={}, without_embedding={})
    for language in LANGUAGES:
        examples = build_training_set(language)
        # Closing punctuation changes an embedding, so it is randomized to keep it from predicting the label.
        rng = random.Random(language)
        texts = [
            normalize_typography(text).rstrip("?.!。") + rng.choice(["", "", "?"]) for text, _ in examples
        ]
        models.with_embedding[language] = fit_model(examples, await embedder.embed(texts, language))
        models.without_embedding[language] = fit_model(examples, np.empty((len(examples), 0), np.float32))
    return models


async def main() -> None:
    parser = create_parser(__doc__)
    arguments = parser.parse_args()
    async with open_cached_models(arguments.cache) as models:
        weights = (await fit_models(models)).model_dump_json()
    Path(game_requests.__file__).with_name(game_requests.WEIGHTS_FILE).write_text(weights, "utf-8")


if __name__ == "__main__":
    asyncio.run(main())
