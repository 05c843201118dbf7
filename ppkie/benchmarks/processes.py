"""Timing a command in a process of its own, as a user would run it."""

from __future__ import annotations

import os
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ppkie.utils.errors import PpkieError, missing

try:
    import psutil
except ModuleNotFoundError as error:
    raise missing("psutil", "benchmark") from error

# What ppkie or its caller may have set. A baseline must run without, and ppkie must set its own.
_TUNING = ("OMP_", "MKL_", "OPENBLAS_", "MALLOC_", "FLAGS_")


class Measured(NamedTuple):
    seconds: float
    peak_megabytes: float  # of its largest process, sampled 50 times a second
    output: str
    cpu_seconds: float  # 0 on Windows, which does not tell


def measured(module: str, *arguments: object) -> Measured:
    """Run `python -m module`. A failed page is an error too, since it would count as a fast one."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith(_TUNING)}
    environment["PYTHONPATH"] = os.pathsep.join([str(Path(__file__).parents[2]), *filter(None, sys.path)])
    with tempfile.TemporaryFile("w+", encoding="utf-8") as output, tempfile.TemporaryFile("w+") as errors:
        command, started, peak = [sys.executable, "-m", module, *map(str, arguments)], time.perf_counter(), 0
        cpu_before = _children_cpu_seconds()
        with psutil.Popen(command, stdout=output, stderr=errors, env=environment) as process:
            family: list[psutil.Process] = [process]
            listed = started
            while process.poll() is None:
                with suppress(psutil.Error):
                    # Listing children reads every process of the machine, so it is done seldom.
                    if time.perf_counter() > listed + 1:
                        family, listed = [process, *process.children(recursive=True)], time.perf_counter()
                    peak = max(peak, *(each.memory_info().rss for each in family))
                time.sleep(0.02)
        seconds = time.perf_counter() - started
        output.seek(0)
        errors.seek(0)
        log = errors.read()
        if process.returncode:
            raise PpkieError(f"{module} failed: {(log.strip().splitlines() or [process.returncode])[-1]}")
        return Measured(seconds, peak / 2**20, output.read(), _children_cpu_seconds() - cpu_before)


def _children_cpu_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system
