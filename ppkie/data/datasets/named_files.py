"""A table whose text column names files: their texts, as `infer-cls` reads them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PureWindowsPath

from ppkie.data.readers.image_paths import ImageFinder, is_file
from ppkie.data.readers.problems import shown
from ppkie.inference.texts import texts_of
from ppkie.reading.page_reader import PageReader
from ppkie.reading.suffixes import DOCUMENT_SUFFIXES
from ppkie.structures import Passage
from ppkie.utils.errors import InputError
from ppkie.utils.log import progress

_SUFFIXES = DOCUMENT_SUFFIXES | {".txt"}
_LOOKED_AT = 200  # rows


def names_files(rows: Sequence[Passage], folders: Sequence[Path]) -> bool:
    """Whether most texts end as a document's name does, or are the paths of files."""
    cells = [row.text.replace("\\", "/") for row in rows[:: max(len(rows) // _LOOKED_AT, 1)]]
    named = sum(
        PureWindowsPath(cell).suffix.lower() in _SUFFIXES or any(is_file(folder / cell) for folder in folders)
        for cell in cells
    )
    return 2 * named > len(cells)


def pages_named(rows: Sequence[Passage], folders: Sequence[Path], reader: PageReader) -> list[list[Passage]]:
    """For each row, its file's text or that of each page, with the row's class. Blank pages are left out."""
    finder = ImageFinder()
    files = [finder.find(row.text.replace("\\", "/"), folders, moves=False) for row in rows]
    for row, file in zip(rows, files, strict=True):  # before OCR has taken its time
        if not is_file(file):
            raise InputError(
                f"{row.where}: there is no file {shown(row.text)} in {folders[0]}: name the files' folder as data_dir, "
                "or set paths to false if the column holds the texts themselves"
            )
    return [_pages(row, file, reader) for row, file in zip(rows, progress(files, "files"), strict=True)]


def _pages(row: Passage, file: Path, reader: PageReader) -> list[Passage]:
    try:
        texts = [each.text.strip() for each in texts_of(file, reader)]
    except InputError as error:
        raise InputError(f"{row.where}: {error}") from error
    if not any(texts):
        raise InputError(f"{row.where}: no text was found in {file}")
    return [replace(row, text=text) for text in texts if text]
