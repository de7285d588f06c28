"""Contract tests for the document store, on SQLite and Firestore."""

import asyncio

import pytest
from langgraph.checkpoint.conformance import checkpointer_test, validate

from engine.common.errors import EchoesError
from engine.storage.document_store import Precondition, Write, WriteConflictError, build_path, scan_collection
from engine.storage.transaction import run_transaction
from engine.turns.checkpointer import TransactionalCheckpointer
from engine.turns.table import query_by_prefix

EDGE_CASE_IDS = ["a/b", ".", "..", "__name__", "1700000000.000100", "汤", "a b", "%2F", "x#1"]


async def test_any_json_under_any_id_round_trips(store):
    data = {"nested": [[1, 2], [None]], "a.b": "\ud83d \x00 汤", "big": 2**70, "": 1.5}
    await store.commit([Write(build_path("things", name), data) for name in EDGE_CASE_IDS])
    documents = await store.query("things")
    assert sorted(document.id for document in documents) == sorted(EDGE_CASE_IDS)
    assert all(document.data == data for document in documents)
    assert await store.get("things/absent") is None


@pytest.mark.parametrize("data", [{"n": 3}, None])
async def test_a_failed_precondition_writes_nothing(store, data):
    stale = (await store.commit([Write("c/a", {"n": 1})]))["c/a"]
    current = (await store.commit([Write("c/a", {"n": 2}, stale)]))["c/a"]
    for failing_write in (
        Write("c/a", data, stale),
        Write("c/a", data, Precondition.ABSENT),
        Write("c/gone", data, stale),
    ):
        with pytest.raises(WriteConflictError):
            await store.commit([Write("c/other", {}), failing_write])
    assert [(document.data, document.version) for document in await store.query("c")] == [({"n": 2}, current)]
    await store.commit([Write("c/a", None, current)])
    assert await store.query("c") == []


async def test_subcollections_of_many_parents_are_scanned_together(store):
    games = sorted(build_path("games", name) for name in [*EDGE_CASE_IDS, "x#10", "x#1#2"])
    await store.commit(
        [Write(f"{game}/{suffix}", {}) for game in games for suffix in ("turns/2", "turns/1", "cards/1")]
    )
    await store.commit([Write(f"{games[3]}/deeper/x/turns/1", {})])
    for parents in (games, games[1:-1:2], games[-3:-2], []):
        paths = [document.path async for document in store.scan_subcollections(parents, "turns")]
        grouped = sorted(paths, key=lambda path: path.split("/")[1])
        assert grouped == [f"{parent}/turns/{number}" for parent in parents for number in (1, 2)]


async def test_queries_order_bound_and_limit(store):
    await store.commit([Write(f"c/{name}", {}) for name in ("b:2", "a:1", "b:1", "bb:1", "b:1/deeper/x")])

    async def query_ids(**options):
        return [document.id for document in await store.query("c", **options)]

    assert await query_ids() == ["a:1", "b:1", "b:2", "bb:1"]
    assert await query_ids(after="c/a:1", before="c/bb:1") == ["b:1", "b:2"]
    assert await query_ids(descending=True, limit=2) == ["bb:1", "b:2"]
    assert [document.id for document in await query_by_prefix(store, "c", "b:")] == ["b:1", "b:2"]
    assert [document.id async for document in scan_collection(store, "c", page_size=2)] == await query_ids()


async def test_batched_queries_get_their_own_results_when_one_is_cancelled(store):
    await store.commit([Write(f"c/{n}/d/{m:03}", {"m": m}) for n in range(3) for m in range(120)])
    tasks = [
        asyncio.ensure_future(store.query(f"c/{n % 4}/d", limit=n + 1, descending=n % 2 == 1))
        for n in range(111)
    ]
    await asyncio.sleep(0)
    tasks.pop().cancel()
    for n, documents in enumerate(await asyncio.gather(*tasks)):
        expected = [f"c/{n % 4}/d/{m:03}" for m in sorted(range(120), reverse=n % 2 == 1) if n % 4 < 3]
        assert [document.path for document in documents] == expected[: n + 1]


async def test_walk_reaches_every_depth_beneath_its_root_and_no_further(store, monkeypatch):
    monkeypatch.setattr("adapters.stores.firestore._PAGE_SIZE", 155)
    descendant_paths = {f"c/a/d/{number}" for number in range(310)} | {"c/a/e/missing/f/g"}
    await store.commit([Write(path, {}) for path in (*descendant_paths, "c/a", "c/ab/d/1")])
    assert sorted([document.path async for document in store.walk("c/a")]) == sorted(descendant_paths)
    assert {document.path async for document in store.walk()} == descendant_paths | {
        "c/a",
        "c/ab/d/1",
        "meta/format",
    }


async def test_racing_transactions_lose_no_update(store):
    async def increment_counter(transaction):
        counter = await transaction.get("c/counter") or {"n": 0}
        transaction.put("c/counter", {"n": counter["n"] + 1})

    await asyncio.gather(*(run_transaction(store, increment_counter) for _ in range(10)))
    assert (await store.get("c/counter")).data == {"n": 10}


async def test_both_stores_refuse_the_same_oversized_document(store):
    with pytest.raises(EchoesError, match="larger than the limit"):
        await store.commit([Write("c/big", {"text": "x" * 1_000_001})])


async def test_the_checkpointer_passes_langgraphs_conformance_suite(store):
    @checkpointer_test(name="Checkpointer")
    async def create_checkpointer():
        yield TransactionalCheckpointer(store)

    results = (await validate(create_checkpointer)).results
    executed = {name: result for name, result in results.items() if result.detected}
    assert set(executed) == {"put", "put_writes", "get_tuple", "list", "delete_thread", "prune"}
    assert not [failure for result in executed.values() for failure in result.failures]
