"""Enumerates the legal actions, and dispatches each to its handler."""

from collections.abc import Awaitable, Callable, Iterator

from engine.campaign.action import TACTIC_VERBS, Action, Speech
from engine.campaign.actions import (
    character_tactics,
    combat,
    combat_view,
    crafting,
    dialogue,
    equipment,
    feats,
    leveling,
    obstacle_tactics,
    orders,
    scene_runner,
    shopping,
    stash,
    trading,
    travel,
    voting,
)
from engine.campaign.context import CampaignContext
from engine.campaign.events import SceneChosen
from engine.campaign.parsing.quantities import expand_count
from engine.campaign.parsing.speech import extract_speech, refers_to_backstory
from engine.campaign.views import next_actions, summaries

ActionHandler = Callable[[CampaignContext, Action], Awaitable[None]]

# These use no RNG and do not advance the game, so they work at any time and trigger no prompt.
READ_ONLY_HANDLERS: dict[str, ActionHandler] = {
    "look": next_actions.show_surroundings,
    "map": next_actions.show_map,
    "company": next_actions.show_company,
    "help": next_actions.show_help,
    "journal": summaries.show_journal,
    "party": summaries.show_party,
    "build": summaries.show_build,
    "breakdown": summaries.show_build,
    "why": summaries.show_attitude,
    "inventory": equipment.show_pack,
    "stash": stash.show_stash,
    "level_up": leveling.show_options,
    "shop": shopping.show_shop,
    "selling": shopping.show_sell_menu,
    "forge": crafting.show_forge,
    "moves": combat_view.show_moves,
    "orders": orders.show_orders,
}
# These affect only inventories, so the party's prompt is not refreshed.
_INVENTORY_HANDLERS: dict[str, ActionHandler] = {
    "equip": equipment.equip_item,
    "unequip": equipment.unequip_item,
    "use": equipment.use_item,
    "collect": stash.collect_item,
    "collect_all": stash.collect_all_items,
    "take": trading.take_from_companion,
    "pay": trading.pay_gold,
    "trade": trading.offer_trade,
    "accept": trading.answer_trade,
    "decline": trading.answer_trade,
    "buy": shopping.buy_item,
    "sell": shopping.sell_item,
    "clear_out": shopping.sell_obsolete_gear,
    "craft": crafting.craft_item,
    "reforge": crafting.reforge_item,
    "dismantle": crafting.dismantle_item,
    "break_down_spares": crafting.dismantle_obsolete_gear,
}
SPEECH_VERBS = ("talk", "whisper")
_CONVERSATION_VERBS = (*SPEECH_VERBS, "news", "praise", "flirt")
_CHARACTER_TACTIC_HANDLERS: dict[str, ActionHandler] = {
    "persuade": character_tactics.persuade_character,
    "haggle": character_tactics.haggle_with_keeper,
    "deceive": character_tactics.deceive_character,
    "steal": character_tactics.steal_from_resident,
    "assist": character_tactics.assist_character,
}


async def _apply_tactic(context: CampaignContext, action: Action) -> None:
    if action.name_groups:
        await _CHARACTER_TACTIC_HANDLERS[action.verb](context, action)
    else:
        await obstacle_tactics.apply_tactic(context, action)


_MUTATING_HANDLERS: dict[str, ActionHandler] = {
    **_INVENTORY_HANDLERS,
    **dict.fromkeys(("scene", "topic"), scene_runner.queue_scene),
    **dict.fromkeys(SPEECH_VERBS, dialogue.handle_talk),
    **dict.fromkeys(("praise", "insult", "flirt"), dialogue.handle_social_action),
    "threaten": character_tactics.threaten_character,
    **dict.fromkeys(TACTIC_VERBS, _apply_tactic),
    **dict.fromkeys(("bring", "swap", "bench"), travel.change_company),
    "news": dialogue.share_news,
    "passerby": dialogue.talk_to_passerby,
    "onward": next_actions.end_conversation,
    "learn": leveling.choose_option,
    "choose": voting.handle_vote,
    "rematch": combat.start_rematch,
    "give": trading.give_item,
    "go": travel.handle_go,
    "camp": travel.make_camp,
    "rest": travel.handle_rest,
    "search": travel.search_place,
    "attempt": feats.attempt_feat,
}
# Every verb except the read-only ones and `SPEECH_VERBS`.
STATE_CHANGING_VERBS = frozenset({*_MUTATING_HANDLERS, *combat.MOVE_VERBS}).difference(SPEECH_VERBS)


