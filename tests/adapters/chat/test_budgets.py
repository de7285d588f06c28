"""Daily token budgets and the server allowlist. Each scripted call costs 100 tokens."""

import asyncio
import os
import time
import uuid

import pytest
import time_machine

from bot.dispatcher import ChannelContext
from bot.platforms.discord.mappers import build_thread_id
from bot.platforms.slack.workspaces import SlackAddress
from bot.platforms.terminal.transport import TerminalTransport
from bot.settings import load_settings
from engine.common.errors import EchoesError
from engine.models import TokenBudget
from engine.storage.document_store import StoreUnavailableError
from engine.turns.message import Message, Player
from engine.turns.table import list_open_games
from tests.support.apps import create_message_sender, run_app
from tests.support.chat import make_llm_verdict
from tests.support.faults import raise_unavailable

DISCORD_THREAD, OTHER_DISCORD_THREAD = build_thread_id(1, 10), build_thread_id(2, 20)
SLACK_THREAD = SlackAddress("T1", "C1", "1.0").thread


@pytest.fixture(autouse=True)
def judge_model(model_server):
    os.environ.update(ECHOES_EMBEDDED_JUDGE="false", ECHOES_ROLES__HOST__MODEL="none")
    model_server.default_reply = make_llm_verdict()


async def send_command(app, thread, text, channel=None):
    for platform in ("discord", "slack"):
        app.host.outbox.transports.setdefault(platform, TerminalTransport())
    message = Message(
        id=uuid.uuid4().hex,
        thread=thread,
        sender=Player(id=f"user:{thread}", name="Ann"),
        text=text,
        origin="interaction",
        manages_server=True,
        scripted=True,
    )
    return (await app.dispatcher.dispatch_message(message, channel or ChannelContext())).turn_result


async def count_verdicts(app, thread, question_count=20):
    await send_command(app, thread, "/soup start bare")
    turn_results = [
        await send_command(app, thread, f"/soup ask Was bell {uuid.uuid4().hex[:6]} a test?")
        for _ in range(question_count)
    ]
    return sum(turn_result.verdict is not None for turn_result in turn_results)


async def get_usage_text(app, thread):
    (card,) = (await send_command(app, thread, "/echoes-admin usage")).private_cards
    return card.to_plain_text()


async def test_the_installation_cap_covers_every_server_until_the_next_day(store_backend, model_server):
    os.environ["ECHOES_LIMITS__INSTALLATION_DAILY_TOKENS"] = "2000"
    async with run_app(real_judge=True) as app:
        assert await count_verdicts(app, DISCORD_THREAD, 2) == 2
        await app.host.usage.add(DISCORD_THREAD, TokenBudget(tokens=1500, calls=1))
    async with run_app(real_judge=True) as app:
        for thread in (OTHER_DISCORD_THREAD, SLACK_THREAD, build_thread_id(None, 30)):
            assert await count_verdicts(app, thread, 1) == 0
        assert len(model_server.requests) == 2
        with time_machine.travel(time.time() + 86_400):
            assert await count_verdicts(app, SLACK_THREAD, 1) == 1


@pytest.mark.parametrize(
    ("direct_message", "same_conversation", "other_direct_message"),
    [
        (build_thread_id(None, 30), build_thread_id(None, 30), build_thread_id(None, 31)),
        (
            SlackAddress("T1", "D1").thread,
            SlackAddress("T1", "D1", "2.0").thread,
            SlackAddress("T1", "D2").thread,
        ),
    ],
)
async def test_each_direct_message_has_a_small_budget_that_its_user_cannot_raise(
    direct_message, same_conversation, other_direct_message
):
    os.environ["ECHOES_LIMITS__DIRECT_MESSAGE_DAILY_TOKENS"] = "2000"
    async with run_app(real_judge=True) as app:
        await send_command(app, direct_message, "/echoes-admin set daily_tokens 9,000,000")
        assert await count_verdicts(app, direct_message, 2) == 2
        await app.host.usage.add(direct_message, TokenBudget(tokens=1500, calls=1))
        assert "1,700 of 2,000" in await get_usage_text(app, direct_message)
        assert await count_verdicts(app, same_conversation, 1) == 0
        assert await count_verdicts(app, other_direct_message, 1) == 1
        assert await count_verdicts(app, SLACK_THREAD) == 20


