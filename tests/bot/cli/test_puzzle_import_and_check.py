import json
import os
import subprocess
import sys

import pytest

from adapters.puzzles import batch_validation
from adapters.puzzles.directory_source import read_puzzle
from tests.support.apps import create_message_sender, run_app
from tests.support.puzzles import LAMP_PUZZLE, MINIMAL_PUZZLE

CSV_CONTENT = (
    "title,story,answer\nBell,It rang. Why?,A test.\nHalf,No answer?,\nLamp,It moved. Why?,A signal.\n"
)


async def test_importing_again_adds_nothing_and_keeps_edits(run_puzzle_command, isolated_environment):
    (isolated_environment / "a.csv").write_text(CSV_CONTENT)
    first = await run_puzzle_command("import", "a.csv", "--to", "out")
    assert first.exit_code == 0
    assert "a.csv: row 3: has no answer" in first.output
    bell, lamp = sorted((isolated_environment / "out").iterdir())
    assert "rating" not in read_puzzle(bell).model_fields_set
    bell.write_text(json.dumps({"puzzle_statement": "Rewritten.", "answer": "Wholly."}))
    lamp.rename(isolated_environment / "out" / "renamed.json")
    before = {file: file.read_bytes() for file in (isolated_environment / "out").iterdir()}
    second = await run_puzzle_command("import", "a.csv", "--to", "out")
    assert "Added to out: 0. Already there: 2." in second.output
    assert {file: file.read_bytes() for file in (isolated_environment / "out").iterdir()} == before


async def test_one_imported_puzzle_is_counted_as_1(run_puzzle_command, isolated_environment):
    (isolated_environment / "one.json").write_text(
        json.dumps({"question": "Wet boots. Why?", "answer": "She cleans windows."})
    )
    result = await run_puzzle_command("import", "one.json", "--to", "out")
    assert "prepare`): 1." in result.output
    assert "count as dark until you run `echoes puzzle rate`): 1." in result.output


def read_ratings(directory):
    return {puzzle.title: puzzle.rating for puzzle in map(read_puzzle, directory.iterdir())}


@pytest.mark.parametrize(
    "commands",
    [
        ["import a.csv b.json --to out --rating Teen"],
        ["import a.csv b.json --to out", "rate teen out", "rate everyone out"],
    ],
)
async def test_a_batch_rating_applies_only_to_unrated_puzzles(
    run_puzzle_command, isolated_environment, commands
):
    (isolated_environment / "a.csv").write_text(CSV_CONTENT)
    (isolated_environment / "b.json").write_text(json.dumps(LAMP_PUZZLE | {"rating": "dark"}))
    for command in commands:
        assert (await run_puzzle_command(*command.split())).exit_code == 0
    assert read_ratings(isolated_environment / "out") == {"Bell": "teen", "Lamp": "teen", "The Lamp": "dark"}


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a pseudo-terminal.")
@pytest.mark.parametrize(("stdin_bytes", "expected"), [(b"pg-13\n Teen. \n", "teen"), (b"\n", "dark")])
def test_an_import_in_a_terminal_asks_for_one_rating(isolated_environment, stdin_bytes, expected):
    (isolated_environment / "a.csv").write_text(CSV_CONTENT)
    controller, terminal = os.openpty()
    with os.fdopen(controller, "wb", buffering=0) as input_stream, os.fdopen(terminal, "rb") as stream:
        input_stream.write(stdin_bytes)
        program = [sys.executable, "-c", "from bot.cli import main; main()"]
        subprocess.run(
            [*program, "puzzle", "import", "a.csv", "--to", "out"], stdin=stream, stdout=stream, check=True
        )
    assert read_ratings(isolated_environment / "out") == {"Bell": expected, "Lamp": expected}


async def test_an_unreadable_file_does_not_stop_the_others(run_puzzle_command, isolated_environment):
    (isolated_environment / "a.csv").write_text(CSV_CONTENT)
    result = await run_puzzle_command("import", "missing.csv", "a.csv", "--to", "out")
    assert result.exit_code == 1
    assert result.stderr == "echoes: Cannot read missing.csv: no such file or directory.\n"
    assert len(list((isolated_environment / "out").iterdir())) == 2


