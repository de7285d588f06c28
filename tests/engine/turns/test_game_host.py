import asyncio
import json
import time
from functools import partial

import pytest

from engine.storage.document_store import StoreUnavailableError
from engine.storage.transaction import Transaction
from engine.turns import outbox, timers
from engine.turns.outbox import ThreadBlockedError, ThreadDeletedError
from engine.turns.table import list_open_games, read_table
from engine.turns.turn_log import read_turns
from tests.support.apps import run_app
from tests.support.faults import raise_unavailable
from tests.support.puzzles import LAMP_PUZZLE
from tests.support.transports import RecordingTransport, make_message, make_start_message

THREAD = "test:one:t1"


async def load_table(app):
    return await read_table(Transaction(app.store), THREAD)


def record_calls(monkeypatch, target, *names):
    calls = []

    def record_call(name, original, *arguments, **options):
        calls.append((name, *arguments))
        return original(*arguments, **options)

    for name in names:
        monkeypatch.setattr(target, name, partial(record_call, name, getattr(target, name)))
    return calls


async def test_a_turn_is_one_commit_and_the_documented_reads_and_writes(app, transport, monkeypatch):
    await app.host.handle_message(make_message("Is it a ghost?"))
    await app.host.wait_until_idle()
    calls = record_calls(monkeypatch, app.store, "get", "query", "commit")
    await app.host.handle_message(make_message("Someone died?"))
    await app.host.wait_until_idle()
    turn_writes, delivery_writes = [call[1] for call in calls if call[0] == "commit"]
    assert sorted(write.path.split("/")[-2] for write in turn_writes) == [
        "asked",
        "card_versions",
        "outbox",
        "receipts",
        "threads",
        "turns",
    ]
    assert len(delivery_writes) == 1
    assert len(calls) - 2 == 7


async def test_chat_outside_games_costs_no_read_and_table_talk_no_write(app, transport, monkeypatch):
    calls = record_calls(monkeypatch, app.store, "get", "query", "commit")
    await app.host.handle_message(make_message("Someone died?", thread="test:one:elsewhere"))
    assert calls == []
    await app.host.handle_message(make_message("lol"))
    assert "commit" not in [call[0] for call in calls]


async def test_a_message_delivered_to_two_processes_is_applied_once(store_backend, app, transport):
    async with run_app() as other:
        await other.attach_platform("test", transport)
        messages = [make_message(f"Is clue {number} a ghost?", user=f"p{number}") for number in range(6)]
        turn_results = await asyncio.gather(
            *(instance.host.handle_message(message) for message in messages for instance in (app, other, app))
        )
    await app.host.wait_until_idle()
    assert (
        sum(turn_result.is_committed for turn_result in turn_results)
        == (await load_table(app)).question_count
        == 6
    )
    assert sum(text.startswith("❌ NO") for text in transport.get_texts()) == 6


async def test_a_flooding_server_is_bounded_and_does_not_block_another(app, transport, monkeypatch):
    threads = [f"test:flood:t{number}" for number in range(10)]
    for thread in threads:
        await app.host.handle_message(make_start_message(thread=thread, user=thread, scripted=True))
    judge, release = app.puzzle_handlers.judge, asyncio.Event()

    async def block_flood_questions(request, original=judge.judge_question):
        if "flood" in request.text:
            await release.wait()
        return await original(request)

    monkeypatch.setattr(judge, "judge_question", block_flood_questions)
    messages = [
        make_message(f"Is flood {number} a ghost?", user=f"p{number}", thread=threads[number % 10])
        for number in range(1000)
    ]
    flood = asyncio.gather(*map(app.host.handle_message, messages))
    assert (await app.host.handle_message(make_message("Someone died?"))).verdict == "no"
    assert app.host.turn_queue.get_queued_count("test:flood") == app.settings.limits.server_queue
    release.set()
    assert sum(turn_result.is_committed for turn_result in await flood) == app.settings.limits.server_queue
    await app.host.wait_until_idle()
    assert sum("too many messages" in text for text in transport.get_texts(threads[0])) == 1


async def test_a_player_is_rate_limited_and_notified_once(app, transport):
    for number in range(40):
        await app.host.handle_message(make_message("haha", user="bob"))
        await app.host.handle_message(make_message(f"Is clue {number} a ghost?", user="bob"))
    await app.host.wait_until_idle()
    assert (await load_table(app)).question_count == app.settings.limits.turns_per_minute
    assert sum("faster than I can follow" in text for text in transport.get_texts()) == 1
    assert (await app.host.handle_message(make_message("Someone died?", user="cy"))).is_committed


