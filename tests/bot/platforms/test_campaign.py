"""The opening of Saltmere on Discord, Slack and the terminal."""


async def test_a_party_joins_fights_votes_and_reads_its_sheets(driver):
    assert "Who are you?" in await driver.run_command("ann", "/quest start saltmere seed:1")
    await driver.click_button("bob", "Bellringer")
    assert "Maren Holt" in await driver.click_button("ann", "Begin the story")
    assert "Maren approves" in await driver.send_text("bob", "a promise is a promise")
    assert "Treasure: the Shingle" in await driver.click_button("ann", "Search")
    assert "Foes, and their next moves" in await driver.send_text("ann", "go to the quay")
    await driver.restart_app()
    await driver.click_button("ann", "Fight for me")
    assert "Tace joins you" in await driver.click_button("bob", "Fight for me")
    await driver.click_button("ann", "Leave it up")
    assert "Tace disapproves" in await driver.click_button("bob", "Leave it up")
    assert "We left the tide-bell hanging" in await driver.send_text("ann", "what does Maren think of us?")
    assert "Whalebone" in await driver.send_text("ann", "show my build")
