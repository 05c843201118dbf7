"""Where a given key stands on the pages, however OCR has spelled or broken it, and what speaks against each place."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from ppkie.extraction.page_text import PageText, Segment, Span
from ppkie.extraction.phrases import (
    KEY_END,
    LONGEST_KEY,
    UNSPACED,
    is_parted,
    listed,
    phrase_before,
    phrase_from,
    words_in,
)
from ppkie.structures.text import folded, plain
from ppkie.values.lexicon import surprisals_of

_LOOKALIKES = str.maketrans({"0": "o", "1": "l", "i": "l", "5": "s", "m": "rn"})
_REMARK = re.compile(r" ?(?:\([^()\d]{1,24}\)|[$€£])(?= ?(?::|$))")
_PAIRED = re.compile(r" ?/ ?[^\W\d_]+\.?(?: ?#)?(?= ?(?::|$))")  # as in "Room / Rate"
_SEPARATORS = re.compile(r"(?:[\s:=_…|*>)\]]|[.,](?!\d)|(?<=\.)\.|-(?![\d$€£]))*")
_LETTERS_PER_SLIP = 5
_COMMON_WORD = 13.0  # a surprisal
_TITLE_HEIGHT = 1.6
_MOST_PLACES, _MOST_IN_A_SEGMENT = 60, 8
_NOT_PLAIN = ("in_word", "longer_before", "longer_after", "in_sentence", "no_number_sign", "title")


class KeyPlace(NamedTuple):
    """`span` is the key's last line. It takes in words that add nothing, and the marks before a value."""

    span: Span
    rectangle: np.ndarray
    features: dict[str, float]

    @property
    def goes_on(self) -> bool:
        """Whether a longer key goes on though no colon shows it, as "Room service" and "Guest Address" do."""
        rest = self.span.segment.text[self.span.end :]
        is_word = any(word.text in listed("common", "identifier", "amount", "date") for word in words_in(rest)[:1])
        is_lower = rest[:1].islower() and rest.split()[0].isalpha() and not self.span.text.islower()
        return not self.features["closed"] and (is_word or is_lower) and not is_parted(self.span.segment, self.span.end)

    @property
    def is_plain(self) -> bool:
        return not (self.goes_on or any(map(self.features.get, _NOT_PLAIN)))


@lru_cache(2**14)
def _spelled(text: str) -> tuple[str, tuple[int, ...]]:
    """Its letters and digits, with those that OCR confuses as one, and the place of each in the text."""
    own = [
        (letter, at)
        for word in words_in(text)
        for at in range(word.start, word.end)
        for letter in folded(plain(text[at])).translate(_LOOKALIKES).strip()
    ]
    return "".join(letter for letter, _ in own), tuple(at for _, at in own)


