"""Slow turns. The judge blocks until the test has observed the indicator, so no test measures time."""

import asyncio
import io
from itertools import repeat

import pytest
from rich.console import Console

from bot.commands import Command
from bot.platforms.discord import event_handler as discord_event_handler
from bot.platforms.slack import event_handler as slack_event_handler
from bot.platforms.slack import progress as slack_progress
from bot.platforms.terminal import interactive
from bot.presentation import progress
from engine.turns.cards import Card
from tests.support.judge import InstantJudge
from tests.support.slack_server import CHANNEL, make_user_id

QUESTION = "someone died??"
PROGRESS_TEXT = "Working on it…"


async def busy_wait_until(condition):
    """Poll `condition` without a timer, which would not fire under simcord's virtual clock."""
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110 (polls the mock servers' state)
            await asyncio.sleep(0)


@pytest.fixture
def block_judge_until(monkeypatch):
    """Return a function that makes the judge wait for `condition`, and removes the indicator's delay."""

    def block_judge(condition):
        original = InstantJudge.judge_question

        async def call_after_condition(self, request):
            await busy_wait_until(condition)
            return await original(self, request)

        monkeypatch.setattr(InstantJudge, "judge_question", call_after_condition)
        monkeypatch.setattr(progress, "DELAY_SECONDS", 0)
        # simcord's clock advances only while the bot is idle, so no timer fires while the judge polls.
        monkeypatch.setattr(discord_event_handler, "TYPING_REFRESH_SECONDS", 0)

    return block_judge


async def ask_question(driver, source):
    if source == "typed":
        return await driver.send_text("ann", QUESTION)
    return await driver.click_button("ann", "Ask", {"text": QUESTION})


def get_progress_messages(slack):
    return [
        posted_message
        for posted_message in slack.ephemeral_messages
        if posted_message["text"] == PROGRESS_TEXT
    ]


def count_typing_requests(driver):
    return sum(
        http_request.path == f"/channels/{driver.thread.id}/typing"
        for http_request in driver.env.http_requests
    )


@pytest.mark.parametrize("source", ["typed", "button"])
async def test_discord_keeps_typing_during_a_slow_turn(discord_driver, block_judge_until, source):
    await discord_driver.run_command("ann", "/soup start lamp")
    block_judge_until(lambda: count_typing_requests(discord_driver) >= 2)
    assert "❌ NO" in await ask_question(discord_driver, source)


async def test_a_discord_slash_command_is_deferred_with_a_loading_state(discord_driver):
    await discord_driver.run_command("ann", "/soup start lamp")
    await discord_driver.run_command("ann", f"/soup ask {QUESTION}")
    callbacks = [
        http_request.json["type"]
        for http_request in discord_driver.env.http_requests
        if http_request.path.endswith("/callback")
    ]
    deferred_channel_message = 5
    assert callbacks == [deferred_channel_message] * 2


async def test_a_rejected_typing_request_is_not_repeated(discord_driver, block_judge_until):
    await discord_driver.run_command("ann", "/soup start lamp")
    discord_driver.env.inject_error("POST", "/channels/*/typing", status=403, code=50013)
    block_judge_until(lambda: count_typing_requests(discord_driver))
    assert "❌ NO" in await discord_driver.send_text("ann", QUESTION)
    assert count_typing_requests(discord_driver) == 1


@pytest.mark.parametrize("channel", [CHANNEL, f"D{make_user_id('ann')}"])
async def test_slack_reacts_to_a_message_until_it_is_answered(slack_driver, block_judge_until, channel):
    await slack_driver.run_command("ann", "/soup start lamp", channel=channel)
    kind, payload = slack_driver.slack.make_message_event(
        "ann", QUESTION, slack_driver.thread, channel=channel
    )
    block_judge_until(
        lambda: slack_driver.slack.reactions == {(payload["event"]["ts"], "hourglass_flowing_sand")}
    )
    assert "❌ NO" in await slack_driver.dispatch_events((kind, payload))
    assert not slack_driver.slack.reactions


async def test_slack_shows_no_indicator_before_the_delay(slack_driver, monkeypatch):
    monkeypatch.setattr(progress, "DELAY_SECONDS", 3600)
    await slack_driver.run_command("ann", "/soup start lamp")
    assert "❌ NO" in await slack_driver.send_text("ann", QUESTION)
    assert "reactions.add" not in slack_driver.slack.calls
    assert get_progress_messages(slack_driver.slack) == []


@pytest.mark.parametrize("source", ["typed", "button"])
async def test_slack_sends_an_ephemeral_message_where_it_cannot_react(
    slack_driver, block_judge_until, source
):
    await slack_driver.run_command("ann", "/soup start lamp")
    slack_driver.slack.ephemeral_messages.clear()
    slack_driver.slack.injected_errors["reactions.add"] = repeat("missing_scope")
    block_judge_until(lambda: get_progress_messages(slack_driver.slack))
    assert "❌ NO" in await ask_question(slack_driver, source)
    (message,) = get_progress_messages(slack_driver.slack)
    assert (message["user"], message["thread_ts"]) == (make_user_id("ann"), slack_driver.thread)


async def test_slack_adds_no_more_reactions_than_it_can_remove(slack_driver, block_judge_until, monkeypatch):
    slack = slack_driver.slack
    monkeypatch.setattr(slack_progress, "REACTIONS_PER_MINUTE", 2)
    await slack_driver.run_command("ann", "/soup start lamp")
    slack.ephemeral_messages.clear()
    block_judge_until(lambda: slack.calls.count("reactions.add") + len(get_progress_messages(slack)) == 3)
    reply = await slack_driver.dispatch_events(
        *(slack.make_message_event(user, QUESTION, slack_driver.thread) for user in ("ann", "bob", "cy"))
    )
    assert reply.count("❌ NO") == 3
    assert slack.calls.count("reactions.add") == slack.calls.count("reactions.remove") == 2


async def test_a_slow_public_slack_command_shows_progress_only_to_its_sender(slack_driver, monkeypatch):
    async def answer_after_progress(context):
        await busy_wait_until(lambda: get_progress_messages(slack_driver.slack))
        return [Card(text="Done", compact=True)]

    monkeypatch.setattr(progress, "DELAY_SECONDS", 0)
    slack_driver.app.commands.add(Command("soup.slow", answer=answer_after_progress, public=True))
    await slack_driver.run_command("ann", "/soup slow")
    assert [
        (posted_message["text"], posted_message["response_type"])
        for posted_message in slack_driver.slack.ephemeral_messages
    ] == [
        (PROGRESS_TEXT, "ephemeral"),
        ("Done", "in_channel"),
    ]


async def test_slow_slack_messages_are_acknowledged_first_and_answered_in_order(
    slack_driver, block_judge_until, monkeypatch
):
    await slack_driver.run_command("ann", "/soup start lamp")
    monkeypatch.setattr(slack_event_handler, "ACK_TIMEOUT_SECONDS", 0)
    block_judge_until(lambda: not slack_driver.slack.unacknowledged)
    first, second = (
        slack_driver.slack.make_message_event("ann", text, slack_driver.thread)
        for text in (QUESTION, "is it night?")
    )
    reply = await slack_driver.dispatch_events(first, second, first)
    assert reply.count(f"❌ NO {QUESTION}") == 1
    assert reply.index(f"❌ NO {QUESTION}") < reply.index("❌ NO is it night?")


async def test_a_slack_message_is_not_acknowledged_before_its_commit_or_timeout(
    slack_driver, block_judge_until, monkeypatch
):
    await slack_driver.run_command("ann", "/soup start lamp")
    monkeypatch.setattr(slack_event_handler, "ACK_TIMEOUT_SECONDS", 3600)
    block_judge_until(lambda: slack_driver.slack.reactions and slack_driver.slack.unacknowledged)
    assert "❌ NO" in await slack_driver.send_text("ann", QUESTION)


async def test_the_terminal_shows_a_spinner_during_a_slow_turn(app, block_judge_until, monkeypatch):
    output = io.StringIO()
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(interactive, "Console", lambda **options: Console(file=output, force_terminal=True))
    lines = iter([QUESTION, "quit"])

    def read_line(prompt):
        line = next(lines)
        if line == QUESTION:
            output.seek(0)
            output.truncate()
        return line

    monkeypatch.setattr("builtins.input", read_line)
    block_judge_until(lambda: PROGRESS_TEXT in output.getvalue())
    await interactive.InteractiveSession(app).run_loop("/soup start lamp")
    assert output.getvalue().index(PROGRESS_TEXT) < output.getvalue().index("❌ NO")
