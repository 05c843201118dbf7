"""An LSTM in both directions, whose result does not depend on a batch's padding."""

from __future__ import annotations

import paddle
from paddle import Tensor, nn

from ppkie.modeling.layers.rows import rows_of


class BiLSTM(nn.Layer):
    """(B, N, D) to (B, N, 2 * `width`)."""

    def __init__(self, dim: int, width: int) -> None:
        super().__init__()
        self.onward, self.reverse = nn.LSTM(dim, width), nn.LSTM(dim, width)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        # Each text is turned round within its own length, so that its padding still comes last.
        mirrored = (mask.sum(axis=1, keepdim=True) - mask.cumsum(axis=1)).astype("int64")
        backward = rows_of(self.reverse(rows_of(states, mirrored))[0], mirrored)
        return paddle.concat([self.onward(states)[0], backward], axis=2)
