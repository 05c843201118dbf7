"""Transforms of the page's image, under PaddleOCR's names."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import Literal

import cv2
import numpy as np

from ppkie.data.imaug.base import TRANSFORMS, Sample, Transform
from ppkie.reading.files import stamp_of, with_image
from ppkie.structures import Page, geometry
from ppkie.utils.errors import UsageError

_STRIDE = 32
_CACHED_PIXELS = 100_000_000


def _fitted_size(width: int, height: int, img_scale: Sequence[int]) -> tuple[int, int]:
    """Within the long and short side of `img_scale`, then rounded up to the U-Net's stride."""
    scale = min(max(img_scale) / max(width, height), min(img_scale) / min(width, height))
    new_width, new_height = (max(math.ceil(int(side * scale + 0.5) / _STRIDE), 1) * _STRIDE for side in (width, height))
    return new_width, new_height


def _checked_scale(img_scale: Sequence[int]) -> Sequence[int]:
    if len(img_scale) != 2 or min(img_scale) < _STRIDE:
        raise UsageError(f"img_scale is [long side, short side], each {_STRIDE} or more, not {img_scale}")
    return img_scale


def _place_boxes(sample: Sample, boxes: np.ndarray, width: int, height: int) -> None:
    """Scale boxes from a `width` x `height` image to the sample's."""
    size = np.array(sample["image"].shape[1::-1] * 2)
    sample["boxes"] = (boxes * (size / [width, height, width, height])).clip(0, size).astype(np.float32)
    sample["image_mask"] = np.ones((1, size[1] // _STRIDE, size[0] // _STRIDE), np.float32)


@TRANSFORMS.register
class DecodeImage(Transform):
    """The page's `image` (H, W, 3), turned as its EXIF data says."""

    def __init__(self, img_mode: Literal["RGB", "BGR"] = "RGB", channel_first: Literal[False] = False) -> None:
        """`channel_first` is for PaddleOCR's configs: `ToCHWImage` moves the channels."""
        self.img_mode = img_mode

    def __call__(self, sample: Sample) -> None:
        image = with_image(sample["example"]).image
        assert image is not None
        sample["image"] = image if self.img_mode == "RGB" else image[..., ::-1]


@TRANSFORMS.register
class KieResize(Transform):
    """PaddleOCR's bilinear resize, of the image and of the boxes that `KieLabelEncode` made.

    The image fits the long and short side of `img_scale`. Each side is rounded, and rounded up to a multiple of 32.
    """

    def __init__(self, img_scale: Sequence[int] = (1024, 512)) -> None:
        self.img_scale = _checked_scale(img_scale)

    def __call__(self, sample: Sample) -> None:
        if "image" not in sample or "boxes" not in sample:
            raise UsageError("KieResize must come after DecodeImage and KieLabelEncode")
        height, width = sample["image"].shape[:2]
        sample["image"] = cv2.resize(sample["image"], _fitted_size(width, height, self.img_scale))
        _place_boxes(sample, sample["boxes"], width, height)


@TRANSFORMS.register
class ScaledImage(Transform):
    """The page's RGB `image` within the long and short side of `img_scale`, and its `boxes` (N, 4) there.

    Each side is rounded, and then rounded up to a multiple of 32. Pixels are averaged by area. A box is the left, top,
    right and bottom of its corners, clipped to the image. Decoded files are kept for the next epoch.
    """

    def __init__(self, img_scale: Sequence[int] = (1024, 512)) -> None:
        self.img_scale = _checked_scale(img_scale)
        self._from_file = lru_cache(_CACHED_PIXELS // math.prod(img_scale))(self._read)

    def _scaled(self, page: Page) -> tuple[np.ndarray, int, int]:
        image = with_image(page).image
        assert image is not None
        height, width = image.shape[:2]
        size = _fitted_size(width, height, self.img_scale)
        return cv2.resize(image, size, interpolation=cv2.INTER_AREA), width, height

    def _read(self, file: Path | None, _: object, number: int, origin: str, source: str) -> tuple[np.ndarray, int, int]:
        return self._scaled(Page(image_path=file, number=number, origin=origin, source=source))

    def __call__(self, sample: Sample) -> None:
        page = sample["example"]
        if page.image is None:
            file = page.image_path
            stamp = file and stamp_of(file)  # a review goes on while its files are replaced
            sample["image"], width, height = self._from_file(file, stamp, page.number, page.origin, page.source)
        else:
            sample["image"], width, height = self._scaled(page)
        sample["example"] = replace(page, width=width, height=height)
        _place_boxes(sample, geometry.bounds(page.points), width, height)


@TRANSFORMS.register
class NormalizeImage(Transform):
    """`image` becomes (`image` * `scale` - `mean`) / `std`, from pixels of 0 to 255."""

    def __init__(
        self,
        scale: float | str = 1,
        mean: Sequence[float] = (123.675, 116.28, 103.53),
        std: Sequence[float] = (58.395, 57.12, 57.375),
        order: Literal["hwc", "chw"] = "hwc",
    ) -> None:
        try:
            # PaddleOCR's configs often write `1./255.`
            numerator, _, denominator = str(scale).partition("/")
            self.scale = np.float32(Fraction(numerator) / Fraction(denominator or 1))
        except (ValueError, ZeroDivisionError) as error:
            raise UsageError(f"NormalizeImage.scale must be a number or a fraction, not {scale!r}") from error
        shape = (-1, 1, 1) if order == "chw" else (-1,)
        self.mean, self.std = (np.array(values, np.float32).reshape(shape) for values in (mean, std))

    def __call__(self, sample: Sample) -> None:
        sample["image"] = (sample["image"].astype(np.float32) * self.scale - self.mean) / self.std


@TRANSFORMS.register
class ToCHWImage(Transform):
    """`image` (H, W, 3) becomes (3, H, W)."""

    def __call__(self, sample: Sample) -> None:
        sample["image"] = sample["image"].transpose(2, 0, 1)
