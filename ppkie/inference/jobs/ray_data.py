"""Extracting on a Ray cluster. Every node has ppkie, and sees the files and the model at the driver's paths."""

from __future__ import annotations

import logging
import os
import pickle
import socket
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from ppkie.inference.extractor import Extractor
from ppkie.inference.jobs.plan import Job
from ppkie.inference.results import PageResult
from ppkie.reading.files import DocumentPage
from ppkie.structures import Page, Record
from ppkie.utils.errors import PpkieError, UsageError, require

_JOBS_IN_BLOCK = 4  # a block is what an actor reads again after it died
_RETRIES = 3  # by default Ray tries for ever, and a page that crashes its actor would never end
_CONNECT_SECONDS = 10


class _Actor:
    def __init__(self, open_extractor: Callable[[], Extractor]) -> None:
        self.extractor = open_extractor()

    def __call__(self, row: Mapping[str, bytes]) -> dict[str, bytes]:
        # Jobs and results pass between driver and actors over the channel that Ray's own pickled code takes.
        return {"result": pickle.dumps(next(self.extractor.results([pickle.loads(row["job"])])))}


def results_from_ray(
    open_extractor: Callable[[], Extractor], jobs: Iterable[Job], address: str, actors: int | None = None
) -> Iterator[PageResult | Record]:
    """One result for each job, in order. By default there is an actor for each of the cluster's CPUs."""
    rows = [{"job": pickle.dumps(_with_absolute_paths(job))} for job in jobs]
    if not rows:
        return
    ray = _connected(address)
    try:
        blocks = -(-len(rows) // _JOBS_IN_BLOCK)
        most = min(actors or int(ray.cluster_resources().get("CPU", 1)), blocks)
        dataset = ray.data.from_items(rows, override_num_blocks=blocks).map(
            _Actor,
            fn_constructor_args=[open_extractor],
            compute=ray.data.ActorPoolStrategy(min_size=1, max_size=most, initial_size=most),
            num_cpus=1,
            max_task_retries=_RETRIES,
        )
        for row in dataset.iter_rows():
            yield pickle.loads(row["result"])
    except ray.exceptions.RayError as error:
        cause = str(error).strip().splitlines()[-1]
        raise PpkieError(f"the Ray job failed: {cause}") from error
    finally:
        ray.shutdown()


def _connected(address: str) -> Any:
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    try:
        _check_reachable(address)
        require("ray.data", "ray")
        import ray

        # Standard output is for the records.
        with redirect_stdout(sys.stderr):
            ray.init(address, log_to_driver=False, logging_level=logging.ERROR)
    except (OSError, ValueError) as error:
        raise UsageError(f"--ray: no cluster answers at {address}: {error}") from error
    logging.getLogger("ray.data").setLevel(logging.CRITICAL)
    context = ray.data.DataContext.get_current()
    context.execution_options.preserve_order = True
    context.enable_progress_bars = False
    return ray


def _check_reachable(address: str) -> None:
    """Ray would try a dead address for minutes, and take `local` as an order to start a cluster."""
    if address == "auto":
        return
    parts = urlsplit(f"//{address}")
    if "://" in address or not parts.hostname or not parts.port:
        raise UsageError("--ray takes the head node's HOST:PORT, or auto; on one machine, use --workers")
    socket.create_connection((parts.hostname, parts.port), _CONNECT_SECONDS).close()


def _with_absolute_paths(job: Job) -> Job:
    """An actor works in a folder of its own. The record's `source` stays as it was typed."""
    if isinstance(job, DocumentPage) and isinstance(job.content, Path):
        return replace(job, content=job.content.absolute())
    if isinstance(job, Page) and job.image_path:
        return replace(job, image_path=job.image_path.absolute())
    return job
