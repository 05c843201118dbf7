"""What a document calls itself. A wording is weighed by its size, its place and what stands with it."""

from __future__ import annotations

import itertools
import math
import re
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ppkie.extraction.candidates import Candidate
from ppkie.extraction.page_text import PageText, Segment, Span
from ppkie.extraction.ranker import Ranker
from ppkie.structures.document import NOT_BOOKABLE_KINDS
from ppkie.structures.text import blanked
from ppkie.values.wordings import Wording, affirmed, is_most_of, says, wordings_in

CREDIT_TITLES = ("credit_note", "credit_or_not")
_LONGEST_TITLE, _MOST_OTHER_WORDS = 120, 6  # characters; words
_PLAIN_SIZE = 1.15  # line heights, up to which a box is no larger than the rest
_OTHER_SIZE = 0.6  # higher by this share than the box beside it
_WIDEST_ROLL = 58  # characters
_ENOUGH = 1.5  # the least score of a title or a stamp
_IN_KEYS, _LONGEST_KEY = ("refunded", "filler", "negation"), 3  # words
_BARE = 2.5  # a score that a key of plain size does not reach
_STAMPS = ("void", "declined", "approved")
_ON_INVOICES = ("order", "delivery_note", "statement")  # an invoice names these, or is one of them too
_WATERMARK = 3  # line heights
_FRAME = " *=#<>!~-:"
_CLAUSE_END = re.compile(r"\s[-–]\s|[:;,(]")
_FRAMED = re.compile(r"^\W*[*=#<>!~-]{2}")
_NUMBER = re.compile(r"\S*\d\S*")
_VALUE = re.compile(r"^(?!\d ?/ ?\d$)\W*(?:\w{0,5}\W?){0,2}\d")


class Title(NamedTuple):
    meaning: str
    score: float
    is_weak: bool
    segment: Segment

    @property
    def text(self) -> str:
        return self.segment.text.strip(_FRAME)


