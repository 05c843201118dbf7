"""From what a person did in one cell to its corrected field."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from ppkie.extraction.keyed import key_of
from ppkie.review.errors import RefusedError
from ppkie.review.parsing import EXAMPLES, as_typed, is_json_value, printed_values, typed_values
from ppkie.review.wording import spoken
from ppkie.structures import Field, LabelledBox, Record, Schema
from ppkie.structures.document import TAX_COLUMNS
from ppkie.structures.record import Value
from ppkie.structures.schema import FieldSpec
from ppkie.utils.limits import Limit
from ppkie.values import Conventions, infer_conventions, join_texts
from ppkie.values.minor_units import with_minor_units

CELL_CHARACTERS = Limit(2_000, "characters in a corrected value")
_PAGES_SEARCHED = 3


def columns_of(schema: Schema, table: str) -> dict[str, FieldSpec]:
    if table == "items":
        return {name: schema.column(name) for name in schema.column_names}
    return {name: FieldSpec("number" if name == "rate" else "amount") for name in TAX_COLUMNS} | schema.taxes


def kind_of(name: str, spec: FieldSpec) -> str:
    return "currency" if name == "currency" and spec.type == "text" else spec.type


def conventions_of(records: Sequence[Record], locale: str | None) -> Conventions:
    return infer_conventions([box.transcription for record in records[:3] for box in record.boxes], locale)


def corrected_field(
    change: Mapping[str, Any],
    name: str,
    spec: FieldSpec,
    records: Sequence[Record],
    locale: str | None,
    currency: Value,
) -> Field:
    """`change` has `typed` text, the `boxes` that were clicked on a `page`, or a field that was `chosen`."""
    if sent := change.get("chosen"):
        if sent["value"] is not None and not is_json_value(sent["value"], spec.value_type):
            raise RefusedError(f"That choice is no {spec.value_type}.")
        chosen = Field.from_dict({**sent, "type": spec.value_type})
        CELL_CHARACTERS.check(max(len(chosen.text), len(as_typed(chosen.value))), name)
        return replace(chosen, confidence=1.0, origin="corrected", alternatives=[], key=None)
    kind, conventions = kind_of(name, spec), conventions_of(records, locale)
    if "boxes" in change:
        page, ids = change.get("page"), change["boxes"]
        text = clicked_text(records, page, ids, spec)
    elif "typed" in change:
        page, ids, text = None, [], " ".join(change["typed"].split())
    else:
        raise RefusedError("The change has no value.")
    CELL_CHARACTERS.check(len(text), name)
    if not text:
        return Field("", None, 1.0, [], spec.value_type, "corrected")
    found = (printed_values if ids else typed_values)(text, kind, conventions)
    if kind == "amount":
        found = [with_minor_units(value, currency) for value in found if isinstance(value, Decimal)]
    fields = [Field(text, value, 1.0, ids, spec.value_type, "corrected", page) for value in found]
    if not fields:
        raise RefusedError(f"“{text}” is not {EXAMPLES[kind]}.")
    if len(fields) > 1:
        raise RefusedError(f"“{text}” can be read in several ways. Which do you mean?", fields)
    return fields[0]


def clicked_text(records: Sequence[Record], page: int | None, ids: Sequence[int], spec: FieldSpec) -> str:
    """Without the field's key."""
    boxes = {box.id: box for record in records if record.page == page for box in record.boxes}
    if not ids or not boxes.keys() >= set(ids):
        raise RefusedError("That text is not on this document's pages.")
    text = join_texts([_own_part(boxes[at], spec) if len(ids) == 1 else boxes[at].transcription for at in ids])
    starts = (re.match(rf"(?i){re.escape(key)}(?![^\W\d])[\s.:#]*(?=\w)", text) for key in spec.printed_keys)
    return text[max((each.end() for each in starts if each), default=0) :]


def with_key(field: Field, records: Sequence[Record]) -> Field:
    """With what is printed beside it, by which the seller's next documents are read. A typed value is looked for."""
    pages = sorted(records, key=lambda each: each.page != field.page)[: 1 if field.box_ids else _PAGES_SEARCHED]
    return replace(field, key=next(filter(None, (key_of(record, field) for record in pages)), None))


def field_view(field: Field, currency: Value = None) -> dict[str, Any]:
    """A field as the page shows it and sends it back. Its `value` stays as read."""
    shown = spoken(field.value, currency if field.type == "amount" else None)
    return field.to_dict() | {"spoken": shown, "alternatives": []}


def _own_part(box: LabelledBox, spec: FieldSpec) -> str:
    """The box's text without the field's key, where the model has told them apart."""
    parts = [box.transcription[span["start"] : span["end"]] for span in box.spans if span["label"] not in spec.keys]
    return "".join(parts).strip() or box.transcription
