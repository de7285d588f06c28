"""Orders to companions. Giving one takes no turn."""

from typing import Literal, NamedTuple

from engine.combat import moves, tactics
from engine.combat.context import CombatContext, compute_health_ratio
from engine.combat.state import CombatMove
from engine.turns.events import Refusal

# "attack", "hang_back" and "resume" last until another order. The others are for one turn.
OrderKind = Literal["attack", "hang_back", "resume", "guard", "protect", "exploit", "heal", "skill"]


class Order(NamedTuple):
    kind: OrderKind
    # None selects the default target.
    target_id: str | None = None
    skill_id: str = ""


def apply_order(context: CombatContext, companion_id: str, order: Order) -> None:
    """Store `order` in the companion's stance, or raise `Refusal` if they cannot follow it."""
    name = context.get_fighter(companion_id).name
    if not context.get_fighter(companion_id).health:
        raise Refusal("quest.order.down", name=name)
    match order.kind:
        case "attack" | "resume":
            context.update_stance(companion_id, focus_id=order.target_id, hangs_back=False, ordered_move=None)
        case "hang_back":
            context.update_stance(companion_id, hangs_back=True, ordered_move=None)
        case "heal":
            context.update_stance(companion_id, ordered_move=_find_healing_move(context, companion_id, order))
        case _:
            move = CombatMove(kind=order.kind, using=order.skill_id, target=order.target_id)
            context.update_stance(
                companion_id, ordered_move=moves.resolve_move_target(context, companion_id, move)
            )


def _find_healing_move(context: CombatContext, companion_id: str, order: Order) -> CombatMove:
    """Return the companion's strongest ready skill that heals the target, or else a healing item."""
    target = (
        context.get_fighter(order.target_id)
        if order.target_id
        else min(context.list_allies(companion_id), key=compute_health_ratio)
    )
    if target.health == target.max_health:
        raise Refusal("quest.refused.unhurt", character=target.name)
    skills = context.rules.skills
    healing_moves = [
        move
        for move in moves.list_available_moves(context, companion_id, ("skill", "item"))
        if tactics.is_healing(context, companion_id, move)
        and (move.kind == "item" or skills[move.using].target != "self" or target.id == companion_id)
    ]
    if not healing_moves:
        raise Refusal("quest.order.no_healing", name=context.get_fighter(companion_id).name)
    move = max(healing_moves, key=lambda move: skills[move.using].heal if move.kind == "skill" else 0)
    return moves.resolve_move_target(context, companion_id, move.model_copy(update={"target": target.id}))
