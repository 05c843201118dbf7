"""Rectangles of set text, and the ways to put them together. Lengths are in points."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ppkie.data.generated.marks import wrap
from ppkie.data.generated.paper.text import ems

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class PlacedText(NamedTuple):
    text: str
    left: float
    top: float
    width: float
    height: float


@dataclass
class Block:
    runs: list[PlacedText] = field(default_factory=list)
    width: float = 0.0
    height: float = 0.0

    def put(self, other: Block, left: float, top: float) -> None:
        self.runs += [PlacedText(text, x + left, y + top, width, height) for text, x, y, width, height in other.runs]
        self.width, self.height = max(self.width, left + other.width), max(self.height, top + other.height)

    def squeezed(self, width: float) -> Block:
        """In a narrower type, if that is needed to fit."""
        if self.width <= width:
            return self
        share = width / self.width
        runs = [run._replace(left=run.left * share, width=run.width * share) for run in self.runs]
        return Block(runs, width, self.height)


@dataclass(frozen=True)
class Font:
    """`leading` is the distance between lines, in font sizes. `stretch` is below 1 for a narrow type."""

    size: float
    leading: float
    mono: bool = False
    stretch: float = 1.0

    @property
    def line(self) -> float:
        return self.size * self.leading

    def scaled(self, factor: float) -> Font:
        return replace(self, size=self.size * factor)

    def width(self, text: str) -> float:
        return max(ems(part, self.mono) for part in text.split(";")) * self.size * self.stretch

    def set(self, text: str | Iterable[str], width: float = 1000, align: float = LEFT) -> Block:
        """A paragraph, or one for each text, wrapped to the width."""
        if not text:
            return Block()
        most = width / self.size / self.stretch + 0.6
        lines = wrap(text if isinstance(text, str) else ";".join(text), most, lambda word: ems(word, self.mono))
        widths = [min(self.width(line), width) for line in lines]
        widest = max(widths, default=0)
        runs = [
            PlacedText(line, (widest - own) * align, index * self.line, own, self.size)
            for index, (line, own) in enumerate(zip(lines, widths, strict=True))
        ]
        return Block(runs, widest, len(runs) * self.line)


def stack(blocks: Iterable[Block], gap: float = 0, align: float = LEFT) -> Block:
    filled = [block for block in blocks if block.runs]
    whole, widest = Block(), max((block.width for block in filled), default=0)
    for block in filled:
        whole.put(block, (widest - block.width) * align, whole.height + gap * bool(whole.runs))
    return whole


def row(cells: Sequence[Block], widths: Sequence[float], aligns: Sequence[float], gap: float, drop: float = 0) -> Block:
    """Cells in columns. Short cells stand at the top where `drop` is 0, and at the bottom where it is 1."""
    whole, left, tallest = Block(), 0.0, max(cell.height for cell in cells)
    for cell, width, align in zip(cells, widths, aligns, strict=True):
        fitted = cell.squeezed(width)
        whole.put(fitted, left + (width - fitted.width) * align, (tallest - cell.height) * drop)
        left += width + gap
    whole.width = left - gap
    return whole


def table(
    rows: Sequence[Sequence[str]], font: Font, aligns: Sequence[float], most: float, fill: float, padding: float = 0
) -> Block:
    """Columns as wide as their text. The gaps take up the share `fill` of the room that is left."""
    cells = [[font.set(text, most * 0.7, align) for text, align in zip(texts, aligns, strict=True)] for texts in rows]
    if not cells:
        return Block()
    widths = [max(cell.width for cell in column) for column in zip(*cells, strict=True)]
    gap = max((most - sum(widths)) * fill / max(len(widths) - 1, 1), font.size * 0.8)
    return stack((row(own, widths, aligns, gap) for own in cells), padding).squeezed(most)


def spread(blocks: Sequence[Block], width: float) -> Block:
    """Side by side, from one edge to the other."""
    widths = [block.width for block in blocks]
    gap = max((width - sum(widths)) / max(len(blocks) - 1, 1), 12)
    return row(blocks, widths, [LEFT] * len(blocks), gap).squeezed(width)
