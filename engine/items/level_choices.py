"""The choice that each new level offers: an attribute increase, an innate tag or a skill."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Literal

from engine.items.build import compute_build, compute_mean_fit, compute_tag_fit, sort_tags_by_fit
from engine.items.rules import Rules
from engine.items.state import Character
from engine.items.types import MAX_SCORE, FrozenModel

OPTION_COUNT = 3
# Successive levels offer this many of the best-fitting tags, in rotation.
_TAG_CANDIDATE_COUNT = 3
# A candidate's minimum fit, as a fraction of the best candidate's.
_MIN_RELATIVE_FIT = 0.5


class LevelOption(FrozenModel):
    """`target` is the id of an axis, a tag or a skill. `amount` is the increase of an attribute."""

    kind: Literal["attribute", "tag", "skill"]
    target: str
    amount: int = 0


def list_level_options(rules: Rules, character: Character) -> list[LevelOption]:
    """Return the options for the first of `character.unspent_levels`, or an empty list if there is none.

    They depend on neither gear nor an RNG, so they stay the same until one is chosen.
    """
    if not character.unspent_levels:
        return []
    level = character.unspent_levels[0]
    other_options = [
        *(LevelOption(kind="tag", target=tag) for tag in _list_tags(rules, character, level)[:1]),
        *(LevelOption(kind="skill", target=skill) for skill in _list_skills(rules, character, level)[:1]),
    ]
    attribute_options = _iter_attribute_options(rules, character, level)
    return [*islice(attribute_options, OPTION_COUNT - len(other_options)), *other_options]


def discard_empty_choices(rules: Rules, character: Character) -> Character:
    """Remove the leading `unspent_levels` that have no option, because every limit has been reached."""
    while character.unspent_levels and not list_level_options(rules, character):
        character = character.copy_with(unspent_levels=character.unspent_levels[1:])
    return character


def apply_level_option(character: Character, option: LevelOption) -> Character:
    """Spend the first of `character.unspent_levels` on `option`, which is from `list_level_options`."""
    character = character.copy_with(unspent_levels=character.unspent_levels[1:])
    match option.kind:
        case "attribute":
            score = character.attributes[option.target] + option.amount
            return character.copy_with(attributes=character.attributes | {option.target: score})
        case "tag":
            return character.copy_with(tags=(*character.tags, option.target))
        case "skill":
            return character.copy_with(skills=(*character.skills, option.target))


def select_companion_option(rules: Rules, companion: Character) -> LevelOption | None:
    """Return the option that gives `companion` the highest damage multiplier."""
    return max(
        list_level_options(rules, companion),
        key=lambda option: compute_build(rules, apply_level_option(companion, option)).multiplier,
        default=None,
    )


def _rotate_ids(ids: Sequence[str], level: int) -> list[str]:
    """Rotate `ids` by one position for each level after 2, which is the first level with a choice."""
    offset = (level - 2) % max(1, len(ids))
    return [*ids[offset:], *ids[:offset]]


def _iter_attribute_options(rules: Rules, character: Character, level: int) -> Iterator[LevelOption]:
    """Yield the background's `growth` axes, then the other axes by descending score."""
    scores = character.attributes
    growth_axes = _rotate_ids(rules.backgrounds[character.template].growth, level)
    for axis in dict.fromkeys([*growth_axes, *sorted(scores, key=lambda axis: -scores[axis])]):
        if amount := min(rules.tuning.level_attribute_gain, MAX_SCORE - scores[axis]):
            yield LevelOption(kind="attribute", target=axis, amount=amount)


def _list_tags(rules: Rules, character: Character, level: int) -> list[str]:
    if len({*character.tags} - {*rules.backgrounds[character.template].tags}) >= rules.tuning.learned_tags:
        return []
    tags = sort_tags_by_fit(rules, character, rules.tags.keys() - {*character.tags})
    fits = {tag: compute_tag_fit(rules, character, tag) for tag in tags[:_TAG_CANDIDATE_COUNT]}
    return _rotate_ids(
        [tag for tag, fit in fits.items() if fit >= _MIN_RELATIVE_FIT * max(fits.values())], level
    )


def _list_skills(rules: Rules, character: Character, level: int) -> list[str]:
    """Return the skills that other backgrounds have at `level`, from the best-fitting background first."""
    own_skills = rules.backgrounds[character.template].skills
    if len({*character.skills} - {*own_skills}) >= rules.tuning.learned_skills:
        return []
    backgrounds = sorted(
        rules.backgrounds.values(), key=lambda other: -compute_mean_fit(rules, character, other.tags)
    )
    skills = dict.fromkeys(
        skill
        for background in backgrounds
        for skill, required_level in background.skills.items()
        if required_level <= level and skill not in own_skills and skill not in character.skills
    )
    return _rotate_ids([*skills], level)
