"""Extracts the features of a claim, which `Calibration` scores."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from weakref import WeakValueDictionary

import numpy as np
from cachetools import LRUCache

from engine.inference.nli import NliEncoder
from engine.models import Embedder, Vectors
from engine.puzzle.judge.parsing.claims import is_negative
from engine.puzzle.judge.parsing.statements import convert_to_statement, terminate_sentence
from engine.puzzle.judge.verdict.evidence import EvidenceKind, build_premise, get_evidence_kind
from engine.puzzle.judge.verdict.implication import infer_verdict
from engine.puzzle.judge.verdict.index import RulingIndex
from engine.puzzle.schema import Puzzle, Verdict
from engine.text.normalization import truncate_text

_INDEX_CACHE_SIZE = 64
_MAX_STATEMENT_LENGTH = 300
# Above this similarity, a claim is more often a paraphrase of the ruling than a related claim.
_PARAPHRASE_THRESHOLD = 0.6
# A less similar ruling seldom settles a claim, so it is not worth an NLI pass.
_RELATED_THRESHOLD = 0.45

Ruling = tuple[str, Verdict]


@dataclass(frozen=True, slots=True)
class ClaimFeatures:
    evidence_kind: EvidenceKind
    values: Mapping[str, float]
    # The NLI model's hidden state for the claim, with `build_premise` as the premise.
    hidden_state: Vectors
    nearest_rulings: Sequence[Ruling]
    # NO or IRRELEVANT if the claim paraphrases a ruling with that verdict, otherwise None.
    paraphrase_verdict: Verdict | None
    # The result of `infer_verdict`, for a puzzle that is judged from its story.
    implied_verdict: Verdict | None = None


class ClaimFeatureExtractor:
    def __init__(self, embedder: Embedder, nli_encoder: NliEncoder) -> None:
        self._embedder = embedder
        self._nli_encoder = nli_encoder
        self._indexes: LRUCache[str, tuple[list[Ruling], RulingIndex]] = LRUCache(_INDEX_CACHE_SIZE)
        # Questions lock by puzzle digest. They never take the lock of preloads, which run at low priority.
        self._question_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._preload_lock = asyncio.Lock()

    async def preload_puzzle(self, puzzle: Puzzle) -> None:
        await self._get_index(puzzle, self._preload_lock)
        await self._nli_encoder.encode_with_context(build_premise(puzzle), [])

    async def extract_features(self, puzzle: Puzzle, claims: Sequence[str]) -> list[ClaimFeatures]:
        statements = [
            convert_to_statement(truncate_text(claim, _MAX_STATEMENT_LENGTH), puzzle.language)
            for claim in claims
        ]
        lock = self._question_locks.setdefault(puzzle.digest, asyncio.Lock())
        rulings, index = await self._get_index(puzzle, lock)
        embeddings = await self._embedder.embed(statements, puzzle.language)
        hidden_states = await self._nli_encoder.encode_with_context(build_premise(puzzle), statements)
        evidence_kind, features = get_evidence_kind(puzzle), []
        for statement, embedding, hidden_state in zip(statements, embeddings, hidden_states, strict=True):
            similarities = index.compute_similarities(statement, embedding)
            values = _compute_similarity_features(rulings, index, statement, similarities)
            order = np.argsort(-similarities, kind="stable")
            nearest_rulings = [rulings[ruling_index] for ruling_index in order]
            implied_verdict = None
            if evidence_kind == "story":
                candidates = nearest_rulings[: np.count_nonzero(similarities > _RELATED_THRESHOLD)]
                implied_verdict = await infer_verdict(self._nli_encoder, puzzle, statement, candidates)
            paraphrase_verdict = _find_paraphrase_verdict(values)
            features.append(
                ClaimFeatures(
                    evidence_kind, values, hidden_state, nearest_rulings, paraphrase_verdict, implied_verdict
                )
            )
        return features

    async def _get_index(self, puzzle: Puzzle, lock: asyncio.Lock) -> tuple[list[Ruling], RulingIndex]:
        if cached_entry := self._indexes.get(puzzle.digest):
            return cached_entry
        # The lock makes concurrent games of one puzzle embed its rulings only once.
        async with lock:
            if puzzle.digest not in self._indexes:
                rulings = _collect_rulings(puzzle)
                texts = [
                    terminate_sentence(truncate_text(text, _MAX_STATEMENT_LENGTH), puzzle.language)
                    for text, _ in rulings
                ]
                vectors = await self._embedder.embed(texts, puzzle.language)
                labels = [verdict is Verdict.YES for _, verdict in rulings]
                index = await asyncio.to_thread(RulingIndex, texts, vectors, labels)
                self._indexes[puzzle.digest] = rulings, index
            return self._indexes[puzzle.digest]


def _collect_rulings(puzzle: Puzzle) -> list[Ruling]:
    """Return the puzzle's rulings, plus each other sentence of its premise as a `yes` ruling."""
    rulings = dict(puzzle.rulings.iter_rulings())
    sentences = {terminate_sentence(text, puzzle.language) for text in rulings}
    return [
        *((text, Verdict.YES) for text in build_premise(puzzle) if text not in sentences),
        *rulings.items(),
    ]


def _compute_similarity_features(
    rulings: Sequence[Ruling], index: RulingIndex, statement: str, similarities: Vectors
) -> dict[str, float]:
    verdicts = np.array([verdict for _, verdict in rulings])
    no_similarity, irrelevant_similarity = (
        float(similarities[verdicts == verdict].max(initial=0))
        for verdict in (Verdict.NO, Verdict.IRRELEVANT)
    )
    is_negated = is_negative(statement)
    ridge_score = index.compute_ridge_score(similarities)
    values = {
        "negated": float(is_negated),
        "ridge score": (not is_negated) * ridge_score,
        "negated ridge score": is_negated * ridge_score,
        "no similarity": no_similarity,
        "irrelevant similarity": irrelevant_similarity,
        "irrelevant margin": max(irrelevant_similarity - no_similarity, 0),
    }
    # Embeddings barely encode negation, and "Nobody died" is true if "Someone died" is ruled NO.
    is_opposite = index.is_negated != is_negated
    for name, mask in {
        "yes": (verdicts == Verdict.YES) & ~is_opposite,
        "non-yes": (verdicts != Verdict.YES) & ~is_opposite,
        "opposite yes": (verdicts == Verdict.YES) & is_opposite,
        "opposite no": (verdicts == Verdict.NO) & is_opposite,
    }.items():
        similarity = float(similarities[mask].max(initial=0))
        values[f"{name} similarity"] = similarity
        values[f"{name} paraphrase"] = max(similarity - _PARAPHRASE_THRESHOLD, 0)
    return values


def _find_paraphrase_verdict(values: Mapping[str, float]) -> Verdict | None:
    similarities = {Verdict.NO: values["no similarity"], Verdict.IRRELEVANT: values["irrelevant similarity"]}
    verdict = max(similarities, key=similarities.__getitem__)
    return verdict if similarities[verdict] > _PARAPHRASE_THRESHOLD else None
