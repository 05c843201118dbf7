"""Spans from labels that were given to single characters."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from itertools import groupby
from typing import Any

from ppkie.data.readers.class_names import BACKGROUND


def spans_of(owners: Sequence[Hashable | None], labels: Mapping[Any, Any]) -> list[dict[str, Any]]:
    """A span for each run of characters with one owner, in that owner's class. A run with none is background."""
    spans: list[dict[str, Any]] = []
    start = 0
    for owner, run in groupby(owners):
        end = start + len(list(run))
        spans.append({"start": start, "end": end, "label": BACKGROUND if owner is None else labels[owner]})
        start = end
    return spans
