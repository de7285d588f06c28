"""Causal edges that are derived from a story's structure."""

import pytest
import yaml

from tests.engine.campaign.worlds import write_world

STORY = yaml.safe_load("""
companions: {mira: {background: adept}, torr: {background: fighter}}
quests:
  well:
    name: The Dry Well
    steps: [{text: Look., until: dry}, {text: Dig., until: dug}]
scenes:
  met: {at: square, text: You meet., joins: "mira, torr"}
  dry: {at: square, label: Look in the well, memory: The well had run dry.}
  dug: {at: square, label: Dig, memory: We dug out the spring.}
  secret: {talk: mira, label: Ask about the dam, private: true, memory: Mira built the dam.}
  ambush:
    at: square
    if: dry, secret, not dug
    label: Break the dam
    fight: {monsters: bandit_chief, difficulty: 0.1}
    won: {memory: The dam broke., then: pause}
  pause: {text: Water runs., then: flood}
  flood: {memory: The square flooded.}
  loop: {at: square, label: Pace, then: loop_back}
  loop_back: {if: loop, then: "loop, paced"}
  paced: {memory: We paced.}
""")


@pytest.fixture
def isolated_environment(isolated_environment):
    write_world(isolated_environment / "worlds/vale", STORY)
    return isolated_environment


def list_ids(memories):
    return [memory.id for memory in memories if memory.type != "transcript"]


async def test_conditions_fights_and_chained_scenes_are_linked_for_those_who_know_them(group):
    await group.start_campaign()
    await group.send_message("/quest talk mira")
    for label in ("Ask about the dam", "Look in the well", "Break the dam"):
        await group.click_button(label)
    await group.click_button("Fight for me")
    memory = await group.open_memory()
    assert list_ids(memory.recall_causes("mira", "scene:flood"))[:2] == ["scene:ambush.won", "fight:ambush"]
    assert list_ids(memory.recall_causes("mira", "scene:ambush.won"))[0] == "fight:ambush"
    assert set(list_ids(memory.recall_causes("mira", "fight:ambush"))) == {"scene:dry", "scene:secret"}
    assert list_ids(memory.recall_causes("torr", "fight:ambush")) == ["scene:dry"]
    assert list_ids(memory.recall_effects("torr", "scene:dry"))[:2] == ["fight:ambush", "scene:ambush.won"]
    assert {
        "scene:dry|led_to|fight:ambush",
        "fight:ambush|resulted_from|scene:dry",
    } <= {link.id for link in memory.get_node("fight:ambush").links}


async def test_quest_steps_are_linked_in_order(group):
    await group.start_campaign()
    for label in ("Look in the well", "Dig"):
        await group.click_button(label)
    memory = await group.open_memory()
    assert list_ids(memory.recall_causes("torr", "scene:dug")) == ["scene:dry"]
    [completion] = memory.recall_effects("torr", "scene:dug")
    assert "The Dry Well" in completion.text
    assert "scene:dug|advances|quest:well" in [link.id for link in memory.get_node("scene:dug").links]


async def test_a_cycle_of_scenes_with_no_memory_gives_no_causes(group):
    await group.start_campaign()
    await group.click_button("Pace")
    memory = await group.open_memory()
    assert memory.has_knowledge_of("torr", "scene:paced")
    assert memory.recall_causes("torr", "scene:paced") == []
