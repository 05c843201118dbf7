"""Exchange rates: rough ones, and those that a statement's own matches show. Each is a logarithm."""

from __future__ import annotations

import math
from functools import cache

import numpy as np

from ppkie.collection.statements.words import table

FEE = 0.01  # what a bank usually adds
_FEE_SPREAD = 0.02
_DRIFT = 0.005  # how far a rate moves in a day. It grows with the root of the days.
_USUAL_NOISE, _LEAST_NOISE = 0.012, 0.004  # between two lines of one day
_NEIGHBOURS = 4  # on each side in time


@cache
def _per_dollar() -> dict[str, tuple[float, float]]:
    entries = ((spread, each.split("=")) for spread, line in table("rates").items() for each in line.split())
    return {code: (math.log(float(rate)), float(spread)) for spread, (code, rate) in entries}


@cache
def rough_rate(source: str, target: str | None) -> tuple[float, float] | None:
    """What one unit of `source` costs in `target`, and how far that may be off."""
    if source not in _per_dollar() or target not in _per_dollar():
        return None
    (one, one_spread), (other, other_spread) = _per_dollar()[source], _per_dollar()[target]
    return other - one + FEE, math.hypot(one_spread, other_spread, _FEE_SPREAD)


def likely_rates(
    days: np.ndarray, owners: np.ndarray, rough: tuple[float, float], shown: tuple[np.ndarray, np.ndarray, np.ndarray]
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The rate on each of `days`, as a mixture of the rough one and those shown nearby: means, spreads and shares.

    `shown` has the days, the rates and the owners of sure matches. No owner's match vouches for its own rate.
    """
    means, spreads = (np.full((len(days), 1), each) for each in rough)  # (N, 1)
    if not len(shown[0]):
        return means, spreads, np.ones_like(means)
    known_days, rates, known_owners = (each[np.lexsort(shown[::-1])] for each in shown)
    steps = np.abs(np.diff(rates))[np.diff(known_days) <= 7]
    noise = max(float(np.median([*steps, _USUAL_NOISE, _USUAL_NOISE])) * 1.5, _LEAST_NOISE)
    near = np.searchsorted(known_days, days)[:, None] + np.arange(-_NEIGHBOURS, _NEIGHBOURS)  # (N, K)
    inside = near.clip(0, len(rates) - 1)
    counts = (near == inside) & (known_owners[inside] != owners[:, None])
    own_spreads = np.sqrt(noise**2 + _DRIFT**2 * np.abs(known_days[inside] - days[:, None]))
    means, spreads = np.hstack([means, rates[inside]]), np.hstack([spreads, own_spreads])
    shares = np.hstack([np.ones((len(days), 1)), counts]) / spreads**2
    shares /= shares.sum(axis=1, keepdims=True)
    # A few matches may all have had a tip.
    shares[:, 0] += 0.3 / (1 + counts.sum(axis=1))
    return means, spreads, shares / shares.sum(axis=1, keepdims=True)
