"""Shared code for LightRAG and MiniRAG: a graph that a chat model builds once, cached on disk."""

import asyncio
import hashlib
import importlib
import logging
import re
import shutil
import time
import uuid
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from adapters.files.output_files import PRIVATE_DIRECTORY_MODE
from engine.common.errors import EchoesError
from engine.knowledge.builtin import LexicalKnowledgeIndex, fuse_rankings
from engine.knowledge.documents import Corpus
from engine.knowledge.provider import KnowledgeIndex
from engine.models import ChatModel, Embedder, Prompt, TokenBudget, Vectors
from engine.servers.usage import TokenUsageRepository
from engine.text.normalization import LANGUAGE_NAMES, Language

log = logging.getLogger(__name__)

MAX_BUILD_TOKENS = 100_000
RETENTION_SECONDS = 30 * 24 * 3600
# Above the longest passage of a puzzle, so that a document is one chunk.
CHUNK_CHARACTERS = 10_000
# Hints are mostly questions and half of the rulings are false, but a graph would index both as facts.
_EXCLUDED_DOCUMENT_TYPES = ("hint", "ruling")
_INDEX_PREFIX = re.compile(r"\[(\d+)\] ")


class CharacterTokenizer:
    """Replaces both packages' default tokenizer, which downloads a file."""

    def encode(self, content: str) -> list[int]:
        return list(map(ord, content))

    def decode(self, tokens: list[int]) -> str:
        return "".join(map(chr, tokens))


@dataclass(frozen=True)
class GraphRagConfig:
    # Its name is unique, because LightRAG keys shared state by name.
    directory: Path
    language: str
    dimensions: int
    # Closures, because both packages deep-copy their settings, and would copy a method's object too.
    complete: Callable[..., Awaitable[str]]
    embed: Callable[..., Awaitable[Vectors]]


class GraphRagBackend(ABC):
    """A wrapper for one LightRAG or MiniRAG instance."""

    modules: ClassVar[tuple[str, ...]]
    install_instructions: ClassVar[str]

    @abstractmethod
    def __init__(self, config: GraphRagConfig) -> None: ...

    @abstractmethod
    async def open(self, new_texts: Sequence[str]) -> None:
        """Load the graph in the configured directory, and insert `new_texts`."""

    @abstractmethod
    async def retrieve_chunks(self, text: str, limit: int) -> Sequence[str]:
        """Return the chunks most relevant to `text`, without calling the chat model."""

    @abstractmethod
    async def close(self) -> None: ...


class _GraphRagIndex(LexicalKnowledgeIndex):
    def __init__(self, corpus: Corpus, graph: GraphRagBackend) -> None:
        super().__init__(corpus)
        self._graph = graph

    async def search(self, text: str, limit: int) -> Sequence[int]:
        matches = map(_INDEX_PREFIX.match, await self._graph.retrieve_chunks(text, limit))
        return fuse_rankings(
            [[int(match[1]) for match in matches if match], await super().search(text, limit)], limit
        )

    async def close(self) -> None:
        await self._graph.close()


class _BuildModelCalls:
    """A build's model calls. The packages swallow errors: `error` keeps the first and fails later calls."""

    def __init__(self, chat: ChatModel, embedder: Embedder, language: Language) -> None:
        self.budget = TokenBudget(MAX_BUILD_TOKENS)
        self.error: EchoesError | None = None
        self._chat = chat
        self._embedder = embedder
        self._language = language

    async def create_config(self, directory: Path) -> GraphRagConfig:
        async def complete_prompt(prompt: str, system_prompt: str | None = None, **_: Any) -> str:
            if self.error:
                raise self.error
            try:
                chunks = self._chat.stream(
                    Prompt(system_prompt or "Do as the message asks.", prompt), self.budget
                )
                return "".join([chunk async for chunk in chunks])
            except EchoesError as error:
                self.error = error
                raise

        async def embed_texts(texts: list[str], **_: Any) -> Vectors:
            return await self._embedder.embed(texts, self._language)

        dimensions = (await embed_texts(["check"])).shape[1]
        return GraphRagConfig(
            directory, LANGUAGE_NAMES[self._language], dimensions, complete_prompt, embed_texts
        )


