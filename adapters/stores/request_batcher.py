"""Coalesces concurrent requests into one database round trip."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractContextManager


class RequestBatcher[Request, Response]:
    """`execute_batch` returns one response per request. Later requests wait for the next batch."""

    def __init__(
        self,
        execute_batch: Callable[[Sequence[Request]], Awaitable[Sequence[Response]]],
        translate_errors: Callable[[], AbstractContextManager[None]],
        max_batch_size: int | None = None,
    ) -> None:
        self._execute_batch = execute_batch
        self._translate_errors = translate_errors
        self._max_batch_size = max_batch_size
        self._pending: list[tuple[Request, asyncio.Future[Response]]] = []
        self._worker: asyncio.Task[None] | None = None

    def submit_request(self, request: Request) -> asyncio.Future[Response]:
        """Queue `request` and return its future. Cancelling the future does not cancel the request."""
        self._pending.append((request, future := asyncio.get_running_loop().create_future()))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._process_batches())
        return future

    async def wait_until_idle(self) -> None:
        if self._worker:
            await self._worker

    async def _process_batches(self) -> None:
        while self._pending:
            requests, futures = zip(*self._pending[: self._max_batch_size], strict=True)
            del self._pending[: self._max_batch_size]
            try:
                with self._translate_errors():
                    responses = await self._execute_batch(requests)
            except Exception as error:
                for future in futures:
                    if not future.done():
                        future.set_exception(error)
            else:
                for future, response in zip(futures, responses, strict=True):
                    if not future.done():
                        future.set_result(response)
