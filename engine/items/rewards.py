"""Treasure, help rewards, quest rewards and monster drops."""

from collections.abc import Mapping, Sequence
from random import Random

from pydantic import Field

from engine.items.build import compute_equipment_change
from engine.items.compiler import build_authored_item
from engine.items.events import RuleResult
from engine.items.forge import convert_to_scrap
from engine.items.generator import ItemGenerationContext, adapt_intent, generate_item
from engine.items.inventory import grant_item
from engine.items.rules import Rules
from engine.items.rules_schema import LootTheme
from engine.items.state import Character, Item, ItemIntent, LootContext, Party
from engine.items.types import Anchor, FrozenModel, LootChannel


class LootSource(FrozenModel):
    """A giver, a monster or a place. `text` is its name and public description."""

    id: str
    text: str


class ItemAward(FrozenModel):
    """An award of one item to each of `receiver_ids`, generated for that character's build."""

    channel: LootChannel
    loot_context: LootContext
    receiver_ids: tuple[str, ...]
    from_boss: bool = False
    sources: dict[Anchor, LootSource] = Field({})


def grant_award(
    rules: Rules,
    party: Party,
    award: ItemAward,
    rng: Random,
    intent: ItemIntent | None = None,
    themes: Mapping[Anchor, LootTheme] | None = None,
) -> RuleResult:
    """Grant `award`. `intent` is from a chat model, for the first receiver; it is adapted for the rest."""
    result, loot_context = RuleResult(party), award.loot_context
    awarded_nouns: set[str] = set()
    for index, character_id in enumerate(award.receiver_ids):
        context = ItemGenerationContext.from_owner(
            rules, result.party.get_member(character_id), award.channel, loot_context, award.from_boss
        )
        context = context.model_copy(
            update={"themes": dict(themes or {}), "owned_nouns": context.owned_nouns | awarded_nouns}
        )
        # Each item has its own RNG, so that the number of nouns in a theme does not affect later rolls.
        item_rng = Random(rng.getrandbits(64))
        receiver_intent = adapt_intent(rules, context, intent, item_rng) if intent and index else intent
        item = generate_item(rules, context, item_rng, receiver_intent)
        if item.provenance:
            awarded_nouns.add(item.provenance.noun)
        result = result.chain_result(grant_item(rules, result.party, character_id, item))
        # Only the first item's description includes `story`.
        loot_context = loot_context.model_copy(update={"story": ""})
    return result


def find_strongest_monster_id(rules: Rules, monster_ids: Sequence[str]) -> str:
    return max(monster_ids, key=lambda monster_id: rules.monsters[monster_id].rank)


def roll_monster_drops(
    rules: Rules,
    party: Party,
    monster_ids: Sequence[str],
    looter_ids: Sequence[str],
    loot_context: LootContext,
    rng: Random,
) -> tuple[RuleResult, ItemAward]:
    """Roll two independent kinds of drop: authored items and generated items.

    Each monster rolls its own drop table. Then each of `looter_ids` may be awarded an item generated from the
    highest-ranked monster; a boss always awards one.
    """
    result = RuleResult(party)
    monsters = [rules.monsters[monster_id] for monster_id in monster_ids]
    for monster in monsters:
        for gear_id, probability in monster.drops.items():
            if rng.random() < probability:
                members = [
                    result.party.get_member(character_id)
                    for character_id in rng.sample(looter_ids, len(looter_ids))
                ]
                result = result.chain_result(
                    _assign_drop(rules, result.party, members, build_authored_item(rules, gear_id))
                )
    strongest_monster = rules.monsters[find_strongest_monster_id(rules, monster_ids)]
    loot_context = loot_context.model_copy(
        update={"encounter": strongest_monster.name, "tags": strongest_monster.tags or loot_context.tags}
    )
    receiver_ids = [
        character_id
        for character_id in looter_ids
        if strongest_monster.boss or rng.random() < rules.tuning.semantic_drop_chance
    ]
    return result, ItemAward(
        channel="monster_drop",
        loot_context=loot_context,
        receiver_ids=tuple(receiver_ids),
        from_boss=strongest_monster.boss,
    )


def _assign_drop(rules: Rules, party: Party, members: Sequence[Character], item: Item) -> RuleResult:
    """Grant gear to the non-owner with the highest `upgrade_score`, or scrap it if all `members` own it."""
    first_member = members[0]
    if not item.slot:
        return grant_item(rules, party, first_member.id, item)
    if eligible_members := [
        member
        for member in members
        if all(owned_item.gear != item.gear for owned_item in (*member.carried_items, *member.stash))
    ]:
        return grant_item(
            rules,
            party,
            max(
                eligible_members,
                key=lambda member: compute_equipment_change(rules, member, item).upgrade_score,
            ).id,
            item,
        )
    return convert_to_scrap(rules, party, first_member.id, item)
