"""Learning rates as functions of the epoch, so that a resumed run needs no scheduler state."""

from __future__ import annotations

import bisect
import math
from collections.abc import Sequence
from dataclasses import dataclass

from ppkie.utils.errors import UsageError
from ppkie.utils.registry import Registry

SCHEDULES = Registry("schedule")


@SCHEDULES.register
@dataclass(kw_only=True)
class Const:
    """`learning_rate`, reached in a straight line over `warmup_epoch`. The others decay after that."""

    epoch_num: int
    learning_rate: float = 0.001
    warmup_epoch: float = 0

    def __call__(self, epoch: float) -> float:
        if epoch < self.warmup_epoch:
            return self.learning_rate * epoch / self.warmup_epoch
        return self.after_warmup(epoch - self.warmup_epoch)

    def after_warmup(self, epoch: float) -> float:
        return self.learning_rate

    def _share_done(self, epoch: float) -> float:
        return min(epoch / max(self.epoch_num - self.warmup_epoch, 1e-9), 1)


@SCHEDULES.register
class Linear(Const):
    def after_warmup(self, epoch: float) -> float:
        return self.learning_rate * (1 - self._share_done(epoch))


@SCHEDULES.register
class Cosine(Const):
    def after_warmup(self, epoch: float) -> float:
        return self.learning_rate * (1 + math.cos(math.pi * self._share_done(epoch))) / 2


@SCHEDULES.register
@dataclass(kw_only=True)
class Piecewise(Const):
    """`values[i]` until `decay_epochs[i]`. The last value holds to the end, even where a bound has none after it."""

    decay_epochs: Sequence[float]
    values: Sequence[float]

    def __post_init__(self) -> None:
        if not self.values:
            raise UsageError("Piecewise.values is empty")
        self.learning_rate = self.values[0]

    def after_warmup(self, epoch: float) -> float:
        return self.values[min(bisect.bisect_right(self.decay_epochs, epoch), len(self.values) - 1)]
