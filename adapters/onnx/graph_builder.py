"""Writes an ONNX graph, streaming its weights to a file so that they are never all in memory."""

from collections.abc import Sequence
from functools import reduce
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from adapters.onnx.encoder import WEIGHTS_FILE
from engine.models import Vectors

_CONTRIB_OPERATORS = {"FusedMatMul", "Gelu", "MatMulIntegerToFloat"}
_INLINE_BYTES = 1024
_PAGE_BYTES = 4096
# DeBERTa has outlier channels, so plain 8-bit quantisation rounds the other channels to zero. Rotating inputs
# and weights by one orthogonal matrix spreads the outliers and preserves the product.
_ROTATION = reduce(np.kron, [np.array([[1, 1], [1, -1]]) / np.sqrt(2)] * 5).astype(np.float32)
# Seven bits: x86 without VNNI adds two 8-bit products in 16 bits, which full weights would overflow.
_WEIGHT_LEVELS = 63
_INPUT_LEVELS = 127


class OnnxGraphBuilder:
    """Builds a graph node by node. Methods identify tensors by name."""

    def __init__(self, weights_file: BinaryIO) -> None:
        self._weights_file = weights_file
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []

    def add_input(self, name: str, dtype: type[np.generic], shape: Sequence[int | str]) -> str:
        element_type = helper.np_dtype_to_tensor_dtype(np.dtype(dtype))
        self._inputs.append(helper.make_tensor_value_info(name, element_type, shape))
        return name

    def add_node(
        self, op_type: str, *inputs: str | list[int] | NDArray[Any] | np.generic, **attributes: Any
    ) -> str:
        names = [
            operand if isinstance(operand, str) else self._add_constant(np.asarray(operand))
            for operand in inputs
        ]
        output = f"{op_type}{len(self._nodes)}"
        domain = "com.microsoft" if op_type in _CONTRIB_OPERATORS else ""
        self._nodes.append(helper.make_node(op_type, names, [output], domain=domain, **attributes))
        return output

    def add_linear(self, rows: str, weight: Vectors, bias: Vectors) -> str:
        """Add `rows @ weight.T + bias`, quantised per row so that no row affects another in its batch."""
        block_size = len(_ROTATION)
        weight = (weight.reshape(-1, block_size) @ _ROTATION).reshape(weight.shape)
        weight_scales = np.abs(weight).max(axis=1).clip(min=1e-12) / _WEIGHT_LEVELS
        quantized_weight = np.rint(weight.T / weight_scales).astype(np.int8)

        rotated = self.add_node("MatMul", self.add_node("Reshape", rows, [-1, block_size]), _ROTATION)
        rotated = self.add_node("Reshape", rotated, [-1, weight.shape[1]])
        row_maxima = self.add_node("ReduceMax", self.add_node("Abs", rotated), axes=[1])
        input_scale, zero_point = np.float32(1 / _INPUT_LEVELS), np.uint8(128)
        quantized_input = self.add_node(
            "QuantizeLinear", self.add_node("Div", rotated, row_maxima), input_scale, zero_point
        )
        product = self.add_node(
            "MatMulIntegerToFloat", quantized_input, quantized_weight, input_scale, weight_scales, zero_point
        )
        return self.add_node("Add", self.add_node("Mul", product, row_maxima), bias)

    def serialize_model(self, output: str) -> bytes:
        result = helper.make_tensor_value_info(output, onnx.TensorProto.FLOAT, None)
        graph = helper.make_graph(self._nodes, "encoder", self._inputs, [result], self._constants)
        operators = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        serialized: bytes = helper.make_model(
            graph, opset_imports=operators, ir_version=8
        ).SerializeToString()
        return serialized

    def _add_constant(self, values: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        if values.nbytes <= _INLINE_BYTES:
            self._constants.append(numpy_helper.from_array(values, name))
            return name
        self._weights_file.write(bytes(-self._weights_file.tell() % _PAGE_BYTES))
        external_data = {
            "location": WEIGHTS_FILE,
            "offset": self._weights_file.tell(),
            "length": values.nbytes,
        }
        self._weights_file.write(values.tobytes())
        self._constants.append(
            onnx.TensorProto(
                name=name,
                dims=values.shape,
                data_type=helper.np_dtype_to_tensor_dtype(values.dtype),
                data_location=onnx.TensorProto.EXTERNAL,
                external_data=[
                    onnx.StringStringEntryProto(key=k, value=str(v)) for k, v in external_data.items()
                ],
            )
        )
        return name
