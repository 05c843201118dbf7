"""Whole documents against a values file."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from ppkie.data.readers.values_file import Known, KnownDocument, ValuesFile
from ppkie.extraction.checks import objections
from ppkie.metrics.agreement import ITEMS, Mistake, agrees
from ppkie.structures import Document, Field, Item, Schema
from ppkie.structures.record import Value

# A purchase is right when these are, whatever fields the model has.
PURCHASE_FIELDS = ("merchant_name", "date", "total", "tax", "currency")
_PURCHASE_KINDS = {"merchant_name": "name", "customer_name": "name", "currency": "identifier"}
_Z_95 = 1.6449
_SCORED_COLUMNS = {"description", "amount"}  # of a purchase's items


@dataclass(frozen=True)
class Share:
    right: int
    out_of: int

    @property
    def ratio(self) -> float:
        return self.right / max(self.out_of, 1)

    @property
    def lower_bound(self) -> float:
        """The true share is at least this, with a confidence of 95%: Wilson's one-sided bound."""
        count, spread = max(self.out_of, 1), _Z_95**2
        margin = _Z_95 * math.sqrt(self.right * (count - self.right) / count + spread / 4)
        return max((self.right + spread / 2 - margin) / (count + spread), 0.0)

    def __str__(self) -> str:
        return f"{100 * self.ratio:.1f}  ({self.right} of {self.out_of})"


@dataclass
class Outcome:
    """How one known document came out. `found` has what was extracted in its place: one document, if all went well.

    `causes` says where each wrong field was lost, once that has been looked into.
    """

    known: KnownDocument
    found: list[Document]
    fields: dict[str, bool] = field(default_factory=dict)
    is_whole: bool = True
    missed_items: list[dict[str, Known]] = field(default_factory=list)
    extra_items: list[Item] = field(default_factory=list)
    causes: dict[str, str] = field(default_factory=dict)

    @property
    def document(self) -> Document:
        return self.found[0] if len(self.found) == 1 else Document(self.known.file)

    @property
    def is_accepted(self) -> bool:
        return any(document.status == "accepted" for document in self.found)

    @property
    def is_not_bookable(self) -> bool:
        return any(warning.code == "not_bookable" for document in self.found for warning in document.warnings)

    def is_accepted_above(self, threshold: float, schema: Schema) -> bool:
        read = (document for document in self.found if document.error is None)
        return any(round(each.confidence, 4) >= threshold and not objections(each, schema) for each in read)

    def mistakes(self) -> list[Mistake]:
        """The right value beside the one read, for each wrong field and each item that is missed or too many."""
        found = [
            Mistake(
                name,
                " or ".join(self.known.fields[name].texts),
                _shown(self.document.fields.get(name)),
                self.causes.get(name),
            )
            for name, is_right in self.fields.items()
            if not is_right
        ]
        for row in self.missed_items:
            found.append(Mistake(ITEMS, " | ".join(cell.texts[0] for cell in row.values() if cell.texts), ""))
        for item in self.extra_items:
            found.append(Mistake(ITEMS, "", " | ".join(_shown(cell) for cell in item.values() if cell)))
        return found

    @property
    def verdict(self) -> str:
        """What became of the file, in a few words."""
        if failed := [document.error for document in self.found if document.error]:
            return f"failed: {failed[0]}"
        if len(self.found) != 1:
            return f"gave {len(self.found) or 'no'} documents"
        return f"{self.document.status}, confidence {self.document.confidence:.2f}"


def _shown(found: Field | None) -> str:
    if found is None:
        return ""
    return f"{found.text} (?)" if found.value is None else found.to_dict()["value"]


