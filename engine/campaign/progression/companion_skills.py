"""Each companion's own skills, which they have in addition to those of their background."""

from engine.campaign.context import CampaignContext
from engine.combat.default_skills import COMPANION_SKILL_IDS


def grant_companion_skills(context: CampaignContext) -> None:
    """Add each companion's own skills, if absent. Companions with none authored get the defaults in turn."""
    state = context.state
    for index, (companion_id, companion) in enumerate(context.world.story.companions.items()):
        if member := state.party.members.get(companion_id):
            own_skill_ids = companion.skills or [COMPANION_SKILL_IDS[index % len(COMPANION_SKILL_IDS)]]
            skill_ids = tuple(dict.fromkeys([*member.skills, *own_skill_ids]))
            state.party = state.party.replace_members(member.copy_with(skills=skill_ids))
