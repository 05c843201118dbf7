"""Printed keys: where a given one stands, however OCR has spelled it, and where any other one starts."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from ppkie.extraction.page_text import PageText, Segment, Span
from ppkie.structures.text import HAN, KANA, folded, plain
from ppkie.values.lexicon import surprisals_of
from ppkie.values.tables import table

_UNSPACED = re.compile(f"[{HAN}{KANA}]")
_LETTERS = rf"(?:[^\W\d_{HAN}{KANA}]|[\u0300-\u036f\u0900-\u0963\u0e31-\u0e4e])+"
_WORD = re.compile(rf"(?i:\bn ?[°º])|[{HAN}{KANA}]|{_LETTERS}|\d+|[#%$€£№]")
_CAPITAL = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")  # where OCR has dropped a space
_LOOKALIKES = str.maketrans({"0": "o", "1": "l", "i": "l", "5": "s", "m": "rn"})
_REMARK = re.compile(r" ?\([^()\d]{1,24}\)(?= ?(?::|$))")
_SEPARATORS = re.compile(r"(?:[\s:=_…|*>)\]]|[.,](?!\d)|(?<=\.)\.|-(?![\d$€£]))*")
_KEY_END = re.compile(r"(?<=[^\W\d_]|[#.)$%]) ?:(?!//)|(?<=[^\W\d_]) ?#(?= |$)|:\s*$")
_LETTERS_PER_SLIP = 5
_COMMON_WORD = 13.0  # a surprisal
_CELL_GAP = 0.5  # line heights between two boxes, past which they are not one phrase
_LONGEST_KEY = 4  # words
_MOST_PLACES = 60


class Word(NamedTuple):
    start: int
    end: int
    text: str  # without case and accents


class KeyPlace(NamedTuple):
    """`span` is the key's last line. It takes in words that add nothing, and the marks before a value."""

    span: Span
    rectangle: np.ndarray
    features: dict[str, float]


@cache
def listed(*meanings: str) -> frozenset[str]:
    """The words of key_words.yml with these meanings, or all of them."""
    lists = (own for meaning in meanings or table("key_words") for own in table("key_words")[meaning].values())
    return frozenset(folded(word) for own in lists for word in own.split())


@lru_cache(2**14)
def words_in(text: str) -> tuple[Word, ...]:
    """In Chinese, a listed word is one, and so is each other character."""
    words: list[Word] = []
    text = plain(text)
    for match in _WORD.finditer(text):
        start, end = match.span()
        if words and start < words[-1].end:
            continue
        if _UNSPACED.match(match[0]):
            end = next((start + size for size in (3, 2) if text[start : start + size] in listed()), end)
        cuts = [start, *(start + each.start() for each in _CAPITAL.finditer(match[0])), min(end, len(text))]
        words += [Word(one, other, folded(text[one:other]).replace(" ", "")) for one, other in itertools.pairwise(cuts)]
    return tuple(words)


