"""The lines of PaddleOCR's infer_results.txt, for entities (SER) and for their links (RE)."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ppkie.structures import Page, geometry
from ppkie.structures.classes import is_background

Entry = dict[str, Any]
_XFUND = ("QUESTION", "ANSWER", "HEADER")  # in the order of PaddleOCR's class list


def entries_of(page: Page, classes: Sequence[str], given: Sequence[Mapping[str, Any]] = ()) -> list[Entry]:
    """One for each labelled box. `given` are a label file's own entries for them, whose keys are kept.

    `pred_id` is that of the class's B- tag, where 0 is `O` and each class has a B- and an I- tag.
    """
    names = [name.upper() for name in classes if not is_background(name)]
    ids = {name: 2 * at + 1 for at, name in enumerate(_XFUND if set(names) <= set(_XFUND) else names)}
    entries = []
    for box, own in zip(page.boxes, given or [{}] * page.size, strict=True):
        name, points = (box.label or "").upper(), box.points.round()
        made = {
            "transcription": box.text,
            "bbox": geometry.bounds(points[None])[0].astype(int).tolist(),
            "points": points.astype(int).tolist(),
        }
        found = {"pred_id": ids.get(name, 0), "pred": name if name in ids else "O"}
        entries.append({**own, **{key: value for key, value in made.items() if key not in own}, **found})
    return entries


def ser_result(entries: list[Entry], page: Page) -> Any:
    return {"ocr_info": entries}


def re_result(entries: list[Entry], page: Page) -> Any:
    return [[entries[key], entries[value]] for key, value in page.links or ()]
