"""The documents of a history's file: ppkie's own JSON Lines, CSV or workbook, or a list of suppliers."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from ppkie.data.readers.problems import Fault, Reporter, shown
from ppkie.data.readers.values import numbered_lines, parse_file, parse_json
from ppkie.data.readers.values_file.cells import readings_of, written
from ppkie.data.readers.values_file.columns import conventions_shown, known_from
from ppkie.data.readers.values_file.known import column_name
from ppkie.data.readers.values_file.lines import (
    ABOVE_THE_HEADER,
    VALUES_BYTES,
    VALUES_ROWS,
    SheetLines,
    calculated,
    is_workbook,
    read_sheets,
)
from ppkie.data.readers.values_file.sheets import SheetLine
from ppkie.data.readers.values_file.table_rows import page_numbers, unescaped
from ppkie.structures import Document, Field, Notice
from ppkie.structures.record import Value
from ppkie.utils.errors import InputError
from ppkie.utils.files import read_text
from ppkie.utils.log import logger
from ppkie.values.locales import locale_conventions
from ppkie.values.names import web_addresses_in

Row = tuple[str, dict[str, Value]]  # its file and line, and its filled cells by column

_TYPES = {"date": "date", "time": "time", "total": "amount", "subtotal": "amount"}
_OF_A_SELLER = (
    "merchant_name",
    "merchant_tax_id",
    "iban",
    "merchant_phone",
    "merchant_address",
    "category",
    "currency",
)
_FIELDS = (*_OF_A_SELLER, *_TYPES, "invoice_number", "order_number", "customer_name", "customer_address")
_OTHER_HEADINGS = {name.removeprefix("merchant_"): name for name in _OF_A_SELLER} | {"file": "source"}
_OTHER_HEADINGS |= dict.fromkeys(("web_address", "website", "merchant_website"), "web_addresses")
_HEADINGS = {"merchant_name", "source"}  # of which a table has one
_WARNINGS = ("not_bookable", "duplicate", "new_iban")  # that a history goes by
_AS_PRINTED = 0.5  # the chance that a table's name is as it was printed, since a person may have typed over it


class Earlier(NamedTuple):
    """One that does not teach still counts for repeats. `path` is its file, where that may still be found.

    `paid_by` is the id of the statement's line that a person chose for it, or empty where they refused one.
    """

    document: Document
    teaches: bool
    path: Path | None = None
    paid_by: str | None = None


def earlier_documents(documents: Iterable[Document], folder: Path | None = None) -> list[Earlier]:
    """Those of one source. Where some are confirmed, only those teach. Their files may start from `folder`."""
    read = [each for each in documents if each.error is None]
    has_confirmed = any(each.status == "confirmed" for each in read)
    return [Earlier(each, each.status == "confirmed" or not has_confirmed, _file_of(each, folder)) for each in read]


def earlier_in_file(path: Path, locale: str | None = None) -> list[Earlier]:
    if path.suffix.lower() == ".pdf":
        raise InputError(f"{path}: a history is a reviewed folder, an export or a table, and no document")
    text = "" if is_workbook(path) else read_text(path, VALUES_BYTES).lstrip()
    if text.startswith(("{", "[")) or path.suffix.lower() in (".json", ".jsonl", ".ndjson"):
        documents = _from_json(read_text(path, VALUES_BYTES), path)
    else:
        documents = _from_rows(_table_rows(path), locale)
    return earlier_documents(documents, path.parent)


def _file_of(document: Document, folder: Path | None) -> Path | None:
    """An export names its files from where it was run, which is often where it lies."""
    if not document.source:
        return None
    beside = (folder or Path()) / document.source
    return beside if os.path.exists(beside) else Path(document.source)  # noqa: PTH110 (a name may be too long)


def _from_json(text: str, path: Path) -> list[Document]:
    """ppkie's documents or records. Any other object is a row of a table."""
    entries = []
    if text.lstrip().startswith("["):
        entries = [(f"{path}: entry {number}", each) for number, each in enumerate(parse_file(text, path), 1)]
    for number, line in () if text.lstrip().startswith("[") else numbered_lines(text):
        with Reporter(None).at(f"{path}:{number}"):
            entries.append((f"{path}:{number}", parse_json(line)))
    VALUES_ROWS.check(len(entries), str(path))
    documents, rows = [], []
    for where, entry in entries:
        with Reporter(None).at(where):
            if isinstance(entry, dict) and "fields" in entry:
                documents.append(_own_document(entry))
            elif not (isinstance(entry, dict) and "error" in entry):
                rows.append((where, _json_row(entry)))
    return documents + _from_rows(rows)


