"""The cells of a workbook's visible sheets, as a spreadsheet shows them."""

from __future__ import annotations

import datetime
import io
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ppkie.data.readers.values_file.number_formats import shown_number
from ppkie.structures.record import Value

_NOT_CALCULATED = re.compile(rb"""fullCalcOnLoad=["'](1|true)""")
_LITERALS = re.compile(r'"[^"]*"|\[[^]]*]|\\.|am/pm')


@dataclass(frozen=True)
class Uncalculated:
    """A formula whose result the file does not store, in a cell such as D2."""

    cell: str


SheetLine = tuple[int, list[Value | Uncalculated]]  # its number, and its cells


def visible_sheets(content: bytes) -> Iterator[tuple[str, Iterator[SheetLine]]]:
    """Each sheet's name and lines."""
    import openpyxl

    # openpyxl gives either the results or the formulas.
    results, formulas = (
        openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=only) for only in (True, False)
    )
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = [name for name in archive.namelist() if name.endswith("workbook.xml")]
        # A program that cannot calculate may store 0 for every formula, and ask the spreadsheet to do so.
        zero_is_no_result = any(_NOT_CALCULATED.search(archive.read(name)) for name in parts)
    for sheet, written in zip(results.worksheets, formulas.worksheets, strict=True):
        if sheet.sheet_state == "visible":
            yield sheet.title, _lines(sheet, written, zero_is_no_result)


def _lines(results: Any, formulas: Any, zero_is_no_result: bool) -> Iterator[SheetLine]:
    def content(cell: Any, written: Any) -> Value | Uncalculated:
        is_missing = cell.value is None and cell.data_type != "str"  # the latter is a result of ""
        if written.data_type == "f" and (is_missing or (zero_is_no_result and cell.value == 0)):
            return Uncalculated(written.coordinate)
        return _shown(cell)

    for sheet in (results, formulas):
        sheet.reset_dimensions()  # some programs state a wrong size
    for number, rows in enumerate(zip(results.iter_rows(), formulas.iter_rows(), strict=True), 1):
        yield number, list(map(content, *rows))


def _shown(cell: Any) -> Value:
    value = cell.value
    if cell.data_type == "e":
        return None
    if isinstance(value, datetime.datetime | datetime.time):
        parts = _LITERALS.sub("", (cell.number_format or "").lower())
        if isinstance(value, datetime.datetime):
            if "h" not in parts or re.search("[dy]", parts):
                return value.date()
            value = value.time()
        return value.replace(second=value.second * ("s" in parts), microsecond=0)
    if isinstance(value, bool | datetime.timedelta):
        return str(value)
    return shown_number(value, cell.number_format) if isinstance(value, int | float) else value
