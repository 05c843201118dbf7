"""Cross-entropy on the classes of boxes and of their pieces, and on links."""

from __future__ import annotations

import paddle
from paddle import Tensor
from paddle.nn import functional

from ppkie.losses.means import counted_once, mean_over
from ppkie.modeling.layers.masking import mask_bias
from ppkie.utils.errors import UsageError

_FEW_CASES = 0.1  # the weight of a mean over one or a few cases on a page, beside that over its hundreds of pieces


def class_loss(logits: Tensor, targets: Tensor, smoothing: float = 0.0) -> Tensor:
    """Cross-entropy where `targets` may allow several classes. Both are (..., C); rows that allow none are left out."""
    log_probabilities = functional.log_softmax(logits)
    # Weighting the allowed classes by the model's own probabilities gives the gradient of -log P(any of them).
    weights = functional.softmax(logits.detach() + mask_bias(targets)) * targets
    labelled = weights.sum(axis=-1, keepdim=True)
    # Nothing else decides among several allowed classes, so smoothing such a row would make them all as likely.
    smoothed = smoothing * (targets.sum(axis=-1, keepdim=True) == 1).astype("float32")
    weights = (1 - smoothed) * weights + smoothed / logits.shape[-1]
    return mean_over(-(weights * log_probabilities).sum(), labelled.sum())


def somewhere_loss(logits: Tensor, marks: Tensor) -> Tensor:
    """For a value that stands in several places, of which one at least has its class. Both are (B, P, C).

    The place that the model already finds likeliest is taught most.
    """
    log_probabilities = functional.log_softmax(logits)
    weights = functional.softmax(log_probabilities.detach() + mask_bias(marks), axis=1) * marks
    return mean_over(-(weights * log_probabilities).sum(), weights.sum())


class KIELoss:
    """For `node_logits` and, where the head has them, `edge_logits`, `piece_logits`, `page_logits` and `linear_logits`.

    The edge loss is a mean over labelled pairs, or with `edge_per_box` a sum over each box's pairs,
    which keeps the few links of a page from drowning among its many pairs. It is 0 where no links are labelled.
    The joins and steps of a head that learns entities weigh as much as its links.
    """

    def __init__(
        self,
        node_weight: float = 1.0,
        edge_weight: float = 1.0,
        label_smoothing: float = 0.0,
        edge_per_box: bool = True,
    ) -> None:
        self.weights = dict.fromkeys(("loss_node", "loss_piece", "loss_linear"), node_weight) | {
            **dict.fromkeys(("loss_edge", "loss_join", "loss_step"), edge_weight),
            **dict.fromkeys(("loss_page", "loss_somewhere"), _FEW_CASES * node_weight),
        }
        self.label_smoothing, self.edge_per_box = label_smoothing, edge_per_box

    def __call__(self, outputs: dict[str, Tensor], batch: dict[str, Tensor]) -> dict[str, Tensor]:
        if "page_logits" in outputs:  # a head may know only the first of the kinds
            batch = {**batch, "page_targets": batch["page_targets"][:, : outputs["page_logits"].shape[1]]}
        parts = {
            f"loss_{level}": class_loss(outputs[f"{level}_logits"], batch[f"{level}_targets"], self.label_smoothing)
            for level in ("node", "piece", "page")
            if f"{level}_logits" in outputs
        }
        if "piece_logits" in outputs and "piece_somewhere" in batch:
            parts["loss_somewhere"] = somewhere_loss(outputs["piece_logits"], batch["piece_somewhere"])
        if "linear_logits" in outputs:
            linear = class_loss(outputs["linear_logits"], batch["node_targets"], self.label_smoothing)
            parts["loss_linear"] = linear + counted_once(outputs["penalty"])
        for link in ("edge", "join"):
            if f"{link}_labels" in batch and f"{link}_logits" in outputs:
                parts[f"loss_{link}"] = self._edge_loss(outputs[f"{link}_logits"], batch[f"{link}_labels"])
        if "piece_step_logits" in outputs:
            if "piece_step_targets" not in batch:
                raise UsageError("a head with `entities` needs the transform EntityTargets in place of LinkTargets")
            parts["loss_step"] = class_loss(outputs["piece_step_logits"], batch["piece_step_targets"])
        return {"loss": sum(self.weights[name] * part for name, part in parts.items()), **parts}

    def _edge_loss(self, logits: Tensor, labels: Tensor) -> Tensor:
        labelled = (labels >= 0).astype("float32")
        count = (labelled.max(axis=2) if self.edge_per_box else labelled).sum()
        if not float(count):
            return mean_over(paddle.zeros([]), count)
        return mean_over(functional.cross_entropy(logits, labels, ignore_index=-1, reduction="sum"), count)


class SDMGRLoss(KIELoss):
    """PaddleOCR's loss, which leaves out the boxes of class `ignore`."""

    def __init__(self, node_weight: float = 1.0, edge_weight: float = 1.0, ignore: int = 0) -> None:
        super().__init__(node_weight, edge_weight, edge_per_box=False)
        self.ignore = ignore

    def __call__(self, outputs: dict[str, Tensor], batch: dict[str, Tensor]) -> dict[str, Tensor]:
        targets = batch["node_targets"]
        kept = (paddle.arange(targets.shape[-1]) != self.ignore).astype("float32")
        return super().__call__(outputs, {**batch, "node_targets": targets * kept})
