"""At shutdown, each message gets a reply or a notice."""

import asyncio
import os
import signal
import sys

import pytest

from bot import app as app_module
from engine.turns import outbox
from engine.turns.events import Refusal
from tests.support.apps import run_app
from tests.support.faults import block_forever
from tests.support.process_trials import wait_until
from tests.support.slack_server import SlackServer, get_message_text
from tests.support.transports import RecordingTransport, make_message, make_start_message

NOTICE = "I am restarting"
# The real models, and no grace period.
SERVE_SCRIPT = "from bot import app, cli; app.TURN_GRACE_SECONDS = 0; cli.serve_platforms()"
LONG_GUESS = "guess: her brother is out fishing, " + "and then the lamp shows him the way home, " * 22


@pytest.fixture
def no_grace_period(monkeypatch):
    monkeypatch.setattr(app_module, "TURN_GRACE_SECONDS", 0)


async def test_sigterm_with_queued_guesses_notifies_each_sender_and_exits(isolated_environment):
    async with SlackServer(speed=100) as slack:
        environment = os.environ | slack.get_environment() | {"ECHOES_SERVER__LANGUAGE": "en"}
        process = await asyncio.create_subprocess_exec(sys.executable, "-c", SERVE_SCRIPT, env=environment)
        try:
            await wait_until(lambda: slack.sockets or process.returncode is not None)
            await slack.dispatch(slack.make_command_event("ann", "/soup start lamp"))
            await wait_until(
                lambda: slack.list_thread_roots() and slack.get_thread_messages(slack.list_thread_roots()[0])
            )
            (root,) = slack.list_thread_roots()
            names = [f"player{index}" for index in range(6)]
            for name in names:
                await slack.dispatch(slack.make_message_event(name, f"{LONG_GUESS} says {name}", root))
            await wait_until(lambda: slack.calls.count("users.info") > len(names))
            process.send_signal(signal.SIGTERM)
            assert await process.wait() == 0
        finally:
            if process.returncode is None:
                process.kill()
        texts = [get_message_text(posted_message) for posted_message in slack.get_thread_messages(root)]
    assert sorted(text.partition(",")[0] for text in texts if NOTICE in text) == names


@pytest.mark.parametrize("is_typed", [True, False], ids=["message", "interaction"])
async def test_a_discord_turn_gets_a_notice(discord_driver, monkeypatch, no_grace_period, is_typed):
    await discord_driver.run_command("ann", "/soup start lamp")
    app, is_judging = discord_driver.app, asyncio.Event()

    async def judge_forever(request):
        is_judging.set()
        await block_forever()

    monkeypatch.setattr(app.puzzle_handlers.judge, "judge_guess", judge_forever)
    send = discord_driver.send_text if is_typed else discord_driver.run_command
    reply = asyncio.create_task(send("bob", "/soup guess its a signal for somebody"))
    await is_judging.wait()
    event_handler = discord_driver.env.bot.on_interaction.__self__
    request_count = len(discord_driver.env.http_requests)
    with discord_driver.env.time_context():
        await app.shut_down(event_handler.background_tasks)
    # The client closes when `shut_down` returns, so the notice must have been sent by then.
    assert (
        sum(
            NOTICE in str(http_request.json)
            for http_request in discord_driver.env.http_requests[request_count:]
        )
        == 1
    )
    assert f"bob, {NOTICE}" in await reply


async def test_a_commit_in_progress_is_answered_and_gets_no_notice(app, monkeypatch, no_grace_period):
    await app.attach_platform("test", transport := RecordingTransport())
    await app.host.handle_message(make_start_message())
    await app.host.wait_until_idle()

    async def commit_during_shutdown(writes, commit=app.store.commit):
        app.host.shutdown.interrupt_requests()
        await commit(writes)

    monkeypatch.setattr(app.store, "commit", commit_during_shutdown)
    first, second = await asyncio.gather(
        app.host.handle_message(make_message("Someone died?")),
        app.host.handle_message(make_message("is ida tall", user="bob")),
    )
    await app.shut_down()
    assert (first.is_committed, second.is_committed) == (True, False)
    assert [text.partition(",")[0] for text in transport.get_texts() if NOTICE in text] == ["bob"]


async def test_closing_a_game_after_shutdown_raises_a_refusal(app, no_grace_period):
    await app.attach_platform("test", RecordingTransport())
    await app.host.handle_message(make_start_message())
    await app.shut_down()
    with pytest.raises(Refusal, match=r"game\.shutting_down"):
        await app.host.close_game("test:one:t1")


async def test_notices_that_miss_the_deadline_are_posted_after_the_restart(app, monkeypatch, no_grace_period):
    await app.attach_platform("test", transport := RecordingTransport())
    await app.host.handle_message(make_start_message())
    await app.host.wait_until_idle()
    await app.drain_turns()
    monkeypatch.setattr(transport, "post_message", block_forever)
    for name in ("ann", "bob"):
        await app.host.handle_message(make_message("Someone died?", user=name))
    with monkeypatch.context() as patch:
        patch.setattr(app_module, "DELIVERY_GRACE_SECONDS", 0)
        await app.shut_down()
    async with run_app() as restarted:
        await restarted.attach_platform("test", transport := RecordingTransport())
    assert [text.partition(",")[0] for text in transport.get_texts() if NOTICE in text] == ["ann", "bob"]
    assert await app.store.query(outbox.OUTBOX) == []
