"""The fields that `finetune` has added to a model without changing its network: a config's `Record.added`.

They are filled after everything else, so the model's other results stay as they were.
"""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ppkie.extraction.candidates import ABSENT, Candidate
from ppkie.extraction.checks import check_values
from ppkie.extraction.confidence import confidence
from ppkie.extraction.extents import class_of, extents
from ppkie.extraction.page_text import PageText, Span, joined
from ppkie.extraction.ranker import Option, Ranker, by_chance
from ppkie.extraction.surroundings import Surroundings, words_of
from ppkie.extraction.word_classifier import WordClassifier
from ppkie.structures import Document, Field, Notice, Schema
from ppkie.structures.schema import FieldSpec
from ppkie.utils.config import check_keys
from ppkie.utils.errors import UsageError
from ppkie.utils.registry import construct
from ppkie.values import Conventions, find_dates
from ppkie.values.names import letters_of

_MOST_STARTS, _LEAST_EXTENT = 20, 0.01
_MOST_ALTERNATIVES, _LEAST_ALTERNATIVE = 3, 0.03
_SURELY_ABSENT = 0.9  # a required field is seldom absent, so a doubtful value is given too
_SURE = 0.8
_HEAVIEST = 100  # in log-odds


class ClassedSurroundings(Surroundings):
    """What the network takes a span for counts as one more word: a room's number is no total, and may be an order's."""

    def __init__(self, text: PageText) -> None:
        super().__init__(text)
        self._classed: dict[str, dict[Span, tuple[str, ...]]] = {}

    def of_type(self, kind: str) -> dict[Span, tuple[str, ...]]:
        if kind not in self._classed:
            self._classed[kind] = {span: (*own, *self._class(span)) for span, own in super().of_type(kind).items()}
        return self._classed[kind]

    def _class(self, span: Span) -> list[str]:
        name = self.text.predictions[0].classes[likeliest := class_of(span)]
        return [f"class={name}", *[f"class={name} sure"] * (span.probability([likeliest]) > _SURE)]


@dataclass
class PrintedField:
    """`words` weigh where its value starts, and `extent` how far it reaches.

    `date_order` is that of the documents that taught it, for a page that does not show its own.
    """

    words: Mapping[str, float]
    extent: Mapping[str, float] = field(default_factory=dict)
    date_order: str | None = None
    calibration: Mapping[str, float] = field(default_factory=dict)

    def choose(self, name: str, spec: FieldSpec, surroundings: Surroundings) -> Candidate:
        text, scores = surroundings.text, surroundings.scores(spec.type, self.words)
        options = [Option({name: ABSENT}, {})]
        for start in sorted(scores, key=lambda span: -scores[span])[:_MOST_STARTS]:
            found = list(extents(start, spec.type, text))
            reaches = np.array([sum(self.extent.get(each, 0.0) for each in features) for _, features in found])
            for (spans, _), reach in zip(found, reaches - np.logaddexp.reduce(reaches), strict=True):
                if reach > math.log(_LEAST_EXTENT):
                    value = joined(spans) if spec.type in ("text", "identifier") else self._value(start, spec, text)
                    misfit = bool(spec.pattern) and not re.fullmatch(spec.pattern or "", str(value))
                    features = {"score=": scores[start] + reach, "misfit": misfit}
                    options.append(Option({name: Candidate(spans, value)}, features))
        ranker = Ranker(Schema(fields={name: spec}), {f"field.{name}": {"score=": 1.0}})
        same = _is_same_text if spec.type in ("text", "identifier") else operator.eq
        absent_above = _SURELY_ABSENT if spec.required else 0.5
        chosen = by_chance(ranker.choose(f"field.{name}", options, same, absent_above=absent_above)[name])
        # A date that reads in two ways is only as sure as the page's order of day and month.
        if spec.type == "date" and chosen.spans and _has_two_readings(chosen.spans[0]) and not self._order(text):
            chosen.chance = chosen.probability = chosen.probability * text.conventions.order_sureness
        return chosen

    def _value(self, span: Span, spec: FieldSpec, text: PageText) -> Any:
        if spec.type != "date" or not (order := self._order(text)):
            return span.value
        return next((each.value for each in find_dates(span.text, order)), span.value)

    def _order(self, text: PageText) -> Conventions | None:
        """The learned order, unless the page is sure of another."""
        page = text.conventions
        holds = self.date_order and (page.order_sureness < _SURE or page.date_order == self.date_order)
        return replace(page, date_order=self.date_order) if holds else None  # type: ignore[arg-type]


