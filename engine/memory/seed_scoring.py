"""Scores activation seeds for a query by lexical, semantic and passage matching."""

from collections.abc import Mapping

import numpy as np

from engine.common.growable_array import IndexArray, find_top_indexes
from engine.memory.scope_index import ScopeIndex
from engine.memory.spreading_activation import MergedGraph
from engine.models import Vectors
from engine.text.bm25 import Scores, compute_idf_weights

# The weight of each component in a seed's score.
_LEXICAL_WEIGHT = 0.26
_SEMANTIC_WEIGHT = 0.85
# The weight of the query terms' coverage in each window of neighbouring memories, keyed by its offsets.
_COVERAGE_WEIGHTS = {range(-2, 2): 0.42, range(-6, 7): 0.32}
# The typical cosine similarity of unrelated texts.
_BASELINE_COSINE = 0.1

_SHORTLIST_SIZE = 1000
_MAX_CANDIDATES = 100
_MAX_SEEDS = 100


def score_seeds(
    merged_graph: MergedGraph, term_weights: Mapping[str, float], vector: Vectors | None
) -> dict[int, float]:
    """Return seed activations by row: near 1 if a node has all query terms and a similar embedding."""
    scope_indexes = [
        scope_index for scope_index in merged_graph.scope_indexes if len(scope_index.lexical_index)
    ]
    if not scope_indexes or not (term_weights or vector is not None):
        return {}
    idf_weights = compute_idf_weights(
        [scope_index.lexical_index for scope_index in scope_indexes], term_weights
    )
    scope_results = [
        _score_scope_entries(merged_graph, scope_index, idf_weights, vector) for scope_index in scope_indexes
    ]
    rows, scores = (np.concatenate(parts) for parts in zip(*scope_results, strict=True))
    top_indexes = find_top_indexes(scores, _MAX_SEEDS)
    # Squaring keeps the many weak matches below `fire_threshold`.
    return dict(zip(rows[top_indexes].tolist(), np.square(scores[top_indexes]).tolist(), strict=True))


def _score_scope_entries(
    merged_graph: MergedGraph,
    scope_index: ScopeIndex,
    idf_weights: Mapping[str, float],
    vector: Vectors | None,
) -> tuple[IndexArray, Scores]:
    lexical_scores = scope_index.lexical_index.score_weighted_terms(idf_weights)
    matching_entries = np.flatnonzero(lexical_scores > 0)
    candidates = [
        scope_index.get_neighbor_entries(
            matching_entries[find_top_indexes(lexical_scores[matching_entries], _MAX_CANDIDATES)],
            range(-1, 3),
        ).ravel()
    ]
    vector_index = None if vector is None else scope_index.vector_indexes.get(len(vector))
    if vector_index and vector is not None:
        shortlist = vector_index.find_candidates(vector, _SHORTLIST_SIZE)
        candidates.append(
            shortlist[find_top_indexes(vector_index.compute_similarities(vector, shortlist), _MAX_CANDIDATES)]
        )
    entries = np.unique(np.concatenate(candidates))

    scores = _LEXICAL_WEIGHT * lexical_scores[entries]
    for offsets, weight in _COVERAGE_WEIGHTS.items():
        scores += weight * scope_index.lexical_index.compute_coverage(
            idf_weights, scope_index.get_neighbor_entries(entries, offsets)
        )
    if vector_index and vector is not None:
        scores += _SEMANTIC_WEIGHT * np.maximum(
            vector_index.compute_similarities(vector, entries) - _BASELINE_COSINE, 0
        )
    entry_records = scope_index.entries.values[entries]
    is_current = (
        merged_graph.graph.node_attributes.values["version"][entry_records["row"]] == entry_records["version"]
    ) & (scores > 0)
    return entry_records["row"][is_current], scores[is_current]
