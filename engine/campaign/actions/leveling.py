"""The choice at a new level: its prompt button, its menu and its action."""

from collections.abc import Iterator

from engine.campaign.action import Action
from engine.campaign.actions.combat_view import build_skill_view
from engine.campaign.context import CampaignContext
from engine.campaign.events import ActionButton
from engine.campaign.menus import LevelChoiceOffered, LevelOptionView
from engine.campaign.output import report_status
from engine.campaign.parsing.utterance import list_cues
from engine.campaign.progression.item_results import build_level_line
from engine.items.build import compute_build, compute_tag_fit
from engine.items.level_choices import (
    LevelOption,
    apply_level_option,
    discard_empty_choices,
    list_level_options,
)
from engine.items.rules_schema import RulesEntry


def _get_rules_entry(context: CampaignContext, option: LevelOption) -> RulesEntry:
    rules = context.world.rules
    if option.kind == "attribute":
        return rules.axes[option.target]
    return rules.tags[option.target] if option.kind == "tag" else rules.skills[option.target]


def _get_options_by_action(context: CampaignContext) -> dict[Action, LevelOption]:
    """Each action's ID has the level, so a repeated click cannot spend the next level's choice."""
    options_by_action = {}
    for option in list_level_options(context.world.rules, context.hero):
        name = _get_rules_entry(context, option).name
        action = Action(
            "learn",
            context.translate(f"quest.level.option.{option.kind}", name=name, amount=option.amount),
            f"{context.hero.unspent_levels[0]}.{option.kind}.{option.target}",
            name_groups=((name, *list_cues(context.translate, f"option_{option.kind}")),),
        )
        options_by_action[action] = option
    return options_by_action


def iter_actions(context: CampaignContext) -> Iterator[Action]:
    yield from _get_options_by_action(context)


def list_prompt_buttons(context: CampaignContext) -> list[ActionButton]:
    """Return one button that names the heroes who have an unspent choice, or no button."""
    heroes = (context.state.party.members[hero_id] for hero_id in context.state.hero_ids)
    hero_names = [hero.name for hero in heroes if list_level_options(context.world.rules, hero)]
    action = context.name_heroes(context.build_action("level_up"), hero_names)
    return [action.to_button("success")] if hero_names else []


async def choose_option(context: CampaignContext, action: Action) -> None:
    hero = context.hero
    option = next(
        option for candidate, option in _get_options_by_action(context).items() if candidate.id == action.id
    )
    updated_hero = discard_empty_choices(context.world.rules, apply_level_option(hero, option))
    context.state.party = context.state.party.replace_members(updated_hero)
    line = build_level_line(context, hero.id, hero.unspent_levels[0], option)
    report_status(context, line.model_copy(update={"kind": "level.chosen"}))


def offer_options(context: CampaignContext) -> None:
    options_by_action = _get_options_by_action(context)
    context.turn.emit(
        LevelChoiceOffered(
            name=context.hero.name,
            unspent_levels=list(context.hero.unspent_levels),
            options=[_build_option_view(context, *entry) for entry in options_by_action.items()],
            offers=[action.to_button("success") for action in options_by_action],
        )
    )


async def show_options(context: CampaignContext, action: Action) -> None:
    offer_options(context)


def _build_option_view(context: CampaignContext, action: Action, option: LevelOption) -> LevelOptionView:
    rules, hero = context.world.rules, context.hero.copy_with(buffs={})
    return LevelOptionView(
        kind=option.kind,
        label=action.label,
        description=_get_rules_entry(context, option).description,
        amount=option.amount,
        fit=compute_tag_fit(rules, hero, option.target) if option.kind == "tag" else 0,
        skill=build_skill_view(context, hero, option.target) if option.kind == "skill" else None,
        before=compute_build(rules, hero).multiplier,
        after=compute_build(rules, apply_level_option(hero, option)).multiplier,
    )
