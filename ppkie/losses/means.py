"""Means over a whole batch, of which a process may hold only a share.

Each gives this process's part of the mean, so the parts and their gradients add up to those of the whole batch.
A loss must call these in the same order whatever its examples are.
"""

from __future__ import annotations

import numpy as np
import paddle
from paddle import Tensor

from ppkie.utils.distributed import summed


def mean_over(total: Tensor, count: Tensor) -> Tensor:
    """`total` over the number of boxes, pairs or steps, of which this process has `count`. It is 0 with none."""
    # A NaN stays in this process's total, so that the error names the examples that caused it.
    return total / paddle.full_like(count, max(summed(float(np.nan_to_num(float(count)))), 1))


def mean_of_examples(losses: Tensor) -> Tensor:
    """From a loss for each example, (B,)."""
    return losses.mean() * (len(losses) / summed(len(losses)))


def counted_once(penalty: Tensor) -> Tensor:
    """For a term of the weights alone, which every process computes in full."""
    return penalty / summed(1)
