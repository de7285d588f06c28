"""Builds the combat card: health, the foes' planned moves and weaknesses, rolls and available moves."""

from collections.abc import Iterator, Sequence

from engine.campaign import lines
from engine.campaign.action import Action
from engine.campaign.actions import equipment, obstacles
from engine.campaign.context import CampaignContext
from engine.campaign.events import (
    ActionButton,
    CombatantView,
    ExploitChance,
    FightUpdated,
    PlannedMoveView,
    SkillView,
    WeaknessView,
)
from engine.campaign.menus import FightMenuShown
from engine.campaign.parsing.utterance import list_cues
from engine.campaign.progression import item_results
from engine.campaign.state import BattleState
from engine.combat import moves
from engine.combat.context import CombatContext
from engine.combat.events import (
    AttackResolved,
    ConditionApplied,
    FightEnded,
    FighterDefeated,
    FoeSummoned,
    MoveInterrupted,
    MovePerformed,
    TargetLost,
    TurnLost,
    WoundDamageTaken,
)
from engine.combat.fight import list_awaited_players
from engine.combat.state import CombatMove
from engine.items.events import AttributeChecked, BuffApplied, CharacterHealed, ItemUsed, PartyEvent
from engine.items.state import Character

_MAX_LOG_LINES = 14
# The platforms allow 25 buttons. The shared card has fewer, and each player's menu has the rest.
_MAX_CARD_BUTTONS = 20
_MAX_MENU_BUTTONS = 25
_MAX_CARD_SKILLS = 6
_MAX_ANSWER_BUTTONS = 2
_MAX_LISTED_CHANCES = 2
_WARNING_ROUND_COUNT = 3
_SKILL_EFFECTS = ("damage", "heal", "wound", "drain", "stuns", "exposes", "guards", "buff")


def build_combat_context(context: CampaignContext, battle: BattleState) -> CombatContext:
    return CombatContext(context.world.rules, context.state.party, battle.fight)


def show_combat_card(
    context: CampaignContext, battle: BattleState, events: Sequence[PartyEvent], *, is_update: bool = False
) -> None:
    """Emit the fight's card. A button press edits it in place if there are `events`, or if `is_update`."""
    fight, combat = battle.fight, build_combat_context(context, battle)
    awaited_ids = list_awaited_players(combat.party, fight)
    final_health = next((event.health for event in events if isinstance(event, FightEnded)), {})
    last_round = context.world.rules.tuning.max_rounds
    is_near_round_limit = fight.round > last_round - _WARNING_ROUND_COUNT and fight.outcome != "won"
    round_limit_warning: list[lines.Line] = [lines.RoundLimitLine(round=last_round)]
    skill_views = [view for hero_id in awaited_ids for view in list_skill_views(context, battle, hero_id)]
    has_skills = len({view.name for view in skill_views}) <= _MAX_CARD_SKILLS
    buttons = {button.id: button for button in _iter_buttons(context, combat, awaited_ids, has_skills)}
    context.turn.emit(
        FightUpdated(
            number=battle.number,
            round=fight.round,
            fighters=[
                _build_combatant_view(combat, character_id, final_health, character_id in awaited_ids)
                for character_id in dict.fromkeys(fight.order)
            ],
            lines=[
                *_build_combat_log(context, events)[-_MAX_LOG_LINES:],
                *[round_limit_warning] * is_near_round_limit,
            ],
            weaknesses=_list_weakness_views(combat, awaited_ids),
            skills=[
                view
                for index, view in enumerate(skill_views)
                if has_skills and view not in skill_views[:index]
            ],
            outcome=fight.outcome,
            buttons=list(buttons.values())[:_MAX_CARD_BUTTONS] if awaited_ids else [],
            should_repost=bool(context.turn.events)
            or context.turn.message.origin != "interaction"
            or not (events or is_update),
        )
    )


