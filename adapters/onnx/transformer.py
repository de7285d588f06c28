"""Builds BERT, RoBERTa and DeBERTa-v3 as ONNX graphs from their published weights, without PyTorch.

A batch's tokens are packed without padding, which reduces the cost of the linear layers. Only attention uses
a padded layout, with one row per text.
"""

import json
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from adapters.onnx.encoder import EMBEDDINGS_FILE, GRAPH_FILE, MAX_TOKENS, TOKENIZER_FILE, WEIGHTS_FILE
from adapters.onnx.graph_builder import OnnxGraphBuilder
from engine.models import Vectors

_EMBEDDING_CHUNK_ROWS = 8192
# Layers late enough to encode the pair's relation, and early enough to encode more than the labels.
_FEATURE_LAYERS = (-6, -4, -2)


def convert_model(source_directory: Path, output_directory: Path) -> None:
    config = json.loads((source_directory / "config.json").read_bytes())
    architectures: dict[str, type[_Transformer]] = {
        "bert": _Bert,
        "deberta-v2": _Deberta,
    }
    if len(config.get("id2label", ())) == 1:
        architectures = {"bert": _BertReranker, "xlm-roberta": _RobertaReranker}
    architecture = architectures[config["model_type"]]
    with (output_directory / WEIGHTS_FILE).open("wb") as weights_file:
        graph = OnnxGraphBuilder(weights_file)
        network = architecture(graph, source_directory, config)
        (output_directory / GRAPH_FILE).write_bytes(graph.serialize_model(network.build_network()))
    network.save_word_embeddings(output_directory / EMBEDDINGS_FILE)
    tokenizer = json.loads((source_directory / TOKENIZER_FILE).read_bytes())
    if architecture is _Deberta:
        # DeBERTa's vocabulary can spell rare characters as bytes, but its published tokenizer file
        # turns them all into one unknown token, which makes different words equal.
        tokenizer["model"]["byte_fallback"] = True
    (output_directory / TOKENIZER_FILE).write_text(json.dumps(tokenizer), encoding="utf-8")


