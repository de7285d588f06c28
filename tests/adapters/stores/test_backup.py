import os

import pytest

from adapters.stores.backup import export_store, import_store
from bot.app import open_app
from bot.settings import load_settings
from bot.store_factory import open_store
from engine.common.errors import EchoesError
from engine.storage.document_store import FORMAT_PATH, FORMAT_VERSION, StoreUnavailableError, Write
from tests.support.apps import create_message_sender, run_app
from tests.support.documents import read_contents


async def test_a_game_continues_after_a_round_trip_through_firestore(
    firestore_environment, isolated_environment
):
    file, snapshots = isolated_environment / "backup.jsonl", []
    for number, (store_backend, line) in enumerate(
        [("sqlite", "/soup start lamp"), ("firestore", "hint"), ("sqlite", "hint")]
    ):
        os.environ.update(ECHOES_STORE=store_backend, ECHOES_DATA_DIR=str(isolated_environment / str(number)))
        async with run_app() as app:
            if snapshots:
                await import_store(app.store, file)
                assert await read_contents(app.store) == snapshots[-1]
            reply = await create_message_sender(app)(line)
            await export_store(app.store, file)
            snapshots.append(await read_contents(app.store))
    assert "He has a boat." in reply.text


async def test_an_import_overwrites_nothing(app, send_message, isolated_environment):
    await send_message("/soup start lamp")
    await export_store(app.store, isolated_environment / "backup.jsonl")
    with pytest.raises(EchoesError, match="already holds data"):
        await import_store(app.store, isolated_environment / "backup.jsonl")


@pytest.mark.parametrize(
    ("text", "expected_error"),
    [
        ('{"path": "a/b", "data": {}}\n', "truncated"),
        ('{"path": "a/b", "data": {}}\n{"path": "a", "data": {}}\n', "line 2"),
        ('{"path": "a/b", "data": {}}\n{"path": "a/c", "data": {"a": }}\n{"documents": 2}', "line 2"),
        ('{"path": "meta/format", "data": {"version": 99}}\n', "newer Echoes"),
        ('{"path": "meta/format", "data": {}}\n', "line 1"),
        ('{"path": "../..", "data": {}}\n', "line 1"),
        ('{"path": "a/b", "data": {}}\n{"documents": 1}\n' * 2, "line 3"),
    ],
)
async def test_a_damaged_export_imports_nothing(app, isolated_environment, text, expected_error):
    (isolated_environment / "bad.jsonl").write_text(text)
    with pytest.raises(EchoesError, match=expected_error):
        await import_store(app.store, isolated_environment / "bad.jsonl")
    assert list(await read_contents(app.store)) == [FORMAT_PATH]


async def test_an_interrupted_import_blocks_startup_and_resumes_only_from_the_same_file(
    isolated_environment, monkeypatch
):
    for name in ("ours", "other"):
        (isolated_environment / name).write_text(
            f'{{"path": "a/b", "data": {{"from": "{name}"}}}}\n{{"documents": 1}}\n\n'
        )
    async with open_store(load_settings()) as store:

        async def commit_then_fail(writes, original=store.commit):
            await original(writes)
            if writes[0].path == "a/b":
                raise StoreUnavailableError("down")

        with monkeypatch.context() as patch, pytest.raises(StoreUnavailableError):
            patch.setattr(store, "commit", commit_then_fail)
            await import_store(store, isolated_environment / "ours")
        with pytest.raises(EchoesError, match="has not finished"):
            async with open_app(load_settings()):
                pass
        with pytest.raises(EchoesError, match="already holds data"):
            await import_store(store, isolated_environment / "other")
        await import_store(store, isolated_environment / "ours")
        assert await read_contents(store) == {
            FORMAT_PATH: {"version": FORMAT_VERSION},
            "a/b": {"from": "ours"},
        }


async def test_a_store_from_a_newer_version_is_rejected(app):
    await app.store.commit([Write(FORMAT_PATH, {"version": 99})])
    with pytest.raises(EchoesError, match="newer Echoes"):
        async with open_store(load_settings()):
            pass