def key_share(text: str) -> float:
    """How much of a text is made of the words of keys."""
    words = words_in(text)
    return sum(word.text in listed() for word in words) / max(len(words), 1)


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
    slips = min(len(re.sub(r"\W", "", key)) // (4 if _UNSPACED.match(key) else _LETTERS_PER_SLIP), 3)
    if wanted and wanted in letters:
        yield from ((places[m.start()], places[m.end() - 1] + 1, 0.0) for m in re.finditer(re.escape(wanted), letters))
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


def gap_before(segment: Segment, at: int) -> float | None:
    """The room in line heights between a character and the one before it, or None inside one phrase of a box."""
    last = len(segment.text[:at].rstrip()) - 1
    if last < 0 or (segment.boxes[last] == segment.boxes[at] and at - last < 3):
        return None
    return max(float(segment.rectangles[at, 0] - segment.rectangles[last, 2]), 0.0)


def is_parted(segment: Segment, at: int) -> bool:
    return (gap_before(segment, at) or 0) > _CELL_GAP


def next_key(segment: Segment, start: int) -> tuple[int, bool] | None:
    """Where the first key with a colon starts from `start` on, and whether that is a guess."""
    colon = _KEY_END.search(plain(segment.text), start)
    words = [word for word in words_in(segment.text) if start <= word.start < colon.end()] if colon else []
    if not words:
        return None
    for at in reversed(range(max(len(words) - _LONGEST_KEY, 0), len(words))):
        is_first = not segment.text[: words[at].start].strip(" (")
        is_new_box = gap_before(segment, words[at].start) is not None and (
            at == 0 or _is_phrase(segment, words[at - 1])
        )
        if is_parted(segment, words[at].start) or is_new_box or (is_first and not words[0].text.isdigit()):
            return words[at].start, False
    at = len(words) - 1
    while at and not words[at - 1].text.isdigit() and _goes_with(segment.text, words[at - 1], words[at]):
        at -= 1
    if (
        at
        and _UNSPACED.match(words[-1].text)
        and words[at].text not in listed()
        and words[at - 1].end == words[at].start
    ):
        at -= 1  # such a key seldom has one character
    return words[at].start, bool(at and words[at].text not in listed() and not words[at - 1].text.isdigit())


def _is_phrase(segment: Segment, word: Word) -> bool:
    """Whether its box has several words, so that the next box is not merely the next word."""
    return word.start > 1 and segment.text[word.start - 1] == " " and gap_before(segment, word.start) is None


def _goes_with(text: str, before: Word, word: Word) -> bool:
    """Whether two words are likely of one key."""
    between = text[before.end : word.start]
    if _UNSPACED.match(word.text):
        is_known = before.text in listed() and word.text in listed()
        return not between and (is_known or " " in text[max(before.start - 4, 0) : before.start])
    is_lower = text[word.start].islower() and not text[before.start].islower()
    needs_more = word.text in listed("number_sign", "joining") or is_lower
    return between in ("-", "/", "'") or ("," not in between and (before.text in listed() or needs_more))


class KeyFinder:
    """KeyFinder(text).places("Room", "identifier")"""

    def __init__(self, text: PageText) -> None:
        self.text = text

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

    def places(self, key: str, kind: str) -> list[KeyPlace]:
        """The plainest first. `kind` is the type of the value."""
        words = words_in(key)
        # "Order #" is also printed as "Order No."
        is_numbered = len(words) > 1 and words[-1].text in listed("number_sign")
        stem = key[: words[-2].end] if is_numbered else key
        found = [self._place(spans, stem, slips, kind, is_numbered) for spans, slips in self._standings(stem)]
        doubts = ("longer_before", "in_word", "misread", "longer_after", "in_sentence")
        return sorted(filter(None, found), key=lambda each: sum(map(each.features.__getitem__, doubts)))[:_MOST_PLACES]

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
        text, neutral = plain(last.segment.text), listed(kind)
        if is_numbered or kind in ("text", "identifier", "phone"):
            neutral |= listed("number_sign")
        end, fillers = _past_fillers(last, neutral | {"$", "€", "£"} if text.rstrip(": ")[-1:] in "$€£" else neutral)
        goes_on = any(word.start < end < word.end for word in words_in(text) if not word.text.isdigit())
        starts_within = any(word.start < first.start < word.end for word in words_in(first.segment.text))
        if (goes_on or starts_within) and (len(key) < 4 or (goes_on and starts_within)):
            return None
        rectangles = np.array([each.rectangle for each in (*spans, Span(last.segment, last.start, end))])
        end = remark.end() if (remark := _REMARK.match(text, end)) else end
        if goes_on:
            end = next(word.end for word in words_in(text) if word.end > end)
        after = _SEPARATORS.match(text, end).end()  # type: ignore[union-attr]
        longer, is_closed = 0, bool(re.search("[:=]", text[end:after])) or text[end - 1] == "#"
        if not is_closed and after < len(text) and not is_parted(last.segment, after):
            rest = _phrase_from(last.segment, after)
            colon = _KEY_END.search(text, after, rest[-1].end + 2) if rest else None
            rest = [word for word in rest if not colon or word.start < colon.end()]
            if colon and len(rest) < _LONGEST_KEY:
                longer, after, is_closed = len(rest), _SEPARATORS.match(text, colon.end()).end(), True  # type: ignore[union-attr]
        before = _phrase_before(first)
        has_filler_before = bool(before) and before[-1].text in neutral - listed("number_sign", "text")
        before = before[: len(before) - has_filler_before]
        printed = "".join(word.text for each in spans for word in words_in(each.text))
        is_after_value = ":" in plain(first.segment.text[: first.start]) and not (
            before and before[-1].text in listed()
        )
        features = {
            "misread": 5 * slips + 0.2 * (printed != "".join(word.text for word in words_in(key))),
            "in_word": goes_on or starts_within,
            "longer_before": bool(before) and not is_after_value,
            "after_value": bool(before) and is_after_value,
            "longer_after": bool(longer),
            "filler": bool(has_filler_before or set(fillers) - listed("number_sign")),
            "no_number_sign": is_numbered and not fillers,
            "in_sentence": len(before) > _LONGEST_KEY or (first.text[0].islower() and bool(before)),
            "closed": is_closed,
            "broken": len(spans) > 1,
        }
        rectangle = np.concatenate([rectangles[:, :2].min(axis=0), rectangles[:, 2:].max(axis=0)])
        return KeyPlace(Span(last.segment, last.start, after), rectangle, {k: float(v) for k, v in features.items()})


def _past_fillers(key: Span, neutral: frozenset[str]) -> tuple[int, list[str]]:
    """The end of the words after a key that add nothing, as in "Room No." or "Zimmernummer", and those words."""
    text, end, fillers = plain(key.segment.text), key.end, []
    for word in (each for each in words_in(text) if each.end > key.end):
        start = max(word.start, end)
        rest = word.text if start == word.start else folded(text[start : word.end])
        is_glued_to_more = text[word.end : word.end + 1] == "-" and text[word.end + 1 : word.end + 2].isalnum()
        if rest not in neutral or text[end:start].strip(" .-") or is_parted(key.segment, start) or is_glued_to_more:
            break
        end, fillers = word.end, [*fillers, rest]
    return end, fillers


def _phrase_from(segment: Segment, start: int) -> list[Word]:
    """The words from a place on, up to a number or a gap."""
    words = (word for word in words_in(segment.text) if word.start >= start)
    return list(itertools.takewhile(lambda each: not (each.text.isdigit() or is_parted(segment, each.start)), words))


def _phrase_before(key: Span) -> list[Word]:
    """The words that lead up to a key, back to a number, a gap or a mark."""
    segment, start, found = key.segment, key.start, list[Word]()
    for word in reversed([each for each in words_in(segment.text) if each.end <= key.start]):
        between = plain(segment.text[word.end : start])
        is_apart = is_parted(segment, start) or (gap_before(segment, start) is not None and _is_phrase(segment, word))
        if is_apart or word.text.isdigit() or between.strip(" .-'&/") or " - " in between:
            break
        found.insert(0, word)
        start = word.start
    return found
