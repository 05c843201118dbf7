"""Telling the forms apart, and passing a file to the reader of its form."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from ppkie.data.readers import mmocr, paddle, values
from ppkie.data.readers.draft import Draft, LabelFile
from ppkie.utils.files import read_text

FORMS = ("ppocrlabel", "paddle", "mmocr")


def is_label_source(path: str | Path) -> bool:
    return Path(path).suffix.lower() in (".txt", ".json", ".jsonl")


def file_drafts(file: LabelFile, form: str | None) -> Iterator[Draft]:
    text = read_text(file.path)
    if not text.lstrip().startswith("{"):
        yield from paddle.drafts(text, file, form == "ppocrlabel" if form else None)
        return
    for number, line in values.numbered_lines(text):
        with file.reporter.at(f"{file.path}:{number}"):
            yield from mmocr.drafts(values.parse_json(line), f"{file.path}:{number}", file)
