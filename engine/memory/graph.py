"""A campaign's in-memory graph, with one index per scope so that scopes merge without copying."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Literal

import numpy as np

from engine.common.growable_array import GrowableArray
from engine.memory.graph_types import CAUSAL_RELATIONS, RELATION_CODES, Edge, Node, build_personal_node_id
from engine.memory.salience import compute_salience
from engine.memory.scope import GraphScope
from engine.memory.scope_index import ScopeIndex
from engine.text.tokenization import extract_terms

IndexName = Literal["scope", "type", "chapter", "area", "location", "day", "participant", "name", "rumour"]

# Codes in `node_attributes`. The camp belongs to no chapter; 0 means no perspective or no chapter.
PRIVATE_SCOPE_CODE = 0
_CAMP_CHAPTER_CODE = -1
_PERSPECTIVE_CODES = {"narrative": 1, "personal": -1}

_NODE_ATTRIBUTES_DTYPE = np.dtype(
    [
        ("scope", np.int32),
        ("perspective", np.int8),
        ("chapter", np.int32),
        ("actor", np.int32),
        ("version", np.int32),
        ("salience", np.float32),
    ],
    align=True,
)
_ARC_DTYPE = np.dtype(
    [
        ("target", np.int32),
        ("weight", np.float32),
        ("is_reverse", np.bool_),
        ("is_causal", np.bool_),
        ("relation", np.int8),
    ],
    align=True,
)
# One record of `_ARC_DTYPE`.
type Arc = tuple[int, float, bool, bool, int]


class MemoryGraph:
    """Each node has a row index. Edge `n` has forward arc `2n` and reverse arc `2n + 1`.

    A graph created with a `base` shares the base's scope and secondary indexes, and never mutates them.
    """

    def __init__(self, base: MemoryGraph | None = None) -> None:
        self._base = base
        self.nodes: list[Node] = list(base.nodes) if base else []
        self.edges: list[Edge] = list(base.edges) if base else []
        self.node_attributes: GrowableArray = (
            base.node_attributes.copy() if base else GrowableArray(_NODE_ATTRIBUTES_DTYPE)
        )
        self.arcs: GrowableArray = base.arcs.copy() if base else GrowableArray(_ARC_DTYPE)
        self._codes: dict[Hashable, int] = dict(base._codes) if base else {}
        # Approximate memory use, in nodes. A node shared with `base` costs only its row.
        self.size_in_nodes = len(self.nodes) // 20
        self._rows_by_node_id: dict[str, list[int]] = {}
        self._edge_indexes: dict[tuple[int, int, str, int], int] = {}
        self._scope_indexes: dict[int, ScopeIndex] = {}
        self._secondary_indexes: dict[tuple[IndexName, Hashable], list[int]] = {}
        # Row to entry index (None for a private node), for the non-base nodes that have no embedding.
        self._unembedded_rows: dict[int, int | None] = {}

    def upsert_elements(self, nodes: Iterable[Node] = (), edges: Iterable[Edge] = ()) -> None:
        """Add or replace `nodes` and `edges`. An edge with an unknown endpoint is skipped."""
        links: list[Edge] = []
        for node in nodes:
            if not self._backfill_embedding(node):
                self._add_node(node)
                self.size_in_nodes += 1
                links += node.links
        for edge in (*links, *edges):
            self._add_edge(edge)

    def find_row(self, node_id: str, preferred_scope: GraphScope | None = None) -> int | None:
        """Return the row of `node_id`, or None.

        If several scopes use the id, `preferred_scope` ranks first and character scopes rank last.
        """
        rows = self._list_rows(node_id)
        if len(rows) < 2:
            return rows[0] if rows else None
        scopes = {row: self.nodes[row].scope for row in rows}
        return min(
            rows, key=lambda row: (scopes[row] != preferred_scope, bool(scopes[row].character_id), row)
        )

    def get_node(self, node_id: str, preferred_scope: GraphScope | None = None) -> Node | None:
        row = self.find_row(node_id, preferred_scope)
        return None if row is None else self.nodes[row]

    def get_personal_node(self, character_id: str, event_id: str) -> Node | None:
        """Return the character's node for `event_id`, which may be a tombstone."""
        scope = GraphScope.from_character(character_id)
        node = self.get_node(build_personal_node_id(event_id, character_id), scope)
        return node if node and node.scope == scope else None

    def iter_newest_nodes(self, index_name: IndexName, value: Hashable) -> Iterator[Node]:
        """Yield the nodes with key `value` in index `index_name`, newest first."""
        seen_rows = set()
        for graph in self._get_graph_chain():
            for row in reversed(graph._secondary_indexes.get((index_name, value), ())):
                # The entry is stale if an update has changed the node's index keys.
                if row not in seen_rows and (index_name, value) in list_index_keys(self.nodes[row]):
                    seen_rows.add(row)
                    yield self.nodes[row]

    def iter_unembedded_nodes(self) -> Iterator[Node]:
        """Yield the nodes that have no embedding, newest first, excluding those of the base graph."""
        return (self.nodes[row] for row in reversed(self._unembedded_rows))

    def get_base_nodes(self) -> Sequence[Node]:
        return self._base.nodes if self._base else ()

    def iter_incident_edges(self, row: int) -> Iterator[tuple[Edge, int]]:
        """Yield each edge incident to `row`, in any scope, with the row of its other endpoint."""
        for graph in self._get_graph_chain():
            for scope_index in graph._scope_indexes.values():
                for arc in (*scope_index.arcs.get(row, ()), *scope_index.causal_arcs.get(row, ())):
                    yield self.edges[arc // 2], int(self.arcs.values["target"][arc])

    def get_scope_indexes(self, scope: GraphScope) -> list[ScopeIndex]:
        code = self.get_code(scope)
        return [
            graph._scope_indexes[code] for graph in self._get_graph_chain() if code in graph._scope_indexes
        ]

    def get_code(self, value: Hashable) -> int:
        """Return the `node_attributes` code of a scope, chapter or actor, or an unused code if unknown."""
        return self._codes.get(value, len(self._codes) + 1)

    def _get_graph_chain(self) -> list[MemoryGraph]:
        return [self, self._base] if self._base else [self]

    def _list_rows(self, node_id: str) -> list[int]:
        return [row for graph in self._get_graph_chain() for row in graph._rows_by_node_id.get(node_id, ())]

    def _intern_value(self, value: Hashable) -> int:
        return self._codes.setdefault(value, len(self._codes) + 1) if value else 0

    def _ensure_scope_index(self, code: int) -> ScopeIndex:
        if code not in self._scope_indexes:
            self._scope_indexes[code] = ScopeIndex()
        return self._scope_indexes[code]

    def _find_exact_row(self, node: Node) -> int | None:
        return next((row for row in self._list_rows(node.id) if self.nodes[row].scope == node.scope), None)

    def _backfill_embedding(self, node: Node) -> bool:
        """Store `node` and return True if it differs from the existing node only by a new embedding.

        This does not count as an update, so the node keeps its chronological position.
        """
        row = self._find_exact_row(node) if node.embedding and self._unembedded_rows else None
        if row is None or row not in self._unembedded_rows or replace(node, embedding="") != self.nodes[row]:
            return False
        self.nodes[row] = node
        if (entry := self._unembedded_rows.pop(row)) is not None:
            self._ensure_scope_index(self.get_code(node.scope)).add_embedding(entry, node.embedding)
        return True

    def _add_node(self, node: Node) -> None:
        row = self._find_exact_row(node)
        if row is None:
            row, version = len(self.nodes), 0
            self.nodes.append(node)
            self._rows_by_node_id.setdefault(node.id, []).append(row)
        else:
            version = int(self.node_attributes.values["version"][row]) + 1
            self.nodes[row] = node
        is_personal = bool(node.scope.character_id)
        scope_code = (
            PRIVATE_SCOPE_CODE if node.is_private and not is_personal else self._intern_value(node.scope)
        )
        at_camp = node.scope.scope_type == "camp" or node.properties.get("at_camp") is True
        chapter_code = _CAMP_CHAPTER_CODE if at_camp else self._intern_value(_get_place_id(node, "chapter"))
        perspective_code = _PERSPECTIVE_CODES.get(node.get_text_property("perspective"), 0)
        actor_code = self._intern_value(node.get_text_property("actor"))
        node_terms = extract_terms(node.text)
        self.node_attributes.set_row(
            row,
            (
                scope_code,
                perspective_code,
                chapter_code,
                actor_code,
                version,
                compute_salience(node, len(node_terms)),
            ),
        )
        entry = (
            None
            if scope_code == PRIVATE_SCOPE_CODE
            else self._ensure_scope_index(scope_code).add_entry(row, version, node, node_terms)
        )
        if node.embedding:
            self._unembedded_rows.pop(row, None)
        else:
            self._unembedded_rows[row] = entry
        for key in list_index_keys(node):
            self._secondary_indexes.setdefault(key, []).append(row)

    def _add_edge(self, edge: Edge) -> None:
        source, target = self.find_row(edge.source, edge.scope), self.find_row(edge.target, edge.scope)
        if source is None or target is None:
            return
        scope_code = self._intern_value(edge.scope)
        is_causal = edge.relation in CAUSAL_RELATIONS
        key = (scope_code, source, edge.relation, target)
        edge_index = next(
            (graph._edge_indexes[key] for graph in self._get_graph_chain() if key in graph._edge_indexes),
            None,
        )
        if edge_index is None:
            edge_index = self._edge_indexes[key] = len(self.edges)
            self.edges.append(edge)
            scope_codes = self.node_attributes.values["scope"]
            for arc, start, end in ((2 * edge_index, source, target), (2 * edge_index + 1, target, source)):
                # Arcs from public to private nodes are indexed separately, so they use none of `fan_out`.
                is_hidden = (
                    scope_codes[end] == PRIVATE_SCOPE_CODE
                    and scope_codes[start] != PRIVATE_SCOPE_CODE
                    and not edge.scope.character_id
                )
                is_cause_to_effect = edge.relation == "resulted_from" if arc % 2 else is_causal
                self._ensure_scope_index(PRIVATE_SCOPE_CODE if is_hidden else scope_code).add_arc(
                    start, arc, is_cause_to_effect
                )
        self.edges[edge_index] = edge
        forward_arc, reverse_arc = build_arcs(edge, source, target)
        self.arcs.set_row(2 * edge_index, forward_arc)
        self.arcs.set_row(2 * edge_index + 1, reverse_arc)


def build_arcs(edge: Edge, source_row: int, target_row: int) -> tuple[Arc, Arc]:
    """Return the forward arc and the reverse arc of `edge`."""
    relation_code = RELATION_CODES.get(edge.relation, 0)
    return (
        (target_row, edge.weight, False, edge.relation in CAUSAL_RELATIONS, relation_code),
        (source_row, edge.weight, True, False, relation_code),
    )


def list_index_keys(node: Node) -> list[tuple[IndexName, Hashable]]:
    """Return every (index name, key) pair under which `node` is indexed."""
    keys: list[tuple[IndexName, Hashable]] = [
        ("scope", node.scope),
        ("type", node.type),
        ("chapter", _get_place_id(node, "chapter")),
        ("area", _get_place_id(node, "area")),
        ("location", _get_place_id(node, "location")),
        ("day", node.get_text_property("day")),
    ]
    keys += [("participant", participant) for participant in node.get_list_property("participants")]
    if node.hearsay_of:
        keys.append(("rumour", node.scope))
    if node.type == "character":
        keys += [("name", name[0]) for name in list_name_terms(node)]
    return [key for key in keys if key[1]]


def list_name_terms(character: Node) -> list[list[str]]:
    """Return the term list of the name, of each alias and of the first name of `character`."""
    spellings = [character.name, *character.get_list_property("aliases"), *character.name.split()[:1]]
    return [name for name in map(extract_terms, spellings) if name]


def _get_place_id(node: Node, level: Literal["chapter", "area", "location"]) -> str:
    return node.get_text_property(f"{level}_id") or getattr(node.scope, f"{level}_id") or ""
