"""A document and a schema, as the page shows them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from ppkie.outputs.doubts import DOUBTFUL_BELOW, form_fields
from ppkie.review.changes import neighbour, rows_of
from ppkie.review.corrections import columns_of, conventions_of, field_view, kind_of
from ppkie.review.document_list import DocumentList, LinkedWarning
from ppkie.review.edits import TABLES
from ppkie.review.parsing import printed_values
from ppkie.review.reviewed_file import ReviewedFile
from ppkie.review.wording import label_of, plain_words
from ppkie.structures import Document, Field, Record, Schema
from ppkie.structures.document import KINDS
from ppkie.structures.schema import FieldSpec

_BOOKED = ("merchant_name", "date", "total", "tax", "currency", "invoice_number")
_LISTED_FIELDS = 5


def schema_view(schema: Schema) -> dict[str, Any]:
    """`main` are the fields that the list shows, and that the form starts with."""
    names = [name for name in schema.fields if name not in form_fields(schema.fields)]
    if schema.is_purchase:
        main = [name for name in dict.fromkeys([*_BOOKED, *schema.required]) if name in names]
    else:
        main = [name for name in names if name in schema.required] or names[:_LISTED_FIELDS]
    tables = [table for table in TABLES if schema.is_purchase or getattr(schema, table)]
    return {
        "is_purchase": schema.is_purchase,
        "kinds": {kind: label_of(kind) for kind in KINDS} if schema.is_purchase else {},
        "fields": [_column(name, schema.fields[name]) for name in names],
        "main": main,
        "tables": {table: [_column(*each) for each in columns_of(schema, table).items()] for table in tables},
        "doubtful_below": DOUBTFUL_BELOW,
    }


def document_view(file: ReviewedFile, document_id: str, listing: DocumentList) -> dict[str, Any]:
    schema, edits = file.extractor.schema, file.edits_of(document_id)
    read = file.as_read(edits)
    document, records = file.document(edits, read), file.records(edits.pages)
    currency = document.value("currency")
    links = listing.warnings_of(document_id, document.status)
    proposed = {
        "merchant_name": [
            Field(linked.name, linked.name, 1.0, [], origin="inferred") for linked in links if linked.name
        ],
        "tax": _tax_sum(document),
    }

    def cell(name: str, spec: FieldSpec | None, field: Field | None, others: Sequence[Field] = ()) -> dict[str, Any]:
        others = [*others, *(field.alternatives if field else ())]
        if spec and field and field.value is None and field.text:
            readings = printed_values(field.text, kind_of(name, spec), conventions_of(records, file.extractor.locale))
            others = [*(replace(field, value=value) for value in readings), *others]
        distinct = {each.value: each for each in reversed(others)}
        choices = [distinct[value] for value in dict.fromkeys(each.value for each in others)]
        return {
            "field": field and field_view(field, currency),
            "choices": [
                field_view(each, currency) for each in choices if each.value not in (None, field and field.value)
            ],
        }

    def others_of(name: str) -> list[Field]:
        """What is proposed, and what was read where a correction has replaced it."""
        replaced = [read.fields[name], *read.fields[name].alternatives] if name in read.fields else []
        return [*proposed.get(name, ()), *(replaced if name in edits.fields else ())]

    warned = listing.with_warnings(document_id, document)
    doubts = [*links, *map(LinkedWarning, file.doubts(edits, read, document))]
    return {
        "id": document_id,
        "file": file.id,
        "name": file.name,
        "attachment": document.attachment,
        "version": file.version(edits),
        "status": "dismissed" if edits.dismissed else warned.status,
        "counts": warned.counts,
        "error": document.error and plain_words(document.error, ()),
        "kind": document.kind,
        "confidence": document.confidence,
        "fields": {
            name: cell(name, schema.fields.get(name), document.fields.get(name), others_of(name))
            for name in (*schema.fields, *document.fields)
        },
        "tables": {
            table: [
                {name: cell(name, spec, row.get(name)) for name, spec in columns_of(schema, table).items()}
                for row in rows_of(file, edits, table)
            ]
            for table in TABLES
        },
        "pairs": [] if schema.is_purchase else [pair.to_dict() for pair in document.pairs],
        "reasons": [
            {**warning.to_dict(), "message": plain_words(warning.message, schema.fields), "other": other}
            for warning, other, _ in doubts
        ],
        "pages": [_page(record) for record in records],
        "sha256": file.sha256,
        "boxes": file.result.boxes,
        "can_undo": file.edits.can_undo(edits.pages),
        "joins": {side: neighbour(file, edits, step) is not None for side, step in (("before", -1), ("after", 1))},
    }


def _tax_sum(document: Document) -> list[Field]:
    cells = (row.get("amount") for row in document.taxes)
    amounts = [cell.value for cell in cells if cell and isinstance(cell.value, Decimal)]
    return [Field("", sum(amounts, Decimal(0)), 1.0, [], "amount", "computed")] if amounts else []


def _column(name: str, spec: FieldSpec) -> dict[str, Any]:
    return {"name": name, "label": label_of(name), "type": kind_of(name, spec)}


def _page(record: Record) -> dict[str, Any]:
    boxes = [{"id": box.id, "text": box.transcription, "points": box.points} for box in record.boxes]
    return {"number": record.page, "width": record.width, "height": record.height, "turn": record.turn, "boxes": boxes}
