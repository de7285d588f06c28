from tests.support.apps import create_message_sender, run_app
from tests.support.puzzles import WINNING_GUESS

LONG_THEORY = f"{WINNING_GUESS} every single night, which is why she moves it up there"
WRONG_THEORY = "she is a spy and the lamp is how she talks to her handler"


async def test_an_offer_scores_the_exact_theory_after_a_restart(isolated_environment):
    async with run_app() as app:
        send_message = create_message_sender(app)
        await send_message("/soup start lamp")
        offer = await send_message(LONG_THEORY)
        assert "Is that your guess, ann?" in offer.text
        await send_message(WRONG_THEORY)
    async with run_app() as app:
        ending = await create_message_sender(app)(button=offer.find_button_id("my guess"))
    assert "ann solved it" in ending.text
    assert LONG_THEORY in ending.text


async def test_an_offer_works_once_and_only_for_its_player(send_message):
    await send_message("/soup start lamp")
    button_id = (await send_message(WRONG_THEORY)).find_button_id("my guess")
    assert "That theory is ann's" in (await send_message(button=button_id, user="bob")).text
    assert "Not yet" in (await send_message(button=button_id)).text
    assert "has been used" in (await send_message(button=button_id)).text


async def test_a_question_gets_no_offer(send_message):
    await send_message("/soup start lamp")
    for text in (
        "was she trying to signal to someone at sea",
        "was the lamp more than 2.5 metres off the ground",
        f"ask: {WRONG_THEORY}",
    ):
        reply = await send_message(text)
        assert reply.verdict
        assert "your guess" not in reply.text