async def test_a_puzzle_imported_while_the_bot_runs_can_be_started(run_puzzle_command, isolated_environment):
    (isolated_environment / "own").mkdir()
    os.environ["ECHOES_PUZZLES_DIR"] = str(isolated_environment / "own")
    (isolated_environment / "mine.json").write_text(json.dumps(LAMP_PUZZLE))
    async with run_app() as app:
        send_message = create_message_sender(app)
        assert (await send_message("/soup start lamp")).phase is None
        await run_puzzle_command("import", "mine.json")
        assert LAMP_PUZZLE["puzzle_statement"] in (await send_message("/soup start lamp")).text


@pytest.mark.parametrize(
    ("change", "exit_code", "expected_message"),
    [
        (
            {"rulings": {"yes": ["He was blind."], "no": ["Was he blind?"]}},
            1,
            "is ruled yes, but “Was he blind?”",
        ),
        ({"rulings": {"no": ["Her brother is a fisherman."]}}, 1, "but it is the fact 'brother'"),
        ({"public_facts": [LAMP_PUZZLE["answer"]]}, 1, "word for word in the public facts"),
        ({"rullings": {}}, 1, "did you mean 'rulings'"),
        ({"facts": [{"id": "a", "text": "So", "depends_on": ["b"]}]}, 1, "depends on 'b'"),
        ({"rulings": {}}, 0, "declines many"),
        ({"language": "zh"}, 0, "its statement reads as 'en'"),
        ({"facts": [{"id": "a", "text": "Ida moves a lamp"}]}, 0, "in the statement already"),
        ({"facts": [{"id": "a", "text": "He has a boat", "hints": ["Yes, he has a boat!"]}]}, 0, "outright"),
        (
            {"facts": [{"id": fact_id, "text": f"Fact {fact_id}"} for fact_id in "abcde"]},
            0,
            "must state 5 facts",
        ),
        ({"facts": [{"id": "a", "text": "very " * 21}]}, 0, "Cut it to one claim"),
        ({"rulings": {"no": ["It rained.", "It rained."]}}, 0, "listed 2 times under no"),
    ],
)
async def test_check_reports_each_error_and_warning(
    run_puzzle_command, isolated_environment, change, exit_code, expected_message
):
    (isolated_environment / "lamp.json").write_text(json.dumps(LAMP_PUZZLE | change))
    result = await run_puzzle_command("check", "lamp.json")
    assert expected_message in result.output
    assert result.exit_code == exit_code
    assert (await run_puzzle_command("check", "--strict", "lamp.json")).exit_code == 1


async def test_check_reports_every_bad_file(run_puzzle_command, isolated_environment):
    for name, content in {"a": MINIMAL_PUZZLE, "b": MINIMAL_PUZZLE, "c": [MINIMAL_PUZZLE]}.items():
        (isolated_environment / f"{name}.json").write_text(json.dumps(content))
    result = await run_puzzle_command("check", ".")
    assert "b.json: fault: Its id 'bare' is taken by a.json" in result.output
    assert "convert it with `echoes puzzle import`" in result.output
    assert "Checked: 3. With faults: 2." in result.output


async def test_parallel_validation_matches_serial_output(
    run_puzzle_command, isolated_environment, monkeypatch
):
    for number, content in enumerate(
        [MINIMAL_PUZZLE, LAMP_PUZZLE, [], MINIMAL_PUZZLE, LAMP_PUZZLE | {"id": "zh", "language": "zh"}]
    ):
        (isolated_environment / f"{number}.json").write_text(json.dumps(content))
    single_process_result = await run_puzzle_command("check", ".")
    monkeypatch.setattr(batch_validation, "FILES_PER_PROCESS", 2)
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    assert (await run_puzzle_command("check", ".")).output == single_process_result.output
    assert "Checked: 5. With faults: 2." in single_process_result.output


def test_shorthand_fields_are_expanded(tmp_path):
    shorthand_fields = {
        "facts": ["A signal.", {"text": "A boat.", "hints": "Water."}],
        "difficulty": " Easy.",
        "tags": "sea, kin",
    }
    (tmp_path / "a.json").write_text(
        json.dumps(MINIMAL_PUZZLE | shorthand_fields | {"hints": "Look out.", "title": ""})
    )
    puzzle = read_puzzle(tmp_path / "a.json")
    assert [(fact.id, fact.text, fact.hints) for fact in puzzle.facts] == [
        ("fact-1", "A signal.", ()),
        ("fact-2", "A boat.", ("Water.",)),
    ]
    assert (puzzle.difficulty, puzzle.tags, puzzle.hints) == ("easy", ("sea", "kin"), ("Look out.",))
