"""One document: what was read, with a person's work laid over it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from ppkie.collection.history import USED_FIELDS, KnownSeller, with_known_seller
from ppkie.extraction.checks import check_values
from ppkie.outputs.doubts import reasons
from ppkie.review.added_fields import AddedFields
from ppkie.review.contents import Contents
from ppkie.review.edits import DocumentEdits, PartEdits
from ppkie.structures import Document, Field, Item, Notice, Record, Schema
from ppkie.structures.moves import Move, moved_field, moved_row
from ppkie.structures.record import fields_from, fields_to
from ppkie.structures.warning_codes import CHECK_CODES
from ppkie.utils.files import short_hash

_ABSENCES = ("missing_field", "no_total")
_WITH_RIVALS = ("merchant_name", "date", "iban")  # whose alternatives a history and a period look at


class TableRow(NamedTuple):
    """`at` is the index of the part that the row is on, and `key` tells it from that part's other rows."""

    at: int
    key: str
    cells: Item

    @property
    def id(self) -> str:
        return f"{self.at}.{self.key}"


@dataclass
class ReviewedDocument:
    """Its fields name their pages by `edits.numbers`."""

    contents: Contents
    edits: DocumentEdits

    @property
    def schema(self) -> Schema:
        return self.contents.added.schema

    @cached_property
    def unlearned(self) -> Document:
        """As the model read it, or as it was confirmed."""
        return self.contents.as_read(self.edits)

    @cached_property
    def read_clues(self) -> dict[str, Any] | None:
        """What a history knows its seller by, as that was read. None for one that no history applies to."""
        return None if self.edits.confirmed or self.unlearned.error is not None else clues_of(self.unlearned)

    @cached_property
    def seller(self) -> KnownSeller | None:
        if self.read_clues is None or not self.contents.history.earlier:
            return None
        return self.contents.history.known_seller_of(document_with(self.read_clues, self.unlearned.web_addresses))

    @cached_property
    def read(self) -> Document:
        """With the added fields and the known seller. A confirmed one only gains the fields that it lacks."""
        contents, added, read = self.contents, self.contents.added, self.unlearned
        if read.error is not None:
            return read
        read = replace(read, fields={name: each for name, each in read.fields.items() if not added.hides(name, each)})
        habits = self.seller.habits if self.seller and any(self.seller.habits) else None
        if habits or (added.changes_others and not self.edits.confirmed):
            read = contents.read_again(self.edits, read, habits)
        elif any(name not in read.fields for name in added.names):
            read = added.filled(read, contents.read_again(self.edits, read))
        if not self.edits.confirmed and (self.seller or added.finds):
            read = replace(with_known_seller(read, self.seller, self.schema))
            added.extractor.builder.set_status(read)
        return read

    @cached_property
    def records(self) -> list[Record]:
        return self.contents.records(self.edits)

    @cached_property
    def corrections(self) -> dict[str, Field]:
        """Where several parts have one for a field, the latest stands. Its alternatives start with what was read."""
        found: dict[str, list[tuple[float, Field]]] = {}
        for part in self._placed_parts:
            for name, field in (each for each in part.fields.items() if not self.contents.added.hides(*each)):
                # A false value that was taken off one page says nothing of another page's.
                if field.value is not None or self.read.fields.get(name, field).page in (None, field.page):
                    found.setdefault(name, []).append((part.times.get(name, 0), field))
        ranked = {name: [field for _, field in sorted(each, key=lambda own: -own[0])] for name, each in found.items()}
        return {
            name: replace(own, alternatives=[*_as_printed(self.read.fields.get(name)), *others, *own.alternatives])
            for name, (own, *others) in ranked.items()
        }

    def rows(self, table: str) -> list[TableRow]:
        """With those that are still empty."""
        read: list[dict[str, Item]] = [{} for _ in self.edits.parts]
        at = 0
        for row in getattr(self.read, table):
            at = max(at, self.index_of(next((cell.page for cell in row.values() if cell and cell.page), None)))
            read[at][str(len(read[at]))] = row
        parts = enumerate(self._placed_parts)
        return [TableRow(at, *row) for at, part in parts for row in part.tables.get(table, read[at]).items()]

    def index_of(self, page: int | None) -> int:
        """That of the part with this number, or else the first."""
        return self._indices.get(page, 0)

    @cached_property
    def failed_checks(self) -> list[Notice]:
        return check_values(self._without_emptied, self.schema)

    @cached_property
    def document(self) -> Document:
        """With its corrections, and checked again. Rows that are still empty are left out."""
        read, edits = replace(self.read, note=self.edits.note), self.edits
        if read.error is not None or not (edits.has_corrections or edits.confirmed):
            return replace(read, status="review") if edits.is_regrouped and read.error is None else read
        if edits.confirmed:
            stamps = [each for each in read.warnings if each.code == "not_bookable" and not _is_checked(each)]
            wrong = [each for each in self.failed_checks if each.code not in _ABSENCES]
            unseen = self._doubtful_additions
            doubts = [Notice("low_confidence", f"{name} was found after it was confirmed", name) for name in unseen]
            document = replace(self._corrected, warnings=doubts + wrong + stamps)
            return replace(
                document, status="review" if unseen else "confirmed", confidence=min([1.0, *unseen.values()])
            )
        kept = [each for each in read.warnings if not _is_checked(each) and not self._answers(each)]
        judged = replace(self._without_emptied, warnings=self.failed_checks + kept)
        self.contents.added.extractor.builder.set_status(judged)
        # A correction never accepts a document: that takes Confirm.
        has_new_fault = any(each not in read.warnings for each in self.failed_checks)
        status = "review" if read.status != "accepted" or edits.is_regrouped or has_new_fault else judged.status
        return replace(judged, fields=self._corrected.fields, status=status)

    @property
    def doubts(self) -> list[Notice]:
        """Why the document needs a look. Correcting its weakest value does not make a doubt of the next weakest."""
        if self.document.warnings or self.edits.confirmed:
            return self.document.warnings
        weakest = [] if self.read.warnings else reasons(self.read, self.schema)
        regrouped = [Notice("regrouped", "its pages were joined or split, so confirm it")] * self.edits.is_regrouped
        return [each for each in weakest if not self._answers(each)] or regrouped

    @property
    def version(self) -> str:
        """Differs whenever the person would see something else, so that a change to an older state can be refused."""
        read = self.read
        # A history that only makes it surer changes nothing that they decide on.
        rows: list[Mapping[str, Field | None]] = [read.fields, *read.items, *read.taxes]
        values = [{name: cell and str(cell.value) for name, cell in row.items()} for row in rows]
        codes = sorted({each.code for each in read.warnings})
        return short_hash([self.edits.to_dict(), read.error, read.kind, values, codes])

    @property
    def _doubtful_additions(self) -> dict[str, float]:
        """The confidences of the values that a confirmed document has gained, and that would not be accepted."""
        added, seen = self.contents.added, self.unlearned.fields
        found = {name: self.read.fields.get(name) for name in added.names if name not in self.corrections}
        gained = {name: each.confidence for name, each in found.items() if each and each != seen.get(name)}
        return {name: each for name, each in gained.items() if each < added.extractor.builder.accept_above}

    @cached_property
    def _indices(self) -> Mapping[int | None, int]:
        return {number: at for at, number in enumerate(self.edits.numbers)}

    @cached_property
    def _placed_parts(self) -> list[PartEdits]:
        return [part.moved(_to_page(number)) for number, part in zip(self.edits.numbers, self.edits.parts, strict=True)]

    @cached_property
    def _corrected(self) -> Document:
        kind = next((part.kind for part in self.edits.parts if part.kind), self.read.kind)
        items, taxes = ([row.cells for row in self.rows(each) if _is_filled(row.cells)] for each in ("items", "taxes"))
        fields = self.read.fields | self.corrections
        return replace(self.read, kind=kind, fields=fields, items=items, taxes=taxes, note=self.edits.note)

    @cached_property
    def _without_emptied(self) -> Document:
        emptied = {name for name, field in self.corrections.items() if field.value is None}
        fields = {name: field for name, field in self._corrected.fields.items() if name not in emptied}
        return replace(self._corrected, fields=fields)

    def _answers(self, warning: Notice) -> bool:
        return warning.field in self.corrections or any(
            warning.field in part.tables or (warning.field == "kind" and part.kind) for part in self.edits.parts
        )


