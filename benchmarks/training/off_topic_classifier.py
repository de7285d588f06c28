"""Fits the off-topic classifier, and writes its weights.

python -m benchmarks.training.off_topic_classifier TURTLEBENCH [--cache FILE]
"""

import asyncio
import json
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from adapters.puzzles.directory_source import read_puzzle_directory
from benchmarks.cached_models import create_parser, open_cached_models
from benchmarks.labelled_data import (
    CASUAL_DIRECTORY,
    GUESS_DIRECTORY,
    LANGUAGES,
    ROUTING_DIRECTORY,
    read_fitting_puzzles,
)
from engine.inference.cache import CachedEmbedder
from engine.models import Embedder, Vectors
from engine.puzzle.judge.classification import off_topic
from engine.puzzle.judge.classification.off_topic import (
    MessageEmbedding,
    OffTopicClassifier,
    embed_message,
    extract_off_topic_features,
    is_narrated,
)
from engine.puzzle.judge.parsing.claims import normalize_typography
from engine.puzzle.schema import Puzzle, Rulings
from engine.text.normalization import Language

FOLD_COUNT = 4
PUZZLES_PER_LINE = 3
RULINGS_PER_PUZZLE = 40
# Larger inputs are penalised less, so cues and the embedding outweigh single words.
CUE_SCALE = 1.5
EMBEDDING_SCALE = {"en": 2.5, "zh": 1.5}
L2_PENALTY = 0.3
MIN_WEIGHT = 0.04


@dataclass(frozen=True, slots=True)
class RoutingExample:
    puzzle: Puzzle
    text: str
    is_off_topic: bool = False
    weight: float = 1 / PUZZLES_PER_LINE


def read_examples(name: str, puzzles: Sequence[Puzzle]) -> Iterator[RoutingExample]:
    """Yield each line of the file `name` with `PUZZLES_PER_LINE` random puzzles, one without its rulings."""
    rng = random.Random(name)
    eligible_puzzles = [puzzle for puzzle in puzzles if "first-person" not in name or is_narrated(puzzle)]
    for line in (
        (ROUTING_DIRECTORY / f"{name}-{puzzles[0].language}.txt").read_text(encoding="utf-8").splitlines()
    ):
        first, *others = rng.sample(eligible_puzzles, PUZZLES_PER_LINE)
        for puzzle in (remove_rulings(first), *others):
            yield RoutingExample(puzzle, line, is_off_topic=name.startswith("talk"))


def remove_rulings(puzzle: Puzzle) -> Puzzle:
    """Return `puzzle` with only its story, which has less overlap with any message."""
    return Puzzle.model_validate(puzzle.model_dump(exclude={"rulings"}))


def read_casual_examples(puzzles: Sequence[Puzzle]) -> Iterator[RoutingExample]:
    by_id = {puzzle.id: puzzle for puzzle in puzzles}
    file = CASUAL_DIRECTORY / f"training-{puzzles[0].language}.jsonl"
    for line in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
        for puzzle in (by_id[line["puzzle"]], remove_rulings(by_id[line["puzzle"]])):
            yield RoutingExample(puzzle, line["question"])


def sample_ruling_examples(puzzle: Puzzle) -> Iterator[RoutingExample]:
    """Return sampled rulings as questions. They are removed from the puzzle to prevent leakage."""
    sampled_texts = random.Random(puzzle.id).sample(
        [text for text, _ in puzzle.rulings.iter_rulings()], RULINGS_PER_PUZZLE
    )
    remaining_rulings = Rulings(
        yes=tuple(text for text, _ in puzzle.rulings.iter_rulings() if text not in sampled_texts)
    )
    reduced_puzzle = Puzzle.model_validate(
        puzzle.model_dump() | {"id": f"{puzzle.id}-rest", "rulings": remaining_rulings}
    )
    return (RoutingExample(reduced_puzzle, text) for text in sampled_texts)


def read_guess_examples(puzzles: Sequence[Puzzle]) -> Iterator[RoutingExample]:
    by_id = {puzzle.id: puzzle for puzzle in puzzles}
    file = GUESS_DIRECTORY / f"bundled-{puzzles[0].language}.jsonl"
    for line in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
        yield RoutingExample(by_id[line["puzzle"]], line["guess"])


