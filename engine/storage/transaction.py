"""An optimistic unit of work, whose buffered writes commit atomically."""

import asyncio
import random
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from itertools import batched

from engine.storage.document_store import (
    DocumentStore,
    Json,
    Precondition,
    StoredDocument,
    StoreUnavailableError,
    Write,
    WriteConflictError,
)

MAX_ATTEMPTS = 20
_CONCURRENT_REWRITES = 50


class Transaction:
    """Reads see this transaction's own writes.

    Writing a document that was read with `get` is conditional on the version read.
    """

    def __init__(self, store: DocumentStore) -> None:
        self.store = store
        self._read_cache: dict[str, StoredDocument | None] = {}
        # Each path's new data and write precondition.
        self._writes: dict[str, tuple[Json | None, str | Precondition]] = {}
        self._commit_callbacks: list[Callable[[], object]] = []

    async def get(self, path: str) -> Json | None:
        if path in self._writes:
            return self._writes[path][0]
        if path not in self._read_cache:
            # The first of two concurrent reads wins, so a precondition is never newer than the data read.
            self._read_cache.setdefault(path, await self.store.get(path))
        document = self._read_cache[path]
        return document.data if document else None

    def put(self, path: str, data: Json) -> None:
        self._writes[path] = data, self._get_precondition(path)

    def create(self, path: str, data: Json) -> None:
        """Like `put`, but the commit fails if the document exists. Costs no read."""
        self._writes[path] = data, Precondition.ABSENT

    def delete(self, path: str) -> None:
        self._writes[path] = None, self._get_precondition(path)

    def on_commit(self, callback: Callable[[], object]) -> None:
        """Run `callback` after a successful commit. Update caches here, so a conflict leaves them valid."""
        self._commit_callbacks.append(callback)

    @property
    def has_writes(self) -> bool:
        return bool(self._writes)

    def discard_writes(self) -> None:
        self._writes.clear()
        self._commit_callbacks.clear()

    async def commit(self) -> None:
        if self._writes:
            await self.store.commit([Write(path, *change) for path, change in self._writes.items()])
        for callback in self._commit_callbacks:
            callback()

    def _get_precondition(self, path: str) -> str | Precondition:
        if path in self._writes:
            return self._writes[path][1]
        if path not in self._read_cache:
            return Precondition.UNCONDITIONAL
        document = self._read_cache[path]
        return document.version if document else Precondition.ABSENT


async def run_transaction[T](store: DocumentStore, operation: Callable[[Transaction], Awaitable[T]]) -> T:
    """Run `operation` and commit, retrying with a new transaction after each write conflict."""
    for attempt in range(MAX_ATTEMPTS):
        transaction = Transaction(store)
        result = await operation(transaction)
        try:
            await transaction.commit()
        except WriteConflictError:
            # Jitter prevents two processes from retrying in lockstep.
            await asyncio.sleep(random.uniform(0, 0.01 * attempt))
        else:
            return result
    raise StoreUnavailableError("The store is too busy: other writers kept changing the same record.")


async def rewrite_documents(
    store: DocumentStore,
    documents: AsyncIterator[StoredDocument],
    transform: Callable[[str, Json], Json | None],
) -> None:
    """Replace each of `documents` with `transform(path, data)`, or delete it if that is None.

    `transform` must not modify `data`. A document that changed since it was listed is read and transformed
    again, so no concurrent write is lost.
    """

    async def rewrite_document(path: str, transaction: Transaction) -> None:
        if (data := await transaction.get(path)) is None:
            return
        if (transformed := transform(path, data)) is None:
            transaction.delete(path)
        elif transformed != data:
            transaction.put(path, transformed)

    paths = [
        document.path
        async for document in documents
        if transform(document.path, document.data) != document.data
    ]
    for batch in batched(paths, _CONCURRENT_REWRITES, strict=False):
        await asyncio.gather(*(run_transaction(store, partial(rewrite_document, path)) for path in batch))
