"""The daily puzzle through the real clients, on both stores."""

import asyncio
import time
from datetime import UTC, datetime, timedelta

import discord
import pytest

from engine.turns.table import list_open_games
from tests.support.apps import run_app
from tests.support.slack_server import CHANNEL

HOUR = 3600


@pytest.fixture
def advance_clock(monkeypatch):
    """Return a function that advances `time.time` by a number of seconds."""
    clock, offsets = time.time, []
    monkeypatch.setattr(time, "time", lambda: clock() + sum(offsets))
    return offsets.append


def make_daily_command():
    return f"/echoes-admin daily time:{datetime.now(UTC) + timedelta(hours=1):%H:%M}"


async def test_the_daily_puzzle_opens_one_playable_thread_a_day(
    store_backend, advance_clock, platform_driver
):
    assert "in this channel" in await platform_driver.run_command("boss", make_daily_command())
    assert await platform_driver.run_timers() == ""
    advance_clock(HOUR)
    assert "Board" in await platform_driver.run_timers()
    assert await platform_driver.run_timers() == ""
    assert "❌ NO" in await platform_driver.send_text("ann", "Was it a purple ghost?")
    first_thread = platform_driver.thread

    await platform_driver.restart_app()
    advance_clock(24 * HOUR)
    assert "Board" in await platform_driver.run_timers()
    assert platform_driver.thread != first_thread
    games = await list_open_games(platform_driver.app.store, platform_driver.name)
    assert len({game.title for game in games}) == len(games) == 2


async def test_two_processes_on_firestore_post_one_daily_puzzle_to_slack(
    firestore_environment, advance_clock, slack_driver
):
    await slack_driver.run_command("boss", make_daily_command())
    advance_clock(HOUR)
    async with run_app() as other:
        await other.attach_platform("slack", slack_driver.app.host.outbox.transports["slack"])
        await asyncio.gather(*(app.host.timers.run_due_timers("slack") for app in (other, slack_driver.app)))
    await slack_driver.run_timers()
    (slack_driver.thread,) = slack_driver.slack.list_thread_roots()
    assert "❌ NO" in await slack_driver.send_text("ann", "Was it a purple ghost?")


async def test_slack_reports_the_cause_of_a_failed_post(advance_clock, slack_driver):
    await slack_driver.run_command("boss", make_daily_command())
    slack_driver.slack.joined_channels.remove(CHANNEL)
    advance_clock(HOUR)
    assert await slack_driver.run_timers() == ""
    assert "/invite @Echoes" in await slack_driver.run_command("boss", "/echoes-admin daily")


async def test_discord_reports_the_cause_of_a_failed_post(advance_clock, discord_driver):
    denied = discord.PermissionOverwrite(create_public_threads=False)
    restricted_channel = discord_driver.guild.create_text_channel(
        "closed", overwrites={discord_driver.env.bot.user: denied}
    )
    await discord_driver.env.settle()
    await discord_driver.run_command("boss", make_daily_command(), channel=restricted_channel)
    advance_clock(HOUR)
    await discord_driver.run_timers()
    assert "Create Public Threads" in await discord_driver.run_command(
        "boss", "/echoes-admin daily", channel=restricted_channel
    )
