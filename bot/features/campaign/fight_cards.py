"""Renders a fight's card and its menus."""

from collections.abc import Iterable, Iterator

from bot.features.campaign.card_components import build_buttons, format_bar
from bot.features.campaign.line_formatting import format_event_lines, format_skill
from bot.presentation.sections import build_list_section
from bot.wording import Translator
from engine.campaign import events, menus
from engine.turns.cards import Card, Section, Tone

_OUTCOME_TONES: dict[str | None, Tone] = {None: "bad", "won": "good", "lost": "bad", "fled": "mixed"}
_CONDITION_ICONS = {
    "guarding": "🛡️",
    "protecting": "🤝",
    "stunned": "💫",
    "wound": "🩸",
    "exposed_rounds": "🎯",
    "buffed": "✨",
}
_EFFECT_ICONS = {"wound": "🩸", "drain": "💚", "stuns": "💫"}


def render_fight(event: events.FightUpdated, translate: Translator) -> Iterator[Card]:
    foes = [fighter for fighter in event.fighters if fighter.is_foe]
    heroes = [fighter for fighter in event.fighters if not fighter.is_foe]
    foe_lines = [
        line for foe in foes if foe.health or event.outcome for line in _format_fighter(foe, translate)
    ]
    if any(move.is_interruptible for foe in foes for move in foe.planned_moves):
        foe_lines.append(translate("quest.plan.advice"))
    awaited_names = ", ".join(hero.name for hero in heroes if hero.is_awaited)
    yield Card(
        title=translate(f"quest.fight.{event.outcome or 'round'}", round=event.round),
        text="\n".join(format_event_lines(event, translate.language)),
        sections=(
            *build_list_section(
                translate("quest.fight.final_foes" if event.outcome else "quest.fight.foes"), foe_lines
            ),
            *build_list_section(
                translate("quest.weakness.title"),
                (_format_weakness(weakness, translate) for weakness in event.weaknesses),
            ),
            *build_list_section(
                translate("quest.party"),
                (line for hero in heroes for line in _format_fighter(hero, translate)),
            ),
            *_build_skills_section(event.skills, translate),
        ),
        footer=translate("quest.fight.turn", names=awaited_names) if awaited_names else "",
        tone=_OUTCOME_TONES[event.outcome],
        buttons=build_buttons(event.buttons),
        key=f"fight-{event.number}",
        should_repost=event.should_repost,
    )


def render_fight_menu(event: menus.FightMenuShown, translate: Translator) -> Iterator[Card]:
    yield Card(
        title=translate(f"quest.fight_menu.{event.kind}.title", name=event.name),
        text=translate(f"quest.fight_menu.{event.kind}.text"),
        sections=_build_skills_section(event.skills, translate),
        buttons=build_buttons(event.offers),
        private=True,
    )


def _build_skills_section(
    skills: Iterable[events.SkillView | str], translate: Translator
) -> tuple[Section, ...]:
    return build_list_section(translate("quest.skills"), (format_skill(skill, translate) for skill in skills))


def _format_fighter(fighter: events.CombatantView, translate: Translator) -> Iterator[str]:
    icon = "💀" if not fighter.health else "▶️" if fighter.is_awaited else "🔴" if fighter.is_foe else "🔵"
    energy = "" if fighter.is_foe else f" ⚡{fighter.energy}"
    conditions = "".join(_CONDITION_ICONS[name] for name in fighter.conditions) if fighter.health else ""
    yield (
        f"{icon} {format_bar(fighter.health, fighter.max_health)} {fighter.name} "
        f"{fighter.health}/{fighter.max_health}{energy} {conditions}"
    ).rstrip()
    for move in fighter.planned_moves:
        text = translate(
            f"quest.plan.{move.kind}",
            skill=move.skill or translate("quest.do.attack_any"),
            target=move.target_name or translate("quest.plan.everyone"),
            amount=move.amount,
        )
        effect_icons = "".join(_EFFECT_ICONS[name] for name in move.effects)
        yield f"↳ {'⚠️ ' * move.is_interruptible}{text} {effect_icons}".rstrip()


def _format_weakness(weakness: events.WeaknessView, translate: Translator) -> str:
    chances = ", ".join(f"{chance.name} {chance.probability:.0%}" for chance in weakness.chances)
    return translate(
        "quest.weakness.line", foe=weakness.foe_name, axis=weakness.axis, chances=chances, hint=weakness.hint
    ).rstrip()
