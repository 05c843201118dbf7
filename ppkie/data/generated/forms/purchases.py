"""A generated invoice or slip with the classes and links of a form."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ppkie.postprocess.pairs import pair_by_geometry
from ppkie.structures import Box, ClassSpan, Page, geometry
from ppkie.structures.entities import FormBox, Owner, Part, box_links

# These may run over several lines, and their labels do not say where one ends.
_OF_UNKNOWN_EXTENT = ("Prod_item_value", "Customer_name_value", "Customer_addr_value")
_NOT_ASKED_FOR = ("Store_name_value", "Store_addr_value")
_LEAST_PROSE_WORDS = 8


def as_form(page: Page) -> Page:
    """Keys become questions and their values answers. Most other text stays unlabelled, since it holds pairs too."""
    runs = [(at, span) for at, box in enumerate(page.boxes) for span in _spans(box)]
    quads = [
        geometry.stretch_of(page.boxes[at].points, *np.divide(span[:2], len(page.boxes[at].text))) for at, span in runs
    ]
    labels = [span.label or "" for _, span in runs]
    key_of = {value: key for key, value in pair_by_geometry(geometry.upright(np.array(quads)), labels)}
    owners: list[list[Owner]] = [[] for _ in page.boxes]
    for entity, (at, (start, end, _)) in enumerate(runs):
        owners[at] += [_owner(page.boxes[at].text[start:end], labels[entity], entity, key_of.get(entity))] * (
            end - start
        )
    boxes = [FormBox.of(box.text, box.points, own) for box, own in zip(page.boxes, owners, strict=True)]
    return replace(page, boxes=boxes, links=box_links(boxes)[0], kind=None)


def _spans(box: Box) -> tuple[ClassSpan, ...]:
    return box.spans or (ClassSpan(0, len(box.text), box.label),)


def _owner(text: str, label: str, entity: int, key: int | None) -> Owner:
    if label.endswith("_key"):
        return "question", Part(entity)
    if label in _OF_UNKNOWN_EXTENT:
        return None if key is None else "answer", None
    if key is not None:
        return "answer", Part(entity, 0, (key,))
    is_prose = len(text.split()) >= _LEAST_PROSE_WORDS and ":" not in text
    return "other" if is_prose or label in _NOT_ASKED_FOR else None, None
