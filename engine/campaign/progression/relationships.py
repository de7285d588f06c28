"""Maintains the "respects" and "rivals" edges from companions to other party members."""

from collections.abc import Mapping
from itertools import permutations
from typing import Literal

from engine.campaign.content.story_schema import Reaction
from engine.campaign.context import CampaignContext
from engine.memory.graph_types import SOCIAL_WEIGHT_RANGES
from engine.memory.scope import GraphScope

SocialRelation = Literal["respects", "rivals"]

# The number of increments from an edge's minimum weight to its maximum.
_WEIGHT_INCREMENT_COUNT = 12
# Two companions become rivals if their approval changes by at least this much, with opposite signs.
_MIN_RIVALRY_DELTA = 8


def strengthen_relation(
    context: CampaignContext, character_id: str, relation: SocialRelation, target_id: str
) -> None:
    """Increase the weight of the `relation` edge from `character_id` to `target_id`.

    The edge is in the companion's scope, and spreads their recall activation to the target's events.
    """
    counts = context.state.relation_counts.setdefault(character_id, {}).setdefault(relation, {})
    previous_count, (min_weight, max_weight) = counts.get(target_id, 0), SOCIAL_WEIGHT_RANGES[relation]
    counts[target_id], weight = (
        previous_count + 1,
        min_weight + (max_weight - min_weight) * previous_count / _WEIGHT_INCREMENT_COUNT,
    )
    context.memory.add_edge(
        character_id,
        relation,
        target_id,
        GraphScope.from_character(character_id),
        weight,
        {"game_day": context.state.day},
    )


def record_rivalries(context: CampaignContext, reactions: Mapping[str, Reaction]) -> None:
    approval_deltas = {
        character_id: reaction.approval
        for character_id, reaction in reactions.items()
        if abs(reaction.approval) >= _MIN_RIVALRY_DELTA
    }
    for character_id, target_id in permutations(
        [character_id for character_id in approval_deltas if character_id in context.state.companion_ids], 2
    ):
        if approval_deltas[character_id] * approval_deltas[target_id] < 0:
            strengthen_relation(context, character_id, "rivals", target_id)


def list_strongest_targets(
    context: CampaignContext, character_id: str, relation: SocialRelation
) -> list[str]:
    """Return the IDs of the current party members with the highest count for `relation`."""
    counts = context.state.relation_counts.get(character_id, {}).get(relation, {})
    member_counts = {
        target_id: counts[target_id] for target_id in context.state.party.members if target_id in counts
    }
    return [target_id for target_id, count in member_counts.items() if count == max(member_counts.values())]
