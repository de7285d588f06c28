from random import Random

import pytest

from engine.items import forge, inventory, shop, trade
from engine.items.build import compute_build, sort_tags_by_fit
from engine.items.compiler import compute_sale_price
from engine.items.state import ItemIntent, Party, TradeGoods
from engine.items.types import SLOTS
from engine.turns.events import Refusal
from tests.engine.items.saltmere import RULES, SCENE, count_holdings, equip_gear, make_party, update_member


def make_funded_party():
    party = make_party(*RULES.backgrounds)
    return party.replace_members(*(member.copy_with(gold=400, scrap=40) for member in party.members.values()))


def run_random_command(party, rng):
    """Run a random, often illegal, command: wrong owner, stale offer, negative amount or duplicate item."""
    character_id, target_id = rng.choices(list(party.members), k=2)

    def choose_item_id(owner):
        return rng.choice([item.id for item in party.get_member(owner).carried_items] + ["i1"])

    def choose_goods(owner):
        return TradeGoods(
            items=[choose_item_id(owner) for _ in range(rng.randrange(3))], gold=rng.randint(-5, 60)
        )

    offers = [(offer.recipient_id, offer.id) for offer in party.offers.values()] + [(character_id, "t1")]
    sold_ids = [sale.item.id for member in party.members.values() for sale in member.sales] + ["i1"]
    visited = shop.visit_shop(RULES, party, "quay", character_id, SCENE)
    return rng.choice(
        [
            lambda: trade.give_goods(RULES, party, character_id, target_id, choose_goods(character_id)),
            lambda: (
                trade.offer_trade(
                    RULES, party, character_id, target_id, choose_goods(character_id), choose_goods(target_id)
                ),
                (),
            ),
            lambda: trade.answer_trade(RULES, party, *rng.choice(offers), rng.random() < 0.8),
            lambda: inventory.equip_item(RULES, party, character_id, choose_item_id(character_id)),
            lambda: inventory.unequip_item(RULES, party, character_id, choose_item_id(character_id)),
            lambda: inventory.use_item(party, character_id, choose_item_id(character_id), target_id),
            lambda: shop.buy_item(RULES, visited, "quay", character_id, rng.randrange(9)),
            lambda: shop.sell_item(RULES, party, "quay", character_id, choose_item_id(character_id)),
            lambda: shop.buy_back_item(
                RULES, party, rng.choice(["quay", "inn"]), character_id, rng.choice(sold_ids)
            ),
            lambda: forge.craft_item(RULES, party, character_id, rng.choice(SLOTS), SCENE, rng),
            lambda: forge.reforge_item(RULES, party, character_id, choose_item_id(character_id), rng),
            lambda: forge.dismantle_item(RULES, party, character_id, choose_item_id(character_id)),
        ]
    )()


def compute_total_value(party):
    return sum(
        member.gold
        + member.scrap * RULES.tuning.gold_per_scrap
        + sum(compute_sale_price(RULES.tuning, item) for item in member.carried_items)
        for member in party.members.values()
    )


@pytest.mark.parametrize("seed", range(6))
def test_any_commands_conserve_gold_and_items_and_never_profit(seed):
    party, rng, event_types = make_funded_party(), Random(seed), set()
    gold, items = count_holdings(party)
    for _ in range(300):
        try:
            after, events = run_random_command(party, rng)
        except Refusal:
            continue
        for event in events:
            event_types.add(kind := type(event).__name__)
            if kind in ("ItemBought", "ItemCrafted", "ItemReforged"):
                gold -= event.gold
            if kind == "ItemSold":
                gold += event.gold
            if kind in ("ItemBought", "ItemCrafted"):
                items[event.item.id] += 1
            if kind in ("ItemSold", "ItemDismantled", "ItemUsed"):
                items[event.item.id] -= 1
        assert count_holdings(after) == (gold, +items)
        assert set((+items).values()) <= {1}
        assert all(member.gold >= 0 and member.scrap >= 0 for member in after.members.values())
        assert compute_total_value(after) <= compute_total_value(party)
        party = after
    assert {
        "GoodsGiven",
        "ItemBought",
        "ItemSold",
        "ItemCrafted",
        "ItemReforged",
        "ItemDismantled",
    } <= event_types
    assert Party.model_validate_json(party.model_dump_json()) == party


