import asyncio

import pytest

from adapters.stores.backup import import_store
from bot.settings import load_settings
from bot.store_factory import open_store
from engine.migrations.runner import migrate_store
from engine.migrations.steps import MIGRATION_STEPS
from engine.storage.document_store import (
    FORMAT_PATH,
    FORMAT_VERSION,
    StoreUnavailableError,
    Write,
    scan_collection,
)
from engine.storage.transaction import rewrite_documents
from tests.support.documents import read_contents
from tests.support.faults import raise_unavailable
from tests.support.release import extract_fixture, install_release_data


async def rename_field(store):
    def rename_key(path, data):
        return {"new" if key == "old" else key: value for key, value in data.items()}

    await rewrite_documents(store, scan_collection(store, "items"), rename_key)


async def delete_odd_items(store):
    await rewrite_documents(
        store, scan_collection(store, "items"), lambda path, data: None if data["new"] % 2 else data
    )


MIGRATED = {FORMAT_PATH: {"version": FORMAT_VERSION}, "items/0": {"new": 0}, "items/2": {"new": 2}}


@pytest.fixture
async def old_store(store):
    await store.commit(
        [Write(FORMAT_PATH, {"version": 1}), *(Write(f"items/{n}", {"old": n}) for n in range(4))]
    )
    return store


async def test_steps_run_in_order_and_only_on_an_old_store(old_store):
    await migrate_store(old_store, [rename_field, delete_odd_items])
    await migrate_store(old_store, [raise_unavailable])
    assert await read_contents(old_store) == MIGRATED


async def test_an_interrupted_migration_locks_out_the_old_release_and_resumes(old_store):
    with pytest.raises(StoreUnavailableError):
        await migrate_store(old_store, [rename_field, raise_unavailable])
    assert (await old_store.get(FORMAT_PATH)).data["version"] > 1
    await migrate_store(old_store, [raise_unavailable, delete_odd_items])
    assert await read_contents(old_store) == MIGRATED


async def test_two_processes_migrate_at_once(old_store):
    async with open_store(load_settings()) as other_store:
        await old_store.commit([Write(FORMAT_PATH, {"version": 1})])
        steps = [rename_field, delete_odd_items]
        await asyncio.gather(migrate_store(old_store, steps), migrate_store(other_store, steps))
    assert await read_contents(old_store) == MIGRATED


async def test_a_rewrite_keeps_a_concurrent_write(old_store):
    async def list_then_write():
        yield await old_store.get("items/0")
        await old_store.commit([Write("items/0", {"old": 7})])

    await rewrite_documents(old_store, list_then_write(), lambda path, data: data | {"seen": True})
    assert (await old_store.get("items/0")).data == {"old": 7, "seen": True}


async def test_an_imported_format_1_export_is_migrated(store, isolated_environment):
    await import_store(store, extract_fixture("export.jsonl", isolated_environment))
    assert (await store.get(FORMAT_PATH)).data == {"version": FORMAT_VERSION}


async def test_every_step_is_idempotent(store_backend, isolated_environment):
    await install_release_data(store_backend, isolated_environment)
    async with open_store(load_settings()) as store:
        migrated = await read_contents(store)
        assert migrated[FORMAT_PATH] == {"version": FORMAT_VERSION}
        for step in MIGRATION_STEPS:
            await step(store)
            assert await read_contents(store) == migrated, step.__name__
