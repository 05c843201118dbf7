"""Picking rows of a batch by index."""

from __future__ import annotations

import paddle
from paddle import Tensor
from paddle.nn import functional


def rows_of(table: Tensor, indices: Tensor) -> Tensor:
    """Each page's own rows: a table (B, N, D) and indices (B, ...) give (B, ..., D)."""
    sizes = paddle.ones_like(table[:, :, 0]).sum(axis=1)
    offsets = (sizes.cumsum(axis=0) - sizes).astype("int64").reshape([-1] + [1] * (indices.ndim - 1))
    if paddle.in_dynamic_mode():
        # The same as the gather below, with a much faster gradient; it does not export for a table of varying size.
        return functional.embedding(indices + offsets, table.flatten(0, 1))
    return paddle.gather_nd(table.flatten(0, 1), (indices + offsets).unsqueeze(-1))


def neighbour_rows(table: Tensor, neighbours: Tensor) -> Tensor:
    """As `rows_of`, for indices that count from 1. An index of 0 gives zeros."""
    return rows_of(paddle.concat([paddle.zeros_like(table[:, :1]), table], axis=1), neighbours)
