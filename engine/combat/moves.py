"""Move validation and effects."""

import zlib
from collections.abc import Container, Iterable
from random import Random
from statistics import mean
from typing import Literal, get_args

from engine.combat.context import CombatContext, compute_health_ratio
from engine.combat.encounter import spawn_reinforcement
from engine.combat.events import (
    AttackResolved,
    ConditionApplied,
    FighterDefeated,
    FoeSummoned,
    MoveInterrupted,
)
from engine.combat.state import CombatMove, FighterStance, MoveKind, Wound
from engine.items.attribute_checks import DIE_SIDES, Roll, get_attribute_modifier, roll_attribute_check
from engine.items.build import compute_build
from engine.items.events import AttributeChecked
from engine.items.inventory import apply_buff, heal_character, use_item, validate_item_use
from engine.items.rules import Rules
from engine.items.rules_schema import Skill
from engine.items.state import Character
from engine.items.tuning import Tuning
from engine.turns.events import Refusal

_BASIC_ATTACK = Skill(name="attack", cost=0, cooldown=0, damage=1)
_EXPLOIT = Skill(name="exploit", cost=0, cooldown=0, damage=0.5, exposes=True)
_MAX_SUMMONED_FOES = 3


def get_weakness(rules: Rules, foe: Character) -> str:
    """Return the axis on which `foe` is exploited: its `weakness`, or else one of its lowest attributes."""
    return rules.monsters[foe.template].weakness or min(
        foe.attributes, key=lambda axis: (foe.attributes[axis], zlib.crc32(f"{foe.template}{axis}".encode()))
    )


def resolve_move_target(context: CombatContext, character_id: str, move: CombatMove) -> CombatMove:
    """Return `move` with its target resolved, or raise `Refusal`. Uses no randomness."""
    if move.kind == "flee" and not context.fight.can_flee:
        raise Refusal("quest.refused.cannot_flee")
    if move.kind == "skill":
        _validate_skill_ready(context, character_id, move.using)
    candidates = _list_candidate_targets(context, character_id, move)
    if candidates is None:
        return CombatMove(kind=move.kind, using=move.using)
    if move.kind == "exploit" and (not candidates or move.target in context.fight.foes.keys() - candidates):
        raise Refusal("quest.refused.already_exposed")
    if not candidates or (move.target and move.target not in candidates):
        raise Refusal("quest.refused.bad_target", target=move.target or "")
    target_id = move.target or candidates[0]
    if move.kind == "item":
        validate_item_use(
            context.get_fighter(character_id).get_item(move.using), context.get_fighter(target_id)
        )
    return CombatMove(kind=move.kind, using=move.using, target=target_id)


def _validate_skill_ready(context: CombatContext, character_id: str, skill_id: str) -> None:
    if skill_id not in context.get_fighter(character_id).skills:
        raise Refusal("quest.refused.no_such_skill", skill=skill_id)
    skill, stance = context.rules.skills[skill_id], context.get_stance(character_id)
    if skill.summons and not _can_summon(context, character_id):
        raise Refusal("quest.refused.no_such_skill", skill=skill_id)
    if turns := stance.cooldowns.get(skill_id):
        raise Refusal("quest.refused.cooling_down", skill=skill.name, turns=turns)
    if skill.cost > stance.energy:
        raise Refusal(
            "quest.refused.not_enough_energy", skill=skill.name, needed=skill.cost, held=stance.energy
        )


def _can_summon(context: CombatContext, character_id: str) -> bool:
    foe = context.fight.foes.get(character_id)
    return bool(
        foe
        and context.rules.monsters[foe.template].escort
        and len(context.list_allies(character_id)) < context.rules.tuning.max_foes
        and sum(stance.is_summoned for stance in context.fight.stances.values()) < _MAX_SUMMONED_FOES
    )


def get_move_skill(context: CombatContext, move: CombatMove) -> Skill:
    if move.kind == "skill":
        return context.rules.skills[move.using]
    return _EXPLOIT if move.kind == "exploit" else _BASIC_ATTACK


def _list_candidate_targets(context: CombatContext, character_id: str, move: CombatMove) -> list[str] | None:
    """Return the valid target ids, default first, or None if `move` takes no single target."""
    target_type = "ally" if move.kind in ("protect", "item") else get_move_skill(context, move).target
    if move.kind in ("guard", "flee") or target_type not in ("foe", "ally"):
        return None
    if target_type == "foe":
        return _list_hostile_targets(context, character_id, move)
    allies = sorted(context.list_allies(character_id), key=compute_health_ratio)
    if move.kind == "protect":
        return [ally.id for ally in allies if ally.health and ally.id != character_id]
    is_buff = move.kind == "item" and bool(context.get_fighter(character_id).get_item(move.using).tags)
    return [character_id] * is_buff + [ally.id for ally in allies]


