"""From torch to the ONNX files that blogsum ships."""

import math
from collections.abc import Sequence

import onnx
import torch
from onnxscript import optimizer
from torch import Tensor, nn

from blogsum.models.runtime import load_runtime
from blogsum.text.resources import resource

WORTH_QUANTIZING = 70_000
FOLDED = 500_000
"""The exporter leaves an LSTM's matrices in pieces, which are joined up to this size and then quantized."""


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
