"""Reorders recalled memories with a cross-encoder's relevance logits."""

import math
from collections.abc import Sequence
from dataclasses import replace

from engine.memory.events import SEQUENCE_RELATIONS, Memory
from engine.memory.graph import MemoryGraph
from engine.text.normalization import truncate_text

# The `RecallQuery.rerank_count` for a caller that does no reranking of its own.
RERANK_COUNT = 30
# The change in the log of a memory's score for each unit of logit.
_LOGIT_WEIGHT = 0.25
_MAX_PASSAGE_LENGTH = 480
_MAX_CONTEXT_WORDS = 25
_MAX_CONTEXT_LENGTH = 200


def build_passage(graph: MemoryGraph, character_id: str, memory: Memory) -> str:
    """Return the text of `memory`, after the end of the character's previous memory of the same scene.

    A reply such as "Under the flagstone" matches a query only together with its question.
    """
    node = graph.get_personal_node(character_id, memory.id)
    if node is None:
        # `memory.id` does not identify one node, because several scopes can use it.
        parts = dict.fromkeys(filter(None, (memory.name, memory.text, memory.words)))
        return truncate_text(" ".join(parts), _MAX_PASSAGE_LENGTH)
    previous_nodes = (
        graph.get_node(link.source, node.scope) for link in node.links if link.relation in SEQUENCE_RELATIONS
    )
    previous_node = next(previous_nodes, None)
    context_words = previous_node.text.split()[-_MAX_CONTEXT_WORDS:] if previous_node else []
    context = " ".join(context_words)[-_MAX_CONTEXT_LENGTH:]
    return f"{context} {truncate_text(node.text, _MAX_PASSAGE_LENGTH)}".lstrip()


def apply_relevance(memories: Sequence[Memory], logits: Sequence[float]) -> list[Memory]:
    """Return `memories`, highest score first. The memory with the highest logit keeps its score."""
    max_logit = max(logits)
    rescored_memories = (
        replace(memory, score=memory.score * math.exp(_LOGIT_WEIGHT * (logit - max_logit)))
        for memory, logit in zip(memories, logits, strict=True)
    )
    return sorted(rescored_memories, key=lambda memory: -memory.score)
