"""An LRU cache of model outputs. A game compares many messages with the same few texts."""

from collections.abc import Awaitable, Callable, Hashable, Sequence

import numpy as np
from cachetools import LRUCache

from engine.models import Embedder, Vectors

# About 30 MB of embeddings: the rulings of 150 puzzles.
_MAX_CACHED_ROWS = 20_000


class VectorCache:
    """Caches one vector per language and input."""

    def __init__(self, max_rows: int = _MAX_CACHED_ROWS) -> None:
        self._rows: LRUCache[tuple[str, object], Vectors] = LRUCache(max_rows)

    async def get_or_compute[Input: Hashable](
        self,
        inputs: Sequence[Input],
        language: str,
        compute: Callable[[Sequence[Input], str], Awaitable[Vectors | list[Vectors]]],
        transient_inputs: Sequence[Input] = (),
    ) -> dict[Input, Vectors]:
        """Return the vector of each input, or an empty dict if `compute` returns no rows.

        `transient_inputs` are computed in the same batch as the cache misses, and are never stored.
        """
        # Copy the cache hits first: concurrent games may evict them while `compute` is awaited.
        rows = {key: self._rows[language, key] for key in inputs if (language, key) in self._rows}
        uncached_inputs = [key for key in dict.fromkeys(inputs) if key not in rows]
        if batch := [*uncached_inputs, *transient_inputs]:
            computed_rows = await compute(batch, language)
            if len(computed_rows) == 0:
                return {}
            rows.update(zip(batch, computed_rows, strict=True))
            # A row is a view, which without a copy would keep its whole batch in memory.
            self._rows.update({(language, key): rows[key].copy() for key in uncached_inputs})
        return rows


class CachedEmbedder:
    """Implements `Embedder`."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._cache = VectorCache()

    async def embed(self, texts: Sequence[str], language: str = "en") -> Vectors:
        rows = await self._cache.get_or_compute(texts, language, self._embedder.embed)
        return np.array([rows[text] for text in texts])
