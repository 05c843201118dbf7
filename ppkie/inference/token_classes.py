"""The shipped receipt model as a frozen encoder: what it takes each of a page's words for."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np

from ppkie.data.imaug import TRANSFORMS, Sample
from ppkie.data.imaug.scene_nodes import PerImage
from ppkie.structures import Page
from ppkie.structures.page import Word
from ppkie.utils.shipped import SHIPPED_MODEL

if TYPE_CHECKING:
    from ppkie.inference.predictor import Predictor


@cache
def _receipt_model() -> Predictor:
    from ppkie.inference.predictor import Predictor  # which imports this module, for its transform

    return Predictor.from_export(SHIPPED_MODEL, threads=1)  # a pool of threads would not survive a loader's fork


def word_classes(page: Page) -> dict[str, np.ndarray]:
    """For each of the receipt model's classes, each box's probability. A `Word` is read within its line."""
    model = _receipt_model()
    classes = model.context["classes"]
    shares = np.zeros((page.size, len(classes)), np.float32)
    if page.boxes:
        places = [(box.line, box.start) if isinstance(box, Word) else (box, 0) for box in page.boxes]
        lines = list(dict.fromkeys(line for line, _ in places))
        prediction = model(replace(page, boxes=lines, links=None))
        characters = {line: np.zeros((len(line.text), len(classes)), np.float32) for line in lines}
        for (line, start, end), probabilities in zip(prediction.pieces, prediction.piece_probabilities, strict=True):
            characters[lines[line]][start:end] = probabilities
        for at, (line, start) in enumerate(places):
            shares[at] = characters[line][start : start + len(page.boxes[at].text)].sum(axis=0)
    return dict(zip(classes, shares.T / shares.sum(axis=1).clip(1e-6), strict=True))


@TRANSFORMS.register
class ReceiptClasses(PerImage):
    """`token_classes` (M, C + 1): each token's classes by the receipt model, and whether it goes on from the last.

    The classes are kept by name, so that a later receipt model with more of them still fits.
    """

    def __init__(self, receipt_classes: Sequence[str] | None = None) -> None:
        super().__init__()
        self.classes = list(receipt_classes or _receipt_model().context["classes"])

    def fit(self, examples: Callable[[], Sequence[Any]], /) -> dict[str, Any]:
        return {"receipt_classes": self.classes, "class_dim": len(self.classes) + 1}

    def of_image(self, sample: Sample) -> Sample:
        page = sample["example"].page
        found, goes_on = word_classes(page), [isinstance(box, Word) and box.start > 0 for box in page.boxes]
        # The root lets a second choice show.
        columns = np.sqrt(np.array([*(found[name] for name in self.classes), goes_on], np.float32))
        return {"token_classes": 2 * columns.T[: len(sample["words"])]}
