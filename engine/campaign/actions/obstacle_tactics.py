"""Tactics that are tried on foes, on an authored obstacle or on the place itself."""

from collections.abc import Iterator, Sequence
from typing import Any

from engine.campaign.action import TACTIC_VERBS, Action
from engine.campaign.actions.character_tactics import EASED_CHECK_MODIFIER, build_outcome
from engine.campaign.actions.obstacles import Obstacle, list_obstacles
from engine.campaign.actions.tactic_checks import (
    OBSTACLE_TARGET,
    choose_text,
    find_axis,
    roll_tactic,
    start_attempt,
    store_key,
)
from engine.campaign.content.story_schema import Reaction, StoryScene
from engine.campaign.context import CampaignContext
from engine.campaign.progression.budget import get_amount
from engine.campaign.progression.standing import set_next_check_modifier
from engine.campaign.scripts import choose_voice_line
from engine.campaign.state import BattleState
from engine.text.normalization import truncate_text
from engine.turns.events import Refusal

FIGHT_VERBS = ("parley", "intimidate", "deceive", "sneak")
_CHECK_VERBS = ("persuade", "intimidate", "deceive", "sneak")
# What foes at full health add to each difficulty. It falls in proportion to their health.
_DIFFICULTY_AT_FULL_HEALTH = {"parley": 5, "intimidate": 8, "deceive": 5, "sneak": 4}
_BOSS_DIFFICULTY = 5


def iter_fight_actions(context: CampaignContext, battle: BattleState) -> Iterator[Action]:
    """Yield the tactics of a fight. Foes can be slipped past only in its first round."""
    verbs = (verb for verb in FIGHT_VERBS if verb != "sneak" or battle.fight.round == 1)
    yield from (Action(verb, context.translate(f"quest.do.fight.{verb}")) for verb in verbs)


def iter_actions(context: CampaignContext) -> Iterator[Action]:
    if not context.state.at_camp:
        yield context.build_action("sneak")
    for obstacle in list_obstacles(context, "rules"):
        yield from (_build_obstacle_action(context, verb, obstacle) for verb in _list_verbs(obstacle))


def iter_vote_actions(context: CampaignContext) -> Iterator[Action]:
    """Yield one action for each verb. It targets the option that is rolled on the verb's axis, if any."""
    obstacles = list_obstacles(context, "rules")
    for verb in TACTIC_VERBS:
        if candidates := [obstacle for obstacle in obstacles if verb in _list_verbs(obstacle)]:
            axis = find_axis(context, verb)
            obstacle = next((candidate for candidate in candidates if candidate.axis == axis), candidates[0])
            yield _build_obstacle_action(context, verb, obstacle)


def _list_verbs(obstacle: Obstacle) -> Sequence[str]:
    return _CHECK_VERBS if obstacle.kind == "check" else FIGHT_VERBS


def _build_obstacle_action(context: CampaignContext, verb: str, obstacle: Obstacle) -> Action:
    label = context.translate(f"quest.do.obstacle.{verb}", name=obstacle.label)
    return Action(verb, label, OBSTACLE_TARGET, obstacle.id, paraphrases=(obstacle.label,))


async def apply_tactic(context: CampaignContext, action: Action) -> None:
    if battle := context.state.battle:
        await _try_in_fight(context, action, battle)
    elif action.target == OBSTACLE_TARGET:
        await _try_on_obstacle(context, action)
    else:
        await _scout_place(context, action)


async def _try_in_fight(context: CampaignContext, action: Action, battle: BattleState) -> None:
    """End the fight or, for "deceive", hurt the strongest foe. The party can try each verb once."""
    if (key := f"fight {battle.number} {action.verb}") in context.state.tactic_keys:
        raise Refusal("quest.tactic.tried_in_fight")
    store_key(context, key)
    foes = list(battle.fight.foes.values())
    extra_difficulty = 0
    if action.verb == "deceive":
        foe_id = max(foes, key=lambda foe: foe.health).id
        won, lost = (
            StoryScene(
                narration=choose_text(context, f"tactic.feint.{result}", foe_id),
                memory=choose_text(context, f"tactic.feint.{result}_memory", foe_id),
            )
            for result in ("won", "lost")
        )
        won = won.model_copy(update={"foe_damage": {foe_id: get_amount(context, "health", "medium")}})
        lost = lost.model_copy(update={"health": -get_amount(context, "health", "small")})
    else:
        won, lost = _build_outcomes(context, action.verb, ends_fight="won")
        health_share = sum(foe.health for foe in foes) / sum(foe.max_health for foe in foes)
        monster_ids = [foe.template for foe in foes if foe.health]
        extra_difficulty = _compute_fight_difficulty(context, action.verb, monster_ids, health_share)
    await roll_tactic(context, action.verb, won, lost, extra_difficulty=extra_difficulty)


async def _try_on_obstacle(context: CampaignContext, action: Action) -> None:
    """Settle an authored check or fight. A hero has one attempt a day at each, whatever its verb."""
    obstacle_id = action.secondary_target
    if not start_attempt(context, OBSTACLE_TARGET, obstacle_id):
        return
    scene = context.world.scenes[obstacle_id]
    won, lost = _build_outcomes(context, action.verb, settles=obstacle_id)
    # `apply_scene` raises the difficulty to that of an authored check.
    extra_difficulty = (
        _compute_fight_difficulty(context, action.verb, scene.fight.monsters, 1) if scene.fight else 0
    )
    await roll_tactic(context, action.verb, won, lost, extra_difficulty=extra_difficulty)


async def _scout_place(context: CampaignContext, action: Action) -> None:
    """Success eases the hero's next check. Failure costs a resident's trust, or else health."""
    if not start_attempt(context, action.verb, context.current_place_id):
        return
    feel = {
        character_id: Reaction(
            trust=-4, why=truncate_text(choose_voice_line(context, character_id, "suspicious"), 400)
        )
        for character_id in context.resident_ids[:1]
    }
    health = 0 if feel else -get_amount(context, "health", "small")
    won = build_outcome(context, action, "won", unaware=tuple(context.resident_ids[:40]))
    lost = build_outcome(context, action, "lost", feel=feel, health=health)
    if (await roll_tactic(context, action.verb, won, lost)).is_success:
        set_next_check_modifier(context, context.hero.id, EASED_CHECK_MODIFIER)


def _compute_fight_difficulty(
    context: CampaignContext, verb: str, monster_ids: Sequence[str], health_share: float
) -> int:
    """Return what the foes add to the difficulty of getting past them with `verb`."""
    has_boss = any(context.world.rules.monsters[monster_id].boss for monster_id in monster_ids)
    return round(_DIFFICULTY_AT_FULL_HEALTH[verb] * health_share) + _BOSS_DIFFICULTY * has_boss


def _build_outcomes(context: CampaignContext, verb: str, **won_fields: Any) -> tuple[StoryScene, StoryScene]:
    """Return the scenes of getting past with `verb` and of failing to, which costs health."""
    method = context.translate(f"quest.tactic.pass.{verb}.method")

    def build_scene(result: str, **fields: Any) -> StoryScene:
        return StoryScene(
            narration=choose_text(context, f"tactic.pass.{verb}.{result}"),
            memory=choose_text(context, f"tactic.pass.{result}_memory", method=method),
            **fields,
        )

    rumour = choose_text(context, "tactic.pass.rumour", method=method) if verb != "sneak" else ""
    return (
        build_scene("won", rumour=rumour, **won_fields),
        build_scene("lost", health=-get_amount(context, "health", "small")),
    )