@dataclass
class InferredField:
    """One of a few values that documents do not print, such as a cost centre: a class of the document's words.

    Documents like those that taught it have at least the share `familiar` of their words in the `classifier`.
    """

    classifier: Mapping[str, Any]
    familiar: float = 0.0
    calibration: Mapping[str, float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._classify = WordClassifier.from_dict(self.classifier)

    def choose(self, words: str) -> Candidate:
        """The class with no name stands for none."""
        ranked = [Candidate([], label or None, each, chance=each) for label, each in self._classify(words).items()]
        best, *others = (replace(each, origin="inferred") for each in ranked)
        likely = [each for each in others if each.value and each.probability >= _LEAST_ALTERNATIVE]
        return replace(best, alternatives=likely[:_MOST_ALTERNATIVES])

    def known_share(self, words: str) -> float:
        distinct = set(words_of(words))
        return len(distinct & self._classify.words.keys()) / max(len(distinct), 1)

    def familiarity(self, words: str) -> float:
        """Under 1 for a document that is stranger than those on which the confidence was fitted."""
        return min(self.known_share(words) / self.familiar, 1.0) if self.familiar > 0 else 1.0


class AddedFields:
    """`stored` gives each field the arguments of a `PrintedField` or of an `InferredField`."""

    def __init__(self, schema: Schema, stored: Mapping[str, Any]) -> None:
        check_keys(stored, list(schema.fields), "Record.added")
        self.schema, self.stored = schema, stored
        self._fields = {name: _field(entry, f"Record.added.{name}") for name, entry in stored.items()}

    def fill(self, document: Document, text: PageText) -> None:
        """Adds the fields with their warnings. The document is then only as sure as what it prints of them."""
        if not (self._fields and text.segments):
            return
        surroundings, words = ClassedSurroundings(text), all_words(text)
        for name, own in self._fields.items():
            spec = self.schema.fields[name]
            if isinstance(own, PrintedField):
                chosen, familiarity = own.choose(name, spec, surroundings), 1.0
            else:
                chosen, familiarity = own.choose(words), own.familiarity(words)
            sureness = confidence(name, chosen, own.calibration) * familiarity
            if not chosen.is_absent:
                document.fields[name] = _as_field(chosen, sureness, spec, text)
            if name in self.schema.decisive or chosen.spans:
                document.confidence *= 0 if chosen.is_absent and spec.required else sureness
        kept = [each for each in document.warnings if each.field not in self._fields]
        checked = check_values(document, self.schema)
        new = [each for each in checked if each.field in self._fields or each.code == "check_failed"]
        document.warnings = kept + [each for each in new if each not in kept]
        for name in self._fields:
            if name in document.fields and (unread := document.fields[name]).value is None:
                message = f"{name} '{unread.text}' has several readings: give a locale to decide"
                document.warnings.append(
                    Notice(f"ambiguous_{'date' if unread.type == 'date' else 'amount'}", message, name)
                )


def all_words(text: PageText) -> str:
    return "\n".join(segment.text for segment in text.segments)


def _field(entry: Any, where: str) -> PrintedField | InferredField:
    if not isinstance(entry, Mapping):
        raise UsageError(f"{where} must hold what `ppkie finetune` has learned, not {entry!r}")
    own = construct(InferredField if "classifier" in entry else PrintedField, entry, where)
    weights = [each for part in ("words", "extent", "calibration") for each in entry.get(part, {}).values()]
    if not all(abs(each) <= _HEAVIEST for each in weights):
        raise UsageError(f"{where}: each weight must be within ±{_HEAVIEST}")
    return own


def _as_field(chosen: Candidate, sureness: float, spec: FieldSpec, text: PageText) -> Field:
    """The alternatives share what the confidence leaves, and none seems surer than the value."""
    scale = (1 - sureness) / max(1 - chosen.probability, 1e-6)
    others = [_as_field(each, min(each.probability * scale, sureness), spec, text) for each in chosen.alternatives]
    box_ids = list(dict.fromkeys(box for span in chosen.spans for box in span.box_ids))
    page = text.predictions[chosen.spans[0].page].page.number if chosen.spans else None
    printed = joined(chosen.spans) or chosen.value
    return Field(printed, chosen.value, sureness, box_ids, spec.value_type, chosen.origin, page, others)


def _has_two_readings(span: Span) -> bool:
    return any(len(each.readings) > 1 for each in find_dates(span.text, Conventions()))


def _is_same_text(one: str, other: str) -> bool:
    return letters_of(one) == letters_of(other)
