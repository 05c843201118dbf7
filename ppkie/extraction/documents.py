"""From what was chosen on the pages of one document to its fields, rows, warnings, confidence and status."""

from __future__ import annotations

import hashlib
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ppkie.extraction.added_fields import AddedFields
from ppkie.extraction.candidates import ABSENT, Candidate
from ppkie.extraction.checks import check_values, set_status
from ppkie.extraction.confidence import confidence, document_confidence, field_chances
from ppkie.extraction.e_invoices import with_e_invoice
from ppkie.extraction.page_text import PageText, joined
from ppkie.extraction.purchases import PurchaseSelector
from ppkie.extraction.ranker import Features, Ranker, Weights
from ppkie.extraction.selector import Selection, Selector
from ppkie.postprocess.pairs import linked_pairs
from ppkie.structures import Document, Field, Item, Notice, Page, Schema
from ppkie.structures.document import TAX_COLUMNS
from ppkie.structures.schema_config import schema_of, with_found_fields
from ppkie.utils.config import Config
from ppkie.utils.errors import UsageError
from ppkie.utils.registry import construct
from ppkie.values import Conventions, find_dates
from ppkie.values.names import web_addresses_in
from ppkie.values.references import references_in

ACCEPT_ABOVE = 0.9
_HEAVIEST = 100  # in log-odds
_FIRST_TOLD = ("not_bookable", "unread_script")  # these explain the rest
_FORM_FIELDS = {"question", "answer", "header"}


class DocumentBuilder:
    """The config's `Record` section: `ranker` chooses the values, `calibration` gives them their confidence, and
    `accept_above` sets the status.

        builder = DocumentBuilder.from_config(config, context)
        document = builder(builder.select([prediction_of_page_1, prediction_of_page_2]))
    """

    def __init__(
        self,
        classes: Sequence[str],
        schema: Schema,
        ranker: Weights | None = None,
        calibration: Mapping[str, float | None] | None = None,
        accept_above: float = ACCEPT_ABOVE,
        assume_purchase: bool = False,
        added: Mapping[str, Any] | None = None,
    ) -> None:
        if not 0 <= accept_above <= 1:
            raise UsageError(f"accept_above is a chance from 0 to 1, not {accept_above}")
        self.classes, self.schema, self.accept_above = classes, schema, accept_above
        self.calibration: Features = {name: each for name, each in (calibration or {}).items() if each is not None}
        for name, weight in (each for own in (self.calibration, *(ranker or {}).values()) for each in own.items()):
            if not abs(weight) <= _HEAVIEST:
                raise UsageError(f"Record: the weight of '{name}' is {weight}, and must be within ±{_HEAVIEST}")
        parts = schema, classes, Ranker(schema, ranker or {})
        self.select = PurchaseSelector(*parts, assume_purchase) if schema.is_purchase else Selector(*parts)
        self.assume_purchase, self.added = assume_purchase, AddedFields(schema, added or {})
        self.select.reads_every_page |= bool(added)

    @classmethod
    def from_config(cls, config: Config, context: Mapping[str, Any], **settings: Any) -> DocumentBuilder:
        """`settings` that are not None replace the config's."""
        options = {key: value for key, value in (config.get("Record") or {}).items() if key != "fields"}
        options |= {key: value for key, value in settings.items() if value is not None}
        return construct(cls, options, "Record", {**context, "schema": schema_of(config, context["classes"])})

    def with_weights(self, ranker: Weights | None = None, calibration: Features | None = None) -> DocumentBuilder:
        ranker = self.select.ranker.fitted if ranker is None else ranker
        calibration = self.calibration if calibration is None else calibration
        return self._with(self.schema, ranker, calibration)

    def finding(self, find: Sequence[str]) -> DocumentBuilder:
        """A copy that also gives these fields, each as `NAME[:TYPE]=KEY|KEY`. A known field takes keys as evidence."""
        return self._with(with_found_fields(self.schema, find), self.select.ranker.fitted, self.calibration)

    def _with(self, schema: Schema, ranker: Weights, calibration: Features) -> DocumentBuilder:
        settings = self.accept_above, self.assume_purchase, self.added.stored
        return DocumentBuilder(self.classes, schema, ranker, calibration, *settings)

    def __call__(self, selection: Selection) -> Document:
        pages = [prediction.page for prediction in selection.text.predictions]
        document = Document(pages[0].source, [page.number for page in pages], selection.kind)
        document.attachment, document.fingerprint = pages[0].attachment, _fingerprint(pages)
        document.warnings = list(selection.warnings)
        if self.schema.is_purchase:
            document.references = references_in(segment.text for segment in selection.text.segments)
            document.web_addresses = web_addresses_in(segment.text for segment in selection.text.segments)
        if not selection.is_refused:
            self._fill(document, selection)
        predictions = selection.text.predictions
        if predictions[0].links is not None:
            document.pairs = [
                replace(pair, page=each.page.number) for each in predictions for pair in linked_pairs(each)
            ]
        if predictions[0].form and {name.casefold() for name in self.select.targets.fields} <= _FORM_FIELDS:
            # A form's content is its pairs, so it is right only if they all are.
            document.confidence = math.prod(pair.confidence for pair in document.pairs) if document.pairs else 0.0
        if pages[0].e_invoice and self.schema.is_purchase:
            document = with_e_invoice(document, pages[0].e_invoice, selection.text, self.schema)
        self.added.fill(document, selection.whole_text)
        self._add_found(document, selection)
        self.set_status(document)
        return document

    def set_status(self, document: Document) -> None:
        set_status(document, self.schema, self.accept_above)

    def evidence(self, document: Document, selection: Selection) -> tuple[list[float], Features]:
        """The chances of its required fields, and the doubts about it as a whole."""
        chosen = {name: selection.get(name) for name in self.schema.decisive if name not in self.added.stored}
        is_warned = any(each.field in chosen and each.field not in selection.found for each in document.warnings)
        return field_chances(self.schema, chosen, self.calibration), {**selection.doubts, "warned": is_warned}

    def _add_found(self, document: Document, selection: Selection) -> None:
        """Whatever the document's kind, and unless its XML states them."""
        stated = {name for name, each in document.fields.items() if each.origin == "xml"}
        found = {name: each for name, each in selection.found.items() if not (each.is_absent or name in stated)}
        for name, chosen in found.items():
            # What a model has calibrated for a field of its own does not hold for its keys alone.
            calibration = (
                self.calibration if name in self.schema.found_by_keys and name not in self.added.stored else {}
            )
            kind = self.schema.fields[name].value_type
            document.fields[name] = _field(chosen, kind, confidence(name, chosen, calibration), selection.whole_text)
        if found:
            checked = [*check_values(document, self.schema), *_undecided(document, selection.text.conventions)]
            kept = [each for each in document.warnings if each.field not in found]
            document.warnings = kept + [
                each for each in checked if each not in kept and (each.field in found or each.code == "check_failed")
            ]

    def _fill(self, document: Document, selection: Selection) -> None:
        def field(name: str, kind: str, chosen: Candidate) -> Field:
            return _field(chosen, kind, confidence(name, chosen, self.calibration), selection.text)

        def rows(table: Sequence[Mapping[str, Candidate]], types: Mapping[str, str]) -> list[Item]:
            filled = ({name: field(name, types[name], cell) for name, cell in row.items()} for row in table)
            return [Item(dict.fromkeys(types) | cells) for cells in filled]

        schema, document.other_amounts = self.schema, list(selection.other_amounts)
        found = {name: each for name in schema.fields if not (each := selection.fields.get(name, ABSENT)).is_absent}
        document.fields = {name: field(name, schema.fields[name].value_type, each) for name, each in found.items()}
        document.items = rows(selection.items, {name: schema.column(name).value_type for name in schema.column_names})
        document.taxes = rows(selection.taxes, dict(zip(TAX_COLUMNS, ("number", "amount", "amount"), strict=True)))
        failed = check_values(document, schema)
        # What the checks found is evidence too.
        self._mark(selection, {warning.code for warning in failed})
        for name in found.keys() & self.select.targets.roles.values():
            document.fields[name].confidence = confidence(name, found[name], self.calibration)
        warnings = [*failed, *document.warnings, *_undecided(document, selection.text.conventions)]
        document.warnings = sorted(warnings, key=lambda each: each.code not in _FIRST_TOLD)
        document.confidence = document_confidence(*self.evidence(document, selection), self.calibration)

    def _mark(self, selection: Selection, failed: set[str]) -> None:
        """Sets each amount's `check`: whether the sums that it is a part of hold."""
        chosen = {role: each for role, each in self.select.roles_of(selection).items() if each.value is not None}
        if "total" in chosen and ("subtotal" in chosen or selection.items):
            holds = ("total_mismatch" if "subtotal" in chosen else "items_mismatch") not in failed
            is_added = chosen["total"].value != chosen.get("subtotal", chosen["total"]).value
            for role, each in chosen.items():
                each.check = (1 if holds else -1) if role != "tax" or is_added else 0
        if "tax" in chosen and selection.taxes and all(row["amount"].check > 0 for row in selection.taxes):
            chosen["tax"].check = 1
        elif "tax" in chosen and "tax_mismatch" in failed:
            chosen["tax"].check = -1


