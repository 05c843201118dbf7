"""Each thing that a person can do to a document."""

from __future__ import annotations

import copy
import time
from collections.abc import Container, Mapping
from dataclasses import replace
from typing import Any

from ppkie.review.corrections import RefusedError, columns_of, corrected_field
from ppkie.review.edits import TABLES, DocumentEdits
from ppkie.review.reviewed_file import ReviewedFile
from ppkie.review.wording import label_of
from ppkie.structures import Field, Item
from ppkie.structures.document import KINDS, NOT_BOOKABLE_KINDS
from ppkie.structures.schema import FieldSpec
from ppkie.utils.errors import PpkieError
from ppkie.utils.limits import Limit

TABLE_ROWS = Limit(10_000, "rows in a corrected table")
Change = Mapping[str, Any]


class StaleError(PpkieError):
    """A change to a state of the document that is no longer its present one."""


def apply_change(file: ReviewedFile, document_id: str, change: Change) -> str:
    """Change `file.edits`, and give the id of the document to show then.

    `change` names its `action`, and the `version` of the document that the person had before them.
    Its parts must have their types. One that is missing, or names what the document lacks, raises `RefusedError`.
    """
    edits = copy.deepcopy(file.edits_of(document_id))
    if change["version"] != file.version(edits):
        raise StaleError("Not saved: this document was changed in another tab, or read again. Now it shows as it is.")
    action, page = _named(change, "action", {"undo", *_ACTIONS}), edits.pages[0]
    if action == "undo":
        pages = file.edits.undo(edits.pages)
        if not pages:
            raise RefusedError("There is nothing to undo here.")
        page = page if page in pages else pages[0]
    elif file.as_read(edits).error is not None and action not in ("dismiss", "restore"):
        raise RefusedError("This file could not be read, so it can only be dismissed.")
    else:
        file.edits.replace(_ACTIONS[action](file, edits, change))
    return next(file.id_of(each) for each in file.all_edits() if page in each.pages)


def neighbour(file: ReviewedFile, edits: DocumentEdits, step: int) -> DocumentEdits | None:
    """The document before or after this one, if the two can be joined."""
    all_edits, ours = file.all_edits(), file.as_read(edits)
    at = [each.pages for each in all_edits].index(edits.pages)
    for other in all_edits[at + 1 :] if step > 0 else reversed(all_edits[:at]):
        theirs = file.as_read(other)
        if theirs.error is None:
            return other if ours.error is None and ours.attachment == theirs.attachment else None
    return None


def rows_of(file: ReviewedFile, edits: DocumentEdits, table: str) -> list[Item]:
    """With the rows that are still empty."""
    return edits.tables[table] if table in edits.tables else getattr(file.as_read(edits), table)


def _named(change: Change, part: str, choices: Container[Any]) -> Any:
    if part not in change or change[part] not in choices:
        raise RefusedError(f"The change has no “{part}” that fits this document.")
    return change[part]


def _set(file: ReviewedFile, edits: DocumentEdits, change: Change) -> list[DocumentEdits]:
    schema, document = file.extractor.schema, file.document(edits)

    def corrected(name: str, spec: FieldSpec, old: Field | None) -> Field:
        records, currency = file.records(edits.pages), document.value("currency")
        new = corrected_field(change, name, spec, records, file.extractor.locale, currency)
        if old is None or new.page is not None:
            return new
        # A typed value has a place only if it was read somewhere. It needs a page, to go with that in a split.
        same = next((each for each in (old, *old.alternatives) if each.value == new.value), None)
        return replace(new, page=(same or old).page, box_ids=same.box_ids if same else [])

    if not change.get("table"):
        name = _named(change, "name", {*schema.fields, *document.fields})
        spec = schema.fields.get(name) or FieldSpec(document.fields[name].type)
        edits.fields[name] = corrected(name, spec, document.fields.get(name))
        edits.named_at = time.time() if name == "merchant_name" else edits.named_at
    else:
        rows, columns = _own_rows(file, edits, change), columns_of(schema, change["table"])
        row, name = rows[_named(change, "row", range(len(rows)))], _named(change, "name", columns)
        row[name] = corrected(name, columns[name], row.get(name))
    return [edits]