async def fit_classifier(examples: Sequence[RoutingExample], embedder: Embedder) -> OffTopicClassifier:
    message_embeddings = [await embed_message(embedder, example.puzzle, example.text) for example in examples]
    embeddings = np.array([embedding.embedding for embedding in message_embeddings])
    scales = np.array([[EMBEDDING_SCALE[language]] for language in LANGUAGES])
    languages = np.array([[example.puzzle.language] for example in examples])
    by_language = [embeddings * EMBEDDING_SCALE[language] * (languages == language) for language in LANGUAGES]
    word_weights, embedding_weights = fit_regression(examples, message_embeddings, np.hstack(by_language))
    rounded = (embedding_weights.reshape(len(LANGUAGES), -1) * scales).round(2).tolist()
    return OffTopicClassifier(
        lexical_weights=fit_regression(examples, [None] * len(examples), np.empty((len(examples), 0)))[0],
        feature_weights=word_weights,
        embedding_weights=dict(zip(LANGUAGES, rounded, strict=True)),
    )


def fit_regression(
    examples: Sequence[RoutingExample], message_embeddings: Sequence[MessageEmbedding | None], dense: Vectors
) -> tuple[dict[str, float], Vectors]:
    """Return the weights of the features that occur in two or more lines, and of the columns of `dense`."""
    feature_rows = [
        extract_off_topic_features(example.puzzle, normalize_typography(example.text), embedding)
        for example, embedding in zip(examples, message_embeddings, strict=True)
    ]
    occurrences = {
        (feature, example.text)
        for row, example in zip(feature_rows, examples, strict=True)
        for feature in row
    }
    document_frequencies = Counter(feature for feature, _ in occurrences)
    scale = {
        feature: CUE_SCALE if feature.startswith("<") else 1.0
        for feature, line_count in document_frequencies.items()
        if line_count > 1
    }
    vectorizer = DictVectorizer()
    sparse_features = vectorizer.fit_transform(
        [{feature: scale[feature] for feature in row if feature in scale} for row in feature_rows]
    )
    regression = LogisticRegression(alpha=L2_PENALTY, fit_intercept=False, max_iter=1000).fit(
        sparse.hstack([sparse_features, sparse.csr_array(dense)], format="csr"),
        [example.is_off_topic for example in examples],
        [example.weight for example in examples],
    )
    sparse_weights, dense_weights = np.split(regression.coef_[0], [sparse_features.shape[1]])
    weights = {
        feature: weight * scale[feature]
        for feature, weight in zip(vectorizer.feature_names_, sparse_weights, strict=True)
    }
    return {
        feature: round(weight, 2) for feature, weight in weights.items() if abs(weight) >= MIN_WEIGHT
    }, dense_weights


def read_training_data(
    turtlebench: Path,
) -> tuple[list[RoutingExample], list[list[RoutingExample]], dict[Language, list[Puzzle]]]:
    """Return the bundled examples, TurtleBench's questions in folds by story, and each language's puzzles."""
    training_examples: list[RoutingExample] = []
    folds: list[list[RoutingExample]] = [[] for _ in range(FOLD_COUNT)]
    puzzles_by_language = {}
    for language in LANGUAGES:
        stories = {
            puzzle.id: puzzle for _, puzzle in read_puzzle_directory(turtlebench / language / "puzzles")
        }
        bundled = read_fitting_puzzles(language)
        puzzles_by_language[language] = [*stories.values(), *bundled]
        for line in (turtlebench / language / "cases.jsonl").read_text(encoding="utf-8").splitlines():
            case = json.loads(line)
            example = RoutingExample(stories[case["puzzle"]], case["question"], weight=1)
            folds[list(stories).index(case["puzzle"]) % FOLD_COUNT].append(example)
        for name in ("talk-tuning", "play", "play-first-person", "open"):
            training_examples += read_examples(name, puzzles_by_language[language])
        training_examples += [*read_guess_examples(bundled), *read_casual_examples(bundled)]
        training_examples += [example for puzzle in bundled for example in sample_ruling_examples(puzzle)]
    return training_examples, folds, puzzles_by_language


async def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("turtlebench", type=Path)
    arguments = parser.parse_args()
    async with open_cached_models(arguments.cache) as models:
        examples, folds, _ = read_training_data(arguments.turtlebench)
        examples += [example for fold in folds for example in fold]
        classifier = await fit_classifier(examples, CachedEmbedder(models))
    weights_file = Path(off_topic.__file__).with_name(off_topic.WEIGHTS_FILE)
    weights_file.write_text(classifier.model_dump_json(), "utf-8")


if __name__ == "__main__":
    asyncio.run(main())
