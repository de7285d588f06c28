"""Tactics that are tried on one character: persuade, haggle, threaten, deceive, steal and assist."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from engine.campaign.action import Action
from engine.campaign.actions import dialogue, shopping
from engine.campaign.actions.concessions import Concession, choose_concession, find_keepsake, find_purse
from engine.campaign.actions.runtime_scenes import SceneOutcome
from engine.campaign.actions.scene_rules import SceneRejected
from engine.campaign.actions.tactic_checks import (
    choose_text,
    record_success,
    roll_tactic,
    start_attempt,
    store_key,
)
from engine.campaign.content.story_schema import Reaction, StoryScene, VoiceTrigger
from engine.campaign.context import CampaignContext
from engine.campaign.events import Paragraph
from engine.campaign.memory_writer import build_scene_event_id
from engine.campaign.output import emit_narration
from engine.campaign.progression.budget import get_amount, get_remaining_budget
from engine.campaign.progression.reputation import record_misdeed
from engine.campaign.progression.standing import set_next_check_modifier
from engine.campaign.scripts import choose_voice_line
from engine.items.state import Item
from engine.text.normalization import truncate_text
from engine.turns.events import Refusal

EASED_CHECK_MODIFIER = -3
_HINDERED_CHECK_MODIFIER = 2
_DAYS_UNTIL_LIE_IS_EXPOSED = 2
_DISCOUNT_PERCENTAGE_PER_DIFFICULTY = 5
_THEFT_DIFFICULTY_BY_RARITY = {"common": 1, "uncommon": 3, "rare": 5, "epic": 7}


def iter_actions(context: CampaignContext) -> Iterator[Action]:
    """Yield the tactics but "threaten", which `dialogue.iter_actions` yields."""
    other_hero_ids = [hero_id for hero_id in context.state.hero_ids if hero_id != context.hero.id]
    character_ids = [*context.resident_ids, *context.present_companion_ids]
    keeper_ids = shopping.list_keeper_ids(context)
    for verb, target_ids in (
        ("haggle", keeper_ids),
        ("persuade", character_ids),
        ("deceive", character_ids),
        ("assist", [*other_hero_ids, *character_ids]),
        ("steal", context.resident_ids),
    ):
        yield from (
            context.build_action(verb, target_id, context.list_names(target_id)) for target_id in target_ids
        )
    for keeper_id in keeper_ids:
        for buy_action, item in sorted(shopping.iter_stock(context), key=lambda entry: entry[1].value):
            for verb in ("steal", "haggle"):
                yield build_stock_action(context, verb, keeper_id, buy_action.target, item)


def build_stock_action(
    context: CampaignContext, verb: str, keeper_id: str, stock_target: str, item: Item
) -> Action:
    """Return the action that tries `verb` on `item`, whose "buy" action has the target `stock_target`."""
    action = context.build_action(
        f"{verb}_item", keeper_id, context.list_names(keeper_id), [item.name], secondary_target=stock_target
    )
    return replace(action, verb=verb)


async def persuade_character(context: CampaignContext, action: Action) -> None:
    if start_attempt(context, action.verb, action.target):
        won = {"feel": _build_reaction(context, action, "persuaded", trust=3)}
        lost = {"feel": _build_reaction(context, action, "unconvinced", approval=-4)}
        await _roll_against_character(context, action, won, lost, choose_concession(context, action))


async def haggle_with_keeper(context: CampaignContext, action: Action) -> None:
    """Roll for a discount. An offer of `action.count` gold for an item sets its size and its difficulty."""
    if not shopping.get_remaining_discount(context):
        raise Refusal("quest.tactic.haggle.capped", name=context.get_name(action.target))
    standard_discount = discount = get_amount(context, "prices", "medium")
    max_discount = get_amount(context, "prices", "large")
    item = shopping.get_stock_item(context, action.secondary_target) if action.secondary_target else None
    if item and action.count:
        price = shopping.get_price(context, item)
        if action.count >= price:
            raise Refusal("quest.tactic.haggle.unneeded", item=item.name, price=price)
        price_percentage = shopping.get_price_percentage(context, context.hero.id)
        discount = min(max(1, 100 + price_percentage - 100 * action.count // item.value), 2 * max_discount)
    if not start_attempt(context, action.verb, action.target):
        return
    extra_difficulty = round((discount - standard_discount) / _DISCOUNT_PERCENTAGE_PER_DIFFICULTY)
    if item and action.count:
        values = {"item": item.name, "gold": str(action.count), "price": str(price)}
        _narrate_offer(context, "offer", **values, modifier=f"{extra_difficulty:+}")
    won = {
        "prices": -min(discount, max_discount),
        "says": {action.target: choose_voice_line(context, action.target, "bargained")},
    }
    lost = {
        "prices": get_amount(context, "prices", "small"),
        "feel": _build_reaction(context, action, "refused", approval=-3),
    }
    await _roll_against_character(context, action, won, lost, extra_difficulty=extra_difficulty)
    if item and shopping.has_shop(context):
        _narrate_offer(context, "price", item=item.name, price=str(shopping.get_price(context, item)))


def _narrate_offer(context: CampaignContext, key: str, **values: str) -> None:
    emit_narration(context, [Paragraph(text=choose_text(context, f"tactic.haggle.{key}", **values))])


async def threaten_character(context: CampaignContext, action: Action) -> None:
    """A threat costs standing whatever the roll. Only a resident spreads word of it."""
    if start_attempt(context, action.verb, action.target):
        rumour = _build_rumour(context, action, "rumour")
        lost = {**rumour, "says": {action.target: choose_voice_line(context, action.target, "defiant")}}
        _record_misdeed(
            context,
            await _roll_against_character(context, action, rumour, lost, choose_concession(context, action)),
        )
    await dialogue.handle_social_action(context, action)


async def deceive_character(context: CampaignContext, action: Action) -> None:
    if not start_attempt(context, action.verb, action.target):
        return
    won: dict[str, Any] = {"says": {action.target: choose_voice_line(context, action.target, "fooled")}}
    if action.target in context.resident_ids and get_remaining_budget(context).consequences:
        exposure = StoryScene(
            narration=choose_text(context, "tactic.deceive.later", action.target),
            memory=choose_text(context, "tactic.deceive.later_memory", action.target),
            feel=_build_reaction(context, action, "lied_to", trust=-6),
            at=(context.current_place_id,),
            after_days=_DAYS_UNTIL_LIE_IS_EXPOSED,
        )
        won["later"] = {"exposed": exposure}
    lost = {
        "feel": _build_reaction(context, action, "lied_to", approval=-5, trust=-10),
        **_build_rumour(context, action, "rumour"),
    }
    outcome = await _roll_against_character(context, action, won, lost, choose_concession(context, action))
    if not outcome.is_success:
        _record_misdeed(context, outcome)


async def steal_from_resident(context: CampaignContext, action: Action) -> None:
    """Steal the stock item in `action.secondary_target`, or else a belonging or a purse."""
    item = shopping.get_stock_item(context, action.secondary_target) if action.secondary_target else None
    if item:
        loot = Concession() if get_remaining_budget(context).items else None
    else:
        loot = find_keepsake(context, action) or find_purse(context, action.target)
    if loot is None:
        raise SceneRejected("budget", "items" if item else "gold", "none remains to steal")
    if not start_attempt(context, action.verb, action.target):
        return
    won = {"unaware": tuple(context.resident_ids[:40]), **_build_rumour(context, action, "won_rumour")}
    lost = {
        "feel": _build_reaction(context, action, "robbed", approval=-12, trust=-15),
        "gold": -get_amount(context, "gold", "small"),
        **_build_rumour(context, action, "rumour"),
    }
    extra_difficulty = _THEFT_DIFFICULTY_BY_RARITY[item.rarity] if item else 0
    outcome = await _roll_against_character(context, action, won, lost, loot, extra_difficulty)
    if not outcome.is_success:
        _record_misdeed(context, outcome)
    elif item:
        shopping.steal_stock_item(context, action.secondary_target)


async def assist_character(context: CampaignContext, action: Action) -> None:
    """Ease another hero's next check, or do a character a favour."""
    if not start_attempt(context, action.verb, action.target):
        return
    if action.target not in context.state.hero_ids:
        won = {
            "feel": _build_reaction(context, action, "helped", approval=3, trust=2),
            **_build_rumour(context, action, "won_rumour"),
        }
        await _roll_against_character(
            context, action, won, {"feel": _build_reaction(context, action, "hindered", approval=-2)}
        )
        return
    outcome = await roll_tactic(
        context, action.verb, build_outcome(context, action, "won"), build_outcome(context, action, "lost")
    )
    modifier = EASED_CHECK_MODIFIER if outcome.is_success else _HINDERED_CHECK_MODIFIER
    set_next_check_modifier(context, action.target, modifier)


