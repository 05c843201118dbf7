"""Predicted pages as lines of text with class probabilities for each character, however its boxes were cut."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any

import numpy as np

from ppkie.postprocess.kie_postprocess import KiePrediction
from ppkie.structures import Page, geometry
from ppkie.values import Conventions, find_amounts, join_texts

_PAGE_GAP = 10.0  # line heights from one page to the next, so that no text runs on between them
_FAINT = 0.01  # a belief that no rule acts on
_WORD_GAP = 1.0  # line heights between boxes that still read as one text
_BEFORE_THOUSANDS = re.compile(r"\d{1,3} (?=\d{3})")
_BROKEN_AMOUNT = re.compile(r"\d\n[.,]\d\d(?!\d)|\d[.,]\n\d\d(?!\d)")


@dataclass(eq=False)
class Segment:
    """Boxes that stand close on one line, as one text. The arrays have a row for each character."""

    page: int  # its index among the text's pages
    line: int  # counted through all pages
    text: str
    boxes: np.ndarray  # -1 for white space
    offsets: np.ndarray  # the character's place in its box's text
    rows: np.ndarray  # of `table`, which the page's segments share
    rectangles: np.ndarray
    legibility: np.ndarray  # OCR's score, held within 0 and 1: other engines give percentages, or -1
    table: np.ndarray  # the class probabilities of the page's boxes and pieces

    @property
    def probabilities(self) -> np.ndarray:
        return self.table[self.rows]


@dataclass(eq=False)
class Cut:
    """`text[start:end]` of a segment, and the value that it reads as."""

    segment: Segment
    start: int
    end: int
    value: Any = None

    @cached_property
    def _printed(self) -> np.ndarray:
        return self.start + np.flatnonzero(self.segment.boxes[self.start : self.end] >= 0)

    @property
    def text(self) -> str:
        return self.segment.text[self.start : self.end].strip()

    @property
    def line(self) -> int:
        return self.segment.line

    @property
    def page(self) -> int:
        return self.segment.page

    @property
    def characters(self) -> list[tuple[int, int]]:
        """Each character's box, and its place in that box's text."""
        return list(
            zip(*(each[self._printed].tolist() for each in (self.segment.boxes, self.segment.offsets)), strict=True)
        )

    @property
    def box_ids(self) -> list[int]:
        return list(dict.fromkeys(self.segment.boxes[self._printed].tolist()))

    @cached_property
    def rectangle(self) -> np.ndarray:
        rectangles = self.segment.rectangles[self._printed]
        return np.concatenate([rectangles[:, :2].min(axis=0), rectangles[:, 2:].max(axis=0)])

    @property
    def digits(self) -> int:
        return sum(map(str.isdigit, self.text))

    @property
    def has_cents(self) -> bool:
        return isinstance(self.value, Decimal) and self.value.as_tuple().exponent == -2

    @property
    def legibility(self) -> float:
        return float(self.segment.legibility[self._printed].min())

    @cached_property
    def _probabilities(self) -> list[float]:
        return self.segment.table[self.segment.rows[self._printed]].mean(axis=0).tolist()

    def belief(self, classes: Sequence[int]) -> float:
        """The probability that this text has one of the classes."""
        return sum(map(self._probabilities.__getitem__, classes), 0.0)

    def overlaps(self, other: Cut) -> bool:
        return self.segment is other.segment and self.start < other.end and other.start < self.end


def joined(cuts: Iterable[Cut]) -> str:
    return join_texts([cut.text for cut in cuts])


class PageText:
    """One page, or the pages of a document one under the other, as `lines` of `segments`.

    Rules work on these and not on boxes, so `TOTAL: 12.50` gives the same whether OCR cut it into one box or three.
    """

    def __init__(self, predictions: Sequence[KiePrediction], conventions: Conventions | None = None) -> None:
        self.predictions, self.conventions = predictions, conventions or Conventions()
        self.lines: dict[int, list[Segment]] = {}
        top = 0.0
        for index, prediction in enumerate(predictions):
            page = prediction.page
            rectangles = geometry.upright(page.points, page.turn) + np.array([0, top, 0, top])
            top = rectangles[:, 3].max(initial=top) + _PAGE_GAP
            characters, table = _character_rows(prediction)
            written = [at for at, text in enumerate(page.texts) if text.strip()]
            for line in geometry.text_lines(rectangles[written]):
                number, groups = len(self.lines), _close_groups([written[at] for at in line], rectangles)
                self.lines[number] = [
                    Segment(index, number, *_characters_of(page, boxes, rectangles, characters), table)
                    for boxes in groups
                ]
        self.segments = [segment for line in self.lines.values() for segment in line]

    @classmethod
    def unpredicted(cls, pages: Sequence[Page]) -> PageText:
        """The text alone, with one class for all of it."""
        certain = [np.ones((len(page.boxes), 1)) for page in pages]
        return cls([KiePrediction(page, [""], rows, [], rows[:0]) for page, rows in zip(pages, certain, strict=True)])

    def find(self, finder: Callable[[str], Iterable[Any]], classes: Sequence[int] | None = None) -> list[Cut]:
        """What a finder of values sees, in reading order. With `classes`, only in segments that may have one."""
        segments = (
            self.segments if classes is None else dict.fromkeys(run.segment for run in self.runs(classes, _FAINT))
        )
        return [
            Cut(segment, found.start, found.end, found.value) for segment in segments for found in finder(segment.text)
        ]

    @cached_property
    def amounts(self) -> list[Cut]:
        return [part for cut in self.find(self._amounts_in) for part in self._without_count(cut)]

    def _amounts_in(self, text: str) -> Iterable[Any]:
        return find_amounts(text, self.conventions)

    def _without_count(self, cut: Cut) -> list[Cut]:
        """`6 960,00` is one amount, unless the model takes the 6 for something else, such as a quantity."""
        count = _BEFORE_THOUSANDS.match(cut.segment.text, cut.start, cut.end)
        if count is None:
            return [cut]
        first, last = cut.segment.probabilities[[cut.start, count.end()]]
        if first[last.argmax()] > 0.3 * last.max():
            return [cut]
        rest = self._amounts_in(cut.segment.text[count.end() : cut.end])
        return [Cut(cut.segment, count.end() + found.start, count.end() + found.end, found.value) for found in rest]

    def runs(self, classes: Sequence[int], least: float = 0.5, within_box: float | None = None) -> list[Cut]:
        """The stretches of text whose probability of having one of the classes passes `least`, in reading order.

        Inside a box that holds such a stretch, passing `within_box` is enough: a box is seldom cut mid-name.
        """
        if not self.segments:
            return []
        segments, offsets, boxes, rows, table = self._printed
        beliefs = table[:, list(classes)].sum(axis=1)[rows]
        is_in = beliefs > least
        if within_box is not None:
            holds_one = np.bincount(boxes, is_in) > 0
            is_in |= (beliefs > within_box) & holds_one[boxes]
        goes_on = np.zeros(len(is_in) + 1, bool)
        goes_on[1:-1] = is_in[1:] & is_in[:-1] & (segments[1:] == segments[:-1])
        firsts, lasts = np.flatnonzero(is_in & ~goes_on[:-1]), np.flatnonzero(is_in & ~goes_on[1:])
        stretches = [
            Cut(self.segments[segments[first]], int(offsets[first]), int(offsets[last]) + 1)
            for first, last in zip(firsts, lasts, strict=True)
        ]
        return [cut for cut in stretches if any(map(str.isalnum, cut.text))]

    @cached_property
    def _printed(self) -> list[np.ndarray]:
        """For each character but white space: its segment, place there, box and row, counted through all pages.

        Last comes the table of those rows.
        """
        tables = {each.page: each.table for each in self.segments}
        firsts = dict(zip(tables, np.cumsum([0, *map(len, tables.values())]).tolist(), strict=False))
        columns = [
            (
                np.full(len(each.text), index),
                np.arange(len(each.text)),
                each.boxes + firsts[each.page],
                each.rows + firsts[each.page],
            )
            for index, each in enumerate(self.segments)
        ]
        is_printed = np.concatenate([each.boxes for each in self.segments]) >= 0
        whole = [np.concatenate(column)[is_printed] for column in zip(*columns, strict=True)]
        return [*whole, np.concatenate(list(tables.values()))]


def _character_rows(prediction: KiePrediction) -> tuple[list[np.ndarray], np.ndarray]:
    """A table of probabilities, and for each box the row of each of its characters."""
    rows = [np.full(len(text), box) for box, text in enumerate(prediction.page.texts)]
    for row, (box, start, end) in enumerate(prediction.pieces, start=len(rows)):
        rows[box][start:end] = row
    return rows, np.concatenate([prediction.box_probabilities, prediction.piece_probabilities])


def _close_groups(line: list[int], rectangles: np.ndarray) -> list[list[int]]:
    groups = [line[:1]]
    for before, box in itertools.pairwise(line):
        if rectangles[box, 0] - rectangles[before, 2] < _WORD_GAP:
            groups[-1].append(box)
        else:
            groups.append([box])
    return groups


def _characters_of(
    page: Page, boxes: list[int], rectangles: np.ndarray, characters: Sequence[np.ndarray]
) -> tuple[str, np.ndarray, np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """The text of boxes that stand close, and a segment's arrays."""
    text, places = "", []
    for box in boxes:
        own = page.boxes[box].text
        seam = f"{text[-2:]}\n{own[:4]}"
        if text and not _BROKEN_AMOUNT.search(seam) and " " in join_texts([text[-1], own[0]]):
            text += " "
            places.append((box, 0))
        text += own
        places += [(box, at) for at in range(len(own))]
    owners, offsets = np.array(places).T
    left, top, right, bottom = rectangles[owners].T
    step = (right - left) / [len(page.boxes[owner].text) for owner in owners]
    return (
        text,
        np.where([character.isspace() for character in text], -1, owners),
        offsets,
        np.array([characters[owner][at] for owner, at in places]),
        np.stack([left + step * offsets, top, left + step * (offsets + 1), bottom], axis=1),
        np.clip([page.boxes[owner].score for owner in owners], 0, 1),
    )
