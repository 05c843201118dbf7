"""Whether the model of purchases that fine-tuning starts from keeps its fields beside a user's columns."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ppkie.data.datasets.own.documents import OwnDocument
from ppkie.data.datasets.own.sorting import SortedColumns
from ppkie.data.readers.values_file import ValuesFile
from ppkie.inference.extractor import Extractor
from ppkie.inference.model_folder import ModelFolder
from ppkie.structures import Document, Schema
from ppkie.structures.categories import CATEGORIES, CATEGORY
from ppkie.structures.document import PURCHASE_KINDS
from ppkie.structures.schema_config import schema_of
from ppkie.utils.errors import UsageError

_LOOKED_AT, _MOSTLY = 30, 2 / 3  # documents, and the share of them that must be purchases
_OTHERWISE = " (--add-fields would keep the starting model's fields)"


@dataclass
class StartingModel:
    """A user's column takes the place of a field that is `replaceable`.

    `add_fields` says whether printed columns are added to it. If it is None, the documents decide.
    """

    folder: Path
    schema: Schema
    classes: list[str]
    replaceable: set[str]
    add_fields: bool | None

    @classmethod
    def of(cls, folder: str | None, add_fields: bool | None) -> StartingModel | None:
        """None for a model of other documents."""
        if folder is not None:
            model = ModelFolder.open(folder)
            classes, added = model.resources.get("classes") or [], (model.config.get("Record") or {}).get("added")
            if (schema := schema_of(model.config, classes)).is_purchase:
                return cls(Path(folder), schema, classes, {*(added or ()), CATEGORY}, add_fields)
        if add_fields:
            raise UsageError("--add-fields needs a model of purchases to start from, such as the receipt model")
        return None

    def new_columns(self, values: ValuesFile) -> list[str]:
        own = {name: spec.type for name, spec in self.schema.fields.items() if name not in self.replaceable}
        return [name for name, column in values.columns.items() if own.get(name) != column.type]

    def surely_takes(self, values: ValuesFile) -> bool:
        """Before any document is read."""
        misfits = self._misfits(values, self.new_columns(values))
        if misfits and self.add_fields:
            raise UsageError(
                f"{misfits[0]} cannot be added, as an item's column or a field of another type: --ignore it"
            )
        return not misfits and (self.add_fields or self.replaceable.issuperset(self.new_columns(values)))

    def objection(self, values: ValuesFile, columns: SortedColumns, documents: Sequence[OwnDocument]) -> str | None:
        """Why the user is better served by a model of only the columns."""
        if misfits := self._misfits(values, [*columns.printed, *columns.inferred]):
            return f"the starting model has no field for {', '.join(misfits)}"
        if columns.printed and self.add_fields is False:
            return "an encoder needs a network of its own"
        if self.add_fields or not (columns.printed or (columns.inferred and not self._has_own(values))):
            return None
        read = {each: self._read(each) for each in documents[:: -(-len(documents) // _LOOKED_AT)]}
        totals = {
            document: first.value("total")
            for document, (first, *others) in read.items()
            if first.kind in PURCHASE_KINDS and first.value("total") is not None and not others
        }
        if len(totals) < _MOSTLY * len(read):
            return f"only {len(totals)} of {len(read)} documents read as one purchase{_OTHERWISE}"
        # A table that has its own name for the total describes the whole document.
        for name in columns.printed if "total" not in values.columns else ():
            given = [(total, known.values) for each, total in totals.items() if (known := each.known.fields.get(name))]
            if sum(total in own or -total in own for total, own in given) > len(totals) / 2:
                return f"the column '{name}' is the documents' total{_OTHERWISE}"
        return None

    def why_keep_categories(self, values: ValuesFile, columns: SortedColumns) -> str | None:
        """A review's export has the shipped categories among its columns, which a few documents would make worse."""
        column = columns.inferred.get(CATEGORY)
        has_more = columns.printed or len(columns.inferred) > 1 or (self._has_own(values) and not self.add_fields)
        if (
            not (column and has_more and column.counts.keys() <= set(CATEGORIES))
            or CATEGORY in self._model.builder.added.stored
        ):
            return None
        right = sum(column.accepts(each, self._read(each)[0].value(CATEGORY)) for each in column.labels)
        return (
            f"the shipped categories stay, with {right} right to its {column.right}" if right >= column.right else None
        )

    def _has_own(self, values: ValuesFile) -> bool:
        return bool(values.item_columns or values.columns.keys() - set(self.new_columns(values)))

    def _misfits(self, values: ValuesFile, new: Sequence[str]) -> list[str]:
        """What cannot stand beside its fields: one of those with another type, or a new column of items."""
        types = {name: spec.type for name, spec in self.schema.items.items()}
        items = [f"items.{name}" for name, column in values.item_columns.items() if types.get(name) != column.type]
        return [name for name in new if name in self.schema.fields and name not in self.replaceable] + items

    @cached_property
    def _model(self) -> Extractor:
        return Extractor(self.folder, pairs=False)

    def _read(self, document: OwnDocument) -> list[Document]:
        return list(self._model.documents_of([self._model.result_of(page) for page in document.pages]))
