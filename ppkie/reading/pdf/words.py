"""The characters and words that a PDF's page draws, and their places in the page's pixels."""

from __future__ import annotations

import ctypes
import itertools
import math
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from pypdfium2 import raw

from ppkie.reading.direction import RIGHT_TO_LEFT
from ppkie.reading.pdf.strings import String, address
from ppkie.structures import geometry

_HYPHENS = {0x2: "-", 0xAD: "-", 0x2010: "-", 0x2011: "-", 0x2212: "-"}  # PDFium gives 2 for one that ends a line
_NO_TEXT = ("Cc", "Co", "Cn", "Cs")  # Unicode's control, private, unassigned and surrogate codes
_UNKNOWN = "\ufffd"
_WORD_GAP = 0.5  # in font sizes: letters this far apart are not one word, though no space parts them


@dataclass
class Word:
    """Characters drawn side by side in one go.

    `ink` is their left, top, right and bottom on the page. `level` is that once the page is turned back by `angle`
    degrees, and `start`, `end` and `baseline` are measured there too. They include the letters' own margins.
    `string` is the text object that draws them, and `font` tells apart their fonts.
    """

    text: str
    string: String
    font: int
    size: float
    angle: int
    ink: np.ndarray
    level: np.ndarray
    start: float
    end: float
    baseline: float
    follows_space: bool

    @property
    def is_garbled(self) -> bool:
        return _UNKNOWN in self.text


@dataclass
class _Style:
    """What the characters of one text object share. `size` is in pixels, and `angle` in degrees on the page."""

    string: String
    font: int
    size: float
    angle: int


@dataclass
class Characters:
    """In the order in which they are drawn. `points` (N, 9, 2) has their ink's corners, their cell's, and origin."""

    texts: list[str]
    styles: list[_Style]
    follow_space: list[bool]
    points: np.ndarray

    @property
    def inks(self) -> np.ndarray:
        return geometry.bounds(self.points[:, :4])

    @property
    def sizes(self) -> np.ndarray:
        return np.array([style.size for style in self.styles])

    @property
    def are_known(self) -> np.ndarray:
        return np.array([text != _UNKNOWN for text in self.texts], bool)

    def take_cells_for_ink(self, chosen: np.ndarray) -> None:
        self.points[chosen, :4] = self.points[chosen, 4:8]

    def words(self, shown: np.ndarray, legible: np.ndarray) -> list[Word]:
        """Of the characters that are `shown`. Any that is not `legible` counts as unknown."""
        kept = np.flatnonzero(shown & (self.sizes > 0) & np.isfinite(self.points).all(axis=(1, 2)))
        if not len(kept):
            return []
        texts = [self.texts[at] if legible[at] else _UNKNOWN for at in kept.tolist()]
        styles, points = [self.styles[at] for at in kept.tolist()], self.points[kept]
        spaced = np.array(self.follow_space)[kept]
        jumps = np.linalg.norm(np.diff(points[:, 8], axis=0), axis=1) > (1 + _WORD_GAP) * self.sizes[kept[1:]]
        restyled = np.array([a is not b for a, b in itertools.pairwise(styles)], bool)
        firsts = np.flatnonzero([True, *(spaced[1:] | jumps | restyled | (np.diff(kept) > 1))])
        return _placed(texts, styles, spaced, points, firsts)


def pixel_matrix(page: Any, size: tuple[int, int]) -> np.ndarray:
    """(3, 2): `[x, y, 1] @ matrix` is the pixel of a point of the PDF, however its page is cropped and rotated."""
    x, y, points = ctypes.c_double(), ctypes.c_double(), []
    pixels = [(0, 0), (size[0], 0), (0, size[1])]
    for pixel in pixels:
        raw.FPDF_DeviceToPage(page, 0, 0, *size, 0, *pixel, x, y)
        points.append([x.value, y.value, 1])
    return np.linalg.solve(points, np.array(pixels, float))


