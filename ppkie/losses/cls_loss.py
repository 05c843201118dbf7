"""Cross-entropy of a text's class."""

from __future__ import annotations

from collections.abc import Mapping

from paddle import Tensor
from paddle.nn import functional

from ppkie.losses.means import mean_of_examples


class ClsLoss:
    def __init__(self, label_smoothing: float = 0.0) -> None:
        self.label_smoothing = label_smoothing

    def __call__(self, outputs: Mapping[str, Tensor], batch: Mapping[str, Tensor]) -> dict[str, Tensor]:
        count = outputs["logits"].shape[1]
        wanted = functional.label_smooth(
            functional.one_hot(batch["class_labels"][:, 0], count), None, self.label_smoothing
        )
        return {"loss": -mean_of_examples((wanted * functional.log_softmax(outputs["logits"])).sum(axis=1))}
