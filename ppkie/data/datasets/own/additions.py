"""The columns that are learned beside a network: a printed one by its words, and any other as a class of the document.

Each can be fitted without any one fold, so every document also shows how a new one would come out.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cache, cached_property

from rapidfuzz import fuzz

from ppkie.data.datasets.own.documents import OwnDocument
from ppkie.data.datasets.own.examples import OwnExample, fit_words
from ppkie.extraction.added_fields import ClassedSurroundings, InferredField, PrintedField, all_words
from ppkie.extraction.candidates import Candidate
from ppkie.extraction.extents import extents
from ppkie.extraction.page_text import PageText, joined
from ppkie.extraction.places import ValueFinder
from ppkie.extraction.word_classifier import WordClassifier
from ppkie.structures import Schema
from ppkie.structures.classes import fold
from ppkie.utils.fitting import Ranking, fit
from ppkie.values.names import letters_of

FoldOf = Mapping[OwnDocument, int]

_WHOLE, _EXTENT_RIDGE = {"reach=whole": 4.0}, 0.5
_MOST_STANDINGS = 3
_MOST_CLASSES, _MOST_DISTINCT = 100, 2 / 3
_MOST_WORDS, _MOST_WEIGHTS = 3000, 60_000  # of all classes together, which keeps inference.yml within its limits
_Z_95 = 1.645


class AddedExample(OwnExample):
    """For the fields that `names` gives, on the `text` that extraction will see."""

    def __init__(self, document: OwnDocument, text: PageText, schema: Schema, names: Collection[str]) -> None:
        self.document, self.schema = OwnDocument(document.known, document.pages), schema
        self.document.finder, self.surroundings = ValueFinder(text), ClassedSurroundings(text)
        given = document.known.fields
        self.values = {name: given[name].values for name in names if name in given and not given[name].is_unreadable}

    def extent_rankings(self, name: str) -> list[Ranking]:
        """From each standing's start, the extents that come nearest to the value are right."""
        starts, rankings = list(self._standings[name])[:_MOST_STANDINGS], []
        for start in starts:
            options = list(extents(start, self.schema.fields[name].type, self.surroundings.text))
            merits = [max(_likeness(joined(spans), str(value)) for value in self.values[name]) for spans, _ in options]
            rankings.append(Ranking([own for _, own in options], [m == max(merits) for m in merits], 1 / len(starts)))
        return rankings


def _likeness(read: str, right: str) -> tuple[float, float]:
    return fuzz.ratio(letters_of(read), letters_of(right)), fuzz.ratio(read, right)


def _plain(label: str) -> str:
    return fold(" ".join(label.split()))


class PrintedColumn:
    def __init__(
        self, name: str, examples: Mapping[OwnDocument, AddedExample], folds: FoldOf, date_order: str | None = None
    ) -> None:
        self.name, self.folds, self._date_order, self.fitted = name, folds, date_order, cache(self._fitted)
        self._examples = {document: each for document, each in examples.items() if name in each.values}
        self._extents = {document: each.extent_rankings(name) for document, each in self._examples.items()}

    @cached_property
    def held_out(self) -> dict[OwnDocument, Candidate]:
        """For each document that gives a value, what is chosen by the other folds' words."""
        return {
            document: self.fitted(self.folds[document]).choose(
                self.name, own.schema.fields[self.name], own.surroundings
            )
            for document, own in self._examples.items()
        }

    def _fitted(self, without: int | None) -> PrintedField:
        seen = {document: each for document, each in self._examples.items() if self.folds[document] != without}
        words = fit_words(self.name, [each.rankings[self.name] for each in seen.values() if self.name in each.rankings])
        reaches = [self._extents[document] for document in seen]
        # As with words, one document's features are not learned by heart.
        counts = Counter(feature for own in reaches for feature in {name for each in own for name in each.coded[0]})
        rankings = [each for own in reaches for each in own]
        extent = fit(rankings, _WHOLE, lambda feature: _EXTENT_RIDGE if counts[feature] > 1 else math.inf)
        return PrintedField(words, {name: each for name, each in sorted(extent.items()) if each}, self._date_order)


class InferredColumn:
    """`labels` has each document's class, in the commonest of its spellings. A stated absence is a class with no name.

    `share` is its part of the room for weights.
    """

    def __init__(self, name: str, documents: Sequence[OwnDocument], folds: FoldOf, share: float = 1) -> None:
        self.name, self.folds, self._share, self.fitted = name, folds, share, cache(self._fitted)
        cells = {each: each.known.fields[name].texts[:1] for each in documents if name in each.known.fields}
        written = {document: " ".join("".join(texts).split()) for document, texts in cells.items()}
        spellings = {fold(text): text for text, _ in reversed(Counter(written.values()).most_common())}
        self.labels = {document: spellings[fold(text)] for document, text in written.items()}
        self.counts = Counter(self.labels.values())

    @property
    def is_small_set(self) -> bool:
        return 0 < len(self.counts) <= min(_MOST_CLASSES, _MOST_DISTINCT * len(self.labels))

    @cached_property
    def words(self) -> dict[OwnDocument, str]:
        return {document: all_words(document.finder.text) for document in self.labels}

    @cached_property
    def held_out(self) -> dict[OwnDocument, Candidate]:
        return {document: self.fitted(self.folds[document]).choose(words) for document, words in self.words.items()}

    @property
    def right(self) -> int:
        return sum(self.accepts(document, chosen.value) for document, chosen in self.held_out.items())

    @property
    def commonest(self) -> str:
        return self.counts.most_common(1)[0][0]

    @property
    def guessed(self) -> int:
        """How many are right by always giving the commonest value."""
        return sum(self.accepts(document, self.commonest) for document in self.labels)

    def accepts(self, document: OwnDocument, label: str | None) -> bool:
        """A values file may list several right values."""
        return _plain(label or "") in map(_plain, document.known.fields[self.name].texts or [""])

    @property
    def score(self) -> str:
        commonest, guessed, count = self.commonest, self.guessed, len(self.labels)
        return (
            f"{100 * self.right / count:.1f} ({self.right} of {count}) right when held out, "
            f"against {100 * guessed / count:.1f} for always {repr(commonest) if commonest else 'none'}"
        )

    @cached_property
    def fault(self) -> str | None:
        """Why it cannot be learned as a class. It must beat the guess by more than luck does, by a sign test."""
        if not self.is_small_set:
            return f"its {len(self.counts)} different values are too many to tell apart by {len(self.labels)} documents"
        if len(self.counts) == 1:
            return "it has only one value"
        if len({self.folds[document] for document in self.labels}) == 1:
            return "too few documents have it"
        chosen = self.held_out.items()
        differences = sum(self.accepts(each, own.value) != self.accepts(each, self.commonest) for each, own in chosen)
        if self.right - self.guessed <= _Z_95 * math.sqrt(differences):
            return f"their words tell it no better than a guess, or the documents are too few to show it: {self.score}"
        return None

    def _fitted(self, without: int | None) -> InferredField:
        seen = [document for document in self.labels if self.folds[document] != without]
        most = min(int(self._share * _MOST_WEIGHTS / (len(self.counts) + 2)), _MOST_WORDS)
        texts, labels = ([table[document] for document in seen] for table in (self.words, self.labels))
        return InferredField(WordClassifier.fit(texts, labels, least_texts=2, most_words=most).to_dict())
