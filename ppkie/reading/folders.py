"""Walking a folder, so that no file in it is passed over in silence."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ppkie.reading.suffixes import DOCUMENT_SUFFIXES
from ppkie.structures.classes import natural_key
from ppkie.utils import limits
from ppkie.utils.errors import InputError
from ppkie.utils.files import read_bytes, read_text, writing_to

FILED_LIST = ".ppkie-filed"  # in a folder of filed copies: a line with the name and size of each

_SAVED_RESULT = re.compile(r"(?P<page>(?P<file>.+?)(?:_\d+)?)_res\.json")
_SAVED_PICTURE = re.compile(r"(?P<page>.+)_(?:ocr_res|preprocessed)_img")
_PAGE_PICTURE = re.compile(r"(?P<file>.+)\.page\d+(?:-\d+)?\.png")  # saved for a labelling tool


class Unreadable(NamedTuple):
    """A folder that cannot be listed."""

    path: Path
    error: str


def files_under(folder: Path) -> Iterator[Path | Unreadable]:
    """The files of a folder and its subfolders, in natural order, but for hidden ones and the copies filed there.

    Links are followed, and each folder is entered once: under its own name, where the walk comes by that.
    """
    root, entered = Path(os.path.realpath(folder)), set()
    copies: set[Path] = set()
    pending = [folder]
    while pending:
        path = pending.pop()
        if not os.path.isdir(path):  # noqa: PTH112 (`Path.is_dir` raises for what is out of reach)
            yield path
            continue
        real = Path(os.path.realpath(path))
        if real in entered or (path != folder and path.is_symlink() and _leads_back(real, root)):
            continue
        entered.add(real)
        try:
            entries = [entry for entry in path.iterdir() if not entry.name.startswith(".")]
            os.stat(os.path.join(path, "."))  # noqa: PTH116, PTH118 (a folder may be listed and yet not entered)
        except OSError as error:
            yield Unreadable(path, f"{path}: the folder cannot be read: {error.strerror}")
            continue
        if path != folder:  # whoever names the folder of copies means to read them
            copies.update(_filed_in(path))
        entries = [entry for entry in entries if entry not in copies]
        pending += sorted(entries, key=lambda entry: (natural_key(entry.name), entry.name), reverse=True)


def note_filed(folder: Path, copy: Path, size: int) -> None:
    """So that reading a folder above this one does not take the copy for a document."""
    with writing_to(folder / FILED_LIST), (folder / FILED_LIST).open("a", encoding="utf-8") as file:
        file.write(json.dumps([copy.relative_to(folder).as_posix(), size]) + "\n")


def _filed_in(folder: Path) -> Iterator[Path]:
    """Without one that has another size now, which may be another document."""
    with suppress(InputError):
        for line in read_text(folder / FILED_LIST).splitlines():
            with suppress(OSError, ValueError, TypeError):
                name, size = json.loads(line)
                if (folder / name).stat().st_size == size:
                    yield folder / name


def _leads_back(target: Path, root: Path) -> bool:
    """Whether a link leads above the walk's root, or to a folder that the walk comes to anyway."""
    if target.is_relative_to(root):
        return not any(part.startswith(".") for part in target.relative_to(root).parts)
    return root.is_relative_to(target)


def with_saved_results(documents: set[Path], files: Iterable[Path]) -> set[Path]:
    """The documents, with the JSON that PaddleOCR 3 saves for a page in place of the pictures that it draws of it.

    Those show every word twice. Where the original lies beside its result, only the original is read.
    So it is beside the pictures of its pages that were saved for labelling.
    """
    results = {file: name for file in files if (name := _SAVED_RESULT.fullmatch(file.name))}
    pages = {file.parent / name["page"] for file, name in results.items()}
    drawn = {
        file
        for file in documents
        if (name := _SAVED_PICTURE.fullmatch(file.stem)) and file.parent / name["page"] in pages
    }
    drawn |= {
        file
        for file in documents
        if (name := _PAGE_PICTURE.fullmatch(file.name)) and file.parent / name["file"] in documents
    }
    originals = {file.parent / file.stem for file in documents}
    return (documents - drawn) | {
        file
        for file, name in results.items()
        if originals.isdisjoint([file.parent / name["page"], file.parent / name["file"]]) and _holds_text(file)
    }


def _holds_text(result: Path) -> bool:
    try:
        return b'"rec_texts"' in read_bytes(str(result), limits.LABEL_BYTES)
    except InputError:
        return True  # so that reading it reports why


def documents_in(folder: Path, suffixes: frozenset[str] = DOCUMENT_SUFFIXES) -> list[Path]:
    """The images and PDFs under a folder. A subfolder that cannot be read is an error."""
    files = []
    for found in files_under(folder) if folder.is_dir() else ():
        if isinstance(found, Unreadable):
            raise InputError(found.error)
        if found.suffix.lower() in suffixes:
            files.append(found)
    return files
