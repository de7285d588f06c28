import re
from dataclasses import replace

import numpy as np
import pytest

from engine.common.errors import EchoesError
from engine.inference.vector_index import VectorIndex, pack_vector, unpack_vector
from engine.memory.dispositions import DispositionChange
from engine.memory.events import Memory, MemoryEvent, MemoryScene
from engine.memory.graph import MemoryGraph
from engine.memory.graph_types import Node
from engine.memory.recall import EVENT_NODE_TYPES, RecallQuery
from engine.memory.reranking import build_passage
from engine.memory.scope import GraphScope
from engine.memory.spreading_activation import SpreadingActivationConfig
from engine.text.bm25 import Bm25Index
from engine.text.tokenization import extract_terms

INN_SCENE = MemoryScene("one", "harbour", "inn", day=1, present=("ann", "bram", "cora"))
DISTRACTOR_TEXTS = [
    "The soup was cold.",
    "Rain kept up all morning.",
    "A dog barked.",
    "Someone lost at dice.",
]


@pytest.fixture
def store_backend(isolated_environment):
    return "sqlite"


async def record_events(game_process, *events):
    async def record_all(memory):
        for day, text in enumerate(DISTRACTOR_TEXTS, 50):
            await memory.record_event(MemoryEvent(text, replace(INN_SCENE, day=day)))
        for event in events:
            await memory.record_event(event)

    await game_process.run_turn(record_all)


async def recall_top_id(game_process, query_text, scene=INN_SCENE):
    return (await game_process.recall_ids("bram", scene, RecallQuery(query_text, types=EVENT_NODE_TYPES)))[0]


def test_terms_match_across_tense_case_and_script():
    assert extract_terms("Ann's THIEVES stole the ｂｅｌｌｓ") == extract_terms("ann thief steals bell")
    assert set(extract_terms("铜钟")) <= set(extract_terms("谁偷了铜钟？Bell"))
    assert Bm25Index(["a red bell", "red wine", "", "red sky"]).find_top_documents("the red bells", 3) == [
        0,
        1,
        3,
    ]
    assert Bm25Index().find_top_documents("bell", 3) == Bm25Index([""]).find_top_documents("the", 3) == []


async def test_a_memory_is_found_chapters_later_and_far_away(game_process):
    await record_events(
        game_process,
        MemoryEvent("安偷走了铜钟。", INN_SCENE, id="zh"),
        MemoryEvent("Ann freed the smuggler.", INN_SCENE, id="en"),
    )
    distant_scene = MemoryScene("three", "fen", present=["bram"])
    assert await recall_top_id(game_process, "Who let the smugglers go?", distant_scene) == "en"
    assert await recall_top_id(game_process, "铜钟在哪里", distant_scene) == "zh"


async def test_recall_distinguishes_events_by_actor_and_day(game_process):
    actor_days = [(name, day) for name in ("ann", "cora") for day in (3, 4)]
    await record_events(
        game_process,
        *(
            MemoryEvent("Paid the toll.", replace(INN_SCENE, day=d), actor=n, id=f"{n}{d}")
            for n, d in actor_days
        ),
    )
    for name, day in actor_days:
        assert await recall_top_id(game_process, f"What did {name} pay on day {day}?") == f"{name}{day}"


async def test_spreading_reaches_the_answer_and_the_effect_that_share_no_word(game_process):
    await record_events(
        game_process,
        MemoryEvent("", INN_SCENE, actor="ann", words="Where is the key?", id="asked"),
        MemoryEvent("", INN_SCENE, actor="cora", words="Under a loose flagstone.", id="answer"),
        MemoryEvent("The vault stood empty.", replace(INN_SCENE, day=9), caused_by=["asked"], id="effect"),
    )
    recall_query = RecallQuery("key", limit=3, types=EVENT_NODE_TYPES)
    assert set(await game_process.recall_ids("bram", MemoryScene(), recall_query)) == {
        "asked",
        "answer",
        "effect",
    }
    query_without_spreading = replace(recall_query, spreading=SpreadingActivationConfig(rounds=0))
    assert "effect" not in await game_process.recall_ids("bram", MemoryScene(), query_without_spreading)


@pytest.mark.parametrize("query_text", ["", "the toll"])
async def test_higher_approval_raises_the_recall_score(game_process, query_text):
    await record_events(game_process, MemoryEvent("Paid the toll.", INN_SCENE, actor="ann", id="toll"))
    scores = []
    for amount in (-80, 80, 80):
        await game_process.run_turn(
            lambda memory, n=amount: memory.adjust_disposition(
                "bram", "ann", DispositionChange(approval=n, reason="")
            )
        )
        results = await (await game_process.open()).recall_memories("bram", INN_SCENE, query_text)
        scores += [recalled.score for recalled in results if recalled.id == "toll"]
    assert scores[0] < scores[1] < scores[2]


async def test_an_edited_node_is_found_by_its_new_words_only(game_process):
    for name in ("A silver ring", "A rusty nail"):
        await game_process.run_turn(lambda memory, n=name: memory.put_node(Node("thing", "item", n, 0.3)))
    assert await game_process.recall_ids("bram", MemoryScene(), "silver") == []
    assert await game_process.recall_ids("bram", MemoryScene(), "rusty") == ["thing"]


