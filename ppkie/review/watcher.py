"""Keeping a review up with its folder: finding files, and reading those that are new."""

from __future__ import annotations

import hashlib
import threading
import time
from collections import Counter, deque
from collections.abc import Iterator
from typing import Any

from ppkie.inference.jobs.plan import left_out_message
from ppkie.inference.results import PageResult, record_of
from ppkie.reading.files import document_pages
from ppkie.review.file_result import FileResult
from ppkie.review.folder import FileState, matched
from ppkie.review.session import ReviewSession
from ppkie.review.store import FileRow
from ppkie.structures import Record
from ppkie.utils.errors import InputError, PpkieError
from ppkie.utils.log import logger

_HEAD_START_SECONDS = 1
_PAUSE_SECONDS = 2
_PAUSE_PER_SCAN = 20  # so that looking through a large folder takes a twentieth of the time at most


class FolderWatcher:
    """`scan` finds what is to be read, and `read_next` reads one file of it. `watch` does both until it is stopped."""

    def __init__(self, session: ReviewSession) -> None:
        self.session = session
        self.waiting: deque[FileRow] = deque()
        self._tried: set[tuple[int, str, str]] = set()
        self._done, self._has_scanned, self._current = 0, False, ""
        self._left_out, self._gone, self._problem = Counter[str](), list[str](), ""
        self._scanning, self._woken, self._stopped = threading.RLock(), threading.Event(), threading.Event()

    def progress(self) -> dict[str, Any]:
        return {
            "is_reading": bool(self._current or self.waiting) or not self._has_scanned,
            "done": self._done,
            "count": self._done + len(self.waiting) + bool(self._current),
            "current": self._current,
            "remarks": self.remarks(),
            "problem": self._problem,
        }

    def remarks(self) -> list[str]:
        """What the list does not show."""
        remarks = [left_out_message(self._left_out)] if self._left_out else []
        if self._gone:
            names = ", ".join(self._gone[:3]) + (f" and {len(self._gone) - 3:,} more" if self._gone[3:] else "")
            remarks.append(f"Gone from the folder, or changed: {names}. Your work on them is back when they are")
        return remarks

    def scan(self) -> None:
        store = self.session.store
        with self._scanning:
            known = {row.name: FileState(row.sha256, row.stamp) for row in store.files() if row.is_present}
            seen, self._left_out = self.session.folder.scan(known)
            with store.lock:
                if seen != known:
                    self._store_places(seen)
                rows, failed = store.files(), store.failed_contents(self.session.read_by)
            self._gone = [row.name for row in rows if row.has_edits and not row.is_present]
            # A file that failed is tried once in each run, since the cause may have passed.
            due = [
                row for row in rows if row.is_present and (row.read_by != self.session.read_by or row.sha256 in failed)
            ]
            due.sort(key=lambda row: row.read_by is not None)
            self.waiting = deque(row for row in due if (row.id, row.name, row.stamp) not in self._tried)
            self._has_scanned = True

    def add(self, name: str, content: bytes) -> str:
        """Put a dropped file into the folder, and give its name there."""
        sha256 = hashlib.sha256(content).hexdigest()
        with self._scanning:
            for row in self.session.store.files():
                if row.is_present and row.sha256 == sha256:
                    raise InputError(f"{name}: it is in the folder already, as {row.name}")
            added = self.session.folder.add(name, content)
        self._woken.set()
        return added

    def read_next(self) -> None:
        with self._scanning:
            self._current = self.waiting[0].name
            row = self.waiting.popleft()
            self._tried.add((row.id, row.name, row.stamp))
        try:
            stored = self.session.store.result(row.sha256, self.session.read_by)
            if stored and not stored.has_failed:
                self.session.set_result(row.id, stored, is_new=False)
            elif (results := list(self._results(row))) and not self._stopped.is_set():
                self.session.set_result(row.id, self._result_of(results))
        finally:
            self._done, self._current = self._done + 1, ""

    def watch(self) -> None:
        next_scan = 0.0
        while not self._stopped.is_set():
            try:
                if self._woken.is_set() or time.monotonic() >= next_scan:
                    self._woken.clear()
                    # What is stored shows first: its list is made while the browser starts, and the scan waits.
                    if not self._has_scanned and self.session.rows_since("")["rows"]:
                        self._stopped.wait(_HEAD_START_SECONDS)
                    start = time.thread_time()
                    self.scan()
                    next_scan = time.monotonic() + max(_PAUSE_SECONDS, _PAUSE_PER_SCAN * (time.thread_time() - start))
                if self.waiting:
                    self.read_next()
                    self._problem = ""
                else:
                    self._done = 0
                    self._woken.wait(next_scan - time.monotonic())
            except Exception as error:
                # The documents that are there can still be reviewed, so the page says it and the watch goes on.
                if self._problem != (problem := f"Reading the folder failed: {error}"):
                    logger.error(problem, exc_info=not isinstance(error, PpkieError))
                self._problem, self._has_scanned = problem, True
                self._stopped.wait(_PAUSE_SECONDS)

    def stop(self) -> None:
        self._stopped.set()
        self._woken.set()

    def _store_places(self, seen: dict[str, FileState]) -> None:
        store = self.session.store
        with store.transaction():
            before = store.files()
            changed, new = matched(before, seen)
            for row in changed:
                store.place_file(row)
            for name in new:
                store.add_file(name, *seen[name])
        self.session.list_files([*changed, *store.files()[len(before) :]])

    def _results(self, row: FileRow) -> Iterator[PageResult | Record]:
        try:
            pages = document_pages(self.session.folder.opened(row.name, row.sha256, row.stamp), row.name)
        except InputError as error:
            yield Record(row.name, error=str(error))
            return
        for number, result in enumerate(self.session.extractor.results(pages), 1):
            yield result
            if self._stopped.is_set():
                return
            self._current = f"{row.name}, page {number + 1} of {len(pages)}" if number < len(pages) else row.name

    def _result_of(self, results: list[PageResult | Record]) -> FileResult:
        """One file must not keep the others from being read, whoever's fault it is."""
        try:
            return FileResult.of(self.session.extractor, results)
        except Exception as error:
            source = record_of(results[0]).source
            logger.debug(f"{source} failed", exc_info=error)
            reason = f"ppkie failed on this file, which is a bug to report: {error!r}"
            return FileResult.of(self.session.extractor, [Record(source, error=reason)])
