"""Foes' planned moves, weaknesses and orders, at the level of the rules."""

from random import Random

import pytest

from engine.combat import moves
from engine.combat.context import CombatContext
from engine.combat.default_skills import add_default_skills
from engine.combat.fight import autoplay_absent_players, list_awaited_players, start_fight, submit_move
from engine.combat.orders import Order, apply_order
from engine.combat.state import CombatMove
from engine.combat.tactics import choose_move
from engine.items.party_members import add_party_member
from engine.items.rules import load_rules
from engine.items.state import Stats
from engine.turns.events import Refusal
from tests.engine.combat.test_fight import filter_events
from tests.engine.items.saltmere import RULES, make_party, update_member

GUARD = CombatMove(kind="guard")
EEL, ABBOT = "mother_eel#1", "tongueless_abbot#1"


class FixedDice(Random):
    """Every die shows `face`, or its highest face."""

    def __init__(self, face):
        super().__init__(1)
        self.face = face

    def randint(self, minimum, maximum):
        return min(self.face, maximum)


def start_context(monster, *backgrounds, companion=None, seed=1, difficulty=1):
    """Return a fight's first round, in a party with too much health to fall."""
    party = make_party(*backgrounds)
    if companion:
        party = add_party_member(RULES, party, "friend", "Friend", companion, "companion")
    for member_id in party.members:
        party = update_member(party, member_id, base_stats=Stats(power=3, health=900), health=900)
    step = start_fight(RULES, party, list(party.members), [monster], Random(seed), difficulty=difficulty)
    return CombatContext(RULES, step.party, step.fight)


def play_move(context, move, rng, character_id="p0"):
    context.party, context.fight, events = submit_move(
        RULES, context.party, context.fight, character_id, move, rng
    )
    return events


def plan_move(context, foe_id, skill_id, target="p0"):
    move = CombatMove(kind="skill", using=skill_id, target=target)
    context.update_stance(foe_id, planned_moves=(move, CombatMove(kind="attack", target="p0")))
    return move


def list_performed_moves(events, character_id):
    return [event.move for event in filter_events(events, "MovePerformed") if event.who == character_id]


@pytest.mark.parametrize("monster", RULES.monsters)
def test_foes_make_exactly_the_moves_that_they_showed(monster):
    context, rng = start_context(monster, "harpooner", "mudlark", difficulty=2), Random(2)
    for _ in range(3):
        shown = {foe_id: list(moves.list_pending_moves(context, foe_id)) for foe_id in context.fight.foes}
        assert all(shown.values())
        assert list_awaited_players(context.party, context.fight) or context.fight.outcome
        events = []
        for character_id in list_awaited_players(context.party, context.fight):
            events += play_move(context, GUARD, rng, character_id)
        assert {foe_id: list_performed_moves(events, foe_id) for foe_id in shown} == shown


def test_a_guard_stops_three_quarters_of_a_wind_up_and_the_prediction_follows():
    context = start_context("mother_eel", "harpooner")
    move = plan_move(context, EEL, "death_roll")
    _, unguarded_damage = moves.predict_move(context, EEL, move)
    context.update_stance("p0", guarding=True)
    _, guarded_damage = moves.predict_move(context, EEL, move)
    assert guarded_damage == pytest.approx(unguarded_damage / 4, abs=1)
    attack, _ = filter_events(play_move(context, GUARD, Random(5)), "AttackResolved")
    assert attack.guarded
    assert attack.damage < unguarded_damage / 2


@pytest.mark.parametrize(("face", "is_interrupted"), [(19, True), (2, False)])
def test_an_exploit_rolls_on_the_weakness_and_interrupts_only_the_wind_up(face, is_interrupted):
    context = start_context("mother_eel", "harpooner")
    wind_up = plan_move(context, EEL, "death_roll")
    events = play_move(context, CombatMove(kind="exploit"), FixedDice(face))
    assert filter_events(events, "AttackResolved")[0].roll.axis == "lantern"
    basic_attack = CombatMove(kind="attack", target="p0")
    assert list_performed_moves(events, EEL) == (
        [basic_attack] if is_interrupted else [wind_up, basic_attack]
    )


def test_exposure_raises_damage_until_the_end_of_the_next_round():
    context, attack = (
        start_context("mother_eel", "harpooner", difficulty=2),
        CombatMove(kind="attack", target=EEL),
    )
    _, usual_damage = moves.predict_move(context, "p0", attack)
    play_move(context, CombatMove(kind="exploit", target=EEL), FixedDice(19))
    assert moves.predict_move(context, "p0", attack)[1] == pytest.approx(usual_damage * 1.5, abs=1)
    with pytest.raises(Refusal, match="already_exposed"):
        play_move(context, CombatMove(kind="exploit", target=EEL), FixedDice(19))
    play_move(context, GUARD, Random(1))
    assert moves.predict_move(context, "p0", attack)[1] == usual_damage


