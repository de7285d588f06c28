import json

import pytest
from typer.testing import CliRunner

from adapters.puzzles.directory_source import read_puzzle
from bot import cli
from tests.support.pasted_replies import find_header_lines, make_reply
from tests.support.puzzles import MINIMAL_PUZZLE


@pytest.fixture
def directory(isolated_environment):
    directory = isolated_environment / "own"
    directory.mkdir()
    for id_ in "abcd":
        (directory / f"{id_}.json").write_text(json.dumps(MINIMAL_PUZZLE | {"id": id_}))
    return directory


@pytest.fixture
def submit_reply(run_puzzle_command, directory, isolated_environment):
    async def submit_reply(text, encoding="utf-8"):
        (isolated_environment / "reply.txt").write_text(text, encoding)
        return await run_puzzle_command("prepare", directory, "--reply", "reply.txt")

    return submit_reply


async def test_a_directory_is_prepared_through_follow_up_prompts(run_puzzle_command, directory, submit_reply):
    result = await run_puzzle_command("prepare", directory, "--prompt")
    assert (result.exit_code, len(find_header_lines(result.stdout))) == (0, 3)
    assert "Left for later prompts: 1." in result.stderr
    reply = make_reply(result.stdout)
    result = await submit_reply(reply[: reply.rindex("NO: Villager 10") + 12], "utf-16")
    assert result.exit_code == 1
    assert "a.json: rated everyone, 3 facts, 6 hints, 125 rulings." in result.stderr
    assert "c.json: lacks enough rulings (70 of 120)" in result.stderr
    assert [header.split()[1] for header in find_header_lines(result.stdout)] == ["c", "d"]
    result = await submit_reply(make_reply(result.stdout))
    assert (result.exit_code, result.stdout) == (0, "")
    assert (await run_puzzle_command("check", directory, "--strict")).stdout.count("lacks") == 0


async def test_pasting_the_prompt_changes_no_file(run_puzzle_command, directory, submit_reply):
    result = await submit_reply((await run_puzzle_command("prepare", directory, "--prompt")).stdout)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "That is the prompt." in result.stderr
    assert json.loads((directory / "a.json").read_text()) == MINIMAL_PUZZLE | {"id": "a"}


async def test_a_reply_for_an_edited_story_is_skipped(run_puzzle_command, directory, submit_reply):
    reply = make_reply((await run_puzzle_command("prepare", directory, "--prompt")).stdout)
    (directory / "a.json").write_text(json.dumps(MINIMAL_PUZZLE | {"id": "a", "answer": "It was an echo."}))
    (directory / "d.json").write_text("{")
    result = await submit_reply(reply)
    assert "'a' were skipped, because its statement or answer has changed" in result.stderr
    assert "d.json: skipped." in result.stderr
    assert [bool(read_puzzle(directory / f"{id_}.json").rulings) for id_ in "abc"] == [False, True, True]


@pytest.mark.parametrize(("line_count", "expected_count"), [(1, 1), (100_000, 0)])
def test_standard_input_has_the_size_limit_of_a_file(directory, monkeypatch, line_count, expected_count):
    monkeypatch.setattr("bot.logging_config.set_up_logging", lambda *_, **__: None)
    arguments = ["puzzle", "prepare", str(directory / "a.json"), "--reply", "-"]
    result = CliRunner().invoke(cli.app, arguments, "NO: Someone died.\n" * line_count)
    assert len(read_puzzle(directory / "a.json").rulings.no) == expected_count
    assert ("limit of 1 MB" in result.stderr) == (expected_count == 0)