class _Transformer(ABC):
    prefix = ""
    projections = ("query", "key", "value")
    # How many products are summed into one attention score.
    score_term_count = 1

    def __init__(self, graph: OnnxGraphBuilder, source_directory: Path, config: dict[str, Any]) -> None:
        self.graph = graph
        self.add_node = graph.add_node
        self.weights_file = source_directory / "model.safetensors"
        self.config = config
        self.hidden_size: int = self.config["hidden_size"]
        self.head_count: int = self.config["num_attention_heads"]
        self.layers = [f"encoder.layer.{index}" for index in range(self.config["num_hidden_layers"])]
        # The input names are stored in cached graphs, and covered by `ModelFingerprint.graph_checksum`.
        self.word_embeddings = graph.add_input("words", np.float32, ["tokens", self.hidden_size])
        # Index maps from padded position to packed token, and from packed token to padded position.
        self.token_indices = graph.add_input("tokens", np.int64, ["texts", "length"])
        self.padded_indices = graph.add_input("places", np.int64, ["tokens"])
        self.mask = graph.add_input("mask", np.float32, ["texts", 1, 1, "length"])
        self.pooling_weights = graph.add_input("focus", np.float32, ["texts", 1, "length"])
        self.length = self.add_node("Shape", self.token_indices, start=1)

    @abstractmethod
    def build_network(self) -> str:
        """Add the whole network to the graph, and return its output tensor's name."""

    def read_tensor(self, name: str, rows: slice = slice(None)) -> Vectors:
        # Reopened for each read, or every page that was read would stay resident.
        with safe_open(self.weights_file, "numpy") as tensors:
            names = tensors.keys()
            values: Vectors = tensors.get_slice(name if name in names else self.prefix + name)[rows]
        return values

    def save_word_embeddings(self, path: Path) -> None:
        """Write the embeddings to `path` in chunks: a multilingual vocabulary would double peak memory."""
        vocabulary_size = self.config["vocab_size"]
        with path.open("wb") as file:
            header = {"descr": "<f2", "fortran_order": False, "shape": (vocabulary_size, self.hidden_size)}
            np.lib.format.write_array_header_1_0(file, header)
            for start in range(0, vocabulary_size, _EMBEDDING_CHUNK_ROWS):
                rows = slice(start, min(start + _EMBEDDING_CHUNK_ROWS, vocabulary_size))
                file.write(
                    self.read_tensor("embeddings.word_embeddings.weight", rows).astype("<f2").tobytes()
                )

    def read_weight_and_bias(self, name: str) -> tuple[Vectors, Vectors]:
        return self.read_tensor(f"{name}.weight").astype(np.float32), self.read_tensor(f"{name}.bias").astype(
            np.float32
        )

    def add_layer_norm(self, rows: str, name: str) -> str:
        epsilon = self.config["layer_norm_eps"]
        return self.add_node(
            "LayerNormalization", rows, *self.read_weight_and_bias(f"{name}.LayerNorm"), epsilon=epsilon
        )

    def add_attention(self, rows: str, layer: str) -> str:
        """Add the self-attention of `layer`. Its output has one row per padded position."""
        query, key, value = (
            self.read_weight_and_bias(f"{layer}.attention.self.{name}") for name in self.projections
        )
        scale = np.float32((self.hidden_size / self.head_count * self.score_term_count) ** -0.5)
        query = (query[0] * scale, query[1] * scale)
        weight, bias = (np.concatenate(parts) for parts in zip(query, key, value, strict=True))
        padded = self.add_node("Gather", self.graph.add_linear(rows, weight, bias), self.token_indices)
        by_head = self.add_node("Reshape", padded, [0, 0, 3, self.head_count, -1])
        by_head = self.add_node("Transpose", by_head, perm=[2, 0, 3, 1, 4])
        queries, keys, values = (self.add_node("Gather", by_head, np.int64(part)) for part in range(3))
        scores = self.add_node("FusedMatMul", queries, keys, transB=1)
        for term in (*self.add_position_scores(queries, keys, query, key), self.mask):
            scores = self.add_node("Add", scores, term)
        attention_output = self.add_node("MatMul", self.add_node("Softmax", scores), values)
        return self.add_node(
            "Reshape", self.add_node("Transpose", attention_output, perm=[0, 2, 1, 3]), [-1, self.hidden_size]
        )

    def add_position_scores(
        self, queries: str, keys: str, query: tuple[Vectors, Vectors], key: tuple[Vectors, Vectors]
    ) -> list[str]:
        return []

    def add_feed_forward(self, rows: str, attended: str, layer: str) -> str:
        attention_output = self.graph.add_linear(
            attended, *self.read_weight_and_bias(f"{layer}.attention.output.dense")
        )
        rows = self.add_layer_norm(self.add_node("Add", attention_output, rows), f"{layer}.attention.output")
        intermediate = self.add_node(
            "Gelu", self.graph.add_linear(rows, *self.read_weight_and_bias(f"{layer}.intermediate.dense"))
        )
        projected = self.graph.add_linear(intermediate, *self.read_weight_and_bias(f"{layer}.output.dense"))
        return self.add_layer_norm(self.add_node("Add", projected, rows), f"{layer}.output")

    def add_encoder_layers(self, embedded: str, layers: list[str]) -> list[str]:
        """Add `layers`, and return the hidden states after each."""
        rows, states = self.add_layer_norm(embedded, "embeddings"), []
        for layer in layers:
            rows = self.add_feed_forward(
                rows, self.add_node("Gather", self.add_attention(rows, layer), self.padded_indices), layer
            )
            states.append(rows)
        return states

    def add_last_layer_for_cls(self, rows: str) -> str:
        """Add the last layer, computing its output only for each text's CLS token, which the head reads."""
        cls_indices = self.add_node("Gather", self.token_indices, np.int64(0), axis=1)
        last = self.layers[-1]
        attended = self.add_node(
            "Gather",
            self.add_attention(rows, last),
            self.add_node("Gather", self.padded_indices, cls_indices),
        )
        return self.add_feed_forward(self.add_node("Gather", rows, cls_indices), attended, last)

    def add_mean_pooling(self, rows: str) -> str:
        """Add the mean over each text's tokens, or over the second segment of each pair."""
        return self.add_node(
            "Reshape",
            self.add_node("MatMul", self.pooling_weights, self.add_node("Gather", rows, self.token_indices)),
            [0, -1],
        )


class _Bert(_Transformer):
    first_position = 0

    def build_network(self) -> str:
        """Output the L2-normalised mean of each text's hidden states."""
        return self.add_node(
            "LpNormalization",
            self.add_mean_pooling(self.add_encoder_layers(self.add_position_embeddings(), self.layers)[-1]),
        )

    def add_position_embeddings(self) -> str:
        positions = self.read_tensor("embeddings.position_embeddings.weight")[self.first_position :]
        positions = positions + self.read_tensor("embeddings.token_type_embeddings.weight")[0]
        position_embeddings = self.add_node(
            "Gather", positions, self.add_node("Mod", self.padded_indices, self.length)
        )
        return self.add_node("Add", self.word_embeddings, position_embeddings)

    def add_cls_pooler(self, embedded: str, name: str) -> str:
        """Add all layers, then the dense layer `name` over each text's CLS token."""
        rows = self.add_last_layer_for_cls(self.add_encoder_layers(embedded, self.layers[:-1])[-1])
        return self.add_node("Tanh", self.add_node("Gemm", rows, *self.read_weight_and_bias(name), transB=1))


