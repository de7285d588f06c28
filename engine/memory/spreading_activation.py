"""Spreading activation over the scopes that one character can see."""

from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.common.growable_array import IndexArray
from engine.memory.graph import PRIVATE_SCOPE_CODE, Arc, MemoryGraph, build_arcs
from engine.memory.graph_types import RELATION_CODES, Edge
from engine.memory.scope import GraphScope

ActivationArray = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class RelationGain:
    # A key of `RELATION_CODES`.
    relation: str
    is_reverse: bool
    gain: float


@dataclass(frozen=True, slots=True)
class SpreadingActivationConfig:
    rounds: int = 3
    decay: float = 0.6
    fire_threshold: float = 0.1
    reverse_decay: float = 0.7
    # Signals from a node above this degree are damped; above twice this degree their sum is constant.
    hub_degree: int = 8
    hub_decay: float = 0.5
    # Only a node's latest `fan_out` edges per scope propagate, which bounds the cost of a turn.
    fan_out: int = 64
    perspective_cross_decay: float = 0.5
    cross_chapter_decay: float = 0.4
    causal_min_signal: float = 0.6
    # If not empty, only these arcs propagate, each by its weight times its gain and with no other decay.
    relation_gains: tuple[RelationGain, ...] = ()


class MergedGraph:
    """A zero-copy view of `scopes`, limited to what `character_id` knows."""

    def __init__(
        self,
        graph: MemoryGraph,
        scopes: Sequence[GraphScope],
        character_id: str,
        current_chapter_id: str | None = None,
        injected_edges: Sequence[Edge] = (),
    ) -> None:
        self.graph = graph
        self.character_id = character_id
        self.scope_indexes = [
            scope_index for scope in dict.fromkeys(scopes) for scope_index in graph.get_scope_indexes(scope)
        ]
        self._node_attributes = graph.node_attributes.values
        codes = [graph.get_code(scope) for scope in scopes]
        # Indexed by scope code. The last element covers all higher codes.
        self._merged_scope_mask = np.zeros(max(codes) + 2, np.bool_)
        self._merged_scope_mask[codes] = True
        self._current_chapter_code = graph.get_code(current_chapter_id) if current_chapter_id else 0
        self._injected_arcs: dict[int, list[Arc]] = {}
        for edge in injected_edges:
            source, target = graph.find_row(edge.source), graph.find_row(edge.target)
            if source is not None and target is not None:
                for row, arc in zip((source, target), build_arcs(edge, source, target), strict=True):
                    self._injected_arcs.setdefault(row, []).append(arc)

    def spread_activation(
        self, seeds: Mapping[int, float], config: SpreadingActivationConfig
    ) -> tuple[IndexArray, ActivationArray]:
        """Return the reached rows in ascending order, and each row's seed plus received activation.

        A node propagates only the activation received in the previous round, capped at 1. Totals are not
        capped, which preserves the ranking of nodes near the seeds.
        """
        rows = np.fromiter(seeds, np.intp, len(seeds))
        activations = np.fromiter(seeds.values(), np.float64, len(seeds))
        is_visible = self._compute_visibility_mask(rows, self._node_attributes.take(rows))
        round_results = [(rows[is_visible], activations[is_visible])]
        for _ in range(config.rounds):
            rows, activations = _sum_by_row(*round_results[-1])
            is_firing = activations >= config.fire_threshold
            if not is_firing.any():
                break
            round_results.append(
                self._propagate_signals(rows[is_firing], np.minimum(activations[is_firing], 1), config)
            )
        return _sum_by_row(*(np.concatenate(parts) for parts in zip(*round_results, strict=True)))

    def _compute_visibility_mask(self, rows: IndexArray, attributes: NDArray[np.void]) -> NDArray[np.bool_]:
        """Return True for each row in a merged scope, and each private event that the character remembers.

        This is the only visibility check in retrieval.
        """
        is_visible: NDArray[np.bool_] = self._merged_scope_mask.take(attributes["scope"], mode="clip")
        for index in (attributes["scope"] == PRIVATE_SCOPE_CODE).nonzero()[0]:
            event = self.graph.nodes[rows[index]]
            is_visible[index] = self.graph.get_personal_node(self.character_id, event.id) is not None
        return is_visible

    def _propagate_signals(
        self, rows: IndexArray, activations: ActivationArray, config: SpreadingActivationConfig
    ) -> tuple[IndexArray, ActivationArray]:
        source_indexes, arcs = self._collect_outgoing_arcs(rows.tolist(), config.fan_out)
        targets = arcs["target"].astype(np.intp)
        target_attributes = self._node_attributes.take(targets)
        is_visible = self._compute_visibility_mask(targets, target_attributes)
        if config.relation_gains:
            signals = activations[source_indexes] * _compute_relation_gains(arcs, config.relation_gains)
            return targets[is_visible], signals[is_visible]

        degrees = np.bincount(source_indexes, is_visible, len(rows))
        hub_decays = np.minimum(config.hub_decay, config.hub_degree / np.maximum(degrees, 1))
        decays = np.where(degrees > config.hub_degree, hub_decays, 1.0) * config.decay
        gains = arcs["weight"] * decays[source_indexes]
        gains[arcs["is_reverse"]] *= config.reverse_decay
        source_attributes = self._node_attributes.take(rows[source_indexes])
        gains[source_attributes["perspective"] * target_attributes["perspective"] < 0] *= (
            config.perspective_cross_decay
        )
        source_chapters, target_chapters = (
            self._get_chapter_codes(source_attributes),
            self._get_chapter_codes(target_attributes),
        )
        gains[(source_chapters != target_chapters) & (np.minimum(source_chapters, target_chapters) > 0)] *= (
            config.cross_chapter_decay
        )
        np.maximum(gains, config.causal_min_signal, out=gains, where=arcs["is_causal"])
        return targets[is_visible], (activations[source_indexes] * gains)[is_visible]

    def _collect_outgoing_arcs(self, rows: list[int], fan_out: int) -> tuple[IndexArray, NDArray[np.void]]:
        """Return each outgoing arc's source index in `rows`, and the arcs themselves."""
        arc_indexes, counts = array("i"), []
        for row in rows:
            previous_count = len(arc_indexes)
            for scope_index in self.scope_indexes:
                if ordinary_arcs := scope_index.arcs.get(row):
                    arc_indexes += ordinary_arcs[-fan_out:]
                if causal_arcs := scope_index.causal_arcs.get(row):
                    arc_indexes += causal_arcs
            counts.append(len(arc_indexes) - previous_count)
        source_indexes, arcs = (
            np.arange(len(rows)).repeat(counts),
            self.graph.arcs.values.take(np.array(arc_indexes)),
        )
        if self._injected_arcs:
            injected_arcs = [
                (index, arc) for index, row in enumerate(rows) for arc in self._injected_arcs.get(row, ())
            ]
            source_indexes = np.concatenate(
                [source_indexes, np.array([index for index, _ in injected_arcs], np.intp)]
            )
            arcs = np.concatenate([arcs, np.array([arc for _, arc in injected_arcs], arcs.dtype)])
        return source_indexes, arcs

    def _get_chapter_codes(self, attributes: NDArray[np.void]) -> NDArray[np.int32]:
        # A node with no chapter, such as a character or a location, counts as in the current chapter.
        return np.where(attributes["chapter"], attributes["chapter"], self._current_chapter_code)


def _compute_relation_gains(
    arcs: NDArray[np.void], relation_gains: Sequence[RelationGain]
) -> ActivationArray:
    gain_table = np.zeros((len(RELATION_CODES) + 1, 2))
    for entry in relation_gains:
        gain_table[RELATION_CODES[entry.relation], int(entry.is_reverse)] = entry.gain
    gains: ActivationArray = arcs["weight"] * gain_table[arcs["relation"], arcs["is_reverse"].astype(np.intp)]
    return gains


def _sum_by_row(rows: IndexArray, activations: ActivationArray) -> tuple[IndexArray, ActivationArray]:
    """Sum `activations` by row. On arrays this small, `np.unique` takes twice as long."""
    order = rows.argsort()
    rows = rows[order]
    is_group_start = np.ones(len(rows), np.bool_)
    is_group_start[1:] = rows[1:] != rows[:-1]
    return rows[is_group_start], np.add.reduceat(activations[order], is_group_start.nonzero()[0])