def basis_of(seller: KnownSeller | None, added: AddedFields) -> str:
    """Differs whenever the same pages may give another document."""
    return short_hash([seller, added.options]) if seller or added.options else ""


def clues_of(document: Document) -> dict[str, Any]:
    """The fields that a history uses, as JSON and without their places."""
    used = {name: each for name, each in document.fields.items() if name in USED_FIELDS or each.key}
    used |= {name: replace(each, alternatives=[]) for name, each in used.items() if name not in _WITH_RIVALS}
    return fields_to({name: moved_field(each, lambda *_: (None, [])) for name, each in used.items()})


def document_with(clues: dict[str, Any], web_addresses: list[str]) -> Document:
    return Document("", fields=fields_from(clues), web_addresses=web_addresses)


def _as_printed(field: Field | None) -> list[Field]:
    """What the page gave for a field, before any history."""
    if field and field.origin == "history" and (field.alternatives or not field.text):
        return field.alternatives[:1]
    return (
        [replace(field, alternatives=[], origin="read" if field.origin == "history" else field.origin)] if field else []
    )


def on_part(row: Mapping[str, Field | None], number: int) -> Item:
    """Cells as the part with this number keeps them. Only its own boxes mean anything there."""
    return moved_row(row, lambda page, ids: (None, ids if page == number else []))


def _to_page(number: int) -> Move:
    return lambda _, ids: (number, ids)


def _is_checked(warning: Notice) -> bool:
    """Whether `check_values` gives it anew. A stamp such as VOID comes from the print, whatever the kind."""
    return warning.code in CHECK_CODES or (warning.code, warning.field) == ("not_bookable", "kind")


def _is_filled(row: Item) -> bool:
    return any(cell and (cell.text or cell.value is not None) for cell in row.values())
