"""Writes files atomically, with owner-only permissions for those that contain player text or solutions."""

import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

from engine.common.errors import EchoesError

PRIVATE_FILE_MODE = 0o600
PRIVATE_DIRECTORY_MODE = 0o700


@contextmanager
def open_atomically(file: Path, *, private: bool) -> Iterator[BinaryIO]:
    """Yield a new temporary file, which replaces `file` only if the block completes."""
    if file.exists() and not file.is_file():
        raise EchoesError(f"Cannot write {file}: it is not a regular file. Give a file name.")
    temporary_file = file.parent / f".{secrets.token_hex(8)}.partial"
    opener = partial(os.open, mode=PRIVATE_FILE_MODE if private else 0o666)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            with open(temporary_file, "xb", opener=opener) as stream:
                yield stream
            temporary_file.replace(file)
        finally:
            temporary_file.unlink(missing_ok=True)
    except OSError as error:
        raise EchoesError(f"Cannot write {file}: {str(error.strerror).lower()}.") from error


def write_file(file: Path, text: str) -> None:
    """Replace `file` atomically with `text` and a trailing newline."""
    with open_atomically(file, private=False) as stream:
        stream.write(f"{text}\n".encode(errors="backslashreplace"))


def restrict_to_owner(path: Path) -> None:
    """Remove group and other permissions from `path`, if it exists and this user may change them."""
    with suppress(OSError):
        if (mode := stat.S_IMODE(path.stat().st_mode)) & 0o077:
            path.chmod(mode & ~0o077)
