"""Tables as the sheets of an Excel workbook, with real dates and numbers. Rows go to disk as they come."""

from __future__ import annotations

import datetime
import io
import re
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import closing
from decimal import Decimal
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from ppkie.collection.sums import Sums
from ppkie.outputs import sums_sheet
from ppkie.outputs.cells import storable
from ppkie.outputs.doubts import Result, needs_a_look, reasons
from ppkie.outputs.guard import check_outputs, writing
from ppkie.outputs.tables import TableCell, Tables, document_tables, field_key
from ppkie.structures import Document, Field, Schema
from ppkie.utils.files import replacing, writing_to
from ppkie.utils.limits import Limit

SHEET_ROWS = Limit(1_048_576, "rows in an Excel sheet; write CSV instead")

_EXACT_DIGITS = 15  # Excel rounds a longer number
_FIRST_DATE = datetime.date(1900, 3, 1)  # and miscounts or cannot show an earlier date
_CHARACTER_CODE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")  # and reads _x0041_ as the letter A
_MEASURED = 50  # results whose rows set the columns' widths, which a sheet states before its rows
_LEAST_WIDTH, _MOST_WIDTH, _FILTER_BUTTON = 13, 60, 4  # characters
_SUMS_WIDTH = 18
_WRAPPED = Alignment(wrap_text=True)
_HEADING_FONT, _CORRECTED_FONT = Font(name="Calibri", size=11, bold=True), Font(name="Calibri", size=11, color="1E5ADC")
_HISTORY_FONT = Font(name="Calibri", size=11, color="1B7A3D")
_UNCOUNTED_FONT = Font(name="Calibri", size=11, strike=True)
_HEADING, _DOUBTFUL, _WARNED, _FAILED = (
    PatternFill("solid", fgColor=colour) for colour in ("DDE3EA", "FFF4CC", "FFD27F", "F8D0D0")
)


def write_workbook(documents: Iterable[Document], schema: Schema, path: str | Path) -> None:
    """What `--xlsx` writes, under the same guard. `schema` is the extractor's."""
    check_outputs({"the workbook": path})
    listed = list(documents)
    with writing(path) as temporary:
        temporary.write_bytes(xlsx_bytes(document_tables(schema, any(each.payment for each in listed)), listed))


def write_xlsx(tables: Tables, results: Iterable[Result], path: Path) -> None:
    """A row that needs a look is yellow, and the values in doubt are orange. What a person corrected is blue.

    What a history gave is green. Amounts that belong in no sum are struck through. Purchases also get their sums.
    """
    with replacing(path) as temporary:
        # openpyxl leaves its archive open when a write fails, and Python prints a traceback as it collects that.
        temporary.write_bytes(xlsx_bytes(tables, results))


def xlsx_bytes(tables: Tables, results: Iterable[Result]) -> bytes:
    """What `write_xlsx` writes."""
    file = io.BytesIO()
    with writing_to(tempfile.gettempdir()):  # where the rows wait
        _write(tables, results, file)
    return file.getvalue()


def sheet_bytes(name: str, heading: Sequence[str], rows: Iterable[Sequence[TableCell]]) -> bytes:
    """A workbook of one sheet with any rows."""
    book, file, rows = _new_book(), io.BytesIO(), iter(rows)
    first = list(islice(rows, _MEASURED))
    with writing_to(tempfile.gettempdir()):
        with closing(_SheetWriter(book, name, heading, first)) as sheet:
            for cells in chain(first, rows):
                sheet.add(cells, [None] * len(cells))
        book.save(file)
    return file.getvalue()


def _new_book() -> Workbook:
    book = Workbook(write_only=True)
    book.properties.creator = "ppkie"
    return book


def _write(tables: Tables, results: Iterable[Result], file: IO[bytes]) -> None:
    book, schema = _new_book(), tables.schema
    # A purchase's pairs only say again what its fields do.
    parts = [tables.items, tables.taxes] if schema.is_purchase else [tables.items, tables.taxes, tables.pairs]
    results = iter(results)
    first = list(islice(results, _MEASURED))
    every = [tables.main, *parts]
    sheets = [_SheetWriter(book, table.name, table.heading, table.cells_of_all(first)) for table in every]
    sums = Sums() if schema.is_purchase and tables.main.name == "documents" else None
    try:
        for result in chain(first, results):
            fill = _FAILED if result.error is not None else _DOUBTFUL if needs_a_look(result) else None
            warned = {field_key(each.field) for each in reasons(result, schema) if each.field} if fill else set()
            for table, sheet in zip(every, sheets, strict=True):
                fills = [_WARNED if table is tables.main and key in warned else fill for _, key in table.columns]
                for cells in table.cells_of(result):
                    sheet.add(cells, fills, not isinstance(result, Document) or result.counts)
            if sums and isinstance(result, Document):
                sums.add(result)
    finally:
        for sheet in sheets:
            sheet.close()
    if sums:
        _write_sums(book.create_sheet("sums"), sums)
    book.save(file)


