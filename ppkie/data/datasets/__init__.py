"""Data sets: which examples a config trains and evaluates on. Importing a module registers its data sets."""

from ppkie.data.datasets import categories, forms, own, pages, passages, purchases, questions  # noqa: F401
from ppkie.data.datasets.base import DATASETS, DataSet, build_dataset

__all__ = ["DATASETS", "DataSet", "build_dataset"]
