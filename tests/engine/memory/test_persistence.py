import asyncio
import time

import pytest

from engine.common.errors import EchoesError
from engine.memory.base_graph import UNCLAIMED_TTL_SECONDS, BaseGraph
from engine.memory.choices import Consequence
from engine.memory.dispositions import DispositionChange
from engine.memory.erasure import erase_character
from engine.memory.events import MemoryEvent, MemoryScene
from engine.memory.graph_types import Edge, Node
from engine.memory.records import MAX_RECENT_WRITES
from engine.memory.scope import GraphScope
from engine.privacy.name_redaction import NameRedactor
from engine.storage.document_store import StoreUnavailableError, Write, WriteConflictError
from engine.storage.transaction import Transaction, run_transaction
from tests.support.documents import read_contents

INN_SCENE = MemoryScene("one", "harbour", "inn", day=1, present=("ann", "bram"))
PATHS = {
    "world": "graphs/world",
    "chapter": "chapters/c/graph/data",
    "area": "chapters/c/areas/a/graph/data",
    "location": "chapters/c/areas/a/locations/l/graph/data",
    "character": "characters/p",
    "camp": "camp/data/graph/data",
}


async def test_each_scope_keeps_its_own_node_at_its_own_path(game_process, create_process, store):
    scopes = {kind: GraphScope(kind, "c", "a", "l", "p") for kind in PATHS}
    for kind, scope in scopes.items():
        await game_process.run_turn(
            lambda memory, k=kind, s=scope: memory.put_node(Node("x/1", "item", k, 0.3, scope=s))
        )
    reloaded = await create_process().open()
    for kind, path in PATHS.items():
        assert (await store.get(f"worlds/w/{path}/nodes/x%2F1")).data["name"] == kind
        assert [
            node.name for node in reloaded.graph.iter_newest_nodes("scope", scopes[kind]) if node.id == "x/1"
        ] == [kind]


async def test_an_edge_between_long_ids_is_kept(game_process, create_process):
    ids = ["潮" * 120, "盐" * 120]

    async def link_nodes(memory):
        for node_id in ids:
            await memory.put_node(Node(node_id, "concept", "", 0.3))
        return memory.add_edge(ids[0], "respects", ids[1], weight=1)

    edge = await game_process.run_turn(link_nodes)
    assert edge.weight == 0.9
    assert edge in (await create_process().open()).graph.edges


def test_a_scope_names_the_id_that_it_lacks():
    with pytest.raises(EchoesError, match="area_id is missing"):
        GraphScope("location", chapter_id="c", location_id="l")


async def test_a_turn_costs_one_read_and_a_write_for_each_perspective(game_process, store):
    for _ in range(20):
        await game_process.record_event(MemoryEvent("Small talk.", INN_SCENE))
    store.counts.clear()

    async def play_turn(memory):
        await memory.recall_memories("bram", INN_SCENE, "talk")
        await memory.record_event(MemoryEvent("Ann paid for the room.", INN_SCENE, actor="ann"))
        memory.adjust_disposition("bram", "ann", DispositionChange(approval=5, reason="paid"))

    await game_process.run_turn(play_turn)
    assert store.counts == {"reads": 1, "writes": 5}


async def test_another_process_reads_only_what_it_missed(game_process, create_process, store):
    for _ in range(20):
        await game_process.record_event(MemoryEvent("Small talk.", INN_SCENE))
    other = create_process()
    await other.open()
    bell = await game_process.record_event(MemoryEvent("The bell cracked.", INN_SCENE))
    store.counts.clear()
    assert (await other.recall_ids("bram", INN_SCENE, "bell"))[0] == bell
    assert store.counts == {"reads": 4}


