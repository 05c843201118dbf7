"""Accuracy of the classes of texts."""

from __future__ import annotations

from typing import Literal

from ppkie.metrics.counts import Tally
from ppkie.postprocess.cls_postprocess import ClassPrediction


class ClsMetric:
    """`acc` is the share of texts with the right class, and `macro_hmean` the mean of the classes' F1."""

    def __init__(self, main_indicator: Literal["acc", "macro_hmean"] = "acc") -> None:
        self.main_indicator = main_indicator
        self.reset()

    def reset(self) -> None:
        self._tally = Tally()

    def update(self, prediction: ClassPrediction) -> None:
        self._tally.add([(prediction.label, None)], [(str(prediction.passage.label), None)])

    def merge(self, other: ClsMetric) -> None:
        self._tally.merge(other._tally)

    def summarise(self) -> dict[str, float]:
        names = self._tally.names()
        return {"acc": self._tally.micro(names)[1], "macro_hmean": self._tally.macro(names)[2]}
