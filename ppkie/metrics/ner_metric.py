"""F1 of entities, and how well a model tells a text's own picture from another's."""

from __future__ import annotations

from typing import Literal

import numpy as np

from ppkie.metrics.counts import Tally
from ppkie.postprocess.ner_postprocess import EntityPrediction


class NERMetric:
    """`hmean` is F1 pooled over all classes. An entity is right when its class and both its ends are.

    Where some pictures were swapped, `match_auc` is the chance that an own picture scores above a swapped one.
    """

    def __init__(self, main_indicator: Literal["hmean"] = "hmean") -> None:
        self.main_indicator = main_indicator
        self.reset()

    def reset(self) -> None:
        self._tally = Tally()
        self._matches: dict[bool, list[float]] = {True: [], False: []}

    def update(self, prediction: EntityPrediction) -> None:
        both = (prediction.entities, prediction.passage.entities)
        self._tally.add(*([(str(name), (start, end)) for start, end, name in entities] for entities in both))
        if prediction.match_probability is not None:
            self._matches[prediction.passage.is_own_picture].append(prediction.match_probability)

    def merge(self, other: NERMetric) -> None:
        self._tally.merge(other._tally)
        for is_own, probabilities in other._matches.items():
            self._matches[is_own] += probabilities

    def summarise(self) -> dict[str, float]:
        precision, recall, hmean = self._tally.micro(self._tally.names())
        scores = {"hmean": hmean, "precision": precision, "recall": recall}
        own, swapped = self._matches[True], np.sort(self._matches[False])
        if own and len(swapped):
            below = np.searchsorted(swapped, own, "left") + np.searchsorted(swapped, own, "right")  # ties count half
            scores["match_auc"] = float(below.mean() / 2 / len(swapped))
        return scores
