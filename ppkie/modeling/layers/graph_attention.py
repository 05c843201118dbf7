"""Graph attention (Veličković et al. 2018), dense over a small graph."""

from __future__ import annotations

import paddle
from paddle import Tensor, nn
from paddle.nn import functional

from ppkie.modeling.layers.attention import join_heads, split_heads

_SLOPE = 0.1


class GraphAttention(nn.Layer):
    """Nodes (B, N, D) and a bias that bars non-neighbours (B, heads, N, N), to each head's nodes (B, heads, N, F)."""

    def __init__(self, dim: int, heads: int, width: int) -> None:
        super().__init__()
        self.heads = heads
        self.project = nn.Linear(dim, heads * width, bias_attr=False)
        # a . [Wf_i, Wf_j] is a term for i plus a term for j.
        self.scorer = self.create_parameter(
            [heads, width, 2], default_initializer=nn.initializer.Normal(0, width**-0.5)
        )

    def forward(self, nodes: Tensor, bias: Tensor) -> Tensor:
        values = split_heads(self.project(nodes), self.heads)
        # Paddle's gradient fails for a product that broadcasts the scorer over the batch.
        scorer = paddle.ones_like(values[:, :, :1, :1]) * self.scorer
        own, other = paddle.matmul(values, scorer).split(2, axis=3)  # (B, heads, N, 1) each
        ones = paddle.ones_like(own)
        # The sum over all pairs as a matrix product, which is much faster on a CPU than a broadcast.
        scores = paddle.matmul(paddle.concat([own, ones], 3), paddle.concat([ones, other], 3), transpose_y=True)
        if paddle.in_dynamic_mode():
            scores = functional.leaky_relu(scores, _SLOPE)
        else:
            # The ONNX converter loses that slope, and Paddle Inference drops a product once it is scaled directly.
            positive = functional.relu(scores)
            scores = positive + (scores - positive) * _SLOPE
        return paddle.matmul(functional.softmax(scores + bias), values)


class GAT(nn.Layer):
    """Two layers, each with ELU: the first joins its heads, and the second averages them. (B, N, D) to (B, N, F)."""

    def __init__(self, dim: int, heads: int, width: int, dropout: float) -> None:
        super().__init__()
        self.first, self.second = GraphAttention(dim, heads, width), GraphAttention(heads * width, heads, width)
        self.dropout = nn.Dropout(dropout)

    def forward(self, nodes: Tensor, bias: Tensor) -> Tensor:
        joined = join_heads(functional.elu(self.first(nodes, bias)))
        return functional.elu(self.second(self.dropout(joined), bias).mean(axis=1))
