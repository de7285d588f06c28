"""The numeric parameters of the rules. A world can override any of them under `tuning`."""

from typing import Annotated, Any, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from engine.items.types import (
    MAX_SCORE,
    MAX_TIER,
    Amount,
    Count,
    Factor,
    FrozenModel,
    LootChannel,
    Rarity,
    Stats,
    TagSource,
    UnitFraction,
)


class RarityGrade(FrozenModel):
    """The point budget and maximum tag count of one rarity."""

    budget: Count
    tags: Annotated[int, Field(ge=1, le=4)]


class MonsterTier(FrozenModel):
    """The stats of a non-boss monster of one tier, and the reward for defeating it."""

    stats: Stats
    gold: Amount
    experience: Amount


class Budget(FrozenModel):
    """Amounts of the effects that a chat model or a rule verb can cause."""

    gold: int = 0
    items: int = 0
    keepsakes: int = 0
    # Percentages of maximum health.
    healing: int = 0
    foe_damage: int = 0
    # Gains in approval and trust.
    disposition: int = 0
    fights: int = 0
    # Attempts to settle an obstacle or end a fight.
    obstacles: int = 0
    characters: int = 0
    quests: int = 0
    consequences: int = 0


class Tuning(FrozenModel):
    source_coefficients: dict[TagSource, Factor] = Field(
        {"buff": 1.6, "character": 0.9, "weapon": 0.85, "armour": 0.75, "accessory": 0.8, "set": 0.9}
    )
    # The fit of a tag on a single axis, for each score from 1 to `MAX_SCORE`. The curve is steepest between
    # an average score and a background's best, so that the same tag differs plainly between characters.
    score_fits: Annotated[tuple[UnitFraction, ...], Field(min_length=MAX_SCORE, max_length=MAX_SCORE)] = (
        0, 0.02, 0.08, 0.2, 0.42, 0.62, 0.78, 0.87, 0.94, 1,
    )  # fmt: skip

    grades: dict[Rarity, RarityGrade] = Field(
        {
            "common": RarityGrade(budget=6, tags=1),
            "uncommon": RarityGrade(budget=10, tags=2),
            "rare": RarityGrade(budget=14, tags=2),
            "epic": RarityGrade(budget=19, tags=3),
        }
    )
    rarity_odds: dict[LootChannel, Annotated[dict[Rarity, Count], Field(min_length=1)]] = Field(
        {
            "treasure": {"common": 25, "uncommon": 45, "rare": 25, "epic": 5},
            "monster_drop": {"common": 55, "uncommon": 33, "rare": 10, "epic": 2},
            "shop": {"common": 35, "uncommon": 45, "rare": 20},
            "help_reward": {"common": 20, "uncommon": 55, "rare": 25},
            "quest_reward": {"uncommon": 25, "rare": 55, "epic": 20},
            "forge": {"rare": 1},
        }
    )
    boss_rarity_odds: Annotated[dict[Rarity, Count], Field(min_length=1)] = Field({"rare": 80, "epic": 20})
    budget_per_tier: Amount = 3
    budget_shares: dict[str, Factor] = Field(
        {"weapon": 1.0, "armour": 1.0, "accessory": 0.9, "consumable": 0.5}
    )
    # Plain items get a reduced budget; otherwise raw stats would outperform every build.
    plain_share: UnitFraction = 0.6
    points: dict[str, Factor] = Field(
        {"tag": 4, "buff": 1.5, "buff_turn": 0.25, "power": 3, "armour": 2, "health": 1, "heal": 0.2}
    )
    buff_turns: Count = 6
    kind_odds: dict[str, Count] = Field({"permanent": 68, "timed": 20, "plain": 12})
    semantic_drop_chance: UnitFraction = 0.4
    help_heal_share: UnitFraction = 0.5
    help_cooldown_cut: Amount = 1

    gold_per_point: Count = 5
    sell_share: UnitFraction = 0.4
    gold_per_scrap: Count = 4
    craft_scrap_share: UnitFraction = 0.45
    craft_gold_share: UnitFraction = 0.3
    reforge_gold_share: UnitFraction = 0.3
    shelves: Annotated[int, Field(ge=1, le=12)] = 4
    pack_size: Annotated[int, Field(ge=4, le=50)] = 20
    starting_gold: Amount = 30

    level_experience: Annotated[tuple[Count, ...], Field(max_length=30)] = (
        30, 70, 130, 210, 310, 430, 580, 760,
    )  # fmt: skip
    level_gain: Stats = Stats(power=1, health=4)
    # Added to `level_gain` for companions, who get no loot. Otherwise a solo party is underpowered.
    companion_level_gain: Stats = Stats(armour=1, health=3)
    # The options of a level's choice: the increase of one attribute, and the most tags and skills learned.
    level_attribute_gain: Count = 2
    learned_tags: Amount = 2
    learned_skills: Amount = 2
    average_score: Amount = 4

    threats: Annotated[tuple[MonsterTier, ...], Field(min_length=MAX_TIER, max_length=MAX_TIER)] = (
        MonsterTier(stats=Stats(power=6, armour=1, health=45), gold=10, experience=14),
        MonsterTier(stats=Stats(power=10, armour=3, health=90), gold=18, experience=30),
        MonsterTier(stats=Stats(power=15, armour=5, health=142), gold=28, experience=50),
    )
    threat_per_hero: Factor = 0.8
    boss_threat: Factor = 1.2
    # Extra threat per hero above `usual_party`, as a large party can focus attacks and include a healer.
    crowd_threat: UnitFraction = 0.035
    usual_party: Count = 4
    max_foes: Annotated[int, Field(ge=1, le=10)] = 6
    max_rounds: Annotated[int, Field(ge=1, le=50)] = 15
    damage_die: Count = 6
    defence: Amount = 9
    graze_share: UnitFraction = 0.5
    critical_factor: Factor = 1.75
    guard_share: UnitFraction = 0.5
    wind_up_guard_share: UnitFraction = 0.25
    exploit_difficulty: Amount = 10
    exposed_factor: Factor = 1.5
    exposed_rounds: Count = 2
    summoned_health_share: Factor = 0.6
    armour_to_halve: Count = 20
    full_area_targets: Factor = 2
    energy: Count = 4
    energy_per_turn: Amount = 1
    wound_turns: Count = 2
    skill_buff_turns: Count = 3
    flee_difficulty: Amount = 10
    recovery_share: UnitFraction = 0.35
    defeat_gold_share: UnitFraction = 0.25

    # The small, medium and large amount of each effect in a run-time scene. Gold is multiplied by the tier.
    effect_sizes: dict[str, tuple[Count, Count, Count]] = Field(
        {
            "gold": (4, 8, 15),
            "health": (10, 20, 35),
            "disposition": (3, 6, 10),
            "prices": (10, 15, 25),
            "difficulty": (9, 12, 16),
            "threat": (50, 70, 90),
            "days": (1, 2, 4),
        }
    )
    # The limits of a `Budget` for one day at one place, and for one chapter.
    daily_budget: dict[str, Amount] = Field(
        {
            "gold": 20, "items": 1, "keepsakes": 3, "healing": 50, "foe_damage": 70, "disposition": 24,
            "fights": 1, "obstacles": 3, "characters": 3, "quests": 1, "consequences": 3,
        }
    )  # fmt: skip
    chapter_budget: dict[str, Amount] = Field(
        {
            "gold": 60, "items": 2, "keepsakes": 10, "healing": 400, "foe_damage": 350, "disposition": 80,
            "fights": 3, "obstacles": 12, "characters": 12, "quests": 3, "consequences": 12,
        }
    )  # fmt: skip

    @field_validator(
        "source_coefficients", "grades", "rarity_odds", "budget_shares", "points", "kind_odds",
        "effect_sizes", "daily_budget", "chapter_budget", mode="after",
    )  # fmt: skip
    @classmethod
    def _merge_with_defaults(cls, overrides: dict[str, Any], info: ValidationInfo) -> dict[str, Any]:
        defaults = cls.model_fields[str(info.field_name)].default
        if unknown_keys := sorted(overrides.keys() - defaults.keys()):
            raise ValueError(f"'{unknown_keys[0]}' is not one of {', '.join(defaults)}")
        return {**defaults, **overrides}

    @model_validator(mode="after")
    def _validate_crafting_cost(self) -> Self:
        if self.craft_scrap_share + self.craft_gold_share < self.sell_share:
            raise ValueError(
                "sell_share exceeds craft_scrap_share + craft_gold_share, so crafting is profitable"
            )
        return self
