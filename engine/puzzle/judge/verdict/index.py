"""Ranks a puzzle's rulings by semantic and lexical similarity to a claim."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from engine.models import Vectors
from engine.puzzle.judge.parsing.claims import is_negative
from engine.text.tokenization import extract_terms

_SEMANTIC_WEIGHT = 0.65
_RIDGE_PENALTY = 0.5
# Subtracted from the 0/1 labels, because the ridge regression has no intercept.
_LABEL_OFFSET = 0.4


class RulingIndex:
    def __init__(self, texts: Sequence[str], vectors: Vectors, labels: Sequence[bool]) -> None:
        self.is_negated = np.array(list(map(is_negative, texts)))
        # All rulings share one topic. Subtracting their centroid emphasises their differences.
        self._centroid = vectors.mean(axis=0)
        self._embeddings = _normalize_rows(vectors - self._centroid)
        terms_by_ruling = [dict.fromkeys(extract_terms(text)) for text in texts]
        document_frequencies = Counter(term for ruling_terms in terms_by_ruling for term in ruling_terms)
        self._columns_by_term = {term: column for column, term in enumerate(document_frequencies)}
        self._idf = np.log(
            (len(texts) + 1) / (np.array(list(document_frequencies.values()), np.float32) + 0.5)
        )
        self._unknown_term_weight = np.log(2 * len(texts)) ** 2 / 2
        self._term_vectors = _normalize_rows(
            np.array([self._build_idf_vector(list(ruling_terms)) for ruling_terms in terms_by_ruling])
        )
        kernel = _blend_similarities(
            self._embeddings @ self._embeddings.T, self._term_vectors @ self._term_vectors.T
        )
        self._dual_coefficients = np.linalg.solve(
            kernel + _RIDGE_PENALTY * np.eye(len(texts)), np.array(labels) - _LABEL_OFFSET
        )

    def compute_similarities(self, claim: str, vector: Vectors) -> Vectors:
        """Return the similarity of `claim` to each ruling: 1 if identical, 0 if unrelated."""
        claim_terms = set(extract_terms(claim))
        term_vector = self._build_idf_vector([term for term in claim_terms if term in self._columns_by_term])
        # Terms that occur in no ruling increase the norm, which lowers every similarity.
        norm = np.sqrt(
            term_vector @ term_vector
            + len(claim_terms - self._columns_by_term.keys()) * self._unknown_term_weight
            + 1e-9
        )
        return _blend_similarities(
            self._embeddings @ _normalize_rows(vector - self._centroid),
            self._term_vectors @ term_vector / norm,
        )

    def compute_ridge_score(self, similarities: Vectors) -> float:
        """Return the kernel ridge regression score for `similarities`. Higher means more likely true."""
        return float(similarities @ self._dual_coefficients)

    def _build_idf_vector(self, known_terms: Sequence[str]) -> Vectors:
        row = np.zeros(len(self._columns_by_term), np.float32)
        columns = [self._columns_by_term[term] for term in known_terms]
        row[columns] = self._idf[columns]
        return row


def _blend_similarities(semantic: Vectors, lexical: Vectors) -> Vectors:
    return _SEMANTIC_WEIGHT * semantic + (1 - _SEMANTIC_WEIGHT) * lexical


def _normalize_rows(rows: Vectors) -> Vectors:
    normalized: Vectors = rows / (np.linalg.norm(rows, axis=-1, keepdims=True) + 1e-9)
    return normalized
