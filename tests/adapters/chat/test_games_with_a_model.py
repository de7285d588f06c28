"""Games with a chat model as the only judge, as on a low-memory machine."""

import os

import pytest

from tests.support.apps import create_message_sender, run_app
from tests.support.chat import make_llm_verdict
from tests.support.model_server import HANG, HttpErrorReply


@pytest.fixture
async def send_to_game(model_server):
    os.environ.update(
        ECHOES_EMBEDDED_JUDGE="false", ECHOES_CALLS__DEADLINE_SECONDS="3", ECHOES_PUZZLE__TOKEN_CAP="3000"
    )
    async with run_app(real_judge=True) as app:
        send_message = create_message_sender(app)
        await send_message("/soup start bare")
        model_server.requests.clear()
        model_server.default_reply = make_llm_verdict()
        yield send_message


@pytest.mark.parametrize(
    "fault",
    [
        HANG,
        HttpErrorReply(429),
        HttpErrorReply(500),
        HttpErrorReply(400, "content_filter"),
        "<think>x</think>JUNK",
    ],
)
async def test_a_failed_call_is_reported_without_a_charge_and_the_next_succeeds(
    model_server, send_to_game, fault
):
    model_server.replies.append(fault)
    reply = await send_to_game("Was it a test?")
    assert (reply.verdict, reply.questions) == (None, 0)
    assert "Nothing was charged" in reply.text
    assert "JUNK" not in reply.text
    reply = await send_to_game("Was it a test?")
    assert (reply.verdict, reply.questions, len(model_server.requests)) == ("yes", 1, 2)


async def test_a_game_stops_calling_at_its_token_cap_and_others_do_not(model_server, send_to_game):
    replies = [await send_to_game(f"Was bell {number} a test?") for number in range(40)]
    assert "budget is spent" in replies[-1].text
    assert 0 < len(model_server.requests) < 30
    await send_to_game("/soup start bare", thread="other")
    assert (await send_to_game("Was it a test?", thread="other")).verdict == "yes"


async def test_a_servers_daily_budget_stops_calls_and_is_reported(model_server, send_to_game):
    await send_to_game("Was it a test?")
    assert "200 tokens · 2 calls" in (await send_to_game("/echoes-admin usage")).text
    await send_to_game("/echoes-admin set daily_tokens 200")
    assert "budget is spent" in (await send_to_game("Was it a church?")).text
    assert len(model_server.requests) == 1


async def test_an_admin_cannot_spend_more_than_the_operator_allows(send_to_game):
    assert (
        "daily_tokens: 10000000:" in (await send_to_game("/echoes-admin set daily_tokens 999,999,999")).text
    )