def test_a_summoned_foe_shows_its_move_before_it_acts():
    context = start_context("tongueless_abbot", "harpooner")
    plan_move(context, ABBOT, "call_to_prayer", target=None)
    events = play_move(context, GUARD, Random(1))
    [summons] = filter_events(events, "FoeSummoned")
    assert context.get_fighter(summons.who).name == "Drowned Monk"
    assert not list_performed_moves(events, summons.who)
    assert moves.list_pending_moves(context, summons.who)


def test_a_foe_whose_target_has_fallen_attacks_nobody_else():
    context = start_context("mother_eel", "harpooner", "mudlark")
    plan_move(context, EEL, "death_roll", "p1")
    context.party = update_member(context.party, "p1", health=0)
    events = play_move(context, GUARD, Random(1))
    assert len(filter_events(events, "TargetLost")) == 1
    assert list_performed_moves(events, EEL) == [CombatMove(kind="attack", target="p0")]


def test_a_companion_who_hangs_back_guards_and_is_not_singled_out():
    context, rng = start_context("wrecker", "harpooner", companion="mudlark", difficulty=3), Random(1)
    apply_order(context, "friend", Order("hang_back"))
    play_move(context, GUARD, rng)
    events = [event for _ in range(3) for event in play_move(context, GUARD, rng)]
    assert list_performed_moves(events, "friend") == [GUARD] * 3
    assert {attack.target for attack in filter_events(events, "AttackResolved")} == {"p0"}


def test_a_companion_who_hangs_back_attacks_once_every_other_hero_is_defeated():
    context = start_context("wrecker", "harpooner", companion="mudlark")
    apply_order(context, "friend", Order("hang_back"))
    context.party = update_member(update_member(context.party, "friend", pack=()), "p0", health=0)
    assert choose_move(context, "friend").target in context.fight.foes


def test_the_guard_of_a_foe_lasts_through_the_next_turns_of_the_party():
    context, attack = (
        start_context("mother_eel", "harpooner", "mudlark", difficulty=3),
        CombatMove(kind="attack", target=EEL),
    )
    plan_move(context, EEL, "shoulder_the_tide")
    context.fight = context.fight.copy_with(queue=("p0", "p1", EEL, EEL))
    events = [
        event
        for hero_id in ("p0", "p1") * 3
        for event in filter_events(play_move(context, attack, FixedDice(10), hero_id), "AttackResolved")
    ]
    assert [event.guarded for event in events if event.target == EEL] == [
        False,
        False,
        True,
        True,
        False,
        False,
    ]


def test_a_single_order_lasts_one_turn_and_a_focus_lasts_on():
    context, rng = start_context("mother_eel", "harpooner", companion="bellringer", difficulty=3), Random(1)
    context.party = update_member(context.party, "p0", health=890)
    apply_order(context, "friend", Order("attack", EEL))
    apply_order(context, "friend", Order("heal", "p0"))
    events = [event for _ in range(3) for event in play_move(context, GUARD, rng)]
    assert [move.target for move in list_performed_moves(events, "friend")] == ["p0", EEL, EEL]


def test_a_boss_with_no_wind_up_or_weakness_gets_defaults():
    rules = add_default_skills(load_rules({"monsters": {"ogre": {"name": "Ogre", "boss": True}}}), "zh")
    party = make_party("fighter", rules=rules)
    step = start_fight(rules, party, ["p0"], ["ogre"], Random(4))
    assert [rules.skills[skill_id].name for skill_id in step.fight.foes["ogre#1"].skills] == ["致命重击"]
    assert moves.get_weakness(rules, step.fight.foes["ogre#1"]) in rules.axes


def test_the_default_wind_up_adds_little_to_the_damage_of_a_boss():
    authored_rules = load_rules({"monsters": {"ogre": {"name": "Ogre", "boss": True}}})
    total_damages = []
    for rules in (authored_rules, add_default_skills(authored_rules, "en")):
        party = update_member(
            make_party("fighter", rules=rules), "p0", base_stats=Stats(power=0, health=900), health=900
        )
        step, total_damage = start_fight(rules, party, ["p0"], ["ogre"], FixedDice(10), difficulty=2), 0
        for _ in range(8):
            step = submit_move(rules, step.party, step.fight, "p0", CombatMove(kind="attack"), FixedDice(10))
            attacks = filter_events(step.events, "AttackResolved")
            total_damage += sum(attack.damage for attack in attacks if attack.target == "p0")
        total_damages.append(total_damage)
    assert 1 < total_damages[1] / total_damages[0] < 1.3


def test_a_fight_stored_mid_round_with_no_planned_moves_plays_on():
    context = start_context("mother_eel", "harpooner", "mudlark")
    for foe_id in context.fight.foes:
        context.update_stance(foe_id, planned_moves=())
    context.fight = context.fight.copy_with(order=(EEL, "p0", "p1", EEL), queue=("p0", EEL, "p1", EEL))
    step = submit_move(RULES, context.party, context.fight, "p0", GUARD, Random(1))
    assert len(list_performed_moves(step.events, EEL)) == len(step.fight.stances[EEL].planned_moves) == 1
    assert autoplay_absent_players(RULES, step, ["p1"], Random(1)).fight.queue == ("p0", EEL, EEL)
