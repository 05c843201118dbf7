"""Networks: named tensors in, named tensors out. Importing a part's module registers it."""

from ppkie.modeling.architectures.base_model import BaseModel, build_model
from ppkie.modeling.backbones import unet  # noqa: F401
from ppkie.modeling.heads import kie_layout_head, kie_sdmgr_head  # noqa: F401
from ppkie.modeling.registries import BACKBONES, HEADS

__all__ = ["BACKBONES", "HEADS", "BaseModel", "build_model"]
