import pytest

from engine.common.ids import TERMINAL_SERVER
from engine.puzzle.schema import Puzzle
from engine.storage.transaction import run_transaction
from engine.turns.message import Player
from tests.support.puzzles import LAMP_PUZZLE

QUESTION = "is the house by the sea"


@pytest.fixture
async def own_lamp(app, send_message):
    """Add a prepared puzzle by zoe, and leave its game open with one corrected verdict."""
    puzzle, author = Puzzle.model_validate(LAMP_PUZZLE), Player(id="terminal:zoe", name="zoe")
    await run_transaction(
        app.store,
        lambda transaction: app.puzzle_repository.add_puzzles(transaction, TERMINAL_SERVER, [puzzle], author),
    )
    await send_message("/soup start lamp")
    await send_message(QUESTION)
    await send_message(button=(await send_message("dispute")).find_button_id("✅ YES"))
    return puzzle


async def load_lamp(app):
    return await app.puzzle_repository.load_puzzle(TERMINAL_SERVER, "lamp")


async def test_only_the_author_edits_and_typed_text_shows_no_answer(app, send_message, own_lamp):
    assert "submitted no puzzle" in (await send_message("/soup edit lamp answer:A ghost.")).text
    assert "steers" not in (await send_message("/soup edit lamp", user="zoe")).text
    assert await load_lamp(app) == own_lamp


async def test_an_edit_that_keeps_the_story_keeps_everything_else(app, send_message, own_lamp):
    facts = "- He steers by the light\n- Ida  waits up"
    reply = await send_message(f"/soup edit the lamp title:Attic Light facts:{facts}", user="zoe")
    assert "no longer" not in reply.text
    puzzle = await load_lamp(app)
    assert (puzzle.title, puzzle.rulings, puzzle.rating) == ("Attic Light", own_lamp.rulings, "everyone")
    assert [(fact.text, len(fact.hints)) for fact in puzzle.facts] == [
        ("He steers by the light", 2),
        ("Ida waits up", 0),
    ]
    await send_message("/soup start attic light", thread="next")
    assert (await send_message(QUESTION, thread="next")).verdict == "yes"


@pytest.mark.parametrize("change", ["answer:She signals to a spy.", "statement:Ida hides a lamp. Why?"])
async def test_a_changed_story_drops_its_rulings_until_the_author_keeps_them(
    app, send_message, own_lamp, change, monkeypatch
):
    monkeypatch.setattr(app.puzzle_handlers.judge, "can_judge", lambda puzzle: True)
    reply = await send_message(f"/soup edit lamp {change}", user="zoe", thread="lounge")
    assert "12 rulings, notes and fact hints" in reply.text
    assert not (await load_lamp(app)).rulings
    await send_message("/soup start lamp", thread="edited")
    assert (await send_message(QUESTION, thread="edited")).verdict == "no"
    assert own_lamp.answer in (await send_message("give up")).text

    assert "submitted no puzzle" in (await send_message(button=reply.find_button_id("Keep"))).text
    await send_message(button=reply.find_button_id("Keep"), user="zoe")
    restored = await load_lamp(app)
    assert (restored.rulings, restored.facts) == (own_lamp.rulings, own_lamp.facts)
    await send_message("/soup start lamp", thread="restored")
    assert (await send_message(QUESTION, thread="restored")).verdict == "yes"

    await send_message("/soup edit lamp answer:It is for the moths.", user="zoe")
    assert "edited again" in (await send_message(button=reply.find_button_id("Keep"), user="zoe")).text


async def test_submitting_the_original_text_again_leaves_the_edited_puzzle_alone(app, send_message):
    submission = "/soup submit title:Bell statement:It rang twice. Why? answer:A test."
    await send_message(submission)
    await send_message("/soup edit bell answer:A bird hit it.")
    await send_message(submission, user="bob")
    puzzle_ids = await app.puzzle_repository.get_server_summaries(TERMINAL_SERVER)
    puzzles = [
        await app.puzzle_repository.load_puzzle(TERMINAL_SERVER, puzzle_id) for puzzle_id in puzzle_ids
    ]
    assert [(puzzle.answer, puzzle.is_rated) for puzzle in puzzles] == [
        ("A bird hit it.", False),
        ("A test.", False),
    ]
