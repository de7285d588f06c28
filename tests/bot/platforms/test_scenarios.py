"""Scenarios that run identically on Discord, Slack and the terminal."""

import json
import re

from engine.turns.cards import Card
from tests.support.puzzles import LAMP_PUZZLE, WINNING_GUESS


async def test_a_puzzle_is_played_from_start_to_win(driver):
    opening = await driver.run_command("ann", "/soup start lamp")
    assert LAMP_PUZZLE["puzzle_statement"] in opening
    assert "fisherman" not in opening
    assert "0 of 3" in driver.get_board_text()

    assert "❌ NO" in await driver.send_text("ann", "Someone died?")
    assert "✅ YES" in await driver.send_text("bob", "The lamp is a signal")
    assert "YES AND NO" in await driver.send_text("bob", "Is Ida worried?")
    assert "IRRELEVANT" in await driver.send_text("ann", "Is Ida tall?")
    assert await driver.send_text("bob", "lol") == ""
    assert await driver.send_text("bob", "// is it a ghost?") == ""
    assert "Who is out?" in await driver.click_button("ann", "Hint")
    assert "He has a boat." in await driver.send_text("ann", "hint")
    assert "A key fact!" in await driver.send_text("bob", "Her brother is a fisherman?")
    assert re.search(r"1 of 3.*Questions left:? 45.*Hints left:? 1", driver.get_board_text(), re.DOTALL)
    assert "1 of 3" in await driver.click_button("bob", "Status")
    assert "0 of the 2 key facts" in await driver.click_button(
        "ann", "Guess", {"text": "It keeps moths away"}
    )

    ending = await driver.click_button("bob", "Guess", {"text": WINNING_GUESS})
    assert "bob solved it!" in ending
    assert LAMP_PUZZLE["answer"] in ending
    assert "The harbour has no beacon" in ending
    assert "bob — 107 points" in ending
    assert "ann — 5 points" in ending
    assert await driver.send_text("ann", "Someone died?") == ""


async def test_a_game_and_its_buttons_work_after_a_restart(driver):
    await driver.run_command("ann", "/soup start lamp")
    await driver.send_text("ann", "Someone died?")
    await driver.restart_app()
    assert "Already asked as #1" in await driver.send_text("bob", "someone died")
    assert "Who is out?" in await driver.click_button("bob", "Hint")
    assert "❌ NO" in await driver.click_button("ann", "Ask", {"text": "Is it a ghost?"})
    assert re.search("Questions left:? 48", driver.get_board_text())


async def test_a_question_is_judged_and_charged_once_in_its_own_game(driver):
    await driver.run_command("ann", "/soup start lamp")
    first = driver.thread
    await driver.run_command("ann", "/soup start cold-stove")
    assert (await driver.send_text("ann", "Someone died?")).count("❌ NO") == 1
    assert re.search("Questions left:? 49", driver.get_board_text())
    driver.thread = first
    assert re.search("Questions left:? 50", driver.get_board_text())


async def test_giving_up_takes_a_majority_of_those_who_played(driver):
    await driver.run_command("ann", "/soup start lamp")
    for name in ("ann", "bob", "cy"):
        await driver.send_text(name, f"Is {name} in the story?")
    assert "Only the players of this game" in await driver.click_button("dee", "Give up")
    assert "1 of the 2 votes" in await driver.click_button("ann", "Give up")
    assert LAMP_PUZZLE["answer"] not in await driver.send_text("ann", "give up")
    assert LAMP_PUZZLE["answer"] in await driver.click_button("bob", "Give up too")


async def test_a_game_uses_its_puzzles_language(driver):
    assert "线索板" in await driver.run_command("ann", "/soup start deng")
    assert "✅ 是" in await driver.send_text("ann", "灯是信号吗？")
    assert "谁还没回家" in await driver.send_text("ann", "提示")
    assert "猜中了" in await driver.click_button("ann", "猜汤底", {"text": "她哥哥是渔夫"})


