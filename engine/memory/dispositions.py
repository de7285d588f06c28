"""One character's disposition towards another, with its change history."""

from collections.abc import Sequence
from enum import IntEnum
from statistics import fmean
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict

from engine.common.field_aliases import ALIAS_CONFIG, stored_as
from engine.common.personal_data import PersonalText
from engine.memory.graph_types import SOCIAL_WEIGHT_RANGES, Edge, build_personal_node_id
from engine.memory.scope import GraphScope

# The node of the heroes as a group. A disposition towards it is the mean over the current heroes.
PARTY_NODE_ID = "the-party"
MAX_HISTORY_LENGTH = 50
MAX_IDEMPOTENCY_KEYS = 500
# The minimum trust at which a character believes a statement, and at which they confide.
MIN_TRUST_TO_BELIEVE = -9
MIN_TRUST_TO_CONFIDE = 15
# The weight of a change's `caused` edge is 1 at this magnitude, and decays with each later change.
_SATURATING_MAGNITUDE = 8
_GAIN_RETENTION, _LOSS_RETENTION = 0.5, 0.8
_LEVEL_RANGES = {"approval": (-100, 100), "trust": (-100, 100), "fear": (0, 100), "romance": (0, 100)}

TrustStage = Literal["doubts", "believes", "confides"]


class ApprovalStage(IntEnum):
    """Each member's value is the minimum approval of that stage."""

    HOSTILE = -100
    DISAPPROVAL = -39
    NEUTRAL = -19
    WARM = 20
    HIGH = 40
    EXCEPTIONAL = 60
    DEVOTED = 80

    @classmethod
    def from_approval(cls, approval: int) -> ApprovalStage:
        return max(stage for stage in cls if stage <= approval)


class DispositionLevels(BaseModel):
    """The four disposition levels, as absolute values or as deltas."""

    model_config = ConfigDict(frozen=True)

    approval: int = 0
    trust: int = 0
    fear: int = 0
    romance: int = 0


class DispositionChange(DispositionLevels):
    reason: PersonalText
    day: int = 0
    event_id: str | None = None

    @property
    def magnitude(self) -> int:
        return sum(abs(getattr(self, name)) for name in DispositionLevels.model_fields)

    @property
    def is_loss(self) -> bool:
        return self.approval + self.trust < self.fear


class Disposition(DispositionLevels):
    model_config = ALIAS_CONFIG

    character_id: str
    target_id: str
    last_updated: str | None = None
    history: tuple[DispositionChange, ...] = ()
    # Idempotency keys of applied changes. Separate from `history`, which has a lower size limit.
    idempotency_keys: Annotated[tuple[str, ...], stored_as("earned")] = ()

    @property
    def stage(self) -> ApprovalStage:
        return ApprovalStage.from_approval(self.approval)

    @property
    def believes_target(self) -> bool:
        return self.trust >= MIN_TRUST_TO_BELIEVE

    @property
    def confides_in_target(self) -> bool:
        return self.trust >= MIN_TRUST_TO_CONFIDE

    @property
    def trust_stage(self) -> TrustStage:
        return "confides" if self.confides_in_target else "believes" if self.believes_target else "doubts"

    @property
    def approval_weight(self) -> float:
        """The weight of the `approves` edge, in [0, 1]."""
        return (self.approval + 100) / 200

    def add_levels(self, deltas: DispositionLevels) -> dict[str, int]:
        """Return each level plus its delta, clamped to the level's range."""
        return {
            name: min(max(getattr(self, name) + getattr(deltas, name), low), high)
            for name, (low, high) in _LEVEL_RANGES.items()
        }

    def apply_change(self, change: DispositionChange, idempotency_key: str | None, timestamp: str) -> Self:
        """Return a copy with `change` applied, or `self` if it has no effect.

        `history` records the effective deltas, after each level is clamped to its range.
        """
        levels = self.add_levels(change)
        deltas = {name: level - getattr(self, name) for name, level in levels.items()}
        if idempotency_key in self.idempotency_keys or not any(deltas.values()):
            return self
        history = (*self.history, change.model_copy(update=deltas))[-MAX_HISTORY_LENGTH:]
        idempotency_keys = (
            (*self.idempotency_keys, idempotency_key)[-MAX_IDEMPOTENCY_KEYS:]
            if idempotency_key
            else self.idempotency_keys
        )
        return self.model_copy(
            update={
                **levels,
                "history": history,
                "idempotency_keys": idempotency_keys,
                "last_updated": timestamp,
            }
        )

    def build_edges(self) -> list[Edge]:
        """Derive the social edges. They are rebuilt for each recall, so they always match the levels."""
        weights = {"approves": self.approval_weight}
        for relation, level in (("trusts", self.trust), ("fears", self.fear), ("romantic", self.romance)):
            if level > 0:
                low, high = SOCIAL_WEIGHT_RANGES[relation]
                weights[relation] = low + (high - low) * level / 100
        scope = GraphScope.from_character(self.character_id)
        return [
            Edge(self.character_id, relation, self.target_id, weight, {"created_by": "game_event"}, scope)
            for relation, weight in weights.items()
        ]

    def build_cause_edges(self) -> list[Edge]:
        """Derive a `caused` edge to the character from the personal node of each event in `history`."""
        changes = ((change.event_id, change) for change in reversed(self.history) if change.event_id)
        return [
            Edge(
                build_personal_node_id(event_id, self.character_id),
                "caused",
                self.character_id,
                min(change.magnitude / _SATURATING_MAGNITUDE, 1)
                * (_LOSS_RETENTION if change.is_loss else _GAIN_RETENTION) ** later_change_count,
            )
            for later_change_count, (event_id, change) in enumerate(changes)
        ]


def compute_party_disposition(dispositions: Sequence[Disposition]) -> Disposition:
    """Return the rounded mean of one character's `dispositions`, with no history and no romance."""
    levels = {
        name: round(fmean(getattr(disposition, name) for disposition in dispositions))
        for name in ("approval", "trust", "fear")
    }
    return Disposition.model_validate(
        {"character_id": dispositions[0].character_id, "target_id": PARTY_NODE_ID, **levels}
    )


class DispositionUpdate(BaseModel):
    """A disposition before and after one change."""

    before: Disposition
    after: Disposition

    @property
    def change(self) -> DispositionChange | None:
        """The applied change, or None if its idempotency key was a repeat or clamping cancelled it."""
        return None if self.after == self.before else self.after.history[-1]

    @property
    def new_stage(self) -> ApprovalStage | None:
        return None if self.after.stage == self.before.stage else self.after.stage
