"""A till roll: rows of labelled text on a grid of characters, which become a page of pixel boxes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random

import numpy as np

from ppkie.data.generated.receipt import OTHERS
from ppkie.structures import Box, Page, geometry

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_FIRST_WIDE_CHARACTER = "\u2e80"
_NARROW = str.maketrans("", "", " .,:;'!iljtfrI()-/")


@dataclass(eq=False)
class TillCell:
    """The `align` point of the text goes to column `at`. Without `at`, it follows the cell before it."""

    text: str
    label: str = OTHERS
    at: float | None = None
    align: float = LEFT
    key: TillCell | None = None


def span(text: str) -> int:
    """The columns that a text takes on the grid: two for a Chinese character."""
    return len(text) if text.isascii() else sum(1 + (character >= _FIRST_WIDE_CHARACTER) for character in text)


def wrap(text: str, columns: float) -> list[str]:
    """The text broken at spaces. A word that is too long keeps a line to itself."""
    if span(text) <= columns:
        return [text]
    first, *words = text.split()
    lines = [first]
    for word in words:
        if span(lines[-1]) + 1 + span(word) <= columns:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return lines


class TillGrid:
    """Rows are added from the top. Cells that would collide move apart, and a row that is too long is condensed."""

    def __init__(self, rng: Random, columns: int) -> None:
        self.columns = columns
        self.typeface = rng.choices(("mono", "sans", "serif"), (15, 4, 1))[0]
        self.bold: set[int] = set()
        self._line_height = rng.uniform(21, 30)
        self._column_width = self._line_height * rng.uniform(0.46, 0.6)
        self._leading = rng.uniform(0.08, 0.45)
        self._margins = [rng.uniform(15, 70) for _ in range(4)]
        self._cells: list[TillCell] = []
        self._rectangles: list[tuple[float, float, float, float]] = []
        self._top = 0.0

    def width(self, text: str) -> float:
        if self.typeface == "mono":
            return span(text)
        return 0.98 * span(text) - 0.42 * (len(text) - len(text.translate(_NARROW)))

    def skip(self, lines: float = 1.0) -> None:
        self._top += lines

    def row(
        self,
        cells: Sequence[TillCell],
        *,
        align: float = LEFT,
        tall: float = 1.0,
        wide: float = 1.0,
        bold: bool = False,
    ) -> None:
        """`align` places a row whose first cell has no column. `tall` and `wide` enlarge the print."""
        cells = [cell for cell in cells if cell.text]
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
        if bold:
            self.bold.update(range(len(self._cells), len(self._cells) + len(cells)))
        self._cells += cells
        self._rectangles += [
            (start * condensed, self._top, (start + width) * condensed, self._top + tall)
            for start, width in zip(starts, widths, strict=True)
        ]
        self._top += tall + self._leading

    def spread(self, groups: Sequence[Sequence[TillCell]], tall: float = 1.0) -> None:
        """One row, with the first group at the left edge, the last at the right and the others between."""
        for index, group in enumerate(groups):
            length = sum(self.width(cell.text) + 1 for cell in group) - 1
            group[0].at = (self.columns - length) * index / max(len(groups) - 1, 1)
        for before, after in pairwise(groups):
            # Two spaces keep a group's last value from reading as part of the next group.
            end = (before[0].at or 0) + sum(self.width(cell.text) + 1 for cell in before)
            after[0].at = max(after[0].at or 0, end + 1)
        self.row([cell for group in groups for cell in group], tall=tall)

    def page(self, source: str) -> Page:
        left, top, right, bottom = self._margins
        scale = [self._column_width, self._line_height] * 2
        quads = geometry.corners(np.round(np.array(self._rectangles) * scale + [left, top] * 2))
        index_of = {cell: index for index, cell in enumerate(self._cells)}
        return Page(
            [Box(cell.text, quad, cell.label) for cell, quad in zip(self._cells, quads, strict=True)],
            [(index_of[cell.key], index) for cell, index in index_of.items() if cell.key is not None],
            source=source,
            width=round(left + self.columns * self._column_width + right),
            height=round(top + self._top * self._line_height + bottom),
        )
