"""Opening an ONNX graph on the CPU."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from ppkie.utils.errors import UsageError


def open_session(file: Path, threads: int | None, remedy: str) -> Any:
    """`threads` defaults to `OMP_NUM_THREADS`, as Paddle's do, or else to every core."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    from_environment = os.environ.get("OMP_NUM_THREADS", "")
    options.intra_op_num_threads = threads or (int(from_environment) if from_environment.isdecimal() else 0)
    options.log_severity_level = 3
    # Idle threads that spin would take the cores from OCR, and an arena would keep a long page's memory.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    try:
        return onnxruntime.InferenceSession(str(file), options, providers=["CPUExecutionProvider"])
    except Exception as error:  # its errors share no narrower base
        raise UsageError(f"{file} is missing or damaged: {remedy}") from error
