"""The fight loop. Each call advances until a player must choose a move or the fight ends."""

from collections.abc import Collection, Iterable, Sequence
from itertools import takewhile
from math import ceil, floor
from random import Random
from typing import NamedTuple

from engine.combat import moves, tactics
from engine.combat.context import CombatContext
from engine.combat.encounter import build_encounter, get_monster_weight
from engine.combat.events import FightEnded, MovePerformed, TargetLost, TurnLost, WoundDamageTaken
from engine.combat.state import CombatMove, Fight, FighterStance, FightOutcome
from engine.items.events import PartyEvent
from engine.items.inventory import change_gold
from engine.items.party_members import grant_experience
from engine.items.rules import Rules
from engine.items.state import Party
from engine.turns.events import Refusal

_ROLE_ORDER = ("player", "companion", "monster")


class FightStepResult(NamedTuple):
    party: Party
    fight: Fight
    events: tuple[PartyEvent, ...]


def start_fight(
    rules: Rules,
    party: Party,
    hero_ids: Sequence[str],
    monster_ids: Sequence[str],
    rng: Random,
    *,
    difficulty: float = 1,
    can_flee: bool = True,
    is_exact: bool = False,
) -> FightStepResult:
    members = {character_id: party.get_member(character_id) for character_id in hero_ids or [""]}
    foes, strength_factor, turn_counts = build_encounter(
        rules, monster_ids, len(members), difficulty, is_exact=is_exact
    )
    order = [*members, *(foe_id for foe_id, count in turn_counts.items() for _ in range(count))]
    # Random starting energy spreads the foes' skills over the first rounds.
    stances = dict.fromkeys(members, FighterStance(energy=rules.tuning.energy)) | {
        foe_id: FighterStance(energy=rng.randint(1, rules.tuning.energy)) for foe_id in foes
    }
    fight = Fight(
        foes=foes, stances=stances, order=tuple(order), foe_strength=strength_factor, can_flee=can_flee
    )
    return _advance_fight(CombatContext(rules, party, fight), order[0], rng)


def list_awaited_players(party: Party, fight: Fight) -> tuple[str, ...]:
    """Return the ids of the players who may act now. Consecutive players in `queue` act in any order."""
    if fight.outcome:
        return ()
    fighters = party.members | fight.foes
    conscious_ids = (character_id for character_id in fight.queue if fighters[character_id].health)
    consecutive_player_ids = takewhile(
        lambda character_id: fighters[character_id].role == "player", conscious_ids
    )
    return tuple(
        character_id for character_id in consecutive_player_ids if not fight.stances[character_id].stunned
    )


def list_legal_moves(rules: Rules, party: Party, fight: Fight, character_id: str) -> list[CombatMove]:
    return (
        moves.list_available_moves(CombatContext(rules, party, fight), character_id)
        if character_id in list_awaited_players(party, fight)
        else []
    )


def submit_move(
    rules: Rules, party: Party, fight: Fight, character_id: str, move: CombatMove, rng: Random
) -> FightStepResult:
    if fight.outcome:
        raise Refusal("quest.refused.fight_over")
    if character_id not in (awaited_ids := list_awaited_players(party, fight)):
        raise Refusal(
            "quest.refused.not_your_turn",
            awaited=", ".join(party.get_member(other_id).name for other_id in awaited_ids),
        )
    context = CombatContext(rules, party, fight)
    _take_turn(context, character_id, moves.resolve_move_target(context, character_id, move), rng)
    return _advance_fight(context, character_id, rng)


def skip_turn(rules: Rules, party: Party, fight: Fight, character_id: str, rng: Random) -> FightStepResult:
    """End the turn of `character_id`, who must be awaited, with no move and no event of its own."""
    context = CombatContext(rules, party, fight)
    _take_turn(context, character_id, None, rng)
    context.events.remove(TurnLost(who=character_id))
    return _advance_fight(context, character_id, rng)


