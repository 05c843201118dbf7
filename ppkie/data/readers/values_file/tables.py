"""The tables of a CSV file or a workbook: where the header is, and which column names the files."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from ppkie.data.readers.values_file.known import column_name
from ppkie.data.readers.values_file.lines import ABOVE_THE_HEADER, SheetLines, calculated, read_sheets
from ppkie.data.readers.values_file.sheets import SheetLine
from ppkie.structures.record import Value
from ppkie.utils.errors import InputError

FILE_HEADINGS = ("file", "file_name", "filename", "file_path", "filepath", "path", "source", "文件", "文件名")

_A_DOCUMENT = re.compile(r".\.(pdf|jpe?g|jfif|png|webp|tiff?|bmp|gif|hei[cf]|avif|xml|eml)$", re.IGNORECASE)


@dataclass
class ValuesTable:
    """Each of `rows` is its place and its filled cells by column. The column that names the files is `file`."""

    name: str
    columns: list[str]
    rows: list[tuple[str, dict[str, Value]]]


def read_tables(path: Path) -> list[ValuesTable]:
    """A CSV file's one table, or the visible sheets that have a column of files."""
    sheets = read_sheets(path, _header_width)
    is_own = any(sheet.name == "documents" for sheet in sheets)  # in whose sums a category may be called "file"
    tables = [table for sheet in sheets if not (is_own and sheet.name == "sums") and (table := _table(sheet))]
    if not tables:
        raise InputError(f"{path}: no row heads the columns: name one 'file', and each of the others after its field")
    return tables


def _header_width(lines: list[SheetLine]) -> int:
    header = _header(lines)
    return len(lines[header[0]][1]) if header else 0


def _header(lines: list[SheetLine]) -> tuple[int, int] | None:
    """The header's index and the column of files: by its heading, or else by the file names under it."""
    headed = None
    for index, (_, cells) in enumerate(lines[:ABOVE_THE_HEADER]):
        names = [column_name(cell) for cell in cells]
        known = [names.index(heading) for heading in FILE_HEADINGS if heading in names]
        files = [at for at, cell in enumerate(cells) if _A_DOCUMENT.search(str(cell))]
        if known and len(cells) > 1 and not files and (headed is None or len(cells) > len(lines[headed[0]][1])):
            headed = index, known[0]
        elif files and index and len(cells) > 1:
            if headed and headed[1] in files:
                return headed
            above = lines[index - 1][1]
            if len(above) > max(1, files[0]) and not _A_DOCUMENT.search(str(above[files[0]])):
                return headed or (index - 1, files[0])
    return headed


def _table(sheet: SheetLines) -> ValuesTable | None:
    where, name, lines = sheet
    if (header := _header(lines)) is None:
        return None
    header_line, headings = lines[header[0]]
    columns = ["" if heading is None else column_name(calculated(heading, where)) for heading in headings]
    columns[header[1]] = "file"
    if twice := next((column for column in columns if column and columns.count(column) > 1), None):
        raise InputError(f"{where}:{header_line}: two columns are named '{twice}'")
    rows: list[tuple[str, dict[str, Value]]] = []
    for line, cells in lines[header[0] + 1 :]:
        if len(cells) > len(columns):
            raise InputError(
                f"{where}:{line}: the row has {len(cells)} cells under {len(columns)} headings: "
                "head each column, and put a value that holds the separator in quotes"
            )
        if cells != headings:  # files that were joined end to end repeat their header
            named = {column: cell for column, cell in zip(columns, cells, strict=False) if column and cell is not None}
            # A row that names no file, such as one of sums, is left out later, so its formulas do not matter.
            rows.append((f"{where}:{line}", {key: calculated(named[key], where) for key in named if "file" in named}))
    return ValuesTable(column_name(name), [column for column in columns if column], rows)
