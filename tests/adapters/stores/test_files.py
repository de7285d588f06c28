"""The database as files: permissions, output paths that would destroy it, damage and deleted data."""

import asyncio
import json
import logging
import os
import random
import sqlite3
import stat
from contextlib import closing

import pytest
from typer.testing import CliRunner

from adapters.stores import sqlite
from bot import cli
from bot.settings import load_settings
from bot.store_factory import open_store
from engine.storage.document_store import StoreUnavailableError, Write
from tests.support.apps import create_message_sender, run_app
from tests.support.files import find_files_containing
from tests.support.puzzles import LAMP_PUZZLE
from tests.support.release import extract_fixture

PAGE_SIZE = 4096


@pytest.fixture
def isolated_environment(isolated_environment, monkeypatch):
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    os.environ.update(ECHOES_EMBEDDED_JUDGE="false", ECHOES_PLUGINS='["tests.support.judge"]')
    previous_umask = os.umask(0o022)
    yield isolated_environment
    os.umask(previous_umask)


def run_cli(*arguments, **options):
    return CliRunner().invoke(cli.app, list(map(str, arguments)), **options)


def get_mode(path):
    return stat.S_IMODE(path.stat().st_mode)


async def test_a_new_database_and_its_directory_are_private(isolated_environment):
    async with run_app() as app:
        await create_message_sender(app)("/soup start lamp")
        modes = {file.name: get_mode(file) for file in (isolated_environment / "data").iterdir()}
    assert modes == dict.fromkeys(["echoes.db", "echoes.db-wal", "echoes.db-shm", "puzzle-index.json"], 0o600)
    assert get_mode(isolated_environment / "data") == 0o700


@pytest.mark.parametrize(("other_files", "directory_mode"), [([], 0o700), (["notes.txt"], 0o755)])
def test_an_existing_installation_becomes_private(isolated_environment, other_files, directory_mode):
    database = extract_fixture("echoes.db", isolated_environment / "data")
    (isolated_environment / "data/knowledge").mkdir()
    for name in other_files:
        (isolated_environment / "data" / name).touch()
    assert run_cli("replay").exit_code == 0
    assert [get_mode(path) for path in (database, isolated_environment / "data/knowledge")] == [0o600, 0o700]
    assert get_mode(isolated_environment / "data") == directory_mode


@pytest.mark.parametrize("command", ["data export", "report --out"])
def test_exports_and_reports_are_private_even_over_an_existing_file(isolated_environment, command):
    (isolated_environment / "output").write_text("old")
    assert run_cli(*command.split(), "output").exit_code == 0
    assert get_mode(isolated_environment / "output") == 0o600


@pytest.mark.parametrize(
    "command",
    [
        "data export",
        "report --out",
        "eval cases.jsonl --puzzles . --out",
        "world export saltmere --to",
        "world import lamp.json --to",
        "puzzle import lamp.json --to",
    ],
)
def test_no_command_overwrites_a_database_or_the_env_file(isolated_environment, command):
    database = extract_fixture("echoes.db", isolated_environment / "data")
    other_database = extract_fixture("echoes.db", isolated_environment / "other")
    original = database.read_bytes()
    (isolated_environment / "lamp.json").write_text(json.dumps(LAMP_PUZZLE))
    (isolated_environment / "cases.jsonl").write_text(
        '{"puzzle": "lamp", "question": "Is Ida tall?", "verdict": "no"}'
    )
    (isolated_environment / ".env").write_text("ECHOES_LOG_LEVEL=info\n")
    (isolated_environment / "symlink").symlink_to(database)
    (isolated_environment / "hardlink").hardlink_to(database)
    (isolated_environment / "linked-directory").symlink_to(isolated_environment / "data")
    sidecars = [
        "data/echoes.db-wal",
        "data/echoes.db-shm",
        "linked-directory/echoes.db-wal",
        "other/echoes.db-wal",
    ]
    for target in (
        database,
        "config/../data/echoes.db",
        "symlink",
        "hardlink",
        other_database,
        ".env",
        *sidecars,
    ):
        result = run_cli(*command.split(), target)
        assert result.exit_code == 1 and "would destroy" in result.output, (target, result.output)
    assert database.read_bytes() == other_database.read_bytes() == original
    assert not list(isolated_environment.glob("*/echoes.db-*"))


def test_an_export_does_not_replace_a_directory_or_a_pipe(isolated_environment):
    os.mkfifo(isolated_environment / "pipe")
    for target in ("pipe", "config"):
        assert "not a regular file" in run_cli("data", "export", target).output


def zero_page(content, offset):
    start = offset - offset % PAGE_SIZE
    return content[:start] + bytes(PAGE_SIZE) + content[start + PAGE_SIZE :]


