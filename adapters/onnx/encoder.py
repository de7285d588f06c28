"""Runs one converted model."""

import weakref
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from functools import cache
from itertools import batched, chain
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from adapters.onnx.chinese_glossing import ChineseGlosser
from adapters.onnx.context_cache import (
    EncodedContext,
    create_context_cache,
    pack_passages,
    select_temporary_directory,
)
from adapters.onnx.model_specs import ModelSpec
from engine.common.errors import EchoesError
from engine.models import Vectors

GRAPH_FILE = "graph.onnx"
WEIGHTS_FILE = "weights.bin"
EMBEDDINGS_FILE = "words.npy"
TOKENIZER_FILE = "tokenizer.json"
MAX_TOKENS = 512
# Longer text would be truncated to MAX_TOKENS anyway, after the cost of tokenising it.
_MAX_CHARACTERS = 8 * MAX_TOKENS
# Padded tokens per batch. A larger batch is no faster, and uses more memory.
_MAX_BATCH_TOKENS = 512
_MASK_VALUE = -1e4
# The size of one step: texts tokenised, or layers × tokens × (width + length), at least one layer.
# An embedder's steps thus take less time, which matters because one turn embeds several times.
_TEXTS_PER_STEP = 32
_MAX_STEP_COST = 256 * 1024
# The model was trained on pairs, so a context is encoded as the premise of this hypothesis.
_PLACEHOLDER_HYPOTHESIS = "Something happened."
# Leaves room for a hypothesis of useful length beside any premise.
_MAX_PREMISE_TOKENS = 352

EncoderInput = str | tuple[str, str]
# A computation that yields wherever it can be suspended.
type InferenceSteps[Result] = Generator[None, None, Result]


class _TokenSequence(NamedTuple):
    ids: list[int]
    # The token index at which a pair's second text starts; 0 for a single text.
    second_segment_start: int


