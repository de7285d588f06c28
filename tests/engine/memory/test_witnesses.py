import random
from dataclasses import replace

import pytest

from engine.memory.attitude import explain_attitude
from engine.memory.dispositions import DispositionChange
from engine.memory.events import MemoryEvent, MemoryScene
from engine.memory.recall import RecallQuery
from engine.memory.rumours import list_rumours, record_rumour
from engine.memory.scope import GraphScope
from tests.support.memory import CHARACTER_IDS

INN_SCENE = MemoryScene("one", "harbour", "inn", day=1, present=("ann", "bram"))


@pytest.fixture
def store_backend(isolated_environment):
    return "sqlite"


async def test_an_event_is_written_from_both_perspectives_and_indexed(game_process, create_process):
    fight = MemoryEvent(
        "Ann felled a smuggler.", INN_SCENE, "combat", "ann", roles=[("ann", "fought_in")], id="fight"
    )
    await game_process.record_event(replace(fight, notes={"bram": "She enjoyed it."}))
    graph = (await create_process().open()).graph
    assert (graph.get_node("fight").scope, graph.get_node("fight").importance) == (INN_SCENE.scope, 0.7)
    assert graph.get_personal_node("bram", "fight").scope == GraphScope.from_character("bram")
    assert [
        graph.get_personal_node(name, "fight").get_text_property("note") for name in INN_SCENE.present
    ] == ["", "She enjoyed it."]
    assert {
        edge.id: edge.weight for edge, _ in graph.iter_incident_edges(graph.find_row("fight"))
    }.items() >= {
        "fight@ann|perspective_of|fight": 1.0,
        "fight@bram|perspective_of|fight": 1.0,
        "ann|fought_in|fight": 0.8,
        "fight|located_at|inn": 0.6,
    }.items()
    index_values = {"chapter": "one", "area": "harbour", "location": "inn", "day": "1", "participant": "ann"}
    for index, value in index_values.items():
        assert {node.id for node in graph.iter_newest_nodes(index, value)} == {
            "fight",
            "fight@ann",
            "fight@bram",
        }


async def test_a_companion_who_was_away_knows_a_secret_only_once_told(game_process):
    await game_process.record_event(
        MemoryEvent(
            "Ann whispered.",
            INN_SCENE,
            actor="ann",
            words="I stole the bell.",
            notes={"bram": "Fool."},
            id="s",
        )
    )
    later = replace(INN_SCENE, present=CHARACTER_IDS)
    assert "s" not in await game_process.recall_ids("cora", later, "Who stole the bell?")
    assert await game_process.run_turn(lambda memory: memory.share_event("dov", ["cora"], "s")) == []
    assert await game_process.run_turn(lambda memory: memory.share_event("bram", ["ann", "cora"], "s")) == [
        "cora"
    ]
    [recalled] = await (await game_process.open()).recall_memories(
        "cora", MemoryScene(), RecallQuery("Who stole the bell?", limit=1)
    )
    assert (recalled.id, recalled.told_by, recalled.note) == ("s", "bram", "")
    assert "s" not in await game_process.recall_ids("dov", later, "Who stole the bell?")


async def test_public_news_is_known_where_it_happened(game_process):
    await game_process.record_event(
        MemoryEvent("The lighthouse fell.", replace(INN_SCENE, location_id=None), public=True, id="news")
    )
    assert "news" in await game_process.recall_ids("dov", replace(INN_SCENE, present=()), "lighthouse")
    assert "news" not in await game_process.recall_ids("dov", MemoryScene("one", "fen"), "lighthouse")


async def test_a_secret_does_not_change_what_others_recall(game_process):
    await game_process.record_event(
        MemoryEvent("The bell rang.", replace(INN_SCENE, present=CHARACTER_IDS), id="rang")
    )
    before = await (await game_process.open()).recall_memories("cora", INN_SCENE, "bell")

    async def record_secret_events(memory):
        for _ in range(80):
            await memory.record_event(
                MemoryEvent(
                    "They stole the bell.", INN_SCENE, actor="ann", about=["cora"], caused_by=["rang"]
                )
            )

    await game_process.run_turn(record_secret_events)
    assert await (await game_process.open()).recall_memories("cora", INN_SCENE, "bell") == before


