"""The one place that imports onnxruntime, since its telemetry starts with the import unless forbidden."""

import os
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from blogsum.errors import ModelError
from blogsum.models.loading import once

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

NO_TELEMETRY = "ORT_DISABLE_TELEMETRY"
_SLOWER = ["SkipLayerNormFusion", "ConstantFolding"]
"""Folding would hide the scales by which it finds an int8 product, and fuses that with the next steps."""


def open_session(path: Path) -> "InferenceSession":
    """A model that runs on its caller's thread alone."""
    runtime = load_runtime()
    options = runtime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False  # It plans anew for each length of input, and few lengths recur.
    options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    try:
        # Its fallback would print to stdout, and then try the same provider again.
        return runtime.InferenceSession(
            path, options, ["CPUExecutionProvider"], enable_fallback=False, disabled_optimizers=_SLOWER
        )
    except Exception as error:  # onnxruntime's errors share no narrower base class.
        raise ModelError(f"The model {path} is missing or damaged. Install blogsum again.") from error


@once
def load_runtime() -> ModuleType:
    callers = os.environ.get(NO_TELEMETRY)
    os.environ[NO_TELEMETRY] = "1"  # Read at the import, and then kept for the life of the process.
    try:
        import onnxruntime
    finally:
        if callers is None:
            del os.environ[NO_TELEMETRY]
        else:
            os.environ[NO_TELEMETRY] = callers
    # All that can be done if the caller imported it first: no event then describes our models or their runs.
    onnxruntime.disable_telemetry_events()
    runtime: ModuleType = onnxruntime
    return runtime
