"""Opening an ONNX graph on the CPU."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from ppkie.utils.errors import UsageError
from ppkie.utils.parallel import thread_count


def open_session(file: Path, threads: int | None, remedy: str, arena: bool = False) -> Any:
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
        return onnxruntime.InferenceSession(str(file), options, providers=["CPUExecutionProvider"])
    except Exception as error:  # its errors share no narrower base
        raise UsageError(f"{file} is missing or damaged: {remedy}") from error