class _BertReranker(_Bert):
    prefix = "bert."

    def build_network(self) -> str:
        """Output the relevance logit of each (query, passage) pair."""
        # `pooling_weights` is positive exactly on the second segment, so its sign is the token type.
        token_types = self.add_node(
            "Gather",
            self.add_node("Reshape", self.add_node("Sign", self.pooling_weights), [-1, 1]),
            self.padded_indices,
        )
        first_type, second_type = self.read_tensor("embeddings.token_type_embeddings.weight")
        embedded = self.add_node(
            "Add", self.add_position_embeddings(), self.add_node("Mul", token_types, second_type - first_type)
        )
        pooled = self.add_cls_pooler(embedded, "pooler.dense")
        return self.add_node("Gemm", pooled, *self.read_weight_and_bias("classifier"), transB=1)


class _RobertaReranker(_Bert):
    prefix = "roberta."
    first_position = 2

    def build_network(self) -> str:
        """Output the relevance logit of each (query, passage) pair."""
        pooled = self.add_cls_pooler(self.add_position_embeddings(), "classifier.dense")
        return self.add_node("Gemm", pooled, *self.read_weight_and_bias("classifier.out_proj"), transB=1)


class _Deberta(_Transformer):
    prefix = "deberta."
    projections = ("query_proj", "key_proj", "value_proj")
    score_term_count = 3

    def __init__(self, graph: OnnxGraphBuilder, source_directory: Path, config: dict[str, Any]) -> None:
        super().__init__(graph, source_directory, config)
        table = self.read_tensor("encoder.rel_embeddings.weight").astype(np.float32)
        gamma, beta = self.read_weight_and_bias("encoder.LayerNorm")
        standard_deviation = np.sqrt(table.var(axis=1, keepdims=True) + self.config["layer_norm_eps"])
        self.relative_embeddings = (
            table - table.mean(axis=1, keepdims=True)
        ) / standard_deviation * gamma + beta
        # The table's rows for the 2 * length distances from length - 1 down, and from 1 - length up.
        start = self.add_node("Sub", [MAX_TOKENS], self.length)
        stop = self.add_node("Add", [MAX_TOKENS], self.length)
        descending = np.arange(MAX_TOKENS - 1, -MAX_TOKENS - 1, -1)
        self.descending_buckets = self.add_node("Slice", self._compute_buckets(descending), start, stop)
        self.ascending_buckets = self.add_node("Slice", self._compute_buckets(-descending), start, stop)

    def build_network(self) -> str:
        """Output log-probabilities of entailment, neutral and contradiction, then the pooled hypothesis."""
        states = self.add_encoder_layers(self.word_embeddings, self.layers[:-1])
        rows = self.add_last_layer_for_cls(states[-1])
        pooled = self.add_node(
            "Gelu", self.add_node("Gemm", rows, *self.read_weight_and_bias("pooler.dense"), transB=1)
        )
        labels = self.add_node(
            "LogSoftmax", self.add_node("Gemm", pooled, *self.read_weight_and_bias("classifier"), transB=1)
        )
        state = self.add_mean_pooling(self.add_node("Mean", *(states[layer] for layer in _FEATURE_LAYERS)))
        return self.add_node("Concat", labels, state, axis=1)

    def add_position_scores(
        self, queries: str, keys: str, query: tuple[Vectors, Vectors], key: tuple[Vectors, Vectors]
    ) -> list[str]:
        from_keys = self._add_relative_scores(keys, query, self.ascending_buckets)
        return [
            self._add_relative_scores(queries, key, self.descending_buckets),
            self.add_node("Transpose", from_keys, perm=[0, 1, 3, 2]),
        ]

    def _add_relative_scores(self, content: str, projection: tuple[Vectors, Vectors], buckets: str) -> str:
        """Add each token's scores against its relative positions. The projected table is precomputed."""
        weight, bias = projection
        table = (self.relative_embeddings @ weight.T + bias).reshape(
            len(self.relative_embeddings), self.head_count, -1
        )
        selected_embeddings = self.add_node("Gather", table.transpose(1, 0, 2), buckets, axis=1)
        scores = self.add_node(
            "Reshape", self.add_node("FusedMatMul", content, selected_embeddings, transB=1), [0, 0, -1]
        )
        # Skewing: reshaping to rows one shorter shifts each by its index, which is faster than a Gather.
        skewed = self.add_node("Slice", scores, self.add_node("Sub", self.length, [1]), [-1], [2])
        skewed = self.add_node("Reshape", skewed, self.add_node("Concat", [0, 0], self.length, [-1], axis=0))
        return self.add_node("Slice", skewed, [0], self.length, [3])

    def _compute_buckets(self, distances: NDArray[np.int64]) -> NDArray[np.int64]:
        """Map `distances` to table rows: one per short distance, and logarithmic buckets for long ones."""
        span = self.config["position_buckets"]
        max_exact_distance = span // 2
        log_ratio = np.log(np.abs(distances).clip(min=max_exact_distance) / max_exact_distance) / np.log(
            (MAX_TOKENS - 1) / max_exact_distance
        )
        log_buckets = np.sign(distances) * (
            np.ceil(log_ratio * (max_exact_distance - 1)) + max_exact_distance
        )
        rows = np.where(np.abs(distances) <= max_exact_distance, distances, log_buckets) + span
        return np.asarray(rows.clip(0, 2 * span - 1), np.int64)
