"""Build computation: each tag is scored independently against attributes, and the bonuses are summed."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from engine.items.rules import Rules
from engine.items.state import BuildProfile, Character, Item
from engine.items.types import SLOTS, FrozenModel, Slot, TagSource
from engine.turns.events import Refusal

MAX_MISSING_TAGS = 3
_MIN_FIT_ADVANTAGE = 0.1
# The value of one point of each stat, in units of damage multiplier.
_POWER_WEIGHT, _ARMOUR_WEIGHT, _HEALTH_WEIGHT = 0.1, 0.05, 0.02


class TagBonus(NamedTuple):
    """One tag's contribution to a build. `by_axis` splits `bonus` among the axes."""

    tag: str
    source: TagSource
    fit: float
    bonus: float
    by_axis: dict[str, float]

    @property
    def leading_axis(self) -> str:
        return max(self.by_axis, key=self.by_axis.__getitem__)


class Build(NamedTuple):
    rows: tuple[TagBonus, ...]

    @property
    def multiplier(self) -> float:
        return 1 + sum(row.bonus for row in self.rows)

    @property
    def by_axis(self) -> dict[str, float]:
        totals: dict[str, float] = {}
        for row in self.rows:
            for axis, bonus in row.by_axis.items():
                totals[axis] = totals.get(axis, 0) + bonus
        return totals


class EquipmentChange(FrozenModel):
    """The effect of equipping an item. `before` and `after` are multipliers, including set bonuses."""

    replaces: str | None
    before: float
    after: float
    power: int
    armour: int
    health: int

    @property
    def upgrade_score(self) -> float:
        """Positive for an upgrade."""
        stats = self.power * _POWER_WEIGHT + self.armour * _ARMOUR_WEIGHT + self.health * _HEALTH_WEIGHT
        return round(self.after - self.before + stats, 6)

    @property
    def has_any_gain(self) -> bool:
        return max(round(self.after - self.before, 6), self.power, self.armour, self.health) > 0


def _compute_fit_by_axis(rules: Rules, character: Character, tag: str) -> dict[str, float]:
    affinity, score_fits = rules.tags[tag].affinity, rules.tuning.score_fits
    total_weight = sum(affinity.values())
    return {
        axis: weight / total_weight * score_fits[character.attributes[axis] - 1]
        for axis, weight in affinity.items()
    }


def compute_tag_fit(rules: Rules, character: Character, tag: str) -> float:
    """Return the mean of the attributes' `score_fits`, weighted by the affinities of `tag`."""
    return sum(_compute_fit_by_axis(rules, character, tag).values())


def compute_mean_fit(rules: Rules, character: Character, tags: Collection[str]) -> float:
    return sum(compute_tag_fit(rules, character, tag) for tag in tags) / max(1, len(tags))


def sort_tags_by_fit(rules: Rules, character: Character, tags: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set(tags), key=lambda tag: (-compute_tag_fit(rules, character, tag), tag)))


def count_worn_set_pieces(character: Character) -> Counter[str]:
    return Counter(item.set for item in character.equipment.values() if item.set)


def _iter_tags_with_source(rules: Rules, character: Character) -> Iterator[tuple[str, TagSource]]:
    yield from ((tag, "character") for tag in character.tags)
    for slot in SLOTS:
        if item := character.equipment.get(slot):
            yield from ((tag, slot) for tag in item.tags)
    for set_id, worn_count in count_worn_set_pieces(character).items():
        for required_count, tags in rules.sets[set_id].bonuses.items():
            if worn_count >= required_count:
                yield from ((tag, "set") for tag in tags)
    yield from ((tag, "buff") for tag in character.buffs)


def compute_build(rules: Rules, character: Character) -> Build:
    rows = []
    for tag, source in _iter_tags_with_source(rules, character):
        fits = _compute_fit_by_axis(rules, character, tag)
        weight = rules.tags[tag].base * rules.tuning.source_coefficients[source]
        total = sum(fits.values())
        by_axis = {axis: weight * axis_fit for axis, axis_fit in fits.items()}
        rows.append(TagBonus(tag=tag, source=source, fit=total, bonus=weight * total, by_axis=by_axis))
    return Build(rows=tuple(rows))


