"""Buying and selling."""

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.campaign.action import Action
from engine.campaign.actions.equipment import build_item_action, build_resources_view, deduplicate_items
from engine.campaign.context import CampaignContext
from engine.campaign.events import ActionButton
from engine.campaign.menus import BuyBacksOffered, SalesOffered, ShopShown
from engine.campaign.progression import camp
from engine.campaign.progression.budget import charge_budget, get_amount
from engine.campaign.progression.item_results import apply_rule_result, build_item_view
from engine.campaign.progression.reputation import compute_markup_percentage
from engine.campaign.progression.rewards import build_loot_context, request_item_intents
from engine.items import shop
from engine.items.build import is_upgrade, list_obsolete_gear
from engine.items.compiler import compute_sale_price
from engine.items.inventory import grant_item
from engine.items.rewards import ItemAward
from engine.items.state import Item, ItemIntent, LootContext, Party, Sale
from engine.memory.dispositions import ApprovalStage

# Replaces the stock number in the target of a `buy` action that buys back a sale.
_BUY_BACK = "back"


def has_shop(context: CampaignContext) -> bool:
    """Return True if the party is at a shop whose keeper is not hostile."""
    is_shop = camp.has_feature(context, "shop") if context.state.at_camp else context.place.kind == "shop"
    return is_shop and all(
        context.get_stage(character_id) > ApprovalStage.HOSTILE for character_id in context.resident_ids[:1]
    )


def iter_actions(context: CampaignContext) -> Iterator[Action]:
    if has_shop(context):
        yield from (context.build_action(verb) for verb in ("shop", "selling"))
        yield from _list_bulk_sell_actions(context)
        yield from (build_item_action(context, "sell", item) for item in context.hero.carried_items)
        yield from (action for action, _ in iter_stock(context))
        yield from (_build_buy_back_action(context, sale) for sale in _list_sales(context))


def list_keeper_ids(context: CampaignContext) -> list[str]:
    """Return the ID of the resident who keeps this shop, or nothing if no such shop is open."""
    return context.resident_ids[:1] if has_shop(context) else []


def _build_price_key(context: CampaignContext, hero_id: str) -> str:
    return f"{hero_id} {context.current_place_id}"


def get_price_adjustment(context: CampaignContext, hero_id: str) -> int:
    """Return the percentage that scenes have added to the hero's prices here."""
    return context.state.price_percentages.get(_build_price_key(context, hero_id), 0)


def get_price_percentage(context: CampaignContext, hero_id: str) -> int:
    """Return what scenes have added to the hero's prices here, plus the markup for their reputation."""
    with context.use_hero(hero_id):
        markup = compute_markup_percentage(context)
    return get_price_adjustment(context, hero_id) + markup


def get_remaining_discount(context: CampaignContext) -> int:
    """Return the percentage by which a tactic or a ruling can still lower the hero's prices here."""
    return max(0, get_amount(context, "prices", "large") + get_price_adjustment(context, context.hero.id))


def adjust_prices(context: CampaignContext, hero_id: str, percentage: int, limit: int) -> int:
    """Add `percentage` to the hero's prices here, within ±`limit`, and return `get_price_percentage`."""
    adjustment = max(-limit, min(limit, get_price_adjustment(context, hero_id) + percentage))
    context.state.price_percentages[_build_price_key(context, hero_id)] = adjustment
    return get_price_percentage(context, hero_id)


def get_price(context: CampaignContext, item: Item) -> int:
    """Return what `context.hero` pays for `item` from the stock."""
    return shop.compute_purchase_price(
        context.world.rules, item, get_price_percentage(context, context.hero.id)
    )


async def buy_item(context: CampaignContext, action: Action) -> None:
    rules, (stock_number, _, item_id) = context.world.rules, action.target.partition(".")
    if stock_number == _BUY_BACK:
        apply_rule_result(
            context,
            shop.buy_back_item(
                rules, context.state.party, context.current_place_id, context.hero.id, item_id
            ),
        )
    else:
        apply_rule_result(
            context,
            shop.buy_item(
                rules,
                _get_party_with_stock(context),
                context.current_place_id,
                context.hero.id,
                int(stock_number),
                get_price_percentage(context, context.hero.id),
            ),
        )


def get_offered_item(context: CampaignContext, action: Action) -> tuple[Item, int]:
    """Return the item that a `buy` action buys, and its price."""
    offered = {
        buy_action.target: (item, get_price(context, item)) for buy_action, item in iter_stock(context)
    }
    for sale in _list_sales(context):
        offered[_build_buy_back_action(context, sale).target] = (sale.item, sale.price)
    return offered[action.target]


def get_stock_item(context: CampaignContext, target: str) -> Item:
    """Return the item of the `buy` action whose target is `target`."""
    return next(item for action, item in iter_stock(context) if action.target == target)


