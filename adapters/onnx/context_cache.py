"""Keeps encoded contexts in temporary files. A puzzle's takes about 60 MB, too much for memory."""

import math
import os
import weakref
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from itertools import batched
from pathlib import Path
from tempfile import TemporaryFile, gettempdir

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from adapters.files.output_files import PRIVATE_DIRECTORY_MODE
from engine.common.errors import EchoesError
from engine.inference.nli import MAX_CONTEXT_TOKENS
from engine.models import Vectors

_MAX_CACHE_BYTES = 4 << 30
# Each entry holds a file descriptor, so a small one counts as this size.
_MIN_ENTRY_BYTES = _MAX_CACHE_BYTES // 256

# Leaves room in the model's 512 tokens for the special tokens and the placeholder hypothesis.
_MAX_PASSAGE_TOKENS = 504
# A longer sentence may be split between two passages.
_MAX_UNSPLIT_TOKENS = 64

# The attention layout of DeBERTa-v3-large, the only model that reads contexts.
HEAD_COUNT = 16
HEAD_SIZE = 64


class EncodedContext:
    """The attention keys and values of some passages, in an unnamed file that is deleted with this object."""

    def __init__(self, layer_count: int, token_count: int, directory: Path) -> None:
        self._shape = (layer_count, 2, HEAD_COUNT, token_count, HEAD_SIZE)
        self.byte_count = math.prod(self._shape) * np.dtype(np.float16).itemsize
        # The steps that have yet to write the file, or None after one has failed.
        self.pending_steps: Iterator[None] | None = iter(())
        self._file = TemporaryFile(dir=directory)  # noqa: SIM115
        weakref.finalize(self, self._file.raw.close)

    def write_tensor(self, layer_index: int, part_index: int, token_offset: int, tensor: Vectors) -> None:
        """Write keys (`part_index` 0) or values (1). Through a memory map, a full disk would be a crash."""
        for head_index, rows in enumerate(tensor.astype(np.float16)):
            start = np.ravel_multi_index((layer_index, part_index, head_index, token_offset, 0), self._shape)
            self._file.seek(int(start) * rows.itemsize)
            self._file.write(rows.tobytes())
        self._file.flush()

    def finish_encoding(self) -> Generator[None]:
        """Run `pending_steps`. All jobs that need this context share them, so a cancelled job loses none."""
        while self.pending_steps is not None:
            steps, self.pending_steps = self.pending_steps, None
            is_done = next(steps, True)
            self.pending_steps = steps
            if is_done:
                return
            yield
        raise EchoesError("Another request failed while it encoded the same context.")

    def map_tensors(self) -> NDArray[np.float16]:
        """Map the file. Its pages count as the process's memory only while the array is referenced."""
        return np.memmap(self._file, np.float16, "r", shape=self._shape)


def select_temporary_directory(directory: Path | None) -> Path:
    """Create and return `directory`, or return the system's if it is None or read-only.

    With Firestore, the data directory may be read-only.
    """
    if directory:
        with suppress(OSError):
            directory.mkdir(PRIVATE_DIRECTORY_MODE, parents=True, exist_ok=True)
            if os.access(directory, os.W_OK):
                return directory
    return Path(gettempdir())


def pack_passages(sentences: Iterable[list[int]]) -> list[list[int]]:
    """Concatenate the token ids of `sentences` into the fewest passages, of similar length.

    Verdicts are more accurate with long passages. Tokens past `MAX_CONTEXT_TOKENS` are dropped.
    """
    pieces: list[tuple[int, tuple[int, ...]]] = []
    token_count = 0
    for piece in (piece for ids in sentences for piece in batched(ids, _MAX_UNSPLIT_TOKENS, strict=False)):
        if token_count + len(piece) > MAX_CONTEXT_TOKENS:
            break
        pieces.append((token_count, piece))
        token_count += len(piece)
    # A passage exceeds its equal share by less than one piece.
    max_share = _MAX_PASSAGE_TOKENS - _MAX_UNSPLIT_TOKENS * (token_count > _MAX_PASSAGE_TOKENS)
    passages: list[list[int]] = [[] for _ in range(math.ceil(token_count / max_share))]
    for offset, piece in pieces:
        passages[offset * len(passages) // token_count] += piece
    return passages


def create_context_cache() -> LRUCache[tuple[str, ...], EncodedContext]:
    return LRUCache(_MAX_CACHE_BYTES, lambda context: max(context.byte_count, _MIN_ENTRY_BYTES))