def _matches(key: str, text: str) -> Iterator[tuple[int, int, float]]:
    """Where a key stands in a text, with the share of its letters that were misread."""
    wanted, (letters, places) = _spelled(key)[0], _spelled(text)
    # One other Chinese character makes another key, as 发票号码 is beside 发票代码.
    slips = 0 if UNSPACED.search(key) else min(len(re.sub(r"\W", "", key)) // _LETTERS_PER_SLIP, 3)
    if wanted and wanted in letters:
        for match in itertools.islice(re.finditer(re.escape(wanted), letters), _MOST_IN_A_SEGMENT):
            start, end = places[match.start()], places[match.end() - 1] + 1
            yield from [] if text[start:end].isdigit() and not key.isdigit() else [(start, end, 0.0)]  # 50 is no "SO"
    elif slips and len(letters) >= len(wanted) - 2 * slips and fuzz.partial_ratio(wanted, letters, score_cutoff=70):
        words, own = words_in(text), {word.text for word in words_in(key)}
        runs = (words[at : at + size] for at in range(len(words)) for size in range(1, len(own) + 4))
        distances = (
            (Levenshtein.distance(wanted, "".join(word.text for word in run).translate(_LOOKALIKES)), run)
            for run in runs
            if abs(run[-1].end - run[0].start - len(key)) <= slips + len(run) + 1
        )
        distance, run = min(distances, default=(slips + 1, ()), key=lambda each: (each[0], len(each[1])))
        # "Contact" is no misread "Contract".
        others = [word.text for word in run if word.text not in own and len(word.text) > 2]
        if distance <= slips and not (others and all(map(_is_a_word, others))):
            yield run[0].start, run[-1].end, distance / len(wanted)


def _is_a_word(word: str) -> bool:
    return word in listed() or (word.isalpha() and sum(surprisals_of(word)) < _COMMON_WORD)


class KeyFinder:
    """KeyFinder(text).places("Room", "identifier")"""

    def __init__(self, text: PageText) -> None:
        self.text, self._places = text, dict[tuple[str, str], list[KeyPlace]]()

    @cached_property
    def rectangles(self) -> dict[Segment, np.ndarray]:
        return {each: Span(each, 0, len(each.text)).rectangle for each in self.text.segments}

    def column(self, line: int, rectangle: np.ndarray, steps: range, margin: float = 0.0) -> Iterator[Segment]:
        """The segments of the same page that lie under or over a stretch of a line, at each step from it."""
        for others in (self.text.lines.get(line + step, ()) for step in steps):
            for other in others if others and others[0].page == self.text.lines[line][0].page else ():
                left, _, right, _ = self.rectangles[other]
                if left < rectangle[2] + margin and right > rectangle[0] - margin:
                    yield other

    def next_in_column(self, span: Span, step: int, within: float = 2.5) -> Segment | None:
        """The segment under it, or with a `step` of -1 over it, if that is near."""
        for other in self.column(span.line, span.rectangle, range(step, 3 * step, step)):
            _, top, _, bottom = self.rectangles[other]
            return other if max(top - span.rectangle[3], span.rectangle[1] - bottom) < within else None
        return None

    def places(self, key: str, kind: str) -> list[KeyPlace]:
        """The plainest, if there are many. `kind` is the type of the value."""
        if (key, kind) not in self._places:
            found = sorted(filter(None, self._search(key, kind)), key=lambda each: not each.is_plain)
            self._places[key, kind] = found[:_MOST_PLACES]
        return self._places[key, kind]

    def _search(self, key: str, kind: str) -> Iterator[KeyPlace | None]:
        words = words_in(key)
        # "Order #" is also printed as "Order No."
        is_numbered = len(words) > 1 and words[-1].text in listed("number_sign")
        stem = key[: words[-2].end] if is_numbered else key
        return (self._place(spans, stem, slips, kind, is_numbered) for spans, slips in self._standings(stem))

    def _standings(self, key: str) -> Iterator[tuple[list[Span], float]]:
        """On one line, or broken between two of its words."""
        halves = [(key[: word.start], key[word.start :]) for word in words_in(key)[1:]]
        for segment in self.text.segments:
            whole = [([Span(segment, start, end)], slips) for start, end, slips in _matches(key, segment.text)]
            yield from whole
            for head, tail in () if whole else halves:
                for start, end, slips in _matches(head, segment.text):
                    first = Span(segment, start, end)
                    yield from (([first, last], (slips + more) / 2) for last, more in self._going_on(first, tail))

    def _going_on(self, first: Span, tail: str) -> Iterator[tuple[Span, float]]:
        segment, line = first.segment, self.text.lines[first.line]
        for other in line[line.index(segment) + 1 :][:1] if first.end == len(segment.text.rstrip()) else ():
            if self.rectangles[other][0] - first.rectangle[2] < 3:
                yield from ((Span(other, 0, end), slips) for at, end, slips in _matches(tail, other.text) if not at)
        for other in self.column(first.line, first.rectangle, range(1, 3)):
            for start, end, slips in _matches(tail, other.text):
                left, top, right, _ = (last := Span(other, start, end)).rectangle
                if top - first.rectangle[3] < 1 and left < first.rectangle[2] and right > first.rectangle[0]:
                    yield last, slips

    def _place(self, spans: Sequence[Span], key: str, slips: float, kind: str, is_numbered: bool) -> KeyPlace | None:
        first, last = spans[0], spans[-1]
        starts_within, ends_within = _is_in_a_word(first.segment, first.start), _is_in_a_word(last.segment, last.end)
        neutral = listed(kind, *["number_sign"] * (is_numbered or kind in ("text", "identifier", "phone")))
        end, fillers = _past_fillers(last, neutral)
        ends_within = ends_within and not fillers
        if (starts_within or ends_within) and (len(key) < 4 or (starts_within and ends_within)):
            return None
        rectangles = np.array([each.rectangle for each in (*spans, Span(last.segment, last.start, end))])
        whole, ending = _with_ending(Span(last.segment, last.start, end))
        # A form may print the key's last word apart, as in "Guest    Name:".
        if not ending["closed"] and (apart := self._filler_apart(whole, neutral)):
            fillers += [word.text for word in words_in(apart.text)]
            whole, ending = _with_ending(apart)
        before = phrase_before(first)
        has_filler_before = bool(before) and before[-1].text in neutral - listed("number_sign", "text")
        before = before[: len(before) - has_filler_before]
        # In "Guest: Ann Lee Room", with or without the colon, the words before the key are another's value.
        is_known = [word.text in listed("common") for word in before]
        has_key_before = ":" in plain(first.segment.text[: first.start]) or (any(is_known[:1]) and len(before) > 2)
        is_after_value = has_key_before and not any(is_known[-1:])
        is_mid_sentence = key[0].isupper() and not ending["closed"]
        printed = "".join(word.text for each in spans for word in words_in(each.text))
        features = ending | {
            "misread": 5 * slips + 0.2 * (printed != "".join(word.text for word in words_in(key)) and not fillers),
            "in_word": starts_within or ends_within,
            "longer_before": bool(before) and not is_after_value,
            "known_before": any(is_known[-1:]),
            "after_value": bool(before) and is_after_value,
            "filler": bool(has_filler_before or set(fillers) - listed("number_sign")),
            "no_number_sign": is_numbered and not fillers,
            "in_sentence": len(before) > LONGEST_KEY or (first.text[0].islower() and bool(before or is_mid_sentence)),
            "broken": len(spans) > 1,
            "title": not ending["closed"] and first.rectangle[3] - first.rectangle[1] > _TITLE_HEIGHT,
        }
        # "Invoice Total" is still a total, where "Agency Contract" is another contract.
        features["longer_amount"] = kind == "amount" and (features["longer_before"] or features["longer_after"])
        rectangle = np.concatenate([rectangles[:, :2].min(axis=0), rectangles[:, 2:].max(axis=0)])
        return KeyPlace(whole, rectangle, {name: float(each) for name, each in features.items()})

    def _filler_apart(self, key: Span, neutral: frozenset[str]) -> Span | None:
        line = self.text.lines[key.line]
        for other in line[line.index(key.segment) + 1 :][:1] if key.end == len(key.segment.text) else ():
            words, is_near = words_in(other.text), self.rectangles[other][0] - key.rectangle[2] < 3
            if (
                is_near
                and words
                and words[0].text in neutral
                and plain(other.text[words[0].end :]).lstrip(". ")[:1] == ":"
            ):
                return Span(other, 0, words[0].end)
        return None


def _is_in_a_word(segment: Segment, at: int) -> bool:
    return any(word.start < at < word.end and folded(segment.text[at : word.end]) for word in words_in(segment.text))


def _with_ending(key: Span) -> tuple[Span, dict[str, float]]:
    """The key up to where its value may start, and how it ends."""
    segment, text = key.segment, plain(key.segment.text)
    end = next((word.end for word in words_in(text) if word.start < key.end < word.end), key.end)
    end = remark.end() if (remark := _REMARK.match(text, end)) else end
    if paired := _PAIRED.match(text, end):
        end = paired.end()
    after, is_longer = _past_marks(text, end), False
    is_closed = bool(re.search("[:=]", text[end:after])) or text[end - 1] == "#"
    if not is_closed and after < len(text) and (rest := phrase_from(segment, after)):
        colon = KEY_END.search(text, after, rest[-1].end + 3)
        if colon and sum(word.start < colon.end() for word in rest) < LONGEST_KEY:
            after, is_closed, is_longer = _past_marks(text, colon.end()), True, True
    return Span(segment, key.start, after), {"closed": is_closed, "longer_after": is_longer, "paired": bool(paired)}


def _past_marks(text: str, start: int) -> int:
    return marks.end() if (marks := _SEPARATORS.match(text, start)) else start


def _past_fillers(key: Span, neutral: frozenset[str]) -> tuple[int, list[str]]:
    """The end of the words after a key that add nothing, as in "Room No." or "Zimmernummer", and those words."""
    text, end, fillers = plain(key.segment.text), key.end, list[str]()
    for word in (each for each in words_in(text) if each.end > key.end):
        start = max(word.start, end)
        rest = word.text if start == word.start else folded(text[start : word.end])
        is_glued_to_more = text[word.end : word.end + 1] == "-" and text[word.end + 1 : word.end + 2].isalnum()
        if rest not in neutral or text[end:start].strip(" .-") or is_parted(key.segment, start) or is_glued_to_more:
            break
        end, fillers = word.end, [*fillers, rest]
    return end, fillers
