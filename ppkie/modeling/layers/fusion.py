"""Block fusion of two modalities (Ben-Younes et al., "BLOCK", AAAI 2019), as SDMGR uses it."""

from __future__ import annotations

import math

import paddle
from paddle import Tensor, nn


def _inverse_root(values: Tensor, epsilon: float) -> Tensor:
    # Paddle 2's ONNX converter drops a plain number this small from a sum, and keeps a tensor.
    return paddle.rsqrt(values + paddle.full([1], epsilon, values.dtype))


def unit_length(vectors: Tensor, epsilon: float = 1e-12) -> Tensor:
    """L2 normalisation of the last axis, with a finite gradient at zero."""
    return vectors * _inverse_root((vectors * vectors).sum(axis=-1, keepdim=True), epsilon)


def signed_sqrt(values: Tensor) -> Tensor:
    """sign(x) sqrt(|x|), with a finite gradient at zero."""
    return values * _inverse_root(values.abs(), 1e-6)


class BlockFusion(nn.Layer):
    """A bilinear product of two vectors, held to a block-diagonal form of low rank."""

    def __init__(
        self, first_dim: int, second_dim: int, out_dim: int, joint_dim: int = 1024, chunks: int = 20, rank: int = 15
    ) -> None:
        super().__init__()
        size = math.ceil(joint_dim / chunks)
        self.sizes = [min(size, joint_dim - start) for start in range(0, joint_dim, size)]
        self.rank = rank
        self.linear0, self.linear1 = nn.Linear(first_dim, joint_dim), nn.Linear(second_dim, joint_dim)
        self.merge_linears0 = nn.LayerList([nn.Linear(size, size * rank) for size in self.sizes])
        self.merge_linears1 = nn.LayerList([nn.Linear(size, size * rank) for size in self.sizes])
        self.linear_out = nn.Linear(joint_dim, out_dim)

    def forward(self, first: Tensor, second: Tensor) -> Tensor:
        """(M, first_dim) and (M, second_dim) to (M, out_dim)."""
        firsts, seconds = self.linear0(first).split(self.sizes, axis=1), self.linear1(second).split(self.sizes, axis=1)
        blocks = []
        for index, size in enumerate(self.sizes):
            product = self.merge_linears0[index](firsts[index]) * self.merge_linears1[index](seconds[index])
            blocks.append(unit_length(signed_sqrt(product.reshape([-1, self.rank, size]).sum(axis=1))))
        return self.linear_out(paddle.concat(blocks, axis=1))