def _list_hostile_targets(context: CombatContext, character_id: str, move: CombatMove) -> list[str]:
    """An attack prefers the focus, an exposed foe, then low health. Exposure prefers an interruption."""
    stances, opponents = context.fight.stances, context.list_opponents(character_id)
    focus_id = stances[character_id].focus_id
    if not get_move_skill(context, move).exposes:
        opponents.sort(key=lambda foe: (foe.id != focus_id, not stances[foe.id].exposed_rounds, foe.health))
        return [foe.id for foe in opponents]
    opponents.sort(
        key=lambda foe: (
            bool(stances[foe.id].exposed_rounds),
            not has_interruptible_move(context, foe.id),
            foe.id != focus_id,
            -foe.health,
        )
    )
    return [foe.id for foe in opponents if move.kind == "skill" or not stances[foe.id].exposed_rounds]


def is_interruptible(context: CombatContext, move: CombatMove) -> bool:
    skill = get_move_skill(context, move)
    return bool(skill.winds_up or skill.heal or skill.summons)


def list_pending_moves(context: CombatContext, foe_id: str) -> tuple[CombatMove, ...]:
    """Return the planned moves that `foe_id` will make. A stun costs it the first."""
    stance = context.get_stance(foe_id)
    moves = stance.planned_moves[stance.stunned :] if context.get_fighter(foe_id).health else ()
    return tuple(move for move in moves if not has_lost_target(context, move))


def has_lost_target(context: CombatContext, move: CombatMove) -> bool:
    """True if the target of a foe's planned `move` is defeated. The foe does not choose another."""
    return move.target is not None and not context.get_fighter(move.target).health


def has_interruptible_move(context: CombatContext, foe_id: str) -> bool:
    return any(is_interruptible(context, move) for move in list_pending_moves(context, foe_id))


def list_available_moves(
    context: CombatContext, character_id: str, kinds: Container[MoveKind] = get_args(MoveKind)
) -> list[CombatMove]:
    """Return every legal move of `kinds`, each with its default target."""
    fighter = context.get_fighter(character_id)
    consumable_ids = {item.name: item.id for item in fighter.pack if not item.slot}
    ids_by_kind: dict[MoveKind, Iterable[str]] = {"skill": fighter.skills, "item": consumable_ids.values()}
    moves = [
        CombatMove(kind=kind, using=skill_or_item_id)
        for kind in get_args(MoveKind)
        if kind in kinds
        for skill_or_item_id in ids_by_kind.get(kind, [""])
    ]
    legal_moves = []
    for move in moves:
        try:
            legal_moves.append(resolve_move_target(context, character_id, move))
        except Refusal:
            continue
    return legal_moves


def perform_move(context: CombatContext, character_id: str, move: CombatMove, rng: Random) -> None:
    """Apply `move`, which must be a result of `resolve_move_target`, after `pay_move_cost`."""
    rules = context.rules
    match move.kind:
        case "guard":
            energy = min(
                rules.tuning.energy, context.get_stance(character_id).energy + rules.tuning.energy_per_turn
            )
            context.update_stance(character_id, guarding=True, energy=energy)
        case "protect":
            context.update_stance(character_id, guarding=True, protecting=move.target)
        case "item":
            context.apply_result(use_item(context.party, character_id, move.using, move.target))
        case "flee":
            roll = roll_attribute_check(
                rules, context.get_fighter(character_id), rules.speed_axis, rules.tuning.flee_difficulty, rng
            )
            context.emit_events(AttributeChecked(who=character_id, roll=roll))
            if roll.is_success:
                context.fight = context.fight.copy_with(outcome="fled")
        case "attack" | "skill" | "exploit":
            _use_skill(context, character_id, move, rng)


def compute_area_factor(context: CombatContext, target_count: int) -> float:
    """Return the per-target factor that caps an area skill's total effect, for any party size."""
    return min(1, context.rules.tuning.full_area_targets / target_count)


def compute_cooldown(tuning: Tuning, user: Character, skill: Skill) -> int:
    return max(0, skill.cooldown - tuning.help_cooldown_cut * user.quickened)


def pay_move_cost(context: CombatContext, character_id: str, move: CombatMove) -> None:
    if move.kind == "skill":
        skill, stance = context.rules.skills[move.using], context.get_stance(character_id)
        # Add 1, because the end of the current turn decrements the cooldown.
        cooldown = compute_cooldown(context.rules.tuning, context.get_fighter(character_id), skill) + 1
        context.update_stance(
            character_id,
            energy=stance.energy - skill.cost,
            cooldowns=stance.cooldowns | {move.using: cooldown},
        )


