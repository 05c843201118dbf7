"""How far a text or an identifier reaches from where it starts, for a field that no network's class marks."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator

from ppkie.extraction.page_text import PageText, Span, joined
from ppkie.extraction.surroundings import words_of

Extent = tuple[list[Span], list[str]]  # a span on each of its lines, and its features

_PARTS = {"text": re.compile(r"\S*[^\s,;:]"), "identifier": re.compile(r"\d+|[^\W\d_]+")}
_MOST_PARTS, _MOST_BEGINNINGS, _MOST_LINES = 12, 3, 5
_LINE_GAP, _INDENT = 1.2, 2.0  # line heights


def extents(start: Span, kind: str, text: PageText) -> Iterator[Extent]:
    """The span itself comes first. Other types have no other, since their parsers know where they end."""
    yield [start], ["reach=whole", *(_ending(start, text, [start]) if kind in _PARTS else ())]
    if kind not in _PARTS:
        return
    segment = start.segment
    parts = list(itertools.islice(_PARTS[kind].finditer(segment.text, start.start), _MOST_PARTS))
    # A key may be joined to its number, as in `Ref-4711`.
    later = [part.start() for part in parts[1:_MOST_BEGINNINGS] if kind == "identifier" and part.start() < start.end]
    for begin, end in itertools.product([start.start, *later], (part.end() for part in parts)):
        if begin < end and (begin, end) != (start.start, start.end):
            span, skipped = Span(segment, begin, end), _shape(segment.text[start.start : begin])
            yield (
                [span],
                [f"reach={(end > start.end) - (end < start.end)}", f"skips={skipped}", *_ending(span, text, [span])],
            )
    lines = [start]
    while kind == "text" and len(lines) < _MOST_LINES and (below := _below(lines[-1], text)):
        lines = [*lines, below]
        yield lines, ["reach=lines", f"lines={len(lines)}", *_ending(below, text, lines)]


def class_of(span: Span) -> int:
    """The network's likeliest class at the span's start."""
    return int(span.segment.table[span.segment.rows[span.printed[0]]].argmax())


def _ending(last: Span, text: PageText, lines: list[Span]) -> Iterator[str]:
    """What the value looks like if it ends here, and what follows it."""
    rest, value = last.segment.text[last.end :], joined(lines)
    following = Span(last.segment, last.end, len(last.segment.text)) if rest.strip() else _below(last, text)
    side = "rest" if rest.strip() else "below"
    yield from (f"form={_shape(value)[:8]}", f"words={len(value.split())}", f"rest={_shape(rest[:3])}")
    yield from (f"last:{word}" for word in words_of(last.text)[-1:])
    yield from (f"holds={mark}" for mark in set(value) & set(":(|"))
    if following:
        yield from (f"{side}:{word}" for word in words_of(following.text)[:1])
        yield from (f"{side}_has_key={':' in following.text}", f"{side}_class={class_of(last) == class_of(following)}")


def _below(span: Span, text: PageText) -> Span | None:
    """The text of the next line that starts under this one, or is centred under it."""
    left, _, right, bottom = span.rectangle
    for segment in (each for line in (span.line + 1, span.line + 2) for each in text.lines.get(line, ())):
        other = Span(segment, 0, len(segment.text))
        start, top, end, _ = other.rectangle
        if top - bottom < _LINE_GAP and min(abs(start - left), abs(start + end - left - right) / 2) < _INDENT:
            return other
    return None


def _shape(text: str) -> str:
    """`RE 2024/17` is `a 0/0`."""
    return re.sub(r"\d+", "0", re.sub(r"[^\W\d_]+", "a", text))
