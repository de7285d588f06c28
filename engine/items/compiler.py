"""Computes all numeric properties of items."""

from collections.abc import Sequence
from math import floor

from engine.items.rules import Rules
from engine.items.state import Item
from engine.items.tuning import Tuning
from engine.items.types import ItemKind, Rarity, Slot, Stats
from engine.turns.events import Refusal

_MAIN_STAT: dict[Slot, str] = {"weapon": "power", "armour": "armour", "accessory": "health"}


def compute_point_budget(tuning: Tuning, rarity: Rarity, slot: Slot | None, tier: int) -> float:
    points = tuning.grades[rarity].budget + tuning.budget_per_tier * (tier - 1)
    return points * tuning.budget_shares[slot or "consumable"]


def compute_item_points(tuning: Tuning, item: Item) -> float:
    point_costs = tuning.points
    return (
        len(item.tags) * point_costs["tag" if item.slot else "buff"]
        + item.turns * point_costs["buff_turn"]
        + item.heal * point_costs["heal"]
        + sum(amount * point_costs[stat] for stat, amount in item.stats)
    )


def compute_sale_price(tuning: Tuning, item: Item) -> int:
    return floor(item.value * tuning.sell_share)


def compute_scrap_yield(rules: Rules, item: Item) -> int:
    return compute_sale_price(rules.tuning, item) // rules.tuning.gold_per_scrap


def _assign_price(tuning: Tuning, item: Item) -> Item:
    return item.copy_with(value=max(1, round(compute_item_points(tuning, item) * tuning.gold_per_point)))


def compile_item(
    tuning: Tuning, kind: ItemKind, slot: Slot, tags: Sequence[str], rarity: Rarity, tier: int
) -> Item:
    """Spend the point budget on `tags` in order, and the remainder on stats or healing."""
    item = Item(slot=None if kind == "timed" else slot, rarity=rarity)
    budget = compute_point_budget(tuning, rarity, item.slot, tier) * (
        tuning.plain_share if kind == "plain" else 1
    )

    def count_affordable(component: str) -> int:
        return max(0, floor((budget - compute_item_points(tuning, item)) / tuning.points[component]))

    if kind == "timed":
        item = item.copy_with(turns=min(tuning.buff_turns, count_affordable("buff_turn")))
    if kind != "plain":
        tag_count = min(tuning.grades[rarity].tags, count_affordable("tag" if item.slot else "buff"))
        item = item.copy_with(tags=tuple(tags[:tag_count]))
    if item.slot is None:
        return _assign_price(tuning, item.copy_with(heal=count_affordable("heal")))
    for stat in (_MAIN_STAT[slot], "health"):
        item = item.copy_with(stats=item.stats + Stats(**{stat: count_affordable(stat)}))
    return _assign_price(tuning, item)


def build_authored_item(rules: Rules, gear_id: str) -> Item:
    if gear_id not in rules.gear:
        raise Refusal("quest.refused.no_such_item", item=gear_id)
    gear = rules.gear[gear_id]
    turns = rules.tuning.buff_turns if gear.tags and not gear.slot else 0
    return _assign_price(rules.tuning, Item(**dict(gear), gear=gear_id, turns=turns))
