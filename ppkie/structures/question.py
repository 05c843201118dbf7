"""A question about the text in an image."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ppkie.structures.page import Page


@dataclass(frozen=True, eq=False)
class Objects:
    """What a detector found: `boxes` (N, 4) as left, top, right and bottom in pixels, and perhaps `features` (N, D)."""

    boxes: np.ndarray
    features: np.ndarray | None = field(default=None, repr=False)


@dataclass(frozen=True, eq=False)
class Question:
    """`page` holds the image and its OCR tokens in reading order. Questions about one image share it.

    `answers` are the references, and `answer_boxes` the tokens that spell the first, where that is known.
    `kind` names a group of questions that is also scored apart.
    """

    text: str
    page: Page
    answers: Sequence[str] = ()
    answer_boxes: Sequence[int] | None = None
    objects: Objects | None = None
    kind: str | None = None
    origin: str = ""

    @property
    def where(self) -> str:
        """The question's name in a message."""
        return self.origin or self.page.where

    @property
    def size(self) -> int:
        return self.page.size