def build_outcome(context: CampaignContext, action: Action, result: str, **fields: Any) -> StoryScene:
    """Return the scene for `result`, "won" or "lost", with its narration, its memory and `fields`."""
    key = f"tactic.{action.verb}.{result}"
    return StoryScene(
        narration=choose_text(context, key, action.target),
        memory=choose_text(context, f"{key}_memory", action.target),
        **fields,
    )


async def _roll_against_character(
    context: CampaignContext,
    action: Action,
    won_fields: dict[str, Any],
    lost_fields: dict[str, Any],
    concession: Concession = Concession(),  # noqa: B008
    extra_difficulty: int = 0,
) -> SceneOutcome:
    won = build_outcome(context, action, "won", **won_fields | concession.scene_fields)
    outcome = await roll_tactic(
        context,
        action.verb,
        won.model_copy(update={"narration": f"{won.narration} {concession.advice}".strip()}),
        build_outcome(context, action, "lost", **lost_fields),
        character_id=action.target,
        extra_difficulty=extra_difficulty,
    )
    if outcome.is_success:
        record_success(context, action.verb, action.target)
        if concession.key:
            store_key(context, concession.key)
        if concession.advice:
            set_next_check_modifier(context, context.hero.id, EASED_CHECK_MODIFIER)
    return outcome


def _build_reaction(
    context: CampaignContext, action: Action, trigger: VoiceTrigger, *, approval: int = 0, trust: int = 0
) -> dict[str, Reaction]:
    """Return `StoryScene.feel` for the target. It is empty if it is a gain that exceeds the budget."""
    if approval + trust > get_remaining_budget(context).disposition:
        return {}
    reason = truncate_text(choose_voice_line(context, action.target, trigger), 400)
    return {action.target: Reaction(approval=approval, trust=trust, why=reason)}


def _build_rumour(context: CampaignContext, action: Action, key: str) -> dict[str, Any]:
    if action.target not in context.resident_ids:
        return {}
    return {"rumour": choose_text(context, f"tactic.{action.verb}.{key}", action.target)}


def _record_misdeed(context: CampaignContext, outcome: SceneOutcome) -> None:
    record_misdeed(
        context, build_scene_event_id(f"{outcome.scene_id}.{'won' if outcome.is_success else 'lost'}")
    )
