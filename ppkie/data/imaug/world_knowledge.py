"""What is known of a box's words beyond the training data."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from ppkie.data.imaug.base import TRANSFORMS, Sample, Transform
from ppkie.values.brands import brands_in, towns_in
from ppkie.values.lexicon import VECTOR_DIM, meaning_of, surprisals_of

_FEATURES = VECTOR_DIM + 7
_USUAL_SURPRISAL, _LONG_NAME = 15, 10


def _known(text: str) -> np.ndarray:
    surprisals = [each / _USUAL_SURPRISAL - 1 for each in surprisals_of(text)] or [0]
    facts = [min(surprisals), min(max(surprisals), 3), min(sum(surprisals) / len(surprisals), 3)]
    for listed in (brands_in(text), towns_in(text)):
        longest = max((each.end - each.start for each in listed), default=0)
        facts += [longest / max(len(text), 1), min(longest / _LONG_NAME, 1)]
    return np.concatenate([3 * meaning_of(text), facts], dtype=np.float32)


@TRANSFORMS.register
class WorldKnowledge(Transform):
    """`knowledge` (N, K): each box's meaning, how rare its words are, and how much of it is a brand or a town."""

    def __init__(self, keep_features: bool = False) -> None:
        self._known = lru_cache(2**17 if keep_features else 0)(_known)

    def fit(self, examples: Callable[[], Sequence[Any]], /) -> dict[str, Any]:
        return {"knowledge_dim": _FEATURES}

    def __call__(self, sample: Sample) -> None:
        rows = [self._known(text) for text in sample["example"].texts]
        sample["knowledge"] = np.array(rows, np.float32).reshape(-1, _FEATURES)
