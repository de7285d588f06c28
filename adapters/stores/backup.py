"""Exports and imports a whole store as JSON Lines, for backups and for moving between stores."""

import asyncio
import hashlib
import json
import os
import re
from codecs import BOM_UTF8
from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing
from functools import partial
from itertools import islice
from pathlib import Path

from adapters.files.output_files import open_atomically
from engine.common.errors import EchoesError
from engine.migrations.runner import migrate_store
from engine.migrations.steps import MIGRATION_STEPS
from engine.storage.document_store import (
    FORMAT_PATH,
    FORMAT_VERSION,
    MAX_DOCUMENT_BYTES,
    DocumentStore,
    StoredDocument,
    Write,
    encode_document,
)

_IMPORT_MARKER_PATH = "meta/importing"
_ID = rb"[\w%:~-][\w%:.~-]{0,1499}"
_PAIR = _ID + b"/" + _ID
_PATH = b"%b(?:/%b)*" % (_PAIR, _PAIR)
_RECORD = re.compile(rb'{"path": ?"(?P<path>%b)", ?"data": ?(?P<data>{.*})}' % _PATH, re.DOTALL)
_TRAILER = b'{"documents":%d}'
# Under Firestore's 10 MiB for one request.
_MAX_BATCH_BYTES = 4_000_000
_MAX_BATCH_DOCUMENTS = 400
_MAX_LINE_BYTES = 2 * MAX_DOCUMENT_BYTES
_CONCURRENT_BATCHES = 8


async def export_store(store: DocumentStore, file: Path) -> int:
    await require_no_unfinished_import(store)
    return await write_export(store.walk(), file)


def is_valid_path(path: bytes) -> bool:
    return re.fullmatch(_PATH, path) is not None


async def write_export(documents: AsyncIterator[StoredDocument], file: Path) -> int:
    """Write `documents` to `file` atomically, with fsync and owner-only permissions. Return their count."""
    document_count = 0
    with open_atomically(file, private=True) as stream:
        async for document in documents:
            stream.write(b'{"path":%b,"data":%b}\n' % (json.dumps(document.path).encode(), document.encoded))
            document_count += 1
        stream.write(_TRAILER % document_count + b"\n")
        stream.flush()
        os.fsync(stream.fileno())
    return document_count


async def import_store(store: DocumentStore, file: Path) -> int:
    """Validate all of `file`, then import it and return the document count.

    `store` must be empty, or contain an interrupted import of the same file.
    """
    document_count, digest = await asyncio.to_thread(_validate_export, file)
    marker = {"sha256": digest}
    stored_marker = await store.get(_IMPORT_MARKER_PATH)
    if not (stored_marker and stored_marker.data == marker):
        await _require_empty_store(store)
    await store.commit([Write(_IMPORT_MARKER_PATH, marker)])
    batches = _read_batches(file)
    while concurrent_batches := list(islice(batches, _CONCURRENT_BATCHES)):
        await asyncio.gather(*map(store.commit, concurrent_batches))
    await store.commit([Write(_IMPORT_MARKER_PATH, None)])
    # The export's format document has replaced the store's own.
    await migrate_store(store, MIGRATION_STEPS)
    return document_count


async def has_unfinished_import(store: DocumentStore) -> bool:
    return await store.get(_IMPORT_MARKER_PATH) is not None


async def require_no_unfinished_import(store: DocumentStore) -> None:
    """Raise if an import is unfinished, because resuming it would overwrite games played meanwhile."""
    if await has_unfinished_import(store):
        raise EchoesError(
            "An import into this store has not finished. Run `echoes data import` again with the same file."
        )


async def _require_empty_store(store: DocumentStore) -> None:
    async with aclosing(store.walk()) as documents:
        async for document in documents:
            if not document.path.startswith("meta/"):
                raise EchoesError(
                    "This store already holds data, which an import would overwrite. Use an empty one."
                )


def _validate_export(file: Path) -> tuple[int, str]:
    document_count = 0
    for line_number, path, encoded in _read_records(file):
        try:
            data = json.loads(encode_document(path, encoded).decode())
        except ValueError, RecursionError:
            raise _create_line_error(file, line_number) from None
        if path == FORMAT_PATH and not isinstance(data.get("version"), int):
            raise _create_line_error(file, line_number)
        if path == FORMAT_PATH and data["version"] > FORMAT_VERSION:
            raise EchoesError(f"{file} was written by a newer Echoes. Upgrade to import it.")
        document_count += 1
    with file.open("rb") as content:
        return document_count, hashlib.file_digest(content, "sha256").hexdigest()


def _read_batches(file: Path) -> Iterator[list[Write]]:
    batch: list[Write] = []
    batch_bytes = 0
    for _, path, encoded in _read_records(file):
        if batch_bytes + len(encoded) > _MAX_BATCH_BYTES or len(batch) == _MAX_BATCH_DOCUMENTS:
            yield batch
            batch, batch_bytes = [], 0
        batch.append(Write(path, encoded))
        batch_bytes += len(encoded)
    if batch:
        yield batch


def _read_records(file: Path) -> Iterator[tuple[int, str, bytes]]:
    """Yield each record's line number, path and data. The data stays serialised, as the stores keep it."""
    document_count, has_trailer = 0, False
    with file.open("rb") as lines:
        for line_number, raw in enumerate(iter(partial(lines.readline, _MAX_LINE_BYTES), b""), 1):
            if not (line := raw.removeprefix(BOM_UTF8).strip()):
                continue
            if has_trailer:
                raise _create_line_error(file, line_number)
            if record := _RECORD.fullmatch(line):
                document_count += 1
                yield line_number, record["path"].decode(), record["data"]
            elif line.replace(b" ", b"") == _TRAILER % document_count:
                has_trailer = True
            else:
                raise _create_line_error(file, line_number)
    if not has_trailer:
        raise EchoesError(f"{file} is truncated: its trailer line is missing. Nothing was imported.")


def _create_line_error(file: Path, line_number: int) -> EchoesError:
    return EchoesError(f"{file}, line {line_number}: not a line of an Echoes export. Nothing was imported.")
