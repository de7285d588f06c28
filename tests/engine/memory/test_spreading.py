import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.memory.dispositions import Disposition
from engine.memory.graph import MemoryGraph
from engine.memory.graph_types import Edge, Node
from engine.memory.scope import CAMP_SCOPE, WORLD_SCOPE, GraphScope
from engine.memory.spreading_activation import MergedGraph, SpreadingActivationConfig
from tests.support.reference_spreading import spread_by_full_scan

CHARACTER_SCOPE, AREA_SCOPE = GraphScope.from_character("me"), GraphScope("area", "one", "harbour")
MERGED_SCOPES = [WORLD_SCOPE, CAMP_SCOPE, CHARACTER_SCOPE, AREA_SCOPE]
ONE_ROUND = SpreadingActivationConfig(rounds=1)

hypothesis_settings = settings(max_examples=100)
# Multiples of 1/64 are exact in float32, so both implementations agree at every threshold.
weight_strategy = st.integers(0, 64).map(lambda n: n / 64)
activation_strategy = st.floats(0.1, 1)


def make_node(node_id, scope=WORLD_SCOPE, **properties):
    return Node(node_id, "event", node_id, 0.5, properties, scope)


def spread_activation(nodes, edges, seeds, config=ONE_ROUND, injected=()):
    graph = MemoryGraph()
    graph.upsert_elements(nodes, edges)
    merged = MergedGraph(graph, MERGED_SCOPES, "me", "one", injected)
    activations = merged.spread_activation(
        {graph.find_row(node_id): activation for node_id, activation in seeds.items()}, config
    )
    return {
        graph.nodes[row].id: activation for row, activation in zip(*activations, strict=True) if activation
    }


@st.composite
def generate_graphs(draw):
    ids = [f"n{number}" for number in range(draw(st.integers(1, 12)))]
    scopes = st.sampled_from([*MERGED_SCOPES, GraphScope.from_character("other")])
    property_strategies = {
        "perspective": st.sampled_from([None, "narrative", "personal"]),
        "chapter_id": st.sampled_from([None, "one", "two"]),
    }
    nodes = [
        make_node(node_id, draw(scopes), **draw(st.fixed_dictionaries(property_strategies)))
        for node_id in ids
    ]
    id_strategy, relations = (
        st.sampled_from(ids),
        st.sampled_from(["knows", "caused", "led_to", "resulted_from"]),
    )
    edge = st.builds(Edge, id_strategy, relations, id_strategy, weight_strategy, scope=scopes)
    edges = draw(st.lists(edge, max_size=30, unique_by=lambda entry: (entry.scope, entry.id)))
    injected = draw(
        st.lists(st.builds(Edge, id_strategy, st.just("approves"), id_strategy, weight_strategy), max_size=2)
    )
    return nodes, edges, injected, draw(st.dictionaries(id_strategy, activation_strategy, min_size=1))


@hypothesis_settings
@given(generate_graphs())
def test_spreading_matches_the_reference_implementation(graph_case):
    nodes, edges, injected, seeds = graph_case
    reference_graph = nx.MultiDiGraph()
    for graph_node in (graph_node for graph_node in nodes if graph_node.scope in MERGED_SCOPES):
        chapter = graph_node.properties["chapter_id"] or "one"
        reference_graph.add_node(
            graph_node.id,
            perspective=graph_node.properties["perspective"],
            chapter=chapter,
            camp=graph_node.scope == CAMP_SCOPE,
        )
    for edge in (*edges, *injected):
        if edge.scope in MERGED_SCOPES and edge.source in reference_graph and edge.target in reference_graph:
            reference_graph.add_edge(edge.source, edge.target, relation=edge.relation, weight=edge.weight)
    config = SpreadingActivationConfig(hub_degree=4)
    assert spread_activation(nodes, edges, seeds, config, injected) == pytest.approx(
        spread_by_full_scan(reference_graph, seeds, config)
    )


def get_target_activation(source, target, weight, activation, relation="knows"):
    return spread_activation([source, target], [Edge("a", relation, "b", weight)], {"a": activation}).get(
        "b", 0
    )


@hypothesis_settings
@given(weight_strategy, activation_strategy)
def test_activation_is_halved_across_perspectives(weight, activation):
    source = make_node("a", perspective="personal")
    baseline = get_target_activation(source, make_node("b", perspective="personal"), weight, activation)
    assert baseline == pytest.approx(0.6 * weight * activation)
    assert get_target_activation(
        source, make_node("b", perspective="narrative"), weight, activation
    ) == pytest.approx(0.5 * baseline)


@hypothesis_settings
@given(weight_strategy, activation_strategy)
def test_activation_decays_across_chapters_except_at_camp(weight, activation):
    source = make_node("a", chapter_id="one")
    baseline = get_target_activation(source, make_node("b", chapter_id="one"), weight, activation)
    assert get_target_activation(
        source, make_node("b", chapter_id="two"), weight, activation
    ) == pytest.approx(0.4 * baseline)
    assert (
        get_target_activation(source, make_node("b", CAMP_SCOPE, chapter_id="two"), weight, activation)
        == baseline
    )
    assert (
        get_target_activation(
            source, make_node("b", CHARACTER_SCOPE, chapter_id="two", at_camp=True), weight, activation
        )
        == baseline
    )


@hypothesis_settings
@given(
    weight_strategy, activation_strategy, st.sampled_from(["caused", "led_to"]), st.sampled_from([0, 20, 200])
)
def test_a_causal_edge_has_a_minimum_gain(weight, activation, relation, neighbour_count):
    endpoints = [
        make_node("a", perspective="personal", chapter_id="one"),
        make_node("b", perspective="narrative", chapter_id="two"),
    ]
    others = [make_node(f"n{number}") for number in range(neighbour_count)]
    edges = [Edge("a", relation, "b", weight), *(Edge("a", "knows", other.id, 1) for other in others)]
    assert spread_activation(endpoints + others, edges, {"a": activation})["b"] >= 0.6 * activation - 1e-12


@hypothesis_settings
@given(st.integers(-100, 100))
def test_approval_sets_the_weight_of_its_edge(approval):
    [edge] = Disposition(character_id="me", target_id="you", approval=approval).build_edges()
    assert (edge.relation, edge.weight) == ("approves", (approval + 100) / 200)
    activations = spread_activation([make_node("me"), make_node("you")], [], {"me": 1}, injected=[edge])
    assert activations.get("you", 0) == pytest.approx(0.6 * edge.weight)


def test_a_hub_spreads_along_only_its_newest_edges():
    others = [make_node(f"n{number}") for number in range(500)]
    activations = spread_activation(
        [make_node("hub"), *others], [Edge("hub", "knows", other.id, 1) for other in others], {"hub": 1}
    )
    assert activations.keys() == {"hub", *(other.id for other in others[-ONE_ROUND.fan_out :])}
