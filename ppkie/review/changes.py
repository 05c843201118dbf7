"""Each thing that a person can do to a document."""

from __future__ import annotations

import copy
import secrets
import time
from collections.abc import Container, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from ppkie.collection.parts import in_reading_order
from ppkie.review.corrections import columns_of, corrected_field, with_key
from ppkie.review.document_list import DocumentList
from ppkie.review.drawn_parts import PixelsOf, split_off
from ppkie.review.edits import EARLIER, TABLES, DocumentEdits, PartEdits
from ppkie.review.errors import RefusedError
from ppkie.review.parts import content_of
from ppkie.review.reviewed_document import ReviewedDocument, TableRow, on_part
from ppkie.review.wording import label_of
from ppkie.structures import Field, Item
from ppkie.structures.categories import CATEGORY
from ppkie.structures.document import KINDS
from ppkie.structures.moves import moved_field
from ppkie.structures.schema import FieldSpec
from ppkie.utils.limits import PAGES, Limit

TABLE_ROWS = Limit(10_000, "rows in a corrected table")
_ROW_NOUNS = {"items": "item", "taxes": "tax row"}
_WITHOUT_KEYS = ("merchant_name", CATEGORY, "currency")  # what stands beside these is no key
Change = Mapping[str, Any]


class Outcome(NamedTuple):
    """The documents that take the place of the changed one, and of any `other`. `label` names the change."""

    documents: list[DocumentEdits]
    label: str
    other: DocumentEdits | None = None


