"""Runs inference a step at a time, with hierarchical fair queueing.

Servers with pending jobs get equal shares of the time, and so do the games within a server. Embedding and
entailment each have a thread, since an embedding takes less time than one step of entailment. Time on
both counts against one share, so a server gains nothing by keeping both busy.

Low-priority jobs, such as preloads, run only while neither thread has another job. A server's run in arrival
order, because a partly encoded context is of no use.
"""

import asyncio
import time
from collections import Counter, deque
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from threading import Condition
from typing import Any, Literal, get_args

from adapters.onnx.encoder import InferenceSteps
from engine.common.errors import EchoesError
from engine.common.tenant import current_tenant, is_low_priority

JobKind = Literal["embed", "entail"]


@dataclass(frozen=True, slots=True)
class _InferenceJob:
    kind: JobKind
    steps: InferenceSteps[Any]
    result: Future[Any] = field(default_factory=Future)


@dataclass(slots=True)
class _ShareNode:
    """A node of the tree root → server → game. It exists only while it has pending jobs."""

    virtual_seconds: float = 0
    children: dict[str, _ShareNode] = field(default_factory=dict)
    job_counts: Counter[JobKind] = field(default_factory=Counter)
    # A game's jobs, in arrival order.
    jobs: deque[_InferenceJob] = field(default_factory=deque)

    def ensure_child(self, key: str) -> _ShareNode:
        """Return the child `key`. A new one starts at the minimum virtual time, so idling earns no credit."""
        if key not in self.children:
            start = min((child.virtual_seconds for child in self.children.values()), default=0)
            self.children[key] = _ShareNode(start)
        return self.children[key]

    def select_child(self, kind: JobKind) -> tuple[str, _ShareNode]:
        eligible = (item for item in self.children.items() if item[1].job_counts[kind])
        return min(eligible, key=lambda item: item[1].virtual_seconds)


class FairScheduler:
    def __init__(self) -> None:
        self._executors = {
            kind: ThreadPoolExecutor(1, thread_name_prefix=f"echoes-{kind}") for kind in get_args(JobKind)
        }
        # Guards both trees, and is notified when a job is added or a server has none left.
        self._condition = Condition()
        self._root = _ShareNode()
        self._low_priority_root = _ShareNode()
        self._is_closed = False

    async def run_job[Result](self, kind: JobKind, steps: InferenceSteps[Result]) -> Result:
        """Run `steps` for the current tenant. If the caller is cancelled, no further step runs."""
        tenant, job = current_tenant.get(), _InferenceJob(kind, steps)
        root, game_key = (
            (self._low_priority_root, "") if is_low_priority.get() else (self._root, tenant.thread)
        )
        with self._condition:
            server = root.ensure_child(tenant.server)
            game = server.ensure_child(game_key)
            game.jobs.append(job)
            for share in (root, server, game):
                share.job_counts[kind] += 1
            self._condition.notify_all()
        self._executors[kind].submit(self._run_pending_jobs, kind)
        result: Result = await asyncio.wrap_future(job.result)
        return result

    async def close(self) -> None:
        """Wait for the current steps only. Pending jobs fail."""
        self._is_closed = True
        for executor in self._executors.values():
            await asyncio.to_thread(executor.shutdown)

    def _run_pending_jobs(self, kind: JobKind) -> None:
        while self._root.job_counts[kind] or self._low_priority_root.job_counts[kind]:
            with self._condition:
                self._condition.wait_for(lambda: self._root.job_counts[kind] or not self._root.children)
                root = self._root if self._root.children else self._low_priority_root
                server_key, server = root.select_child(kind)
                game_key, game = server.select_child(kind)
                job = next(job for job in game.jobs if job.kind == kind)
            start = time.perf_counter()
            is_done = self._run_step(job)
            elapsed = time.perf_counter() - start
            with self._condition:
                for share in (root, server, game):
                    share.virtual_seconds += elapsed
                    share.job_counts[kind] -= is_done
                if is_done:
                    game.jobs.remove(job)
                if not game.jobs:
                    del server.children[game_key]
                if not server.children:
                    del root.children[server_key]
                    self._condition.notify_all()

    def _run_step(self, job: _InferenceJob) -> bool:
        """Run one step of `job`. Return True if it has finished, failed or been cancelled."""
        if job.result.cancelled():
            return True
        try:
            if self._is_closed:
                raise EchoesError("The embedded models were closed before this request finished.")
            next(job.steps)
        except StopIteration as stop:
            if job.result.set_running_or_notify_cancel():
                job.result.set_result(stop.value)
        except Exception as error:
            if job.result.set_running_or_notify_cancel():
                job.result.set_exception(error)
        else:
            return False
        return True
