import pytest

from tests.engine.campaign.worlds import WORLDBOOK, write_world
from tests.support.scenes import WORLDS_DIRECTORY

# The first fight's experience reaches level 3.
RULES = {"tuning": {"level_experience": [1, 2, 1000]}}


async def get_member(group, member_id="hero-1"):
    return (await group.load_state()).party.members[member_id]


@pytest.fixture
async def win_fight(group, isolated_environment):
    write_world(isolated_environment / "worlds/vale", worldbook=WORLDBOOK | {"rules": RULES})

    async def start_and_win(*other_users):
        await group.start_campaign(*other_users)
        reply = await group.click_button("Start a brawl")
        for user in ("ann", *other_users):
            reply = await group.click_button("Fight for me", user=user)
        return reply

    return start_and_win


async def test_choices_are_kept_and_spent_in_order_by_button(group, win_fight):
    reply = await win_fight("bob")
    assert "ann is level 3. A choice awaits" in reply.text
    assert reply.find_button_id("Level up (ann, bob)")
    await group.send_message("camp")
    assert (await group.send_message("party")).text.count("2 choices to make") == 2
    menu = await group.click_button("Level up")
    assert [button.label for button in menu.cards[0].buttons][:2] == [
        "Raise Might by 2",
        "Gain the tag Heavy",
    ]
    button_id = menu.find_button_id("Gain the tag")
    reply = await group.send_message(button=button_id)
    assert "ann chooses Heavy" in reply.text
    assert "ann: level 3" in reply.text
    assert "cannot do that" in (await group.send_message(button=button_id)).text
    assert (await group.click_button("Raise Endurance")).find_button_id("Level up (bob)")
    hero = await get_member(group)
    assert (hero.tags[-1], hero.attributes["endurance"], hero.unspent_levels) == ("heavy", 8, ())
    assert "no choice to make" in (await group.send_message("level up")).text


@pytest.mark.parametrize(
    ("text", "expected_gain"),
    [("raise my might", "Might +2"), ("learn heavy", "Heavy"), ("ok i'll take the skill", "Deep Cut")],
)
async def test_a_choice_is_typed(group, win_fight, text, expected_gain):
    await win_fight()
    await group.send_message("should I raise might?")
    assert (await get_member(group)).unspent_levels == (2, 3)
    assert f"ann chooses {expected_gain}." in (await group.send_message(text)).text


async def test_companions_choose_at_once(group, win_fight):
    reply = await win_fight()
    companion = await get_member(group, "torr")
    assert (companion.level, companion.unspent_levels) == (3, ())
    assert "Torr is level 2. Heavy" in reply.text


async def test_a_choice_is_typed_in_chinese(group, isolated_environment):
    directory = isolated_environment / "worlds/ferry"
    (WORLDS_DIRECTORY / "ferry").copy(directory)
    (directory / "rules.json").write_text('{"tuning": {"level_experience": [1, 1000]}}')
    (directory / "story.yaml").write_text(
        "quests: {arrive: {name: 到渡口, steps: [{text: 到渡口。, until: met}]}}\n"
        "scenes: {met: {at: pier, text: 到了。}, end: {at: pier, label: 回家, ending: home}}\n"
        "endings: {home: {name: 家, text: 回家了。}}\n"
    )
    assert "有一项成长可选" in (await group.start_campaign(world="ferry")).text
    assert "提升膂力 2 点" in (await group.send_message("升级")).text
    assert "ann选择了膂力 +2" in (await group.send_message("我要提升膂力")).text
