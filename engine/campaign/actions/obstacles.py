"""Lists the authored checks and fights that the party faces, and settles one as won another way."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from engine.campaign.action import Action
from engine.campaign.actions import voting
from engine.campaign.content.overlay import BOUNDED_SOURCES, SceneSource
from engine.campaign.context import CampaignContext
from engine.campaign.lines import ExperienceLine, FixedLine
from engine.campaign.output import report_status
from engine.campaign.progression.averted_obstacles import mark_obstacle_averted
from engine.campaign.progression.budget import get_amount
from engine.campaign.progression.rewards import grant_party_experience
from engine.campaign.progression.scene_availability import iter_available_scenes
from engine.campaign.progression.story_protection import concludes_chapter
from engine.campaign.state import VoteState
from engine.combat.fight import compute_victory_reward


@dataclass(frozen=True, slots=True)
class Obstacle:
    id: str
    label: str
    kind: Literal["check", "fight", "rematch"]
    # The axis of an authored check, or an empty string.
    axis: str
    # The minimum difficulty of a check that settles it.
    difficulty: int


def list_obstacles(context: CampaignContext, source: SceneSource = "model") -> list[Obstacle]:
    """Return the obstacles here that a scene from `source` can settle."""
    obstacles = []
    for scene_id in _iter_pending_scene_ids(context):
        scene = context.world.scenes[scene_id]
        if not (scene.check or scene.fight) or not _may_settle(context, scene_id, source):
            continue
        difficulty = get_minimum_difficulty(context, scene_id)
        if scene.check:
            obstacles.append(Obstacle(scene_id, scene.label, "check", scene.check.axis, difficulty))
        elif scene.fight:
            is_rematch = scene_id in context.state.rematches
            foe_name = context.world.rules.monsters[scene.fight.monsters[0]].name
            label = context.build_action("rematch", scene_id, [foe_name]).label if is_rematch else scene.label
            obstacles.append(Obstacle(scene_id, label, "rematch" if is_rematch else "fight", "", difficulty))
    return obstacles


def get_minimum_difficulty(context: CampaignContext, scene_id: str) -> int:
    """Return the minimum difficulty of a check that settles the check or fight of `scene_id`."""
    scene, monsters = context.world.scenes[scene_id], context.world.rules.monsters
    if scene.check:
        return scene.check.difficulty
    has_boss = scene.fight and any(monsters[monster_id].boss for monster_id in scene.fight.monsters)
    return get_amount(context, "difficulty", "large" if has_boss else "medium")


def can_end_fight(
    context: CampaignContext, source: SceneSource = "model", outcome: Literal["won", "fled"] = "won"
) -> bool:
    """Return True if a fight is running, and a scene from `source` can end it with `outcome`."""
    battle = context.state.battle
    if battle is None:
        return False
    if outcome == "fled":
        return battle.fight.can_flee or source not in BOUNDED_SOURCES
    return _may_settle(context, battle.scene_id, source)


async def settle_obstacle(context: CampaignContext, scene_id: str) -> None:
    """Count the check or fight of `scene_id` as won: now if the party faces it, otherwise when it runs.

    For an option of the open vote, `context.hero` votes for it, so the other players still decide.
    """
    state = context.state
    if rematch := state.rematches.pop(scene_id, None):
        state.scene_queue[:0] = rematch.scene_queue
        win_obstacle(context, scene_id)
    elif scene_id not in state.played_scene_ids:
        if scene_id not in state.settled_scene_ids:
            state.settled_scene_ids.append(scene_id)
        if scene_id in _iter_pending_scene_ids(context):
            if state.decision:
                await voting.handle_vote(context, Action("choose", "", scene_id))
            else:
                state.scene_queue.insert(0, scene_id)


async def defer_until_chosen(context: CampaignContext, decision: VoteState, scene_id: str) -> None:
    """Cast the hero's vote for the option that `scene_id` settles. It runs only if that option wins."""
    option_id = context.world.scenes[scene_id].settles
    decision.deferred_scene_ids[option_id] = scene_id
    await voting.handle_vote(context, Action("choose", "", option_id))
    if context.state.decision:
        report_status(context, FixedLine(kind="effect.deferred"))


def win_obstacle(context: CampaignContext, scene_id: str) -> None:
    """Queue the `won` scene of `scene_id`. An averted fight yields its experience, but no gold or loot."""
    report_status(context, FixedLine(kind="effect.settled"))
    mark_obstacle_averted(context, scene_id)
    if encounter := context.world.scenes[scene_id].fight:
        experience, _ = compute_victory_reward(context.world.rules, encounter.monsters)
        report_status(context, ExperienceLine(experience=experience))
        grant_party_experience(context, experience)
    context.state.scene_queue.insert(0, f"{scene_id}.won")


def _iter_pending_scene_ids(context: CampaignContext) -> Iterator[str]:
    state = context.state
    if state.decision:
        yield from (action.target for action in voting.iter_actions(context, state.decision))
    elif not state.is_busy:
        yield from (scene_id for scene_id, scene in iter_available_scenes(context) if scene.label)
        for scene_id, rematch in state.rematches.items():
            if rematch.place_id == context.current_place_id:
                yield scene_id


def _may_settle(context: CampaignContext, scene_id: str, source: SceneSource) -> bool:
    encounter = context.world.scenes[scene_id].fight
    return source not in BOUNDED_SOURCES or (
        (encounter is None or encounter.can_flee) and not concludes_chapter(context, scene_id)
    )
