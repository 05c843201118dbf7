"""Documents from JSON: lists of accepted values, ppkie's own documents, or SROIE's folder of key files."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any

from ppkie.data.readers.problems import Fault, Reporter, shown
from ppkie.data.readers.values import numbered_lines, parse_file, parse_json
from ppkie.data.readers.values_file.known import Cells, WrittenDocument, column_name
from ppkie.data.readers.values_file.lines import VALUES_BYTES, VALUES_ROWS
from ppkie.data.readers.values_file.table_rows import page_numbers, spot_in
from ppkie.data.readers.values_file.tables import FILE_HEADINGS
from ppkie.structures.document import TAX_COLUMNS
from ppkie.structures.record import Value
from ppkie.structures.region import Region
from ppkie.utils.errors import InputError
from ppkie.utils.files import read_text

_LISTED_COLUMNS = {"items": ("description", "amount", "quantity", "unit_price"), "taxes": TAX_COLUMNS}
_NO_FIELDS = {"items", "taxes", "pages", "page", "attachment", "part_of_page"}
_SROIE_FIELDS = {"company": "merchant_name", "address": "merchant_address"}


def json_rows(text: str, path: Path, typed: Collection[str], required: Collection[str]) -> list[WrittenDocument]:
    """Where fields are lists, a key with a plain value is a remark, unless it is one of `typed`."""
    entries = _entries(text, path)
    listed = {key for _, entry in entries for key, value in entry.items() if isinstance(value, list)} - _NO_FIELDS
    rows = []
    for where, entry in entries:
        with Reporter(None).at(where):
            file_key = next((key for key in FILE_HEADINGS if isinstance(entry.get(key), str)), None)
            if file_key is None:
                raise Fault("there is no 'file' with the document's name")
            row = WrittenDocument(entry.pop(file_key).replace("\\", "/"), where)
            pages = entry.get("pages", entry.get("page"))
            if isinstance(pages, list) and any(isinstance(page, str) and page.isalpha() for page in pages):
                row.extra["pages"] = pages  # what each page is, and not which pages these are
            else:
                row.pages = page_numbers(pages, where)
            row.attachment = str(entry["attachment"]) if entry.get("attachment") else None
            row.spot = spot_in(entry.get("part_of_page") or _region_name(entry), where)
            row.items, row.taxes = _table(entry, "items"), _table(entry, "taxes")
            if isinstance(entry.get("fields"), dict) or (file_key == "source" and "error" in entry):
                _fill_from_document(row, entry, required)
            else:
                _fill(row, entry, listed.union(typed) if listed else entry.keys() - {"kind"})
            rows.append(row)
    return rows


def _region_name(entry: dict[str, Any]) -> str | None:
    """That of one of ppkie's own documents. Elsewhere, `region` may be any field."""
    if not (isinstance(entry.get("fields"), dict) and entry.get("region")):
        return None
    try:
        return Region.from_dict(entry["region"]).name
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise Fault("its 'region' does not have four corners") from error


def _entries(text: str, path: Path) -> list[tuple[str, dict[str, Any]]]:
    """The lines of JSON Lines, or the members of one JSON list."""
    if text.lstrip().startswith("["):
        found = [(f"{path}: entry {number}", each) for number, each in enumerate(parse_file(text, path), 1)]
    else:
        found = []
        for number, line in numbered_lines(text):
            with Reporter(None).at(f"{path}:{number}"):
                found.append((f"{path}:{number}", parse_json(line)))
    VALUES_ROWS.check(len(found), str(path))
    return [(where, _object(entry, where)) for where, entry in found]


def _object(entry: Any, where: str) -> dict[str, Any]:
    if not isinstance(entry, dict):
        raise InputError(f"{where}: expected an object with a document's values, not {shown(entry)}")
    return {column_name(key): value for key, value in entry.items()}


def _fill(row: WrittenDocument, entry: dict[str, Any], fields: Collection[str]) -> None:
    for key, value in entry.items():
        if key in _NO_FIELDS:
            continue
        if key not in fields:
            row.extra[key] = value
        elif (cells := _cells(value)) or value == []:
            row.fields[key] = cells


def _fill_from_document(row: WrittenDocument, entry: dict[str, Any], required: Collection[str]) -> None:
    row.extra |= {key: entry[key] for key in ("kind", "status", "error") if key in entry}
    row.fields = _filled(entry.get("fields") or {})
    if entry.get("status") == "confirmed":
        # A person has looked for these, and found none.
        row.fields |= {name: () for name in required if name not in row.fields}


def _table(entry: dict[str, Any], name: str) -> list[dict[str, Cells]] | None:
    rows, columns = entry.get(name), _LISTED_COLUMNS[name]
    if rows is None:
        return None
    if not isinstance(rows, list) or not all(isinstance(row, dict) or _is_listed(row, columns) for row in rows):
        raise Fault(f"'{name}' must list rows such as [{', '.join(columns)}], not be {shown(rows)}")
    return [_filled(row if isinstance(row, dict) else dict(zip(columns, row, strict=False))) for row in rows]


def _is_listed(row: Any, columns: Sequence[str]) -> bool:
    return isinstance(row, list) and 0 < len(row) <= len(columns)


def _filled(values: dict[str, Any]) -> dict[str, Cells]:
    return {column_name(name): cells for name, value in values.items() if (cells := _cells(value))}


def _cells(value: Any) -> Cells:
    cells = map(_cell, value if isinstance(value, list) else [value])
    return tuple(cell for cell in cells if cell not in (None, ""))


def _cell(value: Any) -> Value:
    if isinstance(value, dict) and "value" in value:  # a field of ppkie's own
        value = value["value"]
    if isinstance(value, list | dict):
        raise Fault(f"a value must be a text or a number, not {shown(value)}")
    if isinstance(value, float) and not math.isfinite(value):
        return None
    if isinstance(value, int | float) and not isinstance(value, bool):
        return Decimal(str(value))
    return None if value is None else str(value).strip()


def key_folder_rows(folder: Path) -> list[WrittenDocument]:
    """A JSON file of values for each document, named after it."""
    rows = []
    for path in sorted(path for path in folder.iterdir() if path.suffix.lower() in (".json", ".txt")):
        entry = _object(parse_file(read_text(path, VALUES_BYTES), path), str(path))
        rows.append(WrittenDocument(path.stem, str(path)))
        with Reporter(None).at(str(path)):
            renamed = {_SROIE_FIELDS.get(key, key): value for key, value in entry.items()}
            _fill(rows[-1], renamed, renamed)
    return rows
