"""What a born-digital page shows, as far as the PDF itself can be believed, and the pixels of the rest."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from pypdfium2 import raw

from ppkie.reading.pdf.annotations import flattened_page
from ppkie.reading.pdf.objects import page_objects
from ppkie.reading.pdf.pictures import drawn_areas, inked_regions
from ppkie.reading.pdf.rendering import pixel_size, rendered_part
from ppkie.reading.pdf.runs import WordRun, runs_of
from ppkie.reading.pdf.strings import String, on_the_page, take_away
from ppkie.reading.pdf.visibility import visible_words
from ppkie.reading.pdf.words import Word, pixel_matrix
from ppkie.structures import Box, geometry
from ppkie.utils import limits

_SKETCH = 0.36  # of the page's pixels across: 72 dots an inch
_MOST_DOUBTFUL = 0.3  # of the runs: past this, OCR reads the whole page
_MOST_FONTS = 30  # likewise: a scanner that redraws its OCR as visible text makes fonts by the dozen
_LOGOS, _MOST_PICTURED = 0.05, 0.3  # of the page: what logos may cover, and what any pictures may
_LEAST_SAMPLE, _SAMPLE = 4, 6  # different characters in a font's sample: the least, and enough


class Patch(NamedTuple):
    """Pixels (H, W, 3) whose top left is at `corner` on the page, and the box in them, if the PDF states one."""

    pixels: np.ndarray
    corner: np.ndarray
    box: Box | None = None


@dataclass
class TextLayer:
    """`samples` show a word in each font, to check its encoding by. `doubtful` and `pictures` are for OCR to read."""

    width: int
    height: int
    turn: int
    boxes: list[Box]
    samples: list[Patch]
    doubtful: list[Patch]
    pictures: list[Patch]


def text_layer(document: Any, index: int, where: str) -> TextLayer | None:
    """None for a page that OCR should read whole. This changes the open document, so render nothing from it after."""
    page = flattened_page(document, index)
    width, height = size = pixel_size(page)
    matrix = pixel_matrix(page, size)
    objects = list(page_objects(page, matrix, np.array([0, 0, *size])))
    strings = [String(each) for each in objects if each.kind == raw.FPDF_PAGEOBJ_TEXT]
    painted = [string for string in strings if string.is_painted]
    if not painted:
        return None
    take_away(strings)
    regions = _pictures(page, size, drawn_areas(objects))
    pictured = _area(regions) / (width * height)
    if pictured > _MOST_PICTURED:
        return None
    words = visible_words(
        page, painted, [each.handle for each in objects if each.kind != raw.FPDF_PAGEOBJ_TEXT], matrix
    )
    if not words or _is_a_scan(pictured, _area([word.ink for word in words]) / (width * height)):
        return None
    runs = runs_of(words)
    sure, doubtful = [run for run in runs if not run.is_doubtful], [run for run in runs if run.is_doubtful]
    if len(doubtful) > _MOST_DOUBTFUL * len(runs) or len({word.font for word in words}) > _MOST_FONTS:
        return None
    limits.BOXES.check(len(runs), where)

    def shown(run: WordRun) -> Patch:
        """Without other text, such as a watermark across it."""
        box = Box(run.text, run.quad)
        with on_the_page([word.string for word in run.words]):
            return _patch(page, size, geometry.bounds(box.points[None])[0])._replace(box=box)

    turns = Counter(round(word.angle / 90) * 90 % 360 for word in words)
    return TextLayer(
        width,
        height,
        turns.most_common(1)[0][0],
        boxes=[Box(run.text, run.quad) for run in sure],
        samples=[shown(run) for run in _samples(sure)],
        doubtful=[shown(run) for run in doubtful],
        pictures=[_patch(page, size, region) for region in regions],
    )


def _pictures(page: Any, size: tuple[int, int], areas: np.ndarray) -> np.ndarray:
    """The bounds (N, 4) of what may be print within these areas, on a page whose text has been taken away."""
    if not len(areas):
        return areas
    small = max(round(size[0] * _SKETCH), 1), max(round(size[1] * _SKETCH), 1)
    shrink = np.tile(np.divide(small, size), 2)
    return inked_regions(rendered_part(page, small, (0, 0, *small)), areas * shrink) / shrink


def _area(bounds: Sequence[np.ndarray] | np.ndarray) -> float:
    return float(sum((right - left) * (bottom - top) for left, top, right, bottom in bounds))


def _is_a_scan(pictured: float, written: float) -> bool:
    """Whether a page with these shares of pictures and of words is a scan with a stamp or a header."""
    return pictured > max(_LOGOS, 4 * written)


def _samples(runs: Sequence[WordRun]) -> list[WordRun]:
    """For each font, a few words that have enough different characters, and are short, since OCR costs by length."""
    best: dict[int, tuple[tuple[int, int], list[Word]]] = {}
    for run in runs:
        for start, first in enumerate(run.words):
            text, words = "", list[Word]()
            for word in run.words[start : start + 2 * _SAMPLE]:
                if word.font != first.font or word.string.is_replaced or len(set(text)) >= _SAMPLE:
                    break
                text, words = text + word.text, [*words, word]
            merit = min(len(set(text)), _SAMPLE), -len(text)
            if merit[0] >= _LEAST_SAMPLE and (first.font not in best or merit > best[first.font][0]):
                best[first.font] = merit, words
    return [WordRun(words) for _, words in best.values()]


def _patch(page: Any, size: tuple[int, int], bounds: np.ndarray) -> Patch:
    left, top = np.floor(bounds[:2]).clip(0, np.subtract(size, 1)).astype(int).tolist()
    right, bottom = np.ceil(bounds[2:]).clip([left + 1, top + 1], size).astype(int).tolist()
    return Patch(rendered_part(page, size, (left, top, right, bottom)), np.array([left, top]))
