"""The query-independent prior of a memory's retrieval score."""

from engine.memory.graph_types import Node

_SATURATION_TERM_COUNT = 30
_LENGTH_EXPONENT = 0.1
_QUESTION_FACTOR = 0.75


def compute_salience(node: Node, term_count: int) -> float:
    """Return a factor near 1. Unimportant memories, short texts and questions score lower."""
    length_factor: float = (
        min(term_count + 1, _SATURATION_TERM_COUNT) / _SATURATION_TERM_COUNT
    ) ** _LENGTH_EXPONENT
    return (0.6 + node.importance) * length_factor * (_QUESTION_FACTOR if node.is_question else 1)
