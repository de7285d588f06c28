from random import Random

import pytest

from engine.combat.encounter import build_encounter
from engine.combat.fight import (
    FightStepResult,
    autoplay_absent_players,
    list_awaited_players,
    list_legal_moves,
    start_fight,
    submit_move,
)
from engine.combat.state import CombatInteraction, CombatMove, Fight
from engine.items.party_members import add_party_member, apply_help_bonus, grant_experience
from engine.items.rules import load_rules
from engine.items.state import Party, Stats
from engine.turns.events import Refusal
from tests.engine.items.saltmere import RULES, make_party, update_member


def start_test_fight(party, monster="mire_crab", seed=1, rules=RULES, **options):
    return start_fight(rules, party, list(party.members), [monster], Random(seed), **options)


def make_fight_with_order(party, *queue, **options):
    """Return a fight at full health whose turn order is `queue`."""
    fight = start_test_fight(party, **options).fight
    return fight.copy_with(queue=queue, order=queue)


def filter_events(events, name):
    return [event for event in events if type(event).__name__ == name]


@pytest.mark.parametrize("rules", [RULES, load_rules()], ids=["saltmere", "default"])
@pytest.mark.parametrize("seed", range(18))
def test_any_legal_play_ends_and_replays_from_saved_state(rules, seed):
    rng = Random(seed)
    party = make_party(*rng.choices(list(rules.backgrounds), k=seed % 6 + 1), rules=rules)
    party = add_party_member(
        rules, party, "friend", "Friend", rng.choice(list(rules.backgrounds)), "companion"
    )
    for character_id in party.members:
        party = grant_experience(rules, party, character_id, seed * 20).party
    monster = list(rules.monsters)[seed % len(rules.monsters)]
    initial_step = step = start_test_fight(party, monster, seed, rules)

    def apply_move(party, fight, character_id, move, turn):
        if move:
            return submit_move(rules, party, fight, character_id, move, Random(turn))
        return autoplay_absent_players(rules, FightStepResult(party, fight, ()), [character_id], Random(turn))

    log = []
    while not step.fight.outcome:
        character_id = rng.choice(list_awaited_players(step.party, step.fight))
        log.append(
            (
                character_id,
                rng.choice([None, *list_legal_moves(rules, step.party, step.fight, character_id)]),
                len(log),
            )
        )
        step = apply_move(step.party, step.fight, *log[-1])
        fighters = step.party.members | step.fight.foes
        assert all(0 <= fighter.health <= fighter.stats.health for fighter in fighters.values())
        assert all(stance.energy >= 0 for stance in step.fight.stances.values())
    assert len(filter_events(step.events, "FightEnded")) == 1
    assert all(member.health for member in step.party.members.values())

    replay = initial_step
    for entry in log:
        saved_party = Party.model_validate_json(replay.party.model_dump_json())
        replay = apply_move(saved_party, Fight.model_validate_json(replay.fight.model_dump_json()), *entry)
    assert replay == step


@pytest.mark.parametrize(
    ("character_id", "move", "code"),
    [
        ("p1", CombatMove(kind="attack"), "not_your_turn"),
        ("p0", CombatMove(kind="attack", target="p1"), "bad_target"),
        ("p0", CombatMove(kind="protect", target="p0"), "bad_target"),
        ("p0", CombatMove(kind="skill", using="breach"), "no_such_skill"),
        ("p0", CombatMove(kind="item", using="i1"), "not_usable"),
        ("p0", CombatMove(kind="item", using="i6"), "no_such_item"),
        ("p0", CombatMove(kind="flee"), "cannot_flee"),
    ],
)
def test_an_illegal_move_does_not_advance_the_rng(character_id, move, code):
    party, rng = make_party("harpooner", "mudlark"), Random(1)
    with pytest.raises(Refusal) as refusal:
        submit_move(
            RULES,
            party,
            make_fight_with_order(party, "p0", "mire_crab#1", "p1", can_flee=False),
            character_id,
            move,
            rng,
        )
    assert (refusal.value.notice.key, rng.getstate()) == (f"quest.refused.{code}", Random(1).getstate())


def test_a_skill_costs_energy_and_cooldowns_and_buffs_expire():
    party, rng = update_member(make_party("harpooner"), "p0", buffs={"barbed": 2}), Random(1)
    harpoon = CombatMove(kind="skill", using="harpoon")
    party, fight, _ = submit_move(
        RULES, party, make_fight_with_order(party, "p0", difficulty=3), "p0", harpoon, rng
    )
    assert (fight.stances["p0"].energy, party.get_member("p0").buffs) == (3, {"barbed": 1})
    with pytest.raises(Refusal, match="cooling_down"):
        submit_move(RULES, party, fight, "p0", harpoon, rng)
    party, fight, _ = submit_move(RULES, party, fight, "p0", CombatMove(kind="guard"), rng)
    assert party.get_member("p0").buffs == {}
    assert "harpoon" in [move.using for move in list_legal_moves(RULES, party, fight, "p0")]


