"""A form's boxes as some OCR might have cut them, with each character still in its entity."""

from __future__ import annotations

import itertools
import textwrap
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ppkie.data.imaug.base import TRANSFORMS, Augmentation
from ppkie.structures import Page, geometry
from ppkie.structures.entities import FormBox, Owner, form_boxes

_LINE_PITCH = 1.15  # in line heights, as all lengths here
_CHARACTER_WIDTH = 0.5
_WIDEST_VERTICAL = 1.5  # of Chinese that runs downwards, which OCR gives as one box
_ORDER_PER_CHARACTER = 1e-6
_GAPS_JOINED = (-0.1, 1.0)  # the range of the widest gap that a page's OCR reads across


@TRANSFORMS.register
class RandomLines(Augmentation):
    """On the share `pages` of pages, it breaks tall boxes into lines and joins near boxes of a line.

    `split` is the share of boxes that are cut in two there, and `drop` the share that go missing on any page.
    It follows `RandomGeometry`, which leaves boxes upright.
    """

    def __init__(self, pages: float = 0.5, split: float = 0.03, drop: float = 0.03) -> None:
        self.pages, self.split, self.drop = pages, split, drop

    def __call__(self, page: Page, rng: np.random.Generator) -> Page:
        boxes = form_boxes(page)
        if boxes and rng.random() < self.pages:
            boxes = _joined([line for box in boxes for line in _lines(box)], rng)
            boxes = [half for box in boxes for half in (_halves(box, rng) if rng.random() < self.split else [box])]
        kept = [box for box, draw in zip(boxes, rng.random(len(boxes)), strict=True) if draw >= self.drop]
        return replace(page, boxes=kept or boxes, links=None)


def _stretch(box: FormBox, start: int, end: int, rectangle: Sequence[float]) -> FormBox:
    """Its parts are ordered after those of the text before it, and before those of the entity's next box."""
    shift = start * _ORDER_PER_CHARACTER
    owners = [(label, part and part._replace(order=part.order + shift)) for label, part in box.owners[start:end]]
    return FormBox.of(box.text[start:end], geometry.corners(np.array(rectangle)), owners)


def _lines(box: FormBox) -> list[FormBox]:
    (left, top), (right, bottom) = box.points[0], box.points[2]
    count = round((bottom - top) / _LINE_PITCH)
    # A tall box whose text would fit on one line holds large print.
    if count < 2 or len(box.text) * _CHARACTER_WIDTH < right - left:
        return [box]
    if right - left < _WIDEST_VERTICAL and not box.text.isascii():
        return [box]
    lines = textwrap.wrap(box.text, len(box.text) // count + 5, break_long_words=" " not in box.text, expand_tabs=False)
    if len(lines) < 2 or any(line not in box.text for line in lines):
        return [box]
    step, pitch = (right - left) / max(map(len, lines)), (bottom - top - 1) / (len(lines) - 1)
    boxes, end = [], 0
    for row, line in enumerate(lines):
        start = box.text.index(line, end)
        end, level = start + len(line), top + row * pitch
        boxes.append(_stretch(box, start, end, (left, level, left + step * len(line), level + 1)))
    return boxes


def _halves(box: FormBox, rng: np.random.Generator) -> list[FormBox]:
    spaces = [at for at, character in enumerate(box.text[:-1]) if character == " " and at]
    if not spaces:
        return [box]
    (left, top), (right, bottom) = box.points[0], box.points[2]
    at, step = int(rng.choice(spaces)), (right - left) / len(box.text)
    return [
        _stretch(box, start, end, (left + step * start, top, left + step * end, bottom))
        for start, end in ((0, at), (at + 1, len(box.text)))
    ]


def _joined(boxes: Sequence[FormBox], rng: np.random.Generator) -> list[FormBox]:
    rectangles, widest = geometry.bounds(np.array([box.points for box in boxes])), rng.uniform(*_GAPS_JOINED)
    groups: list[list[FormBox]] = []
    for line in geometry.text_lines(rectangles):
        groups.append([boxes[line[0]]])
        for before, index in itertools.pairwise(line):
            is_near = rectangles[index, 0] - rectangles[before, 2] < widest * rng.uniform(0.5, 1.2)
            is_level = np.abs(rectangles[index, 1::2] - rectangles[before, 1::2]).max() < 0.5
            if is_near and is_level and boxes[index].text and boxes[before].text:
                groups[-1].append(boxes[index])
            else:
                groups.append([boxes[index]])
    return [_one_box(group, " " * (rng.random() < 0.75)) for group in groups]


def _one_box(boxes: Sequence[FormBox], space: str) -> FormBox:
    if len(boxes) == 1:
        return boxes[0]
    owners: list[Owner] = []
    for box in boxes:
        owners += owners[-1:] * len(space) + box.owners
    points = geometry.corners(geometry.bounds(np.concatenate([box.points for box in boxes])[None]))[0]
    return FormBox.of(space.join(box.text for box in boxes), points, owners)