def test_a_sale_is_bought_back_once_by_its_seller_at_its_shop():
    before = equip_gear(make_funded_party(), "p0", "regents_mantle")
    mantle = before.get_member("p0").equipment["armour"]
    sold = shop.sell_item(RULES, before, "quay", "p0", mantle.id).party
    restored = shop.buy_back_item(RULES, sold, "quay", "p0", mantle.id).party
    assert count_holdings(restored) == count_holdings(before)
    assert restored.get_member("p0").get_item(mantle.id) == mantle
    for party, shop_id, character_id in ((restored, "quay", "p0"), (sold, "inn", "p0"), (sold, "quay", "p1")):
        with pytest.raises(Refusal, match="no_such_item"):
            shop.buy_back_item(RULES, party, shop_id, character_id, mantle.id)


def test_a_trade_executes_once_and_only_when_its_recipient_accepts():
    party = make_funded_party()
    party = trade.offer_trade(RULES, party, "p0", "p1", TradeGoods(items=["i1"]), TradeGoods(gold=25))
    offer = party.offers["p0"]
    with pytest.raises(Refusal, match="no_such_offer"):
        trade.answer_trade(RULES, party, "p0", offer.id, True)
    with pytest.raises(Refusal, match="no_such_offer"):
        reforged = forge.reforge_item(RULES, party, "p0", "i1", Random(1)).party
        trade.answer_trade(RULES, reforged, "p1", offer.id, True)
    party = trade.answer_trade(RULES, party, "p1", offer.id, True).party
    assert (party.get_member("p0").gold, party.get_member("p1").get_item("i1").name) == (425, "Old Harpoon")
    assert not party.offers


def test_stock_follows_the_build_with_no_reroll_and_no_restock():
    def visit_shop(party):
        party = shop.visit_shop(RULES, party, "quay", "p0", SCENE)
        return party, shop.generate_stock(RULES, party, "quay", "p0")

    party, first = visit_shop(make_funded_party())
    party = shop.buy_item(RULES, party, "quay", "p0", 1).party
    del first[1]
    assert visit_shop(update_member(party, "p0", buffs={"haunted": 3}))[1] == first
    party, second = visit_shop(equip_gear(party, "p0", "wreckers_hook"))
    assert second != first
    assert [(n, item.rarity) for n, item in second.items()] == [(n, item.rarity) for n, item in first.items()]
    assert visit_shop(inventory.equip_item(RULES, party, "p0", "i1").party)[1] == first


def test_only_the_first_visit_takes_a_models_intent():
    party = make_funded_party()
    for tag in ("haunted", "barbed"):
        intent = ItemIntent(kind="permanent", slot="armour", tags=[tag], anchor="scene", reason="wares")
        party = shop.visit_shop(RULES, party, "quay", "p0", SCENE, intent)
        featured = shop.generate_stock(RULES, party, "quay", "p0")[1]
        assert (featured.tags[0], featured.provenance.origin) == ("haunted", "model")


def test_reforging_swaps_the_worst_tag_for_one_that_fits_and_renames_the_item():
    party, (crafted,) = forge.craft_item(
        RULES, make_funded_party(), "p0", "weapon", SCENE, Random(1), "haunted"
    )
    party, (event,) = forge.reforge_item(RULES, party, "p0", crafted.item.id, Random(1))
    assert event.old_tag == "haunted"
    assert event.new_tag in sort_tags_by_fit(RULES, party.get_member("p0"), RULES.tags)[:6]
    assert RULES.tags[event.new_tag].name in party.get_member("p0").get_item(crafted.item.id).name


def test_reforging_never_gives_a_worse_tag_and_stops_at_the_best():
    party, rng = (
        update_member(equip_gear(make_funded_party(), "p0", "handbell"), "p0", gold=10_000),
        Random(1),
    )
    bell, multipliers = party.get_member("p0").equipment["weapon"].id, []
    with pytest.raises(Refusal, match="nothing_to_reforge"):
        for _ in range(8):
            multipliers.append(compute_build(RULES, party.get_member("p0")).multiplier)
            party = forge.reforge_item(RULES, party, "p0", bell, rng).party
    assert multipliers == sorted(set(multipliers))


def test_a_timed_item_adds_a_buff_row_and_healing_at_full_health_is_refused():
    party = shop.visit_shop(
        RULES,
        make_funded_party(),
        "quay",
        "p0",
        SCENE,
        ItemIntent(kind="timed", slot="weapon", tags=["barbed"], anchor="scene", reason="wares"),
    )
    party, (bought,) = shop.buy_item(RULES, party, "quay", "p0", 1)
    rows = compute_build(RULES, inventory.use_item(party, "p0", bought.item.id).party.get_member("p0")).rows
    assert ("barbed", "buff") in [(row.tag, row.source) for row in rows]
    with pytest.raises(Refusal, match="unhurt"):
        inventory.use_item(party, "p0", "i3")
