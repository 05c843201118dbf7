"""The data sets of the category model: the texts of real purchases, and generated ones."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ppkie.data.datasets.base import DATASETS, DataSet
from ppkie.data.datasets.purchases import known_purchases
from ppkie.data.readers.values_file import KnownDocument
from ppkie.extraction.page_text import PageText
from ppkie.reading.page_reader import PageReader
from ppkie.structures import Passage, Schema
from ppkie.structures.categories import CATEGORY
from ppkie.structures.schema import FieldSpec
from ppkie.utils.log import progress

_SCHEMA = Schema("purchase", {CATEGORY: FieldSpec(), "merchant_name": FieldSpec()})


def categorised_purchases(
    folder: str | Path, values_file: str | Path, folds: Mapping[str, Any] | None = None
) -> list[tuple[Passage, KnownDocument]]:
    """The text of each document that has a category, with the first of those that are right as its class."""
    found, reader = [], PageReader(cached=True)
    for path, known in progress(known_purchases(folder, values_file, _SCHEMA, folds), "documents"):
        if CATEGORY in known.fields and (right := known.fields[CATEGORY].texts):
            lines = PageText.unpredicted(list(reader.pages(path))).lines.values()
            text = "\n".join(" ".join(segment.text for segment in line) for line in lines)
            found.append((Passage(text, label=right[0], origin=str(path)), known))
    return found


def _categorised(folder: str, values_file: str, folds: Mapping[str, Any] | None = None, ratio: float = 1) -> DataSet:
    """The texts of documents, with the categories of their values file. `folds` go by owner, or else by seller."""
    return DataSet([([passage for passage, _ in categorised_purchases(folder, values_file, folds)], ratio)])


def _generated(count: int, first: int = 0, ratio: float = 1) -> DataSet:
    """The texts of generated purchases `first` to `first + count`, each with its category as its class."""
    from ppkie.data.generated.categories import generate_categorised

    return DataSet([([generate_categorised(seed) for seed in range(first, first + count)], ratio)])


DATASETS.register(_categorised, "CategorisedPurchases")
DATASETS.register(_generated, "GeneratedCategories")
