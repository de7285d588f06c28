"""Move selection for companions, monsters and absent players."""

from contextlib import suppress
from random import Random

from engine.combat.context import CombatContext, compute_health_ratio
from engine.combat.moves import (
    compute_area_factor,
    has_interruptible_move,
    is_interruptible,
    list_available_moves,
    pay_move_cost,
    resolve_move_target,
)
from engine.combat.state import CombatMove, MoveKind
from engine.turns.events import Refusal

_OFFENSIVE_MOVE_KINDS: tuple[MoveKind, ...] = ("attack", "skill")
_SUPPORT_MOVE_KINDS: tuple[MoveKind, ...] = ("protect", "item")
_LOW_HEALTH_RATIO = 0.5
_CRITICAL_HEALTH_RATIO = 0.3
_MIN_PROTECTOR_HEALTH_RATIO = 0.7
_HEALING_ITEM_UTILITY = 3
_PROTECT_UTILITY = 1.4
_STUN_UTILITY = 0.6
_SIDE_EFFECT_UTILITY = 0.3
_EXPOSURE_UTILITY = 0.6
_SUMMONS_UTILITY = 2
# More interruptible moves in one round could not be answered, and would fill the card.
_MAX_WARNING_FOES = 3


def plan_foe_moves(context: CombatContext, rng: Random) -> None:
    """Plan a move for each foe's turn in `queue` that has none. A foe's interruptible move comes first."""
    for foe in context.list_team(monsters=True):
        turn_count = context.fight.queue.count(foe.id) if foe.health else 0
        while len(planned_moves := context.get_stance(foe.id).planned_moves) < turn_count:
            move = _choose_foe_move(context, foe.id, rng)
            pay_move_cost(context, foe.id, move)
            ordered_moves = sorted(
                (*planned_moves, move), key=lambda option: not is_interruptible(context, option)
            )
            context.update_stance(foe.id, planned_moves=tuple(ordered_moves))


def _choose_foe_move(context: CombatContext, foe_id: str, rng: Random) -> CombatMove:
    moves = list_available_moves(context, foe_id, _OFFENSIVE_MOVE_KINDS)
    warning_count = sum(has_interruptible_move(context, other_id) for other_id in context.fight.foes)
    is_boss = context.rules.monsters[context.get_fighter(foe_id).template].boss
    if warning_count >= _MAX_WARNING_FOES and not is_boss:
        moves = [move for move in moves if not is_interruptible(context, move)]
    move = _find_best_move(context, foe_id, moves)
    opponent_ids = [opponent.id for opponent in context.list_opponents(foe_id)]
    if move.target not in opponent_ids:
        return move
    front_ids = [hero_id for hero_id in opponent_ids if not context.get_stance(hero_id).hangs_back]
    # Choose a random target: always attacking the weakest would eliminate one player in every fight.
    return move.model_copy(update={"target": rng.choice(front_ids or opponent_ids)})


def choose_move(context: CombatContext, character_id: str) -> CombatMove:
    """Return a party member's ordered move if it is still legal, or else the move with the highest utility.

    It never flees, never uses a player's items, and does not react to the foes' planned moves.
    """
    stance = context.get_stance(character_id)
    if stance.ordered_move:
        with suppress(Refusal):
            return resolve_move_target(context, character_id, stance.ordered_move)
    is_companion = context.get_fighter(character_id).role == "companion"
    moves = list_available_moves(
        context, character_id, _OFFENSIVE_MOVE_KINDS + (_SUPPORT_MOVE_KINDS if is_companion else ())
    )
    # `hangs_back` is ignored once every other ally is defeated or hangs back, as no player can cancel it.
    allies = context.list_allies(character_id)
    if stance.hangs_back and any(
        ally.health and not context.get_stance(ally.id).hangs_back for ally in allies
    ):
        moves = [
            CombatMove(kind="guard"),
            *filter(lambda move: is_healing(context, character_id, move), moves),
        ]
    return _find_best_move(context, character_id, moves)


def is_healing(context: CombatContext, character_id: str, move: CombatMove) -> bool:
    if move.kind == "item":
        return bool(context.get_fighter(character_id).get_item(move.using).heal)
    return move.kind == "skill" and bool(context.rules.skills[move.using].heal)


def _find_best_move(context: CombatContext, character_id: str, moves: list[CombatMove]) -> CombatMove:
    return max(moves, key=lambda move: _compute_move_utility(context, character_id, move))


def _compute_move_utility(context: CombatContext, character_id: str, move: CombatMove) -> float:
    """Return the utility of `move`, where a basic attack is 1."""
    fighter = context.get_fighter(character_id)
    if move.kind == "attack":
        return 1
    if move.kind == "guard":
        return _SIDE_EFFECT_UTILITY
    if move.kind == "skill":
        return _compute_skill_utility(context, character_id, move)
    if compute_health_ratio(context.get_fighter(move.target or character_id)) >= _CRITICAL_HEALTH_RATIO:
        return 0
    if move.kind == "item":
        return _HEALING_ITEM_UTILITY * bool(fighter.get_item(move.using).heal)
    is_protected = any(stance.protecting == move.target for stance in context.fight.stances.values())
    return _PROTECT_UTILITY * (
        compute_health_ratio(fighter) > _MIN_PROTECTOR_HEALTH_RATIO and not is_protected
    )


def _compute_skill_utility(context: CombatContext, character_id: str, move: CombatMove) -> float:
    skill, fighter = context.rules.skills[move.using], context.get_fighter(character_id)
    side_effect_utility = _SIDE_EFFECT_UTILITY * (
        skill.guards + bool(skill.buff and skill.buff not in fighter.buffs)
    )
    if skill.summons:
        return _SUMMONS_UTILITY
    if skill.exposes and move.target and not context.get_stance(move.target).exposed_rounds:
        side_effect_utility += _EXPOSURE_UTILITY
    if skill.is_hostile:
        target_count = len(context.list_opponents(character_id)) if skill.target == "foes" else 1
        damage_utility = skill.damage * (1 + skill.drain) + skill.wound * context.rules.tuning.wound_turns
        return (damage_utility + skill.stuns * _STUN_UTILITY) * target_count * compute_area_factor(
            context, target_count
        ) + side_effect_utility
    heal_targets = (
        context.list_allies(character_id)
        if skill.target == "allies"
        else [context.get_fighter(move.target or character_id)]
    )
    low_health_count = sum(
        compute_health_ratio(heal_target) < _LOW_HEALTH_RATIO for heal_target in heal_targets
    )
    return (
        2 * skill.heal * low_health_count * compute_area_factor(context, len(heal_targets))
        + side_effect_utility
    )
