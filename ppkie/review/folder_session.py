"""The review of a folder. It keeps up with that: it finds files, and reads those that are new."""

from __future__ import annotations

import hashlib
import threading
import time
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ppkie.collection.history import History
from ppkie.inference.extractor import Extractor
from ppkie.inference.results import PageResult
from ppkie.reading.files import document_pages
from ppkie.review.added_fields import AddedFields
from ppkie.review.contents import Contents
from ppkie.review.file_result import assembled, bug_record
from ppkie.review.folder import ReviewFolder, matched
from ppkie.review.folder_store import FolderStore
from ppkie.review.session import ReviewSession, Surroundings
from ppkie.review.store import FileRow
from ppkie.structures import Record
from ppkie.utils.errors import InputError, PpkieError
from ppkie.utils.log import logger

_HEAD_START_SECONDS = 2
_PAUSE_SECONDS = 2
_PAUSE_PER_SCAN = 20  # so that looking through a large folder takes a twentieth of the time at most
_AT_A_STRETCH = 0.1  # seconds of catching up, for which a change may have to wait
_OTHER_OPTIONS = (
    "Another command has given this review other options. Start it again, so that new files are read with them."
)


class FolderSession(ReviewSession):
    """`scan` finds what is to be read, and `read_next` reads one file of it. `watch` does both until it is stopped."""

    store: FolderStore

    def __init__(
        self,
        folder: ReviewFolder,
        store: FolderStore,
        extractor: Extractor,
        read_by: str,
        around: Surroundings | None = None,
        added: AddedFields | None = None,
    ) -> None:
        """`added` take the place of the added fields that the store has."""
        super().__init__(store, extractor, read_by, around)
        self.folder, self.path = folder, folder.path
        self.waiting: deque[FileRow] = deque()
        self._tried: set[str] = set()  # contents
        self._wanted: set[str] = set()  # the names of files to read whatever their endings
        self._done, self._has_scanned, self._current, self._problem, self._is_overtaken = 0, False, "", "", False
        self._scanning, self._woken, self._stopped = threading.RLock(), threading.Event(), threading.Event()
        with self._writing():
            if store.get("options", ["read_by"], str) != [read_by]:
                store.put("options", "read_by", read_by)
            # A store that was migrated has results, and no summaries yet. The history is applied once all are there.
            for content in {file.content for file in self._files.values()} - self._summaries.keys():
                if self._result(content):
                    unlearned = Contents(store, extractor, self._result, History(), AddedFields(extractor))
                    self._summarise(unlearned, [content])
            self._history.learn(self._summaries, self._history.added, are_all_new=True)
            if added:
                self._put_added(added)

    def progress(self) -> dict[str, Any]:
        if self._history.behind:
            self._woken.set()
        return {
            "is_reading": bool(self._current or self.waiting) or not self._has_scanned,
            "done": self._done,
            "count": self._done + len(self.waiting) + bool(self._current),
            "current": self._current,
            "problem": self._problem or (_OTHER_OPTIONS if self._is_overtaken else ""),
        }

    def original(self, file: FileRow) -> Path:
        return self.folder.opened(file)

    def add(self, name: str, content: bytes, locale: str | None = None) -> bool:
        sha256 = hashlib.sha256(content).hexdigest()
        with self._scanning:
            if any(file.is_present and file.sha256 == sha256 for file in self.listing().files):
                return False
            self._wanted.add(self.folder.add(name, content))
            self.scan()
        self._woken.set()
        return True

    def retry(self, file: FileRow) -> None:
        with self._scanning:
            self._tried.discard(file.content)
            self._wanted.add(file.name)
            self.scan()
        self._woken.set()

    def scan(self) -> None:
        with self._scanning:
            known = {file.name: file for file in self.listing().files if file.is_present}
            seen = self.folder.scan(known, self._wanted)
            if seen != {name: (file.sha256, file.stamp) for name, file in known.items()}:
                with self._writing():
                    self.put_files(matched(list(self._files.values()), seen))
            with self.lock:
                files, summaries = sorted(self.listing().present.values(), key=lambda file: file.order), self._summaries
                # Two commands with other options would read the folder in turn for ever.
                self._is_overtaken = self.store.get("options", ["read_by"], str) != [self.read_by]
                # A file that failed is tried once in each run, since the cause may have passed.
                again = {each for each, own in summaries.items() if own.has_failed or own.read_by != self.read_by}
                due = [file for file in files if file.content not in summaries]
            due += [file for file in files if file.content in again and not self._is_overtaken]
            self.waiting = deque(file for file in due if file.content not in self._tried)
            self._has_scanned = True

    def read_next(self) -> None:
        with self._scanning:
            self._current = self.waiting[0].name
            file = self.waiting.popleft()
            self._tried.add(file.content)
        try:
            results = list(self._results(file))
            if not self.folder.is_as_it_was(file):
                self._tried.discard(file.content)  # the next scan finds where it went
            elif not self._stopped.is_set():
                self.set_result(file.content, *assembled(self.extractor, results))
        except PpkieError:
            self._tried.discard(file.content)  # the store's trouble, which may pass
            raise
        except Exception as error:
            self.set_result(file.content, *assembled(self.extractor, [bug_record(file.name, error)]))
        finally:
            self._done, self._current = self._done + 1, ""

    def watch(self) -> None:
        next_scan = 0.0
        while not self._stopped.is_set():
            try:
                if time.monotonic() >= next_scan:
                    # What is stored shows first, and the scan waits.
                    if not self._has_scanned and self.listing().listed:
                        self._woken.wait(_HEAD_START_SECONDS)
                    start = time.thread_time()
                    self.scan()
                    next_scan = time.monotonic() + max(_PAUSE_SECONDS, _PAUSE_PER_SCAN * (time.thread_time() - start))
                if self.catch_up(_AT_A_STRETCH):
                    self._stopped.wait(_AT_A_STRETCH / 4)  # so that a request gets the lock
                elif self.waiting:
                    self.read_next()
                    self._problem = ""
                else:
                    self._done, self._problem = 0, ""
                    self._woken.wait(next_scan - time.monotonic())
                    self._woken.clear()  # whoever wakes it for a file has scanned already
            except Exception as error:
                # The documents that are there can still be reviewed, so the page says it and the watch goes on.
                if self._problem != (problem := f"Reading the folder failed: {error}"):
                    logger.error(problem, exc_info=not isinstance(error, PpkieError))
                self._problem, self._has_scanned, next_scan = problem, True, 0.0
                self._stopped.wait(_PAUSE_SECONDS)

    def stop(self) -> None:
        self._stopped.set()
        self._woken.set()

    def _results(self, file: FileRow) -> Iterator[PageResult | Record]:
        try:
            pages = document_pages(self.folder.opened(file), file.name)
        except InputError as error:
            yield Record(file.name, error=str(error))
            return
        for number, result in enumerate(self.extractor.results(pages), 1):
            yield result
            if self._stopped.is_set():
                return
            self._current = f"{file.name}, page {number + 1} of {len(pages)}" if number < len(pages) else file.name
