"""Applies the results of the item rules, and builds item views and status lines."""

from collections.abc import Iterable, Iterator, Sequence

from engine.campaign import lines
from engine.campaign.context import CampaignContext
from engine.campaign.events import (
    ActionButton,
    BetterWearer,
    EquipComparison,
    ItemSource,
    ItemView,
    LootFound,
)
from engine.campaign.output import report_status
from engine.items import events
from engine.items.attribute_checks import Roll
from engine.items.build import compute_equipment_change, compute_mean_fit, compute_tag_fit, find_better_wearer
from engine.items.level_choices import LevelOption
from engine.items.state import Character, Item

_ITEM_CARD_EVENTS = (
    events.ItemGained,
    events.ItemCollected,
    events.ItemBought,
    events.ItemCrafted,
    events.ItemReforged,
)


def apply_rule_result(context: CampaignContext, result: events.RuleResult) -> None:
    """Store `result.party` in the state, and show `result.events`."""
    context.state.party = result.party
    show_item_events(context, result.events)


def show_item_events(context: CampaignContext, item_events: Sequence[events.PartyEvent]) -> None:
    """Emit all status lines before the item views, so that the items are merged into one card."""
    report_status(
        context, *(line for event in item_events for line in build_item_event_lines(context, event))
    )
    for event in item_events:
        if isinstance(event, _ITEM_CARD_EVENTS):
            _show_item(context, context.state.party.members[event.who], event.item)


def _show_item(context: CampaignContext, owner: Character, item: Item) -> None:
    """Emit a `LootFound` for `item`, merged with the last event if that is a `LootFound` too."""
    turn_events, buttons = context.turn.events, []
    if item.slot and item in (*owner.pack, *owner.stash):
        change = compute_equipment_change(context.world.rules, owner, item)
        if change.has_any_gain or item.set:
            buttons = [
                context.build_action("equip", item.id, [item.name]).to_button(
                    "success" if change.upgrade_score > 0 else "plain"
                )
            ]
    buttons += list_give_buttons(context, owner, item)
    views = [build_item_view(context, owner, item).model_copy(update={"owner": owner.name})]
    if turn_events and isinstance(last_event := turn_events[-1], LootFound):
        turn_events.pop()
        views, buttons = [*last_event.items, *views], last_event.buttons + buttons
    turn_events.append(LootFound(items=views, buttons=buttons))


def _find_better_wearer(context: CampaignContext, holder: Character, item: Item) -> Character | None:
    """Return the present ally whom `item` fits better, if `holder` has it in their pack or stash."""
    if item not in (*holder.pack, *holder.stash):
        return None
    state = context.state
    allies = map(state.party.get_member, (*state.hero_ids, *context.present_companion_ids))
    return find_better_wearer(context.world.rules, holder, allies, item)


def list_give_buttons(context: CampaignContext, holder: Character, item: Item) -> list[ActionButton]:
    if item not in holder.pack or not (ally := _find_better_wearer(context, holder, item)):
        return []
    return [
        context.build_action("give", item.id, [item.name], [ally.name], secondary_target=ally.id).to_button()
    ]


def build_item_view(
    context: CampaignContext, holder: Character, item: Item, price: int | None = None
) -> ItemView:
    rules, provenance, comparison = context.world.rules, item.provenance, None
    if item.slot and holder.equipment.get(item.slot) != item:
        change = compute_equipment_change(rules, holder, item)
        stats = change.model_dump(include={"power", "armour", "health"})
        comparison = EquipComparison(
            replaces=change.replaces, before=change.before, after=change.after, stats=stats
        )
    ally = _find_better_wearer(context, holder, item)
    return ItemView(
        **item.model_dump(include={"name", "description", "rarity", "stats", "heal", "turns"}),
        slot=item.slot or ("keepsake" if item.is_keepsake else "consumable"),
        tags=[rules.tags[tag].name for tag in item.tags],
        fits=[compute_tag_fit(rules, holder, tag) for tag in item.tags],
        better_wearer=BetterWearer(name=ally.name, fit=compute_mean_fit(rules, ally, item.tags))
        if ally
        else None,
        set=rules.sets[item.set].name if item.set else "",
        source=ItemSource(channel=provenance.channel, name=provenance.anchor) if provenance else None,
        origin=provenance.origin if provenance else "authored",
        comparison=comparison,
        price=price,
    )


