"""Opening an ONNX graph on the CPU."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np

from ppkie.utils.errors import UsageError
from ppkie.utils.parallel import thread_count


def without_denormals(file: Path) -> bytes:
    """The graph with zeros for its denormal weights, which change no sum and are very slow on Intel processors.

    ONNX Runtime's own switch for them would change the arithmetic of the whole calling program.
    """
    import onnx

    model = onnx.load(file)
    for tensor in model.graph.initializer:
        if tensor.data_type == onnx.TensorProto.FLOAT:
            weights = onnx.numpy_helper.to_array(tensor).copy()
            weights[np.abs(weights) < np.finfo(np.float32).smallest_normal] = 0
            tensor.CopyFrom(onnx.numpy_helper.from_array(weights, tensor.name))
    return model.SerializeToString()


def open_session(
    file: Path, threads: int | None, remedy: str, arena: bool = False, zero_denormals: bool = False
) -> Any:
    """An `arena` reuses memory between runs, which is faster, and keeps as much as the largest run took."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = thread_count(threads)
    options.log_severity_level = 3
    # Idle threads that spin would take the cores from other sessions.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # A memory pattern is planned for each shape of input, and ours seldom repeat.
    options.enable_cpu_mem_arena, options.enable_mem_pattern = arena, False
    try:
        graph = without_denormals(file) if zero_denormals else str(file)
        return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # its errors share no narrower base
        raise UsageError(f"{file} is missing or damaged: {remedy}") from error
