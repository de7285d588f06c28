"""The embedded models behind a disk cache, for benchmarks and training scripts."""

import argparse
import hashlib
import json
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np

from adapters.onnx.models import EmbeddedModels
from bot.settings import load_settings
from engine.models import Vectors


class DiskCachedModels:
    """Caches the outputs of `EmbeddedModels` in SQLite. Delete `file` if a model or the glossing changes."""

    def __init__(self, models: EmbeddedModels, file: Path | str) -> None:
        self._models = models
        self._database = sqlite3.connect(file)
        self._database.execute("CREATE TABLE IF NOT EXISTS outputs (input TEXT PRIMARY KEY, output BLOB)")

    async def embed(self, texts: Sequence[str], language: str = "en") -> Vectors:
        return await self._get_or_compute(texts, language, self._models.embed)

    async def score_relevance(self, pairs: Sequence[tuple[str, str]], language: str) -> Vectors:
        logits = await self._get_or_compute(
            pairs, f"relevance {language}", lambda batch, _: self._models.score_relevance(batch, language)
        )
        return logits.ravel()

    async def predict_entailment(self, pairs: Sequence[tuple[str, str]]) -> Vectors:
        return await self._get_or_compute(
            pairs, "entailment", lambda batch, _: self._models.predict_entailment(batch)
        )

    async def encode_with_context(self, sentences: Sequence[str], hypotheses: Sequence[str]) -> Vectors:
        return await self._get_or_compute(
            hypotheses,
            hashlib.sha256(json.dumps(list(sentences)).encode()).hexdigest(),
            lambda batch, _: self._models.encode_with_context(sentences, batch),
        )

    async def encode_segments(
        self, sentences: Sequence[str], premise: str, segments: Sequence[str], layer_count: int
    ) -> list[Vectors]:
        key = json.dumps(["segments", list(sentences), premise, list(segments), layer_count])
        if not self._read_cached_row(key):
            archive = BytesIO()
            np.savez(archive, *await self._models.encode_segments(sentences, premise, segments, layer_count))
            with self._database:
                self._database.execute(
                    "INSERT OR REPLACE INTO outputs VALUES (?, ?)", (key, archive.getvalue())
                )
        return list(np.load(BytesIO(self._read_cached_row(key)[0])).values())

    async def _get_or_compute(
        self, inputs: Sequence[Any], language: str, compute: Callable[[Any, str], Awaitable[Vectors]]
    ) -> Vectors:
        keys = [json.dumps([language, model_input]) for model_input in inputs]
        if uncached_inputs := {
            key: model_input
            for key, model_input in zip(keys, inputs, strict=True)
            if not self._read_cached_row(key)
        }:
            rows = await compute(list(uncached_inputs.values()), language)
            with self._database:
                outputs = zip(uncached_inputs, (row.tobytes() for row in rows), strict=True)
                self._database.executemany("INSERT OR REPLACE INTO outputs VALUES (?, ?)", outputs)
        return np.array([np.frombuffer(self._read_cached_row(key)[0], np.float32) for key in keys])

    def _read_cached_row(self, key: str) -> Any:
        return self._database.execute("SELECT output FROM outputs WHERE input = ?", (key,)).fetchone()


def create_parser(description: str | None) -> argparse.ArgumentParser:
    """Return a parser with the `--cache` option, whose value is the argument of `open_cached_models`."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--cache", default=":memory:", help="SQLite file that caches the models' outputs")
    return parser


@asynccontextmanager
async def open_cached_models(cache_file: Path | str) -> AsyncIterator[DiskCachedModels]:
    models = EmbeddedModels(load_settings().models_dir)
    try:
        yield DiskCachedModels(models, cache_file)
    finally:
        await models.close()
