"""Multi-head attention, and a transformer layer whose attention takes a bias for each pair."""

from __future__ import annotations

import paddle
from paddle import Tensor, nn
from paddle.nn import functional


def split_heads(states: Tensor, heads: int) -> Tensor:
    """(B, N, D) to (B, heads, N, D / heads)."""
    return states.reshape([0, 0, heads, states.shape[2] // heads]).transpose([0, 2, 1, 3])


def join_heads(states: Tensor) -> Tensor:
    return states.transpose([0, 2, 1, 3]).reshape([0, 0, states.shape[1] * states.shape[3]])


def attend(
    queries: Tensor, keys: Tensor, values: Tensor, heads: int, bias: Tensor = None, dropout: nn.Layer = None
) -> Tensor:
    """Queries (B, N, D) over keys and values (B, M, D). `bias` (B, heads, N, M) is what masks padding."""
    queries, keys, values = (split_heads(states, heads) for states in (queries, keys, values))
    scores = paddle.matmul(queries * queries.shape[3] ** -0.5, keys, transpose_y=True)
    weights = functional.softmax(scores if bias is None else scores + bias)
    return join_heads(paddle.matmul(weights if dropout is None else dropout(weights), values))


class BiasedAttentionLayer(nn.Layer):
    """Pre-norm self-attention and a feed-forward block. Padding is masked through the bias."""

    def __init__(self, width: int, heads: int, dropout: float) -> None:
        super().__init__()
        self.heads = heads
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
        attended = attend(self.query(normed), self.key(seen), self.value(seen), self.heads, bias)
        states = states + self.dropout(self.merge(attended))
        return states + self.dropout(self.narrow(functional.relu(self.widen(self.forward_norm(states)))))
