"""Words that tell a purchase's category. A model wrote the lists, and no person has checked them.

Each language's file gives each category its `sellers` (words in a seller's name, and brands that the brand table
lacks), its `goods`, and its `notes` (whatever else such documents print). A few files also serve a close language.
The category model stores the lists that it was trained with, so a change here counts once it is trained again.
"""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

from ppkie.utils.config import read_yaml

ROLES = ("sellers", "goods", "notes")


@cache
def trade_languages() -> tuple[str, ...]:
    return tuple(sorted(file.stem for file in Path(__file__).parent.glob("*.yml")))


@cache
def trade_words(language: str, category: str, role: str) -> tuple[str, ...]:
    listed = _read(language)[category].get(role, "")
    return tuple(word for each in listed.split(",") if (word := each.strip()))


@cache
def _read(language: str) -> dict[str, Any]:
    return read_yaml(Path(__file__).with_name(f"{language}.yml"))
