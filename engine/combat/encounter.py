"""Scales an encounter to the party's size."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from string import ascii_uppercase
from typing import NamedTuple

from engine.combat.state import Fight
from engine.items.rules import Rules
from engine.items.rules_schema import Monster
from engine.items.state import Character
from engine.items.types import Stats
from engine.turns.events import Refusal

# Against a large party, bosses grow to about this share of the weight, so that escorts do not outweigh them.
_BOSS_WEIGHT_SHARE = 0.45
_MAX_BOSS_WEIGHT = 4


class EncounterFoes(NamedTuple):
    foes: dict[str, Character]
    # The health and damage factor that corrects the foes' weight to the target weight.
    strength_factor: float
    # Each foe's turns per round, which equal its weight.
    turn_counts: dict[str, int]


def get_monster_weight(monster: Monster) -> int:
    """Return the monster's weight in ordinary monsters, against a small party."""
    return 2 if monster.boss else 1


def build_encounter(
    rules: Rules, monster_ids: Sequence[str], hero_count: int, difficulty: float, *, is_exact: bool = False
) -> EncounterFoes:
    """Return the foes for a party of `hero_count`.

    The first of `monster_ids` and every boss are always included. The other monsters and the escorts fill the
    remaining weight in round-robin order. If `is_exact`, the foes are `monster_ids`, and only their strength
    is scaled.
    """
    for monster_id in monster_ids or [""]:
        if monster_id not in rules.monsters:
            raise Refusal("quest.refused.no_such_monster", monster=monster_id)
    tuning, monsters = rules.tuning, rules.monsters
    boss_ids = [template_id for template_id in monster_ids if monsters[template_id].boss]
    target_weight = hero_count * tuning.threat_per_hero * difficulty * (tuning.boss_threat if boss_ids else 1)
    target_weight *= 1 + tuning.crowd_threat * max(0, hero_count - tuning.usual_party)
    selected_ids = list(monster_ids if is_exact else dict.fromkeys([monster_ids[0], *boss_ids]))[
        : tuning.max_foes
    ]
    reserve_ids = [
        template_id for template_id in (*monster_ids[1:], monster_ids[0]) if template_id not in boss_ids
    ]
    reserve_ids += [escort_id for template_id in monster_ids if (escort_id := monsters[template_id].escort)]

    def get_weight(template_id: str) -> int:
        if template_id not in boss_ids:
            return 1
        grown_weight = min(_MAX_BOSS_WEIGHT, int(target_weight * _BOSS_WEIGHT_SHARE / len(boss_ids)))
        return max(get_monster_weight(monsters[template_id]), grown_weight)

    def compute_total_weight() -> int:
        return sum(map(get_weight, selected_ids))

    for reserve_id in cycle([] if is_exact else reserve_ids):
        if compute_total_weight() >= round(target_weight) or len(selected_ids) >= tuning.max_foes:
            break
        selected_ids.append(reserve_id)
    strength_factor = target_weight / compute_total_weight()
    spawn_counts: Counter[str] = Counter()
    foes = []
    for template_id in selected_ids:
        letter = ascii_uppercase[spawn_counts[template_id]] if selected_ids.count(template_id) > 1 else ""
        spawn_counts[template_id] += 1
        health_factor = get_weight(template_id) * strength_factor
        foes.append(_spawn_monster(rules, template_id, spawn_counts[template_id], letter, health_factor))
    return EncounterFoes(
        {foe.id: foe for foe in foes}, strength_factor, {foe.id: get_weight(foe.template) for foe in foes}
    )


def spawn_reinforcement(rules: Rules, fight: Fight, monster_id: str) -> Character:
    """Return one more foe for `fight`, with `summoned_health_share` of the usual health."""
    index = sum(foe.template == monster_id for foe in fight.foes.values())
    health_factor = fight.foe_strength * rules.tuning.summoned_health_share
    return _spawn_monster(
        rules, monster_id, index + 1, ascii_uppercase[index] if index else "", health_factor
    )


def _spawn_monster(
    rules: Rules, monster_id: str, instance_number: int, letter: str, health_factor: float
) -> Character:
    monster = rules.monsters[monster_id]
    tier_stats = rules.tuning.threats[monster.tier - 1].stats
    health = max(1, round(tier_stats.health * monster.health * health_factor))
    return Character(
        id=f"{monster_id}#{instance_number}",
        name=f"{monster.name} {letter}".strip(),
        role="monster",
        template=monster_id,
        attributes=rules.fill_attribute_scores(monster.attributes),
        base_stats=Stats(
            power=round(tier_stats.power * monster.power), armour=tier_stats.armour, health=health
        ),
        health=health,
        tags=monster.tags,
        skills=monster.skills,
    )
