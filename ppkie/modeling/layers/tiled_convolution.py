"""A 3 x 3 convolution that stays in the processor's cache.

Paddle's CPU kernel unfolds a whole image ninefold before it multiplies, and on a page that copy is most of the time.
This kernel unfolds a tile at a time, and its two gradients share one unfolding. The sums are the same.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np
import paddle
from paddle import Tensor, nn

_LEAST_VALUES = 2**17  # in one image: a smaller one fits the cache as it is
_TILE_VALUES, _LEAST_TILE = 2**17, 512


class TiledConv(nn.Conv2D):
    def __init__(self, in_channels: int, channels: int) -> None:
        super().__init__(in_channels, channels, 3, padding=1, bias_attr=False)

    def forward(self, features: Tensor) -> Tensor:
        if paddle.in_dynamic_mode() and features.place.is_cpu_place() and np.prod(features.shape[1:]) >= _LEAST_VALUES:
            return _Kernel.apply(features, self.weight)
        return super().forward(features)


class _Kernel(paddle.autograd.PyLayer):
    @staticmethod
    def forward(saved: Any, features: Tensor, weight: Tensor) -> Tensor:
        saved.save_for_backward(features, weight)
        saved.is_input = features.stop_gradient
        images, filters = features.numpy(), weight.numpy().reshape(weight.shape[0], -1)
        output = np.empty([len(images), len(filters), *images.shape[2:]], images.dtype)
        for image, result in zip(images, output, strict=True):
            result = result.reshape(len(filters), -1)
            for pixels, unfolded in _tiles(image):
                np.matmul(filters, unfolded, out=result[:, pixels])
        return paddle.to_tensor(output)

    @staticmethod
    def backward(saved: Any, gradient: Tensor) -> tuple[Tensor | None, Tensor]:
        features, weight = saved.saved_tensor()
        channels = weight.shape[1]
        # The gradient of a convolution is a convolution with the filters mirrored.
        mirrored = weight.numpy()[:, :, ::-1, ::-1].transpose(1, 0, 2, 3).reshape(channels, -1)
        of_features, of_mirrored = np.empty(features.shape, mirrored.dtype), np.zeros_like(mirrored)
        for image, incoming, result in zip(features.numpy(), gradient.numpy(), of_features, strict=True):
            image, result = image.reshape(channels, -1), result.reshape(channels, -1)
            for pixels, unfolded in _tiles(incoming):
                np.matmul(mirrored, unfolded, out=result[:, pixels])
                of_mirrored += image[:, pixels] @ unfolded.T
        of_weight = of_mirrored.reshape(channels, -1, 3, 3).transpose(1, 0, 2, 3)[:, :, ::-1, ::-1]
        return None if saved.is_input else paddle.to_tensor(of_features), paddle.to_tensor(of_weight.copy())


def _tiles(image: np.ndarray) -> Iterator[tuple[slice, np.ndarray]]:
    """A few rows of (C, H, W) at a time: their place among its pixels, and each one's neighbourhood, (9 C, pixels)."""
    channels, height, width = image.shape
    rows = -(-max(_TILE_VALUES // (9 * channels), _LEAST_TILE) // width)
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(image, [(0, 0), (1, 1), (1, 1)]), (1, 3, 3))[:, :, :, 0]
    for top in range(0, height, rows):
        unfolded = windows[:, top : top + rows].transpose(0, 3, 4, 1, 2).reshape(9 * channels, -1)
        yield slice(top * width, (top + rows) * width), unfolded
