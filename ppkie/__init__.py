"""Key information extraction: from a photo of a document to checked, typed data.

from ppkie import Extractor
Extractor()("receipt.jpg").fields["total"].value
"""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ppkie.inference.answerer import QuestionAnswerer
    from ppkie.inference.extractor import Extractor
    from ppkie.inference.text_models import EntityFinder, TextClassifier
    from ppkie.structures import Box, Field, Page, Record
    from ppkie.utils.errors import InputError, PpkieError, UsageError

__version__ = "0.1.0"
__all__ = [
    "Box",
    "EntityFinder",
    "Extractor",
    "Field",
    "InputError",
    "Page",
    "PpkieError",
    "QuestionAnswerer",
    "Record",
    "TextClassifier",
    "UsageError",
]
_MODULES = {
    "Extractor": "inference.extractor",
    "QuestionAnswerer": "inference.answerer",
    **dict.fromkeys(("EntityFinder", "TextClassifier"), "inference.text_models"),
    **dict.fromkeys(("InputError", "PpkieError", "UsageError"), "utils.errors"),
    **dict.fromkeys(("Box", "Field", "Page", "Record"), "structures"),
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that `ppkie --help` loads no numerical library."""
    if name not in __all__:
        raise AttributeError(f"module 'ppkie' has no attribute '{name}'")
    return getattr(importlib.import_module(f"ppkie.{_MODULES[name]}"), name)