def _write_sums(sheet: Any, sums: Sums) -> None:
    for letter in "ABCDEFGH":
        sheet.column_dimensions[letter].width = _SUMS_WIDTH
    try:
        for remark in sums_sheet.remarks(sums):
            sheet.append([remark])
        for title, heading, rows in sums_sheet.blocks(sums):
            sheet.append([])
            sheet.append(_headings(sheet, [title], None))
            sheet.append(_headings(sheet, heading, _HEADING))
            for row in rows:
                fill = _DOUBTFUL if row[heading.index("to_check")] else None
                sheet.append([_cell(sheet, each, fill) for each in row])
    finally:
        sheet.close()


class _SheetWriter:
    def __init__(
        self, book: Workbook, name: str, headings: Sequence[str], first: Iterable[Sequence[TableCell]]
    ) -> None:
        self._name, self._columns, self._rows = name, len(headings), 1
        self._sheet = book.create_sheet(name)
        self._sheet.freeze_panes = "B2"
        for number, (heading, *cells) in enumerate(zip(headings, *first, strict=True), 1):
            needed = max([len(heading) + _FILTER_BUTTON, *(len(str(_stored(cell)[0])) + 3 for cell in cells)])
            width = min(max(needed, _LEAST_WIDTH), _MOST_WIDTH)
            self._sheet.column_dimensions[get_column_letter(number)].width = width
        self._sheet.append(_headings(self._sheet, headings, _HEADING))

    def add(self, cells: Sequence[TableCell], fills: Sequence[PatternFill | None], counts: bool = True) -> None:
        self._rows += 1
        SHEET_ROWS.check(self._rows, self._name)
        self._sheet.append([_cell(self._sheet, cell, fill, counts) for cell, fill in zip(cells, fills, strict=True)])

    def close(self) -> None:
        self._sheet.auto_filter.ref = f"A1:{get_column_letter(self._columns)}{self._rows}"
        self._sheet.close()


def _headings(sheet: Any, texts: Sequence[str], fill: PatternFill | None) -> list[Any]:
    cells = [_cell(sheet, text, fill) for text in texts]
    for cell in cells:
        cell.font = _HEADING_FONT
    return cells


def _cell(sheet: Any, content: TableCell, fill: PatternFill | None, counts: bool = True) -> Any:
    value, number_format = _stored(content)
    cell = WriteOnlyCell(sheet, value)
    cell.number_format = number_format
    if isinstance(value, str):
        cell.data_type = "s"  # openpyxl would make a formula of "=1+1", and an error of "#N/A"
    if isinstance(content, str) and len(content) > _MOST_WIDTH:
        cell.alignment = _WRAPPED
    if fill:
        cell.fill = fill
    if isinstance(content, Field) and content.type == "amount" and not counts:
        cell.font = _UNCOUNTED_FONT
    elif isinstance(content, Field) and content.origin == "corrected":
        cell.font = _CORRECTED_FONT
    elif isinstance(content, Field) and content.origin == "history":
        cell.font = _HISTORY_FONT
    return cell


def _stored(content: TableCell) -> tuple[Any, str]:
    """The cell's value and its number format. What Excel cannot hold exactly is text."""
    value = content.value if isinstance(content, Field) else content
    if value is None or value == "":
        return None, "General"
    if isinstance(value, bool):
        return "yes" if value else "no", "@"
    if isinstance(value, int | float):
        return (round(value, 4), "0%") if isinstance(value, float) else (value, "0")
    if isinstance(value, Decimal) and len(value.as_tuple().digits) <= _EXACT_DIGITS:
        places = len(format(value, "f").partition(".")[2])
        is_amount = isinstance(content, Field) and content.type == "amount"
        return value, f"#,##0.{'0' * places}".rstrip(".") if is_amount else "General"
    if isinstance(value, datetime.date) and value >= _FIRST_DATE:
        return value, "yyyy-mm-dd"
    if isinstance(value, datetime.time):
        return value, "hh:mm:ss" if value.second else "hh:mm"
    return _CHARACTER_CODE.sub("_x005F_", storable(str(value))), "@"
