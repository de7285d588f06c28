from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.items.attribute_checks import roll_attribute_check
from engine.items.build import (
    compute_build,
    compute_build_profile,
    compute_equipment_change,
    compute_tag_fit,
    count_worn_set_pieces,
    find_better_wearer,
)
from engine.items.compiler import build_authored_item
from engine.items.party_members import add_party_member, grant_experience
from engine.items.rules import load_rules
from engine.items.state import Item
from engine.items.types import SLOTS
from tests.engine.items.saltmere import RULES, equip_gear, make_party

tag_strategy = st.lists(st.sampled_from(sorted(RULES.tags)), max_size=3, unique=True).map(tuple)


@st.composite
def generate_characters(draw):
    sets = st.sampled_from([None, "wreckers_rig"])
    return (
        make_party("harpooner")
        .get_member("p0")
        .copy_with(
            attributes={axis: draw(st.integers(1, 10)) for axis in RULES.axes},
            tags=draw(tag_strategy),
            buffs=dict.fromkeys(draw(tag_strategy), 2),
            equipment={slot: Item(slot=slot, tags=draw(tag_strategy), set=draw(sets)) for slot in SLOTS},
        )
    )


@given(generate_characters())
def test_rows_sum_to_the_multiplier_and_axes_to_their_row(character):
    build = compute_build(RULES, character)
    assert build.multiplier == pytest.approx(1 + sum(build.by_axis.values()))
    for row in build.rows:
        coefficient = RULES.tuning.source_coefficients[row.source]
        assert row.bonus == pytest.approx(RULES.tags[row.tag].base * coefficient * row.fit)
        assert row.bonus == pytest.approx(sum(row.by_axis.values()))


@given(generate_characters(), st.sampled_from(SLOTS))
def test_removing_a_tag_changes_no_other_row(character, slot):
    item = character.equipment[slot]
    rows = compute_build(RULES, character).rows
    for tag in item.tags:
        item_without_tag = item.copy_with(tags=tuple(other for other in item.tags if other != tag))
        remaining_rows = compute_build(
            RULES, character.copy_with(equipment=character.equipment | {slot: item_without_tag})
        ).rows
        assert list(remaining_rows) == [row for row in rows if (row.tag, row.source) != (tag, slot)]


def test_a_row_matches_the_formula():
    row = compute_build(RULES, make_party("harpooner").get_member("p0")).rows[-1]
    assert (row.tag, row.source, row.leading_axis) == ("barbed", "weapon", "keel")
    assert row.bonus == pytest.approx(0.15 * 0.85 * (0.9 * 0.78 + 0.1 * 0.2))


def test_the_same_gear_differs_between_characters():
    party = make_party("harpooner", "glassreader")
    circlet = build_authored_item(RULES, "regents_circlet")
    harpooner, reader = (
        compute_equipment_change(RULES, member, circlet) for member in party.members.values()
    )
    assert reader.after - reader.before > 1.5 * (harpooner.after - harpooner.before)


@pytest.mark.parametrize("rules", [RULES, load_rules()], ids=["saltmere", "default"])
def test_every_tag_fits_one_background_at_least_three_times_as_well_as_another(rules):
    members = make_party(*rules.backgrounds, rules=rules).members.values()
    for tag in rules.tags:
        fits = [compute_tag_fit(rules, member, tag) for member in members]
        assert max(fits) > max(0.45, 3 * min(fits))


def test_the_better_wearer_is_the_best_fitting_ally_for_whom_it_is_an_upgrade():
    party = make_party("harpooner", "lampwright", "glassreader")
    harpooner, lampwright, reader = members = party.members.values()
    shard = Item(slot="accessory", tags=("salt_glass",))
    assert find_better_wearer(RULES, harpooner, members, shard) == reader
    assert find_better_wearer(RULES, reader, members, shard) is None
    members = equip_gear(party, "p2", "regents_circlet").members.values()
    assert find_better_wearer(RULES, harpooner, members, shard) == lampwright


def test_an_equipment_preview_includes_the_set_bonus():
    party = equip_gear(make_party("mudlark"), "p0", "wreckers_coat")
    change = compute_equipment_change(
        RULES, party.get_member("p0"), build_authored_item(RULES, "wreckers_hook")
    )
    after = equip_gear(party, "p0", "wreckers_hook").get_member("p0")
    assert count_worn_set_pieces(after) == {"wreckers_rig": 2}
    assert ("riptide", "set") in [(row.tag, row.source) for row in compute_build(RULES, after).rows]
    assert (change.replaces, change.power) == ("Eel Knife", 2)
    assert change.after == compute_build(RULES, after).multiplier


def test_backgrounds_cover_every_direction_and_gaps_exclude_owned_tags():
    members = make_party(*RULES.backgrounds).members.values()
    assert {compute_build_profile(RULES, member).direction for member in members} == set(RULES.directions)
    for member in members:
        owned_tags = {row.tag for row in compute_build(RULES, member).rows}
        assert len(set(compute_build_profile(RULES, member).missing_tags) - owned_tags) == 3


def test_levels_grant_choices_and_skills_and_new_members_start_at_the_party_level():
    party, events = grant_experience(RULES, make_party("harpooner"), "p0", 70)
    assert [(event.level, event.skills) for event in events] == [(2, ("gaff_sweep",)), (3, ())]
    assert party.get_member("p0").unspent_levels == (2, 3)
    late_member = add_party_member(RULES, party, "late", "Late", "mudlark").get_member("late")
    assert (late_member.level, late_member.health) == (3, late_member.stats.health)


def test_a_companion_gains_more_from_a_level_than_a_player_who_finds_loot():
    player, companion = (
        grant_experience(RULES, make_party("mudlark", role=role), "p0", 30).party.get_member("p0")
        for role in ("player", "companion")
    )
    assert companion.stats == player.stats + RULES.tuning.companion_level_gain != player.stats


def test_a_check_adds_the_score_above_average():
    harpooner, rng = make_party("harpooner").get_member("p0"), Random(1)
    rolls = [roll_attribute_check(RULES, harpooner, "keel", 12, rng) for _ in range(200)]
    assert {roll.die for roll in rolls if roll.is_success} == set(range(9, 21))
