"""The candidates beside a key and under it, with the features that the group `keyed` of ranker.yml weighs."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from ppkie.extraction.candidates import Candidate
from ppkie.extraction.keys import KeyFinder, KeyPlace, gap_before, is_parted, key_share, listed, next_key, words_in
from ppkie.extraction.page_text import PageText, Segment, Span, joined
from ppkie.extraction.ranker import Features, named
from ppkie.structures.text import plain
from ppkie.values import find_identifiers
from ppkie.values.names import letters_of
from ppkie.values.words import pattern

_MOST_BESIDE, _MOST_UNDER, _MOST_LINES, _MOST_CANDIDATES = 3, 2, 5, 12
_COLUMN_LINES = 40  # that are searched for the total of a column
_NEAR_UNDER, _LINE_GAP = 6.0, 0.9  # line heights
_AS_GOOD = 1.5  # in log-odds
_AROUND = " _|*,;…"
_GROUP = re.compile(r"[A-Z]{1,4}|[A-Z]{0,4}\d[\dA-Z]*")

Found = tuple[list[Span], dict[str, float]]


class BesideKeys:
    """`others` are the keys of all fields, at which a value stops even where they have no colon."""

    def __init__(self, text: PageText, score: Callable[[Features], float], others: Sequence[str] = ()) -> None:
        self.text, self.score, self.keys = text, score, KeyFinder(text)
        self._stops: dict[Segment, list[int]] = {}
        for place in (place for key in others for place in self.keys.places(key, "text")):
            if not (place.features["in_word"] or place.features["misread"] or place.features["broken"]):
                self._stops.setdefault(place.span.segment, []).append(place.span.start)

    def candidates(self, keys: Sequence[str], kind: str) -> list[Candidate]:
        """One for each value, from the place that speaks best for it. The likeliest are first."""
        places = [(at, place) for at, key in enumerate(keys) for place in self.keys.places(key, kind)]
        # A place that is a longer key's for one of the keys may be just another one.
        plain_ones = [place for _, place in places if _is_plain(place)]
        by_value: dict[object, list[tuple[float, KeyPlace, Candidate]]] = {}
        for at, place in places:
            if not _is_plain(place) and any(place.span.overlaps(other.span) for other in plain_ones):
                continue
            own = place.features | {"later_key": math.log1p(at), "outdone": bool(plain_ones) and not _is_plain(place)}
            for spans, features in itertools.chain(self._beside(place, kind), self._under(place, kind)):
                value = joined(spans) if kind in ("text", "identifier") else spans[0].value
                features = {name: float(each) for name, each in (own | features).items() if each}
                same = letters_of(value) if isinstance(value, str) else spans[0].text if value is None else value
                by_value.setdefault(same, []).append(
                    (self.score(features), place, Candidate(spans, value, 0, features))
                )
        found = []
        for standings in by_value.values():
            best, _, candidate = max(standings, key=lambda each: each[0])
            repeats = {place.span.segment for score, place, _ in standings if score > best - _AS_GOOD}
            found.append(replace(candidate, features=candidate.features | {"repeats": float(len(repeats) > 1)}))
        return sorted(found, key=lambda each: -self.score(each.features))[:_MOST_CANDIDATES]

    # Where values are sought

    def _cells_beside(self, place: KeyPlace) -> list[Span]:
        """The rest of the key's segment, and the next ones at its height, up to the next key."""
        key, (_, top, right, bottom) = place.span, place.rectangle
        level = [
            other
            for line in range(key.line - 2, key.line + 2)
            for other in self.text.lines.get(line, ())
            if other is not key.segment and (own := self.keys.rectangles[other])[0] > right - 0.5
            if line == key.line or min(own[3], bottom) - max(own[1], top) > 0.3 * min(own[3] - own[1], bottom - top)
        ]
        level.sort(key=lambda other: self.keys.rectangles[other][0])
        cells = []
        for segment, start in [(key.segment, key.end), *((other, 0) for other in level[: _MOST_BESIDE + 1])]:
            cell, stop = self._cell(segment, start)
            cells += [cell] if cell else []
            if stop and segment.line == key.line:
                break
        return cells

    def _cell(self, segment: Segment, start: int) -> tuple[Span | None, bool]:
        """The text from `start` up to the next key, if there is any, and whether a key follows."""
        stops = [at for at in self._stops.get(segment, ()) if at >= start]
        if colon := next_key(segment, start):
            stops = [colon[0], *(at for at in stops if at < colon[0])]
        return _trimmed(segment, start, min(stops, default=len(segment.text))), bool(stops)

    def _beside(self, place: KeyPlace, kind: str) -> Iterator[Found]:
        key, words, values = place.span, list[str](), 0
        for cell in self._cells_beside(place)[:_MOST_BESIDE]:
            for spans, own in self._values(cell, kind, place):
                left, top, _, bottom = spans[0].rectangle
                skipped = [word.text for word in words_in(cell.segment.text[cell.start : spans[0].start])]
                between = [word for word in words + skipped if word.isalpha() and len(word) > 1]
                is_joined = cell.segment is key.segment and gap_before(key.segment, cell.start) is None
                runs_on = kind == "text" and is_joined and not place.features["closed"]
                yield (
                    spans,
                    own
                    | named(
                        "beside",
                        found=1,
                        text=kind == "text",
                        gap=math.log1p(max(left - key.rectangle[2], 0) / 4),
                        off_level=max(abs(top + bottom - place.rectangle[1] - place.rectangle[3]) / 2 - 0.25, 0),
                        words=math.log1p(len(between)),
                        key_words=any(word in listed() for word in between),
                        values=min(values + any(map(str.isdigit, skipped)), 2),
                        runs_on=runs_on,
                        lower_case=runs_on and cell.text[0].islower(),
                        headed=cell.segment is not key.segment and self._is_headed(cell),
                        heading=kind == "text" and self._is_heading(cell, place),
                    ),
                )
            words += [word.text for word in words_in(cell.text)]
            values += bool(cell.digits)

    def _under(self, place: KeyPlace, kind: str) -> Iterator[Found]:
        key, (left, _, right, bottom) = place.span, place.rectangle
        rest, _ = self._cell(key.segment, key.end)
        is_longer = bool(rest) and not is_parted(key.segment, rest.start)  # type: ignore[union-attr]
        heading = np.array([left, 0, self.keys.rectangles[key.segment][2] if is_longer else right, 0])
        column = self.keys.column(key.line, place.rectangle, range(1, _COLUMN_LINES), margin=1.5)
        rows = [
            min(row, key=lambda each: _apart(self.keys.rectangles[each], place.rectangle))
            for _, row in itertools.groupby(column, lambda each: each.line)
        ]
        cells = [self._cell_under(each, place) for each in rows if self.keys.rectangles[each][1] > bottom - 0.6]
        beside = self._cells_beside(place)[:1]
        is_answered = any(key_share(each.text) < 0.5 and self._values(each, kind, place) for each in beside)
        for at, cell in enumerate(cells):
            is_total = bool(at and cell) and kind in ("amount", "number") and self._is_total(cell)  # type: ignore[arg-type]
            if not (is_total or (at < _MOST_UNDER and cell and cell.rectangle[1] - bottom < _NEAR_UNDER)) or not cell:
                continue
            later = next((each for each in cells[at + 1 : at + 2] if each), None)
            for spans, own in self._values(cell, kind, place):
                rectangle, lead = spans[0].rectangle, cell.segment.text[cell.start : spans[0].start]
                is_row = later is not None and later.rectangle[1] - rectangle[3] < 2 and later.line > spans[-1].line
                yield (
                    spans,
                    own
                    | named(
                        "under",
                        found=1,
                        text=kind == "text",
                        closed=place.features["closed"],
                        gap=0 if is_total else math.log1p(max(rectangle[1] - bottom, 0)),
                        skipped=at and not is_total,
                        past_key=not is_total and None in cells[:at],
                        total=is_total,
                        askew=math.log1p(min(_askew(rectangle, place.rectangle), _askew(rectangle, heading))),
                        apart=min(_apart(rectangle, place.rectangle), 3),
                        other_heading=self._has_nearer_heading(rectangle, place),
                        longer_key=is_longer,
                        answered=is_answered,
                        owned=not is_total and self._is_owned(cell),
                        led=kind != "text"
                        and any(len(word.text) > 3 and word.text.isalpha() for word in words_in(lead)),
                        row_key=kind == "text" and self._is_row_key(cell, place),
                        goes_on=is_row and kind != "text" and bool(self.text.values(kind, [later.segment])),  # type: ignore[union-attr]
                    ),
                )

    def _cell_under(self, segment: Segment, place: KeyPlace) -> Span | None:
        """Of cells that stand close, those from the one under the key on. None for another key."""
        starts = [word.start for word in words_in(segment.text) if gap_before(segment, word.start) is not None]
        start = max((at for at in starts if segment.rectangles[at, 0] < place.rectangle[0] + 1), default=0)
        if not is_parted(segment, start) and segment.rectangles[0, 0] > place.rectangle[0] - 4:
            start = 0
        return self._cell(segment, len(segment.text[:start].rstrip("$€£(-")))[0]

    # What a cell may hold

    def _values(self, cell: Span, kind: str, place: KeyPlace) -> list[Found]:
        if kind == "text":
            return list(self._texts(cell, place))
        if kind == "identifier":
            return list(_identifiers(cell))
        spans = [each for each in self.text.values(kind, [cell.segment]) if each.overlaps(cell)]
        return [
            ([each], named("value", bare=kind == "amount" and each.text.isdigit(), in_word=_is_in_word(each, cell)))
            for each in spans[: 2 * _MOST_BESIDE]
            if each.start >= place.span.end or each.segment is not place.span.segment or not each.text[0].isdigit()
        ]

    def _texts(self, cell: Span, place: KeyPlace) -> Iterator[Found]:
        """Up to each box's end, and on over the lines that go on with it."""
        segment, words = (
            cell.segment,
            [word for word in words_in(cell.segment.text) if cell.start < word.start < cell.end],
        )
        gaps = {word.start: gap for word in words if (gap := gap_before(segment, word.start)) is not None}
        cuts = [at for at in gaps if is_parted(segment, at) or key_share(segment.text[at : cell.end]) == 1][:3]
        # With no colon and no gap, a key shows only by its words and the number after it.
        cuts += [
            word.start
            for word, after in itertools.pairwise(words)
            if word.text in listed("common") and after.text.isdigit() and word.start not in cuts
        ][:1]
        colon = next_key(segment, cell.start)
        is_guess = bool(colon and colon[1])
        for end in [*cuts, cell.end]:
            if not (span := _trimmed(segment, cell.start, end)):
                continue
            passed = [at for at in cuts if at < end]
            own = named(
                "text",
                key_words=key_share(span.text) ** 2,
                only_key_words=key_share(span.text) == 1,
                short=len(letters_of(span.text)) < 2,
                prose=math.log(max(len(words_in(span.text)) / 8, 1)),
                cut=end < cell.end,
                past_gap=sum(gaps.get(at, 0) for at in passed),
                past_key=any(key_share(segment.text[at:end]) >= 0.5 for at in passed),
                guessed_end=is_guess and end == cell.end,
            )
            more = self._next_lines(span, place) if not segment.text[end:].strip(_AROUND) else []
            for count in range(len(more) + 1):
                spans = [span, *more[:count]]
                wraps = [_wraps(one, other) for one, other in itertools.pairwise([span, *more])]
                lines = named(
                    "text", lines=min(count, 1), wrapped=any(wraps[:count]), broken_off=any(wraps[count:][:1])
                )
                yield spans, own | lines | named("text", some_lines=0 < count < len(more))
        if is_guess and len(words) > 1 and (shorter := _trimmed(segment, cell.start, words[-1].start)):
            yield [shorter], named("text", guessed_end=1, cut=1, key_words=key_share(shorter.text) ** 2)

    def _next_lines(self, first: Span, place: KeyPlace) -> list[Span]:
        """Those that start where it does, and have no key of their own."""
        spans = [first]
        while len(spans) < _MOST_LINES:
            last = spans[-1]
            other = next(self.keys.column(last.line, last.rectangle, range(1, 3)), None)
            cell, has_key = self._cell(other, 0) if other else (None, False)
            if not cell or has_key or cell.rectangle[1] - last.rectangle[3] > _LINE_GAP or key_share(cell.text) == 1:
                break
            is_aligned = min(abs(cell.rectangle[0] - left) for left in (first.rectangle[0], place.rectangle[0])) < 1.2
            before = self._left_of(cell)
            is_keyed = before is not None and self.keys.rectangles[before][2] > place.rectangle[0]
            if not is_aligned or is_keyed:
                break
            spans.append(cell)
        return spans[1:]

    # What else stands around a cell

    def _left_of(self, cell: Span) -> Segment | None:
        line = self.text.lines[cell.line]
        return line[at - 1] if (at := line.index(cell.segment)) else None

    def _right_of(self, cell: Span) -> Segment | None:
        line = self.text.lines[cell.line]
        return next(iter(line[line.index(cell.segment) + 1 :]), None)

    def _is_total(self, cell: Span) -> bool:
        return any(pattern("grand_total").search(each.text) for each in self.text.lines[cell.line])

    def _is_owned(self, cell: Span) -> bool:
        """Whether a key of its own stands before it."""
        other = self._left_of(cell)
        before = plain(cell.segment.text[: cell.start].strip() or (other.text.strip() if other else ""))
        return before.endswith((":", "#")) or key_share(before) == 1

    def _is_headed(self, cell: Span) -> bool:
        """Whether a key of its own stands over it."""
        over = next(self.keys.column(cell.line, cell.rectangle, range(-1, -3, -1)), None)
        return bool(over and key_share(over.text) == 1 and cell.rectangle[1] - self.keys.rectangles[over][3] < 1.5)

    def _is_heading(self, cell: Span, place: KeyPlace) -> bool:
        """Whether it and the key are words that each have figures under them, or a key with figures after it."""
        if cell.digits or cell.segment is place.span.segment:
            return False
        under = [next(self.keys.column(each.line, each.rectangle, range(1, 3)), None) for each in (cell, place.span)]
        has_figures = [bool(each and re.search(r"\d", each.text) and not next_key(each, 0)) for each in under]
        after = self._right_of(cell)
        is_keying = bool(after and after.text.lstrip("$€£")[:1].isdigit() and _is_near(cell, after, place))
        return is_keying or (
            any(has_figures) and all(under) and not place.features["closed"] and not self._is_key(under[1])
        )

    def _is_key(self, segment: Segment | None) -> bool:
        return bool(segment and (key_share(segment.text) >= 0.5 or next_key(segment, 0)))

    def _is_row_key(self, cell: Span, place: KeyPlace) -> bool:
        """Whether it is the next key of a list: it has something beside it, where the key has nothing."""
        after, own = self._right_of(cell), self._right_of(place.span)
        if not after or next_key(after, 0) or cell.digits:
            return False
        return not own or self.keys.rectangles[own][0] > self.keys.rectangles[after][2]

    def _has_nearer_heading(self, rectangle: np.ndarray, place: KeyPlace) -> bool:
        def shared(other: np.ndarray) -> float:
            return min(other[2], rectangle[2]) - max(other[0], rectangle[0])

        others = [
            self.keys.rectangles[each] for each in self.text.lines[place.span.line] if each is not place.span.segment
        ]
        own = place.rectangle
        return any(shared(each) > shared(own) and _askew(rectangle, each) < _askew(rectangle, own) for each in others)