def _field(chosen: Candidate, kind: str, chance: float, text: PageText) -> Field:
    spans = [span for span in chosen.spans if span.page == chosen.spans[0].page]
    box_ids = list(dict.fromkeys(box for span in spans for box in span.box_ids))
    page = text.predictions[spans[0].page].page.number if spans else None
    others = [_field(each, kind, min(each.chance or each.probability, 1.0), text) for each in chosen.alternatives]
    return Field(joined(chosen.spans), chosen.value, chance, box_ids, kind, chosen.origin, page, others)


def _undecided(document: Document, conventions: Conventions) -> Iterator[Notice]:
    """A warning for each field and cell whose value is None."""
    cells = [*document.fields.items(), *(cell for item in document.items for cell in item.items())]
    for name, kind, text in ((name, each.type, each.text) for name, each in cells if each and each.value is None):
        readings = [day.isoformat() for found in find_dates(text, conventions) for day in found.readings]
        if name == "currency":
            yield Notice(
                "ambiguous_currency", f"several currencies are written '{text}': give a locale to decide", name
            )
        elif kind == "date" and len(readings) > 1:
            options = " or ".join(readings)
            yield Notice("ambiguous_date", f"{name} '{text}' may be {options}: give a locale to decide", name)
        elif kind == "amount" and re.search(r"\d[.,]\d{3}(?!\d)", text) and conventions.decimal_mark is None:
            yield Notice("ambiguous_amount", f"the mark in {name} '{text}' may be decimal or not: give a locale", name)
        else:
            yield Notice("unreadable_value", f"{name} '{text}' does not read as one {kind}", name)


def _fingerprint(pages: Sequence[Page]) -> str:
    """Empty for blank pages, which all read alike."""
    stated = pages[0].e_invoice
    parts = [text for page in pages for text in page.texts]
    parts += [f"{name} {field.text}" for name, field in stated.fields.items()] if stated else []
    return hashlib.sha256("\n".join(parts).encode("utf-8", "replace")).hexdigest()[:16] if parts else ""
