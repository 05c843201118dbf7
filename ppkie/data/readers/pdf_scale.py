"""Boxes that PaddleOCR found on its own rendering of a PDF, moved onto ours."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ppkie.reading.pdf.rendering import opened_pdf, pixel_size, pixels_per_point
from ppkie.structures import Page
from ppkie.utils.errors import InputError

# Pixels for each point, given a page's width and height in points.
PdfScale = Callable[[float, float], float]
_A4 = (595.0, 842.0)


def paddleocr_3(width: float, height: float) -> float:
    return 2.0  # 144 dots an inch


def paddleocr_2(width: float, height: float) -> float:
    """As release 3, unless that would pass 2,000 pixels."""
    return 2.0 if max(width, height) <= 1000 else 1.0


def in_our_pixels(page: Page, their_scale: PdfScale) -> Page:
    """Where the PDF is not at hand, its page is taken to be of a usual size."""
    points = _A4
    if page.image_path and page.image_path.is_file():
        with page.image_path.open("rb") as file, opened_pdf(file, f"{page.origin}: {page.source}") as document:
            if page.number > len(document):
                raise InputError(f"{page.origin}: {page.source} has no page {page.number}")
            shown = document[page.number - 1]
            points, (width, height) = shown.get_size(), pixel_size(shown)
        page = replace(page, width=width, height=height)
    factor = pixels_per_point(*points) / their_scale(*points)
    return replace(page, boxes=[replace(box, points=(box.points * factor).round(1)) for box in page.boxes])
