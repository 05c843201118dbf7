"""The little that the list needs of a document, so that thousands are listed without opening one."""

from __future__ import annotations

import datetime
from dataclasses import dataclass, fields
from decimal import Decimal
from functools import cached_property
from typing import Any

from ppkie.review.parsing import as_typed
from ppkie.review.reviewed_file import ReviewedFile
from ppkie.review.wording import plain_words, spoken
from ppkie.structures import Document, Field, Item, Notice

_PARSERS: dict[str, Any] = {"text": str, "date": datetime.date.fromisoformat, "time": datetime.time.fromisoformat}
_IN_EVERY_ROW = {"id", "name", "pages", "status", "kind", "values", "reasons"}
_SEARCHED_CHARACTERS = 400  # of the items' descriptions


@dataclass
class DocumentSummary:
    """`row` is the document's line of the list, as far as it does not hang on other documents.

    A row has its warnings' `codes`, its `references` and what it `replaces` only where there are any.
    `types` gives the type of each of the row's `values` that is not text. `amounts` are those of its items.
    """

    row: dict[str, Any]
    types: dict[str, str]
    amounts: list[str]
    fingerprint: str
    sha256: str
    named_at: float

    @property
    def is_in_review(self) -> bool:
        return self.row["status"] not in ("dismissed", "failed")

    @property
    def is_bookable(self) -> bool:
        return "not_bookable" not in self.row.get("codes", ())

    @cached_property
    def shown_row(self) -> dict[str, Any]:
        """With its currency's decimals, which `zero` has too, so that a sum of no amounts can have them."""
        values = self.row["values"]
        currency = values.get("currency")
        amounts = {name: spoken(Decimal(values[name]), currency) for name in values if self.types.get(name) == "amount"}
        return self.row | {"values": values | amounts, "zero": spoken(Decimal(0), currency)}

    @cached_property
    def outline(self) -> Document:
        """As much of the document as tells whether it repeats another."""
        return Document(
            "",
            self.row["pages"],
            self.row["kind"],
            "confirmed" if self.row["status"] == "confirmed" else "review",
            fields={name: _field(text, self.types.get(name, "text")) for name, text in self.row["values"].items()},
            items=[Item(amount=_field(text, "amount")) for text in self.amounts],
            warnings=[Notice(code, "") for code in self.row.get("codes", ())],
            fingerprint=self.fingerprint,
            references=self.row.get("references", []),
            replaces=self.row.get("replaces"),
        )

    def to_dict(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(self)}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> DocumentSummary:
        if lacking := _IN_EVERY_ROW - data["row"].keys():
            raise KeyError(lacking)
        return cls(*(data[each.name] for each in fields(cls)))


def summaries_of(file: ReviewedFile) -> list[DocumentSummary]:
    summaries, all_edits = [], file.all_edits()
    for edits in all_edits:
        read = file.as_read(edits)
        document = file.document(edits, read)
        found = {name: field for name, field in document.fields.items() if field.value is not None}
        doubts = [each.message for each in file.doubts(edits, read, document)]
        row = {
            "id": file.id_of(edits),
            "name": file.name,
            "attachment": document.attachment,
            "pages": edits.pages,
            "is_whole_file": len(all_edits) == 1,
            "status": "dismissed" if edits.dismissed else document.status,
            "kind": document.kind,
            "confidence": round(document.confidence, 4),
            "is_corrected": edits.has_corrections,
            "values": {name: as_typed(field.value) for name, field in found.items()},
            "reasons": [
                plain_words(each, file.extractor.schema.fields) for each in filter(None, [read.error, *doubts])
            ],
            "items": _descriptions(document),
        }
        codes = sorted({warning.code for warning in document.warnings})
        parts = {"codes": codes, "references": document.references, "replaces": document.replaces}
        row |= {name: part for name, part in parts.items() if part}
        types = {name: field.type for name, field in found.items() if field.type != "text"}
        cells = (item.get("amount") for item in document.items)
        amounts = [as_typed(cell.value) for cell in cells if cell and isinstance(cell.value, Decimal)]
        named_at = edits.named_at if "merchant_name" in edits.fields and "merchant_name" in found else 0.0
        summaries.append(DocumentSummary(row, types, amounts, document.fingerprint, file.sha256, named_at))
    return summaries


def _field(text: str, kind: str) -> Field:
    return Field(text, _PARSERS.get(kind, Decimal)(text), 1.0, [], kind)


def _descriptions(document: Document) -> str:
    cells = (item.get("description") for item in document.items)
    return " ".join(as_typed(cell.value) for cell in cells if cell)[:_SEARCHED_CHARACTERS]
