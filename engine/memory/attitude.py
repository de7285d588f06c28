"""Explains a character's attitude with the causal chains of events that the party knows."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from engine.memory.campaign_memory import CampaignMemory
from engine.memory.dispositions import ApprovalStage, DispositionChange, DispositionLevels
from engine.memory.events import Memory
from engine.memory.graph_types import CAUSAL_RELATIONS

MAX_CAUSAL_CHAIN_LENGTH = 4


@dataclass(frozen=True, slots=True)
class AttitudeReason:
    change: DispositionChange
    # Ordered from the root cause to the event of `change`. Empty if `change.event_id` is None.
    chain: list[Memory]


@dataclass(frozen=True, slots=True)
class Attitude:
    levels: DispositionLevels
    stage: ApprovalStage
    # Oldest first.
    reasons: list[AttitudeReason]


def explain_attitude(
    memory: CampaignMemory, character_id: str, target_id: str, party_ids: Collection[str], limit: int = 5
) -> Attitude:
    """Return the current disposition and its `limit` largest changes.

    A change that has an event is omitted unless a character in `party_ids` knows that event.
    """
    disposition = memory.get_disposition(character_id, target_id)

    def is_known(event_id: str) -> bool:
        return any(memory.has_knowledge_of(member_id, event_id) for member_id in party_ids)

    def build_causal_chain(event_id: str | None) -> list[Memory]:
        chain: list[Memory] = []
        while event_id and len(chain) < MAX_CAUSAL_CHAIN_LENGTH and (event := memory.get_node(event_id)):
            # `note` is private to the character, and `told_by` may also be secret.
            chain.insert(0, replace(Memory.from_node(event), note="", told_by=None))
            cause_ids = [
                link.source
                for link in event.links
                if link.relation in CAUSAL_RELATIONS and link.target == event.id
            ]
            event_id = next(
                (
                    cause_id
                    for cause_id in cause_ids
                    if is_known(cause_id) and memory.has_knowledge_of(character_id, cause_id)
                ),
                None,
            )
        return chain

    visible_changes = [
        change for change in disposition.history if not change.event_id or is_known(change.event_id)
    ]
    largest_indexes = sorted(
        range(len(visible_changes)), key=lambda index: (-visible_changes[index].magnitude, -index)
    )[:limit]
    reasons = [
        AttitudeReason(visible_changes[index], build_causal_chain(visible_changes[index].event_id))
        for index in sorted(largest_indexes)
    ]
    return Attitude(DispositionLevels.model_validate(disposition.model_dump()), disposition.stage, reasons)
