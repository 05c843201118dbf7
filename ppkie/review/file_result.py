"""What a model read in one file."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ppkie import __version__
from ppkie.inference.extractor import Extractor
from ppkie.inference.model_folder import STEM
from ppkie.inference.results import PageResult, record_of
from ppkie.review.parts import Part
from ppkie.structures import Document, Record
from ppkie.utils.files import short_hash
from ppkie.utils.log import logger

_OF_A_LIST = ("duplicate", "other_part")


@dataclass
class FileResult:
    """Every page is in one of `documents`, or its regions are. A page that failed is a document of its own.

    `boxes` is a hash of the pages' boxes. `read_by` is the `extractor_hash`, and `locale` that extractor's.
    """

    documents: list[Document]
    boxes: str
    read_by: str = ""
    locale: str | None = None

    @cached_property
    def page_count(self) -> int:
        return max((page for each in self.documents for page in each.pages), default=0)

    @cached_property
    def by_first_page(self) -> dict[int, list[Document]]:
        found: dict[int, list[Document]] = {}
        for document in self.documents:
            found.setdefault(document.pages[0], []).append(document)
        return found

    def document_of(self, parts: Sequence[Part]) -> Document | None:
        """The one that was found with exactly these parts."""
        content = parts[0].content
        found = self.by_first_page.get(parts[0].page, ())
        return next((each for each in found if parts_of(each, content) == list(parts)), None)

    def to_dict(self) -> dict[str, Any]:
        documents = [each.to_dict() | {"pages": each.pages} for each in self.documents]
        return {"documents": documents, "boxes": self.boxes, "read_by": self.read_by, "locale": self.locale}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> FileResult:
        documents = [replace(Document.from_dict(each), pages=each["pages"]) for each in data["documents"]]
        return cls(documents, data["boxes"], data["read_by"], data["locale"])


def parts_of(document: Document, content: str) -> list[Part]:
    return [Part(content, page, document.region) for page in document.pages]


def assembled(extractor: Extractor, results: Sequence[PageResult | Record]) -> tuple[FileResult, list[Record]]:
    """With a record for each page."""
    records = list(map(record_of, results))
    try:
        documents = [each for each in extractor.documents_of(results) if each.error is None]
    except Exception as error:
        documents, records = [], [bug_record(records[0].source, error)]
    for document in documents:
        # These are found over the whole list, where a dismissed document no longer counts.
        if len(own := [each for each in document.warnings if each.code not in _OF_A_LIST]) < len(document.warnings):
            document.warnings = own
            extractor.builder.set_status(document)
    for number, record in enumerate(records, 1):
        if record.error is not None:
            # The file may get another name later.
            reason = record.error.removeprefix(f"{record.source}: ").removeprefix(f"{record.attachment}: ")
            documents.append(Document(record.source, [number], attachment=record.attachment, error=reason))
    boxes = short_hash([[(box.transcription, box.points) for box in record.boxes] for record in records])
    return FileResult(sorted(documents, key=lambda each: each.pages), boxes, locale=extractor.locale), records


def bug_record(source: str, error: Exception) -> Record:
    """One file must not keep the others from being read, whoever's fault it is."""
    logger.debug(f"{source} failed", exc_info=error)
    return Record(source, error=f"ppkie failed on this file, which is a bug to report: {error!r}")


def extractor_hash(extractor: Extractor, ocr_model_dir: str | Path | None = None) -> str:
    """Differs wherever the same file may be read in another way. `extractor` runs an export."""
    files = sorted(Path(extractor.predictor.context["model_dir"]).glob(f"{STEM}.*"))
    model = [hashlib.sha256(file.read_bytes()).hexdigest() for file in files]
    ocr = ocr_model_dir and str(Path(ocr_model_dir).resolve())
    settings = extractor.locale, extractor.reader.pdf_text, extractor.builder.accept_above
    return short_hash([__version__, model, ocr, *settings])
