"""Transforms and relation builders: from an example to named arrays. Importing a module registers its transforms."""

from ppkie.data.imaug import (  # noqa: F401
    answer_tokens,
    augment,
    characters,
    encoder_features,
    entity_targets,
    layout_relations,
    lexicon_graphs,
    paddleocr,
    picture_regions,
    pixels,
    regroup,
    relining,
    role_graph,
    scene_nodes,
    sdmgr_relations,
    targets,
    text_features,
    thinning,
    tokens,
    trade_evidence,
    vectors,
    word_graph,
    word_statistics,
    world_knowledge,
)
from ppkie.data.imaug.base import TRANSFORMS, Augmentation, Pipeline, Sample, TargetTransform, Transform

__all__ = ["TRANSFORMS", "Augmentation", "Pipeline", "Sample", "TargetTransform", "Transform"]
