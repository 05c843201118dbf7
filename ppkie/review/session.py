"""A review: its list, its documents and the changes to them, wherever it is kept."""

from __future__ import annotations

import math
import secrets
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ppkie.collection.history import History
from ppkie.collection.periods import Period, date_field
from ppkie.collection.statements import Statement
from ppkie.inference.extractor import Extractor
from ppkie.reading.files import page_pixels
from ppkie.review.added_fields import AddedFields, proposed_field
from ppkie.review.changes import Change, Changer
from ppkie.review.contents import Contents, contents_of
from ppkie.review.document_list import DocumentList
from ppkie.review.edits import DocumentEdits
from ppkie.review.errors import GoneError, RefusedError, StaleError
from ppkie.review.exports import exported_documents
from ppkie.review.file_result import FileResult
from ppkie.review.history import ReviewHistory
from ppkie.review.parts import Part, content_of
from ppkie.review.payments import Payments, likeliest_first
from ppkie.review.pictures import picture_of
from ppkie.review.reviewed_document import ReviewedDocument
from ppkie.review.store import FileRow, Store
from ppkie.review.summaries import DocumentSummary, FileSummary, file_summary
from ppkie.review.twins import Matcher
from ppkie.review.undo import Step, step_view, take_step, turn_step
from ppkie.review.views import added_view, document_view
from ppkie.structures import Document, Notice, Payment, Record, Schema
from ppkie.structures.categories import CATEGORIES, CATEGORY

_PICTURE_PIXELS = 6_000_000
_OPEN_FILES = 8
_BRIEFLY = 0.1  # seconds of work, for which a list may wait


class Surroundings(NamedTuple):
    """What a folder is reviewed against: `earlier` periods, a `statement`, and the `period` that is listed."""

    earlier: History = History()
    statement: Statement | None = None
    period: Period = Period()


