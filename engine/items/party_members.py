"""Adding party members, granting experience and restoring health."""

from collections.abc import Iterable
from math import ceil
from typing import Literal

from engine.items.compiler import build_authored_item
from engine.items.events import LevelGained, PartyEvent, RuleResult
from engine.items.level_choices import apply_level_option, discard_empty_choices, select_companion_option
from engine.items.rules import Rules
from engine.items.rules_schema import CharacterBackground
from engine.items.state import Character, Party
from engine.items.types import Stats
from engine.turns.events import Refusal

MAX_PLAYERS = 6


def add_party_member(
    rules: Rules,
    party: Party,
    character_id: str,
    name: str,
    background_id: str,
    role: Literal["player", "companion"] = "player",
) -> Party:
    """Add a member, who starts with the minimum experience of the existing members."""
    if character_id in party.members:
        raise Refusal("quest.refused.already_in_party", character=name)
    if (
        role == "player"
        and sum(other_member.role == "player" for other_member in party.members.values()) >= MAX_PLAYERS
    ):
        raise Refusal("quest.refused.party_full", size=MAX_PLAYERS)
    if background_id not in rules.backgrounds:
        raise Refusal("quest.refused.no_such_background", background=background_id)
    background = rules.backgrounds[background_id]
    member = Character(
        id=character_id,
        name=name,
        role=role,
        template=background_id,
        attributes=rules.fill_attribute_scores(background.attributes),
        base_stats=background.stats.model_copy(update={"health": max(1, background.stats.health)}),
        health=0,
        tags=background.tags,
        skills=_list_skills_at_level(background, 1),
        gold=rules.tuning.starting_gold if role == "player" else 0,
    )
    for gear_id in background.gear:
        party, item = party.assign_item_id(build_authored_item(rules, gear_id))
        if item.slot and item.slot not in member.equipment:
            member = member.copy_with(equipment=member.equipment | {item.slot: item})
        else:
            member = member.copy_with(pack=(*member.pack, item))
    experience = min((other_member.experience for other_member in party.members.values()), default=0)
    return grant_experience(
        rules, party.replace_members(member.restore_health(member.max_health)), character_id, experience
    ).party


def _list_skills_at_level(background: CharacterBackground, level: int) -> tuple[str, ...]:
    return tuple(skill for skill, required_level in background.skills.items() if required_level <= level)


def grant_experience(rules: Rules, party: Party, character_id: str, amount: int) -> RuleResult:
    member, tuning = party.get_member(character_id), rules.tuning
    member = member.copy_with(experience=member.experience + amount)
    background = rules.backgrounds[member.template]
    new_level = 1 + sum(member.experience >= threshold for threshold in tuning.level_experience)
    stat_gain = tuning.level_gain + (tuning.companion_level_gain if member.role == "companion" else Stats())
    events: list[PartyEvent] = []
    for level in range(member.level + 1, new_level + 1):
        new_skills = tuple(
            skill for skill in _list_skills_at_level(background, level) if skill not in member.skills
        )
        member = member.copy_with(
            level=level,
            unspent_levels=(*member.unspent_levels, level),
            base_stats=member.base_stats + stat_gain,
            skills=member.skills + new_skills,
        ).restore_health(stat_gain.health)
        member = discard_empty_choices(rules, member)
        option = select_companion_option(rules, member) if member.role == "companion" else None
        if option:
            member = apply_level_option(member, option)
        has_choice = level in member.unspent_levels
        events.append(
            LevelGained(
                who=character_id, level=level, option=option, skills=new_skills, has_choice=has_choice
            )
        )
    return RuleResult(party.replace_members(member), tuple(events))


def restore_party_health(party: Party) -> Party:
    return party.replace_members(
        *(member.restore_health(member.max_health) for member in party.members.values())
    )


def apply_help_bonus(rules: Rules, party: Party, helped_ids: Iterable[str]) -> Party:
    """Heal `helped_ids` by `help_heal_share`, and reduce their cooldowns in the next fight."""
    heal_fraction, members = rules.tuning.help_heal_share, map(party.get_member, helped_ids)
    return party.replace_members(
        *(
            member.restore_health(ceil(member.max_health * heal_fraction)).copy_with(quickened=True)
            for member in members
        )
    )
