"""The likelihood of a linear-chain CRF, batched and masked."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import paddle
from paddle import Tensor
from paddle.nn import functional

from ppkie.losses.means import mean_of_examples
from ppkie.structures.tags import TagScheme

_RESCALED_EVERY = 4  # steps; double precision holds what so few can shrink a sum to


def log_likelihood(emissions: Tensor, transitions: Tensor, allowed: Tensor, tags: Tensor) -> Tensor:
    """(B,), of `tags` (B, N), which are -1 over padding, among the paths that `allowed` (K + 1, K + 1) permits.

    The forward algorithm runs on probabilities, where a step is one matrix product, and not on their logarithms.
    """
    emissions, transitions = emissions.astype("float64"), transitions.astype("float64")
    count = emissions.shape[2]
    mask = (tags >= 0).astype("float64")
    emissions = emissions - emissions.detach().max(axis=2, keepdim=True)

    # Padding counts as the boundary, so that a path's last real step is the one to its end.
    ends = paddle.full([tags.shape[0], 1], count, "int64")
    path = paddle.concat([ends, paddle.where(tags >= 0, tags, ends), ends], axis=1)
    steps = functional.one_hot(path, count + 1).astype("float64")
    is_real = paddle.concat([paddle.ones_like(mask[:, :1]), mask], axis=1)
    score = (emissions * steps[:, 1:-1, :count]).sum(axis=[1, 2])
    score += ((paddle.matmul(steps[:, :-1], transitions) * steps[:, 1:]).sum(axis=2) * is_real).sum(axis=1)

    moves = paddle.exp(transitions) * allowed
    inner, weights = moves[:count, :count], paddle.unbind(paddle.exp(emissions), axis=1)
    alphas, scales = [moves[count, :count] * weights[0]], [paddle.ones_like(mask[:, :1])] * len(weights)
    for at in range(1, len(weights)):
        alpha = paddle.matmul(alphas[-1], inner) * weights[at]
        if at % _RESCALED_EVERY == 0:
            scales[at] = alpha.detach().sum(axis=1, keepdim=True)
            alpha = alpha / scales[at]
        alphas.append(alpha)
    is_last = mask - paddle.concat([mask, paddle.zeros_like(mask[:, :1])], axis=1)[:, 1:]
    totals = (paddle.matmul(paddle.stack(alphas, axis=1), moves[:count, count:]).squeeze(2) * is_last).sum(axis=1)
    scaling = (paddle.log(paddle.concat(scales, axis=1)) * mask).sum(axis=1)
    is_filled = mask[:, 0]
    return ((score - paddle.log(totals + (1 - is_filled)) - scaling) * is_filled).astype("float32")


class CRFLoss:
    """The mean over sentences of the negative log likelihood. L2 is the optimiser's `regularizer`."""

    def __init__(self, classes: Sequence[str]) -> None:
        self.allowed = paddle.to_tensor(TagScheme(classes).allowed.astype("float64"))

    def __call__(self, outputs: Mapping[str, Tensor], batch: Mapping[str, Tensor]) -> dict[str, Tensor]:
        likelihoods = log_likelihood(outputs["emissions"], outputs["transitions"][0], self.allowed, batch["tag_labels"])
        return {"loss": -mean_of_examples(likelihoods)}
