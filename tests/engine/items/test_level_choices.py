from random import Random

import pytest

from engine.items.build import compute_build
from engine.items.level_choices import apply_level_option, list_level_options
from engine.items.party_members import add_party_member, grant_experience
from engine.items.rules import load_rules
from engine.items.state import Character
from engine.items.types import MAX_SCORE
from tests.engine.items.saltmere import RULES, make_party


@pytest.mark.parametrize("rules", [RULES, load_rules()], ids=["saltmere", "default"])
def test_every_level_offers_three_distinct_gains_within_the_limits(rules):
    rng = Random(1)
    for background_id in [*rules.backgrounds] * 5:
        party = grant_experience(rules, make_party(background_id, rules=rules), "p0", 10_000).party
        hero = initial_hero = party.get_member("p0")
        assert [option.kind for option in list_level_options(rules, hero)] == ["attribute", "tag", "skill"]
        for _ in initial_hero.unspent_levels:
            outcomes = [apply_level_option(hero, option) for option in list_level_options(rules, hero)]
            sheets = {
                (*character.attributes.values(), *character.tags, *character.skills)
                for character in (hero, *outcomes)
            }
            assert len(sheets) == 4
            hero = rng.choice(outcomes)
        assert list_level_options(rules, hero) == []
        assert max(hero.attributes.values()) <= MAX_SCORE
        assert len(hero.tags) == len({*hero.tags}) <= len(initial_hero.tags) + rules.tuning.learned_tags
        assert (
            len(hero.skills) == len({*hero.skills}) <= len(initial_hero.skills) + rules.tuning.learned_skills
        )


@pytest.mark.parametrize("level", range(2, 10))
def test_the_offered_tag_fits_even_if_few_tags_do(level):
    rules = load_rules()
    hero = make_party("fighter", rules=rules).get_member("p0").copy_with(unspent_levels=(level,))
    assert list_level_options(rules, hero)[1].target in ("heavy", "brutal")


def test_a_late_player_has_every_choice_and_a_late_companion_has_made_them():
    party = grant_experience(RULES, make_party("harpooner"), "p0", 70).party
    player, companion = (
        add_party_member(RULES, party, "late", "Late", "mudlark", role).get_member("late")
        for role in ("player", "companion")
    )
    assert (player.unspent_levels, companion.unspent_levels) == ((2, 3), ())
    assert compute_build(RULES, companion).multiplier > compute_build(RULES, player).multiplier + 0.1


def test_a_character_stored_without_choices_keeps_its_level_and_chooses_at_the_next():
    party = grant_experience(RULES, make_party("harpooner"), "p0", 70).party
    stored_hero = Character.model_validate(party.get_member("p0").model_dump(exclude={"unspent_levels"}))
    assert (stored_hero.level, list_level_options(RULES, stored_hero)) == (3, [])
    party = grant_experience(RULES, party.replace_members(stored_hero), "p0", 60).party
    assert party.get_member("p0").unspent_levels == (4,)


@pytest.mark.parametrize("role", ["player", "companion"])
def test_a_level_with_no_option_leaves_no_choice(role):
    rules = load_rules({"tuning": {"learned_tags": 0, "learned_skills": 0}})
    party = make_party("fighter", rules=rules)
    member = party.get_member("p0").copy_with(role=role, attributes=dict.fromkeys(rules.axes, MAX_SCORE))
    party, events = grant_experience(rules, party.replace_members(member), "p0", 70)
    assert [event.has_choice for event in events] == [False, False]
    assert party.get_member("p0").unspent_levels == ()
