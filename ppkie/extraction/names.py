"""Sellers' and customers' names: the candidates that the network overlooks, and what tells a name from a phrase."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from rapidfuzz import fuzz

from ppkie.extraction.candidates import Candidate
from ppkie.extraction.features import Features, log_odds
from ppkie.extraction.page_text import PageText, Segment, Span
from ppkie.extraction.targets import Target
from ppkie.values.brands import ANYWHERE, Listed, brands_in, towns_in
from ppkie.values.lexicon import surprisals_of
from ppkie.values.names import domains_in, is_same_name, letters_of
from ppkie.values.words import pattern

_TOP_LINES, _MOST_OTHERS, _MOST_SEGMENTS, _LONGEST = 6, 24, 400, 60
_FAINT, _ALIKE, _COMMON = 0.03, 85, 12.0
_NAME_END = re.compile(r"[!,;:|(]|\.(?:\s|$)| [-–] |$")
_WEB_ADDRESS = re.compile(r"(?i)(?:www\.|https?:|[\w.-]+@)\S+\.\S+")
_AFTER_KEY = r"\W*(?:name|名\s?称)?\W*"
_AROUND = " ,:;|·•-–*=#!"


def with_other_sellers(found: Sequence[Candidate], text: PageText, target: Target) -> list[Candidate]:
    """The network's candidates, and any text that may name the seller by its place, its words or a list."""
    every = _with_others(found, itertools.chain(_keyed(text, "seller"), _other_sellers(text, target)), target)
    # A web address gives its owner's part, and that only where the name is not also spelled out.
    names = [each for each in every if not _WEB_ADDRESS.fullmatch(each.value)]
    spelled = {letters_of(each.value) for each in names if not _is_a_domain(each.spans[0])}
    return [each for each in names if not (_is_a_domain(each.spans[0]) and letters_of(each.value) in spelled)]


def _is_a_domain(span: Span) -> bool:
    return (span.start, span.end) in domains_in(span.segment.text)


def with_other_customers(found: Sequence[Candidate], text: PageText, target: Target) -> list[Candidate]:
    return _with_others(found, _keyed(text, "buyer"), target)


def _keyed(text: PageText, meaning: str) -> Iterator[Span]:
    """What follows each key of a party: in its own segment, or else beside it and under it."""
    for segment in _searched(text):
        if key := pattern(meaning, _AFTER_KEY).search(segment.text):
            if key.end() < len(segment.text):
                yield Span(segment, key.end(), len(segment.text))
                continue
            line, below = text.lines[segment.line], (text.lines.get(segment.line + step, ()) for step in (1, 2))
            under = [each for own in below for each in own if _are_aligned(segment, each)]
            yield from map(_whole, line[line.index(segment) + 1 :][:1] + under[:1])


def _are_aligned(one: Segment, other: Segment) -> bool:
    return bool(one.rectangles[0, 0] < other.rectangles[-1, 2] and other.rectangles[0, 0] < one.rectangles[-1, 2] + 1)


def _with_others(found: Sequence[Candidate], spans: Iterable[Span], target: Target) -> list[Candidate]:
    seen, others = {(each.spans[0].segment, letters_of(each.value)) for each in found}, []
    for span in spans:
        start = span.start + len(raw := span.segment.text[span.start : span.end]) - len(raw.lstrip(_AROUND))
        span = Span(span.segment, start, start + len(raw.strip(_AROUND)))
        key = span.segment, letters_of(span.text)
        if key not in seen and 1 < sum(map(str.isalpha, span.text)) >= span.digits and len(span.text) < _LONGEST:
            seen.add(key)
            others.append(Candidate([span], span.text, span.probability(target.classes), {"suggested": 1}))
    return [*found, *others[:_MOST_OTHERS]]


def _other_sellers(text: PageText, target: Target) -> Iterator[Span]:
    segments = _searched(text)
    yield from (_whole(run.segment) for run in text.runs(target.classes, _FAINT)[:_TOP_LINES])
    for segment, after in zip(segments, [*segments[1:], None], strict=True):
        yield from (Span(segment, *domain) for domain in domains_in(segment.text))
        if greeting := pattern("greeting", r"\W*").search(segment.text):
            end = _NAME_END.search(segment.text, greeting.end())
            if end and end.start() > greeting.end():
                yield Span(segment, greeting.end(), end.start())
            elif after:
                yield _whole(after)
        if company := pattern("legal_form", r"(?!.*(?:@legal_form))\.?").search(segment.text[:_LONGEST]):
            yield Span(segment, max(segment.text.rfind(sign, 0, company.start()) for sign in ":：|") + 1, company.end())
    brands = [(each, segment) for segment in segments for each in brands_in(segment.text)]
    firsts = {each.key: Span(segment, each.start, each.end) for each, segment in reversed(brands)}
    yield from sorted(firsts.values(), key=lambda span: -_rarity(span.text))[:_TOP_LINES]
    yield from (_whole(segment) for segment in segments if segment.line < _TOP_LINES)


