"""Each hero's own standing with a character, and the effects of trust."""

import os

import pytest

from bot.platforms.mcp.tools import MemoryTools
from engine.memory.repository import MemoryRepository
from engine.privacy.erasure import PlayerEraser
from tests.engine.campaign.worlds import STORY, write_world

EXTRA_SCENES = {
    "doubts": {
        "talk": "mira",
        "label": "Ask about her doubts",
        "options": {
            "reassure": {
                "label": "Reassure her",
                "memory": "We reassured Mira.",
                "feel": {"mira": "+24 trust +20 | You mean it."},
            },
            "shrug": {"label": "Shrug"},
        },
    },
    "confidence": {
        "talk": "mira",
        "if": "mira trust >= 15",
        "private": True,
        "label": "Sit with her",
        "text": "mira: I sold the ring.",
        "memory": "Mira confided that she sold the ring.",
        "feel": {"mira": "+6 trust +10 | Nobody else knows about the ring."},
    },
}


@pytest.fixture
def isolated_environment(isolated_environment):
    story = STORY | {"scenes": STORY["scenes"] | EXTRA_SCENES}
    os.environ["ECHOES_WORLDS_DIR"] = str(write_world(isolated_environment / "worlds/vale", story).parent)
    return isolated_environment


async def get_party_text(group):
    return (await group.send_message("/quest party")).text


async def press_action(group, action_id, user="ann"):
    return await group.send_message(button=f"1|quest.do|{action_id}", user=user)


async def leave_and_rejoin(group, user):
    await group.send_message("/quest leave", user=user)
    state = await group.load_state()
    hero_id = next(slot.hero_id for slot in state.player_slots if slot.player.name == user)
    await press_action(group, f"leave:{hero_id}", user)
    await group.send_message("/quest join", user=user)


async def test_a_personal_act_moves_only_that_heros_standing(group):
    await group.start_campaign("bob")
    reply = await press_action(group, "insult:mira", "bob")
    assert "→ bob: Neutral (-8)" in reply.text
    await press_action(group, "praise:mira")
    assert "Whole party: Neutral (-2) · ann: Neutral (+3) · bob: Neutral (-8)" in await get_party_text(group)
    why_text = (await group.send_message("/quest why Mira", user="bob")).text
    assert "Mira towards bob: Neutral" in why_text
    assert "-8 approval" in why_text
    assert "+3 approval" not in why_text


async def test_a_vote_judges_each_hero_by_their_ballot_and_gates_use_the_mean(group):
    await group.start_campaign("bob", "cy", "di")
    await group.click_button("Judge the thief")
    await group.click_button("Hang him", user="bob")
    await group.click_button("Free him", user="ann")
    await group.click_button("Free him", user="cy")
    reply = await group.click_button("Free him", user="di")
    assert "ann, cy, di: Warm (+25)" in reply.text
    assert "Your vote was: Hang him" in reply.text
    assert "bob: Disapproving (-22)" in reply.text
    assert "Mira's Errand" not in reply.text
    await group.click_button("Wait for evening")
    assert "ann, cy, di: Devoted (+85) · bob: Disapproving (-22)" in await get_party_text(group)
    assert "Mira's Errand" in (await group.send_message("/quest journal")).text


async def test_a_hero_who_did_not_vote_shares_the_partys_choice(group, monkeypatch):
    await group.start_campaign("bob")
    await group.click_button("Judge the thief")
    await group.click_button("Free him", user="bob")
    assert "ann, bob: Warm (+25)" in await group.advance_clock(monkeypatch)


async def test_a_reply_in_conversation_earns_trust_for_its_speaker_alone(group):
    await group.start_campaign("bob")
    await press_action(group, "topic:doubts")
    reply = await group.click_button("Reassure her", user="bob")
    assert "→ bob: Warm (+24) 🤝 trusted" in reply.text
    assert "Mira confides in bob." in reply.text
    assert "I sold the ring" not in (await press_action(group, "topic:confidence")).text
    assert "I sold the ring" in (await press_action(group, "topic:confidence", "bob")).text


@pytest.mark.parametrize("other_users", [(), ("bob",), ("bob", "cy", "di", "ed", "flo")])
async def test_conversation_scenes_give_the_same_mean_approval_at_any_party_size(group, other_users):
    await group.start_campaign(*other_users)
    await press_action(group, "topic:doubts")
    await group.click_button("Reassure her")
    assert "Warm (+24)" in await get_party_text(group)
    await press_action(group, "topic:confidence")
    party_text = await get_party_text(group)
    assert "Warm (+30)" in party_text
    assert "Whole party" not in party_text


async def test_a_bystander_is_not_shown_the_reason_from_a_private_talk(group):
    await group.start_campaign("bob")
    await press_action(group, "topic:doubts")
    await group.click_button("Reassure her")
    await press_action(group, "topic:confidence")
    why_text = (await group.send_message("/quest why Mira", user="bob")).text
    assert "the company you keep" in why_text
    assert "the ring" not in why_text


async def test_the_prompt_names_the_heroes_who_have_a_private_talk(group):
    assert "❗ Talk to Mira" in [
        button.label for button in (await group.start_campaign("bob")).cards[-1].buttons
    ]
    await press_action(group, "topic:secret")
    await press_action(group, "topic:doubts")
    await group.click_button("Reassure her", user="bob")
    assert (await group.send_message("look")).find_button_id("❗ Talk to Mira (bob)")


async def test_a_companion_assists_only_a_hero_whom_they_trust(group):
    await group.start_campaign("bob")
    await press_action(group, "topic:doubts")
    await group.click_button("Reassure her", user="bob")
    axis = next(iter((await group.load_state()).party.members["hero-1"].attributes))
    assert "lends a hand" not in (await press_action(group, f"attempt:{axis}")).text
    assert "Mira trusts bob, and lends a hand" in (await press_action(group, f"attempt:{axis}", "bob")).text


