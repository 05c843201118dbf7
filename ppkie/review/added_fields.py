"""The fields that a person adds to every document, by a click on a value or with `--find`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from ppkie.extraction.keyed import find_option, key_of, type_of
from ppkie.inference.extractor import Extractor
from ppkie.review.corrections import clicked_text
from ppkie.review.errors import RefusedError
from ppkie.review.store import Store
from ppkie.structures import Document, Field, Record, Schema
from ppkie.structures.categories import CATEGORY
from ppkie.structures.classes import fold
from ppkie.structures.schema import FieldSpec
from ppkie.structures.schema_config import with_found_fields
from ppkie.structures.text import plain
from ppkie.utils.errors import UsageError
from ppkie.utils.limits import Limit

Options = Mapping[str, str | None]
ADDED_FIELDS = Limit(50, "added fields")
_LONGEST_NAME = 60
# A colon after a word, or else words before the first one that has a digit.
_KEY_IN_THE_BOX = re.compile(r"[^:]*[^\d\s:]\s*:\s*(?=\S)|[^\d]*[^\W\d_]{3}[.#\s]*\s(?=\S*\d)")


class AddedFields:
    """`options` has each field's `--find` by its name. A removed field has None, which hides what was kept of it."""

    def __init__(self, extractor: Extractor, options: Options | None = None) -> None:
        self._of_the_model, self.options = extractor, dict(options or {})
        self.finds = list(filter(None, self.options.values()))
        self._fixed = reviewed_schema(extractor.schema)
        self.schema = with_found_fields(self._fixed, self.finds) if self.finds else self._fixed
        self.names = [name for name in self.schema.fields if name not in self._fixed.fields]

    @classmethod
    def kept_in(cls, store: Store, extractor: Extractor) -> AddedFields:
        """One that another model does not take, as it has a field of that name and another type, is left to that."""
        options = store.get("options", ["find"], dict)[0] or {}
        ADDED_FIELDS.check(sum(map(bool, options.values())), "this review")
        taken: list[str] = []
        for name, find in [(name, find) for name, find in options.items() if find]:
            try:
                with_found_fields(reviewed_schema(extractor.schema), [*taken, find])
                taken.append(find)
            except UsageError:
                del options[name]
        return cls(extractor, options)

    @cached_property
    def extractor(self) -> Extractor:
        return self._of_the_model.finding(self.finds) if self.finds else self._of_the_model

    @property
    def changes_others(self) -> bool:
        """Keys for a field that the model has are evidence, and may change the whole reading."""
        return len(self.finds) > len(self.names)

    def hides(self, name: str, field: Field) -> bool:
        """Whether this value is of a field that was removed, or that has another type by now."""
        spec = self.schema.fields.get(name)
        return name in self.options and (spec is None or spec.value_type != field.type)

    def filled(self, document: Document, found: Document) -> Document:
        """With the added fields that it lacks, from another reading of its pages."""
        new = {name: found.fields[name] for name in self.names if name in found.fields and name not in document.fields}
        warnings = [*document.warnings, *(each for each in found.warnings if each.field in new)]
        return replace(document, fields=document.fields | new, warnings=warnings)

    def with_finds(self, finds: Sequence[str]) -> AddedFields:
        """A field keeps its earlier keys, unless it gets another type."""
        before, options = self._fixed.fields, dict(self.options)
        for name, spec in with_found_fields(self._fixed, finds).fields.items():
            if spec != before.get(name):
                was = self.schema.fields.get(known := self._known_as(name), spec)
                keys = was.printed_keys if was.type == spec.type and options.get(known) else []
                options[known] = find_option(known, spec.type, list(dict.fromkeys([*spec.printed_keys, *keys])))
        ADDED_FIELDS.check(sum(map(bool, options.values())), "this review")
        return AddedFields(self._of_the_model, options)

    def with_field(self, name: str, kind: str, key: str) -> tuple[str, AddedFields]:
        """With its name as it is kept. A field that is there already gains the key."""
        if not (name := name_for(name)) or not key.strip():
            raise RefusedError("A field needs a name and a key.")
        if (name := self._known_as(name)) in self._fixed.fields:
            raise RefusedError(f"Every document has the field “{name}” already. Take another name.")
        spec = self.schema.fields.get(name, FieldSpec())
        if spec.printed_keys and spec.type != kind:
            raise RefusedError(f"The field “{name}” has the type {spec.type}. Choose that, or take another name.")
        try:
            return name, self.with_finds([find_option(name, kind, [*spec.printed_keys, key])])
        except UsageError as error:
            raise RefusedError(str(error.__cause__ or error)) from error

    def without(self, names: Iterable[str]) -> AddedFields:
        """Their corrections stay, and are back when they are added again."""
        return AddedFields(self._of_the_model, self.options | dict.fromkeys(map(self._known_as, names)))

    def has(self, name: str) -> bool:
        return bool(self.options.get(self._known_as(name)))

    def _known_as(self, name: str) -> str:
        return next((known for known in self.schema.fields if name_for(fold(known)) == name_for(fold(name))), name)


def reviewed_schema(schema: Schema) -> Schema:
    """A person can give any purchase a category, even where the model gives none."""
    lacks_it = schema.is_purchase and CATEGORY not in schema.fields
    return replace(schema, fields=schema.fields | {CATEGORY: FieldSpec()}) if lacks_it else schema


def name_for(text: str) -> str:
    """As a column is headed: `Room No.` gives `room_no`."""
    return re.sub(r"[\s!-/:-@\[-`{-~]+", "_", plain(text).lower()).strip("_")[:_LONGEST_NAME]


def proposed_field(records: Sequence[Record], page: int, ids: Sequence[int]) -> dict[str, str]:
    """The `value` in the clicked boxes, with its `key`, `name` and `type`. The key may be in one box with it."""
    text = clicked_text(records, page, ids, FieldSpec())
    record = next(each for each in records if each.page == page)
    own = _KEY_IN_THE_BOX.match(text) if type_of(text) not in ("date", "amount") or ":" in text else None
    value = text[own.end() :] if own else text
    key = key_of(record, Field(value, value, 1.0, list(ids))) or (own[0].strip(" :") if own else "")
    return {"value": value, "key": key, "name": name_for(key), "type": type_of(value)}
