"""Loads a local model in a request of its own, because Ollama aborts a load whose request is cancelled."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from adapters.chat.settings import ModelSettings
from engine.common.background_tasks import BackgroundTasks

log = logging.getLogger(__name__)

# How long the server keeps an idle model in memory.
KEEP_ALIVE_SECONDS = 1800


class ModelLoader:
    def __init__(self, settings: ModelSettings, request_load: Callable[[], Awaitable[None]]) -> None:
        self._settings = settings
        self._request_load = request_load
        self._background_tasks = BackgroundTasks()
        self._task: asyncio.Task[bool] | None = None
        self._loaded_until = 0.0

    async def wait_until_loaded(self) -> bool:
        """Return False after `load_timeout_seconds`. Cancelling the caller does not cancel the load."""
        return time.time() < self._loaded_until or await asyncio.shield(self.start_load())

    def start_load(self) -> asyncio.Task[bool]:
        """Start a load, or return the one in progress."""
        self._loaded_until = 0.0
        if self._task is None or self._task.done():
            self._task = self._background_tasks.start_task(self._load_model())
        return self._task

    def mark_loaded(self) -> None:
        self._loaded_until = time.time() + KEEP_ALIVE_SECONDS

    async def close(self) -> None:
        await self._background_tasks.cancel_tasks()

    async def _load_model(self) -> bool:
        try:
            async with asyncio.timeout(self._settings.load_timeout_seconds):
                await self._request_load()
        except TimeoutError:
            log.warning("%s did not load within load_timeout_seconds", self._settings.model)
            return False
        except Exception as error:
            # The next call gets the same error and reports it, or succeeds through a proxy that
            # forwards only chat requests.
            log.debug("The load request for %s failed: %s", self._settings.model, type(error).__name__)
        else:
            self.mark_loaded()
        return True
