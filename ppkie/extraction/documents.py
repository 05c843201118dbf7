"""From the predicted pages of one document to its fields, rows, warnings, confidence and status."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ppkie.extraction.checks import check_values
from ppkie.extraction.choices import Choice
from ppkie.extraction.chosen import Cells, Reading
from ppkie.extraction.confidence import confidence, document_confidence, field_chances
from ppkie.extraction.e_invoices import with_e_invoice
from ppkie.extraction.fields import why_undecided
from ppkie.extraction.page_pairs import linked_pairs, placed_pairs, with_further_pairs
from ppkie.extraction.page_text import joined
from ppkie.extraction.schemas.any_document import Rules
from ppkie.extraction.schemas.loading import schema_of
from ppkie.extraction.schemas.own import Cues, OwnRules
from ppkie.extraction.schemas.purchase import PurchaseRules
from ppkie.extraction.status import set_status
from ppkie.postprocess import KiePrediction
from ppkie.structures import Document, Field, Item, Notice, Page, Pair, Schema
from ppkie.structures.document import TAX_COLUMNS
from ppkie.utils.config import Config
from ppkie.utils.errors import UsageError
from ppkie.utils.registry import construct
from ppkie.values.references import references_in

ACCEPT_ABOVE = 0.9
_FIRST_TOLD = ("not_bookable", "unread_script")  # these explain the rest
_FROM_A_TILL = ("receipt", "card_slip")
_FORM_FIELDS = {"question", "answer", "header"}


class DocumentBuilder:
    """The config's `Record` section: `calibration` weighs the evidence, and `accept_above` sets the status.
    A model that learned from values has `cues` too.

    document = DocumentBuilder.from_config(config, context)([prediction_of_page_1, prediction_of_page_2])
    """

    def __init__(
        self,
        classes: Sequence[str],
        schema: Schema,
        calibration: Mapping[str, float] | None = None,
        accept_above: float = ACCEPT_ABOVE,
        assume_purchase: bool = False,
        cues: Cues | None = None,
    ) -> None:
        if not 0 <= accept_above <= 1:
            raise UsageError(f"accept_above is a chance from 0 to 1, not {accept_above}")
        self.classes, self.schema, self.accept_above = classes, schema, accept_above
        self.calibration, self.cues = calibration or {}, cues
        # A second model, which finds the pairs of pages that are no till receipts.
        self.form_model: Callable[[Page], KiePrediction] | None = None
        self.rules: Rules
        if schema.is_purchase:
            self.rules = PurchaseRules(schema, classes, self.calibration, assume_purchase)
        elif cues:
            self.rules = OwnRules(schema, classes, self.calibration, cues)
        else:
            self.rules = Rules(schema, classes, self.calibration)

    @classmethod
    def from_config(cls, config: Config, context: Mapping[str, Any], **settings: Any) -> DocumentBuilder:
        """`settings` that are not None replace the config's."""
        options = {key: value for key, value in (config.get("Record") or {}).items() if key != "fields"}
        options |= {key: value for key, value in settings.items() if value is not None}
        return construct(cls, options, "Record", {**context, "schema": schema_of(config, context["classes"])})

    def __call__(self, predictions: Sequence[KiePrediction], locale: str | None = None) -> Document:
        return self.document(self.rules.read(predictions, locale))

    def document(self, reading: Reading) -> Document:
        pages = [prediction.page for prediction in reading.text.predictions]
        document = Document(pages[0].source, [page.number for page in pages], reading.kind)
        document.attachment, document.fingerprint = pages[0].attachment, _fingerprint(pages)
        document.warnings = list(reading.warnings)
        if self.schema.is_purchase:
            document.references = references_in(segment.text for segment in reading.text.segments)
        if not reading.is_refused:
            self._fill(document, reading)
        self._add_pairs(document, reading)
        if pages[0].e_invoice and self.schema.is_purchase:
            document = with_e_invoice(document, pages[0].e_invoice, reading.text, self.schema)
        self.set_status(document)
        return document

    def _add_pairs(self, document: Document, reading: Reading) -> None:
        def linked(predictions: Sequence[KiePrediction]) -> list[Pair]:
            return [replace(pair, page=each.page.number) for each in predictions for pair in linked_pairs(each)]

        predictions = reading.text.predictions
        if predictions[0].links is not None:
            document.pairs = linked(predictions)
        elif not reading.is_refused:
            document.pairs = placed_pairs(reading.text, self.rules.targets, reading.fields)
        if self.form_model and document.kind not in _FROM_A_TILL:
            found = linked([self.form_model(each.page) for each in predictions if each.page.boxes])
            document.pairs = with_further_pairs(document, found)
        if predictions[0].form and {name.casefold() for name in self.schema.fields} <= _FORM_FIELDS:
            # A form's content is its pairs, so it is right only if they all are.
            document.confidence = math.prod(pair.confidence for pair in document.pairs) if document.pairs else 0.0

    def set_status(self, document: Document) -> None:
        set_status(document, self.schema, self.accept_above)

    def required_chances(self, reading: Reading) -> list[float]:
        return field_chances(self.schema, {name: reading.get(name) for name in self.schema.decisive}, self.calibration)

    def _fill(self, document: Document, reading: Reading) -> None:
        def fields() -> dict[str, Field]:
            found = [name for name in self.schema.fields if not reading.get(name).is_absent]
            return {
                name: self._field(name, self.schema.fields[name].value_type, reading.get(name), reading)
                for name in found
            }

        def rows(table: Sequence[Cells], types: Mapping[str, str]) -> list[Item]:
            return [
                Item(
                    {
                        name: self._field(name, kind, cells[name], reading) if name in cells else None
                        for name, kind in types.items()
                    }
                )
                for cells in table
            ]

        document.fields, document.other_amounts = fields(), list(reading.other_amounts)
        document.items = rows(
            reading.items, {name: self.schema.column(name).value_type for name in self.schema.column_names}
        )
        document.taxes = rows(reading.taxes, dict(zip(TAX_COLUMNS, ("number", "amount", "amount"), strict=True)))
        failed = check_values(document, self.schema)
        # What the checks found is evidence too, so the fields get their confidences again.
        self._mark(reading, {warning.code for warning in failed})
        document.fields = fields()
        cells = [(name, cell) for item in document.items for name, cell in item.items() if cell]
        undecided = [
            _why(name, each, reading) for name, each in [*document.fields.items(), *cells] if each.value is None
        ]
        document.warnings = sorted(
            [*failed, *document.warnings, *undecided], key=lambda each: each.code not in _FIRST_TOLD
        )
        doubts = self.doubts(document)
        document.confidence = document_confidence(self.required_chances(reading), doubts, self.calibration)

    def doubts(self, document: Document) -> list[Notice]:
        """The warnings that are about a required field."""
        return [warning for warning in document.warnings if warning.field in self.schema.decisive]

    def _mark(self, reading: Reading, failed: set[str]) -> None:
        """Sets each amount's `check`: whether the sums that it is a part of hold."""
        chosen = {
            role: choice for role, name in self.rules.names.items() if (choice := reading.get(name)).value is not None
        }
        if "total" in chosen and ("subtotal" in chosen or reading.items):
            holds = ("total_mismatch" if "subtotal" in chosen else "items_mismatch") not in failed
            is_added = chosen["total"].value != chosen.get("subtotal", chosen["total"]).value
            for role, choice in chosen.items():
                choice.check = (1 if holds else -1) if role != "tax" or is_added else 0
        if "tax" in chosen and reading.taxes and all(row["amount"].check > 0 for row in reading.taxes):
            chosen["tax"].check = 1
        elif "tax" in chosen and "tax_mismatch" in failed:
            chosen["tax"].check = -1

    def _field(self, name: str, kind: str, choice: Choice, reading: Reading) -> Field:
        def field(each: Choice, chance: float) -> Field:
            cuts = [cut for cut in each.cuts if cut.page == each.cuts[0].page]
            box_ids = list(dict.fromkeys(box for cut in cuts for box in cut.box_ids))
            page = reading.text.predictions[cuts[0].page].page.number if cuts else None
            return Field(joined(each.cuts), each.value, chance, box_ids, kind, each.origin, page)

        found = field(choice, confidence(name, choice, self.calibration))
        found.alternatives = [field(other, min(other.chance or other.belief, 1.0)) for other in choice.alternatives]
        return found


def _why(name: str, field: Field, reading: Reading) -> Notice:
    if name == "currency":
        return Notice(
            "ambiguous_currency", f"several currencies are written '{field.text}': give a locale to decide", name
        )
    return why_undecided(name, field.type, field.text, reading.text)


def _fingerprint(pages: Sequence[Page]) -> str:
    """Empty for blank pages, which all read alike."""
    stated = pages[0].e_invoice
    parts = [text for page in pages for text in page.texts]
    parts += [f"{name} {field.text}" for name, field in stated.fields.items()] if stated else []
    return hashlib.sha256("\n".join(parts).encode("utf-8", "replace")).hexdigest()[:16] if parts else ""
