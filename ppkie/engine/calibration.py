"""Fitting a model's `Record.calibration` on documents that it did not train on."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from ppkie.data.readers.values_file import KnownDocument, ValuesFile
from ppkie.extraction.choices import Choice, Terms
from ppkie.extraction.chosen import Reading
from ppkie.extraction.confidence import document_evidence, evidence, fit_calibration, fit_contests
from ppkie.extraction.documents import DocumentBuilder
from ppkie.extraction.schemas.any_document import default_weights
from ppkie.extraction.schemas.own import Cues
from ppkie.metrics.agreement import is_alike
from ppkie.metrics.document_metric import DocumentMetric
from ppkie.postprocess import KiePrediction
from ppkie.structures import Schema

_FEWEST_CASES = 10  # of a field, under which its confidence stays the model's own belief


class Case(NamedTuple):
    """The predicted pages of one document, and its right values."""

    predictions: Sequence[KiePrediction]
    known: KnownDocument


def calibrated(
    schema: Schema, values: ValuesFile, cases: Sequence[Case], locale: str | None = None, cues: Cues | None = None
) -> dict[str, float]:
    """Three fits, each on the one before: the choice among rivals, each field's confidence, and the document's.

    The cases may come from several models of one kind, each trained without its own fold.
    """
    metric, classes = DocumentMetric(schema, values), cases[0].predictions[0].classes

    def read(calibration: Mapping[str, float]) -> tuple[DocumentBuilder, list[tuple[Reading, KnownDocument]]]:
        builder = DocumentBuilder(classes, schema, calibration, cues=cues)
        readings = [(builder.rules.read(case.predictions, locale), case.known) for case in cases]
        return builder, [(reading, known) for reading, known in readings if not reading.is_refused]

    weights = _choosing(metric, read({})[1])
    builder, readings = read(weights)
    outcomes = [metric.update(known, [builder.document(reading)]) for reading, known in readings]
    fields: dict[str, list[tuple[Terms, bool]]] = {}
    for (reading, known), outcome in zip(readings, outcomes, strict=True):
        for name, is_right in outcome.fields.items():
            if name in schema.decisive or not reading.get(name).is_absent:
                terms = evidence(name, reading.get(name))
                fields.setdefault(f"{name} {reading.get(name).is_absent}", []).append((terms, is_right))
        for cells, item in zip(reading.items, outcome.document.items, strict=True) if known.items is not None else ():
            is_right = not any(item is extra for extra in outcome.extra_items)
            for name in cells.keys() & {"description", "amount"}:
                fields.setdefault(f"items.{name}", []).append((evidence(name, cells[name]), is_right))
    weights |= _fitted([case for listed in fields.values() if len(listed) >= _FEWEST_CASES for case in listed])
    builder = DocumentBuilder(classes, schema, weights, cues=cues)
    documents = [
        (document_evidence(builder.required_chances(reading), builder.doubts(outcome.document)), outcome.is_whole)
        for (reading, _), outcome in zip(readings, outcomes, strict=True)
    ]
    # A config merges this into the calibration that a model from values has, whose ceilings must then go.
    return weights | _fitted(documents) | ({"ceiling": 1.0, "document.ceiling": 1.0} if cues else {})


def _fitted(cases: Sequence[tuple[Terms, bool]]) -> dict[str, float]:
    return fit_calibration([terms for terms, _ in cases], [is_right for _, is_right in cases]) if cases else {}


def _choosing(metric: DocumentMetric, readings: Sequence[tuple[Reading, KnownDocument]]) -> dict[str, float]:
    """Of each contest, the options that have most of their fields right count as right."""

    def merit(name: str, choice: Choice, known: KnownDocument) -> int:
        if name not in known.fields or known.fields[name].is_unreadable:
            return 0
        # Amounts compete without their signs.
        values = [choice.value, -choice.value] if isinstance(choice.value, Decimal) else [choice.value]
        is_right = any(metric.is_right(name, value, known.fields[name]) for value in values)
        # A name scores even with its slogan, but the name alone is the better reading.
        is_bare = isinstance(choice.value, str) and any(
            is_alike(choice.value, each) for each in known.fields[name].texts
        )
        return is_right + (is_right and is_bare)

    contests, were_right = [], []
    for reading, known in readings:
        for contest in reading.contests:
            counts = [sum(merit(*each, known) for each in option.choices.items()) for option in contest.options]
            if min(counts) < max(counts):
                contests.append([option.terms for option in contest.options])
                were_right.append([count == max(counts) for count in counts])
    return fit_contests(contests, were_right, default_weights()) if contests else {}