def test_help_heals_and_shortens_cooldowns_for_one_fight():
    party, rng = (
        apply_help_bonus(RULES, update_member(make_party("harpooner"), "p0", health=1), ["p0"]),
        Random(1),
    )
    assert party.get_member("p0").health == 1 + party.get_member("p0").max_health // 2
    step = FightStepResult(party, make_fight_with_order(party, "p0", difficulty=3), ())
    for _ in range(2):
        step = submit_move(
            RULES, step.party, step.fight, "p0", CombatMove(kind="skill", using="harpoon"), rng
        )
    assert step.party.get_member("p0").quickened
    assert not autoplay_absent_players(RULES, step, ["p0"], rng).party.get_member("p0").quickened


def test_a_protector_receives_attacks_as_guarded():
    party, rng = make_party("dykewarden", "mudlark"), Random(1)
    fight = make_fight_with_order(party, "p0", *["mire_crab#1"] * 6, "p1")
    _, fight, events = submit_move(RULES, party, fight, "p0", CombatMove(kind="protect"), rng)
    assert {(attack.target, attack.guarded) for attack in filter_events(events, "AttackResolved")} == {
        ("p0", True)
    }
    assert CombatInteraction(source_id="p0", relation="protected", target_id="p1") in fight.interactions


def test_healing_revives_a_member_at_zero_health():
    party = make_party("bellringer", "mudlark")
    fight, chime = make_fight_with_order(party, "p0", "p1"), CombatMove(kind="skill", using="homing_chime")
    party, fight, _ = submit_move(RULES, update_member(party, "p1", health=0), fight, "p0", chime, Random(1))
    assert list_awaited_players(party, fight) == ("p1",)
    assert fight.interactions == (CombatInteraction(source_id="p0", relation="healed", target_id="p1"),)


def test_an_absent_players_turns_are_taken_without_spending_their_items():
    party, rng = update_member(make_party("harpooner", "mudlark"), "p0", health=5), Random(1)
    step = submit_move(
        RULES,
        party,
        make_fight_with_order(party, "p0", "p1", difficulty=3),
        "p1",
        CombatMove(kind="guard"),
        rng,
    )
    party, fight, events = autoplay_absent_players(RULES, step, ["p0"], rng)
    assert [event.who for event in filter_events(events, "MovePerformed")] == ["p1", "p0", "p0"]
    assert (list_awaited_players(party, fight), len(party.get_member("p0").pack)) == (("p1",), 1)


@pytest.mark.parametrize(
    ("power", "monster", "outcome", "gold", "expected_interaction"),
    [
        (
            900,
            "mire_crab",
            "won",
            40,
            CombatInteraction(source_id="p0", relation="defeated", target_id="mire_crab#1"),
        ),
        (
            0,
            "bell_warden",
            "lost",
            23,
            CombatInteraction(source_id="bell_warden#1", relation="defeated", target_id="p0"),
        ),
    ],
)
def test_the_result_records_defeats_and_updates_gold(power, monster, outcome, gold, expected_interaction):
    step = start_test_fight(
        update_member(make_party("mudlark"), "p0", base_stats=Stats(power=power, health=30)), monster
    )
    while not step.fight.outcome:
        step = submit_move(
            RULES, step.party, step.fight, "p0", CombatMove(kind="attack"), Random(step.fight.round)
        )
    (ended,) = filter_events(step.events, "FightEnded")
    assert (ended.outcome, ended.fought, ended.interactions) == (outcome, ("p0",), (expected_interaction,))
    assert step.party.get_member("p0").gold == gold


@pytest.mark.parametrize("party_size", range(1, 11))
def test_total_enemy_health_scales_superlinearly_with_party_size(party_size):
    def sum_enemy_health(count):
        return sum(enemy.health for enemy in build_encounter(RULES, ["wrecker"], count, 1)[0].values())

    party_size_factor = 1 + RULES.tuning.crowd_threat * max(0, party_size - RULES.tuning.usual_party)
    assert sum_enemy_health(party_size) == pytest.approx(
        party_size * party_size_factor * sum_enemy_health(1), rel=0.02
    )


def test_the_mean_fight_lasts_three_to_five_rounds():
    parties = [make_party(*list(RULES.backgrounds)[:size], role="companion") for size in range(1, 7)]
    rounds = [start_test_fight(party, "wrecker", seed).fight.round for party in parties for seed in range(3)]
    assert 3 <= sum(rounds) / len(rounds) <= 5
