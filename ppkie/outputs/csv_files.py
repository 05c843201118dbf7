"""Tables as CSV files that a spreadsheet opens safely."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import IO

from ppkie.outputs.cells import storable
from ppkie.outputs.doubts import Result
from ppkie.outputs.tables import Table, TableCell
from ppkie.structures import Field
from ppkie.utils.files import replacing

_FORMULA = re.compile(r"[\t\r\n]|\s*[-=+@－＝＋＠]")
_MONTH = r"""(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?
    |oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"""
_TIME = r"(?: \d+:\d+(?::\d+)?(?:\.\d+)? (?:\ ?[ap]m?)? | \d{1,2}\ [ap]m? )"
_NUMBER = r"[.,]?\d[\d.,]* (?:e[-+]?\d+)?"
_DATE = rf"""(?: \d{{1,2}}\ ?[-/]\ ?\d{{1,4}} (?:\ ?[-/]\ ?\d{{1,4}})? | \d{{4}}[-/]\d{{1,3}} (?:[-/]\d{{1,2}})?
    | \d{{1,2}}[-/.\ ]{{0,2}}{_MONTH} (?:[-/.,\ ]{{0,2}}\d{{2,4}})?
    | {_MONTH}[-/.\ ]{{0,2}}\d{{1,4}} (?:[-/,\ ]{{1,2}}\d{{2,4}})? )"""
_CONVERTED = re.compile(
    rf"""\(?[$€£¥]?\ ?{_NUMBER}\ ?[%€]?\)? | \d+\ \d+/\d+ | {_DATE} (?:\ {_TIME})? | {_TIME} | true | false""",
    re.IGNORECASE | re.VERBOSE,
)
_SHOWN_AS_TYPED = re.compile(r"0|[1-9][0-9]{0,10}")  # from 12 digits on, a spreadsheet shows 4.00638E+12


def write_csv(table: Table, results: Iterable[Result], path: Path) -> None:
    """A field without a value leaves its cell empty, and `warnings` quotes its text."""
    with replacing(path) as temporary, temporary.open("w", encoding="utf-8", newline="") as file:
        _write(table.heading, table.cells_of_all(results), file)


def csv_text(table: Table, results: Iterable[Result]) -> str:
    """What `write_csv` writes. Encode it as UTF-8."""
    return rows_text(table.heading, table.cells_of_all(results))


def rows_text(heading: Sequence[str], rows: Iterable[Sequence[TableCell]]) -> str:
    """Any rows as CSV."""
    text = io.StringIO(newline="")
    _write(heading, rows, text)
    return text.getvalue()


def _write(heading: Sequence[str], rows: Iterable[Sequence[TableCell]], file: IO[str]) -> None:
    file.write("\ufeff")  # Excel needs the BOM to see UTF-8.
    writer = csv.writer(file)
    writer.writerow(map(_text, heading))
    writer.writerows(map(_shown, cells) for cells in rows)


def _shown(cell: TableCell) -> str:
    if isinstance(cell, Field):
        return _text(cell.value) if isinstance(cell.value, str) else cell.to_dict()["value"] or ""
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, float):
        return f"{cell:.4f}"
    return str(cell) if isinstance(cell, int) else _text(cell or "")


def _text(text: str) -> str:
    """With a `'` before what a spreadsheet would run as a formula, or change into a number, a date or a time."""
    text = storable(text)
    changes = _CONVERTED.fullmatch(text.strip()) and not _SHOWN_AS_TYPED.fullmatch(text)
    return f"'{text}" if changes or _FORMULA.match(text) else text
