"""Scoring a model's documents against a values file."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from ppkie.data.readers.values_file import KnownDocument, Matches, ValuesFile, column_name
from ppkie.engine.calibration import Case, calibrated
from ppkie.inference.extractor import Extractor
from ppkie.inference.jobs.plan import jobs_of
from ppkie.metrics.agreement import same_name
from ppkie.metrics.document_metric import PURCHASE_FIELDS, DocumentMetric, Outcome, Share
from ppkie.reading.files import DocumentPage
from ppkie.reading.page_reader import PageReader
from ppkie.structures import Document, Page, Record
from ppkie.structures.classes import natural_key
from ppkie.utils.errors import InputError
from ppkie.utils.log import logger, progress

THRESHOLDS = (0.5, 0.7, 0.8, 0.9, 0.95, 0.98, 0.99)
FEWEST_TO_CALIBRATE = 10


class ReaderWithoutXml(PageReader):
    """Gives the visible pages alone, as if no file carried an e-invoice."""

    def __call__(self, page: Any) -> Page:
        return replace(super().__call__(page), e_invoice=None)


@dataclass(frozen=True)
class Layout:
    """Where a page's boxes lie, for the report to mark them. `points` is (N, 4, 2)."""

    width: int
    turn: int | None
    points: np.ndarray


@dataclass
class DocumentScores:
    """`paths` has the file of each of `metric.outcomes`. `layouts` are by source and page number."""

    metric: DocumentMetric
    paths: list[Path]
    layouts: dict[tuple[str, int], Layout]
    failures: list[str]
    kept_whole: Share  # files of several pages and one document that gave exactly one


def score_documents(extractor: Extractor, values: ValuesFile, matches: Matches) -> DocumentScores:
    """The files are read as one run, in the folder's order, so that repeats are flagged as in `ppkie extract`."""
    paths = sorted(matches.paths, key=lambda path: [natural_key(part) for part in path.parts])
    layouts: dict[tuple[str, int], Layout] = {}
    by_source: dict[str, list[Document]] = defaultdict(list)
    records = _noted(extractor.records(jobs_of(progress(paths, "files"))), layouts)
    for document in extractor.documents_of(records):
        by_source[document.source].append(document)
    documents = [document for found in by_source.values() for document in found]
    metric = DocumentMetric(extractor.schema, values, _extracted(extractor, values, documents))
    if not metric.scores_items:
        logger.warning("the items are not scored, since none of their columns is named after one of the model's")
    for path, known in matches.found:
        metric.update(known, by_source[str(path)])

    page_counts = Counter(source for source, _ in layouts)
    long_files = [by_source[str(path)] for path, known in matches.found if _is_long(known, page_counts[str(path)])]
    kept_whole = Share(sum(len(found) == 1 and found[0].error is None for found in long_files), len(long_files))
    failures = [document.error for document in documents if document.error is not None]
    return DocumentScores(metric, [path for path, _ in matches.found], layouts, failures, kept_whole)


def _is_long(known: KnownDocument, page_count: int) -> bool:
    """Whether the document is the whole of a file of several pages."""
    return page_count > 1 and not known.attachment and (not known.pages or len(known.pages) == page_count)


def _noted(records: Iterable[Record], layouts: dict[tuple[str, int], Layout]) -> Iterator[Record]:
    for record in records:
        if record.error is None:
            points = np.array([box.points for box in record.boxes], np.float32).reshape(-1, 4, 2)
            layouts[record.source, record.page] = Layout(record.width, record.turn, points)
        yield record


def _extracted(extractor: Extractor, values: ValuesFile, documents: Iterable[Document]) -> set[str]:
    """The fields to score. A user's sheet often has more columns, such as notes, than any model gives."""
    names = {*extractor.schema.fields, *(name for document in documents for name in document.fields)}
    names |= set(PURCHASE_FIELDS if extractor.schema.is_purchase else ())
    if others := [name for name in values.columns if name not in names]:
        logger.warning(f"the model has no such fields, so these columns are not scored: {', '.join(others)}")
    return names


def calibration_of(extractor: Extractor, values: ValuesFile, matches: Matches) -> dict[str, float]:
    """The `Record.calibration` that fits these documents, which the model must not have trained on."""
    cases = []
    for path, known in progress(matches.found, "calibration"):
        jobs = (job for job in jobs_of([path]) if isinstance(job, DocumentPage))
        wanted = (job for job in jobs if known.holds(job.attachment, [job.number]))
        with suppress(InputError):  # scoring has named the files that fail
            if predictions := extractor.assembler().bundle_of(map(extractor.reader, wanted)).predictions:
                cases.append(Case(predictions, known))
    if len(cases) < FEWEST_TO_CALIBRATE:
        raise InputError(f"calibrating needs {FEWEST_TO_CALIBRATE} documents or more, and {len(cases)} were read")
    return calibrated(extractor.schema, values, cases, extractor.locale, extractor.builder.cues)


def with_unseen_sellers(outcomes: Sequence[Outcome], seen: Iterable[KnownDocument], column: str) -> list[Outcome]:
    """Those whose seller is named, by no name that is like one in `seen`."""

    def names(document: KnownDocument) -> tuple[str, ...]:
        return next((known.texts for name, known in document.fields.items() if column_name(name) == column), ())

    seen_names = {name for document in seen for name in names(document)}

    @cache
    def is_seen(name: str) -> bool:
        return any(same_name(name, other) or same_name(other, name) for other in seen_names)

    return [each for each in outcomes if names(each.known) and not any(map(is_seen, names(each.known)))]
