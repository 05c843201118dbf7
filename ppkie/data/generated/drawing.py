"""Pixels for a generated receipt: a flat scan of worn till paper."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ppkie.data.generated.receipts import Receipt
from ppkie.structures import geometry
from ppkie.utils.errors import UsageError
from ppkie.utils.shipped import FONTS

_FAMILIES = {"mono": "DejaVuSansMono", "sans": "DejaVuSans", "serif": "DejaVuSerif"}
_FONT_SIZE = 40
_ASCENT, _DESCENT = 35, 9  # the part of a line that a box holds, in pixels at that size


def draw_receipt(receipt: Receipt, seed: int, font: str | Path | None = None) -> np.ndarray:
    """RGB pixels, (page.height, page.width, 3), with each text filling its box.

    `font` is a font file to use in place of DejaVu. Chinese receipts need one.
    """
    if font is None and receipt.truth.locale.startswith("zh"):
        raise UsageError("DejaVu has no Chinese characters: give draw_receipt a font file that has them")
    page, rng = receipt.page, np.random.default_rng(abs(seed))
    ink = np.zeros((page.height, page.width), np.float32)
    rectangles = geometry.bounds(page.points).astype(int)
    large = 1.2 * np.median(rectangles[:, 3] - rectangles[:, 1]) if rng.random() < 0.6 else np.inf
    for text, (left, top, right, bottom) in zip(page.texts, rectangles, strict=True):
        weight = "-Bold" if bottom - top > large else ""
        face = _font(Path(font) if font else FONTS / f"{_FAMILIES[receipt.typeface]}{weight}.ttf")
        ink[top:bottom, left:right] = cv2.resize(
            _lettering(text, face), (right - left, bottom - top), interpolation=cv2.INTER_AREA
        )
    _draw_rules(ink, rectangles, rng)
    ink = cv2.GaussianBlur(ink / 255, (0, 0), rng.uniform(0.3, 0.8))
    ink *= rng.uniform(0.8, 0.95) * (1 - rng.uniform(0, 0.3) * _patches(ink.shape, rng))
    light = (1 - ink) * (1 - rng.uniform(0, 0.12) * _patches(ink.shape, rng))
    light += rng.standard_normal(ink.shape, np.float32) * rng.uniform(0.004, 0.02)
    paper = rng.uniform(232, 252) - rng.uniform(0, [3, 6, 18])
    return np.clip(light[..., None] * paper.astype(np.float32), 0, 255).astype(np.uint8)


def _lettering(text: str, font: ImageFont.FreeTypeFont) -> np.ndarray:
    left, top, right, bottom = font.getbbox(text, anchor="ls")
    # Accented capitals rise above the usual line.
    top, bottom = min(top, -_ASCENT), max(bottom, _DESCENT)
    image = Image.new("L", (max(int(right - left), 1), int(bottom - top)))
    ImageDraw.Draw(image).text((-left, -top), text, fill=255, font=font, anchor="ls")
    return np.asarray(image)


def _draw_rules(ink: np.ndarray, rectangles: np.ndarray, rng: np.random.Generator) -> None:
    """Solid or dashed lines across some of the blank gaps between rows."""
    share, dash = rng.choice((0.0, 0.4, 0.8)), rng.choice((6, 10, 10_000))
    columns = np.arange(rectangles[:, 0].min(), rectangles[:, 2].max())
    columns = columns[columns % dash < 0.7 * dash]
    for bottom, top in zip(rectangles[:-1, 3], rectangles[1:, 1], strict=True):
        if top - bottom > 20 and rng.random() < share:
            middle = (top + bottom) // 2
            ink[middle : middle + 2, columns] = 200


def _patches(shape: tuple[int, ...], rng: np.random.Generator) -> np.ndarray:
    """A smooth random field within [0, 1]."""
    return cv2.resize(rng.random((shape[0] // 200 + 2, 4), np.float32), (shape[1], shape[0]))


@cache
def _font(path: Path) -> ImageFont.FreeTypeFont:
    try:
        return ImageFont.truetype(str(path), _FONT_SIZE, layout_engine=ImageFont.Layout.BASIC)
    except OSError as error:
        raise UsageError(f"{path}: not a font that can be read") from error