@dataclass
class Titles:
    """The titles of a document's first page, and the stamps of all. `taken` are the classes of names and items."""

    text: PageText
    total: Candidate
    taken: Sequence[int]
    ranker: Ranker

    @cached_property
    def best(self) -> Title | None:
        """A pro forma is called an invoice too, and a till's refund a receipt, so those words are no rivals to them."""
        rival = self._as_purchase.score if self._as_purchase else -math.inf
        outright = ("pro_forma", "credit_note") if self.is_roll else ("pro_forma",)
        wins = (
            each
            for each in self._others
            if each.score - each.is_weak > rival or (each.meaning in outright and not self._is_key(each.segment))
        )
        return next(wins, self._as_purchase)

    @cached_property
    def rival(self) -> Title | None:
        """A title that has not won, and still puts a purchase in doubt."""
        credits = (each for each in self._found if each.meaning == "credit_note" and not each.is_weak)
        if self.is_roll and (credit := next((each for each in credits if each.score > 0), None)):
            return credit  # a card slip may say so at its foot
        if self.best is None or self.best.meaning != "purchase":
            return None
        sure = (each for each in self._others if not each.is_weak and each.meaning not in _ON_INVOICES)
        # An invoice often gives the number of its quote, and seldom that of a credit note.
        return next((each for each in sure if each.score > _BARE or each.meaning in CREDIT_TITLES), None)

    @cached_property
    def stamp(self) -> Title | None:
        """What voids it. A card that was declined does not, if a later one was approved."""
        stamps = [each for each in self._found if each.meaning in _STAMPS and each.score >= _ENOUGH]
        paid = max((each.segment.line for each in stamps if each.meaning == "approved"), default=-1)
        voiding = (each for each in stamps if each.meaning == "void" or each.segment.line > paid)
        return next(voiding, None)

    @property
    def printed(self) -> str | None:
        """The meaning of a title that is plain to see, and no mere key."""
        return self.best.meaning if self.best and self.best.score >= _BARE else None

    @cached_property
    def mentioned(self) -> str | None:
        """On a sheet that nowhere calls itself an invoice or a receipt, another kind that it does speak of."""
        meanings = (each.meaning for segment in self.text.segments for each in wordings_in(segment.text))
        kinds = (meaning for meaning in meanings if meaning in NOT_BOOKABLE_KINDS)
        is_named = any(each.meaning == "purchase" and not each.is_weak and each.score > 0 for each in self._found)
        return None if self.is_roll or is_named or self._bills_usage else next(kinds, None)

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
        lines = {
            span.line for span in self.text.amounts if self.total.value and abs(span.value) == abs(self.total.value)
        }
        keys = ((line, affirmed(wordings_in(each.text, _IN_KEYS))) for line in lines for each in self.text.lines[line])
        return [line for line, key in keys if Wording("refunded") in key and len(key) <= _LONGEST_KEY]

    @cached_property
    def _as_purchase(self) -> Title | None:
        return next((each for each in self._found if each.meaning == "purchase" and each.score >= _ENOUGH), None)

    @cached_property
    def _others(self) -> list[Title]:
        titles = [each for each in self._found if each.meaning not in (*_STAMPS, "purchase")]
        if titles and self.is_denied:
            titles = [each._replace(score=each.score + 1) for each in titles]
        titles = [each for each in titles if each.meaning != "statement" or not self._bills_usage]
        # A web shop's receipt may be called an order.
        is_paid = any(each.meaning == "approved" and each.score >= _ENOUGH for each in self._found)
        titles = [each for each in titles if not (is_paid and each.meaning == "order" and each.is_weak)]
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
        lines = [span.line for span in self.text.amounts if span.has_cents]
        first = min(lines, default=max(2 * len(self.text.lines) // 3, 1))
        if not lines and self.total.probability > 0.5:
            first = min(first, self.total.spans[0].line)
        return first, max([first, *(span.line for span in self.total.spans)])

    @cached_property
    def _bills_usage(self) -> bool:
        """A bill for power or a hotel room may be called a statement."""
        return self._says("usage")

    def _says(self, meaning: str) -> bool:
        return any(says(segment.text, meaning) for segment in self.text.segments)

    def _titles_in(self, segment: Segment) -> Iterator[Title]:
        height = statistics.median((segment.rectangles[:, 3] - segment.rectangles[:, 1]).tolist())
        size = min(2 * math.log2(height), 4) if height > _PLAIN_SIZE else 0.0
        if height > _WATERMARK and is_most_of(segment.text, "void"):
            yield Title("void", size, False, segment)
        if all(each.meaning == "word" for each in affirmed(wordings_in(segment.text))):
            return
        if not size and next(filter(str.isalpha, segment.text), "").islower() and segment.text.endswith("."):
            return  # the end of a sentence
        undated = blanked(segment.text, ((day.start, day.end) for day in self.text.values("date", [segment])))
        if stamp := _stamp_in(undated):
            yield Title(
                stamp.meaning,
                self.ranker.score("stamp", {"size": size, **self._as_stamp(segment, stamp)}),
                stamp.is_weak,
                segment,
            )
        found = affirmed(wordings_in(undated))
        titles = [each for each in found if each.meaning not in ("word", *_STAMPS)]
        others = found.count(Wording("word"))
        if titles and segment.page == 0 and others <= _MOST_OTHER_WORDS:
            title = _leading(titles, segment.text)
            title = Wording(title.meaning) if title.meaning == "credit_note" and _FRAMED.match(segment.text) else title
            features = {"size": size, **self._as_title(segment, title, others, found[0] == title)}
            yield Title(title.meaning, self.ranker.score("title", features), title.is_weak, segment)

    def _as_stamp(self, segment: Segment, stamp: Wording) -> dict[str, float]:
        """Among the items, VOID takes back one of them, and DRAFT is a beer."""
        is_among_items = self._body[0] <= segment.line <= self._body[1]
        is_plain = stamp.is_weak and not _FRAMED.match(segment.text) and len(wordings_in(segment.text)) == 1
        is_name = Wording("word") in wordings_in(segment.text) and self._probability_of_a_name(segment) > 0.5
        is_listed = len(self.text.lines[segment.line]) > 2 and any(map(str.isdigit, segment.text))  # another's number
        is_heading = self.is_roll and segment.line < self._body[0]
        return {"found": 1, "elsewhere": is_among_items or is_name or is_listed, "plain": is_plain and not is_heading}

    def _as_title(self, segment: Segment, title: Wording, other_words: int, leads: bool) -> dict[str, float]:
        is_key, is_roll, beside = self._is_key(segment), self.is_roll, len(self.text.lines[segment.line]) - 1
        is_subject = leads and not (beside or segment.text.endswith(".") or is_roll or title.is_weak)
        features: dict[str, float] = {"alone": 1, "key": is_key}
        if other_words:
            features = {"subject": is_subject, "in_name": self._probability_of_a_name(segment)}
        # A box with the amount due may stand above the title, but no title has a price.
        is_priced = any(span.line == segment.line and span.has_cents for span in self.text.amounts)
        is_on_top = segment.line < self._body[0] or (segment.line < len(self.text.lines) / 3 and not is_roll)
        is_framed_refund = title.meaning == "credit_note" and is_roll and bool(_FRAMED.match(segment.text))
        features["on_top"] = is_on_top and not (is_priced and is_roll)
        features["below"] = not (features["on_top"] or (is_framed_refund and segment.line > self._body[1]))
        # Nearly every purchase has an order number, and many list more such numbers.
        is_order = title.meaning == "order" and (title.is_weak or is_roll)
        features["listed_key"] = is_key and (is_order or is_priced or (title.meaning in _ON_INVOICES and beside > 0))
        features["weak_on_roll" if is_roll and (title.meaning != "credit_note" or is_key) else "weak"] = title.is_weak
        return features

    def _probability_of_a_name(self, segment: Segment) -> float:
        """`The Draft House` and `Quote Coffee` are sellers."""
        return Span(segment, 0, len(segment.text)).probability(self.taken)

    def _is_key(self, segment: Segment) -> bool:
        """Whether it has a number with it, beside it or under it, or heads a column."""
        line = self.text.lines[segment.line]
        left, right = segment.rectangles[0, 0], segment.rectangles[-1, 2]
        beside = [each for each in line if each.rectangles[0, 0] > right][:1]
        has_value = any(_VALUE.match(each.text) for each in beside) or segment.text.endswith(":")
        for under in self.text.lines.get(segment.line + 1, ()) if not self.is_roll else ():
            is_under = under.rectangles[0, 0] < right and left < under.rectangles[-1, 2]
            has_value |= is_under and bool(_NUMBER.fullmatch(under.text)) and not self.text.values("date", [under])
        return has_value or (len(line) > 2 and segment.line > 0) or any(map(str.isdigit, segment.text))


def _by_size(segment: Segment) -> Iterator[Segment]:
    """A watermark, or a title beside small print, apart from the text that it touches."""
    heights = segment.rectangles[:, 3] - segment.rectangles[:, 1]
    steps = np.flatnonzero(np.abs(np.diff(heights)) > _OTHER_SIZE * np.minimum(heights[1:], heights[:-1])) + 1
    return (
        itertools.starmap(segment.part, itertools.pairwise([0, *steps, len(heights)]))
        if len(steps)
        else iter([segment])
    )


def _stamp_in(text: str) -> Wording | None:
    """It stands alone, as in `DECLINED - CALL ISSUER`, or is said of the document: `Sale voided by manager`."""
    wordings = wordings_in(text)
    if wordings and wordings[0].meaning in _STAMPS and not wordings[0].is_weak:
        wordings = wordings_in(_CLAUSE_END.split(text.strip(_FRAME))[0])
    found = [each for each in affirmed(wordings) if each.meaning != "purchase"]
    stamp = next((each for each in found if each.meaning in _STAMPS), None)
    if stamp is None or Wording("word") not in found:
        return stamp
    is_said_of_it = stamp is found[0] and stamp is not wordings[0] and not stamp.is_weak
    return stamp if is_said_of_it and not says(text, "condition") else None


def _leading(titles: Sequence[Wording], text: str) -> Wording:
    """`Invoice and delivery note` is an invoice. `Pro forma invoice` is none, nor is `Delivery note to invoice 7`."""
    is_both = any(each.meaning == "purchase" for each in titles) and not any(map(str.isdigit, text))
    named = ("purchase", *_ON_INVOICES, *["quote"] * (titles[0].meaning == "purchase" and len(wordings_in(text)) > 2))
    telling = (each for each in titles if each.meaning not in named and not each.is_weak)
    return next(telling, Wording("purchase") if is_both else titles[0])
