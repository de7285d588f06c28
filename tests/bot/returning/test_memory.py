import asyncio
import json
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.dispatcher import ChannelContext
from bot.returning.wiring import memory_of
from engine.players.leaderboard import Leaderboard
from engine.players.namespaces import GLOBAL_NAMESPACE
from engine.players.profile import PlayerProfile
from engine.players.puzzle_statistics import SolveStatistics
from engine.privacy.erasure import PlayerEraser
from engine.puzzle.schema import Puzzle
from engine.storage.document_store import StoreUnavailableError
from engine.storage.transaction import run_transaction
from engine.turns.message import Message, Player
from tests.support.apps import create_message_sender, run_app
from tests.support.model_server import HttpErrorReply
from tests.support.puzzles import LAMP_PUZZLE, WINNING_GUESS

SERVER = "terminal:local"
ANN = "terminal:ann"
SPOILERS = ("brother", "fisherman", "steer", "boat", "who is out", "die", "signal", "beacon")


async def play_without_timers(app, thread, user="ann", puzzle="lamp"):
    """Play and solve a game without running the timers afterwards."""
    for n, text in enumerate((f"/soup start {puzzle}", "Did someone die?", f"/soup guess {WINNING_GUESS}")):
        sender = Player(id=f"terminal:{user}", name=user)
        await app.dispatcher.dispatch_message(
            Message(id=str(n), thread=thread, sender=sender, text=text, scripted=True), ChannelContext()
        )


async def dump_recollections(app, prefix=""):
    documents = [document async for document in app.store.walk() if "recollections/" in document.path]
    return json.dumps(
        [(document.path, document.data) for document in documents if document.path.startswith(prefix)]
    ).lower()


async def test_a_game_is_merged_into_each_players_profile(store_backend, send_message, memory):
    await send_message("/soup start lamp")
    await send_message("Did someone die?")
    await send_message("Did someone die?")
    await send_message("hint", user="bob")
    await send_message("Her brother is a fisherman?", user="bob")
    await send_message("/soup guess It is a ghost", user="bob")
    await send_message(f"/soup guess {WINNING_GUESS}")

    ann, bob = [await memory.get_profile(SERVER, f"terminal:{name}") for name in ("ann", "bob")]
    assert (ann.game_count, ann.solved_count, ann.winning_guess_count) == (1, 1, 1)
    assert (ann.question_count, ann.yes_count) == (1, 0)
    assert (bob.winning_guess_count, bob.wrong_guess_count) == (0, 1)
    assert (bob.hint_count, bob.yes_count, bob.fact_count) == (1, 1, 1)
    leaderboard_reply = await send_message("/soup leaderboard")
    assert "🥇 ann — 89 points (1 of 1 solved)\n🥈 bob — 31 points" in leaderboard_reply.text
    assert "Points: 31 · #2" in (await send_message("/soup stats", user="bob")).text
    assert "1 game, 1 solved, 2 questions" in (await send_message("/soup stats", user="cat")).text
    assert await memory.get_profile("terminal:other", ANN) is None


async def test_a_known_solution_earns_no_points(send_message, play_game, memory):
    await play_game()
    await play_game()
    await send_message("/soup start lamp", user="bob")
    await send_message("give up", user="bob")
    await play_game(user="bob")

    ann = await memory.get_profile(SERVER, ANN)
    assert (ann.game_count, ann.points) == (1, 109)
    assert await memory.get_profile(SERVER, "terminal:bob") is None
    assert "Games: 1\n" in (await send_message("/soup stats lamp")).text


@pytest.mark.parametrize("successful_commit_count", [0, 1, 2])
async def test_the_merge_happens_once_across_a_crash(
    isolated_environment, monkeypatch, successful_commit_count
):
    async with run_app() as app:
        await play_without_timers(app, f"{SERVER}:t")
        assert await memory_of(app).get_profile(SERVER, ANN) is None
        commit, allowed = app.store.commit, iter(range(successful_commit_count))

        async def commit_until_crash(writes):
            if next(allowed, None) is None:
                raise StoreUnavailableError("killed")
            return await commit(writes)

        app.store.commit = commit_until_crash
        await asyncio.gather(app.host.timers.run_due_timers("terminal"), return_exceptions=True)
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + 1000)
    async with run_app() as app, run_app() as other:
        await asyncio.gather(*(instance.host.timers.run_due_timers("terminal") for instance in (app, other)))
        assert (await memory_of(app).get_profile(SERVER, ANN)).game_count == 1
        assert (await memory_of(app).get_leaderboard(SERVER)).game_count == 1


