"""A text's picture as a grid of regions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import cv2
import numpy as np

from ppkie.data.encoders import FrozenResNet
from ppkie.data.imaug.base import TRANSFORMS, Sample, Transform
from ppkie.reading.files import read_image
from ppkie.utils.errors import UsageError


@TRANSFORMS.register
class PictureRegions(Transform):
    """`regions` (R, C) from a frozen ResNet, and `has_picture` (1,). A text with no picture has one region of zeros.

    The picture is resized to `size` by `size`. 224 pixels and 4 `stages` give 49 regions, and so do 112 and 3.
    A model that met no picture in training (`saw_pictures`) is given none, since that part of it has learned nothing.
    """

    def __init__(
        self,
        model: str,
        size: int = 224,
        stages: int = 4,
        model_dir: str | None = None,
        keep_features: bool = False,
        saw_pictures: bool = True,
        is_new_training: bool = False,
    ) -> None:
        if not 32 <= size <= 1024:
            raise UsageError("PictureRegions.size must be from 32 to 1024")
        self.resnet, self.size = FrozenResNet(model, stages, model_dir, keep_features), size
        self.encoders = [self.resnet]
        self.saw_pictures, self._is_new_training = saw_pictures, is_new_training

    def fit(self, examples: Callable[[], Sequence[Any]], /) -> dict[str, Any]:
        if self._is_new_training:
            self.saw_pictures = any(passage.has_picture for passage in examples())
        return {"region_dim": self.resnet.dim, "saw_pictures": self.saw_pictures}

    def __call__(self, sample: Sample) -> None:
        passage = sample["example"]
        has_picture = passage.has_picture and self.saw_pictures
        sample["has_picture"] = np.array([has_picture], np.float32)
        if not has_picture:
            sample["regions"] = np.zeros((1, self.resnet.dim), np.float32)
            return
        image = read_image(passage.image_path) if passage.image is None else passage.image
        regions = self.resnet(cv2.resize(image, (self.size, self.size), interpolation=cv2.INTER_AREA))
        sample["regions"] = regions.reshape(-1, regions.shape[-1])
