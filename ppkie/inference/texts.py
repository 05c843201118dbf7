"""Whatever a user points a text model at, as texts. A scan's text remembers the boxes that it came from."""

from __future__ import annotations

import bisect
import io
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ppkie.inference.inputs import Source, source_name, unloaded_pages
from ppkie.inference.open_files import content_of, is_in_text_mode, stream_of
from ppkie.inference.running_text import Judge, is_long, running_text
from ppkie.reading.files import without_unread
from ppkie.reading.folders import documents_in
from ppkie.reading.page_reader import PageReader
from ppkie.reading.suffixes import DOCUMENT_SUFFIXES
from ppkie.structures import Page, geometry
from ppkie.utils import limits
from ppkie.utils.errors import InputError
from ppkie.utils.files import read_text


def check_text(text: str, limit: limits.Limit, where: str) -> None:
    limit.check(len(text), where)
    try:
        text.encode()
    except UnicodeEncodeError as error:  # a terminal in another encoding gives such arguments
        raise InputError(f"{where}: character {error.start + 1} is not UTF-8") from error


@dataclass(frozen=True)
class SourceText:
    """`starts` holds, for each box of `page`, where its text starts in `text`."""

    text: str
    source: str = "<text>"
    page: Page | None = None
    starts: Sequence[int] = ()

    def __post_init__(self) -> None:
        check_text(self.text, limits.TEXT_CHARACTERS, self.source)

    @classmethod
    def of_page(cls, page: Page, runs_on: Judge = is_long) -> SourceText:
        text, starts = running_text(page, runs_on)
        return cls(text, page.source, page.select(list(starts)), list(starts.values()))

    def boxes(self, start: int, end: int) -> list[list[list[float]]]:
        """The four corners of each part of `text[start:end]` on the page."""
        if self.page is None:
            return []
        quads = geometry.from_text_start(self.page.points, geometry.text_angle(self.page.points, self.page.turn))
        parts = []
        for at in range(max(bisect.bisect_right(self.starts, start) - 1, 0), bisect.bisect_left(self.starts, end)):
            length = len(self.page.boxes[at].text)
            first, last = max(start - self.starts[at], 0), min(end - self.starts[at], length)
            if first < last:
                parts.append(geometry.stretch_of(quads[at], first / length, last / length).round(1).tolist())
        return parts

    def heading(self) -> dict[str, Any]:
        """What a result says of its input."""
        return {"source": self.source, **({"page": self.page.number} if self.page else {}), "text": self.text}


def files_of(source: Source, suffixes: frozenset[str] = DOCUMENT_SUFFIXES) -> list[Source]:
    """A folder's text files, images and PDFs. Anything else stands for itself."""
    if not isinstance(source, str | os.PathLike) or not Path(source).is_dir():
        return [source]
    files = documents_in(Path(source), suffixes | {".txt"})
    if not files:
        raise InputError(f"{source}: the folder holds no text files, images or PDFs")
    return [*files]


def texts_of(
    source: Source, reader: PageReader, by_line: bool = False, runs_on: Judge = is_long
) -> Iterator[SourceText]:
    """A text for each page of an image or PDF. Another file is one text, or with `by_line` one for each line."""
    if not is_text_file(source):
        yield from (SourceText.of_page(reader(page), runs_on) for page in without_unread(list(unloaded_pages(source))))
        return
    name = source_name(source)
    text = _file_text(source, name)
    if by_line:
        lines = enumerate(text.split("\n"), start=1)
        yield from (SourceText(line, f"{name}:{number}") for number, line in lines if line.strip())
    else:
        yield SourceText(text, name)


def is_text_file(source: Source, others: frozenset[str] = DOCUMENT_SUFFIXES) -> bool:
    """An open file whose name has no ending is one only in text mode."""
    suffix = Path(source_name(source)).suffix.lower()
    if suffix in others:
        return False
    return isinstance(source, str | os.PathLike) or (
        stream_of(source) is not None and bool(suffix or is_in_text_mode(source))
    )


def _file_text(source: Source, name: str) -> str:
    if isinstance(source, str | os.PathLike):
        return read_text(name)
    try:
        return io.TextIOWrapper(io.BytesIO(content_of(source, limits.LABEL_BYTES)), "utf-8-sig").read()
    except UnicodeDecodeError as error:
        raise InputError(f"{name}: not UTF-8 text; save the file as UTF-8") from error
