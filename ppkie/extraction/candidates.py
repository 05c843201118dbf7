"""The candidates for a field: every text of its type that the network, or the words around it, put forward."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any

from ppkie.extraction.page_text import PageText, Span, joined
from ppkie.extraction.targets import Target
from ppkie.structures.record import Origin
from ppkie.values import find_dates, find_times, parse_amount, parse_number
from ppkie.values.currency import currency_votes
from ppkie.values.names import letters_of
from ppkie.values.words import pattern

_FAINT, _DOUBTFUL, _LIKELY, _SURE = 0.02, 0.1, 0.3, 0.8  # probabilities
_MOST = {"text": 12, "amount": 4}  # candidates; 6 of other types
_MOST_BY_WORDS, _MOST_COUNTRIES = 20, 4
_LINE_GAP, _ADDRESS_GAP, _COLUMN_GAP = 1.3, 2.2, 3.0  # in line heights
_MOST_NAME_LINES, _MOST_LEFT_OUT = 3, 2
# Between a key and its number. What stands in brackets there is a remark, as in "Invoice (copy) No."
NUMBER_SIGN = r"(?: *\([^()]*\))?[^\w(]*(?:(?:n[ro°º]?|@number|@identifier)\W*)?$"
_PREFIX = re.compile(r"(?i)n[ro]?[.:°º]+ ?(?=\w)|n[ro]? (?=\d)")
_SIGN = re.compile(r"[$£€¥฿]")
_SIGN_AS_DIGIT = re.compile(r"(?<![\d.,$£€¥฿-])[34568](?P<whole>0|[1-9]\d{0,3})[.,](?P<cents>\d\d)(?![\d.,-])")
_LOST_MARK = re.compile(r"(?<![\d.,:-])(?P<whole>\d{0,4}):?(?P<cents>\d\d)(?![\d.,:%-])")


@dataclass
class Candidate:
    """A value that a field may have. With no `spans` and no value, it says that the field is absent.

    `probability` is the network's. The ranker adds `chance`, its share of the odds, and `rival`, the probability of
    the best other value. `check` is 1 if arithmetic agrees, -1 if it does not, or else 0.
    """

    spans: list[Span] = field(default_factory=list)
    value: Any = None
    probability: float = 0.0
    features: dict[str, float] = field(default_factory=dict)
    origin: Origin = "read"
    chance: float | None = None
    rival: float = 0.0
    check: int = 0
    alternatives: list[Candidate] = field(default_factory=list)
    parts: Sequence[Span] = ()  # of a tax: the amounts that make it up, one for each rate or kind

    @property
    def is_absent(self) -> bool:
        return not self.spans and self.value is None

    @property
    def legibility(self) -> float:
        return min((span.legibility for span in self.spans), default=1.0)


ABSENT = Candidate()


def by_network(text: PageText, target: Target) -> list[Candidate]:
    """The likeliest first. Text that the network is sure of, and that reads as no value, has the value None."""
    classes = target.classes
    if target.type == "text":
        return sorted(_texts(text, target), key=lambda each: -each.probability)[: _MOST["text"]]
    segments = dict.fromkeys(run.segment for run in text.runs(classes, _FAINT))
    if target.type == "identifier":
        spans = _identifiers(text, classes)
    else:
        spans = text.values(target.type, None if target.type == "date" else segments)
    if target.type == "time":
        # `14.05` is a time only where the network says so.
        loose = text.find(lambda line: find_times(line, loose=True), segments)
        spans += [span for span in loose if span.probability(classes) > 0.5]
    found = by_value(spans, classes)[: _MOST.get(target.type, 6)]
    if target.type != "phone" and not (found and found[0].probability > _LIKELY):
        unreadable = by_value([run for run in text.runs(classes) if run.digits >= 3], classes)
        found[:0] = [each for each in unreadable[:1] if each.probability >= _SURE]
    return found


def by_value(spans: Sequence[Span], classes: Sequence[int], key: Callable[[Any], Any] = str) -> list[Candidate]:
    """One for each `key` of a value, likeliest first. A value printed again gains a little, and has its surest span."""
    groups: dict[object, list[Span]] = {}
    for span in sorted(spans, key=lambda span: -round(span.probability(classes), 3)):
        groups.setdefault(span.text if span.value is None else key(span.value), []).append(span)
    found = []
    for first, *repeats in groups.values():
        doubt = math.prod(1 - span.probability(classes) / 2 for span in repeats if not span.overlaps(first))
        found.append(Candidate([first], first.value, 1 - (1 - first.probability(classes)) * doubt))
    return sorted(found, key=lambda each: -round(each.probability, 3))


def misread_amounts(text: PageText, classes: Sequence[int]) -> list[Candidate]:
    """`895.63` may be `$95.63` on a page that prints signs, and `922` or `9:22` may be `9.22` on one with cents."""
    slips = [_SIGN_AS_DIGIT] * any(_SIGN.search(each.text) for each in text.segments) + [_LOST_MARK] * text.has_cents
    spans = [
        Span(segment, *match.span(), Decimal(f"{match['whole'] or 0}.{match['cents']}"))
        for segment in dict.fromkeys(run.segment for run in text.runs(classes, _LIKELY))
        for slip in slips
        for match in slip.finditer(segment.text)
    ]
    likely = [each for each in by_value(spans, classes) if each.value and each.probability > _LIKELY]
    return [Candidate(each.spans, each.value, each.probability, {"mended": 1}, "computed") for each in likely[:2]]


def after_keys(text: PageText, target: Target) -> Iterator[Candidate]:
    """In a strange layout the network may know a key and miss its amount: the next one, on its line or under it."""
    for key in text.runs(target.key_classes, 2 * _LIKELY):
        after = (span for span in text.amounts if (span.line, span.rectangle[0]) > (key.line, key.rectangle[0]))
        value = next((span for span in after if not span.text.isdigit() and not span.overlaps(key)), None)
        if value and (value.line == key.line or (value.line == key.line + 1 and len(text.lines[value.line]) == 1)):
            yield Candidate([value], value.value, 0.7 * key.probability(target.key_classes), {"after_key": 1})


def currencies(text: PageText, weights: Sequence[float], date: Any, usual: str | None = None) -> Iterator[Candidate]:
    """Each currency that a sign or the country speaks for, and beside it the same sign with its currency left open."""
    for found in currency_votes([segment.text for segment in text.segments], text.conventions, weights, date, usual):
        spans = [] if found.index is None else [Span(text.segments[found.index], found.start, found.end)]
        for code, share in ((found.value, found.share), (None, 1 - found.share)):
            features = {"votes": math.log(found.votes), "share": math.log(max(share, 1e-4))}
            yield Candidate(spans, code, 0.0, features, "read" if spans else "inferred")


def with_keyed_numbers(found: Sequence[Candidate], text: PageText, target: Target) -> list[Candidate]:
    """The network's candidates for a document's number, and the others that its key stands before, even in those."""
    keyed = [line for line in text.lines.values() if any(pattern("own_number").search(each.text) for each in line)]
    spans = [
        span for line in keyed for span in text.values("identifier", line) if span.follows("own_number", NUMBER_SIGN)
    ]
    new = [span for span in spans if all(span.value != each.value for each in found)]
    return [*found, *(replace(each, features={"suggested": 1}) for each in by_value(new, target.classes)[:3])]


def countries(text: PageText) -> Iterator[Candidate]:
    for code, chance in text.conventions.countries[:_MOST_COUNTRIES]:
        yield Candidate([], code, 0.0, {"found": 1.0, "log_chance": math.log(chance)}, "inferred")


def by_words(text: PageText, target: Target, scores: Mapping[Span, float]) -> Iterator[tuple[Candidate, Span | None]]:
    """For a field that has learned its words, which give each span of its type `scores`: the best, and the network's.

    Each comes with the span whose words count for it. Words know where a text starts, and the network where it ends.
    """
    classes = target.classes
    runs = sorted(text.runs(classes, _DOUBTFUL), key=lambda run: -run.probability(classes))[:_MOST_BY_WORDS]
    segments = {run.segment for run in runs}
    probable = [span for span in scores if span.segment in segments and any(map(span.overlaps, runs))]
    kept = dict.fromkeys([*sorted(scores, key=lambda span: -scores[span])[:_MOST_BY_WORDS], *probable])
    if target.type not in ("text", "identifier"):
        yield from ((Candidate([span], span.value, span.probability(classes)), span) for span in kept)
        return
    blocks = [[span] for span in _identifiers(text, classes) if span.probability(classes) > 0.5]
    if target.type == "text":
        blocks = _blocks(text.runs(classes, within_box=_DOUBTFUL), _LINE_GAP, _COLUMN_GAP)
    yield from ((_starting_at(span, blocks, classes), span) for span in kept)
    for first, *_ in blocks[:_MOST_BY_WORDS]:
        if not any(span.segment is first.segment and span.start == first.start for span in kept):
            overlapped = max(filter(first.overlaps, probable), key=scores.__getitem__, default=None)
            yield _starting_at(first, blocks, classes), overlapped


def with_value(span: Span, kind: str, text: PageText) -> Span:
    """The span with its text read as one value of a type, or as None."""
    value: Any = span.text
    if kind in ("date", "time"):
        found: Sequence[Any] = find_dates(value, text.conventions) if kind == "date" else find_times(value, True)
        value = found[0].value if len(found) == 1 else None
    elif kind in ("amount", "number"):
        value = (parse_amount if kind == "amount" else parse_number)(value, text.conventions)
    return Span(span.segment, span.start, span.end, value)


def _texts(text: PageText, target: Target) -> Iterator[Candidate]:
    """Runs on lines that touch. A name or an address has look-alike lines around it, so its parts are offered too."""
    classes, shape, seen = target.classes, target.shape, set()
    sure, loose = (text.runs(classes, least, least / 3) for least in (0.5, 0.05 if shape == "name" else 0.25))
    gaps = _ADDRESS_GAP if shape == "address" else _LINE_GAP, math.inf if shape == "other" else _COLUMN_GAP
    for block in _blocks(sure or loose, *gaps) + (_blocks(loose, *gaps) if shape != "other" else []):
        lines = list(dict.fromkeys(span.line for span in block))
        sizes = {"name": range(1, _MOST_NAME_LINES + 1), "address": range(len(lines) - _MOST_LEFT_OUT, len(lines) + 1)}
        for size in filter(lambda size: size > 0, sizes.get(shape, [len(lines)])):
            for first, last in zip(lines, lines[size - 1 :], strict=False):
                spans = [span for span in block if first <= span.line <= last]
                value = joined(spans).strip(" ,:;|·•-–*" if shape == "name" else None)
                if (first, value) not in seen:
                    seen.add((first, value))
                    part = max((span.probability(classes) for span in block if span not in spans), default=0.0)
                    yield Candidate(spans, value, _mean_probability(spans, classes), {"part": part})


def _blocks(runs: Sequence[Span], line_gap: float, column_gap: float) -> list[list[Span]]:
    def goes_on(run: Span, block: list[Span]) -> bool:
        left, top, right, _ = run.rectangle
        gaps = (max(left - other.rectangle[2], other.rectangle[0] - right) for other in reversed(block))
        return top - block[-1].rectangle[3] < line_gap and any(gap < column_gap for gap in gaps)

    blocks: list[list[Span]] = []
    for run in runs:
        block = next((each for each in blocks[:-4:-1] if goes_on(run, each)), None)
        blocks.append([run]) if block is None else block.append(run)
    return blocks


def _mean_probability(spans: Sequence[Span], classes: Sequence[int]) -> float:
    return sum(span.probability(classes) * len(span.text) for span in spans) / sum(len(span.text) for span in spans)


def _starting_at(start: Span, blocks: Sequence[Sequence[Span]], classes: Sequence[int]) -> Candidate:
    for block in blocks:
        for at, run in enumerate(block):
            if run.segment is start.segment and run.start <= start.start < run.end:
                spans = [Span(start.segment, start.start, run.end), *block[at + 1 :]]
                skipped = [*block[:at], Span(start.segment, run.start, start.start)]
                # To start in the middle of what the network takes for one value goes against it.
                left_out = max((each.probability(classes) for each in skipped if letters_of(each.text)), default=0)
                return Candidate(spans, joined(spans), _mean_probability(spans, classes) * (1 - left_out))
    first_word = Span(start.segment, start.start, start.start + len(start.text.split()[0]))
    return Candidate([start], start.text, min(first_word.probability(classes), start.probability(classes)))


def _identifiers(text: PageText, classes: Sequence[int]) -> list[Span]:
    """Whole tokens, since the network may doubt a part of one. Those that one run joins, as `RE 2024 17`, are one."""
    spans = []
    for run in text.runs(classes, _LIKELY):
        tokens = text.values("identifier", [run.segment])
        parts = [run, *(token for token in tokens if token.overlaps(run) and token.probability(classes) > _LIKELY)]
        start, end = min(span.start for span in parts), max(span.end for span in parts)
        start = prefix.end() if (prefix := _PREFIX.match(run.segment.text, start, end)) else start
        if core := re.search(r"\w(?:.*\w)?", run.segment.text[start:end]):
            spans.append(Span(run.segment, start + core.start(), start + core.end(), core[0]))
    return [span for span in spans if span.digits or len(span.text) > 4]
