"""The open-ended features of a span: the words around it, its form, its place and its rank, such as `left:total`.

A field learns weights for them from values alone. The spans of a whole document compete, so a few documents teach much.
"""

from __future__ import annotations

import itertools
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

import numpy as np

from ppkie.extraction.page_text import PageText, Segment, Span
from ppkie.structures.text import folded
from ppkie.values.names import letters_of

_WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|[^\W\d_\u3040-\u30ff\u3400-\u9fff]+|[#%]")
_VALUE = re.compile(r"\S*\d[\d.,/-]*\d")
_WORD_START = re.compile(r"(?<=[\s:：])[^\s:：]")
_ORDERED = ("amount", "number", "date", "time")
_KEY_WORDS = 3
_SENTENCE, _PROSE = 8, "..."
_STEM = 4
_NEAR = 2.5  # line heights from a key down to its value
_LINES_ABOVE = 40  # that are searched for a column's heading


@lru_cache(maxsize=2**14)
def words_of(text: str) -> tuple[str, ...]:
    return tuple(map(folded, _WORD.findall(text)))


@lru_cache(maxsize=2**14)
def _last_key(text: str) -> tuple[str, ...]:
    """The words after the last other value: of `Sent 1/5/24 Due 8/5/24 -`, only `due`. A sentence is no key."""
    words = next(filter(None, map(words_of, reversed(_VALUE.split(text)))), ())
    return words[-_KEY_WORDS:] if len(words) <= _SENTENCE else (_PROSE,)


@lru_cache(maxsize=2**14)
def _key_features(side: str, words: tuple[str, ...]) -> tuple[str, ...]:
    """A key may stand on another side in another layout, so its words also count whatever their side."""
    if not words:
        return (f"{side}=",)
    phrase = " ".join(words)
    stems = [word[:_STEM] for word in words]
    pairs = [f"key:{one} {other}" for one, other in itertools.pairwise(stems)]
    return (f"{side}={phrase}", f"key={phrase}", *pairs, *(f"{at}:{stem}" for stem in stems for at in (side, "key")))


class Surroundings:
    def __init__(self, text: PageText) -> None:
        self.text = text
        self._index = {segment: at for at, segment in enumerate(text.segments)}
        self.rectangles = np.array([_bounds(segment) for segment in text.segments]).reshape(-1, 4)
        lines = [segment.line for segment in text.segments]
        self._line_starts = np.searchsorted(lines, np.arange(len(text.lines) + 1)).tolist()
        self._has_words = np.array([bool(words_of(segment.text)) for segment in text.segments])
        self._pages = np.array([segment.page for segment in text.segments])
        self._above: dict[Segment, list[str]] = {}
        self._described: dict[str, dict[Span, tuple[str, ...]]] = {}
        self._extents: dict[int, tuple[int, int, float]] = {}  # each page's first line, last line and width
        for segment in text.segments:
            first, _, width = self._extents.get(segment.page, (segment.line, 0, 1.0))
            self._extents[segment.page] = first, segment.line, max(width, segment.rectangles[-1, 2])

    def of_type(self, kind: str) -> dict[Span, tuple[str, ...]]:
        """Each span of a type in reading order, with its features. A text's span is where a value may start."""
        if kind not in self._described:
            text = self.text
            spans = [span for each in text.segments for span in _starts(each)] if kind == "text" else text.values(kind)
            self._described[kind] = {
                span: tuple(map(sys.intern, dict.fromkeys([*ranks, *self._around(span), *self._own(span, kind)])))
                for span, ranks in zip(spans, self._ranks(spans, kind), strict=True)
            }
        return self._described[kind]

    def scores(self, kind: str, weights: Mapping[str, float]) -> dict[Span, float]:
        return {span: sum(filter(None, map(weights.get, own))) for span, own in self.of_type(kind).items()}

    def _own(self, span: Span, kind: str) -> Iterator[str]:
        first, last, width = self._extents[span.page]
        yield from ("any=", f"first_page={span.page == 0}")
        yield f"last_page={span.page == len(self.text.predictions) - 1}"
        yield from (f"from_top={(span.line - first).bit_length()}", f"from_bottom={(last - span.line).bit_length()}")
        yield f"across={int(3 * span.segment.rectangles[span.start, 0] / width)}"
        yield from (f"form={_outline(span.text)[:8]}", f"digits={min(span.digits, 12) // (3 if kind == 'text' else 1)}")
        if kind == "text":
            yield from (f"own:{word}" for word in words_of(span.text)[:8])
            yield from (f"length={len(span.text).bit_length()}", f"ends={_outline(span.text)[-1:]}")
        elif kind == "identifier":
            yield from (*(f"own:{word}" for word in words_of(span.text)[:2]), f"length={len(span.text) // 3}")
        elif kind in ("amount", "number") and not span.value:
            yield "value=0"

    def _ranks(self, spans: Sequence[Span], kind: str) -> Iterator[list[str]]:
        """How each value compares with the others of its type."""
        values = [span.value if kind in _ORDERED else letters_of(span.text) for span in spans]
        counts, seen, pages = Counter(values), Counter[object](), defaultdict(set)
        for span, value in zip(spans, values, strict=True):
            pages[value].add(span.page)
        # A customer's number is larger than any amount, but has no cents.
        compared = {span.value for span in spans if kind != "amount" or not span.text.isdigit()} - {None}
        ranks = {value: at for at, value in enumerate(sorted(compared))} if kind in _ORDERED else {}
        for at, (span, value) in enumerate(zip(spans, values, strict=True)):
            own = [f"printed={counts[value].bit_length()}", f"again={min(seen[value], 2)}"]
            seen[value] += 1
            if len(self.text.predictions) > 1:
                own.append(f"on_pages={2 * (len(pages[value]) - 1) // (len(self.text.predictions) - 1)}")
            if value in ranks:
                own += [f"from_least={min(ranks[value], 3)}", f"from_most={min(len(ranks) - 1 - ranks[value], 3)}"]
                for side, other in (("earlier", at - 1), ("later", at + 1)):
                    if 0 <= other < len(spans) and spans[other].line == span.line and values[other] in ranks:
                        is_close = spans[other].segment is span.segment
                        own += [f"{side}={is_close}", f"{side}_is_more={values[other] > value}"]
            yield own

    def _around(self, span: Span) -> Iterator[str]:
        segment = span.segment
        line = self.text.lines[segment.line]
        at = self._index[segment] - self._line_starts[segment.line]
        before, after = segment.text[max(span.start - 80, 0) : span.start], segment.text[span.end : span.end + 40]
        lefts = [words for other in line[max(at - 6, 0) : at] if (words := _last_key(other.text))]
        key = _last_key(before) or (_last_key(line[at - 1].text) if at else ())
        yield from _key_features("left", key)
        # In a row of totals, other numbers stand between the key and its amount.
        for words in lefts[-1:] if not key or words_of(before) else lefts[-2:-1]:
            yield from (f"{side}:{word[:_STEM]}" for word in words for side in ("row", "far" if key else "key"))
        right = line[at + 1].text[:40] if at + 1 < len(line) else ""
        left = line[at - 1].text[-40:] if at else ""
        yield f"before={_outline(before.strip() or left)[-3:]}"
        yield f"after={_outline(after.strip() or right)[:3]}"
        yield f"inside={bool(before.strip())} {bool(after.strip())}"
        yield from (f"right:{word[:_STEM]}" for word in words_of(after.strip() or right)[:2])
        yield f"in_line={len(line).bit_length()}"
        if segment not in self._above:
            self._above[segment] = list(self._above_of(segment))
        yield from self._above[segment]

    def _above_of(self, segment: Segment) -> Iterator[str]:
        left, top, right, _ = self.rectangles[self._index[segment]]
        first, last = self._line_starts[max(segment.line - _LINES_ABOVE, 0)], self._line_starts[segment.line]
        others = self.rectangles[first:last]
        shared = np.minimum(others[:, 2], right) - np.maximum(others[:, 0], left)
        column = first + np.flatnonzero((shared > -0.5) & (self._pages[first:last] == segment.page))
        # The lowest first, and on one line the one that starts most nearly where this does.
        distances = top - self.rectangles[column, 3] + 0.02 * np.abs(self.rectangles[column, 0] - left)
        column = column[np.argsort(distances, kind="stable")]
        is_near = len(column) > 0 and top - self.rectangles[column[0], 3] < _NEAR
        key = self._words(column[0], left, right) if is_near else ()
        yield from _key_features("above", key)
        headings = column[self._has_words[column]]
        for heading in headings[1:2] if key else headings[:1]:
            sides: Sequence[str] = ("far",) if key else ("column", "key")
            yield from (f"{side}:{word[:_STEM]}" for word in self._words(heading, left, right) for side in sides)

    def _words(self, index: int, left: float, right: float) -> tuple[str, ...]:
        """Of a row of headings that stand close, those over this stretch."""
        segment = self.text.segments[index]
        words = words_of(segment.text)
        if len(words) > _SENTENCE:
            return (_PROSE,)
        if len(words) > _KEY_WORDS:
            over = np.flatnonzero((segment.rectangles[:, 2] > left - 1) & (segment.rectangles[:, 0] < right))
            words = words_of(segment.text[segment.text.rfind(" ", 0, over[0]) + 1 :]) if len(over) else words
        return words[:_KEY_WORDS]


def _starts(segment: Segment) -> Iterator[Span]:
    """From the segment's start, from after a word or two that may be a key, and from after each colon."""
    text = segment.text
    later = [match.start() for match in _WORD_START.finditer(text)]
    after_colons = [at for at in later if text[max(at - 3, 0) : at].rstrip().endswith((":", "："))]
    for start in sorted({len(text) - len(text.lstrip()), *later[:2], *after_colons}):
        if words_of(text[start:]):
            yield Span(segment, start, len(text), text[start:].strip())


def _bounds(segment: Segment) -> list[float]:
    return [*segment.rectangles[:, :2].min(axis=0), *segment.rectangles[:, 2:].max(axis=0)]


@lru_cache(maxsize=2**14)
def _outline(text: str) -> str:
    """`RE-2024/17` is `a-0/0`."""
    return re.sub(r"\d+", "0", re.sub(r"[^\W\d_]+", "a", "".join(text.split())))


def name_features(name: str) -> list[str]:
    """The features of a key that is worded as the field's own name."""
    return [f"key:{word[:_STEM]}" for word in words_of(name)]
