"""From a CRF's scores to entities."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ppkie.postprocess.viterbi import best_path, span_probabilities
from ppkie.structures import ClassSpan, Passage
from ppkie.structures.tags import TagScheme
from ppkie.utils.errors import UsageError


@dataclass
class EntityPrediction:
    """`entities` are in character offsets, and `scores()` works out the probability of each.

    `match_probability` is a multimodal model's estimate that the passage's picture belongs with its text.
    """

    passage: Passage
    entities: list[ClassSpan]
    scores: Callable[[], list[float]]
    match_probability: float | None = None


class NERPostProcess:
    """Decodes the best path that BIOES allows. In prediction, a text is read `piece_characters` at a time.

    `entity_bonus` is added to a path's score for each entity in it, which trades precision for recall.
    """

    def __init__(self, classes: Sequence[str], piece_characters: int = 250, entity_bonus: float = 0) -> None:
        if piece_characters < 8:
            raise UsageError("PostProcess.piece_characters must be 8 or more")
        self.scheme, self.piece_characters = TagScheme(classes), piece_characters
        self._bonus = np.array([entity_bonus * (place in "BS") for place, _ in self.scheme.tags])
        self._allowed = self.scheme.allowed

    def __call__(self, outputs: Mapping[str, np.ndarray], sample: Mapping[str, Any]) -> EntityPrediction:
        passage, spans = sample["example"], sample["token_spans"]
        emissions = outputs["emissions"][: len(spans)].astype(np.float64)
        transitions = np.where(self._allowed, outputs["transitions"].astype(np.float64), -np.inf)
        path = best_path(emissions + self._bonus, transitions)
        found = self.scheme.decode(path)

        def scores() -> list[float]:
            return span_probabilities(emissions, transitions, path, [each[:2] for each in found]) if found else []

        entities = [ClassSpan(spans[first][0], spans[end - 1][1], name) for first, end, name in found]
        is_matched = "match_probability" in outputs and sample["has_picture"].any()
        return EntityPrediction(passage, entities, scores, outputs["match_probability"].item() if is_matched else None)
