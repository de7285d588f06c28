from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.common.errors import EchoesError
from engine.memory.attitude import explain_attitude
from engine.memory.choices import Consequence
from engine.memory.dispositions import MAX_HISTORY_LENGTH, ApprovalStage, Disposition, DispositionChange
from engine.memory.events import MemoryEvent, MemoryScene

INN_SCENE = MemoryScene("one", "harbour", "inn", day=1, present=("ann", "bram"))


@pytest.fixture
def store_backend(isolated_environment):
    return "sqlite"


def test_the_seven_stages_have_their_bounds():
    spans = {
        stage.name: [n for n in range(-100, 101) if ApprovalStage.from_approval(n) is stage]
        for stage in ApprovalStage
    }
    assert {name: (span[0], span[-1]) for name, span in spans.items()} == {
        "HOSTILE": (-100, -40),
        "DISAPPROVAL": (-39, -20),
        "NEUTRAL": (-19, 19),
        "WARM": (20, 39),
        "HIGH": (40, 59),
        "EXCEPTIONAL": (60, 79),
        "DEVOTED": (80, 100),
    }


@given(st.lists(st.integers(-300, 300), max_size=MAX_HISTORY_LENGTH))
def test_levels_are_clamped_and_the_history_sums_to_the_approval(amounts):
    disposition = Disposition(character_id="bram", target_id="ann")
    for amount in amounts:
        disposition = disposition.apply_change(
            DispositionChange(approval=amount, fear=amount, reason="x"), None, "now"
        )
        assert -100 <= disposition.approval <= 100
        assert 0 <= disposition.fear <= 100
    assert sum(change.approval for change in disposition.history) == disposition.approval


async def test_a_once_only_change_is_deduplicated_after_history_eviction(game_process, create_process):
    def apply_praise(memory):
        return memory.adjust_disposition(
            "bram", "ann", DispositionChange(approval=25, reason="praise"), idempotency_key="praise"
        )

    def fill_history(memory):
        for number in range(2 * MAX_HISTORY_LENGTH):
            memory.adjust_disposition(
                "bram", "ann", DispositionChange(approval=(-1) ** number, reason="bickering")
            )

    assert (await game_process.run_turn(apply_praise)).new_stage is ApprovalStage.WARM
    await game_process.run_turn(fill_history)
    second_update = await create_process().run_turn(apply_praise)
    assert (second_update.change, second_update.after.approval, len(second_update.after.history)) == (
        None,
        25,
        MAX_HISTORY_LENGTH,
    )


async def test_a_consequence_comes_due_later_and_only_once(game_process, create_process):
    flood = Consequence(id="flood", description="The dam fails.", due_day=3, due_chapter_id="two")
    choice = await game_process.run_turn(
        lambda memory: memory.record_choice("dam", MemoryEvent("They cut the dam.", INN_SCENE), [flood])
    )
    memory = await create_process().open()
    assert memory.get_personal_node("bram", choice.event_id).type == "choice"
    assert (
        memory.list_due_consequences(replace(INN_SCENE, day=9))
        == memory.list_due_consequences(replace(INN_SCENE, chapter_id="two"))
        == []
    )
    assert memory.list_due_consequences(MemoryScene("three", day=9), ["one", "two"]) == [(choice, flood)]

    def resolve_consequence(memory):
        return memory.resolve_consequence(
            "dam", "flood", MemoryEvent("Water took the mill.", MemoryScene("two", present=["bram"]))
        )

    flood_event_id = await game_process.run_turn(resolve_consequence)
    assert (await game_process.recall_ids("bram", MemoryScene("two"), "dam"))[:2] == [
        choice.event_id,
        flood_event_id,
    ]
    assert [stored_choice.resolved for stored_choice in (await game_process.open()).list_choices()] == [True]
    with pytest.raises(EchoesError, match="no unresolved consequence"):
        await game_process.run_turn(resolve_consequence)
    with pytest.raises(EchoesError, match="already been made"):
        await game_process.run_turn(
            lambda memory: memory.record_choice("dam", MemoryEvent("Again.", INN_SCENE), [])
        )


async def test_an_attitude_explanation_includes_only_events_that_the_party_knows(game_process):
    async def record_events(memory):
        await memory.record_event(
            MemoryEvent("Bram took a bribe.", replace(INN_SCENE, present=["bram"]), id="bribe")
        )
        await memory.record_event(MemoryEvent("Ann cut the dam.", INN_SCENE, caused_by=["bribe"], id="dam"))
        await memory.record_event(
            MemoryEvent(
                "The mill flooded.", INN_SCENE, caused_by=["dam"], notes={"bram": "My fault."}, id="flood"
            )
        )
        memory.adjust_disposition(
            "bram", "ann", DispositionChange(fear=30, reason="she might find out", event_id="bribe")
        )
        memory.adjust_disposition(
            "bram", "ann", DispositionChange(approval=-25, reason="the mill", event_id="flood")
        )

    await game_process.run_turn(record_events)
    attitude = explain_attitude(await game_process.open(), "bram", "ann", ["ann"])
    assert attitude.stage is ApprovalStage.DISAPPROVAL
    assert [[link.id for link in reason.chain] for reason in attitude.reasons] == [["dam", "flood"]]
    assert not [secret for secret in ("bribe", "fault", "find out") if secret in str(attitude)]

    await game_process.run_turn(lambda memory: memory.share_event("bram", ["ann"], "bribe"))
    reasons = explain_attitude(await game_process.open(), "bram", "ann", ["ann"]).reasons
    assert [[link.id for link in reason.chain] for reason in reasons] == [
        ["bribe"],
        ["bribe", "dam", "flood"],
    ]