class Changer:
    """Calling it with a change gives its outcome, and alters nothing.

    A change's parts must have their types. One that names what the document lacks raises `RefusedError`.
    """

    def __init__(self, was: ReviewedDocument, listing: DocumentList, pixels_of: PixelsOf) -> None:
        self.was, self.listing, self.pixels_of, self.edits = was, listing, pixels_of, _with_twins(was.edits, listing)
        # A dismissal that has lapsed must not come back over the work that is done now.
        self.edits.dismissed &= was.edits.id not in listing.revived

    def __call__(self, change: Change) -> Outcome:
        actions = ("set", "add_row", "remove_row", "set_kind", "confirm", "reopen", "dismiss", "restore")
        action = _named(change, "action", (*actions, "split", "split_off", "join", "set_note", "settle", "unsettle"))
        return getattr(self, f"_{action}")(change)

    def _set(self, change: Change) -> Outcome:
        was, schema, numbers = self.was, self.was.schema, self.edits.numbers

        def corrected(name: str, spec: FieldSpec, old: Field | None) -> Field:
            locale = was.contents.extractor_for(content_of(was.edits.id)).locale
            new = corrected_field(change, name, spec, was.records, locale, was.document.value("currency"))
            if old is None or new.page is not None:
                return new
            # A typed value has a place only if it was read somewhere. Otherwise it goes with the one that it replaces.
            same = next((each for each in (old, *old.alternatives) if each.value == new.value), None)
            return replace(new, page=(same or old).page, box_ids=same.box_ids if same else [])

        if change.get("table"):
            row, columns = self._row(change), columns_of(schema, change["table"])
            name = _named(change, "name", columns)
            cell = corrected(name, columns[name], row.cells.get(name))
            self._own_rows(change["table"], row.at)[row.key].update(on_part({name: cell}, numbers[row.at]))
            return self._checked_again(f"the change of the {label_of(name).lower()} of {self._name_of(row, change)}")
        fields = was.document.fields
        name = _named(change, "name", {*schema.fields, *fields})
        field = corrected(name, schema.fields.get(name) or FieldSpec(fields[name].type), fields.get(name))
        if name == CATEGORY and isinstance(field.value, str):
            # "Meals" must not become a second category beside "meals".
            known = (each for each in self.listing.categories if each.casefold() == str(field.value).casefold())
            field = replace(field, value=next(known, field.value))
        field = field if name in _WITHOUT_KEYS else with_key(field, was.records)
        at = was.index_of(was.read.fields.get(name, field).page if field.value is None else field.page)
        part = self.edits.parts[at]
        part.fields[name] = moved_field(field, lambda page, ids: (None, ids if page == numbers[at] else []))
        part.times[name] = max(time.time(), *(each.times.get(name, 0) + 0.001 for each in self.edits.parts))
        return self._checked_again(f"the change of {label_of(name)}")

    def _add_row(self, change: Change) -> Outcome:
        table = _named(change, "table", TABLES)
        rows = self.was.rows(table)
        TABLE_ROWS.check(len(rows) + 1, table)
        empty = Item(dict.fromkeys(columns_of(self.was.schema, table)))
        self._own_rows(table, rows[-1].at if rows else 0)[secrets.token_hex(4)] = empty
        return self._checked_again(f"the new {_ROW_NOUNS[table]}")

    def _remove_row(self, change: Change) -> Outcome:
        row = self._row(change)
        del self._own_rows(change["table"], row.at)[row.key]
        return self._checked_again(f"the removal of {self._name_of(row, change)}")

    def _set_kind(self, change: Change) -> Outcome:
        part = next((each for each in self.edits.parts if each.kind), self.edits.parts[0])
        part.kind = _named(change, "kind", KINDS)
        return self._checked_again("the change of the kind")

    def _set_note(self, change: Change) -> Outcome:
        note = corrected_field(change, "note", FieldSpec(), self.was.records, None, None).text
        for part in self.edits.parts:
            part.note = note if part is self.edits.parts[0] else ""
        return Outcome([self.edits], "the change of the note")

    def _settle(self, change: Change) -> Outcome:
        """`line` is the id of the statement's line that paid it, or None for none of those that it has now."""
        payments, matching, own = self.listing.payments, self.listing.matching, self.edits.id
        if payments is None or own not in self.listing.counted:
            raise RefusedError("Only a document that counts can have a line of a statement.")
        first = self._unsettle(change).documents[0].parts[0]
        if change.get("line") is None:
            offered = filter(None, [matching.paid.get(own), *matching.open.get(own, ())])
            first.not_paid_by = payments.refusal_of(offered)
            return Outcome([self.edits], "the refusal of the payment")
        if (line := payments.statement.by_id.get(change["line"])) is None:
            raise RefusedError("That line is not on the statement.")
        for other in (each for each, number in self.listing.settled.items() if number == line.line and each != own):
            name = self.listing.name_of(self.listing.listed[other])
            raise RefusedError(f"You have given that line to {name}. Take it from there first.")
        first.paid_by = change["line"]
        return Outcome([self.edits], "the choice of the payment")

    def _unsettle(self, change: Change) -> Outcome:
        for part in self.edits.parts:
            part.paid_by, part.not_paid_by = None, []
        return Outcome([self.edits], "the new match of the payment")

    def _confirm(self, change: Change) -> Outcome:
        self._check_has_values()
        fields = self.was.document.fields
        for name in self.was.schema.required:
            if name in fields and fields[name].value is None and fields[name].origin != "corrected":
                raise RefusedError(f"{label_of(name)} has no value yet. Choose one, type it, or empty the field.")
        rivals = self.listing.rivals_of(self.edits.id) + [EARLIER] * (self.edits.id in self.listing.repeat_earlier)
        apart = list(dict.fromkeys([*(self.edits.apart if self.edits.confirmed else ()), *rivals]))
        edits = replace(self.edits, confirmed=self.was.read, dismissed=False, was_unread=False, apart=apart)
        return Outcome([edits], "the confirmation")

    def _reopen(self, change: Change) -> Outcome:
        return Outcome([replace(self.edits, confirmed=None)], "the reopening")

    def _dismiss(self, change: Change) -> Outcome:
        """It yields to the twins that it has now. With none, it is no cost."""
        for part in self.edits.parts:
            part.twins = []
        self.edits.parts[0].twins = sorted({*self.listing.twins_of(own := self.edits.id), *self.listing.rivals_of(own)})
        edits = replace(self.edits, dismissed=True, was_unread=self.was.read.error is not None)
        return Outcome([edits], "the dismissal")

    def _restore(self, change: Change) -> Outcome:
        return Outcome([replace(self.edits, dismissed=False, was_unread=False)], "the restoring")

    def _split(self, change: Change) -> Outcome:
        """A new document starts at `page`."""
        cut, parts = self.was.index_of(_named(change, "page", self.edits.numbers[1:])), self.edits.parts
        return Outcome([_regrouped(parts[:cut]), _regrouped(parts[cut:])], "the split")

    def _split_off(self, change: Change) -> Outcome:
        """What lies within `bounds` on `page` becomes a document of its own."""
        at, parts = self.was.index_of(_named(change, "page", self.edits.numbers)), self.edits.parts
        drawn, parts[at] = split_off(self.was, at, change.get("bounds", ()), self.pixels_of)
        return Outcome([_regrouped([drawn]), _regrouped(parts)], "the split")

    def _join(self, change: Change) -> Outcome:
        """With the document whose id is `other`, which may be of another file."""
        other = ReviewedDocument(self.was.contents, self.was.contents.find(change.get("other", "")))
        if other.edits.id == self.edits.id or any(each.read.error is not None for each in (self.was, other)):
            raise RefusedError("These two cannot be joined.")
        theirs = _with_twins(other.edits, self.listing).parts
        parts = [*self.edits.parts, *theirs]
        PAGES.check(len(parts), "the joined document")
        if len({each.part.content for each in parts}) == 1:
            parts.sort(key=lambda each: each.part.page)
        elif _is_e_invoice(other) or (
            in_reading_order([self.was.document, other.document])[0] and not _is_e_invoice(self.was)
        ):
            parts = [*theirs, *self.edits.parts]
        return Outcome([_regrouped(parts)], "the join", other.edits)

    def _checked_again(self, label: str) -> Outcome:
        """A confirmation does not cover a fault that came after it."""
        now = ReviewedDocument(self.was.contents, self.edits)
        if self.edits.confirmed and any(each not in self.was.failed_checks for each in now.failed_checks):
            self.edits.confirmed = None
        return Outcome([self.edits], label)

    def _check_has_values(self) -> None:
        if self.was.read.error is not None:
            raise RefusedError("This file could not be read. Type its values, or dismiss it.")

    def _row(self, change: Change) -> TableRow:
        rows = {row.id: row for row in self.was.rows(_named(change, "table", TABLES))}
        return rows[_named(change, "row", rows)]

    def _name_of(self, row: TableRow, change: Change) -> str:
        number = [each.id for each in self.was.rows(change["table"])].index(row.id) + 1
        return f"{_ROW_NOUNS[change['table']]} {number}"

    def _own_rows(self, table: str, at: int) -> dict[str, Item]:
        rows = {row.key: on_part(row.cells, self.edits.numbers[at]) for row in self.was.rows(table) if row.at == at}
        self.edits.parts[at].tables[table] = rows
        return rows


def _with_twins(edits: DocumentEdits, listing: DocumentList) -> DocumentEdits:
    """A copy, which remembers the documents that seem the same purchase."""
    edits = copy.deepcopy(edits)
    edits.parts[0].twins = sorted({*edits.parts[0].twins, *listing.twins_of(edits.id)})
    return edits


def _is_e_invoice(document: ReviewedDocument) -> bool:
    """Its XML counts only on a document's first page."""
    return any(record.e_invoice for record in document.records[:1])


def _regrouped(parts: list[PartEdits]) -> DocumentEdits:
    return DocumentEdits(parts, is_regrouped=True)


def _named(change: Change, part: str, choices: Container[Any]) -> Any:
    if part not in change or change[part] not in choices:
        raise RefusedError(f"The change has no “{part}” that fits this document.")
    return change[part]
