"""What later games learn from a host's verdicts and from settled disputes."""

import pytest

from bot.features.admin.user_erasure import erase_user
from engine.puzzle import server_rulings
from engine.puzzle.judge.verdict.evidence import add_server_rulings, build_premise
from engine.puzzle.schema import Puzzle, Rulings
from tests.support.apps import create_message_sender, run_app
from tests.support.puzzles import LAMP_PUZZLE

SUBMISSION = (
    "/soup submit title:Wet Socks statement:Every night Jo soaks her socks and goes to bed. Why? "
    "answer:It is a heatwave, and wet socks keep her cool."
)


@pytest.fixture
def judge_requests(app, monkeypatch):
    requests, judge_question = [], app.puzzle_handlers.judge.judge_question

    async def record_request(request):
        requests.append(request)
        return await judge_question(request)

    monkeypatch.setattr(app.puzzle_handlers.judge, "judge_question", record_request)
    return requests


async def rule_on_question(send_message, question, label, user="ann"):
    pending = await send_message(f"ask: {question}", user=user)
    return await send_message(button=pending.find_button_id(label), user="hana")


async def start_manual_game(send_message):
    await send_message("/soup start lamp host:me", user="hana")
    await send_message("/soup host_mode manual", user="hana")


async def test_rulings_reach_the_context_of_the_next_game_only(app, send_message, judge_requests):
    await start_manual_game(send_message)
    await rule_on_question(send_message, "is the house by the sea??", "✅ YES")
    await rule_on_question(send_message, "boats?", "✅ YES")
    await rule_on_question(send_message, "is ida a spy or a thief", "❌ NO")
    async with run_app() as restarted_app:
        restarted_app.puzzle_handlers.judge = app.puzzle_handlers.judge
        await create_message_sender(restarted_app)("is ida tall")
    assert not any(request.server_rulings for request in judge_requests)
    await send_message("/soup start lamp", thread="next")
    assert (await send_message("ask: boats?", thread="next")).verdict == "yes"
    assert judge_requests[-1].server_rulings == Rulings(yes=("The house is by the sea.",))


async def test_a_ruling_that_another_process_erases_stops_applying_at_once(send_message, judge_requests):
    await start_manual_game(send_message)
    await rule_on_question(send_message, "is the house by the sea", "✅ YES", user="zelda")
    await send_message("/soup start lamp", thread="next")
    await send_message("is ida tall", thread="next")
    assert judge_requests[-1].server_rulings
    async with run_app() as other_app:
        await erase_user(other_app, "terminal:zelda")
    assert (await send_message("is the house by the sea", thread="next")).verdict == "no"
    assert not (judge_requests[-1].server_rulings or judge_requests[-1].corrections)


async def test_host_verdicts_do_not_evict_a_settled_dispute(send_message, monkeypatch):
    monkeypatch.setattr(server_rulings, "MAX_STORED_RULINGS", 2)
    await start_manual_game(send_message)
    await rule_on_question(send_message, "is the house by the sea", "❌ NO")
    await send_message(button=(await send_message("dispute")).find_button_id("✅ YES"), user="hana")
    questions = [f"does ida own a {noun}" for noun in ("cat", "boat", "ladder")]
    for question in questions:
        await rule_on_question(send_message, question, "✅ YES")
    await send_message("/soup start lamp", thread="next")
    replies = [await send_message(text, thread="next") for text in ("is the house by the sea", *questions)]
    assert [reply.verdict for reply in replies] == ["yes", "no", "yes", "yes"]


def test_no_number_of_server_rulings_removes_the_answer_from_the_context():
    puzzle = Puzzle.model_validate(LAMP_PUZZLE)
    rulings = Rulings(
        yes=tuple(f"Ida has lit {count} lamps." for count in range(100)), no=("The lamp is a signal.",) * 100
    )
    premise = build_premise(add_server_rulings(puzzle, rulings))
    assert {puzzle.answer, "Ida has family.", "Ida has lit 7 lamps."} <= set(premise)
    assert "The lamp is a signal." not in premise


async def test_the_embedded_judge_applies_a_hosts_verdict_to_a_reworded_question(isolated_environment):
    async with run_app(real_judge=True) as app:
        send_message = create_message_sender(app, scripted=False)

        async def ask_in_new_game(thread):
            assert "Why?" in (await send_message("/soup start wet socks", thread=thread)).text
            verdict = (await send_message("does jo have a dog as a pet", thread=thread)).verdict
            await send_message("give up", thread=thread)
            return verdict

        await send_message(SUBMISSION, user="hana")
        assert await ask_in_new_game("before") != "yes"
        await send_message("/soup start wet socks host:me", user="hana")
        await rule_on_question(send_message, "Does Jo own a pet dog?", "✅ YES")
        await send_message("give up")
        assert await ask_in_new_game("after") == "yes"
