"""Only a plain instruction changes a campaign, with its stated target and quantity."""

import os
from pathlib import Path

import pytest

from tests.engine.campaign.conftest import PlayerGroup
from tests.engine.campaign.worlds import STORY, write_world
from tests.support.apps import run_app

TO_FIGHT = ["choose:waking.promise", "go:quay"]
TO_VOTE = [*TO_FIGHT, "auto"]
TO_MARKET = [*TO_VOTE, "choose:tide_bell.silenced", "go:market"]
NON_INSTRUCTIONS = {
    "shingle": (
        TO_FIGHT[:1],
        [
            "I won't give Maren my knife",
            "we should not threaten Old Tam",
            "should we go to the quay?",
            "Yep, that's the thing we were looking for.",
            "Fine, let's use the lift, whatever. Down we go.",
            "Pull out the magic--",
            "camp?",
            '"camp"',
            "went to the quay yesterday",
        ],
    ),
    "fight": (
        TO_FIGHT,
        [
            "don't flee!",
            "I don't attack",
            "((ooc: should we flee?))",
            "(ooc) guard my seat",
            "should we flee?",
            "flee?",
            "(brb, guard my seat)",
            '"Run, little one!" *She raises her knife and stands her ground.*',
            "attack the dragon",
            "attack Maren",
            "attack is so weak",
            "yeah right, flee",
            "kill me",
            "they attack the fisher",
        ],
    ),
    "vote": (
        TO_VOTE,
        [
            '"What if we muffle the clapper and light a beacon for the boats instead?"',
            "2?",
            "take it down a notch bob",
        ],
    ),
    "market": (
        TO_MARKET,
        [
            "how much is the eel broth?",
            "should I buy the eel broth?",
            "I'm not selling my knife",
            "don't buy the eel broth",
            "sell the knife lol jk",
            "sell the knife ((jk))",
            "~~sell the knife~~",
            "> sell the knife",
            "buy the eel broth tomorrow",
            "sell the knife for 500 gold",
            "sell your knife",
            "buy some eel broths",
            "buy -1 eel broth",
            "buy 0 eel broth",
            "buy 1.5 eel broths",
            "buy 40 eel broths",
            "/quest buy 40 eel broth",
            '"What does the Company want with the Bell?"',
        ],
    ),
}


@pytest.fixture(params=[True, False], ids=["embedded", "words_only"])
async def saltmere_group(request, isolated_environment):
    async with run_app(real_judge=request.param) as app:
        yield PlayerGroup(app)


async def play_until(group, action_ids):
    for text in ("/quest start saltmere seed:1", "join as Wren the mudlark", "begin"):
        await group.send_message(text)
    for action_id in action_ids:
        await group.send_message(button=f"1|quest.do|{action_id}")


async def take_snapshot(group):
    ignored = {"action_count": True, "player_slots": {"__all__": {"talking_to"}}, "party": {"shop_states"}}
    return (await group.load_state()).model_dump(exclude=ignored), (
        await group.send_message("/quest party")
    ).text


async def count_items(group, name):
    state = await group.load_state()
    return sum(item.name == name for item in state.party.members[state.hero_ids[0]].carried_items)


@pytest.mark.parametrize("scene", NON_INSTRUCTIONS)
async def test_a_message_that_is_not_a_plain_instruction_changes_nothing(saltmere_group, scene):
    action_ids, texts = NON_INSTRUCTIONS[scene]
    await play_until(saltmere_group, action_ids)
    before = await take_snapshot(saltmere_group)
    for text in texts:
        await saltmere_group.send_message(text)
        assert await take_snapshot(saltmere_group) == before, text


async def test_a_question_about_an_item_gets_its_price_and_a_button(saltmere_group):
    await play_until(saltmere_group, TO_MARKET)
    assert (
        "You would get 8 gold"
        in (await saltmere_group.send_message("how much would I get for my knife?")).text
    )
    assert "heals" in (await saltmere_group.send_message("what does the eel broth do")).text
    assert "Eel Broth costs 16 gold" in (await saltmere_group.send_message("how much is the eel broth?")).text
    assert "Wren pays 16 gold for Eel Broth" in (await saltmere_group.click_button("Buy Eel Broth")).text


async def test_the_stated_quantity_is_bought_and_sold(saltmere_group):
    await play_until(saltmere_group, TO_MARKET)
    count = await count_items(saltmere_group, "Eel Broth")
    assert "only 2 of those" in (await saltmere_group.send_message("buy 3 eel broths")).text
    await saltmere_group.send_message("buy two eel broths")
    assert await count_items(saltmere_group, "Eel Broth") == count + 2
    await saltmere_group.send_message("maybe sell 2 eel broths")
    await saltmere_group.click_button("Sell Eel Broth ×2")
    assert await count_items(saltmere_group, "Eel Broth") == count
    await saltmere_group.send_message("/quest buy eel broth")
    await saltmere_group.send_message("sell all eel broth")
    assert await count_items(saltmere_group, "Eel Broth") == 0


