"""Compares spreading activation with a full scan, and measures how recall scales with memory count.

python -m benchmarks.spreading
"""

import json
import random
import statistics
import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from itertools import accumulate

import networkx as nx
import numpy as np

from engine.inference.vector_index import pack_vector
from engine.memory.dispositions import Disposition
from engine.memory.events import MemoryEvent, MemoryScene, build_narrative_node, build_personal_node
from engine.memory.graph import MemoryGraph
from engine.memory.graph_types import Edge, Node
from engine.memory.query_parser import parse_query
from engine.memory.recall import RecallQuery, retrieve_memories
from engine.memory.scope import WORLD_SCOPE
from engine.memory.spreading_activation import MergedGraph, SpreadingActivationConfig
from tests.support.reference_spreading import spread_by_full_scan


def compare_with_full_scan(node_count: int = 100_000, trial_count: int = 31) -> dict[str, float]:
    """Time both implementations from the same five seeds, on a random graph with out-degree 4."""
    rng, config = random.Random(0), SpreadingActivationConfig()
    ids = [str(number) for number in range(node_count)]
    edges = [
        Edge(source, "knows", target, rng.uniform(0.3, 1)) for source in ids for target in rng.sample(ids, 4)
    ]
    graph, reference_graph = MemoryGraph(), nx.MultiDiGraph()
    graph.upsert_elements([Node(node_id, "concept", "", 0.5) for node_id in ids], edges)
    reference_graph.add_nodes_from(ids)
    reference_graph.add_edges_from(
        (e.source, e.target, {"relation": e.relation, "weight": e.weight}) for e in edges
    )

    def spread_activation(seeds: Mapping[str, float]) -> tuple:
        rows = {graph.find_row(node_id): level for node_id, level in seeds.items()}
        return MergedGraph(graph, [WORLD_SCOPE], "nobody").spread_activation(rows, config)

    cases = [dict.fromkeys(rng.sample(ids, 5), 1.0) for _ in range(trial_count)]
    spread_ms = statistics.median(
        _measure_cpu_milliseconds(partial(spread_activation, seeds)) for seeds in cases
    )
    scan_ms = statistics.median(
        _measure_cpu_milliseconds(partial(spread_by_full_scan, reference_graph, seeds, config))
        for seeds in cases
    )
    return {"spread_ms": spread_ms, "scan_ms": scan_ms, "spread_vs_scan": scan_ms / spread_ms}


class _SyntheticMemory:
    """A graph in which one companion witnessed every event. Words are Zipfian, and vectors are random."""

    CHARACTER_IDS = ("ann", "bram", "cora", "dov")

    def __init__(self, memory_count: int) -> None:
        self._rng, self._numpy_rng = random.Random(0), np.random.default_rng(0)
        self._words = [f"w{rank}" for rank in range(20_000)]
        # Ranks start at 20, because the 20 most frequent words would be stop words.
        self._frequencies = list(accumulate(1 / (rank + 20) for rank in range(len(self._words))))
        self._graph = MemoryGraph()
        self._graph.upsert_elements(Node(name, "character", name, 0.95) for name in self.CHARACTER_IDS)
        self._graph.upsert_elements(Node(f"area{number}", "area", "", 0.8) for number in range(30))
        previous_node = None
        for number in range(memory_count):
            day = number // 20
            self._scene = MemoryScene(
                f"chapter{day // 100}", f"area{day % 30}", day=day, present=self.CHARACTER_IDS
            )
            causes = [f"e{number - 7}"] if number % 10 == 9 else []
            event = MemoryEvent(
                self._generate_text(12),
                self._scene,
                actor=self._rng.choice(self.CHARACTER_IDS),
                caused_by=causes,
            )
            event_node = replace(
                build_narrative_node(event, f"e{number}", number),
                embedding=pack_vector(self._generate_vector()),
            )
            previous_node = build_personal_node(
                event_node, "bram", {}, previous_node if number % 20 else None, {}
            )
            self._graph.upsert_elements([event_node, previous_node])

    def time_recall(self) -> float:
        query, vector = RecallQuery(f"What did Ann say of {self._generate_text(4)}?"), self._generate_vector()
        dispositions = [Disposition(character_id="bram", target_id="ann", approval=40, trust=30)]

        def run_recall() -> None:
            parsed_query = parse_query(self._graph, "bram", query.text)
            results = retrieve_memories(
                self._graph, "bram", self._scene, query, parsed_query, vector, dispositions
            )
            assert len(results) == query.limit

        return _measure_cpu_milliseconds(run_recall)

    def _generate_text(self, length: int) -> str:
        return " ".join(self._rng.choices(self._words, cum_weights=self._frequencies, k=length))

    def _generate_vector(self) -> np.ndarray:
        vector = self._numpy_rng.standard_normal(384, np.float32)
        return vector / np.linalg.norm(vector)


def measure_recall_scaling(trial_count: int = 200) -> dict[str, float]:
    """Time recall at both sizes, interleaved. Embedding the query is constant, and is excluded."""
    synthetic_memories = [_SyntheticMemory(10_000), _SyntheticMemory(100_000)]
    timings = [[memory.time_recall() for memory in synthetic_memories] for _ in range(trial_count)]
    small_ms, large_ms = map(statistics.median, zip(*timings, strict=True))
    return {"recall_10k_ms": small_ms, "recall_100k_ms": large_ms, "recall_100k_vs_10k": large_ms / small_ms}


def _measure_cpu_milliseconds(function: Callable[[], object]) -> float:
    """Return the thread CPU time of `work`, which other processes do not distort."""
    start_time = time.thread_time()
    function()
    return 1000 * (time.thread_time() - start_time)


if __name__ == "__main__":
    print(
        json.dumps(
            {
                name: round(value, 2)
                for name, value in (compare_with_full_scan() | measure_recall_scaling()).items()
            }
        )
    )
