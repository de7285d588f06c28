"""Derives the causes of a scene's event from the story's structure.

The sources are `because`, nesting, `then`, `if` conditions and the order of quest steps. A scene with no
`memory` has no event, so it is replaced by its own causes.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.campaign.content.script_parser import parse_condition
from engine.campaign.context import CampaignContext
from engine.campaign.memory_writer import build_scene_event_id


@dataclass(frozen=True, slots=True)
class EventCauses:
    """The values for `MemoryEvent.caused_by` and `MemoryEvent.enabled_by`."""

    direct_ids: list[str]
    precondition_ids: list[str]


def build_fight_event_id(scene_id: str) -> str:
    """Return the event ID of the fight that resolves `scene_id`. Earlier attempts have generated IDs."""
    return f"fight:{scene_id}"


def find_scene_causes(context: CampaignContext, scene_id: str) -> EventCauses:
    return _CauseResolver(context).find_causes(scene_id)


def find_fight_causes(context: CampaignContext, scene_id: str) -> EventCauses:
    if context.world.scenes[scene_id].memory:
        return EventCauses([build_scene_event_id(scene_id)], [])
    return find_scene_causes(context, scene_id)


def list_condition_event_ids(context: CampaignContext, condition: str) -> list[str]:
    """Return the IDs of the recorded events that satisfy a clause of `condition`."""
    resolver = _CauseResolver(context)
    return [
        event_id
        for scene_id in _iter_required_scene_ids(context, condition)
        for event_id in resolver.list_outcome_event_ids(scene_id)
    ]


def list_advanced_quest_ids(context: CampaignContext, scene_id: str) -> list[str]:
    return list(dict.fromkeys(quest_id for quest_id, _ in _iter_completed_steps(context, scene_id)))


class _CauseResolver:
    """Resolves each scene at most once, so cyclic references terminate."""

    def __init__(self, context: CampaignContext) -> None:
        self._context = context
        self._played_ids = set(context.state.played_scene_ids)
        self._visited_ids: set[str] = set()

    def find_causes(self, scene_id: str) -> EventCauses:
        context, scenes = self._context, self._context.world.scenes
        if scene_id in self._visited_ids:
            return EventCauses([], [])
        self._visited_ids.add(scene_id)
        scene, parent_id = scenes[scene_id], scene_id.rpartition(".")[0]
        direct_ids, precondition_ids = [build_scene_event_id(cause_id) for cause_id in scene.because], []
        if parent_id and (parent_event_id := self._find_last_event_id(parent_id)):
            direct_ids.append(parent_event_id)
        elif parent_id:
            parent_causes = self.find_causes(parent_id)
            direct_ids += parent_causes.direct_ids
            precondition_ids += parent_causes.precondition_ids
        required_ids = [
            *_iter_required_scene_ids(context, scene.when),
            *(
                played_id
                for played_id in context.state.played_scene_ids
                if scene_id in scenes[played_id].then
            ),
        ]
        for quest_id, step_index in _iter_completed_steps(context, scene_id):
            quest = context.world.story.quests[quest_id]
            required_ids += _iter_required_scene_ids(
                context, quest.steps[step_index - 1].until if step_index else quest.when
            )
        for required_id in dict.fromkeys(required_ids):
            precondition_ids += self.list_outcome_event_ids(required_id)
        return EventCauses(direct_ids, precondition_ids)

    def list_outcome_event_ids(self, scene_id: str) -> list[str]:
        """Return the event of `scene_id`, else that of its played outcome, else those of its causes."""
        if scene_id not in self._played_ids:
            return []
        scene = self._context.world.scenes[scene_id]
        for candidate_id in (scene_id, *(f"{scene_id}.{key}" for key in ("won", "lost", *scene.options))):
            if event_id := self._find_last_event_id(candidate_id):
                return [event_id]
        causes = self.find_causes(scene_id)
        return [*causes.direct_ids, *causes.precondition_ids]

    def _find_last_event_id(self, scene_id: str) -> str | None:
        event_ids = (build_fight_event_id(scene_id), build_scene_event_id(scene_id))
        return next(filter(self._context.memory.get_node, event_ids), None)


def _iter_required_scene_ids(context: CampaignContext, condition: str) -> Iterator[str]:
    """Yield the scene IDs that the non-negated clauses of `condition` refer to."""
    for group in parse_condition(condition):
        for clause in group:
            if not clause.negated and clause.kind in ("played", "knows", "rumour"):
                yield clause.detail or clause.subject


def _iter_completed_steps(context: CampaignContext, scene_id: str) -> Iterator[tuple[str, int]]:
    """Yield (quest ID, step index) for each step of a started quest whose `until` requires `scene_id`."""
    for quest_id in context.state.quest_step_indexes:
        for step_index, step in enumerate(context.world.story.quests[quest_id].steps):
            if scene_id in _iter_required_scene_ids(context, step.until):
                yield quest_id, step_index
