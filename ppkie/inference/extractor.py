"""From a file to its records."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

from ppkie.inference.inputs import Source, expanded, one_page, pages_of, source_name
from ppkie.inference.model_folder import SHIPPED_MODEL
from ppkie.inference.model_with_ocr import ModelWithOcr
from ppkie.inference.predictor import Predictor
from ppkie.postprocess.records import RecordBuilder
from ppkie.postprocess.values import check_locale
from ppkie.structures import Page, Record
from ppkie.utils.errors import InputError


class Extractor(ModelWithOcr):
    """Reads documents with OCR and an exported model; by default, the shipped receipt model.

        extractor = Extractor(locale="de_DE")
        record = extractor("receipt.jpg")        # a path, bytes, an RGB array, a PIL image or a Page
        record.fields["total"].value             # Decimal("12.50")
        records = list(extractor.extract("scans/", "invoice.pdf"))

    `locale` decides date order, decimal mark and currency where a page does not.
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
    ) -> None:
        if locale is not None:
            check_locale(locale)
        super().__init__(model or SHIPPED_MODEL, backend=backend, ocr_model_dir=ocr_model_dir, threads=threads)
        self.builder = RecordBuilder.from_config(self.predictor.config, self.predictor.context)
        self.locale = locale

    def __call__(self, source: Source) -> Record:
        """The record of a one-page document. Bad input raises `InputError`."""
        return self._record(one_page(source, "`Extractor.extract` gives a record for each"))

    def extract(self, *sources: Source, data_dir: str | Path | None = None) -> Iterator[Record]:
        """A record for each page of files and folders, in order. What fails gives a record with `error`."""
        return (record for record, _ in self.with_pages(sources, data_dir))

    def with_pages(
        self, sources: Iterable[Source], data_dir: str | Path | None = None
    ) -> Iterator[tuple[Record, Page | None]]:
        """As `extract`, with the page behind each record."""
        for source in sources:
            try:
                for file in expanded(source):
                    yield from self._file_records(file, data_dir)
            except InputError as error:
                yield Record(source_name(source), error=str(error)), None

    def _file_records(self, file: Source, data_dir: str | Path | None) -> Iterator[tuple[Record, Page | None]]:
        try:
            for page in pages_of(file, data_dir):
                try:
                    yield self._record(page), page
                except InputError as error:
                    yield Record(page.source, error=str(error)), None
        except InputError as error:
            yield Record(source_name(file), error=str(error)), None

    def _record(self, page: Page) -> Record:
        if page.image is not None and not page.boxes:
            page = self.ocr(page)
        return self.builder(self.predictor(page), self.locale)
