"""A document and a schema, as the page shows them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise
from typing import Any

from ppkie.outputs.doubts import DOUBTFUL_BELOW, form_fields
from ppkie.review.added_fields import AddedFields
from ppkie.review.corrections import columns_of, conventions_of, field_view, kind_of
from ppkie.review.document_list import DocumentList, LinkedWarning
from ppkie.review.edits import TABLES
from ppkie.review.parsing import printed_values
from ppkie.review.parts import Part, content_of
from ppkie.review.reviewed_document import ReviewedDocument
from ppkie.review.undo import last_step, step_view
from ppkie.review.wording import label_of, plain_words
from ppkie.structures import Document, Field, Record, Schema
from ppkie.structures.categories import CATEGORY
from ppkie.structures.document import KINDS
from ppkie.structures.schema import FieldSpec

_BOOKED = ("merchant_name", "date", "total", "tax", "currency", "invoice_number", CATEGORY)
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


def document_view(reviewed: ReviewedDocument, listing: DocumentList) -> dict[str, Any]:
    schema, edits, read, document = reviewed.schema, reviewed.edits, reviewed.read, reviewed.document
    records, locale = reviewed.records, reviewed.contents.extractor_for(content_of(edits.id)).locale
    currency, links, summary = document.value("currency"), listing.links_of(edits.id), listing.listed[edits.id]
    proposed, note = {"tax": _tax_sum(document)}, document.note

    def cell(name: str, spec: FieldSpec | None, field: Field | None, others: Sequence[Field] = ()) -> dict[str, Any]:
        others = [*others, *(field.alternatives if field else ())]
        if spec and field and field.value is None and field.text:
            readings = printed_values(field.text, kind_of(name, spec), conventions_of(records, locale))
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
        return [*proposed.get(name, ()), *(replaced if name in reviewed.corrections else ())]

    doubts, by_number = [*links, *map(LinkedWarning, reviewed.doubts)], {record.page: record for record in records}
    return {
        "id": edits.id,
        "name": listing.name_of(summary),
        "part": listing.part_of(summary),
        "attachment": document.attachment,
        "version": reviewed.version,
        "status": listing.status_of(summary),
        "counts": listing.with_warnings(edits.id, document).counts,
        "error": document.error and plain_words(document.error, ()),
        "kind": document.kind,
        "confidence": document.confidence,
        "fields": {
            name: cell(name, schema.fields.get(name), document.fields.get(name), others_of(name))
            for name in (*schema.fields, *document.fields)
        },
        "tables": {
            table: [
                {
                    "id": row.id,
                    "cells": {
                        name: cell(name, spec, row.cells.get(name)) for name, spec in columns_of(schema, table).items()
                    },
                }
                for row in reviewed.rows(table)
            ]
            for table in TABLES
        },
        "pairs": [] if schema.is_purchase else [pair.to_dict() for pair in document.pairs],
        "reasons": [
            warning.to_dict()
            | {"message": plain_words(warning.message, schema.fields), "other": other}
            | {"is_check": warning in reviewed.failed_checks}
            for warning, other, *_ in doubts
        ],
        "pages": [
            _page(number, each.part, by_number.get(number), listing) | {"boxes_hash": each.boxes}
            for number, each in zip(edits.numbers, edits.parts, strict=True)
        ],
        "added": added_view(reviewed.contents.added),
        "note": cell("note", None, Field(note, note, 1.0, []) if note else None),
        "payment": _payment(edits.id, listing),
        "is_sampled": edits.id in listing.error_rate.sampled,
        "last_step": step_view(last_step(reviewed.contents, edits)),
        "joins": {"before": _neighbour(reviewed, listing, -1), "after": _neighbour(reviewed, listing, 1)},
    }


def added_view(added: AddedFields) -> list[dict[str, Any]]:
    return [_column(name, added.schema.fields[name]) for name in added.names]


def _payment(document_id: str, listing: DocumentList) -> dict[str, Any] | None:
    if listing.payments is None or document_id not in listing.counted:
        return None
    line, choices = listing.matching.paid.get(document_id), listing.matching.open.get(document_id, ())
    shown = {"line": line and listing.payments.view(line), "choices": [*map(listing.payments.view, choices)]}
    settled = listing.settled.get(document_id)
    # A refusal has lapsed once a later line is offered.
    return shown | {"is_settled": isinstance(settled, int) or (settled is not None and not (line or choices))}


def _neighbour(reviewed: ReviewedDocument, listing: DocumentList, step: int) -> str | None:
    """The id of the document before or after this one in its file, if the two can be joined."""
    content = content_of(reviewed.edits.id)
    rows = [each.row for each in listing.listed.values() if each.contents[0] == content and each.status != "failed"]
    for own, other in pairwise(rows[::step]):
        if own["id"] == reviewed.edits.id and own["attachment"] == other["attachment"]:
            return other["id"]
    return None


def _tax_sum(document: Document) -> list[Field]:
    cells = (row.get("amount") for row in document.taxes)
    amounts = [cell.value for cell in cells if cell and isinstance(cell.value, Decimal)]
    return [Field("", sum(amounts, Decimal(0)), 1.0, [], "amount", "computed")] if amounts else []


def _column(name: str, spec: FieldSpec) -> dict[str, Any]:
    return {"name": name, "label": label_of(name), "type": kind_of(name, spec)}


def _page(number: int, part: Part, record: Record | None, listing: DocumentList) -> dict[str, Any]:
    """`number` is the page's in the document, and `page` its own in its file. One that was not read has no size."""
    record = record or Record("")
    return {
        "number": number,
        "id": part.id,
        "picture": part.page_id,
        "page": part.page,
        "name": listing.names.get(part.content, ""),
        "width": record.width,
        "height": record.height,
        "turn": record.turn,
        "outline": part.region and part.region.points,
        "holes": [each.points for each in part.holes],
        "boxes": [{"id": box.id, "text": box.transcription, "points": box.points} for box in record.boxes],
    }
