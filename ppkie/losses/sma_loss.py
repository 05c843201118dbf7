"""SMA's loss: binary cross-entropy on every word and OCR token, since several may be right."""

from __future__ import annotations

from collections.abc import Mapping

from paddle import Tensor
from paddle.nn import functional

from ppkie.losses.means import mean_over


class SMALoss:
    """The sum over words and tokens, averaged over the steps of the answers that can be spelled."""

    def __call__(self, outputs: Mapping[str, Tensor], batch: Mapping[str, Tensor]) -> dict[str, Tensor]:
        steps, parts = batch["step_mask"], {}
        for kind in ("word", "token"):
            losses = functional.binary_cross_entropy_with_logits(
                outputs[f"{kind}_logits"], batch[f"{kind}_targets"], reduction="none"
            )
            parts[f"loss_{kind}"] = mean_over((losses.sum(axis=2) * steps).sum(), steps.sum())
        return {"loss": sum(parts.values()), **parts}