async def test_a_target_that_is_absent_is_named_in_the_refusal(saltmere_group):
    await play_until(saltmere_group, TO_FIGHT)
    reply = await saltmere_group.send_message("attack the dragon")
    assert "“dragon” is not a target" in reply.text
    assert reply.find_button_id("Attack Hollow Fisher")


async def test_heal_uses_the_healing_skill_on_the_named_friend(saltmere_group):
    await saltmere_group.send_message("/quest start saltmere seed:1")
    await saltmere_group.send_message("join as Tobias the bellringer", user="bob")
    for action_id in ("begin", *TO_FIGHT, "guard"):
        await saltmere_group.send_message(button=f"1|quest.do|{action_id}")
    assert "Tobias uses Homing Chime" in (await saltmere_group.send_message("heal ann", user="bob")).text


@pytest.mark.parametrize(
    "text",
    [
        "begin?",
        '"begin"',
        "should we go to the wood?",
        "hi Odo",
        "don't start yet",
        "we start tomorrow",
        "gonna go now guys",
    ],
)
async def test_only_an_instruction_ends_the_lobby(group, text):
    await group.send_message("/quest start vale")
    assert (await group.send_message(text)).phase == "lobby"
    assert (await group.send_message("begin")).phase == "in_progress"


@pytest.mark.parametrize("text", ["let's start", "ok begin!", "Begin the story", "alright lets go guys"])
async def test_a_casual_instruction_ends_the_lobby(group, text):
    await group.send_message("/quest start vale")
    assert (await group.send_message(text)).phase == "in_progress"


@pytest.mark.parametrize("is_begun", [False, True])
async def test_only_an_instruction_joins_the_party(group, is_begun):
    await (group.start_campaign() if is_begun else group.send_message("/quest start vale"))
    before = (await group.load_state()).player_slots
    for text in ("join us later guys", "join me in voice", "join as soon as you can", "join as a scout?"):
        await group.send_message(text, user="cyd")
        await group.send_message(text)
        assert (await group.load_state()).player_slots == before, text
    await group.send_message("ok i'll join too", user="cyd")
    await group.send_message("join the scout", user="dee")
    state = await group.load_state()
    assert [seat.player.name for seat in state.player_slots[-2:]] == ["cyd", "dee"]
    assert state.party.members[state.hero_ids[-1]].template == "scout"


@pytest.mark.parametrize(
    "text", ["don't tell Odo that the bridge is rotten", "should we tell Odo that the bridge is rotten"]
)
async def test_a_negation_or_proposal_about_speaking_is_not_heard(group, text):
    await group.start_campaign()
    await group.send_message(text)
    assert "rotten" not in (await group.send_message("ask Odo about the bridge")).text


@pytest.mark.parametrize("effect", [{}, {"chapter": "two"}, {"rests": True}, {"leaves": "mira"}])
async def test_a_question_raises_a_topic_only_if_its_scene_has_no_cost(group, effect):
    scenes = STORY["scenes"] | {"secret": STORY["scenes"]["secret"] | effect}
    write_world(Path(os.environ["ECHOES_WORLDS_DIR"]) / "town", story=STORY | {"scenes": scenes})
    await group.start_campaign(world="town")
    await group.send_message("Mira, what about your past?")
    assert ("secret" in (await group.load_state()).played_scene_ids) == (not effect)


async def test_an_aside_is_not_heard_by_characters(group):
    await group.start_campaign()
    await group.send_message("tell Odo that the bridge is rotten ((my password is hunter2))")
    reply = await group.send_message("ask Odo about the bridge")
    assert "the bridge is rotten" in reply.text
    assert "hunter2" not in reply.text


async def test_chinese_messages_follow_the_same_rule(group):
    shop = {"id": "market", "name": "集市", "description": "人来人往的集市。", "interaction_type": "shop"}
    area = {"id": "town", "name": "小镇", "description": "河边的小镇。", "sub_locations": [shop]}
    worldbook = {"maps": {"maps": [area]}}
    write_world(Path(os.environ["ECHOES_WORLDS_DIR"]) / "town", story=None, worldbook=worldbook)
    await group.start_campaign(world="town")
    before = await group.load_state()
    name = before.party.members["hero-1"].pack[0].name
    for text in (
        "{}多少钱",
        "别卖{}",
        "要不要把{}卖了",
        "把{}卖了？",
        "（卖掉{}）",
        "“卖掉{}！”",
        "昨天卖了{}",
        "卖九个{}",
    ):
        await group.send_message(text.format(name))
        assert (await group.load_state()).party.members == before.party.members, text
    await group.send_message(f"把{name}卖了吧")
    assert await count_items(group, name) == 0
