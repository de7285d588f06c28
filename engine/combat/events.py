"""Combat events. Healing, buff and item events are defined with the item rules."""

from typing import Literal

from engine.combat.state import CombatInteraction, CombatMove, FightOutcome
from engine.items.attribute_checks import Roll
from engine.items.events import PartyEvent


class MovePerformed(PartyEvent):
    """Starts a turn. The events before the next `MovePerformed` or `TurnLost` are its effects."""

    move: CombatMove


class AttackResolved(PartyEvent):
    """If `target` intercepted the attack, `shielded` is the id of the original target."""

    target: str
    roll: Roll
    quality: Literal["miss", "graze", "hit", "critical"]
    damage: int
    guarded: bool
    shielded: str | None


class ConditionApplied(PartyEvent):
    condition: Literal["stunned", "wounded", "exposed"]


class WoundDamageTaken(PartyEvent):
    damage: int


class TurnLost(PartyEvent):
    pass


class TargetLost(PartyEvent):
    """Starts a turn in which a foe does nothing, because the target of its planned move is defeated."""


class MoveInterrupted(PartyEvent):
    """The foe `who` has lost its planned use of `skill`."""

    skill: str


class FoeSummoned(PartyEvent):
    pass


class FighterDefeated(PartyEvent):
    pass


class FightEnded(PartyEvent):
    """`who` is the last actor. `foes` maps each foe's id to its monster id, summoned foes included."""

    outcome: FightOutcome
    fought: tuple[str, ...]
    foes: dict[str, str]
    interactions: tuple[CombatInteraction, ...]
    experience: int
    # Each hero's health before the post-fight recovery.
    health: dict[str, int]
