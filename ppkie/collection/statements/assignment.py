"""From the odds of pairs to their chances, where a document has one line at most, and a line one document."""

from __future__ import annotations

from collections import defaultdict

import numpy as np

_ROUNDS = 40


def chances_of(documents: np.ndarray, lines: np.ndarray, odds: np.ndarray) -> np.ndarray:
    """By belief propagation (Williams and Lau 2014): each side tells the other how much its rivals are wanted."""
    left = np.ones(len(odds))  # how much of its line the other documents leave to a pair
    for _ in range(_ROUNDS):
        wanted = odds * left
        claims = odds / (1 + (np.bincount(documents, wanted)[documents] - wanted).clip(0))
        left = 1 / (1 + (np.bincount(lines, claims)[lines] - claims).clip(0))
    wanted = odds * left
    return wanted / (1 + np.bincount(documents, wanted)[documents])


def after_swaps(documents: np.ndarray, lines: np.ndarray, odds: np.ndarray, chances: np.ndarray) -> np.ndarray:
    """Belief propagation is too sure where two documents could swap their lines, so each such swap is weighed."""
    pairs = {pair: at for at, pair in enumerate(zip(documents.tolist(), lines.tolist(), strict=True))}
    likely = np.flatnonzero(chances > 0.5).tolist()
    of_document, of_line = {documents[at]: at for at in likely}, {lines[at]: at for at in likely}
    swaps: dict[int, float] = defaultdict(float)
    for (document, line), at in pairs.items():
        own, rival = of_document.get(document), of_line.get(line)
        if own is not None and rival is not None and own != rival:
            back = pairs.get((documents[rival], lines[own]))
            swaps[own] += 0 if back is None else odds[at] * odds[back] / (odds[own] * odds[rival])
    weighed = chances.copy()
    for at, against in swaps.items():
        weighed[at] = min(chances[at], 1 / (1 + against))
    return weighed
