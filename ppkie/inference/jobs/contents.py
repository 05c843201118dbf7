"""Knowing a job by what it reads, whatever its file is called."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ppkie.inference.jobs.plan import Job
from ppkie.reading.files import stamp_of
from ppkie.structures import Page, Record
from ppkie.utils.files import checksum
from ppkie.utils.log import progress


class Contents:
    """`keys` has one for each job. Jobs of two runs have the same key only if they read the same."""

    def __init__(self, jobs: Sequence[Job]) -> None:
        self._files = list(map(file_of, jobs))
        self._stamps = {file: stamp_of(file) for file in self._files if file}
        digests = {file: _digest(file) for file in progress(self._stamps, "checksums")}
        self.keys: list[str] = []
        seen: Counter[str] = Counter()
        for job, file in zip(jobs, self._files, strict=True):
            content = hashlib.sha256(_own_content(job) + (digests[file] if file else b"")).hexdigest()[:32]
            seen[content] += 1  # each copy of a file has records of its own
            self.keys.append(f"{content} {seen[content]}")

    def is_unchanged(self, at: int) -> bool:
        """Whether the job's file still is what its key stands for. It may be replaced while a long run goes on."""
        file = self._files[at]
        return file is None or stamp_of(file) == self._stamps[file]


def file_of(job: Job) -> Path | None:
    if isinstance(job, Record):
        return None
    file = job.image_path if isinstance(job, Page) else job.content
    return file if isinstance(file, Path) else None


def _own_content(job: Job) -> bytes:
    """What the job holds beside its file: a label file's boxes, or the bytes that came through a pipe."""
    if isinstance(job, Record):
        return b""
    if isinstance(job, Page):
        boxes = [(box.text, box.points.tolist(), box.score) for box in job.boxes]
        about = ascii((job.number, job.width, job.height, job.turn, job.attachment, boxes)).encode()
        return about + (b"" if job.image is None else job.image.tobytes())
    return f"{job.number} ".encode() + (job.content if isinstance(job.content, bytes) else b"")


def _digest(file: Path) -> bytes:
    try:
        return bytes.fromhex(checksum(file))
    except (OSError, ValueError):
        return b""  # a label file's image may be missing
