"""Measures the classifier of requests about the game itself.

    python -m benchmarks.game_requests [--cache FILE] [QUESTIONS.jsonl ...]

Each line of a QUESTIONS file has a `question` about a story, which must not be classified as a request.
Neither those files nor the held-out lines are used for training.
"""

import asyncio
import json
import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from benchmarks.cached_models import create_parser, open_cached_models
from benchmarks.labelled_data import LANGUAGES, read_fitting_puzzles
from benchmarks.training.game_request_classifier import (
    Example,
    build_training_set,
    read_examples,
    read_routing_lines,
)
from engine.models import Embedder, TokenBudget
from engine.puzzle.judge.classification.game_requests import LABELS
from engine.puzzle.judge.classification.message_type import classify_message_kind
from engine.puzzle.judge.classification.off_topic import MessageEmbedding, embed_message
from engine.puzzle.judge.ports import JudgeRequest
from engine.text.normalization import detect_language, normalize_for_matching


async def print_accuracy(name: str, examples: Sequence[Example], embedder: Embedder) -> None:
    """Route each example in a game of a bundled puzzle, since the threshold depends on the other routes."""
    puzzles = {language: read_fitting_puzzles(language) for language in LANGUAGES}
    counts: Counter[str] = Counter()
    errors = []
    for text, label in examples:
        request = JudgeRequest(
            random.Random(text).choice(puzzles[detect_language(text)]), text, TokenBudget()
        )
        predicted = predict_label(request, await embed_message(embedder, request.puzzle, text))
        counts.update(with_embedding=predicted == label, words_only=predict_label(request, None) == label)
        if predicted != label:
            errors.append(f"    {text}: {predicted}, expected {label}")
    summary = f"{counts['with_embedding']} correct, {counts['words_only']} without the embedding"
    print(f"{name} ({len(examples)}): {summary}", *errors, sep="\n")


def predict_label(request: JudgeRequest, embedding: MessageEmbedding | None) -> str | None:
    kind = classify_message_kind(request, embedding)
    return kind if kind in LABELS else None


async def measure_accuracy(question_files: Sequence[Path], embedder: Embedder) -> None:
    for language in LANGUAGES:
        training_texts = {normalize_for_matching(text) for text, _ in build_training_set(language)}
        held_out = [
            example
            for example in read_examples("held-out", language)
            if normalize_for_matching(example[0]) not in training_texts
        ]
        table_talk = read_routing_lines("talk-held-out", language)
        for name, examples in {
            "requests": [example for example in held_out if example[1]],
            "story questions that use game words": [example for example in held_out if not example[1]],
            "table talk": [
                (text, None) for text in table_talk if normalize_for_matching(text) not in training_texts
            ],
        }.items():
            await print_accuracy(f"{language} {name}", examples, embedder)
    for file in question_files:
        lines = file.read_text(encoding="utf-8").splitlines()
        await print_accuracy(str(file), [(json.loads(line)["question"], None) for line in lines], embedder)


async def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("questions", type=Path, nargs="*")
    arguments = parser.parse_args()
    async with open_cached_models(arguments.cache) as embedder:
        await measure_accuracy(arguments.questions, embedder)


if __name__ == "__main__":
    asyncio.run(main())
