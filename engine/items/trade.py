"""Gifts and trades within a party. A trade is atomic: it fails unless both sides can pay."""

from engine.items.events import GoodsGiven, RuleResult, TradeClosed
from engine.items.inventory import add_to_pack
from engine.items.rules import Rules
from engine.items.state import Character, Item, Party, TradeGoods, TradeOffer
from engine.turns.events import Refusal


def _withdraw_goods(member: Character, goods: TradeGoods) -> tuple[Character, tuple[Item, ...]]:
    items = []
    for item_id in goods.items:
        items.append(member.get_item(item_id))
        member = member.remove_item(item_id)
    return member.deduct_cost(goods.gold), tuple(items)


def _deposit_goods(rules: Rules, member: Character, gold: int, items: tuple[Item, ...]) -> Character:
    return add_to_pack(rules, member.copy_with(gold=member.gold + gold), *items)


def _exchange_goods(
    rules: Rules, party: Party, sender_id: str, recipient_id: str, sent: TradeGoods, received: TradeGoods
) -> tuple[Party, tuple[Item, ...]]:
    """Return the party after the exchange, and the items of `sent` followed by those of `received`."""
    if sender_id == recipient_id:
        raise Refusal("quest.refused.same_character")
    if sent == received == TradeGoods():
        raise Refusal("quest.refused.bad_amount")
    sender, sent_items = _withdraw_goods(party.get_member(sender_id), sent)
    recipient, received_items = _withdraw_goods(party.get_member(recipient_id), received)
    sender = _deposit_goods(rules, sender, received.gold, received_items)
    recipient = _deposit_goods(rules, recipient, sent.gold, sent_items)
    return party.replace_members(sender, recipient), sent_items + received_items


def give_goods(
    rules: Rules, party: Party, character_id: str, target_id: str, goods: TradeGoods
) -> RuleResult:
    party, items = _exchange_goods(rules, party, character_id, target_id, goods, TradeGoods())
    return RuleResult(party, (GoodsGiven(who=character_id, to=target_id, items=items, gold=goods.gold),))


def offer_trade(
    rules: Rules,
    party: Party,
    character_id: str,
    target_id: str,
    offered_goods: TradeGoods,
    requested_goods: TradeGoods,
) -> Party:
    """Create an offer, replacing any earlier offer from `character_id`."""
    _, items = _exchange_goods(rules, party, character_id, target_id, offered_goods, requested_goods)
    offer = TradeOffer(
        id=f"t{party.last_serial_number + 1}",
        recipient_id=target_id,
        offered_goods=offered_goods,
        requested_goods=requested_goods,
        items=items,
    )
    return party.copy_with(
        last_serial_number=party.last_serial_number + 1, offers=party.offers | {character_id: offer}
    )


def answer_trade(rules: Rules, party: Party, character_id: str, offer_id: str, accept: bool) -> RuleResult:
    """Accept or decline `offer_id`. Only the recipient can accept; either side can decline."""
    for proposer_id, offer in party.offers.items():
        if offer.id == offer_id and (
            character_id == offer.recipient_id or (character_id == proposer_id and not accept)
        ):
            break
    else:
        raise Refusal("quest.refused.no_such_offer")
    if accept:
        party, items = _exchange_goods(
            rules, party, proposer_id, offer.recipient_id, offer.offered_goods, offer.requested_goods
        )
        if items != offer.items:  # An item was reforged after the offer was made.
            raise Refusal("quest.refused.no_such_offer")
    party = party.copy_with(
        offers={
            member_id: other_offer
            for member_id, other_offer in party.offers.items()
            if member_id != proposer_id
        }
    )
    return RuleResult(party, (TradeClosed(who=proposer_id, offer=offer, accepted=accept),))
