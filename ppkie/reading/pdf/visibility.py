"""Which of a page's characters a viewer shows.

Strings that do not overlap are drawn together: alone, which gives their ink, and on the page with no other text. A
character counts where most of its ink changes that page. This leaves out white on white and whatever is covered,
clipped or off the page, even inside a word or under other text.
"""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from pypdfium2 import raw

from ppkie.reading.pdf.pictures import filled
from ppkie.reading.pdf.rendering import pixel_size, rendered_opacity, rendered_part
from ppkie.reading.pdf.strings import String, on_the_page, sheets_of
from ppkie.reading.pdf.words import Characters, Word, characters_of
from ppkie.utils import limits

_SCALE = 0.54  # of the page's pixels across: 108 dots an inch, which parts a comma from the digit beside it
_VISIBLE, _VISIBLE_IF_LARGE = 12, 4  # the least change that a character makes to a pixel, of 255
_WATERMARK = 80  # the least font size of one, in pixels
_SHOWN, _LEGIBLE = 0.35, 0.6  # of a character: the least that counts, and the least that needs no OCR
_DARK, _MOST_STRAY_PIXELS = 100, 45  # a change that is surely ink, and about a short word's worth of it
_ASTRAY = 0.3  # font sizes
_THINNEST = 2.5  # pixels in which a stroke is looked for, since glyphs are moved to whole pixels


def visible_words(page: Any, strings: Sequence[String], others: Sequence[Any], matrix: np.ndarray) -> list[Word] | None:
    """Of painted strings that have been taken away, among other objects. None if they draw more than they state."""
    sheets = sheets_of(strings, pixel_size(page))
    if sheets is None:
        return None
    view, words = _Renderings(page, others), []
    for sheet in sheets:
        with on_the_page(sheet):
            text_page = page.get_textpage()
            if text_page.count_chars() > 2 * limits.PAGE_CHARACTERS.most:  # spaces and hidden text count here too
                return None
            characters = characters_of(text_page.raw, sheet, matrix)
            text_page.close()
            view.look()
        if view.has_ink_outside(characters.inks):
            return None
        shares = view.shares_shown(characters)
        undrawn = _without_glyphs(characters, (shares < _LEGIBLE) & characters.are_known)
        if undrawn.any():
            characters.take_cells_for_ink(undrawn)
            shares[undrawn] = _shares_of_stand_ins(characters, undrawn, view)
        shares *= _shares_unclipped(characters)
        shares[_of_watermarks(characters, shares)] = 1
        # A table's cells often cut a name in the middle of a letter. Only a digit that is cut is worth OCR's look.
        in_doubt = (shares < _LEGIBLE) & ~undrawn & np.array([text.isdigit() for text in characters.texts], bool)
        words += characters.words(shown=shares >= _SHOWN, legible=~in_doubt)
    return words


class _Renderings:
    """What the strings that were on the page at the last `look` draw, and how that changes the page."""

    def __init__(self, page: Any, others: Sequence[Any]) -> None:
        width, height = self.page_size = pixel_size(page)
        self._page, self._others = page, others
        self._size = max(round(width * _SCALE), 1), max(round(height * _SCALE), 1)
        self._scale = np.tile(np.divide(self._size, self.page_size), 2)
        self._bare = rendered_part(page, self._size, (0, 0, *self._size))

    def look(self) -> None:
        drawn = rendered_part(self._page, self._size, (0, 0, *self._size))
        self._change, *channels = cv2.split(cv2.absdiff(drawn, self._bare, drawn))
        for channel in channels:
            cv2.max(self._change, channel, self._change)
        for handle in self._others:
            raw.FPDFPageObj_SetIsActive(handle, False)
        self._ink = rendered_opacity(self._page, self._size)
        for handle in self._others:
            raw.FPDFPageObj_SetIsActive(handle, True)

    def has_ink_outside(self, inks: np.ndarray) -> bool:
        stated = filled(self._change.shape, inks * self._scale + np.array([-3, -3, 3, 3]))
        return bool(np.count_nonzero((self._change >= _DARK) & (stated == 0)) > _MOST_STRAY_PIXELS)

    def shares_shown(self, characters: Characters) -> np.ndarray:
        """Of the ink within each character's bounds, the share that stands out from the page."""
        places = self._places(characters)
        least = np.where(characters.sizes >= _WATERMARK, _VISIBLE_IF_LARGE, _VISIBLE)
        shown = np.zeros(len(least))
        for level in np.unique(least).tolist():
            # A pixel at a glyph's edge has less ink, and so changes less.
            stands_out = cv2.compare(self._change, cv2.convertScaleAbs(self._ink, alpha=level / 255), cv2.CMP_GE)
            is_strong = _sums((self._change >= level).view(np.uint8), places) > 0
            ink = _sums(self._ink & stands_out & cv2.compare(self._change, 0, cv2.CMP_GT), places)
            shown = np.where((least == level) & is_strong, ink, shown)
        return shown / np.maximum(_sums(self._ink, places), 1)

    def _places(self, characters: Characters) -> np.ndarray:
        """The bounds (N, 4) in which each character's ink is looked for."""

        def at_least(extent: np.ndarray | float) -> np.ndarray:
            room = np.tile(np.maximum(extent - (inks[:, 2:] - inks[:, :2]), 0), 2) * [-0.5, -0.5, 0.5, 0.5]
            return np.nan_to_num(inks + room).round().clip(0, np.tile(self._size, 2)).astype(int)

        inks = characters.inks * self._scale
        places = at_least(_THINNEST)
        has_ink = (_sums(self._ink, places) > 0).tolist()
        if all(has_ink):
            return places
        drawn = {style.string for style in itertools.compress(characters.styles, has_ink)}
        # Where PDFium substitutes a font, it may draw a thin letter just beside the bounds that it states.
        is_astray = [
            not found and style.string in drawn for style, found in zip(characters.styles, has_ink, strict=True)
        ]
        return np.where(np.c_[is_astray], at_least(_ASTRAY * _SCALE * characters.sizes[:, None]), places)


