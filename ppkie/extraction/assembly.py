"""From the records of a run to its documents."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence

from ppkie.extraction.chosen import Reading
from ppkie.extraction.documents import DocumentBuilder
from ppkie.extraction.joining import Bundle, Sheet
from ppkie.extraction.records import page_of
from ppkie.postprocess import KiePrediction
from ppkie.structures import Document, Notice, Page, Record


class Assembler:
    """Records hold their boxes, so `predict` runs on those again: that costs little beside OCR, and lets documents
    come alike from workers, from a resumed run or from a store."""

    def __init__(self, builder: DocumentBuilder, predict: Callable[[Page], KiePrediction], locale: str | None) -> None:
        self.builder, self.predict, self.locale = builder, predict, locale
        self._last: Reading | None = None

    def documents(self, records: Iterable[Record]) -> Iterator[Document]:
        """In order. A page that failed comes after the document that it interrupts, which is warned of it."""
        bundle, failed, before = self._bundle(), list[Record](), None
        for record in records:
            is_same_file = (
                before is not None
                and record.source == before.source
                and record.attachment == before.attachment
                and (record.error is not None or record.page > max(bundle.numbers, default=0))
            )
            if record.error is not None and is_same_file:
                failed.append(record)
                continue
            if not is_same_file:
                yield from self._finished(bundle, failed)
                bundle, failed = self._bundle(), []
            before = record
            if record.error is not None:
                failed.append(record)
                continue
            reading = self._read(page_of(record))
            sheet = Sheet.of(reading)
            if not bundle.takes(sheet):
                yield from self._finished(bundle, failed)
                bundle, failed = self._bundle(), []
            self._add(bundle, sheet, reading)
        yield from self._finished(bundle, failed)

    def document(self, records: Sequence[Record]) -> Document:
        """Exactly these pages as one."""
        bundle = self.bundle_of(page_of(record) for record in records if record.error is None)
        return next(self._finished(bundle, [record for record in records if record.error is not None]))

    def bundle_of(self, pages: Iterable[Page]) -> Bundle:
        bundle = self._bundle()
        for reading in map(self._read, pages):
            self._add(bundle, Sheet.of(reading), reading)
        return bundle

    def reading_of(self, bundle: Bundle) -> Reading:
        predictions = bundle.predictions
        if self._last and len(predictions) == 1 and predictions[0] is self._last.text.predictions[0]:
            return self._last
        return self.builder.rules.read(predictions, self.locale)

    def _bundle(self) -> Bundle:
        return Bundle(self.builder.schema, self.builder.rules.weights)

    def _read(self, page: Page) -> Reading:
        return self.builder.rules.read([self.predict(page)], self.locale)

    def _add(self, bundle: Bundle, sheet: Sheet, reading: Reading) -> None:
        # Most documents have one page that counts, whose reading then need not be made twice.
        self._last = self._last if bundle.sheets else reading
        bundle.add(sheet)

    def _finished(self, bundle: Bundle, failed: Sequence[Record]) -> Iterator[Document]:
        if bundle.sheets:
            document = self.builder.document(self.reading_of(bundle))
            document.pages = bundle.numbers
            document.warnings += [Notice("page_failed", f"a page may be missing: {each.error}") for each in failed[:1]]
            document.warnings += bundle.missing_pages()
            self.builder.set_status(document)
            yield document
        yield from (Document(record.source, attachment=record.attachment, error=record.error) for record in failed)