async def test_games_that_end_together_are_all_counted(app, memory):
    await asyncio.gather(*(play_without_timers(app, f"terminal:s{n % 3}:t{n}", f"u{n}") for n in range(30)))
    await app.host.timers.run_due_timers("terminal")

    assert [len((await memory.get_leaderboard(f"terminal:s{n}")).entries) for n in range(3)] == [10, 10, 10]
    assert (
        await memory.get_puzzle_statistics(SERVER, await app.puzzle_source.load_puzzle("lamp"))
    ).solve_statistics.game_count == 30


async def test_statistics_commands_read_no_game_documents(app, send_message, play_game):
    await play_game()
    paths, get, query = [], app.store.get, app.store.query
    app.store.get = lambda path: paths.append(path) or get(path)
    app.store.query = lambda path, **options: paths.append(path) or query(path, **options)
    for command in ("stats", "stats lamp", "leaderboard", "profile"):
        assert (await send_message(f"/soup {command}")).cards[0].title

    assert not [path for path in paths if path.startswith("games")]


async def test_puzzle_statistics_count_no_rulings_and_helpful_hints(app, play_game, memory):
    await play_game("lamp", "Has someone died?", "hint", "hint", "Her brother is a fisherman?")
    await play_game(
        "lamp", "Someone died, right?", "Is she afraid of the dark?", "hint", user="bob", solve=False
    )

    puzzle = await app.puzzle_source.load_puzzle("lamp")
    statistics = await memory.get_puzzle_statistics("terminal:another", puzzle)
    assert (statistics.solve_statistics.game_count, statistics.solve_statistics.solved_count) == (2, 1)
    assert statistics.list_common_no_rulings(puzzle) == [
        ("Someone died.", 2),
        ("Ida is afraid of the dark.", 1),
    ]
    assert [(hint.text, hint.given, hint.helped) for hint in statistics.list_hint_statistics(puzzle)] == [
        ("Who is out?", 2, 0),
        ("He has a boat.", 1, 1),
    ]


async def test_global_memory_holds_no_player_server_or_private_puzzle(app, play_game, memory):
    private_puzzle = Puzzle.model_validate(
        LAMP_PUZZLE | {"id": "short", "title": "Our Secret", "answer": "A private joke."}
    )
    await run_transaction(
        app.store,
        lambda transaction: app.puzzle_repository.add_puzzles(transaction, SERVER, [private_puzzle], None),
    )
    await play_game("short", user="zelda")
    await play_game("lamp", "Did my colleague Quentin die?", user="zelda")

    assert [item.key for item in await memory.store.asearch(GLOBAL_NAMESPACE)] == ["lamp"]
    global_memory = await dump_recollections(app, "recollections/")
    assert not [word for word in ("zelda", "quentin", "secret", "terminal") if word in global_memory]
    assert (await memory.get_puzzle_statistics(SERVER, private_puzzle)).solve_statistics.game_count == 1


async def test_model_written_summaries_are_stored_without_spoilers(
    model_server, app, send_message, play_game
):
    prose = {"game": "A brisk game.", "players": ["Asks little and guesses well."]}
    model_server.default_reply = lambda prompt: prose if "You keep notes" in prompt else "Welcome."
    await play_game("lamp", "Did someone die?", "hint", "Her brother is a fisherman?")
    output = (await send_message("/soup profile")).text

    assert "Asks little and guesses well." in output
    assert "a brisk game." in await dump_recollections(app, "games/")
    (prompt,) = [prompt for prompt in model_server.prompts if "You keep notes" in prompt]
    for text in (prompt, output, await dump_recollections(app)):
        assert not [word for word in SPOILERS if word in text.lower()]
    assert "ann" not in prompt and "Lamp" not in prompt
    await send_message("/soup start short")
    assert "Asks little and guesses well." in model_server.prompts[-1]


@pytest.mark.parametrize(
    "reply", [HttpErrorReply(500), "nonsense", {"game": "Fine.", "players": ["One.", "Two."]}]
)
async def test_profile_counts_are_saved_when_the_model_fails(model_server, play_game, memory, reply):
    model_server.default_reply = reply
    await play_game()
    profile = await memory.get_profile(SERVER, ANN)
    assert (profile.game_count, profile.style) == (1, "")


async def test_a_struggling_player_gets_plain_hints_and_the_same_verdicts(send_message, play_game):
    await play_game("short", solve=False)
    await play_game("grim", solve=False)

    assert "Take your time" in (await send_message("/soup start lamp")).text
    assert "He has a boat." in (await send_message("hint")).text
    assert "Take your time" not in (await send_message("/soup start lamp", user="bob", thread="t2")).text
    assert "Who is out?" in (await send_message("hint", user="bob", thread="t2")).text
    for question, verdict in (("Ida has family?", "yes"), ("Someone died?", "no")):
        assert (
            (await send_message(question)).verdict
            == (await send_message(question, user="bob", thread="t2")).verdict
            == verdict
        )


