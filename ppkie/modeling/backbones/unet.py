"""SDMGR's visual backbone: a U-Net whose features are pooled inside each box.

Layers have the names of PaddleOCR's, so that its checkpoints load.
"""

from __future__ import annotations

from typing import ClassVar

import paddle
from paddle import Tensor, nn
from paddle.nn import functional
from paddle.vision.ops import roi_align

from ppkie.modeling.layers.tiled_convolution import TiledConv
from ppkie.registries import BACKBONES

_ROI_SIZE = 7
_BILINEAR = (0.25, 0.75, 0.75, 0.25)  # a pixel's share in the four nearest of a row twice as long


def _masked(features: Tensor, mask: Tensor | None) -> Tensor:
    """Zero a batch's padding, so that a convolution sees there what it sees past an image's edge."""
    return features if mask is None else features * _mask_like(mask, features)


def _mask_like(mask: Tensor, features: Tensor) -> Tensor:
    return functional.interpolate(mask, size=features.shape[2:], mode="nearest")


def _doubled(features: Tensor) -> Tensor:
    """Bilinear enlargement by two."""
    if paddle.in_dynamic_mode():
        return functional.interpolate(features, scale_factor=2, mode="bilinear", align_corners=False)
    # oneDNN refuses Paddle 3.3's interpolation in any form, so an export has the same sum as a transposed convolution.
    # `pad` and `groups` would be shorter to write, but oneDNN has no fast form of them.
    features = paddle.concat([features[:, :, :1], features, features[:, :, -1:]], axis=2)
    features = paddle.concat([features[:, :, :, :1], features, features[:, :, :, -1:]], axis=3)
    spread = paddle.to_tensor([[down * across for across in _BILINEAR] for down in _BILINEAR], "float32")
    weight = paddle.eye(features.shape[1]).unsqueeze([2, 3]) * spread  # each channel goes only to itself
    return functional.conv2d_transpose(features, weight, stride=2, padding=3)


class _TwoConvolutions(nn.Layer):
    def __init__(self, in_channels: int, channels: int) -> None:
        super().__init__()
        self.conv1 = TiledConv(in_channels, channels)
        self.bn1 = nn.BatchNorm2D(channels)
        self.conv2 = TiledConv(channels, channels)
        self.bn2 = nn.BatchNorm2D(channels)

    def convolve(self, features: Tensor, mask: Tensor | None) -> Tensor:
        features = _masked(functional.relu(self.bn1(self.conv1(features))), mask)
        return _masked(functional.relu(self.bn2(self.conv2(features))), mask)


class Encoder(_TwoConvolutions):
    def __init__(self, in_channels: int, channels: int, pools: bool = True) -> None:
        super().__init__(in_channels, channels)
        self.pools = pools

    def forward(self, features: Tensor, mask: Tensor | None) -> Tensor:
        features = self.convolve(features, mask)
        return _masked(functional.max_pool2d(features, 3, stride=2, padding=1), mask) if self.pools else features


class Decoder(_TwoConvolutions):
    def __init__(self, channels: int) -> None:
        super().__init__(2 * channels, channels)
        self.conv0 = nn.Conv2D(2 * channels, channels, 1, bias_attr=False)
        self.bn0 = nn.BatchNorm2D(channels)

    def forward(self, skip: Tensor, coarse: Tensor, mask: Tensor | None) -> Tensor:
        coarse = _masked(functional.relu(self.bn0(self.conv0(coarse))), mask)
        enlarged = _doubled(coarse)
        if mask is not None:
            # Dividing by the enlarged mask takes the padding's share out of the pixels along the edge.
            enlarged = _masked(enlarged / _doubled(_mask_like(mask, coarse)).clip(min=0.1), mask)
        return self.convolve(paddle.concat([skip, enlarged], axis=1), mask)


class UNet(nn.Layer):
    """(B, 3, H, W) to (B, channels, H, W)."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.down1 = Encoder(3, channels, pools=False)
        self.down2, self.down3, self.down4, self.down5 = (Encoder(channels * n, channels * n * 2) for n in (1, 2, 4, 8))
        self.up1, self.up2, self.up3, self.up4 = (Decoder(channels * n) for n in (1, 2, 4, 8))

    def forward(self, features: Tensor, mask: Tensor | None) -> Tensor:
        skips = []
        for encoder in (self.down1, self.down2, self.down3, self.down4):
            features = encoder(features, mask)
            skips.append(features)
        features = self.down5(features, mask)
        for level, decoder in ((3, self.up4), (2, self.up3), (1, self.up2), (0, self.up1)):
            features = decoder(skips[level], features, mask)
        return features


class KieBackbone(nn.Layer):
    """`visual` (B, N, channels): the maximum of the U-Net's features over a 7 x 7 RoIAlign of each box."""

    inputs: ClassVar = {"image": (3, None, None), "boxes": (None, 4)}

    def __init__(self, channels: int = 16) -> None:
        super().__init__()
        self.img_feat = UNet(channels)
        self.sizes = {"visual_dim": channels}

    def forward(self, image: Tensor, boxes: Tensor, image_mask: Tensor | None = None) -> dict[str, Tensor]:
        # Batch norm mixes the pages of a training batch anyway, and a single page has no padding.
        mask = None if self.training or image.shape[0] == 1 else image_mask
        features = self.img_feat(image, mask)
        if mask is not None:
            features = _with_repeated_edges(features, _mask_like(mask, features))
        pages, channels = image.shape[0], self.sizes["visual_dim"]
        counts = paddle.ones_like(boxes[:, :, 0]).sum(axis=1).astype("int32")
        starts, ends = boxes.reshape([-1, 4]).split(2, axis=1)
        # RoIAlign divides by zero on a box of no size, which padding is.
        regions = paddle.concat([starts, paddle.maximum(ends, starts + 0.01)], axis=1)
        pooled = roi_align(features, regions, counts, _ROI_SIZE, sampling_ratio=0)  # 0: by the box's size
        return {"visual": functional.max_pool2d(pooled, _ROI_SIZE).reshape([pages, -1, channels])}


def _with_repeated_edges(features: Tensor, mask: Tensor) -> Tensor:
    """RoIAlign repeats an image's last row and column, so the padding must start with copies of them."""
    for axis in (2, 3):
        edge = (paddle.roll(mask, 1, axis) - mask).clip(min=0)
        features, mask = features + paddle.roll(features, 1, axis) * edge, mask + edge
    return features


BACKBONES.register(KieBackbone, "Kie_backbone")
