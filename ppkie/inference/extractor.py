"""From a file to its records."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

from ppkie.collection.history import History
from ppkie.collection.repeats import with_repeats_flagged
from ppkie.extraction.documents import DocumentBuilder
from ppkie.extraction.selector import Selection
from ppkie.inference.assembly import Reading, page_groups, readings_of, with_history
from ppkie.inference.categories import Categoriser
from ppkie.inference.inputs import Sources, each_source, one_page
from ppkie.inference.jobs.plan import Job, jobs_of
from ppkie.inference.model_with_ocr import ModelWithOcr
from ppkie.inference.pairs import PairFinder
from ppkie.inference.parting import Parting
from ppkie.inference.predictor import Predictor
from ppkie.inference.results import PageResult, in_region, page_of, record_of
from ppkie.outputs.flat_rows import flat_rows
from ppkie.postprocess import KiePrediction
from ppkie.reading.ocr.languages import ocr_folder
from ppkie.reading.page_reader import PageReader, corrections_among
from ppkie.structures import Document, Habits, Page, Record, Schema
from ppkie.structures.region import boxes_by_region
from ppkie.utils.errors import InputError, UsageError, WriteError, input_error_type
from ppkie.utils.log import logger
from ppkie.utils.parallel import mapped_ahead, thread_count
from ppkie.utils.shipped import FORM_MODEL, SHIPPED_MODEL
from ppkie.values import check_locale, infer_conventions
from ppkie.values.lexicon import meaning_of
from ppkie.values.references import references_in

_PAGES_AT_ONCE = 2  # while one is being decoded, the other keeps the cores busy
_OF_EVERY_TYPE = ("Invoice 17 of 3 May 2024, 12:30", "Tel (503) 555-0142", "Total $1.00")
_PAGES_AHEAD = 6  # so that a page that needs OCR does not hold up those with their own text


class Extractor(ModelWithOcr):
    """Reads documents with OCR and an exported model; by default the shipped one, with the form model for pairs.

        extractor = Extractor(locale="de_DE")
        record = extractor("receipt.jpg")        # a path, an open file, bytes, an RGB array, a PIL image or a Page
        record.fields["total"].value             # Decimal("12.50")
        records = list(extractor.extract("scans/", "invoice.pdf"))    # one for each page
        documents = list(extractor.documents("scans/"))               # one for each purchase

    `locale` decides date order, decimal mark and currency where a page does not. A document is accepted at or
    above the confidence `accept_above`. With `assume_purchase`, fields are taken even from what looks like none.
    With `pairs=False`, only a model that links keys to values gives pairs, which saves a second network's time.
    With `cache`, pages' text is kept in the private cache that the commands use, and taken from there.
    `ocr_lang` names a language or script that the bundled OCR models lack. Its recogniser is downloaded once.
    Each of `find` adds a field by its printed keys, as "room:identifier=Room|Zimmer" does.
    `history`, from `ppkie.read_history`, gives documents what earlier ones say about their sellers.
    """

    kind = "kie"

    def __init__(
        self,
        model: str | Path | Predictor | None = None,
        *,
        backend: str = "onnx",
        locale: str | None = None,
        ocr_lang: str | None = None,
        ocr_model_dir: str | Path | None = None,
        threads: int | None = None,
        accept_above: float | None = None,
        pdf_text: str = "auto",
        assume_purchase: bool = False,
        pairs: bool = True,
        cache: bool = False,
        find: str | Sequence[str] = (),
        history: History | None = None,
        reader: PageReader | None = None,
    ) -> None:
        if locale is not None:
            check_locale(locale)
        if not isinstance(history, History | None):
            raise UsageError("give earlier documents as history=ppkie.read_history(PATH, ...)")
        reader = reader or PageReader(ocr_folder(ocr_lang, ocr_model_dir), threads, pdf_text=pdf_text, cached=cache)
        super().__init__(model or SHIPPED_MODEL, backend=backend, threads=threads, reader=reader)
        settings = {"accept_above": accept_above, "assume_purchase": assume_purchase}
        self.builder = DocumentBuilder.from_config(self.predictor.config, self.predictor.context, **settings)
        if find:
            self.builder = self.builder.finding([find] if isinstance(find, str) else find)
        self.locale, self.accept_above, self.history = locale, self.builder.accept_above, history
        self.categoriser = Categoriser.of(self.predictor, backend, threads)
        is_shipped = Path(self.predictor.context.get("model_dir", "")).resolve() == SHIPPED_MODEL.resolve()
        is_shipped |= self.schema.is_purchase and bool(self.builder.added.stored)  # with a user's fields beside it
        form_model = partial(Predictor.from_export, FORM_MODEL, backend, threads) if is_shipped else None
        self.pair_finder = PairFinder(self.builder.select.targets, form_model) if pairs else None

    @property
    def schema(self) -> Schema:
        return self.builder.schema

    def finding(self, find: Sequence[str]) -> Extractor:
        """One that shares these models, and gives those fields too."""
        other = copy.copy(self)
        other.builder = self.builder.finding(find)
        return other

    def __call__(self, source: Sources) -> Record:
        """The record of a one-page document. Bad input raises `InputError`."""
        return self.result_of(self.reader(one_page(source, "`Extractor.extract` gives a record for each"))).record

    def extract(self, *sources: Sources, data_dir: str | Path | None = None) -> Iterator[Record]:
        """A record for each page of files and folders, in order. What fails gives a record with `error`."""
        return map(record_of, self.results(jobs_of(each_source(*sources), data_dir)))

    def documents(self, *sources: Sources, data_dir: str | Path | None = None) -> Iterator[Document]:
        """The documents of files and folders, in order. What fails gives a document with `error`."""
        jobs = list(jobs_of(each_source(*sources), data_dir))
        return self.documents_of(self.results(jobs), jobs)

    def rows(self, results: Iterable[Document] | Iterable[Record], table: str = "main") -> list[dict[str, Any]]:
        """The CSV's rows with typed values, as for `pandas.DataFrame`. `table` is main, items, taxes or pairs."""
        return flat_rows(results, self.schema, table)

    def documents_of(self, records: Iterable[Record | PageResult], jobs: Iterable[Job] = ()) -> Iterator[Document]:
        """The documents that the records of a run make, with repeats flagged. No file is opened.

        A list of records, or the run's `jobs`, tell beforehand which invoices a corrected one replaces.
        """
        stated = corrections_among(jobs)
        if isinstance(records, Sequence):
            stated = (each.e_invoice if isinstance(each, Record) else each.page.e_invoice for each in records)  # type: ignore[misc]
        history, corrections = self.history or History(), [each for each in stated if each and each.replaces]
        documents = (with_history(read, history, self.builder) for read in self._readings(records))
        return with_repeats_flagged(documents, corrections, lambda each: history.repeated(each, Path(each.source)))

    def document_of(self, records: Sequence[Record | PageResult], habits: Habits | None = None) -> Document:
        """Exactly these pages of one file as one document, whatever regions they have, and with no history."""
        pages = (self._as_one(each) for each in records)
        return next(self._assembled(pages, join_all=True))(habits or Habits())

    def results(self, jobs: Iterable[Job]) -> Iterator[PageResult | Record]:
        """One for each job, or the record of its failure. The next pages are read on other threads meanwhile."""
        for page in mapped_ahead(
            self._read, _preparing(jobs), min(thread_count(self._threads), _PAGES_AT_ONCE), _PAGES_AHEAD
        ):
            try:
                result = page if isinstance(page, Record) else self.result_of(page)
            except Exception as error:
                result = _failure(page, error)
            yield result

    def result_of(self, page: Page) -> PageResult:
        """The one pass over a page that has its boxes. One that OCR has just read may turn out to hold several."""
        if page.regions:
            return self._result_by_region(page)
        result = PageResult.of(self._predicted(page), self.builder, self.locale, self.finish)
        if page.illegible is None or page.e_invoice or not self.schema.is_purchase:
            return result
        parted = Parting(result.selection, page, self.builder.select.targets, self._select, self.reader).page()
        return result if parted is page else self.result_of(replace(parted, illegible=None))

    def finish(self, document: Document, selection: Selection) -> None:
        """Adds what the other models give."""
        if self.pair_finder:
            self.pair_finder(document, selection)
        if self.categoriser:
            self.categoriser(document, selection)

    def _predicted(self, page: Page) -> KiePrediction:
        prediction = self.predictor(page)
        # Results wait for their document's other pages, which their pixels need not.
        return replace(prediction, page=replace(prediction.page, image=None, illegible=None))

    def _select(self, page: Page) -> Selection:
        return self.builder.select([self._predicted(page)], self.locale)

    def _result_by_region(self, page: Page) -> PageResult:
        members = boxes_by_region(page.regions, page.points)
        results = [self.result_of(page.within(region, own)) for region, own in zip(page.regions, members, strict=True)]
        left = sorted(set(range(page.size)).difference(*members))
        rest = self._predicted(page.select(left)) if left else None
        return PageResult.of_regions(replace(page, image=None, illegible=None), results, members, rest)

    def _as_one(self, each: Record | PageResult) -> Record | PageResult:
        """Boxes that all lie in one of the page's regions are read at that one's turn."""
        if isinstance(each, Record) and each.error is not None:
            return each
        page = page_of(each) if isinstance(each, Record) else each.page
        if not page.regions:
            return each if isinstance(each, PageResult) else self.result_of(page)
        members = zip(page.regions, boxes_by_region(page.regions, page.points), strict=True)
        whole = (page.within(region, own) for region, own in members if len(own) == page.size)
        return self.result_of(next(whole, replace(page, regions=())))

    def _readings(self, records: Iterable[Record | PageResult]) -> Iterator[Reading]:
        """A record has no probabilities, so its boxes go through the network again."""
        results = (
            self.result_of(page_of(each)) if isinstance(each, Record) and each.error is None else each
            for each in records
        )
        # A page of several documents is joined to no other.
        for has_parts, run in groupby(results, lambda each: isinstance(each, PageResult) and bool(each.parts)):
            if has_parts:
                pages = (each for each in run if isinstance(each, PageResult))
                yield from (partial(self._part, each, at) for each in pages for at in range(len(each.parts)))
            else:
                yield from self._assembled(run)

    def _part(self, result: PageResult, at: int, habits: Habits) -> Document:
        if not any(habits):
            return replace(result.parts[at], warnings=list(result.parts[at].warnings))
        page = result.page
        region, own = page.regions[at], boxes_by_region(page.regions, page.points)[at]
        return in_region(self.document_of([self.result_of(page.within(region, own))], habits), region, own)

    def _assembled(self, results: Iterable[Record | PageResult], join_all: bool = False) -> Iterator[Reading]:
        pages = (each if isinstance(each, Record) else each.selection for each in results)
        return readings_of(self.builder, page_groups(self.builder, pages, join_all), self.locale, self.finish)

    def _read(self, job: Job) -> Page | Record:
        try:
            return job if isinstance(job, Record) else self.reader(job)
        except Exception as error:
            return _failure(job, error)


def _preparing(jobs: Iterable[Job]) -> Iterator[Job]:
    """The parsers build their tables at first use. That may as well be while the first page is being read."""
    for at, job in enumerate(jobs):
        yield job
        if at == 0:
            infer_conventions(_OF_EVERY_TYPE)
            references_in(_OF_EVERY_TYPE)
            meaning_of(_OF_EVERY_TYPE[0])


def _failure(job: Job, error: Exception) -> Record:
    """One page must not end a long run, whoever's fault it is. A wrong call or a full disk, which fail all, do."""
    if isinstance(error, UsageError | WriteError):
        raise error
    source, attachment = job.source, job.attachment
    if isinstance(error, InputError):
        return Record(source, error=str(error), attachment=attachment, error_type=input_error_type(error))
    logger.debug(f"{source} failed", exc_info=error)
    reason = f"ppkie failed on this page, which is a bug to report: {error!r}"
    return Record(source, error=f"{source}: {reason}", attachment=attachment, error_type=RuntimeError)
