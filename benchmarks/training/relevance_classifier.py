"""Fits the classifier for "does X matter?", prints its cross-validated accuracy, and writes its weights.

python -m benchmarks.training.relevance_classifier [--cache FILE]
"""

import asyncio
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold

from adapters.puzzles.directory_source import read_puzzle_directory
from benchmarks.cached_models import create_parser, open_cached_models
from benchmarks.labelled_data import CASUAL_DIRECTORY, LANGUAGES, PUZZLE_DIRECTORY
from engine.inference.cache import CachedEmbedder
from engine.inference.linear_model import LinearModel
from engine.models import Embedder
from engine.puzzle.judge.classification import relevance
from engine.puzzle.judge.parsing.claims import extract_claim
from engine.puzzle.judge.parsing.question_forms import parse_relevance_question
from engine.puzzle.schema import Puzzle, Verdict
from engine.text.normalization import Language

FOLD_COUNT = 10
L2_PENALTY = 0.5
# Larger inputs are penalised less.
FEATURE_SCALE = 4.0
EMBEDDING_SCALE = 1.5
# The weight of an example that is not a labelled question on the complete puzzle.
AUXILIARY_WEIGHT = 0.3


@dataclass(frozen=True, slots=True)
class RelevanceExample:
    puzzle: Puzzle
    topic: str
    is_relevant: bool
    weight: float = AUXILIARY_WEIGHT


def read_examples(language: Language) -> Iterator[RelevanceExample]:
    """Yield the labelled relevance questions and fragments, and the rulings that state a relevance."""
    puzzles = {puzzle.id: puzzle for _, puzzle in read_puzzle_directory(PUZZLE_DIRECTORY / language)}
    lines = (CASUAL_DIRECTORY / f"training-{language}.jsonl").read_text(encoding="utf-8").splitlines()
    cases = [json.loads(line) for line in lines]
    for case in cases:
        puzzle, is_relevant = puzzles[case["puzzle"]], case["verdict"] == "yes"
        question = parse_relevance_question(case["question"])
        if question or case["kind"] == "fragment":
            topic = question.topic if question else extract_claim(case["question"])
            yield RelevanceExample(puzzle, topic, is_relevant, weight=1)
            story = Puzzle.model_validate(puzzle.model_dump(exclude={"rulings", "facts"}))
            yield RelevanceExample(story, topic, is_relevant)
    for puzzle in (puzzles[puzzle_id] for puzzle_id in dict.fromkeys(case["puzzle"] for case in cases)):
        for text, verdict in puzzle.rulings.iter_rulings():
            if (question := parse_relevance_question(text)) and not question.is_negated:
                yield RelevanceExample(remove_ruling(puzzle, text), question.topic, verdict is Verdict.YES)


def remove_ruling(puzzle: Puzzle, text: str) -> Puzzle:
    rulings = {
        verdict: [ruling for ruling in texts if ruling != text]
        for verdict, texts in puzzle.rulings.model_dump().items()
    }
    return Puzzle.model_validate(puzzle.model_dump() | {"rulings": rulings})


async def fit_model(language: Language, embedder: Embedder) -> LinearModel:
    examples = list(read_examples(language))
    rows = [
        await relevance.extract_relevance_features(embedder, example.puzzle, example.topic)
        for example in examples
    ]
    inputs = np.array(
        [
            [*(FEATURE_SCALE * value for value in row.values()), *(EMBEDDING_SCALE * vector)]
            for row, vector in rows
        ]
    )
    labels = np.array([example.is_relevant for example in examples])
    weights = np.array([example.weight for example in examples])
    probabilities = np.zeros(len(examples))
    regression = LogisticRegression(alpha=L2_PENALTY, max_iter=1000)
    for train, test in GroupKFold(FOLD_COUNT).split(
        inputs, groups=[example.puzzle.id for example in examples]
    ):
        regression.fit(inputs[train], labels[train], weights[train])
        probabilities[test] = regression.predict_proba(inputs[test])[:, 1]
    for threshold in (0.5, 0.6, 0.7, 0.8, 0.9):
        is_answered = (weights == 1) & (np.maximum(probabilities, 1 - probabilities) >= threshold)
        correct_count = ((probabilities > 0.5) == labels)[is_answered].sum()
        print(f"{language}, probability at least {threshold}: {correct_count} right of {is_answered.sum()}")
    regression.fit(inputs, labels, weights)
    feature_weights, embedding_weights = np.split(regression.coef_[0], [len(rows[0][0])])
    return LinearModel(
        dict(zip(rows[0][0], (FEATURE_SCALE * feature_weights).round(3).tolist(), strict=True)),
        (EMBEDDING_SCALE * embedding_weights).round(3).tolist(),
        round(float(regression.intercept_[0]), 3),
    )


async def main() -> None:
    async with open_cached_models(create_parser(__doc__).parse_args().cache) as cached:
        models = {language: await fit_model(language, CachedEmbedder(cached)) for language in LANGUAGES}
    weights_file = Path(relevance.__file__).with_name(relevance.WEIGHTS_FILE)
    weights_file.write_bytes(relevance.MODELS_ADAPTER.dump_json(models))


if __name__ == "__main__":
    asyncio.run(main())