def steal_stock_item(context: CampaignContext, target: str) -> None:
    """Give `context.hero` the item of `get_stock_item` for free, and charge it to the budget."""
    rules, place_id, hero_id = context.world.rules, context.current_place_id, context.hero.id
    party, item = shop.remove_from_stock(
        rules, _get_party_with_stock(context), place_id, hero_id, int(target.partition(".")[0])
    )
    apply_rule_result(context, grant_item(rules, party, hero_id, item))
    charge_budget(context, Counter(items=1), place_id)


async def sell_item(context: CampaignContext, action: Action) -> None:
    apply_rule_result(
        context,
        shop.sell_item(
            context.world.rules, context.state.party, context.current_place_id, context.hero.id, action.target
        ),
    )


async def sell_obsolete_gear(context: CampaignContext, action: Action) -> None:
    for item in list_obsolete_gear(context.world.rules, context.hero):
        await sell_item(context, replace(action, target=item.id))


async def show_shop(context: CampaignContext, action: Action) -> None:
    state, hero, loot_context = context.state, context.hero, _build_shop_loot_context(context)
    is_first_visit = shop.is_first_visit(state.party, context.current_place_id, hero.id, loot_context.tier)
    intents = await request_item_intents(
        context,
        [ItemAward(channel="shop", loot_context=loot_context, receiver_ids=(hero.id,))] * is_first_visit,
    )
    state.party = _get_party_with_stock(context, next(iter(intents), None))
    stock = list(iter_stock(context))
    affordable = {item: buy_action for buy_action, item in stock if get_price(context, item) <= hero.gold}
    buttons = [
        buy_action.to_button(
            "success" if is_upgrade(context.world.rules, hero, item) else "plain",
            f"{get_price(context, item)}🪙",
        )
        for item, buy_action in affordable.items()
    ]
    context.turn.emit(
        ShopShown(
            place_name=context.place_name,
            customer_name=hero.name,
            price_percentage=get_price_percentage(context, hero.id),
            items=[build_item_view(context, hero, item, get_price(context, item)) for _, item in stock],
            resources=build_resources_view(context),
            offers=[
                *buttons,
                *(
                    context.build_action("haggle", keeper_id, context.list_names(keeper_id)).to_button()
                    for keeper_id in list_keeper_ids(context)
                ),
                context.build_action("selling").to_button(),
                *_build_buy_back_buttons(context, _list_sales(context)),
            ],
        )
    )


async def show_sell_menu(context: CampaignContext, action: Action) -> None:
    buttons = [sell_action.to_button("primary") for sell_action in _list_bulk_sell_actions(context)]
    for item in deduplicate_items(context.hero.pack):
        buttons.append(
            build_item_action(context, "sell", item).to_button(
                prefix=f"+{compute_sale_price(context.world.rules.tuning, item)}🪙"
            )
        )
    context.turn.emit(SalesOffered(resources=build_resources_view(context), offers=buttons))


def show_buy_backs(context: CampaignContext) -> None:
    buttons = _build_buy_back_buttons(context, _list_sales(context))
    context.turn.emit(BuyBacksOffered(offers=buttons))


def _list_sales(context: CampaignContext) -> list[Sale]:
    return shop.list_sales(context.state.party, context.current_place_id, context.hero.id)


def _build_buy_back_action(context: CampaignContext, sale: Sale) -> Action:
    return replace(
        build_item_action(context, "buy_back", sale.item), verb="buy", target=f"{_BUY_BACK}.{sale.item.id}"
    )


def _build_buy_back_buttons(context: CampaignContext, sales: Sequence[Sale]) -> list[ActionButton]:
    """Return a button for each distinct item in `sales`, most valuable first."""
    unique = {sale.item.copy_with(id=""): sale for sale in sales}.values()
    return [
        _build_buy_back_action(context, sale).to_button(prefix=f"{sale.price}🪙")
        for sale in sorted(unique, key=lambda sale: -sale.price)
    ]


def _list_bulk_sell_actions(context: CampaignContext) -> list[Action]:
    return [context.build_action("clear_out")] * bool(list_obsolete_gear(context.world.rules, context.hero))


def _build_shop_loot_context(context: CampaignContext) -> LootContext:
    return build_loot_context(context, next(iter(context.resident_ids), ""))


def _get_party_with_stock(context: CampaignContext, intent: ItemIntent | None = None) -> Party:
    return shop.visit_shop(
        context.world.rules,
        context.state.party,
        context.current_place_id,
        context.hero.id,
        _build_shop_loot_context(context),
        intent,
    )


def iter_stock(context: CampaignContext) -> Iterator[tuple[Action, Item]]:
    """Yield (buy action, item) for the stock, omitting items that can be bought back for less."""
    sold_items = {sale.item.copy_with(id="") for sale in _list_sales(context)}
    for stock_number, item in shop.generate_stock(
        context.world.rules, _get_party_with_stock(context), context.current_place_id, context.hero.id
    ).items():
        # Stock depends on the customer and build. The checksum ties a button to the item on its label.
        name_checksum = f"{zlib.crc32(item.name.encode()):x}"
        if item not in sold_items:
            yield (
                replace(build_item_action(context, "buy", item), target=f"{stock_number}.{name_checksum}"),
                item,
            )
