import pytest

from tests.engine.campaign.worlds import WORLDBOOK, write_world

PACK_SIZE = 4


async def get_hero(group):
    return (await group.load_state()).party.members["hero-1"]


@pytest.fixture
async def full_pack_group(group, isolated_environment):
    """ann has a full pack, and is at the square, which has a shop and a treasure."""
    rules = {"tuning": {"pack_size": PACK_SIZE, "starting_gold": 5000}}
    write_world(isolated_environment / "worlds/vale", worldbook=WORLDBOOK | {"rules": rules})
    await group.start_campaign()
    while len((await get_hero(group)).pack) < PACK_SIZE:
        await group.send_message("/quest shop")
        await group.click_button("Buy")
    return group


async def test_a_reward_waits_at_camp_until_the_pack_has_room(full_pack_group):
    group = full_pack_group
    before = await get_hero(group)
    search_reply = await group.send_message("search")
    hero = await get_hero(group)
    (reward,) = hero.stash
    assert (hero.pack, hero.gold) == (before.pack, before.gold)
    assert f"ann's pack is full, so {reward.name} waits at camp" in search_reply.text
    assert f"{reward.name} · Waiting at camp" in (await group.send_message("inventory")).text
    assert "needs a camp" in (await group.send_message(f"collect the {reward.name.lower()}")).text
    await group.send_message("camp")
    assert reward.name in (await group.click_button("Stash")).text
    assert "pack is full" in (await group.click_button("Collect all")).text
    await group.send_message("/quest forge dismantle healing potion")
    assert (
        f"ann collects {reward.name}" in (await group.send_message(f"collect the {reward.name.lower()}")).text
    )
    assert "cannot do that" in (await group.click_button(f"Collect {reward.name}")).text
    hero = await get_hero(group)
    assert (hero.stash, hero.pack[-1]) == ((), reward)


async def test_collecting_everything_takes_the_most_valuable_that_fit(full_pack_group):
    group = full_pack_group
    await group.send_message("search")
    await group.send_message("/quest go wood")
    await group.click_button("Beat off the raid")
    await group.click_button("Fight for me")
    stash = (await get_hero(group)).stash
    await group.send_message("camp")
    await group.send_message("/quest forge dismantle healing potion")
    reply = await group.send_message("collect everything pls")
    assert f"{len(stash) - 1} items still wait at camp" in reply.text
    assert (await get_hero(group)).pack[-1].value == max(item.value for item in stash)


@pytest.mark.parametrize(("text", "index"), [(None, -1), ("equip the {name}", 0), ("put it on", -1)])
async def test_stashed_gear_is_equipped_away_from_camp_and_nothing_is_lost(full_pack_group, text, index):
    group = full_pack_group
    await group.send_message("/quest go wood")
    await group.click_button("Beat off the raid")
    fight_reply = await group.click_button("Fight for me")
    before = await get_hero(group)
    reward = [item for item in before.stash if item.slot][index]
    if text:
        await group.send_message(text.format(name=reward.name.lower()))
    else:
        await group.send_message(button=fight_reply.find_button_id(f"Equip {reward.name}"))
    hero = await get_hero(group)
    assert (hero.equipment[reward.slot], hero.pack) == (reward, before.pack)
    assert {*hero.carried_items, *hero.stash} == {*before.carried_items, *before.stash}


async def test_gear_replaced_from_the_stash_is_stashed(full_pack_group):
    group = full_pack_group
    await group.send_message("/quest go wood")
    await group.click_button("Beat off the raid")
    await group.click_button("Fight for me")
    before = await get_hero(group)
    first_item, second_item, *_ = (item for item in before.stash if item.slot == "accessory")
    await group.send_message(button=f"1|quest.do|equip:{first_item.id}")
    assert second_item.name in (await group.send_message(f"should I equip {second_item.name}?")).text
    await group.send_message(button=f"1|quest.do|equip:{second_item.id}")
    hero = await get_hero(group)
    assert (hero.equipment["accessory"], hero.stash[-1], hero.pack) == (second_item, first_item, before.pack)


@pytest.mark.parametrize("view", ["inventory", "stash"])
async def test_stashed_gear_has_equip_buttons(full_pack_group, view):
    group = full_pack_group
    await group.click_button("Start a brawl")
    await group.click_button("Fight for me")
    reward = next(item for item in (await get_hero(group)).stash if item.slot)
    await group.send_message(button=(await group.send_message(view)).find_button_id(f"Equip {reward.name}"))
    assert (await get_hero(group)).equipment[reward.slot] == reward


async def test_one_button_dismantles_the_outgrown_gear_in_the_stash(full_pack_group):
    group = full_pack_group
    await group.send_message("/quest go wood")
    await group.click_button("Beat off the raid")
    await group.click_button("Fight for me")
    best_item = max(
        (item for item in (await get_hero(group)).stash if item.slot), key=lambda item: item.value
    )
    await group.click_button(f"Equip {best_item.name}")
    await group.send_message("camp")
    before = await get_hero(group)
    assert "You would get" in (await group.send_message("scrap my junk")).text
    await group.send_message(button=(await group.send_message("stash")).find_button_id("Dismantle all"))
    hero = await get_hero(group)
    assert len(hero.stash) < len(before.stash)
    assert hero.scrap > before.scrap


async def test_a_sale_is_bought_back_at_its_price_until_the_day_ends(group):
    await group.start_campaign()
    before = await get_hero(group)
    assert "you can buy back" in (await group.send_message("sell my sword")).text
    assert (await get_hero(group)).gold > before.gold
    await group.send_message("buy back the sword")
    hero = await get_hero(group)
    assert (hero.gold, set(hero.carried_items)) == (before.gold, set(before.carried_items))
    await group.send_message("/quest sell sword")
    assert (await group.send_message("/quest shop")).find_button_id("Buy back Sword")
    for text in ("camp", "rest", "/quest go square"):
        await group.send_message(text)
    assert "cannot do that" in (await group.click_button("Buy back Sword")).text
    assert "Sword" not in [item.name for item in (await get_hero(group)).carried_items]


async def test_buying_back_a_staple_costs_its_sale_price_and_not_the_shop_price(group):
    await group.start_campaign()
    before = await get_hero(group)
    await group.send_message("/quest sell healing potion")
    shop_reply = await group.send_message("/quest shop")
    assert [button.label for button in shop_reply.cards[0].buttons if "Healing" in button.label] == [
        "8🪙 Buy back Healing Potion"
    ]
    await group.click_button("Buy back")
    assert await get_hero(group) == before