async def test_a_series_keeps_a_running_score(driver):
    assert "Round 1 of 2" in await driver.run_command("ann", "/soup series 2 easy tag:testing")
    await driver.click_button("bob", "Watch")
    for round_number in (1, 2):
        assert LAMP_PUZZLE["puzzle_statement"] in await driver.click_button("ann", "Begin")
        assert await driver.send_text("bob", "Someone died?") == ""
        ending = await driver.send_text("ann", f"guess: {WINNING_GUESS}")
        assert f"ann — {110 * round_number} points" in ending
        assert ("Round 2 of 2" if round_number == 1 else "Final standings") in ending


async def test_an_over_long_message_is_refused_at_no_charge(driver):
    await driver.run_command("ann", "/soup start lamp")
    assert "too long" in await driver.send_text("ann", "Was it " + "very " * 250 + "dark?")
    assert re.search("Questions left:? 50", driver.get_board_text())


async def test_dark_puzzles_require_the_rating_setting(driver):
    assert "Grim" not in await driver.run_command("ann", "/soup list tag:testing")
    assert "turned off" in await driver.run_command("ann", "/soup start grim")
    assert "rating: dark" in await driver.run_command("boss", "/echoes-admin set rating dark")
    assert LAMP_PUZZLE["puzzle_statement"] in await driver.run_command("ann", "/soup start grim")


async def test_every_command_that_needs_no_arguments_answers(driver):
    await driver.run_command("boss", "/soup start lamp")
    await driver.send_text("boss", "Someone died?")
    for group in ("soup", "echoes-admin"):
        for command in driver.app.commands.get_groups()[group]:
            if not (
                command.opens
                or command.form
                or command.name in ("giveup", "end")
                or any(argument.required for argument in command.arguments)
            ):
                answer = await driver.run_command("boss", f"/{group} {command.name}")
                assert answer, command.id
                assert "went wrong" not in answer, command.id


async def test_only_admins_run_admin_commands(platform_driver):
    assert "Only this server's admins" in await platform_driver.run_command(
        "ann", "/echoes-admin set rating dark"
    )
    assert "Only this server's admins" in await platform_driver.run_command("ann", "/echoes-admin games")
    assert "rating: teen" in await platform_driver.run_command("boss", "/echoes-admin settings")


async def test_a_disputed_verdict_is_corrected_by_an_admin_for_later_games(platform_driver):
    await platform_driver.run_command("ann", "/soup start lamp")
    await platform_driver.send_text("ann", "Is the house by the sea?")
    assert "ann disputes #1" in await platform_driver.click_button("ann", "Dispute", {"number": "1"})
    assert "author or an admin" in await platform_driver.click_button("ann", "✅ YES")
    assert "settled by boss" in await platform_driver.click_button("boss", "✅ YES")
    assert "✅ Is the house by the sea?" in platform_driver.get_board_text()
    await platform_driver.run_command("bob", "/soup start lamp")
    assert "✅ YES" in await platform_driver.send_text("bob", "the house is by the sea")


async def test_an_author_submits_a_puzzle_and_hosts_it_by_hand(platform_driver):
    await platform_driver.run_command("ann", "/soup submit")
    form = {"title": "Wet Socks", "statement": "Jo wets her socks. Why?", "answer": "To cool off at night."}
    assert "plays when you host it" in await platform_driver.submit_form("ann", form)
    assert "Rated one puzzle everyone" in await platform_driver.click_button("ann", "Everyone")
    assert "cannot judge" in await platform_driver.run_command("bob", "/soup start Wet Socks")
    assert "ann is judging" in await platform_driver.run_command("ann", "/soup start Wet Socks")
    assert "For the host" in await platform_driver.send_text("bob", "Is it summer?")
    assert "Only this game's host" in await platform_driver.click_button("bob", "✅ YES")
    assert "✅ YES" in await platform_driver.click_button("ann", "✅ YES")
    await platform_driver.send_text("bob", "guess: it keeps her cool")
    assert "Accept this guess?" in await platform_driver.click_button("ann", "Solved")
    ending = await platform_driver.click_button("ann", "end the game")
    assert "bob — 89 points" in ending
    assert "ann —" not in ending


