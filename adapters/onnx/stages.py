"""Rewrites a converted graph so that one call can run any range of its layers.

A 512-token pair takes seconds, and onnxruntime cannot suspend a run. So each layer becomes a stage under
an `If` node, which either computes the layer or passes on the output that an earlier call saved. All
stages stay in one session, and so share one thread pool and one memory arena.
"""

from collections.abc import Collection, Mapping
from itertools import repeat
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
from numpy.typing import NDArray
from onnx import TensorProto, helper

from adapters.onnx.context_attention import POSITION_ROWS_INPUT, add_context_attention, compute_position_rows
from adapters.onnx.context_cache import HEAD_COUNT, HEAD_SIZE

Tensors = Mapping[str, NDArray[Any]]

_EMPTY_TENSOR = np.empty((0, 0), np.float32)
_EMPTY_CONTEXT = np.empty((2, HEAD_COUNT, 0, HEAD_SIZE), np.float16)


class StagedSession:
    def __init__(self, graph_path: Path, *, reads_context: bool) -> None:
        model = onnx.load(graph_path, load_external_data=False)
        # Stage `index` computes layer `index`.
        self.context_layers = add_context_attention(model.graph) if reads_context else []
        self._outputs = _find_stage_outputs(model.graph)
        self.stage_count = len(self._outputs)
        stages = [_extract_stage(model.graph, output, self._outputs) for output in self._outputs]
        for index, layer in enumerate(self.context_layers):
            for name in layer.outputs:
                stages[index].node.append(helper.make_node("Identity", [name], [f"{name}_computed"]))
                stages[index].output.append(_declare_tensor(f"{name}_computed"))
        # For each tensor, the index of the last stage that reads it. The caller reads the final output.
        self._last_readers = {
            name: index for index, stage in enumerate(stages) for node in stage.node for name in node.input
        } | {self._outputs[-1]: self.stage_count}
        model.graph.CopyFrom(_chain_stages(model.graph, stages, self._outputs))

        options = onnxruntime.SessionOptions()
        # Idle threads that spin would compete for CPU with the event loop and the other models.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.add_session_config_entry(
            "session.model_external_initializers_file_folder_path", str(graph_path.parent)
        )
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(
            model.SerializeToString(), options, providers=["CPUExecutionProvider"]
        )

    def run_stages(
        self, stages: range, inputs: Tensors, saved: Tensors, context: NDArray[np.float16] | None
    ) -> dict[str, NDArray[Any]]:
        """Return `saved` for the call that starts at `stages.stop`: after the last stage, only the output.

        `context` holds the keys and values for each of `context_layers`.
        """
        return self._run_session(stages, inputs, saved, context, [])

    def run_context_stage(
        self, index: int, inputs: Tensors, saved: Tensors
    ) -> tuple[Tensors, list[NDArray[Any]]]:
        """Return `saved` for the next stage, and the keys and values of stage `index`."""
        names = [f"{name}_output" for name in self.context_layers[index].outputs]
        outputs = self._run_session(range(index, index + 1), inputs, saved, None, names)
        return outputs, [outputs.pop(name) for name in names]

    def _run_session(
        self,
        stages: range,
        inputs: Tensors,
        saved: Tensors,
        context: NDArray[np.float16] | None,
        extra_outputs: list[str],
    ) -> dict[str, NDArray[Any]]:
        feed = dict(inputs)
        for index, name in enumerate(self._outputs):
            feed[f"{name}_enabled"] = np.array(index in stages)
            feed[f"{name}_saved"] = saved.get(name, _EMPTY_TENSOR)
        if self.context_layers:
            feed[POSITION_ROWS_INPUT] = compute_position_rows(0 if context is None else context.shape[3])
        for layer, tensors in zip(
            self.context_layers, repeat(_EMPTY_CONTEXT) if context is None else context, strict=False
        ):
            feed.update(zip(layer.inputs, tensors, strict=True))
        names = [name for name in self._outputs[: stages.stop] if self._last_readers[name] >= stages.stop]
        names += extra_outputs
        return dict(zip(names, self._session.run(names, feed), strict=True))


def _find_stage_outputs(graph: onnx.GraphProto) -> list[str]:
    """Return each stage's output tensor name. The last stage includes the head.

    The embeddings have one LayerNormalization node, and each layer has two.
    """
    layer_norm_outputs = [node.output[0] for node in graph.node if node.op_type == "LayerNormalization"]
    return [*layer_norm_outputs[2:-1:2], graph.output[0].name]


def _extract_stage(graph: onnx.GraphProto, output: str, boundaries: Collection[str]) -> onnx.GraphProto:
    """Return the subgraph that computes `output` from the graph's inputs and the tensors in `boundaries`."""
    required, nodes = {output}, []
    for node in reversed(graph.node):
        if node.output[0] in required:
            nodes.append(node)
            required.update(name for name in node.input if name not in boundaries)
    stage = helper.make_graph(nodes[::-1], output, [], [_declare_tensor(f"{output}_computed")])
    stage.node[-1].output[0] = stage.output[0].name
    return stage


def _chain_stages(
    graph: onnx.GraphProto, stages: list[onnx.GraphProto], outputs: list[str]
) -> onnx.GraphProto:
    """Return a graph that runs each of `stages` under an `If` node.

    Weights stay in the outer graph: in a subgraph, they would stay mapped beside their packed copies.
    """
    nodes, inputs = [], list(graph.input)
    for stage, name in zip(stages, outputs, strict=True):
        enabled, saved = f"{name}_enabled", f"{name}_saved"
        inputs += [helper.make_tensor_value_info(enabled, TensorProto.BOOL, []), _declare_tensor(saved)]
        extra_outputs = [output.name.replace("_computed", "_output") for output in stage.output[1:]]
        # A disabled stage has no keys or values, but both branches must have as many outputs.
        restored = [f"{output}_restored" for output in (name, *extra_outputs)]
        restore = helper.make_graph(
            [helper.make_node("Identity", [saved], [output]) for output in restored],
            restored[0],
            [],
            list(map(_declare_tensor, restored)),
        )
        nodes.append(
            helper.make_node("If", [enabled], [name, *extra_outputs], then_branch=stage, else_branch=restore)
        )
    all_outputs = [_declare_tensor(name) for node in nodes for name in node.output]
    return helper.make_graph(nodes, graph.name, inputs, all_outputs, graph.initializer)


def _declare_tensor(name: str) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, None)
