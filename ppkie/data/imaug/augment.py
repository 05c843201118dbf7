"""Random changes of geometry and text, so that a few labelled pages teach as much as many."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ppkie.data.imaug.base import TRANSFORMS, Augmentation
from ppkie.structures import Box, ClassSpan, Page, geometry

_LOOKALIKES = ("0Oo", "1lI", "5S", "8B", "2Z", "6G", ".,", ":;", "ec", "nm", "uv", "MH", "$S", "/1", "-.", "aor")
_MISREAD_AS = {character: group.replace(character, "") for group in _LOOKALIKES for character in group}
_LETTERS = "abcdefghijklmnopqrstuvwxyz"


@TRANSFORMS.register
class RandomGeometry(Augmentation):
    """Stretches and shears the page, and moves each box's edges by about `jitter` line heights.

    It leaves the image behind, so it comes after the transforms that read pixels.
    """

    def __init__(self, stretch: float = 0.25, shear: float = 0.03, jitter: float = 0.06) -> None:
        self.stretch, self.shear, self.jitter = stretch, shear, jitter

    def __call__(self, page: Page, rng: np.random.Generator) -> Page:
        rectangles = geometry.upright(page.points, page.turn)
        centres, half = (rectangles[:, :2] + rectangles[:, 2:]) / 2, (rectangles[:, 2:] - rectangles[:, :2]) / 2
        scale = np.exp(rng.uniform(-self.stretch, self.stretch, 2) * [1, 0.6])
        shear = rng.uniform(-self.shear, self.shear, 2) * [2, 0.5]
        centres = centres * scale + centres[:, ::-1] * shear
        half = half * [scale[0], 1]
        moved = np.concatenate([centres - half, centres + half], axis=1) + rng.normal(0, self.jitter, (len(half), 4))
        boxes = [replace(box, points=points) for box, points in zip(page.boxes, geometry.corners(moved), strict=True)]
        return replace(page, boxes=boxes, turn=0)


@TRANSFORMS.register
class RandomText(Augmentation):
    """Misreads characters as OCR does, and replaces words and digits so that no one shop is learned by heart.

    `misread` is the share of boxes that get one wrong or missing character. `scramble` is the share whose
    letters are all replaced, and `digits` the share of pages whose digits are.
    """

    def __init__(self, misread: float = 0.15, scramble: float = 0.05, digits: float = 0.0) -> None:
        self.misread, self.scramble, self.digits = misread, scramble, digits

    def __call__(self, page: Page, rng: np.random.Generator) -> Page:
        boxes = list(page.boxes)
        if rng.random() < self.digits:
            # 0, 1 and 2 stay, since they tell quantities, dates and round prices apart.
            table = str.maketrans("3456789", "".join(rng.permutation(list("3456789"))))
            boxes = [replace(box, text=box.text.translate(table)) for box in boxes]
        for index, draw in enumerate(rng.random(len(boxes))):
            if draw < self.misread and boxes[index].text:
                boxes[index] = _misread(boxes[index], rng)
            elif draw > 1 - self.scramble:
                boxes[index] = _scrambled(boxes[index], rng)
        return replace(page, boxes=boxes)


def _misread(box: Box, rng: np.random.Generator) -> Box:
    at = int(rng.integers(len(box.text)))
    choices = _MISREAD_AS.get(box.text[at], _LETTERS if box.text[at].isalpha() else box.text[at])
    if len(box.text) < 4 or rng.random() < 0.7:
        return replace(box, text=box.text[:at] + choices[rng.integers(len(choices))] + box.text[at + 1 :])
    spans = tuple(ClassSpan(start - (start > at), end - (end > at), label) for start, end, label in box.spans)
    return replace(box, text=box.text[:at] + box.text[at + 1 :], spans=spans)


def _scrambled(box: Box, rng: np.random.Generator) -> Box:
    letters = "".join(rng.permutation(list(_LETTERS)))
    return replace(box, text=box.text.translate(str.maketrans(_LETTERS + _LETTERS.upper(), letters + letters.upper())))