def build_roll_line(context: CampaignContext, character_id: str, roll: Roll) -> lines.RollLine:
    return lines.RollLine(
        kind="roll.won" if roll.is_success else "roll.lost",
        name=context.get_name(character_id),
        axis=context.world.rules.axes[roll.axis].name,
        total=roll.total,
        **roll.model_dump(exclude={"axis"}),
    )


def injure_character(context: CampaignContext, character: Character, percentage: int) -> Character:
    """Return `character` less `percentage` of maximum health, and report it. It never defeats them."""
    damage = max(0, min(character.health - 1, round(character.max_health * percentage / 100)))
    report_status(context, lines.InjuryLine(name=character.name, amount=damage))
    return character.copy_with(health=character.health - damage)


def build_level_line(
    context: CampaignContext,
    character_id: str,
    level: int,
    option: LevelOption | None,
    skill_ids: Sequence[str] = (),
) -> lines.LevelLine:
    """Return the gains at `level`: `skill_ids`, and `option`, which is None if none was chosen."""
    rules, kind, target = context.world.rules, option and option.kind, option.target if option else ""
    return lines.LevelLine(
        name=context.get_name(character_id),
        level=level,
        axis=rules.axes[target].name if kind == "attribute" else None,
        axis_gain=option.amount if option else 0,
        new_skills=[rules.skills[skill].name for skill in (*skill_ids, *[target] * (kind == "skill"))],
        new_tags=[rules.tags[target].name] if kind == "tag" else [],
    )


def build_goods(items: Iterable[Item], gold: int) -> lines.Goods:
    return lines.Goods(item_names=[item.name for item in items], gold=gold)


def build_item_event_lines(context: CampaignContext, event: events.PartyEvent) -> Iterator[lines.Line]:
    rules, name = context.world.rules, context.get_name(event.who)
    match event:
        case events.ItemStashed():
            yield lines.ItemLine(kind="event.stashed", name=name, item_name=event.item.name)
        case events.ItemCollected():
            yield lines.ItemLine(kind="event.collected", name=name, item_name=event.item.name)
        case events.ItemSold():
            yield lines.SaleLine(kind="event.sold", name=name, item_name=event.item.name, gold=event.gold)
        case events.ItemBought():
            yield lines.SaleLine(kind="event.bought", name=name, item_name=event.item.name, gold=event.gold)
        case events.ItemEquipped():
            yield lines.EquipLine(
                name=name, item_name=event.item.name, before=event.change.before, after=event.change.after
            )
        case events.ItemUnequipped():
            yield lines.ItemLine(kind="event.unequipped", name=name, item_name=event.item.name)
        case events.ItemUsed():
            yield lines.ItemLine(kind="event.used", name=name, item_name=event.item.name)
        case events.CharacterHealed():
            yield lines.HealingLine(other_name=context.get_name(event.target), amount=event.amount)
        case events.BuffApplied():
            yield lines.BuffLine(
                kind="event.buffed", name=name, tag=rules.tags[event.tag].name, turns=event.turns
            )
        case events.GoodsGiven():
            yield lines.GiftLine(
                name=name, other_name=context.get_name(event.to), goods=build_goods(event.items, event.gold)
            )
        case events.TradeClosed():
            yield lines.InteractionLine(
                kind="event.traded" if event.accepted else "event.not_traded",
                name=name,
                other_name=context.get_name(event.offer.recipient_id),
            )
        case events.ItemCrafted():
            yield lines.CraftLine(name=name, gold=event.gold, scrap=event.scrap)
        case events.ItemReforged():
            yield lines.ReforgeLine(
                name=name,
                gold=event.gold,
                old=rules.tags[event.old_tag].name,
                new=rules.tags[event.new_tag].name,
            )
        case events.ItemDismantled():
            yield lines.DismantleLine(name=name, item_name=event.item.name, scrap=event.scrap)
        case events.LevelGained():
            line = build_level_line(context, event.who, event.level, event.option, event.skills)
            yield line.model_copy(update={"has_choice": event.has_choice})
        case events.AttributeChecked():
            yield build_roll_line(context, event.who, event.roll)
