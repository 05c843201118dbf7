"""Random joins and splits of boxes, because no two OCR engines or labellers cut a line alike."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ppkie.data.imaug.base import TRANSFORMS, Augmentation
from ppkie.structures import Box, Page, geometry

Part = tuple[Box, list[int]]  # a new box, and the old ones that it came from


@TRANSFORMS.register
class RandomRegroup(Augmentation):
    """`join` and `split` are the shares of pages whose near boxes are joined, or whose boxes are cut into words.

    `drop` is the share of boxes that go missing.
    To join or split, it follows `RandomGeometry`, which leaves boxes upright.
    """

    def __init__(self, join: float = 0.3, split: float = 0.1, drop: float = 0.02) -> None:
        self.join, self.split, self.drop = join, split, drop

    def __call__(self, page: Page, rng: np.random.Generator) -> Page:
        page = page.select(np.flatnonzero(rng.random(len(page.boxes)) >= self.drop).tolist())
        draw = rng.random()
        if draw < self.join:
            parts = _joined(page, rng)
        elif draw > 1 - self.split and sum(len(text.split()) for text in page.texts) < 400:
            share = rng.choice([0.3, 1.0])
            parts = [
                (word, [index])
                for index, box in enumerate(page.boxes)
                for word in (_words(box) if rng.random() < share else [box])
            ]
        else:
            return page
        became: dict[int, list[int]] = {}
        for new, (_, sources) in enumerate(parts):
            for old in sources:
                became.setdefault(old, []).append(new)
        return replace(page, boxes=[box for box, _ in parts], links=page.links_among(became))


def _joined(page: Page, rng: np.random.Generator) -> list[Part]:
    rectangles, widest = geometry.bounds(page.points), rng.uniform(0.6, 2.5)
    groups: list[list[int]] = []
    for line in geometry.text_lines(rectangles):
        groups.append(line[:1])
        for index in line[1:]:
            before = groups[-1][-1]
            has_text = page.boxes[index].text and page.boxes[before].text
            if has_text and rectangles[index, 0] - rectangles[before, 2] < widest and rng.random() < 0.85:
                groups[-1].append(index)
            else:
                groups.append([index])
    return [(_one_box([page.boxes[index] for index in group], " " * (rng.random() < 0.85)), group) for group in groups]


def _one_box(boxes: Sequence[Box], space: str) -> Box:
    if len(boxes) == 1:
        return boxes[0]
    points = geometry.corners(geometry.bounds(np.concatenate([box.points for box in boxes])[None]))[0]
    text = space.join(box.text for box in boxes)
    labels = [label for box in boxes for label in (*box.character_labels, *[box.label] * len(space))]
    return Box(text, points).with_character_labels(labels[: len(text)])


def _words(box: Box) -> list[Box]:
    left, top, right, bottom = geometry.bounds(box.points[None])[0]
    step, labels = (right - left) / max(len(box.text), 1), box.character_labels
    return [
        Box.from_bounds(
            word[0], left + step * word.start(), top, left + step * word.end(), bottom
        ).with_character_labels(labels[word.start() : word.end()])
        for word in re.finditer(r"\S+", box.text)
    ] or [box]
