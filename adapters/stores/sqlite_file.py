"""The SQLite database as files on disk: creation, integrity and error messages."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import aiosqlite

from adapters.files.output_files import PRIVATE_DIRECTORY_MODE, PRIVATE_FILE_MODE, restrict_to_owner
from engine.common.errors import sanitize_for_terminal
from engine.storage.document_store import StoreUnavailableError

_SIDECAR_SUFFIXES = ("-wal", "-shm", "-journal")
_HEADER = b"SQLite format 3\0"
_CORRUPTION_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_SELECT_INVALID_JSON = "SELECT CAST(data AS BLOB) FROM documents WHERE NOT json_valid(CAST(data AS TEXT))"


def list_database_files(database: Path) -> list[Path]:
    """Return `database` and its sidecar files, existing or not. Sidecars are beside a symlink's target."""
    target = database.resolve()
    return [target, *(Path(f"{target}{suffix}") for suffix in _SIDECAR_SUFFIXES)]


def is_database_file(path: Path) -> bool:
    """Return True if `path` is a SQLite database or names a sidecar of one.

    Call it before this process opens the database: closing any descriptor releases its POSIX locks.
    """
    name = str(path.resolve())
    database = Path(
        next((name[: -len(suffix)] for suffix in _SIDECAR_SUFFIXES if name.endswith(suffix)), name)
    )
    if not database.is_file():
        return False
    with database.open("rb") as stream:
        return stream.read(len(_HEADER)) == _HEADER


def create_private_database(database: Path) -> None:
    """SQLite gives new sidecar files the database's mode. Existing files lose group and other access."""
    database.parent.mkdir(PRIVATE_DIRECTORY_MODE, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        os.close(os.open(database.resolve(), os.O_CREAT | os.O_EXCL, PRIVATE_FILE_MODE))
    for file in list_database_files(database):
        restrict_to_owner(file)


async def check_integrity(connection: aiosqlite.Connection, database: Path) -> None:
    """Read every page. SQLite has no checksums, so documents are also checked to be JSON."""
    [(result,)] = await connection.execute_fetchall("PRAGMA integrity_check(1)")
    if result != "ok":
        raise _create_damage_error(database, result.splitlines()[-1])
    # Python writes NaN and Infinity, which json_valid rejects.
    async with connection.execute(_SELECT_INVALID_JSON) as rows:
        async for (data,) in rows:
            if not is_json_object(data):
                raise _create_damage_error(database, "a document is not valid JSON")


def is_json_object(data: bytes) -> bool:
    try:
        return isinstance(json.loads(data.decode()), dict)
    except ValueError:
        return False


@contextmanager
def translate_errors(database: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        # The low byte of an extended result code is the primary code.
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _CORRUPTION_CODES:
            raise _create_damage_error(database, str(error)) from error
        raise StoreUnavailableError(
            f"Cannot use the database {database}: {error}. "
            "Check that its directory is writable and has free space, or change ECHOES_DATA_DIR."
        ) from error


def _create_damage_error(database: Path, reason: str) -> StoreUnavailableError:
    return StoreUnavailableError(
        f"The database {database} is damaged ({sanitize_for_terminal(reason, 120)}). Stop Echoes, "
        f"move {database.name}* to another directory, "
        "and restore a backup with `echoes data import FILE`. "
        "With no backup, first run `echoes data export --salvage FILE`."
    )
