"""Idempotency keys, which suppress duplicate deliveries. Each is retained while a duplicate can arrive."""

import hashlib
import time

from engine.storage.document_store import Write, iterate_batches, scan_collection
from engine.storage.transaction import Transaction
from engine.turns.timers import MAX_RETRY_SECONDS, Timer, TimerScheduler

EXPIRY_JOB = "receipts.expire"
_SECONDS_PER_DAY = 24 * 3600
# Slack resends an event for up to a day, but our own timers are retried for longer.
RETENTION_SECONDS = MAX_RETRY_SECONDS + _SECONDS_PER_DAY


def record_idempotency_key(transaction: Transaction, path: str) -> None:
    transaction.create(path, {"at": int(time.time())})


def schedule_key_expiry(timers: TimerScheduler, transaction: Transaction, path: str, thread: str) -> None:
    """Schedule deletion of the key at `path`, and older keys in its collection, after retention ends."""
    collection = path.rpartition("/")[0]
    # All calls for one collection on one day write the same timer document.
    timer = Timer(
        id=hashlib.sha256(collection.encode()).hexdigest()[:32],
        due_at=(time.time() // _SECONDS_PER_DAY + 1) * _SECONDS_PER_DAY + RETENTION_SECONDS,
        name=EXPIRY_JOB,
        thread=thread,
        arguments={"collection": collection},
    )
    timers.schedule_timer(transaction, timer)


async def delete_expired_keys(transaction: Transaction, timer: Timer) -> None:
    """Delete expired keys in batches, outside `transaction`.

    A long campaign has too many for one commit, and deletion is idempotent.
    """
    cutoff = timer.due_at - RETENTION_SECONDS
    async for documents in iterate_batches(scan_collection(transaction.store, timer.arguments["collection"])):
        if deletions := [
            Write(document.path, None) for document in documents if document.data.get("at", 0) <= cutoff
        ]:
            await transaction.store.commit(deletions)
