"""Words joined into boxes as OCR would cut them: a run on one line, which ends at a gap between columns."""

from __future__ import annotations

import itertools
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ppkie.reading.direction import in_reading_order
from ppkie.reading.pdf.words import Word
from ppkie.structures import geometry

# All in font sizes.
_SAME_LINE = 0.3  # between baselines
_SPACE, _NARROW_SPACE = 0.17, 0.05  # the least gap that is a space, and the least where the PDF has one as well
_COLUMN_GAP, _CELL_GAP = 1.1, 0.7  # the gap that ends a run: within one string of the PDF, and between two
_OVERPRINT = 0.4  # words that share this much lie on top of each other
_MARGIN = 0.32  # OCR's boxes reach this far past the ink
_CAPITALS = 0.7  # their height
_OTHER_PRINT = 2.0  # a word this many times the size of its neighbour is not of its run
_WATERMARK = 3.0  # times the page's usual size: such print may lie across lines, and has lines of its own
_SHADOW = 0.3  # how far off a word may be drawn again, to look bold or to cast a shadow


@dataclass
class WordRun:
    """Words of one line, from left to right."""

    words: list[Word]

    @property
    def text(self) -> str:
        parts = [self.words[0].text]
        for before, word in itertools.pairwise(self.words):
            least = _NARROW_SPACE if word.follows_space else _SPACE
            parts += [" " * bool(word.start - before.end > least * word.size), word.text]
        return unicodedata.normalize("NFC", in_reading_order("".join(parts)))

    @property
    def quad(self) -> np.ndarray:
        """(4, 2), from the corner at which the text starts."""
        size = max(word.size for word in self.words)
        lefts, tops, rights, bottoms = zip(*(word.level for word in self.words), strict=True)
        baseline = self.words[0].baseline
        ink = np.array([min(lefts), min(*tops, baseline - _CAPITALS * size), max(rights), max(*bottoms, baseline)])
        level = geometry.corners(ink + _MARGIN * size * np.array([-1, -1, 1, 1]))
        return geometry.rotate(level, np.radians(self.words[0].angle))

    @cached_property
    def is_doubtful(self) -> bool:
        """Whether only pixels can tell the text: a character is unknown or half hidden, or words lie on each other."""
        if any(word.string.is_replaced for word in self.words):
            return False  # its font is missing, so the pixels tell nothing
        overprinted = (a.level[2] - b.level[0] > _OVERPRINT * b.size for a, b in itertools.pairwise(self.words))
        return any(word.is_garbled for word in self.words) or any(overprinted)


def runs_of(words: Sequence[Word]) -> list[WordRun]:
    largest = _WATERMARK * np.median([word.size for word in words])
    groups = [word for word in words if word.size <= largest], [word for word in words if word.size > largest]
    return [run for group in groups for line in _lines(group) for run in _cut(line)]


def _lines(words: Sequence[Word]) -> Iterator[list[Word]]:
    line: list[Word] = []
    for word in sorted(words, key=lambda word: (word.angle, round(word.baseline, 1))):
        if line and (word.angle != line[0].angle or _is_below(word, line)):
            yield line
            line = []
        line.append(word)
    if line:
        yield line


def _is_below(word: Word, line: list[Word]) -> bool:
    # Words on one baseline always stay together, even where a column beside them is set a little higher.
    return word.baseline - line[0].baseline > _SAME_LINE * word.size and word.baseline - line[-1].baseline > 0.5


def _cut(line: list[Word]) -> list[WordRun]:
    runs: list[WordRun] = []
    end = -np.inf
    for word in sorted(line, key=lambda word: word.start):
        last = runs[-1].words[-1] if runs else word
        small, large = sorted([word.size, last.size])
        if (
            runs
            and word.text == last.text
            and word.start - last.start < min(_SHADOW * small, (last.end - last.start) / 2)
        ):
            continue
        gap = _COLUMN_GAP if word.string is last.string else _CELL_GAP
        if word.start - end > gap * small or large > _OTHER_PRINT * small:
            runs.append(WordRun([]))
            end = -np.inf
        runs[-1].words.append(word)
        end = max(end, word.end)
    return runs
