"""A transformer layer whose attention takes a bias for each pair."""

from __future__ import annotations

import paddle
from paddle import Tensor, nn
from paddle.nn import functional


class BiasedAttentionLayer(nn.Layer):
    """Pre-norm self-attention and a feed-forward block. Padding is masked through the bias."""

    def __init__(self, width: int, heads: int, dropout: float) -> None:
        super().__init__()
        self.heads, self.head_width = heads, width // heads
        self.attention_norm, self.forward_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.query, self.merge = nn.Linear(width, width), nn.Linear(width, width)
        self.key, self.value = nn.Linear(width, width, bias_attr=False), nn.Linear(width, width, bias_attr=False)
        self.widen, self.narrow = nn.Linear(width, 2 * width), nn.Linear(2 * width, width)
        self.dropout = nn.Dropout(dropout)

    def forward(self, states: Tensor, bias: Tensor, memory: Tensor | None = None) -> Tensor:
        """States (B, N, D) and bias (B, heads, N, N) to new states.

        They also attend to `memory` (B, M, D), if given, whose M columns come first in the bias.
        """
        normed = self.attention_norm(states)
        seen = normed if memory is None else paddle.concat([self.attention_norm(memory), normed], axis=1)
        queries, keys = self._by_head(self.query(normed)), self._by_head(self.key(seen))
        values = self._by_head(self.value(seen))
        weights = functional.softmax(paddle.matmul(queries * self.head_width**-0.5, keys, transpose_y=True) + bias)
        states = states + self.dropout(self.merge(paddle.matmul(weights, values).transpose([0, 2, 1, 3]).flatten(2)))
        return states + self.dropout(self.narrow(functional.relu(self.widen(self.forward_norm(states)))))

    def _by_head(self, states: Tensor) -> Tensor:
        """(B, N, D) to (B, heads, N, D / heads)."""
        return states.reshape([0, 0, self.heads, self.head_width]).transpose([0, 2, 1, 3])
