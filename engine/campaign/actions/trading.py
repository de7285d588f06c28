"""Gifts, and trades between players."""

import re
from collections.abc import Iterator

from engine.campaign.action import Action
from engine.campaign.actions.equipment import list_item_names
from engine.campaign.context import CampaignContext
from engine.campaign.events import TradeProposed
from engine.campaign.inputs import TradeInput
from engine.campaign.lines import GiftLine, Goods
from engine.campaign.memory_writer import record_event
from engine.campaign.output import report_status
from engine.campaign.parsing.quantities import find_quantity
from engine.campaign.progression.dispositions import apply_default_reaction
from engine.campaign.progression.item_results import apply_rule_result, build_goods
from engine.items import inventory, trade
from engine.items.build import is_upgrade
from engine.items.state import Character, TradeGoods
from engine.text.tokenization import extract_terms
from engine.turns.events import Refusal


def iter_actions(context: CampaignContext) -> Iterator[Action]:
    hero, party = context.hero, context.state.party
    for proposer_id, offer in party.offers.items():
        if hero.id == offer.recipient_id:
            yield context.build_action("accept", offer.id)
        if hero.id in (proposer_id, offer.recipient_id):
            yield context.build_action("decline", offer.id)
    for character_id in (*context.ally_ids, *context.resident_ids):
        for item in hero.carried_items:
            yield context.build_action(
                "give",
                item.id,
                list_item_names(context, item),
                context.list_names(character_id),
                secondary_target=character_id,
            )
    for character_id in (character_id for character_id in context.state.hero_ids if character_id != hero.id):
        yield from (
            context.build_action(verb, character_id, context.list_names(character_id))
            for verb in ("pay", "trade")
        )
    for character_id in context.present_companion_ids:
        for item in party.members[character_id].pack:
            yield context.build_action(
                "take", item.id, [item.name], context.list_names(character_id), secondary_target=character_id
            )


async def give_item(context: CampaignContext, action: Action) -> None:
    """Give an item to a character. A companion equips it if it is an upgrade."""
    state, rules, character_id, item = (
        context.state,
        context.world.rules,
        action.secondary_target,
        context.hero.get_item(action.target),
    )
    if character_id in state.party.members:
        apply_rule_result(
            context,
            trade.give_goods(rules, state.party, context.hero.id, character_id, TradeGoods(items=(item.id,))),
        )
    else:
        state.party, _ = inventory.remove_party_item(state.party, context.hero.id, item.id)
        report_status(
            context,
            GiftLine(
                name=context.hero.name,
                other_name=context.get_name(character_id),
                goods=Goods(item_names=[item.name]),
            ),
        )
    if character_id in state.companion_ids and is_upgrade(rules, state.party.members[character_id], item):
        apply_rule_result(context, inventory.equip_item(rules, state.party, character_id, item.id))
    if character_id not in state.hero_ids:
        text = context.translate(
            "quest.memory.gift", name=context.hero.name, other=context.get_name(character_id), item=item.name
        )
        apply_default_reaction(
            context, character_id, "gift", await record_event(context, text, character_id), state.chapter_id
        )


async def take_from_companion(context: CampaignContext, action: Action) -> None:
    if not context.get_disposition(action.secondary_target).believes_target:
        raise Refusal(
            "quest.standing.withholds",
            name=context.get_name(action.secondary_target),
            other=context.hero.name,
        )
    goods = TradeGoods(items=(action.target,))
    apply_rule_result(
        context,
        trade.give_goods(
            context.world.rules, context.state.party, action.secondary_target, context.hero.id, goods
        ),
    )


async def pay_gold(context: CampaignContext, action: Action) -> None:
    goods = TradeGoods(gold=action.count or 0)
    apply_rule_result(
        context,
        trade.give_goods(context.world.rules, context.state.party, context.hero.id, action.target, goods),
    )


async def answer_trade(context: CampaignContext, action: Action) -> None:
    is_accepted = action.verb == "accept"
    apply_rule_result(
        context,
        trade.answer_trade(
            context.world.rules, context.state.party, context.hero.id, action.target, is_accepted
        ),
    )


async def offer_trade(context: CampaignContext, action: Action) -> None:
    state, hero, partner = context.state, context.hero, context.state.party.members[action.target]
    terms = await context.turn.resolve_input(TradeInput, lambda: _parse_terms(context, action))
    offered_goods, requested_goods = terms.offered, terms.requested
    state.party = trade.offer_trade(
        context.world.rules, state.party, hero.id, partner.id, offered_goods, requested_goods
    )
    offer = state.party.offers[hero.id]
    context.turn.emit(
        TradeProposed(
            name=hero.name,
            partner_name=partner.name,
            offered=build_goods(map(hero.get_item, offered_goods.items), offered_goods.gold),
            requested=build_goods(map(partner.get_item, requested_goods.items), requested_goods.gold),
            buttons=[
                context.build_action("accept", offer.id).to_button("success"),
                context.build_action("decline", offer.id).to_button(),
            ],
        )
    )


def _parse_terms(context: CampaignContext, action: Action) -> TradeInput:
    """In `trade my knife to Bob for 20 gold`, the offer precedes the request."""
    offered_text, *requested_parts = re.split(
        context.translate("quest.cues.in_return"), context.typed_text, maxsplit=1
    )
    offered = _parse_goods(context, offered_text, action, context.hero)
    requested = _parse_goods(
        context, "".join(requested_parts), action, context.state.party.members[action.target]
    )
    # Reject an unparsed side, which would otherwise turn the trade into a gift.
    if TradeGoods() in (offered, requested):
        raise Refusal("quest.how_to_trade")
    return TradeInput(offered=offered, requested=requested)


def _parse_gold(context: CampaignContext, text: str, action: Action) -> int:
    """Return the amount of gold that `text` states, or 0. Raise `Refusal` unless it is a whole number."""
    quantity = find_quantity(context, text, action)
    if quantity is None:
        return 0
    if quantity.value is None or quantity.value % 1:
        raise Refusal("quest.quantity.invalid")
    return int(quantity.value)


def _parse_goods(context: CampaignContext, text: str, action: Action, owner: Character) -> TradeGoods:
    text_terms = set(extract_terms(text))
    overlap = {
        item.id: len(text_terms & set(extract_terms(item.name)))
        for item in (*owner.pack, *owner.equipment.values())
    }
    best_item_id = max(overlap, key=overlap.__getitem__, default="")
    return TradeGoods(
        items=(best_item_id,) if overlap.get(best_item_id) else (), gold=_parse_gold(context, text, action)
    )
