"""The numbered lines of a CSV file or of a workbook's sheets, for a caller that finds the header its own way.

for sheet in read_sheets(path, fit=lambda lines: max(len(cells) for _, cells in lines)):
    for number, cells in sheet.lines:
        ...
"""

from __future__ import annotations

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ppkie.data.readers.values_file.sheets import SheetLine, Uncalculated, visible_sheets
from ppkie.structures.record import Value
from ppkie.utils.errors import InputError, PpkieError
from ppkie.utils.files import read_bytes, read_text
from ppkie.utils.limits import Limit

VALUES_BYTES = Limit(256 * 2**20, "bytes in a values file, once unpacked")
VALUES_ROWS = Limit(1_000_000, "rows in a values file")
VALUES_COLUMNS = Limit(1_000, "columns in a values file")
ABOVE_THE_HEADER = 50  # rows that a title may take

_FORMULA_TEXT = re.compile(r'="(.*)"')  # how programs keep a number's leading zeros in a CSV file


class SheetLines(NamedTuple):
    """`where` names the file and the sheet in a message. A CSV file is one sheet, with the file's name.

    `lines` are those that are not empty, each with the number of the line or row that it starts on. An empty cell is
    None, and those at a line's end are left off. Pass a cell through `calculated` before it is used.
    """

    where: str
    name: str
    lines: list[SheetLine]


def is_workbook(path: Path) -> bool:
    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise InputError(f"{path}: save this spreadsheet as XLSX or CSV")
    return path.suffix.lower() in (".xlsx", ".xlsm")


def read_sheets(path: Path, fit: Callable[[list[SheetLine]], float], rows: Limit = VALUES_ROWS) -> list[SheetLines]:
    """A CSV file's separator is the one whose first lines have the highest `fit`, such as their header's width."""
    if is_workbook(path):
        return _workbook_sheets(path, rows)
    text, separators = read_text(path, VALUES_BYTES), ",;\t|"
    if stated := re.match(r'"?sep=(.)"?.*', text):
        text, separators = text[stated.end() :], stated[1]
    start = "\n".join(text.split("\n", 2 * ABOVE_THE_HEADER)[: 2 * ABOVE_THE_HEADER])

    def fit_of(separator: str) -> float:
        lines = _filled(_csv_lines(start, separator, path, strict=False), str(path), rows)
        return fit(lines) if lines else 0

    lines = _filled(_csv_lines(text, max(separators, key=fit_of), path), str(path), rows)
    return [SheetLines(str(path), path.stem, lines)]


def calculated(cell: Value | Uncalculated, where: str) -> Value:
    if isinstance(cell, Uncalculated):
        raise InputError(
            f"{where}: the formula in {cell.cell} has no stored result: "
            "open the workbook in a spreadsheet program, recalculate it and save it, or type the value there"
        )
    return cell


def _csv_lines(text: str, separator: str, path: Path, strict: bool = True) -> Iterator[SheetLine]:
    reader, line = csv.reader(io.StringIO(text), delimiter=separator, strict=strict, skipinitialspace=True), 1
    try:
        for cells in reader:
            yield line, [match[1] if (match := _FORMULA_TEXT.fullmatch(cell)) else cell for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}:{line}: a quotation mark is not closed, or not doubled ({error})") from error


def _workbook_sheets(path: Path, rows: Limit) -> list[SheetLines]:
    content = read_bytes(path, VALUES_BYTES)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            VALUES_BYTES.check(sum(part.file_size for part in archive.infolist()), str(path))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of styles and extensions, which do not matter here
            named = ((f"{path}[{name}]", name, lines) for name, lines in visible_sheets(content))
            return [SheetLines(where, name, _filled(lines, where, rows)) for where, name, lines in named]
    except PpkieError:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise
        raise InputError(f"{path}: the workbook is damaged, or has a password ({error})") from error


def _filled(lines: Iterable[SheetLine], where: str, rows: Limit) -> list[SheetLine]:
    kept: list[SheetLine] = []
    for number, cells in lines:
        cells = [(cell.strip().lstrip("\ufeff") or None) if isinstance(cell, str) else cell for cell in cells]
        while cells and cells[-1] is None:
            cells.pop()
        if cells:
            kept.append((number, cells))
            VALUES_COLUMNS.check(len(cells), f"{where}:{number}")
            rows.check(len(kept), where)
    return kept
