"""The `Optimizer` section: an optimiser, its regulariser and gradient clipping, and a schedule."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

import paddle
from paddle import nn
from paddle.optimizer import Optimizer

from ppkie.optimizer.schedules import SCHEDULES
from ppkie.utils.errors import UsageError, did_you_mean
from ppkie.utils.registry import Registry

OPTIMIZERS = Registry("optimizer")
REGULARIZERS = Registry("regularizer")


def _l1(factor: float) -> Any:
    return paddle.regularizer.L1Decay(factor)


def _l2(factor: float) -> Any:
    return paddle.regularizer.L2Decay(factor)


def _adam(common: dict[str, Any], beta1: float = 0.9, beta2: float = 0.999, epsilon: float = 1e-8) -> Optimizer:
    return paddle.optimizer.Adam(beta1=beta1, beta2=beta2, epsilon=epsilon, **common)


def _adamw(
    common: dict[str, Any], beta1: float = 0.9, beta2: float = 0.999, epsilon: float = 1e-8, weight_decay: float = 0.01
) -> Optimizer:
    matrices = {parameter.name for parameter in common["parameters"] if parameter.ndim > 1}
    options = {**common, "weight_decay": float(weight_decay), "apply_decay_param_fun": matrices.__contains__}
    return paddle.optimizer.AdamW(beta1=beta1, beta2=beta2, epsilon=epsilon, **options)


def _momentum(common: dict[str, Any], momentum: float = 0.9) -> Optimizer:
    return paddle.optimizer.Momentum(momentum=momentum, **common)


REGULARIZERS.register(_l1, "L1")
REGULARIZERS.register(_l2, "L2")
OPTIMIZERS.register(_adam, "Adam")
OPTIMIZERS.register(_adamw, "AdamW")
OPTIMIZERS.register(_momentum, "Momentum")


def build_optimizer(
    section: Mapping[str, Any], model: nn.Layer, epoch_num: int
) -> tuple[Optimizer, Callable[[float], float]]:
    """The optimiser, and the learning rate to give it at each (fractional) epoch."""
    options = dict(section)
    rate = options.pop("lr", {})
    rate = rate if isinstance(rate, dict) else {"learning_rate": rate}
    schedule = SCHEDULES.build({"name": "Const", **rate}, {"epoch_num": epoch_num})
    _scale_rates(model, options.pop("lr_scales", None) or {})
    regularizer = options.pop("regularizer", None)
    if regularizer and options.get("name") == "AdamW":
        raise UsageError("AdamW takes 'weight_decay', and no 'regularizer'")
    parameters = [parameter for parameter in model.parameters() if not parameter.stop_gradient]
    for parameter in parameters if regularizer else ():
        # A head may give a weight a regulariser of its own.
        parameter.regularizer = parameter.regularizer or REGULARIZERS.build(regularizer)
    common = {"parameters": parameters, "grad_clip": None}
    for key, clip in (("clip_norm", nn.ClipGradByNorm), ("clip_norm_global", nn.ClipGradByGlobalNorm)):
        norm = options.pop(key, None)
        if norm is not None:
            if not isinstance(norm, int | float) or norm <= 0:
                raise UsageError(f"Optimizer.{key} must be a number above 0, not {norm!r}")
            common["grad_clip"] = clip(float(norm))
    return OPTIMIZERS.build(options, {"common": common}), schedule


def _scale_rates(model: nn.Layer, scales: Any) -> None:
    """`lr_scales` gives parts of the model, such as `backbone` or a layer of the head, a multiple of the rate."""
    if not isinstance(scales, dict) or not all(isinstance(s, int | float) and s >= 0 for s in scales.values()):
        raise UsageError(f"Optimizer.lr_scales maps names of layers to numbers of 0 or more, not {scales!r}")
    parts = {**dict(model.named_children()), **dict(model.head.named_children())}
    for name, scale in scales.items():
        if name not in parts:
            raise UsageError(f"unknown layer '{name}' in Optimizer.lr_scales: {did_you_mean(name, parts)}")
        for parameter in parts[name].parameters():
            parameter.optimize_attr["learning_rate"] = float(scale)
