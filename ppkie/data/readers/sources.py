"""Which files a path stands for."""

from __future__ import annotations

from pathlib import Path

from ppkie.data.readers.draft import LABEL_SUFFIXES
from ppkie.data.readers.paddle import PPOCRLABEL_FILE
from ppkie.reading.suffixes import DOCUMENT_SUFFIXES
from ppkie.structures.classes import natural_key
from ppkie.utils.errors import InputError

_BOX_SUFFIXES = (".csv", ".txt")


def is_label_source(path: str | Path) -> bool:
    """Whether a path holds boxes and text, and so needs no OCR. A folder does if it has nothing but JSON files."""
    path = Path(path)
    try:
        if path.is_dir():
            return {entry.suffix.lower() for entry in _entries(path)} == {".json"}
        if path.suffix.lower() in (*LABEL_SUFFIXES, *DOCUMENT_SUFFIXES) or not path.is_file():
            return path.suffix.lower() in LABEL_SUFFIXES
        with path.open("rb") as file:
            head = file.read(1024)
    except (OSError, InputError):
        return False
    return b"\0" not in head and b"%PDF-" not in head and (b"[{" in head or b"[[" in head or b'{"' in head)


def ppocrlabel_file(folder: Path) -> Path | None:
    return next((entry for entry in _entries(folder) if entry.name.lower() == PPOCRLABEL_FILE.lower()), None)


def page_files(folder: Path, form: str | None) -> list[Path]:
    """The files of a set that keeps one for each page, in natural order."""
    places = [(folder / "annotations", (".json",)), (folder / "box", _BOX_SUFFIXES)]
    is_boxes = form == "sroie" or (form is None and folder.resolve().name == "box")
    for place, suffixes in [*places, (folder, _BOX_SUFFIXES if is_boxes else (".json",))]:
        files = [entry for entry in _entries(place) if entry.suffix.lower() in suffixes] if place.is_dir() else []
        if files:
            return files
    if (folder / "Cache.cach").exists():
        raise InputError(f"{folder}: no {PPOCRLABEL_FILE}; in PPOCRLabel, choose File, Export Label")
    raise InputError(f"{folder}: the folder has no {PPOCRLABEL_FILE}, annotations/, box/ or JSON files; name the file")


def _entries(folder: Path) -> list[Path]:
    try:
        visible = [entry for entry in folder.iterdir() if not entry.name.startswith(".")]
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}") from error
    return sorted(visible, key=lambda entry: natural_key(entry.name))
