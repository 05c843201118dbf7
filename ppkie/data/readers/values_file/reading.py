"""From a values file of any form to typed values."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from ppkie.data.readers.problems import shown
from ppkie.data.readers.values_file.cells import readings_of
from ppkie.data.readers.values_file.columns import conventions_shown, known_from, proposed_type
from ppkie.data.readers.values_file.json_rows import json_rows, key_folder_rows
from ppkie.data.readers.values_file.known import (
    Cells,
    Column,
    Known,
    KnownDocument,
    ValuesFile,
    WrittenDocument,
    column_name,
)
from ppkie.data.readers.values_file.lines import VALUES_BYTES, is_workbook
from ppkie.data.readers.values_file.table_rows import add_rows, is_own, rows_of_tables
from ppkie.data.readers.values_file.tables import read_tables
from ppkie.structures import Schema
from ppkie.structures.record import Value
from ppkie.structures.schema import COLUMN_TYPES, TYPES
from ppkie.utils.errors import InputError, UsageError, did_you_mean
from ppkie.utils.files import read_text

_PARTS = ("fields", "items", "taxes")
_STANDARD_TYPES = {
    "fields": {},
    "items": {"description": "text", **COLUMN_TYPES},
    "taxes": {"rate": "number", "net": "amount", "amount": "amount"},
}
Place = tuple[str, str]  # one of _PARTS, and a column's name


def read_values(
    path: str | Path,
    *,
    items: str | Path | None = None,
    types: Mapping[str, str] | None = None,
    schema: Schema | None = None,
) -> ValuesFile:
    """Read CSV, XLSX, JSON Lines, or a folder with a JSON file for each document. `items` is a table of item rows.

    A column has the type that `types` gives it (an item's as `items.NAME`), or else that of the field of its name
    in `schema`, whose spelling it then takes. The type of any other is proposed from its cells.
    """
    path, schema = Path(path), schema or Schema()
    notes: list[str] = []
    wanted = {column_name(name): kind for name, kind in (types or {}).items()}
    rows, from_program = _rows(path, [*wanted, *map(column_name, schema.fields)], schema, notes)
    if items is not None:
        add_rows(rows, read_tables(Path(items))[0], "items", False, notes)
    rows = _distinct(_checked(rows, notes))
    cells = _cells_by_place(rows)
    if not cells:
        raise InputError(f"{path}: there are no values: give a row for each document, and a column for each field")
    kinds = _types(cells, wanted, schema, path)
    conventions = _conventions(cells, kinds, from_program)
    spellings = {(part, column_name(name)): name for part in _PARTS for name in getattr(schema, part)}

    def typed(part: str, given: dict[str, Cells], where: str) -> dict[str, Known]:
        found = {}
        for name, each in given.items():
            known = known_from(each, kinds[part, name], conventions[part, name])
            if known.is_unreadable:
                notes.append(f"{where}: {shown(known.texts[0])} under '{name}' is no {kinds[part, name]}")
            found[spellings.get((part, name), name)] = known
        return found

    documents = []
    for row in rows:
        item_rows = None if row.items is None else [typed("items", each, row.where) for each in row.items]
        tax_rows = None if row.taxes is None else [typed("taxes", each, row.where) for each in row.taxes]
        fields = typed("fields", row.fields, row.where)
        known = KnownDocument(row.file, row.where, fields, item_rows, tax_rows, row.pages, row.attachment, row.extra)
        documents.append(replace(known, spot=row.spot))
    columns: dict[str, dict[str, Column]] = {part: {} for part in _PARTS}
    for (part, name), kind in kinds.items():
        is_open = any(known_from((cell,), kind, conventions[part, name]).readings for cell in cells[part, name])
        columns[part][spellings.get((part, name), name)] = Column(kind, conventions[part, name] if is_open else ())
    return ValuesFile(documents, columns["fields"], columns["items"], columns["taxes"], notes)


def _rows(path: Path, typed: list[str], schema: Schema, notes: list[str]) -> tuple[list[WrittenDocument], bool]:
    """The rows, and whether a program wrote them, in which case `1.250` is not a thousand."""
    if path.is_dir():
        return key_folder_rows(path), True
    if path.suffix.lower() in (".json", ".jsonl", ".ndjson") or (not is_workbook(path) and _is_json(path)):
        text = read_text(path, VALUES_BYTES)
        return json_rows(text, path, typed, list(map(column_name, schema.required))), True
    tables = read_tables(path)
    return rows_of_tables(tables, notes), is_own(tables[0])


def _is_json(path: Path) -> bool:
    return read_text(path, VALUES_BYTES).lstrip().startswith("{")


def _checked(rows: list[WrittenDocument], notes: list[str]) -> list[WrittenDocument]:
    """Of ppkie's own documents: none that failed, and where a person has confirmed some, only those."""
    rows = [row for row in rows if row.fields or not row.extra.get("error")]
    confirmed = [row for row in rows if str(row.extra.get("status")).casefold() == "confirmed"]
    if confirmed and len(confirmed) < len(rows):
        notes.append(f"{len(rows) - len(confirmed)} of {len(rows)} documents are not confirmed, and are left out")
    return confirmed or rows


def _distinct(rows: list[WrittenDocument]) -> list[WrittenDocument]:
    seen: dict[object, WrittenDocument] = {}
    for row in rows:
        first = seen.setdefault((row.file, row.attachment, tuple(row.pages or ()), row.spot), row)
        if first.fields != row.fields:
            raise InputError(
                f"{row.where}: {row.file} has other values at {first.where}: give each document one row, "
                "with a column 'pages' where a file holds several, and put item rows in a table of their own"
            )
    return list(seen.values())


def _cells_by_place(rows: Iterable[WrittenDocument]) -> dict[Place, list[Value]]:
    cells: dict[Place, list[Value]] = {}
    for row in rows:
        for part, table in zip(_PARTS, ([row.fields], row.items or [], row.taxes or []), strict=True):
            for name, each in (pair for given in table for pair in given.items()):
                cells.setdefault((part, name), []).extend(each)
    return cells


def _types(cells: dict[Place, list[Value]], wanted: dict[str, str], schema: Schema, path: Path) -> dict[Place, str]:
    stated = {(part, name): kind for part in _PARTS for name, kind in _STANDARD_TYPES[part].items()}
    stated |= {(part, column_name(name)): spec.type for part in _PARTS for name, spec in getattr(schema, part).items()}
    # A field comes last, and so wins over an item's column of the same name.
    places = {name: (part, name) for part in reversed(_PARTS) for own, name in cells if own == part}
    places |= {f"{part}_{name}": (part, name) for part, name in cells if part != "fields"}
    for name, kind in wanted.items():
        if name not in places:
            raise UsageError(f"{path} has no column '{name}' with values: {did_you_mean(name, places)}")
        if kind.casefold() not in TYPES:
            raise UsageError(f"unknown type '{kind}' for '{name}': {did_you_mean(kind, TYPES)}")
        stated[places[name]] = kind.casefold()
    return {place: stated.get(place) or proposed_type(place[1], column) for place, column in cells.items()}


def _conventions(
    cells: dict[Place, list[Value]], kinds: dict[Place, str], from_program: bool
) -> dict[Place, tuple[str, ...]]:
    """A column that leaves its convention open follows the other columns, where those agree."""
    own = {place: conventions_shown([readings_of(cell, kinds[place]) for cell in cells[place]]) for place in cells}
    elsewhere = {each[0] for each in own.values() if len(each) == 1}
    if from_program and "," not in elsewhere:
        elsewhere.add(".")

    def is_mixed(place: Place) -> bool:
        readings = (readings_of(cell, kinds[place]).keys() & set(own[place]) for cell in cells[place])
        return any(0 < len(fitting) < len(own[place]) for fitting in readings)

    decided = {place: tuple(elsewhere.intersection(each)) for place, each in own.items()}
    return {place: decided[place] if len(decided[place]) == 1 and not is_mixed(place) else own[place] for place in own}
