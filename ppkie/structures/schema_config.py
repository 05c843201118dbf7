"""A model's schema from its config: as declared, or else as guessed from its classes."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from ppkie.structures.classes import fold, is_background, value_class
from ppkie.structures.record import ITEM_COLUMNS
from ppkie.structures.schema import COLUMN_TYPES, TYPES, FieldSpec, Schema, Shape
from ppkie.utils.config import Config, check_keys, merged, read_yaml
from ppkie.utils.errors import UsageError, did_you_mean

_PURCHASE = Path(__file__).with_name("purchase.yml")
_GUESSED_SHAPES: dict[str, Shape] = {"merchant_name": "name", "merchant_address": "address"}
ROLES: dict[str, Any] = {role: role for role in ("subtotal", "tax", "tip", "total")}


def schema_of(config: Config, classes: Sequence[str]) -> Schema:
    """The `Schema` section, changed by the shorter mapping of `Record.fields`."""
    mapping = (config.get("Record") or {}).get("fields") or {}
    if not isinstance(mapping, Mapping):
        raise UsageError(f"Record.fields must map classes to fields, not be {mapping!r}")
    if not config.get("Schema"):
        return guessed_schema(classes, mapping)
    declared = config["Schema"]
    schema = Schema.from_dict(declared) if declared.get("kind") != "purchase" else _purchase(declared, classes)
    for spec in (*schema.fields.values(), *schema.items.values(), *schema.taxes.values()):
        for name in (*spec.classes, *spec.keys):
            if name not in classes:
                raise UsageError(f"unknown class '{name}' in Schema: {did_you_mean(name, classes)}")
    _remap(schema, mapping, classes)
    return schema


def with_found_fields(schema: Schema, find: Sequence[str]) -> Schema:
    """A copy with the keys of each `NAME[:TYPE]=KEY|KEY`, in a new field or in the one that has the name."""
    fields, named = dict(schema.fields), set()
    for option in [find] if isinstance(find, str) else find:
        head, _, keys = option.partition("=")
        name, _, kind = (part.strip() for part in head.partition(":"))
        name = next((known for known in fields if _as_heading(known) == _as_heading(name)), name)
        printed, kind = [key.strip() for key in keys.split("|") if key.strip()], kind.casefold()
        try:
            if not (_as_heading(name) and name.isprintable() and printed):
                raise UsageError("it needs a name and a key, as in 'room:identifier=Room|Zimmer'")
            if name in named:
                raise UsageError(f"'{name}' is named twice: give all of its keys at once, parted by |")
            new = FieldSpec(kind or "text")
            spec = fields.get(name, new)
            if kind and spec.type != kind:
                raise UsageError(
                    f"the model's own '{name}' is of the type {spec.type}: leave the type out, or take another name"
                )
            fields[name] = replace(spec, printed_keys=list(dict.fromkeys([*printed, *spec.printed_keys])))
        except UsageError as error:
            raise UsageError(f"--find {option[:200]!r}: {error}") from error
        named.add(name)
    return replace(schema, fields=fields)


def _as_heading(name: str) -> str:
    """`Due date` is `due_date`, as in a values file."""
    return re.sub(r"[\s_.-]+", "_", fold(name)).strip("_")


@cache
def purchase_fields() -> frozenset[str]:
    """The names of the built-in ones."""
    return frozenset(read_yaml(_PURCHASE)["fields"])


def _purchase(declared: Mapping[str, Any], classes: Sequence[str]) -> Schema:
    """An export lists its fields in full, and a later change of the built-in ones must not reach it."""
    if declared.keys() >= Schema().to_dict().keys():
        return Schema.from_dict(declared)
    built_in = read_yaml(_PURCHASE)
    for table in ("fields", "items", "taxes"):
        built_in[table] = {
            name: spec | {"keys": [key for key in spec.get("keys", ()) if key in classes]}
            for name, spec in built_in[table].items()
            if set(spec.get("classes", ())) <= set(classes)
        }
    return Schema.from_dict(merged(built_in, dict(declared)))


def guessed_schema(classes: Sequence[str], mapping: Mapping[Any, Any]) -> Schema:
    """WildReceipt's classes make a purchase. Any other class is a text field, and a field's name gives its role."""
    is_purchase = "Total_value" in classes and "Prod_price_value" in classes
    schema = _purchase({}, classes) if is_purchase else Schema()
    specs = (*schema.fields.values(), *schema.items.values())
    taken = {name for spec in specs for name in (*spec.classes, *spec.keys)}
    mapped = {fold(str(name)) for name in mapping}
    others = [name for name in classes if name not in taken and not is_background(name) and fold(name) not in mapped]
    _remap(schema, {**dict.fromkeys(others, {}), **mapping}, classes)  # noqa: RUF024
    key_of = {value_class(name): name for name in classes}
    for name, spec in schema.fields.items():
        spec.keys = [key_of[own.casefold()] for own in spec.classes if own.casefold() in key_of]
        spec.shape = _GUESSED_SHAPES.get(name, spec.shape)
        spec.role = ROLES.get(name) if spec.type == "amount" else None
        spec.required |= not is_purchase

    def in_class_order(specs: dict[str, FieldSpec]) -> dict[str, FieldSpec]:
        places = {name: min(map(classes.index, spec.classes), default=len(classes)) for name, spec in specs.items()}
        return {name: specs[name] for name in sorted(specs, key=places.__getitem__)}

    schema.fields, schema.items = in_class_order(schema.fields), in_class_order(schema.items)
    return schema


def _remap(schema: Schema, mapping: Mapping[Any, Any], classes: Sequence[str]) -> None:
    """`mapping` gives a class a type (`total: amount`), or any of `field`, `column` and `type`, or null to drop it."""
    known = {fold(name): name for name in classes}
    entries = {}
    for given, entry in mapping.items():
        if fold(str(given)) not in known:
            raise UsageError(f"unknown class '{given}' in the field mapping: {did_you_mean(given, classes)}")
        entries[known[fold(str(given))]] = entry
    for table in (schema.fields, schema.items, schema.taxes):
        for place, spec in list(table.items()):
            if spec.classes and set(spec.classes) <= entries.keys():
                del table[place]
            spec.classes = [name for name in spec.classes if name not in entries]
    for name, entry in entries.items():
        if entry is not None:
            _place(schema, name, entry if isinstance(entry, dict) else {"type": entry})


def _place(schema: Schema, name: str, entry: Mapping[str, Any]) -> None:
    check_keys(entry, ("field", "column", "type"), f"the mapping of '{name}'")
    if "field" in entry and "column" in entry:
        raise UsageError(f"'{name}' is mapped to both a field and a column")
    column = str(entry.get("column") or "")
    # `Unit price` is the standard column, and not a new one of text.
    column = next((known for known in ITEM_COLUMNS if known == "_".join(fold(column).split())), column)
    kind = fold(str(entry.get("type") or COLUMN_TYPES.get(column, "text")))
    if kind not in TYPES:
        raise UsageError(f"unknown type '{kind}' for '{name}': {did_you_mean(kind, TYPES)}")
    table = schema.items if "column" in entry else schema.fields
    spec = table.setdefault(str(column or entry.get("field") or name), FieldSpec(kind))
    if spec.type != kind:
        raise UsageError(f"'{name}' is a {kind}, and another class fills the same place with a {spec.type}")
    spec.classes = [*spec.classes, name]
