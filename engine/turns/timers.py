"""Scheduled jobs. Timers are stored, so they survive a restart and any process can run them."""

import asyncio
import logging
import time
import uuid
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Annotated

from pydantic import BaseModel, Field

from engine.common.background_tasks import BackgroundTasks
from engine.common.field_aliases import ALIAS_CONFIG, stored_as
from engine.common.ids import get_platform
from engine.storage.document_store import (
    DocumentStore,
    StoredDocument,
    StoreUnavailableError,
    build_path,
    scan_collection,
)
from engine.storage.leases import acquire_lease
from engine.storage.transaction import Transaction, run_transaction

log = logging.getLogger(__name__)

# The polling interval for timers that other processes set. Each poll is one billed read on Firestore.
POLL_SECONDS = 30
LEASE_SECONDS = 180
MAX_JOBS_PER_POLL = 100
# A job that still fails this long after its due time is dropped.
MAX_RETRY_SECONDS = 7 * 24 * 3600


class Timer(BaseModel):
    model_config = ALIAS_CONFIG

    id: str = Field(default_factory=lambda: uuid.uuid4().hex)
    due_at: Annotated[float, stored_as("due")]
    name: str
    # A thread id, or a server id for a job that belongs to no game.
    thread: str
    game: int | None = None
    arguments: dict[str, str] = {}


# A job's writes commit atomically with the timer's deletion, so they are applied exactly once.
TimerJob = Callable[[Transaction, Timer], Awaitable[None]]
# Slow work, which runs outside any transaction while its lease is renewed. It returns the job that saves it.
BackgroundJob = Callable[[Timer], Awaitable[TimerJob]]


class TimerScheduler:
    def __init__(self, store: DocumentStore) -> None:
        self._store = store
        self.jobs: dict[str, TimerJob] = {}
        # Runs any timer whose name is not in `jobs`.
        self.default_job: TimerJob | None = None
        # Nothing waits for these, except `wait_for_background_jobs`.
        self.background_jobs: dict[str, BackgroundJob] = {}
        self._job_tasks = BackgroundTasks()
        self._background_job_tasks = BackgroundTasks()
        self._next_poll_at: dict[str, float] = defaultdict(float)
        self._wake_events: dict[str, asyncio.Event] = defaultdict(asyncio.Event)

    def schedule_timer(self, transaction: Transaction, timer: Timer) -> None:
        platform = get_platform(timer.thread)
        transaction.put(_build_timer_path(platform, timer.due_at, timer.id), timer.model_dump(mode="json"))
        transaction.on_commit(partial(self._advance_next_poll, platform, timer.due_at))

    async def run_forever(self, platform: str) -> None:
        """Run timers as they come due, until cancelled."""
        while True:
            try:
                await self._start_due_timers(platform)
            except StoreUnavailableError as error:
                log.warning("Timer polling failed and will be retried: %s", error)
            self._wake_events[platform].clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(max(0.01, self._next_poll_at[platform] - time.time())):
                    await self._wake_events[platform].wait()

    async def run_due_timers(self, platform: str) -> None:
        """Run all due timers to completion, including those that become due as a result."""
        while await self._start_due_timers(platform):
            await self._job_tasks.wait_until_idle()

    async def wait_until_idle(self) -> None:
        await self._job_tasks.wait_until_idle()

    async def wait_for_background_jobs(self) -> None:
        await self._background_job_tasks.wait_until_idle()

    async def cancel_jobs(self) -> None:
        """Cancel running jobs. Their timers stay stored, and run again when their leases expire."""
        await self._job_tasks.cancel_tasks()
        await self._background_job_tasks.cancel_tasks()

    def _advance_next_poll(self, platform: str, due: float) -> None:
        if due < self._next_poll_at[platform]:
            self._next_poll_at[platform] = due
            self._wake_events[platform].set()

    async def _start_due_timers(self, platform: str) -> int:
        now = time.time()
        if now < self._next_poll_at[platform]:
            return 0
        self._next_poll_at[platform] = horizon = now + POLL_SECONDS
        started_count = 0
        # Scan beyond the first page, or repeatedly failing jobs would starve all later timers.
        async for document in scan_collection(
            self._store,
            build_path("timers", platform, "due"),
            MAX_JOBS_PER_POLL,
            before=_build_timer_path(platform, horizon, ""),
        ):
            if document.data["due"] > now or started_count == MAX_JOBS_PER_POLL:
                self._advance_next_poll(
                    platform, document.data["due"] if started_count < MAX_JOBS_PER_POLL else now + 1
                )
                break
            if not (leased_until := await acquire_lease(self._store, document, LEASE_SECONDS)):
                continue
            name = document.data["name"]
            if name in self.background_jobs:
                self._background_job_tasks.start_task(self._run_background_job(document, leased_until))
            else:
                self._job_tasks.start_task(self._run_timer(document, self.jobs.get(name, self.default_job)))
                started_count += 1
        return started_count

    async def _run_background_job(self, document: StoredDocument, leased_until: float) -> None:
        """Run the job of `document`, and cancel it if another process acquires the lease."""
        timer = Timer.model_validate(document.data)
        work = asyncio.ensure_future(self.background_jobs[timer.name](timer))
        try:
            while not (await asyncio.wait([work], timeout=LEASE_SECONDS / 3))[0]:
                current = await self._store.get(document.path)
                renewal = (
                    await acquire_lease(self._store, current, LEASE_SECONDS, leased_until)
                    if current
                    else None
                )
                if renewal is None:
                    return
                leased_until = renewal
        finally:
            work.cancel()
            await asyncio.wait([work])
        await self._run_timer(document, work.result())

    async def _run_timer(self, document: StoredDocument, job: TimerJob | None) -> None:
        timer = Timer.model_validate(document.data)

        async def run_job(transaction: Transaction) -> None:
            if await transaction.get(document.path) is None:
                return
            transaction.delete(document.path)
            try:
                if job:
                    await job(transaction, timer)
            except Exception:
                if time.time() < timer.due_at + MAX_RETRY_SECONDS:
                    raise
                log.exception("Dropped the timer %s, which still fails after its retry period", timer.name)
                transaction.discard_writes()
                transaction.delete(document.path)

        await run_transaction(self._store, run_job)


def _build_timer_path(platform: str, due: float, timer_id: str) -> str:
    return build_path("timers", platform, "due", f"{due * 1000:015.0f}-{timer_id}")
