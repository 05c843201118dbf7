"""Where a known value stands in a document, however it is spelled there."""

from __future__ import annotations

import datetime
import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cached_property
from typing import Any

from rapidfuzz import fuzz

from ppkie.extraction.page_text import PageText, Segment, Span
from ppkie.values import Conventions, find_amounts, find_dates, find_times
from ppkie.values.names import letters_of

Place = list[Span]  # one standing of a value: a span on each of its lines

_ALIKE = 85  # percent, of a text and what OCR read of it
_SHORT = 6  # characters, under which a text must be exact and a word of its own
_MOST_LINES = 5
_LINE_GAP = 1.5  # line heights between two lines of one value


class ValueFinder:
    """ValueFinder(PageText.unpredicted(pages)).places("amount", Decimal("12.50"))"""

    def __init__(self, text: PageText) -> None:
        self.text = text

    def places(self, kind: str, value: Any) -> list[Place]:
        """In reading order. `kind` is a type of the schema."""
        if kind in ("amount", "number"):
            spans = self._numbers.get(abs(value), [])
            # The 5 of "5 items" is no standing of 5.00, unless the document prints no other.
            as_money = [span for span in spans if not span.text.isdigit()] if kind == "amount" else []
            return [[span] for span in as_money or spans]
        if kind == "date":
            return [[span] for span in self._dates.get(value, [])]
        if kind == "time":
            return [[span] for span in self._times.get((value.hour, value.minute), [])]
        return self._texts(letters_of(str(value)), is_exact=kind != "text")

    @cached_property
    def _numbers(self) -> dict[Decimal, list[Span]]:
        by_value = defaultdict(list)
        for segment in self.text.segments:
            # A rate is a number too.
            text = segment.text.replace("%", " ")
            readings = (found for mark in (".", ",") for found in find_amounts(text, Conventions(mark)))
            for found in dict.fromkeys(readings):
                by_value[abs(found.value)].append(Span(segment, found.start, found.end, found.value))
        return by_value

    @cached_property
    def _dates(self) -> dict[datetime.date, list[Span]]:
        by_value = defaultdict(list)
        for segment in self.text.segments:
            for found in find_dates(segment.text, Conventions(date_order="YMD")):
                for day in found.readings:
                    by_value[day].append(Span(segment, found.start, found.end, day))
        return by_value

    @cached_property
    def _times(self) -> dict[tuple[int, int], list[Span]]:
        by_value = defaultdict(list)
        for span in self.text.find(lambda text: find_times(text) or find_times(text, loose=True)):
            by_value[span.value.hour, span.value.minute].append(span)
        return by_value

    @cached_property
    def _chains(self) -> list[tuple[str, list[tuple[Segment, int]]]]:
        """From each segment on, along its line and down its column: the letters, and the place of each."""
        own = {
            segment: [(segment, at) for at, character in enumerate(segment.text) if letters_of(character)]
            for segment in self.text.segments
        }
        letters = {segment: letters_of(segment.text) for segment in own}
        chains = []
        for line in self.text.lines.values():
            for at, segment in enumerate(line):
                for chain in {tuple(line[at:]), (segment, *itertools.islice(self._under(segment), _MOST_LINES - 1))}:
                    chains.append(("".join(map(letters.get, chain)), [each for part in chain for each in own[part]]))  # type: ignore[arg-type]
        return sorted(chains, key=lambda chain: len(chain[0]))

    def _under(self, segment: Segment) -> Iterator[Segment]:
        left, bottom, right = segment.rectangles[0, 0], segment.rectangles[:, 3].max(), segment.rectangles[-1, 2]
        for number in range(segment.line + 1, segment.line + 4):
            for other in self.text.lines.get(number, ()):
                is_in_column = other.rectangles[0, 0] < right and other.rectangles[-1, 2] > left
                if is_in_column and other.rectangles[:, 1].min() - bottom < _LINE_GAP:
                    yield other
                    yield from self._under(other)
                    return

    def _texts(self, wanted: str, is_exact: bool) -> list[Place]:
        found: list[tuple[float, Place]] = []
        least = 100 if len(wanted) < _SHORT or (is_exact and len(wanted) < 2 * _SHORT) else _ALIKE
        for letters, owners in self._chains if wanted else ():
            match = fuzz.partial_ratio_alignment(wanted, letters, score_cutoff=least)
            if match is None or fuzz.ratio(wanted, letters[match.dest_start : match.dest_end]) < least:
                continue
            if owners[match.dest_start][0] is owners[0][0]:
                parts = itertools.groupby(owners[match.dest_start : match.dest_end], lambda owner: owner[0])
                pieces = ((segment, [at for _, at in part]) for segment, part in parts)
                place = [Span(segment, ats[0], ats[-1] + 1) for segment, ats in pieces]
                if (len(wanted) >= _SHORT and not is_exact) or _is_whole(place, is_exact):
                    found.append((match.score, place if is_exact else _in_whole_words(place)))
        kept: list[Place] = []
        for _, place in sorted(found, key=lambda entry: (-entry[0], len(entry[1]))):
            if place and not any(span.overlaps(other) for span in place for each in kept for other in each):
                kept.append(place)
        return sorted(kept, key=lambda place: (place[0].line, place[0].rectangle[0]))


def _is_whole(place: Sequence[Span], is_number: bool) -> bool:
    """Whether the place is no part of a longer word. OCR may join a number to its key, as in `No4711`."""
    first, last = place[0], place[-1]
    around = first.segment.text[max(first.start - 1, 0) : first.start] + last.segment.text[last.end : last.end + 1]
    goes_on = str.isdigit if is_number else lambda character: character.isascii() and character.isalpha()
    return not any(map(goes_on, around))


def _in_whole_words(place: Place) -> Place:
    """A match with misread letters may end a character early, or reach one into the next line."""
    spans = []
    for span in place:
        text, start, end = span.segment.text, span.start, span.end
        head, tail = text[:start].rpartition(" ")[2], text[end:].partition(" ")[0]
        start, end = start - len(head) * (len(head) < 3), end + len(tail) * (len(tail) < 3)
        if len(place) == 1 or span.end - span.start > 2 or end - start == len(text):
            spans.append(Span(span.segment, start, end))
    return spans
