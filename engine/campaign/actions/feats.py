"""Feats: ideas that no tactic covers, settled by an attribute check."""

import re
from collections.abc import Iterator
from dataclasses import replace

from engine.campaign.action import Action
from engine.campaign.actions.tactic_checks import choose_text
from engine.campaign.content.story_schema import Feat
from engine.campaign.context import CampaignContext
from engine.campaign.events import Paragraph
from engine.campaign.lines import CharacterLine
from engine.campaign.memory_writer import record_event
from engine.campaign.output import emit_narration, report_status
from engine.campaign.progression import relationships
from engine.campaign.progression.dispositions import apply_default_reaction
from engine.campaign.progression.item_results import build_roll_line, injure_character, show_item_events
from engine.campaign.progression.standing import apply_assistance
from engine.campaign.scripts import render_script
from engine.items.attribute_checks import roll_attribute_check
from engine.items.inventory import apply_buff
from engine.privacy.name_redaction import compile_name_pattern
from engine.text.normalization import truncate_text

_DIFFICULTY_BY_DANGER = {"low": 10, "medium": 12, "high": 14, "extreme": 16}
_DAMAGE_PERCENTAGE = 10
_MAX_DEED_LENGTH = 120


def iter_actions(context: CampaignContext) -> Iterator[Action]:
    for axis_id, axis in context.world.rules.axes.items():
        paraphrases = (*context.world.story.feats.get(axis_id, Feat()).means, axis.description)
        yield replace(
            context.build_action("attempt", axis_id, [axis.name]), name_groups=(), paraphrases=paraphrases
        )


async def attempt_feat(context: CampaignContext, action: Action) -> None:
    """Roll a feat: success buffs the hero, and failure damages them if `action.is_risky`.

    The effect applies once for each hero, place and day. A feat never advances the story.
    """
    state, hero, rules, axis = context.state, context.hero, context.world.rules, action.target
    attempt_key = f"{hero.id} {context.current_place_id}"
    is_repeat = attempt_key in state.attempted_feat_keys
    if deed := truncate_text(extract_deed(context, context.typed_text), _MAX_DEED_LENGTH):
        emit_narration(
            context, [Paragraph(text=context.translate("quest.feat.tries", name=hero.name), quote=deed)]
        )
    difficulty = _DIFFICULTY_BY_DANGER[context.place.area.danger_level]
    # A repeat has no stakes, so it does not use up a modifier.
    difficulty = difficulty if is_repeat else apply_assistance(context, hero.id, difficulty)
    roll = roll_attribute_check(rules, hero, axis, difficulty, context.rng)
    outcome = "won" if roll.is_success else "lost"
    is_hurt = action.is_risky and not (roll.is_success or is_repeat)
    report_status(context, build_roll_line(context, hero.id, roll))
    emit_narration(
        context, [Paragraph(text=_describe_outcome(context, axis, deed, "hurt" if is_hurt else outcome))]
    )
    if is_repeat:
        report_status(context, CharacterLine(kind="feat.again", name=hero.name))
        return
    state.attempted_feat_keys.append(attempt_key)
    event_id = await record_event(
        context,
        context.translate(f"quest.memory.feat_{outcome}", name=hero.name, place=context.place_name),
        words=context.typed_text,
    )
    if roll.is_success:
        tag = max(rules.tags, key=lambda tag_id: rules.tags[tag_id].affinity.get(axis, 0))
        hero, buff_event = apply_buff(hero, tag, rules.tuning.skill_buff_turns)
        show_item_events(context, [buff_event])
        for character_id in context.present_companion_ids:
            if context.world.story.companions[character_id].admires == axis:
                apply_default_reaction(context, character_id, "admires", event_id, state.chapter_id)
                relationships.strengthen_relation(context, character_id, "respects", hero.id)
    elif is_hurt:
        hero = injure_character(context, hero, _DAMAGE_PERCENTAGE)
    state.party = state.party.replace_members(hero)


def extract_deed(context: CampaignContext, text: str) -> str:
    """Return `text` without its subject and its "try to"."""
    pattern = f"^{context.translate('quest.cues.deed_prefix')}"
    return re.sub(pattern, "", text.strip("* "), flags=re.IGNORECASE)


def _describe_outcome(context: CampaignContext, axis: str, deed: str, outcome: str) -> str:
    """Return the author's line if `deed` is among the feat's `means`, and otherwise a general one.

    An author's line for a failure describes an injury, so it is used only if `outcome` is "hurt".
    """
    feat = context.world.story.feats.get(axis, Feat())
    is_authored = not deed or compile_name_pattern(feat.means).match(deed)
    script = {"won": feat.won, "hurt": feat.lost}.get(outcome, "") if is_authored else ""
    general_text = choose_text(context, f"feat.{outcome}")
    lines = [paragraph.text for paragraph in render_script(context, script, context.hero.id)]
    # `deed` must not change how many numbers `context.rng` yields, or a replay without it would diverge.
    return lines[context.state.action_count % len(lines)] if lines else general_text
