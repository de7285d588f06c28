import asyncio
import time
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.dispatcher import ChannelContext
from bot.platforms.terminal.transport import TerminalTransport
from engine.puzzle.scheduler import DailySchedule
from engine.turns.events import Refusal
from engine.turns.message import Message, Player
from engine.turns.outbox import ThreadDeletedError
from engine.turns.table import list_open_games
from tests.support.apps import run_app


class FakeGuildTransport(TerminalTransport):
    """A fake transport for one server. It also patches `time.time` to return `now`."""

    def __init__(self, monkeypatch):
        super().__init__()
        self.opened_threads = []
        self.injected_error = None
        self.set_clock("2026-03-27 12:00+01:00")
        monkeypatch.setattr(time, "time", lambda: self.now)

    def set_clock(self, timestamp):
        self.now = datetime.fromisoformat(timestamp).timestamp()

    async def create_thread(self, server, channel, title, nonce):
        if self.injected_error:
            raise self.injected_error
        self.opened_threads.append((channel, title))
        return f"{server}:{len(self.opened_threads)}"

    async def run_daily_command(self, app, arguments="", *, channel="lounge", is_admin=True):
        message = Message(
            id=str(time.time_ns()),
            thread=f"chat:g:{channel}",
            sender=Player(id="chat:ann", name="ann"),
            text=f"/echoes-admin daily {arguments}",
            origin="interaction",
            manages_server=is_admin,
        )
        return (
            (await app.dispatcher.dispatch_message(message, ChannelContext(channel)))
            .turn_result.private_cards[0]
            .to_plain_text()
        )

    async def count_posts_at(self, timestamp, *apps):
        self.set_clock(timestamp)
        for app in apps:
            app.host.outbox.transports["chat"] = self
        await asyncio.gather(*(app.host.timers.run_due_timers("chat") for app in apps))
        return len(self.opened_threads)


@pytest.fixture
def guild(monkeypatch):
    return FakeGuildTransport(monkeypatch)


async def test_two_processes_post_once_at_local_time_across_daylight_saving(guild, app):
    reply_text = await guild.run_daily_command(app, "9:00 berlin")
    assert "09:00 (Europe/Berlin), in this channel" in reply_text and "2026-03-28" in reply_text
    async with run_app() as other:
        timestamps = (
            "28 08:59+01:00",
            "28 09:00+01:00",
            "29 08:59+02:00",
            "29 09:00+02:00",
            "29 23:00+02:00",
        )
        assert [
            await guild.count_posts_at(f"2026-03-{timestamp}", app, other) for timestamp in timestamps
        ] == [0, 1, 1, 2, 2]

    games = await list_open_games(app.store, "chat:g")
    assert [("lounge", f"📅 Daily puzzle: {game.title}") for game in games] == guild.opened_threads
    assert games[0].title != games[1].title


@pytest.mark.parametrize(
    ("restart_timestamp", "expected_post_counts"),
    [("2026-04-09 11:00", [1, 2]), ("2026-04-10 08:55", [0, 1])],
)
async def test_at_most_one_missed_puzzle_is_posted_after_downtime(
    guild, isolated_environment, restart_timestamp, expected_post_counts
):
    async with run_app() as app:
        await guild.run_daily_command(app, "09:00")
    async with run_app() as app:
        assert [
            await guild.count_posts_at(f"{timestamp}Z", app)
            for timestamp in (restart_timestamp, "2026-04-10 09:00")
        ] == expected_post_counts


async def start_daily_puzzle(guild, app):
    """Post a daily puzzle. Return a function that sends text to its thread and returns the phase."""
    await guild.run_daily_command(app, "13:00")
    await guild.count_posts_at("2026-03-27 13:00Z", app)

    async def send_command(user, text):
        sender = Player(id=f"chat:{user}", name=user)
        message = Message(id=f"{user} {text} {guild.now}", thread="chat:g:1", sender=sender, text=text)
        return (await app.dispatcher.dispatch_message(message, ChannelContext("lounge"))).turn_result.phase

    return send_command


@pytest.mark.parametrize("first_command", ["status", "join", "hint", "ask: was it raining?"])
async def test_one_person_cannot_give_up_a_new_daily_puzzle(guild, app, first_command):
    send_command = await start_daily_puzzle(guild, app)
    await send_command("eve", first_command)
    assert await send_command("eve", "give up") == "in_progress"
    assert await send_command("eve", "I give up!!") == "in_progress"