class ReviewSession(ABC):
    """`read_by` names how files are read now. What was read in another way is shown until it is read again."""

    path: Path | None = None  # that the files' names start from

    def __init__(self, store: Store, extractor: Extractor, read_by: str, around: Surroundings | None = None) -> None:
        self.store, self.extractor, self.read_by, self.lock = store, extractor, read_by, threading.RLock()
        earlier, statement, self.period = around or Surroundings()
        self.payments = Payments(statement, earlier) if statement is not None else None
        self._history = ReviewHistory(earlier, AddedFields(extractor))
        used = {each.document.value(CATEGORY) for each in earlier.earlier if each.teaches} - {None}
        self._categories = [*CATEGORIES, *sorted(map(str, used))]
        self._has_learned = False  # from the confirmed documents as they are now
        self._result = lru_cache(_OPEN_FILES)(lambda content: store.get("results", [content], FileResult.from_dict)[0])
        self._files: dict[str, FileRow] = {}
        self._summaries: dict[str, FileSummary] = {}
        self._loaded_at: int | None = None
        self._listing: DocumentList | None = None
        self._matcher = Matcher()
        # The list's rows as they were last given out, each with the step at which it changed. None is a removed one.
        self._listed: dict[str, tuple[int, dict[str, Any] | None]] = {}
        self._listed_from: DocumentList | None = None
        self._run, self._step = secrets.token_hex(4), 0

    @abstractmethod
    def add(self, name: str, content: bytes, locale: str | None = None) -> bool:
        """Take in a dropped file, and give whether it is new."""

    @abstractmethod
    def retry(self, file: FileRow) -> None:
        """Read a file that failed or was left out, or look for one that has gone."""

    @abstractmethod
    def progress(self) -> dict[str, Any]:
        """Whether it `is_reading`, and any `problem`."""

    @abstractmethod
    def original(self, file: FileRow) -> Path | bytes: ...

    def listing(self) -> DocumentList:
        with self.lock:
            self._load()
            if self._listing is None:
                repeat_of = self._repeat_of if self._history.earlier.earlier else None
                around = repeat_of, self.payments, self._categories
                self._listing = DocumentList(self._files.values(), self._summaries, self._matcher, *around)
            return self._listing

    @property
    def added(self) -> AddedFields:
        return self._learned().added

    @property
    def schema(self) -> Schema:
        """With the added fields."""
        return self.added.schema

    def catch_up(self, seconds: float = math.inf) -> int:
        """Renew the summaries that the history or the added fields have changed, and give how many may be left."""
        with self.lock:
            history, end = self._learned(), time.thread_time() + seconds
            history.check(end - seconds / 2 if seconds < math.inf else end)
            if history.stale:
                renewed: list[DocumentSummary] = []
                with self._writing():
                    waiting = iter(list(self._learned().stale.values()))
                    while (not renewed or time.thread_time() < end) and (some := list(islice(waiting, 4))):
                        self._renew(some)
                        renewed += some
                history.note_renewed(renewed)
            return self._learned().behind

    def rows_since(self, mark: str) -> dict[str, Any]:
        """What has changed in the list since the answer that had this `mark`. Any other mark gets all of it."""
        with self.lock:
            behind = self.catch_up(_BRIEFLY)
            if (listing := self.listing()) is not self._listed_from:
                self._step, self._listed_from = self._step + 1, listing
                outside = self.outside_the_period()
                rows = (row for row in listing.rows() if row.get("original", row["id"]) not in outside)
                now = dict.fromkeys(self._listed) | {row["id"]: row for row in rows}
                changed = (each for each, row in now.items() if self._listed.get(each, (0, None))[1] != row)
                self._listed |= {each: (self._step, now[each]) for each in changed}
            run, _, step = mark.partition(":")
            since = int(step) if run == self._run and step.isdecimal() and len(step) < 16 else 0
            news = {each: row for each, (changed_at, row) in self._listed.items() if changed_at > since}
            return {
                "mark": f"{self._run}:{self._step}",
                "is_whole": not since,
                "rows": [row for row in news.values() if row],
                "removed": [each for each, row in news.items() if not row],
                "overview": self._overview(listing) | {"behind": behind},
            }

    def view(self, document_id: str) -> dict[str, Any]:
        with self.lock:
            if self._stale_among([document_id]):
                with self._writing():
                    self._renew(self._stale_among([document_id]))
            return document_view(self._reviewed(document_id), self.listing())

    def propose_field(self, document_id: str, page: int, boxes: Sequence[int]) -> dict[str, str]:
        with self.lock:
            return proposed_field(self._reviewed(document_id).records, page, boxes)

    def add_field(self, name: str, kind: str, key: str) -> str:
        """To every document. It gives the name as it is kept."""
        with self._writing():
            name, added = self.added.with_field(name, kind, key)
            self._put_added(added)
        return name

    def remove_field(self, name: str) -> None:
        with self._writing():
            if name in self.added.names:
                schema = self.schema
                if (self.period and name == date_field(schema)) or (self.payments and name in ("date", "total")):
                    raise RefusedError("The period or the statement needs this field.")
                self._put_added(self.added.without([name]))

    def lines(self, document_id: str | None = None) -> list[dict[str, Any]]:
        """The statement's, with the likeliest for this document first. With no id, those that have no document."""
        with self.lock:
            listing = self.listing()
            if self.payments is None or document_id not in (None, *listing.listed):
                raise GoneError("This review has no statement, or this document is not there any more.")
            if document_id is None:
                return list(map(self.payments.view, self.unmatched()))
            paid = listing.matching.paid.items()
            names = {line.line: listing.name_of(listing.listed[each]) for each, line in paid if each != document_id}
            lines = likeliest_first(listing.matching.lines, listing.listed[document_id].outline)
            return [self.payments.view(line) | {"document": names.get(line.line)} for line in lines]

    def unmatched(self) -> list[Payment]:
        """The period's payments that have no document."""
        return [line for line in self.listing().matching.unmatched if self.period.holds(line.date)]

    def outside_the_period(self) -> set[str]:
        """The ids of the documents that are neither listed nor exported."""
        if not self.period:
            return set()
        name, listed = date_field(self.schema), self.listing().listed.values()
        outside = (each for each in listed if not self.period.holds(each.outline.value(name)))
        return {each.id for each in outside if name not in each.clues or not self.period.keeps(each.outline, name)}

    def change(self, document_id: str, change: Change) -> dict[str, Any]:
        """The `view` of the changed document, and the `step` that undoes it. Once they are given, it is kept.

        `change` names its `action`, and the `version` of the document that the person had before them.
        """
        with self.lock:
            with self._writing():
                self._renew(self._stale_among([document_id]))
                was, listing = self._reviewed(document_id), self.listing()
                if change["version"] != was.version:
                    raise StaleError("Not saved: this document was changed in another tab, or read again.")
                if change["action"] == "dismiss" and (file := listing.file_with_a_spare(document_id)):
                    return self._dismiss_file(file, document_id)
                after, label, other = Changer(was, listing, self._pixels)(change)
                label = f"{label} in {listing.name_of(listing.listed[document_id])}"
                step = take_step(was.contents, [was.edits, *([other] if other else [])], after, label)
                self._summarise_changed(was.contents, after)
            return self._answer(after, step)

    def undo(self, step_id: str, is_undone: bool = True) -> dict[str, Any]:
        """As `change`. With `is_undone` false, it redoes the step."""
        with self.lock:
            with self._writing():
                step, standing = turn_step(contents := self._contents(), step_id, is_undone)
                self._summarise_changed(contents, standing)
            return self._answer(standing, step)

    def set_files(self, row_ids: Collection[str], action: str) -> None:
        """`retry`, `dismiss` or `restore` the files of these rows of the list. Only retrying takes a document's."""
        listing = self.listing()
        files = {f"file:{file.id}": file for file in listing.files}
        if action == "retry":
            for file in filter(None, (files.get(each) or listing.present.get(content_of(each)) for each in row_ids)):
                self.retry(file)
            return
        with self._writing():
            chosen = (self._files.get(each.removeprefix("file:")) for each in row_ids)
            self.put_files(file._replace(is_cleared=action == "dismiss") for file in filter(None, chosen))

    def picture(self, content: str, page: int) -> bytes:
        return picture_of(self._pixels(content, page), _PICTURE_PIXELS)

    def documents(self, ids: Sequence[str] | None = None) -> list[Document]:
        """What an export holds."""
        with self.lock:
            while self.catch_up():
                pass
            documents = exported_documents(self._contents, self.listing(), ids, self.path)
            return list(self.period.select(documents, date_field(self.schema)) if self.period else documents)

    def put_files(self, files: Iterable[FileRow]) -> None:
        for file in list(files):
            self.store.put("files", file.id, file._asdict())
            self._files[file.id], self._listing = file, None

    def put_result(self, content: str, result: FileResult, records: Sequence[Record]) -> None:
        self.store.put("results", content, replace(result, read_by=self.read_by).to_dict())
        for number, record in enumerate(records, 1):
            self.store.put("records", Part(content, number).page_id, record.to_dict())
        self._result.cache_clear()

    def set_result(self, content: str, result: FileResult, records: Sequence[Record]) -> None:
        with self._writing():
            self.put_result(content, result, records)
            self._summarise_anew(content)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self.lock:
            listing = self._listing
            try:
                with self.store.transaction():
                    self._load()
                    yield
            except BaseException:
                # What is held here may be ahead of a store that has rolled back. Every such write drops the listing.
                if listing is None or self._listing is not listing:
                    self._loaded_at = None
                self._result.cache_clear()
                raise

    def _load(self) -> None:
        if (changes := self.store.outside_changes()) != self._loaded_at:
            self._files = self.store.all("files", FileRow.from_dict)
            self._summaries = self.store.all("summaries", FileSummary.from_dict)
            self._history.learn(self._summaries, AddedFields.kept_in(self.store, self.extractor), are_all_new=True)
            self._loaded_at, self._listing, self._has_learned = changes, None, True
            self._result.cache_clear()

    def _learned(self) -> ReviewHistory:
        with self.lock:
            self._load()
            if not self._has_learned:
                self._history.learn(self._summaries, self._history.added)
                self._has_learned = True
            return self._history

    def _put_added(self, added: AddedFields) -> None:
        if added.options != (self.store.get("options", ["find"], dict)[0] or {}):
            self.store.put("options", "find", added.options)
            self._listing = None
            self._history.learn(self._summaries, added)

    def _contents(self) -> Contents:
        history = self._learned()
        return Contents(self.store, self.extractor, self._result, history.current, history.added)

    def _repeat_of(self, summary: DocumentSummary, name: str) -> Notice | None:
        return self._history.repeat_of(summary, self.path, name)

    def _overview(self, listing: DocumentList) -> dict[str, Any]:
        """What the page shows beside the list's rows."""
        statement = self.payments and {"name": self.payments.statement.path.name, "unmatched": len(self.unmatched())}
        offered = {"added": added_view(self.added), "categories": listing.categories}
        return offered | {"error_rate": str(listing.error_rate), "statement": statement}

    def _reviewed(self, document_id: str) -> ReviewedDocument:
        listing, contents = self.listing(), self._contents()
        if document_id not in listing.listed and content_of(document_id) not in listing.present:
            raise GoneError("This document's file is no longer there.")
        edits = contents.find(document_id)
        if document_id not in listing.listed:
            raise GoneError("This document's file is being read.")
        return ReviewedDocument(contents, edits)

    def _dismiss_file(self, file: FileRow, document_id: str) -> dict[str, Any]:
        """Of two copies, a person may keep either."""
        self.put_files([file._replace(is_cleared=True)])
        step = {"label": f"the dismissal of {file.name}", "files": [f"file:{file.id}"], "action": "dismiss"}
        return {"view": self.view(document_id), "step": step}

    def _answer(self, documents: Sequence[DocumentEdits], step: Step) -> dict[str, Any]:
        shown = next((each.id for each in documents if each.id in self.listing().listed), None)
        return {"view": shown and self.view(shown), "step": step_view(step)}

    def _summarise_anew(self, content: str) -> None:
        """With the contents that its documents were joined to."""
        contents = self._contents()
        self._summarise(contents, dict.fromkeys([content, *contents_of(contents.edits(content).documents)]))

    def _summarise_changed(self, contents: Contents, documents: Sequence[DocumentEdits]) -> None:
        self._summarise(contents, contents_of(documents), {each.key for each in documents})
        # One that is no longer confirmed has just been its own history.
        self._renew(self._stale_among([each.id for each in documents]))

    def _stale_among(self, ids: Collection[str]) -> list[DocumentSummary]:
        history = self._learned()
        files = filter(None, map(self._summaries.get, set(map(content_of, ids))))
        return [each for own in files for each in own.documents if each.id in ids and history.is_stale(each)]

    def _renew(self, stale: Sequence[DocumentSummary]) -> None:
        if stale:
            touched = dict.fromkeys(each.contents[0] for each in stale)
            self._summarise(self._contents(), touched, {each.key for each in stale})

    def _summarise(self, contents: Contents, touched: Iterable[str], changed: Collection[str] = ()) -> None:
        """Where the documents with some keys have `changed`, the others keep their summaries."""
        for content in touched:
            earlier = self._summaries.get(content)
            summary = file_summary(contents, content, earlier if changed else None, changed)
            if any(each.status == "confirmed" for own in (earlier, summary) if own for each in own.documents):
                self._has_learned = False
            self._summaries[content], self._listing = summary, None
            self.store.put("summaries", content, summary.to_dict())

    def _pixels(self, content: str, page: int) -> np.ndarray:
        if (file := self.listing().present.get(content)) is None:
            raise GoneError("This page's file is no longer there.")
        if (pixels := page_pixels(self.original(file), page)) is None:
            raise GoneError("An e-invoice has no picture.")
        return pixels