def _list_affected_ids(context: CombatContext, character_id: str, move: CombatMove) -> list[str]:
    match get_move_skill(context, move).target:
        case "foes":
            return [opponent.id for opponent in context.list_opponents(character_id)]
        case "allies":
            return [ally.id for ally in context.list_allies(character_id)]
    return [move.target or character_id]


def _compute_scale_factor(context: CombatContext, character_id: str, target_count: int) -> float:
    """Return the factor by which the sum of the damage die and the fighter's power is multiplied."""
    return (
        compute_build(context.rules, context.get_fighter(character_id)).multiplier
        * compute_area_factor(context, target_count)
        * (context.fight.foe_strength if character_id in context.fight.foes else 1)
    )


def _compute_damage_share(context: CombatContext, defender: Character, skill: Skill) -> float:
    """Return the share of damage that `defender` takes from `skill`, given armour, guard and exposure."""
    tuning, stance = context.rules.tuning, context.get_stance(defender.id)
    guard_share = tuning.wind_up_guard_share if skill.winds_up else tuning.guard_share
    return (
        tuning.armour_to_halve
        / (tuning.armour_to_halve + defender.stats.armour)
        * (guard_share if stance.guarding else 1)
        * (tuning.exposed_factor if stance.exposed_rounds else 1)
    )


def _find_defender(context: CombatContext, target_id: str, skill: Skill) -> Character:
    """Return the fighter whom `skill` hits if it is aimed at `target_id`: a protector, or the target."""
    allies = context.list_allies(target_id) if skill.target == "foe" else []
    protectors = (
        ally for ally in allies if ally.health and context.get_stance(ally.id).protecting == target_id
    )
    return next(protectors, context.get_fighter(target_id))


def predict_move(context: CombatContext, character_id: str, move: CombatMove) -> tuple[list[str], int]:
    """Return the ids of those whom `move` would affect now, and the mean damage or healing of a hit."""
    skill, target_ids = get_move_skill(context, move), _list_affected_ids(context, character_id, move)
    magnitude = (
        (context.rules.tuning.damage_die + 1) / 2 + context.get_fighter(character_id).stats.power
    ) * _compute_scale_factor(context, character_id, len(target_ids))
    if not skill.is_hostile:
        return target_ids, round(magnitude * skill.heal)
    defenders = [_find_defender(context, target_id, skill) for target_id in target_ids]
    damage_share = mean(_compute_damage_share(context, defender, skill) for defender in defenders)
    return [defender.id for defender in defenders], max(1, round(magnitude * damage_share * skill.damage))


def _use_skill(context: CombatContext, character_id: str, move: CombatMove, rng: Random) -> None:
    skill, tuning = get_move_skill(context, move), context.rules.tuning
    target_ids = _list_affected_ids(context, character_id, move)
    scale_factor = _compute_scale_factor(context, character_id, len(target_ids))
    power = context.get_fighter(character_id).stats.power
    for target_id in target_ids:
        magnitude = (rng.randint(1, tuning.damage_die) + power) * scale_factor
        if skill.is_hostile:
            _resolve_attack(context, character_id, target_id, skill, magnitude, rng)
        else:
            _heal_fighter(context, character_id, target_id, round(magnitude * skill.heal))
    if skill.buff:
        for target_id in [character_id] if skill.is_hostile else target_ids:
            buffed_fighter, event = apply_buff(
                context.get_fighter(target_id), skill.buff, tuning.skill_buff_turns
            )
            context.replace_fighter(buffed_fighter)
            context.emit_events(event)
    if skill.guards:
        protected_id = move.target if skill.target == "ally" and move.target != character_id else None
        context.update_stance(character_id, guarding=True, protecting=protected_id)
        for ally_id in target_ids if skill.target == "allies" else ():
            context.update_stance(ally_id, guarding=True)
    if skill.summons:
        _summon_escort(context, character_id)


def _summon_escort(context: CombatContext, character_id: str) -> None:
    """Add the summoner's escort to the fight. It first acts in the next round, once its move is shown."""
    rules, fight = context.rules, context.fight
    escort_id = rules.monsters[fight.foes[character_id].template].escort
    assert escort_id
    foe = spawn_reinforcement(rules, fight, escort_id)
    context.fight = fight.copy_with(
        foes=fight.foes | {foe.id: foe},
        stances=fight.stances | {foe.id: FighterStance(energy=0, is_summoned=True)},
        order=(*fight.order, foe.id),
    )
    context.emit_events(FoeSummoned(who=foe.id))


