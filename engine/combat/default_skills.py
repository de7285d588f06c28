"""Skills that every world has, for bosses and companions whose author gave them none of their own."""

from engine.items.rules import Rules
from engine.items.rules_schema import Skill
from engine.text.normalization import Language

_WIND_UP_ID = "default-wind-up"
# Each skill's names, and its other fields.
_SKILLS: dict[str, tuple[dict[Language, str], dict[str, object]]] = {
    # It costs a full energy bar, so that it adds little to the mean damage for which a boss was balanced.
    _WIND_UP_ID: (
        {"en": "Crushing Blow", "zh": "致命重击"},
        {"damage": 2, "winds_up": True, "cost": 4, "cooldown": 3},
    ),
    "default-feint": ({"en": "Feint", "zh": "佯攻"}, {"damage": 0.8, "exposes": True, "cooldown": 2}),
    "default-first-aid": ({"en": "First Aid", "zh": "急救"}, {"target": "ally", "heal": 1, "cooldown": 3}),
    "default-stagger": ({"en": "Stagger", "zh": "震退"}, {"damage": 0.9, "stuns": True, "cooldown": 3}),
    "default-rally": (
        {"en": "Close Ranks", "zh": "结阵"},
        {"target": "allies", "guards": True, "cooldown": 3},
    ),
}
COMPANION_SKILL_IDS = tuple(skill_id for skill_id in _SKILLS if skill_id != _WIND_UP_ID)


def add_default_skills(rules: Rules, language: Language) -> Rules:
    """Return `rules` with the default skills, and with a wind-up for each boss that has none."""
    skills = {
        skill_id: Skill.model_validate({"name": names[language], **fields})
        for skill_id, (names, fields) in _SKILLS.items()
    }
    bosses = {
        monster_id: monster.model_copy(update={"skills": (*monster.skills, _WIND_UP_ID)})
        for monster_id, monster in rules.monsters.items()
        if monster.boss and not any(rules.skills[skill_id].winds_up for skill_id in monster.skills)
    }
    return rules.model_copy(update={"skills": skills | rules.skills, "monsters": rules.monsters | bosses})
