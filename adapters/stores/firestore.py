"""The document store on Firestore, for several processes or machines.

Each document holds its `id`, which queries order by, and its `data` as unindexed JSON. Commits are batched
writes with preconditions, which succeed under contention where Firestore transactions time out.
"""

import asyncio
import os
from collections.abc import AsyncGenerator, AsyncIterator, Mapping, Sequence
from contextlib import aclosing, asynccontextmanager
from typing import Any

from google.api_core import exceptions
from google.auth.credentials import AnonymousCredentials
from google.auth.exceptions import GoogleAuthError
from google.cloud import firestore
from google.cloud.firestore_v1.base_query import FieldFilter
from google.protobuf.timestamp_pb2 import Timestamp

from engine.storage.document_store import (
    Precondition,
    StoredDocument,
    StoreUnavailableError,
    Write,
    WriteConflictError,
    encode_document,
)

TIMEOUT_SECONDS = 15
# Streamed, so this bounds the length of a request and not the memory used.
_PAGE_SIZE = 20_000
_CONFLICT_ERRORS = (
    exceptions.AlreadyExists,
    exceptions.FailedPrecondition,
    exceptions.Aborted,
    exceptions.NotFound,
)


class FirestoreStore:
    def __init__(self, project: str | None, database: str | None) -> None:
        is_emulated = "FIRESTORE_EMULATOR_HOST" in os.environ
        credentials = AnonymousCredentials() if is_emulated else None  # type: ignore[no-untyped-call]
        try:
            self._client = firestore.AsyncClient(
                project or ("echoes" if is_emulated else None), credentials, database
            )
        except GoogleAuthError, OSError:
            raise StoreUnavailableError(
                "Firestore needs Google Cloud credentials and a project. "
                "Set GOOGLE_APPLICATION_CREDENTIALS and ECHOES_FIRESTORE__PROJECT."
            ) from None

    async def get(self, path: str) -> StoredDocument | None:
        async with _translate_errors():
            snapshot = await self._client.document(path).get()
        return _to_document(snapshot) if snapshot.exists else None

    async def query(
        self,
        collection: str,
        *,
        after: str | None = None,
        before: str | None = None,
        limit: int | None = None,
        descending: bool = False,
    ) -> list[StoredDocument]:
        # By a field, because Firestore cannot scan document names backwards.
        query = self._client.collection(collection).order_by(
            "id", direction="DESCENDING" if descending else "ASCENDING"
        )
        for operator, bound in ((">", after), ("<", before)):
            if bound:
                query = query.where(filter=FieldFilter("id", operator, _get_document_name(bound)))
        async with _translate_errors():
            return [
                _to_document(snapshot)
                for snapshot in await (query if limit is None else query.limit(limit)).get()
            ]

    def walk(self, root: str = "") -> AsyncGenerator[StoredDocument]:
        # A query with an empty collection id matches every collection.
        parent: Any = self._client.document(root) if root else self._client
        return _stream_pages(firestore.AsyncQuery(parent.collection(""), all_descendants=True))

    async def scan_subcollections(self, parents: Sequence[str], name: str) -> AsyncGenerator[StoredDocument]:
        if not parents:
            return
        collections = {f"{parent}/{name}" for parent in parents}
        # A range of document names needs no index. Paths are ASCII, so U+007F sorts after every id.
        first, last = self._client.document(parents[0]), self._client.document(f"{parents[-1]}/{name}/\x7f")
        query = self._client.collection_group(name).order_by("__name__").start_at([first]).end_at([last])
        async with aclosing(_stream_pages(query)) as documents:
            async for document in documents:
                if document.path.rpartition("/")[0] in collections:
                    yield document

    async def commit(self, writes: Sequence[Write]) -> Mapping[str, str]:
        batch = self._client.batch()
        for write in writes:
            reference = self._client.document(write.path)
            if write.data is None:
                batch.delete(reference, self._build_write_option(write))
                continue
            fields = {"id": _get_document_name(write.path), "data": encode_document(write.path, write.data)}
            if write.precondition is Precondition.UNCONDITIONAL:
                batch.set(reference, fields)
            elif write.precondition is Precondition.ABSENT:
                batch.create(reference, fields)
            else:
                batch.update(reference, fields, self._build_write_option(write))
        async with _translate_errors():
            try:
                # No retry: if only the response was lost, a second attempt would look like a write conflict.
                results = await batch.commit(retry=None)
            except _CONFLICT_ERRORS:
                raise WriteConflictError from None
        pairs = zip(writes, results, strict=True)
        return {
            write.path: _format_version(result.update_time)
            for write, result in pairs
            if write.data is not None
        }

    async def purge_deleted_data(self) -> None:
        """Firestore has no local files, and expires old versions itself."""

    async def close(self) -> None:
        await self._client._firestore_api.transport.close()

    def _build_write_option(self, write: Write) -> Any:
        if isinstance(write.precondition, str):
            seconds, nanos = divmod(int(write.precondition), 10**9)
            return self._client.write_option(last_update_time=Timestamp(seconds=seconds, nanos=nanos))
        return self._client.write_option(exists=False) if write.precondition is Precondition.ABSENT else None


async def _stream_pages(query: Any) -> AsyncGenerator[StoredDocument]:
    page_query = query.limit(_PAGE_SIZE)
    while True:
        document_count = 0
        async with aclosing(page_query.stream()) as page:
            while snapshot := await _read_next_snapshot(page):
                document_count, last_snapshot = document_count + 1, snapshot
                yield _to_document(snapshot)
        if document_count < _PAGE_SIZE:
            return
        page_query = query.limit(_PAGE_SIZE).start_after(last_snapshot)


async def _read_next_snapshot(stream: AsyncIterator[Any]) -> Any:
    async with _translate_errors():
        return await anext(stream, None)


def _get_document_name(path: str) -> str:
    return path.rpartition("/")[2]


def _format_version(update_time: Any) -> str:
    """Return `update_time` in nanoseconds. It is a protobuf timestamp or the client's datetime type.

    Only recursive queries return the protobuf type.
    """
    timestamp = update_time if isinstance(update_time, Timestamp) else update_time.timestamp_pb()
    return str(timestamp.ToNanoseconds())


def _to_document(snapshot: Any) -> StoredDocument:
    return StoredDocument(
        snapshot.reference.path, snapshot.get("data"), _format_version(snapshot.update_time)
    )


@asynccontextmanager
async def _translate_errors() -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            yield
    except (exceptions.GoogleAPIError, GoogleAuthError, TimeoutError) as error:
        reason = " ".join(str(error).split())[:200] or f"no response in {TIMEOUT_SECONDS} s"
        raise StoreUnavailableError(
            f"Cannot use Firestore: {reason}. Check the network, project and credentials."
        ) from error
