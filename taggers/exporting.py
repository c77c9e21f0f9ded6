"""From torch to the ONNX files that blogsum ships."""

import math
from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnx
import torch
from onnxscript import optimizer
from torch import Tensor, nn

from blogsum.models.runtime import load_runtime, open_session
from blogsum.text.resources import resource

WORTH_QUANTIZING = 70_000
FOLDED = 500_000
"""The exporter leaves an LSTM's matrices in pieces, which are joined up to this size and then quantized."""
WITHIN_RANGE = 0.75
"""The share of examples of which no value is clipped, in each layer."""


def as_onnx(
    network: nn.Module, example: tuple[Tensor, ...], varying: Sequence[Sequence[int]]
) -> onnx.ModelProto:
    """`varying` gives, for each input, the axes whose length is not fixed."""
    shapes = tuple(dict.fromkeys(axes, torch.export.Dim.DYNAMIC) for axes in varying)
    program = torch.onnx.export(network.eval(), example, dynamic_shapes=shapes, verbose=False)
    assert program is not None
    model: onnx.ModelProto = program.model_proto
    graph = model.graph
    # The exporter notes the source file of each operation, which names the trainer's own folders.
    for part in (graph, *graph.node, *graph.input, *graph.output, *graph.value_info, *graph.initializer):
        part.ClearField("metadata_props")
    return model


def save_onnx(
    network: nn.Module, example: tuple[Tensor, ...], varying: Sequence[Sequence[int]], name: str
) -> None:
    """With the large matrices in int8. Seven bits of it, as eight overflow on processors without VNNI."""
    load_runtime()
    from onnxruntime.quantization import QuantType, quantize_dynamic  # noqa: TID251 (telemetry is off by now)

    model = as_onnx(network, example, varying)
    optimizer.fold_constants(model, input_size_limit=FOLDED, output_size_limit=FOLDED)
    optimizer.remove_unused_nodes(model)
    model.graph.ClearField("value_info")
    large = {part.name for part in model.graph.initializer if math.prod(part.dims) >= WORTH_QUANTIZING}
    quantize_dynamic(
        model,
        resource("models", name),
        per_channel=True,
        reduce_range=True,
        weight_type=QuantType.QInt8,
        op_types_to_quantize=["MatMul", "LSTM"],
        nodes_to_exclude=[node.name for node in model.graph.node if large.isdisjoint(node.input)],
    )


def fix_ranges(name: str, examples: Iterable[np.ndarray]) -> None:
    """Have a saved network round each layer's input in one range, and not in that of the batch at hand."""
    model, probe = (onnx.load(resource("models", name)) for _ in range(2))
    rounding = [node for node in model.graph.node if node.op_type == "DynamicQuantizeLinear"]
    probe.graph.output.extend(onnx.helper.make_empty_tensor_value_info(node.input[0]) for node in rounding)
    with TemporaryDirectory() as folder:
        onnx.save(probe, file := Path(folder, name))
        session = open_session(file)
    found = (session.run(None, {model.graph.input[0].name: own})[-len(rounding) :] for own in examples)
    reaches = np.quantile([[(-own.min(), own.max()) for own in layers] for layers in found], WITHIN_RANGE, 0)
    for node, (below, above) in zip(rounding, reaches.clip(0), strict=True):
        step, (_, scale, zero) = np.float32((below + above) / 255), node.output
        model.graph.initializer.append(onnx.numpy_helper.from_array(np.array(step), scale))
        model.graph.initializer.append(
            onnx.numpy_helper.from_array(np.array(round(below / step), np.uint8), zero)
        )
        node.op_type = "QuantizeLinear"
        node.input.extend([scale, zero])
        del node.output[1:]
    onnx.save(model, resource("models", name))
