"""From torch to the ONNX files that blogsum ships."""

from collections.abc import Sequence

import onnx
import torch
from torch import Tensor, nn

from blogsum.models.runtime import load_runtime
from blogsum.text.resources import resource

WORTH_QUANTIZING = 100_000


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
    model.graph.ClearField("value_info")
    large = {
        part.name
        for part in model.graph.initializer
        if len(part.dims) == 2 and part.dims[0] * part.dims[1] >= WORTH_QUANTIZING
    }
    quantize_dynamic(
        model,
        resource("models", name),
        per_channel=True,
        reduce_range=True,
        weight_type=QuantType.QInt8,
        op_types_to_quantize=["MatMul"],
        nodes_to_exclude=[node.name for node in model.graph.node if large.isdisjoint(node.input)],
    )
