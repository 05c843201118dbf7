"""Class names: which of them mean "no field", and which a set of pages uses."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable

from ppkie.structures.page import Page
from ppkie.structures.passage import Passage

DEFAULT_BACKGROUND = "other"

# In order of preference: "ignore" is last because some losses leave that class out.
_BACKGROUND = ("other", "others", "background", "o", "none", "bg", "ignore")


def fold(name: str) -> str:
    """What two spellings of one class have in common."""
    return unicodedata.normalize("NFKC", name).strip().casefold()


def is_background(name: str) -> bool:
    return fold(name) in _BACKGROUND


def background_class(classes: Iterable[str]) -> str | None:
    """The class for text that belongs to no field, if the list has one."""
    return min(filter(is_background, classes), key=lambda name: _BACKGROUND.index(fold(name)), default=None)


def natural_key(name: str) -> tuple[list[str | tuple[int, str]], str]:
    """A sort key that puts `item2` before `item10`."""
    parts = re.split(r"0*([0-9]+)", name.casefold())
    return [(len(part), part) if index % 2 else part for index, part in enumerate(parts)], name


def classes_of(pages: Iterable[Page]) -> list[str]:
    """Every class that a box or a span has, in natural order."""
    boxes = [box for page in pages for box in page.boxes]
    names = {box.label for box in boxes} | {span.label for box in boxes for span in box.spans}
    return sorted(filter(None, names), key=natural_key)


def passage_classes(passages: Iterable[Passage]) -> list[str]:
    """Every class that a text or an entity has, in natural order."""
    names = {name for each in passages for name in (each.label, *(entity.label for entity in each.entities))}
    return sorted(filter(None, names), key=natural_key)


def spelled_as(classes: Iterable[str], pages: Iterable[Page]) -> list[Page]:
    """The pages with each class in the letter case that `classes` has it in, since two files may differ in that."""
    spellings = {fold(name): name for name in classes}
    return [page.relabelled(lambda label: spellings.get(fold(label), label)) for page in pages]


def value_class(label: str) -> str | None:
    """`Total_value` for `Total_key`, `answer` for `question`, and None for a class that is no key."""
    for key, value in (("key", "value"), ("question", "answer")):
        if label.casefold() == key or label.casefold().endswith(tuple(mark + key for mark in "_-. ")):
            return label.casefold().removesuffix(key) + value
    return None
