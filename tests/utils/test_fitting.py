import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ppkie.utils.fitting import Ranking, fit


def test_it_recovers_the_weights_behind_its_cases():
    rng = np.random.default_rng(0)
    odds = rng.normal(0, 2, 4000)
    were_right = rng.random(4000) < 1 / (1 + np.exp(-(0.7 * odds - 1)))
    cases = [Ranking.yes_or_no({"base": 1, "odds": each}, right) for each, right in zip(odds, were_right, strict=True)]
    assert fit(cases) == pytest.approx({"base": -1, "odds": 0.7}, abs=0.1)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(0, 10**6), st.sampled_from([0.0, 0.3]))
def test_no_small_step_lowers_the_loss_as_it_is_defined(seed, without_right):
    rng, names = np.random.default_rng(seed), ["a", "b", "c"]
    prior, ridges = dict(zip(names, rng.normal(size=3), strict=True)), {"a": 0.5, "b": 1.0, "c": 4.0}
    rankings = []
    for size in rng.integers(2, 7, 12):
        options = [dict(zip(names, rng.normal(size=3), strict=True)) for _ in range(size - 1)]
        rankings.append(Ranking([*options, {}], np.arange(size) == rng.integers(size), rng.uniform(0.5, 2)))

    def loss(weights):
        total = sum(ridges[name] * (weights[name] - prior[name]) ** 2 / 2 for name in names)
        for each in rankings:
            odds = np.exp([sum(weights[name] * value for name, value in own.items()) for own in each.options])
            total -= each.weight * math.log(odds[each.right].sum() / odds.sum())
            total += each.weight * without_right * math.log(1 + odds[:-1][~each.right[:-1]].sum())
        return total

    found = fit(rankings, prior, ridges.get, without_right)
    assert all(loss(found) < loss(found | {name: found[name] + step}) for name in names for step in (-0.01, 0.01))


def test_a_weight_stays_at_its_prior_if_it_is_fixed_or_never_used():
    rankings = [Ranking([["fixed", "free"], []], [True, False])] * 20
    found = fit(rankings, {"fixed": -1.0, "unused": 2.0}, lambda name: math.inf if name == "fixed" else 1.0)
    assert (found["fixed"], found["unused"]) == (-1, 2) and found["free"] > 2
    assert fit([], {"unused": 2.0}) == {"unused": 2.0}
