"""What a document calls itself. A wording is weighed by its size, its place and what stands with it."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ppkie.extraction.choices import Choice
from ppkie.extraction.page_text import Cut, PageText, Segment
from ppkie.extraction.values import find_dates
from ppkie.extraction.wordings import Wording, says, wordings_in
from ppkie.structures.document import NOT_BOOKABLE_KINDS
from ppkie.structures.text import blanked

_LONGEST_TITLE, _MOST_OTHER_WORDS = 80, 6  # characters; words
_PLAIN_SIZE = 1.15  # line heights, up to which a box is no larger than the rest
_OTHER_SIZE = 0.6  # higher by this share than the box beside it
_BY_CHARACTER = ("text", "boxes", "offsets", "rows", "rectangles", "legibility")
_WIDEST_ROLL = 58  # characters
_ENOUGH, _CLOSE = 1.5, 0.75  # the score of a title, and how near to the winner's a rival casts doubt
_BARE = 2.5  # a score that a key of plain size does not reach
_STAMPS = ("void", "declined", "approved")
_ON_INVOICES = ("order", "delivery_note", "statement")  # an invoice names these, or is one of them too
_FRAMED = re.compile(r"^\W*[*=#<>!~-]{2}")
_NUMBER = re.compile(r"\S*\d\S*")
_VALUE = re.compile(r"^\W*(?:\w{0,5}\W?){0,2}\d")


class Title(NamedTuple):
    meaning: str
    score: float
    is_weak: bool
    segment: Segment

    @property
    def text(self) -> str:
        return self.segment.text.strip(" *=#<>!~-:")


@dataclass
class Titles:
    """The titles of a document's first page, and the stamps of all. `taken` are the classes of names and items."""

    text: PageText
    total: Choice
    taken: Sequence[int]

    @cached_property
    def best(self) -> Title | None:
        """A pro forma is called an invoice too, so that word is no rival to it."""
        rival = self._as_purchase.score if self._as_purchase else -math.inf
        wins = (each for each in self._others if each.score - each.is_weak > rival or each.meaning == "pro_forma")
        return next(wins, self._as_purchase)

    @cached_property
    def rival(self) -> Title | None:
        """A title that has only just lost to that of a purchase, or that puts any in doubt."""
        if self.best is None or self.best.meaning != "purchase":
            return None
        sure = (each for each in self._others if not each.is_weak and each.meaning not in _ON_INVOICES)
        least = min(self.best.score - _CLOSE, _BARE)
        # An invoice often gives the number of its quote.
        return next((each for each in sure if each.score > (_BARE if each.meaning == "quote" else least)), None)

    @cached_property
    def stamp(self) -> Title | None:
        """What voids it. A card that was declined does not, if a later one was approved."""
        stamps = [each for each in self._found if each.meaning in _STAMPS and each.score >= _ENOUGH]
        paid = max((each.segment.line for each in stamps if each.meaning == "approved"), default=-1)
        voiding = (each for each in stamps if each.meaning == "void" or each.segment.line > paid)
        return next(voiding, None)

    @cached_property
    def mentioned(self) -> str | None:
        """On a sheet that nowhere calls itself an invoice or a receipt, another kind that it does speak of."""
        meanings = (each.meaning for segment in self.text.segments for each in wordings_in(segment.text))
        kinds = (meaning for meaning in meanings if meaning in NOT_BOOKABLE_KINDS)
        is_named = any(each.meaning == "purchase" and not each.is_weak for each in self._found)
        return None if self.is_roll or is_named else next(kinds, None)

    @cached_property
    def is_denied(self) -> bool:
        return self._says("denial")

    @cached_property
    def is_roll(self) -> bool:
        letters = np.concatenate([segment.rectangles for segment in self.text.segments])
        return bool(letters[:, 2].max() < _WIDEST_ROLL * np.median(letters[:, 2] - letters[:, 0]))

    @cached_property
    def refund_lines(self) -> list[int]:
        """Those that give the total as an amount paid back."""
        lines = {cut.line for cut in self.text.amounts if self.total.value and abs(cut.value) == abs(self.total.value)}
        return [line for line in lines if any(says(each.text, "refunded") for each in self.text.lines[line])]

    @cached_property
    def _as_purchase(self) -> Title | None:
        return next((each for each in self._found if each.meaning == "purchase" and each.score >= _ENOUGH), None)

    @cached_property
    def _others(self) -> list[Title]:
        titles = [each for each in self._found if each.meaning not in (*_STAMPS, "purchase")]
        if titles and self.is_denied:
            titles = [each._replace(score=each.score + 1) for each in titles]
        # A bill for power or a hotel room may be called a statement.
        titles = [each for each in titles if each.meaning != "statement" or not self._says("usage")]
        return [each for each in titles if each.score >= _ENOUGH]

    @cached_property
    def _found(self) -> list[Title]:
        """The best first, and of equals the topmost."""
        parts = (part for segment in self.text.segments for part in _by_size(segment))
        short = (part for part in parts if len(part.text) <= _LONGEST_TITLE)
        return sorted((title for segment in short for title in self._titles_in(segment)), key=lambda each: -each.score)

    @cached_property
    def _body(self) -> tuple[int, int]:
        """The lines from the first price to the total."""
        lines = [cut.line for cut in self.text.amounts if cut.has_cents]
        first = min(lines, default=max(2 * len(self.text.lines) // 3, 1))
        if not lines and self.total.belief > 0.5:
            first = min(first, self.total.cuts[0].line)
        return first, max([first, *(cut.line for cut in self.total.cuts)])

    def _dates_in(self, segment: Segment) -> Sequence[Any]:
        return find_dates(segment.text, self.text.conventions)

    def _says(self, meaning: str) -> bool:
        return any(says(segment.text, meaning) for segment in self.text.segments)

    def _titles_in(self, segment: Segment) -> Iterator[Title]:
        if all(each.meaning in ("word", "filler") for each in wordings_in(segment.text)):
            return
        undated = blanked(segment.text, ((day.start, day.end) for day in self._dates_in(segment)))
        found = [each for each in wordings_in(undated) if each.meaning != "filler"]
        named = [each for each in found if each.meaning != "word"]
        others = len(found) - len(named)
        if not named or others > _MOST_OTHER_WORDS:
            return
        height = float(np.median(segment.rectangles[:, 3] - segment.rectangles[:, 1]))
        size = min(2 * math.log2(height), 4) if height > _PLAIN_SIZE else 0.0
        if not size and next(filter(str.isalpha, segment.text), "").islower() and segment.text.endswith("."):
            return  # the end of a sentence
        for stamp in (each for each in named if each.meaning in _STAMPS and not others):
            yield Title(stamp.meaning, size + self._as_stamp(segment, stamp, len(named)), stamp.is_weak, segment)
        titles = [each for each in named if each.meaning not in _STAMPS]
        if titles and segment.page == 0:
            title = _leading(titles, segment.text)
            yield Title(title.meaning, size + self._as_title(segment, title, others), title.is_weak, segment)

    def _as_stamp(self, segment: Segment, stamp: Wording, wordings: int) -> float:
        """Among the items, VOID takes back one of them, and DRAFT is a beer."""
        is_among_items = self._body[0] <= segment.line <= self._body[1]
        is_plain = stamp.is_weak and not _FRAMED.match(segment.text) and wordings == 1
        return 2 - 2.5 * is_among_items - 1.5 * (is_plain and not (self.is_roll and segment.line < self._body[0]))

    def _as_title(self, segment: Segment, title: Wording, other_words: int) -> float:
        is_key = self._is_key(segment)
        score = 2.0 - is_key
        if other_words:
            score = -2 * Cut(segment, 0, len(segment.text)).belief(self.taken)  # "Quote Coffee" is a name
        # A box with the amount due may stand above the title, but no title has a price.
        is_priced = any(cut.line == segment.line and cut.has_cents for cut in self.text.amounts)
        is_on_top = segment.line < self._body[0] or (segment.line < len(self.text.lines) / 3 and not self.is_roll)
        score += 1 if is_on_top and not (is_priced and self.is_roll) else -1.5
        # Nearly every purchase has an order number, and many list more such numbers.
        is_listed = title.meaning in _ON_INVOICES and len(self.text.lines[segment.line]) > 1
        score -= is_key and (title.meaning == "order" or is_listed or is_priced)
        if title.is_weak:
            score -= 0.5 if not self.is_roll or (title.meaning == "credit_note" and not is_key) else 4
        return score

    def _is_key(self, segment: Segment) -> bool:
        """Whether it has a number with it, beside it or under it, or heads a column."""
        line = self.text.lines[segment.line]
        left, right = segment.rectangles[0, 0], segment.rectangles[-1, 2]
        beside = [each for each in line if each.rectangles[0, 0] > right][:1]
        has_value = any(_VALUE.match(each.text) for each in beside) or segment.text.endswith(":")
        for under in self.text.lines.get(segment.line + 1, ()):
            is_under = under.rectangles[0, 0] < right and left < under.rectangles[-1, 2]
            has_value |= is_under and bool(_NUMBER.fullmatch(under.text)) and not self._dates_in(under)
        return has_value or len(line) > 2 or any(map(str.isdigit, segment.text))


def _by_size(segment: Segment) -> Iterator[Segment]:
    """A watermark, or a title beside small print, apart from the text that it touches."""
    heights = segment.rectangles[:, 3] - segment.rectangles[:, 1]
    steps = np.flatnonzero(np.abs(np.diff(heights)) > _OTHER_SIZE * np.minimum(heights[1:], heights[:-1])) + 1
    for part in itertools.starmap(slice, itertools.pairwise([0, *steps, len(heights)])):
        yield replace(segment, **{name: getattr(segment, name)[part] for name in _BY_CHARACTER})


def _leading(titles: Sequence[Wording], text: str) -> Wording:
    """`Invoice and delivery note` is an invoice. `Pro forma invoice` is none, nor is `Delivery note to invoice 7`."""
    is_both = any(each.meaning == "purchase" for each in titles) and not any(map(str.isdigit, text))
    telling = (each for each in titles if each.meaning not in ("purchase", *_ON_INVOICES) and not each.is_weak)
    return next(telling, Wording("purchase") if is_both else titles[0])
