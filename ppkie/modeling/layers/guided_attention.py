"""SMA's attention over nodes and over edges, each guided by a part of the question."""

from __future__ import annotations

import paddle
from paddle import Tensor, nn
from paddle.nn import functional

from ppkie.modeling.layers.masking import masked_softmax
from ppkie.modeling.layers.rows import neighbour_rows


class GuidedScores(nn.Layer):
    """w . (ReLU(W s) * ReLU(W x)) for a guide s (B, D) and features x (B, N, E): scores (B, N)."""

    def __init__(self, guide_dim: int, dim: int) -> None:
        super().__init__()
        self.guide, self.features = nn.Linear(guide_dim, dim), nn.Linear(dim, dim)
        self.weight = self.create_parameter([dim], default_initializer=nn.initializer.Normal(0, dim**-0.5))

    def forward(self, guide: Tensor, features: Tensor) -> Tensor:
        probe = functional.relu(self.guide(guide)) * self.weight
        return paddle.matmul(functional.relu(self.features(features)), probe.unsqueeze(2)).squeeze(2)


class EdgeAttention(nn.Layer):
    """One role's two steps: each node attends to its edges, and then the nodes compete on what they gathered."""

    def __init__(self, dim: int, edge_dim: int) -> None:
        super().__init__()
        self.relation = nn.Linear(5, edge_dim)
        self.own, self.other = (nn.Linear(dim, edge_dim, bias_attr=False) for _ in range(2))
        self.among_edges, self.among_nodes = GuidedScores(dim, edge_dim), GuidedScores(dim, edge_dim)

    def forward(
        self, guide: Tensor, nodes: Tensor, mask: Tensor, others: Tensor, neighbours: Tensor, relations: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The attention of each node (B, N), and what it gathered from its edges (B, N, E)."""
        edges = self.relation(relations) + neighbour_rows(self.other(others), neighbours) + self.own(nodes).unsqueeze(2)
        edges = functional.relu(edges)  # (B, N, K, E)
        is_edge = (neighbours > 0).astype(edges.dtype)
        scores = self.among_edges(guide, edges.flatten(1, 2)).reshape(paddle.shape(is_edge))
        gathered = paddle.matmul(masked_softmax(scores, is_edge).unsqueeze(2), edges).squeeze(2)
        return masked_softmax(self.among_nodes(guide, gathered), mask), gathered
