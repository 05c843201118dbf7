"""A schema with the ids of a model's classes in place of their names."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ppkie.structures.schema import FieldSpec, Schema, Shape

_PAID_CLASSES = ("Paid_value", "Amount_due_value", "Tax_gross_value")


@dataclass
class Target:
    """A field or a column, with the ids of the classes that fill it and name it."""

    type: str
    shape: Shape
    pattern: str | None
    classes: list[int]
    key_classes: list[int]


class Targets:
    """Those fields and columns that a class fills. `roles` gives the field of each role."""

    def __init__(self, schema: Schema, classes: Sequence[str]) -> None:
        def target(spec: FieldSpec) -> Target:
            own, keys = ([classes.index(name) for name in names] for names in (spec.classes, spec.keys))
            return Target(spec.type, spec.shape, spec.pattern, own, keys)

        self.fields, self.columns, self.taxes = (
            {name: target(spec) for name, spec in specs.items() if spec.classes}
            for specs in (schema.fields, schema.items, schema.taxes)
        )
        self.roles: dict[str, str] = {spec.role: name for name, spec in schema.fields.items() if spec.role}
        self.paid = [at for at, name in enumerate(classes) if name in _PAID_CLASSES and schema.is_purchase]

    def classes_of(self, *names: str) -> list[int]:
        targets = {**self.columns, **self.fields}
        return [index for name in names if name in targets for index in targets[name].classes]