async def test_default_budgets_bound_any_number_of_servers_and_direct_messages(app):
    assert (await app.host.meter_for(build_thread_id(None, 30))).allowance == 50_000
    total_tokens = 0
    for guild_id in range(1, 20):
        budget = await app.host.meter_for(build_thread_id(guild_id, 10))
        budget.tokens, budget.calls = budget.allowance, 1
        total_tokens += budget.tokens
        await app.host.usage.add(build_thread_id(guild_id, 10), budget)
    assert total_tokens == 5_000_000


async def test_concurrent_usage_from_two_processes_is_all_counted(store_backend):
    async with run_app() as first, run_app() as second:
        await asyncio.gather(
            *(
                app.host.usage.add(build_thread_id(guild_id, 10), TokenBudget(tokens=100, calls=1))
                for guild_id in range(1, 51)
                for app in (first, second)
            )
        )
    async with run_app() as app:
        assert (await app.host.usage.get_installation_budget()).spent == 10_000
        assert (await app.host.usage.get_scope_budget(DISCORD_THREAD)).spent == 200


async def test_usage_that_could_not_be_stored_still_counts(app, monkeypatch):

    usage = app.host.usage
    with monkeypatch.context() as patch, pytest.raises(StoreUnavailableError):
        patch.setattr(app.store, "commit", raise_unavailable)
        await usage.add(DISCORD_THREAD, TokenBudget(tokens=100, calls=1))
    assert (await usage.get_installation_budget()).spent == 100
    await usage.add(DISCORD_THREAD, TokenBudget(tokens=100, calls=1))
    assert [
        (day.token_count, day.model_call_count) for day in await usage.list_recent_usage("discord:1", 1)
    ] == [(200, 2)]


async def test_the_operator_is_warned_once_near_the_installation_cap(app, caplog):
    for _ in range(3):
        await app.host.usage.add(DISCORD_THREAD, TokenBudget(tokens=2_300_000, calls=1))
    assert caplog.text.count("limits.installation_daily_tokens") == 1
    assert "all servers" in await get_usage_text(app, SLACK_THREAD)


@pytest.mark.parametrize(
    ("allowed_servers", "thread", "is_allowed"),
    [
        ("[]", build_thread_id(None, 30), True),
        ('["discord:1"]', DISCORD_THREAD, True),
        ('["discord:1"]', build_thread_id(11, 10), False),
        ('["discord:1"]', build_thread_id(None, 30), False),
        ('["discord:1"]', SLACK_THREAD, False),
        ('["discord:1", "discord:dm"]', build_thread_id(None, 30), True),
        ('["slack:T1"]', SlackAddress("T1", "D1").thread, True),
        ('["slack:T1", "discord:dm"]', SlackAddress("T2", "D1").thread, False),
    ],
)
async def test_only_allowed_servers_can_play(model_server, allowed_servers, thread, is_allowed):
    os.environ["ECHOES_ALLOWED_SERVERS"] = allowed_servers
    async with run_app(real_judge=True) as app:
        assert await count_verdicts(app, thread, 1) == len(model_server.requests) == is_allowed
        assert ("has not enabled" in await get_usage_text(app, thread)) != is_allowed
        assert (await create_message_sender(app)("/soup start bare")).phase.is_open


async def test_a_server_removed_from_the_allowlist_gets_no_daily_puzzle():
    async with run_app(real_judge=True) as app:
        await send_command(app, DISCORD_THREAD, "/echoes-admin daily 9:00", ChannelContext(channel_id="10"))
    for day_count, allowed_servers, expected_game_count in [(2, '["discord:2"]', 0), (4, "[]", 1)]:
        os.environ["ECHOES_ALLOWED_SERVERS"] = allowed_servers
        with time_machine.travel((time.time() // 86_400 + day_count + 0.5) * 86_400):
            async with run_app(real_judge=True) as app:
                app.host.outbox.transports["discord"] = TerminalTransport()
                for _ in range(2):
                    await app.host.timers.run_due_timers("discord")
                assert len(await list_open_games(app.store, "discord")) == expected_game_count


def test_a_malformed_allowlist_entry_names_the_format():
    os.environ["ECHOES_ALLOWED_SERVERS"] = '["123456"]'
    with pytest.raises(EchoesError, match=r"ECHOES_ALLOWED_SERVERS .* discord:SERVER_ID"):
        load_settings()
