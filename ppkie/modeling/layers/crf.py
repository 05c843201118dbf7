"""A linear-chain CRF's parameters. `losses/crf_loss.py` has its likelihood, and `postprocess/viterbi.py` decodes."""

from __future__ import annotations

from collections.abc import Sequence

import paddle
from paddle import Tensor, nn

from ppkie.structures.tags import TagScheme


class CRF(nn.Layer):
    """States (B, N, D) to `emissions` (B, N, K) and `transitions` (B, K + 1, K + 1), over the classes' BIOES tags.

    A transition goes from the row's tag to the column's. The last index stands for a text's two ends.
    """

    def __init__(self, dim: int, classes: Sequence[str]) -> None:
        super().__init__()
        count = len(TagScheme(classes).tags)
        self.emit = nn.Linear(dim, count)
        self.transitions = self.create_parameter([count + 1] * 2, default_initializer=nn.initializer.Constant(0))

    def forward(self, states: Tensor) -> dict[str, Tensor]:
        emissions = self.emit(states)
        return {"emissions": emissions, "transitions": paddle.ones_like(emissions[:, :1, :1]) * self.transitions}


class TaggingHead(nn.Layer):
    """A head that ends in `self.crf`. From a model with other classes, each tag keeps its emissions by name."""

    class_layers = ("crf",)

    @staticmethod
    def column_names(classes: Sequence[str]) -> list[str]:
        return TagScheme(classes).names
