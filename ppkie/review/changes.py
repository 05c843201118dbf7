"""Each thing that a person can do to a document."""

from __future__ import annotations

import copy
import time
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ppkie.review.corrections import RefusedError, columns_of, corrected_field
from ppkie.review.edits import TABLES, Entry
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
    """
    entry = copy.deepcopy(file.entry(document_id))
    if change["version"] != file.version(entry):
        raise StaleError("Not saved: this document was changed in another tab, or read again. Now it shows as it is.")
    action, page = change["action"], entry.pages[0]
    if action == "undo":
        pages = file.edits.undo(entry.pages)
        if not pages:
            raise RefusedError("There is nothing to undo here.")
        page = page if page in pages else pages[0]
    elif file.as_read(entry).error is not None and action not in ("dismiss", "restore"):
        raise RefusedError("This file could not be read, so it can only be dismissed.")
    else:
        file.edits.replace(_ACTIONS[action](file, entry, change))
    return next(file.id_of(each) for each in file.entries() if page in each.pages)


def neighbour(file: ReviewedFile, entry: Entry, step: int) -> Entry | None:
    """The document before or after this one, if the two can be joined."""
    entries, ours = file.entries(), file.as_read(entry)
    at = [each.pages for each in entries].index(entry.pages)
    for other in entries[at + 1 :] if step > 0 else reversed(entries[:at]):
        theirs = file.as_read(other)
        if theirs.error is None:
            return other if ours.error is None and ours.attachment == theirs.attachment else None
    return None


def rows_of(file: ReviewedFile, entry: Entry, table: str) -> list[Item]:
    """With the rows that are still empty."""
    if table not in TABLES:
        raise KeyError(table)
    return entry.tables[table] if table in entry.tables else getattr(file.as_read(entry), table)


def _set(file: ReviewedFile, entry: Entry, change: Change) -> list[Entry]:
    schema, document, name = file.extractor.schema, file.document(entry), change["name"]

    def corrected(spec: FieldSpec, old: Field | None) -> Field:
        records, currency = file.records(entry.pages), document.value("currency")
        new = corrected_field(change, name, spec, records, file.extractor.locale, currency)
        if old is None or new.page is not None:
            return new
        # A typed value has a place only if it was read somewhere. It needs a page, to go with that in a split.
        same = next((each for each in (old, *old.alternatives) if each.value == new.value), None)
        return replace(new, page=(same or old).page, box_ids=same.box_ids if same else [])

    if not change.get("table"):
        old = document.fields.get(name)
        entry.fields[name] = corrected(schema.fields.get(name) or FieldSpec(document.fields[name].type), old)
        entry.named_at = time.time() if name == "merchant_name" else entry.named_at
    else:
        row = _own_rows(file, entry, change)[change["row"]]
        row[name] = corrected(columns_of(schema, change["table"])[name], row.get(name))
    return [entry]


def _add_row(file: ReviewedFile, entry: Entry, change: Change) -> list[Entry]:
    rows = _own_rows(file, entry, change)
    TABLE_ROWS.check(len(rows) + 1, change["table"])
    rows.append(Item(dict.fromkeys(columns_of(file.extractor.schema, change["table"]))))
    return [entry]


def _remove_row(file: ReviewedFile, entry: Entry, change: Change) -> list[Entry]:
    del _own_rows(file, entry, change)[change["row"]]
    return [entry]


def _own_rows(file: ReviewedFile, entry: Entry, change: Change) -> list[Item]:
    entry.tables[change["table"]] = [Item(row) for row in rows_of(file, entry, change["table"])]
    return entry.tables[change["table"]]


def _set_kind(file: ReviewedFile, entry: Entry, change: Change) -> list[Entry]:
    kind = KINDS[KINDS.index(change["kind"])]
    # A confirmed invoice that turns out to be a quote must leave the sums.
    reopens = kind in NOT_BOOKABLE_KINDS and file.document(entry).kind not in NOT_BOOKABLE_KINDS
    return [replace(entry, kind=kind, confirmed=None if reopens else entry.confirmed)]


def _confirm(file: ReviewedFile, entry: Entry, change: Change) -> list[Entry]:
    fields = file.document(entry).fields
    for name in file.extractor.schema.required:
        if name in fields and fields[name].value is None and fields[name].origin != "corrected":
            raise RefusedError(f"{label_of(name)} has no value yet. Choose one, type it, or empty the field.")
    return [replace(entry, confirmed=copy.deepcopy(file.as_read(entry)), dismissed=False)]


def _split(file: ReviewedFile, entry: Entry, change: Change) -> list[Entry]:
    """A new document starts at `page`. Each correction goes with the page that it is on."""
    cut = entry.pages.index(change["page"], 1)
    first, second = Entry(entry.pages[:cut], entry.boxes, kind=entry.kind), Entry(entry.pages[cut:], entry.boxes)
    first.named_at = second.named_at = entry.named_at
    for name, field in entry.fields.items():
        (second if field.page in second.pages else first).fields[name] = field
    for table, rows in entry.tables.items():
        first.tables[table], second.tables[table] = [], []
        for row in rows:
            is_later = any(cell and cell.page in second.pages for cell in row.values())
            (second if is_later else first).tables[table].append(row)
    return [first, second]


def _join(file: ReviewedFile, entry: Entry, change: Change) -> list[Entry]:
    """With the document that is one `step` away. Where both have a correction, the later one's is an alternative."""
    other = neighbour(file, entry, -1 if change["step"] < 0 else 1)
    if other is None:
        raise RefusedError("There is no document to join this one to.")
    first, second = sorted([entry, other], key=lambda each: each.pages)
    joined = Entry(sorted(first.pages + second.pages), entry.boxes, second.fields | first.fields)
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
    "reopen": lambda file, entry, change: [replace(entry, confirmed=None)],
    "dismiss": lambda file, entry, change: [replace(entry, dismissed=True)],
    "restore": lambda file, entry, change: [replace(entry, dismissed=False)],
    "split": _split,
    "join": _join,
}
