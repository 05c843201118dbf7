"""Every text of a document that could be a value of some type, and the terms that describe each."""

from __future__ import annotations

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from ppkie.extraction.cues.surroundings import Surroundings, outline, words_of
from ppkie.extraction.page_text import Cut, PageText, Segment
from ppkie.values import find_amounts, find_dates, find_identifiers, find_phones, find_times
from ppkie.values.names import letters_of

_WORD_START = re.compile(r"(?<=[\s:：])[^\s:：]")
_KEY_WORDS = 2  # that may stand before a text in its box with no colon
_ORDERED = ("amount", "number", "date", "time")


class Candidates:
    """A text or an identifier is a candidate for where a value starts. Where that ends, the network knows better."""

    def __init__(self, text: PageText) -> None:
        self.text = text
        self._described: dict[str, tuple[list[Cut], list[tuple[str, ...]]]] = {}

    def of_type(self, kind: str) -> tuple[list[Cut], list[tuple[str, ...]]]:
        """The cuts in reading order, and the terms of each."""
        if kind not in self._described:
            cuts = self._cuts(kind)
            terms = [
                tuple(map(sys.intern, dict.fromkeys([*own, *self.terms(cut, kind)])))
                for cut, own in zip(cuts, self._among(cuts, kind), strict=True)
            ]
            self._described[kind] = cuts, terms
        return self._described[kind]

    def terms(self, cut: Cut, kind: str) -> Iterator[str]:
        yield "any"
        yield from self._surroundings.terms(cut)
        yield from self._place(cut)
        printed = cut.text
        yield f"form={outline(printed)[:8]}"
        yield f"digits={min(cut.digits, 12) // (3 if kind == 'text' else 1)}"
        if kind == "text":
            yield from (f"own:{word}" for word in words_of(printed)[:8])
            yield f"length={len(printed).bit_length()}"
            yield f"ends={outline(printed)[-1:]}"
        elif kind == "identifier":
            yield from (f"own:{word}" for word in words_of(printed)[:2])
            yield f"length={len(printed) // 3}"
        elif kind in ("amount", "number") and not cut.value:
            yield "zero"

    def _cuts(self, kind: str) -> list[Cut]:
        text = self.text
        if kind == "text":
            return [cut for segment in text.segments for cut in _texts(segment)]
        if kind == "amount":
            return text.amounts
        finders: dict[str, Any] = {
            "number": lambda line: find_amounts(line.replace("%", " "), text.conventions),
            "date": lambda line: find_dates(line, text.conventions),
            "time": find_times,
            "phone": find_phones,
            "identifier": find_identifiers,
        }
        return text.find(finders[kind])

    def _among(self, cuts: Sequence[Cut], kind: str) -> Iterator[list[str]]:
        """How each value compares with the others of its type."""
        values = [cut.value if kind in _ORDERED else letters_of(cut.text) for cut in cuts]
        counts, pages = Counter(values), defaultdict(set)
        for cut, value in zip(cuts, values, strict=True):
            pages[value].add(cut.page)
        # A customer's number is larger than any amount, but has no cents.
        compared = {cut.value for cut in cuts if kind != "amount" or not cut.text.isdigit()} - {None}
        ranks = {value: at for at, value in enumerate(sorted(compared))} if kind in _ORDERED else {}
        seen: Counter[Any] = Counter()
        for at, (cut, value) in enumerate(zip(cuts, values, strict=True)):
            terms = [f"printed={counts[value].bit_length()}", f"again={min(seen[value], 2)}"]
            seen[value] += 1
            if len(self.text.predictions) > 1:
                terms.append(f"on_pages={2 * (len(pages[value]) - 1) // (len(self.text.predictions) - 1)}")
            if value in ranks:
                terms += [f"from_least={min(ranks[value], 3)}", f"from_most={min(len(ranks) - 1 - ranks[value], 3)}"]
            for side, other in (("earlier", at - 1), ("later", at + 1)) if kind in _ORDERED else ():
                if 0 <= other < len(cuts) and cuts[other].line == cut.line and {value, values[other]} <= ranks.keys():
                    is_close = cuts[other].segment is cut.segment
                    terms += [f"{side}={is_close}", f"{side}_is_more={values[other] > value}"]
            yield terms

    def _place(self, cut: Cut) -> Iterator[str]:
        first, last, width = self._pages[cut.page]
        yield f"first_page={cut.page == 0}"
        yield f"last_page={cut.page == len(self.text.predictions) - 1}"
        yield f"from_top={(cut.line - first).bit_length()}"
        yield f"from_bottom={(last - cut.line).bit_length()}"
        yield f"across={int(3 * cut.segment.rectangles[cut.start, 0] / width)}"

    @cached_property
    def _surroundings(self) -> Surroundings:
        return Surroundings(self.text)

    @cached_property
    def _pages(self) -> dict[int, tuple[int, int, float]]:
        """Each page's first line, last line and width."""
        pages: dict[int, tuple[int, int, float]] = {}
        for segment in self.text.segments:
            first, _, width = pages.get(segment.page, (segment.line, 0, 1.0))
            pages[segment.page] = first, segment.line, max(width, segment.rectangles[-1, 2])
        return pages


def _texts(segment: Segment) -> Iterator[Cut]:
    """From the segment's start, from after a word or two that may be a key, and from after each colon."""
    text = segment.text
    later = [match.start() for match in _WORD_START.finditer(text)]
    after_colons = [at for at in later if text[max(at - 3, 0) : at].rstrip().endswith((":", "："))]
    for start in sorted({len(text) - len(text.lstrip()), *later[:_KEY_WORDS], *after_colons}):
        if words_of(text[start:]):
            yield Cut(segment, start, len(text), text[start:].strip())
