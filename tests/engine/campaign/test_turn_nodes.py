"""Routing between the campaign's and the puzzle's nodes in the turn graph."""

import pytest


@pytest.mark.parametrize("text", ["rest?", "camp??", "join?"])
async def test_a_command_word_asked_during_a_mystery_goes_to_the_puzzle(group, text):
    await group.start_campaign()
    await group.click_button("Hear the riddle")
    assert (await group.send_message(text)).route in ("question", "ignored")
    assert (await group.load_state()).mystery
