"""The tables of a CSV file or a workbook: where the header is, and which column names the files."""

from __future__ import annotations

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ppkie.data.readers.values_file.known import column_name
from ppkie.data.readers.values_file.sheets import SheetLine, Uncalculated, visible_sheets
from ppkie.structures.record import Value
from ppkie.utils.errors import InputError, PpkieError
from ppkie.utils.files import read_bytes
from ppkie.utils.limits import Limit

VALUES_BYTES = Limit(256 * 2**20, "bytes in a values file, once unpacked")
VALUES_ROWS = Limit(1_000_000, "rows in a values file")
VALUES_COLUMNS = Limit(1_000, "columns in a values file")

FILE_HEADINGS = ("file", "file_name", "filename", "file_path", "filepath", "path", "source", "文件", "文件名")

_A_DOCUMENT = re.compile(r".\.(pdf|jpe?g|jfif|png|webp|tiff?|bmp|gif|hei[cf]|avif|xml|eml)$", re.IGNORECASE)
_ABOVE_THE_HEADER = 50  # rows that a title may take
_FORMULA_TEXT = re.compile(r'="(.*)"')  # how programs keep a number's leading zeros in a CSV file


@dataclass
class ValuesTable:
    """Each of `rows` is its place and its filled cells by column. The column that names the files is `file`."""

    name: str
    columns: list[str]
    rows: list[tuple[str, dict[str, Value]]]


def text_table(text: str, path: Path) -> ValuesTable:
    """The separator is the one that splits the header into the most columns."""
    separators = ",;\t|"
    if stated := re.match(r'"?sep=(.)"?.*', text):
        text, separators = text[stated.end() :], stated[1]
    start = "\n".join(text.split("\n", 2 * _ABOVE_THE_HEADER)[: 2 * _ABOVE_THE_HEADER])

    def header_width(separator: str) -> int:
        lines = _filled(_csv_lines(start, separator, path, strict=False), str(path))
        header = _header(lines)
        return len(lines[header[0]][1]) if header else 0

    table = _table(_csv_lines(text, max(separators, key=header_width), path), str(path), path.stem)
    if table is None:
        raise _no_header(path)
    return table


def _csv_lines(text: str, separator: str, path: Path, strict: bool = True) -> Iterator[SheetLine]:
    reader, line = csv.reader(io.StringIO(text), delimiter=separator, strict=strict, skipinitialspace=True), 1
    try:
        for cells in reader:
            yield line, [match[1] if (match := _FORMULA_TEXT.fullmatch(cell)) else cell for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}:{line}: a quotation mark is not closed, or not doubled ({error})") from error


def workbook_tables(path: Path) -> list[ValuesTable]:
    """The visible sheets that have a column of files."""
    content = read_bytes(path, VALUES_BYTES)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            VALUES_BYTES.check(sum(part.file_size for part in archive.infolist()), str(path))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of styles and extensions, which do not matter here
            found = [_table(lines, f"{path}[{name}]", name) for name, lines in visible_sheets(content)]
    except PpkieError:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise
        raise InputError(f"{path}: the workbook is damaged, or has a password ({error})") from error
    if not any(found):
        raise _no_header(path)
    return [table for table in found if table]


def _no_header(path: Path) -> InputError:
    return InputError(f"{path}: no row heads the columns: name one 'file', and each of the others after its field")


def _filled(lines: Iterable[SheetLine], where: str) -> list[SheetLine]:
    """The lines that are not empty, with None for an empty cell and without those at their ends."""
    kept: list[SheetLine] = []
    for number, cells in lines:
        cells = [(cell.strip().lstrip("\ufeff") or None) if isinstance(cell, str) else cell for cell in cells]
        while cells and cells[-1] is None:
            cells.pop()
        if cells:
            kept.append((number, cells))
            VALUES_COLUMNS.check(len(cells), f"{where}:{number}")
            VALUES_ROWS.check(len(kept), where)
    return kept


def _header(lines: list[SheetLine]) -> tuple[int, int] | None:
    """The header's index and the column of files: by its heading, or else by the file names under it."""
    headed = None
    for index, (_, cells) in enumerate(lines[:_ABOVE_THE_HEADER]):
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


def _table(all_lines: Iterable[SheetLine], where: str, name: str) -> ValuesTable | None:
    lines = _filled(all_lines, where)
    if (header := _header(lines)) is None:
        return None
    header_line, headings = lines[header[0]]
    columns = ["" if heading is None else column_name(_calculated(heading, where)) for heading in headings]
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
            rows.append((f"{where}:{line}", {key: _calculated(named[key], where) for key in named if "file" in named}))
    return ValuesTable(column_name(name), [column for column in columns if column], rows)


def _calculated(cell: Value | Uncalculated, where: str) -> Value:
    if isinstance(cell, Uncalculated):
        raise InputError(
            f"{where}: the formula in {cell.cell} has no stored result: "
            "open the workbook in a spreadsheet program, recalculate it and save it, or type the value there"
        )
    return cell
