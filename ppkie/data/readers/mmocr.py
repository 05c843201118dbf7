"""MMOCR's JSON Lines, closed and open set, and the single JSON file of its 1.x releases."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ppkie.data.readers import values
from ppkie.data.readers.draft import Draft, LabelFile


def recognises(value: Any) -> bool:
    keys = values.keys_of(value)
    return "data_list" in keys or "file_name" in keys


def drafts(value: Any, where: str, file: LabelFile) -> Iterator[Draft]:
    page = values.mapping(value, "a page")
    if "data_list" not in page:
        entries = values.sequence(page.get("annotations"), "'annotations'")
        yield Draft(where, entries, page.get("file_name"), page.get("width"), page.get("height"))
