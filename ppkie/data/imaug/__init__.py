"""Transforms and relation builders: from a `Page` to named arrays. Importing a module registers its transforms."""

from ppkie.data.imaug import augment, characters, paddleocr, pixels, sdmgr_relations, targets
from ppkie.data.imaug.base import TRANSFORMS, Augmentation, Pipeline, Sample, TargetTransform, Transform

__all__ = [
    "TRANSFORMS",
    "Augmentation",
    "Pipeline",
    "Sample",
    "TargetTransform",
    "Transform",
    "augment",
    "characters",
    "paddleocr",
    "pixels",
    "sdmgr_relations",
    "targets",
]