def _sums(pixels: np.ndarray, places: np.ndarray) -> np.ndarray:
    sums, (left, top, right, bottom) = cv2.integral(pixels), places.T
    return sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left]


def _shares_unclipped(characters: Characters) -> np.ndarray:
    """Ink that is clipped is never drawn, so this goes by the characters' bounds."""
    inks = characters.inks + np.array([-0.1, -0.1, 0.1, 0.1])
    windows = np.array([style.string.window for style in characters.styles]).reshape(-1, 4)
    inside = np.minimum(inks[:, 2:], windows[:, 2:]) - np.maximum(inks[:, :2], windows[:, :2])
    return (inside.clip(0) / (inks[:, 2:] - inks[:, :2])).prod(axis=1)


def _without_glyphs(characters: Characters, suspects: np.ndarray) -> np.ndarray:
    """Those of the suspects whose font is not embedded, and which no font of this machine has."""
    lacking = np.zeros_like(suspects)
    for at in np.flatnonzero(suspects).tolist():
        string, code = characters.styles[at].string, ord(characters.texts[at][0])
        lacking[at] = not (
            string.has_own_font or raw.FPDFFont_GetGlyphPath(raw.FPDFTextObj_GetFont(string.handle), code, 1)
        )
    return lacking


def _shares_of_stand_ins(characters: Characters, undrawn: np.ndarray, view: _Renderings) -> np.ndarray:
    """For each undrawn character, how much of other letters shows in its place."""
    inks, members = characters.inks, defaultdict(list)
    for at in np.flatnonzero(undrawn).tolist():
        members[characters.styles[at].string].append(at)
    shares, replaced = np.ones(len(undrawn)), []  # what cannot be tried is kept
    for string, places in members.items():
        area = np.concatenate([inks[places, :2].min(axis=0), inks[places, 2:].max(axis=0)])
        length = np.ptp(area[::2]) / max(np.ptp(inks[places, ::2], axis=1).min(), 1)  # in characters
        if string.fill(area, int(np.clip(np.nan_to_num(3 * length), 3, 1000))):
            replaced.append(string)
    for sheet in (replaced and sheets_of(replaced, view.page_size)) or []:
        with on_the_page(sheet):
            view.look()
        places = [at for string in sheet for at in members[string]]
        shares[places] = view.shares_shown(characters)[places]
    return shares[undrawn]


def _of_watermarks(characters: Characters, shares: np.ndarray) -> np.ndarray:
    """The letters of large words of which enough shows. One reads DRAFT though a table's shading hides parts of it."""
    members = defaultdict(list)
    for at in np.flatnonzero(characters.sizes >= _WATERMARK).tolist():
        members[characters.styles[at].string].append(at)
    marked = np.zeros(len(shares), bool)
    for places in members.values():
        marked[places] = all(characters.texts[at].isalpha() for at in places) and shares[places].mean() >= _SHOWN
    return marked