def _build_combatant_view(
    combat: CombatContext, character_id: str, final_health: dict[str, int], is_awaited: bool
) -> CombatantView:
    fighter, stance = combat.get_fighter(character_id), combat.get_stance(character_id)
    is_foe = character_id in combat.fight.foes
    conditions = ("guarding", "protecting", "stunned", "wound", "exposed_rounds")
    return CombatantView(
        name=fighter.name,
        is_foe=is_foe,
        health=final_health.get(character_id, fighter.health),
        max_health=fighter.max_health,
        energy=stance.energy,
        conditions=[name for name in conditions if getattr(stance, name)] + ["buffed"] * bool(fighter.buffs),
        is_awaited=is_awaited,
        planned_moves=[] if combat.fight.outcome else list(_iter_planned_move_views(combat, fighter)),
    )


def _iter_planned_move_views(combat: CombatContext, fighter: Character) -> Iterator[PlannedMoveView]:
    """Yield a foe's pending moves, or a companion's order."""
    stance = combat.get_stance(fighter.id)
    for move in moves.list_pending_moves(combat, fighter.id):
        skill = moves.get_move_skill(combat, move)
        target_ids, amount = moves.predict_move(combat, fighter.id, move)
        yield PlannedMoveView(
            kind="summons"
            if skill.summons
            else "damage"
            if skill.damage
            else "heal"
            if skill.heal
            else "buff",
            skill=skill.name if move.kind == "skill" else "",
            target_name=combat.get_fighter(target_ids[0]).name if len(target_ids) == 1 else "",
            amount=amount,
            effects=[name for name in ("wound", "drain", "stuns") if getattr(skill, name)],
            is_interruptible=moves.is_interruptible(combat, move),
        )
    if fighter.role != "companion" or not fighter.health:
        return
    if order := stance.ordered_move:
        yield PlannedMoveView(
            kind=f"order_{order.kind}",
            skill=combat.rules.skills[order.using].name if order.kind == "skill" else "",
            target_name=combat.get_fighter(order.target).name if order.target else "",
        )
    elif stance.hangs_back:
        yield PlannedMoveView(kind="order_hang_back")
    elif stance.focus_id and (focus := combat.get_fighter(stance.focus_id)).health:
        yield PlannedMoveView(kind="order_attack", target_name=focus.name)


def _list_weakness_views(combat: CombatContext, awaited_ids: Sequence[str]) -> list[WeaknessView]:
    """Return the weakness of each kind of living foe, with the best chances among `awaited_ids`."""
    rules, views = combat.rules, []
    foes = {foe.template: foe for foe in combat.fight.foes.values() if foe.health and awaited_ids}
    for foe in foes.values():
        chances = [
            (hero.name, moves.compute_exploit_chance(rules, hero, foe))
            for hero in map(combat.get_fighter, awaited_ids)
        ]
        views.append(
            WeaknessView(
                foe_name=rules.monsters[foe.template].name,
                axis=rules.axes[moves.get_weakness(rules, foe)].name,
                hint=rules.monsters[foe.template].weakness_hint,
                chances=[
                    ExploitChance(name=name, probability=probability)
                    for name, probability in sorted(chances, key=lambda entry: -entry[1])[
                        :_MAX_LISTED_CHANCES
                    ]
                ],
            )
        )
    return views


def list_named_foes(context: CampaignContext, battle: BattleState) -> list[tuple[str, tuple[str, ...]]]:
    """Return the ID and names of each living foe. "Marsh Wisp B" also matches "the second" and "2"."""
    ordinals, named_foes = list_cues(context.translate, "ordinals"), []
    for foe in battle.fight.foes.values():
        number = int(foe.id.rpartition("#")[2])
        has_letter_suffix = foe.name != context.world.rules.monsters[foe.template].name
        aliases = (*ordinals[number - 1 : number], str(number)) if has_letter_suffix else ()
        if foe.health:
            named_foes.append((foe.id, (foe.name, *aliases)))
    return named_foes


def list_priority_foe_ids(combat: CombatContext) -> list[str]:
    """Return the living foes that have an interruptible move, then the healthiest foe, by health."""
    foes = sorted(combat.list_team(monsters=True), key=lambda foe: -foe.health)
    interruptible_ids = [foe.id for foe in foes if moves.has_interruptible_move(combat, foe.id)]
    return list(dict.fromkeys([*interruptible_ids, foes[0].id]))


