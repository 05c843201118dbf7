"""A text's tokens, and the tags or the class that it should get."""

from __future__ import annotations

import bisect
from collections.abc import Sequence

import numpy as np

from ppkie.data.imaug.base import TRANSFORMS, Sample, TargetTransform, Transform
from ppkie.structures import ClassSpan
from ppkie.structures.tags import TagScheme
from ppkie.structures.tokens import Unit, token_spans
from ppkie.utils.errors import InputError


@TRANSFORMS.register
class Tokens(Transform):
    """`tokens`, their `token_spans` in the text, and `mask` (N,). A text that its file has split stays so."""

    def __init__(self, unit: Unit = "word") -> None:
        self.unit: Unit = unit

    def __call__(self, sample: Sample) -> None:
        text = sample["example"].text
        spans = getattr(sample["example"], "tokens", None) or token_spans(text, self.unit)
        sample |= {"token_spans": spans, "tokens": [text[start:end] for start, end in spans]}
        sample["mask"] = np.ones(len(spans), np.float32)


def _check_known(name: str | None, classes: Sequence[str], where: str) -> None:
    if name not in classes:
        raise InputError(f"{where}: the class '{name}' is not among the model's: {', '.join(classes[:30])}")


@TRANSFORMS.register
class TagTargets(TargetTransform):
    """`tag_labels` (N,): each token's tag in BIOES."""

    def __init__(self, classes: Sequence[str]) -> None:
        self.classes, self.scheme = classes, TagScheme(classes)

    def __call__(self, sample: Sample) -> None:
        starts, ends = ([span[side] for span in sample["token_spans"]] for side in (0, 1))
        entities = []
        for start, end, name in sample["example"].entities:
            _check_known(name, self.classes, sample["example"].where)
            entities.append(ClassSpan(bisect.bisect_right(ends, start), bisect.bisect_left(starts, end), name))
        sample["tag_labels"] = self.scheme.encode(entities, len(starts))


@TRANSFORMS.register
class TextClassTarget(TargetTransform):
    """`class_labels` (1,): the class of the whole text."""

    def __init__(self, classes: Sequence[str]) -> None:
        self.classes = classes

    def __call__(self, sample: Sample) -> None:
        _check_known(sample["example"].label, self.classes, sample["example"].where)
        sample["class_labels"] = np.array([self.classes.index(sample["example"].label)], np.int64)
