"""Splitting pages so that documents of one source stay on one side."""

from __future__ import annotations

import zlib
from collections import defaultdict
from collections.abc import Sequence

from ppkie.data.imaug.characters import folded
from ppkie.structures import Page

_NAME_START = 5  # "Walmart" and "Walmart Supercenter" are one shop


def fold_numbers(pages: Sequence[Page], count: int, group_by: str | None = None, seed: int = 0) -> list[int]:
    """Each page's fold, from 0 to `count` - 1. Pages whose text of class `group_by` starts alike share a fold."""
    groups = defaultdict(list)
    for index, page in enumerate(pages):
        name = "".join(box.text for box in page.boxes if group_by and box.label == group_by)
        name = "".join(filter(str.isalnum, folded(name)))[:_NAME_START]
        groups[name or f"{page.source} {page.number} {index}"].append(index)
    folds, sizes = [0] * len(pages), [0] * count
    for name in sorted(groups, key=lambda name: (-len(groups[name]), zlib.crc32(f"{name} {seed}".encode()))):
        smallest = sizes.index(min(sizes))
        sizes[smallest] += len(groups[name])
        for index in groups[name]:
            folds[index] = smallest
    return folds
