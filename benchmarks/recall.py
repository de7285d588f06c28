"""Measures the campaign memory's evidence recall on LoCoMo (Maharana et al. 2024).

    python -m benchmarks.recall FILE [--cache FILE]

This checks that retrieval generalises to chat logs, which have no causal edges and no absent witnesses.
Each turn is one event that both speakers witness. Its text names the speaker, the session's date and the
caption of any image. The data set's summaries and observations are never read.
"""

import asyncio
import json
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import mean

from adapters.stores.sqlite import SqliteStore
from benchmarks.cached_models import DiskCachedModels, create_parser, open_cached_models
from engine.memory.base_graph import BaseGraph
from engine.memory.campaign_memory import CampaignMemory
from engine.memory.events import MemoryEvent, MemoryScene
from engine.memory.recall import EVENT_NODE_TYPES, RecallQuery
from engine.memory.repository import MemoryRepository
from engine.memory.reranking import RERANK_COUNT
from engine.memory.spreading_activation import SpreadingActivationConfig
from engine.storage.transaction import Transaction

MULTI_HOP = 1
# The fifth category's questions have no answer.
CATEGORIES = (1, 2, 3, 4)
NO_RERANKING_QUERY = RecallQuery(limit=10, types=EVENT_NODE_TYPES)
DEFAULT_QUERY = replace(NO_RERANKING_QUERY, rerank_count=RERANK_COUNT)
NO_SPREADING_QUERY = replace(NO_RERANKING_QUERY, spreading=SpreadingActivationConfig(rounds=0))


@dataclass(frozen=True)
class QuestionResult:
    category: int
    recall: float


def generate_events(conversation: dict) -> Iterator[MemoryEvent]:
    speakers = (conversation["speaker_a"], conversation["speaker_b"])
    days = sorted(int(match[1]) for key in conversation if (match := re.fullmatch(r"session_(\d+)", key)))
    for day in days:
        date = conversation[f"session_{day}_date_time"].rpartition(" on ")[2]
        scene = MemoryScene(day=day, present=speakers)
        for turn in conversation[f"session_{day}"]:
            image = f", showing {caption}" if (caption := turn.get("blip_caption")) else ""
            text = f"{turn['speaker']} said on {date}{image}:"
            yield MemoryEvent(text, scene, actor=turn["speaker"], words=turn["text"], id=turn["dia_id"])


async def record_conversation(
    repository: MemoryRepository, world_id: str, conversation: dict
) -> CampaignMemory:
    transaction = Transaction(repository.store)
    memory = await repository.create_memory(transaction, world_id, BaseGraph())
    for speaker in (conversation["speaker_a"], conversation["speaker_b"]):
        await memory.add_character(speaker, speaker)
    for event in generate_events(conversation):
        await memory.record_event(event)
    await transaction.commit()
    return await repository.open_memory(Transaction(repository.store), world_id)


async def score_questions(memory: CampaignMemory, sample: dict, query: RecallQuery) -> list[QuestionResult]:
    turn_ids = {event.id for event in generate_events(sample["conversation"])}
    results = []
    for question in sample["qa"]:
        evidence = turn_ids.intersection(re.findall(r"D\d+:\d+", " ".join(question.get("evidence", []))))
        if evidence and question["category"] in CATEGORIES:
            question_query = replace(query, text=question["question"])
            recalled = await memory.recall_memories(
                sample["conversation"]["speaker_a"], MemoryScene(), question_query
            )
            results.append(
                QuestionResult(
                    question["category"],
                    len(evidence & {recalled_memory.id for recalled_memory in recalled}) / len(evidence),
                )
            )
    return results


def summarize_results(results: list[QuestionResult]) -> dict[str, float | None]:
    multi_hop = [result.recall for result in results if result.category == MULTI_HOP]
    return {
        "recall_at_10": round(mean(result.recall for result in results), 4),
        "multi_hop_recall_at_10": round(mean(multi_hop), 4) if multi_hop else None,
        "questions": len(results),
        "multi_hop_questions": len(multi_hop),
    }


async def score_variants(
    samples: list[dict], store: SqliteStore, models: DiskCachedModels
) -> dict[str, list[QuestionResult]]:
    repository = MemoryRepository(store, models, reranker=models)
    results: defaultdict[str, list[QuestionResult]] = defaultdict(list)
    for number, sample in enumerate(samples):
        memory = await record_conversation(repository, str(number), sample["conversation"])
        lexical_memory = await MemoryRepository(store, None).open_memory(Transaction(store), str(number))
        variants = {
            "default": (memory, DEFAULT_QUERY),
            "without_reranking": (memory, NO_RERANKING_QUERY),
            "without_reranking_or_spreading": (memory, NO_SPREADING_QUERY),
            "without_models": (lexical_memory, NO_RERANKING_QUERY),
        }
        for name, (variant_memory, query) in variants.items():
            sample_results = await score_questions(variant_memory, sample, query)
            print(sample.get("sample_id", number), name, summarize_results(sample_results), flush=True)
            results[name] += sample_results
    return results


async def run_benchmark(
    samples: list[dict], directory: Path, cache_file: str = ":memory:"
) -> dict[str, object]:
    store = await SqliteStore.open(directory / "recall.db")
    try:
        async with open_cached_models(cache_file) as models:
            results = await score_variants(samples, store, models)
    finally:
        await store.close()
    summaries = {name: summarize_results(variant_results) for name, variant_results in results.items()}
    return {**summaries.pop("default"), **summaries}


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument(
        "file", type=Path, help="LoCoMo's JSON, or a directory that contains conversations.json"
    )
    arguments = parser.parse_args()
    file = arguments.file
    samples = json.loads((file / "conversations.json" if file.is_dir() else file).read_bytes())
    with tempfile.TemporaryDirectory() as directory:
        print(json.dumps(asyncio.run(run_benchmark(samples, Path(directory), arguments.cache))))


if __name__ == "__main__":
    main()
