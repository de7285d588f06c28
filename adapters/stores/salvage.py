"""Exports what is still readable in a damaged SQLite database."""

import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import closing
from pathlib import Path

from adapters.stores.backup import is_valid_path, write_export
from adapters.stores.sqlite_file import is_json_object
from engine.common.errors import EchoesError
from engine.storage.document_store import StoredDocument

_NEXT_ROW = """
SELECT rowid, CAST(collection || '/' || id AS BLOB), CAST(data AS BLOB)
FROM documents WHERE rowid >= ? ORDER BY rowid LIMIT 1
"""
# If the table's last page is damaged, every later rowid fails and nothing else marks the end.
_MAX_CONSECUTIVE_FAILURES = 200_000


async def salvage_database(database: Path, output_file: Path) -> int:
    """Return the number of documents written to `output_file`. `database` is opened read-only."""
    try:
        with closing(_connect_read_only(database)) as connection:
            return await write_export(_read_documents(connection), output_file)
    except sqlite3.Error as error:
        raise EchoesError(f"Nothing in {database} is readable ({error}). Restore a backup.") from error


def _connect_read_only(database: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True)


async def _read_documents(connection: sqlite3.Connection) -> AsyncIterator[StoredDocument]:
    # Otherwise SQLite refuses a file that is shorter than its header says.
    connection.execute("PRAGMA writable_schema = ON")
    # Raises if the schema is unreadable, which `_read_rows` would misreport as corrupt rows.
    connection.execute("SELECT collection FROM documents LIMIT 0")
    for path, data in _read_rows(connection):
        if path and data and is_valid_path(path) and is_json_object(data):
            yield StoredDocument(path.decode(), data, version="")


def _read_rows(connection: sqlite3.Connection) -> Iterator[tuple[bytes | None, bytes | None]]:
    """Seek each row separately, since a scan cannot continue past a damaged page."""
    rowid, failure_count = 1, 0
    while failure_count < _MAX_CONSECUTIVE_FAILURES:
        try:
            row = connection.execute(_NEXT_ROW, [rowid]).fetchone()
        except sqlite3.DatabaseError:
            rowid, failure_count = rowid + 1, failure_count + 1
            continue
        if row is None:
            return
        rowid, failure_count = max(rowid, row[0]) + 1, 0
        yield row[1], row[2]