class GraphRagProvider:
    # A build makes chat calls, which no player should wait for.
    wait_seconds = 0.0

    def __init__(
        self,
        backend_type: type[GraphRagBackend],
        cache_directory: Path,
        chat: ChatModel | None,
        embedder: Embedder | None,
        embedder_name: str,
        usage: TokenUsageRepository | None,
    ) -> None:
        self._backend_type = backend_type
        self._cache_directory = cache_directory
        self._chat = chat
        self._embedder = embedder
        self._embedder_name = embedder_name
        self._usage = usage
        # A local model serves one call at a time, so concurrent builds would starve players' questions.
        self._build_lock = asyncio.Lock()

    async def check(self) -> None:
        _, embedder = await self._require_dependencies()
        await embedder.embed(["check"])

    async def build(self, corpus: Corpus) -> KnowledgeIndex:
        calls = _BuildModelCalls(*await self._require_dependencies(), corpus.language)
        prefix = hashlib.sha256(f"{corpus.key} {self._embedder_name}".encode()).hexdigest()[:24]
        if directory := await asyncio.to_thread(self._find_cached_graph, prefix):
            return _GraphRagIndex(corpus, await self._open_graph(calls, directory, []))
        texts = [
            f"[{index}] {document.text}"
            for index, document in enumerate(corpus.documents)
            if document.type not in _EXCLUDED_DOCUMENT_TYPES
        ]
        async with self._build_lock:
            if self._usage:
                daily_budget = await self._usage.get_installation_budget()
                calls.budget.allowance = min(MAX_BUILD_TOKENS, daily_budget.remaining)
            directory = self._cache_directory / f"{prefix}_{uuid.uuid4().hex[:12]}"
            await asyncio.to_thread(directory.mkdir, PRIVATE_DIRECTORY_MODE, parents=True)
            try:
                return _GraphRagIndex(corpus, await self._open_graph(calls, directory, texts))
            finally:
                log.info(
                    "A knowledge base took %d calls and %d tokens", calls.budget.calls, calls.budget.tokens
                )
                if self._usage:
                    await self._usage.add(None, calls.budget)

    async def _open_graph(
        self, calls: _BuildModelCalls, directory: Path, new_texts: Sequence[str]
    ) -> GraphRagBackend:
        config = await calls.create_config(directory)
        graph = None
        try:
            graph = await asyncio.to_thread(self._backend_type, config)
            await graph.open(new_texts)
            if calls.error:
                raise calls.error
        except BaseException as error:
            if graph:
                await graph.close()
            # Delete a partial or corrupt graph, but keep one whose loading was only cancelled.
            if new_texts or isinstance(error, Exception):
                shutil.rmtree(directory, ignore_errors=True)
            if calls.error and isinstance(error, Exception):
                raise calls.error from None
            raise
        # Queries have no token budget, so any later chat call must fail.
        calls.error = EchoesError("The knowledge provider called the chat model during a query.")
        await asyncio.to_thread((directory / "built").touch)
        return graph

    async def _require_dependencies(self) -> tuple[ChatModel, Embedder]:
        for module in self._backend_type.modules:
            try:
                await asyncio.to_thread(importlib.import_module, module)
            # MiniRAG's wheel fails with a NameError.
            except (ImportError, NameError) as error:
                name = error.name if isinstance(error, ImportError) and error.name else module
                raise EchoesError(
                    f"{name} cannot be imported. {self._backend_type.install_instructions}"
                ) from None
        if self._chat is None:
            raise EchoesError("It needs a chat model: set ECHOES_MODEL.")
        if self._embedder is None:
            raise EchoesError("It needs embeddings: set ECHOES_EMBEDDING_MODEL, or turn embedded_judge on.")
        return self._chat, self._embedder

    def _find_cached_graph(self, prefix: str) -> Path | None:
        """Return the graph directory for `prefix`. On a miss, delete those unused for `RETENTION_SECONDS`."""
        if marker_file := next(self._cache_directory.glob(f"{prefix}_*/built"), None):
            marker_file.parent.touch()
            return marker_file.parent
        for directory in self._cache_directory.glob("*_*"):
            if directory.stat().st_mtime < time.time() - RETENTION_SECONDS:
                shutil.rmtree(directory, ignore_errors=True)
        return None


def silence_logger(logger_name: str) -> None:
    """Remove the logger's handlers and set it to ERROR: lower levels log questions and solutions."""
    logger = logging.getLogger(logger_name)
    logger.handlers = [logging.NullHandler()]
    logger.propagate = True
    logger.setLevel(logging.ERROR)