def _own_document(entry: dict[str, Any]) -> Document:
    def whole(name: str, field: dict[str, Any]) -> dict[str, Any]:
        others = [whole(name, each) for each in field.get("alternatives", ())]
        own: dict[str, Any] = {"text": "", "confidence": 1, "box_ids": [], "type": _TYPES.get(name, "text")} | field
        return own | {"text": str(own["text"]), "confidence": float(own["confidence"]), "alternatives": others}

    try:
        # A record has no status, and nobody has checked it.
        unstated = {"pages": [entry.get("page", 1)], "kind": "receipt", "status": "review", "confidence": 0}
        stated = unstated | {"source": "", "taxes": [], "items": [], "warnings": []} | entry
        fields = {name: whole(name, each) for name, each in entry["fields"].items() if each}
        document = Document.from_dict(stated | {"fields": fields, "pairs": [], "payment": None})
        texts = [document.source, document.fingerprint, document.attachment or "", document.replaces or ""]
        texts += [*document.references, *document.web_addresses, *(each.key or "" for each in document.fields.values())]
        if not all(isinstance(each, str) for each in texts) or not all(page > 0 for page in document.pages):
            raise TypeError("a name or a page is of another type")
        document.fields = {name: each for name, each in document.fields.items() if _is_as_shipped(name, each)}
    except (KeyError, TypeError, ValueError, ArithmeticError, AttributeError) as error:
        raise Fault(f"this is not one of ppkie's documents ({error!r})") from error
    return document


def _is_as_shipped(name: str, field: Field) -> bool:
    """A user's own field may have the name of a shipped one, and another type."""
    return name not in _FIELDS or field.type == _TYPES.get(name, "text")


def _json_row(entry: Any) -> dict[str, Value]:
    """A values file lists every accepted spelling, of which the first is taken."""
    if not isinstance(entry, dict) or "merchant_name" not in (cells := {_column(key): entry[key] for key in entry}):
        raise Fault(f"expected one of ppkie's documents, or an object with 'merchant_name', not {shown(entry)}")
    firsts = {name: cell[0] if isinstance(cell, list) and cell else cell for name, cell in cells.items()}
    firsts |= {name: cells[name] for name in ("pages", "web_addresses") if name in cells}
    return {name: str(cell) for name, cell in firsts.items() if cell not in (None, "", [])}


def _column(heading: object) -> str:
    return _OTHER_HEADINGS.get(name := column_name(heading), name)


def _header(lines: list[SheetLine]) -> int | None:
    """The widest of the first lines that names the sellers' column, or that of the files."""
    named = [at for at, (_, cells) in enumerate(lines[:ABOVE_THE_HEADER]) if {*map(_column, cells)} & _HEADINGS]
    return max(named, key=lambda at: len({*map(_column, lines[at][1])} & {*_FIELDS, "source"}), default=None)


def _table_rows(path: Path) -> list[Row]:
    """A workbook's further sheets count where they have the first one's columns."""
    sheets = read_sheets(path, lambda lines: 0 if (at := _header(lines)) is None else len(lines[at][1]))
    headed = [(sheet, at) for sheet in sheets if (at := _header(sheet.lines)) is not None]
    if not headed:
        raise InputError(f"{path}: no row heads the columns: name one 'merchant_name', and others as in ppkie's tables")
    headings = headed[0][0].lines[headed[0][1]][1]
    columns = [_column(each) if each is not None else "" for each in headings]
    if twice := next((name for name in _FIELDS if columns.count(name) > 1), None):
        # A user's own model may have a `name` or an `address` beside the seller's.
        columns = [column_name(each) if name == twice else name for each, name in zip(headings, columns, strict=True)]
    if twice := next((name for name in _FIELDS if columns.count(name) > 1), None):
        raise InputError(f"{path}:{headed[0][0].lines[headed[0][1]][0]}: two columns are named '{twice}'")
    if "source" not in columns and (unused := set(columns) - {"", "web_addresses", "name_as_read", *_FIELDS}):
        known = ", ".join([*_OF_A_SELLER, "web_addresses"])
        logger.warning(f"{path}: not used: {', '.join(sorted(unused))}. A supplier's columns are {known}")
    return [row for sheet, at in headed if sheet.lines[at][1] == headings for row in _sheet_rows(sheet, at, columns)]


