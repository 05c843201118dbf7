"""Decoding a linear-chain CRF. `transitions` are (K + 1, K + 1), with a text's ends last and -inf where barred."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np


def best_path(emissions: np.ndarray, transitions: np.ndarray) -> list[int]:
    """The likeliest tags for emissions (N, K)."""
    if not len(emissions):
        return []
    scores, sources = transitions[-1, :-1] + emissions[0], []
    for row in emissions[1:]:
        moves = scores[:, None] + transitions[:-1, :-1]
        sources.append(moves.argmax(axis=0))
        scores = moves.max(axis=0) + row
    path = [int((scores + transitions[:-1, -1]).argmax())]
    for source in reversed(sources):
        path.append(int(source[path[-1]]))
    return path[::-1]


def span_probabilities(
    emissions: np.ndarray, transitions: np.ndarray, path: list[int], spans: Iterable[tuple[int, int]]
) -> list[float]:
    """For each (start, end), the probability of all the paths that share `path[start:end]`."""
    inner = transitions[:-1, :-1]
    before, after = [transitions[-1, :-1]], [transitions[:-1, -1]]  # each without its own token's emission
    for onward, backward in zip(emissions[:-1], emissions[:0:-1], strict=True):
        before.append(np.logaddexp.reduce((before[-1] + onward)[:, None] + inner, axis=0))
        after.append(np.logaddexp.reduce(inner + (after[-1] + backward), axis=1))
    total = np.logaddexp.reduce(before[0] + emissions[0] + after[-1])
    probabilities = []
    for start, end in spans:
        tags = path[start:end]
        inside = emissions[range(start, end), tags].sum() + inner[tags[:-1], tags[1:]].sum()
        probabilities.append(min(float(np.exp(before[start][tags[0]] + inside + after[-end][tags[-1]] - total)), 1.0))
    return probabilities