async def test_long_text_is_paged_with_nothing_lost(platform_driver):
    await platform_driver.run_command("ann", "/soup start lamp")
    (thread,) = platform_driver.app.host._open_game_languages
    for size in (2001, 7000):
        words = [f"w{number}*" for number in range(size // 5)]
        for compact in (True, False):
            card = Card(text=" ".join(words), compact=compact)
            output = await platform_driver.post_card(thread, card)
            assert re.findall(r"w\d+\*", output) == words


async def test_an_admin_uploads_puzzles_and_exports_a_transcript(platform_driver):
    rows = [
        {**LAMP_PUZZLE, "id": "uploaded", "puzzle_statement": "A lamp burns. Why?"},
        {"puzzle": "No answer?"},
    ]
    added = await platform_driver.upload_file("boss", "mine.json", json.dumps(rows).encode())
    assert "Added 1 puzzle" in added
    assert "Passed over" in added
    unrated = await platform_driver.upload_file("boss", "more.csv", b"puzzle,answer\nIt rang. Why?,A test.")
    assert "One puzzle has no rating" in unrated
    assert "Rated one puzzle teen" in await platform_driver.click_button("boss", "Teen")
    assert "A lamp burns" in await platform_driver.run_command("ann", "/soup start uploaded")
    await platform_driver.send_text("ann", "Someone died?")
    name = (await platform_driver.run_command("boss", "/echoes-admin games")).splitlines()[1].split(" · ")[0]
    await platform_driver.run_command("boss", f"/echoes-admin transcript {name}")
    transcript = (await platform_driver.read_received_file()).decode()
    assert "ann: Someone died?\n    ❌ NO" in transcript
    assert "fisherman" not in transcript
    assert "An admin ended this game" in await platform_driver.run_command(
        "boss", f"/echoes-admin end {name}"
    )


async def test_an_admin_overturns_a_disputed_guess(platform_driver):
    await platform_driver.run_command("ann", "/soup start lamp")
    assert "Not yet" in await platform_driver.send_text("ann", "guess: it guides a relative's boat home")
    assert "ann disputes the ruling on this guess" in await platform_driver.send_text("ann", "dispute")
    assert "author or an admin" in await platform_driver.click_button("ann", "Solved")
    assert "Accept this guess?" in await platform_driver.click_button("boss", "Solved")
    ending = await platform_driver.click_button("boss", "end the game")
    assert "ann solved it" in ending
    assert "70 points" in ending


async def test_an_admin_cannot_accept_their_own_guess_until_the_game_ends(platform_driver):
    await platform_driver.run_command("boss", "/soup start lamp")
    await platform_driver.send_text("boss", "guess: it keeps moths away")
    await platform_driver.send_text("boss", "dispute")
    assert "your own guess" in await platform_driver.click_button("boss", "Solved")
    assert "The story behind" in await platform_driver.send_text("boss", "give up")
    await platform_driver.send_text("boss", "dispute")
    assert "the scores stand" in await platform_driver.click_button("boss", "Solved")


async def test_verdicts_and_guesses_are_disputed_after_the_game(platform_driver):
    await platform_driver.run_command("ann", "/soup start lamp")
    await platform_driver.send_text("ann", "Is the house by the sea?")
    await platform_driver.send_text("ann", "guess: it guides a relative's boat home")
    assert "The story behind" in await platform_driver.send_text("ann", "give up")
    assert await platform_driver.send_text("ann", "hint") == ""
    assert "ann disputes #1" in await platform_driver.send_text("ann", "dispute 1")
    assert "settled by boss" in await platform_driver.click_button("boss", "✅ YES")
    assert "this guess" in await platform_driver.send_text("ann", "dispute")
    assert "the scores stand" in await platform_driver.click_button("boss", "Solved")