DAMAGE = {
    "header": lambda content: zero_page(content, 0),
    "table page": lambda content: zero_page(content, content.index(b"harpsichord")),
    "truncation": lambda content: content[: len(content) // 2],
    "index key": lambda content: content.replace(b"test:one:daily", b"test:one:dai1y", 1),
    "document bytes": lambda content: content.replace(b"harpsichord", bytes(11)),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_damage_is_reported_with_its_fix_and_the_fix_works(isolated_environment, damage):
    database = extract_fixture("echoes.db", isolated_environment / "data")
    assert run_cli("data", "export", "backup.jsonl").exit_code == 0
    database.write_bytes(damage(database.read_bytes()))
    for command in ("doctor", "play --jsonl", "data export backup.jsonl", "report"):
        result = run_cli(*command.split())
        assert result.exit_code == 1 and "is damaged" in result.output, result.output
        assert "echoes data import" in result.output
    for file in database.parent.glob("echoes.db*"):
        file.rename(isolated_environment / file.name)
    assert run_cli("data", "import", "backup.jsonl").exit_code == 0
    assert "The latest 10." in run_cli("replay").output


@pytest.mark.parametrize("damage_name", [name for name in DAMAGE if name != "header"])
def test_a_salvaged_export_imports_and_keeps_the_undamaged_games(isolated_environment, damage_name):
    database = extract_fixture("echoes.db", isolated_environment / "data")
    database.write_bytes(DAMAGE[damage_name](database.read_bytes()))
    assert run_cli("data", "export", "--salvage", "salvaged.jsonl").exit_code == 0
    os.environ["ECHOES_DATA_DIR"] = str(isolated_environment / "restored")
    result = run_cli("data", "import", "salvaged.jsonl")
    assert result.exit_code == 0, result.output
    assert "ann solved it" in run_cli("replay", "solved").output


def test_replay_reports_damage_only_in_the_documents_that_it_reads(isolated_environment):
    database = extract_fixture("echoes.db", isolated_environment / "data")
    assert run_cli("replay").exit_code == 0
    database.write_bytes(DAMAGE["document bytes"](database.read_bytes()))
    assert "ann solved it" in run_cli("replay", "solved").output
    result = run_cli("replay", "campaign")
    assert result.exit_code == 1 and "is damaged" in result.output, result.output


def test_replay_does_not_migrate_a_damaged_database(isolated_environment):
    database = extract_fixture("echoes.db", isolated_environment / "data")
    database.write_bytes(damaged := DAMAGE["document bytes"](database.read_bytes()))
    assert "is damaged" in run_cli("replay", "solved").output
    assert database.read_bytes() == damaged


def test_salvaging_an_unreadable_database_keeps_the_existing_export(isolated_environment):
    database = extract_fixture("echoes.db", isolated_environment / "data")
    database.write_bytes(DAMAGE["header"](database.read_bytes()))
    (isolated_environment / "backup.jsonl").write_text("old")
    assert "Restore a backup" in run_cli("data", "export", "--salvage", "backup.jsonl").output
    assert (isolated_environment / "backup.jsonl").read_text() == "old"


async def test_unusual_json_is_not_reported_as_damage(isolated_environment):
    data = {"number": float("inf"), "text": "\ud83d \x00"}
    async with open_store(load_settings()) as store:
        await store.commit([Write("items/a", data)])
    async with open_store(load_settings()) as store:
        assert (await store.get("items/a")).data == data


async def test_a_purge_removes_copies_left_by_page_splits(isolated_environment):
    generator = random.Random(0)
    async with open_store(load_settings()) as store:
        for _ in range(30):
            numbers = generator.sample(range(1500), 100)
            words = {f"items/{number}": "other" if number % 7 else "zelda" for number in numbers}
            await store.commit(
                [Write(path, {"text": word * generator.randrange(1, 200)}) for path, word in words.items()]
            )
        await store.commit([Write(f"items/{number}", None) for number in range(0, 1500, 7)])
        await store.purge_deleted_data()
        assert find_files_containing(isolated_environment / "data", "zelda") == []
        assert len(await store.query("items")) > 1000


async def test_commits_continue_while_a_purge_waits_for_a_reader(isolated_environment):
    async with open_store(load_settings()) as store:
        await store.commit([Write("items/a", {"text": "zelda"})])
        with closing(sqlite3.connect(isolated_environment / "data/echoes.db", autocommit=False)) as reader:
            reader.execute("SELECT * FROM documents").fetchall()
            await store.commit([Write("items/a", None)])
            purge = asyncio.create_task(store.purge_deleted_data())
            for number in range(3):
                await store.commit([Write(f"items/{number}", {})])
            assert not purge.done()
        await purge
        assert find_files_containing(isolated_environment / "data", "zelda") == []


async def test_a_purge_blocked_by_a_reader_raises_an_error(isolated_environment, monkeypatch):
    monkeypatch.setattr(sqlite, "_MAX_CHECKPOINT_ATTEMPTS", 1)
    async with open_store(load_settings()) as store:
        with closing(sqlite3.connect(isolated_environment / "data/echoes.db", autocommit=False)) as reader:
            reader.execute("SELECT * FROM documents").fetchall()
            with pytest.raises(StoreUnavailableError, match="Run the command again"):
                await store.purge_deleted_data()
        await store.purge_deleted_data()
