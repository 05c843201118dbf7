"""A file's documents: what was read, with a person's work laid over it."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ppkie.extraction.checks import check_values
from ppkie.inference.extractor import Extractor
from ppkie.outputs.doubts import reasons
from ppkie.review.edits import DocumentEdits, FileEdits
from ppkie.review.file_result import FileResult, short_hash
from ppkie.structures import Document, Item, Notice, Record
from ppkie.structures.warning_codes import CHECK_CODES
from ppkie.utils.errors import PpkieError

_ABSENCES = ("missing_field", "no_total")


class GoneError(PpkieError):
    """A document that is not there, or not any more."""


@dataclass
class ReviewedFile:
    """`sha256` is that of its bytes. A document is known by the file's `id` and its own first page, as in `7-1`."""

    id: str
    name: str
    sha256: str
    result: FileResult
    edits: FileEdits
    extractor: Extractor

    def all_edits(self) -> list[DocumentEdits]:
        """One for each document, in order. Pages that a person has worked on stay together as they were then."""
        all_edits = list(self.edits.documents)
        taken = {page for edits in all_edits for page in edits.pages}
        for document in self.result.documents:
            if left := [page for page in document.pages if page not in taken]:
                all_edits.append(DocumentEdits(left, self.result.boxes))
        for edits in all_edits:
            edits.forget_boxes(self.result.boxes)
        return sorted(all_edits, key=lambda edits: edits.pages)

    def edits_of(self, document_id: str) -> DocumentEdits:
        for edits in self.all_edits():
            if self.id_of(edits) == document_id:
                return edits
        raise GoneError("This document is not there any more. It may have been joined to another in another tab.")

    def id_of(self, edits: DocumentEdits) -> str:
        return f"{self.id}-{edits.pages[0]}"

    def records(self, pages: Sequence[int]) -> list[Record]:
        """Those of the pages that could be read."""
        records = self.result.records
        return [records[page - 1] for page in pages if 0 < page <= len(records) and records[page - 1].error is None]

    def as_read(self, edits: DocumentEdits) -> Document:
        found = edits.confirmed or next((each for each in self.result.documents if each.pages == edits.pages), None)
        found = found or self.result.regrouped.get(tuple(edits.pages))
        if found is None and (records := self.records(edits.pages)):
            found = self.result.regrouped[tuple(edits.pages)] = self.extractor.document_of(records)
        if found is None or (found.error is not None and edits.has_corrections):
            # The corrections stand though a later reading failed.
            found = Document(self.name)
        return replace(found, source=self.name, pages=edits.pages)

    def document(self, edits: DocumentEdits, read: Document | None = None) -> Document:
        """With its corrections, and checked again. Rows that are still empty are left out."""
        read = read or self.as_read(edits)
        if not edits.has_corrections and not edits.confirmed:
            return read
        document = replace(
            read,
            kind=edits.kind or read.kind,
            fields=read.fields | edits.fields,
            items=_filled(edits.tables.get("items", read.items)),
            taxes=_filled(edits.tables.get("taxes", read.taxes)),
        )
        emptied = {name for name, field in edits.fields.items() if field.value is None}
        present = {name: field for name, field in document.fields.items() if name not in emptied}
        failed = check_values(replace(document, fields=present), self.extractor.schema)
        if edits.confirmed:
            stamps = [each for each in read.warnings if each.code == "not_bookable" and not _is_checked(each)]
            wrong = [each for each in failed if each.code not in _ABSENCES]
            return replace(document, status="confirmed", confidence=1.0, warnings=wrong + stamps)
        kept = [each for each in read.warnings if not _is_checked(each) and not _is_answered(each, edits)]
        judged = replace(document, fields=present, warnings=failed + kept)
        self.extractor.builder.set_status(judged)
        # Nobody is told of a value that they took out. A correction never accepts a document: that takes Confirm.
        failed = [each for each in failed if each.code not in _ABSENCES or each.field not in emptied]
        is_open = read.status != "accepted" or any(each not in read.warnings for each in failed)
        status = "review" if is_open else judged.status
        return replace(document, status=status, confidence=judged.confidence, warnings=failed + kept)

    def doubts(self, edits: DocumentEdits, read: Document, document: Document) -> list[Notice]:
        """Why the document needs a look. Correcting its weakest value does not make a doubt of the next weakest."""
        if document.warnings or edits.confirmed or read.warnings:
            return document.warnings
        return [each for each in reasons(read, self.extractor.schema) if not _is_answered(each, edits)]

    def version(self, edits: DocumentEdits) -> str:
        """Differs whenever the person would see something else, so that a change to an older state can be refused."""
        work = edits.to_dict() | {"confirmed": bool(edits.confirmed)}
        state = [work, replace(self.as_read(edits), source="").to_dict()]
        # A browser that keeps the work gives 1.0 back as 1.
        return short_hash(json.loads(json.dumps(state), parse_int=float))


def _is_checked(warning: Notice) -> bool:
    """Whether `check_values` gives it anew. A stamp such as VOID comes from the print, whatever the kind."""
    return warning.code in CHECK_CODES or (warning.code, warning.field) == ("not_bookable", "kind")


def _is_answered(warning: Notice, edits: DocumentEdits) -> bool:
    is_of_the_kind = warning.field == "kind" and edits.kind is not None
    return is_of_the_kind or warning.field in edits.fields or warning.field in edits.tables


def _filled(rows: list[Item]) -> list[Item]:
    return [row for row in rows if any(cell and (cell.text or cell.value is not None) for cell in row.values())]
