"""The embedding and reranking models for each language, and the NLI model."""

from collections.abc import Sequence
from pathlib import Path

from adapters.onnx.model_specs import EMBEDDING_MODELS, NLI_MODEL, RERANKER_MODELS
from adapters.onnx.scheduler import FairScheduler
from adapters.onnx.worker import ModelWorker
from engine.inference.nli import NLI_LABEL_COUNT
from engine.models import Vectors


class EmbeddedModels:
    """An `Embedder`, `Reranker`, `NliModel` and `NliEncoder`. Each model is installed on first use."""

    def __init__(self, cache_dir: Path, temporary_directory: Path | None = None) -> None:
        """Encoded contexts are kept in `temporary_directory`, by default the system's."""
        self._scheduler = scheduler = FairScheduler()
        self._embedding_workers = {
            language: ModelWorker(model, cache_dir, scheduler, "embed")
            for language, model in EMBEDDING_MODELS.items()
        }
        self._reranker_workers = {
            language: ModelWorker(model, cache_dir, scheduler, "embed")
            for language, model in RERANKER_MODELS.items()
        }
        self._nli_worker = ModelWorker(NLI_MODEL, cache_dir, scheduler, "entail", temporary_directory)

    async def embed(self, texts: Sequence[str], language: str = "en") -> Vectors:
        return await self._embedding_workers[language].run_inference(texts)

    async def score_relevance(self, pairs: Sequence[tuple[str, str]], language: str) -> Vectors:
        return (await self._reranker_workers[language].run_inference(pairs))[:, 0]

    async def predict_entailment(self, pairs: Sequence[tuple[str, str]]) -> Vectors:
        return (await self._nli_worker.run_inference(pairs))[:, :NLI_LABEL_COUNT].copy()

    async def encode_with_context(self, sentences: Sequence[str], hypotheses: Sequence[str]) -> Vectors:
        return await self._nli_worker.encode_with_context(sentences, hypotheses)

    async def encode_segments(
        self, sentences: Sequence[str], premise: str, segments: Sequence[str], layer_count: int
    ) -> list[Vectors]:
        return await self._nli_worker.encode_segments(sentences, premise, segments, layer_count)

    async def preload_models(self, language: str) -> None:
        """Download and load ahead of a game, so that its first question does not wait."""
        await self.embed([], language)
        await self.score_relevance([], language)
        await self.predict_entailment([("汤", "汤水")] if language == "zh" else [])

    async def close(self) -> None:
        await self._scheduler.close()
        for workers in (self._embedding_workers, self._reranker_workers):
            for worker in workers.values():
                await worker.close()
        await self._nli_worker.close()
