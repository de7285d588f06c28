"""What all tactics share: their attribute, their difficulty, their limits and their texts.

A tactic is a common idea with rules of its own, such as haggling. It builds a scene with a check.
"""

from dataclasses import dataclass

from engine.campaign.actions.runtime_scenes import SceneOutcome, apply_scene, validate_scene
from engine.campaign.content.story_schema import Feat, SceneCheck, StoryScene
from engine.campaign.context import CampaignContext
from engine.campaign.lines import CharacterLine, DifficultyLine
from engine.campaign.output import report_status
from engine.campaign.parsing.utterance import list_cues
from engine.campaign.progression.reputation import count_known_misdeeds
from engine.campaign.progression.standing import get_first_hero_id
from engine.privacy.name_redaction import compile_name_pattern

# `Action.target` of a tactic whose `secondary_target` is an obstacle's ID.
OBSTACLE_TARGET = "@obstacle"
# In the order of the default attributes, which decides if no description of a world's attribute matches.
_TRAITS = ("might", "agility", "endurance", "wits", "presence")
_MAX_STANDING_MODIFIER = 4
_DIFFICULTY_PER_MISDEED = 2
_MAX_STORED_KEYS = 500


@dataclass(frozen=True, slots=True)
class _Tactic:
    trait: str
    base_difficulty: int
    # The disposition level that lowers the difficulty, by 1 for each `points_per_step`.
    level: str = "approval"
    points_per_step: int = 10


_TACTICS = {
    "persuade": _Tactic("presence", 12),
    "haggle": _Tactic("presence", 12),
    "parley": _Tactic("presence", 11),
    "intimidate": _Tactic("might", 9),
    "threaten": _Tactic("might", 13, "fear"),
    "deceive": _Tactic("wits", 11, "trust", 5),
    "steal": _Tactic("agility", 13, "trust", 5),
    "sneak": _Tactic("agility", 12),
    "assist": _Tactic("endurance", 9),
}


def find_axis(context: CampaignContext, verb: str) -> str:
    """Return the attribute whose feats list `verb`, or else whose description best fits its trait."""
    rules, feats, trait = context.world.rules, context.world.story.feats, _TACTICS[verb].trait
    verb_cue = list_cues(context.translate, "intimidate" if verb == "threaten" else verb)[0]
    trait_pattern = compile_name_pattern(list_cues(context.translate, f"trait_{trait}"))
    axis_ids = list(rules.axes)
    return max(
        axis_ids,
        key=lambda axis_id: (
            verb_cue in feats.get(axis_id, Feat()).means,
            len(trait_pattern.findall(f"{rules.axes[axis_id].name} {rules.axes[axis_id].description}")),
            trait == "agility" and axis_id == rules.speed_axis,
            axis_ids.index(axis_id) == _TRAITS.index(trait),
        ),
    )


async def roll_tactic(
    context: CampaignContext,
    verb: str,
    won: StoryScene,
    lost: StoryScene,
    *,
    character_id: str = "",
    extra_difficulty: int = 0,
) -> SceneOutcome:
    """Roll the check of `verb`, and apply `won` or `lost`. `character_id` is whom it is tried on."""
    modifier_lines = _list_modifier_lines(context, verb, character_id) if character_id else []
    difficulty = (
        _TACTICS[verb].base_difficulty + extra_difficulty + sum(line.amount for line in modifier_lines)
    )
    scene = StoryScene(
        check=SceneCheck(axis=find_axis(context, verb), difficulty=difficulty), won=won, lost=lost
    )
    validate_scene(context, scene, "rules")
    report_status(context, *modifier_lines)
    return await apply_scene(context, scene, "rules")


def _list_modifier_lines(context: CampaignContext, verb: str, character_id: str) -> list[DifficultyLine]:
    tactic, names = _TACTICS[verb], {"name": context.hero.name, "other_name": context.get_name(character_id)}
    steps = int(getattr(context.get_disposition(character_id), tactic.level) / tactic.points_per_step)
    standing_modifier = -max(-_MAX_STANDING_MODIFIER, min(steps, _MAX_STANDING_MODIFIER))
    # A bad name makes a threat more credible.
    misdeed_modifier = count_known_misdeeds(context, character_id) * (
        -1 if verb == "threaten" else _DIFFICULTY_PER_MISDEED
    )
    lines = (
        DifficultyLine(kind="tactic.standing", amount=standing_modifier, **names),
        DifficultyLine(kind="tactic.reputation", amount=misdeed_modifier, **names),
    )
    return [line for line in lines if line.amount]


def start_attempt(context: CampaignContext, verb: str, target_id: str) -> bool:
    """Count an attempt. Report a repeat and return False if it was made today, or won in this chapter."""
    state, key = context.state, _build_attempt_key(context, verb, target_id)
    if f"{state.chapter_id} {key}" in state.tactic_keys:
        report_status(context, CharacterLine(kind="tactic.exhausted", name=context.hero.name))
        return False
    if key in state.attempted_feat_keys:
        report_status(context, CharacterLine(kind="tactic.tried_today", name=context.hero.name))
        return False
    state.attempted_feat_keys.append(key)
    return True


def record_success(context: CampaignContext, verb: str, target_id: str) -> None:
    store_key(context, f"{context.state.chapter_id} {_build_attempt_key(context, verb, target_id)}")


def store_key(context: CampaignContext, key: str) -> None:
    context.state.tactic_keys = [*context.state.tactic_keys, key][-_MAX_STORED_KEYS:]


def _build_attempt_key(context: CampaignContext, verb: str, target_id: str) -> str:
    return f"{get_first_hero_id(context)} {verb} {target_id}"


def choose_text(context: CampaignContext, key: str, character_id: str = "", **values: str) -> str:
    """Return a random variant of `quest.{key}`. It is split before it is filled, as a name may have a bar."""
    values |= {
        "name": context.hero.name,
        "other": context.get_name(character_id),
        "place": context.place_name,
    }
    template = context.translate(f"quest.{key}", **{name: f"{{{name}}}" for name in values})
    return context.rng.choice(template.split("|")).format_map(values)
