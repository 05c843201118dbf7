"""What a user says about the columns of a values file, and the schema that follows."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ppkie.data.readers.values_file import ValuesFile, column_name
from ppkie.structures.classes import is_background
from ppkie.structures.schema import FieldSpec, Schema
from ppkie.utils.config import check_keys
from ppkie.utils.errors import InputError, UsageError, did_you_mean
from ppkie.utils.limits import Limit

BACKGROUND = "Others"  # as in the shipped model, whose classifier for it is then kept
FIELDS = Limit(100, "columns to learn")
_ITEMS = "items_"


@dataclass
class Declarations:
    """By column names, with an item's as `items_NAME`."""

    types: dict[str, str] = field(default_factory=dict)
    patterns: dict[str, str] = field(default_factory=dict)
    optional: set[str] = field(default_factory=set)
    ignored: set[str] = field(default_factory=set)
    checks: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, fields: Mapping[Any, Any]) -> Declarations:
        """Each column has a type, or any of `type`, `pattern` and `optional`, or null. `checks` lists equations."""
        declared = cls()
        for given, entry in fields.items():
            name = column_name(given)
            if name == "checks" and (isinstance(entry, list) or "=" in str(entry)):
                declared.checks += map(str, entry if isinstance(entry, list) else [entry])
            elif entry is None:
                declared.ignored.add(name)
            else:
                entry = entry if isinstance(entry, dict) else {"type": entry}
                check_keys(entry, ("type", "pattern", "optional"), f"the settings of '{given}'")
                for key, table in (("type", declared.types), ("pattern", declared.patterns)):
                    table.update({name: str(entry[key])} if entry.get(key) is not None else {})
                declared.optional.update([name] if entry.get("optional") else [])
        return declared

    def applied(self, values: ValuesFile) -> ValuesFile:
        """Without the ignored columns. A name that is no column is refused."""
        names = {column_name(name) for name in values.columns}
        for name in sorted({*self.patterns, *self.optional} - names):
            raise UsageError(f"the values have no column '{name}': {did_you_mean(name, names)}")
        names |= {_ITEMS + column_name(name) for name in values.item_columns}
        for name in sorted(self.ignored - names):
            raise UsageError(f"the values have no column '{name}': {did_you_mean(name, names)}")
        return without(values, self.ignored)

    def schema(self, values: ValuesFile, base: Schema | None = None, added: Collection[str] = ()) -> Schema:
        """A schema of the columns, or else `base`, with the patterns and checks. No class fills `added` columns."""
        FIELDS.check(len(values.columns) + len(values.item_columns), "the values file")
        if not values.columns and not values.item_columns:
            raise InputError("no column is left to learn")
        schema = base or Schema(
            fields={
                name: FieldSpec(column.type, [f"{name}_value" if is_background(name) else name], required=True)
                for name, column in values.columns.items()
            },
            items={name: FieldSpec(column.type, [f"items.{name}"]) for name, column in values.item_columns.items()},
        )
        unclassed = {name: FieldSpec(values.columns[name].type, required=True) for name in added}
        fields = {
            name: replace(
                spec,
                pattern=self.patterns.get(name, spec.pattern),
                required=spec.required and name not in self.optional,
            )
            for name, spec in (schema.fields | unclassed).items()
        }
        checks = {equation: equation for equation in map(_in_column_names, self.checks)}
        schema = replace(schema, fields=fields, checks=schema.checks | checks)
        for equation in checks:
            schema.terms_of(equation)
        return schema


def without(values: ValuesFile, names: Collection[str]) -> ValuesFile:
    return replace(
        values,
        columns={name: each for name, each in values.columns.items() if column_name(name) not in names},
        item_columns={name: each for name, each in values.item_columns.items() if _ITEMS + name not in names},
    )


def classes_of_schema(schema: Schema) -> list[str]:
    return [BACKGROUND, *(name for spec in (*schema.fields.values(), *schema.items.values()) for name in spec.classes)]


def _in_column_names(equation: str) -> str:
    """`Net Amount + VAT` is `net_amount + vat`."""
    parts = equation.replace("+", "\n+\n").replace("-", "\n-\n").replace("=", "\n=\n").split("\n")

    def spelled(part: str) -> str:
        table, dot, column = part.strip().partition(".")
        return f"items.{column_name(column)}" if dot and column_name(table) == "items" else column_name(part)

    return " ".join(part if part in ("+", "-", "=") else spelled(part) for part in parts)
