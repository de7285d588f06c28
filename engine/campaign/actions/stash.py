"""The stash: rewards that did not fit in a full pack, stored at camp until collected."""

from collections.abc import Iterator
from dataclasses import replace

from engine.campaign.action import Action
from engine.campaign.actions.crafting import list_bulk_dismantle_actions
from engine.campaign.actions.equipment import (
    build_item_action,
    build_resources_view,
    deduplicate_items,
    list_stash_buttons,
)
from engine.campaign.context import CampaignContext
from engine.campaign.lines import StashLine
from engine.campaign.menus import StashShown
from engine.campaign.output import report_status
from engine.campaign.progression.item_results import apply_rule_result, build_item_view
from engine.items import inventory
from engine.items.state import Item
from engine.turns.events import Refusal


def iter_actions(context: CampaignContext) -> Iterator[Action]:
    """Yield the stash actions, even outside camp, so that the refusal can state the reason."""
    if any(context.state.party.members[hero].stash for hero in context.state.hero_ids):
        yield context.build_action("stash")
    if context.hero.stash:
        yield context.build_action("collect_all")
        yield from (build_item_action(context, "collect", item) for item in context.hero.stash)


async def collect_item(context: CampaignContext, action: Action) -> None:
    if not context.state.at_camp:
        raise Refusal("quest.needs.camp")
    apply_rule_result(
        context,
        inventory.collect_item(context.world.rules, context.state.party, context.hero.id, action.target),
    )


async def collect_all_items(context: CampaignContext, action: Action) -> None:
    """Collect as many items as fit, most valuable first. If the pack is full, the rules raise an error."""
    free_slots = inventory.count_free_slots(context.world.rules, context.hero)
    for item in _sort_stash(context)[: max(1, free_slots)]:
        await collect_item(context, replace(action, target=item.id))
    if context.hero.stash:
        report_status(context, StashLine(count=len(context.hero.stash)))


async def show_stash(context: CampaignContext, action: Action) -> None:
    items = _sort_stash(context)
    collect_actions = [
        context.build_action("collect_all"),
        *list_bulk_dismantle_actions(context),
        *(build_item_action(context, "collect", item) for item in deduplicate_items(items)),
    ]
    next_actions = collect_actions if context.state.at_camp else [context.build_action("camp")]
    context.turn.emit(
        StashShown(
            items=[build_item_view(context, context.hero, item) for item in items],
            resources=build_resources_view(context),
            offers=[
                *(next_action.to_button() for next_action in next_actions if items),
                *list_stash_buttons(context),
            ],
        )
    )


def _sort_stash(context: CampaignContext) -> list[Item]:
    return sorted(context.hero.stash, key=lambda item: -item.value)
