"""Measures an action's wall time, CPU time, event-loop stalls and store operations."""

import asyncio
import gc
import time
from collections import Counter
from dataclasses import dataclass, field

# Totals over all stores in this process, once `count_store_operations` has been called.
STORE_OPERATIONS = Counter()


def _add_call_hook(target, name, hook):
    call = getattr(target, name)

    def call_with_hook(*arguments, **options):
        hook(*arguments)
        return call(*arguments, **options)

    setattr(target, name, call_with_hook)


def count_store_operations(kind):
    """Patch the store to count reads (at least 1 per request, as Firestore bills), writes and round trips."""
    if kind == "firestore":
        from google.cloud.firestore_v1.services.firestore import FirestoreAsyncClient as client  # noqa: N813

        from adapters.stores import firestore

        # The emulator runs each query as a full scan, which must not trigger the timeout.
        firestore.TIMEOUT_SECONDS = 120
        store = firestore.FirestoreStore
        request_methods = ("batch_get_documents", "run_query", "commit")
    else:
        from adapters.stores.sqlite import SqliteStore

        store = client = SqliteStore
        request_methods = ("get", "query", "commit", "walk", "scan_subcollections")
    query = store.query

    async def count_query(*arguments, **options):
        documents = await query(*arguments, **options)
        STORE_OPERATIONS["reads"] += max(1, len(documents))
        return documents

    def count_documents(stream):
        async def count_stream(*arguments):
            async for document in stream(*arguments):
                STORE_OPERATIONS["reads"] += 1
                yield document

        return count_stream

    store.query = count_query
    store.walk, store.scan_subcollections = map(count_documents, (store.walk, store.scan_subcollections))
    _add_call_hook(store, "get", lambda *_: STORE_OPERATIONS.update(reads=1))
    _add_call_hook(store, "commit", lambda _, writes: STORE_OPERATIONS.update(writes=len(writes)))
    for name in request_methods:
        _add_call_hook(client, name, lambda *_: STORE_OPERATIONS.update(trips=1))


@dataclass(order=True)
class ActionCost:
    """The Firestore emulator is a separate process, so it adds to `wall_ms` but not to `cpu_ms`."""

    wall_ms: float
    cpu_ms: float
    operations: Counter = field(compare=False)
    # The longest event-loop stall, in thread CPU time and in wall time.
    stall_cpu_ms: float = 0
    stall_wall_ms: float = 0
    # The longest garbage collection, which blocks the event loop from any thread.
    gc_pause_ms: float = 0
    note: str = ""


def _read_clocks():
    return time.perf_counter(), time.process_time()


class Stopwatch:
    def __init__(self):
        self._start_times = self._end_times = None

    def wrap_call(self, call):
        """Wrap `call`. An action is timed from the start of its first wrapped call to the end of its last."""

        async def time_call(*arguments):
            self._start_times = self._start_times or _read_clocks()
            try:
                return await call(*arguments)
            finally:
                self._end_times = _read_clocks()

        return time_call

    async def time_action(self, awaitable):
        cost, initial_counts, collection_start = ActionCost(0, 0, Counter()), STORE_OPERATIONS.copy(), 0

        async def monitor_stalls():
            while True:
                cpu_start, wall_start = time.thread_time(), time.perf_counter()
                await asyncio.sleep(0.002)
                cost.stall_cpu_ms = max(cost.stall_cpu_ms, (time.thread_time() - cpu_start) * 1000)
                cost.stall_wall_ms = max(cost.stall_wall_ms, (time.perf_counter() - wall_start) * 1000)

        def record_collection(phase, info):
            nonlocal collection_start
            if phase == "start":
                collection_start = time.thread_time()
            else:
                cost.gc_pause_ms = max(cost.gc_pause_ms, (time.thread_time() - collection_start) * 1000)

        gc.callbacks.append(record_collection)
        monitor_task = asyncio.create_task(monitor_stalls())
        await asyncio.sleep(0)
        self._start_times, start_times = None, _read_clocks()
        await awaitable
        end_times = _read_clocks()
        await asyncio.sleep(0.003)
        monitor_task.cancel()
        gc.callbacks.remove(record_collection)
        if self._start_times:
            start_times, end_times = self._start_times, self._end_times
        cost.wall_ms, cost.cpu_ms = (
            (end - start) * 1000 for start, end in zip(start_times, end_times, strict=True)
        )
        cost.operations = STORE_OPERATIONS - initial_counts
        return cost
