"""Notes, stamps and form fields: those that a viewer shows become part of the page, and the others are hidden."""

from __future__ import annotations

import ctypes
import io
import re
from collections.abc import Iterator
from typing import Any

import pypdfium2
from pypdfium2 import raw

_UNDRAWN = (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP)
_NOT_ON_SCREEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_LONGEST_NAME = 64


class ViewedDocument(pypdfium2.PdfDocument):
    """A PDF whose pages have the annotations that a viewer shows, whether they are then rendered or flattened."""

    def get_page(self, index: int) -> Any:
        page = super().get_page(index)
        layered = any(raw.FPDFAnnot_HasKey(annotation, b"OC") for annotation in _annotations(page))
        switched_off = self._switched_off(index) if layered else set()
        for at, annotation in enumerate(_annotations(page)):
            flags = raw.FPDFAnnot_GetFlags(annotation)
            if flags & _NOT_ON_SCREEN or at in switched_off:
                raw.FPDFAnnot_SetFlags(annotation, flags | raw.FPDF_ANNOT_FLAG_HIDDEN)
                continue
            kind = raw.FPDFAnnot_GetSubtype(annotation)
            if kind not in (raw.FPDF_ANNOT_UNKNOWN, raw.FPDF_ANNOT_WIDGET):  # the flag is not meant for known kinds
                raw.FPDFAnnot_SetFlags(annotation, flags & ~raw.FPDF_ANNOT_FLAG_INVISIBLE)
            if kind == raw.FPDF_ANNOT_STAMP and not raw.FPDFAnnot_HasKey(annotation, b"AP"):
                self._spell_out(annotation)
        return page

    def _switched_off(self, index: int) -> set[int]:
        from ppkie.reading.pdf.optional_content import annotations_switched_off

        self.save(copy := io.BytesIO(), flags=raw.FPDF_REMOVE_SECURITY)  # which also mends a damaged file
        return annotations_switched_off(copy, index)

    def _spell_out(self, stamp: Any) -> None:
        """A stamp may have only a name, such as /Draft, and leave the drawing to the viewer. PDFium draws none."""
        name, rect = (raw.FPDF_WCHAR * _LONGEST_NAME)(), raw.FS_RECTF()
        raw.FPDFAnnot_GetStringValue(stamp, b"Name", name, ctypes.sizeof(name))
        words = " ".join(re.findall("[A-Z][a-z]+|[A-Z]{3,}(?![a-z])", bytes(name).decode("utf-16-le", "replace")))
        if not words or not raw.FPDFAnnot_GetRect(stamp, rect):
            return
        width, height = abs(rect.right - rect.left), abs(rect.top - rect.bottom)
        size = min(0.7 * height, 1.1 * width / len(words))
        text = raw.FPDFPageObj_NewTextObj(self, b"Helvetica-Bold", size)
        raw.FPDFText_SetText(text, (raw.FPDF_WCHAR * (len(words) + 1))(*map(ord, words.upper())))
        left, bottom = min(rect.left, rect.right), min(rect.top, rect.bottom)
        raw.FPDFPageObj_Transform(text, 1, 0, 0, 1, left + 0.05 * width, bottom + (height - 0.7 * size) / 2)
        if not raw.FPDFAnnot_AppendObject(stamp, text):
            raw.FPDFPageObj_Destroy(text)


def flattened_page(document: Any, index: int) -> Any:
    """The page, with what its annotations show made part of its content."""
    page = document[index]
    if all(raw.FPDFAnnot_GetSubtype(annotation) in _UNDRAWN for annotation in _annotations(page)):
        return page
    # Flattening takes a page that inherits its size for US Letter.
    shown = page.get_bbox()
    page.set_mediabox(*shown)
    page.set_cropbox(*shown)
    raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
    page.close()
    return document[index]


def _annotations(page: Any) -> Iterator[Any]:
    for at in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, at)
        try:
            yield annotation
        finally:
            raw.FPDFPage_CloseAnnot(annotation)
