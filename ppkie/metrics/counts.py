"""Precision, recall and F1 from counts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable


def precision_recall_f1(right: int, predicted: int, true: int) -> tuple[float, float, float]:
    return right / max(predicted, 1), right / max(true, 1), 2 * right / max(predicted + true, 1)


class Tally:
    """Right, predicted and true counts by class, pooled over pages."""

    def __init__(self) -> None:
        self.right: Counter[str] = Counter()
        self.predicted: Counter[str] = Counter()
        self.true: Counter[str] = Counter()

    def add(self, predicted: Iterable[tuple[str, Hashable]], true: Iterable[tuple[str, Hashable]]) -> None:
        """Count one page's findings, each a class and whatever else must be equal for a match."""
        found, wanted = Counter(predicted), Counter(true)
        for counter, findings in ((self.right, found & wanted), (self.predicted, found), (self.true, wanted)):
            counter.update(name for name, _ in findings.elements())

    def merge(self, other: Tally) -> None:
        self.right += other.right
        self.predicted += other.predicted
        self.true += other.true

    def names(self, keep: Callable[[str], bool] = lambda _: True) -> list[str]:
        """The classes that were predicted or true at least once."""
        return sorted(filter(keep, self.predicted.keys() | self.true.keys()))

    def micro(self, names: Iterable[str]) -> tuple[float, float, float]:
        names = list(names)
        right, predicted, true = (sum(part[name] for name in names) for part in (self.right, self.predicted, self.true))
        return precision_recall_f1(right, predicted, true)

    def macro(self, names: Iterable[str]) -> tuple[float, float, float]:
        scores = [self.micro([name]) for name in names] or [(0.0, 0.0, 0.0)]
        precision, recall, f1 = (sum(column) / len(scores) for column in zip(*scores, strict=True))
        return precision, recall, f1
