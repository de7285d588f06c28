"""The mutable working copy of a fight during one call."""

from dataclasses import dataclass, field
from typing import Any

from engine.combat.state import CombatInteraction, CombatRelation, Fight, FighterStance
from engine.items.events import CharacterHealed, PartyEvent, RuleResult
from engine.items.rules import Rules
from engine.items.state import Character, Party


@dataclass(slots=True)
class CombatContext:
    rules: Rules
    party: Party
    fight: Fight
    events: list[PartyEvent] = field(default_factory=list)

    def get_fighter(self, character_id: str) -> Character:
        return self.fight.foes.get(character_id) or self.party.get_member(character_id)

    def replace_fighter(self, fighter: Character) -> None:
        if fighter.role == "monster":
            self.fight = self.fight.copy_with(foes=self.fight.foes | {fighter.id: fighter})
        else:
            self.party = self.party.replace_members(fighter)

    def get_stance(self, character_id: str) -> FighterStance:
        return self.fight.stances[character_id]

    def update_stance(self, character_id: str, **changes: Any) -> None:
        self.fight = self.fight.copy_with(
            stances=self.fight.stances | {character_id: self.get_stance(character_id).copy_with(**changes)}
        )

    def list_team(self, monsters: bool) -> list[Character]:
        return [
            self.get_fighter(character_id)
            for character_id in (self.fight.foes if monsters else self.fight.hero_ids)
        ]

    def list_allies(self, character_id: str) -> list[Character]:
        """Return the team. It includes defeated heroes, whom healing revives, but not defeated monsters."""
        is_monster = character_id in self.fight.foes
        return [ally for ally in self.list_team(is_monster) if ally.health or not is_monster]

    def list_opponents(self, character_id: str) -> list[Character]:
        return [
            opponent for opponent in self.list_team(character_id not in self.fight.foes) if opponent.health
        ]

    def record_interaction(self, character_id: str, relation: CombatRelation, target_id: str) -> None:
        interaction = CombatInteraction(source_id=character_id, relation=relation, target_id=target_id)
        if character_id != target_id and interaction not in self.fight.interactions:
            self.fight = self.fight.copy_with(interactions=(*self.fight.interactions, interaction))

    def emit_events(self, *events: PartyEvent) -> None:
        self.events += events
        for event in events:
            if isinstance(event, CharacterHealed):
                self.record_interaction(event.who, "healed", event.target)

    def apply_result(self, result: RuleResult) -> None:
        self.party = result.party
        self.emit_events(*result.events)


def compute_health_ratio(character: Character) -> float:
    return character.health / character.max_health
