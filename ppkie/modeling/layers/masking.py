"""Keeping padding out of softmaxes and means. A mask is 1 over what is there and 0 over padding."""

from __future__ import annotations

import paddle
from paddle import Tensor
from paddle.nn import functional

MASKED = -1e4  # nothing is left of it after a softmax, and half precision holds it


def mask_bias(mask: Tensor) -> Tensor:
    return paddle.scale(mask, -MASKED, MASKED)


def attention_bias(allowed: Tensor, heads: int) -> Tensor:
    """(B, N, M) to (B, heads, N, M). It is made whole, since a broadcast sum is several times slower on a CPU."""
    return paddle.concat([mask_bias(allowed).unsqueeze(1)] * heads, axis=1)


def pair_mask(queries: Tensor, keys: Tensor) -> Tensor:
    """(B, N) and (B, M) to (B, N, M): every query, padded or not, may see the keys that are there."""
    return paddle.matmul(paddle.ones_like(queries).unsqueeze(2), keys.unsqueeze(1))


def masked_softmax(scores: Tensor, mask: Tensor) -> Tensor:
    """Over the last axis. A row with nothing in it gives zeros."""
    return functional.softmax(scores + mask_bias(mask)) * mask


def weighted_sum(weights: Tensor, states: Tensor) -> Tensor:
    """(B, N) and (B, N, D) to (B, D)."""
    return paddle.matmul(weights.unsqueeze(1), states).squeeze(1)


def masked_mean(states: Tensor, mask: Tensor) -> Tensor:
    """(B, N, D) to (B, D). With nothing to average it gives zeros."""
    return weighted_sum(mask / mask.sum(axis=1, keepdim=True).clip(min=1), states)
