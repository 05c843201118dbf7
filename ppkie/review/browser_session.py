"""The review on the page of `ppkie serve`. The browser keeps its store, and sends what a request needs of it."""

from __future__ import annotations

import base64
import hashlib
import json
import math
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from ppkie import __version__
from ppkie.inference.extractor import Extractor
from ppkie.reading.files import DocumentPage, document_pages
from ppkie.review.contents import with_locale
from ppkie.review.errors import GoneError, NotSentError
from ppkie.review.file_result import assembled
from ppkie.review.folder import content_key
from ppkie.review.migrations import adopt
from ppkie.review.parts import Part
from ppkie.review.pictures import picture_url
from ppkie.review.session import ReviewSession
from ppkie.review.store import Entry, FileRow
from ppkie.structures import Document, Record
from ppkie.utils.errors import InputError, TooLargeError
from ppkie.utils.files import short_hash
from ppkie.utils.limits import PAGES, Limit

PICTURED_PAGES = 50
_UPLOAD_PAGES = Limit(PAGES.most, "pages in an upload")  # a ZIP or an mbox on disk may have more
_RENEWED_AT_ONCE = 12
_READ_BY = __version__
_PICTURE_PIXELS = 2_500_000


class SentStore:
    """`entries` has JSON by table and key, or None for what the browser lacks. Of the `whole` tables, all was sent.

    `load` checks and parses an entry of a table. `writes` is what the browser must keep of this request's work.
    It has three tables more than a folder's: each content's bytes in `originals`, its pages' `pictures`, and the
    `locales` that contents are still to be read in.
    """

    def __init__(
        self, entries: Mapping[str, Mapping[str, str | None]], whole: Sequence[str], load: Callable[[str, str], Any]
    ) -> None:
        self._entries, self._whole, self._load = entries, [*whole, "options"], load
        self.writes: dict[str, dict[str, str | None]] = {}

    def get(self, table: str, keys: Sequence[str], parse: Callable[[Any], Entry]) -> list[Entry | None]:
        self.need(table, keys)
        written, sent = self.writes.get(table, {}), self._entries.get(table, {})
        texts = (written[key] if key in written else sent.get(key) for key in keys)
        return [None if text is None else parse(self._load(table, text)) for text in texts]

    def all(self, table: str, parse: Callable[[Any], Entry]) -> dict[str, Entry]:
        self.need_whole(table)
        keys = [*self._entries.get(table, {}), *self.writes.get(table, {})]
        return {key: entry for key, entry in zip(keys, self.get(table, keys, parse), strict=True) if entry is not None}

    def need(self, table: str, keys: Sequence[str]) -> None:
        written, sent = self.writes.get(table, {}), self._entries.get(table, {})
        if table not in self._whole and (lacking := [key for key in keys if key not in written and key not in sent]):
            raise NotSentError(table, lacking)

    def need_whole(self, table: str) -> None:
        if table not in self._whole:
            raise NotSentError(table)

    def put(self, table: str, key: str, value: Any) -> None:
        self.writes.setdefault(table, {})[key] = None if value is None else json.dumps(value)

    def transaction(self) -> AbstractContextManager[None]:
        """The browser keeps all of the writes or none, and asks again if another tab has written meanwhile."""
        return nullcontext()

    def outside_changes(self) -> int:
        return 0


class BrowserSession(ReviewSession):
    """It serves one request."""

    store: SentStore

    def __init__(self, store: SentStore, extractor: Extractor) -> None:
        super().__init__(store, extractor, _READ_BY)

    def add(self, name: str, content: bytes, locale: str | None = None) -> bool:
        """It needs nothing that the browser keeps, so no change made meanwhile can cost the reading."""
        sha256 = hashlib.sha256(content).hexdigest()
        file = FileRow(short_hash([name, sha256]), time.time(), name, sha256, content_key(name, sha256))
        self._read(file, content, locale)
        self.put_files([file])
        return True

    def retry(self, file: FileRow) -> None:
        self._read(file, self.original(file), self._contents().result(file.content).locale)

    def set_locale(self, locale: str) -> None:
        """For every file. `progress` then applies it to one after another."""
        for content in self.listing().present:
            self.store.put("locales", content, locale)

    def progress(self) -> dict[str, Any]:
        """Catches up with one file that is new, or whose text needs another locale or this release's rules."""
        contents, locales = self.listing().present, self.store.all("locales", str)
        current = {each for each, own in self._summaries.items() if own.read_by == _READ_BY} - locales.keys()
        due = sorted(contents.keys() - current, key=lambda each: (each in self._summaries, contents[each].order))
        for content in due[:1]:
            if (result := self._contents().result(content)).read_by != _READ_BY or content in locales:
                ids = [Part(content, page).page_id for page in range(1, result.page_count + 1)]
                records = [each or Record("", error="") for each in self.store.get("records", ids, Record.from_dict)]
                extractor = with_locale(self.extractor, locales.get(content, result.locale))
                self.put_result(content, *assembled(extractor, records))
                self.store.put("locales", content, None)
            self._summarise_anew(content)
        return {"is_reading": len(due) > 1, "done": len(contents) - len(due), "count": len(contents), "problem": ""}

    def catch_up(self, seconds: float = math.inf) -> int:
        """By their number and not by the clock, since a request that lacks an entry is made again from its start."""
        history = self._learned()
        history.check(math.inf)
        stale = list(history.stale.values())[: None if seconds == math.inf else _RENEWED_AT_ONCE]
        # What is lacking is asked for at once.
        self.store.need("results", [content for each in stale for content in each.contents])
        self.store.need("records", [part for each in stale for part in each.parts if part.count("-") == 1])
        self._renew(stale)
        history.note_renewed(stale)
        return self._learned().behind

    def original(self, file: FileRow) -> bytes:
        (content,) = self.store.get("originals", [file.content], base64.b64decode)
        if content is None:
            raise GoneError("This browser no longer has the file.")
        return content

    def documents(self, ids: Sequence[str] | None = None) -> list[Document]:
        for table in ("results", "edits", "regrouped"):
            self.store.need_whole(table)  # and not one file at a time
        return super().documents(ids)

    def adopt(self, old: Mapping[str, Any]) -> str:
        """Take in a file as a release before format 2 kept it, and give its content's key."""
        file = FileRow(old["id"], old["order"], old["name"], old["sha256"], "")
        result = old["result"] | {"read_by": "", "locale": old["locale"] or None}
        return adopt(self.store, file, result, old["records"], old["edits"])

    def _read(self, file: FileRow, content: bytes, locale: str | None) -> None:
        extractor = with_locale(self.extractor, locale)
        try:
            pages = upload_pages(content, file.name)
            results = list(extractor.results(pages))
        except TooLargeError:
            raise
        except InputError as error:
            pages, results = [], [Record(file.name, error=str(error))]
        self.put_result(file.content, *assembled(extractor, results))
        self.store.put("summaries", file.content, None)
        for page in pages:
            if picture := upload_picture(page):
                self.store.put("pictures", Part(file.content, page.number).page_id, picture)


def upload_pages(content: bytes, name: str) -> list[DocumentPage]:
    # Bytes go straight to the decoders. The label readers, which open the files that they name, never see them.
    pages = document_pages(content, name)
    _UPLOAD_PAGES.check(len(pages), name)
    return pages


def upload_picture(page: DocumentPage) -> str | None:
    """A data URL, for one of the first pages."""
    if page.number > PICTURED_PAGES:
        return None
    try:
        return picture_url(page.pixels(), _PICTURE_PIXELS)
    except InputError:
        return None
