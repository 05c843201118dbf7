"""A class for a text by its words: TF-IDF and logistic regression, which learn from a few texts or from thousands."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from ppkie.postprocess.kie_postprocess import softmax
from ppkie.structures.text import HAN, KANA, folded
from ppkie.utils.errors import UsageError
from ppkie.utils.fitting import minimised

# Two neighbours in a script with no spaces, a word, or a number as long as an account's
_WORD = re.compile(rf"(?=([{HAN}{KANA}]{{2}}))|([^\W\d_{HAN}{KANA}]{{2,}}|\d{{4,}})")
_STEM = 5  # letters, which an inflected or misread word still shares
_STEPS = 100


def _counted(text: str) -> dict[str, float]:
    words = [pair or word for pair, word in _WORD.findall(folded(text))]
    stems = [f"{word[:_STEM]}-" for word in words if len(word) >= _STEM and word.isalpha()]
    return {word: 1 + math.log(count) for word, count in Counter(words + stems).items()}


@dataclass
class WordClassifier:
    """`words` gives each word its inverse document frequency, and then its weight for each of the `labels`.

        classifier = WordClassifier.fit(["Hotel Adler, room 12", "Taxi fare"], ["lodging", "transport"])
        classifier("a room for two")      # {"lodging": 0.8, "transport": 0.2}, the likeliest first

    A text with no known word gets about each label's share of the training texts.
    """

    labels: list[str]
    biases: list[float]
    words: dict[str, list[float]]

    @classmethod
    def fit(
        cls,
        texts: Sequence[str],
        labels: Sequence[str],
        weights: Sequence[float] | None = None,
        ridge: float = 0.02,
        most_words: int = 3000,
        least_texts: int = 1,
    ) -> WordClassifier:
        """`weights` say how much each text counts. Of the words in `least_texts`, the commonest are kept."""
        if not texts or len(texts) != len(labels):
            raise ValueError(f"a classifier needs texts with a label each, not {len(texts)} with {len(labels)}")
        counted, names = [_counted(text) for text in texts], sorted(set(labels))
        commonest = Counter(word for each in counted for word in each).most_common(most_words)
        in_texts = [(word, count) for word, count in commonest if count >= least_texts]
        places = {word: at for at, (word, _) in enumerate(in_texts)}
        rarity = np.log((len(texts) + 1) / np.array([count for _, count in in_texts], float))
        uses = [(row, places[word], n) for row, own in enumerate(counted) for word, n in own.items() if word in places]
        rows, columns, values = np.reshape(uses, (-1, 3)).T
        rows, columns = rows.astype(int), columns.astype(int)
        values = values * rarity[columns]
        values /= np.sqrt(np.bincount(rows, values**2, len(texts)))[rows]
        is_right = np.array(labels, object) == np.array(names, object)[:, None]  # (labels, texts)
        counts = np.ones(len(texts)) if weights is None else np.array(weights, float)
        biases = np.log(is_right @ counts / counts.sum())

        def loss(point: np.ndarray) -> tuple[float, np.ndarray, None]:
            table = point.reshape(len(names), -1)
            scores = biases[:, None] + [np.bincount(rows, own[columns] * values, len(texts)) for own in table]
            scores -= np.logaddexp.reduce(scores)
            pulls = counts * (np.exp(scores) - is_right)
            slope = np.concatenate([np.bincount(columns, own[rows] * values, len(places)) for own in pulls])
            return ridge * point @ point / 2 - (scores * is_right).sum(0) @ counts, slope + ridge * point, None

        fitted = minimised(loss, np.zeros(len(names) * len(places)), _STEPS).reshape(len(names), -1)
        table = np.vstack([rarity, fitted]).T.round(3).tolist()
        return cls(names, biases.round(3).tolist(), dict(zip(places, table, strict=True)))

    def __call__(self, text: str) -> dict[str, float]:
        known = {word: count for word, count in _counted(text).items() if word in self.words}
        table = np.reshape([self.words[word] for word in known], (-1, 1 + len(self.labels)))
        values = table[:, 0] * list(known.values())
        chances = softmax(self.biases + values @ table[:, 1:] / (np.linalg.norm(values) or 1))
        return {self.labels[at]: float(chances[at]) for at in np.argsort(-chances, kind="stable")}

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> WordClassifier:
        try:
            labels, biases = list(map(str, data["labels"])), list(map(float, data["biases"]))
            words = {str(word): list(map(float, row)) for word, row in data["words"].items()}
            if not labels or not np.isfinite(np.array([[0, *biases], [0] * (1 + len(labels)), *words.values()])).all():
                raise ValueError
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise UsageError("a stored classifier of words is damaged: train the model again") from error
        return cls(labels, biases, words)
