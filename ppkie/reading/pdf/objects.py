"""The objects that a page draws, and where they lie in its pixels."""

from __future__ import annotations

import ctypes
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from pypdfium2 import raw

_DEEPEST_FORM = 16
_MOST_CLIP_SEGMENTS = 64


class PageObject(NamedTuple):
    """`to_pixels` (3, 2) is the matrix from its own bounds to pixels. Text shows only within the pixels `window`."""

    handle: Any
    kind: int
    to_pixels: np.ndarray
    window: np.ndarray


def page_objects(parent: Any, matrix: np.ndarray, window: np.ndarray, depth: int = 0) -> Iterator[PageObject]:
    count = raw.FPDFFormObj_CountObjects if depth else raw.FPDFPage_CountObjects
    get = raw.FPDFFormObj_GetObject if depth else raw.FPDFPage_GetObject
    for index in range(count(parent)):
        handle = get(parent, index)
        kind = raw.FPDFPageObj_GetType(handle)
        clipped = _clipped(window, handle, matrix) if kind in (raw.FPDF_PAGEOBJ_TEXT, raw.FPDF_PAGEOBJ_FORM) else window
        if kind == raw.FPDF_PAGEOBJ_FORM and depth < _DEEPEST_FORM:
            raw.FPDFPageObj_GetMatrix(handle, own := raw.FS_MATRIX())
            inner = np.array([[own.a, own.b, 0], [own.c, own.d, 0], [own.e, own.f, 1]]) @ matrix
            yield from page_objects(handle, inner, clipped, depth + 1)
        else:
            yield PageObject(handle, kind, matrix, clipped)


def own_bounds(handle: Any) -> list[float]:
    sides = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(handle, *sides)
    return [side.value for side in sides]


def _clipped(window: np.ndarray, handle: Any, matrix: np.ndarray) -> np.ndarray:
    clip = raw.FPDFPageObj_GetClipPath(handle)
    for path in range(raw.FPDFClipPath_CountPaths(clip)):
        x, y, points = ctypes.c_float(), ctypes.c_float(), []
        count = raw.FPDFClipPath_CountPathSegments(clip, path)
        if 0 < count <= _MOST_CLIP_SEGMENTS:
            for at in range(count):
                raw.FPDFPathSegment_GetPoint(raw.FPDFClipPath_GetPathSegment(clip, path, at), x, y)
                points.append((x.value, y.value, 1))
            pixels = points @ matrix
            window = np.concatenate([np.fmax(window[:2], pixels.min(axis=0)), np.fmin(window[2:], pixels.max(axis=0))])
    return window
