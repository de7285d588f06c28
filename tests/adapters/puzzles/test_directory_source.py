import json

import pytest

from adapters.puzzles import directory_source
from adapters.puzzles.directory_source import (
    DirectoryPuzzleSource,
    list_puzzle_files,
    read_puzzle,
    register_puzzle_id,
)
from bot.settings import BUNDLED_DIRECTORY
from engine.common.errors import EchoesError
from engine.puzzle.authoring.validation import find_puzzle_errors, find_puzzle_warnings
from tests.support.puzzles import CHINESE_PUZZLE, LAMP_PUZZLE, MINIMAL_PUZZLE


@pytest.fixture
def source_directory(tmp_path):
    (tmp_path / "own").mkdir()
    for puzzle in (LAMP_PUZZLE, CHINESE_PUZZLE):
        save_puzzle(tmp_path / "own", puzzle)
    return tmp_path / "own"


def save_puzzle(directory, puzzle, name=None):
    directory.mkdir(exist_ok=True)
    (directory / f"{name or puzzle['id']}.json").write_text(json.dumps(puzzle))


def test_every_bundled_puzzle_passes_validation():
    files, path_by_id, problems = list_puzzle_files(BUNDLED_DIRECTORY / "puzzles"), {}, []
    for file in files:
        try:
            puzzle = read_puzzle(file)
            register_puzzle_id(path_by_id, puzzle.id, str(file))
        except EchoesError as error:
            problems.append(str(error))
            continue
        problems += [
            f"{file.name}: {line}" for line in (*find_puzzle_errors(puzzle), *find_puzzle_warnings(puzzle))
        ]
        if (file.parent.name, file.stem) != (puzzle.language, puzzle.id):
            problems.append(f"{file.name}: belongs at {puzzle.language}/{puzzle.id}.json")
    assert files
    assert not problems, "\n".join(problems)


async def test_the_bundled_puzzles_have_no_near_duplicates_or_broken_story_links(run_puzzle_command):
    result = await run_puzzle_command("check", "--strict", BUNDLED_DIRECTORY / "puzzles")
    assert result.exit_code == 0, result.output


async def test_files_added_and_removed_are_seen_without_a_restart(source_directory):
    puzzle_source = DirectoryPuzzleSource([source_directory])
    assert await puzzle_source.load_puzzle("bare") is None
    save_puzzle(source_directory / "more", MINIMAL_PUZZLE)
    (source_directory / "deng.json").unlink()
    assert set(await puzzle_source.get_summaries()) == {"lamp", "bare"}
    assert (await puzzle_source.load_puzzle("bare")).answer == MINIMAL_PUZZLE["answer"]


async def test_loading_an_edited_puzzle_refreshes_its_summary(source_directory):
    puzzle_source = DirectoryPuzzleSource([source_directory])
    await puzzle_source.get_summaries()
    save_puzzle(source_directory, LAMP_PUZZLE | {"title": "Renamed"})
    assert (await puzzle_source.load_puzzle("lamp")).title == "Renamed"
    assert (await puzzle_source.get_summaries())["lamp"].title == "Renamed"


async def test_a_restart_reads_only_the_files_that_changed(source_directory, tmp_path, monkeypatch):
    index = tmp_path / "index.json"
    await DirectoryPuzzleSource([source_directory], index).get_summaries()
    save_puzzle(source_directory, LAMP_PUZZLE | {"rating": "dark"})
    read_filenames = []
    monkeypatch.setattr(
        directory_source, "read_puzzle", lambda file: read_filenames.append(file.name) or read_puzzle(file)
    )
    summaries = await DirectoryPuzzleSource([source_directory], index).get_summaries()
    assert (read_filenames, summaries["lamp"].rating, summaries["deng"].title) == (
        ["lamp.json"],
        "dark",
        CHINESE_PUZZLE["title"],
    )


@pytest.mark.parametrize("index", ["blocker", "blocker/index.json"])
async def test_a_corrupt_or_unwritable_index_is_ignored(source_directory, tmp_path, index):
    (tmp_path / "blocker").write_text("{half")
    assert set(await DirectoryPuzzleSource([source_directory], tmp_path / index).get_summaries()) == {
        "lamp",
        "deng",
    }


async def test_bad_files_are_reported_once_and_a_later_directory_takes_precedence(
    source_directory, tmp_path, caplog, monkeypatch
):
    monkeypatch.setattr(directory_source, "RESCAN_SECONDS", 0)
    (source_directory / "broken.json").write_text("{")
    save_puzzle(source_directory, CHINESE_PUZZLE, "twin")
    save_puzzle(tmp_path / "later", LAMP_PUZZLE | {"title": "Later"})
    puzzle_source = DirectoryPuzzleSource([source_directory, tmp_path / "later"])
    assert set(await puzzle_source.get_summaries()) == {"lamp", "deng"}
    assert (await puzzle_source.load_puzzle("lamp")).title == "Later"
    parse_warning, duplicate_warning = caplog.messages
    assert "broken.json: bad JSON" in parse_warning
    assert "twin.json: its id 'deng' is taken" in duplicate_warning
