"""Messages about the game itself, in players' own words, with and without the embedded models."""

import pytest

from tests.support.apps import create_message_sender, run_app
from tests.support.puzzles import CHINESE_PUZZLE, LAMP_PUZZLE


@pytest.fixture(params=[True, False], ids=["embedded", "words only"])
async def send_message(isolated_environment, request):
    async with run_app(real_judge=request.param) as app:
        yield create_message_sender(app)


async def assert_replies_are_free(send_message, expected_by_message):
    for text, expected in expected_by_message.items():
        reply = await send_message(text)
        assert (reply.route, reply.questions, reply.phase) == ("command", 0, "in_progress"), text
        assert expected in reply.text, text
        assert not any(
            secret in reply.text for secret in (LAMP_PUZZLE["answer"], CHINESE_PUZZLE["answer"], "💡")
        )


async def test_english_requests_are_answered_without_a_charge(send_message):
    await send_message("/soup start lamp")
    expected_by_message = {
        "history": "Questions left: 50",
        "how many questions do we have left": "Questions left: 50",
        "How many qs left??": "Questions left: 50",
        "show previous questions pls": "Questions left: 50",
        "how does this game work": "Type yes/no questions, and I answer",
        "gimme a clue": "Take a hint?",
        "Guess we need a hint": "Take a hint?",
        "ok we give up lol": "give up to see the solution",
        "show us the answer already": "give up to see the solution",
    }
    await assert_replies_are_free(send_message, expected_by_message)


async def test_chinese_requests_are_answered_without_a_charge(send_message):
    await send_message("/soup start deng")
    expected_by_message = {
        "查看历史": "线索板",
        "我们还能问几次？": "线索板",
        "这游戏怎么玩的": "直接输入是非题，我会回答",
        "能不能提示一下": "要一条提示吗",
        "看汤底": "放弃并揭晓汤底",
        "揭晓": "放弃并揭晓汤底",
        "how many questions left": "线索板",
    }
    await assert_replies_are_free(send_message, expected_by_message)


async def test_the_confirmation_button_is_an_ordinary_vote(send_message):
    await send_message("/soup start lamp")
    assert (
        "Who is out?"
        in (
            await send_message(button=(await send_message("one more clue please")).find_button_id("Hint"))
        ).text
    )
    button = (await send_message("just reveal it", user="eve")).find_button_id("Give up")
    assert (await send_message(button=button, user="eve")).phase == "in_progress"
    assert LAMP_PUZZLE["answer"] in (await send_message(button=button)).text


async def test_questions_that_use_the_same_words_are_still_questions(send_message):
    await send_message("/soup start lamp")
    for text in ("did she give up her baby", "does the family history matter", "ask: history"):
        assert (await send_message(text)).route == "question", text
    assert (await send_message("// how many questions do we have left")).route == "ignored"


@pytest.mark.parametrize(
    ("puzzle_id", "fragments"),
    [
        ("lamp", ["leds", "audit?", "shortcut?", "survey", "a quota?", "chequebook"]),
        ("deng", ["是导航记录？", "文试？", "是收到了信息？"]),
    ],
)
async def test_a_short_noun_phrase_is_not_a_request(send_message, puzzle_id, fragments):
    await send_message(f"/soup start {puzzle_id}")
    for text in fragments:
        assert (await send_message(text)).route != "command", text


async def test_table_talk_about_the_game_gets_no_reply(send_message):
    await send_message("/soup start lamp")
    for text in ("should we give up?", "anyone want to use a hint?", "the hint didn't help", "give me a sec"):
        assert (await send_message(text)).route == "ignored", text


async def test_asking_for_the_answer_gets_the_reminder_and_a_button(send_message):
    await send_message("/soup start lamp")
    reply = await send_message("What is the answer?")
    assert reply.text.startswith("I can only answer yes/no questions")
    assert (reply.questions, reply.phase) == (0, "in_progress")
    assert LAMP_PUZZLE["answer"] in (await send_message(button=reply.find_button_id("Give up"))).text