def _heal_fighter(context: CombatContext, character_id: str, target_id: str, amount: int) -> None:
    healed_fighter, events = heal_character(character_id, context.get_fighter(target_id), amount)
    context.replace_fighter(healed_fighter)
    context.emit_events(*events)


def _classify_hit(roll: Roll) -> Literal["miss", "graze", "hit", "critical"]:
    """Classify `roll`. Only a 1 misses, because a lost turn is costly in a fight of about four rounds."""
    if roll.is_success:
        return "critical" if roll.die == DIE_SIDES else "hit"
    return "miss" if roll.die == 1 else "graze"


def _resolve_attack(
    context: CombatContext, character_id: str, target_id: str, skill: Skill, magnitude: float, rng: Random
) -> None:
    tuning, defender = context.rules.tuning, _find_defender(context, target_id, skill)
    is_shielded = defender.id != target_id
    if is_shielded:
        context.record_interaction(defender.id, "protected", target_id)
    roll = _roll_attack(context, context.get_fighter(character_id), defender, skill, rng)
    quality, is_guarded = _classify_hit(roll), context.get_stance(defender.id).guarding
    magnitude *= {"miss": 0, "graze": tuning.graze_share, "hit": 1, "critical": tuning.critical_factor}[
        quality
    ]
    magnitude *= _compute_damage_share(context, defender, skill)
    damage = max(1, round(magnitude * skill.damage)) if magnitude else 0
    context.emit_events(
        AttackResolved(
            who=character_id,
            target=defender.id,
            roll=roll,
            quality=quality,
            damage=damage,
            guarded=is_guarded,
            shielded=target_id if is_shielded else None,
        )
    )
    apply_damage(context, character_id, defender.id, damage)
    if skill.drain:
        _heal_fighter(context, character_id, character_id, round(min(damage, defender.health) * skill.drain))
    if roll.is_success and damage < defender.health:
        if skill.wound:
            wound = Wound(
                attacker_id=character_id,
                damage=max(1, round(magnitude * skill.wound)),
                turns=tuning.wound_turns,
            )
            context.update_stance(defender.id, wound=wound)
            context.emit_events(ConditionApplied(who=defender.id, condition="wounded"))
        if skill.stuns and not is_guarded:
            context.update_stance(defender.id, stunned=True)
            context.emit_events(ConditionApplied(who=defender.id, condition="stunned"))
        if skill.exposes and not context.get_stance(defender.id).exposed_rounds:
            _expose_fighter(context, defender.id)


def _roll_attack(
    context: CombatContext, attacker: Character, defender: Character, skill: Skill, rng: Random
) -> Roll:
    rules = context.rules
    if skill is _EXPLOIT:
        axis, difficulty = get_weakness(rules, defender), rules.tuning.exploit_difficulty
    else:
        axis = max(attacker.attributes, key=attacker.attributes.__getitem__)
        difficulty = rules.tuning.defence + get_attribute_modifier(rules, defender, rules.speed_axis)
    return roll_attribute_check(rules, attacker, axis, difficulty, rng)


def compute_exploit_chance(rules: Rules, hero: Character, foe: Character) -> float:
    axis = get_weakness(rules, foe)
    modifier, difficulty = get_attribute_modifier(rules, hero, axis), rules.tuning.exploit_difficulty
    return mean(
        Roll(axis=axis, die=die, modifier=modifier, difficulty=difficulty).is_success
        for die in range(1, DIE_SIDES + 1)
    )


def _expose_fighter(context: CombatContext, character_id: str) -> None:
    """Expose the fighter, and cancel each of its interruptible moves together with that move's turn."""
    context.emit_events(ConditionApplied(who=character_id, condition="exposed"))
    kept_moves, queue = [], list(context.fight.queue)
    stance = context.get_stance(character_id)
    for index, move in enumerate(stance.planned_moves):
        # A stun has already cancelled the first move, and must not pass to the second.
        if is_interruptible(context, move) and index >= stance.stunned:
            queue.remove(character_id)
            context.emit_events(MoveInterrupted(who=character_id, skill=move.using))
        else:
            kept_moves.append(move)
    context.fight = context.fight.copy_with(queue=tuple(queue))
    context.update_stance(
        character_id, exposed_rounds=context.rules.tuning.exposed_rounds, planned_moves=tuple(kept_moves)
    )


def apply_damage(context: CombatContext, character_id: str, target_id: str, damage: int) -> None:
    defender = context.get_fighter(target_id)
    context.replace_fighter(defender.copy_with(health=max(0, defender.health - damage)))
    if damage >= defender.health:
        context.update_stance(target_id, guarding=False, protecting=None, stunned=False, wound=None)
        context.emit_events(FighterDefeated(who=target_id))
        context.record_interaction(character_id, "defeated", target_id)
