"""What a model extracts: its fields and tables, the classes that fill them, and the checks that they must pass."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from ppkie.structures.record import ITEM_COLUMNS
from ppkie.utils.errors import UsageError, did_you_mean
from ppkie.utils.registry import construct

TYPES = ("text", "amount", "number", "date", "time", "phone", "identifier")
COLUMN_TYPES = {"quantity": "number", "unit_price": "amount", "discount": "amount", "amount": "amount"}
_LONGEST_KEY, _MOST_KEYS = 100, 50
Shape = Literal["name", "address", "other"]


@dataclass
class FieldSpec:
    """A field, or a table's column. Text of one of `classes` fills it, and text of one of `keys` names it.

    `shape` says how a text lies on the page. The amounts that have a `role` are chosen together, so that they add up.
    A document is right only if its `required` fields are. `pattern` is a regular expression that the value must fit.
    `printed_keys` are texts that stand beside or over the value. With no class, they alone find it.
    """

    type: str = "text"
    classes: Sequence[str] = ()
    keys: Sequence[str] = ()
    shape: Shape = "other"
    role: Literal["subtotal", "tax", "tip", "total"] | None = None
    required: bool = False
    pattern: str | None = None
    printed_keys: Sequence[str] = ()

    def __post_init__(self) -> None:
        self.classes, self.keys, self.printed_keys = list(self.classes), list(self.keys), list(self.printed_keys)
        for key in self.printed_keys:
            if not re.search(r"[^\W_]|[#%$€£]", key) or len(key) > _LONGEST_KEY:
                raise UsageError(
                    f"the key '{key[:_LONGEST_KEY]}' must have a letter, and at most {_LONGEST_KEY} characters"
                )
        if len(self.printed_keys) > _MOST_KEYS:
            raise UsageError(f"a field may have {_MOST_KEYS} keys, not {len(self.printed_keys)}")
        if self.type not in TYPES:
            raise UsageError(f"unknown type '{self.type}': {did_you_mean(self.type, TYPES)}")
        if self.role and self.type != "amount":
            raise UsageError(f"the role {self.role} is for an amount, not for a {self.type}")
        try:
            re.compile(self.pattern or "")
        except re.error as error:
            raise UsageError(f"the pattern '{self.pattern}' is no regular expression: {error}") from error

    @property
    def value_type(self) -> str:
        """The `type` of a `Field`. Phone numbers and identifiers are found in their own ways, and are then text."""
        return "text" if self.type in ("phone", "identifier") else self.type


@dataclass
class Schema:
    """The config's `Schema` section, which an export stores in full.

        Schema.from_dict({"fields": {"net": {"type": "amount", "classes": ["net"], "required": True}}})

    The kind `purchase` turns on what only receipts and invoices need: currency, tax rates, cash rounding and more.
    `checks` are named equations of amounts, such as `net + vat = gross`.
    `date_order` and `decimal_mark` are those of the model's documents, for a page that does not show its own.
    """

    kind: Literal["purchase", "own"] = "own"
    fields: dict[str, FieldSpec] = field(default_factory=dict)
    items: dict[str, FieldSpec] = field(default_factory=dict)
    taxes: dict[str, FieldSpec] = field(default_factory=dict)
    checks: dict[str, str] = field(default_factory=dict)
    date_order: Literal["DMY", "MDY", "YMD"] | None = None
    decimal_mark: Literal[".", ","] | None = None

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Schema:
        """A field that is null is left out, so that a config can drop one of its base's."""
        parts = dict(data)
        for table in ("fields", "items", "taxes"):
            specs = parts.get(table) or {}
            if not isinstance(specs, dict) or not all(isinstance(spec, dict | None) for spec in specs.values()):
                raise UsageError(f"Schema.{table} must give each name its settings, as in total: {{type: amount}}")
            parts[table] = {
                str(name): construct(FieldSpec, spec, f"Schema.{table}.{name}")
                for name, spec in specs.items()
                if spec is not None
            }
        schema = construct(cls, parts, "Schema")
        for equation in schema.checks.values():
            schema.terms_of(equation)
        return schema

    def terms_of(self, equation: str) -> list[tuple[int, str]]:
        """The signs and names whose sum is nothing where a check holds. `items.amount` is the sum of that column."""
        specs = {**self.fields, **{f"items.{name}": spec for name, spec in self.items.items()}}
        numbers = [name for name, spec in specs.items() if spec.type in ("amount", "number")]
        if equation.count("=") != 1:
            raise UsageError(f"the check '{equation}' needs one '=', as in 'net + vat = gross'")
        terms = []
        for side, text in zip((1, -1), equation.split("="), strict=True):
            for sign, name in re.findall(r"(^|[+-])([^+-]*)", text.strip()):
                if name.strip() not in numbers:
                    raise UsageError(
                        f"'{name.strip()}' in the check '{equation}' is no amount: {did_you_mean(name, numbers)}"
                    )
                terms.append((-side if sign == "-" else side, name.strip()))
        return terms

    def to_dict(self) -> dict[str, Any]:
        """Without empty `printed_keys`, which the first releases of this format do not know."""
        return asdict(self, dict_factory=lambda pairs: dict(each for each in pairs if each != ("printed_keys", [])))

    @property
    def is_purchase(self) -> bool:
        return self.kind == "purchase"

    @property
    def field_names(self) -> list[str]:
        return list(self.fields)

    @property
    def column_names(self) -> list[str]:
        """An item always has the standard columns, if only as empty cells."""
        return list(dict.fromkeys([*ITEM_COLUMNS, *self.items]))

    @property
    def required(self) -> list[str]:
        return [name for name, spec in self.fields.items() if spec.required]

    @property
    def decisive(self) -> list[str]:
        """The fields that a document's confidence covers: the required ones, or else all that need no key."""
        by_keys = self.found_by_keys
        return self.required or [name for name in self.fields if name not in by_keys] or by_keys

    @property
    def found_by_keys(self) -> list[str]:
        """The fields that have printed keys and no class."""
        return [name for name, spec in self.fields.items() if spec.printed_keys and not spec.classes]

    def column(self, name: str) -> FieldSpec:
        return self.items.get(name) or FieldSpec(COLUMN_TYPES.get(name, "text"))
