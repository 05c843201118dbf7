"""From what a person did in one cell to its corrected field."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from ppkie.review.parsing import EXAMPLES, as_typed, printed_values, typed_values, with_minor_units
from ppkie.review.wording import spoken
from ppkie.structures import Field, LabelledBox, Record, Schema
from ppkie.structures.document import TAX_COLUMNS
from ppkie.structures.record import Value
from ppkie.structures.schema import FieldSpec
from ppkie.utils.errors import PpkieError
from ppkie.utils.limits import Limit
from ppkie.values import Conventions, infer_conventions, join_texts

CELL_CHARACTERS = Limit(2_000, "characters in a corrected value")
_PLAIN_NUMBER = re.compile(r"-?[0-9]{1,40}(\.[0-9]{1,40})?")


class RefusedError(PpkieError):
    """A change that cannot be made as it is. `choices` are the fields that it may mean."""

    def __init__(self, message: str, choices: Sequence[Field] = ()) -> None:
        super().__init__(message)
        self.choices = choices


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
    if "chosen" in change:
        chosen = Field.from_dict(with_plain_numbers({**change["chosen"], "type": spec.value_type, "alternatives": []}))
        CELL_CHARACTERS.check(max(len(chosen.text), len(as_typed(chosen.value))), name)
        page = None if chosen.page is None else int(chosen.page)
        return Field(str(chosen.text), chosen.value, 1.0, [*map(int, chosen.box_ids)], chosen.type, "corrected", page)
    kind, conventions = kind_of(name, spec), conventions_of(records, locale)
    if "boxes" in change:
        page, ids = int(change["page"]), [*map(int, change["boxes"])]
        boxes = {box.id: box for record in records if record.page == page for box in record.boxes}
        text = join_texts([_own_part(boxes[at], spec) if len(ids) == 1 else boxes[at].transcription for at in ids])
    else:
        page, ids, text = None, [], " ".join(change["typed"].split())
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


def offered(field: Field) -> dict[str, Any]:
    """A field as the page shows it and sends it back."""
    return field.to_dict() | {"spoken": spoken(field.value), "alternatives": []}


def with_plain_numbers(data: dict[str, Any]) -> dict[str, Any]:
    """Refuses a field's value such as 1e999999999, which would fill the memory once it is written out."""
    is_number = data.get("type") in ("amount", "number") and data.get("value") is not None
    numbers = [*data.get("other_amounts", ()), *([data["value"]] if is_number else ())]
    if not all(map(_PLAIN_NUMBER.fullmatch, numbers)):
        raise ValueError("an amount must be written in plain digits")
    return data


def _own_part(box: LabelledBox, spec: FieldSpec) -> str:
    """The box's text without the field's key, where the model has told them apart."""
    parts = [box.transcription[span["start"] : span["end"]] for span in box.spans if span["label"] not in spec.keys]
    return "".join(parts).strip() or box.transcription
