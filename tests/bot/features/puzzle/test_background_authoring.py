import asyncio
import os
import time
from datetime import UTC, datetime

import pytest
import time_machine

from bot.features.admin.user_erasure import erase_user
from bot.features.puzzle.draft_playtest import playtest_draft
from bot.platforms.slack.workspaces import SlackAddress
from engine.agents.author import MAX_BACKOFF_SECONDS, PAUSE_SECONDS
from engine.common.ids import TERMINAL_PLATFORM, TERMINAL_SERVER
from engine.common.tenant import Tenant, current_tenant
from engine.models import ModelFailed, TokenBudget
from engine.puzzle.authoring.drafts import PlaytestResult
from engine.puzzle.authoring.queue import START_DELAY_SECONDS
from engine.puzzle.authoring.validation import count_rulings, list_missing_parts
from engine.puzzle.judge.ports import JudgeResult
from engine.puzzle.schema import Puzzle
from engine.storage.transaction import Transaction, run_transaction
from tests.support.apps import create_message_sender, run_app
from tests.support.author_model import FakeAuthorModel
from tests.support.model_server import HttpErrorReply
from tests.support.platforms import DiscordDriver, SlackDriver
from tests.support.puzzles import LAMP_PUZZLE, MINIMAL_PUZZLE

SUBMIT = "/soup submit title:Bell statement:A bell rang twice. Why? answer:The first ring was a test."
STORY = {
    "ideas": ["a kite"],
    "answer": "His llama follows the purple kite, which leads it away from the quarry.",
    "puzzle_statement": "Quentin flies a purple kite only in dead calm. Why?",
    "title": "Dead Calm Kite",
    "notes": [],
}
DAY_SECONDS = 24 * 3600


@pytest.fixture
def clock():
    with time_machine.travel(datetime(2030, 1, 1, 1, tzinfo=UTC)) as clock:
        yield clock


@pytest.fixture
def author_model(model_server, clock):
    os.environ.update(ECHOES_MODEL="openai:scripted", ECHOES_MODEL_KEY="test")
    model_server.default_reply = FakeAuthorModel()
    model_server.default_reply.overrides["DraftStory"] = STORY
    return model_server.default_reply


@pytest.fixture
def run_queue(clock):
    async def run_queue(*apps, after=START_DELAY_SECONDS + 1, step_count=30, platform=TERMINAL_PLATFORM):
        clock.shift(after)
        for _ in range(step_count):
            await asyncio.gather(*(app.host.timers.run_due_timers(platform) for app in apps))
            await asyncio.gather(*(app.host.timers.wait_for_background_jobs() for app in apps))

    return run_queue


async def load_submission(app):
    transaction = Transaction(app.store)
    (puzzle_id,) = await app.puzzle_repository.read_server_summaries(transaction, TERMINAL_SERVER)
    return await app.puzzle_repository.read_server_puzzle(transaction, TERMINAL_SERVER, puzzle_id)


async def count_spent_tokens(app):
    return (await app.host.usage.get_scope_budget(TERMINAL_SERVER)).spent


async def test_a_submission_is_prepared_once_across_restarts_and_processes(
    author_model, store_backend, run_queue
):
    async with run_app() as app:
        send_message = create_message_sender(app)
        reply = await send_message(SUBMIT)
        assert "in the background" in reply.text
        await send_message(button=reply.find_button_id("Everyone"))
        await run_queue(app, step_count=3)
        assert list_missing_parts(await load_submission(app)) == ["rulings"]
    async with run_app() as first_app, run_app() as second_app:
        await run_queue(first_app, second_app)
        puzzle = await load_submission(first_app)
        assert await count_spent_tokens(first_app) > 0
    assert (puzzle.rating, count_rulings(puzzle), len(author_model.requested_schemas)) == (
        "everyone",
        144,
        11,
    )


