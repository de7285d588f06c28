"""Release 0.2.0 data must load completely in both stores. Never regenerate the fixture."""

import asyncio
import io
import re

import pytest
from rich.console import Console

from bot.cli.replay import find_game, replay_game
from bot.cli.report import render_report
from engine.memory.repository import MemoryRepository
from engine.migrations.hero_standings import copy_party_standing_to_heroes
from engine.migrations.puzzle_games import backfill_host_timeouts
from engine.puzzle.pending_rulings import MANUAL_TIMEOUT_SECONDS
from engine.puzzle.schema import Puzzle
from engine.storage.transaction import run_transaction
from engine.turns.table import list_latest_games
from tests.support.puzzles import CHINESE_PUZZLE, WINNING_GUESS
from tests.support.release import HISTORY, SERVER, install_release_data, run_upgraded_bot


@pytest.fixture
async def bot(store_backend, isolated_environment):
    await install_release_data(store_backend, isolated_environment)
    async with run_upgraded_bot() as bot:
        yield bot


async def render_replay(app, name):
    console = Console(file=io.StringIO(), width=300)
    await replay_game(app, console, await find_game(app.store, f"{SERVER}:{name}"))
    return console.file.getvalue()


def assert_contains(text, *expected_parts):
    assert [part for part in expected_parts if part not in text] == [], text


async def test_every_game_is_listed_and_replays(bot):
    expected_text = {
        "solved#1": ("Was the window a gift from a zookeeper?", "Who is out?", "ann solved it", "110 points"),
        "given-up#1": ("有人死了吗？", "她哥哥是渔夫，靠这盏灯找到回家的方向。"),
        "series#1": ("Is the lamp a signal?", "bob solved it"),
        "series#2": ("Lamp b", "Did someone die?"),
        "submitted#1": ("Jo wets her socks before bed.", "Is it summer?"),
        "daily#1": ("The Lucky Ticket", "Did someone die?"),
        "open#1": ("Does Ida keep a marmoset in the cellar?",),
        "campaign#1": ("Mira joins you", "Free him", "Mercy suits you.", "my harpsichord"),
        "fight#1": ("Torr joins you",),
        "unsent#1": ("Is Ida afraid of the dark?",),
    }
    games = await list_latest_games(bot.app.store, None, 20)
    assert [game.id for game in reversed(games)] == [f"{SERVER}:{name}" for name in expected_text]
    for name, expected_parts in expected_text.items():
        assert_contains(await render_replay(bot.app, name), *expected_parts)


async def test_a_puzzle_keeps_its_board_and_can_be_won(bot):
    board = await bot.click_button("open", "bob", "Status")
    assert_contains(board, "Guesses left: 3", "marmoset in the attic?", "marmoset in the cellar?")
    assert "Already asked as #2" in await bot.send("open", "ann", "Does Ida keep a marmoset in the cellar?")
    assert "Who is out?" in await bot.click_button("open", "bob", "Hint")
    result = await bot.send("open", "zelda", f"guess: {WINNING_GUESS}")
    assert_contains(result, "zelda solved it", "he steers home by the light")


async def test_a_series_keeps_its_seats_and_totals(bot):
    assert "watching" in await bot.send("series", "cy", "/soup ask Is Ida tall?")
    result = await bot.send("series", "ann", f"guess: {WINNING_GUESS}")
    assert_contains(result, "Standings after round 2 of 3", "ann — 19 points")
    # Both rounds have the same solution, which ann saw before the upgrade.
    assert "ann — 0 points (had seen the solution" in result


async def test_a_solution_given_up_before_the_upgrade_earns_nothing(bot):
    puzzle = Puzzle.model_validate(CHINESE_PUZZLE | {"rating": "everyone"})
    await run_transaction(
        bot.app.store,
        lambda transaction: bot.app.puzzle_repository.add_puzzles(transaction, SERVER, [puzzle], None),
    )
    await bot.send("lounge", "cy", "/soup forget yes")
    await bot.send("again", "cy", "/soup start deng")
    assert "cy — 0 " in await bot.send("again", "cy", "猜汤底：她哥哥是渔夫")


async def test_a_puzzle_that_was_open_before_the_upgrade_cannot_be_opened_again(bot):
    assert "already being played" in await bot.send("again", "cy", "/soup start lucky-ticket")


async def test_a_submitted_puzzle_stays_in_the_library_and_its_author_rules(bot):
    await bot.send("lounge", "ann", "/echoes-admin rate everyone")
    assert "Wet Socks" in await bot.send("lounge", "bob", "/soup list medium page:99 language:en")
    assert_contains(
        await bot.click_button("submitted", "zelda", "❌ NO"), "❌ NO Is Jo ill?", "✅ Is it summer?"
    )


async def test_a_question_that_awaited_its_host_before_the_upgrade_times_out(bot, monkeypatch):
    monkeypatch.setattr(bot.app.puzzle_handlers.judge, "can_judge", lambda puzzle: True)
    timers = await bot.app.store.query("timers/test/due")
    await backfill_host_timeouts(bot.app.store)
    assert len(await bot.app.store.query("timers/test/due")) == len(timers)
    result = await bot.advance_clock(MANUAL_TIMEOUT_SECONDS)
    assert_contains(result, "zelda seems to be away", "❌ NO Is Jo ill?")