async def test_two_players_can_give_up_a_new_daily_puzzle(guild, app):
    send_command = await start_daily_puzzle(guild, app)
    for user in ("bob", "cat"):
        await send_command(user, f"ask: was {user} there?")
    assert [await send_command(user, "give up") for user in ("bob", "cat")] == ["in_progress", "aborted"]


async def test_the_only_player_can_give_up_a_daily_puzzle_after_a_day(guild, app):
    send_command = await start_daily_puzzle(guild, app)
    await send_command("bob", "ask: was it raining?")
    guild.set_clock("2026-03-28 13:01Z")
    assert [await send_command(user, "give up") for user in ("eve", "bob")] == ["in_progress", "aborted"]


async def test_the_schedule_can_be_changed_and_disabled(guild, app):
    await guild.run_daily_command(app, "time:1pm zone:UTC")
    await guild.run_daily_command(app, "14:00", channel="games")
    assert "in another channel" in await guild.run_daily_command(app)
    assert await guild.count_posts_at("2026-03-27 13:30Z", app) == 0
    assert await guild.count_posts_at("2026-03-27 14:00Z", app) == 1
    assert guild.opened_threads[0][0] == "games"

    assert "2026-03-28" in await guild.run_daily_command(app, "18:00")
    assert await guild.count_posts_at("2026-03-27 18:00Z", app) == 1
    assert "It is off" in await guild.run_daily_command(app, "off")
    assert await guild.count_posts_at("2026-03-28 18:00Z", app) == 1


@pytest.mark.parametrize(
    ("error", "reason"),
    [
        (ThreadDeletedError(), "channel is gone"),
        (Refusal("command.missing_permission", permissions="Threads"), "Threads"),
    ],
)
async def test_a_failed_post_is_reported_and_the_next_days_post_succeeds(guild, app, error, reason):
    await guild.run_daily_command(app, "13:00")
    guild.injected_error = error
    assert await guild.count_posts_at("2026-03-27 13:00Z", app) == 0
    assert reason in await guild.run_daily_command(app)

    guild.injected_error = None
    assert await guild.count_posts_at("2026-03-28 13:00Z", app) == 1
    assert reason not in await guild.run_daily_command(app)


async def test_a_transient_error_is_retried(guild, app):
    await guild.run_daily_command(app, "13:00")
    guild.injected_error = ConnectionError()
    assert await guild.count_posts_at("2026-03-27 13:00Z", app) == 0
    guild.injected_error = None
    assert await guild.count_posts_at("2026-03-27 13:05Z", app) == 1


async def test_bad_requests_change_nothing(guild, app):
    for arguments in ("25:00", "9:60", "13pm", "noon", "zone:UTC"):
        assert "time must be like" in await guild.run_daily_command(app, arguments)
    assert "Europe/Berlin" in await guild.run_daily_command(app, "9:00 Europe/Berlinn")
    assert "No time zone" in await guild.run_daily_command(app, "9:00 ../../etc/passwd")
    assert "No time zone" in await guild.run_daily_command(app, "9:00 GMT+8")
    assert "in the channel" in await guild.run_daily_command(app, "9:00", channel="")
    assert "admins" in await guild.run_daily_command(app, "9:00", is_admin=False)
    assert "It is off" in await guild.run_daily_command(app)


@given(
    st.sampled_from(["America/New_York", "Europe/London", "Australia/Lord_Howe", "America/Santiago"]),
    st.sampled_from(["00:00", "01:30", "02:15", "02:30", "23:30"]),
)
def test_every_day_of_a_year_gets_one_puzzle_within_an_hour_of_its_time(zone, at):
    schedule = DailySchedule(post_time=at, time_zone=zone, channel="c", language="en")
    now = schedule.get_post_timestamp(date(2025, 12, 31))
    for number in range(365):
        day = schedule.get_next_post_date(now)
        assert day == date(2026, 1, 1) + timedelta(days=number)
        now = schedule.get_post_timestamp(day)
        local_time = datetime.fromtimestamp(now, ZoneInfo(zone)).replace(tzinfo=None)
        assert timedelta(0) <= local_time - datetime.combine(day, schedule.post_time) <= timedelta(hours=1)