async def test_a_companion_hands_nothing_to_a_hero_whom_they_doubt(group):
    await group.start_campaign("bob")
    reply = await press_action(group, "threaten:mira", "bob")
    assert "Mira will not take the word of bob" in reply.text
    gift = (await group.load_state()).party.members["hero-1"].pack[0]
    await press_action(group, f"give:{gift.id}:mira")
    item = (await group.load_state()).party.members["mira"].pack[-1]
    reply = await press_action(group, f"take:{item.id}:mira", "bob")
    assert "Mira does not trust bob enough" in reply.text
    await press_action(group, f"take:{item.id}:mira")
    assert item in (await group.load_state()).party.members["hero-1"].pack


async def test_a_latecomer_starts_at_the_mean(group):
    await group.start_campaign("bob")
    await press_action(group, "insult:mira", "bob")
    await group.send_message("/quest join", user="cy")
    party_text = await get_party_text(group)
    assert "Whole party: Neutral (-4)" in party_text
    assert "cy: Neutral (-4)" in party_text
    assert "the company you keep" in (await group.send_message("/quest why Mira", user="cy")).text


async def test_rejoining_neither_clears_a_grudge_nor_repeats_praise(group):
    await group.start_campaign("bob")
    await press_action(group, "threaten:torr", "bob")
    await press_action(group, "praise:mira", "bob")
    expected_text = await get_party_text(group)
    for _ in range(2):
        await leave_and_rejoin(group, "bob")
        await press_action(group, "praise:mira", "bob")
    standing_lines = [line for line in expected_text.splitlines() if "Whole party" in line]
    assert len(standing_lines) == 2
    assert set(standing_lines) <= set((await get_party_text(group)).splitlines())


async def test_a_dissenter_who_rejoins_gets_no_credit_for_the_consequence(group):
    await group.start_campaign("bob", "cy")
    await group.click_button("Judge the thief")
    for user, label in (("bob", "Hang him"), ("ann", "Free him"), ("cy", "Free him")):
        await group.click_button(label, user=user)
    await leave_and_rejoin(group, "bob")
    await group.click_button("Wait for evening")
    assert "bob: Disapproving (-22)" in await get_party_text(group)


async def test_the_ending_shows_each_heros_standing(group):
    await group.start_campaign("bob")
    await press_action(group, "praise:mira", "bob")
    await group.click_button("Finish")
    reply = await group.click_button("Go home")
    assert "Mira → Whole party: Neutral (+2) · ann: Neutral (+0) · bob: Neutral (+3)" in reply.text


async def test_mcp_reads_the_partys_mean_and_changes_every_hero(group):
    await group.start_campaign("bob")
    world_id, tools = (
        (await group.load_state()).world_id,
        MemoryTools(MemoryRepository(group.app.store, None)),
    )
    await tools.update_disposition(world_id, "mira", "hero-2", "A favour", approval=20)
    result = await tools.update_disposition(world_id, "mira", "the-party", "A feast", approval=10)
    assert result["approval"] == 20
    assert "ann: Neutral (+10) · bob: Warm (+30)" in await get_party_text(group)


async def test_standing_is_shown_in_chinese(group, isolated_environment):
    worldbook = {
        "maps": {"maps": [{"id": "town", "name": "小镇", "description": "灯火通明的小镇。"}]},
        "characters": {"characters": [{"id": "lan", "name": "阿兰", "tier": "main", "default_map": "town"}]},
    }
    write_world(isolated_environment / "worlds/town", None, worldbook)
    await group.start_campaign("bob", world="town")
    reply = await press_action(group, "threaten:lan", "bob")
    assert "bob：中立 (-12) 🤨 受怀疑" in reply.text
    assert "阿兰不再相信bob的话" in reply.text
    why_text = (await press_action(group, "why:lan")).text
    assert "阿兰对ann：中立" in why_text
    assert "全队：中立 (-6)" in why_text


async def test_the_shared_prompt_offers_what_any_heros_standing_allows(group):
    await group.start_campaign("bob")
    world_id = (await group.load_state()).world_id
    tools = MemoryTools(MemoryRepository(group.app.store, None))
    for character_id in ("mira", "odo"):
        await tools.update_disposition(world_id, character_id, "hero-2", "A theft", approval=-50)
    for user in ("ann", "bob"):
        prompt = (await press_action(group, "look", user)).cards[-1]
        labels = {button.argument: button.label for button in prompt.buttons}
        assert "shop" in labels
        assert labels["talk:mira"].startswith("❗")
    assert "Nobody will trade with you" in (await press_action(group, "shop", "bob")).text


async def test_erasure_removes_a_heros_name_from_standings_and_choices(group):
    await group.start_campaign("zelda", "cy")
    await press_action(group, "topic:doubts", "zelda")
    await group.click_button("Reassure her", user="zelda")
    axis = next(iter((await group.load_state()).party.members["hero-1"].attributes))
    assert "lends a hand" in (await press_action(group, f"attempt:{axis}", "zelda")).text
    await group.click_button("Judge the thief", user="zelda")
    await group.click_button("Hang him", user="cy")
    await group.click_button("Free him", user="zelda")
    await group.click_button("Free him")
    store = group.app.store
    player_id = (await group.load_state()).player_slots[1].player.id
    await PlayerEraser(store, group.app.host.games, player_id).erase_player()
    assert [document.path async for document in store.walk() if "zelda" in str(document.data)] == []
    assert "Devoted (+100)" in (await group.click_button("Wait for evening")).text
