"""Describes an action without performing it, with a button that performs it."""

from collections.abc import Sequence

from engine.campaign.action import Action
from engine.campaign.actions import combat_view, shopping
from engine.campaign.actions.equipment import build_resources_view
from engine.campaign.context import CampaignContext
from engine.campaign.events import ItemView, SkillView
from engine.campaign.menus import ActionEffect, ActionPreviewed, ChoicesOffered
from engine.campaign.progression.item_results import build_item_view
from engine.items import forge
from engine.items.build import list_obsolete_gear
from engine.items.compiler import compute_sale_price, compute_scrap_yield
from engine.items.state import Item
from engine.items.types import SLOTS

_OWN_ITEM_VERBS = ("sell", "give", "use", "equip", "unequip", "reforge", "dismantle")
_OBSOLETE_GEAR_VERBS = ("clear_out", "break_down_spares")
# The verbs whose previews answer a question about their target.
DESCRIBED_VERBS = ("buy", "skill", *_OWN_ITEM_VERBS)


def show_preview(context: CampaignContext, action: Action, prompt_key: str) -> None:
    items = _list_items(context, action)
    # A trade's terms are in the typed message, so they do not fit in a button.
    is_trade = action.verb == "trade"
    context.turn.emit(
        ActionPreviewed(
            effect=_predict_effect(context, action, items),
            prompt_key=prompt_key,
            items=[_build_preview_item_view(context, action, item) for item in items],
            resources=build_resources_view(context) if items else None,
            offers=[] if is_trade else [action.to_button("primary")],
        )
    )


def show_choices(
    context: CampaignContext, actions: Sequence[Action], prompt_key: str, unknown_name: str = ""
) -> None:
    buttons = [action.to_button() for action in actions if action.verb != "look"]
    context.turn.emit(
        ChoicesOffered(
            prompt_key=prompt_key,
            unknown_name=unknown_name,
            offers=[*buttons, context.build_action("look").to_button()],
        )
    )


def _list_items(context: CampaignContext, action: Action) -> Sequence[Item]:
    if action.verb == "buy":
        return [shopping.get_offered_item(context, action)[0]]
    if action.verb in _OWN_ITEM_VERBS:
        return [context.hero.find_stashed_item(action.target) or context.hero.get_item(action.target)]
    if action.verb in _OBSOLETE_GEAR_VERBS:
        include_stash = action.verb == "break_down_spares"
        return list_obsolete_gear(context.world.rules, context.hero, include_stash=include_stash)
    return []


def _build_preview_item_view(context: CampaignContext, action: Action, item: Item) -> ItemView:
    price = shopping.get_offered_item(context, action)[1] if action.verb == "buy" else None
    return build_item_view(context, context.hero, item, price)


def _predict_effect(
    context: CampaignContext, action: Action, items: Sequence[Item]
) -> ActionEffect | SkillView:
    rules, verb, count = context.world.rules, action.verb, action.count or 1
    match verb:
        case "buy":
            return ActionEffect(
                verb=verb, item_name=items[0].name, gold=shopping.get_offered_item(context, action)[1]
            )
        case "sell" | "clear_out":
            gold = count * sum(compute_sale_price(rules.tuning, item) for item in items)
            return ActionEffect(verb="sell", gold=gold)
        case "dismantle" | "break_down_spares":
            scrap = count * sum(compute_scrap_yield(rules, item) for item in items)
            return ActionEffect(verb="dismantle", scrap=scrap)
        case "reforge":
            return ActionEffect(verb=verb, gold=forge.compute_reforge_price(rules, items[0]))
        case "craft":
            slot = next(slot for slot in SLOTS if slot == action.target)
            price = forge.compute_craft_price(rules, slot, context.world.get_tier(context.state.chapter_id))
            return ActionEffect(verb=verb, gold=price.gold, scrap=price.scrap)
        case "skill":
            return combat_view.build_skill_view(context, context.hero, action.target)
        case "go":
            days = context.world.count_travel_days(
                context.place.area.id, context.world.places[action.target].area.id
            )
            return ActionEffect(verb=verb, travel_days=days)
        case "flee" if context.state.battle:
            return ActionEffect(verb=verb, is_allowed=context.state.battle.fight.can_flee)
        case "guard":
            return ActionEffect(verb=verb, blocked_damage_share=1 - rules.tuning.guard_share)
    return ActionEffect(verb=verb)
