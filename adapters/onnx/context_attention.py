"""Rewrites a converted DeBERTa graph so that its tokens also attend to a context that was encoded earlier.

The context's tokens do not attend back, so their keys and values can be reused for every input. Each is at
one relative distance from all of an input's tokens.
"""

from typing import Any, NamedTuple

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

POSITION_ROWS_INPUT = "context_position_rows"
# DeBERTa's relative position table has one row for each distance up to `_MAX_EXACT_DISTANCE`.
_ZERO_DISTANCE_ROW = 256
_MAX_EXACT_DISTANCE = 128
# The distance from a context's last token to the middle of a typical hypothesis.
_MIN_DISTANCE = 9
_MAX_ORDERED_TOKENS = 320
_UNORDERED_DISTANCE = 64
# The graph's pooled hidden state does not depend on the layers above these.
_CONTEXT_LAYER_COUNT = 22


class ContextLayer(NamedTuple):
    """The tensor names of one attention layer."""

    # The keys and values that the layer computes, [texts, heads, length, head size].
    outputs: tuple[str, str]
    # The graph inputs for a context's keys and values, float16 [heads, context length, head size].
    inputs: tuple[str, str]


def compute_position_rows(token_count: int) -> NDArray[np.int64]:
    """Return `POSITION_ROWS_INPUT` for a context: one row for each token, or one for all.

    A short context, such as a story, is read more accurately at its true distances. A long one is not, so it
    gets a single distance, which is cheaper and favours none of its passages.
    """
    if 0 < token_count <= _MAX_ORDERED_TOKENS:
        distances = np.arange(token_count)[::-1] + _MIN_DISTANCE
        return _ZERO_DISTANCE_ROW + np.minimum(distances, _MAX_EXACT_DISTANCE)
    return np.array([_ZERO_DISTANCE_ROW + _UNORDERED_DISTANCE])


def add_context_attention(graph: onnx.GraphProto) -> list[ContextLayer]:
    """Rewrite `graph` in place, and return the layers that read a context, starting at the first.

    With a context of length 0, the graph computes the same function as before.
    """
    graph.input.append(helper.make_tensor_value_info(POSITION_ROWS_INPUT, TensorProto.INT64, [None]))
    rewriter = _AttentionRewriter(graph)
    layers: list[ContextLayer] = []
    for node in graph.node:
        is_attention_product = (
            node.op_type == "MatMul" and rewriter.get_producer(node, 0).op_type == "Softmax"
        )
        if is_attention_product and len(layers) < _CONTEXT_LAYER_COUNT:
            layers.append(rewriter.replace_attention(node))
        else:
            rewriter.nodes.append(node)
    graph.CopyFrom(
        helper.make_graph(rewriter.nodes, graph.name, graph.input, graph.output, graph.initializer)
    )
    return layers


class _AttentionRewriter:
    def __init__(self, graph: onnx.GraphProto) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self._graph = graph
        self._producers = {node.output[0]: node for node in graph.node}

    def get_producer(self, node: onnx.NodeProto, *input_indexes: int) -> onnx.NodeProto:
        """Follow `input_indexes` back from `node`. A constant or a graph input gives an empty node."""
        for index in input_indexes:
            node = self._producers.get(node.input[index], onnx.NodeProto())
        return node

    def replace_attention(self, product: onnx.NodeProto) -> ContextLayer:
        """Replace `product`, the `Softmax(scores) @ values` node that `transformer.py` builds."""
        # scores = ((content + content-to-position) + position-to-content) + mask
        scores = self.get_producer(product, 0, 0)
        queries, keys = self.get_producer(scores, 0, 0, 0).input
        position_key = self._select_position(self.get_producer(scores, 0, 0, 1))
        position_query = self._select_position(self.get_producer(scores, 0, 1))
        values = product.input[1]
        context_keys, context_values = self._add_context_input(keys), self._add_context_input(values)

        key_scores = self._add_node(
            "ReduceSum", self._add_node("Mul", context_keys, position_query), [2], keepdims=0
        )
        context_scores = self._add_node(
            "Sum",
            self._multiply_transposed(queries, context_keys),
            self._multiply_transposed(queries, position_key),
            self._add_node("Unsqueeze", key_scores, [1]),
        )
        weights = self._add_node(
            "Softmax", self._add_node("Concat", scores.output[0], context_scores, axis=3)
        )
        length = self._add_node("Shape", queries, start=2, end=3)
        own_weights = self._add_node("Slice", weights, [0], length, [3])
        context_weights = self._add_node("Slice", weights, length, [np.iinfo(np.int32).max], [3])
        self._add_node(
            "Add",
            self._add_node("MatMul", own_weights, values),
            self._add_node("MatMul", context_weights, context_values),
        )
        self.nodes[-1].output[0] = product.output[0]
        return ContextLayer((keys, values), (f"{keys}_context", f"{values}_context"))

    def _select_position(self, relative_scores: onnx.NodeProto) -> str:
        """Return the context's rows of the position table behind `relative_scores`."""
        while relative_scores.op_type != "FusedMatMul":
            relative_scores = self.get_producer(relative_scores, 0)
        table = self.get_producer(relative_scores, 1).input[0]
        return self._add_node("Gather", table, POSITION_ROWS_INPUT, axis=1)

    def _add_context_input(self, tensor: str) -> str:
        name = f"{tensor}_context"
        self._graph.input.append(helper.make_tensor_value_info(name, TensorProto.FLOAT16, [None] * 3))
        return self._add_node("Cast", name, to=TensorProto.FLOAT)

    def _multiply_transposed(self, left: str, right: str) -> str:
        return self._add_node("FusedMatMul", left, right, transB=1, domain="com.microsoft")

    def _add_node(self, op_type: str, *inputs: str | list[int], **attributes: Any) -> str:
        output, names = f"context_{op_type}{len(self.nodes)}", []
        for index, operand in enumerate(inputs):
            names.append(operand if isinstance(operand, str) else f"{output}_{index}")
            if not isinstance(operand, str):
                self._graph.initializer.append(numpy_helper.from_array(np.array(operand), names[-1]))
        self.nodes.append(helper.make_node(op_type, names, [output], **attributes))
        return output
