"""The document-store port, through which all persistent state is read and written."""

import json
from collections.abc import AsyncGenerator, AsyncIterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import lru_cache
from typing import Any, Protocol
from urllib.parse import quote, unquote

from engine.common.errors import EchoesError

Json = dict[str, Any]

# Increment this, and add steps in engine/migrations, whenever the stored schema changes.
FORMAT_VERSION = 2
FORMAT_PATH = "meta/format"

# Firestore's limit minus its overhead. Both stores enforce it, so data can always move between them.
MAX_DOCUMENT_BYTES = 1_000_000

_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False)


class WriteConflictError(Exception):
    """A write's precondition failed, so nothing in its batch was written."""


class StoreUnavailableError(EchoesError):
    """The store did not respond. A commit that raises this may still have been applied."""


class Precondition(Enum):
    UNCONDITIONAL = "unconditional"
    ABSENT = "absent"


def encode_document(path: str, data: Json | bytes) -> bytes:
    """Serialise `data` as JSON, identically for every store. Bytes are treated as already serialised."""
    # A lone surrogate becomes its JSON escape, so any Python string survives the round trip.
    encoded = data if isinstance(data, bytes) else _ENCODER.encode(data).encode(errors="backslashreplace")
    if len(encoded) > MAX_DOCUMENT_BYTES:
        raise EchoesError(f"The record {path} is larger than the limit of {MAX_DOCUMENT_BYTES:,} bytes.")
    return encoded


@dataclass(slots=True)
class StoredDocument:
    path: str
    encoded: bytes
    version: str
    _data: Json | None = field(default=None, init=False, repr=False, compare=False)

    @property
    def data(self) -> Json:
        """The parsed JSON. Parsing is lazy, because backups and lookups by id do not need it."""
        if self._data is None:
            self._data = json.loads(self.encoded.decode())
        return self._data

    @property
    def id(self) -> str:
        return unquote(self.path.rpartition("/")[2])


@dataclass(frozen=True, slots=True)
class Write:
    """Replace the document at `path`, or delete it when `data` is None, if `precondition` holds.

    `precondition` is the version that was read, or `Precondition.ABSENT` if the document must not exist.
    """

    path: str
    data: Json | bytes | None
    precondition: str | Precondition = Precondition.UNCONDITIONAL


def build_path(*ids: str) -> str:
    """Join ids that alternate collection and document. Any non-empty text is safe as an id."""
    return "/".join(map(_escape_id, ids))


@lru_cache(maxsize=4096)
def _escape_id(part: str) -> str:
    escaped = quote(part, safe=":")
    # Firestore reserves ".", ".." and "__name__".
    if escaped.startswith((".", "__")):
        return f"%{ord(escaped[0]):02X}{escaped[1:]}"
    return escaped


class DocumentReader(Protocol):
    async def get(self, path: str) -> StoredDocument | None: ...

    async def query(
        self,
        collection: str,
        *,
        after: str | None = None,
        before: str | None = None,
        limit: int | None = None,
        descending: bool = False,
    ) -> list[StoredDocument]:
        """Return the direct children of `collection` in path order, between the exclusive path bounds."""
        ...


class DocumentStore(DocumentReader, Protocol):
    async def commit(self, writes: Sequence[Write]) -> Mapping[str, str]:
        """Apply `writes` atomically or raise `WriteConflictError`. Return each stored path's new version."""
        ...

    def walk(self, root: str = "") -> AsyncGenerator[StoredDocument]:
        """Yield every descendant of the document path `root`, or every document if `root` is empty."""
        ...

    def scan_subcollections(self, parents: Sequence[str], name: str) -> AsyncGenerator[StoredDocument]:
        """Yield the subcollection `name` of each of `parents` in path order, without a query per parent.

        `parents` are document paths from one collection, in path order. A store may read the whole range from
        the first to the last, so they should be adjacent.
        """
        ...

    async def purge_deleted_data(self) -> None:
        """Remove every deleted or replaced value from the store's files. May rewrite the whole database."""
        ...

    async def close(self) -> None: ...


async def scan_collection(
    reader: DocumentReader,
    collection: str,
    page_size: int = 500,
    *,
    after: str | None = None,
    before: str | None = None,
) -> AsyncIterator[StoredDocument]:
    """Like `query`, but paginated, so that memory use is bounded by `page_size`."""
    while True:
        page = await reader.query(collection, after=after, before=before, limit=page_size)
        for document in page:
            yield document
        if len(page) < page_size:
            return
        after = page[-1].path


async def iterate_batches[T](items: AsyncIterator[T], batch_size: int = 100) -> AsyncIterator[list[T]]:
    """Yield lists of up to `batch_size` items. The default size is suitable for one store request."""
    batch: list[T] = []
    async for item in items:
        batch.append(item)
        if len(batch) == batch_size:
            yield batch
            batch = []
    if batch:
        yield batch