def compute_equipment_change(rules: Rules, character: Character, item: Item) -> EquipmentChange:
    if item.slot is None:
        raise Refusal("quest.refused.not_wearable", item=item.name)
    equipped_character = character.copy_with(equipment=character.equipment | {item.slot: item})
    replaced_item, before, after = (
        character.equipment.get(item.slot),
        character.stats,
        equipped_character.stats,
    )
    return EquipmentChange(
        replaces=replaced_item.name if replaced_item else None,
        before=compute_build(rules, character).multiplier,
        after=compute_build(rules, equipped_character).multiplier,
        power=after.power - before.power,
        armour=after.armour - before.armour,
        health=after.health - before.health,
    )


def is_upgrade(rules: Rules, character: Character, item: Item) -> bool:
    return item.slot is not None and compute_equipment_change(rules, character, item).upgrade_score > 0


def find_better_wearer(
    rules: Rules, holder: Character, allies: Iterable[Character], item: Item
) -> Character | None:
    """Return the ally whom the tags of `item` fit best, if it is their upgrade and fits `holder` worse."""
    min_fit = compute_mean_fit(rules, holder, item.tags) + _MIN_FIT_ADVANTAGE
    candidates = (
        ally
        for ally in allies
        if compute_mean_fit(rules, ally, item.tags) >= min_fit and is_upgrade(rules, ally, item)
    )
    return max(candidates, key=lambda ally: compute_mean_fit(rules, ally, item.tags), default=None)


def is_obsolete(rules: Rules, character: Character, item: Item) -> bool:
    """True for gear that is no upgrade. A set piece is never obsolete, because it may complete a set."""
    return item.slot is not None and not item.set and not is_upgrade(rules, character, item)


def list_obsolete_gear(rules: Rules, character: Character, *, include_stash: bool = False) -> list[Item]:
    spare_items = character.pack + (character.stash if include_stash else ())
    return [item for item in spare_items if is_obsolete(rules, character, item)]


def _list_permanent_tags(rules: Rules, character: Character) -> list[str]:
    return sorted(tag for tag, source in _iter_tags_with_source(rules, character) if source != "buff")


def compute_build_signature(rules: Rules, character: Character) -> str:
    """Return the sorted permanent tags as a string. Buffs are excluded, so they never change shop stock."""
    return ",".join(_list_permanent_tags(rules, character))


def compute_build_profile(rules: Rules, character: Character) -> BuildProfile:
    owned_tags = _list_permanent_tags(rules, character)
    fit_by_direction: dict[str, float] = {}
    for tag in owned_tags or sort_tags_by_fit(rules, character, rules.tags)[:1]:
        direction = rules.tags[tag].direction
        fit_by_direction[direction] = fit_by_direction.get(direction, 0) + compute_tag_fit(
            rules, character, tag
        )
    main_direction = max(fit_by_direction, key=fit_by_direction.__getitem__)
    direction_tags = sort_tags_by_fit(
        rules, character, (tag_id for tag_id, tag in rules.tags.items() if tag.direction == main_direction)
    )
    return BuildProfile(
        direction=main_direction,
        owned_tags=tuple(tag for tag in direction_tags if tag in owned_tags),
        missing_tags=tuple(tag for tag in direction_tags if tag not in owned_tags)[:MAX_MISSING_TAGS],
        weakest_slot=min(SLOTS, key=lambda slot: _get_best_slot_value(character, slot)),
    )


def _get_best_slot_value(character: Character, slot: Slot) -> int:
    """Include pack items, so that `slot` stops being the weakest once an item is awarded for it."""
    return max((item.value for item in character.carried_items if item.slot == slot), default=0)
