"""Chinese set on a page: lines break at any character, and a cell's key may be spaced out or stand vertically."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np

from ppkie.data.generated.forms.canvas import Canvas, Placed
from ppkie.structures import Page, geometry
from ppkie.structures.entities import Part

_UNBROKEN = re.compile(r"[!-~]{1,20} ?|.[，。、；：）]?")


class ChineseCanvas(Canvas):
    """`groups` are the keys that head other keys."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self.leading, self.groups = rng.uniform(1.15, 1.7), set[int]()
        self._whole_keys, self._spaced_keys = rng.random() < 0.5, rng.choice((0, 0, 0.5, 1))

    def height(self, text: str, width: float, is_answer: bool = False) -> float:
        return len(self._wrapped(text, is_answer, width, 0)) * self.leading * max(self._size[is_answer], 1)

    def in_cell(
        self, text: str, label: str, cell: Sequence[float], keys: Sequence[Placed] = (), align: float = 0.5
    ) -> Placed:
        """At the middle height of the cell, which is left, top, width and height."""
        left, top, width, height = cell
        first, top = len(self.boxes), top + (height - self.height(text, width, label == "answer")) / 2
        if label == "question" and len(text) < 4 <= width and text.isalpha() and self.rng.random() < self._spaced_keys:
            return self._spaced(text, left + (width - 4) * align, top)
        placed = self.put(text, label, left, top, width, keys, align)
        # A labeller draws one box around a key's lines, and OCR often does so around a vertical key.
        if label != "answer" and (self._whole_keys or (width < 2 and self.rng.random() < 0.6)):
            self._merge(first, "")
        return placed

    def _spaced(self, text: str, left: float, top: float) -> Placed:
        """As wide as four characters. OCR gives such a key as one box, or as one for each character."""
        first = len(self.boxes)
        placed = [
            self.put(sign, "question", start, top, 1)
            for sign, start in zip(text, np.linspace(left, left + 3, len(text)), strict=True)
        ][-1]
        self.boxes[first:] = [
            replace(box, parts=(Part(placed.entity, order),)) for order, box in enumerate(self.boxes[first:])
        ]
        if self._whole_keys or self.rng.random() < 0.5:
            self._merge(first, self.rng.choice(("", " ")))
        return placed

    def _merge(self, first: int, space: str) -> None:
        boxes = self.boxes[first:]
        points = geometry.corners(geometry.bounds(np.concatenate([box.points for box in boxes])[None]))[0]
        self.boxes[first:] = [replace(boxes[0], text=space.join(box.text for box in boxes), points=points)]

    def _wrapped(self, text: str, is_answer: bool, width: float, used: float) -> list[str]:
        lines = []
        for paragraph in text.split("\n"):
            lines.append("")
            for piece in _UNBROKEN.findall(paragraph):
                own = self.width(piece, is_answer)
                if lines[-1] and used + own > width + 0.1:
                    lines.append("")
                    used = 0
                lines[-1] += piece
                used += own
            used = 0
        return [line.strip() for line in lines if line.strip()]

    def page(self, source: str) -> Page:
        """A key that nothing answers is `other`, as Chinese forms are labelled."""
        parts = [box.parts[0] or Part(0) for box in self.boxes]
        used = self.groups.union(*(part.keys for part in parts))
        self.boxes = [
            replace(box, label="other") if box.label == "question" and part.entity not in used else box
            for box, part in zip(self.boxes, parts, strict=True)
        ]
        return super().page(source)
