"""Extracting in several processes, where a process that dies costs only the page that it was reading."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from multiprocessing.connection import Connection
from queue import SimpleQueue

from ppkie.inference.extractor import Extractor
from ppkie.inference.jobs.plan import Job
from ppkie.inference.results import PageResult
from ppkie.structures import Record
from ppkie.utils.parallel import mapped_ahead

_AHEAD = 8  # results for each worker, so that one slow page does not leave the others idle
_extractor: Callable[[], Extractor]  # set in a worker


def results_from_workers(
    open_extractor: Callable[[], Extractor], jobs: Iterable[Job], count: int
) -> Iterator[PageResult | Record]:
    """One result for each job, in order. Each of `count` processes calls `open_extractor` once."""
    # Nothing is sent down this pipe. It closes when this process ends, even by SIGKILL, and the workers then leave.
    lifeline, held_end = multiprocessing.Pipe(duplex=False)
    idle: SimpleQueue[_Worker] = SimpleQueue()
    workers = [_Worker(open_extractor, lifeline) for _ in range(count)]
    for worker in workers:
        idle.put(worker)

    def result_of(job: Job) -> PageResult | Record:
        worker = idle.get()
        try:
            return worker.result_of(job)
        finally:
            idle.put(worker)

    try:
        yield from mapped_ahead(result_of, jobs, count, _AHEAD * count)
    finally:
        held_end.close()
        for worker in workers:
            worker.stop()


class _Worker:
    """A pool of one process, since a death fails every job of its pool."""

    def __init__(self, open_extractor: Callable[[], Extractor], lifeline: Connection) -> None:
        self._arguments = open_extractor, lifeline
        self._pool = self._new_pool()

    def _new_pool(self) -> ProcessPoolExecutor:
        # A fork would copy locks that this process's threads hold.
        return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _start, self._arguments)

    def _submit(self, job: Job) -> Future[PageResult | Record]:
        try:
            return self._pool.submit(_result_of, job)
        except BrokenProcessPool:
            self._pool = self._new_pool()
            return self._pool.submit(_result_of, job)

    def result_of(self, job: Job) -> PageResult | Record:
        if isinstance(job, Record):
            return job
        try:
            return self._submit(job).result()
        except BrokenProcessPool:
            cause = "it crashed, was killed or ran out of memory"
            error = f"{job.source}: the worker died while reading page {job.number}: {cause}"
            return Record(job.source, error=error, attachment=job.attachment)

    def stop(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _start(open_extractor: Callable[[], Extractor], lifeline: Connection) -> None:
    global _extractor
    # Opened by the first job, so that an error in opening reaches the caller as that error.
    _extractor = cache(open_extractor)
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def leave_with_parent() -> None:
        multiprocessing.connection.wait([lifeline])
        os._exit(0)

    threading.Thread(target=leave_with_parent, daemon=True).start()


def _result_of(job: Job) -> PageResult | Record:
    return next(_extractor().results([job]))
