"""Finds the parts of a story that are unreachable in every playthrough.

Only prerequisites on scenes, chapters, regions and companions are analyzed. Conditions on dispositions or
gold, and all negated clauses, are assumed to be satisfiable, so there are no false positives.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from engine.campaign.content.script_parser import ConditionClause, parse_condition
from engine.campaign.content.story_schema import StoryScene
from engine.campaign.content.world import World

# (kind, ID), such as ("chapter", "two").
StoryNode = tuple[str, str]
# A node is reachable if each inner list contains a reachable node. An empty inner list never does.
Prerequisites = list[list[StoryNode]]

_START_NODE: StoryNode = ("start", "")


def iter_unreachable(world: World) -> Iterator[tuple[str, str]]:
    """Yield (field path, reason) for each unreachable entry, omitting children of reported scenes."""
    prerequisites = _build_prerequisites(world)
    reachable = _compute_reachable(prerequisites)
    for entry_id in world.scenes:
        parent_id = entry_id.rpartition(".")[0]
        if ("scene", entry_id) not in reachable and (not parent_id or ("scene", parent_id) in reachable):
            unmet = next(
                alternatives
                for alternatives in prerequisites["scene", entry_id]
                if reachable.isdisjoint(alternatives)
            )
            yield (
                f"scenes.{entry_id}",
                f"it can never play: {_explain_unreachable(unmet, is_nested=bool(parent_id))}",
            )
    for entry_id in world.chapters:
        if ("chapter", entry_id) not in reachable:
            yield (
                "scenes",
                f"the chapter {entry_id!r} never begins: no scene that plays has `chapter: {entry_id}`",
            )
    for entry_id in world.story.companions:
        if ("companion", entry_id) not in reachable:
            yield f"companions.{entry_id}", f"they never join: no scene that plays has `joins: {entry_id}`"
    for feature_id, feature in world.story.camp_features.items():
        for group in parse_condition(feature.when):
            if reachable.isdisjoint(unmet := [_get_clause_node(clause) for clause in group]):
                reason = _explain_unreachable(unmet, is_nested=False)
                yield f"camp_features.{feature_id}", f"it is never unlocked: {reason}"
    used_endings = {scene.ending for scene in world.scenes.values()}
    for entry_id in (entry_id for entry_id in world.story.endings if entry_id not in used_endings):
        yield f"endings.{entry_id}", f"no scene has `ending: {entry_id}`"


def list_required_scene_ids(world: World) -> list[str]:
    """Return the IDs of the scenes that start a chapter or end the story, and of their prerequisites."""
    prerequisites = _build_prerequisites(world)
    stack = [("scene", entry_id) for entry_id, scene in world.scenes.items() if scene.chapter or scene.ending]
    required = set(stack)
    while stack:
        sources = {source for alternatives in prerequisites.get(stack.pop(), ()) for source in alternatives}
        stack += sources - required
        required |= sources
    return [entry_id for entry_id in world.scenes if ("scene", entry_id) in required]


def _explain_unreachable(unmet: list[StoryNode], *, is_nested: bool) -> str:
    if unmet:
        return f"it waits for the {unmet[0][0]} {unmet[0][1]!r}, which is never reached"
    if is_nested:
        return "`won` and `lost` follow only a check, a fight or a mystery"
    return "it has no `at` or `talk`, and no `then` leads to it"


def _build_prerequisites(world: World) -> dict[StoryNode, Prerequisites]:
    predecessors: dict[StoryNode, list[StoryNode]] = defaultdict(list)
    chapter_ids = list(world.chapters)
    predecessors["chapter", chapter_ids[0]].append(_START_NODE)
    predecessors["region", world.places[world.start_place_id].area.id].append(_START_NODE)
    for chapter_id, next_chapter_id in pairwise(chapter_ids):
        predecessors["chapter", chapter_id].append(("chapter", next_chapter_id))
    for chapter in world.chapters.values():
        for map_id in chapter.available_maps:
            predecessors["region", map_id].append(("chapter", chapter.id))
    for scene_id, scene in world.scenes.items():
        if "." not in scene_id and (scene.at or scene.talk):
            predecessors["scene", scene_id] += _list_region_nodes(world, scene)
        for successor in _iter_successors(world, scene_id, scene):
            predecessors[successor].append(("scene", scene_id))
    prerequisites: dict[StoryNode, Prerequisites] = {
        node: [sources] for node, sources in predecessors.items()
    }
    chained_ids = {scene_id for scene in world.scenes.values() for scene_id in scene.then}
    for scene_id, scene in world.scenes.items():
        scene_prerequisites = prerequisites.setdefault(("scene", scene_id), [[]])
        # A labeled scene that is reached through `then` runs regardless of its condition.
        if not (scene.label and scene_id in chained_ids):
            scene_prerequisites += [
                [_get_clause_node(clause) for clause in group] for group in parse_condition(scene.when)
            ]
        for key, consequence in scene.later.items():
            due_nodes = [("chapter", consequence.due) if consequence.due else _START_NODE]
            prerequisites["scene", f"{scene_id}.{key}"] += [due_nodes, _list_region_nodes(world, consequence)]
    return prerequisites


def _list_region_nodes(world: World, scene: StoryScene) -> list[StoryNode]:
    places = [world.places.get(place_id) for place_id in scene.at]
    return [("region", place.area.id) if place else _START_NODE for place in places] or [_START_NODE]


def _iter_successors(world: World, scene_id: str, scene: StoryScene) -> Iterator[StoryNode]:
    outcomes = ("won", "lost") if scene.check or scene.fight or scene.mystery else ()
    yield from (("scene", f"{scene_id}.{key}") for key in (*outcomes, *scene.options, *scene.later))
    yield from (("scene", successor) for successor in scene.then)
    yield from (("companion", character_id) for character_id in scene.joins)
    if scene.chapter:
        yield "chapter", scene.chapter
    if scene.go:
        yield "region", world.places[scene.go].area.id


def _get_clause_node(clause: ConditionClause) -> StoryNode:
    node_by_kind = {
        "played": ("scene", clause.subject),
        "rumour": ("scene", clause.subject),
        "knows": ("scene", clause.detail),
        "chapter": ("chapter", clause.subject),
        "joined": ("companion", clause.subject),
    }
    return _START_NODE if clause.negated else node_by_kind.get(clause.kind, _START_NODE)


def _compute_reachable(prerequisites: dict[StoryNode, Prerequisites]) -> set[StoryNode]:
    unmet = {node: set(range(len(node_prerequisites))) for node, node_prerequisites in prerequisites.items()}
    dependents: dict[StoryNode, list[tuple[StoryNode, int]]] = defaultdict(list)
    for node, node_prerequisites in prerequisites.items():
        for index, alternatives in enumerate(node_prerequisites):
            for source in alternatives:
                dependents[source].append((node, index))
    reachable, stack = {_START_NODE}, [_START_NODE]
    while stack:
        for node, index in dependents[stack.pop()]:
            unmet[node].discard(index)
            if not unmet[node] and node not in reachable:
                reachable.add(node)
                stack.append(node)
    return reachable