async def test_half_of_the_daily_budget_is_left_for_games(author_model, app, send_message, run_queue):
    await send_message(SUBMIT)
    await run_queue(app, step_count=1)
    daily_tokens = 2 * (await count_spent_tokens(app) + 4000)
    await send_message(f"/echoes-admin set daily_tokens {daily_tokens}")
    await run_queue(app)
    assert await count_spent_tokens(app) <= daily_tokens / 2
    assert list_missing_parts(await load_submission(app))
    assert "being prepared: 1" in (await send_message("/echoes-admin review")).text
    await send_message("/echoes-admin set daily_tokens default")
    await run_queue(app, after=DAY_SECONDS)
    assert not list_missing_parts(await load_submission(app))


async def test_a_slack_direct_message_leaves_half_of_the_workspaces_budget_for_games(
    author_model, app, run_queue
):
    thread, usage = SlackAddress("T1", "D1").thread, app.host.usage
    workspace_budget = await usage.get_scope_budget("slack:T1")
    await usage.add("slack:T1", TokenBudget(tokens=workspace_budget.limit // 2, calls=1))
    puzzles = [Puzzle.model_validate(MINIMAL_PUZZLE)]

    async def submit_puzzle(transaction):
        await app.puzzle_repository.add_puzzles(transaction, "slack:T1", puzzles, None)
        await app.authoring_queue.enqueue_preparation(transaction, thread, puzzles)

    await run_transaction(app.store, submit_puzzle)
    await run_queue(app, platform="slack", step_count=2)
    assert author_model.requested_schemas == []
    await run_queue(app, platform="slack", step_count=2, after=DAY_SECONDS)
    assert author_model.requested_schemas


async def test_a_step_that_exhausts_a_large_allowance_waits_for_the_next_day(
    author_model, app, send_message, run_queue, monkeypatch
):
    async def exhaust_budget(prompt, schema, budget):
        budget.tokens, budget.calls = budget.allowance, 30
        raise ModelFailed("budget", "The token budget is spent.")

    monkeypatch.setattr(app.models.chat.for_role("author"), "ask", exhaust_budget)
    await send_message(SUBMIT)
    for _ in range(3):
        await run_queue(app, after=DAY_SECONDS, step_count=2)
    assert "being prepared: 1" in (await send_message("/echoes-admin review")).text


async def test_a_local_model_is_used_only_while_no_game_is_active(author_model, run_queue):
    os.environ["ECHOES_MODEL"] = "ollama:scripted"
    async with run_app() as app:
        send_message = create_message_sender(app)
        await send_message(SUBMIT)
        await send_message("hint")
        await run_queue(app)
        assert author_model.requested_schemas == []
        await run_queue(app, after=PAUSE_SECONDS + 1)
        assert not list_missing_parts(await load_submission(app))


async def test_a_slow_step_blocks_no_command_and_overwrites_no_edit(
    author_model, app, send_message, run_queue, clock, monkeypatch
):
    client, is_called, may_reply = app.models.chat.for_role("author"), asyncio.Event(), asyncio.Event()
    ask = client.ask

    async def ask_slowly(*arguments):
        is_called.set()
        await may_reply.wait()
        return await ask(*arguments)

    monkeypatch.setattr(client, "ask", ask_slowly)
    reply = await send_message(SUBMIT)
    clock.shift(START_DELAY_SECONDS + 1)
    await app.host.timers.run_due_timers(TERMINAL_PLATFORM)
    await is_called.wait()
    await send_message(button=reply.find_button_id("Everyone"))
    may_reply.set()
    await run_queue(app)
    puzzle = await load_submission(app)
    assert (author_model.requested_schemas[0], puzzle.rating) == ("DraftRating", "everyone")
    assert not list_missing_parts(puzzle)


async def test_an_outage_pauses_the_queue(author_model, model_server, app, send_message, run_queue):
    await send_message(SUBMIT)
    model_server.default_reply = HttpErrorReply(500)
    for _ in range(4):
        await run_queue(app, after=PAUSE_SECONDS + 1)
    assert len(model_server.requests) == 3
    model_server.default_reply = author_model
    await run_queue(app, after=MAX_BACKOFF_SECONDS + 1)
    assert not list_missing_parts(await load_submission(app))


async def test_a_puzzle_that_the_server_rejects_does_not_block_the_queue(
    author_model, model_server, app, send_message, run_queue
):
    model_server.default_reply = lambda prompt: (
        HttpErrorReply(400) if "gong" in prompt else author_model(prompt)
    )
    await send_message(SUBMIT)
    await send_message(SUBMIT.replace("Bell", "Gong").replace("bell", "gong"))
    for _ in range(3):
        await run_queue(app, after=PAUSE_SECONDS + 1)
    assert "being prepared: 1" in (await send_message("/echoes-admin review")).text
    assert "lacks nothing" in (await send_message("/soup prepare Bell")).text


@pytest.mark.parametrize(("attempt_count", "expected_text"), [(4, "being prepared: 1"), (21, "Given up")])
async def test_timeouts_are_retried_up_to_the_step_limit(
    author_model, app, send_message, run_queue, monkeypatch, attempt_count, expected_text
):
    async def raise_timeout(*_):
        raise ModelFailed("timeout", "The model did not answer.")

    monkeypatch.setattr(app.models.chat.for_role("author"), "ask", raise_timeout)
    await send_message(SUBMIT)
    for _ in range(attempt_count):
        await run_queue(app, after=MAX_BACKOFF_SECONDS + 1, step_count=1)
    assert expected_text in (await send_message("/echoes-admin review")).text


async def test_a_step_does_not_restore_an_erased_theme(
    author_model, app, send_message, run_queue, monkeypatch
):
    async def read_task():
        return (await app.authoring_queue.read_state(Transaction(app.store), TERMINAL_SERVER)).tasks[0]

    await send_message("/echoes-admin write my cousin Thaddeus count:1")
    player_id = (await read_task()).request.theme.player.id
    client = app.models.chat.for_role("author")
    ask = client.ask

    async def erase_and_ask(*arguments):
        await erase_user(app, player_id)
        return await ask(*arguments)

    monkeypatch.setattr(client, "ask", erase_and_ask)
    await run_queue(app, step_count=1)
    task = await read_task()
    assert task.draft
    assert task.request.theme.player.id != player_id
    assert "Thaddeus" not in task.model_dump_json()


async def test_unusable_replies_end_the_task(author_model, model_server, app, send_message, run_queue):
    model_server.default_reply = "No JSON here."
    await send_message(SUBMIT)
    await run_queue(app)
    assert len(model_server.requests) == 6
    assert "Given up" in (await send_message("/echoes-admin review")).text


@pytest.mark.parametrize("platform", ["discord", "slack"])
async def test_an_admin_reviews_a_new_puzzle_privately(author_model, run_queue, monkeypatch, platform):
    async with DiscordDriver() if platform == "discord" else SlackDriver(monkeypatch) as driver:
        assert "admin" in await driver.run_command("bob", "/echoes-admin write")
        await driver.run_command("boss", "/echoes-admin write a night train count:1")
        await run_queue(driver.app, platform=platform)
        assert STORY["puzzle_statement"] not in await driver.run_command("bob", "/soup start Dead Calm Kite")
        text = await driver.run_command("boss", "/echoes-admin review")
        assert "The AI player solved it. Questions: 1." in text
        assert STORY["answer"] not in text
        assert STORY["answer"] in await driver.click_button("boss", "solution")
        assert "in this server's library" in await driver.click_button("boss", "Approve")
        assert STORY["puzzle_statement"] in await driver.run_command("bob", "/soup start Dead Calm Kite")


async def test_a_playtest_retrieves_public_context_and_stores_no_game(author_model, app, monkeypatch):
    roles, query = set(), app.models.knowledge.query

    async def record_role(puzzle, role, *arguments):
        roles.add(role)
        return await query(puzzle, role, *arguments)

    monkeypatch.setattr(app.models.knowledge, "query", record_role)
    moves = iter([("question", "Is he unsure?"), ("question", "Is it a ghost?")])
    puzzle, budget = Puzzle.model_validate(LAMP_PUZZLE), TokenBudget()
    guess = " ".join(fact.text for fact in puzzle.facts)
    author_model.overrides["PlayerMove"] = lambda _: dict(
        zip(("kind", "text"), next(moves, ("guess", guess)), strict=True)
    )
    with current_tenant.set(Tenant(TERMINAL_SERVER, "")):
        result = await playtest_draft(app, app.models.chat.for_role("player"), puzzle, budget)
    assert result == PlaytestResult(is_solved=True, question_count=1, hint_count=0, declined_count=1)
    assert (roles, budget.calls) == ({"player"}, 3)
    assert not await app.store.query("games", limit=1)


@pytest.mark.parametrize(("allowance", "failure"), [(1, "budget"), (None, "unreachable")])
async def test_an_interrupted_playtest_has_no_result(author_model, app, monkeypatch, allowance, failure):
    async def fail_judging(request):
        return JudgeResult("question", failure="unreachable")

    monkeypatch.setattr(app.puzzle_handlers.judge, "judge_question", fail_judging)
    model, puzzle = app.models.chat.for_role("player"), Puzzle.model_validate(LAMP_PUZZLE)
    with current_tenant.set(Tenant(TERMINAL_SERVER, "")), pytest.raises(ModelFailed) as error:
        await playtest_draft(app, model, puzzle, TokenBudget(allowance=allowance))
    assert error.value.failure == failure


async def test_a_rejected_story_is_not_proposed_again(author_model, app, send_message, run_queue):
    await send_message("/echoes-admin write count:1")
    await run_queue(app)
    review = await send_message("/echoes-admin review")
    assert "discarded" in (await send_message(button=review.find_button_id("Reject"))).text
    assert "already" in (await send_message(button=review.find_button_id("Approve"))).text
    await send_message("/echoes-admin write count:1")
    await run_queue(app)
    assert "Given up" in (await send_message("/echoes-admin review")).text


@pytest.mark.parametrize(
    "overrides",
    [
        {"DraftStory": STORY | {key: LAMP_PUZZLE[key] for key in ("puzzle_statement", "answer")}},
        {"DuplicateReview": {"twist": "A signal.", "is_duplicate": True}},
        {"DraftRating": {"rating": "dark"}},
    ],
)
async def test_a_duplicate_or_too_dark_story_is_discarded(
    author_model, app, send_message, run_queue, overrides
):
    author_model.overrides |= overrides
    await send_message("/echoes-admin write count:1")
    await run_queue(app)
    assert "No new puzzle" in (await send_message("/echoes-admin review")).text
    assert author_model.requested_schemas.count("DraftStory") == 3
    assert "DraftRulings" not in author_model.requested_schemas


async def test_a_server_that_is_running_low_gets_new_puzzles_only_after_opting_in(author_model, run_queue):
    os.environ["ECHOES_ROLES__HOST__MODEL"] = "none"
    async with run_app() as app:
        send_message = create_message_sender(app, scripted=False)

        async def play_game():
            await send_message("/soup start lamp")
            return (await send_message("give up")).text

        async def mark_all_played(transaction):
            for summary in (await app.puzzle_source.get_summaries()).values():
                app.puzzle_repository.mark_played(
                    transaction, TERMINAL_SERVER, summary.effective_story_id, time.time()
                )

        assert "Unplayed" not in await play_game()
        await run_transaction(app.store, mark_all_played)
        assert "/echoes-admin write" in await play_game()
        await run_queue(app)
        assert author_model.requested_schemas == []
        await send_message("/echoes-admin set auto_write on")
        for _ in range(2):
            assert "I am writing more" in await play_game()
        assert "Being written: 3." in (await send_message("/echoes-admin review")).text
        await run_queue(app)
        assert "New ones are waiting" in await play_game()


async def test_writing_needs_a_chat_model(send_message):
    assert "needs a chat model" in (await send_message("/echoes-admin write")).text