async def test_a_strong_player_is_given_a_harder_puzzle(send_message, play_game):
    await play_game("short")
    await play_game("grim")

    started = await send_message("/soup start")
    assert started.cards[0].footer.startswith("Medium")
    assert "winning run" in started.text
    assert (
        (await send_message("/soup start", user="newcomer", thread="t2")).cards[0].footer.startswith("Easy")
    )


async def test_a_player_can_search_their_past_puzzles(send_message, play_game):
    await play_game("lamp")
    await play_game("cold-stove", solve=False)

    search_text = (await send_message("/soup profile the attic window")).text
    assert "The Lamp — solved" in search_text and "Cold Stove" not in search_text
    assert "The Cold Stove — given up, 0 points\nThe Lamp" in (await send_message("/soup profile")).text


async def test_a_player_erases_their_own_profile_and_no_other(store_backend, app, send_message, play_game):
    await play_game()
    await play_game(user="bob")
    confirmation = await send_message(button=(await send_message("/soup profile")).find_button_id("Erase"))
    assert "terminal:ann" in await dump_recollections(app)
    await send_message(button=confirmation.find_button_id("Erase"))

    assert "terminal:ann" not in await dump_recollections(app)
    assert "no profile" in (await send_message("/soup profile")).text
    assert "🥇 bob" in (await send_message("/soup leaderboard")).text


async def test_erasing_a_user_reaches_their_memory_even_before_it_is_merged(app, send_message, play_game):
    await play_game(user="zelda")
    await play_without_timers(app, f"{SERVER}:t2", "zelda", "short")
    await PlayerEraser(app.store, app.host.games, "terminal:zelda").erase_player()
    await app.host.timers.run_due_timers("terminal")

    assert "zelda" not in await dump_recollections(app)
    assert "Nobody has scored" in (await send_message("/soup leaderboard")).text


async def test_every_card_has_chinese_wording(isolated_environment, monkeypatch):
    monkeypatch.setenv("ECHOES_SERVER__LANGUAGE", "zh")
    async with run_app() as app:
        send_message = create_message_sender(app)
        for line in ("/soup start deng", "灯是信号吗？", "猜汤底：她哥哥是渔夫"):
            await send_message(line)
        assert "阁楼的灯 — 已解出" in (await send_message("/soup profile 阁楼")).text
        assert "实际难度: 简单" in (await send_message("/soup stats deng")).text
        assert "1 局解出 1 局" in (await send_message("/soup leaderboard")).text


@given(st.lists(st.tuples(st.integers(0, 12), st.integers(0, 100)), max_size=60))
def test_the_leaderboard_keeps_the_highest_scores(point_gains):
    leaderboard, profiles = Leaderboard(), {}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("engine.players.leaderboard.MAX_LEADERBOARD_ENTRIES", 3)
        for number, points in point_gains:
            profile = profiles.setdefault(number, PlayerProfile(player=Player(id=f"p:{number}", name="p")))
            profile.points += points
            leaderboard.upsert_player(profile)
    expected_points = sorted(
        (profile.points for profile in profiles.values() if profile.points), reverse=True
    )
    assert [entry.points for entry in leaderboard.entries] == expected_points[:3]


@pytest.mark.parametrize(
    ("solved", "questions", "hints", "difficulty"),
    [
        (9, 90, 0, "easy"),
        (9, 180, 18, "medium"),
        (6, 60, 0, "medium"),
        (3, 30, 0, "hard"),
        (9, 400, 0, "hard"),
    ],
)
def test_difficulty_is_derived_from_solve_statistics(solved, questions, hints, difficulty):
    statistics = SolveStatistics(
        game_count=10, solved_count=solved, question_count=questions, hint_count=hints
    )
    assert statistics.difficulty == difficulty


async def test_a_corrected_verdict_is_remembered_as_corrected(app, send_message, memory):
    await send_message("/soup start lamp")
    await send_message("Someone died?")
    await send_message(button=(await send_message("dispute")).find_button_id("✅ YES"))
    await send_message("give up")
    puzzle = await app.puzzle_source.load_puzzle("lamp")
    assert (await memory.get_profile(SERVER, ANN)).yes_count == 1
    assert (await memory.get_puzzle_statistics(SERVER, puzzle)).list_common_no_rulings(puzzle) == []
