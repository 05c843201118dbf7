"""A born-digital page's boxes: the PDF's own text, and OCR for only what that leaves open."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

import cv2
import numpy as np
from rapidfuzz.distance import Levenshtein

from ppkie.reading.ocr.crops import text_crop
from ppkie.reading.ocr.engine import WORST_READING, Ocr
from ppkie.structures import Box, Page, geometry

if TYPE_CHECKING:
    from ppkie.reading.pdf.text_layer import Patch, TextLayer

_PICTURE_SCALE = 0.5  # at which the detector sees a picture: 100 dots an inch
_SURE_READING = 0.9
_LEAST_ALIKE = 0.5  # of a font's sample and its reading
_SQUEEZED = 0.65  # OCR costs by length, and nearly every sample still reads exactly at this share of its own
_REMEMBERED = 1024

_Read = TypeVar("_Read")


class OwnText:
    """Completes text layers. It remembers what OCR made of the last patches, since logos and headings come again."""

    def __init__(self, ocr: Ocr) -> None:
        self._ocr = ocr
        self._remembered: dict[tuple, Any] = {}

    def __call__(self, page: Page, layer: TextLayer) -> Page | None:
        """None where a font draws other characters than the PDF says."""
        if any(map(self._is_garbled, layer.samples)):
            return None
        read = [box for box in map(self._read, layer.doubtful) if box.text and box.score >= WORST_READING]
        for picture in layer.pictures:
            read += [replace(box, points=box.points + picture.corner) for box in self._boxes_in(picture, layer.turn)]
        size = [layer.width, layer.height]
        boxes = [replace(box, points=box.points.clip(0, size).round()) for box in [*layer.boxes, *read]]
        page = replace(page, boxes=boxes, links=None, width=layer.width, height=layer.height, turn=layer.turn)
        return page.select(geometry.reading_order(geometry.upright(page.points, page.turn)))

    def _read(self, patch: Patch, width: float = 1) -> Box:
        """`width` is the share of its length to which the line is squeezed for OCR."""
        assert patch.box is not None
        quad, recogniser = patch.box.points - patch.corner, self._ocr.recogniser

        def read() -> tuple[str, float]:
            line = text_crop(patch.pixels, quad, recogniser.height)
            size = math.ceil(width * line.shape[1]), len(line)
            return recogniser(cv2.resize(line, size, interpolation=cv2.INTER_AREA))

        text, score = self._once(patch, (quad.tobytes(), width), read)
        return Box(text.strip(), patch.box.points, score=score)

    def _is_garbled(self, sample: Patch) -> bool:
        assert sample.box is not None
        stated = _letters(sample.box)
        if _letters(self._read(sample, _SQUEEZED)) == stated:
            return False
        seen = _letters(read := self._read(sample))
        # A watermark is only partly read, behind the print that lies over it.
        if read.score < _SURE_READING or 2 * len(seen) < len(stated) or self._ocr.recogniser.is_foreign(stated):
            return False
        return Levenshtein.normalized_similarity(stated, seen) < _LEAST_ALIKE

    def _boxes_in(self, picture: Patch, turn: int) -> list[Box]:
        return self._once(picture, turn, lambda: self._ocr.read_part(picture.pixels, np.radians(turn), _PICTURE_SCALE))

    def _once(self, patch: Patch, how: object, read: Callable[[], _Read]) -> _Read:
        key = patch.pixels.shape, how, hashlib.sha256(patch.pixels.tobytes()).digest()
        found = self._remembered.get(key)
        if found is None:
            if len(self._remembered) >= _REMEMBERED:
                self._remembered.clear()
            found = self._remembered[key] = read()
        return found


def _letters(box: Box) -> str:
    return "".join(box.text.casefold().split())
