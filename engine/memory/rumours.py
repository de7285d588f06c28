"""Rumours: the public accounts of events, stored in area and chapter scopes.

A rumour has its own text. The event stays private to its witnesses, with their words and notes.
"""

from dataclasses import replace

from engine.memory.campaign_memory import CampaignMemory
from engine.memory.events import Memory, MemoryScene
from engine.memory.graph_types import (
    Edge,
    Node,
    build_link_properties,
    get_default_importance,
    resolve_edge_weight,
)
from engine.memory.records import get_sequence_number
from engine.memory.scope import GraphScope

_NODE_TYPE = "knowledge"
_ID_PREFIX = "rumour:"


def build_rumour_id(event_id: str) -> str:
    return _ID_PREFIX + event_id


def get_rumoured_event_id(rumour: Memory) -> str:
    return rumour.id.removeprefix(_ID_PREFIX)


async def record_rumour(memory: CampaignMemory, event_id: str, text: str, scope: GraphScope) -> str:
    """Stage the rumour of `event_id` in `scope`, and return its id. It has the event's day and area."""
    event, rumour_id = memory.get_node(event_id), build_rumour_id(event_id)
    assert event
    properties = {name: event.properties.get(name) for name in ("chapter_id", "area_id", "day", "sequence")}
    properties |= {"scope_type": scope.scope_type, "perspective": "narrative"}
    properties |= {"event_id": rumour_id, "hearsay_of": event_id}
    importance = get_default_importance(_NODE_TYPE, properties)
    await memory.put_node(_attach_links(Node(rumour_id, _NODE_TYPE, text, importance, properties, scope)))
    return rumour_id


def copy_rumour(memory: CampaignMemory, rumour: Node, scope: GraphScope) -> None:
    """Stage a copy of `rumour` in the area `scope`, unless that area has one. Copies share `event_id`."""
    copy_id = f"{rumour.id}:{scope.area_id}"
    if memory.get_node(copy_id) is None:
        memory.stage_record(_attach_links(replace(rumour, id=copy_id, scope=scope)))


def list_rumours(memory: CampaignMemory, scene: MemoryScene, character_id: str | None = None) -> list[Memory]:
    """Return the rumours known in `scene`, newest first, except of events that `character_id` witnessed."""
    nodes = [
        node
        for scope in scene.news_scopes
        for node in memory.iter_scope_rumours(scope)
        if not (
            character_id and memory.get_personal_node(character_id, node.hearsay_of, include_forgotten=True)
        )
    ]
    return [Memory.from_node(node) for node in sorted(nodes, key=get_sequence_number, reverse=True)]


def _attach_links(rumour: Node) -> Node:
    targets = {
        "resulted_from": rumour.hearsay_of,
        "located_at": rumour.get_text_property("area_id"),
    }
    properties = build_link_properties(rumour.properties)
    links = tuple(
        Edge(rumour.id, relation, target, resolve_edge_weight(relation), properties, rumour.scope)
        for relation, target in targets.items()
    )
    return replace(rumour, links=links)
