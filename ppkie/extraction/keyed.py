"""A field by its printed keys: choosing its value, keys as evidence for a model's field, and the key of a value."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np
from rapidfuzz import fuzz

from ppkie.extraction.beside_keys import BesideKeys
from ppkie.extraction.candidates import ABSENT, Candidate
from ppkie.extraction.keys import KeyFinder
from ppkie.extraction.page_text import PageText, Segment, Span
from ppkie.extraction.phrases import is_parted, key_share, next_key, words_in
from ppkie.extraction.places import ValueFinder
from ppkie.extraction.ranker import Option, Ranker, by_chance
from ppkie.structures import Box, Field, Page, Record, Schema
from ppkie.structures.text import plain
from ppkie.values import Conventions, find_amounts, find_dates, find_phones, find_times, infer_conventions
from ppkie.values.names import letters_of
from ppkie.values.phones import is_plainly_a_phone

_CEILING = 0.99  # since nothing checks such a value
_LIKELY = 0.6
_ALIKE = 85  # percent
_LONGEST_KEY, _MOST_STANDINGS = 6, 8  # words, and places of a value


class KeyedFields:
    """The fields of one text that have keys: their own, after any that a seller's habits add."""

    def __init__(self, text: PageText, schema: Schema, ranker: Ranker, added: Sequence[tuple[str, str]] = ()) -> None:
        self.text, self.schema, self.ranker = text, schema, ranker
        self.added = {name: [key for own, key in added if own == name] for name, _ in added if name in schema.fields}
        self.keys: Mapping[str, Sequence[str]] = {
            name: keys
            for name, spec in schema.fields.items()
            if (keys := [*self.added.get(name, ()), *spec.printed_keys])
        }

    @cached_property
    def _beside(self) -> BesideKeys:
        asked = [(key, self.schema.fields[name].type) for name, keys in self.keys.items() for key in keys]
        return BesideKeys(self.text, self.ranker, asked)

    def choose(self, name: str) -> Candidate:
        """By the keys alone. What a person has corrected goes before the field's own keys."""
        spec = self.schema.fields[name]
        found = self._beside.candidates(self.added[name], spec.type) if name in self.added else []
        if not self._likely(found):
            found = self._beside.candidates(spec.printed_keys, spec.type)
        options = [Option({name: each}, each.features) for each in (*found, ABSENT)]
        chosen = by_chance(self.ranker.choose("keyed", options)[name])
        if chosen.is_absent:
            return chosen
        sureness = _CEILING
        if spec.type == "date":
            readings = [
                day for each in find_dates(chosen.spans[0].text, self.text.conventions) for day in each.readings
            ]
            if others := [day for day in readings if day != chosen.value]:
                sureness *= self.text.conventions.order_sureness if chosen.value else 0.5
                doubt = chosen.probability * (1 - sureness) / len(others)
                chosen.alternatives += [Candidate(chosen.spans, day, doubt) for day in others if sureness < 0.9]
        return replace(chosen, probability=chosen.probability * sureness)

    def evidence(self, name: str) -> list[Candidate]:
        """The values that the keys of a model's field point to, each with the chance of that as its probability."""
        if name not in self.keys:
            return []
        spec = self.schema.fields[name]
        sources = (self._beside.candidates(keys, spec.type) for keys in (self.added.get(name, ()), spec.printed_keys))
        return next(filter(None, map(self._likely, sources)), [])

    def _likely(self, found: Sequence[Candidate]) -> list[Candidate]:
        """A key that is printed twice speaks for both of its values, so each is held against the best alone."""
        # One cell of a column, such as the tax at one of two rates, is not what its heading names.
        found = [each for each in found if "under.goes_on" not in each.features]
        scores = np.array([self._beside.score(each) for each in found])
        chances = np.exp(scores - np.logaddexp(0, scores.max(initial=0))).tolist()
        both = zip(found, chances, strict=True)
        return [Candidate(each.spans, each.value, chance) for each, chance in both if chance > _LIKELY]


def with_evidence(found: Sequence[Candidate], keyed: Sequence[Candidate]) -> list[Candidate]:
    """A model's candidates and those that its keys point to, which get the feature `beside_key`."""

    def same(one: Candidate, other: Candidate) -> bool:
        is_text = isinstance(one.value, str) and isinstance(other.value, str)
        return letters_of(one.value) == letters_of(other.value) if is_text else one.value == other.value

    def favoured(one: Candidate) -> Candidate:
        # A key tells where a text starts, and the network may know over how many lines it runs.
        own = [each for each in keyed if same(each, one) or (one.spans[1:] and one.spans[0].overlaps(each.spans[0]))]
        if not (chance := max((each.probability for each in own), default=0)):
            return one
        return replace(one, probability=max(one.probability, chance), features=one.features | {"beside_key": chance})

    new = (each for each in keyed if not any(same(each, other) for other in found))
    return [favoured(each) for each in (*found, *new)] if keyed else list(found)


def find_option(name: str, type: str, keys: Sequence[str]) -> str:
    """As `--find` takes it. A bar in a key becomes a space, which matches the same."""
    return f"{name}:{type}={'|'.join(key.replace('|', ' ').strip() for key in keys)}"


