"""Scoring a model as its users meet it: from the image, through OCR, to records."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from ppkie.engine.calibration import fit_confidence
from ppkie.extraction.confidence import evidence
from ppkie.inference.extractor import Extractor
from ppkie.inference.results import PageResult
from ppkie.metrics.agreement import ITEMS, Mistake
from ppkie.metrics.field_metric import FieldMetric
from ppkie.metrics.pair_metric import EntityMetric, PairMetric
from ppkie.metrics.receipt_metric import ReceiptMetric
from ppkie.structures import Page, Record, Schema
from ppkie.utils.errors import InputError
from ppkie.utils.log import progress


class RecordMetric(Protocol):
    """Scores the record of a page's image against the page's labels. The two have different boxes."""

    def update(self, record: Record, labelled: Page) -> Any: ...

    def summarise(self) -> dict[str, float]: ...


@dataclass
class ImageScores:
    """`mistakes` has a list for each page. `calibration` is the `Record.calibration` that fits these pages."""

    scores: dict[str, float]
    mistakes: list[list[Mistake]]
    calibration: dict[str, float | None] = field(default_factory=dict)


def further_metrics(schema: Schema) -> list[RecordMetric]:
    """What `eval --from-images` prints after the scores of fields and items. A new measure is added here."""
    return [ReceiptMetric(), PairMetric()] if schema.is_purchase else [PairMetric()]


def score_images(extractor: Extractor, pages: Sequence[Page], calibrate: bool = False) -> ImageScores:
    """To `calibrate`, these must be pages that the model did not train on."""
    for page in pages:
        if page.image_path is None:
            raise InputError(f"{page.where}: scoring from images needs the page's image, and none is named")
    fields, others = FieldMetric(extractor.schema), further_metrics(extractor.schema)
    entities, mistakes, cases = EntityMetric(), [], []
    for page in progress(pages, "images"):
        result = extractor.result_of(extractor.reader.reread(page))
        record, evidence = result.record, _evidence_of(result) if calibrate else {}
        mistakes.append(fields.update(record, page))
        for metric in others:
            metric.update(record, page)
        if page.links is not None and extractor.predictor.context.get("link_classes"):
            entities.update(result.prediction, page)
        if evidence:
            verdicts = fields.verdicts(record, page)
            cases += [(place, evidence[place], is_right) for place, is_right in verdicts.items() if place in evidence]
    scored = {*fields.names, *([ITEMS] if fields.has_items else [])}
    cases = [case for case in cases if (case[0] if isinstance(case[0], str) else ITEMS) in scored]
    summaries = [fields.summarise(), *(metric.summarise() for metric in others), entities.summarise()]
    return ImageScores(
        {name: score for summary in summaries for name, score in summary.items()},
        [[mistake for mistake in listed if mistake.name in scored] for listed in mistakes],
        dict.fromkeys(extractor.builder.calibration) | fit_confidence(case[1:] for case in cases),
    )


def _evidence_of(result: PageResult) -> dict[Any, dict[str, float]]:
    """By a field's name, or by an item's index and column."""
    found: dict[Any, dict[str, float]] = {
        name: evidence(name, result.selection.get(name)) for name in result.record.fields
    }
    for at, item in enumerate(result.selection.items):
        found |= {(at, name): evidence(name, item[name]) for name in item.keys() & {"description", "amount"}}
    return found
