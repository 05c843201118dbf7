"""What a model read in one file."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ppkie import __version__
from ppkie.inference.extractor import Extractor
from ppkie.inference.model_folder import STEM
from ppkie.inference.results import PageResult, record_of
from ppkie.structures import Document, Record


@dataclass
class FileResult:
    """Every page is in exactly one of `documents`, and a page that failed is one of its own.

    `boxes` is a hash of the pages' boxes. The records are large, so they are loaded when needed.
    """

    documents: list[Document]
    boxes: str
    load_records: Callable[[], Sequence[Record]]
    regrouped: dict[tuple[int, ...], Document] = field(default_factory=dict)  # made since, by splitting and joining

    @cached_property
    def records(self) -> Sequence[Record]:
        """One for each page, in order."""
        return self.load_records()

    @property
    def has_failed(self) -> bool:
        return any(document.error is not None for document in self.documents)

    @classmethod
    def of(cls, extractor: Extractor, results: Sequence[PageResult | Record]) -> FileResult:
        records = list(map(record_of, results))
        read = {record.page: result for record, result in zip(records, results, strict=True) if record.error is None}
        documents = [document for document in extractor.documents_of(results) if document.error is None]
        for at, document in enumerate(documents):
            # Repeats are flagged over the whole list, where a dismissed document no longer counts.
            if any(warning.code == "duplicate" for warning in document.warnings):
                documents[at] = extractor.document_of([read[page] for page in document.pages])
        taken = {page for document in documents for page in document.pages}
        for number, record in enumerate(records, 1):
            if record.error is not None:
                # The file may get another name later.
                reason = record.error.removeprefix(f"{record.source}: ")
                documents.append(Document(record.source, [number], error=reason))
            elif number not in taken:
                documents.append(extractor.document_of([read[record.page]]))
        places = [[(box.transcription, box.points) for box in record.boxes] for record in records]
        return cls(sorted(documents, key=lambda document: document.pages), short_hash(places), lambda: records)

    def to_dict(self) -> dict[str, Any]:
        """Without the records."""
        return {"documents": [each.to_dict() | {"pages": each.pages} for each in self.documents], "boxes": self.boxes}

    @classmethod
    def from_dict(cls, data: dict[str, Any], load_records: Callable[[], Sequence[Record]]) -> FileResult:
        documents = [replace(Document.from_dict(each), pages=each["pages"]) for each in data["documents"]]
        return cls(documents, data["boxes"], load_records)


def extractor_hash(extractor: Extractor, ocr_model_dir: str | Path | None = None) -> str:
    """Differs wherever the same file may be read in another way. `extractor` runs an export."""
    files = sorted(Path(extractor.predictor.context["model_dir"]).glob(f"{STEM}.*"))
    model = [hashlib.sha256(file.read_bytes()).hexdigest() for file in files]
    ocr = ocr_model_dir and str(Path(ocr_model_dir).resolve())
    settings = extractor.locale, extractor.reader.pdf_text, extractor.builder.accept_above
    return short_hash([__version__, model, ocr, *settings])


def short_hash(data: Any) -> str:
    """A short text that differs where the JSON of `data` does."""
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]
