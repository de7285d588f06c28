"""Spreading activation along causal edges."""

from dataclasses import replace

import pytest

from engine.memory.dispositions import DispositionChange
from engine.memory.events import MemoryEvent, MemoryScene
from engine.memory.graph_types import resolve_edge_weight

SCENE = MemoryScene("one", "harbour", "inn", day=1, present=("ann", "bram"))


@pytest.fixture
def store_backend(isolated_environment):
    return "sqlite"


def list_ids(memories):
    return [memory.id for memory in memories]


async def record_event(process, event_id, scene=SCENE, **fields):
    await process.record_event(MemoryEvent(f"The {event_id}.", scene, id=event_id, **fields))


async def test_activation_flows_in_one_direction_and_ignores_other_edges(game_process):
    await record_event(game_process, "drought")
    await record_event(game_process, "spark")
    await record_event(game_process, "fire", caused_by=["spark"], enabled_by=["drought"])
    await record_event(game_process, "supper")
    await record_event(game_process, "ruin", caused_by=["fire"])
    memory = await game_process.open()
    assert list_ids(memory.recall_causes("bram", "ruin")) == ["fire", "spark", "drought"]
    assert list_ids(memory.recall_causes("bram", "fire")) == ["spark", "drought"]
    assert list_ids(memory.recall_effects("bram", "spark")) == ["fire", "ruin"]
    assert memory.recall_causes("bram", "supper") == memory.recall_causes("bram", "missing") == []


async def test_a_cause_is_recalled_only_once_the_character_is_told_of_it(game_process):
    await record_event(game_process, "spark", replace(SCENE, present=("ann",)))
    await record_event(game_process, "fire", caused_by=["spark"])
    assert (await game_process.open()).recall_causes("bram", "fire") == []
    await game_process.run_turn(lambda memory: memory.share_event("ann", ["bram"], "spark"))
    memory = await game_process.open()
    assert [(cause.id, cause.told_by) for cause in memory.recall_causes("bram", "fire")] == [("spark", "ann")]
    assert list_ids(memory.recall_effects("bram", "spark")) == ["fire"]


async def test_a_part_of_edge_has_the_default_weight_and_is_not_causal(game_process):
    for event_id in ("toast", "feast"):
        await record_event(game_process, event_id)
    await game_process.run_turn(lambda memory: memory.add_edge("toast", "part_of", "feast"))
    assert (await game_process.open()).recall_causes("bram", "feast") == []
    assert resolve_edge_weight("part_of") == 0.5


async def test_a_loss_of_approval_stays_activated_longer_than_a_gain(game_process):
    for event_id, approval in (("insult", -10), ("gift", 10), ("nod", 1)):
        await record_event(game_process, event_id)
        change = DispositionChange(approval=approval, reason="Noted.", event_id=event_id)
        await game_process.run_turn(
            lambda memory, change=change: memory.adjust_disposition("bram", "ann", change)
        )
    memory = await game_process.open()
    assert list_ids(memory.recall_attitude_causes("bram", "ann")) == ["insult", "gift", "nod"]
    assert memory.recall_attitude_causes("ann", "bram") == []
