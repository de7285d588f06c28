"""Unlocks camp features. The camp's node stores them in its `unlocked_features` property."""

from dataclasses import replace

from engine.campaign.conditions import evaluate_condition
from engine.campaign.content.story_schema import CampFeatureId
from engine.campaign.context import CampaignContext
from engine.campaign.lines import FixedLine
from engine.campaign.output import emit_narration, report_status
from engine.campaign.scripts import render_script
from engine.memory.graph_types import Node
from engine.memory.scope import CAMP_ID, CAMP_SCOPE

# The features that are available from the start if `Story.camp_features` does not list them.
_DEFAULT_FEATURE_IDS: tuple[CampFeatureId, ...] = ("craft", "reforge")
_UNLOCKED_PROPERTY = "unlocked_features"


def has_feature(context: CampaignContext, feature_id: CampFeatureId) -> bool:
    if feature_id in context.world.story.camp_features:
        return feature_id in _get_camp_node(context).get_list_property(_UNLOCKED_PROPERTY)
    return feature_id in _DEFAULT_FEATURE_IDS


def is_feature_locked(context: CampaignContext, feature_id: str) -> bool:
    """Return True if the story lists `feature_id` and it has not been unlocked."""
    return any(
        listed_id == feature_id and not has_feature(context, listed_id)
        for listed_id in context.world.story.camp_features
    )


def unlock_features(context: CampaignContext) -> None:
    """Permanently unlock each feature whose condition is true."""
    for feature_id, feature in context.world.story.camp_features.items():
        if not has_feature(context, feature_id) and evaluate_condition(context, feature.when):
            node = _get_camp_node(context)
            unlocked_ids = [*node.get_list_property(_UNLOCKED_PROPERTY), feature_id]
            context.memory.stage_record(
                replace(node, properties=node.properties | {_UNLOCKED_PROPERTY: unlocked_ids})
            )
            emit_narration(context, render_script(context, feature.text))
            report_status(context, FixedLine.model_validate({"kind": f"camp_unlocked.{feature_id}"}))


def _get_camp_node(context: CampaignContext) -> Node:
    node = context.memory.get_node(CAMP_ID, CAMP_SCOPE)
    assert node
    return node
