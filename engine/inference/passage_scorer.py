"""Scores passages against a query, with an embedder and a reranker that may be absent or failing."""

import logging
import time
from collections.abc import Sequence

from engine.common.errors import EchoesError
from engine.inference.cache import VectorCache
from engine.inference.vector_index import RETRY_SECONDS, FaultTolerantEmbedder
from engine.models import Embedder, Reranker, Vectors

log = logging.getLogger(__name__)


class PassageScorer:
    def __init__(self, embedder: Embedder | None, reranker: Reranker | None) -> None:
        self._embedder = FaultTolerantEmbedder(embedder)
        self._reranker = reranker
        self._reranker_retry_at = 0.0
        self._cache = VectorCache()

    async def embed_texts(
        self, texts: Sequence[str], language: str, transient_texts: Sequence[str]
    ) -> dict[str, Vectors]:
        """Return each text's vector, or an empty dict on failure. `transient_texts` are not cached."""
        return await self._cache.get_or_compute(texts, language, self._embedder.embed_texts, transient_texts)

    async def score_relevance(self, query: str, passages: Sequence[str], language: str) -> list[float]:
        """Return the reranker's logit for each passage, or an empty list if it is unavailable."""
        if self._reranker is None or not passages or time.monotonic() < self._reranker_retry_at:
            return []
        try:
            logits = await self._reranker.score_relevance(
                [(query, passage) for passage in passages], language
            )
        except EchoesError as error:
            log.warning("Reranking failed; falling back to lexical search: %s", error)
            self._reranker_retry_at = time.monotonic() + RETRY_SECONDS
            return []
        return [float(logit) for logit in logits]
