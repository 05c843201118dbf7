"""MAF's joint loss: the CRF's, and the self-supervised ones of alignment and matching."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import paddle
from paddle import Tensor
from paddle.nn import functional

from ppkie.losses.crf_loss import CRFLoss
from ppkie.losses.means import mean_over
from ppkie.modeling.layers.masking import mask_bias


class MAFLoss:
    """`crf_weight` * CRF + (1 - `crf_weight`) * (matching + alignment). Posts with no picture add to the CRF's only.

    Alignment is InfoNCE over the batch, with `picture_weight` on finding a picture's text and the rest on the reverse.
    """

    def __init__(
        self, classes: Sequence[str], crf_weight: float = 0.62, temperature: float = 0.1, picture_weight: float = 0.7
    ) -> None:
        self.crf, self.crf_weight = CRFLoss(classes), crf_weight
        self.temperature, self.picture_weight = temperature, picture_weight

    def __call__(self, outputs: Mapping[str, Tensor], batch: Mapping[str, Tensor]) -> dict[str, Tensor]:
        pictured, parts = batch["has_picture"][:, 0], {}
        if "text_projection" in outputs:
            parts["loss_alignment"] = self._alignment(
                outputs["text_projection"], outputs["picture_projection"], pictured
            )
        if "match_logits" in outputs:
            # In a batch of one, the swapped picture is the text's own.
            both = pictured * pictured.roll(1) * float(len(pictured) > 1)
            losses = functional.softplus(-outputs["match_logits"]) + functional.softplus(outputs["swapped_logits"])
            parts["loss_matching"] = _mean(losses[:, 0] / 2, both)
        crf = self.crf(outputs, batch)["loss"]
        return {"loss": self.crf_weight * crf + (1 - self.crf_weight) * sum(parts.values()), "loss_crf": crf, **parts}

    def _alignment(self, texts: Tensor, pictures: Tensor, pictured: Tensor) -> Tensor:
        cosines = paddle.matmul(functional.normalize(pictures), functional.normalize(texts), transpose_y=True)
        to_text, to_picture = (
            -paddle.diagonal(functional.log_softmax(each / self.temperature + mask_bias(pictured)))
            for each in (cosines, cosines.t())
        )
        return _mean(self.picture_weight * to_text + (1 - self.picture_weight) * to_picture, pictured)


def _mean(losses: Tensor, mask: Tensor) -> Tensor:
    return mean_over((losses * mask).sum(), mask.sum())