@pytest.mark.parametrize("method", ["get", "commit"])
async def test_a_store_outage_charges_nothing_and_play_resumes_after_it(app, transport, monkeypatch, method):

    with monkeypatch.context() as patch:
        patch.setattr(app.store, method, raise_unavailable)
        assert (await app.host.handle_message(make_message("Someone died?"))).verdict is None
        await app.host.wait_until_idle()
    assert "cannot reach my records" in transport.get_texts()[-1]
    turn_result = await app.host.handle_message(make_message("Someone died?"))
    assert (turn_result.verdict, turn_result.questions) == ("no", 1)


async def test_an_outage_during_delivery_is_reported_to_players(app, transport, monkeypatch):

    await app.host.handle_message(make_message("Someone died?"))
    with monkeypatch.context() as patch:
        patch.setattr(app.store, "commit", raise_unavailable)
        await app.host.wait_until_idle()
        await app.host.handle_message(make_message("Is Ida tall?"))
        await app.host.wait_until_idle()
    assert "cannot reach my records" in transport.get_texts()[-1]
    await app.host.outbox.recover_entries("test")
    await app.host.wait_until_idle()
    assert sum(text.startswith("❌ NO") for text in transport.get_texts()) == 1
    assert await app.store.query(outbox.OUTBOX) == []


async def test_a_thread_with_a_full_backlog_rejects_turns(app, transport):
    transport.injected_error = ThreadBlockedError()
    turn_results = [
        await app.host.handle_message(make_message("status", scripted=True))
        for _ in range(outbox.MAX_BACKLOG + 5)
    ]
    assert sum(turn_result.is_committed for turn_result in turn_results) == outbox.MAX_BACKLOG


async def test_a_bug_in_a_flow_changes_nothing_and_shows_no_details(app, transport, monkeypatch):
    async def raise_runtime_error(request):
        raise RuntimeError(LAMP_PUZZLE["answer"])

    monkeypatch.setattr(app.puzzle_handlers.judge, "judge_question", raise_runtime_error)
    before = await load_table(app)
    await app.host.handle_message(make_message("Someone died?"))
    await app.host.wait_until_idle()
    assert await load_table(app) == before
    assert transport.get_texts()[-1].startswith("Something went wrong")


async def test_unsent_cards_are_posted_after_a_restart(store_backend, app, transport, monkeypatch):
    monkeypatch.setattr(outbox, "LEASE_SECONDS", 0)
    transport.injected_error = ThreadBlockedError()
    await app.host.handle_message(make_message("Someone died?"))
    await app.host.wait_until_idle()
    async with run_app() as restarted:
        await restarted.attach_platform("test", new_transport := RecordingTransport())
    assert new_transport.get_texts()[0].startswith("❌ NO Someone died?")
    assert await app.store.query(outbox.OUTBOX) == []


async def test_a_blocked_thread_is_not_retried_until_it_resumes(app, transport):
    transport.injected_error, transport.attempt_count = ThreadBlockedError(), 0
    await app.host.handle_message(make_message("Someone died?"))
    await app.host.wait_until_idle()
    await app.host.outbox.recover_entries("test")
    await app.host.wait_until_idle()
    assert transport.attempt_count == 1
    transport.injected_error = None
    app.host.outbox.resume_delivery(THREAD)
    await app.host.wait_until_idle()
    assert transport.get_texts()[-1].startswith("❌ NO")


@pytest.mark.parametrize("error", [outbox.CardRejectedError(), KeyError("a bug")])
async def test_a_rejected_card_does_not_block_its_thread(app, transport, error):
    transport.injected_error = error
    await app.host.handle_message(make_message("Someone died?"))
    await app.host.wait_until_idle()
    assert app.host.outbox.get_backlog_size(THREAD) == 0


async def test_a_deleted_thread_ends_its_game(app, transport):
    transport.injected_error = ThreadDeletedError()
    await app.host.handle_message(make_message("Someone died?"))
    await app.host.wait_until_idle()
    assert await list_open_games(app.store, "test") == []
    assert await app.store.query(outbox.OUTBOX) == []


async def test_an_idle_game_closes_counting_from_its_last_turn(store_backend, app, transport, monkeypatch):
    monkeypatch.setattr(outbox, "MAX_ENTRY_AGE_SECONDS", 10**9)
    now, idle_seconds = time.time(), app.puzzle_game_type.idle_seconds
    for idle_fraction, text, phase in [
        (0.6, "Someone died?", "in_progress"),
        (1.2, "", "in_progress"),
        (1.7, "", "aborted"),
    ]:
        monkeypatch.setattr(
            timers.time, "time", lambda idle_fraction=idle_fraction: now + idle_fraction * idle_seconds
        )
        await app.host.handle_message(make_message(text))
        await app.host.timers.run_due_timers("test")
        assert (await load_table(app)).phase == phase
    await app.host.wait_until_idle()
    assert any("closed this game" in text for text in transport.get_texts())


