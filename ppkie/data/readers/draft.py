"""What the reader of each form is given, and what it gives back."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ppkie.data.readers.problems import Reporter


@dataclass(frozen=True)
class LabelFile:
    """The file being read. With `labelled` false, a reader must not look at labels or links."""

    path: Path
    labelled: bool
    reporter: Reporter

    @property
    def folder(self) -> Path:
        return self.path.parent


@dataclass
class Draft:
    """A page whose values have not been checked yet.

    `entries` is a list with an object for each box, in the vocabulary that `boxes.py` reads.
    `links` holds (from, to) pairs of the entries' ids, for forms that keep links apart from boxes.
    `folders` are where `image` is looked for when the caller names none; by default the file's own.
    `moves` says that the folders in `image` may be wrong while the file's name is right.
    """

    origin: str
    entries: Any
    image: Any = None
    width: Any = None
    height: Any = None
    number: int = 1
    links: list[tuple[Any, Any]] | None = None
    folders: Sequence[Path] = ()
    moves: bool = False
