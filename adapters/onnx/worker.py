"""Serves one model to all games, and installs and loads it on first use."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from threading import Thread

from adapters.onnx.encoder import EncoderInput, OnnxEncoder
from adapters.onnx.install import install_model
from adapters.onnx.model_specs import ModelSpec
from adapters.onnx.scheduler import FairScheduler, JobKind
from engine.common.errors import EchoesError
from engine.models import Vectors


class ModelWorker:
    def __init__(
        self,
        model: ModelSpec,
        cache_dir: Path,
        scheduler: FairScheduler,
        kind: JobKind,
        temporary_directory: Path | None = None,
    ) -> None:
        self._temporary_directory = temporary_directory
        self._model = model
        self._cache_dir = cache_dir
        self._scheduler = scheduler
        self._kind = kind
        # Loading takes seconds and cannot be suspended, so it stays off the scheduler's threads.
        self._loader = ThreadPoolExecutor(1, thread_name_prefix="echoes-load")
        self._installation: Future[Path] | None = None
        self._encoder: OnnxEncoder | None = None

    async def run_inference(self, texts: Sequence[EncoderInput]) -> Vectors:
        if not texts:
            return (await self.run_inference([""]))[:0]
        encoder = await self._ensure_loaded()
        return await self._scheduler.run_job(self._kind, encoder.encode_in_steps(texts))

    async def encode_with_context(self, sentences: Sequence[str], hypotheses: Sequence[str]) -> Vectors:
        encoder = await self._ensure_loaded()
        return await self._scheduler.run_job(
            self._kind, encoder.encode_hypotheses_in_steps(sentences, hypotheses)
        )

    async def encode_segments(
        self, sentences: Sequence[str], premise: str, segments: Sequence[str], layer_count: int
    ) -> list[Vectors]:
        encoder = await self._ensure_loaded()
        return await self._scheduler.run_job(
            self._kind, encoder.encode_segments_in_steps(sentences, premise, segments, layer_count)
        )

    async def close(self) -> None:
        await asyncio.to_thread(self._loader.shutdown)
        self._encoder = None

    async def _ensure_loaded(self) -> OnnxEncoder:
        if self._encoder:
            return self._encoder
        return await asyncio.wrap_future(
            self._loader.submit(self._load_encoder, await self._ensure_installed())
        )

    async def _ensure_installed(self) -> Path:
        installation = self._installation
        if installation is None or (installation.done() and installation.exception()):
            installation = self._installation = Future()
            installation.set_running_or_notify_cancel()
            # A daemon thread, so that Ctrl-C does not wait for the download.
            Thread(
                target=self._run_installation, args=[installation], name="echoes-install", daemon=True
            ).start()
        return installation.result() if installation.done() else await asyncio.wrap_future(installation)

    def _run_installation(self, installation: Future[Path]) -> None:
        try:
            installation.set_result(install_model(self._model, self._cache_dir))
        except Exception as error:
            installation.set_exception(error)

    def _load_encoder(self, directory: Path) -> OnnxEncoder:
        try:
            self._encoder = self._encoder or OnnxEncoder(directory, self._model, self._temporary_directory)
        # Neither the runtime nor the tokenizer has a narrower base for its errors.
        except Exception as error:
            raise EchoesError(
                f"Cannot load the model in {directory} ({type(error).__name__}). "
                "Delete that directory, and it will be downloaded again."
            ) from error
        return self._encoder
