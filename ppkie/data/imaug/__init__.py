"""Transforms and relation builders: from a `Page` to named arrays. Importing a module registers its transforms."""

from ppkie.data.imaug import (  # noqa: F401
    augment,
    characters,
    encoder_features,
    layout_relations,
    paddleocr,
    pixels,
    regroup,
    sdmgr_relations,
    targets,
    text_features,
)
from ppkie.data.imaug.base import TRANSFORMS, Augmentation, Pipeline, Sample, TargetTransform, Transform

__all__ = ["TRANSFORMS", "Augmentation", "Pipeline", "Sample", "TargetTransform", "Transform"]
