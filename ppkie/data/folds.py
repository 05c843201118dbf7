"""Splitting examples so that those of one source stay on one side."""

from __future__ import annotations

import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from ppkie.data.imaug.characters import folded
from ppkie.structures import Page
from ppkie.utils.errors import UsageError

_NAME_START = 5  # "Walmart" and "Walmart Supercenter" are one shop
Element = TypeVar("Element")


@dataclass
class Folds:
    """A data set's `folds` option: it is shuffled by `seed` into `count` folds, and those in `take` are kept."""

    count: int
    take: Sequence[int]
    seed: int = 0

    def __post_init__(self) -> None:
        if not self.take or not 0 <= min(self.take) <= max(self.take) < self.count:
            raise UsageError(f"folds.take must list folds from 0 to {self.count - 1}")

    def of(self, examples: Sequence[Element], names: Sequence[str]) -> set[Element]:
        """The examples that are kept. Those with the same name share a fold."""
        folds = fold_numbers_by_name(names, self.count, self.seed)
        return {example for example, fold in zip(examples, folds, strict=True) if fold in self.take}


@dataclass
class PageFolds(Folds):
    group_by: str | None = None

    def of_pages(self, pages: Sequence[Page]) -> set[Page]:
        return self.of(pages, _page_names(pages, self.group_by))


def fold_numbers(pages: Sequence[Page], count: int, group_by: str | None = None, seed: int = 0) -> list[int]:
    """Each page's fold, from 0 to `count` - 1. Pages whose text of class `group_by` starts alike share a fold."""
    return fold_numbers_by_name(_page_names(pages, group_by), count, seed)


def _page_names(pages: Sequence[Page], group_by: str | None) -> list[str]:
    names = []
    for index, page in enumerate(pages):
        name = "".join(box.text for box in page.boxes if group_by and box.label == group_by)
        name = "".join(filter(str.isalnum, folded(name)))[:_NAME_START]
        names.append(name or f"{page.source} {page.number} {index}")
    return names


def fold_numbers_by_name(names: Sequence[str], count: int, seed: int = 0) -> list[int]:
    groups = defaultdict(list)
    for index, name in enumerate(names):
        groups[name].append(index)
    folds, sizes = [0] * len(names), [0] * count
    for name in sorted(groups, key=lambda name: (-len(groups[name]), zlib.crc32(f"{name} {seed}".encode()))):
        smallest = sizes.index(min(sizes))
        sizes[smallest] += len(groups[name])
        for index in groups[name]:
            folds[index] = smallest
    return folds
