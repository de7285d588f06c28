"""Each hero's exposed lies, thefts and threats, and which characters know of them."""

from engine.campaign.context import CampaignContext
from engine.campaign.memory_writer import build_memory_scene
from engine.campaign.progression.standing import get_first_hero_id
from engine.memory.rumours import list_rumours

_MAX_STORED_MISDEEDS = 12
_MAX_COUNTED_MISDEEDS = 3
_MARKUP_PERCENTAGE_PER_MISDEED = 10


def record_misdeed(context: CampaignContext, event_id: str) -> None:
    misdeed_ids, hero_id = context.state.misdeed_ids_by_hero, get_first_hero_id(context)
    misdeed_ids[hero_id] = [*misdeed_ids.get(hero_id, []), event_id][-_MAX_STORED_MISDEEDS:]


def count_known_misdeeds(context: CampaignContext, character_id: str) -> int:
    """Count the misdeeds of `context.hero` that the character witnessed or, as a resident, has heard of."""
    memory, event_ids = context.memory, context.state.misdeed_ids_by_hero.get(get_first_hero_id(context))
    if not event_ids:
        return 0
    rumours = (
        list_rumours(memory, build_memory_scene(context)) if character_id in context.resident_ids else []
    )
    rumoured_ids = {node.hearsay_of for rumour in rumours if (node := memory.get_node(rumour.id))}
    known_count = sum(
        event_id in rumoured_ids or memory.has_knowledge_of(character_id, event_id) for event_id in event_ids
    )
    return min(known_count, _MAX_COUNTED_MISDEEDS)


def compute_markup_percentage(context: CampaignContext) -> int:
    """Return what the keeper of this shop adds to the prices for `context.hero`."""
    return _MARKUP_PERCENTAGE_PER_MISDEED * sum(
        count_known_misdeeds(context, keeper_id) for keeper_id in context.resident_ids[:1]
    )