async def test_no_leaks_in_a_thousand_generated_scenes(game_process, create_process):
    rng = random.Random(5)
    witnesses_by_event, scenes = {}, {}

    async def record_random_events(memory):
        for _ in range(100):
            event_id, earlier = f"secret{len(witnesses_by_event)}", list(witnesses_by_event)[-20:]
            present = rng.sample(CHARACTER_IDS, rng.randint(1, 3))
            location = rng.choice([("harbour", "inn"), ("harbour", None), (None, None)])
            scene = MemoryScene(
                rng.choice(["one", "two", None]),
                *location,
                len(witnesses_by_event) // 9,
                present,
                rng.random() < 0.3,
            )
            causes = rng.sample(earlier, min(len(earlier), 2))
            await memory.record_event(
                MemoryEvent(
                    f"The bell and {event_id}.",
                    scene,
                    "quest",
                    present[0],
                    "",
                    CHARACTER_IDS,
                    causes,
                    id=event_id,
                )
            )
            if scene.chapter_id and rng.random() < 0.3:
                scope = GraphScope.from_place(scene.chapter_id, scene.area_id)
                await record_rumour(memory, event_id, "The bell is gone.", scope)
            witnesses_by_event[event_id], scenes[event_id] = set(present), scene
            memory.adjust_disposition(
                *rng.sample(CHARACTER_IDS, 2),
                DispositionChange(approval=rng.randint(-9, 9), reason=event_id, event_id=event_id),
            )
            for cause in causes[:1]:
                memory.add_edge(
                    rng.choice([*CHARACTER_IDS, "inn", event_id]),
                    "led_to",
                    cause,
                    rng.choice([scene.scope, INN_SCENE.scope]),
                )
                teller, listener = rng.sample(CHARACTER_IDS, 2)
                if witnesses_by_event[cause] | {listener} == set(CHARACTER_IDS):
                    continue
                memory.share_event(teller, [listener], cause)
                if teller in witnesses_by_event[cause]:
                    witnesses_by_event[cause].add(listener)

    for _ in range(10):
        await game_process.run_turn(record_random_events)

    memories = [await game_process.open(), await create_process().open()]
    for number, (event_id, scene) in enumerate(scenes.items()):
        memory, queried_character_id = (
            memories[number % 2],
            rng.choice(sorted(set(CHARACTER_IDS) - witnesses_by_event[event_id])),
        )
        recall_query = RecallQuery(
            f"The bell and {event_id}.", about=[event_id, f"{event_id}@{scene.present[0]}"], limit=40
        )
        results = await memory.recall_memories(
            queried_character_id, replace(scene, present=CHARACTER_IDS), recall_query
        )
        reasons = explain_attitude(
            memory, scene.present[0], rng.choice(CHARACTER_IDS), [queried_character_id]
        ).reasons
        results += [
            *memory.list_recent_memories([queried_character_id], 5),
            *memory.recall_causes(queried_character_id, event_id),
            *memory.recall_effects(queried_character_id, event_id),
            *list_rumours(memory, scene, queried_character_id),
            *(link for reason in reasons for link in reason.chain),
        ]
        assert {recalled.text for recalled in results if recalled.is_hearsay} <= {"The bell is gone."}
        ids = {recalled.id for recalled in results} | {reason.change.reason for reason in reasons}
        assert [
            id_ for id_ in ids if queried_character_id not in witnesses_by_event.get(id_, CHARACTER_IDS)
        ] == []
        if number % 10 == 0:
            assert event_id in [
                recalled.id
                for recalled in await memory.recall_memories(scene.present[0], MemoryScene(), event_id)
            ]
