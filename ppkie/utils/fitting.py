"""The one routine that fits linear weights: the ranker's, those of a field's words, and the confidence's."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

Features = Mapping[str, float] | Sequence[str]  # values by name, or the names of those that are 1

_ROUNDS = (4, 20, 200)  # the most steps between two looks at all the options
_NEGLIGIBLE = 1e-5  # a chance
_MEMORY, _FLAT = 10, 1e-7


@dataclass(eq=False)
class Ranking:
    """Options of which any that is `right` will do. `weight` is how much it counts beside other rankings."""

    options: Sequence[Features]
    right: Sequence[bool]
    weight: float = 1.0

    @classmethod
    def yes_or_no(cls, features: Features, is_yes: bool) -> Ranking:
        """A case of logistic regression."""
        return cls([features, ()], [is_yes, not is_yes])

    @cached_property
    def coded(self) -> tuple[list[str], np.ndarray, np.ndarray, np.ndarray]:
        """Its distinct features, and for each use of one: its place among those, its option and its value."""
        places: dict[str, int] = {}
        uses = [places.setdefault(name, len(places)) for option in self.options for name in option]
        values = [list(each.values()) if isinstance(each, Mapping) else [1] * len(each) for each in self.options]
        owners = np.repeat(np.arange(len(values), dtype=np.int32), list(map(len, values)))
        return list(places), np.array(uses, np.int32), owners, np.concatenate([[], *values]).astype(np.float32)


def fit(
    rankings: Sequence[Ranking],
    prior: Mapping[str, float] | None = None,
    ridge: Callable[[str], float] = lambda _: 1.0,
    without_right: float = 0.0,
) -> dict[str, float]:
    """The weights under whose softmax the right options are likeliest, each held near its `prior` by its `ridge`.

    An infinite ridge fixes a weight. Each ranking also counts `without_right` times with its right options taken
    out, and with its last one as the right one.
    """
    names = list(dict.fromkeys([*(prior or ()), *(name for each in rankings for name in each.coded[0])]))
    start, places = np.array([(prior or {}).get(name, 0.0) for name in names]), {n: at for at, n in enumerate(names)}
    if not rankings:
        return dict(prior or {})
    # Weights are sought in units of their spread, which makes every ridge 1.
    spreads = np.array([ridge(name) for name in names]) ** -0.5
    sizes, counts = [len(each.options) for each in rankings], np.array([each.weight for each in rankings])
    ends = np.cumsum(sizes)
    uses = np.concatenate([np.array([places[n] for n in each.coded[0]], int)[each.coded[1]] for each in rankings])
    owners = np.concatenate([each.coded[2] + first for each, first in zip(rankings, ends - sizes, strict=True)])
    values = np.concatenate([each.coded[3] for each in rankings])
    ranking_of, is_right = np.repeat(range(len(sizes)), sizes), np.concatenate([each.right for each in rankings]) > 0
    is_last = np.isin(range(ends[-1]), ends - 1)

    def loss_over(kept: np.ndarray) -> Callable[[np.ndarray], tuple[float, np.ndarray, np.ndarray]]:
        is_used = kept[owners]
        features, options, amounts = uses[is_used], (kept.cumsum() - 1)[owners[is_used]], values[is_used]
        of, right, last = ranking_of[kept], is_right[kept], is_last[kept]
        firsts = np.searchsorted(of, range(len(sizes)))
        terms = [(1.0, np.ones(len(of), bool)), (-1.0, right)]
        terms += [(without_right, ~right | last), (-without_right, last)] if without_right else []

        def loss(moves: np.ndarray) -> tuple[float, np.ndarray, np.ndarray]:
            scores = np.bincount(options, (start + spreads * moves)[features] * amounts, len(of))
            total, pulls = moves @ moves / 2, np.zeros(len(of))
            for factor, among in terms:
                sums = np.logaddexp.reduceat(masked := np.where(among, scores, -1e4), firsts)
                total += factor * counts @ sums
                pulls += factor * counts[of] * np.exp(masked - sums[of])
            return total, moves + spreads * np.bincount(features, pulls[options] * amounts, len(names)), pulls

        return loss

    moves, over_all = np.zeros(len(names)), loss_over(np.ones(len(is_right), bool))
    for steps in _ROUNDS:
        # Of a long document's thousands of options, few soon have any chance.
        moves = minimised(loss_over(is_right | is_last | (over_all(moves)[2] > _NEGLIGIBLE)), moves, steps)
    return {name: round(weight, 3) for name, weight in zip(names, (start + spreads * moves).tolist(), strict=True)}


def minimised(loss: Callable[[np.ndarray], tuple], point: np.ndarray, steps: int) -> np.ndarray:
    """L-BFGS with backtracking. SciPy's would add a quarter to a plain install."""
    (value, slope, _), past = loss(point), deque[tuple[np.ndarray, np.ndarray]](maxlen=_MEMORY)
    for _ in range(steps):
        direction, shares = slope.copy(), []
        for step, change in reversed(past):
            shares.append(step @ direction / (step @ change))
            direction -= shares[-1] * change
        direction *= (
            past[-1][0] @ past[-1][1] / (past[-1][1] @ past[-1][1]) if past else 1 / max(slope @ slope, 1) ** 0.5
        )
        for (step, change), share in zip(past, reversed(shares), strict=True):
            direction += (share - change @ direction / (step @ change)) * step
        for step in (-direction / 2**halvings for halvings in range(20)):
            lower, new_slope, _ = loss(point + step)
            if lower <= value + 1e-4 * slope @ step:
                break
        if value - lower <= _FLAT * value:
            break
        if step @ (new_slope - slope) > 0:
            past.append((step, new_slope - slope))
        point, value, slope = point + step, lower, new_slope
    return point
