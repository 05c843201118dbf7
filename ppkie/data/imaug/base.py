"""What a transform is, and a list of them built from a config."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from ppkie.structures import Page
from ppkie.utils.errors import UsageError
from ppkie.utils.registry import Registry

TRANSFORMS = Registry("transform")

# `page`, and the named arrays that transforms have made of it so far.
Sample = dict[str, Any]


class Transform:
    """Adds arrays to a sample, in place. An array whose name ends in `labels` is padded with -1, others with 0."""

    def fit(self, pages: Callable[[], Sequence[Page]]) -> dict[str, Any]:
        """Learn what is still missing, such as a vocabulary, and return all that the model must carry.

        The result is stored in checkpoints and exports, and offered by name to every constructor.
        `pages` loads the training pages, so call it only when they are needed.
        """
        return {}

    def inspect(self, pages: Sequence[Page]) -> None:
        """Log what a user should know about how a data set meets this transform."""

    def __call__(self, sample: Sample) -> None:
        raise NotImplementedError


class TargetTransform(Transform):
    """Makes what a loss compares against. It runs in training only."""


class Augmentation:
    """Gives a random variant of a page. It runs in training only."""

    def __call__(self, page: Page, rng: np.random.Generator) -> Page:
        raise NotImplementedError


class Pipeline:
    """The transforms of a config. Training and prediction run the same ones, less those for training only."""

    def __init__(self, specs: Sequence[Any], context: Mapping[str, Any]) -> None:
        if not isinstance(specs, list | tuple):
            raise UsageError(f"'transforms' must be a list, not {specs!r}")
        self.steps = [TRANSFORMS.build(_named(spec), context) for spec in specs]

    def fit(self, pages: Callable[[], Sequence[Page]]) -> dict[str, Any]:
        fitted = [step.fit(pages) for step in self.steps if isinstance(step, Transform)]
        return {key: value for resources in fitted for key, value in resources.items()}

    def inspect(self, pages: Sequence[Page]) -> None:
        for step in self.steps:
            if isinstance(step, Transform):
                step.inspect(pages)

    def __call__(self, page: Page, rng: np.random.Generator | None = None) -> Sample:
        """With `rng`, a training sample. Without it, a sample to predict on."""
        sample: Sample = {"page": page}
        for step in self.steps:
            if isinstance(step, Augmentation):
                if rng is not None:
                    sample["page"] = step(sample["page"], rng)
            elif rng is not None or not isinstance(step, TargetTransform):
                step(sample)
        return sample


def _named(spec: Any) -> dict[str, Any]:
    if isinstance(spec, str):
        return {"name": spec}
    if isinstance(spec, dict) and len(spec) == 1:
        ((name, options),) = spec.items()
        if isinstance(options, dict | None):
            return {**(options or {}), "name": name}
    raise UsageError(f"a transform is '- Name:' with its options indented below it, not {spec!r}")
