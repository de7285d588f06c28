"""Bounded queues that serialise the turns in each thread and limit each server's concurrency."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from typing import Literal

from engine.common.ids import get_server_id
from engine.turns.events import Refusal

# The level is part of the key, because a server's timer passes the server id as its thread id.
_QueueKey = tuple[Literal["thread", "server"], str]


@dataclass(slots=True)
class _KeyedSemaphore:
    semaphore: asyncio.Semaphore
    queued_count: int = 0


class TurnQueue:
    def __init__(self, *, thread_queue: int, server_queue: int, server_turns: int) -> None:
        self._max_queued_per_thread = thread_queue
        self._max_queued_per_server = server_queue
        self._max_running_per_server = server_turns
        self._semaphores: dict[_QueueKey, _KeyedSemaphore] = {}
        self._empty_event = asyncio.Event()
        self._empty_event.set()

    @asynccontextmanager
    async def acquire_slot(self, thread: str) -> AsyncIterator[None]:
        """Hold a slot in `thread` and in its server, granted in FIFO order. Refuse if a queue is full."""
        with (
            self._reserve_slot(("thread", thread), self._max_queued_per_thread, 1) as thread_semaphore,
            self._reserve_slot(
                ("server", get_server_id(thread)), self._max_queued_per_server, self._max_running_per_server
            ) as server_semaphore,
        ):
            async with thread_semaphore, server_semaphore:
                yield

    def get_queued_count(self, server: str) -> int:
        entry = self._semaphores.get(("server", server))
        return entry.queued_count if entry else 0

    async def wait_until_empty(self) -> None:
        await self._empty_event.wait()

    @contextmanager
    def _reserve_slot(self, key: _QueueKey, max_queued: int, concurrency: int) -> Iterator[asyncio.Semaphore]:
        entry = self._semaphores.setdefault(key, _KeyedSemaphore(asyncio.Semaphore(concurrency)))
        if entry.queued_count >= max_queued:
            raise Refusal("game.busy")
        entry.queued_count += 1
        self._empty_event.clear()
        try:
            yield entry.semaphore
        finally:
            entry.queued_count -= 1
            if not entry.queued_count:
                del self._semaphores[key]
            if not self._semaphores:
                self._empty_event.set()
