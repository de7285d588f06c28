"""Measures message classification.

    python -m benchmarks.routing TURTLEBENCH [--cache FILE]

TURTLEBENCH holds `en/` and `zh/`, each with `cases.jsonl` and `puzzles/`. Its questions are scored by
models that were not fitted to their story. The held-out and blind lines are never fitted to.
"""

import asyncio
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from benchmarks.cached_models import create_parser, open_cached_models
from benchmarks.labelled_data import LANGUAGES
from benchmarks.training.off_topic_classifier import (
    RoutingExample,
    fit_classifier,
    read_examples,
    read_training_data,
)
from engine.inference.cache import CachedEmbedder
from engine.models import Embedder, TokenBudget
from engine.puzzle.judge.classification.message_type import classify_message_kind
from engine.puzzle.judge.classification.off_topic import OffTopicClassifier, embed_message
from engine.puzzle.judge.ports import JudgeRequest


async def count_routes(
    examples: Iterable[RoutingExample], embedder: Embedder | None, model: OffTopicClassifier | None = None
) -> Counter[str]:
    counts: Counter[str] = Counter()
    for example in examples:
        embedding = await embed_message(embedder, example.puzzle, example.text) if embedder else None
        counts[
            classify_message_kind(JudgeRequest(example.puzzle, example.text, TokenBudget()), embedding, model)
        ] += 1
    return counts


def print_route_counts(name: str, counts: Counter[str]) -> None:
    percentages = ", ".join(f"{kind} {count / counts.total():.1%}" for kind, count in counts.most_common())
    print(f"  {name} ({counts.total()}): {percentages}")


async def run_benchmark(turtlebench: Path, embedder: Embedder) -> None:
    training_examples, folds, puzzles_by_language = read_training_data(turtlebench)
    fold_models = [
        await fit_classifier(
            [
                *training_examples,
                *(fold_example for other in folds if other is not fold for fold_example in other),
            ],
            embedder,
        )
        for fold in folds
    ]
    for language in LANGUAGES:
        for active_embedder in (embedder, None):
            print(f"{language}, {'with' if active_embedder else 'without'} the embedded models")
            counts: Counter[str] = Counter()
            for model, fold in zip(fold_models, folds, strict=True):
                counts += await count_routes(
                    [fold_example for fold_example in fold if fold_example.puzzle.language == language],
                    active_embedder,
                    model,
                )
            print_route_counts("TurtleBench questions", counts)
            for name in ("talk-blind", "play-blind", "talk-held-out", "play-held-out", "open-held-out"):
                print_route_counts(
                    name,
                    await count_routes(read_examples(name, puzzles_by_language[language]), active_embedder),
                )


async def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("turtlebench", type=Path)
    arguments = parser.parse_args()
    async with open_cached_models(arguments.cache) as cached:
        await run_benchmark(arguments.turtlebench, CachedEmbedder(cached))


if __name__ == "__main__":
    asyncio.run(main())