def _searched(text: PageText) -> list[Segment]:
    """A long document names its seller at its start or at its end."""
    half = _MOST_SEGMENTS // 2
    return text.segments if len(text.segments) <= 2 * half else text.segments[:half] + text.segments[-half:]


def _whole(segment: Segment) -> Span:
    return Span(segment, 0, len(segment.text))


def _rarity(name: str) -> float:
    """From 0 for a common word to 1 for what is seldom printed by chance."""
    return min(max(sum(surprisals_of(name)) / _COMMON - 0.8, 0), 1)


class NameFeatures(Features):
    """Each public method is a feature."""

    # Lists of the world

    def brand(self, one: Candidate) -> float:
        """How much of it is a listed brand, as far as that is no common word."""
        return max((self._share(each, one) * _rarity(each.key) for each in brands_in(one.value)), default=0)

    def local_brand(self, one: Candidate) -> float:
        places = {self._text.conventions.country, ANYWHERE}
        return max((self._share(each, one) for each in brands_in(one.value) if places & each.countries), default=0)

    def town(self, one: Candidate) -> float:
        return max((self._share(each, one) for each in towns_in(one.value)), default=0)

    def rarest_word(self, one: Candidate) -> float:
        return min(max(surprisals_of(one.value), default=_COMMON) / _COMMON, 2.5) - 1.5

    def garbled(self, one: Candidate) -> float:
        """The surprisal of a letter, which is high in what OCR has misread."""
        return min(sum(surprisals_of(one.value)) / (len(letters_of(one.value)) + 4), 4) - 2

    # Words

    def generic(self, one: Candidate) -> bool:
        """It could stand on any shop's receipt, as "Restaurant", "Ltd" or "Welcome" could."""
        return len(_own_letters(one.value)) < min(2, len(letters_of(one.value)) - 1)

    def own_length(self, one: Candidate) -> float:
        return math.log1p(min(len(_own_letters(one.value)), 12)) - 1.8

    def has_trade(self, one: Candidate) -> bool:
        return bool(pattern("trade").search(one.value))

    def no_name(self, one: Candidate) -> bool:
        return bool(pattern("no_name").search(one.value))

    def greeted(self, one: Candidate) -> bool:
        return self._is_after("greeting", one)

    def after_seller(self, one: Candidate) -> bool:
        return self._is_after("seller", one)

    def after_buyer(self, one: Candidate) -> bool:
        return self._is_after("buyer", one)

    # Its form

    def digits(self, one: Candidate) -> float:
        return min(sum(span.digits for span in one.spans), 4) / 4

    def words(self, one: Candidate) -> float:
        return math.log(max(len(one.value.split()), 1)) - 0.7

    def lower_case(self, one: Candidate) -> float:
        words = one.value.split() or [""]
        return sum(word[:1].islower() for word in words) / len(words)

    def cut(self, one: Candidate) -> bool:
        """A word goes on from it on its line."""
        first, last = one.spans[0], one.spans[-1]
        around = first.segment.text[: first.start].rstrip()[-1:], last.segment.text[last.end :].lstrip()[:1]
        return any(map(str.isalpha, around))

    # The rest of the page

    def in_address(self, one: Candidate) -> bool:
        """Of a web site or a mailbox that stands elsewhere."""
        words = [letters_of(word) for word in one.value.split()]
        starts = ["".join(words[first:last]) for first in range(2) for last in (first + 1, first + 2, None)]
        return any(len(start) > 3 and start in domain for start in starts for domain in self._domains_beside(one))

    def is_domain(self, one: Candidate) -> bool:
        forms = letters_of(one.value), _own_letters(one.value)
        return any(fuzz.ratio(form, domain) >= _ALIKE for form in forms for domain in self._domains_beside(one))

    def from_domain(self, one: Candidate) -> bool:
        return any(domain.overlaps(one.spans[0]) for domain in self._domains)

    def mentions(self, one: Candidate) -> float:
        """How often its own letters are printed elsewhere."""
        own, segments = _own_letters(one.value), {span.segment for span in one.spans}
        count = sum(own in letters for each, letters in self._letters if each not in segments) if len(own) > 2 else 0
        return math.log1p(min(count, 3))

    def depth(self, one: Candidate) -> float:
        return math.log1p(one.spans[0].line) - 1

    def over_address(self, one: Candidate) -> float:
        """The probability that its party's address starts on one of the next two lines."""
        field = "merchant_address" if self._is_seller else "customer_address"
        lines = [one.spans[-1].line + step for step in (1, 2)]
        below = (_whole(each) for line in lines for each in self._text.lines.get(line, ()))
        return max((each.probability(self._targets.classes_of(field)) for each in below), default=0)

    def words_above(self, one: Candidate) -> bool:
        """The name may start there."""
        return any(not pattern("greeting").search(each.text) for each in self._loose_words(one.spans[0], -1))

    def words_below(self, one: Candidate) -> bool:
        address = self._targets.classes_of("merchant_address")
        return any(each.probability(address) < 0.3 for each in self._loose_words(one.spans[-1], 1))

    def other_class(self, one: Candidate) -> float:
        """The probability that it is an address or an item."""
        classes = self._targets.classes_of("merchant_address", "customer_address", "description")
        return max(span.probability(classes) for span in one.spans)

    def customer(self, one: Candidate) -> float:
        """The probability that the same name is the customer's."""
        return self._as("customer_name", one)

    def seller(self, one: Candidate) -> float:
        return self._as("merchant_name", one)

    def lead(self, one: Candidate) -> float:
        """How far the network's favourite among the other names is behind it."""
        others = (each.probability for each in self._rivals if not is_same_name(each.value, one.value))
        return min(log_odds(one.probability) - log_odds(max(others, default=0)), 3) / 3

    @cached_property
    def _parties(self) -> dict[str, list[tuple[str, float]]]:
        """What the network takes for each party's name, and how surely."""
        classes = {field: self._targets.classes_of(field) for field in ("merchant_name", "customer_name")}
        return {
            field: [(run.text, run.probability(own)) for run in self._text.runs(own, 0.2)]
            for field, own in classes.items()
        }

    def _as(self, field: str, one: Candidate) -> float:
        return max((chance for name, chance in self._parties[field] if is_same_name(name, one.value)), default=0)

    @property
    def _is_seller(self) -> bool:
        return self._target is self._targets.fields.get("merchant_name")

    @staticmethod
    def _share(listed: Listed, one: Candidate) -> float:
        return len(listed.key) / len(letters_of(one.value))

    def _loose_words(self, span: Span, step: int) -> Iterator[Span]:
        """What could be a part of a name, on the line before or after."""
        near = (_whole(each) for each in self._text.lines.get(span.line + step, ()) if _are_aligned(each, span.segment))
        worded = (each for each in near if each.digits < 2 and sum(map(str.isalpha, each.text)) > 2)
        return (each for each in worded if not pattern("no_name").search(each.text))

    def _is_after(self, meaning: str, one: Candidate) -> bool:
        """Whether one of these words stands before it on its line, or just above it."""
        first = one.spans[0]
        above = (each for step in (1, 2) for each in self._text.lines.get(first.line - step, ()))
        keys = [each.text[-_LONGEST:] for each in above if _are_aligned(each, first.segment)][:1]
        return first.follows(meaning, f"{_AFTER_KEY}$") or any(map(pattern(meaning, f"{_AFTER_KEY}$").search, keys))

    def _domains_beside(self, one: Candidate) -> list[str]:
        return [letters_of(each.text) for each in self._domains if not each.overlaps(one.spans[0])]

    @cached_property
    def _domains(self) -> list[Span]:
        return [Span(each, *domain) for each in _searched(self._text) for domain in domains_in(each.text)]

    @cached_property
    def _letters(self) -> list[tuple[Segment, str]]:
        return [(each, letters_of(each.text)) for each in _searched(self._text)]


@lru_cache(256)
def _own_letters(name: str) -> str:
    """Without its legal form, its trade, and the words that any receipt may print."""
    for meaning in ("legal_form", "trade", "no_name"):
        name = pattern(meaning).sub("", name)
    return letters_of(name)
