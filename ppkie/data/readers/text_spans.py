"""A text and the spans that a labelling tool marked in it, as passages to train on."""

from __future__ import annotations

import itertools
import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ppkie.data.readers import values
from ppkie.data.readers.problems import Fault, Reporter, shown
from ppkie.structures import ClassSpan, Passage
from ppkie.structures.tokens import UNSPACED, pieces
from ppkie.utils import limits

_PIECE = 250  # characters, as in prediction
_LINE = re.compile(r"[^\r\n]+")
_BLANK = re.compile(r"\s|\\[nr]")  # Label Studio quotes a line end as a backslash and a letter
_TWO_LETTERS = re.compile(f"[^\\W{UNSPACED}]{{2}}")
_IMPOSSIBLE, _SURE = 10, 3  # in spans with odd ends
_CHARACTER = {False: re.compile(".", re.DOTALL), True: re.compile("\r\n|.", re.DOTALL)}


class Span(NamedTuple):
    """As the file has it. `quote` is its text, where that is given too."""

    start: int
    end: int
    label: str
    quote: str | None = None

    @classmethod
    def of(cls, start: Any, end: Any, label: Any, quote: Any = None) -> Span:
        first, last = _offset(start), _offset(end)
        if first >= last:
            raise Fault(f"a span must end after its start, and one runs from {first} to {last}")
        if not (name := values.identifier(label, "a span's label")):
            raise Fault(f"the span from {first} to {last} has an empty label")
        return cls(first, last, name, None if quote is None else values.string(quote, "a span's text"))


class MarkedText(NamedTuple):
    where: str
    text: str
    spans: Sequence[Span]


class Counting(NamedTuple):
    """What an offset counts. In a browser an emoji is two UTF-16 units, and a CRLF may have become one line end."""

    is_utf16: bool
    joins_crlf: bool = False

    def places(self, text: str) -> Sequence[int | None]:
        """For each offset, its place in the text. One in the middle of a character has none."""
        if not (self.is_utf16 and max(text, default="") > "\uffff") and not (self.joins_crlf and "\r\n" in text):
            return range(len(text) + 1)
        places: list[int | None] = []
        for each in _CHARACTER[self.joins_crlf].finditer(text):
            places += [each.start(), None] if self.is_utf16 and each[0] > "\uffff" else [each.start()]
        return [*places, len(text)]


def _offset(value: Any) -> int:
    if not re.fullmatch("[0-9]{1,9}", digits := values.identifier(value, "an offset")):
        raise Fault(f"an offset must be a whole number from 0, not {shown(value)}")
    return int(digits)


def passages_of(texts: Sequence[MarkedText], is_utf16: bool, reporter: Reporter) -> list[Passage]:
    """A file's texts, each a line at a time and a long line in pieces. `is_utf16` is how its tool counts."""
    usual = _counting(texts, is_utf16, reporter)
    passages: list[Passage] = []
    for marked in texts:
        with reporter.at(marked.where):
            limits.TEXT_CHARACTERS.check(len(marked.text), marked.where)
            passages += _split(marked, _apart(marked, list(_entities(marked, usual, reporter)), reporter))
    return passages


def _placed(span: Span, text: str, places: Sequence[int | None]) -> tuple[int, int] | None:
    """None where the span cannot be meant so."""
    start, end = (places[span.start], places[span.end]) if span.end < len(places) else (None, None)
    if start is None or end is None:
        return None
    return (start, end) if span.quote is None or _BLANK.sub("", span.quote) == _BLANK.sub("", text[start:end]) else None


