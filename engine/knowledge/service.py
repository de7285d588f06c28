"""One knowledge base for each puzzle and role, built on first use."""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.common.background_tasks import BackgroundTasks
from engine.common.errors import EchoesError, find_closest_match
from engine.knowledge.builtin import LexicalKnowledgeIndex
from engine.knowledge.documents import Corpus, KnowledgeDocument, KnowledgeRole
from engine.knowledge.provider import KnowledgeIndex, KnowledgeProvider
from engine.puzzle.schema import Puzzle
from engine.text.normalization import truncate_text

log = logging.getLogger(__name__)

MAX_OPEN_KNOWLEDGE_BASES = 256
RETRY_SECONDS = 300
SEARCH_TIMEOUT_SECONDS = 5
HEALTH_CHECK_TIMEOUT_SECONDS = 30
_MAX_QUERY_CHARACTERS = 1000


@dataclass(slots=True)
class _KnowledgeBase:
    corpus: Corpus
    fallback_index: LexicalKnowledgeIndex
    build_task: asyncio.Task[None] | None = None
    index: KnowledgeIndex | None = None
    error_message: str | None = None
    retry_at: float = 0


class KnowledgeService:
    def __init__(self, provider_name: str) -> None:
        self._provider_name = provider_name
        self._factories: dict[str, Callable[[], KnowledgeProvider]] = {}
        self._knowledge_bases: OrderedDict[str, _KnowledgeBase] = OrderedDict()
        self._build_tasks = BackgroundTasks()
        self._close_tasks = BackgroundTasks()

    def register(self, name: str, factory: Callable[[], KnowledgeProvider]) -> None:
        """Register a provider. `factory` is called on first use, and only if the settings select `name`."""
        self._factories[name] = factory

    async def query(
        self, puzzle: Puzzle, role: KnowledgeRole, text: str, limit: int = 5
    ) -> list[KnowledgeDocument]:
        """Return the `limit` documents readable by `role` that best match `text`.

        Provider errors are not propagated. The name is part of the plugin API.
        """
        knowledge_base = self._open_knowledge_base(puzzle, role)
        if knowledge_base.build_task:
            await asyncio.wait([knowledge_base.build_task], timeout=self._provider.wait_seconds)
        documents = knowledge_base.corpus.documents
        document_indexes = await self._search_with_fallback(
            knowledge_base, text[:_MAX_QUERY_CHARACTERS], max(limit, 1)
        )
        # If nothing matches, fall back to corpus order, which starts with the puzzle statement.
        return [documents[document_index] for document_index in document_indexes or range(len(documents))][
            : max(limit, 0)
        ]

    async def retrieve_judge_passages(self, puzzle: Puzzle, claim: str) -> list[str]:
        """Return passages for the judge's prompt, truncated because it already contains the solution."""
        return [truncate_text(document.text, 300) for document in await self.query(puzzle, "judge", claim)]

    async def check_health(self) -> str | None:
        """Return a one-line error message that contains no secrets, or None if the provider is healthy."""
        try:
            async with asyncio.timeout(HEALTH_CHECK_TIMEOUT_SECONDS):
                await self._provider.check()
        except Exception as error:
            return self._describe_error(error)
        recently_failed = (
            knowledge_base
            for knowledge_base in reversed(self._knowledge_bases.values())
            if time.monotonic() < knowledge_base.retry_at
        )
        return next((knowledge_base.error_message for knowledge_base in recently_failed), None)

    async def wait_for_builds(self) -> None:
        """Wait for all running index builds."""
        await self._build_tasks.wait_until_idle()

    async def close(self) -> None:
        await self._build_tasks.cancel_tasks()
        while self._knowledge_bases:
            self._discard_knowledge_base(self._knowledge_bases.popitem()[1])
        await self._close_tasks.wait_until_idle()

    @cached_property
    def _provider(self) -> KnowledgeProvider:
        if self._provider_name not in self._factories:
            raise EchoesError(
                "No provider has that name; try "
                f"'{find_closest_match(self._provider_name, self._factories)}'."
            )
        return self._factories[self._provider_name]()

    def _open_knowledge_base(self, puzzle: Puzzle, role: KnowledgeRole) -> _KnowledgeBase:
        corpus = Corpus.from_puzzle(puzzle, role)
        knowledge_base = self._knowledge_bases.pop(corpus.key, None) or _KnowledgeBase(
            corpus, LexicalKnowledgeIndex(corpus)
        )
        self._knowledge_bases[corpus.key] = knowledge_base
        if len(self._knowledge_bases) > MAX_OPEN_KNOWLEDGE_BASES:
            self._discard_knowledge_base(self._knowledge_bases.popitem(last=False)[1])
        if (
            not knowledge_base.index
            and not knowledge_base.build_task
            and time.monotonic() >= knowledge_base.retry_at
        ):
            try:
                knowledge_base.build_task = self._build_tasks.start_task(
                    self._build_index(self._provider, knowledge_base)
                )
            except Exception as error:
                self._record_failure(knowledge_base, error)
        return knowledge_base

    async def _build_index(self, provider: KnowledgeProvider, knowledge_base: _KnowledgeBase) -> None:
        try:
            knowledge_base.index = await provider.build(knowledge_base.corpus)
        except Exception as error:
            self._record_failure(knowledge_base, error)
        finally:
            knowledge_base.build_task = None

    async def _search_with_fallback(
        self, knowledge_base: _KnowledgeBase, text: str, limit: int
    ) -> Sequence[int]:
        if knowledge_base.index and text.strip():
            try:
                async with asyncio.timeout(SEARCH_TIMEOUT_SECONDS):
                    document_indexes = list(await knowledge_base.index.search(text, limit))
                if any(
                    document_index not in range(len(knowledge_base.corpus.documents))
                    for document_index in document_indexes
                ):
                    raise EchoesError("It named a document that it was never given.")
                return document_indexes
            except Exception as error:
                self._record_failure(knowledge_base, error)
        return await knowledge_base.fallback_index.search(text, limit)

    def _record_failure(self, knowledge_base: _KnowledgeBase, error: Exception) -> None:
        now, error_message = time.monotonic(), self._describe_error(error)
        if not any(
            other_base.error_message == error_message and now < other_base.retry_at
            for other_base in self._knowledge_bases.values()
        ):
            log.warning("%s", error_message, exc_info=None if isinstance(error, EchoesError) else error)
        knowledge_base.error_message, knowledge_base.retry_at = error_message, now + RETRY_SECONDS
        self._close_index(knowledge_base)

    def _discard_knowledge_base(self, knowledge_base: _KnowledgeBase) -> None:
        if knowledge_base.build_task:
            knowledge_base.build_task.cancel()
        self._close_index(knowledge_base)

    def _close_index(self, knowledge_base: _KnowledgeBase) -> None:
        if knowledge_base.index:
            self._close_tasks.start_task(knowledge_base.index.close())
            knowledge_base.index = None

    def _describe_error(self, error: Exception) -> str:
        # A third-party error message may quote the puzzle, and the admins who read this are also players.
        reason = str(error) if isinstance(error, EchoesError) else f"It failed with {type(error).__name__}."
        return (
            "Knowledge provider '"
            f"{self._provider_name}' is not working, so the puzzle's own text is used. {reason}"
        )
