"""Which field or item column each class fills, and with what type."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from ppkie.postprocess.pairs import value_class
from ppkie.structures import ITEM_COLUMNS
from ppkie.structures.classes import fold, is_background
from ppkie.utils.config import check_keys
from ppkie.utils.errors import UsageError, did_you_mean

Shape = Literal["name", "address", "other"]
TYPES = ("text", "amount", "number", "date", "time", "phone")
_COLUMN_TYPES = {"quantity": "number", "unit_price": "amount", "discount": "amount", "amount": "amount"}

_SHAPES: dict[str, Shape] = {"merchant_name": "name", "merchant_address": "address"}
# WildReceipt's classes. Their `_key` twins fill no field: they make pairs.
RECEIPT_FIELDS: dict[str, dict[str, str]] = {
    "Store_name_value": {"field": "merchant_name"},
    "Store_addr_value": {"field": "merchant_address"},
    "Tel_value": {"field": "merchant_phone", "type": "phone"},
    "Date_value": {"field": "date", "type": "date"},
    "Time_value": {"field": "time", "type": "time"},
    "Subtotal_value": {"field": "subtotal", "type": "amount"},
    "Tax_value": {"field": "tax", "type": "amount"},
    "Tips_value": {"field": "tip", "type": "amount"},
    "Total_value": {"field": "total", "type": "amount"},
    "Prod_item_value": {"column": "description"},
    "Prod_quantity_value": {"column": "quantity"},
    "Prod_price_value": {"column": "amount"},
}


@dataclass
class Target:
    """A field or a column: its type, how a text lies on the page, and the ids of the classes that fill it."""

    type: str
    shape: Shape
    classes: list[int] = field(default_factory=list)
    key_classes: list[int] = field(default_factory=list)


class FieldMap:
    """`mapping` gives a class a type (`total: amount`), or any of `field`, `column` and `type`, or null to drop it.

    Of the classes that it leaves out, WildReceipt's fill the receipt's fields, and others are text fields.
    `key_of` gives the id of `X_key` for that of `X_value`.
    """

    def __init__(self, classes: Sequence[str], mapping: Mapping[Any, Any] | None = None) -> None:
        known = {fold(name): name for name in classes}
        entries: dict[str, Any] = {}
        self.is_receipt = "Total_value" in classes and "Prod_price_value" in classes
        if self.is_receipt:
            entries = {**RECEIPT_FIELDS, **{name.removesuffix("value") + "key": None for name in RECEIPT_FIELDS}}
        for name, entry in (mapping or {}).items():
            if fold(str(name)) not in known:
                raise UsageError(f"unknown class '{name}' in the field mapping: {did_you_mean(name, classes)}")
            entries[known[fold(str(name))]] = entry
        self.fields: dict[str, Target] = {}
        self.columns: dict[str, Target] = {}
        for index, name in enumerate(classes):
            entry = entries.get(name, None if is_background(name) else {})
            if entry is not None:
                self._add(index, name, entry if isinstance(entry, dict) else {"type": entry})
        ids = {name.casefold(): index for index, name in enumerate(classes)}
        self.key_of = {ids[value]: key for key, value in enumerate(map(value_class, classes)) if value in ids}
        for target in self.fields.values():
            target.key_classes = [key for value, key in self.key_of.items() if value in target.classes]

    def _add(self, index: int, name: str, entry: Mapping[str, Any]) -> None:
        check_keys(entry, ("field", "column", "type"), f"the mapping of '{name}'")
        if "field" in entry and "column" in entry:
            raise UsageError(f"'{name}' is mapped to both a field and a column")
        column = str(entry.get("column") or "")
        # `Unit price` is the standard column, and not a new one of text.
        column = next((known for known in ITEM_COLUMNS if known == "_".join(fold(column).split())), column)
        kind = fold(str(entry.get("type") or _COLUMN_TYPES.get(column, "text")))
        if kind not in TYPES:
            raise UsageError(f"unknown type '{kind}' for '{name}': {did_you_mean(kind, TYPES)}")
        targets = self.columns if "column" in entry else self.fields
        place = str(column or entry.get("field") or name)
        target = targets.setdefault(place, Target(kind, _SHAPES.get(place, "other")))
        if target.type != kind:
            raise UsageError(f"'{name}' is a {kind}, and another class fills the same place with a {target.type}")
        target.classes.append(index)
