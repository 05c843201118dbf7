"""The one place that decides how a page gets its boxes."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from ppkie.reading.images import DocumentPage, Place, document_pages, e_invoice_in, without_unread
from ppkie.reading.ocr.cache import OcrCache
from ppkie.reading.ocr.engine import Ocr
from ppkie.reading.pdf.files import opened_pdf
from ppkie.reading.pdf.own_text import OwnText
from ppkie.structures import Document, Page
from ppkie.utils.errors import InputError, UsageError, did_you_mean
from ppkie.utils.log import progress

PDF_TEXT_CHOICES = ("auto", "never")


class PageReader:
    """Gives a page its boxes: a PDF's own text where that can be trusted, and otherwise what OCR reads.

        pages = list(PageReader().pages("mail.eml"))
        page = PageReader()(DocumentPage(Path("scan.pdf"), "scan.pdf", number=2))

    With `pdf_text="never"`, OCR reads every PDF. `cached` keeps OCR's results on disk and drops the pixels, for
    training and scoring, which read the same files again. OCR starts when a page first needs it.
    """

    def __init__(
        self,
        ocr_model_dir: str | Path | None = None,
        threads: int | None = None,
        *,
        pdf_text: str = "auto",
        cached: bool = False,
    ) -> None:
        if pdf_text not in PDF_TEXT_CHOICES:
            raise UsageError(f"pdf_text cannot be '{pdf_text}': {did_you_mean(pdf_text, PDF_TEXT_CHOICES)}")
        self._ocr_model_dir, self._threads, self.pdf_text = ocr_model_dir, threads, pdf_text
        self._cache = OcrCache(ocr_model_dir) if cached else None
        self._ocr: Ocr | None = None
        self._starting = threading.Lock()

    @property
    def ocr(self) -> Ocr:
        with self._starting:
            self._ocr = self._ocr or Ocr(self._ocr_model_dir, self._threads)
        return self._ocr

    def __call__(self, page: Page | DocumentPage) -> Page:
        """A page that has boxes keeps them. One without is read if it holds its pixels."""
        if isinstance(page, DocumentPage):
            return self._read(*page.located())
        if page.boxes or page.image is None:
            return page
        if self._cache is None:
            return self.ocr(page)
        return self._cache.read(page, _described(page.image), 1, lambda: self.ocr(page))

    def pages(self, content: str | Path | bytes, name: str | None = None) -> Iterator[Page]:
        """The read pages of a file, or of its bytes. The first that fails raises `InputError`."""
        if isinstance(content, bytes):
            return map(self, without_unread(document_pages(content, name or "<bytes>")))
        return map(self, without_unread(document_pages(Path(content), name or str(content))))

    def reread(self, page: Page) -> Page:
        """The page with the boxes of the file that its `image_path` names, in place of its own."""
        if page.image_path is None:
            raise InputError(f"{page.where}: this needs the page's image, and none is named")
        try:
            read = self(DocumentPage(page.image_path, str(page.image_path), page.number))
        except InputError as error:
            raise InputError(f"{page.origin}: {error}" if page.origin else str(error)) from error
        return replace(read, source=page.source, origin=page.origin, kind=page.kind)

    def reread_all(self, pages: Sequence[Page]) -> list[Page]:
        return [self.reread(page) for page in progress(pages, "OCR")]

    @cached_property
    def _own_text(self) -> OwnText:
        return OwnText(self.ocr)

    def _read(self, job: DocumentPage, place: Place) -> Page:
        page = Page(source=job.source, number=job.number, attachment=job.attachment)
        if place.form == "xml":
            with job.opened() as file:
                return replace(page, e_invoice=e_invoice_in(file, job.where))
        if isinstance(job.content, Path):
            page = replace(page, image_path=job.content)
        if place.form == "pdf":
            page = self._from_pdf(page, job, place.at)
        if page.boxes:
            # A model that looks at pixels can render them later from a path, but not from an upload.
            return page if page.image_path else replace(page, image=job.pixels())
        if self._cache is None:
            return self._by_ocr(page, job)
        return self._cache.read(page, job.content, job.number, lambda: self._by_ocr(page, job))

    def _by_ocr(self, page: Page, job: DocumentPage) -> Page:
        page = replace(page, image=job.pixels())  # first, so that OCR does not start for a file that is refused
        return self.ocr(page)

    def _from_pdf(self, page: Page, job: DocumentPage, index: int) -> Page:
        """The page with the PDF's e-invoice, and with boxes if its own text serves."""
        from ppkie.reading.pdf.text_layer import text_layer

        with job.opened() as file, opened_pdf(file, job.where) as document:
            page = replace(page, e_invoice=_attached(document, job) if index == 0 else None)
            layer = text_layer(document, index, job.where) if self.pdf_text == "auto" else None
        return (layer and self._own_text(page, layer)) or page


def corrections_among(jobs: Iterable[object]) -> Iterator[Document]:
    """The e-invoices that replace others. They are looked for first, so that no replaced one is accepted."""
    for job in jobs:
        if isinstance(job, DocumentPage) and job.place and job.place.form in ("xml", "pdf") and not job.place.at:
            # What fails here is reported when its page is read.
            with suppress(InputError), job.opened() as file:
                if job.place.form == "xml":
                    found: Document | None = e_invoice_in(file, job.where)
                else:
                    with opened_pdf(file, job.where) as document:
                        found = _attached(document, job)
                if found and found.replaces:
                    yield replace(found, source=job.source, attachment=job.attachment)


def _attached(pdf: Any, job: DocumentPage) -> Document | None:
    from ppkie.reading.e_invoices.attached import attached_xml, e_invoice_among

    return e_invoice_among(list(attached_xml(pdf)), job.where)


def _described(image: np.ndarray) -> bytes:
    return f"{image.shape}".encode() + image.tobytes()
