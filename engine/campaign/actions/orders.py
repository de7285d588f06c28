"""Orders to companions in a fight, which they follow as far as they approve of the hero."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from engine.campaign.action import Action
from engine.campaign.actions import combat_view
from engine.campaign.context import CampaignContext
from engine.campaign.lines import InteractionLine
from engine.campaign.menus import FightMenuShown
from engine.campaign.output import report_status
from engine.campaign.parsing.utterance import list_cues
from engine.campaign.state import BattleState
from engine.combat.orders import Order, OrderKind, apply_order
from engine.memory.dispositions import ApprovalStage
from engine.turns.events import Refusal

# The addressee of an order to every companion. A character's ID cannot contain it.
EVERYONE = "*"
_SEPARATOR = "/"
_MAX_BUTTONS = 25


def list_companion_ids(context: CampaignContext, battle: BattleState) -> list[str]:
    members = context.state.party.members
    return [hero_id for hero_id in battle.fight.hero_ids if members[hero_id].role == "companion"]


def iter_actions(context: CampaignContext) -> Iterator[Action]:
    """Yield the actions behind order buttons and menus. `intent/typed_orders.py` resolves typed orders."""
    battle = context.state.battle
    if battle and context.hero.id in battle.fight.hero_ids:
        yield from (context.build_action(verb) for verb in ("moves", "orders"))
        for addressee_id in (EVERYONE, *list_companion_ids(context, battle)):
            yield build_menu_action(context, addressee_id)
            for instruction in iter_instructions(context, battle, addressee_id):
                yield build_order_action(addressee_id, instruction)


def iter_instructions(context: CampaignContext, battle: BattleState, addressee_id: str) -> Iterator[Action]:
    """Yield what `addressee_id` can be told to do, as actions whose verb is an `OrderKind`."""
    foes = combat_view.list_named_foes(context, battle)
    allies = [(hero_id, context.list_names(hero_id)) for hero_id in battle.fight.hero_ids]
    yield from (context.build_action(verb) for verb in ("hang_back", "resume", "guard"))
    yield replace(context.build_action("attack"), label=context.translate("quest.do.attack_any"))
    yield from (context.build_action("attack", "", names, secondary_target=foe_id) for foe_id, names in foes)
    if addressee_id == EVERYONE:
        return
    for skill_id in context.state.party.members[addressee_id].skills:
        skill = context.world.rules.skills[skill_id]
        yield Action("skill", skill.name, skill_id, name_groups=((skill.name,),))
        for target_id, names in {"foe": foes, "ally": allies}.get(skill.target, ()):
            yield context.build_action("skill", skill_id, [skill.name], names, secondary_target=target_id)
    for verb, targets in (("heal", allies), ("protect", allies), ("exploit", foes)):
        yield replace(context.build_action(verb), label=list_cues(context.translate, verb)[0])
        for target_id, names in targets:
            yield context.build_action(verb, "", names, secondary_target=target_id)


def build_order_action(addressee_id: str, instruction: Action) -> Action:
    encoded_order = _SEPARATOR.join((instruction.verb, instruction.target, instruction.secondary_target))
    return Action("order", instruction.label, addressee_id, encoded_order)


def build_menu_action(context: CampaignContext, addressee_id: str) -> Action:
    name = context.translate("quest.order.everyone") if addressee_id == EVERYONE else None
    return Action("orders", f"{name or context.get_name(addressee_id)}…", addressee_id)


def _decode_order(action: Action) -> Order:
    kind, skill_id, target_id = action.secondary_target.split(_SEPARATOR, 2)
    return Order(cast("OrderKind", kind), target_id or None, skill_id)


def _get_required_stage(order: Order) -> ApprovalStage:
    return ApprovalStage.WARM if order.kind == "protect" else ApprovalStage.NEUTRAL


def give_order(context: CampaignContext, action: Action) -> None:
    """Apply an order. It takes no turn, and does not extend the fight's timeout."""
    battle, order = context.state.battle, _decode_order(action)
    assert battle
    combat_context = combat_view.build_combat_context(context, battle)
    addressee_ids = [action.target]
    if action.target == EVERYONE:
        addressee_ids = [
            companion_id
            for companion_id in list_companion_ids(context, battle)
            if combat_context.get_fighter(companion_id).health
        ]
        # A player's focus is the default target of their skills, and of "Fight for me".
        for hero_id in {*context.state.hero_ids} & {*battle.fight.hero_ids}:
            if order.kind in ("attack", "resume"):
                combat_context.update_stance(hero_id, focus_id=order.target_id)
    for companion_id in addressee_ids:
        required_stage = _get_required_stage(order)
        if context.get_stage(companion_id) >= required_stage:
            apply_order(combat_context, companion_id, order)
        else:
            refusal_line = InteractionLine(
                kind="order.too_risky" if required_stage is ApprovalStage.WARM else "order.ignored",
                name=context.get_name(companion_id),
                other_name=context.hero.name,
            )
            report_status(context, refusal_line)
    battle.fight = combat_context.fight
    combat_view.show_combat_card(context, battle, (), is_update=True)


async def show_orders(context: CampaignContext, action: Action) -> None:
    """Show the orders that the addressee in `action.target`, by default everyone, can follow now."""
    battle, addressee_id = context.state.battle, action.target or EVERYONE
    assert battle
    companion_ids = list_companion_ids(context, battle)
    if addressee_id == EVERYONE:
        menu_actions = [build_menu_action(context, companion_id) for companion_id in companion_ids]
        name, skills = context.translate("quest.order.everyone"), []
    else:
        menu_actions = []
        name, skills = (
            context.get_name(addressee_id),
            combat_view.list_skill_views(context, battle, addressee_id),
        )
    buttons = [menu_action.to_button("primary") for menu_action in menu_actions]
    instructions = [
        instruction
        for instruction in iter_instructions(context, battle, addressee_id)
        if _is_offered(context, battle, addressee_id, instruction)
    ]
    # A skill's many targets are the first to be cut.
    instructions.sort(key=lambda instruction: bool(instruction.target and instruction.secondary_target))
    buttons += [
        build_order_action(addressee_id, instruction).to_button("success" if instruction.target else "plain")
        for instruction in instructions
    ]
    context.turn.emit(FightMenuShown(kind="orders", name=name, skills=skills, offers=buttons[:_MAX_BUTTONS]))


def _is_offered(
    context: CampaignContext, battle: BattleState, addressee_id: str, instruction: Action
) -> bool:
    """True if `instruction` is legal and has a use now. Any other can still be typed."""
    verb, target_id = instruction.verb, instruction.secondary_target
    if not target_id and verb in ("attack", "heal", "protect", "exploit"):
        return False
    if addressee_id == EVERYONE:
        return True
    combat_context = combat_view.build_combat_context(context, battle)
    if verb == "protect" and target_id not in combat_view.list_threatened_ids(combat_context):
        return False
    if verb in ("skill", "exploit") and target_id:
        skill = context.world.rules.skills.get(instruction.target)
        is_interruption = skill is None or skill.stuns or skill.exposes
        if not is_interruption or target_id not in combat_view.list_priority_foe_ids(combat_context):
            return False
    try:
        apply_order(
            combat_context, addressee_id, _decode_order(build_order_action(addressee_id, instruction))
        )
    except Refusal:
        return False
    return True