def list_threatened_ids(combat: CombatContext) -> list[str]:
    """Return the targets of the foes' single-target attacks, the most endangered first."""
    damage_shares: dict[str, float] = {}
    for foe_id in combat.fight.foes:
        for move in moves.list_pending_moves(combat, foe_id):
            if move.target in combat.fight.hero_ids:
                [defender_id], damage = moves.predict_move(combat, foe_id, move)
                share = damage / max(1, combat.get_fighter(defender_id).health)
                damage_shares[defender_id] = damage_shares.get(defender_id, 0) + share
    return sorted(damage_shares, key=lambda hero_id: -damage_shares[hero_id])


def list_skill_views(context: CampaignContext, battle: BattleState, character_id: str) -> list[SkillView]:
    member, cooldowns = (
        context.state.party.members[character_id],
        battle.fight.stances[character_id].cooldowns,
    )
    return [
        build_skill_view(context, member, skill_id, cooldowns.get(skill_id)) for skill_id in member.skills
    ]


def build_skill_view(
    context: CampaignContext, character: Character, skill_id: str, remaining_cooldown: int | None = None
) -> SkillView:
    skill = context.world.rules.skills[skill_id]
    return SkillView(
        name=skill.name,
        effects=[
            (name, value if isinstance(value, float | int) else 1)
            for name in _SKILL_EFFECTS
            if (value := getattr(skill, name))
        ],
        targets_all=skill.target in ("foes", "allies"),
        cost=skill.cost,
        cooldown=moves.compute_cooldown(context.world.rules.tuning, character, skill),
        remaining_cooldown=remaining_cooldown,
    )


def _iter_buttons(
    context: CampaignContext, combat: CombatContext, awaited_ids: Sequence[str], has_skills: bool
) -> Iterator[ActionButton]:
    """Yield the shared card's buttons. Those that have no copy in a player's menu come first."""
    if not awaited_ids:
        return
    stances = combat.fight.stances
    for foe in combat.list_opponents(awaited_ids[0]):
        yield context.build_action("attack", "", [foe.name], secondary_target=foe.id).to_button("primary")
    yield from (context.build_action(verb).to_button() for verb in ("guard", "moves"))
    if any(combat.get_fighter(hero_id).role == "companion" for hero_id in combat.fight.hero_ids):
        yield context.build_action("orders").to_button()
    yield context.build_action("auto").to_button()
    yield from [context.build_action("flee").to_button("danger")] * combat.fight.can_flee
    if obstacles.can_end_fight(context, "rules"):
        yield Action("parley", context.translate("quest.do.fight.parley")).to_button()
    foe_ids = [foe_id for foe_id in list_priority_foe_ids(combat) if not stances[foe_id].exposed_rounds]
    for foe_id in foe_ids[:_MAX_ANSWER_BUTTONS]:
        yield _build_targeted_button(context, "exploit", foe_id)
    ally_ids = [ally_id for ally_id in list_threatened_ids(combat) if (ally_id,) != tuple(awaited_ids)]
    for ally_id in ally_ids[:_MAX_ANSWER_BUTTONS]:
        yield _build_targeted_button(context, "protect", ally_id)
    for hero_id in awaited_ids if has_skills else ():
        # An item belongs to one player, so it is on the card only while nobody else is awaited.
        for move in moves.list_available_moves(combat, hero_id, ("skill", "item")):
            if move.kind == "skill" or len(awaited_ids) == 1:
                yield _build_own_move_button(context, hero_id, move)


def _build_targeted_button(context: CampaignContext, verb: str, target_id: str) -> ActionButton:
    action = context.build_action(verb, "", [context.get_name(target_id)], secondary_target=target_id)
    return action.to_button(prefix="🎯" if verb == "exploit" else "")


def _build_own_move_button(context: CampaignContext, hero_id: str, move: CombatMove) -> ActionButton:
    """Return the button of a skill or an item, with its default target."""
    if move.kind == "skill":
        return Action("skill", context.world.rules.skills[move.using].name, move.using).to_button(
            "success", "✨"
        )
    item = context.state.party.members[hero_id].get_item(move.using)
    ally_id = move.target if move.target and move.target != hero_id else ""
    return equipment.build_use_action(context, item, ally_id).to_button(prefix="🧪")


