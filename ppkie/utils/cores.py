"""The cores that this process may use. In a container the machine shows all of its own, whatever the quota."""

from __future__ import annotations

import math
import os
import sys
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

# What sizes the pools of NumPy's BLAS and of OpenCV. Every other pool is given its size when it is made.
_POOL_VARIABLES = ("OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM")
_WAS_STATED_AT_START = "OMP_NUM_THREADS" in os.environ


def thread_count(wanted: int | None = None) -> int:
    """By default the user's `OMP_NUM_THREADS`, or else the cores that this process may use."""
    stated = os.environ.get("OMP_NUM_THREADS", "")
    if stated == "1" and not _WAS_STATED_AT_START and "paddle" in sys.modules:
        stated = ""  # importing Paddle sets it to 1
    return wanted or (int(stated) if stated.isdecimal() else 0) or usable_cores()


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, cpu_quota() or cores)


def fit_pools_to_quota() -> None:
    """Call this before NumPy and OpenCV load. It changes nothing without a quota, nor what the user has set."""
    if cpu_quota():
        for name in _POOL_VARIABLES:
            os.environ.setdefault(name, str(thread_count()))


def cpu_quota(root: Path = Path("/")) -> int | None:
    """The tightest quota of this process's control groups and their parents, in cores rounded up."""
    return min(filter(None, map(_quota_in, _group_folders(root))), default=None)


def _group_folders(root: Path) -> Iterator[Path]:
    """A container mostly sees its own group as the top folder, and the path that it is told does not exist."""
    for line in _text(root / "proc/self/cgroup").splitlines():
        _, controllers, group = line.split(":", 2)
        # Version 2 names no controllers. Version 1 has a folder for each list of them.
        if not controllers or "cpu" in controllers.split(","):
            path = PurePosixPath(group.lstrip("/"))
            yield from (root / "sys/fs/cgroup" / controllers / each for each in (path, *path.parents))


def _quota_in(folder: Path) -> int | None:
    stated = _text(folder / "cpu.max") or f"{_text(folder / 'cpu.cfs_quota_us')} {_text(folder / 'cpu.cfs_period_us')}"
    try:
        quota, period = map(int, stated.split())
    except ValueError:  # `max`, or no such files
        return None
    return math.ceil(quota / period) if quota > 0 and period > 0 else None


def _text(path: Path) -> str:
    try:
        return path.read_text("utf-8", "replace")
    except OSError:
        return ""