def _add_row(file: ReviewedFile, edits: DocumentEdits, change: Change) -> list[DocumentEdits]:
    rows = _own_rows(file, edits, change)
    TABLE_ROWS.check(len(rows) + 1, change["table"])
    rows.append(Item(dict.fromkeys(columns_of(file.extractor.schema, change["table"]))))
    return [edits]


def _remove_row(file: ReviewedFile, edits: DocumentEdits, change: Change) -> list[DocumentEdits]:
    rows = _own_rows(file, edits, change)
    del rows[_named(change, "row", range(len(rows)))]
    return [edits]


def _own_rows(file: ReviewedFile, edits: DocumentEdits, change: Change) -> list[Item]:
    table = _named(change, "table", TABLES)
    edits.tables[table] = [Item(row) for row in rows_of(file, edits, table)]
    return edits.tables[table]


def _set_kind(file: ReviewedFile, edits: DocumentEdits, change: Change) -> list[DocumentEdits]:
    kind = _named(change, "kind", KINDS)
    # A confirmed invoice that turns out to be a quote must leave the sums.
    reopens = kind in NOT_BOOKABLE_KINDS and file.document(edits).kind not in NOT_BOOKABLE_KINDS
    return [replace(edits, kind=kind, confirmed=None if reopens else edits.confirmed)]


def _confirm(file: ReviewedFile, edits: DocumentEdits, change: Change) -> list[DocumentEdits]:
    fields = file.document(edits).fields
    for name in file.extractor.schema.required:
        if name in fields and fields[name].value is None and fields[name].origin != "corrected":
            raise RefusedError(f"{label_of(name)} has no value yet. Choose one, type it, or empty the field.")
    return [replace(edits, confirmed=copy.deepcopy(file.as_read(edits)), dismissed=False)]


def _split(file: ReviewedFile, edits: DocumentEdits, change: Change) -> list[DocumentEdits]:
    """A new document starts at `page`. Each correction goes with the page that it is on."""
    cut = edits.pages.index(_named(change, "page", edits.pages[1:]))
    first = DocumentEdits(edits.pages[:cut], edits.boxes, kind=edits.kind)
    second = DocumentEdits(edits.pages[cut:], edits.boxes)
    first.named_at = second.named_at = edits.named_at
    for name, field in edits.fields.items():
        (second if field.page in second.pages else first).fields[name] = field
    for table, rows in edits.tables.items():
        first.tables[table], second.tables[table] = [], []
        for row in rows:
            is_later = any(cell and cell.page in second.pages for cell in row.values())
            (second if is_later else first).tables[table].append(row)
    return [first, second]


def _join(file: ReviewedFile, edits: DocumentEdits, change: Change) -> list[DocumentEdits]:
    """With the document that is one `step` away. Where both have a correction, the later one's is an alternative."""
    other = neighbour(file, edits, _named(change, "step", (-1, 1)))
    if other is None:
        raise RefusedError("There is no document to join this one to.")
    first, second = sorted([edits, other], key=lambda each: each.pages)
    joined = DocumentEdits(sorted(first.pages + second.pages), edits.boxes, second.fields | first.fields)
    joined.kind, joined.named_at = first.kind or second.kind, max(first.named_at, second.named_at)
    for name in first.fields.keys() & second.fields.keys():
        joined.fields[name] = replace(first.fields[name], alternatives=[second.fields[name]])
    for table in first.tables.keys() | second.tables.keys():
        joined.tables[table] = rows_of(file, first, table) + rows_of(file, second, table)
    return [joined]


_ACTIONS = {
    "set": _set,
    "add_row": _add_row,
    "remove_row": _remove_row,
    "set_kind": _set_kind,
    "confirm": _confirm,
    "reopen": lambda file, edits, change: [replace(edits, confirmed=None)],
    "dismiss": lambda file, edits, change: [replace(edits, dismissed=True)],
    "restore": lambda file, edits, change: [replace(edits, dismissed=False)],
    "split": _split,
    "join": _join,
}
