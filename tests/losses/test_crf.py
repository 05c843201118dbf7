"""The CRF against enumeration of all paths."""

import itertools

import numpy as np
import paddle
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ppkie.losses.crf_loss import log_likelihood
from ppkie.postprocess.viterbi import best_path, span_probabilities
from ppkie.structures.tags import TagScheme

SCHEME = TagScheme(["X"])


def is_well_formed(scheme, path):
    return scheme.encode(scheme.decode(path), len(path)).tolist() == list(path)


def enumerated(emissions, transitions):
    """The log probability of each well-formed path."""
    scores = {}
    for path in itertools.product(range(5), repeat=len(emissions)):
        if is_well_formed(SCHEME, path):
            steps = itertools.pairwise((5, *path, 5))
            scores[path] = sum(emissions[at, tag] for at, tag in enumerate(path)) + sum(
                transitions[step] for step in steps
            )
    total = np.logaddexp.reduce(list(scores.values()))
    return {path: score - total for path, score in scores.items()}


@pytest.mark.parametrize("spread", [1, 30])
def test_likelihood_gradient_best_path_and_marginals(spread):
    rng = np.random.default_rng(spread)
    emissions, transitions = rng.normal(0, spread, (4, 6, 5)), rng.normal(0, 2, (6, 6))
    paths = [(0, 1, 2, 3, 4, 0), (4,), (1, 3, 0), ()]
    tags = np.array([[*path, *[-1] * (6 - len(path))] for path in paths])
    scores = paddle.to_tensor(emissions, stop_gradient=False)
    ours = log_likelihood(scores, *map(paddle.to_tensor, (transitions, SCHEME.allowed.astype(float), tags)))
    ours.sum().backward()
    barred = np.where(SCHEME.allowed, transitions, -np.inf)
    for row, path in enumerate(paths):
        own = emissions[row, : len(path)]
        expected = enumerated(own, transitions)
        assert float(ours[row]) == pytest.approx(expected[path], abs=1e-4)
        gradient = np.zeros((6, 5))
        gradient[range(len(path)), path] = 1
        for other, score in expected.items():
            gradient[range(len(path)), other] -= np.exp(score)
        np.testing.assert_allclose(scores.grad[row].numpy(), gradient, atol=1e-6)
        best = best_path(own, barred)
        assert tuple(best) == max(expected, key=expected.get)
        for start, end in itertools.combinations(range(len(path) + 1), 2):
            sharing = sum(
                np.exp(score) for other, score in expected.items() if list(other[start:end]) == best[start:end]
            )
            assert span_probabilities(own, barred, best, [(start, end)]) == pytest.approx([sharing])


@given(st.integers(0, 10**6), st.integers(1, 30))
def test_decoding_never_gives_an_impossible_sequence(seed, length):
    scheme, rng = TagScheme(["A", "B", "C"]), np.random.default_rng(seed)
    transitions = np.where(scheme.allowed, rng.normal(0, 1e3, scheme.allowed.shape), -np.inf)
    assert is_well_formed(scheme, best_path(rng.normal(0, 1e6, (length, 13)), transitions))