class OnnxEncoder:
    def __init__(self, directory: Path, model: ModelSpec, temporary_directory: Path | None) -> None:
        from adapters.onnx.stages import StagedSession

        self._tokenizer = _load_tokenizer((directory / TOKENIZER_FILE).read_text(encoding="utf-8"))
        self._glosser = ChineseGlosser(self._has_token) if model.uses_glossing else None
        # Most embeddings are never used, so they stay on disk. The memory map only supplies the layout.
        self._embeddings_file = directory / EMBEDDINGS_FILE
        self._embeddings = np.load(self._embeddings_file, mmap_mode="r")
        self._session = StagedSession(directory / GRAPH_FILE, reads_context=model.reads_context)
        self._temporary_directory = temporary_directory
        # Only the scheduler's thread for this model reads and writes it.
        self._contexts = create_context_cache()

    def encode_in_steps(self, texts: Sequence[EncoderInput]) -> InferenceSteps[Vectors]:
        """Return one row per text. Up to rounding, a row does not depend on the rest of the batch."""
        return self._encode_in_batches(
            texts, lambda batch: self._run_batch(batch, None, self._session.stage_count)
        )

    def encode_hypotheses_in_steps(
        self, context_sentences: Sequence[str], hypotheses: Sequence[str]
    ) -> InferenceSteps[Vectors]:
        """Return the pooled hidden state of each of `hypotheses`, which attend to `context_sentences`.

        The context is encoded on first use, even if `hypotheses` is empty.
        """
        context = yield from self._load_context(tuple(context_sentences))
        if not hypotheses:
            return np.empty((0, self._embeddings.shape[1]), np.float32)
        pairs = [("", hypothesis) for hypothesis in hypotheses]
        return (yield from self._encode_in_batches(pairs, lambda batch: self._pool_states(batch, context)))

    def encode_segments_in_steps(
        self, context_sentences: Sequence[str], premise: str, segments: Sequence[str], layer_count: int
    ) -> InferenceSteps[list[Vectors]]:
        """Return one row per token for each of `segments`, which are concatenated into one hypothesis.

        A hypothesis that does not fit beside `premise` is encoded in parts of equal length.
        """
        context = yield from self._load_context(tuple(context_sentences))
        cls_id, *premise_ids, separator_id = self._tokenize_input(premise).ids
        prefix = [cls_id, *premise_ids[:_MAX_PREMISE_TOKENS], separator_id]
        ids_by_segment = [
            self._tokenizer.encode(text, encode_special_tokens=True, truncation=None).ids[1:-1]
            for text in map(self._preprocess_text, segments)
        ]
        ids = list(chain.from_iterable(ids_by_segment))
        part_count = ceil(len(ids) / (MAX_TOKENS - len(prefix) - 1))
        rows = []
        for part in np.array_split(ids, max(part_count, 1)):
            sequence = _TokenSequence([*prefix, *part.tolist(), separator_id], len(prefix))
            states = yield from self._run_batch([sequence], context, layer_count)
            rows.append(states[len(prefix) : -1])
        return np.split(np.concatenate(rows), np.cumsum(list(map(len, ids_by_segment)))[:-1])

    def _encode_in_batches(
        self,
        texts: Sequence[EncoderInput],
        encode_batch: Callable[[list[_TokenSequence]], InferenceSteps[Vectors]],
    ) -> InferenceSteps[Vectors]:
        encodings: list[_TokenSequence] = []
        for chunk in batched(texts, _TEXTS_PER_STEP, strict=False):
            encodings += map(self._tokenize_input, chunk)
            yield
        order = sorted(range(len(texts)), key=lambda index: len(encodings[index].ids))
        rows = []
        for batch in _split_into_batches([encodings[index] for index in order]):
            rows.append((yield from encode_batch(batch)))
        return np.concatenate(rows)[np.argsort(order)]

    def _pool_states(
        self, sequences: list[_TokenSequence], context: EncodedContext | None
    ) -> InferenceSteps[Vectors]:
        """Return the graph's pooled hidden state, without running the layers that only its labels need."""
        inputs = self._build_inputs(sequences)
        # After these stages, the saved activations are exactly the layers that the graph's head averages.
        activations = yield from self._run_stages(inputs, context, len(self._session.context_layers))
        states = np.mean(list(activations.values()), axis=0)
        pooled: Vectors = np.einsum("ij,ijk->ik", inputs["focus"][:, 0], states[inputs["tokens"]])
        return pooled

    def _load_context(self, sentences: tuple[str, ...]) -> InferenceSteps[EncodedContext | None]:
        context = self._contexts.get(sentences)
        try:
            if context is None or context.pending_steps is None:
                passages = pack_passages(self._tokenize_input(sentence).ids[1:-1] for sentence in sentences)
                if not passages:
                    return None
                self._temporary_directory = select_temporary_directory(self._temporary_directory)
                context = self._contexts[sentences] = EncodedContext(
                    len(self._session.context_layers), sum(map(len, passages)), self._temporary_directory
                )
                # A proxy, because a reference cycle would keep an evicted context's file open.
                context.pending_steps = self._write_context(passages, weakref.proxy(context))
            yield from context.finish_encoding()
        except OSError as error:
            # A disk smaller than the cache's limit would otherwise stay full until the process ends.
            self._contexts.clear()
            raise EchoesError(
                f"Cannot write a temporary file in {self._temporary_directory}: {error.strerror or error}."
            ) from error
        return context

    def _write_context(self, passages: list[list[int]], context: EncodedContext) -> InferenceSteps[None]:
        cls_id, *suffix = self._tokenize_input(("", _PLACEHOLDER_HYPOTHESIS)).ids
        token_offset = 0
        for ids in passages:
            inputs = self._build_inputs([_TokenSequence([cls_id, *ids, *suffix], len(ids) + 2)])
            activations: Mapping[str, Vectors] = {}
            for index in range(len(self._session.context_layers)):
                yield
                activations, tensors = self._session.run_context_stage(index, inputs, activations)
                for part_index, tensor in enumerate(tensors):
                    context.write_tensor(index, part_index, token_offset, tensor[0, :, 1 : len(ids) + 1])
            token_offset += len(ids)

    def _tokenize_input(self, text: EncoderInput) -> _TokenSequence:
        preprocessed = (
            self._preprocess_text(text) if isinstance(text, str) else tuple(map(self._preprocess_text, text))
        )
        # A literal "[SEP]" in player input must be tokenised as text, not as a special token.
        encoding = self._tokenizer.encode(preprocessed, encode_special_tokens=True)
        return _TokenSequence(encoding.ids, encoding.type_ids.index(encoding.type_ids[-1]))

    def _preprocess_text(self, text: str) -> str:
        # Drop lone surrogates, as from a truncated emoji, which would fail the whole batch.
        text = text[:_MAX_CHARACTERS].encode(errors="ignore").decode()
        return self._glosser.gloss_text(text) if self._glosser else text

    def _has_token(self, character: str) -> bool:
        return self._tokenizer.token_to_id(character) is not None

    def _read_embeddings(self, ids: list[int]) -> Vectors:
        """Read the rows `ids` from the file. Through the memory map, each would page in up to 2 MB."""
        rows = np.empty((len(ids), self._embeddings.shape[1]), self._embeddings.dtype)
        with self._embeddings_file.open("rb", buffering=0) as file:
            for token_id, row in zip(ids, rows, strict=True):
                file.seek(self._embeddings.offset + token_id * row.nbytes)
                file.readinto(row)
        return rows.astype(np.float32)

    def _build_inputs(self, sequences: list[_TokenSequence]) -> dict[str, NDArray[Any]]:
        lengths = np.array([[len(sequence.ids)] for sequence in sequences])
        positions = np.arange(lengths.max())
        token_mask = positions < lengths
        pooling_mask = token_mask & (positions >= [[sequence.second_segment_start] for sequence in sequences])
        return {
            "words": self._read_embeddings([token_id for sequence in sequences for token_id in sequence.ids]),
            "tokens": token_mask.cumsum().reshape(token_mask.shape) - 1,
            "places": np.flatnonzero(token_mask),
            "mask": np.where(token_mask, 0, _MASK_VALUE).astype(np.float32)[:, None, None, :],
            "focus": (pooling_mask / pooling_mask.sum(axis=1, keepdims=True)).astype(np.float32)[:, None, :],
        }

    def _run_batch(
        self, sequences: list[_TokenSequence], context: EncodedContext | None, stage_count: int
    ) -> InferenceSteps[Vectors]:
        """Return the output of the first `stage_count` stages: one row per token, or finally per sequence."""
        activations = yield from self._run_stages(self._build_inputs(sequences), context, stage_count)
        *_, rows = activations.values()
        return rows

    def _run_stages(
        self, inputs: Mapping[str, NDArray[Any]], context: EncodedContext | None, stage_count: int
    ) -> InferenceSteps[Mapping[str, Vectors]]:
        text_count, length = inputs["tokens"].shape
        stage_cost = text_count * length * (self._embeddings.shape[1] + length)
        stages_per_step = max(1, _MAX_STEP_COST // stage_cost)
        activations: Mapping[str, Vectors] = {}
        for start in range(0, stage_count, stages_per_step):
            yield
            activations = self._session.run_stages(
                range(start, min(start + stages_per_step, stage_count)),
                inputs,
                activations,
                context.map_tensors() if context else None,
            )
        return activations


@cache
def _load_tokenizer(definition: str) -> Any:
    """Compile `definition`. Cached, because the two multilingual models share a 300 MB tokenizer."""
    from tokenizers import Tokenizer, Truncation

    tokenizer = Tokenizer.from_str(definition)
    tokenizer.padding = None
    tokenizer.truncation = Truncation(MAX_TOKENS)
    return tokenizer.compile()


def _split_into_batches(sorted_sequences: list[_TokenSequence]) -> Iterator[list[_TokenSequence]]:
    batch: list[_TokenSequence] = []
    for sequence in sorted_sequences:
        if batch and (len(batch) + 1) * len(sequence.ids) > _MAX_BATCH_TOKENS:
            yield batch
            batch = []
        batch.append(sequence)
    yield batch
