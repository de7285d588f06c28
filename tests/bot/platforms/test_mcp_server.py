import asyncio

import pytest
from mcp import Client

from bot.platforms.mcp.server import build_server
from engine.memory.dispositions import DispositionChange
from engine.memory.events import MemoryEvent, MemoryScene
from tests.support.memory import CountingStore, SimulatedProcess, make_base_graph

HARBOUR = {"chapter_id": "one", "area_id": "harbour"}


@pytest.fixture
def store(store):
    return CountingStore(store)


@pytest.fixture
async def game_process(store):
    return await SimulatedProcess(store).start(make_base_graph())


@pytest.fixture
def client(store, game_process):
    return Client(build_server(store, None))


async def call_tool(client, tool, **arguments):
    result = await client.call_tool(tool, {"world_id": "w", **arguments})
    assert not result.is_error, result.content
    return result.structured_content


async def recall_ids(client, character_id, query, **arguments):
    result = await call_tool(client, "recall_memory", character_id=character_id, query=query, **arguments)
    return [memory["id"] for memory in result["memories"]]


async def test_only_the_write_tools_lack_the_read_only_hint(client):
    async with client:
        tools = (await client.list_tools()).tools
    assert len(tools) == 11
    write_tool_names = {tool.name for tool in tools if not tool.annotations.read_only_hint}
    assert write_tool_names == {
        "upsert_scoped_node",
        "upsert_scoped_edge",
        "update_disposition",
        "record_choice",
        "submit_preparation_reply",
    }


async def test_nodes_and_edges_are_written_and_queried_by_scope(client):
    area = {"scope_type": "area", **HARBOUR}
    async with client:
        await call_tool(
            client, "upsert_scoped_node", **area, node_id="wreck", node_type="item", properties={"day": 2}
        )
        await call_tool(client, "upsert_scoped_node", **area, node_id="wreck", name="A wreck")
        await call_tool(
            client, "upsert_scoped_edge", **area, source="wreck", relation="located_at", target="inn"
        )
        result = await call_tool(client, "query_scoped_graph", **area, day=2)
        assert [(n["name"], n["type"], n["importance"]) for n in result["nodes"]] == [
            ("A wreck", "item", 0.3)
        ]
        assert [edge["weight"] for edge in result["edges"]] == [0.6]
        assert (await call_tool(client, "query_scoped_graph", **area, day=3))["nodes"] == []
        subgraph = await call_tool(client, "query_local_subgraph", node_id="wreck", depth=2)
        assert ([n["id"] for n in subgraph["nodes"]], len(subgraph["edges"])) == (
            ["wreck", "inn", "harbour"],
            2,
        )
        assert (await call_tool(client, "query_local_subgraph", node_id="wreck", depth=2, limit=2))[
            "truncated"
        ]


async def test_recall_merges_the_requested_scopes_and_filters_by_witness(client):
    async with client:
        for node_id, scope_type, properties in [
            ("rumour", "area", {}),
            ("song", "camp", {}),
            ("secret", "camp", {"witnesses": ["cora"]}),
        ]:
            node = {"node_id": node_id, "name": "about the bell", "properties": properties}
            await call_tool(client, "upsert_scoped_node", scope_type=scope_type, **HARBOUR, **node)
        await call_tool(
            client,
            "upsert_scoped_edge",
            scope_type="world",
            source="song",
            relation="caused",
            target="secret",
        )
        node_ids = {"rumour", "song", "secret"}
        assert node_ids & set(await recall_ids(client, "bram", "bell", **HARBOUR)) == {"rumour", "song"}
        assert node_ids & set(await recall_ids(client, "bram", "bell", **HARBOUR, include_camp=False)) == {
            "rumour"
        }
        assert await recall_ids(client, "bram", "bell", include_narrative=False, seed_nodes=["secret"]) == [
            "song"
        ]
        assert "secret" in await recall_ids(client, "cora", "bell")
        assert "secret" in await recall_ids(client, "cora", "")


async def test_writes_concurrent_with_a_game_are_visible_to_both_processes(client, game_process):
    pair = {"character_id": "bram", "target_id": "ann"}
    async with client:
        await asyncio.gather(
            *(call_tool(client, "update_disposition", **pair, approval=5, reason="gift") for _ in range(3)),
            *(
                game_process.run_turn(
                    lambda memory: memory.adjust_disposition(
                        "bram", "ann", DispositionChange(approval=2, reason="joke")
                    )
                )
                for _ in range(3)
            ),
        )
        result = await call_tool(client, "get_disposition", **pair)
        assert (result["approval"], result["stage"], len(result["history"])) == (21, "warm", 6)
        assert sum(change["delta"] for change in result["history"]) == 21
        bell = await game_process.record_event(
            MemoryEvent("The bell cracked.", MemoryScene(present=["bram"]))
        )
        assert (await recall_ids(client, "bram", "bell"))[0] == bell
    assert (await game_process.open()).get_disposition("bram", "ann").approval == 21


async def test_a_consequence_is_listed_until_it_is_resolved(client, game_process):
    consequences = ["The miller sulks.", {"id": "flood", "description": "The dam fails.", "due_day": 9}]
    async with client:
        choice = {"choice_id": "dam", "description": "They cut the dam.", "consequences": consequences}
        await call_tool(client, "record_choice", **choice, witnesses=["bram"], **HARBOUR)
        await game_process.run_turn(
            lambda memory: memory.resolve_consequence(
                "dam", "1", MemoryEvent("The miller sulked.", MemoryScene())
            )
        )
        unresolved = (await call_tool(client, "get_unresolved_consequences"))["consequences"]
        assert [(consequence["choice_id"], consequence["id"]) for consequence in unresolved] == [
            ("dam", "flood")
        ]
        assert (await call_tool(client, "get_unresolved_consequences", chapter_id="two"))[
            "consequences"
        ] == []


@pytest.mark.parametrize(
    ("tool", "arguments", "cause"),
    [
        ("get_unresolved_consequences", {"world_id": "x"}, "These exist: w."),
        ("query_scoped_graph", {"scope_type": "area"}, "chapter_id is missing"),
        ("query_local_subgraph", {"node_id": "x"}, "no node 'x'"),
        (
            "upsert_scoped_edge",
            {"scope_type": "world", "source": "ann", "relation": "r", "target": "x"},
            "no node",
        ),
        ("upsert_scoped_node", {"scope_type": "world", "node_id": "x", "importance": 2}, "importance"),
        (
            "upsert_scoped_node",
            {"scope_type": "world", "node_id": "x", "properties": {"a": "b" * 30_000}},
            "limited",
        ),
    ],
)
async def test_a_bad_call_names_its_cause_and_writes_nothing(client, store, tool, arguments, cause):
    store.counts.clear()
    async with client:
        result = await client.call_tool(tool, {"world_id": "w", **arguments})
    assert result.is_error
    assert cause in result.content[0].text
    assert store.counts["writes"] == 0


async def test_writing_to_a_new_id_starts_an_empty_graph(client):
    async with client:
        await call_tool(client, "upsert_scoped_node", world_id="new", scope_type="world", node_id="bell")
        assert await recall_ids(client, "anyone", "bell", world_id="new") == ["bell"]