async def test_embeddings_match_paraphrases_after_a_restart(create_process, base_graph, embedded_models):
    process = await create_process(embedded_models).start(base_graph)
    await record_events(
        process, MemoryEvent("Ann poisoned the captain's wine.", replace(INN_SCENE, day=2), id="poison")
    )
    assert (
        await recall_top_id(create_process(embedded_models), "Was anybody murdered with a toxic drink?")
        == "poison"
    )
    memory = await process.open()
    assert (
        await memory.recall_memories(
            "bram", INN_SCENE, RecallQuery("Shall we buy new boots?", types=EVENT_NODE_TYPES, min_score=0.3)
        )
        == []
    )


async def test_reranking_prefers_a_reply_to_a_memory_that_only_repeats_the_query_terms(
    create_process, base_graph, embedded_models
):
    process = await create_process(reranker=embedded_models).start(base_graph)
    await record_events(
        process,
        MemoryEvent(
            "",
            replace(INN_SCENE, day=2),
            actor="ann",
            words="Bell, bell, bell! A ton of fun to weigh anchor.",
            id="noise",
        ),
        MemoryEvent("", INN_SCENE, actor="ann", words="How heavy is the bell?", id="asked"),
        MemoryEvent("", INN_SCENE, actor="cora", words="It weighs about nine tons.", id="answer"),
    )
    query = RecallQuery("How many tons does the bell weigh?", limit=1, types=EVENT_NODE_TYPES)
    assert await process.recall_ids("bram", MemoryScene(), query) == ["noise"]
    reranked_query = replace(query, rerank_count=5)
    assert await process.recall_ids("bram", MemoryScene(), reranked_query) == ["answer"]
    assert await create_process().recall_ids("bram", MemoryScene(), reranked_query) == ["noise"]


def test_a_reranker_passage_has_the_recalled_text_when_two_scopes_use_its_id():
    graph = MemoryGraph()
    nodes = [
        Node("notice", "knowledge", text, 0.4, {}, GraphScope.from_place("one", area_id))
        for area_id, text in (("vale", "The bridge is shut."), ("hills", "Goats for sale."))
    ]
    graph.upsert_elements(nodes)
    passages = [build_passage(graph, "bram", Memory.from_node(node)) for node in nodes]
    assert passages == ["The bridge is shut.", "Goats for sale."]


def test_vector_candidates_include_the_nearest_neighbour():
    rng = np.random.default_rng(0)
    vectors = rng.standard_normal((5000, 384), np.float32)
    index = VectorIndex(384)
    for row, vector in enumerate(vectors):
        index.set_vector(row, unpack_vector(pack_vector(vector)))
    for row in range(0, 5000, 250):
        query = vectors[row] + 2 * rng.standard_normal(384, np.float32)
        candidates = index.find_candidates(query, 100)
        assert len(candidates) <= 200
        assert candidates[index.compute_similarities(query, candidates).argmax()] == row


class SynonymEmbedder:
    """A fake embedder with two pairs of synonyms. It raises while `is_down` is set."""

    def __init__(self):
        self.is_down, self.call_count = True, 0

    async def embed(self, texts, language):
        self.call_count += 1
        if self.is_down:
            raise EchoesError("Cannot download the model.")
        topics = ("cutlass|sword", "Merchants|traders", "")
        rows = [next(row for row, topic in enumerate(topics) if re.search(topic, text)) for text in texts]
        return np.eye(len(topics), dtype=np.float32)[rows]


async def test_recall_uses_bm25_during_an_embedder_outage_and_backfills_afterwards(
    create_process, base_graph, caplog
):
    embedder = SynonymEmbedder()
    process = await create_process(embedder).start(base_graph)
    other = create_process(SynonymEmbedder())
    await process.record_event(MemoryEvent("Bram buried a cutlass.", INN_SCENE, id="buried"))
    for number in range(6):
        await process.record_event(
            MemoryEvent(f"A dog barked {number} times.", INN_SCENE, id=f"bark{number}")
        )
    await other.open()
    assert (await process.recall_ids("ann", MemoryScene(), "cutlass"))[0] == "buried"
    assert await process.recall_ids("ann", MemoryScene(), "sword traders") == []
    assert embedder.call_count == 1
    assert "falling back to lexical search" in caplog.text

    embedder.is_down = False
    process.repository._embedder._retry_at = 0
    for number in range(3):
        await process.record_event(MemoryEvent("Rain fell.", INN_SCENE, id=f"rain{number}"))
    for reader in (process, create_process(embedder)):
        assert (await reader.recall_ids("ann", MemoryScene(), "sword"))[0] == "buried"
        assert (await reader.recall_ids("ann", MemoryScene(), "traders"))[0] == "guild"
    for reader in (process, other):
        memory = await reader.open()
        assert list(memory.graph.iter_unembedded_nodes()) == []
        assert [entry.id for entry in memory.list_recent_memories(["ann"], 4)] == [
            "bark5",
            "rain0",
            "rain1",
            "rain2",
        ]
        assert [
            node.event_id
            for node in memory.graph.iter_newest_nodes("scope", GraphScope.from_character("ann"))
        ][-1] == "buried"
