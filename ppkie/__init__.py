"""Key information extraction: from a photo of a document to checked, typed data.

    from ppkie import Extractor
    Extractor()("receipt.jpg").fields["total"].value

The names in `__all__` are the public API, and work in every later release. None of them needs Paddle to import.
"""

from __future__ import annotations

import importlib
import os
from typing import TYPE_CHECKING, Any

from ppkie.utils.cores import fit_pools_to_quota

if TYPE_CHECKING:
    from ppkie.cli import main
    from ppkie.collection.periods import Period
    from ppkie.collection.statements import read_statement, with_payments
    from ppkie.data.imaug import Augmentation, TargetTransform, Transform
    from ppkie.data.readers import read_labels
    from ppkie.inference.answerer import QuestionAnswerer
    from ppkie.inference.extractor import Extractor
    from ppkie.inference.text_models import EntityFinder, TextClassifier
    from ppkie.outputs.filed_copies import file_into
    from ppkie.outputs.workbook import write_workbook
    from ppkie.registries import BACKBONES, DATASETS, HEADS, LOSSES, METRICS, POSTPROCESSES, TRANSFORMS
    from ppkie.review.earlier import read_history
    from ppkie.structures import Box, Document, Page, Payment, Region, Schema
    from ppkie.structures.record import Field, Item, LabelledBox, Notice, Pair, Record, Text, record_schema
    from ppkie.utils.errors import InputError, PpkieError, UsageError

# ONNX Runtime reports usage over the network unless this is set before it loads.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
fit_pools_to_quota()

__version__ = "0.2.0"
__all__ = [  # noqa: RUF022
    # Models
    "Extractor", "EntityFinder", "TextClassifier", "QuestionAnswerer",
    # Your own boxes in, and results out
    "Page", "Box", "read_labels",
    "Document", "Schema", "Record", "Field", "Item", "Pair", "Text", "Notice", "LabelledBox", "Region",
    "record_schema",
    # Closing a month
    "read_history", "read_statement", "with_payments", "Payment", "Period", "write_workbook", "file_into",
    # Errors
    "PpkieError", "InputError", "UsageError",
    # Every command, and the parts that a new model adds
    "main", "Transform", "TargetTransform", "Augmentation",
    "DATASETS", "TRANSFORMS", "BACKBONES", "HEADS", "LOSSES", "POSTPROCESSES", "METRICS",
]  # fmt: skip
# From the quickest to import. A name comes from the first that has it.
_MODULES = (
    "utils.errors",
    "registries",
    "cli",
    "structures.record",
    "structures",
    "data.readers",
    "data.imaug",
    "inference.extractor",
    "inference.text_models",
    "inference.answerer",
    "collection.periods",
    "collection.statements",
    "outputs.filed_copies",
    "outputs.workbook",
    "review.earlier",
)


def __getattr__(name: str) -> Any:
    """Import on first use, so that `ppkie --help` loads no numerical library."""
    for path in _MODULES if name in __all__ else ():
        module = importlib.import_module(f"ppkie.{path}")
        if hasattr(module, name):
            return getattr(module, name)
    raise AttributeError(f"module 'ppkie' has no attribute '{name}'")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
