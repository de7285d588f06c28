"""The document store in one SQLite file."""

import asyncio
import json
import secrets
import sqlite3
from collections.abc import AsyncGenerator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from operator import itemgetter
from pathlib import Path
from typing import Self

import aiosqlite

from adapters.stores.request_batcher import RequestBatcher
from adapters.stores.sqlite_file import check_integrity, create_private_database, translate_errors
from engine.storage.document_store import (
    Precondition,
    StoredDocument,
    StoreUnavailableError,
    Write,
    WriteConflictError,
    encode_document,
)

_SETUP_SCRIPT = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS documents (
    collection TEXT NOT NULL,
    id TEXT NOT NULL,
    version TEXT NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (collection, id)
);
"""
_SELECT = "SELECT collection, id, version, data FROM documents"
_SELECT_RANGE = f"{_SELECT} WHERE collection = ? AND id > ? AND id < ?"
_FROM_PATHS = """
FROM json_each(?) AS requested CROSS JOIN documents
ON collection = json_extract(requested.value, '$[0]') AND documents.id = json_extract(requested.value, '$[1]')
"""
_SELECT_CHILDREN = """
SELECT collection, documents.id, version, data FROM json_each(?) AS parent CROSS JOIN documents
ON collection = parent.value
"""
_SELECT_VERSIONS = f"SELECT collection, documents.id, version {_FROM_PATHS}"
_SELECT_DOCUMENTS = f"SELECT collection, documents.id, version, data {_FROM_PATHS}"
_UPSERT = """
INSERT INTO documents VALUES (?, ?, ?, ?)
ON CONFLICT (collection, id) DO UPDATE SET version = excluded.version, data = excluded.data
"""
# Paths are ASCII, so this sorts after every one of them.
_MAX_ID = "\x7f"
_PAGE_SIZE = 500
# Longer than another process's VACUUM.
_BUSY_TIMEOUT_SECONDS = 60
# A checkpoint blocks every writer while it waits for readers, so each attempt has a short timeout.
_CHECKPOINT_TIMEOUT_SECONDS = 0.1
_CHECKPOINT_RETRY_SECONDS = 1
_MAX_CHECKPOINT_ATTEMPTS = 60
# Well within SQLite's limits on one statement.
_MAX_QUERIES_PER_STATEMENT = 100

# (descending, the parameters of `_SELECT_RANGE` followed by the limit)
_Query = tuple[bool, tuple[str, str, str, int]]


@dataclass(slots=True)
class _WriteBatch:
    writes: Sequence[Write]
    encoded: Sequence[bytes | None]
    version: str


class SqliteStore:
    """Batches concurrent reads into one statement, and concurrent commits into one fsync."""

    def __init__(self, file: Path, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._file = file
        self._writer = writer
        self._writer_lock = asyncio.Lock()
        # A separate connection, so that reads never see uncommitted writes.
        self._reader = reader
        error_translator = partial(translate_errors, file)
        self._get_batcher = RequestBatcher(self._fetch_rows, error_translator)
        self._query_batcher = RequestBatcher(self._run_queries, error_translator, _MAX_QUERIES_PER_STATEMENT)
        self._commit_batcher = RequestBatcher(self._write_locked, error_translator)

    @classmethod
    async def open(cls, file: Path) -> Self:
        with translate_errors(file):
            create_private_database(file)
            connect = partial(aiosqlite.connect, file, isolation_level=None, timeout=_BUSY_TIMEOUT_SECONDS)
            writer = await connect()
            try:
                await writer.executescript(_SETUP_SCRIPT)
                return cls(file, writer, await connect())
            except BaseException:
                await writer.close()
                raise

    async def get(self, path: str) -> StoredDocument | None:
        return _to_document(row) if (row := await self._get_batcher.submit_request(path)) else None

    async def query(
        self,
        collection: str,
        *,
        after: str | None = None,
        before: str | None = None,
        limit: int | None = None,
        descending: bool = False,
    ) -> list[StoredDocument]:
        lower_bound = _split_path(after)[1] if after else ""
        upper_bound = _split_path(before)[1] if before else _MAX_ID
        rows = await self._query_batcher.submit_request(
            (descending, (collection, lower_bound, upper_bound, -1 if limit is None else limit))
        )
        return [_to_document(row) for row in sorted(rows, key=itemgetter(1), reverse=descending)]

    def walk(self, root: str = "") -> AsyncGenerator[StoredDocument]:
        prefix = f"{root}/" if root else ""
        return self._stream_documents(
            f"{_SELECT} WHERE collection > ? AND collection < ?", prefix, prefix + _MAX_ID
        )

    def scan_subcollections(self, parents: Sequence[str], name: str) -> AsyncGenerator[StoredDocument]:
        return self._stream_documents(
            _SELECT_CHILDREN, json.dumps([f"{parent}/{name}" for parent in parents])
        )

    async def commit(self, writes: Sequence[Write]) -> Mapping[str, str]:
        encoded = [
            None if write.data is None else encode_document(write.path, write.data) for write in writes
        ]
        batch = _WriteBatch(writes, encoded, secrets.token_hex(8))
        if not await self._commit_batcher.submit_request(batch):
            raise WriteConflictError
        return {write.path: batch.version for write in writes if write.data is not None}

    async def purge_deleted_data(self) -> None:
        """`secure_delete` is not enough: the WAL and page splits both leave copies of rows."""
        with translate_errors(self._file):
            async with self._writer_lock:
                await self._writer.execute("VACUUM")
            await self._truncate_wal()

    async def check_integrity(self) -> None:
        """Read the whole database, and raise `StoreUnavailableError` if it is damaged."""
        with translate_errors(self._file):
            await check_integrity(self._reader, self._file)

    async def close(self) -> None:
        for batcher in (self._get_batcher, self._query_batcher, self._commit_batcher):
            await batcher.wait_until_idle()
        await self._reader.close()
        await self._writer.close()

    async def _truncate_wal(self) -> None:
        async with aiosqlite.connect(self._file, timeout=_CHECKPOINT_TIMEOUT_SECONDS) as connection:
            for _ in range(_MAX_CHECKPOINT_ATTEMPTS):
                async with self._writer_lock:
                    [(is_busy, _, _)] = await connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
                if not is_busy:
                    return
                await asyncio.sleep(_CHECKPOINT_RETRY_SECONDS)
        raise StoreUnavailableError(
            f"Cannot truncate {self._file}-wal while another process reads the database. "
            "Run the command again when that process has finished."
        )

    async def _stream_documents(self, statement: str, *parameters: str) -> AsyncGenerator[StoredDocument]:
        """Run `statement` on a dedicated connection, so that a backup is a consistent snapshot."""
        with translate_errors(self._file):
            async with (
                aiosqlite.connect(self._file, iter_chunk_size=_PAGE_SIZE) as connection,
                connection.execute(statement, parameters) as rows,
            ):
                async for row in rows:
                    yield _to_document(row)

    async def _fetch_rows(self, paths: Sequence[str]) -> list[sqlite3.Row | None]:
        rows = await self._reader.execute_fetchall(
            _SELECT_DOCUMENTS, [json.dumps(list(map(_split_path, set(paths))))]
        )
        return list(map({f"{row[0]}/{row[1]}": row for row in rows}.get, paths))

    async def _run_queries(self, queries: Sequence[_Query]) -> list[list[sqlite3.Row]]:
        statement = " UNION ALL ".join(
            f"SELECT *, {index} FROM ({_SELECT_RANGE} ORDER BY id {'DESC' if descending else ''} LIMIT ?)"
            for index, (descending, _) in enumerate(queries)
        )
        results: list[list[sqlite3.Row]] = [[] for _ in queries]
        for row in await self._reader.execute_fetchall(statement, [*chain(*map(itemgetter(1), queries))]):
            results[row[-1]].append(row)
        return results

    async def _write_locked(self, batches: Sequence[_WriteBatch]) -> list[bool]:
        async with self._writer_lock:
            return await self._write_batches(batches)

    async def _write_batches(self, batches: Sequence[_WriteBatch]) -> list[bool]:
        conditional = [
            _split_path(write.path)
            for batch in batches
            for write in batch.writes
            if write.precondition is not Precondition.UNCONDITIONAL
        ]
        await self._writer.execute("BEGIN IMMEDIATE")
        try:
            rows = await self._writer.execute_fetchall(_SELECT_VERSIONS, [json.dumps(conditional)])
            versions: dict[str, str | Precondition] = {f"{row[0]}/{row[1]}": row[2] for row in rows}
            changes: dict[str, bytes | None] = {}
            outcomes = [_try_apply_batch(batch, versions, changes) for batch in batches]
            if upserts := [
                (*_split_path(path), versions[path], data) for path, data in changes.items() if data
            ]:
                await self._writer.executemany(_UPSERT, upserts)
            if deletions := [_split_path(path) for path, data in changes.items() if data is None]:
                await self._writer.executemany(
                    "DELETE FROM documents WHERE collection = ? AND id = ?", deletions
                )
            await self._writer.commit()
        except BaseException:
            await self._writer.rollback()
            raise
        return outcomes


def _try_apply_batch(
    batch: _WriteBatch, versions: dict[str, str | Precondition], changes: dict[str, bytes | None]
) -> bool:
    """Add `batch` to `changes` and return True, if its preconditions hold after the earlier batches."""
    for write in batch.writes:
        if write.precondition not in (
            Precondition.UNCONDITIONAL,
            versions.get(write.path, Precondition.ABSENT),
        ):
            return False
    for write, data in zip(batch.writes, batch.encoded, strict=True):
        versions[write.path] = Precondition.ABSENT if data is None else batch.version
        changes[write.path] = data
    return True


def _to_document(row: sqlite3.Row) -> StoredDocument:
    return StoredDocument(f"{row[0]}/{row[1]}", row[3], row[2])


def _split_path(path: str) -> tuple[str, str]:
    collection, _, document_id = path.rpartition("/")
    return collection, document_id
