"""Ports for natural language inference (NLI) models."""

from collections.abc import Sequence
from typing import Protocol

from engine.models import Vectors

NLI_LABEL_COUNT = 3
# `encode_with_context` ignores the rest of its sentences.
MAX_CONTEXT_TOKENS = 3000


class NliModel(Protocol):
    async def predict_entailment(self, pairs: Sequence[tuple[str, str]]) -> Vectors:
        """Return log-probabilities of entailment, neutral and contradiction for each pair.

        Each of `pairs` is (premise, hypothesis).
        """
        ...


class NliEncoder(NliModel, Protocol):
    async def encode_with_context(self, sentences: Sequence[str], hypotheses: Sequence[str]) -> Vectors:
        """Return the hidden state of each of `hypotheses`, with `sentences` as its premise.

        `sentences` are encoded once and cached, so a later call costs only the hypotheses' tokens. The
        model's own labels are unreliable in this mode, so none are returned. With no `hypotheses`, it only
        fills the cache.
        """
        ...

    async def encode_segments(
        self, sentences: Sequence[str], premise: str, segments: Sequence[str], layer_count: int
    ) -> list[Vectors]:
        """Return the hidden states of each of `segments` after `layer_count` layers, one row per token.

        The segments form one hypothesis. A state encodes whether `sentences` and `premise` entail that part
        of it. `sentences` are cached as in `encode_with_context`, and `premise` is encoded on every call.
        """
        ...
