import numpy as np
import pytest
from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime
from langgraph.store.base import InvalidNamespaceError, PutOp
from langgraph.store.memory import InMemoryStore

from engine.common.errors import EchoesError
from engine.models import ModelFailed
from engine.players.namespaces import (
    GLOBAL_NAMESPACE,
    build_item_path,
    build_player_namespace,
    build_session_namespace,
)
from engine.players.search_scorer import SearchScorer
from engine.players.store import LongTermStore
from engine.storage.document_store import build_path
from engine.storage.transaction import Transaction

ANN = build_player_namespace("slack:T1", "slack:ann.b")
NAMESPACES = [
    ANN,
    (*ANN, "games"),
    (*ANN, "gamesmanship"),
    build_player_namespace("slack:T2", "slack:ann.b"),
    build_session_namespace("slack:T1:C1-17.25#1"),
    GLOBAL_NAMESPACE,
    (*GLOBAL_NAMESPACE, "puzzles"),
    ("player",),
    ("player", "slack:T1"),
    ("a/b", "汤", "__x__"),
]


class TopicEmbedder:
    """A fake embedder with two topics: texts that contain "boat" or "sailor", and all others."""

    def __init__(self):
        self.embedded_texts = []

    async def embed(self, texts, language="en"):
        self.embedded_texts += texts
        is_nautical = np.array([any(word in text for word in ("boat", "sailor")) for text in texts])
        return np.stack([is_nautical, ~is_nautical], axis=1).astype(np.float32)


@pytest.fixture
def long_term_store(store):
    return LongTermStore(store, SearchScorer(None))


async def test_results_match_langgraphs_in_memory_store(long_term_store):
    reference = InMemoryStore()
    puts = [
        PutOp(namespace, key, {"n": n, "deep": {"even": n % 2 == 0}})
        for n, namespace in enumerate(NAMESPACES)
        for key in ("k", "games..k", "")
    ]
    for store_under_test in (long_term_store, reference):
        await store_under_test.abatch(puts)
        await store_under_test.adelete(GLOBAL_NAMESPACE, "k")

    for prefix in [
        (),
        ("player",),
        ("player", "slack:T1"),
        ANN,
        (*ANN, "games"),
        GLOBAL_NAMESPACE,
        ("a/b",),
        ("no",),
    ]:
        for value_filter in (None, {"n": {"$gte": 2}}, {"deep": {"even": True}}):
            actual, expected = [
                sorted(
                    (item.namespace, item.key, item.value["n"])
                    for item in await store_under_test.asearch(prefix, filter=value_filter, limit=99)
                )
                for store_under_test in (long_term_store, reference)
            ]
            assert actual == expected
    for options in (
        {},
        {"prefix": ("player", "*")},
        {"suffix": ("games",)},
        {"max_depth": 1},
        {"prefix": ANN},
    ):
        assert await long_term_store.alist_namespaces(**options) == await reference.alist_namespaces(
            **options
        )
    assert await long_term_store.aget(GLOBAL_NAMESPACE, "k") is None
    with pytest.raises(InvalidNamespaceError):
        await long_term_store.aput(("a.b",), "k", {})


async def test_an_update_keeps_its_creation_time_and_comes_first(long_term_store):
    await long_term_store.aput(ANN, "a", {"n": 1})
    first = await long_term_store.aget(ANN, "a")
    await long_term_store.aput(ANN, "b", {"n": 2})
    await long_term_store.aput(ANN, "a", {"n": 3})

    assert (await long_term_store.aget(ANN, "a")).created_at == first.created_at
    assert [item.key for item in await long_term_store.asearch(ANN)] == ["a", "b"]
    assert [item.key for item in await long_term_store.asearch(ANN, offset=1)] == ["b"]


async def test_search_is_semantic_and_embeds_lazily(store):
    embedder = TopicEmbedder()
    memories = LongTermStore(store, SearchScorer(embedder))
    await memories.aput(ANN, "sea", {"text": "a boat", "other": "a stove"}, index=["text"])
    await memories.aput(ANN, "home", {"text": "a stove", "other": "a boat"}, index=["text"])
    await memories.aput(ANN, "unindexed", {"text": "a boat"}, index=False)
    assert embedder.embedded_texts == []

    for _ in range(2):
        results = await memories.asearch(ANN, query="sailor")
        assert [(item.key, item.score) for item in results] == [("sea", 1), ("home", 0), ("unindexed", None)]
    assert embedder.embedded_texts.count("a boat") == 1


class UnreachableEmbedder:
    async def embed(self, texts, language="en"):
        raise ModelFailed("unreachable", "down")


@pytest.mark.parametrize("embedder", [None, UnreachableEmbedder()])
async def test_search_is_lexical_without_a_working_embedder(store, embedder):
    memories = LongTermStore(store, SearchScorer(embedder))
    for key, text in {"en": "Two boats were sinking", "zh": "阁楼上的灯", "other": "A cold stove"}.items():
        await memories.aput(ANN, key, {"text": text})

    assert (await memories.asearch(ANN, query="the boat sinks"))[0].key == "en"
    assert (await memories.asearch(ANN, query="阁楼"))[0].key == "zh"


async def test_transaction_and_batch_writes_are_atomic(long_term_store, store):
    transaction = Transaction(store)
    await long_term_store.bind_transaction(transaction).aput(ANN, "k", {"n": 1})
    assert await long_term_store.aget(ANN, "k") is None
    await transaction.commit()
    assert (await long_term_store.aget(ANN, "k")).value == {"n": 1}

    with pytest.raises(EchoesError, match="larger than"):
        await long_term_store.abatch([PutOp(ANN, "k", None), PutOp(ANN, "big", {"text": "x" * 1_000_000})])
    assert await long_term_store.aget(ANN, "k")


async def test_the_store_works_as_a_langgraph_runtime_store(long_term_store):
    async def count_runs(state: dict, runtime: Runtime):
        before = await runtime.store.aget(GLOBAL_NAMESPACE, "runs")
        await runtime.store.aput(GLOBAL_NAMESPACE, "runs", {"n": before.value["n"] + 1 if before else 1})

    graph = StateGraph(dict).add_node(count_runs).add_edge(START, "count_runs").compile(store=long_term_store)
    await graph.ainvoke({})
    await graph.ainvoke({})
    assert (await long_term_store.aget(GLOBAL_NAMESPACE, "runs")).value == {"n": 2}


def test_player_memory_is_stored_under_the_path_that_erasure_deletes():
    assert build_item_path(ANN, "k").startswith(
        build_path("servers", "slack:T1", "players", "slack:ann.b") + "/"
    )
