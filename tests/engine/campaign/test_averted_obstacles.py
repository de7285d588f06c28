"""What is shown and remembered when an authored check or fight is settled another way."""

import json
import os
from pathlib import Path

import pytest

from adapters.stores.backup import export_store, import_store
from engine.campaign.conversation.authored import list_authored_answers
from tests.engine.campaign.conftest import PlayerGroup
from tests.engine.campaign.worlds import STORY, write_world
from tests.support.apps import run_app
from tests.support.documents import read_contents
from tests.support.runtime_scenes import PROPOSAL_TEXT, SceneProposer

CHECK = {"axis": "might", "difficulty": 1}
WON = {
    "title": "Slain",
    "text": "The troll is slain.\nodo: The key is under the bridge.",
    "memory": "The troll was slain.",
    "rumour": "Strangers have slain the troll.",
    "feel": {"mira": "+5 | Neatly slain."},
    "later": {
        "thanks": {"if": "rumour troll.won", "text": "A basket arrives.", "memory": "We were thanked."}
    },
}
ADAPTED_WON = WON | {
    "title": "",
    "text": "[not averted troll] The troll is slain.\n[averted troll] It leaves.\nodo: The key is here.",
    "feel": {},
    "averted": {"memory": "The troll left.", "rumour": "Strangers sent the troll away."},
}


@pytest.fixture
def proposer(monkeypatch):
    monkeypatch.setattr("engine.items.attribute_checks.Roll.is_success", True)
    return SceneProposer(monkeypatch)


def write_troll_world(directory, won):
    fight = {"monsters": "bandit", "difficulty": 0.5}
    troll = {"at": "square", "label": "Face the troll", "fight": fight, "won": won}
    answers = {"mira": {"troll": {"recalls": "troll.won", "says": "It was slain."}}}
    write_world(
        directory / "worlds/more", STORY | {"scenes": STORY["scenes"] | {"troll": troll}, "answers": answers}
    )


async def propose_scene(group, proposer, scene):
    proposer.scene = scene
    reply = await group.send_message(PROPOSAL_TEXT)
    assert not proposer.rejection
    return reply.text


async def read_memory_texts(group):
    """Return the stored memory documents as JSON."""
    documents = [document.data async for document in group.app.store.walk("worlds")]
    return json.dumps(documents, ensure_ascii=False)


@pytest.mark.parametrize("is_running", [False, True])
async def test_a_won_scene_without_averted_is_hypothetical_and_not_remembered(
    group, proposer, isolated_environment, is_running
):
    write_troll_world(isolated_environment, WON)
    await group.start_campaign(world="more")
    if is_running:
        await group.click_button("Face the troll")
    won = {"ends_fight": "won"} if is_running else {"settles": "troll"}
    text = await propose_scene(group, proposer, {"check": CHECK, "won": won})
    before, _, remainder = text.partition("it would have gone like this")
    hypothetical, _, after = remainder.partition("It did not go that way")
    assert "The key is under the bridge." in hypothetical and "A basket arrives." in after
    assert "slain" not in (before + after).lower()
    stored = await read_memory_texts(group)
    assert "We found another way" in stored and "slain" not in stored.lower()
    [hero_id] = (await group.load_state()).hero_ids
    assert (await group.open_memory()).get_disposition("mira", hero_id).approval == 5
    answers = []
    await propose_scene(
        group, proposer, lambda context: answers.extend(list_authored_answers(context, "mira")) or {}
    )
    assert not answers


@pytest.mark.parametrize("is_averted", [False, True])
async def test_averted_replaces_the_texts_only_if_the_fight_was_averted(
    group, proposer, isolated_environment, is_averted
):
    write_troll_world(isolated_environment, ADAPTED_WON)
    await group.start_campaign(world="more")
    await group.click_button("Face the troll")
    if is_averted:
        text = await propose_scene(group, proposer, {"check": CHECK, "won": {"ends_fight": "won"}})
    else:
        text = (await group.click_button("Fight for me")).text
    stored = await read_memory_texts(group)
    assert "The key is here." in text and "The key is here." in stored and "would have gone" not in text
    assert ("slain" in text, "slain" in stored) == (not is_averted, not is_averted)
    assert ("The troll left." in stored, "sent the troll away" in stored) == (is_averted, is_averted)


async def test_every_won_text_in_saltmere_allows_for_an_averted_obstacle(group, proposer):
    await group.start_campaign(world="saltmere")
    scenes = {}
    await propose_scene(group, proposer, lambda context: scenes.update(context.world.scenes) or {})
    outcomes = {key: scene.won for key, scene in scenes.items() if (scene.check or scene.fight) and scene.won}
    assert "eel" in outcomes
    assert [key for key, won in outcomes.items() if (won.text or won.memory) and not won.averted] == []


async def test_a_chinese_overlay_survives_a_round_trip_through_firestore(
    firestore_environment, isolated_environment, proposer
):
    os.environ["ECHOES_WORLDS_DIR"] = str(Path(__file__).parents[3] / "benchmarks/data/actions/worlds/ferry")
    quest = {"name": "送鱼", "goal": "把鱼送到集市。", "giver": "npc-1", "at": "market", "gold": 4}
    scene = {
        "memory": "ann扶起了阿菱的鱼篓。",
        "introduces": {"npc-1": {"name": "阿菱", "description": "阿菱在码头卖鱼。"}},
        "opens": {"quest-1": quest},
        "later": {"gift": {"at": "market", "memory": "阿菱送来一只竹哨。", "keepsake": "竹哨"}},
        "check": CHECK,
        "won": {"settles": "ambush"},
    }
    backup_path, group, contents, texts = isolated_environment / "backup.jsonl", None, None, []
    for index, store_backend in enumerate(["sqlite", "firestore", "sqlite"]):
        os.environ.update(ECHOES_STORE=store_backend, ECHOES_DATA_DIR=str(isolated_environment / str(index)))
        async with run_app() as app:
            if group is None:
                group = PlayerGroup(app)
                await group.start_campaign(world="ferry")
                texts.append(await propose_scene(group, proposer, scene))
            else:
                group.attach_app(app)
                await import_store(app.store, backup_path)
                assert await read_contents(app.store) == contents
                texts.append((await group.press_action("go:market" if index == 1 else "go:pier")).text)
                texts.append((await group.send_message("/quest look")).text)
            await export_store(app.store, backup_path)
            contents = await read_contents(app.store)
    assert "假如你们按寻常的办法过关" in texts[0]
    assert "送鱼" in texts[1] and "竹哨" in texts[1]
    assert "阿菱在码头卖鱼。" in texts[-1]


@pytest.mark.parametrize(("label", "expected_difficulty"), [("Face the troll", 12), ("Start a brawl", 16)])
async def test_a_check_that_ends_a_fight_is_harder_against_a_boss(
    group, proposer, isolated_environment, label, expected_difficulty
):
    write_troll_world(isolated_environment, WON)
    await group.start_campaign(world="more")
    await group.click_button(label)
    text = await propose_scene(group, proposer, {"check": CHECK, "won": {"ends_fight": "won"}})
    assert f"against {expected_difficulty}" in text
