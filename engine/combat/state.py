"""Fight state. Heroes' health, packs and buffs are stored only in `Party`, so they cannot diverge."""

from typing import Annotated, Literal

from pydantic import Field

from engine.common.field_aliases import stored_as
from engine.items.state import Character, FrozenState
from engine.items.types import FrozenModel

FightOutcome = Literal["won", "lost", "fled"]
MoveKind = Literal["attack", "skill", "guard", "protect", "item", "flee", "exploit"]
CombatRelation = Literal["defeated", "protected", "healed"]


class CombatMove(FrozenModel):
    """`using` is a skill id or an item id. If `target` is None, the default target is used."""

    kind: MoveKind
    using: str = ""
    target: str | None = None


class Wound(FrozenModel):
    attacker_id: Annotated[str, stored_as("by")]
    damage: int
    turns: int


class FighterStance(FrozenState):
    """Per-fighter combat state. `guarding` and `protecting` last through the opponents' turns."""

    energy: int
    cooldowns: dict[str, int] = Field({})
    guarding: bool = False
    protecting: str | None = None
    stunned: bool = False
    wound: Wound | None = None
    # The number of rounds, including this one, in which the fighter takes extra damage.
    exposed_rounds: int = 0
    # A foe's moves for its remaining turns in this round. Their energy and cooldowns are already paid.
    planned_moves: tuple[CombatMove, ...] = ()
    is_summoned: bool = False
    # The default target of the fighter's attacks.
    focus_id: str | None = None
    # A companion's ordered move for their next turn.
    ordered_move: CombatMove | None = None
    # True while a companion only heals and guards.
    hangs_back: bool = False


class CombatInteraction(FrozenModel):
    source_id: Annotated[str, stored_as("who")]
    relation: CombatRelation
    target_id: Annotated[str, stored_as("whom")]


class Fight(FrozenState):
    """`order` lists each fighter once per turn. `queue` lists the fighters yet to act in this round."""

    foes: dict[str, Character]
    stances: dict[str, FighterStance]
    order: tuple[str, ...]
    queue: tuple[str, ...] = ()
    round: int = 0
    foe_strength: float = 1
    can_flee: bool = True
    interactions: Annotated[tuple[CombatInteraction, ...], stored_as("deeds")] = ()
    outcome: FightOutcome | None = None

    @property
    def hero_ids(self) -> tuple[str, ...]:
        return tuple(character_id for character_id in self.stances if character_id not in self.foes)
