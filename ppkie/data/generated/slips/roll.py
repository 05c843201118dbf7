"""A till roll: rows of marked text on a grid of characters, which become a page of pixel boxes."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np

from ppkie.data.generated.marks import CLOSER, OPENERS, labels_in, marked, plain, runs, wrap
from ppkie.data.generated.purchase import OTHERS, PURCHASE_CLASSES
from ppkie.structures import Box, Page, geometry

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_FIRST_WIDE_CHARACTER = "\u2e80"
_NARROW = str.maketrans("", "", " .,:;'!iljtfrI()-/")
_KEY = re.compile(r"\[(.*?)\]")
_RATE = re.compile(f"(%?)({OPENERS['Tax_rate_value']})([^{CLOSER}]*){CLOSER}( ?%)?")
_KEYS = {label: label.replace("_value", "_key") for label in PURCHASE_CLASSES if label.endswith("_value")}
_UNBROKEN = set(_KEYS) - {"Store_name_value", "Store_addr_value", "Customer_name_value", "Customer_addr_value"}
_KEYS |= dict.fromkeys(("Tax_rate_value", "Tax_net_value", "Tax_gross_value"), "Tax_key")


class Cell(NamedTuple):
    """The `align` point of the text goes to column `at`. Without `at`, it follows the cell before it."""

    text: str
    at: float | None = None
    align: float = LEFT


def span(text: str) -> int:
    """The columns that a text takes on the grid: two for a Chinese character."""
    text = plain(text)
    return len(text) if text.isascii() else sum(1 + (character >= _FIRST_WIDE_CHARACTER) for character in text)


def lines_of(text: str, columns: float) -> list[str]:
    return wrap(text, columns + 1, span)


def with_keys_marked(line: str) -> str:
    """Gives each `[key]` the class that goes with the value after it, or else with the one before it."""

    def as_key(key: re.Match[str]) -> str:
        near = labels_in(line[key.end() :]) + labels_in(line[: key.start()])[::-1]
        label = _KEYS.get(near[0]) if near else None
        return marked(key[1], label if label in OPENERS else OTHERS)

    return _KEY.sub(as_key, line)


class Roll:
    """Rows are added from the top. Cells that would collide move apart, and a row that is too long is condensed.

    `printed` holds the classes that are on the paper so far.
    """

    def __init__(self, rng: Random, columns: int) -> None:
        self.columns = columns
        self.typeface = rng.choices(("mono", "sans", "serif"), (15, 4, 1))[0]
        self.printed: set[str] = set()
        self._line_height = rng.uniform(21, 30)
        self._column_width = self._line_height * rng.uniform(0.46, 0.6)
        self._leading = rng.uniform(0.08, 0.45)
        self._margins = [rng.uniform(15, 70) for _ in range(4)]
        self._texts: list[str] = []
        self._rectangles: list[tuple[float, float, float, float]] = []
        self._top = 0.0

    def width(self, text: str) -> float:
        if self.typeface == "mono":
            return span(text)
        return 0.98 * span(text) - 0.42 * (len(text) - len(text.translate(_NARROW)))

    def skip(self, lines: float) -> None:
        self._top += lines

    def row(self, *cells: Cell, align: float = LEFT, tall: float = 1.0, wide: float = 1.0) -> None:
        """`align` places a row whose first cell has no column. `tall` and `wide` enlarge the print."""
        cells = tuple(cell._replace(text=cell.text.strip()) for cell in cells if plain(cell.text).strip())
        if not cells:
            return
        widths = [self.width(cell.text) * wide for cell in cells]
        needed = sum(widths) + len(cells) - 1
        condensed = min(1.0, self.columns / needed)
        room = self.columns / condensed
        free = (room - needed) * align
        starts: list[float] = []
        for cell, width in zip(cells, widths, strict=True):
            wanted = free if cell.at is None else cell.at - width * cell.align
            starts.append(max(wanted, free if starts or cell.at is None else 0))
            free = starts[-1] + width + 1
        for index in reversed(range(len(cells))):
            starts[index] = min(starts[index], room - widths[index])
            room = starts[index] - 1
        for cell, start, width in zip(cells, starts, widths, strict=True):
            self._texts.append(_with_percent(cell.text))
            self.printed.update(label for _, label in runs(cell.text))
            self._rectangles.append((start * condensed, self._top, (start + width) * condensed, self._top + tall))
        self._top += tall + self._leading

    def spread(self, texts: Sequence[str], tall: float = 1.0) -> None:
        """One row, with the first text at the left edge, the last at the right and the others between."""
        cells, free = [], 0.0
        for index, text in enumerate(texts):
            at = max((self.columns - self.width(text)) * index / (len(texts) - 1), free)
            cells.append(Cell(text, at))
            free = at + self.width(text) + 2  # or a value would read as a part of the next text
        self.row(*cells, tall=tall)

    def paragraph(self, text: str, align: float, size: float = 1.0) -> None:
        """A date or an amount stays on one line, whatever spaces it holds."""
        parts = runs(_with_percent(" ".join(text.split())))
        glued = "".join(marked(part.replace(" ", "\0") if label in _UNBROKEN else part, label) for part, label in parts)
        for line in lines_of(glued, self.columns / size):
            self.row(Cell(line.replace("\0", " ")), align=align, tall=size, wide=size)

    def page(self, source: str, parted: bool = False) -> Page:
        """`parted` cuts the boxes at each space where the class changes."""
        left, top, right, bottom = self._margins
        scale = [self._column_width, self._line_height] * 2
        quads = geometry.corners(np.round(np.array(self._rectangles) * scale + [left, top] * 2))
        return Page(
            [box for text, quad in zip(self._texts, quads, strict=True) for box in _boxes(text, quad, parted)],
            source=source,
            width=round(left + self.columns * self._column_width + right),
            height=round(top + self._top * self._line_height + bottom),
        )


def _with_percent(text: str) -> str:
    """A rate takes in the percent sign beside it."""
    return _RATE.sub(rf"\2\1\3\4{CLOSER}", text)


def _boxes(marked_text: str, quad: np.ndarray, parted: bool) -> Iterator[Box]:
    text, labels = plain(marked_text), [label for part, label in runs(marked_text) for _ in part]
    spaces = [at for at in range(1, len(text) - 1) if parted and text[at] == " " and labels[at - 1] != labels[at + 1]]
    for before, end in pairwise([-1, *spaces, len(text)]):
        start = before + 1
        if text[start:end].strip():
            points = geometry.stretch_of(quad, start / len(text), end / len(text)) if spaces else quad
            yield Box(text[start:end], points).with_character_labels(labels[start:end])
