"""Events about party members and their items. `who`, `to` and `target` are character ids."""

from typing import NamedTuple

from engine.items.attribute_checks import Roll
from engine.items.build import EquipmentChange
from engine.items.level_choices import LevelOption
from engine.items.state import Item, Party, TradeOffer
from engine.items.types import FrozenModel


class PartyEvent(FrozenModel):
    who: str


class RuleResult(NamedTuple):
    party: Party
    events: tuple[PartyEvent, ...] = ()

    def chain_result(self, next_result: RuleResult) -> RuleResult:
        return RuleResult(next_result.party, self.events + next_result.events)


class ItemGained(PartyEvent):
    item: Item


class ItemStashed(ItemGained):
    """The pack was full, so the item went to the stash."""


class ItemCollected(PartyEvent):
    item: Item


class ItemSold(PartyEvent):
    item: Item
    gold: int


class ItemBought(PartyEvent):
    item: Item
    gold: int


class GoldChanged(PartyEvent):
    amount: int


class ItemEquipped(PartyEvent):
    item: Item
    change: EquipmentChange


class ItemUnequipped(PartyEvent):
    item: Item


class ItemUsed(PartyEvent):
    item: Item


class CharacterHealed(PartyEvent):
    target: str
    amount: int


class BuffApplied(PartyEvent):
    tag: str
    turns: int


class GoodsGiven(PartyEvent):
    to: str
    items: tuple[Item, ...]
    gold: int


class TradeClosed(PartyEvent):
    offer: TradeOffer
    accepted: bool


class ItemCrafted(PartyEvent):
    item: Item
    gold: int
    scrap: int


class ItemReforged(PartyEvent):
    item: Item
    old_tag: str
    new_tag: str
    gold: int


class ItemDismantled(PartyEvent):
    item: Item
    scrap: int


class LevelGained(PartyEvent):
    """`option` is a companion's choice. `has_choice` is true for a player who chooses later."""

    level: int
    has_choice: bool
    option: LevelOption | None
    skills: tuple[str, ...]


class AttributeChecked(PartyEvent):
    roll: Roll
