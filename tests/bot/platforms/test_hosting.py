"""Hosting and editing through Discord's and Slack's client libraries."""

from tests.support.platforms import get_thread_text
from tests.support.puzzles import LAMP_PUZZLE

FORM = {"title": "Wet Socks", "statement": "Jo wets her socks. Why?", "answer": "To cool off at night."}


def get_form_values(driver):
    if driver.name == "discord":
        inputs = [label["component"] for label in driver.result.modal["components"]]
        return {field["custom_id"]: field["value"] for field in inputs if field.get("value")}
    elements = {block["block_id"]: block["element"] for block in driver.slack.views[-1]["blocks"]}
    return {
        name: element["initial_value"] for name, element in elements.items() if "initial_value" in element
    }


async def test_an_admin_takes_the_seat_and_only_they_see_the_secrets(platform_driver):
    driver = platform_driver
    assert "author or an admin" in await driver.run_command("ann", "/soup start lamp host:me")
    await driver.run_command("ann", "/soup start lamp")
    await driver.send_text("boss", "host")
    assert "author or an admin can host it" in await driver.click_button("ann", "Take the host's seat")
    assert LAMP_PUZZLE["answer"] in await driver.click_button("boss", "Take the host's seat")
    assert "think of boats" in await driver.click_button("boss", "Give a hint", {"text": "think of boats"})
    await driver.send_text("ann", "guess: her brother is a fisherman, he steers by the light")
    for label in ("Host panel", "Suggestion"):
        assert "Only this game's host" in await driver.click_button("ann", label)
    await driver.restart_app()
    assert "Suggested: Solved" in await driver.click_button("boss", "Suggestion")
    assert not any(secret in get_thread_text(driver) for secret in ("steers home", "Suggested", "beacon"))
    assert "Accept this guess?" in await driver.click_button("boss", "Solved")
    assert "Accept this guess?" not in get_thread_text(driver)
    assert "ann — 110 points" in await driver.click_button("boss", "end the game")


async def test_an_uploader_hosts_an_unrated_puzzle_at_once(platform_driver):
    content = b"title,puzzle,answer\nBell,It rang. Why?,A fire drill."
    await platform_driver.upload_file("boss", "more.csv", content)
    assert "has no rating" in await platform_driver.run_command("ann", "/soup start bell")
    assert "A fire drill." in await platform_driver.run_command("boss", "/soup start bell host:me")
    assert "fire drill" not in get_thread_text(platform_driver)


async def test_an_author_edits_in_a_prefilled_form_and_starts_the_puzzle_unrated(platform_driver):
    driver = platform_driver
    await driver.run_command("ann", "/soup submit")
    await driver.submit_form("ann", FORM | {"hints": "It is hot."})
    await driver.click_button("ann", "Edit")
    assert get_form_values(driver) == FORM | {"hints": "It is hot."}
    assert "is saved" in await driver.submit_form("ann", FORM | {"title": "Damp Feet", "hints": ""})
    assert "submitted no puzzle" in await driver.run_command("bob", "/soup edit damp feet")
    await driver.run_command("ann", "/soup edit damp feet")
    assert get_form_values(driver) == FORM | {"title": "Damp Feet"}
    assert "has no rating" in await driver.run_command("bob", "/soup start damp feet")
    assert FORM["statement"] in await driver.run_command("ann", "/soup start damp feet")