async def test_the_daily_puzzle_continues_and_the_next_is_posted(bot):
    assert_contains(await bot.send("daily", "bob", "Is Marion a pilot?"), "#2 · bob", "Did someone die?")
    assert "09:00 (UTC)" in await bot.send("lounge", "ann", "/echoes-admin daily")
    await bot.advance_clock(24 * 3600)
    assert "Key facts" in bot.get_thread_text("new-daily")


async def test_an_unsent_card_is_posted_once_and_edits_the_existing_board(bot):
    await bot.app.host.outbox.recover_entries("test")
    await bot.app.host.wait_until_idle()
    text = bot.get_thread_text("unsent")
    assert text.count("❌ NO Is Ida afraid of the dark?") == 1
    assert re.findall(r"Questions left: (\d+)", text) == ["49"]


async def test_a_redelivered_message_is_ignored(bot):
    [receipt, *_] = await bot.app.store.query(f"threads/{SERVER}:daily/receipts", descending=True)
    assert await bot.send("daily", "cy", "Is Marion a pilot?", id=receipt.id) == ""


async def test_corrections_apply_to_the_next_question(bot):
    assert "✅ YES" in await bot.send("unsent", "cy", "Does Ida play the xylophone?")
    assert "IRRELEVANT" in await bot.send("unsent", "cy", "Was the window a gift from a zookeeper?")


async def test_an_idle_puzzle_closes_after_a_week(bot):
    await bot.advance_clock(7 * 24 * 3600)
    assert "he steers home by the light" in bot.get_thread_text("open")


async def test_settings_and_statistics_are_kept(bot):
    assert "max_hints: 5" in await bot.send("lounge", "ann", "/echoes-admin settings")
    assert "max_hints" in await bot.send("lounge", "ann", "/echoes-admin audit")
    leaderboard = await bot.send("lounge", "bob", "/soup leaderboard")
    assert re.search(r"ann\D+129\b.*bob\D+122\b.*zelda\D+18\b", leaderboard, re.DOTALL), leaderboard
    assert "122" in await bot.send("lounge", "bob", "/soup stats")
    page, game_count = await render_report(bot.app, None, None)
    assert game_count == 10
    assert_contains(page, "The Lamp", "Does Ida play the xylophone?")


async def test_a_campaign_keeps_its_party_choices_and_memory(bot):
    assert_contains(await bot.send("campaign", "ann", "/quest party"), "ann", "zelda", "Mira", "Warm")
    assert "Mira's Errand" in await bot.send("campaign", "ann", "/quest journal")
    assert "I was rich." in await bot.click_button("campaign", "zelda", "Ask about her past")
    assert "We freed the thief" in await bot.send("campaign", "ann", "ask Mira about the thief")


async def test_a_campaign_keeps_its_forge_and_plays_into_the_next_chapter(bot):
    assert "The thief brings a gift." in await bot.send("campaign", "ann", "/quest do scene:onward")
    await bot.send("campaign", "ann", "/quest camp")
    assert "Craft a rare" in await bot.send("campaign", "ann", "/quest forge")
    assert "🔒" not in await bot.send("campaign", "ann", "/quest journal")


async def test_a_fight_continues_from_an_old_button(bot):
    result = await bot.click_button("fight", "bob", "Attack Bandit Chief")
    assert_contains(result, "bob attacks", "To act: ann")


async def test_the_turn_timer_of_a_fight_fires(bot):
    assert "To act: bob" in next(
        posted_message["text"] for posted_message in HISTORY["messages"] if "To act" in posted_message["text"]
    )
    assert "To act: ann" in await bot.advance_clock(120)


async def test_each_hero_holds_the_standing_and_history_of_the_old_party(bot):
    assert "ann, zelda: Warm (+25)" in await bot.send("campaign", "ann", "/quest party")
    for user in ("ann", "zelda"):
        reply = await bot.send("campaign", user, "/quest why Mira")
        assert_contains(reply, f"Mira towards {user}: Warm", "Mercy suits you.", "trust 5")


async def test_an_interrupted_standing_migration_adds_nothing_twice(bot):
    async def restore_unfinished_state(transaction):
        for campaign in await bot.app.store.query("worlds"):
            memory = await MemoryRepository(bot.app.store, None).open_memory(transaction, campaign.id)
            memory.set_party_heroes([])

    await run_transaction(bot.app.store, restore_unfinished_state)
    await asyncio.gather(*(copy_party_standing_to_heroes(bot.app.store) for _ in range(2)))
    assert "ann, zelda: Warm (+25)" in await bot.send("campaign", "ann", "/quest party")
    await bot.send("campaign", "cy", "/quest join")
    assert "ann, zelda, cy: Warm (+25)" in await bot.send("campaign", "ann", "/quest party")
