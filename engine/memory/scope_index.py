"""The adjacency, lexical and vector indexes of one scope."""

from array import array
from collections import Counter
from collections.abc import Sequence

import numpy as np

from engine.common.growable_array import GrowableArray, IndexArray
from engine.inference.vector_index import VectorIndex, unpack_vector
from engine.memory.graph_types import Node
from engine.text.bm25 import Bm25Index

_ENTRY_DTYPE = np.dtype([("row", np.int32), ("version", np.int32), ("passage", np.int32)])


def build_day_term(day: str) -> str:
    """Return the lexical term for an in-game day. It cannot collide with a term of any text."""
    return f"day {day}"


class ScopeIndex:
    def __init__(self) -> None:
        # Outgoing arcs by node row, oldest first.
        self.arcs: dict[int, array[int]] = {}
        # Cause-to-effect arcs, stored separately so that the `fan_out` limit never drops them.
        self.causal_arcs: dict[int, array[int]] = {}
        # An entry is one version of one node. An update appends an entry and makes the previous one stale.
        # Consecutive memories of one scene form a passage, identified by the index of its first entry.
        self.entries = GrowableArray(_ENTRY_DTYPE)
        self.lexical_index = Bm25Index()
        # Keyed by dimension count, so that vectors from a previous embedding model are ignored.
        self.vector_indexes: dict[int, VectorIndex] = {}
        self.entry_counts_by_actor: Counter[str] = Counter()
        self._current_passage = 0

    def add_arc(self, row: int, arc: int, is_causal: bool) -> None:
        (self.causal_arcs if is_causal else self.arcs).setdefault(row, array("i")).append(arc)

    def add_entry(self, row: int, version: int, node: Node, node_terms: Sequence[str]) -> int:
        entry = len(self.lexical_index)
        if version or node.properties.get("opens_scene") is not False:
            self._current_passage = entry
        self.entries.set_row(entry, (row, version, self._current_passage))
        day = node.get_text_property("day")
        self.lexical_index.add_document([*node_terms, build_day_term(day)] if day else node_terms)
        self.entry_counts_by_actor[node.get_text_property("actor")] += 1
        if node.embedding:
            self.add_embedding(entry, node.embedding)
        return entry

    def add_embedding(self, entry: int, embedding: str) -> None:
        vector = unpack_vector(embedding)
        if len(vector) not in self.vector_indexes:
            self.vector_indexes[len(vector)] = VectorIndex(len(vector))
        self.vector_indexes[len(vector)].set_vector(entry, vector)

    def get_neighbor_entries(self, entries: IndexArray, offsets: Sequence[int]) -> IndexArray:
        """Return one row per offset, holding the index at that offset from each of `entries`.

        Where the offset leaves the entry's passage, the row holds the entry itself.
        """
        passages = self.entries.values["passage"]
        neighbors = np.clip(entries + np.array(offsets)[:, None], 0, len(passages) - 1)
        return np.where(passages[neighbors] == passages[entries], neighbors, entries)