async def test_a_button_of_an_earlier_game_does_not_affect_the_next(app, transport):
    await app.host.handle_message(make_message("give up"))
    await app.host.handle_message(make_start_message())
    turn_result = await app.host.handle_message(
        make_message(command="soup.giveup", game=1, origin="interaction")
    )
    assert turn_result.phase == "in_progress"
    assert "That game is over" in turn_result.private_cards[0].text


async def test_state_stays_bounded_while_the_log_keeps_every_turn(app, transport):
    sizes = []
    for number in range(45):
        await app.host.handle_message(make_message(f"Is clue {number + 10} a ghost?", scripted=True))
        stored = (await app.store.get(f"threads/{THREAD}")).data
        sizes.append(len(json.dumps(stored)))
    assert len(stored["checkpoints"]) == 1
    assert sizes[-1] < sizes[15] + 100
    assert [turn.number async for turn in read_turns(app.store, await load_table(app))] == list(range(1, 47))


async def test_idempotency_keys_expire_after_the_retry_window(store_backend, app, transport, monkeypatch):
    now, late_message = time.time(), make_message("Someone died?")

    async def list_receipts_after(days):
        monkeypatch.setattr(time, "time", lambda: now + days * 24 * 3600)
        await app.host.timers.run_due_timers("test")
        return [document.id for document in await app.store.query(f"threads/{THREAD}/receipts")]

    await app.host.handle_message(make_message("give up"))
    assert len(await list_receipts_after(7.9)) == 2
    await app.host.handle_message(second_start := make_start_message())
    await app.host.handle_message(late_message)
    assert sorted(await list_receipts_after(9.1)) == sorted([second_start.id, late_message.id])
    assert not (await app.host.handle_message(late_message)).is_committed


async def test_failing_jobs_do_not_starve_later_timers(app, monkeypatch):
    monkeypatch.setattr(timers, "MAX_JOBS_PER_POLL", 3)
    monkeypatch.setattr(timers, "POLL_SECONDS", 0)
    executed_jobs, now, transaction = [], time.time(), Transaction(app.store)

    async def run_job(transaction, timer):
        executed_jobs.append(timer.name)
        if timer.name == "failing":
            raise StoreUnavailableError("down")

    app.host.timers.default_job = run_job
    for name, age_seconds in [("failing", 9)] * 3 + [("succeeding", 1)]:
        app.host.timers.schedule_timer(
            transaction, timers.Timer(due_at=now - age_seconds, name=name, thread=THREAD)
        )
    await transaction.commit()
    await app.host.timers.run_due_timers("test")
    assert executed_jobs == ["failing"] * 3 + ["succeeding"]


async def test_a_stale_round_timer_does_not_start_after_another_game(app, transport):
    for incoming in (make_message("give up"), make_start_message(), make_message("give up")):
        await app.host.handle_message(incoming)
    assert not (await app.host.handle_message(make_start_message(origin="timer", game=1))).is_committed


async def test_an_expiring_lease_is_renewed_before_posting(app, transport, monkeypatch):
    transport.injected_error, now = ThreadBlockedError(), time.time()
    await app.host.handle_message(make_message("Someone died?"))
    await app.host.wait_until_idle()
    other = outbox.OutboxDispatcher(app.store)
    other.transports["test"] = other_transport = RecordingTransport()

    async def post_after_lease_expiry(*arguments, original=transport.post_message):
        monkeypatch.setattr(time, "time", lambda: now + outbox.LEASE_SECONDS + 1)
        await other.recover_entries("test")
        await other.wait_until_idle()
        return await original(*arguments)

    monkeypatch.setattr(time, "time", lambda: now + outbox.LEASE_SECONDS - 1)
    transport.injected_error, transport.post_message = None, post_after_lease_expiry
    app.host.outbox.resume_delivery(THREAD)
    await app.host.wait_until_idle()
    assert transport.get_texts()[-1].startswith("❌ NO")
    assert other_transport.get_texts() == []


async def test_recovery_concurrent_with_a_turn_posts_nothing_twice(app, transport, monkeypatch):
    async def query_during_turn(*arguments, original=app.store.query, **options):
        monkeypatch.setattr(app.store, "query", original)
        await app.host.handle_message(make_message("Someone died?"))
        documents = await original(*arguments, **options)
        await app.host.wait_until_idle()
        transport.attempt_count = 0
        return documents

    monkeypatch.setattr(app.store, "query", query_during_turn)
    await app.host.outbox.recover_entries("test", is_exclusive=True)
    await app.host.wait_until_idle()
    assert transport.attempt_count == 0