def type_of(text: str) -> str:
    """The likeliest type of a field, from the text of one value."""
    text = plain(text).strip()

    def fills(found: Sequence, spare: int = 0) -> bool:
        return len(found) == 1 and len(letters_of(text[: found[0].start] + text[found[0].end :])) <= spare

    if not re.search(r"\d", text) or "@" in text:
        return "text"
    if text.isdigit():
        return "identifier"
    if fills(find_dates(text, Conventions()), spare=9):  # a weekday or a time may stand with it
        return "date"
    if fills(find_times(text)):
        return "time"
    if fills(phones := find_phones(text)) and is_plainly_a_phone(text, phones[0]):
        return "phone"
    if any(fills(find_amounts(text, Conventions(mark))) for mark in (".", ",")):
        is_money = re.search(r"[.,]\d\d(?!\d)|[^\d\s.,'+-]", text)
        return "amount" if is_money else "identifier" if " " in text else "number"
    is_code = len(text) <= 40 and all(re.fullmatch(r"\w?[!-~]*\d[!-~]*|[A-Z]{1,4}", each) for each in text.split())
    return "identifier" if is_code else "text"


def key_of(record: Record, field: Field) -> str | None:
    """What is printed beside or over a value of this page, if that key leads back to the value."""
    boxes = [Box(box.transcription, np.array(box.points), score=box.legibility) for box in record.boxes]
    if not boxes or field.value is None:
        return None
    text = PageText.unpredicted([Page(boxes, turn=record.turn)])
    text.conventions = infer_conventions([segment.text for segment in text.segments])
    kind = "identifier" if field.type == "text" and type_of(str(field.value)) == "identifier" else field.type
    places = [place[0] for place in ValueFinder(text).places(kind, field.value)]
    if field.box_ids:
        clicked = (each for each in text.segments if field.box_ids[0] in each.boxes)
        whole = [Span(each, int(np.argmax(each.boxes == field.box_ids[0])), len(each.text)) for each in clicked]
        places = [span for span in places if set(span.box_ids) & set(field.box_ids)] or whole
    beside, chances = BesideKeys(text, Ranker(Schema(), {})), {}

    def leads_here(key: str, one: Candidate) -> bool:
        if kind != "text":
            return one.value == field.value or any(map(one.spans[0].overlaps, places))
        # A name also stands in slogans and web addresses, after words that are no key.
        is_alike = fuzz.ratio(letters_of(one.value), letters_of(str(field.value))) >= _ALIKE
        is_clicked = bool(field.box_ids) and any(map(one.spans[0].overlaps, places))
        in_a_row = "beside.runs_on" not in one.features and len(text.lines[one.spans[0].line]) > 1
        return (is_alike or is_clicked) and ("closed" in one.features or key_share(key) >= 0.5 or in_a_row)

    for key in dict.fromkeys(key for value in places[:_MOST_STANDINGS] for key in _keys_around(value, beside.keys)):
        found = beside.candidates([key], kind)
        scores = np.array([0, *map(beside.score, found)])
        shares = np.exp(scores - np.logaddexp.reduce(scores))[1:].tolist()
        chances[key] = sum(share for share, each in zip(shares, found, strict=True) if leads_here(key, each))
    # A key that the page prints twice is still one, as long as it leads here about as often as not.
    return max((key for key in chances if chances[key] > 0.3), key=lambda key: round(chances[key], 1), default=None)


def _keys_around(value: Span, finder: KeyFinder) -> Iterator[str]:
    """The words before it in its segment, those of the segments to its left, and those over it."""
    segment, line = value.segment, finder.text.lines[value.line]
    lefts = [(other, len(other.text)) for other in reversed(line[: line.index(segment)])][:3]
    texts = [_last_phrase(*each) for each in [(segment, value.start), *lefts]]
    for over in list(finder.column(value.line, value.rectangle, range(-1, -4, -1), margin=1))[:3]:
        ends = (word.start for word in words_in(over.text) if is_parted(over, word.start))
        end = next((at for at in ends if over.rectangles[at, 0] > value.rectangle[2] - 1), len(over.text))
        texts.append(_last_phrase(over, end))
    return (text for text in texts if len(letters_of(text)) > 1 or text == "#")


def _last_phrase(segment: Segment, end: int) -> str:
    """The last words before `end`, without an earlier key's value, a number or a currency's sign."""
    words = [word for word in words_in(segment.text) if word.end <= end]
    while words and not (words[-1].text.isalpha() or words[-1].text in ("#", "n°")):
        words.pop()
    if not words:
        return ""
    starts = [word.start for word in words if is_parted(segment, word.start)]
    starts += [after.start for word, after in itertools.pairwise(words) if word.text.isdigit()]
    start = max(starts, default=words[0].start)
    if colons := list(re.finditer(":", plain(segment.text[: words[-1].start]))):
        key = next_key(segment, colons[-1].end())
        start = max(start, key[0] if key and key[0] <= words[-1].start else colons[-1].end())
    if sum(word.start >= start for word in words) > _LONGEST_KEY * (1 if segment.text.isascii() else 2):
        return ""
    return segment.text[start : words[-1].end].strip()
