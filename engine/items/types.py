"""Literal types and base models shared by the rules schema, state and events."""

from typing import Annotated, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from engine.common.field_aliases import ALIAS_CONFIG

Slot = Literal["weapon", "armour", "accessory"]
TagSource = Literal["buff", "character", "weapon", "armour", "accessory", "set"]
Rarity = Literal["common", "uncommon", "rare", "epic"]
# "permanent" is tagged equipment, "timed" is a consumable buff, and "plain" has only stats or healing.
ItemKind = Literal["permanent", "timed", "plain"]
LootChannel = Literal["treasure", "monster_drop", "shop", "help_reward", "quest_reward", "forge"]
Anchor = Literal["scene", "encounter", "character"]
ProvenanceReason = Literal["lost", "trophy", "wares", "thanks", "earned", "made"]

SLOTS: tuple[Slot, ...] = get_args(Slot)
MAX_SCORE = 10
MAX_TIER = 3

Id = Annotated[str, StringConstraints(pattern=r"^[\w-]{1,40}$")]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=300)]
Tier = Annotated[int, Field(ge=1, le=MAX_TIER)]
UnitFraction = Annotated[float, Field(ge=0, le=1)]
Factor = Annotated[float, Field(gt=0, le=100)]
Amount = Annotated[int, Field(ge=0, le=100_000)]
Count = Annotated[int, Field(ge=1, le=100_000)]


class FrozenModel(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False) | ALIAS_CONFIG


class Stats(FrozenModel):
    power: Amount = 0
    armour: Amount = 0
    health: Amount = 0

    def __add__(self, other: Stats) -> Stats:
        return Stats(
            power=self.power + other.power,
            armour=self.armour + other.armour,
            health=self.health + other.health,
        )
