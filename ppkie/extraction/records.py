"""The record of a page: the page as a document of its own, with its boxes. And the page again from its record."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np

from ppkie.postprocess import KiePrediction
from ppkie.structures import Box, Document, Field, Item, LabelledBox, Page, Record


def record_of(prediction: KiePrediction, document: Document) -> Record:
    """`document` is what this one page gives."""

    def rows(table: list[Item]) -> list[Item]:
        return [Item({name: cell and _on_no_page(cell) for name, cell in row.items()}) for row in table]

    page = prediction.page
    return Record(
        page.source,
        page.number,
        page.width,
        page.height,
        {name: _on_no_page(field) for name, field in document.fields.items()},
        rows(document.items),
        [replace(pair, page=None) for pair in document.pairs],
        document.warnings,
        _boxes(prediction),
        taxes=rows(document.taxes),
        turn=page.turn,
        attachment=page.attachment,
        e_invoice=page.e_invoice,
        unread=page.unread,
    )


def page_of(record: Record) -> Page:
    """The page as it was read, without its pixels."""
    boxes = [Box(box.transcription, np.array(box.points), score=box.legibility) for box in record.boxes]
    kept = ("source", "width", "height", "turn", "attachment", "e_invoice", "unread")
    return Page(boxes, number=record.page, **{name: getattr(record, name) for name in kept})


def _on_no_page(field: Field) -> Field:
    return replace(field, page=None, alternatives=[replace(other, page=None) for other in field.alternatives])


def _boxes(prediction: KiePrediction) -> list[LabelledBox]:
    spans: dict[int, list[dict[str, Any]]] = {}
    for run in prediction.runs:
        spans.setdefault(run.box, []).append({"start": run.start, "end": run.end, "label": run.label})
    scores = prediction.box_probabilities.max(axis=1).tolist()
    boxes = []
    for index, box in enumerate(prediction.page.boxes):
        points = [[int(at) if at.is_integer() else at for at in point] for point in box.points.tolist()]
        mixed = spans[index] if len(spans.get(index, ())) > 1 else []
        label, legibility = prediction.labels[index], round(float(box.score), 4)
        boxes.append(LabelledBox(index, box.text, points, label, scores[index], mixed, legibility))
    return boxes
