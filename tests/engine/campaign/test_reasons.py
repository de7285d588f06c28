"""Replies that give the cause of an event, with no model."""

import pytest
import yaml

from tests.engine.campaign.worlds import write_world

STORY = yaml.safe_load("""
companions: {mira: {background: adept}, torr: {background: fighter}}
scenes:
  met: {at: square, text: You meet., joins: "mira, torr"}
  toll:
    at: square
    label: Approach the bridge
    text: A notice says that the bridge toll pays for the orphans' winter coal.
    question: What do you do?
    options:
      paid: {label: Pay, memory: We paid the bridge toll.}
      insulted:
        label: Insult the keeper
        memory: We called the keeper a thief.
        fight: {monsters: bandit_chief, difficulty: 0.1}
        won: {memory: The windmill collapsed.}
      robbed:
        label: Take the coal fund
        memory: We stole from the orphans.
        feel: {mira: "-100 | Monsters."}
  picnic: {at: square, if: toll.paid, label: Have a picnic, memory: A swan ate our sandwiches.}
  plot:
    talk: torr
    private: true
    label: Conspire
    question: What do you plan?
    options:
      agreed: {label: Agree, memory: We agreed to poison the granary., feel: {torr: "+30 | Good."}}
      refused: {label: Refuse, memory: We refused.}
  famine: {at: square, because: plot.agreed, label: Wait, memory: The harvest fair was cancelled.}
""")


@pytest.fixture
def isolated_environment(isolated_environment):
    write_world(isolated_environment / "worlds/vale", STORY)
    return isolated_environment


async def play_labels(group, *labels):
    await group.start_campaign()
    for label in ("Approach the bridge", *labels):
        await group.click_button(label)


async def ask_torr(group, question):
    return (await group.send_message(f"/quest talk torr {question}")).text


@pytest.mark.parametrize("question", ["why did the windmill collapse?", "how did the windmill collapse"])
async def test_the_choice_behind_a_fight_explains_its_outcome(group, question):
    await play_labels(group, "Insult the keeper", "Fight for me")
    assert "It goes back to this. We called the keeper a thief." in await ask_torr(group, question)


async def test_the_premise_of_a_decision_explains_the_choice(group):
    await play_labels(group, "Pay")
    assert "winter coal" in await ask_torr(group, "why did we pay the bridge toll?")


async def test_an_unrelated_precondition_is_not_given_as_a_cause(group):
    await play_labels(group, "Pay", "Have a picnic")
    reply = await ask_torr(group, "why did the swan eat our sandwiches?")
    assert "A swan ate" in reply
    assert "toll" not in reply


@pytest.mark.parametrize("question", ["why has mira gone", "why did Mira leave?"])
async def test_a_departure_is_explained_by_the_choice_that_caused_it(group, question):
    await play_labels(group, "Take the coal fund")
    reply = await ask_torr(group, question)
    assert "Mira walked out on us. It goes back to this. We stole from the orphans." in reply


@pytest.mark.parametrize(
    "question",
    [
        "why was the harvest fair cancelled?",
        "tell me about the harvest fair",
        "what came of the plan to poison the granary?",
        "what have we done so far?",
        "what do you think of me?",
    ],
)
async def test_bystanders_do_not_hear_a_reply_that_includes_a_private_event(group, question):
    await group.start_campaign()
    await group.send_message(button="1|quest.do|topic:plot")
    for label in ("Agree", "Wait"):
        await group.click_button(label)
    assert "granary" in await ask_torr(group, question)
    memory = await group.open_memory()
    assert not any("granary" in str(node.properties) for node in memory.iter_recent_nodes("mira", 20))
