"""Cells, which are stretches of a line up to the next key, and the values of each type that one may hold."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Iterator, Sequence

from ppkie.extraction.keys import KeyFinder, KeyPlace
from ppkie.extraction.page_text import Segment, Span
from ppkie.extraction.phrases import gap_before, is_parted, key_share, listed, next_key, words_in
from ppkie.extraction.ranker import named
from ppkie.structures.text import plain
from ppkie.values import find_identifiers
from ppkie.values.names import letters_of

Found = tuple[list[Span], dict[str, float]]

_MOST_VALUES, _MOST_CUTS, _MOST_LINES = 6, 3, 5
_LINE_GAP, _INDENT = 0.9, 1.2  # line heights
_LONG_TEXT = 50  # characters
_AROUND = " _|*,;…"
_LETTER_CODE = re.compile(r"[A-Z]{1,4}(?:-[A-Z]{1,3})?")


class Cells:
    """`asked` has each key that is sought, with its type. A cell ends at one of those even where it has no colon."""

    def __init__(self, keys: KeyFinder, asked: Sequence[tuple[str, str]]) -> None:
        self.keys, self.text, self._stops = keys, keys.text, dict[Segment, list[int]]()
        for place, kind in ((each, own) for key, own in asked for each in keys.places(key, own)):
            key = place.span
            before, after = plain(key.segment.text[: key.start]).strip(), key.segment.text[key.end :].lstrip("$€£")
            # In "Company: Acme Company Ltd", the word is no key.
            leads_a_text = kind == "text" and before and after and ":" not in before
            is_key = not (before or after) or after[:1].isdigit() or leads_a_text
            if is_key and not any(map(place.features.get, ("in_word", "misread", "broken"))):
                self._stops.setdefault(key.segment, []).append(key.start)

    def at(self, segment: Segment, start: int = 0) -> tuple[Span | None, bool]:
        """The cell that starts here, if it has any text, and whether a key ends it."""
        stops = [at for at in self._stops.get(segment, ()) if at >= start]
        stops += [colon[0]] if (colon := next_key(segment, start)) else []
        return _trimmed(segment, start, min(stops, default=len(segment.text))), bool(stops)

    def neighbour(self, span: Span, step: int) -> Segment | None:
        """The segment to its left or its right."""
        line = self.text.lines[span.line]
        return line[at] if 0 <= (at := line.index(span.segment) + step) < len(line) else None

    def values(self, cell: Span, kind: str, place: KeyPlace) -> list[Found]:
        if kind in ("text", "identifier"):
            return list(self._texts(cell, place) if kind == "text" else _identifiers(cell))
        spans = [each for each in self.text.values(kind, [cell.segment]) if each.overlaps(cell)][:_MOST_VALUES]
        found = []
        for span in spans:
            is_bare = kind == "amount" and span.text.isdigit()
            is_count = is_bare and (span.end < cell.end or self._has_money_after(span))
            found.append(([span], named("value", bare=is_bare, count=is_count, **_as_a_token(span, cell))))
        return found

    def _has_money_after(self, span: Span) -> bool:
        on_line = self.text.values("amount", self.text.lines[span.line])
        return any(not each.text.isdigit() and each.rectangle[0] > span.rectangle[0] for each in on_line)

    def _texts(self, cell: Span, place: KeyPlace) -> Iterator[Found]:
        """Up to each place where another key may start, and on over the lines that go on with it."""
        segment = cell.segment
        words = [word for word in words_in(segment.text) if cell.start < word.start < cell.end]
        gaps = {word.start: gap for word in words if (gap := gap_before(segment, word.start)) is not None}
        cuts = [at for at in gaps if is_parted(segment, at) or key_share(segment.text[at : cell.end]) == 1][:_MOST_CUTS]
        # With no colon and no gap, a key shows only by its words and the number after it.
        keyed = (
            word.start
            for word, after in itertools.pairwise(words)
            if word.text in listed("common") and after.text.isdigit()
        )
        cuts += [at for at in itertools.islice(keyed, 1) if at not in cuts and not place.features["closed"]]
        is_guess = (next_key(segment, cell.start) or (0, False))[1]
        for end in [*cuts, cell.end]:
            span, passed = _trimmed(segment, cell.start, end), [at for at in cuts if at < end]
            if not span:
                continue
            own = {
                "short": len(letters_of(span.text)) < 2,
                "prose": math.log(max(len(span.text) / _LONG_TEXT, 1)),
                "cut": end < cell.end,
                "past_gap": sum(gaps.get(at, 0) for at in passed),
                "past_key": any(key_share(segment.text[at:end]) >= 0.5 for at in passed),
                "guessed_end": is_guess and end == cell.end,
            }
            lines = [span] if segment.text[end:].strip(_AROUND) else self._lines_from(span, place)
            wraps = [*itertools.starmap(_wraps, itertools.pairwise(lines)), False]
            for last in range(len(lines)):
                extent = {"lines": last > 0, "some_lines": 0 < last < len(lines) - 1}
                yield (
                    lines[: last + 1],
                    named("text", **own, **extent, wrapped=any(wraps[:last]), broken_off=wraps[last]),
                )
        if is_guess and words and (shorter := _trimmed(segment, cell.start, words[-1].start)):
            yield [shorter], named("text", guessed_end=1, cut=1)

    def _lines_from(self, first: Span, place: KeyPlace) -> list[Span]:
        """With those under it that start where it does, and have no key of their own."""
        lines = [first]
        while len(lines) < _MOST_LINES and (other := self.keys.next_in_column(lines[-1], 1)):
            cell, has_key = self.at(other)
            if (
                not cell
                or has_key
                or cell.rectangle[1] - lines[-1].rectangle[3] > _LINE_GAP
                or key_share(cell.text) == 1
            ):
                break
            before = self.neighbour(cell, -1)
            is_keyed = before is not None and self.keys.rectangles[before][2] > place.rectangle[0]
            if is_keyed or abs(cell.rectangle[0] - first.rectangle[0]) > _INDENT:
                break
            lines.append(cell)
        return lines


def _trimmed(segment: Segment, start: int, end: int) -> Span | None:
    """Without the marks and blanks' lines around it. None if it has no letter or digit."""
    core = re.sub(r"(?:\s[-/(]|\.{2,})$", "", plain(segment.text[start:end]).rstrip(_AROUND)).rstrip(_AROUND)
    lead = len(core) - len(re.sub(r"^(?:[\s_|*:;=…]|\.{2,}|-\s)+", "", core))
    span = Span(segment, start + lead, start + len(core))
    return span if letters_of(span.text) and words_in(span.text) else None


