"""What one pass gives for a page. Its record and its documents are two views of that."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from ppkie.extraction.documents import DocumentBuilder
from ppkie.extraction.selector import Selection
from ppkie.inference.pairs import PairFinder
from ppkie.postprocess import KiePrediction
from ppkie.structures import Box, Document, Field, Item, LabelledBox, Page, Record

_OF_A_PAGE = ("source", "width", "height", "turn", "attachment", "e_invoice", "unread")


@dataclass(eq=False)
class PageResult:
    """`selection` and `document` are what this page gives alone."""

    prediction: KiePrediction
    selection: Selection
    document: Document

    @classmethod
    def of(
        cls,
        prediction: KiePrediction,
        builder: DocumentBuilder,
        locale: str | None = None,
        add_pairs: PairFinder | None = None,
    ) -> PageResult:
        selection = builder.select([prediction], locale)
        return cls(prediction, selection, document_of(selection, builder, add_pairs))

    @property
    def page(self) -> Page:
        return self.prediction.page

    @cached_property
    def record(self) -> Record:
        page, document = self.page, self.document
        items, taxes = (
            [Item({name: cell and _on_no_page(cell) for name, cell in row.items()}) for row in table]
            for table in (document.items, document.taxes)
        )
        fields = {name: _on_no_page(field) for name, field in document.fields.items()}
        pairs = [replace(pair, page=None) for pair in document.pairs]
        record = Record(
            page=page.number, **{name: getattr(page, name) for name in _OF_A_PAGE}, fields=fields, items=items
        )
        return replace(record, taxes=taxes, pairs=pairs, warnings=document.warnings, boxes=_boxes(self.prediction))


def document_of(selection: Selection, builder: DocumentBuilder, add_pairs: PairFinder | None) -> Document:
    """It is built once, since most documents have one page that counts, whose record has needed it already."""
    if selection.document is None:
        selection.document = builder(selection)
        if add_pairs:
            add_pairs(selection.document, selection)
    return selection.document


def record_of(result: PageResult | Record) -> Record:
    return result if isinstance(result, Record) else result.record


def page_of(record: Record) -> Page:
    """The page as it was read, without its pixels."""
    boxes = [Box(box.transcription, np.array(box.points), score=box.legibility) for box in record.boxes]
    return Page(boxes, number=record.page, **{name: getattr(record, name) for name in _OF_A_PAGE})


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
