"""A message that is probably table talk, but may be a question, gets a reaction instead of a reply."""

from itertools import repeat

POSSIBLE_QUESTION = "lol he just forgot"
OTHER_TEXTS = ("brb getting coffee", f"// {POSSIBLE_QUESTION}", "Is Ida tall?", f"ask: {POSSIBLE_QUESTION}")


def list_discord_reactions(driver):
    return [
        (message.content, str(reaction.emoji))
        for message in driver.thread.history()
        for reaction in message.reactions
    ]


async def test_discord_reacts_only_to_a_possible_question(discord_driver):
    await discord_driver.run_command("ann", "/soup start lamp")
    assert await discord_driver.send_text("ann", POSSIBLE_QUESTION) == ""
    for text in OTHER_TEXTS:
        reply = await discord_driver.send_text("ann", text)
    assert "#2" in reply
    assert list_discord_reactions(discord_driver) == [(POSSIBLE_QUESTION, "❔")]


async def test_slack_reacts_only_to_a_possible_question(slack_driver):
    await slack_driver.run_command("ann", "/soup start lamp")
    kind, payload = slack_driver.slack.make_message_event("ann", POSSIBLE_QUESTION, slack_driver.thread)
    assert await slack_driver.dispatch_events((kind, payload)) == ""
    for text in OTHER_TEXTS:
        await slack_driver.send_text("ann", text)
    assert slack_driver.slack.reactions == {(payload["event"]["ts"], "grey_question")}


async def test_discord_logs_a_rejected_reaction(discord_driver, caplog):
    await discord_driver.run_command("ann", "/soup start lamp")
    discord_driver.env.inject_error("PUT", "/channels/*/messages/*/reactions/*/@me", status=403, code=50013)
    assert await discord_driver.send_text("ann", POSSIBLE_QUESTION) == ""
    assert "Could not add a reaction" in caplog.text


async def test_slack_logs_a_rejected_reaction(slack_driver, caplog):
    await slack_driver.run_command("ann", "/soup start lamp")
    slack_driver.slack.injected_errors["reactions.add"] = repeat("missing_scope")
    assert await slack_driver.send_text("ann", POSSIBLE_QUESTION) == ""
    assert "Could not add a reaction to a possible question: missing_scope" in caplog.text