def iter_legal_actions(context: CampaignContext) -> Iterator[Action]:
    """Yield the legal actions. Story actions come first, so a button lookup usually stops early."""
    state, hero_id = context.state, context.hero.id
    if state.battle:
        if hero_id in state.battle.fight.hero_ids:
            yield from combat.iter_actions(context, state.battle, hero_id)
            yield from equipment.iter_use_actions(
                context,
                [character_id for character_id in state.battle.fight.hero_ids if character_id != hero_id],
            )
            yield from obstacle_tactics.iter_fight_actions(context, state.battle)
    elif state.decision:
        yield from voting.iter_actions(context, state.decision)
        yield from (action for action in dialogue.iter_actions(context) if action.verb in SPEECH_VERBS)
        yield from equipment.iter_actions(context)
        yield from leveling.iter_actions(context)
        yield from obstacle_tactics.iter_vote_actions(context)
    elif state.mystery:
        yield from (action for action in equipment.iter_actions(context) if action.verb == "equip")
    elif not state.ending:
        yield from scene_runner.iter_actions(context)
        yield from combat.iter_rematch_actions(context)
        yield from travel.iter_actions(context)
        yield from feats.iter_actions(context)
        yield from dialogue.iter_actions(context)
        yield from (context.build_action(verb) for verb in ("map", "onward", *["company"] * state.at_camp))
        yield from equipment.iter_actions(context)
        yield from trading.iter_actions(context)
        yield from crafting.iter_actions(context)
        yield from shopping.iter_actions(context)
        yield from stash.iter_actions(context)
        yield from obstacle_tactics.iter_actions(context)
        yield from character_tactics.iter_actions(context)
        yield from leveling.iter_actions(context)
    yield from summaries.iter_actions(context)


async def perform_action(context: CampaignContext, action: Action) -> None:
    """Apply `action`, whose verb is not in `READ_ONLY_HANDLERS`."""
    state = context.state
    if action.verb == "order":
        # An order uses no RNG, and leaves the fight's timer valid.
        orders.give_order(context, action)
        return
    state.action_count += 1
    context.speech = _build_speech(context, action)
    if action.verb in ("scene", "topic") and len(state.hero_ids) > 1:
        context.turn.emit(SceneChosen(label=action.label, name=context.hero.name))
    is_move = state.battle is not None and action.verb not in TACTIC_VERBS
    for single_action in (
        expand_count(action, list(iter_legal_actions(context))) if action.count else [action]
    ):
        await (combat.handle_move if is_move else _MUTATING_HANDLERS[action.verb])(context, single_action)


def _build_speech(context: CampaignContext, action: Action) -> Speech | None:
    if action.verb == "topic":
        addressee_id = context.world.scenes[action.target].talk
    elif action.verb in (*_CONVERSATION_VERBS, "insult", "threaten"):
        addressee_id = action.target
    else:
        return None
    translate, text = context.translate, context.typed_text
    speech = extract_speech(translate, text, addressee_id, context.list_names(addressee_id))
    backstory = context.player_slot and context.player_slot.backstory
    if backstory and speech.kind != "question" and refers_to_backstory(translate, text):
        return Speech(addressee_id, backstory.text, "statement")
    return speech


def prompt_after_action(context: CampaignContext, action: Action, *, was_in_battle: bool) -> None:
    state = context.state
    if action.verb in _CONVERSATION_VERBS and action.target in context.present_ids and not state.is_busy:
        next_actions.show_topics(context, action.target)
    elif action.verb == "learn" and context.hero.unspent_levels:
        leveling.offer_options(context)
    elif action.verb in ("sell", "clear_out"):
        shopping.show_buy_backs(context)
    elif was_in_battle or action.verb not in _INVENTORY_HANDLERS:
        next_actions.show_next_actions(context)
