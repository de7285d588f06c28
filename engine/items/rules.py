"""A world's rules, with validation of cross-references."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib.resources import files
from typing import Annotated, Any, Self

from pydantic import Field, ValidationError, model_validator

from engine.common.errors import EchoesError, describe_validation_error, format_suggestion
from engine.items.rules_schema import (
    CharacterBackground,
    Gear,
    GearSet,
    IdList,
    ItemTextTemplates,
    LootTheme,
    Monster,
    RulesEntry,
    Skill,
    Tag,
)
from engine.items.tuning import Tuning
from engine.items.types import FrozenModel, Id
from engine.text.normalization import Language


class Rules(FrozenModel):
    axes: Annotated[dict[Id, RulesEntry], Field(min_length=6, max_length=6)]
    speed_axis: Id = Field(description="Decides dodging and flight.")
    directions: dict[Id, RulesEntry]
    tags: Annotated[dict[Id, Tag], Field(min_length=1, max_length=500)]
    skills: dict[Id, Skill]
    gear: dict[Id, Gear]
    sets: dict[Id, GearSet]
    backgrounds: Annotated[dict[Id, CharacterBackground], Field(min_length=1)]
    monsters: Annotated[dict[Id, Monster], Field(min_length=1)]
    staples: IdList = Field(description="Gear that every shop offers, once for each mention.")
    words: ItemTextTemplates
    loot_themes: dict[Id, LootTheme] = Field({})
    tuning: Tuning = Tuning()

    @model_validator(mode="after")
    def _validate_references(self) -> Self:
        for field, section, ids in self._iter_references():
            known_ids = getattr(self, section)
            for unknown_id in (
                entry_id for entry_id in ids if entry_id is not None and entry_id not in known_ids
            ):
                raise ValueError(
                    f"{field}: '{unknown_id}' is not in {section}{format_suggestion(unknown_id, known_ids)}"
                )
        return self

    def _iter_references(self) -> Iterator[tuple[str, str, Iterable[str | None]]]:
        yield "speed_axis", "axes", [self.speed_axis]
        yield "staples", "gear", self.staples
        for entry_id, tag in self.tags.items():
            yield f"tags.{entry_id}.direction", "directions", [tag.direction]
            yield f"tags.{entry_id}.affinity", "axes", tag.affinity
        for entry_id, skill in self.skills.items():
            yield f"skills.{entry_id}.buff", "tags", [skill.buff]
        for entry_id, gear in self.gear.items():
            yield f"gear.{entry_id}.tags", "tags", gear.tags
            yield f"gear.{entry_id}.set", "sets", [gear.set]
        for entry_id, gear_set in self.sets.items():
            for piece_count, tags in gear_set.bonuses.items():
                yield f"sets.{entry_id}.bonuses.{piece_count}", "tags", tags
        for entry_id, background in self.backgrounds.items():
            yield f"backgrounds.{entry_id}.attributes", "axes", background.attributes
            yield f"backgrounds.{entry_id}.growth", "axes", background.growth
            yield f"backgrounds.{entry_id}.tags", "tags", background.tags
            yield f"backgrounds.{entry_id}.skills", "skills", background.skills
            yield f"backgrounds.{entry_id}.gear", "gear", background.gear
        for entry_id, theme in self.loot_themes.items():
            yield f"loot_themes.{entry_id}.tags", "tags", theme.tags
            yield f"loot_themes.{entry_id}.sources.encounter", "monsters", theme.sources.get("encounter", ())
        for entry_id, monster in self.monsters.items():
            yield f"monsters.{entry_id}.attributes", "axes", monster.attributes
            yield f"monsters.{entry_id}.weakness", "axes", [monster.weakness]
            yield f"monsters.{entry_id}.tags", "tags", monster.tags
            yield f"monsters.{entry_id}.skills", "skills", monster.skills
            yield f"monsters.{entry_id}.escort", "monsters", [monster.escort]
            yield f"monsters.{entry_id}.drops", "gear", monster.drops

    def fill_attribute_scores(self, explicit_scores: Mapping[str, int]) -> dict[str, int]:
        """Return a score for every axis. Axes absent from `explicit_scores` get `average_score - 1`."""
        return {axis: explicit_scores.get(axis, max(1, self.tuning.average_score - 1)) for axis in self.axes}


def load_rules(sections: Mapping[str, object] | None = None, language: Language = "en") -> Rules:
    """Validate `sections`, taking each missing section from the default rules in `language`."""
    defaults = _read_json_resource("default_rules.json")
    if language != "en":
        defaults = _deep_merge(defaults, _read_json_resource(f"default_rules.{language}.json"))
    try:
        return Rules.model_validate({**defaults, **(sections or {})})
    except ValidationError as error:
        raise EchoesError(describe_validation_error(error, Rules)) from None


def list_loot_themes(rules: Rules, language: Language) -> list[LootTheme]:
    """Return the default themes, which start with the generic ones, then the world's own.

    A world with its own nouns or reasons and no themes gets none, because a theme replaces both.
    """
    default_rules = _load_themed_default_rules(language)
    words, default_words = rules.words, default_rules.words
    if not rules.loot_themes and (words.nouns, words.reasons) != (default_words.nouns, default_words.reasons):
        return []
    return [*default_rules.loot_themes.values(), *rules.loot_themes.values()]


@cache
def _load_themed_default_rules(language: Language) -> Rules:
    return load_rules({"loot_themes": _read_json_resource(f"loot_themes.{language}.json")}, language)


def _read_json_resource(name: str) -> Any:
    return json.loads(files("engine.items").joinpath(name).read_bytes())


def _deep_merge(base: Any, override: Any) -> Any:
    if isinstance(base, dict):
        return base | {key: _deep_merge(base.get(key), value) for key, value in override.items()}
    return override
