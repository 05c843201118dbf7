"""Mixed precision: a forward pass in 16 bits, with the weights and the loss in float32."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import paddle
from paddle import Tensor, nn

from ppkie.utils.log import logger

_GROWTH_STEPS = 2000


@dataclass
class LossScale:
    """Multiplies the loss, so that small gradients survive float16.

    A dynamic scale halves when a gradient overflows, and doubles after `_GROWTH_STEPS` steps where none did.
    `paddle.amp.GradScaler` does the same but switches itself off on a CPU, where nothing could then test it.
    """

    value: float
    is_dynamic: bool
    good_steps: int = 0

    def unscale(self, parameters: Sequence[Tensor]) -> bool:
        """Divide the gradients by the scale, and say whether they are fit for a step."""
        gradients = [parameter.grad for parameter in parameters if parameter.grad is not None]
        with paddle.no_grad():
            for gradient in gradients:
                gradient.scale_(1 / self.value)
        are_finite = bool(paddle.stack([gradient.isfinite().all().astype("int32") for gradient in gradients]).min())
        if not are_finite:
            logger.info(f"a gradient overflowed at a loss scale of {self.value:g}: the step is left out")
        if self.is_dynamic:
            self.good_steps = self.good_steps + 1 if are_finite else 0
            if not are_finite:
                self.value = max(self.value / 2, 1)
            elif self.good_steps == _GROWTH_STEPS:
                self.value, self.good_steps = self.value * 2, 0
        return are_finite


class Precision:
    """How a training step computes, from the `Global` section. `scale` is None unless that is in float16."""

    def __init__(self, settings: Mapping[str, Any], on_gpu: bool) -> None:
        self.settings, self.is_mixed = settings, settings["use_amp"] and on_gpu
        if settings["use_amp"] and not on_gpu:
            logger.warning("Global.use_amp needs a GPU: training in float32")
        elif self.is_mixed and settings["amp_level"] == "O2":
            logger.warning("Global.amp_level O2 runs as O1: the weights stay in float32")
        is_scaled = self.is_mixed and settings["amp_dtype"] == "float16"
        self.scale = LossScale(settings["scale_loss"], settings["use_dynamic_loss_scaling"]) if is_scaled else None

    def forward(self, model: nn.Layer, batch: Mapping[str, Tensor]) -> dict[str, Tensor]:
        if not self.is_mixed:
            return model(batch)
        with paddle.amp.auto_cast(
            custom_white_list=self.settings["amp_custom_white_list"],
            custom_black_list=self.settings["amp_custom_black_list"],
            dtype=self.settings["amp_dtype"],
        ):
            outputs = model(batch)
        halves = (paddle.float16, paddle.bfloat16)
        return {name: each.astype("float32") if each.dtype in halves else each for name, each in outputs.items()}

    def backward(self, loss: Tensor) -> None:
        (loss * self.scale.value if self.scale else loss).backward()

    def unscale(self, parameters: Sequence[Tensor]) -> bool:
        return self.scale.unscale(parameters) if self.scale else True

    def states(self) -> dict[str, Any]:
        """What a checkpoint keeps. A fixed scale is the config's, so it needs nothing."""
        scale = self.scale
        return {"loss_scale": [scale.value, scale.good_steps]} if scale and scale.is_dynamic else {}

    def resume(self, states: Mapping[str, Any]) -> None:
        if self.scale and self.scale.is_dynamic and "loss_scale" in states:
            self.scale.value, self.scale.good_steps = states["loss_scale"]
