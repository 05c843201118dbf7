"""An optional backbone and a head, joined by the names of their tensors."""

from __future__ import annotations

import inspect
from collections.abc import Mapping
from typing import Any

from paddle import Tensor, nn

from ppkie.registries import BACKBONES, HEADS
from ppkie.utils.config import check_keys
from ppkie.utils.errors import UsageError
from ppkie.utils.registry import MissingKeyError


class BaseModel(nn.Layer):
    def __init__(self, backbone: nn.Layer | None, head: nn.Layer) -> None:
        super().__init__()
        self.backbone, self.head = backbone, head
        parts = [part for part in (backbone, head) if part is not None]
        made = getattr(backbone, "outputs", ())
        self.inputs = {name: shape for part in parts for name, shape in part.inputs.items() if name not in made}
        self._arguments = [_argument_names(part) for part in parts]

    def forward(self, tensors: dict[str, Tensor]) -> dict[str, Tensor]:
        if self.backbone is not None:
            tensors = {**tensors, **self.backbone(**_picked(tensors, self._arguments[0]))}
        return self.head(**_picked(tensors, self._arguments[-1]))


def _argument_names(part: nn.Layer) -> list[str]:
    """A `forward` that takes `**tensors` gets its part's `inputs`."""
    parameters = inspect.signature(part.forward).parameters
    return list(part.inputs if any(each.kind is each.VAR_KEYWORD for each in parameters.values()) else parameters)


def _picked(tensors: dict[str, Tensor], names: list[str]) -> dict[str, Tensor]:
    return {name: tensors[name] for name in names if name in tensors}


def build_model(architecture: Mapping[str, Any], context: Mapping[str, Any]) -> BaseModel:
    """The model of an `Architecture` section. A backbone's `sizes` reach the head's constructor."""
    check_keys(architecture, ("model_type", "algorithm", "Transform", "Backbone", "Head"), "Architecture")
    if architecture.get("Transform"):
        raise UsageError("Architecture.Transform must be empty")
    backbone = BACKBONES.build(architecture["Backbone"], context) if architecture.get("Backbone") else None
    try:
        head = HEADS.build(architecture.get("Head") or {}, {**context, **getattr(backbone, "sizes", {})})
    except MissingKeyError as error:
        raise UsageError(
            f"{error}, which neither Architecture.Head nor any of Train.dataset.transforms gives"
        ) from error
    return BaseModel(backbone, head)
