"""Opening a PDF, and rendering its pages."""

from __future__ import annotations

import math
import os
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import IO, Any

import numpy as np

from ppkie.utils.errors import InputError

_SCALE = 200 / 72  # 200 dots an inch
_SHORT_SIDE = 1000
_MOST_PIXELS = 16_000_000
_PDFIUM = threading.Lock()  # two threads may not use it at once
_FONT_FOLDERS = (
    *("/usr/share/fonts", "/usr/share/X11/fonts", "/usr/local/share/fonts"),
    *("~/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts", "$WINDIR/Fonts"),
)


@contextmanager
def opened_pdf(file: IO[bytes], name: str) -> Iterator[Any]:
    import pypdfium2

    from ppkie.reading.pdf.annotations import ViewedDocument

    with _PDFIUM:
        try:
            document = ViewedDocument(file)
        except pypdfium2.PdfiumError as error:
            is_locked = error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)
            cause = "it needs a password" if is_locked else "it is damaged or cut off"
            raise InputError(f"{name}: the PDF cannot be opened: {cause}") from error
        try:
            document.init_forms()
            yield document
        except pypdfium2.PdfiumError as error:
            raise InputError(f"{name}: this part of the PDF is damaged") from error
        finally:
            document.close()


def installed_fonts() -> list[str]:
    """The names of the files from which PDFium takes a font that a PDF does not embed."""
    folders = (os.path.expanduser(os.path.expandvars(folder)) for folder in _FONT_FOLDERS)  # noqa: PTH111 (no error)
    return sorted(name for folder in folders for _, _, names in os.walk(folder) for name in names)


def pixels_per_point(width: float, height: float) -> float:
    """A scan wrapped in a PDF may state any paper size, so the resolution is bounded both ways."""
    return min(max(_SCALE, _SHORT_SIDE / min(width, height)), math.sqrt(_MOST_PIXELS / (width * height)))


def pixel_size(page: Any) -> tuple[int, int]:
    """The width and height of a rendered page. Every coordinate on the page is in these pixels."""
    width, height = page.get_size()
    scale = pixels_per_point(width, height)
    return math.ceil(width * scale), math.ceil(height * scale)


def rendered(page: Any) -> np.ndarray:
    # Bitmaps are closed here, under the lock, and not whenever they are collected.
    with closing(page.render(scale=pixels_per_point(*page.get_size()), rev_byteorder=True)) as bitmap:
        return np.array(bitmap.to_numpy()[..., :3])


def rendered_part(page: Any, size: tuple[int, int], bounds: tuple[int, int, int, int]) -> np.ndarray:
    """What lies within left, top, right and bottom, of a page that is drawn at the width and height `size`."""
    left, top, right, bottom = bounds
    return _drawn_on(np.full((bottom - top, right - left, 3), 255, np.uint8), page, size, left, top)


def rendered_opacity(page: Any, size: tuple[int, int]) -> np.ndarray:
    """(H, W): how much of each pixel the page covers, in any colour, of 255."""
    return np.ascontiguousarray(_drawn_on(np.zeros((*size[::-1], 4), np.uint8), page, size)[..., 3])


def _drawn_on(pixels: np.ndarray, page: Any, size: tuple[int, int], left: int = 0, top: int = 0) -> np.ndarray:
    from pypdfium2 import raw

    height, width, channels = pixels.shape
    form = raw.FPDFBitmap_BGRA if channels == 4 else raw.FPDFBitmap_BGR
    bitmap = raw.FPDFBitmap_CreateEx(width, height, form, pixels.ctypes.data, width * channels)
    raw.FPDF_RenderPageBitmap(bitmap, page, -left, -top, *size, 0, raw.FPDF_ANNOT | raw.FPDF_REVERSE_BYTE_ORDER)
    raw.FPDFBitmap_Destroy(bitmap)
    return pixels