async def show_moves(context: CampaignContext, action: Action) -> None:
    """Show the hero's own menu: skills and items, answers to the foes' moves, then targeted skills."""
    battle, hero = context.state.battle, context.hero
    assert battle
    combat = build_combat_context(context, battle)
    own_moves = moves.list_available_moves(combat, hero.id, ("skill", "item"))
    foe_ids = [foe.id for foe in combat.list_opponents(hero.id)]
    buttons = [_build_own_move_button(context, hero.id, move) for move in own_moves]
    buttons += [
        _build_targeted_button(context, "exploit", foe_id)
        for foe_id in foe_ids
        if not combat.get_stance(foe_id).exposed_rounds
    ]
    buttons += [
        _build_targeted_button(context, "protect", ally_id)
        for ally_id in list_threatened_ids(combat)
        if ally_id != hero.id
    ]
    injured_ids = [
        ally.id
        for ally in combat.list_allies(hero.id)
        if ally.health < ally.max_health and ally.id != hero.id
    ]
    for target_id in dict.fromkeys([*list_priority_foe_ids(combat), *injured_ids, *foe_ids]):
        for move in own_moves:
            if move.kind == "skill" and move.target and (move.target in foe_ids) == (target_id in foe_ids):
                names = [combat.rules.skills[move.using].name], [context.get_name(target_id)]
                skill_action = context.build_action("skill", move.using, *names, secondary_target=target_id)
                buttons.append(skill_action.to_button("success"))
    context.turn.emit(
        FightMenuShown(
            kind="moves",
            name=hero.name,
            skills=list_skill_views(context, battle, hero.id),
            offers=buttons[:_MAX_MENU_BUTTONS],
        )
    )


def _build_combat_log(context: CampaignContext, events: Sequence[PartyEvent]) -> list[list[lines.Line]]:
    """Return the lines of `events`, grouped by combat turn."""
    turns: list[list[lines.Line]] = []
    for event in events:
        if isinstance(event, MovePerformed | TurnLost | TargetLost):
            turns.append([])
        if turns:
            turns[-1] += _build_combat_event_lines(context, event)
    return turns


def _build_combat_event_lines(context: CampaignContext, event: PartyEvent) -> Iterator[lines.Line]:
    rules, name = context.world.rules, context.get_name(event.who)
    match event:
        case MovePerformed(move=move) if move.kind != "item":
            yield lines.MoveLine(
                kind=f"fight.{move.kind}",
                name=name,
                other_name=context.get_name(move.target) if move.target else "",
                skill=rules.skills[move.using].name if move.kind == "skill" else "",
            )
        case AttackResolved():
            target_name = context.get_name(event.target)
            if event.shielded:
                yield lines.InterceptionLine(
                    other_name=target_name, ward_name=context.get_name(event.shielded)
                )
            yield lines.AttackLine(
                kind=f"fight.{event.quality}", other_name=target_name, die=event.roll.die, damage=event.damage
            )
            if event.guarded and event.damage > 0:
                yield lines.FixedLine(kind="fight.guarded")
        case ConditionApplied():
            yield lines.FixedLine(kind=f"fight.{event.condition}")
        case WoundDamageTaken():
            yield lines.WoundDamageLine(name=name, damage=event.damage)
        case TurnLost():
            yield lines.CharacterLine(kind="fight.turn_lost", name=name)
        case TargetLost():
            yield lines.CharacterLine(kind="fight.target_lost", name=name)
        case MoveInterrupted():
            yield lines.MoveLine(
                kind="fight.interrupted", name=name, other_name="", skill=rules.skills[event.skill].name
            )
        case FoeSummoned():
            yield lines.CharacterLine(kind="fight.summoned", name=name)
        case FighterDefeated():
            yield lines.CharacterLine(kind="fight.fell", name=name)
        case BuffApplied():
            yield lines.BuffLine(
                kind="fight.buffed", name=name, tag=rules.tags[event.tag].name, turns=event.turns
            )
        case CharacterHealed() | ItemUsed() | AttributeChecked():
            yield from item_results.build_item_event_lines(context, event)
