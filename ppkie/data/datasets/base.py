"""What a data set is, and the options that all kinds share."""

from __future__ import annotations

import inspect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ppkie.data.prepare import fetch_if_missing
from ppkie.registries import DATASETS
from ppkie.utils.config import LEFT_OVER
from ppkie.utils.errors import UsageError
from ppkie.utils.log import logger


@dataclass
class DataSet:
    """Groups of examples, each with its ratio: 0.5 draws half of a group for each epoch, and 2 takes it twice."""

    groups: list[tuple[Sequence[Any], float]]

    @property
    def examples(self) -> list[Any]:
        return [example for examples, _ in self.groups for example in examples]

    def draw(self, rng: np.random.Generator) -> list[Any]:
        drawn = []
        for examples, ratio in self.groups:
            whole, part = divmod(ratio, 1)
            extra = np.sort(rng.permutation(len(examples))[: max(round(part * len(examples)), part > 0)])
            drawn += [*examples] * int(whole) + [examples[index] for index in extra]
        return drawn


def build_dataset(spec: Mapping[str, Any], context: Mapping[str, Any]) -> DataSet:
    options = {"name": "SimpleDataSet", **{key: value for key, value in spec.items() if key != "transforms"}}
    left_over, known = options.pop(LEFT_OVER, None), inspect.signature(DATASETS.get(options["name"])).parameters
    for key in left_over if isinstance(left_over, list) else ():
        if str(key) not in known and options.pop(str(key), None) is not None:
            logger.info(f"{options['name']} does not use '{key}', which the config had for another data set")
    return DATASETS.build(options, {**context, "context": context})


def files_with_ratios(
    label_file_list: Sequence[str] | str, ratio_list: Sequence[float] | float
) -> list[tuple[str, float]]:
    """Each file with its ratio. A known data set that is missing is fetched, or refused with where to get it."""
    files = [label_file_list] if isinstance(label_file_list, str) else label_file_list
    ratios = [ratio_list] if isinstance(ratio_list, int | float) else list(ratio_list)
    if len(ratios) not in (1, len(files)) or min(ratios, default=0) < 0:
        raise UsageError(f"ratio_list needs one ratio of 0 or more, or one for each of the {len(files)} label files")
    for file in files:
        fetch_if_missing(file)
    return list(zip(files, ratios * len(files), strict=False))


def _mixed(parts: Mapping[str, Any], context: Mapping[str, Any]) -> DataSet:
    """Several data sets by name. An override that sets a part to null leaves it out."""
    return DataSet([group for part in parts.values() if part for group in build_dataset(part, context).groups])


DATASETS.register(_mixed, "MixedDataSet")
