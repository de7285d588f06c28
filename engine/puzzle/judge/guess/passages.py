"""Compares texts by embedding, and selects the passages that fit in an NLI premise."""

from collections.abc import Sequence

import numpy as np

from engine.models import Embedder, Vectors
from engine.text.normalization import Language


async def compute_similarities(
    embedder: Embedder, rows: Sequence[str], columns: Sequence[str], language: Language
) -> Vectors:
    vectors = await embedder.embed([*rows, *columns], language)
    similarities: Vectors = vectors[: len(rows)] @ vectors[len(rows) :].T
    return similarities


async def select_nearest_passages(
    embedder: Embedder, passages: Sequence[str], queries: Sequence[str], max_bytes: int, language: Language
) -> list[str]:
    """Return the `passages` that fit in `max_bytes` (at least one), in their original order.

    The nearest passage to each of `queries` is selected first, then the second nearest, and so on.
    """
    similarities = await compute_similarities(embedder, queries, passages, language)
    ranking = list(dict.fromkeys(np.argsort(-similarities, axis=1).T.flatten().tolist()))
    total_bytes = np.cumsum([count_bytes(passages[index]) for index in ranking])
    passage_count = max(int((total_bytes <= max_bytes).sum()), 1)
    return [passages[index] for index in sorted(ranking[:passage_count])]


def count_bytes(text: str) -> int:
    """Return the UTF-8 length of `text`. Across languages, bytes predict tokens better than characters."""
    return len(text.encode(errors="ignore"))