def _sheet_rows(sheet: SheetLines, header: int, columns: list[str]) -> Iterator[Row]:
    for number, cells in sheet.lines[header + 1 :]:
        where = f"{sheet.where}:{number}"
        if len(cells) > len(columns):
            raise InputError(
                f"{where}: the row has {len(cells)} cells under {len(columns)} headings: "
                "head each column, and put a value that holds the separator in quotes"
            )
        if cells != sheet.lines[header][1]:  # files that were joined end to end repeat their header
            named = {name: cell for name, cell in zip(columns, cells, strict=False) if cell is not None}
            if named.keys() & _HEADINGS:  # and not a row of sums
                yield where, {name: unescaped(calculated(cell, where)) for name, cell in named.items()}


def _from_rows(rows: list[Row], locale: str | None = None) -> list[Document]:
    def shown_by(name: str) -> tuple[str, ...]:
        found = conventions_shown([readings_of(cells[name], _TYPES[name]) for _, cells in rows if name in cells])
        if name == "date" and len(found) > 1:
            is_dotted = all("." in written(cells[name]) for _, cells in rows if name in cells)
            order = locale_conventions(locale).date_order if locale else "DMY" if is_dotted else None
            return (order,) if order and order in found else found
        return (".",) if "." in found and any("confidence" in cells for _, cells in rows) else found

    conventions = {name: shown_by(name) for name in _TYPES}
    return [_row_document(where, cells, conventions) for where, cells in rows if "error" not in cells]


def _row_document(where: str, cells: dict[str, Value], conventions: dict[str, tuple[str, ...]]) -> Document:
    """A row that names no file is a supplier's, and all of its values are a person's."""
    texts = {name: written(cell) for name, cell in cells.items()}
    document = Document(texts.get("source", ""), page_numbers(cells.get("pages", cells.get("page")), where) or [])
    status, corrected = texts.get("status", "").casefold(), re.findall(r"\w+", texts.get("corrected", ""))
    document.status = status if status in ("review", "confirmed") and document.source else "accepted"  # type: ignore[assignment]
    document.kind, document.attachment = texts.get("kind", "receipt").casefold(), texts.get("attachment")
    document.web_addresses = web_addresses_in(
        f"//{each}" for each in re.split(r"[\s,;'\[\]]+", texts.get("web_addresses", ""))
    )
    document.warnings = [Notice(code, "") for code in _WARNINGS if f"{code}:" in texts.get("warnings", "")]
    for name in (name for name in _FIELDS if name in cells):
        known = known_from((cells[name],), _TYPES.get(name, "text"), conventions.get(name, ()))
        if len(known.values) > 1:
            options = " or ".join(map(written, known.values))
            raise InputError(
                f"{where}: the {name} {shown(texts[name])} may be {options}: write it so"
                + ", or give a locale" * (name == "date")
            )
        if known.values:
            origin = "corrected" if name in corrected or not document.source else "read"
            document.fields[name] = Field("", known.values[0], _AS_PRINTED, [], _TYPES.get(name, "text"), origin)  # type: ignore[arg-type]
        else:
            logger.warning(f"{where}: {shown(texts[name])} under '{name}' cannot be read, and is left out")
    if "currency" in document.fields:
        document.fields["currency"].value = texts["currency"].upper() if texts["currency"].isalpha() else None
    if "name_as_read" in texts and (name_field := document.fields.get("merchant_name")):
        read = Field(texts["name_as_read"], texts["name_as_read"], _AS_PRINTED, [])
        origin = "corrected" if name_field.origin == "corrected" else "history"
        document.fields["merchant_name"] = replace(name_field, origin=origin, alternatives=[read])  # type: ignore[arg-type]
    return document