async def test_a_cache_older_than_the_recent_writes_is_reloaded_in_full(game_process, create_process):
    other = create_process()
    await other.open()

    async def record_many_events(memory):
        return [
            await memory.record_event(MemoryEvent(f"Barrel {n} arrived.", INN_SCENE))
            for n in range(MAX_RECENT_WRITES // 2)
        ]

    events = await game_process.run_turn(record_many_events)
    assert [recalled.id for recalled in (await other.open()).list_recent_memories(["ann"], 1000)] == events


async def test_a_write_conflict_leaves_the_cache_unchanged(game_process, create_process, store):
    losing_transaction = Transaction(store)
    memory = await game_process.repository.open_memory(losing_transaction, "w")
    await memory.record_event(MemoryEvent("The ghost appeared.", INN_SCENE))
    memory.adjust_disposition("bram", "ann", DispositionChange(fear=50, reason="ghost"))
    await create_process().record_event(MemoryEvent("The bell cracked.", INN_SCENE))
    with pytest.raises(WriteConflictError):
        await losing_transaction.commit()
    memory = await game_process.open()
    assert [recalled.text for recalled in memory.list_recent_memories(["bram"], 5)] == ["The bell cracked."]
    assert memory.get_disposition("bram", "ann").fear == 0


async def test_a_commit_whose_response_was_lost_is_loaded(game_process, store, monkeypatch):
    async def commit_then_fail(writes, commit=store.commit):
        await commit(writes)
        raise StoreUnavailableError("timed out")

    with monkeypatch.context() as patch, pytest.raises(StoreUnavailableError):
        patch.setattr(store, "commit", commit_then_fail)
        await game_process.record_event(MemoryEvent("The bell cracked.", INN_SCENE))
    assert len((await game_process.open()).list_recent_memories(["bram"], 5)) == 1


async def test_concurrent_writers_lose_no_update(game_process, create_process):
    writers = [game_process, game_process, create_process(), create_process()]
    change = DispositionChange(approval=1, reason="kind")
    await asyncio.gather(
        *(
            writer.run_turn(lambda memory: memory.adjust_disposition("bram", "ann", change))
            for writer in writers * 2
        )
    )
    assert [(await writer.open()).get_disposition("bram", "ann").approval for writer in writers] == [8] * 4


async def test_a_restored_backup_replaces_the_cached_copy(game_process, store):
    backup = await read_contents(store)
    await game_process.record_event(MemoryEvent("The bell cracked.", INN_SCENE))
    await store.commit([Write(document.path, backup.get(document.path)) async for document in store.walk()])
    assert (await game_process.open()).list_recent_memories(["bram"], 5) == []


async def test_campaigns_in_one_world_are_isolated(game_process, base_graph):
    await game_process.start(base_graph, "other")
    await game_process.record_event(MemoryEvent("The bell cracked.", INN_SCENE, id="bell"))
    await game_process.run_turn(lambda memory: memory.put_node(Node("guild", "faction", "Ash League", 0.6)))
    await game_process.run_turn(lambda memory: memory.add_edge("bram", "member_of", "guild", weight=0.1))
    other = await game_process.open("other")
    assert other.get_node("bell") is None
    assert other.get_node("guild").name == "Salt Guild"
    assert [edge.weight for edge in other.graph.edges if edge.relation == "member_of"] == [0.7]
    assert await game_process.recall_ids("ann", MemoryScene(), "salt merchants") == []
    assert (await game_process.recall_ids("ann", MemoryScene(), "salt merchants", "other"))[0] == "guild"


async def test_a_large_world_is_stored_once_and_starts_in_one_write(create_process, store):
    nodes = [Node(f"n{n}", "concept", f"概念 thing{n}", 0.3, {"description": "x" * 500}) for n in range(3000)]
    base_graph = BaseGraph(nodes, [Edge(f"n{n}", "knows", f"n{n + 1}", 0.5) for n in range(2999)])
    first = await create_process().start(base_graph, "first")
    store.counts.clear()
    await first.start(base_graph, "second")
    assert store.counts == {"reads": 2, "writes": 1}
    assert (await create_process().recall_ids("ann", MemoryScene(), "thing2500", "second"))[0] == "n2500"


async def test_the_cache_evicts_the_least_recently_used_campaign(create_process, base_graph, store):
    small_cache_process = create_process(max_nodes=700)
    for world_id in "abcde":
        await small_cache_process.start(base_graph, world_id)
        await small_cache_process.record_event(
            MemoryEvent("The bell cracked.", INN_SCENE, id="bell"), world_id
        )
    store.counts.clear()
    await small_cache_process.open("e")
    assert store.counts["reads"] == 1
    assert (await small_cache_process.open("a")).has_knowledge_of("bram", "bell")
    assert store.counts["reads"] > 2


async def test_an_ended_campaign_leaves_the_cache_and_can_still_be_read(create_process, base_graph, store):
    process = create_process()
    await process.start(base_graph, "a")
    await process.record_event(MemoryEvent("The bell cracked.", INN_SCENE, id="bell"), "a")
    eviction_transaction = Transaction(store)
    process.repository.evict_on_commit(eviction_transaction, "a")
    await eviction_transaction.commit()
    store.counts.clear()
    assert (await process.open("a")).has_knowledge_of("bram", "bell")
    assert store.counts["reads"] > 1


async def test_an_unknown_or_repeated_campaign_is_refused(game_process, base_graph):
    with pytest.raises(EchoesError, match="no campaign called 'nope'"):
        await game_process.open("nope")
    with pytest.raises(EchoesError, match="already a campaign"):
        await game_process.start(base_graph)


async def test_a_campaign_can_be_written_in_the_turn_that_starts_it(create_process, base_graph, store):
    first_process = create_process()

    async def play_first_turn(transaction):
        memory = await first_process.repository.create_memory(transaction, "w", base_graph)
        await memory.add_character("pc1", "Wren")
        assert await first_process.repository.open_memory(transaction, "w") is memory
        await memory.record_event(MemoryEvent("Wren came ashore.", INN_SCENE, actor="pc1", id="ashore"))

    await run_transaction(store, play_first_turn)
    assert [
        (await instance.open()).has_knowledge_of("pc1", "ashore")
        for instance in (first_process, create_process())
    ] == [True, True]


@pytest.mark.parametrize("name", ["Wren", "林小雨", "R.(2)"])
async def test_erasure_takes_name_and_words_from_the_store_and_every_cache(
    game_process, create_process, store, name
):
    async def record_events(memory):
        await memory.add_character("pc1", name, "a retired dentist")
        event = MemoryEvent(
            f"{name}'s wrench saved the mill.",
            INN_SCENE,
            actor="pc1",
            words="I live on Elm Street",
            id="mill",
        )
        debt = Consequence(id="debt", description=f"The miller thanks {name.upper()}.")
        await memory.record_choice("mill", event, [debt])
        await memory.record_event(
            MemoryEvent("Bram spoke.", INN_SCENE, actor="bram", words=f"Well done, {name}!", id="praise")
        )
        memory.adjust_disposition(
            "bram", "pc1", DispositionChange(approval=10, reason=f"{name} helped", event_id="mill")
        )

    await game_process.run_turn(record_events)
    other = create_process()
    await other.open()
    await erase_character(game_process.repository, "w", "pc1", NameRedactor(name, "someone").redact_text)

    stored = str([document.data async for document in store.walk("worlds/w")]).lower()
    assert not [
        secret for secret in (name.lower(), "elm street", "dentist") if secret in stored.replace("wrench", "")
    ]
    assert await other.recall_ids("bram", MemoryScene(), f"{name} Elm Street") == []
    memory = await other.open()
    assert memory.get_node("mill").name == "someone's wrench saved the mill."
    assert memory.get_node("praise").properties["words"] == "Well done, someone!"
    assert memory.get_disposition("bram", "pc1").approval == 10


async def test_a_base_graph_is_deleted_only_when_no_campaign_references_it(
    create_process, store, monkeypatch
):
    async def list_base_graph_digests():
        return {
            document.path.split("/")[1]
            async for document in store.walk()
            if document.path.startswith("lore/")
        }

    played, lost, retried, new = (BaseGraph([Node(name, "concept", name, 0.3)]) for name in "abcd")
    process = await create_process().start(played, "played")
    for base_graph in (lost, retried):
        await process.repository.create_memory(Transaction(store), "never committed", base_graph)
    assert await list_base_graph_digests() == {played.digest, lost.digest, retried.digest}

    later = time.time() + UNCLAIMED_TTL_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    start_transaction = Transaction(store)
    await process.repository.create_memory(start_transaction, "retried", retried)
    await process.start(new, "new")
    await start_transaction.commit()
    assert await list_base_graph_digests() == {played.digest, retried.digest, new.digest}
    for world_id, node_id in (("played", "a"), ("retried", "c")):
        assert (await create_process().open(world_id)).get_node(node_id)
