"""What a user's documents teach: the words around each field, and then pages labelled where those words point."""

from __future__ import annotations

import itertools
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property

from ppkie.data.datasets.own.documents import OwnDocument
from ppkie.data.datasets.value_labels import Labelled, Standings, label_by_values
from ppkie.data.readers.values_file import ValuesFile
from ppkie.extraction.page_text import Span
from ppkie.extraction.places import Place
from ppkie.extraction.ranker import Weights
from ppkie.extraction.surroundings import Surroundings, name_features
from ppkie.structures import Schema
from ppkie.utils.fitting import Ranking, fit
from ppkie.values import Conventions, infer_conventions
from ppkie.values.names import letters_of

_AS_LIKELY = 2.0  # log-odds under the best standing of a value, within which another is meant too
_RIDGE, _KEY_RIDGE = 2.0, 0.5  # another layout has other places and neighbours, but much the same keys
_LOOSE = ("key", "own:", "any=", "class=")
_WITHOUT = 0.3  # the weight of a document with its value taken out, which teaches when there is none
_NAMED = 0.7  # where the weight of a key starts, if the field's own name has that word
_OF_FORMS = 1.5
_MOST_WORDS, _LEAST_WEIGHT = 600, 0.02
_BESIDE_THE_NETWORK = 0.7  # words are learned first and alone, and then share the choice with the network


class OwnExample:
    """One document under a schema. A field that is not given, or whose value is not found, teaches nothing."""

    def __init__(self, document: OwnDocument, schema: Schema, values: ValuesFile) -> None:
        self.document, self.schema, self._has_items = document, schema, bool(values.item_columns)
        self.values = {
            name: known.values
            for name, known in document.known.fields.items()
            if name in values.columns and schema.fields[name].classes and not known.is_unreadable
        }

    def places(self, name: str) -> list[Place]:
        return self.document.places(self.schema.fields[name].type, self.values[name])

    @cached_property
    def surroundings(self) -> Surroundings:
        text, defaults = self.document.finder.text, Conventions(self.schema.decimal_mark, self.schema.date_order)
        text.conventions = defaults
        if not (defaults.decimal_mark and defaults.date_order):
            text.conventions = infer_conventions([segment.text for segment in text.segments], defaults=defaults)
        return Surroundings(text)

    @cached_property
    def rankings(self) -> dict[str, Ranking]:
        """For each field, the spans of its type, and last its being absent."""
        rankings = {}
        for name, values in self.values.items():
            spans, standings = self.surroundings.of_type(self.schema.fields[name].type), self._standings[name]
            if spans and (standings or not values):
                rankings[name] = Ranking([*spans.values(), ()], [*(span in standings for span in spans), not standings])
        return rankings

    def labelled(self, classes: Sequence[str], words: Weights | None = None) -> Labelled:
        """`words` are by field. Without them, training decides among the standings of a value."""
        standings = {name: self._meant(name, own) for name, own in (words or {}).items() if self._standings.get(name)}
        items = self.document.rows("items") if self._has_items else None
        rows = items, self.document.rows("taxes") if self.schema.taxes else None
        return label_by_values(self.document.pages, self.schema, classes, self.values, *rows, standings=standings)

    def _meant(self, name: str, weights: Mapping[str, float]) -> Standings:
        spans = self.surroundings.of_type(self.schema.fields[name].type)
        scores = {span: sum(weights.get(word, 0.0) for word in spans[span]) for span in self._standings[name]}
        meant = (span for span, score in scores.items() if score >= max(scores.values()) - _AS_LIKELY)
        return Standings(self.places(name), [self._standings[name][span] for span in meant])

    @cached_property
    def _standings(self) -> dict[str, dict[Span, Place]]:
        """For each field, the spans at which its value stands."""
        found = {}
        for name in self.values:
            kind = self.schema.fields[name].type
            by_segment: dict[object, list[Span]] = {}
            for span in self.surroundings.of_type(kind):
                by_segment.setdefault(span.segment, []).append(span)
            exact: dict[Span, Place] = {}
            loose: dict[Span, Place] = {}
            for place in self.places(name):
                overlapping = filter(place[0].overlaps, by_segment.get(place[0].segment, ()))
                for span in sorted(overlapping, key=lambda each: abs(each.start - place[0].start))[:1]:
                    (exact if _is_just(span, place[0], kind) else loose)[span] = place
            found[name] = exact or loose
        return found


def _is_just(candidate: Span, standing: Span, kind: str) -> bool:
    """Whether the candidate is the value itself, and does not merely hold it, as `4711-2` holds `4711`."""
    if kind == "text":
        return abs(candidate.start - standing.start) < 2
    return kind != "identifier" or letters_of(candidate.text) == letters_of(standing.text)


def fit_words(name: str, rankings: Sequence[Ranking]) -> dict[str, float]:
    """Only words that two documents share are kept, so that no one document's are learned by heart."""
    counts = Counter(word for ranking in rankings for word in ranking.coded[0])
    shared = {word: count / len(rankings) for word, count in counts.items() if count >= min(2, len(rankings))}
    of_values = {word for each in rankings for own in itertools.compress(each.options, each.right) for word in own}
    # A word that many documents print, and no value has, belongs to the form, and does so in a new layout too.
    prior = {
        word: -_OF_FORMS * share for word, share in shared.items() if word.startswith("own:") and word not in of_values
    }
    prior |= dict.fromkeys(name_features(name), _NAMED)

    def ridge(word: str) -> float:
        return math.inf if word not in shared else _KEY_RIDGE if word.startswith(_LOOSE) else _RIDGE

    weights = fit(rankings, prior, ridge, _WITHOUT)
    kept = sorted(weights, key=lambda word: (-abs(weights[word]), word))[:_MOST_WORDS]
    return {word: round(weights[word], 2) for word in sorted(kept) if abs(weights[word]) >= _LEAST_WEIGHT}


def ranker_of(words: Weights, share: float = _BESIDE_THE_NETWORK) -> dict[str, dict[str, float]]:
    """The `Record.ranker` for the words of each field."""
    return {
        f"field.{name}": {word: round(share * each, 3) for word, each in own.items()} for name, own in words.items()
    }
