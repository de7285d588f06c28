"""A player who has been shown a solution never scores on it, and a server opens a puzzle once at a time."""

import asyncio
import json

import pytest

from bot.dispatcher import ChannelContext
from bot.returning.wiring import memory_of
from engine.privacy.erasure import PlayerEraser
from engine.turns.cards import Attachment
from tests.support.puzzles import LAMP_PUZZLE, WINNING_GUESS
from tests.support.transports import RecordingTransport, make_message

SERVER = "test:one"
DIRECT_MESSAGE = "test:dm-ann:1"


@pytest.fixture
def send_lines(app):
    """Return a function that sends `lines` as an unscripted admin and returns the last reply's text."""
    transport = app.host.outbox.transports["test"] = RecordingTransport()

    async def send_lines(*lines, user="ann", thread=f"{SERVER}:t1", upload=None):
        for line in lines:
            card_count = len(transport.get_texts(thread))
            incoming = make_message(line, user=user, thread=thread, manages_server=True)
            await app.dispatcher.dispatch_message(incoming, ChannelContext(is_private=True), upload)
            await app.host.timers.run_due_timers("test")
            await app.host.wait_until_idle()
        return "\n".join(transport.get_texts(thread)[card_count:])

    return send_lines


async def assert_solving_changes_nothing(app, send_lines, puzzle_id="lamp"):
    memory, puzzle = memory_of(app), await app.puzzle_repository.load_puzzle(SERVER, puzzle_id)

    async def read_statistics():
        return (
            await memory.get_profile(SERVER, "test:ann"),
            await memory.get_leaderboard(SERVER),
            await memory.get_puzzle_statistics(SERVER, puzzle),
        )

    before = await read_statistics()
    reply = await send_lines(f"/soup start {puzzle_id}", "Did someone die?", f"guess: {WINNING_GUESS}")
    assert "ann — 0 points (had seen the solution" in reply
    assert await read_statistics() == before


@pytest.mark.parametrize("thread", [DIRECT_MESSAGE, "test:two:t1", f"{SERVER}:t2"])
@pytest.mark.parametrize("ending", ["give up", "/echoes-admin end", f"guess: {WINNING_GUESS}"])
async def test_a_solution_seen_in_any_thread_earns_nothing(app, send_lines, thread, ending):
    await send_lines("/soup start lamp", ending, thread=thread)
    await assert_solving_changes_nothing(app, send_lines)


@pytest.mark.parametrize("erase_command", ["/soup forget yes", "/echoes-admin erase ann"])
async def test_erasure_on_a_server_keeps_the_record_and_it_names_nobody(
    store_backend, app, send_lines, erase_command
):
    await send_lines("/soup start lamp", "give up", erase_command)
    records = [document async for document in app.store.walk() if document.path.startswith("exposures/")]
    assert [document.data for document in records] == [{}]
    assert not any(word in records[0].path for word in ("ann", "test", "lamp"))
    await assert_solving_changes_nothing(app, send_lines)


async def test_erasure_by_the_operator_deletes_the_record(store_backend, app, send_lines):
    await send_lines("/soup start lamp", "give up")
    await PlayerEraser(app.store, app.host.games, "test:ann").erase_player()
    assert not [document async for document in app.store.walk() if document.path.startswith("exposures/")]


async def test_a_solution_seen_during_the_game_costs_only_that_player(app, send_lines):
    await send_lines("/soup start lamp", "Did someone die?")
    await send_lines("Her brother is a fisherman?", user="bob")
    await send_lines("/soup start lamp", "give up", thread=DIRECT_MESSAGE)
    await send_lines(f"guess: {WINNING_GUESS}")
    standings = await memory_of(app).get_leaderboard(SERVER)
    assert [(entry.player.name, entry.points) for entry in standings.entries] == [("bob", 39)]


async def test_a_solution_read_in_a_transcript_earns_nothing(app, send_lines):
    await send_lines("/soup start lamp", "give up", user="bob")
    await send_lines("/echoes-admin transcript")
    await assert_solving_changes_nothing(app, send_lines)


async def test_the_transcript_of_an_open_game_costs_nothing(send_lines):
    reply = await send_lines("/soup start lamp", "/echoes-admin transcript", f"guess: {WINNING_GUESS}")
    assert "ann — 110 points" in reply


async def test_the_uploader_of_a_puzzle_earns_nothing(app, send_lines):
    copy = LAMP_PUZZLE | {"id": "uploaded", "answer": "Her brother fishes.", "rating": "everyone"}
    await send_lines(
        "/echoes-admin upload", upload=Attachment(name="p.json", content=json.dumps(copy).encode())
    )
    await assert_solving_changes_nothing(app, send_lines, "uploaded")


async def test_the_author_of_a_solution_earns_nothing_on_a_copy_of_it(app, send_lines):
    answer = LAMP_PUZZLE["answer"].upper()
    await send_lines(f"/soup submit title:Mine statement:Why a lamp? answer:{answer}", thread=DIRECT_MESSAGE)
    await assert_solving_changes_nothing(app, send_lines)


async def test_an_open_puzzle_cannot_be_opened_again_on_its_server(store_backend, send_lines):
    await send_lines("/soup start lamp")
    assert "already being played" in await send_lines(
        "/soup start the lamp", user="bob", thread=f"{SERVER}:t2"
    )
    assert LAMP_PUZZLE["puzzle_statement"] in await send_lines(
        "/soup start lamp", user="bob", thread="test:two:t1"
    )
    await send_lines("/echoes-admin end")
    assert LAMP_PUZZLE["puzzle_statement"] in await send_lines(
        "/soup start lamp", user="bob", thread=f"{SERVER}:t2"
    )


async def test_only_one_of_several_concurrent_starts_opens_the_puzzle(send_lines):
    replies = await asyncio.gather(
        *(send_lines("/soup start lamp", thread=f"{SERVER}:t{n}") for n in range(4))
    )
    assert sum("already being played" in reply for reply in replies) == 3


async def test_a_random_start_skips_open_puzzles_and_a_closed_lobby_releases_its_own(send_lines):
    await send_lines("/soup series 2 tag:testing zh")
    assert "already being played" in await send_lines("/soup start tag:testing zh", thread=f"{SERVER}:t2")
    await send_lines("give up")
    assert "阁楼的灯" in await send_lines("/soup start tag:testing zh", thread=f"{SERVER}:t2")


async def test_a_script_opens_one_puzzle_in_several_threads(send_message):
    assert [(await send_message("/soup start lamp", thread=name)).phase for name in "ab"] == [
        "in_progress"
    ] * 2
