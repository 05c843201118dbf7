"""Networks: named tensors in, named tensors out. Importing a part's module registers it."""

from ppkie.modeling.architectures.base_model import BaseModel, build_model
from ppkie.modeling.backbones import bert_layers, unet  # noqa: F401
from ppkie.modeling.heads import (  # noqa: F401
    cls_ggnn_head,
    kie_layout_head,
    kie_sdmgr_head,
    ner_cgn_head,
    ner_maf_head,
    vqa_sma_head,
)
from ppkie.registries import BACKBONES, HEADS

__all__ = ["BACKBONES", "HEADS", "BaseModel", "build_model"]
