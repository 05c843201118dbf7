"""A review of one folder: its store, its list, and the changes to its documents."""

from __future__ import annotations

import secrets
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import Any

from ppkie.inference.extractor import Extractor
from ppkie.reading.files import page_pixels
from ppkie.review.changes import Change, apply_change
from ppkie.review.document_list import DocumentList
from ppkie.review.exports import exported_documents
from ppkie.review.file_result import FileResult
from ppkie.review.folder import ReviewFolder
from ppkie.review.pictures import picture_of
from ppkie.review.reviewed_file import GoneError, ReviewedFile
from ppkie.review.store import FileRow, ReviewStore
from ppkie.review.summaries import DocumentSummary, summaries_of
from ppkie.review.views import document_view
from ppkie.structures import Document

_PICTURE_PIXELS = 6_000_000
_OPEN_FILES = 8
_MOST_DIGITS = 15


class ReviewSession:
    """`read_by` is the `extractor_hash`. What another extractor read is shown until it is read again."""

    def __init__(self, folder: ReviewFolder, store: ReviewStore, extractor: Extractor, read_by: str) -> None:
        self.folder, self.store, self.extractor, self.read_by = folder, store, extractor, read_by
        self._result = lru_cache(_OPEN_FILES)(store.result)
        self._listing, self._outside_changes = DocumentList(), -1
        # The list's rows as they were last given out, each with the step at which it changed. None is a removed one.
        self._listed: dict[str, tuple[int, dict[str, Any] | None]] = {}
        self._run, self._step, self._is_listed = secrets.token_hex(4), 0, False

    def rows_since(self, mark: str) -> dict[str, Any]:
        """What has changed in the list since the answer that had this `mark`. Any other mark gets all of it."""
        with self.store.lock:
            listing = self._current_listing()
            if not self._is_listed:
                self._step, self._is_listed = self._step + 1, True
                now = dict.fromkeys(self._listed) | {row["id"]: row for row in listing.rows()}
                changed = (each for each, row in now.items() if self._listed.get(each, (0, None))[1] != row)
                self._listed |= {each: (self._step, now[each]) for each in changed}
            run, _, step = mark.partition(":")
            since = int(step) if run == self._run and _is_number(step) else 0
            news = {each: row for each, (changed_at, row) in self._listed.items() if changed_at > since}
            return {
                "mark": f"{self._run}:{self._step}",
                "is_whole": not since,
                "rows": [row for row in news.values() if row],
                "removed": [each for each, row in news.items() if not row],
            }

    def view(self, document_id: str) -> dict[str, Any]:
        with self.store.lock:
            return document_view(self._file(self._row(document_id)), document_id, self._current_listing())

    def change(self, document_id: str, change: Change) -> dict[str, Any]:
        """The view of the changed document. Once it is given, the change is on the disk."""
        with self.store.lock:
            with self.store.transaction():
                row = self._row(document_id)
                file = self._file(row)
                shown = apply_change(file, document_id, change)
                summaries = summaries_of(file)
                self.store.put_edits(row.id, file.edits)
                self.store.put_summaries(row.id, row.read_by or self.read_by, summaries)
            self._put(row, summaries)
            return document_view(file, shown, self._current_listing())

    def picture(self, file_id: str, page: int) -> bytes:
        row = self._row(file_id)
        pixels = page_pixels(self.folder.opened(row.name, row.sha256, row.stamp), page)
        if pixels is None:
            raise GoneError("An e-invoice has no picture.")
        return picture_of(pixels, _PICTURE_PIXELS)

    def documents(self, ids: Collection[str] | None = None) -> list[Document]:
        """What an export holds."""
        with self.store.lock:
            return list(exported_documents(self._files(), self._current_listing(), ids, self.folder.path))

    def set_result(self, file_id: int, result: FileResult, is_new: bool = True) -> None:
        with self.store.lock:
            with self.store.transaction():
                (row,) = self.store.files(file_id)
                if is_new:
                    self.store.put_result(row.sha256, self.read_by, result)
                    self._result.cache_clear()
                summaries = summaries_of(self._file(row, result))
                self.store.put_summaries(row.id, self.read_by, summaries)
            self._put(row, summaries)

    def list_files(self, rows: Sequence[FileRow]) -> None:
        """List these files as the store now has them: new, renamed, gone or back."""
        with self.store.lock:
            for row in rows:
                self._put(row, self.store.summaries(row.id)[row.id])

    def _put(self, row: FileRow, summaries: Sequence[DocumentSummary], listing: DocumentList | None = None) -> None:
        for summary in summaries:
            summary.row["name"] = row.name
        (listing or self._listing).put(str(row.id), summaries, row.is_present)
        self._is_listed = False

    def _current_listing(self) -> DocumentList:
        if (changes := self.store.outside_changes()) != self._outside_changes:
            listing, rows, summaries = DocumentList(), self.store.files(), self.store.summaries()
            for row in rows:
                self._put(row, summaries[row.id], listing)
            self._result.cache_clear()
            self._listing, self._outside_changes = listing, changes
        return self._listing

    def _row(self, document_id: str) -> FileRow:
        number = document_id.partition("-")[0]
        rows = self.store.files(int(number)) if _is_number(number) else []
        if not rows or not rows[0].is_present or rows[0].read_by is None:
            raise GoneError("This document's file is no longer in the folder.")
        return rows[0]

    def _files(self) -> Iterator[ReviewedFile]:
        return (self._file(row) for row in self.store.files() if row.is_present and row.read_by is not None)

    def _file(self, row: FileRow, result: FileResult | None = None) -> ReviewedFile:
        result = result or self._result(row.sha256, row.read_by)
        if result is None:
            raise GoneError("This file has not been read yet.")
        return ReviewedFile(str(row.id), row.name, row.sha256, result, self.store.edits(row.id), self.extractor)


def _is_number(text: str) -> bool:
    return text.isdecimal() and len(text) <= _MOST_DIGITS
