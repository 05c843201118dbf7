"""From a file to its records."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from ppkie.collection.repeats import with_repeats_flagged
from ppkie.extraction.assembly import Assembler
from ppkie.extraction.documents import DocumentBuilder
from ppkie.extraction.records import record_of
from ppkie.inference.inputs import Sources, each_source, one_page
from ppkie.inference.jobs.plan import Job, jobs_of
from ppkie.inference.model_with_ocr import ModelWithOcr
from ppkie.inference.predictor import Predictor
from ppkie.outputs.flat_rows import flat_rows
from ppkie.postprocess import KiePrediction
from ppkie.reading.page_reader import PageReader, corrections_among
from ppkie.structures import Document, Page, Record
from ppkie.utils.errors import InputError, UsageError, WriteError, input_error_type
from ppkie.utils.log import logger
from ppkie.utils.parallel import mapped_ahead, thread_count
from ppkie.utils.shipped import FORM_MODEL, SHIPPED_MODEL
from ppkie.values import check_locale

_PAGES_AT_ONCE = 2  # while one is being decoded, the other keeps the cores busy


class Extractor(ModelWithOcr):
    """Reads documents with OCR and an exported model; by default the shipped one, with the form model for pairs.

        extractor = Extractor(locale="de_DE")
        record = extractor("receipt.jpg")        # a path, an open file, bytes, an RGB array, a PIL image or a Page
        record.fields["total"].value             # Decimal("12.50")
        records = list(extractor.extract("scans/", "invoice.pdf"))    # one for each page
        documents = list(extractor.documents("scans/"))               # one for each purchase

    `locale` decides date order, decimal mark and currency where a page does not. A document is accepted at or
    above the confidence `accept_above`. With `assume_purchase`, fields are taken even from what looks like none.
    With `cache`, pages' text is kept in the private cache that the commands use, and taken from there.
    """

    kind = "kie"

    def __init__(
        self,
        model: str | Path | Predictor | None = None,
        *,
        backend: str = "onnx",
        locale: str | None = None,
        ocr_model_dir: str | Path | None = None,
        threads: int | None = None,
        accept_above: float | None = None,
        pdf_text: str = "auto",
        assume_purchase: bool = False,
        cache: bool = False,
        reader: PageReader | None = None,
    ) -> None:
        if locale is not None:
            check_locale(locale)
        reader = reader or PageReader(ocr_model_dir, threads, pdf_text=pdf_text, cached=cache)
        super().__init__(model or SHIPPED_MODEL, backend=backend, threads=threads, reader=reader)
        self.builder = DocumentBuilder.from_config(
            self.predictor.config, self.predictor.context, accept_above=accept_above, assume_purchase=assume_purchase
        )
        self.schema, self.locale, self.accept_above = self.builder.schema, locale, self.builder.accept_above
        if Path(self.predictor.context.get("model_dir", "")).resolve() == SHIPPED_MODEL.resolve():
            opened = lru_cache(lambda: Predictor.from_export(FORM_MODEL, backend, threads))  # receipts never need it
            self.builder.form_model = lambda page: opened()(page)

    def __call__(self, source: Sources) -> Record:
        """The record of a one-page document. Bad input raises `InputError`."""
        return self._record(self.reader(one_page(source, "`Extractor.extract` gives a record for each")))

    def extract(self, *sources: Sources, data_dir: str | Path | None = None) -> Iterator[Record]:
        """A record for each page of files and folders, in order. What fails gives a record with `error`."""
        return self.records(jobs_of(each_source(*sources), data_dir))

    def documents(self, *sources: Sources, data_dir: str | Path | None = None) -> Iterator[Document]:
        """The documents of files and folders, in order. What fails gives a document with `error`."""
        jobs = list(jobs_of(each_source(*sources), data_dir))
        return self.documents_of(self.records(jobs), jobs)

    def rows(self, results: Iterable[Document] | Iterable[Record], table: str = "main") -> list[dict[str, Any]]:
        """The CSV's rows with typed values, as for `pandas.DataFrame`. `table` is main, items, taxes or pairs."""
        return flat_rows(results, self.schema, table)

    def documents_of(self, records: Iterable[Record], jobs: Iterable[Job] = ()) -> Iterator[Document]:
        """The documents that the records of a run make, with repeats flagged. No page is read again.

        A list of records, or the run's `jobs`, tell beforehand which invoices a corrected one replaces.
        """
        stated = (each.e_invoice for each in records) if isinstance(records, Sequence) else corrections_among(jobs)
        corrections = [each for each in stated if each and each.replaces]
        return with_repeats_flagged(self.assembler().documents(records), corrections)

    def document_of(self, records: Sequence[Record]) -> Document:
        """Exactly these pages of one file as one document."""
        return self.assembler().document(records)

    def assembler(self) -> Assembler:
        return Assembler(self.builder, self.predictor, self.locale)

    def records(self, jobs: Iterable[Job]) -> Iterator[Record]:
        """One record for each job. The next pages are decoded and read on other threads meanwhile."""
        for page in mapped_ahead(self._read, jobs, min(thread_count(self._threads), _PAGES_AT_ONCE)):
            try:
                record = page if isinstance(page, Record) else self._record(page)
            except Exception as error:
                record = _failure(page, error)
            yield record

    def _read(self, job: Job) -> Page | Record:
        try:
            return job if isinstance(job, Record) else self.reader(job)
        except Exception as error:
            return _failure(job, error)

    def _record(self, page: Page) -> Record:
        return self.record_of(self.predictor(page))

    def record_of(self, prediction: KiePrediction) -> Record:
        return record_of(prediction, self.builder([prediction], self.locale))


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
