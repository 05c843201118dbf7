"""Entities of a form, such as a question or its answer, on boxes that need not match them.

OCR may put several entities in one box, and spreads a long one over several.
"""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ppkie.structures.classes import fold, is_background
from ppkie.structures.page import Box, ClassSpan, Page


class Part(NamedTuple):
    """A stretch of the entity with this number. Its parts are read by rising `order`. `keys` are its keys' numbers."""

    entity: int
    order: float = 0
    keys: tuple[int, ...] = ()


Owner = tuple[str | None, Part | None]  # a character's class and entity, where they are known


@dataclass(frozen=True, eq=False)
class FormBox(Box):
    """`parts` has an entry for each of `spans`, or one for a box with none. Neighbouring spans may share a class."""

    parts: tuple[Part | None, ...] = (None,)

    @classmethod
    def of(cls, text: str, points: np.ndarray, owners: Sequence[Owner], score: float = 1.0) -> FormBox:
        """From the owner of each character."""
        spans, parts, start = [], [], 0
        for (label, part), run in itertools.groupby(owners):
            spans.append(ClassSpan(start, start := start + len(list(run)), label))
            parts.append(part)
        label = Counter(label for label, _ in owners).most_common(1)[0][0] if owners else None
        return cls(text, points, label, tuple(spans) if len(spans) > 1 else (), score, tuple(parts) or (None,))

    @property
    def owners(self) -> list[Owner]:
        owners: list[Owner] = [(self.label, None if self.spans else self.parts[0])] * len(self.text)
        for (start, end, label), part in zip(self.spans, self.parts, strict=False):
            owners[start:end] = [(label, part)] * (end - start)
        return owners


def is_pair(key: str | None, value: str | None) -> bool:
    """Whether a link between these classes joins a key to its value. FUNSD also links a header to its questions."""
    if not key or not value or is_background(key) or is_background(value):
        return False
    return fold(key) not in ("header", "answer") and fold(value) not in ("header", "question")


def form_boxes(page: Page) -> list[FormBox]:
    """The page's boxes with their parts. Each box that a person drew is an entity, or one for each class in it."""
    keys: dict[int, list[int]] = {}
    for key, value in page.links or ():
        if is_pair(page.boxes[key].label, page.boxes[value].label):
            keys.setdefault(value, []).append(key)
    further = itertools.count(len(page.boxes))
    boxes = []
    for index, box in enumerate(page.boxes):
        if isinstance(box, FormBox):
            boxes.append(box)
            continue
        own = Part(index, 0, tuple(keys.get(index, ()))) if page.links is not None and box.label else None
        others = {label: own and Part(next(further)) for _, _, label in box.spans if label and label != box.label}
        owners = [(label, own if label == box.label else others.get(label or "")) for label in box.character_labels]
        boxes.append(replace(FormBox.of(box.text, box.points, owners, box.score), label=box.label))
    return boxes


def box_links(boxes: Sequence[FormBox]) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
    """Links from each box of a key to each box of its value, and from each box of an entity to its next."""
    holders: dict[int, list[tuple[float, int]]] = {}
    for index, box in enumerate(boxes):
        for part in filter(None, box.parts):
            holders.setdefault(part.entity, []).append((part.order, index))
    keyed = [
        (key_box, index)
        for index, box in enumerate(boxes)
        for part in filter(None, box.parts)
        for key in part.keys
        for _, key_box in holders.get(key, ())
    ]
    joined = [(a, b) for places in holders.values() for (_, a), (_, b) in itertools.pairwise(sorted(places))]
    return [(a, b) for a, b in dict.fromkeys(keyed) if a != b], [(a, b) for a, b in dict.fromkeys(joined) if a != b]


# How a piece of a box stands to the piece before it.
GOES_ON, STARTS, VALUE_OF_LAST, KEY_OF_LAST = STEPS = range(4)
