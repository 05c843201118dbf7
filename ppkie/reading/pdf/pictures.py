"""The parts of a born-digital page that may show text which the PDF does not state: logos, stamps and outlines."""

from __future__ import annotations

from collections.abc import Iterable

import cv2
import numpy as np
from pypdfium2 import raw

from ppkie.reading.pdf.objects import PageObject, own_bounds
from ppkie.structures import geometry

_RECTANGLE_SEGMENTS = 5
_EDGE = 40  # the least step in brightness, of 255
# The rest are in the pixels of a sketch, of which a line of print is about ten high.
_RULE = 45  # a straight edge this long is no part of a letter
_LETTER_GAP = (25, 11)  # across and down
_LEAST_HEIGHT = 6
_MARGIN = 5


def drawn_areas(objects: Iterable[PageObject]) -> np.ndarray:
    """The bounds (N, 4) of images, and of shapes that may be letters."""
    areas = []
    for handle, kind, to_pixels, _ in objects:
        # A plain rectangle may be a rule or a cell's shade. Letters have more corners.
        is_plain = kind == raw.FPDF_PAGEOBJ_PATH and raw.FPDFPath_CountSegments(handle) <= _RECTANGLE_SEGMENTS
        if kind != raw.FPDF_PAGEOBJ_TEXT and not is_plain:
            areas.append(geometry.corners(np.array(own_bounds(handle))) @ to_pixels[:2] + to_pixels[2])
    return geometry.bounds(np.array(areas).reshape(-1, 4, 2))


def inked_regions(sketch: np.ndarray, areas: np.ndarray) -> np.ndarray:
    """The bounds (N, 4) of what may be print within `areas` of a small rendering. No two of them overlap."""
    inside = filled(sketch.shape[:2], areas + np.array([-1, -1, 1, 1]))
    steps = cv2.morphologyEx(cv2.cvtColor(sketch, cv2.COLOR_RGB2GRAY), cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))
    edges = (steps > _EDGE).astype(np.uint8)
    rules = [cv2.morphologyEx(edges, cv2.MORPH_OPEN, np.ones(shape, np.uint8)) for shape in ((1, _RULE), (_RULE, 1))]
    ink = edges & inside & ~(rules[0] | rules[1])
    blots = _blots(cv2.morphologyEx(ink, cv2.MORPH_CLOSE, np.ones(_LETTER_GAP[::-1], np.uint8)))
    regions = blots[(blots[:, 2:] - blots[:, :2]).min(axis=1) >= _LEAST_HEIGHT] + _MARGIN * np.array([-1, -1, 1, 1])
    while len(joined := _blots(filled(ink.shape, regions))) < len(regions):
        regions = joined
    return joined


def filled(shape: tuple[int, ...], areas: np.ndarray) -> np.ndarray:
    mask = np.zeros(shape, np.uint8)
    for left, top, right, bottom in np.nan_to_num(areas).clip(0, max(shape)).round().astype(int).tolist():
        mask[top:bottom, left:right] = 1
    return mask


def _blots(mask: np.ndarray) -> np.ndarray:
    outlines = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    bounds = np.array([cv2.boundingRect(outline) for outline in outlines], int).reshape(-1, 4)
    bounds[:, 2:] += bounds[:, :2]
    return bounds
