"""Validates and applies a scene that a chat model, a rule verb or a human game master built at run time."""

from dataclasses import dataclass
from itertools import count

from engine.campaign.actions import combat, obstacles
from engine.campaign.actions.scene_rules import SceneRejected, check_scene
from engine.campaign.actions.scene_runner import run_scene
from engine.campaign.content.overlay import (
    BOUNDED_SOURCES,
    RUNTIME_SCENE_PREFIX,
    RuntimeScene,
    SceneSource,
)
from engine.campaign.content.story_schema import StoryScene
from engine.campaign.context import CampaignContext
from engine.campaign.progression import budget


@dataclass(frozen=True, slots=True)
class SceneOutcome:
    scene_id: str
    # The result of the top-level check, or None if there is none.
    is_success: bool | None


def create_id(context: CampaignContext, prefix: str, index: int = 0) -> str:
    """Return an unused ID for the next scene's minor character or side quest. `index` tells several apart."""
    world = context.world
    candidate_ids = (f"{prefix}-{number}-{index}" for number in count(context.state.overlay.scene_count + 1))
    return next(
        candidate_id
        for candidate_id in candidate_ids
        if candidate_id not in world.worldbook.characters
        and candidate_id not in world.story.quests
        and not context.memory.get_node(candidate_id)
    )


def validate_scene(
    context: CampaignContext, scene: StoryScene, source: SceneSource, *, hero_id: str = ""
) -> None:
    """Raise `SceneRejected` if `apply_scene` would. Nothing is changed."""
    # A scene that changes only health can have a companion as its `hero_id`.
    is_health_only = scene == StoryScene(scope="hero", health=scene.health)
    if hero_id and hero_id not in (context.state.party.members if is_health_only else context.state.hero_ids):
        raise SceneRejected("unknown", "hero_id", f"{hero_id!r} is not a hero", hero_id)
    with context.use_hero(hero_id):
        check_scene(context, _build_scene_id(context), _apply_default_scope(scene), source)


async def apply_scene(
    context: CampaignContext, scene: StoryScene, source: SceneSource, *, hero_id: str = ""
) -> SceneOutcome:
    """Run `scene` and the outcome of its check for `hero_id`, which defaults to `context.hero`.

    It raises `SceneRejected` before any change. The caller must then call `scene_runner.advance_story`.
    """
    validate_scene(context, scene, source, hero_id=hero_id)
    state, scene_id, is_bounded = context.state, _build_scene_id(context), source in BOUNDED_SOURCES
    place_id, battle = context.current_place_id, state.battle
    with context.use_hero(hero_id):
        scene = _apply_default_scope(scene)
        scene = _apply_minimum_difficulty(context, scene) if is_bounded else scene
        state.overlay.scene_count += 1
        state.overlay.scenes[scene_id] = RuntimeScene(scene=scene, source=source)
        context.refresh_world()
        is_success = await _run_with_outcomes(context, scene_id)
        if is_bounded:
            budget.charge_budget(
                context, budget.compute_cost(context, scene, is_success=is_success), place_id
            )
        if battle and state.battle is battle:
            await (combat.use_up_turn if is_bounded else combat.resume_battle)(context, battle)
    return SceneOutcome(scene_id, is_success)


async def _run_with_outcomes(context: CampaignContext, scene_id: str) -> bool | None:
    """Run `scene_id` and its check's outcome now, because the queue is suspended during a vote or a fight."""
    is_success = await run_scene(context, scene_id)
    if is_success is not None and (outcome_id := context.state.scene_queue.pop(0)) in context.world.scenes:
        await _run_with_outcomes(context, outcome_id)
    return is_success


def _build_scene_id(context: CampaignContext) -> str:
    return f"{RUNTIME_SCENE_PREFIX}{context.state.overlay.scene_count + 1}"


def _apply_default_scope(scene: StoryScene) -> StoryScene:
    return scene.model_copy(update={"scope": scene.scope or "hero"})


def _apply_minimum_difficulty(context: CampaignContext, scene: StoryScene) -> StoryScene:
    """Raise the difficulty of a check that settles an obstacle or wins a fight to that obstacle's."""
    if not (scene.check and scene.won and (scene.won.settles or scene.won.ends_fight == "won")):
        return scene
    battle = context.state.battle
    minimum = obstacles.get_minimum_difficulty(context, battle.scene_id if battle else scene.won.settles)
    check = scene.check.model_copy(update={"difficulty": max(scene.check.difficulty, minimum)})
    return scene.model_copy(update={"check": check})