def characters_of(text_page: Any, strings: Sequence[String], matrix: np.ndarray) -> Characters:
    """Those of these strings, without white space."""
    wanted = {address(string.handle): string for string in strings}
    known: dict[int, _Style] = {}
    texts, styles, follow_space, rows = [], [], [], []
    left, right, bottom, top, x, y = (ctypes.c_double() for _ in range(6))
    cell, spaced, interrupted = raw.FS_RECTF(), False, False
    for index in range(raw.FPDFText_CountChars(text_page)):
        key = address(raw.FPDFText_GetTextObject(text_page, index))
        if key and key not in wanted:
            spaced, interrupted = False, True
            continue
        character = _character(text_page, index)
        if character.isspace():
            # PDFium makes up a line break on either side of a string that has been taken away.
            spaced = spaced or not (interrupted and raw.FPDFText_IsGenerated(text_page, index))
            continue
        if not character or not key:
            continue
        raw.FPDFText_GetCharBox(text_page, index, left, right, bottom, top)
        raw.FPDFText_GetLooseCharBox(text_page, index, cell)
        raw.FPDFText_GetCharOrigin(text_page, index, x, y)
        texts.append(character)
        styles.append(known.get(key) or known.setdefault(key, _style(text_page, index, wanted[key], matrix)))
        follow_space.append(spaced)
        ink = left.value, bottom.value, right.value, top.value
        rows.append((*ink, cell.left, cell.bottom, cell.right, cell.top, x.value, y.value))
        spaced = interrupted = False
    places = np.array(rows).reshape(-1, 10)
    points = np.concatenate([geometry.corners(places[:, :4]), geometry.corners(places[:, 4:8]), places[:, None, 8:]], 1)
    return Characters(texts, styles, follow_space, points @ matrix[:2] + matrix[2])


def _character(text_page: Any, index: int) -> str:
    code = raw.FPDFText_GetUnicode(text_page, index)
    if code in _HYPHENS and (code != 0x2 or raw.FPDFText_IsHyphen(text_page, index) == 1):
        return _HYPHENS[code]
    if code > 0x10FFFF or raw.FPDFText_HasUnicodeMapError(text_page, index) == 1:
        return _UNKNOWN
    character = chr(code)
    if 0x20 <= code < 0x7F or character in "\t\r\n":
        return character
    category = unicodedata.category(character)
    if 0xFB00 <= code <= 0xFEFC and category.startswith("L"):  # ligatures, and the joined forms of Arabic letters
        return unicodedata.normalize("NFKC", character)
    return _UNKNOWN if category in _NO_TEXT else "" if category == "Cf" else character


def _style(text_page: Any, index: int, string: String, to_pixels: np.ndarray) -> _Style:
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(text_page, index, matrix)
    stated = raw.FPDFText_GetFontSize(text_page, index)
    length = math.copysign(math.hypot(matrix.a, matrix.b) or 1.0, stated)
    size = abs(stated * (matrix.a * matrix.d - matrix.b * matrix.c) / length)
    (a, b), (c, d), _ = to_pixels.tolist()
    across, down = (matrix.a * a + matrix.b * c) / length, (matrix.a * b + matrix.b * d) / length
    angle = round(math.degrees(math.atan2(down, across))) % 360 if math.isfinite(across + down) else 0
    return _Style(string, address(raw.FPDFTextObj_GetFont(string.handle)), size * math.hypot(across, down), angle)


def _placed(
    texts: list[str], styles: list[_Style], spaced: np.ndarray, points: np.ndarray, firsts: np.ndarray
) -> list[Word]:
    """The words that start at the characters `firsts`."""
    sizes = np.array([styles[first].size for first in firsts])
    turned = (points @ [1, 1j]) * np.exp(-1j * np.radians([style.angle for style in styles]))[:, None]
    level = np.stack([turned.real, turned.imag], axis=2)

    def word_bounds(corners: np.ndarray) -> np.ndarray:
        lows, highs = np.minimum.reduceat(corners.min(axis=1), firsts), np.maximum.reduceat(corners.max(axis=1), firsts)
        return np.concatenate([lows, highs], axis=1)

    inks, levels, cells = word_bounds(points[:, :4]), word_bounds(level[:, :4]), word_bounds(level[:, 4:8])
    heights = levels[:, 3] - levels[:, 1]
    sizes = np.where(heights > 2 * sizes, heights, sizes)  # a font of bitmaps may state any size
    starts, ends, baselines = cells[:, 0].tolist(), cells[:, 2].tolist(), level[firsts, 8, 1].tolist()
    words = []
    for at, (first, end) in enumerate(itertools.pairwise([*firsts.tolist(), len(texts)])):
        text, style = "".join(texts[first:end]), styles[first]
        if RIGHT_TO_LEFT.search(text):  # from left to right, as all other words are
            text = "".join(texts[first + index][::-1] for index in np.argsort(level[first:end, 8, 0], kind="stable"))
        place = inks[at], levels[at], starts[at], ends[at], baselines[at]
        words.append(Word(text, style.string, style.font, float(sizes[at]), style.angle, *place, bool(spaced[first])))
    return words
