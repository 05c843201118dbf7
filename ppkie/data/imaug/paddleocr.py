"""The transforms that PaddleOCR's SDMGR config names, encoding a page as it does so that its weights stay valid."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ppkie.data.imaug.base import TRANSFORMS, Sample, Transform
from ppkie.data.imaug.characters import CharacterEncode
from ppkie.data.imaug.sdmgr_relations import five_relations
from ppkie.data.imaug.targets import ClassTargets, link_matrix
from ppkie.structures import Page, geometry
from ppkie.utils.config import check_keys

_KEYS = ("image", "relations", "texts", "points", "labels", "tag", "shape", "ori_image", "ori_boxes")


@TRANSFORMS.register
class KieLabelEncode(Transform):
    """Text, boxes, relations in pixels, and targets. A page with no link labels counts every pair as linked."""

    def __init__(
        self,
        classes: Sequence[str],
        character_dict_path: str | None = None,
        characters: Sequence[str] | None = None,
        class_path: str | None = None,
        norm: float = 10,
    ) -> None:
        """`class_path` has already given `classes`, unless `Global.class_path` did."""
        self._characters = CharacterEncode(character_dict_path, characters, exact=True)
        self._classes = ClassTargets(classes)
        self._units = (norm, norm)

    def fit(self, pages: Callable[[], Sequence[Page]]) -> dict[str, Any]:
        return self._characters.fit(pages)

    def inspect(self, pages: Sequence[Page]) -> None:
        self._characters.inspect(pages)

    def __call__(self, sample: Sample) -> None:
        page = sample["example"]
        self._characters(sample)
        self._classes(sample)
        quads = np.trunc(geometry.clockwise(page.points))
        sample["boxes"] = np.concatenate([quads[:, 0], quads[:, 2]], axis=1)
        sizes = quads[:, 2] - quads[:, 0] + 1
        sizes[:, 1] = np.maximum(sizes[:, 1], 1)
        sample["relations"] = five_relations(quads[:, 0], sizes, self._units)
        links = link_matrix(page)
        sample["edge_labels"] = np.maximum(links, links.T) if page.links is not None else np.ones_like(links)
        np.fill_diagonal(sample["edge_labels"], -1)


@TRANSFORMS.register
class KeepKeys(Transform):
    """PaddleOCR orders a batch by this list. Here arrays go by name, so it only checks the names."""

    def __init__(self, keep_keys: Sequence[str]) -> None:
        check_keys(keep_keys, _KEYS, "KeepKeys.keep_keys")

    def __call__(self, sample: Sample) -> None:
        pass