def _is_plain(place: KeyPlace) -> bool:
    doubts = ("in_word", "longer_before", "longer_after", "in_sentence", "no_number_sign")
    rest = place.span.segment.text[place.span.end :]
    runs_on = not place.features["closed"] and rest[:1].islower()
    return not (runs_on or any(map(place.features.__getitem__, doubts)))


def _is_near(cell: Span, after: Segment, place: KeyPlace) -> bool:
    return bool(after.rectangles[0, 0] - cell.rectangle[2] < cell.rectangle[0] - place.rectangle[2])


def _trimmed(segment: Segment, start: int, end: int) -> Span | None:
    """Without the marks and blanks' lines around it. None if it has no letter or digit."""
    text = plain(segment.text[start:end])
    core = re.sub(r"(?:\s[-/(]|\.{2,})$", "", text.rstrip(_AROUND)).rstrip(_AROUND)
    lead = len(core) - len(re.sub(r"^(?:[\s_|*:=…]|\.{2,}|-\s)+", "", core))
    return Span(segment, start + lead, start + len(core)) if any(map(str.isalnum, core)) else None


def _identifiers(cell: Span) -> Iterator[Found]:
    """Each token with a digit, and the first few tokens as one, as in `RE 2024 17` or `XKQPLM`."""
    segment, tokens = cell.segment, list(re.finditer(r"\S+", cell.text))
    grouped = list(
        itertools.takewhile(
            lambda each: _GROUP.fullmatch(each[0]) and not (each.start() and _is_apart(cell, each.start())), tokens
        )
    )
    while grouped and grouped[-1][0].isalpha() and len(grouped[-1][0]) > 1:
        grouped.pop()
    group_end = grouped[-1].end() if len(grouped) > 1 else 0
    found = find_identifiers(cell.text)[: 2 * _MOST_BESIDE]
    for each in found:
        span = Span(segment, cell.start + each.start, cell.start + each.end)
        yield [span], named("value", part=each.start < group_end, in_word=_is_in_word(span, cell))
    if group_end:
        yield [Span(segment, cell.start, cell.start + group_end)], named("value", grouped=1)
    first = _trimmed(segment, cell.start, cell.start + tokens[0].end())
    if first and not group_end and not any(each.start == 0 and each.end >= len(first.text) - 1 for each in found):
        is_code = len(tokens) == 1 and first.text.isupper() and not key_share(first.text)
        is_mixed = bool(first.digits) and first.text[0].isalpha() and len(re.findall(r"[^\W\d]", first.text)) < 4
        yield [first], named("value", odd=not (is_code or is_mixed), no_digit=not first.digits)


def _is_apart(cell: Span, offset: int) -> bool:
    return is_parted(cell.segment, cell.start + offset)


def _is_in_word(span: Span, cell: Span) -> bool:
    """Whether it is a part of a longer token of the cell, as the 12 of `A12` is."""
    text = plain(cell.segment.text)
    before, after = text[max(span.start - 2, cell.start) : span.start], text[span.end : min(span.end + 2, cell.end)]
    return bool(re.search(r"\w[-/]?$", before) or re.match(r"[-/]\d|[A-Za-z]{2}", after))


def _wraps(line: Span, after: Span) -> bool:
    """Whether the text shows that one line goes on in the next."""
    is_open = line.segment.text.rstrip().endswith((",", "-", "&")) or words_in(line.text)[-1].text in listed("joining")
    return is_open or after.text[0].islower()


def _askew(one: np.ndarray, other: np.ndarray) -> float:
    """How far two rectangles are from sharing their left edge, their right edge or their middle."""
    left, right = one[0] - other[0], one[2] - other[2]
    return float(min(abs(left), abs(right), abs(left + right) / 2))


def _apart(one: np.ndarray, other: np.ndarray) -> float:
    return float(max(one[0] - other[2], other[0] - one[2], 0))
