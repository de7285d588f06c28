"""Games with a human host. `InstantJudge` declines a question that contains "unsure"."""

import time

import pytest
import time_machine

from engine.puzzle.judge.cascade import CascadeJudge
from engine.puzzle.pending_rulings import COHOST_TIMEOUT_SECONDS, MANUAL_TIMEOUT_SECONDS
from engine.puzzle.schema import Puzzle
from engine.storage.transaction import Transaction
from engine.turns.table import read_table
from tests.support.apps import create_message_sender, run_app
from tests.support.chat import create_client, make_llm_verdict
from tests.support.puzzles import LAMP_PUZZLE, MINIMAL_PUZZLE, WINNING_GUESS

DOUBTFUL_QUESTION = "is ida unsure of the tide"


@pytest.fixture
async def start_reply(send_message):
    return await send_message("/soup start lamp host:me", user="hana")


async def press_as_host(send_message, reply, label):
    return await send_message(button=reply.find_button_id(label), user="hana")


async def test_the_judge_answers_what_it_is_sure_of_and_the_host_the_rest(send_message, start_reply):
    assert (await send_message("did someone die")).verdict == "no"
    pending = await send_message(DOUBTFUL_QUESTION)
    assert (pending.verdict, pending.questions) == (None, 1)
    assert "already waiting" in (await send_message("Ida is unsure of the tide?", user="bob")).text
    assert "Only this game's host" in (await send_message(button=pending.find_button_id("✅ YES"))).text
    answered = await press_as_host(send_message, pending, "✅ YES")
    assert (answered.verdict, answered.questions) == ("yes", 2)
    assert "already been settled" in (await press_as_host(send_message, pending, "❌ NO")).text


async def test_typed_text_never_gets_the_solution(send_message, start_reply):
    pending = await send_message("guess: she likes moths")
    lines = ("host", "/soup cohost", "/soup host_panel", "/soup take_seat", "/soup suggest 1")
    replies = [start_reply, pending, *[await send_message(line, user="hana") for line in lines]]
    assert not any("steers" in reply.text or "Suggested" in reply.text for reply in replies)
    panel = await press_as_host(send_message, start_reply, "Host panel")
    assert LAMP_PUZZLE["answer"] in panel.text
    assert "Suggested: Not yet" in panel.text
    (transcript,) = (await send_message("/echoes-admin transcript", user="hana")).cards
    assert b"steers" not in transcript.attachment.content


async def test_a_player_who_takes_the_seat_scores_nothing_even_after_leaving_it(send_message):
    await send_message("/soup start lamp")
    await send_message("Her brother is a fisherman?", user="hana")
    panel = await press_as_host(send_message, await send_message("host", user="hana"), "Take the host's seat")
    assert "solving is for the others" in (await send_message(f"guess: {WINNING_GUESS}", user="hana")).text
    await send_message(DOUBTFUL_QUESTION)
    assert "I can't tell" in (await press_as_host(send_message, panel, "Leave the seat")).text
    ending = await send_message(f"guess: {WINNING_GUESS}")
    assert "hana — 0 points (had seen the solution" in ending.text


async def test_the_board_facts_and_scores_follow_the_hosts_corrections(send_message, start_reply):
    assert "A key fact!" in (await send_message("He steers by the light?", user="cy")).text
    dispute = await send_message("dispute 1", user="hana")
    assert "Key facts: 0 of 3" in (await press_as_host(send_message, dispute, "❌ NO")).text

    await send_message("/soup host_mode manual", user="hana")
    pending = await send_message("her brother is a fisherman??", user="bob")
    misclick = await press_as_host(send_message, pending, "❌ NO")
    dispute = await press_as_host(send_message, misclick, "Correct #2")
    assert "Key facts: 1 of 3" in (await press_as_host(send_message, dispute, "✅ YES")).text

    prompt = await press_as_host(send_message, await send_message(f"guess: {WINNING_GUESS}"), "Solved")
    ending = await press_as_host(send_message, prompt, "end the game")
    for score in ("ann — 90 points", "bob — 39 points", "cy — 19 points"):
        assert score in ending.text


