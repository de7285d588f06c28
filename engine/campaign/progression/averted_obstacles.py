"""Records that a check or a fight was settled another way, so that its `won` scene states nothing false."""

from engine.campaign.content.story_schema import AvertedOutcome
from engine.campaign.context import CampaignContext


def mark_obstacle_averted(context: CampaignContext, scene_id: str) -> None:
    """Apply `averted` to the `won` scene of `scene_id`. Neutral texts are used if it has no `averted`."""
    won = context.world.scenes[scene_id].won
    context.state.overlay.averted_outcomes[scene_id] = (
        won and won.averted
    ) or AvertedOutcome.model_construct(
        memory=context.translate("quest.memory.settled", place=context.place_name),
        rumour=context.translate("quest.rumour.settled", place=context.place_name),
    )
    context.refresh_world()
