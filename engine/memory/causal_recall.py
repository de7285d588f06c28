"""Spreading activation that is restricted to causal edges, in one direction."""

from collections.abc import Sequence

from engine.memory.events import Memory
from engine.memory.graph import MemoryGraph
from engine.memory.graph_types import Edge
from engine.memory.scope import WORLD_SCOPE, GraphScope
from engine.memory.spreading_activation import MergedGraph, RelationGain, SpreadingActivationConfig

# A `resulted_from` edge accompanies each `caused` and `led_to` edge, and their gains add. With the default
# weights, a direct cause receives 0.81 of its effect's activation and a precondition receives 0.36.
CAUSE_SPREADING = SpreadingActivationConfig(
    relation_gains=(
        RelationGain("caused", is_reverse=True, gain=0.7),
        RelationGain("led_to", is_reverse=True, gain=0.2),
        RelationGain("resulted_from", is_reverse=False, gain=0.2),
        # From an event to its transcripts.
        RelationGain("transcript_of", is_reverse=True, gain=1.0),
    )
)
EFFECT_SPREADING = SpreadingActivationConfig(
    relation_gains=(
        RelationGain("caused", is_reverse=False, gain=0.7),
        RelationGain("led_to", is_reverse=False, gain=0.2),
        RelationGain("resulted_from", is_reverse=True, gain=0.2),
    )
)


def activate_causal_memories(
    graph: MemoryGraph,
    character_id: str,
    seed_id: str,
    config: SpreadingActivationConfig,
    injected_edges: Sequence[Edge] = (),
) -> list[Memory]:
    """Return the memories of `character_id` that `seed_id` activates, highest first, scored by activation."""
    scope = GraphScope.from_character(character_id)
    # An event that the character was told of late is linked by its narrative node, so both nodes are seeds.
    personal_node = graph.get_personal_node(character_id, seed_id)
    seed_rows = (graph.find_row(seed_id), graph.find_row(personal_node.id, scope) if personal_node else None)
    seeds = {row: 1.0 for row in seed_rows if row is not None}
    merged_graph = MergedGraph(graph, [scope, WORLD_SCOPE], character_id, injected_edges=injected_edges)
    rows, activations = merged_graph.spread_activation(seeds, config)
    memories: dict[str, Memory] = {}
    for activation, row in sorted(zip(activations.tolist(), rows.tolist(), strict=True), reverse=True):
        node = graph.nodes[row]
        if activation > 0 and node.event_id != seed_id and node.event_id not in memories:
            node = graph.get_personal_node(character_id, node.id) or node
            if not node.is_forgotten:
                memories[node.event_id] = Memory.from_node(node, activation)
    return list(memories.values())
