"""The hint depends on which hints helped in earlier games, on any server."""

import pytest

from bot.dispatcher import ChannelContext
from engine.players.puzzle_statistics import MIN_HINT_SAMPLE_SIZE
from engine.puzzle.schema import Puzzle
from engine.puzzle.state import PuzzleGame
from engine.turns.message import Player
from tests.support.puzzles import LAMP_PUZZLE, use_puzzles
from tests.support.transports import RecordingTransport, make_message

BROTHER_FACT, STEER_FACT, BEACON_FACT = LAMP_PUZZLE["facts"]
PUZZLE = LAMP_PUZZLE | {
    "facts": [BROTHER_FACT, STEER_FACT, BEACON_FACT | {"hints": ["What is missing?", "The coast is unlit."]}]
}


@pytest.mark.parametrize(
    ("help_rates", "expected_hints"),
    [
        ({}, ["Who is out?", "He has a boat.", "What is missing?"]),
        ({"What is missing?": 0.8}, ["What is missing?", "Who is out?", "He has a boat."]),
        ({"Who is out?": 0.2}, ["What is missing?", "The coast is unlit.", "Who is out?"]),
        # Neither a plain hint nor a locked one goes first, however helpful.
        (
            {"The coast is unlit.": 0.9, "Who sees it?": 0.9},
            ["Who is out?", "He has a boat.", "What is missing?"],
        ),
    ],
)
def test_help_rates_choose_among_the_next_hints_of_unlocked_facts(help_rates, expected_hints):
    game = PuzzleGame(puzzle_id="lamp", digest="", max_questions=30, max_hints=3)
    puzzle, player = Puzzle.model_validate(PUZZLE), Player(id="test:ann", name="Ann")
    assert [game.take_hint(puzzle, player, help_rates).text for _ in range(3)] == expected_hints


@pytest.fixture
def hint_puzzle(isolated_environment):
    use_puzzles(isolated_environment, PUZZLE)


@pytest.mark.parametrize(
    ("question", "expected_hint"),
    [("Did someone die?", "What is missing?"), ("Her brother is a fisherman?", "Who is out?")],
)
async def test_a_new_server_gets_another_hint_if_the_first_did_not_help(
    hint_puzzle, app, question, expected_hint
):
    transport = app.host.outbox.transports["test"] = RecordingTransport()
    hints = []
    for number in range(MIN_HINT_SAMPLE_SIZE + 1):
        thread = f"test:server{number}:t1"
        for text in ("/soup start lamp", "hint", question, "give up"):
            message = make_message(text, user=f"player{number}", thread=thread)
            await app.dispatcher.dispatch_message(message, ChannelContext())
            await app.host.timers.run_due_timers("test")
            await app.host.wait_until_idle()
        hints += [text for text in transport.get_texts(thread) if text.startswith("💡")]
    assert all("Who is out?" in hint for hint in hints[:-1])
    assert expected_hint in hints[MIN_HINT_SAMPLE_SIZE]