def _counting(texts: Sequence[MarkedText], is_utf16: bool, reporter: Reporter) -> Counting:
    """The tool's own, unless more spans make sense in the other: a script may have written the file."""
    own, other, lead, doubted = Counting(is_utf16), Counting(not is_utf16), 0, None
    for where, text, spans in texts:
        both = own.places(text), other.places(text)
        for span in spans:
            usual, unusual = (_placed(span, text, places) for places in both)
            if usual != unusual:
                lead += _fit(text, usual) - _fit(text, unusual)
                if usual and unusual and not doubted:
                    doubted = where, text[slice(*usual)], text[slice(*unusual)]
    if doubted and abs(lead) < _SURE:
        where, taken, rival = doubted if lead >= 0 else (doubted[0], doubted[2], doubted[1])
        reporter.warn(
            where,
            f"after an emoji, offsets may count UTF-16 units or characters: a span is read as {shown(taken)}, and not "
            f"as {shown(rival)}. If that is wrong, write each span as an object with its start, end, label and text",
        )
    return own if lead >= 0 else other


def _fit(text: str, place: tuple[int, int] | None) -> int:
    """0 at best. An entity seldom has a space, a mark or an emoji at an end, or half of a word."""
    if place is None:
        return -_IMPOSSIBLE
    start, end = place
    is_ragged = any(unicodedata.category(text[at])[0] not in "LN" for at in (start, end - 1))
    return -(is_ragged or any(at and _TWO_LETTERS.match(text, at - 1) for at in place))


def _entities(marked: MarkedText, usual: Counting, reporter: Reporter) -> Iterator[ClassSpan]:
    """In characters, without spaces at their ends. A span's quote may show that it counts in another way."""
    where, text, spans = marked
    countings = [usual, *(Counting(is_utf16, joins) for joins in (False, True) for is_utf16 in (False, True))]
    every = [counting.places(text) for counting in countings]
    for span in spans:
        tried = every[:1] if span.quote is None else every
        place = next(filter(None, (_placed(span, text, places) for places in tried)), None)
        name = f"the span from {span.start} to {span.end}"
        if place is None and span.quote is not None:
            found = shown(text[span.start : span.end])
            raise Fault(f"{name} should read {shown(span.quote)}, and the text has {found} there")
        if place is None:
            raise Fault(f"{name} does not fit its text of {len(text):,} characters, {shown(text)}")
        inside = text[slice(*place)]
        if inside.strip():
            start = place[1] - len(inside.lstrip())
            yield ClassSpan(start, start + len(inside.strip()), span.label)
        else:
            reporter.warn(where, f"{name} is left out: it holds only spaces")


def _apart(marked: MarkedText, entities: Sequence[ClassSpan], reporter: Reporter) -> list[ClassSpan]:
    """A character has one tag, so of spans that overlap the longest stays."""
    kept: list[ClassSpan] = []
    owners: dict[int, ClassSpan] = {}
    for entity in sorted(set(entities), key=lambda each: (each.start - each.end, each)):
        if rival := next((owners[at] for at in range(entity.start, entity.end) if at in owners), None):
            lost, won = (f"{shown(marked.text[start:end])} ({label})" for start, end, label in (entity, rival))
            reporter.warn(marked.where, f"{lost} is left out: it overlaps {won}")
        else:
            kept.append(entity)
            owners |= dict.fromkeys(range(entity.start, entity.end), entity)
    return sorted(kept)


def _split(marked: MarkedText, entities: Sequence[ClassSpan]) -> Iterator[Passage]:
    """Where prediction would, but never within an entity."""
    where, text, _ = marked
    inner = {at for start, end, _ in entities for at in range(start + 1, end)}
    ends = (piece.own_end for line in _LINE.finditer(text) for piece in pieces(text, _PIECE, *line.span()))
    moved = (next(at for at in itertools.count(end) if at not in inner) for end in ends)
    waiting = list(reversed(entities))
    for start, end in itertools.pairwise([0, *moved]):
        first, own = end - len(text[start:end].lstrip()), []
        while waiting and waiting[-1].end <= end:
            entity = waiting.pop()
            own.append(entity._replace(start=entity.start - first, end=entity.end - first))
        if first < end:
            limits.SENTENCE_TOKENS.check(end - first, where)
            yield Passage(text[first:end].rstrip(), entities=own, origin=where)
