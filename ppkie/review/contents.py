"""The documents of a store's contents, as the model grouped their pages and as a person has since."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from ppkie.collection.history import History
from ppkie.inference.extractor import Extractor
from ppkie.review.added_fields import AddedFields
from ppkie.review.edits import DocumentEdits, FileEdits, PartEdits
from ppkie.review.errors import GoneError
from ppkie.review.file_result import FileResult, parts_of
from ppkie.review.parts import Part, content_of
from ppkie.review.store import Store
from ppkie.structures import Document, Habits, Record
from ppkie.structures.moves import moved_document
from ppkie.structures.region import boxes_by_region
from ppkie.utils.files import short_hash
from ppkie.utils.log import logger

_OF_THE_FILE = ("page_failed", "several_documents")  # warnings that a document's own records cannot give


class Contents:
    """It loads what it is asked for once, so it serves one request. `result_of` gives a content's stored result."""

    def __init__(
        self,
        store: Store,
        extractor: Extractor,
        result_of: Callable[[str], FileResult | None],
        history: History,
        added: AddedFields,
    ) -> None:
        self.store, self.extractor, self._result_of = store, extractor, result_of
        self.history, self.added = history, added
        self._edits: dict[str, FileEdits] = {}
        self._regrouped: dict[str, dict[str, Document]] = {}

    def result(self, content: str) -> FileResult:
        if (result := self._result_of(content)) is None:
            raise GoneError("This document is not there, or its file has not been read yet.")
        return result

    def edits(self, content: str) -> FileEdits:
        if content not in self._edits:
            self._edits[content] = self.store.get("edits", [content], FileEdits.from_dict)[0] or FileEdits()
        return self._edits[content]

    def extractor_for(self, content: str) -> Extractor:
        """With the locale that the content was read in."""
        return with_locale(self.extractor, self.result(content).locale)

    def documents(self, content: str) -> list[DocumentEdits]:
        """All that have a part in it, in order. Pages that a person has worked on stay together as they were then."""
        result, found = self.result(content), [*map(self.up_to_date, self.edits(content).documents)]
        taken = {each.part.page_id for edits in found for each in edits.parts}
        for document in result.documents:
            if left := [part for part in parts_of(document, content) if part.page_id not in taken]:
                found.append(DocumentEdits([PartEdits(part, result.boxes) for part in left]))
        return sorted(found, key=lambda edits: _place(edits, content))

    def find(self, document_id: str) -> DocumentEdits:
        for edits in self.documents(content_of(document_id)):
            if edits.id == document_id:
                return edits
        raise GoneError("This document is not there any more. It may have been joined or split in another tab.")

    def up_to_date(self, edits: DocumentEdits) -> DocumentEdits:
        """As they apply to the present readings. What was dismissed as unreadable is back once it can be read."""
        edits = edits.for_boxes({content: self.result(content).boxes for content in edits.contents})
        if edits.was_unread and (found := self._as_grouped(edits)) and found.error is None:
            return replace(edits, dismissed=False, was_unread=False)
        return edits

    def exchange(self, before: Sequence[DocumentEdits], after: Sequence[DocumentEdits]) -> list[str]:
        """Put `after` in the place of `before`, and give the contents that they are of. `save` then keeps it."""
        gone, touched = {edits.id for edits in before}, contents_of(after)
        pages = {each.part.page_id for edits in after for each in edits.parts}
        for content in touched:
            stored = {edits.id for edits in self.edits(content).documents}
            # The other documents of a page are kept too, since another reading may part that page in another way.
            kept = [
                edits
                for edits in self.documents(content)
                if edits.id not in gone and (edits.id in stored or edits.parts[0].part.page_id in pages)
            ]
            self.edits(content).documents = kept + [edits for edits in after if content in edits.contents]
        return touched

    def save(self, content: str) -> None:
        self.store.put("edits", content, self.edits(content).to_dict())

    def records(self, edits: DocumentEdits) -> list[Record]:
        """One for each part that could be read, with that part's boxes alone and with its number in the document."""
        parts = [each.part for each in edits.parts]
        stored = self.store.get("records", [part.record_id for part in parts], Record.from_dict)
        return [
            replace(_within(record, part), page=number)
            for number, part, record in zip(edits.numbers, parts, stored, strict=True)
            if record and record.error is None and part.page <= self.result(part.content).page_count
        ]

    def as_read(self, edits: DocumentEdits) -> Document:
        found = edits.confirmed or self._as_grouped(edits) or self._read_together(edits)
        typed = (field.value is not None for part in edits.parts for field in part.fields.values())
        if found.error is not None and (any(typed) or any(any(part.tables.values()) for part in edits.parts)):
            # A person types the values of a file that cannot be read, and they stand though a later reading fails.
            kind = "receipt" if self.extractor.schema.is_purchase else "other"
            found = Document("", kind=kind, attachment=found.attachment)
        return replace(found, source="", pages=edits.numbers, region=edits.parts[0].part.region)

    def read_again(self, edits: DocumentEdits, read: Document, habits: Habits | None = None) -> Document:
        """From its records, with the added fields and by a seller's habits. `read` is what it gave without them."""
        key = f"{self._reading_key(edits)}-{short_hash([habits, self.added.finds])}"
        if key not in (kept := self._kept(content_of(edits.id))):
            # A document keeps one such reading.
            for old in [each for each in kept if each.startswith(key.partition("-")[0] + "-")]:
                del kept[old]
            extractor = copy.copy(self.added.extractor)
            extractor.pair_finder = None  # a second network, whose pairs stay as they are
            kept[key] = Document("", error="")
            if records := self.records(edits):
                try:
                    kept[key] = self._read(edits, records, extractor, habits)
                    if habits and self.result(content_of(edits.id)).page_count > 1 and self._as_grouped(edits):
                        # Pages on their own raise no doubt about where the document starts and ends.
                        alone = self._read(edits, records, extractor).confidence
                        kept[key].confidence *= read.confidence / alone if alone > read.confidence else 1
                except Exception as error:
                    # One document must not keep the list from being shown.
                    logger.error(f"reading a document again failed, which is a bug to report: {error!r}")
        if kept[key].error is not None:
            return read
        own = [each for each in read.warnings if each.code in _OF_THE_FILE and each not in kept[key].warnings]
        place = {name: getattr(read, name) for name in ("source", "pages", "region", "pairs", "fingerprint")}
        return replace(kept[key], warnings=kept[key].warnings + own, **place)

    def save_regrouped(self, content: str, documents: Sequence[DocumentEdits]) -> None:
        """So that showing and exporting them need neither their records nor the model."""
        own = [edits for edits in documents if not edits.confirmed and not self._as_grouped(edits)]
        kept = {self._reading_key(edits): self._read_together(edits) for edits in own}
        keys = set(map(self._reading_key, documents)) if self._kept(content) else ()
        kept |= {key: each for key, each in self._kept(content).items() if key.rpartition("-")[0] in keys}
        self.store.put("regrouped", content, {key: each.to_dict() for key, each in kept.items()} or None)

    def _as_grouped(self, edits: DocumentEdits) -> Document | None:
        return self.result(content_of(edits.id)).document_of([each.part for each in edits.parts])

    def _reading_key(self, edits: DocumentEdits) -> str:
        results = map(self.result, edits.contents)
        return short_hash([edits.key, *((each.boxes, each.read_by, each.locale) for each in results)])

    def _kept(self, content: str) -> dict[str, Document]:
        if content not in self._regrouped:
            self._regrouped[content] = self.store.get("regrouped", [content], _documents_from)[0] or {}
        return self._regrouped[content]

    def _read_together(self, edits: DocumentEdits) -> Document:
        if (key := self._reading_key(edits)) not in (kept := self._kept(content_of(edits.id))):
            kept[key] = self._read(edits, records, self.extractor) if (records := self.records(edits)) else Document("")
        return kept[key]

    def _read(
        self, edits: DocumentEdits, records: list[Record], extractor: Extractor, habits: Habits | None = None
    ) -> Document:
        ids = {record.page: [box.id for box in record.boxes] for record in records}
        of_one_file = [replace(each, source="", attachment=records[0].attachment) for each in records]
        found = with_locale(extractor, self.result(content_of(edits.id)).locale).document_of(of_one_file, habits)
        found = moved_document(found, lambda page, own: (page, [ids[page][at] for at in own] if page else []))
        # By way of JSON, which rounds, so that it is the same now as when it is loaded.
        return Document.from_dict(found.to_dict())


def contents_of(documents: Iterable[DocumentEdits]) -> list[str]:
    return list(dict.fromkeys(content for edits in documents for content in edits.contents))


def with_locale(extractor: Extractor, locale: str | None) -> Extractor:
    if locale and locale != extractor.locale:
        extractor = copy.copy(extractor)
        extractor.locale = locale
    return extractor


def _place(edits: DocumentEdits, content: str) -> tuple[int, list[float]]:
    part = next(each.part for each in edits.parts if each.part.content == content)
    return part.page, min(part.region.points) if part.region else []


def _within(record: Record, part: Part) -> Record:
    if part.region is None or part.is_drawn:
        return replace(record, regions=[])
    regions = record.regions if part.region in record.regions else [part.region]
    own = boxes_by_region(regions, [box.points for box in record.boxes])[regions.index(part.region)]
    boxes = [record.boxes[at] for at in own]
    return replace(record, boxes=boxes, turn=part.region.turn, unread=part.region.unread, regions=[])


def _documents_from(data: dict[str, Any]) -> dict[str, Document]:
    return {key: Document.from_dict(each) for key, each in data.items()}
