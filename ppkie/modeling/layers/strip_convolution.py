"""A 3 x 3 convolution that stays in the processor's cache.

Paddle's CPU kernel unfolds a whole image ninefold before it multiplies, and on a page that copy is most of the time.
It takes a batch one image at a time, so a page cut into strips is unfolded a strip at a time. The sums are the same.
"""

from __future__ import annotations

import numpy as np
import paddle
from paddle import Tensor, nn
from paddle.nn import functional

_ROWS = 4
_LEAST_VALUES = 2**20  # in one image: a smaller one gains less than the cutting costs


class StripConv(nn.Conv2D):
    def __init__(self, in_channels: int, channels: int) -> None:
        super().__init__(in_channels, channels, 3, padding=1, bias_attr=False)

    def forward(self, features: Tensor) -> Tensor:
        if not paddle.in_dynamic_mode() or not features.place.is_cpu_place():
            return super().forward(features)
        pages, channels, height, width = features.shape
        if height % _ROWS or channels * height * width < _LEAST_VALUES:
            return super().forward(features)
        # Each strip has a row more above and below. Past the image, that is a row of zeros, which is stored last.
        rows = paddle.concat([features.reshape([-1, width]), paddle.zeros([1, width], features.dtype)])
        places = np.arange(len(rows) - 1).reshape(pages, channels, height)
        places = np.pad(places, [(0, 0), (0, 0), (1, 1)], constant_values=len(rows) - 1)
        windows = np.lib.stride_tricks.sliding_window_view(places, _ROWS + 2, axis=2)[:, :, ::_ROWS]
        strips = _gathered(rows, windows.transpose(0, 2, 1, 3)).reshape([-1, channels, _ROWS + 2, width])
        results = functional.conv2d(strips, self.weight, padding=[0, 1]).reshape([-1, _ROWS * width])
        order = np.arange(len(results)).reshape(pages, height // _ROWS, -1).transpose(0, 2, 1)
        return _gathered(results, order).reshape([pages, -1, height, width])


def _gathered(rows: Tensor, places: np.ndarray) -> Tensor:
    return paddle.gather(rows, paddle.to_tensor(places.ravel()))