def abort_fight(
    rules: Rules, party: Party, fight: Fight, character_id: str, outcome: FightOutcome
) -> FightStepResult:
    """End `fight` with `outcome`, while both sides can still act. A win yields experience but no gold."""
    context = CombatContext(rules, party, fight)
    _end_fight(context, character_id, outcome, yields_gold=False)
    return FightStepResult(context.party, context.fight, tuple(context.events))


def compute_victory_reward(rules: Rules, monster_ids: Iterable[str]) -> tuple[int, int]:
    """Return the experience and the gold per hero for defeating `monster_ids`."""
    monsters = (rules.monsters[monster_id] for monster_id in monster_ids)
    strongest_monster = max(monsters, key=lambda monster: monster.rank)
    tier, weight = rules.tuning.threats[strongest_monster.tier - 1], get_monster_weight(strongest_monster)
    return tier.experience * weight, tier.gold * weight


def autoplay_absent_players(
    rules: Rules, result: FightStepResult, absent_ids: Collection[str], rng: Random
) -> FightStepResult:
    """Choose and play moves for `absent_ids` until another player must choose or the fight ends."""
    while character_id := next(
        (hero_id for hero_id in list_awaited_players(result.party, result.fight) if hero_id in absent_ids),
        None,
    ):
        context = CombatContext(rules, result.party, result.fight)
        context.emit_events(*result.events)
        _take_turn(context, character_id, tactics.choose_move(context, character_id), rng)
        result = _advance_fight(context, character_id, rng)
    return result


def _advance_fight(context: CombatContext, last_actor_id: str, rng: Random) -> FightStepResult:
    while not (outcome := _determine_outcome(context)):
        tactics.plan_foe_moves(context, rng)
        fight = context.fight
        character_id = next(
            (character_id for character_id in fight.queue if context.get_fighter(character_id).health), None
        )
        if character_id is None:
            _start_round(context)
        elif context.get_stance(character_id).stunned:
            _take_turn(context, character_id, None, rng)
        elif character_id in fight.foes:
            _take_turn(context, character_id, context.get_stance(character_id).planned_moves[0], rng)
        elif context.get_fighter(character_id).role != "player":
            _take_turn(context, character_id, tactics.choose_move(context, character_id), rng)
        else:
            return FightStepResult(context.party, fight, tuple(context.events))
        last_actor_id = character_id or last_actor_id
    _end_fight(context, last_actor_id, outcome)
    return FightStepResult(context.party, context.fight, tuple(context.events))


def _start_round(context: CombatContext) -> None:
    """Queue players, companions, then foes, so that players see every foe's move before it is made."""
    fight = context.fight
    queue = sorted(
        fight.order, key=lambda fighter_id: _ROLE_ORDER.index(context.get_fighter(fighter_id).role)
    )
    stances = {
        character_id: stance.copy_with(exposed_rounds=max(0, stance.exposed_rounds - 1))
        for character_id, stance in fight.stances.items()
    }
    context.fight = fight.copy_with(round=fight.round + 1, queue=tuple(queue), stances=stances)
    _clear_guards(context, fight.hero_ids)


def _clear_guards(context: CombatContext, fighter_ids: Iterable[str]) -> None:
    for fighter_id in fighter_ids:
        context.update_stance(fighter_id, guarding=False, protecting=None)


def _determine_outcome(context: CombatContext) -> FightOutcome | None:
    if not any(foe.health for foe in context.list_team(monsters=True)):
        return "won"
    if not any(hero.health for hero in context.list_team(monsters=False)):
        return "lost"
    if context.fight.round > context.rules.tuning.max_rounds:
        return "fled" if context.fight.can_flee else "lost"
    return context.fight.outcome


