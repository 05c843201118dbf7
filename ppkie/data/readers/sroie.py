"""SROIE: `box/NAME.csv` with a box on each line, `key/NAME.json` with four fields, and `img/NAME.jpg`.

The data set does not say which boxes hold its fields. These labels are derived, by matching text.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np

from ppkie.data.readers import values
from ppkie.data.readers.class_names import BACKGROUND
from ppkie.data.readers.draft import Draft, LabelFile
from ppkie.data.readers.image_paths import is_file
from ppkie.data.readers.problems import Fault, shown
from ppkie.data.readers.runs import spans_of
from ppkie.data.readers.sroie_fields import FIELDS, field_characters
from ppkie.utils import limits
from ppkie.utils.errors import InputError
from ppkie.utils.files import read_text

_START = re.compile(r'\s*"?[-+.\deE]+"? *([,;\t|])')
_QUOTED = re.compile(r'"((?:[^"]|""){0,10000})"')
_KEY_FOLDERS = ("key", "entities")


def _cells(line: str, padded: bool = False) -> list[str]:
    """The eight coordinates and the text, which may hold the separator."""
    start = _START.match(line)
    cells = line.split(start[1], 8) if start else []
    if start is None or len(cells) < 9:
        raise Fault(f"expected eight coordinates and a text, with commas between them, not {shown(line)}")
    if padded:
        cells[8] = cells[8].rstrip(start[1])
    # The data set quotes nothing, and a spreadsheet quotes what holds a separator or a quote.
    quoted = _QUOTED.fullmatch(cells[8])
    if quoted and (cells[0].startswith('"') or start[1] in quoted[1] or '"' in quoted[1]):
        cells[8] = quoted[1].replace('""', '"')
    return [*(cell.strip('" ') for cell in cells[:8]), cells[8].strip()]


def _is_padded(lines: list[str]) -> bool:
    """Whether empty cells follow the texts: on every line, or to give all lines as many as the widest."""
    start = _START.match(lines[0])
    if start is None or len(lines) < 3:
        return False
    return all(line.endswith(start[1]) for line in lines) or len({line.count(start[1]) for line in lines}) == 1


def recognises(line: str) -> bool:
    try:
        values.quad(_cells(line[:1000])[:8])
    except Fault:
        return False
    return True


def drafts(file: LabelFile) -> Iterator[Draft]:
    entries: list[dict[str, Any]] = []
    lines = dict(islice(values.numbered_lines(file.text), limits.BOXES.most + 1))
    limits.BOXES.check(len(lines), str(file.path))
    padded = _is_padded(list(lines.values()))
    for number, line in lines.items():
        with file.reporter.at(f"{file.path}:{number}"):
            *coordinates, text = _cells(line, padded)
            entries.append({"text": text, "points": values.quad(coordinates).tolist()})
    limits.PAGE_CHARACTERS.check(sum(len(entry["text"]) for entry in entries), str(file.path))
    with file.reporter.at(str(file.path)):
        fields = _fields(file) if file.names else None
        if fields is not None:
            _label(entries, fields, file)
    yield Draft(str(file.path), entries, implied_image=file.paired_image("img", ".jpg"))


def _fields(file: LabelFile) -> dict[str, str] | None:
    folders = [file.sibling(name) for name in _KEY_FOLDERS if file.sibling(name).is_dir()]
    if not folders:
        return None
    paths = [folder / (file.path.stem + suffix) for folder in folders for suffix in (".json", ".txt")]
    path = next(filter(is_file, paths), None)
    if path is None:
        raise Fault(f"there is no file {paths[0]} with its fields")
    try:
        written = values.mapping(values.parse_file(read_text(path), path), "the file")
        fields = {name: values.string(written[name], f"'{name}'") for name in FIELDS if written.get(name)}
    except Fault as fault:
        raise InputError(f"{path}: {fault}") from None
    limits.BOX_CHARACTERS.check(max(map(len, fields.values()), default=0), str(path))
    return {name: text for name, text in fields.items() if text.strip()}


def _label(entries: list[dict[str, Any]], fields: dict[str, str], file: LabelFile) -> None:
    points = np.array([entry["points"] for entry in entries]).reshape(-1, 4, 2)
    owners = field_characters([entry["text"] for entry in entries], points, fields)
    for entry, characters in zip(entries, owners, strict=True):
        held = [name for name in characters if name]
        entry["label"] = max(dict.fromkeys(held), key=held.count, default=BACKGROUND)
        if len(set(characters)) > 1:
            entry["spans"] = spans_of(characters, {name: name for name in FIELDS})
    found = {name for characters in owners for name in characters}
    for name, text in fields.items():
        if name not in found:
            file.reporter.remark(str(file.path), f"no box holds the {name} {shown(text)}")