def _identifiers(cell: Span) -> Iterator[Found]:
    """Each token with a digit, the first few tokens as one, as in `RE 2024 17`, and a code such as `XKQPLM`."""
    segment = cell.segment
    found = [Span(segment, cell.start + each.start, cell.start + each.end) for each in find_identifiers(cell.text)]
    first, *more = (
        Span(segment, cell.start + each.start(), cell.start + each.end()) for each in re.finditer(r"\S+", cell.text)
    )
    more, codes = (
        list(itertools.takewhile(lambda each: not is_parted(segment, each.start), more)),
        {each.text for each in found},
    )

    def is_code(token: Span) -> bool:
        return token.text.strip("-/") in codes or bool(_LETTER_CODE.fullmatch(token.text.strip("-/")))

    group = list(itertools.takewhile(is_code, [first, *more]))
    is_group = len(group) > 1 and any(each.digits for each in group)
    # In "204 2 adults", the 2 belongs to what follows.
    is_whole = is_group and len(group) > len(more) and not (group[-1].text.isalpha() and len(group[-1].text) > 2)
    # A plate such as 京A12345 has a letter that no identifier's token takes.
    is_other = not any(letters_of(each.text) == letters_of(first.text) for each in found)
    is_mixed = is_other and bool(re.fullmatch(r"[^\W\d]{1,3}[-\d]*\d\w?", first.text))
    for span in found[:_MOST_VALUES]:
        is_part = (is_whole and span.start < group[-1].end) or (is_mixed and span.start < first.end)
        yield [span], named("value", part=is_part, short=len(span.text) < 2, **_as_a_token(span, cell))
    if is_group:
        yield [Span(segment, first.start, group[-1].end)], named("value", grouped=1, group_goes_on=not is_whole)
    elif is_other:
        is_capitals = not more and first.text.isupper() and not key_share(first.text)
        yield [first], named("value", odd=not (is_capitals or is_mixed), no_digit=not first.digits)


def _as_a_token(span: Span, cell: Span) -> dict[str, bool]:
    """Whether it is a part of a longer token, as the 12 of `A12` is, or of a phrase, as in `12 Mill Lane`."""
    text = plain(cell.segment.text)
    before, after = text[max(span.start - 2, cell.start) : span.start], text[span.end : min(span.end + 4, cell.end)]
    return {
        "in_word": bool(re.search(r"\w[-/]?$", before) or re.match(r"[-/]\d|[A-Za-z]{2}|@", after)),
        "in_phrase": bool(re.match(r",? ?[^\W\d_]{2}", after)) and span.value is None,
    }


def _wraps(line: Span, after: Span) -> bool:
    """Whether the text shows that one line goes on in the next."""
    is_open = line.segment.text.rstrip().endswith((",", "-", "&")) or words_in(line.text)[-1].text in listed("joining")
    return is_open or (after.text[0].islower() and after.text.split()[0].isalpha())
