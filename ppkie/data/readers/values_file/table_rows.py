"""Documents from tables: one table has a row for each, and others may have their items and taxes."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence

from ppkie.data.readers.problems import shown
from ppkie.data.readers.values_file.cells import written
from ppkie.data.readers.values_file.known import Spot, WrittenDocument
from ppkie.data.readers.values_file.tables import ValuesTable
from ppkie.structures.record import Value
from ppkie.utils import limits
from ppkie.utils.errors import InputError

_PLACE = ("file", "attachment", "pages", "page", "part_of_page")
# What ppkie's own tables say about a document, beside its fields.
_ABOUT = re.compile(
    r"kind|status|warnings|error|document|item|row|corrected|counts|joined_files|(.+_)?(confidence|origin)"
)
# These follow `joined_files`. Elsewhere, or without the first of a group, such a column is a user's field.
_ABOUT_LATER = (
    ("review_note",),
    ("note",),
    ("name_as_read", "web_addresses"),
    ("payment_line", "payment_date", "payment_amount", "payment_currency", "payment_text"),
)
_REPEATED = {"merchant_name", "date", "currency"}  # a document's fields, which ppkie also writes beside its items
_NAMES_ITEMS = re.compile(r"item|line|position|明细")
# ppkie's mark on text that a spreadsheet would run, or change into a number or a date.
_ESCAPED = re.compile(r"'(?=\s*[-=+@－＝＋＠(\d$€£¥.,]|[a-z]{3,9}\W{0,2}\d|true$|false$)", re.IGNORECASE)
_NO_VALUE = re.compile(r"[-–—?]+|#?n/a|nan|null|#(div/0!|ref!|value!|name\?|num!)", re.IGNORECASE)
_SPOT = re.compile(r"x(\d{1,9}) ?y(\d{1,9})", re.IGNORECASE)
_PAGE_RANGE = re.compile(r"(\d{1,9})(?: ?(?:[-–]|to) ?(\d{1,9}))?")


def is_own(table: ValuesTable) -> bool:
    """Whether ppkie wrote the table."""
    return "warnings" in table.columns or "confidence" in table.columns


def rows_of_tables(tables: Sequence[ValuesTable], notes: list[str]) -> list[WrittenDocument]:
    """The first table that is not named for items has the documents, as has any other with its columns."""
    first = next((table for table in tables if not _NAMES_ITEMS.search(table.name)), tables[0])
    rows = [row for table in tables if table.columns == first.columns for row in _rows(table, is_own(first), notes)]
    for table in (table for table in tables if table.columns != first.columns):
        if table.name == "taxes":
            add_rows(rows, table, "taxes", is_own(first), notes)
        elif _NAMES_ITEMS.search(table.name) or "description" in table.columns:
            add_rows(rows, table, "items", is_own(first), notes)
        elif not is_own(first):
            notes.append(f"the sheet '{table.name}' is left out: name it 'items' if it holds the item rows")
    return rows


def add_rows(documents: Sequence[WrittenDocument], table: ValuesTable, part: str, own: bool, notes: list[str]) -> None:
    """Give each row of a table of `items` or `taxes` to its document."""
    by_file = defaultdict(list)
    for document in documents:
        if not document.extra.get("error"):
            by_file[document.file.casefold()].append(document)
    own = own or is_own(table)
    for row in _rows(table, own, notes):
        owners = [each for each in by_file[row.file.casefold()] if row.attachment in (None, each.attachment)]
        owners = [each for each in owners if not (row.pages and each.pages) or set(row.pages) <= set(each.pages)]
        owners = [each for each in owners if row.spot in (None, each.spot)]
        if len(owners) > 1:
            raise InputError(f"{row.where}: {row.file} has several documents: say in a column 'pages' which is meant")
        if not owners:
            notes.append(f"{row.where}: the row is left out, since no document is named {shown(row.file)}")
        elif row.fields:
            if getattr(owners[0], part) is None:
                setattr(owners[0], part, [])
            repeated = owners[0].fields.keys() & _REPEATED if own else ()
            getattr(owners[0], part).append({name: row.fields[name] for name in row.fields if name not in repeated})


def _rows(table: ValuesTable, own: bool, notes: list[str]) -> list[WrittenDocument]:
    rows, later = [], _about_later(table.columns)
    for where, cells in table.rows:
        cells = {name: unescaped(cell) for name, cell in cells.items()}
        if "file" not in cells:
            notes.append(f"{where}: the row is left out, since it names no file")
            continue
        row = WrittenDocument(written(cells["file"]).replace("\\", "/"), where)
        row.pages = page_numbers(cells.get("pages", cells.get("page")), where)
        row.attachment = written(cells["attachment"]) if "attachment" in cells else None
        row.spot = spot_in(cells.get("part_of_page"), where)
        for name, cell in cells.items():
            if own and (name in later or _ABOUT.fullmatch(name)):
                row.extra[name] = written(cell)
            elif name not in _PLACE and not _NO_VALUE.fullmatch(written(cell)):
                row.fields[name] = (cell,)
        rows.append(row)
    return rows


def _about_later(columns: Sequence[str]) -> set[str]:
    later = columns[columns.index("joined_files") :] if "joined_files" in columns else ()
    found = {name for group in _ABOUT_LATER if group[0] in later for name in group}
    return found - {"note"} if "review_note" in found else found


def unescaped(cell: Value) -> Value:
    return cell[1:] if isinstance(cell, str) and _ESCAPED.match(cell) else cell


def spot_in(cell: object, where: str) -> Spot | None:
    """From `x550 y1120`."""
    if cell is None:
        return None
    if not (found := _SPOT.fullmatch(str(cell).strip())):
        raise InputError(f"{where}: {shown(str(cell))} names no part of a page: give a pixel in it, as x550 y1120")
    return int(found[1]), int(found[2])


def page_numbers(cell: object, where: str) -> list[int] | None:
    """From `3`, `1-2`, `1, 2`, `1 to 2 and 5` or a list."""
    if cell is None or cell == []:
        return None
    text = str(cell).strip("[]").replace("and", ",")
    ranges = [(int(first), int(last or first)) for first, last in _PAGE_RANGE.findall(text)]
    if not ranges or _PAGE_RANGE.sub("", text).strip(" ,;") or any(not 0 < first <= last for first, last in ranges):
        raise InputError(f"{where}: {shown(str(cell))} names no pages: write them as 3, or as 1 to 2")
    limits.PAGES.check(sum(last - first + 1 for first, last in ranges), where)
    return sorted({page for first, last in ranges for page in range(first, last + 1)})
