"""What one pass gives for a page. Its record and its documents are two views of that."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from ppkie.extraction.documents import DocumentBuilder
from ppkie.extraction.selector import Selection
from ppkie.postprocess import KiePrediction
from ppkie.structures import Box, Document, Field, Item, LabelledBox, Notice, Page, Record, Region
from ppkie.structures.moves import moved_document, moved_field

Finisher = Callable[[Document, Selection], None]  # adds what other models give: pairs and the category
_OF_A_PAGE = ("source", "width", "height", "turn", "attachment", "e_invoice", "unread", "unparted")


@dataclass(eq=False)
class PageResult:
    """`selection` and `document` are what this page gives alone.

    Where it has regions, `parts` are their documents, and those two are of the first.
    """

    prediction: KiePrediction
    selection: Selection
    document: Document
    parts: Sequence[Document] = ()

    @classmethod
    def of(
        cls,
        prediction: KiePrediction,
        builder: DocumentBuilder,
        locale: str | None = None,
        finish: Finisher | None = None,
    ) -> PageResult:
        selection = builder.select([prediction], locale)
        return cls(prediction, selection, document_of(selection, builder, finish))

    @classmethod
    def of_regions(
        cls, page: Page, results: Sequence[PageResult], members: Sequence[Sequence[int]], rest: KiePrediction | None
    ) -> PageResult:
        """From the result and the box indices of each region. `rest` is the prediction for the boxes of none."""
        left = sorted(set(range(page.size)).difference(*members))
        predictions = [each.prediction for each in results] + ([rest] if rest else [])
        parts = [
            in_region(result.document, region, own)
            for result, own, region in zip(results, members, page.regions, strict=True)
        ]
        return cls(_merged(page, predictions, [*members, left]), results[0].selection, parts[0], parts)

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
        record = replace(record, taxes=taxes, pairs=pairs, boxes=_boxes(self.prediction), regions=list(page.regions))
        message = f"the page holds {len(self.parts)} documents, and these values are the first's: go by document"
        record.warnings = [Notice("several_documents", message)] * (len(self.parts) > 1) + document.warnings
        return record


def document_of(selection: Selection, builder: DocumentBuilder, finish: Finisher | None) -> Document:
    """It is built once, since most documents have one page that counts, whose record has needed it already."""
    if selection.document is None:
        selection.document = builder(selection)
        if finish:
            finish(selection.document, selection)
    return selection.document


def record_of(result: PageResult | Record) -> Record:
    return result if isinstance(result, Record) else result.record


def page_of(record: Record) -> Page:
    """The page as it was read, without its pixels."""
    boxes = [Box(box.transcription, np.array(box.points), score=box.legibility) for box in record.boxes]
    own = {name: getattr(record, name) for name in _OF_A_PAGE}
    return Page(boxes, number=record.page, regions=record.regions, **own)


def _merged(page: Page, predictions: Sequence[KiePrediction], members: Sequence[Sequence[int]]) -> KiePrediction:
    """The predictions for some of the page's boxes each, as one for all of them."""
    both = list(zip(predictions, members, strict=False))
    order = np.argsort([box for _, own in both for box in own])
    boxes = np.concatenate([each.box_probabilities for each in predictions])[order]
    pieces = [(own[box], start, end) for each, own in both for box, start, end in each.pieces]
    of_pieces = np.concatenate([each.piece_probabilities for each in predictions])
    ranks = sorted(range(len(pieces)), key=pieces.__getitem__)
    first = predictions[0]
    return KiePrediction(page, first.classes, boxes, [pieces[at] for at in ranks], of_pieces[ranks], kinds=first.kinds)


def in_region(document: Document, region: Region, ids: Sequence[int]) -> Document:
    """A copy of a region's document, in which each box has the id that `ids` gives it on the whole page."""
    return replace(moved_document(document, lambda page, own: (page, [ids[box] for box in own])), region=region)


def _on_no_page(field: Field) -> Field:
    return moved_field(field, lambda _, ids: (None, ids))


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