def _take_turn(context: CombatContext, character_id: str, move: CombatMove | None, rng: Random) -> None:
    # Defeated fighters earlier in the queue lose their turn, even if they are revived later.
    queue_index = context.fight.queue.index(character_id)
    preceding_ids = tuple(
        other_id for other_id in context.fight.queue[:queue_index] if context.get_fighter(other_id).health
    )
    context.fight = context.fight.copy_with(queue=preceding_ids + context.fight.queue[queue_index + 1 :])
    stance, is_foe = context.get_stance(character_id), character_id in context.fight.foes
    context.update_stance(
        character_id,
        stunned=False,
        planned_moves=stance.planned_moves[1:],
        ordered_move=None if move else stance.ordered_move,
    )
    buffs = context.get_fighter(character_id).buffs
    if not move:
        context.emit_events(TurnLost(who=character_id))
    elif is_foe and moves.has_lost_target(context, move):
        context.emit_events(TargetLost(who=character_id))
    else:
        if not is_foe:
            moves.pay_move_cost(context, character_id, move)
        context.emit_events(MovePerformed(who=character_id, move=move))
        moves.perform_move(context, character_id, move, rng)
    if not _determine_outcome(context):
        _apply_end_of_turn(context, character_id, buffs)
    # Foes act last, so their guards last until the party's final turn in the next round.
    queued_ids = {*context.fight.queue} - context.fight.foes.keys()
    if not is_foe and not any(context.get_fighter(hero_id).health for hero_id in queued_ids):
        _clear_guards(context, context.fight.foes)


def _apply_end_of_turn(context: CombatContext, character_id: str, buffs_before: dict[str, int]) -> None:
    tuning, stance, fighter = (
        context.rules.tuning,
        context.get_stance(character_id),
        context.get_fighter(character_id),
    )
    # A buff that was applied or refreshed in this turn is not decremented.
    if buffs := {tag: turns - (buffs_before.get(tag) == turns) for tag, turns in fighter.buffs.items()}:
        context.replace_fighter(
            fighter.copy_with(buffs={tag: turns for tag, turns in buffs.items() if turns > 0})
        )
    context.update_stance(
        character_id,
        energy=min(tuning.energy, stance.energy + tuning.energy_per_turn),
        cooldowns={skill: turns - 1 for skill, turns in stance.cooldowns.items() if turns > 1},
    )
    if wound := stance.wound:
        remaining_wound = wound.model_copy(update={"turns": wound.turns - 1})
        context.update_stance(character_id, wound=remaining_wound if remaining_wound.turns else None)
        context.emit_events(WoundDamageTaken(who=character_id, damage=wound.damage))
        moves.apply_damage(context, wound.attacker_id, character_id, wound.damage)


def _end_fight(
    context: CombatContext, last_actor_id: str, outcome: FightOutcome, *, yields_gold: bool = True
) -> None:
    """Revive all heroes, then grant the rewards for a win or deduct gold for a loss.

    The reward per hero is independent of the party's size.
    """
    rules, tuning = context.rules, context.rules.tuning
    fight = context.fight = context.fight.copy_with(
        outcome=outcome, queue=(), round=min(context.fight.round, tuning.max_rounds)
    )
    monster_ids = [foe.template for foe in fight.foes.values()]
    experience, gold = compute_victory_reward(rules, monster_ids) if outcome == "won" else (0, 0)
    context.emit_events(
        FightEnded(
            who=last_actor_id,
            outcome=outcome,
            fought=fight.hero_ids,
            foes={foe.id: foe.template for foe in fight.foes.values()},
            interactions=fight.interactions,
            experience=experience,
            health={hero.id: hero.health for hero in context.list_team(monsters=False)},
        )
    )
    for hero in context.list_team(monsters=False):
        context.replace_fighter(
            hero.copy_with(quickened=False).restore_health(
                max(1, ceil(hero.max_health * tuning.recovery_share))
            )
        )
        if hero.role == "player":
            gold_loss = floor(hero.gold * tuning.defeat_gold_share) if outcome == "lost" else 0
            context.apply_result(change_gold(context.party, hero.id, gold * yields_gold - gold_loss))
    # Members at camp gain the same experience, so that no companion becomes underlevelled.
    for character_id in context.party.members:
        context.apply_result(grant_experience(rules, context.party, character_id, experience))
