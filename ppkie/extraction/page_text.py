"""Predicted pages as lines of text with class probabilities for each character, however its boxes were cut."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any

import numpy as np

from ppkie.postprocess.kie_postprocess import KiePrediction
from ppkie.structures import Page, geometry
from ppkie.values import Conventions, find_amounts, find_dates, find_identifiers, find_phones, find_times, join_texts
from ppkie.values.words import pattern

_PAGE_GAP = 10.0  # line heights from one page to the next, so that no text runs on between them
_WORD_GAP = 1.0  # line heights between boxes that still read as one text
_KEY = 40  # characters
_BEFORE_THOUSANDS = re.compile(r"\d{1,3} (?=\d{3})")
_BROKEN_AMOUNT = re.compile(r"\d\n[.,]\d\d(?!\d)|\d[.,]\n\d\d(?!\d)")
_PARSERS: dict[str, Callable[[str, Conventions], Iterable[Any]]] = {
    "amount": find_amounts,
    "number": lambda text, conventions: find_amounts(text.replace("%", " "), conventions),
    "date": find_dates,
    "time": lambda text, _: find_times(text),
    "phone": lambda text, _: find_phones(text),
    "identifier": lambda text, _: find_identifiers(text),
}


@dataclass(eq=False)
class Segment:
    """Boxes that stand close on one line, as one text. The arrays have a row for each character."""

    page: int  # its index among the text's pages
    line: int  # counted through all pages
    text: str
    boxes: np.ndarray  # -1 for white space
    rows: np.ndarray  # of `table`
    offsets: np.ndarray  # the character's place in its box's text
    rectangles: np.ndarray
    legibility: np.ndarray  # OCR's score, held within 0 and 1: other engines give percentages, or -1
    table: np.ndarray  # the class probabilities of all boxes and pieces
    before: str = ""  # the end of the text to its left

    def part(self, start: int, end: int) -> Segment:
        boxes, rows, offsets, rectangles, legibility = (
            each[start:end] for each in (self.boxes, self.rows, self.offsets, self.rectangles, self.legibility)
        )
        return Segment(
            self.page, self.line, self.text[start:end], boxes, rows, offsets, rectangles, legibility, self.table
        )


@dataclass(eq=False)
class Span:
    """`text[start:end]` of a segment, and the value that it reads as."""

    segment: Segment
    start: int
    end: int
    value: Any = None

    def __post_init__(self) -> None:
        self.text = self.segment.text[self.start : self.end].strip()
        self.line, self.page = self.segment.line, self.segment.page

    @cached_property
    def printed(self) -> np.ndarray:
        """The places in its segment of its characters, without white space."""
        return self.start + (self.segment.boxes[self.start : self.end] >= 0).nonzero()[0]

    @property
    def characters(self) -> Iterable[tuple[int, int]]:
        """Each character's box, and its place in that box's text."""
        return zip(self.segment.boxes[self.printed].tolist(), self.segment.offsets[self.printed].tolist(), strict=True)

    @property
    def box_ids(self) -> list[int]:
        return list(dict.fromkeys(self.segment.boxes[self.printed].tolist()))

    @cached_property
    def rectangle(self) -> np.ndarray:
        rectangles = self.segment.rectangles[self.printed]
        return np.concatenate([rectangles[:, :2].min(axis=0), rectangles[:, 2:].max(axis=0)])

    @property
    def digits(self) -> int:
        return sum(map(str.isdigit, self.text))

    @property
    def has_cents(self) -> bool:
        return isinstance(self.value, Decimal) and self.value.as_tuple().exponent == -2

    @property
    def legibility(self) -> float:
        return float(self.segment.legibility[self.printed].min())

    @cached_property
    def _probabilities(self) -> list[float]:
        return (self.segment.table[self.segment.rows[self.printed]].sum(axis=0) / len(self.printed)).tolist()

    def probability(self, classes: Sequence[int]) -> float:
        """That this text has one of the classes, by the network."""
        return sum(map(self._probabilities.__getitem__, classes), 0.0)

    @property
    def before(self) -> str:
        """The end of the text to its left."""
        return f"{self.segment.before} {self.segment.text[: self.start]}"[-_KEY:]

    def follows(self, meaning: str, then: str = "") -> bool:
        """Whether what stands before it on its line has one of these words of words.yml, and `then` more."""
        return bool(pattern(meaning, then).search(self.before))

    def overlaps(self, other: Span) -> bool:
        return self.segment is other.segment and self.start < other.end and other.start < self.end


def joined(spans: Iterable[Span]) -> str:
    return join_texts([span.text for span in spans])


class PageText:
    """One page, or the pages of a document one under the other, as `lines` of `segments`.

    Rules work on these and not on boxes, so `TOTAL: 12.50` gives the same whether OCR cut it into one box or three.
    """

    def __init__(self, predictions: Sequence[KiePrediction]) -> None:
        self.predictions, self.conventions = predictions, Conventions()
        tables = [np.concatenate([each.box_probabilities, each.piece_probabilities]) for each in predictions]
        self._table, self._parsed = np.concatenate(tables), dict[tuple[str, Segment], list[Span]]()
        self.lines: dict[int, list[Segment]] = {}
        top, first_row = 0.0, 0
        for index, prediction in enumerate(predictions):
            rectangles = geometry.upright(prediction.page.points, prediction.page.turn) + np.array([0, top, 0, top])
            for segment in self._segments(index, rectangles, first_row):
                line = self.lines.setdefault(segment.line, [])
                segment.before = f"{line[-1].before} {line[-1].text}"[-_KEY:] if line else ""
                line.append(segment)
            top, first_row = rectangles[:, 3].max(initial=top) + _PAGE_GAP, first_row + len(tables[index])
        self.segments = [segment for line in self.lines.values() for segment in line]

    @classmethod
    def unpredicted(cls, pages: Sequence[Page]) -> PageText:
        """The text alone, with one class for all of it."""
        certain = [np.ones((len(page.boxes), 1)) for page in pages]
        return cls([KiePrediction(page, [""], rows, [], rows[:0]) for page, rows in zip(pages, certain, strict=True)])

    def find(self, finder: Callable[[str], Iterable[Any]], segments: Iterable[Segment] | None = None) -> list[Span]:
        """What a finder of values sees in some segments, or in all, in reading order."""
        segments = self.segments if segments is None else segments
        return [Span(each, found.start, found.end, found.value) for each in segments for found in finder(each.text)]

    def values(self, kind: str, segments: Iterable[Segment] | None = None) -> list[Span]:
        """The same for a schema's type. A segment is parsed once."""
        spans = []
        for segment in self.segments if segments is None else segments:
            if (kind, segment) not in self._parsed:
                found = _PARSERS[kind](segment.text, self.conventions) if segment.text else ()
                self._parsed[kind, segment] = [Span(segment, each.start, each.end, each.value) for each in found]
            spans += self._parsed[kind, segment]
        return [part for span in spans for part in self._without_count(span)] if kind == "amount" else spans

    @cached_property
    def amounts(self) -> list[Span]:
        return self.values("amount")

    @cached_property
    def has_cents(self) -> bool:
        return any(span.has_cents for span in self.amounts)

    def _without_count(self, span: Span) -> list[Span]:
        """`6 960,00` is one amount, unless the network takes the 6 for something else, such as a quantity."""
        count = _BEFORE_THOUSANDS.match(span.segment.text, span.start, span.end)
        if count is None:
            return [span]
        first, last = self._table[span.segment.rows[[span.start, count.end()]]]
        if first[last.argmax()] > 0.3 * last.max():
            return [span]
        rest = find_amounts(span.segment.text[count.end() : span.end], self.conventions)
        return [Span(span.segment, count.end() + found.start, count.end() + found.end, found.value) for found in rest]

    def runs(self, classes: Sequence[int], least: float = 0.5, within_box: float = 1.0) -> list[Span]:
        """The stretches of text whose probability of having one of the classes passes `least`, in reading order.

        Inside a box that holds such a stretch, passing `within_box` is enough: a box is seldom cut mid-name.
        """
        of_rows = self._table[:, list(classes)].sum(axis=1)
        if not self.segments or of_rows.max() <= least:
            return []
        segments, offsets, boxes, rows = self._characters
        is_in = of_rows[rows] > least
        if within_box < least:
            is_in |= (of_rows[rows] > within_box) & (np.bincount(boxes, is_in) > 0)[boxes]
        goes_on = np.zeros(len(is_in) + 1, bool)
        goes_on[1:-1] = is_in[1:] & is_in[:-1] & (segments[1:] == segments[:-1])
        firsts, lasts = is_in & ~goes_on[:-1], is_in & ~goes_on[1:]
        ends = zip(segments[firsts].tolist(), offsets[firsts].tolist(), offsets[lasts].tolist(), strict=True)
        spans = (Span(self.segments[at], start, last + 1) for at, start, last in ends)
        return [span for span in spans if any(map(str.isalnum, span.text))]

    @cached_property
    def _characters(self) -> np.ndarray:
        """(4, N): for each character but white space, its segment, its place there, its box on any page and its row."""
        lengths = [len(each.text) for each in self.segments]
        segments, boxes = (
            np.repeat(range(len(lengths)), lengths),
            np.concatenate([each.boxes for each in self.segments]),
        )
        firsts = np.cumsum([0, *(each.page.size for each in self.predictions)])[[each.page for each in self.segments]]
        rows = np.concatenate([each.rows for each in self.segments])
        return np.stack([segments, _counted(lengths), boxes + firsts[segments], rows])[:, boxes >= 0]

    def _segments(self, index: int, rectangles: np.ndarray, first_row: int) -> Iterator[Segment]:
        """Those of one page. Their arrays are slices of the page's."""
        prediction, texts = self.predictions[index], self.predictions[index].page.texts
        written = [at for at, text in enumerate(texts) if text.strip()]
        parts: list[tuple[int, str]] = []  # a box with its text, or with the space before it
        starts: list[tuple[int, int]] = []  # each segment's line and first part
        for number, line in enumerate(geometry.text_lines(rectangles[written]), len(self.lines)):
            for before, box in itertools.pairwise([-1, *(written[at] for at in line)]):
                if before < 0 or rectangles[box, 0] - rectangles[before, 2] >= _WORD_GAP:
                    starts.append((number, len(parts)))
                elif _needs_a_space(texts[before], texts[box]):
                    parts.append((box, " "))
                parts.append((box, texts[box]))
        if not parts:
            return
        text, counts = "".join(part for _, part in parts), [len(part) for _, part in parts]
        boxes, offsets = np.repeat([box for box, _ in parts], counts), _counted(counts)
        lengths = np.array([len(each) for each in texts])
        firsts, rows = lengths.cumsum() - lengths, np.repeat(range(len(texts)), lengths)
        for row, (box, start, end) in enumerate(prediction.pieces, len(texts)):
            rows[firsts[box] + start : firsts[box] + end] = row
        left, top, right, bottom = rectangles[boxes].T
        step = (right - left) / lengths[boxes]
        page = Segment(
            index,
            0,
            text,
            np.where(list(map(str.isspace, text)), -1, boxes),
            first_row + rows[firsts[boxes] + offsets],
            offsets,
            np.stack([left + step * offsets, top, left + step * (offsets + 1), bottom], axis=1),
            np.clip([box.score for box in prediction.page.boxes], 0, 1)[boxes],
            self._table,
        )
        ends = [0, *itertools.accumulate(counts)]
        for (page.line, first), (_, after) in itertools.pairwise([*starts, (0, len(parts))]):
            yield page.part(ends[first], ends[after])


def _needs_a_space(before: str, after: str) -> bool:
    return not _BROKEN_AMOUNT.search(f"{before[-2:]}\n{after[:4]}") and " " in join_texts([before[-1], after[0]])


def _counted(lengths: Sequence[int]) -> np.ndarray:
    """0, 1, 2 and so on, for each length anew."""
    return np.arange(sum(lengths)) - np.repeat(np.cumsum(lengths) - lengths, lengths)
