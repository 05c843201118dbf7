"""A linear classifier of boxes. With few labels it is as good as a network, and wrong about other boxes."""

from __future__ import annotations

import paddle
from paddle import Tensor, nn
from paddle.nn import functional

from ppkie.modeling.layers.rows import neighbour_rows

_SCALE = 20  # lets weights that start at 0 grow within the few steps of a fine-tuning
_DROPOUT = 0.2
_NEIGHBOUR_WEIGHT = 0.5
_L2 = 5e-5  # Adam moves a rare n-gram as far as a common one, and weight decay does not hold it back


class LinearClassifier(nn.Layer):
    """Logits (B, N, C) from the n-grams of a box and of its neighbours, and from its dense features."""

    def __init__(self, buckets: int, neighbours: int, features: int, classes: int) -> None:
        super().__init__()
        zeros = nn.initializer.Constant(0)
        self.tables = nn.LayerList([nn.Embedding(buckets, classes, weight_attr=zeros) for _ in range(1 + neighbours)])
        self.dense = nn.Linear(features, classes, weight_attr=zeros, bias_attr=False)

    def forward(self, grams: Tensor, neighbours: Tensor, features: Tensor) -> Tensor:
        present = (grams > 0).astype("float32")
        weights = present * paddle.rsqrt(present.sum(axis=2, keepdim=True).clip(min=1))
        weights = functional.dropout(weights, _DROPOUT, training=self.training).unsqueeze(2)
        own, *offered = (paddle.matmul(weights, table(grams)).squeeze(2) for table in self.tables)
        around = sum(neighbour_rows(logits, neighbours[:, :, side]) for side, logits in enumerate(offered))
        return _SCALE * (own + _NEIGHBOUR_WEIGHT * around + self.dense(features))

    def penalty(self) -> Tensor:
        return _L2 * _SCALE**2 / 2 * sum(weight.square().sum() for weight in self.parameters())
