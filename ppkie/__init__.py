"""Key information extraction: from a photo of a document to checked, typed data.

from ppkie import Extractor
Extractor()("receipt.jpg").fields["total"].value
"""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ppkie.inference.extractor import Extractor
    from ppkie.structures import Box, Field, Page, Record
    from ppkie.utils.errors import InputError, PpkieError, UsageError

__version__ = "0.1.0"
__all__ = ["Box", "Extractor", "Field", "InputError", "Page", "PpkieError", "Record", "UsageError"]


def __getattr__(name: str) -> Any:
    """Import on first use, so that `ppkie --help` loads no numerical library."""
    if name not in __all__:
        raise AttributeError(f"module 'ppkie' has no attribute '{name}'")
    home = "inference.extractor" if name == "Extractor" else "utils.errors" if "Error" in name else "structures"
    return getattr(importlib.import_module(f"ppkie.{home}"), name)
