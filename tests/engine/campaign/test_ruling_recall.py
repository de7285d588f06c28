"""What a character's prompt has of earlier rulings."""

import pytest

from tests.engine.campaign.test_rulings import (  # noqa: F401
    build_outcome,
    build_ruling,
    send_idea,
    started_group,
)

# ruff: noqa: F811

URCHIN = {"type": "new_character", "name": "Minnow", "description": "An urchin."}


@pytest.fixture
def get_speech_prompt(started_group, model_server):
    async def send_question(text):
        model_server.replies.append({"spoken_words": "Turnips are in season."})
        await started_group.send_message(f"/quest talk {text}")
        return model_server.prompts[-1]

    return send_question


async def test_a_memory_is_given_once_with_its_pronouns_unchanged(send_idea, get_speech_prompt):
    memory = "ann strained her back carrying little Odo's barrel."
    await send_idea(build_ruling(build_outcome(text="You heave his barrel.", memory=memory)))
    prompt = await get_speech_prompt("Odo, who carried your barrel?")
    assert f"{memory} (As narrated to ann: “You heave his barrel.”)" in prompt
    assert (prompt.count("strained"), prompt.count("heave")) == (1, 1)


async def test_only_the_participants_know_a_secret_and_its_consequence(
    started_group, send_idea, get_speech_prompt
):
    report = "Minnow reported that Odo meets only clerks."
    later = {"type": "later", "text": "A note comes.", "memory": report, "result": "nothing"}
    memory = "ann hired Minnow to follow Odo."
    await send_idea(build_ruling(build_outcome(URCHIN, later, {"type": "unseen"}, memory=memory)))
    prank = later | {"memory": "Odo found sugar in his salt."}
    await send_idea(build_ruling(build_outcome(prank, {"type": "unseen"}, memory="ann swapped the jars.")))
    for _ in range(3):
        for text in ("/quest camp", "/quest rest"):
            await started_group.send_message(text)
    await started_group.send_message(button="|quest.do|go:square")
    prompt = await get_speech_prompt("Minnow, got anything for me?")
    assert (memory in prompt, report in prompt) == (True, True)
    prompt = await get_speech_prompt("Odo, anything odd lately?")
    assert [word for word in ("sugar", "jars", "hired", "clerks", "in season") if word in prompt] == ["sugar"]


async def test_a_giver_knows_the_status_of_their_quest(started_group, send_idea, get_speech_prompt):
    quest = {"type": "new_quest", "name": "The Lost Boot", "goal": "Find the boot.", "giver": "new"}
    await send_idea(build_ruling(build_outcome(URCHIN, quest)))
    assert "Find the boot. It is not done yet." in await get_speech_prompt("Minnow, are we square?")
    (quest_id,) = (await started_group.load_state()).overlay.quests
    await send_idea(build_ruling(build_outcome({"type": "complete_quest", "quest": quest_id})))
    assert "Find the boot. They completed it" in await get_speech_prompt("Minnow, are we square?")


async def test_the_latest_turns_have_the_generated_reply(send_idea, get_speech_prompt, model_server):
    await get_speech_prompt("Odo, what should I cook?")
    await send_idea(build_ruling(build_outcome()))
    assert "Odo: Turnips are in season." in model_server.prompts[-1].partition("The latest turns")[2]
