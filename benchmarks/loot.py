"""Measures how much tag fit differs between characters, and the damage multiplier that results.

    python -m benchmarks.loot [--seed 1]

Fits are for each background at level 1. For `final_multiplier`, characters reach level 7, choose level
options at random, collect 15 rewards over three tiers and equip each upgrade.
"""

import argparse
import json
from pathlib import Path
from random import Random
from statistics import mean, pstdev

from engine.items.build import compute_build, compute_build_profile, compute_tag_fit, is_upgrade
from engine.items.generator import ItemGenerationContext, generate_item
from engine.items.level_choices import apply_level_option, list_level_options
from engine.items.party_members import add_party_member, grant_experience
from engine.items.rules import Rules, load_rules
from engine.items.state import Character, LootContext, Party
from engine.items.types import MAX_TIER, LootChannel

CHANNELS: tuple[LootChannel, ...] = ("treasure", "monster_drop", "shop", "help_reward", "quest_reward")
FINAL_LEVEL = 7
SALTMERE_RULES_PATH = Path(__file__).parents[1] / "worlds/saltmere/rules.json"


def create_hero(rules: Rules, background_id: str, experience: int = 0) -> Character:
    party = add_party_member(rules, Party(seed=0), "hero", "Hero", background_id)
    return grant_experience(rules, party, "hero", experience).party.get_member("hero")


def measure_fit_spread(rules: Rules) -> dict[str, float]:
    heroes = [create_hero(rules, background_id) for background_id in rules.backgrounds]
    fits_by_tag = [[compute_tag_fit(rules, hero, tag) for hero in heroes] for tag in rules.tags]
    own_fits = [
        compute_tag_fit(rules, hero, tag_id)
        for hero in heroes
        for tag_id, tag in rules.tags.items()
        if tag.direction == compute_build_profile(rules, hero).direction
    ]
    return {
        "best_background_fit": mean(map(max, fits_by_tag)),
        "worst_background_fit": mean(map(min, fits_by_tag)),
        "fit_deviation_between_backgrounds": mean(map(pstdev, fits_by_tag)),
        "min_own_direction_fit": min(own_fits),
        "max_own_direction_fit": max(own_fits),
        "starting_multiplier": mean(compute_build(rules, hero).multiplier for hero in heroes),
    }


def simulate_final_multiplier(rules: Rules, background_id: str, rng: Random) -> float:
    hero = create_hero(rules, background_id, rules.tuning.level_experience[FINAL_LEVEL - 2])
    while options := list_level_options(rules, hero):
        hero = apply_level_option(hero, rng.choice(options))
    for tier in range(1, MAX_TIER + 1):
        for channel in CHANNELS:
            scene = LootContext(place="the road", tier=tier, tags=tuple(rng.sample([*rules.tags], 2)))
            item = generate_item(rules, ItemGenerationContext.from_owner(rules, hero, channel, scene), rng)
            if item.slot and is_upgrade(rules, hero, item):
                hero = hero.copy_with(equipment=hero.equipment | {item.slot: item})
    return compute_build(rules, hero).multiplier


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", type=Path, default=SALTMERE_RULES_PATH)
    parser.add_argument("--characters", type=int, default=50, help="for each background")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    for name, sections in {
        arguments.rules.parent.name: json.loads(arguments.rules.read_bytes()),
        "default": {},
    }.items():
        rules, rng = load_rules(sections), Random(arguments.seed)
        final_multiplier = mean(
            simulate_final_multiplier(rules, background_id, rng)
            for background_id in [*rules.backgrounds] * arguments.characters
        )
        figures = measure_fit_spread(rules) | {"final_multiplier": final_multiplier}
        print(json.dumps({"rules": name} | {key: round(value, 2) for key, value in figures.items()}))


if __name__ == "__main__":
    main()
