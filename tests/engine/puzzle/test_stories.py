"""A story that is told in several puzzles counts as one, and a large library stays easy to browse."""

from unittest.mock import patch

import pytest

from bot.returning.wiring import memory_of
from tests.support.apps import create_message_sender
from tests.support.puzzles import CHINESE_PUZZLE, LAMP_PUZZLE, WINNING_GUESS, use_puzzles
from tests.support.transports import make_message

RETELLING = CHINESE_PUZZLE | {"story_id": "lamp"}
OTHER_STORY = CHINESE_PUZZLE | {"id": "zhong", "title": "两声钟", "answer": "第一声只是试音。"}
FILLERS = [
    LAMP_PUZZLE | {"id": f"filler-{number:02}", "title": f"Filler {number:02}", "tags": ["big set"]}
    for number in range(45)
]


@pytest.fixture(autouse=True)
def linked_puzzles(isolated_environment):
    use_puzzles(isolated_environment, LAMP_PUZZLE, RETELLING, OTHER_STORY, *FILLERS)


@pytest.fixture
def send_message(linked_puzzles, app):
    return create_message_sender(app, scripted=False)


@pytest.mark.parametrize("command", ["/soup start tag:testing zh", "/soup series 2 tag:testing zh"])
async def test_a_story_played_in_one_language_is_not_chosen_in_the_other(app, send_message, command):
    await send_message("/soup start lamp")
    await send_message("give up")
    message = make_message(arguments={"tag": "testing", "language": "zh"}, thread="terminal:local:t2")
    settings = await app.settings_repository.get_settings(message.server)
    assert {(await app.puzzle_game_type.select_puzzle(message, settings))[0].id for _ in range(12)} == {
        "zhong"
    }
    replies = [await send_message(text, thread="t2") for text in (command, "begin")]
    assert any(OTHER_STORY["title"] in reply.text for reply in replies)


@pytest.mark.parametrize(("first_id", "second_id"), [("lamp", "deng"), ("deng", "lamp")])
async def test_an_open_story_locks_its_other_puzzles_until_it_ends(send_message, first_id, second_id):
    await send_message(f"/soup start {first_id}")
    assert "already being played" in (await send_message(f"/soup start {second_id}", thread="t2")).text
    await send_message("give up")
    assert (await send_message(f"/soup start {second_id}", thread="t2")).phase == "in_progress"


async def test_a_solution_seen_in_one_language_earns_nothing_in_the_other(app, send_message):
    for text in ("/soup start deng", "放弃", "/soup start lamp"):
        await send_message(text)
    await send_message("Her brother is a fisherman?", user="bob")
    reply = await send_message(f"guess: {WINNING_GUESS}")
    assert "ann — 0 points (had seen the solution" in reply.text
    assert "bob — 39 points" in reply.text
    await app.host.timers.run_due_timers("terminal")
    await app.host.wait_until_idle()
    games = await memory_of(app).search_past_games("terminal:local", "terminal:ann", "", 5)
    assert len(games) == 1


async def test_the_list_shows_a_story_once_and_marks_it_played_in_both_languages(send_message):
    await send_message("/soup start lamp")
    await send_message("give up")
    text = (await send_message("/soup list tag:testing")).text
    assert "✓ The Lamp" in text
    assert "(deng)" not in text
    assert "✓ 阁楼的灯" in (await send_message("/soup list tag:testing zh")).text


async def test_the_page_buttons_keep_the_filters(send_message):
    reply = await send_message("/soup list easy tag:big set")
    assert [button.label for button in reply.cards[0].buttons] == ["Next page"]
    for _ in range(2):
        reply = await send_message(button=reply.find_button_id("Next page"))
    assert "Page 3 of 3" in reply.text
    assert "Filler 44" in reply.text
    assert [button.label for button in reply.cards[0].buttons] == ["Previous page"]


async def test_autocomplete_offers_unplayed_stories_and_common_tags_first(app, send_message):
    await send_message("/soup start filler-00")
    message = make_message(command="soup.start", arguments={"tag": "big set"}, thread="terminal:local:t2")
    suggestions = await app.dispatcher.get_suggestions(message, "puzzle", "")
    assert [value for _, value in suggestions] == [puzzle["id"] for puzzle in FILLERS[1:26]]
    assert ("big set", "big set") in await app.dispatcher.get_suggestions(
        make_message(command="soup.start"), "tag", ""
    )


async def test_autocomplete_scans_the_play_history_once_and_stays_current(app, send_message):
    message = make_message(command="soup.start", arguments={"tag": "big set"}, thread="terminal:local:t2")
    repository = app.puzzle_repository
    with patch.object(repository, "load_play_times", wraps=repository.load_play_times) as load_play_times:
        assert (await app.dispatcher.get_suggestions(message, "puzzle", ""))[0][1] == "filler-00"
        await send_message("/soup start filler-00")
        assert (await app.dispatcher.get_suggestions(message, "puzzle", ""))[0][1] == "filler-01"
    assert load_play_times.call_count == 1
