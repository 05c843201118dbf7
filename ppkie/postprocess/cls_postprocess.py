"""From logits to the class of a text."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ppkie.postprocess.kie_postprocess import softmax
from ppkie.structures import Passage
from ppkie.utils.errors import UsageError


@dataclass
class ClassPrediction:
    passage: Passage
    label: str
    probabilities: np.ndarray  # (C,)


class CLSPostProcess:
    """In prediction, a text is read `piece_characters` at a time."""

    def __init__(self, classes: Sequence[str], piece_characters: int = 5000) -> None:
        if piece_characters < 8:
            raise UsageError("PostProcess.piece_characters must be 8 or more")
        self.classes, self.piece_characters = classes, piece_characters

    def __call__(self, outputs: Mapping[str, np.ndarray], sample: Mapping[str, Any]) -> ClassPrediction:
        probabilities = softmax(outputs["logits"])
        return ClassPrediction(sample["example"], self.classes[int(probabilities.argmax())], probabilities)
