import json

import pytest
from mcp import Client

from adapters.puzzles.directory_source import read_puzzle
from bot.platforms.mcp.server import build_server
from bot.platforms.terminal.interactive import InteractiveSession
from engine.common.ids import TERMINAL_SERVER
from engine.puzzle.schema import Puzzle
from engine.storage.transaction import run_transaction
from tests.engine.puzzle.judge.stories import load_bundled_puzzle
from tests.support.pasted_replies import find_header_lines, make_reply
from tests.support.puzzles import MINIMAL_PUZZLE

SUBMISSION = {"title": "Bell", "statement": "A bell rang twice. Why?", "answer": "The first ring was a test."}
UPLOAD = json.dumps([MINIMAL_PUZZLE | {"id": id_, "answer": f"Ringer {id_} tested it."} for id_ in "abcd"])


async def submit_puzzle(driver):
    await driver.run_command("ann", "/soup submit")
    return await driver.submit_form("ann", SUBMISSION)


async def read_prompt(driver):
    if driver.name == "slack":
        return [content for name, content in driver.slack.files.items() if name != "reply.txt"][-1].decode()
    return (await driver.list_ephemeral_responses()[-1].message.attachments[0].read()).decode()


async def send_reply_file(driver, user, content):
    if driver.name == "discord":
        return await driver.run_command(user, "/soup reply", file=("reply.txt", content))
    await driver.run_command(user, "/soup reply")
    return await driver.submit_form(user, {"file": driver.slack.register_file("reply.txt", content)})


async def test_an_author_prepares_a_submission_in_several_pastes(platform_driver):
    driver = platform_driver
    assert "/soup prepare" in await submit_puzzle(driver)
    assert "lacks a rating, key facts, hints, enough rulings" in await driver.click_button("ann", "Prepare")
    reply = make_reply(await read_prompt(driver))
    text = await driver.click_button("ann", "Paste", form={"part1": reply[:2000], "part2": reply[1900:3000]})
    assert "“Bell” lacks enough rulings" in text
    assert "HINT" not in await read_prompt(driver)
    text = await driver.click_button("ann", "Paste", form={"part1": reply[2900:]})
    assert "Key facts: 3. Hints: 6. Rulings: 125." in text
    assert "lacks nothing" in await driver.run_command("ann", "/soup prepare Bell")
    await driver.run_command("bob", "/soup start Bell")
    assert "YES" in await driver.send_text("bob", "Villager 59 heard the ringer's bell?")


async def test_an_admin_prepares_uploads_in_batches_by_file(platform_driver):
    driver = platform_driver
    await driver.upload_file("boss", "bells.json", UPLOAD.encode())
    await driver.run_command("boss", "/soup prepare")
    prompt = await read_prompt(driver)
    assert "That is the prompt" in await send_reply_file(driver, "boss", prompt.encode())
    assert "plain text file" in await send_reply_file(driver, "boss", b"\x89PNG\x00\x81\x8d\xff" * 9)
    reply = make_reply(prompt).encode("utf-16")
    assert "not a puzzle that you can prepare" in await send_reply_file(driver, "bob", reply)
    assert (await send_reply_file(driver, "boss", reply)).count("It is ready") == 3
    await driver.click_button("boss", "Next")
    assert [header.split()[1] for header in find_header_lines(await read_prompt(driver))] == ["d"]


