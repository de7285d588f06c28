"""Renders authored scripts: filters their lines by condition and resolves their speakers."""

from engine.campaign.conditions import evaluate_condition
from engine.campaign.content.script_parser import parse_lines
from engine.campaign.content.story_schema import VoiceTrigger
from engine.campaign.context import CampaignContext
from engine.campaign.events import Paragraph
from engine.campaign.state import PARTY_NODE_ID


def render_script(context: CampaignContext, script: str, target_id: str = PARTY_NODE_ID) -> list[Paragraph]:
    """Return the lines of `script` whose conditions are true, omitting those of absent companions."""
    paragraphs = []
    for line in parse_lines(script):
        speaker = line.speaker
        if evaluate_condition(context, line.condition, target_id) and (
            speaker not in context.world.story.companions or speaker in context.present_ids
        ):
            if speaker in context.world.worldbook.characters:
                context.involved_ids.append(speaker)
                paragraphs.append(Paragraph(speaker=context.get_name(speaker), text=line.text))
            else:
                paragraphs.append(Paragraph(text=f"{speaker}: {line.text}" if speaker else line.text))
    return paragraphs


def choose_line(context: CampaignContext, script: str, fallback_key: str) -> str:
    """Return a random line of `script`, or else a variant of `fallback_key`, which bars separate.

    The script's disposition conditions refer to `context.hero`.
    """
    return context.rng.choice(
        [line.text for line in render_script(context, script, context.hero.id)]
        or context.translate(fallback_key).split("|")
    )


def choose_voice_line(context: CampaignContext, character_id: str, trigger: VoiceTrigger) -> str:
    return choose_line(
        context, context.world.story.voices.get(character_id, {}).get(trigger, ""), f"quest.says.{trigger}"
    )
