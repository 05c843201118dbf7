"""The candidates beside a key and under it, with the features that the group `keyed` of ranker.yml weighs."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Iterator, Sequence

import numpy as np

from ppkie.extraction.candidates import Candidate
from ppkie.extraction.cells import Cells, Found
from ppkie.extraction.keys import KeyFinder, KeyPlace
from ppkie.extraction.page_text import PageText, Segment, Span, joined
from ppkie.extraction.phrases import gap_before, is_parted, key_share, listed, next_key, words_in
from ppkie.extraction.ranker import Ranker, named
from ppkie.structures.text import blanked, plain
from ppkie.values.dates import printed_dates
from ppkie.values.lexicon import surprisals_of
from ppkie.values.locales import weekday_numbers
from ppkie.values.names import letters_of
from ppkie.values.signs import find_signs
from ppkie.values.words import pattern

_MOST_BESIDE, _MOST_UNDER, _MOST_CANDIDATES = 4, 2, 12
_COLUMN_LINES = 40  # that are searched for the total of a column
_NEAR_UNDER, _COLUMN_MARGIN = 6.0, 3.0  # line heights
_AS_GOOD = 1.5  # in log-odds
_RARE_WORD = 18.0  # a surprisal
_RATE = re.compile(r"[\d.,]+ ?%")
_REMARK = re.compile(r"\([^()]{1,24}\)")
_AS_ITS_OWN_KEY = dict.fromkeys(("longer_before", "known_before", "longer_amount", "in_sentence"), 0.0)


class BesideKeys:
    """BesideKeys(text, ranker).candidates(["Room", "Zimmer"], "identifier")"""

    def __init__(self, text: PageText, ranker: Ranker, asked: Sequence[tuple[str, str]] = ()) -> None:
        self.text, self.ranker, self.keys = text, ranker, KeyFinder(text)
        self.cells = Cells(self.keys, asked)

    def score(self, candidate: Candidate) -> float:
        return self.ranker.score("keyed", candidate.features)

    def candidates(self, keys: Sequence[str], kind: str) -> list[Candidate]:
        """One for each value, from the place that speaks best for it. The likeliest are first."""
        places = [(at, place) for at, key in enumerate(keys) for place in self.keys.places(key, kind)]
        plain_ones = [place.span for _, place in places if place.is_plain]
        by_value: dict[object, list[tuple[Segment, Candidate]]] = {}
        for at, place in places:
            # What is a longer key for one of the keys may be just another one of them.
            if not place.is_plain and any(map(place.span.overlaps, plain_ones)):
                continue
            own = place.features | {"later_key": math.log1p(at), "outdone": bool(plain_ones) and not place.is_plain}
            for spans, features in itertools.chain(self._beside(place, kind), self._under(place, kind)):
                value = joined(spans) if kind in ("text", "identifier") else spans[0].value
                same = letters_of(value) if isinstance(value, str) else spans[0].text if value is None else value
                features = {name: float(each) for name, each in (own | features).items() if each}
                by_value.setdefault(same, []).append((place.span.segment, Candidate(spans, value, 0, features)))
        found = []
        for standings in by_value.values():
            found.append(best := max((each for _, each in standings), key=self.score))
            keyed = {key for key, each in standings if self.score(each) > self.score(best) - _AS_GOOD}
            best.features["repeats"] = float(len(keyed) > 1)
        return sorted(found, key=self.score, reverse=True)[:_MOST_CANDIDATES]

    # Beside the key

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
        cells = []
        for segment in [key.segment, *sorted(level, key=lambda other: self.keys.rectangles[other][0])[:_MOST_BESIDE]]:
            cell, has_key = self.cells.at(segment, key.end if segment is key.segment else 0)
            cells += [cell] if cell else []
            if has_key and segment.line == key.line:
                break
        return cells

    def _beside(self, place: KeyPlace, kind: str) -> Iterator[Found]:
        key, cells = place.span, self._cells_beside(place)
        for at, cell in enumerate(cells):
            is_joined = cell.segment is key.segment and gap_before(key.segment, cell.start) is None
            runs_on = kind == "text" and is_joined and not place.features["closed"]
            over = None if cell.segment is key.segment else self.keys.next_in_column(cell, -1, within=1.5)
            is_headed = bool(
                over and key_share(over.text) == 1 and _askew(self.keys.rectangles[over], cell.rectangle) < 2
            )
            for spans, own in self.cells.values(cell, kind, place):
                left, top, _, bottom = spans[0].rectangle
                skipped = [*(each.text for each in cells[:at]), cell.segment.text[cell.start : spans[0].start]]
                features = {
                    "text": kind == "text",
                    "gap": math.log1p(max(left - key.rectangle[2], 0) / 4),
                    "off_level": max(abs(top + bottom - place.rectangle[1] - place.rectangle[3]) / 2 - 0.25, 0),
                    **_in_the_way(" ".join(skipped), kind),
                    "runs_on": runs_on,
                    "key_goes_on": runs_on and place.goes_on,
                    "headed": is_headed,
                }
                own |= self._as_a_key(spans[0], place, is_beside=True) if kind == "text" else {}
                yield spans, own | named("beside", found=1, **features)

    # Under the key

    def _cells_under(self, place: KeyPlace) -> list[Span | None]:
        """The nearest on each line, or None for a key. Of cells that stand close, it starts with that under the key."""
        cells, left = [], place.rectangle[0]
        column = self.keys.column(place.span.line, place.rectangle, range(1, _COLUMN_LINES), _COLUMN_MARGIN)
        for _, row in itertools.groupby(column, lambda each: each.line):
            segment = min(row, key=lambda each: _apart(self.keys.rectangles[each], place.rectangle))
            boxes, firsts = np.unique(segment.boxes, return_index=True)
            start = max((at for at in firsts[boxes >= 0].tolist() if segment.rectangles[at, 0] < left + 1), default=0)
            start = start if is_parted(segment, start) or segment.rectangles[0, 0] < left - 4 else 0
            if segment.rectangles[start, 1] > place.rectangle[3] - 0.6:
                cells.append(self.cells.at(segment, start)[0])
        return cells

    def _under(self, place: KeyPlace, kind: str) -> Iterator[Found]:
        key, bottom, cells = place.span, place.rectangle[3], self._cells_under(place)
        rest, _ = self.cells.at(key.segment, key.end)
        is_longer = rest is not None and not is_parted(key.segment, rest.start)
        beside = [each for each in self._cells_beside(place)[:1] if key_share(each.text) < 0.5]
        of_key = {
            "text": kind == "text",
            "closed": place.features["closed"],
            "answered": any(self.cells.values(each, kind, place) for each in beside),
            "in_list": self._is_in_a_list(place),
        }
        totals = [each for each in cells[1:] if each and kind in ("amount", "number") and self._is_total(each)]
        passed: list[Span | None] = []
        for at, cell in enumerate(cells):
            is_total = bool(passed) and cell in totals
            if cell and (is_total or (len(passed) < _MOST_UNDER and cell.rectangle[1] - bottom < _NEAR_UNDER)):
                later = [each for each in cells[at + 1 : at + 2] if each and each.rectangle[1] - cell.rectangle[3] < 2]
                # OCR may read a row of headings as one box.
                in_headings = (is_longer or bool(place.features["longer_before"])) and self._heads_several(key, cell)
                for spans, own in self.cells.values(cell, kind, place):
                    rectangle, lead = spans[0].rectangle, cell.segment.text[cell.start : spans[0].start]
                    features = {
                        "gap": 0 if is_total else math.log1p(max(rectangle[1] - bottom, 0)),
                        "skipped": bool(passed) and not is_total,
                        "past_key": None in passed and not is_total,
                        "total": is_total,
                        "over_total": bool(totals and later) and not is_total,
                        "askew": math.log1p(_askew(rectangle, place.rectangle)),
                        "apart": min(_apart(rectangle, place.rectangle), 3),
                        "other_heading": self._has_nearer_heading(rectangle, place),
                        "longer_key": is_longer and not in_headings,
                        "in_headings": in_headings,
                        "owned": not is_total and (self._is_owned(cell) or bool(_in_the_way(lead, kind)["words"])),
                        "in_phrase": own.get("value.in_phrase", 0),
                        "row_key": kind == "text" and self._is_row_key(cell, place),
                        "goes_on": kind != "text" and any(self.text.values(kind, [each.segment]) for each in later),
                    }
                    own |= self._as_a_key(spans[0], place, is_beside=False) if kind == "text" else {}
                    own |= _AS_ITS_OWN_KEY if in_headings else {}
                    yield spans, own | named("under", found=1, **of_key, **features)
            # What lies to one side of the column is not in the way.
            passed += [cell] if not cell or _apart(cell.rectangle, place.rectangle) < 1 else []

    def _heads_several(self, key: Span, cell: Span) -> bool:
        """Whether the key's segment stands over several segments of the cell's line."""
        over, step = self.keys.rectangles[key.segment], cell.line - key.line
        return len(list(self.keys.column(key.line, over, range(step, step + 1)))) > 1

    def _is_in_a_list(self, place: KeyPlace) -> bool:
        """Whether the key over this one has its value beside it, so that this one would too."""
        over = self.keys.next_in_column(place.span, -1)
        if not (over and next_key(over, 0)):
            return False
        after = self.cells.neighbour(Span(over, 0, len(over.text)), 1)
        return not plain(over.text).rstrip().endswith((":", "#")) or bool(after and not _is_key(after))

    def _is_total(self, cell: Span) -> bool:
        return any(pattern("grand_total").search(each.text) for each in self.text.lines[cell.line])

    def _is_owned(self, cell: Span) -> bool:
        """Whether a key of its own stands before it."""
        other = self.cells.neighbour(cell, -1)
        before = plain(cell.segment.text[: cell.start].strip() or (other.text.strip() if other else ""))
        return before.endswith((":", "#")) or key_share(before) == 1

    def _is_row_key(self, cell: Span, place: KeyPlace) -> bool:
        """Whether it is the next key of a list: it has something beside it, where the key has nothing."""
        after, own = self.cells.neighbour(cell, 1), self.cells.neighbour(place.span, 1)
        if not after or next_key(after, 0) or cell.digits:
            return False
        return not own or self.keys.rectangles[own][0] > self.keys.rectangles[after][2]

    def _has_nearer_heading(self, rectangle: np.ndarray, place: KeyPlace) -> bool:
        def shared(other: np.ndarray) -> float:
            return min(other[2], rectangle[2]) - max(other[0], rectangle[0])

        own, line = place.rectangle, self.text.lines[place.span.line]
        others = (self.keys.rectangles[each] for each in line if each is not place.span.segment)
        return any(shared(each) > shared(own) and _askew(rectangle, each) < _askew(rectangle, own) for each in others)

    # A text or the next key

    def _as_a_key(self, cell: Span, place: KeyPlace, is_beside: bool) -> dict[str, float]:
        """What makes a text with no colon look like the next key. After a key that has one, little does."""
        share, key, after = key_share(cell.text), place.span, self.cells.neighbour(cell, 1)
        is_apart = is_beside and cell.segment is not key.segment
        is_nearer = (
            after is not None and after.rectangles[0, 0] - cell.rectangle[2] < cell.rectangle[0] - key.rectangle[2]
        )
        before_figures = is_apart and not cell.digits and _is_figures(after) and (is_nearer or share == 1)
        if is_beside and place.features["closed"]:
            return named(
                "text", after_colon=1, key_words_after_colon=share == 1, before_figures=before_figures and share > 0
            )
        features = {
            "key_words": share**2,
            "only_key_words": share == 1,
            "figures": bool(cell.digits),
            "rare_word": max(surprisals_of(cell.text), default=0) > _RARE_WORD,
            "printed_alike": cell.text.isupper() and key.text.isupper() and not cell.digits,
            "printed_otherwise": cell.text.isupper() != key.text.isupper(),
            "before_figures": before_figures,
        }
        if is_apart:
            under, own = (self.keys.next_in_column(each, 1) for each in (cell, key))
            features["in_list"] = _is_key(own) or _is_key(self.keys.next_in_column(key, -1))
            features["over_figures"] = not (cell.digits or _is_key(own)) and any(map(_is_figures, (under, own)))
        return named("text", **features)


def _in_the_way(text: str, kind: str) -> dict[str, float]:
    """Of what stands between a key and a value, but for a remark, and for what goes with a value of this type."""
    text = _RATE.sub("0", _REMARK.sub(" ", text))
    text = blanked(text, ((each.start, each.end) for each in printed_dates(text) if kind == "time")).replace("\0", " ")
    words = [word.text for word in words_in(text) if word.text.isalpha() and word.text[1:]]
    if kind in ("date", "time"):
        words = [word for word in words if word not in weekday_numbers() and word not in listed(kind)]
    elif kind == "amount":
        words = [word for word in words if not find_signs(word.upper())]
    numbers = re.findall(r"\S*\d\S*", text)
    # In a row of totals, counts and rates stand between the key and its amount.
    counts = [each for each in numbers if kind == "amount" and each.strip("():").isdigit()]
    return {
        "words": math.log1p(len(words)),
        "key_words": any(word in listed() for word in words),
        "values": min(len(numbers) - len(counts), 2),
        "counts": bool(counts),
    }


def _is_key(segment: Segment | None) -> bool:
    return bool(segment and (key_share(segment.text) >= 0.5 or next_key(segment, 0)))


def _is_figures(segment: Segment | None) -> bool:
    return bool(segment and re.search(r"\d", segment.text) and not _is_key(segment))


def _askew(one: np.ndarray, other: np.ndarray) -> float:
    """How far two rectangles are from sharing their left edge, their right edge or their middle."""
    left, right = one[0] - other[0], one[2] - other[2]
    return float(min(abs(left), abs(right), abs(left + right) / 2))


def _apart(one: np.ndarray, other: np.ndarray) -> float:
    return float(max(one[0] - other[2], other[0] - one[2], 0))
