import re
from dataclasses import replace

import pytest

from engine.common.ids import TERMINAL_SERVER
from engine.privacy.erasure import PlayerEraser
from engine.turns.message import Player
from tests.support.apps import create_message_sender, run_app
from tests.support.puzzles import LAMP_PUZZLE, use_puzzles
from tests.support.transports import make_message


async def start_and_give_up(app, send_message, command="/soup start", user="ann"):
    """Start a game with `command`, end it, and return its puzzle's (language, difficulty)."""
    title = (await send_message(command, user=user)).cards[0].title.removeprefix("🐢 ")
    await send_message("/soup giveup", user=user)
    summaries = await app.puzzle_source.get_summaries()
    return next(
        (summary.language, summary.difficulty) for summary in summaries.values() if summary.title == title
    )


async def test_preferences_survive_a_restart_and_apply_only_to_their_player(store_backend):
    async with run_app() as app:
        assert "saved" in (await create_message_sender(app)("/soup preferences Hard ZH")).text
    async with run_app() as app:
        send_message = create_message_sender(app)
        assert await start_and_give_up(app, send_message) == ("zh", "hard")
        assert await start_and_give_up(app, send_message, user="bob") == ("en", "easy")


async def test_an_argument_overrides_a_preference_which_overrides_the_server(app, send_message):
    await send_message("/echoes-admin set language en")
    await send_message("/soup preferences language:zh difficulty:hard")
    assert await start_and_give_up(app, send_message, "/soup start easy") == ("zh", "easy")
    assert await start_and_give_up(app, send_message, "/soup start en") == ("en", "hard")


async def test_the_list_and_autocomplete_show_the_preferred_language_first(app, send_message):
    async def assert_first_language(user, expected):
        summaries = await app.puzzle_source.get_summaries()
        (card,) = (await send_message("/soup list", user=user)).cards
        listed_ids = re.findall(r"\(([\w-]+)\) ·", card.text)
        message = make_message(command="soup.start", thread=f"{TERMINAL_SERVER}:t1")
        message = replace(message, sender=Player(id=f"terminal:{user}", name=user))
        suggested_ids = [value for _, value in await app.dispatcher.get_suggestions(message, "puzzle", "")]
        assert {summaries[puzzle_id].language for puzzle_id in (*listed_ids, *suggested_ids)} == {expected}
        assert listed_ids
        (tag, _), *_ = await app.dispatcher.get_suggestions(message, "tag", "")
        assert any(tag in summary.tags for summary in summaries.values() if summary.language == expected)

    await send_message("/soup preferences zh")
    await assert_first_language("ann", "zh")
    await assert_first_language("bob", "en")


async def test_a_preference_that_nothing_matches_does_not_prevent_a_game(app, send_message):
    await send_message("/soup preferences zh hard")
    assert await start_and_give_up(app, send_message, "/soup start tag:testing") == ("zh", "medium")


@pytest.mark.parametrize(
    ("command", "expected_lines"),
    [
        ("/soup preferences medium", ["Language: Chinese", "Difficulty: Medium"]),
        ("/soup preferences language:auto", ["Language: The server's", "Difficulty: Hard"]),
        ("/soup preferences brutal", ["Language: Chinese", "Difficulty: Hard"]),
        ("/soup forget yes", ["Language: The server's", "Difficulty: Follows your results"]),
        ("/echoes-admin erase ann", ["Language: The server's", "Difficulty: Follows your results"]),
    ],
)
async def test_preferences_are_changed_separately_and_erased(send_message, command, expected_lines):
    await send_message("/soup preferences zh hard")
    await send_message(command)
    assert (await send_message("/soup preferences")).text.splitlines()[1:3] == expected_lines


async def test_the_profile_shows_the_preferred_difficulty(send_message, play_game):
    await play_game()
    await send_message("/soup preferences hard")
    assert "a puzzle that is: Hard" in (await send_message("/soup profile")).text


@pytest.fixture
def mostly_easy_puzzles(isolated_environment):
    use_puzzles(
        isolated_environment,
        *(
            LAMP_PUZZLE
            | {"id": f"p{index}", "title": f"{difficulty} {index}", "difficulty": difficulty}
            | {"tags": ["mixed"]}
            for index, difficulty in enumerate(["hard"] * 3 + ["easy"] * 20)
        ),
    )


async def test_a_series_follows_the_preferred_difficulty_until_it_is_exhausted(
    mostly_easy_puzzles, app, send_message
):
    await send_message("/soup preferences hard")
    await send_message("/soup series 4 tag:mixed")
    difficulties = []
    for _ in range(4):
        reply = await send_message("begin")
        difficulties += [card.title.split()[1] for card in reply.cards if card.title.startswith("🐢")]
        await send_message("give up")
        await app.host.timers.run_due_timers("terminal")
        await app.host.wait_until_idle()
    assert difficulties == ["hard", "hard", "hard", "easy"]


async def test_erasure_from_all_servers_finds_a_player_who_has_never_played(app, send_message):
    await send_message("/soup preferences zh hard")
    await PlayerEraser(app.store, app.host.games, "terminal:ann").erase_player()
    assert "Language: The server's" in (await send_message("/soup preferences")).text
