"""Texts and their classes in a table, saved as TSV or CSV."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ppkie.data.readers.problems import shown
from ppkie.structures import Passage
from ppkie.structures.classes import fold
from ppkie.utils import limits
from ppkie.utils.errors import InputError
from ppkie.utils.files import read_text

Row = tuple[int, list[str]]  # the line on which it starts, and its cells

_TEXT_HEADINGS = ("text", "texts", "sentence", "content", "document", "review", "body", "message", "文本", "内容")
_PATH_HEADINGS = (
    "path",
    "file",
    "filename",
    "file_name",
    "file name",
    "filepath",
    "file_path",
    "image",
    "文件",
    "路径",
)
_LABEL_HEADINGS = ("label", "labels", "class", "category", "sentiment", "target", "topic", "type", "标签", "类别")
_DELIMITERS = "\t;,|"
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_LOOKED_AT = 200  # rows that decide the delimiter, and among which a header may stand


def read_text_table(path: str | Path, text_column: str | None = None, label_column: str | None = None) -> list[Passage]:
    """A header names the two columns. With none, the table has just two, and the longer one is the text."""
    rows = _rows(read_text(path), path)
    if not rows:
        return []
    text_names = [fold(text_column)] if text_column else (*_TEXT_HEADINGS, *_PATH_HEADINGS)
    label_names = [fold(label_column)] if label_column else _LABEL_HEADINGS
    for at, (_, cells) in enumerate(rows[:_LOOKED_AT]):
        names = [fold(cell) for cell in cells]
        found = [[names.index(name) for name in known if name in names] for known in (text_names, label_names)]
        if all(found):
            rows, width, (text_at, label_at) = rows[at + 1 :], len(cells), (found[0][0], found[1][0])
            rows = [row for row in rows if [fold(cell) for cell in row[1]] != names]
            break
    else:
        if text_column or label_column:
            raise InputError(f"{path}: no row names the columns '{text_names[0]}' and '{label_names[0]}'")
        width, (text_at, label_at) = 2, _unnamed_columns(rows, path)
    passages = []
    for line, cells in rows:
        if len(cells) > width:
            raise InputError(
                f"{path}:{line}: the row has {len(cells)} cells and not {width}: "
                "put a text that holds the separator in quotes"
            )
        text, label = ((cells[at] if at < len(cells) else "") for at in (text_at, label_at))
        if not text or not label:
            raise InputError(f"{path}:{line}: the row has no {'class' if text else 'text'}: {shown(' '.join(cells))}")
        limits.TEXT_CHARACTERS.check(len(text), f"{path}:{line}")
        passages.append(Passage(text, label=label, origin=f"{path}:{line}"))
    return passages


def _unnamed_columns(rows: Sequence[Row], path: str | Path) -> tuple[int, int]:
    advice = "head the columns 'text' and 'label', or name them with text_column and label_column"
    width = Counter(len(cells) for _, cells in rows).most_common(1)[0][0]
    if width != 2:
        raise InputError(
            f"{path}:{rows[0][0]}: expected a text and a class, and most rows have {width} cells: {advice}"
        )
    pairs = [cells for _, cells in rows if len(cells) == 2]
    text_at = max((0, 1), key=lambda at: (len({cells[at] for cells in pairs}), sum(len(cells[at]) for cells in pairs)))
    counts = Counter(fold(cells[1 - text_at]) for cells in pairs)
    first = pairs[0]
    if (
        len(pairs) > len(counts)
        and counts[fold(first[1 - text_at])] == 1
        and re.fullmatch(r"\w{1,20}( \w+)?", first[text_at])
    ):
        raise InputError(f"{path}:{rows[0][0]}: {shown(', '.join(first))} looks like a header: {advice}")
    return text_at, 1 - text_at


def _rows(text: str, path: str | Path) -> list[Row]:
    """The rows that are not empty, without the empty cells at their ends."""
    csv.field_size_limit(max(csv.field_size_limit(), limits.LABEL_BYTES.most))
    if stated := re.match(r"sep=(.)\n", text):
        text, delimiter = text[stated.end() - 1 :], stated[1]
    else:
        start = "\n".join(text.split("\n", _LOOKED_AT)[:_LOOKED_AT])
        delimiter = max(_DELIMITERS, key=lambda each: _regularity(start, each))
    rows = _unquoted_rows(text) if delimiter == "\t" else None
    if rows is None:
        reader, rows, line = (
            csv.reader(io.StringIO(text), delimiter=delimiter, strict=True, skipinitialspace=True),
            [],
            1,
        )
        try:
            for cells in reader:
                rows.append((line, cells))
                line = reader.line_num + 1
        except csv.Error as error:
            raise InputError(f"{path}:{line}: a quotation mark is not closed, or not doubled ({error})") from error
    filled = [(line, [cell.strip() for cell in cells]) for line, cells in rows]
    for _, cells in filled:
        while cells and not cells[-1]:
            cells.pop()
    return [(line, cells) for line, cells in filled if cells]


def _regularity(text: str, delimiter: str) -> float:
    """The share of rows that the delimiter splits evenly. A tab is seldom there by chance, so any split counts."""
    plain = _unquoted_rows(text) if delimiter == "\t" else None
    rows = [cells for _, cells in plain] if plain else csv.reader(io.StringIO(text), delimiter=delimiter)
    widths = [len(cells) for cells in rows if cells]
    split = Counter(width for width in widths if width > 1)
    return (split.total() if delimiter == "\t" else max(split.values(), default=0)) / max(len(widths), 1)


def _unquoted_rows(text: str) -> list[Row] | None:
    """Programs write TSV with no quoting, so that a text may start with a quotation mark. None if it is quoted."""
    rows = [(number, line.split("\t")) for number, line in enumerate(text.split("\n"), start=1) if line.strip()]
    has_stray_quote = any(cell[:1] == '"' and not _QUOTED.fullmatch(cell) for _, cells in rows for cell in cells)
    return rows if has_stray_quote and len({len(cells) for _, cells in rows}) == 1 else None
