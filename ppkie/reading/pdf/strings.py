"""A page's text objects, which are taken off the page and put back a few at a time, to see what each one draws."""

from __future__ import annotations

import ctypes
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
from pypdfium2 import raw

from ppkie.reading.pdf.objects import PageObject, own_bounds
from ppkie.structures import geometry

_UNPAINTED = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)
_AWAY = raw.FS_MATRIX(1, 0, 0, 1, 1e7, 1e7)
_GRAZE = 0.3  # of its shorter side: a string that reaches no further into another does not lie on it
_HAIR = 0.02  # points
_MOST_SHEETS = 12
_STAND_IN_CODES = range(33, 97)


def address(handle: Any) -> int:
    return ctypes.addressof(handle.contents) if handle else 0


class String:
    """A text object."""

    def __init__(self, drawn: PageObject) -> None:
        self.handle, _, self.to_pixels, self.window = drawn
        self.is_painted = raw.FPDFTextObj_GetTextRenderMode(self.handle) not in _UNPAINTED
        self.is_replaced = False
        self.bounds, self._matrix = own_bounds(self.handle), raw.FS_MATRIX()
        raw.FPDFPageObj_GetMatrix(self.handle, self._matrix)
        if self.is_painted and self.bounds[2] - self.bounds[0] < _HAIR and not self.has_own_font:
            # PDFium skips a string of no width, as one character of a missing font is. A clear outline gives it some.
            raw.FPDFTextObj_SetTextRenderMode(self.handle, raw.FPDF_TEXTRENDERMODE_FILL_STROKE)
            raw.FPDFPageObj_SetStrokeColor(self.handle, 0, 0, 0, 0)
            raw.FPDFPageObj_SetStrokeWidth(self.handle, _HAIR)

    @property
    def has_own_font(self) -> bool:
        return bool(raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(self.handle)))

    def take_away(self) -> None:
        """Making it invisible would not do: PDFium drops characters that repeat those of any string in their place."""
        raw.FPDFPageObj_SetMatrix(self.handle, _AWAY)

    def put_back(self) -> None:
        raw.FPDFPageObj_SetMatrix(self.handle, self._matrix)

    def fill(self, area: np.ndarray, count: int) -> bool:
        """Replace the text by `count` letters that its font can draw, stretched over these bounds in pixels.

        They have the string's colour, clip and place among the page's objects. False if the font draws none.
        """
        self.is_replaced, self._matrix = True, _AWAY
        raw.FPDFPageObj_SetMatrix(self.handle, raw.FS_MATRIX(1, 0, 0, 1, 0, 0))
        raw.FPDFText_SetText(self.handle, (raw.FPDF_WCHAR * (count + 1))(*[ord("H")] * count))
        for code in _STAND_IN_CODES:
            low, high = np.reshape(own_bounds(self.handle), (2, 2))
            if high[1] - low[1] > 0.4 * self._font_size() and high[0] > low[0]:
                corners = (geometry.corners(area) - self.to_pixels[2]) @ np.linalg.pinv(self.to_pixels[:2])
                across, down = scale = np.ptp(corners, axis=0) / (high - low)
                self._matrix = raw.FS_MATRIX(across, 0, 0, down, *(corners.min(axis=0) - low * scale))
                self.bounds = [*corners.min(axis=0), *corners.max(axis=0)]
                break
            raw.FPDFText_SetCharcodes(self.handle, (ctypes.c_uint32 * count)(*[code] * count), count)
        self.take_away()
        return self._matrix is not _AWAY

    def _font_size(self) -> float:
        raw.FPDFTextObj_GetFontSize(self.handle, size := ctypes.c_float())
        return abs(size.value)


@contextmanager
def on_the_page(strings: Sequence[String]) -> Iterator[None]:
    for string in strings:
        string.put_back()
    yield
    take_away(strings)


def take_away(strings: Iterable[String]) -> None:
    for string in strings:
        string.take_away()


def sheets_of(strings: Sequence[String], size: tuple[int, int]) -> list[list[String]] | None:
    """Groups in which no string lies on another. Most pages have one. None if it takes too many."""
    matrices = np.array([string.to_pixels for string in strings])
    corners = geometry.corners(np.array([string.bounds for string in strings])) @ matrices[:, :2] + matrices[:, 2:]
    bounds = np.nan_to_num(geometry.bounds(corners)).clip(0, [*size, *size])
    sides = bounds[:, 2:] - bounds[:, :2]
    cores = (bounds + _GRAZE * sides.min(axis=1, keepdims=True) * [1, 1, -1, -1] + [0, 0, 1, 1]).astype(int).tolist()
    sheets: list[tuple[np.ndarray, list[String]]] = []
    for at in np.argsort(sides.prod(axis=1), kind="stable").tolist():  # so that a watermark is the one to move on
        left, top, right, bottom = cores[at]
        core = np.s_[top:bottom, left:right] if sides[at].all() else np.s_[:0]
        sheet = next((sheet for sheet in sheets if not sheet[0][core].any()), None)
        if sheet is None:
            if len(sheets) == _MOST_SHEETS:
                return None
            sheets.append(sheet := (np.zeros(size[::-1], bool), []))
        sheet[0][core] = True
        sheet[1].append(strings[at])
    return [members for _, members in sheets]