async def test_a_guess_that_the_host_rejected_by_mistake_can_be_accepted(send_message, start_reply):
    missed = await press_as_host(send_message, await send_message("guess: it's a lighthouse"), "Not yet")
    dispute = await press_as_host(send_message, missed, "Dispute")
    prompt = await press_as_host(send_message, dispute, "Solved")
    assert prompt.phase == "in_progress"
    assert "ann solved it" in (await press_as_host(send_message, prompt, "end the game")).text


async def test_an_unconfirmed_solved_changes_nothing(send_message, start_reply):
    pending = await send_message("guess: she likes moths")
    prompt = await press_as_host(send_message, pending, "Solved")
    assert (prompt.phase, "steers" in prompt.text) == ("in_progress", False)
    assert "Only this game's host" in (await send_message(button=prompt.find_button_id("end the game"))).text
    assert "Not yet" in (await press_as_host(send_message, pending, "Not yet")).text
    assert "already been settled" in (await press_as_host(send_message, prompt, "end the game")).text


async def test_rejecting_the_last_guess_needs_confirmation(send_message):
    await send_message("/soup start short host:me", user="hana")
    for question in ("did someone die", "is ida tall"):
        await send_message(question)
    for animal in ("moths", "owls", "bats"):
        reply = await press_as_host(send_message, await send_message(f"guess: she likes {animal}"), "Not yet")
        assert reply.phase == "in_progress"
    assert (await press_as_host(send_message, reply, "end the game")).phase == "completed"


async def test_an_admin_who_takes_the_seat_cannot_accept_their_own_pending_guess(send_message, start_reply):
    pending = await send_message("guess: she likes moths")
    await send_message(button=(await send_message("host")).find_button_id("Take the host's seat"))
    assert "your own guess" in (await send_message(button=pending.find_button_id("Solved"))).text


async def test_the_chat_model_is_called_only_for_a_suggestion_or_without_the_host(
    model_server, app, send_message
):
    model_server.default_reply = make_llm_verdict(verdict="no")
    app.puzzle_handlers.judge = CascadeJudge(
        claim_judge=None, nli_model=None, embedder=None, chat=create_client()
    )
    start_reply = await send_message("/soup start lamp host:cohost", user="hana")
    first, *_ = [await send_message(question) for question in ("is ida a baker?", "is ida a pilot?")]

    def count_judge_calls():
        return sum("is ida a" in prompt for prompt in model_server.prompts)

    assert ("For the host" in first.text, count_judge_calls()) == (True, 0)
    for _ in range(2):
        assert "Suggested: ❌ NO" in (await press_as_host(send_message, first, "Suggestion")).text
    assert count_judge_calls() == 1
    assert (await press_as_host(send_message, first, "✅ YES")).verdict == "yes"
    panel = await press_as_host(send_message, start_reply, "Host panel")
    assert (await press_as_host(send_message, panel, "Leave the seat")).verdict == "no"
    assert count_judge_calls() == 2


async def test_the_host_can_ask_for_every_question(send_message, start_reply):
    panel = await press_as_host(send_message, start_reply, "Host panel")
    await press_as_host(send_message, panel, "every question")
    pending = await send_message("Her brother is a fisherman?")
    assert "YES" not in pending.text
    suggestion = await press_as_host(send_message, pending, "Suggestion")
    assert "Suggested: ✅ YES" in suggestion.text
    assert "A key fact!" in (await press_as_host(send_message, suggestion, "✅ YES")).text


@pytest.mark.parametrize(
    ("puzzle_id", "line", "hint"),
    [
        ("lamp", "Hint:  think about boats @everyone", "think about boats @everyone"),
        ("deng", "提示：想想海上", "想想海上"),
    ],
)
async def test_only_the_host_gives_a_live_hint_and_it_is_free(send_message, puzzle_id, line, hint):
    await send_message(f"/soup start {puzzle_id} host:me", user="hana")
    board_before = (await send_message("status")).cards[0]
    assert hint not in (await send_message(line)).text
    hint_card, board = (await send_message(line, user="hana")).cards
    assert hint_card.text == hint
    assert hint in board.to_plain_text()
    assert board.sections[:3] == board_before.sections[:3]


