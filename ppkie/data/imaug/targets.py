"""The classes and links of a page as arrays for a loss."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ppkie.data.imaug.base import TRANSFORMS, Sample, TargetTransform
from ppkie.structures import Page

# A label that only narrows the class down lists the possible ones, joined by this.
ALTERNATIVES = "\x1f"


def link_matrix(page: Page) -> np.ndarray:
    """(N, N): 1 where i is a key of j, else 0. The diagonal, and a page whose links nobody labelled, are -1."""
    count = len(page.boxes)
    matrix = np.full((count, count), -1 if page.links is None else 0, np.int64)
    for key, value in page.links or ():
        matrix[key, value] = 1
    np.fill_diagonal(matrix, -1)
    return matrix


@TRANSFORMS.register
class ClassTargets(TargetTransform):
    """`node_targets` (N, C): 1 for each class that a box may have. The row of an unlabelled box is all 0.

    Where the sample has pieces of boxes, `piece_targets` (P, C) is the same for them.
    """

    def __init__(self, classes: Sequence[str]) -> None:
        self.classes = classes
        self._rows: dict[str | None, np.ndarray] = {}

    def _encode(self, labels: Sequence[str | None]) -> np.ndarray:
        for label in set(labels) - self._rows.keys():
            self._rows[label] = np.isin(self.classes, label.split(ALTERNATIVES) if label else []).astype(np.float32)
        return np.array([self._rows[label] for label in labels], np.float32).reshape(-1, len(self.classes))

    def __call__(self, sample: Sample) -> None:
        boxes = sample["example"].boxes
        sample["node_targets"] = self._encode([box.label for box in boxes])
        if "pieces" in sample:
            labels = [boxes[box].label_of(start, end) for box, start, end in sample["pieces"]]
            sample["piece_targets"] = self._encode(labels)


@TRANSFORMS.register
class LinkTargets(TargetTransform):
    """`edge_labels`: `link_matrix`, or where the sample has `link_candidates` (N, K), its values for those keys.

    It learns `link_classes`, the (key class, value class) pairs that the training labels link.
    """

    def __init__(self, link_classes: Sequence[Sequence[str]] | None = None) -> None:
        self.link_classes = link_classes

    def fit(self, pages: Callable[[], Sequence[Page]]) -> dict[str, Any]:
        if self.link_classes is None:
            pairs = {(page.boxes[a].label, page.boxes[b].label) for page in pages() for a, b in page.links or ()}
            self.link_classes = sorted([key, value] for key, value in pairs if key and value)
        return {"link_classes": self.link_classes}

    def __call__(self, sample: Sample) -> None:
        matrix = link_matrix(sample["example"])
        if "link_candidates" in sample:
            matrix = np.take_along_axis(matrix.T, sample["link_candidates"], axis=1)
        sample["edge_labels"] = matrix
