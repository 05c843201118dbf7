"""Image files and arrays as RGB pixels, the way a viewer shows them."""

from __future__ import annotations

import struct
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import numpy as np
from PIL import ExifTags, Image, ImageOps

from ppkie.utils import limits
from ppkie.utils.errors import InputError, TooLargeError
from ppkie.utils.parallel import thread_count

ELONGATION = limits.Limit(200, "times as long as wide, for an image")

# Naming the formats keeps Pillow from those that it opens by running another program.
_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "BMP", "GIF")
_STRIP_PIXELS = 100_000
_SIDEWAYS = (5, 6, 7, 8)  # EXIF orientations that swap width and height
_LIGHT_INK = 200  # of 255: on a transparent ground, this was made for a dark page
_FAX_DOTS = range(200, 205)  # to the inch, across
_FAX_STRETCH = (1.2, 4.5)  # the ratios of a pixel's sides that are neither rounding nor nonsense
_WARNING_FILTERS = threading.Lock()  # two threads may not change them at once


def check_size(width: int, height: int, name: str) -> None:
    limits.PIXELS.check(width * height, name)
    ELONGATION.check(max(width, height) // max(min(width, height), 1), name)


@contextmanager
def opened_image(file: IO[bytes], name: str) -> Iterator[Image.Image]:
    try:
        with _WARNING_FILTERS, warnings.catch_warnings():
            # The pixel limit is ours, and is checked before anything is decoded. Damage is told by an error.
            warnings.simplefilter("ignore")
            image = Image.open(file, formats=_formats_for(file))
        yield image
    except Image.DecompressionBombError as error:
        raise TooLargeError(f"{name}: past the limit of {limits.PIXELS.most:,} {limits.PIXELS.unit}") from error
    except Image.UnidentifiedImageError as error:
        raise InputError(
            f"{name}: not a JPEG, PNG, WebP, HEIC, AVIF, TIFF, BMP, GIF, PDF, mail or e-invoice file, or a damaged one"
        ) from error
    except (OSError, SyntaxError, ValueError, TypeError, EOFError, RuntimeError, struct.error) as error:
        raise InputError(f"{name}: the image is damaged or cut off") from error


def _formats_for(file: IO[bytes]) -> tuple[str, ...]:
    file.seek(0)
    if file.read(8)[4:] != b"ftyp":
        return _FORMATS
    import pillow_heif
    from PIL import AvifImagePlugin

    AvifImagePlugin.DEFAULT_MAX_THREADS = thread_count()  # its own count knows nothing of a container's quota
    pillow_heif.register_heif_opener()
    return "AVIF", "HEIF"


def displayed(image: Image.Image, name: str = "image", *, in_place: bool = False) -> np.ndarray:
    """`in_place` saves a copy by turning the image itself, so it is not for one that the user holds."""
    size = _displayed_size(image, name)
    if in_place:
        ImageOps.exif_transpose(image, in_place=True)
    pixels = _rgb(image if in_place else ImageOps.exif_transpose(image))
    if pixels.shape[1::-1] == size or not _stretch(image):
        return pixels
    return np.array(Image.fromarray(pixels).resize(size, Image.Resampling.BILINEAR))


def image_size(path: str | Path) -> tuple[int, int]:
    """Width and height as displayed, from the file's header alone."""
    try:
        with Path(path).open("rb") as file, opened_image(file, str(path)) as image:
            return _displayed_size(image, str(path))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


def _displayed_size(image: Image.Image, name: str) -> tuple[int, int]:
    check_size(*image.size, name)
    sideways = image.getexif().get(ExifTags.Base.Orientation) in _SIDEWAYS
    # Pillow gives a TIFF's size as turned already.
    width, height = image.size[::-1] if sideways and image.format == "TIFF" else image.size
    if stretch := _stretch(image):
        width, height = round(width * max(1 / stretch, 1)), round(height * max(stretch, 1))
        check_size(width, height, name)
    return (height, width) if sideways else (width, height)


def _stretch(image: Image.Image) -> float | None:
    """How many times as high as wide a pixel is, where it is not square: a fax has 204 by 98 to the inch."""
    across, down = map(float, image.info.get("dpi") or (0, 0))
    # Viewers pass over what a photo states, which may be anything, and so do the tools that label it.
    is_scan = image.format == "TIFF" or round(across) in _FAX_DOTS
    if is_scan and across > 0 and down > 0 and _FAX_STRETCH[0] < max(across / down, down / across) < _FAX_STRETCH[1]:
        return across / down
    return None


def array_image(array: np.ndarray) -> np.ndarray:
    """A caller's grey, RGB or RGBA array of 8 or 16 bits as 8-bit RGB."""
    if array.ndim == 3 and array.shape[2] == 1:
        array = array[..., 0]
    has_shape = array.size and (array.ndim == 2 or (array.ndim == 3 and array.shape[2] in (3, 4)))
    if not has_shape or array.dtype not in (np.uint8, np.uint16):
        raise InputError(
            f"an image array is uint8 or uint16, of shape (H, W), (H, W, 3) or (H, W, 4): "
            f"this is {array.dtype} {array.shape}"
        )
    check_size(array.shape[1], array.shape[0], "array")
    if array.dtype == np.uint8 and array.shape[2:] == (3,):
        return array
    return _rgb(Image.fromarray(array if array.dtype == np.uint8 else _eight_bits(array)))


def _eight_bits(array: np.ndarray) -> np.ndarray:
    # Scanners often fill only 10 or 12 of the 16 bits, so the brightest pixel sets the scale.
    return (array.astype(np.float32) * (255 / max(float(array.max()), 1e-6))).clip(0, 255).round().astype(np.uint8)


def _rgb(image: Image.Image) -> np.ndarray:
    if image.mode.startswith(("I", "F")):
        image = Image.fromarray(_eight_bits(np.asarray(image)))
    if image.has_transparency_data:
        image = image.convert("RGBA")
        image = Image.alpha_composite(Image.new("RGBA", image.size, _ground_for(image)), image)
    # Converting it whole would hold three more copies, which for a phone's photo is the peak of a run's memory.
    pixels, rows = np.empty((image.height, image.width, 3), np.uint8), _STRIP_PIXELS // max(image.width, 1) + 1
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        pixels[top : top + rows] = np.asarray(strip.convert("RGB"))
    return pixels


def _ground_for(image: Image.Image) -> str:
    """White, unless what is opaque is light print. A sheet that was cut out reads well on either."""
    shades = np.array(image.convert("L").histogram(image.getchannel("A").point(lambda alpha: 255 * (alpha > 127))))
    is_sparse = shades.sum() < 0.4 * image.width * image.height
    return "black" if is_sparse and shades[_LIGHT_INK:].sum() > 0.5 * shades.sum() else "white"
