"""PaddleOCR's log lines, and a plot of the same figures."""

from __future__ import annotations

import datetime
import statistics
from collections import defaultdict, deque
from collections.abc import Mapping
from pathlib import Path

from ppkie.utils.errors import require
from ppkie.utils.files import replacing

Curves = dict[str, list[tuple[int, float]]]


def listed(values: Mapping[str, float]) -> str:
    return ", ".join(f"{name}: {value if isinstance(value, int) else f'{value:.6f}'}" for name, value in values.items())


def duration(seconds: float) -> str:
    return str(datetime.timedelta(seconds=round(seconds)))


class StepLog:
    """Medians of the last `window` steps."""

    def __init__(self, window: int) -> None:
        self._values: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=window))
        self._costs: deque[tuple[float, float, int]] = deque(maxlen=window)

    def add(self, values: Mapping[str, float], reader_cost: float, batch_cost: float, samples: int) -> None:
        for name, value in values.items():
            self._values[name].append(value)
        self._costs.append((reader_cost, batch_cost, samples))

    def smoothed(self) -> dict[str, float]:
        return {name: statistics.median(values) for name, values in self._values.items()}

    @property
    def last_seconds(self) -> float:
        return self._costs[-1][1]

    def line(self, epoch: int, epoch_num: int, step: int, rate: float, steps_left: int) -> str:
        reader_cost, batch_cost, samples = (statistics.mean(column) for column in zip(*self._costs, strict=True))
        return (
            f"epoch: [{epoch}/{epoch_num}], global_step: {step}, lr: {rate:.6f}, {listed(self.smoothed())}, "
            f"avg_reader_cost: {reader_cost:.5f} s, avg_batch_cost: {batch_cost:.5f} s, avg_samples: {samples:.1f}, "
            f"ips: {samples / batch_cost:.5f} samples/s, eta: {duration(batch_cost * steps_left)}"
        )


def plot_curves(losses: Curves, scores: Curves, path: Path) -> None:
    figure = require("matplotlib.figure", "cpu").Figure(figsize=(10, 4), layout="constrained")
    for axes, title, curves in zip(figure.subplots(1, 2), ("training", "validation"), (losses, scores), strict=True):
        for name, points in curves.items():
            axes.plot(*zip(*points, strict=True), marker=".", markersize=3, label=name)
        axes.set(title=title, xlabel="step")
        axes.grid(alpha=0.3)
        if curves:
            axes.legend()
    with replacing(path) as temporary:
        figure.savefig(temporary, dpi=100)
