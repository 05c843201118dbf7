"""Networks: named tensors in, named tensors out. Importing a part's module registers it."""

from ppkie.modeling.architectures.base_model import BaseModel, build_model
from ppkie.modeling.backbones import unet
from ppkie.modeling.heads import kie_sdmgr_head
from ppkie.modeling.registries import BACKBONES, HEADS

__all__ = ["BACKBONES", "HEADS", "BaseModel", "build_model", "kie_sdmgr_head", "unet"]