class DocumentMetric:
    """Amounts, dates and identifiers must be exact, and text 80% alike. A document is right if its required fields are.

        metric = DocumentMetric(extractor.schema, values)
        metric.update(known, list(extractor.documents(path)))
        metric.shares()["whole documents"].ratio

    A file that gives no document counts as an empty one. One that gives several for one is wrong in every field.
    `scored` names the fields to score, if not all that `values` has.
    """

    def __init__(self, schema: Schema, values: ValuesFile, scored: Collection[str] | None = None) -> None:
        self.schema = schema
        self._kinds = {name: each.type for name, each in values.columns.items() if scored is None or name in scored}
        item_columns = _SCORED_COLUMNS if schema.is_purchase else schema.items
        self._item_kinds = {name: each.type for name, each in values.item_columns.items() if name in item_columns}
        if "description" in self._item_kinds:
            self._item_kinds["description"] = "description"
        self.scores_items = bool(self._item_kinds) or not values.item_columns
        if schema.is_purchase:
            self._kinds |= {name: kind for name, kind in _PURCHASE_KINDS.items() if name in self._kinds}
        added = [name for name in schema.required if not schema.fields[name].classes]
        required = dict.fromkeys([*PURCHASE_FIELDS, *added]) if schema.is_purchase else schema.decisive
        self.required = [name for name in required if name in self._kinds] or list(self._kinds)
        self.reset()

    def reset(self) -> None:
        self.outcomes: list[Outcome] = []

    def scores(self, name: str) -> bool:
        return name in self._kinds

    def update(self, known: KnownDocument, documents: Sequence[Document]) -> Outcome:
        self.outcomes.append(self.judge(known, documents))
        return self.outcomes[-1]

    def judge(self, known: KnownDocument, documents: Sequence[Document]) -> Outcome:
        """`documents` are all those of the file. Where `known` names its pages, those of other pages do not count."""
        found = [each for each in documents if each.error is None and known.holds(each.attachment, each.pages)]
        found = [each for each in found if known.lies_in(each.region)]
        outcome = Outcome(known, found or [each for each in documents if each.error is not None][:1])
        for name, right in known.fields.items():
            if name in self._kinds and not right.is_unreadable:
                is_right = self.is_right(name, outcome.document.value(name), right)
                outcome.fields[name] = is_right and len(outcome.found) < 2
        outcome.is_whole = all(outcome.fields.get(name, True) for name in self.required)
        if known.items is not None and self.scores_items:
            outcome.extra_items = list(outcome.document.items)
            for row in known.items:
                at = next((at for at, item in enumerate(outcome.extra_items) if self._same_item(item, row)), None)
                if at is None:
                    outcome.missed_items.append(row)
                else:
                    del outcome.extra_items[at]
        return outcome

    def is_right(self, name: str, read: Value, right: Known) -> bool:
        if self.schema.is_purchase and name == "tax":  # no tax and a tax of nothing are booked alike
            return (read or Decimal(0)) in (right.values or [0])
        if right.is_absent:
            return read is None
        return any(agrees(self._kinds[name], read, value) for value in right.values)

    def _same_item(self, item: Item, row: dict[str, Known]) -> bool:
        scored = [name for name in row if row[name].values and name in self._item_kinds]
        return bool(scored) and all(
            (cell := item.get(name)) and any(agrees(self._item_kinds[name], cell.value, v) for v in row[name].values)
            for name in scored
        )

    def shares(self, outcomes: Sequence[Outcome] | None = None) -> dict[str, Share]:
        """Each measure, over all documents or over some of `outcomes`."""
        outcomes = self.outcomes if outcomes is None else outcomes
        shares = self.field_shares(outcomes)
        if with_items := [each for each in outcomes if each.known.items is not None and self.scores_items]:
            right = 2 * sum(len(each.document.items) - len(each.extra_items) for each in with_items)
            wrong = sum(len(each.extra_items) + len(each.missed_items) for each in with_items)
            shares["item F1"] = Share(right, right + wrong)
        accepted = [each for each in outcomes if each.is_accepted]
        shares["accepted"] = Share(len(accepted), len(outcomes))
        shares["right among accepted"] = _whole(accepted)
        shares["whole documents"] = _whole(outcomes)
        return shares

    def field_shares(self, outcomes: Sequence[Outcome]) -> dict[str, Share]:
        """The required fields first."""
        counts = Counter(verdict for each in outcomes for verdict in each.fields.items())
        names = dict.fromkeys([*self.required, *self._kinds])
        shares = {name: Share(counts[name, True], counts[name, True] + counts[name, False]) for name in names}
        return {name: share for name, share in shares.items() if share.out_of}

    def mean_accuracy(self, outcomes: Sequence[Outcome] | None = None) -> float:
        shares = self.field_shares(self.outcomes if outcomes is None else outcomes).values()
        return sum(share.ratio for share in shares) / max(len(shares), 1)

    def not_bookable(self) -> Share:
        return Share(sum(each.is_not_bookable for each in self.outcomes), len(self.outcomes))

    def accepted_above(self, threshold: float) -> tuple[Share, Share]:
        """The share that this threshold would accept, and the share of those that is right."""
        accepted = [each for each in self.outcomes if each.is_accepted_above(threshold, self.schema)]
        return Share(len(accepted), len(self.outcomes)), _whole(accepted)

    def summarise(self) -> dict[str, float]:
        return {name: share.ratio for name, share in self.shares().items()} | {"mean accuracy": self.mean_accuracy()}


def _whole(outcomes: Sequence[Outcome]) -> Share:
    return Share(sum(each.is_whole for each in outcomes), len(outcomes))
