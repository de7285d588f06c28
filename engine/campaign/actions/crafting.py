"""Forge actions at camp: craft, reforge and dismantle."""

from collections.abc import Iterator
from dataclasses import replace

from engine.campaign.action import Action
from engine.campaign.actions.equipment import (
    build_item_action,
    build_resources_view,
    deduplicate_items,
    list_slot_names,
)
from engine.campaign.context import CampaignContext
from engine.campaign.inputs import CraftInput
from engine.campaign.menus import CraftPriceView, ForgeShown
from engine.campaign.progression import camp
from engine.campaign.progression.item_results import apply_rule_result
from engine.campaign.progression.rewards import build_loot_context
from engine.items import forge
from engine.items.build import list_obsolete_gear
from engine.items.compiler import compute_scrap_yield
from engine.items.types import SLOTS
from engine.privacy.name_redaction import compile_name_pattern


def iter_actions(context: CampaignContext) -> Iterator[Action]:
    if context.state.at_camp:
        hero = context.hero
        yield context.build_action("forge")
        yield from _list_craft_actions(context)
        yield from (
            build_item_action(context, "reforge", item)
            for item in hero.carried_items
            if item.kind == "permanent" and camp.has_feature(context, "reforge")
        )
        yield from (build_item_action(context, "dismantle", item) for item in (*hero.pack, *hero.stash))
        yield from list_bulk_dismantle_actions(context)


async def craft_item(context: CampaignContext, action: Action) -> None:
    rules, slot = context.world.rules, next(slot for slot in SLOTS if slot == action.target)
    mentioned_tag_ids = (
        tag_id
        for tag_id, tag in rules.tags.items()
        if compile_name_pattern({tag.name}).search(context.typed_text)
    )
    request = await context.turn.resolve_input(
        CraftInput, lambda: CraftInput(tag_id=next(mentioned_tag_ids, None))
    )
    apply_rule_result(
        context,
        forge.craft_item(
            rules,
            context.state.party,
            context.hero.id,
            slot,
            build_loot_context(context),
            context.rng,
            request.tag_id,
        ),
    )


async def reforge_item(context: CampaignContext, action: Action) -> None:
    apply_rule_result(
        context,
        forge.reforge_item(
            context.world.rules, context.state.party, context.hero.id, action.target, context.rng
        ),
    )


async def dismantle_item(context: CampaignContext, action: Action) -> None:
    apply_rule_result(
        context,
        forge.dismantle_item(context.world.rules, context.state.party, context.hero.id, action.target),
    )


async def dismantle_obsolete_gear(context: CampaignContext, action: Action) -> None:
    for item in list_obsolete_gear(context.world.rules, context.hero, include_stash=True):
        await dismantle_item(context, replace(action, target=item.id))


async def show_forge(context: CampaignContext, action: Action) -> None:
    rules, hero = context.world.rules, context.hero
    prices = {
        slot: forge.compute_craft_price(rules, slot, context.world.get_tier(context.state.chapter_id))
        for slot in SLOTS
        if camp.has_feature(context, "craft")
    }
    reforgeable_items = [
        item
        for item in hero.equipment.values()
        if camp.has_feature(context, "reforge") and forge.list_better_tags(rules, hero, item)
    ]
    spare_items = [item for item in deduplicate_items(hero.pack) if item.slot]
    context.turn.emit(
        ForgeShown(
            craft_prices=[CraftPriceView(slot=slot, **price._asdict()) for slot, price in prices.items()],
            reforge_prices=[
                (item.name, forge.compute_reforge_price(rules, item)) for item in reforgeable_items
            ],
            scrap_yields=[(item.name, compute_scrap_yield(rules, item)) for item in spare_items],
            resources=build_resources_view(context),
            offers=[
                *(forge_action.to_button() for forge_action in _list_craft_actions(context)),
                *(build_item_action(context, "reforge", item).to_button() for item in reforgeable_items),
                *(forge_action.to_button("primary") for forge_action in list_bulk_dismantle_actions(context)),
                *(build_item_action(context, "dismantle", item).to_button() for item in spare_items),
            ],
        )
    )


def _list_craft_actions(context: CampaignContext) -> list[Action]:
    slots = SLOTS if camp.has_feature(context, "craft") else ()
    return [context.build_action("craft", slot, list_slot_names(context, slot)) for slot in slots]


def list_bulk_dismantle_actions(context: CampaignContext) -> list[Action]:
    return [context.build_action("break_down_spares")] * bool(
        list_obsolete_gear(context.world.rules, context.hero, include_stash=True)
    )
