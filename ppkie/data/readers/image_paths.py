"""Finding the image that a label file names, which may have been saved on another machine."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

from ppkie.reading.suffixes import IMAGE_SUFFIXES

_DRIVE = re.compile(r"[A-Za-z]:/")
_DEEPEST = 40  # folders of a path that are worth trying


def parent_folder(folder: Path) -> Path:
    """The folder above, for `.` and `..` too."""
    return folder.parent if folder.name not in ("", "..") else folder.resolve().parent


def image_named(stem: str, folders: Iterable[Path | None]) -> Path | None:
    """The first image with this stem, for forms that pair files by name."""
    suffixes = [cased for suffix in sorted(IMAGE_SUFFIXES) for cased in (suffix, suffix.upper())]
    return next(filter(is_file, (folder / (stem + end) for folder in folders if folder for end in suffixes)), None)


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


class ImageFinder:
    """Matches names as Windows and macOS do, whatever their case and accent encoding, if no exact name exists."""

    def __init__(self) -> None:
        self._listings: dict[Path, dict[str, str]] = {}

    def find(self, written: str, folders: Sequence[Path], moves: bool) -> Path:
        """The image's path, or where it was expected. `written` has forward slashes.

        An absolute path, or one that `moves`, is also tried under the last folder with ever fewer leading parts.
        """
        parts = [part for part in written.split("/") if part not in ("", ".")]
        absolute = written.startswith("/") or bool(_DRIVE.match(written))
        candidates: list[tuple[Path, list[str]]] = []
        if Path(written).is_absolute():
            expected = Path(written)
            candidates.append((expected, []))
        elif absolute:
            expected = folders[-1].joinpath(*parts[-1:])
        else:
            expected = folders[0].joinpath(*parts)
            candidates += [(folder, parts) for folder in folders]
        if absolute or moves:
            candidates += [(folders[-1], parts[-length:]) for length in range(min(len(parts), _DEEPEST), 0, -1)]
        return next(filter(None, (self._existing(folder, tail) for folder, tail in candidates)), expected)

    def _existing(self, path: Path, parts: Sequence[str]) -> Path | None:
        for part in parts:
            if part != ".." and not os.path.lexists(path / part):
                part = self._listing(path).get(_plain(part), "")
            if not part:
                return None
            path = path / part
        return path if is_file(path) else None

    def _listing(self, folder: Path) -> dict[str, str]:
        if folder not in self._listings:
            try:
                self._listings[folder] = {_plain(path.name): path.name for path in sorted(folder.iterdir())}
            except OSError:
                self._listings[folder] = {}
        return self._listings[folder]


def is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 (Path.is_file raises on a name that is too long)
