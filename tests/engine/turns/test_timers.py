import asyncio
import time

from engine.storage.document_store import Write
from engine.storage.transaction import run_transaction
from engine.turns.timers import MAX_RETRY_SECONDS, Timer
from tests.support.transports import make_message


async def run_timer(app, timer):
    async def schedule_timer(transaction):
        app.host.timers.schedule_timer(transaction, timer)

    await run_transaction(app.store, schedule_timer)
    # The timeout turns a deadlock into a failure.
    async with asyncio.timeout(30):
        await app.host.timers.run_due_timers("test")


async def list_timer_names(app):
    return [document.data["name"] for document in await app.store.query("timers/test/due")]


async def test_a_server_timer_of_a_removed_plugin_does_not_block_the_server(app, transport):
    await run_timer(app, Timer(due_at=time.time(), name="removed.job", thread="test:one"))
    assert "removed.job" not in await list_timer_names(app)
    assert (await app.host.handle_message(make_message("Someone died?"))).is_committed


async def test_a_dropped_timer_commits_none_of_its_failed_job(app, transport):
    async def write_then_fail(transaction, timer):
        transaction.put("results/partial", {})
        raise ValueError("The job failed after its first write.")

    app.host.timers.jobs["failing.job"] = write_then_fail
    await run_timer(
        app, Timer(due_at=time.time() - MAX_RETRY_SECONDS - 1, name="failing.job", thread="test:one")
    )
    assert "failing.job" not in await list_timer_names(app)
    assert await app.store.get("results/partial") is None


async def test_a_background_job_renews_its_lease_and_is_cancelled_if_it_loses_it(app, monkeypatch):
    async def run_until_cancelled(timer):
        await asyncio.Event().wait()

    async def read_timer_document():
        return (await app.store.query("timers/test/due"))[0]

    monkeypatch.setattr("engine.turns.timers.LEASE_SECONDS", 0.3)
    app.host.timers.background_jobs["slow.job"] = run_until_cancelled
    await run_timer(app, Timer(due_at=time.time(), name="slow.job", thread="test:one"))
    first = await read_timer_document()
    async with asyncio.timeout(30):
        while (await read_timer_document()).data["leased_until"] == first.data["leased_until"]:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        await app.store.commit([Write(first.path, first.data | {"leased_until": time.time() + 1000})])
        await app.host.timers.wait_for_background_jobs()
    assert await list_timer_names(app) == ["slow.job"]
