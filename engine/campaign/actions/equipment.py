"""Inventory actions: equip, unequip and use."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from engine.campaign.action import Action
from engine.campaign.context import CampaignContext
from engine.campaign.events import ActionButton
from engine.campaign.menus import PackShown, ResourcesView
from engine.campaign.parsing.utterance import list_cues
from engine.campaign.progression.item_results import apply_rule_result, build_item_view, list_give_buttons
from engine.items import inventory
from engine.items.build import is_upgrade
from engine.items.state import Item


def list_slot_names(context: CampaignContext, slot: str | None) -> list[str]:
    return list_cues(context.translate, f"slot_{slot or 'consumable'}")


def list_item_names(context: CampaignContext, item: Item) -> list[str]:
    return [item.name] if item.is_keepsake else [item.name, *list_slot_names(context, item.slot)]


def build_item_action(context: CampaignContext, verb: str, item: Item) -> Action:
    return context.build_action(verb, item.id, list_item_names(context, item))


def build_use_action(context: CampaignContext, item: Item, ally_id: str) -> Action:
    if not ally_id:
        return build_item_action(context, "use", item)
    targeted_action = context.build_action(
        "use_on",
        item.id,
        list_item_names(context, item),
        context.list_names(ally_id),
        secondary_target=ally_id,
    )
    return replace(targeted_action, verb="use")


def iter_use_actions(context: CampaignContext, ally_ids: list[str]) -> Iterator[Action]:
    for item in context.hero.pack:
        if not (item.slot or item.is_keepsake):
            yield from (build_use_action(context, item, character_id) for character_id in ("", *ally_ids))


def iter_actions(context: CampaignContext) -> Iterator[Action]:
    spare_items = (*context.hero.pack, *context.hero.stash)
    yield from (build_item_action(context, "equip", item) for item in spare_items if item.slot)
    yield from (build_item_action(context, "unequip", item) for item in context.hero.equipment.values())
    yield from iter_use_actions(context, context.ally_ids)


async def equip_item(context: CampaignContext, action: Action) -> None:
    apply_rule_result(
        context,
        inventory.equip_item(context.world.rules, context.state.party, context.hero.id, action.target),
    )


async def unequip_item(context: CampaignContext, action: Action) -> None:
    apply_rule_result(
        context,
        inventory.unequip_item(context.world.rules, context.state.party, context.hero.id, action.target),
    )


async def use_item(context: CampaignContext, action: Action) -> None:
    apply_rule_result(
        context,
        inventory.use_item(
            context.state.party, context.hero.id, action.target, action.secondary_target or None
        ),
    )


def build_resources_view(context: CampaignContext) -> ResourcesView:
    hero, pack_size = context.hero, context.world.rules.tuning.pack_size
    return ResourcesView(gold=hero.gold, scrap=hero.scrap, item_count=len(hero.pack), pack_size=pack_size)


def deduplicate_items(items: Iterable[Item]) -> list[Item]:
    """Return one item from each group of `items` that differ only in `id`."""
    return list({item.copy_with(id=""): item for item in items}.values())


def _build_item_button(context: CampaignContext, item: Item) -> ActionButton:
    return build_item_action(context, "equip" if item.slot else "use", item).to_button(
        "success" if is_upgrade(context.world.rules, context.hero, item) else "plain"
    )


def list_stash_buttons(context: CampaignContext) -> list[ActionButton]:
    return [_build_item_button(context, item) for item in deduplicate_items(context.hero.stash) if item.slot]


async def show_pack(context: CampaignContext, action: Action) -> None:
    hero = context.hero
    pack_items = deduplicate_items(hero.pack)
    buttons = [
        *(_build_item_button(context, item) for item in pack_items if not item.is_keepsake),
        *list_stash_buttons(context),
        *(button for item in pack_items for button in list_give_buttons(context, hero, item)),
    ]
    context.turn.emit(
        PackShown(
            name=hero.name,
            worn_items=[build_item_view(context, hero, item) for item in hero.equipment.values()],
            items=[build_item_view(context, hero, item) for item in hero.pack],
            stashed_items=[build_item_view(context, hero, item) for item in hero.stash],
            resources=build_resources_view(context),
            offers=[*buttons, context.build_action("build", hero.id, [hero.name]).to_button()],
        )
    )