async def test_a_request_for_a_hint_reaches_the_host_when_none_is_left(send_message):
    await send_message("/soup start short host:me", user="hana")
    await send_message("hint")
    assert "hana can give one" in (await send_message("hint")).text


async def test_pending_questions_keep_their_share_of_the_limits(send_message):
    await send_message("/soup start short host:me", user="hana")
    pending = await send_message(DOUBTFUL_QUESTION)
    await send_message("did someone die")
    assert "No questions are left" in (await send_message("is ida tall")).text
    assert (await press_as_host(send_message, pending, "❌ NO")).questions == 2
    for animal in ("moths", "owls", "bats"):
        assert "For the host" in (await send_message(f"guess: she likes {animal}")).text
    assert "enough to rule on" in (await send_message("guess: she likes cats")).text


@pytest.mark.parametrize(
    ("mode", "timeout_seconds"), [("cohost", COHOST_TIMEOUT_SECONDS), ("manual", MANUAL_TIMEOUT_SECONDS)]
)
async def test_pending_questions_survive_a_restart_and_time_out(isolated_environment, mode, timeout_seconds):
    async with run_app() as app:
        send_message = create_message_sender(app)
        await send_message("/soup start lamp host:me", user="hana")
        await send_message(f"/soup host_mode {mode}", user="hana")
        first = await send_message(DOUBTFUL_QUESTION)
        await send_message("is her brother unsure")
        await send_message("guess: her brother is a fisherman")
    with time_machine.travel(time.time() + timeout_seconds - 30) as clock:
        async with run_app() as app:
            send_message = create_message_sender(app)
            assert (await press_as_host(send_message, first, "✅ YES")).verdict == "yes"
            clock.shift(60)
            assert not (await send_message("// hana was here a minute ago")).cards
            clock.shift(timeout_seconds)
            away = await send_message("// anyone?")
            for text in ("hana seems to be away", "I can't tell", "1 of the 2 key facts"):
                assert text in away.text
            assert (await send_message("did someone die")).verdict == "no"
            assert "I can't tell" in (await send_message("is the lamp unsure")).text
            assert "hana is hosting" in (await press_as_host(send_message, away, "Host panel")).text
            assert "For the host" in (await send_message("is the lamp unsure")).text


@pytest.mark.parametrize(("user", "expected_phase"), [("ann", "in_progress"), ("bob", "completed")])
async def test_the_authors_pending_question_cannot_win_at_a_timeout(
    model_server, app, send_message, user, expected_phase
):
    app.puzzle_handlers.judge = CascadeJudge(
        claim_judge=None, nli_model=None, embedder=None, chat=create_client()
    )
    await send_message(
        "/soup submit title:Bell statement:A bell rang twice. Why? answer:The first ring was a test."
    )
    await send_message("/soup start Bell host:cohost", user="hana")
    (fact,) = Puzzle.model_validate(MINIMAL_PUZZLE).key_facts
    model_server.default_reply = make_llm_verdict(route="hypothesis", verdict="yes", facts=[fact.id])
    assert "For the host" in (await send_message("was the first ring a test?", user=user)).text
    with time_machine.travel(time.time() + COHOST_TIMEOUT_SECONDS + 1):
        assert "hana seems to be away" in (await send_message("// anyone?", user="cy")).text
    assert (await read_table(Transaction(app.store), "terminal:local:t1")).phase == expected_phase


async def test_the_host_has_no_vote_to_withhold(send_message):
    await send_message("/soup start lamp")
    for user, question in (("ann", "did someone die"), ("hana", "is ida tall")):
        await send_message(question, user=user)
    await press_as_host(send_message, await send_message("host", user="hana"), "Take the host's seat")
    assert (await send_message("give up")).phase == "aborted"
