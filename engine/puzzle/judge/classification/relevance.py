"""Scores "does X matter?" and "X?" from X's embedding and its similarity to the puzzle's texts.

`benchmarks/training/relevance_classifier.py` trains it.
"""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import numpy as np
from cachetools import LRUCache, cached
from pydantic import TypeAdapter

from engine.inference.linear_model import LinearModel, compute_sigmoid
from engine.models import Embedder, Vectors
from engine.puzzle.judge.parsing.question_forms import parse_relevance_question
from engine.puzzle.judge.parsing.segmentation import split_clauses
from engine.puzzle.schema import Puzzle, Verdict
from engine.text.normalization import Language, normalize_for_matching
from engine.text.tokenization import extract_terms

WEIGHTS_FILE = "relevance.json"
MODELS_ADAPTER = TypeAdapter(dict[Language, LinearModel])

_NEAREST_TEXT_COUNT = 3
_IGNORED_IN_TOPIC = re.compile(r"\bthe\b|的|\s")


async def predict_relevance(embedder: Embedder, puzzle: Puzzle, topic: str) -> float:
    """Return the probability that the solution of `puzzle` depends on `topic`.

    A ruling on the same topic takes precedence over the model.
    """
    for group, probability in (("relevant topics", 1.0), ("irrelevant topics", 0.0)):
        if _compute_topic_key(topic) in map(_compute_topic_key, _group_texts(puzzle)[group]):
            return probability
    features, embedding = await extract_relevance_features(embedder, puzzle, topic)
    model = _load_models()[puzzle.language]
    model.validate_feature_names(features)
    return float(compute_sigmoid(model.compute_logits(features, embedding)))


async def extract_relevance_features(
    embedder: Embedder, puzzle: Puzzle, topic: str
) -> tuple[dict[str, float], Vectors]:
    """Return the named features of `topic`, and its embedding."""
    embedding = (await embedder.embed([topic], puzzle.language))[0]
    texts_by_group = _group_texts(puzzle)
    topic_terms = set(extract_terms(topic))
    story_similarities = await _compute_similarities(embedder, puzzle, texts_by_group["answer"], embedding)
    features = {}
    for group, texts in texts_by_group.items():
        similarities = await _compute_similarities(embedder, puzzle, texts, embedding)
        overlaps = [len(topic_terms.intersection(extract_terms(text))) for text in texts]
        # Relative to the answer's mean, so that an empty group scores 0 and the embedder's offset cancels.
        margins = similarities - story_similarities.mean() if texts else np.zeros(1)
        features[f"{group}: nearest"] = float(margins[0])
        features[f"{group}: nearest few"] = float(margins[:_NEAREST_TEXT_COUNT].mean())
        features[f"{group}: overlap"] = max(overlaps, default=0) / max(len(topic_terms), 1)
    return features, embedding


def _compute_topic_key(topic: str) -> str:
    """Return a key shared by variants of `topic`, such as 茶摊的位置 and 茶摊位置."""
    return _IGNORED_IN_TOPIC.sub("", normalize_for_matching(topic))


async def _compute_similarities(
    embedder: Embedder, puzzle: Puzzle, texts: Sequence[str], embedding: Vectors
) -> Vectors:
    """Return the similarity of each of `texts` to `embedding`, in descending order."""
    if not texts:
        return np.zeros(0, np.float32)
    similarities: Vectors = np.sort(await embedder.embed(texts, puzzle.language) @ embedding)
    return similarities[::-1]


@cached(LRUCache(256), key=lambda puzzle: puzzle.digest)
def _group_texts(puzzle: Puzzle) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {
        "statement": split_clauses(puzzle.puzzle_statement),
        "answer": split_clauses(puzzle.answer) or [puzzle.answer],
        "facts": [fact.text for fact in puzzle.key_facts],
        "relevant topics": [],
        "irrelevant topics": [],
        **{verdict.value: [] for verdict in (Verdict.YES, Verdict.NO, Verdict.IRRELEVANT)},
    }
    for text, verdict in puzzle.rulings.iter_rulings():
        if question := parse_relevance_question(text):
            is_relevant = (verdict in (Verdict.YES, Verdict.YES_AND_NO)) != question.is_negated
            groups["relevant topics" if is_relevant else "irrelevant topics"].append(question.topic)
        elif verdict is not Verdict.YES_AND_NO:
            groups[verdict.value].append(text)
    return groups


@cache
def _load_models() -> dict[Language, LinearModel]:
    return MODELS_ADAPTER.validate_json((files(__package__) / WEIGHTS_FILE).read_bytes())
