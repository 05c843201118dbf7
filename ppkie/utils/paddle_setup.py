"""Importing Paddle with the process set up for it."""

from __future__ import annotations

import ctypes
import importlib.util
import os
import platform
import warnings
import zlib  # noqa: F401  Paddle 2 exports a zlib of its own, with which this one crashes if it loads later.
from pathlib import Path
from types import ModuleType

from ppkie.utils.errors import missing, require

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_KEPT_BYTES = 2**30


def import_paddle() -> ModuleType:
    """Call this before anything imports Paddle: MKL reads its setting once, when it loads."""
    os.environ.setdefault("GLOG_minloglevel", "2")
    if platform.system() == "Linux":
        processor = Path("/proc/cpuinfo").read_text()
        if "AuthenticAMD" in processor and "avx2" in processor:
            # Without this, MKL gives AMD processors its slowest kernels.
            os.environ.setdefault("MKL_DEBUG_CPU_TYPE", "5")
    # Batch norm says this in every training run, and there is nothing to do about it.
    warnings.filterwarnings("ignore", message="When training, we now always track global mean")
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", message="No ccache found")
        return require("paddle", "cpu")


def check_converter() -> None:
    """For a command that ends with an export, so that it stops before it trains and not after."""
    if importlib.util.find_spec("paddle2onnx") is None:
        raise missing("paddle2onnx", "cpu")


def keep_freed_memory() -> None:
    """glibc returns each large tensor to the system and faults it in again, which triples a training step."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_THRESHOLD, _KEPT_BYTES)
        libc.mallopt(_M_TRIM_THRESHOLD, _KEPT_BYTES)


def has_gpu(paddle: ModuleType) -> bool:
    return paddle.device.is_compiled_with_cuda() and paddle.device.cuda.device_count() > 0
