"""The schema of a world's rules entries. `Rules` keys each entry by its id."""

from string import Template
from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, Field, model_validator

from engine.items.types import (
    MAX_SCORE,
    Amount,
    Anchor,
    Factor,
    FrozenModel,
    Id,
    Name,
    ProvenanceReason,
    Rarity,
    Slot,
    Stats,
    Text,
    Tier,
    UnitFraction,
)

AttributeScores = dict[Id, Annotated[int, Field(ge=1, le=MAX_SCORE)]]
IdList = Annotated[tuple[Id, ...], Field(max_length=12)]
AttackMultiple = Annotated[float, Field(ge=0, le=10)]
PLACEHOLDERS = ("adjective", "noun", "anchor", "direction", "trait", "story")


def _validate_template(pattern: str) -> str:
    template = Template(pattern)
    if not template.is_valid() or set(template.get_identifiers()) - set(PLACEHOLDERS):
        raise ValueError(f"a pattern may use only ${', $'.join(PLACEHOLDERS)}")
    return pattern


TextTemplate = Annotated[Text, AfterValidator(_validate_template)]
TextTemplates = Annotated[tuple[TextTemplate, ...], Field(min_length=1)]


class RulesEntry(FrozenModel):
    name: Name
    description: Text = ""


class Tag(RulesEntry):
    """`name` is an adjective, because it is the first word of generated item names."""

    direction: Id
    affinity: Annotated[dict[Id, Factor], Field(min_length=1)]
    base: UnitFraction = 0.15


class Skill(RulesEntry):
    """`damage`, `wound` and `heal` are multiples of a basic attack. `wound` is damage over time."""

    target: Literal["foe", "foes", "ally", "allies", "self"] = "foe"
    cost: Amount = 2
    cooldown: Amount = 1
    damage: AttackMultiple = 0
    wound: AttackMultiple = 0
    drain: UnitFraction = 0
    stuns: bool = False
    heal: AttackMultiple = 0
    buff: Id | None = None
    guards: bool = False
    exposes: bool = Field(False, description="A hit has the effect of exploiting the target's weakness.")
    winds_up: bool = Field(False, description="It can be interrupted, and a guard stops more of it.")
    summons: bool = Field(False, description="The monster's escort joins the fight.")

    @property
    def is_hostile(self) -> bool:
        return self.target in ("foe", "foes")

    @model_validator(mode="after")
    def _validate_effects_for_target(self) -> Self:
        if self.is_hostile and (not self.damage or self.heal):
            raise ValueError("a skill aimed at foes needs damage, and cannot heal them")
        if not self.is_hostile and (self.damage or self.wound or self.drain or self.stuns or self.exposes):
            raise ValueError("a skill aimed at friends cannot damage, wound, drain, stun or expose")
        if self.summons and self.target != "self":
            raise ValueError("a skill that summons needs the target 'self'")
        return self


class Gear(RulesEntry):
    """An authored item. With no `slot` it is a consumable: it heals, and its `tags` are timed buffs."""

    slot: Slot | None = None
    rarity: Rarity = "common"
    tags: IdList = ()
    stats: Stats = Stats()
    heal: Amount = 0
    set: Id | None = None


class GearSet(RulesEntry):
    bonuses: dict[Annotated[int, Field(ge=2, le=3)], IdList]


class CharacterBackground(RulesEntry):
    attributes: AttributeScores
    stats: Stats
    tags: IdList
    skills: dict[Id, Amount] = Field(description="The level at which each is learned.")
    gear: IdList = ()
    growth: Annotated[IdList, Field(min_length=1, description="The axes that new levels offer, in turn.")]


class Monster(RulesEntry):
    """`health` and `power` multiply the tier's stats. A boss acts two to four times per round."""

    tier: Tier = 1
    boss: bool = False
    attributes: AttributeScores = Field({})
    health: Factor = 1
    power: Factor = 1
    tags: IdList = ()
    skills: IdList = ()
    weakness: Id | None = Field(None, description="The axis that exploits it. By default, its lowest.")
    weakness_hint: Annotated[Text, Field(max_length=100)] = ""
    escort: Id | None = None
    drops: dict[Id, UnitFraction] = Field({})

    @property
    def rank(self) -> tuple[bool, int]:
        return self.boss, self.tier


class LootTheme(FrozenModel):
    """The items that one kind of character, monster or place yields."""

    sources: dict[Anchor, tuple[Name, ...]] = Field({}, description="The ids, or givers' names, that use it.")
    means: dict[Anchor, tuple[Name, ...]] = Field({}, description="Phrases that match other sources to it.")
    tags: IdList = Field((), description="The tags that its `sources` add to a reward.")
    items: dict[Slot | Literal["consumable"], Annotated[dict[Name, Text], Field(min_length=1)]] = Field(
        description="Each noun with its description. A slot that is absent uses the world's `words`."
    )


class ItemTextTemplates(FrozenModel):
    nouns: dict[Slot | Literal["consumable"], Annotated[tuple[Name, ...], Field(min_length=1)]]
    plain: Name
    names: dict[Anchor, TextTemplates]
    # Shop item names omit the anchor, which would repeat in every name. The description includes it.
    wares: TextTemplate = "$adjective $noun"
    reasons: dict[ProvenanceReason, TextTemplates]
    story: TextTemplate
    direction: TextTemplate

    @model_validator(mode="after")
    def _validate_required_keys(self) -> Self:
        required_keys = {"nouns": (*get_args(Slot), "consumable"), "names": get_args(Anchor)}
        for field, keys in {**required_keys, "reasons": get_args(ProvenanceReason)}.items():
            if missing_keys := [key for key in keys if key not in getattr(self, field)]:
                raise ValueError(f"{field} needs an entry for '{missing_keys[0]}'")
        return self
