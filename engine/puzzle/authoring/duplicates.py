"""Finds puzzles that tell one story in nearly the same words, by TF-IDF cosine similarity.

Sentence embeddings separate these worse: they score unrelated stories with a similar setting as high as two
translations of one story. Stories in different languages share no terms, so they never match.
"""

import heapq
import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.puzzle.schema import Puzzle
from engine.text.tokenization import extract_terms

MIN_DUPLICATE_SIMILARITY = 0.4


@dataclass(frozen=True, slots=True)
class StoryText:
    """The fields of a puzzle that are compared. Unlike a `Puzzle`, thousands fit in little memory."""

    puzzle_id: str
    story_id: str
    text: str

    @classmethod
    def from_puzzle(cls, puzzle: Puzzle) -> Self:
        return cls(puzzle.id, puzzle.effective_story_id, f"{puzzle.puzzle_statement}\n{puzzle.answer}")


@dataclass(frozen=True, slots=True)
class NearDuplicate:
    puzzle_id: str
    original_id: str
    similarity: float


def find_near_duplicates(
    candidates: Sequence[StoryText], library: Iterable[StoryText] = ()
) -> list[NearDuplicate]:
    """Return each of `candidates` that resembles a puzzle in `library`, or an earlier candidate.

    Puzzles with the same story id never match. A candidate replaces the `library` entry that has its id.
    """
    candidate_ids = {candidate.puzzle_id for candidate in candidates}
    originals = [story for story in library if story.puzzle_id not in candidate_ids]
    vectors = _compute_tf_idf_vectors([story.text for story in (*originals, *candidates)])
    index = _StoryIndex()
    for story, vector in zip(originals, vectors, strict=False):
        index.add_story(story, vector)
    duplicates = []
    for story, vector in zip(candidates, vectors[len(originals) :], strict=True):
        if duplicate := index.find_original(story, vector):
            duplicates.append(duplicate)
        else:
            # Duplicates are not indexed, so that many copies of one story take linear time.
            index.add_story(story, vector)
    return duplicates


def rank_similar_stories(story: str, library: Sequence[str], limit: int) -> list[tuple[str, float]]:
    """Return the `limit` texts of `library` that are most similar to `story`, with their similarities."""
    vector, *library_vectors = _compute_tf_idf_vectors([story, *library])
    similarities = (
        sum(weight * other.get(term, 0) for term, weight in vector.items()) for other in library_vectors
    )
    return heapq.nlargest(limit, zip(library, similarities, strict=True), key=lambda pair: pair[1])


class _StoryIndex:
    def __init__(self) -> None:
        self._stories: list[StoryText] = []
        # For each term: indexes into `_stories`, and the term's weights, as parallel arrays.
        self._postings: dict[str, tuple[array[int], array[float]]] = defaultdict(
            lambda: (array("q"), array("d"))
        )

    def add_story(self, story: StoryText, vector: Mapping[str, float]) -> None:
        for term, weight in vector.items():
            story_indexes, weights = self._postings[term]
            story_indexes.append(len(self._stories))
            weights.append(weight)
        self._stories.append(story)

    def find_original(self, story: StoryText, vector: Mapping[str, float]) -> NearDuplicate | None:
        similarities = np.zeros(len(self._stories))
        for term in vector.keys() & self._postings.keys():
            story_indexes, weights = map(np.asarray, self._postings[term])
            similarities[story_indexes] += vector[term] * weights
        matches = (
            NearDuplicate(story.puzzle_id, self._stories[index].puzzle_id, float(similarities[index]))
            for index in np.flatnonzero(similarities >= MIN_DUPLICATE_SIMILARITY)
            if self._stories[index].story_id != story.story_id
        )
        return max(matches, key=lambda match: match.similarity, default=None)


def _compute_tf_idf_vectors(texts: Sequence[str]) -> list[dict[str, float]]:
    """Return one sparse unit vector per text, with sublinear term frequencies and smoothed IDF."""
    term_counts = [Counter(extract_terms(text)) for text in texts]
    idf_by_term = {
        term: 1 + math.log((1 + len(texts)) / (1 + document_frequency))
        for term, document_frequency in Counter(term for counts in term_counts for term in counts).items()
    }
    vectors = []
    for counts in term_counts:
        weights = {term: (1 + math.log(count)) * idf_by_term[term] for term, count in counts.items()}
        norm = math.hypot(*weights.values())
        vectors.append({term: weight / norm for term, weight in weights.items()})
    return vectors