async def test_selecting_a_batch_reads_no_complete_puzzle(app, send_message, monkeypatch):
    complete = load_bundled_puzzle("en/cold-stove").model_dump(exclude_unset=True)
    unrated = {name: value for name, value in complete.items() if name != "rating"}
    records = [
        *(complete | {"id": f"complete-{index}"} for index in range(60)),
        unrated | {"id": "rated-later"},
        unrated | {"id": "unrated"},
        MINIMAL_PUZZLE | {"id": "invalid", "rulings": {"yes": ["It rang."], "no": ["It rang."]}},
        MINIMAL_PUZZLE,
    ]
    repository, read_ids = app.puzzle_repository, []

    async def add_puzzles(transaction):
        await repository.add_puzzles(
            transaction, TERMINAL_SERVER, list(map(Puzzle.model_validate, records)), None
        )
        await repository.set_rating(transaction, TERMINAL_SERVER, ["rated-later"], "teen", None)

    def record_read(transaction, server, puzzle_id, read_puzzle=repository.read_server_puzzle):
        read_ids.append(puzzle_id)
        return read_puzzle(transaction, server, puzzle_id)

    await run_transaction(app.store, add_puzzles)
    monkeypatch.setattr(repository, "read_server_puzzle", record_read)
    (card,) = (await send_message("/soup prepare")).cards
    headers = find_header_lines(card.attachment.content.decode())
    assert [header.split()[1] for header in headers] == ["unrated", "bare"]
    assert read_ids == ["unrated", "invalid", "bare"]


async def test_only_the_author_or_an_admin_gets_the_prompt(platform_driver):
    driver = platform_driver
    await submit_puzzle(driver)
    for name in ("Bell", "lamp"):
        assert "not a puzzle that you can prepare" in await driver.run_command("bob", f"/soup prepare {name}")
    assert "no puzzle here" in await driver.run_command("boss", "/soup prepare")
    await driver.run_command("boss", "/soup prepare Bell")
    assert SUBMISSION["answer"] in await read_prompt(driver)


async def test_the_prompt_is_never_posted_in_a_thread(platform_driver):
    await submit_puzzle(platform_driver)
    await platform_driver.run_command("bob", "/soup start lamp")
    assert "slash command" in await platform_driver.send_text("ann", " /soup prepare Bell")


@pytest.mark.parametrize("method", ["paste", "file"])
async def test_the_terminal_reads_a_pasted_reply_or_a_file(app, isolated_environment, monkeypatch, method):
    def iterate_input_lines():
        yield "/echoes-admin upload bells.json"
        yield "/soup prepare a"
        (prompt_file,) = app.settings.data_dir.rglob("puzzle-prompt.txt")
        reply = make_reply(prompt_file.read_text())
        (isolated_environment / "my reply.txt").write_text(reply)
        if method == "paste":
            yield from ["1", *reply.replace("REQUIRED", "\nREQUIRED").splitlines(), "."]
        else:
            yield from ["/soup reply absent.txt", "/soup reply 'my reply.txt'"]
        yield "quit"

    (isolated_environment / "bells.json").write_text(UPLOAD)
    input_lines = iterate_input_lines()
    monkeypatch.setattr("builtins.input", lambda _: next(input_lines))
    await InteractiveSession(app).run_loop("/soup start lamp")
    puzzle = await app.puzzle_repository.load_puzzle(TERMINAL_SERVER, "a")
    assert (len(puzzle.facts), len(puzzle.rulings.irrelevant)) == (3, 15)


async def test_an_mcp_client_prepares_a_puzzle_file(app, isolated_environment):
    directory = isolated_environment / "own"
    directory.mkdir()
    for puzzle in json.loads(UPLOAD):
        (directory / f"{puzzle['id']}.json").write_text(json.dumps(puzzle))
    async with Client(build_server(app.store, None, puzzle_directory=directory)) as client:
        assert (await client.call_tool("get_preparation_prompt", {"puzzle_ids": ["absent"]})).is_error
        result = (await client.call_tool("get_preparation_prompt", {"puzzle_ids": ["c"]})).structured_content
        reply = make_reply(result["prompt"])
        assert (await client.call_tool("submit_preparation_reply", {"reply": result["prompt"]})).is_error
        result = (
            await client.call_tool("submit_preparation_reply", {"reply": reply[:900]})
        ).structured_content
        assert result["missing"][0].startswith("c.json: lacks enough rulings")
        result = (await client.call_tool("submit_preparation_reply", {"reply": reply})).structured_content
    assert (result["prompt"], result["remaining_count"]) == (None, 3)
    assert len(read_puzzle(directory / "c.json").rulings.yes) == 60
