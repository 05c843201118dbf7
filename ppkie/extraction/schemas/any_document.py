"""The rules that serve every schema: each field by its type, the table, and the amounts that have roles."""

from __future__ import annotations

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from ppkie.extraction.choices import ABSENT
from ppkie.extraction.chosen import Reading
from ppkie.extraction.fields import choose
from ppkie.extraction.items import ItemTable
from ppkie.extraction.page_text import PageText
from ppkie.extraction.schemas.taxes import Taxes
from ppkie.extraction.schemas.totals import Totals
from ppkie.extraction.targets import Targets
from ppkie.postprocess import KiePrediction
from ppkie.structures import Notice, Page, Schema
from ppkie.utils.config import read_yaml
from ppkie.values import Conventions, infer_conventions

_MUCH_UNREAD = 0.25
_UNREAD = Notice(
    "unread_script",
    "much of its print is in a script that the OCR models lack, or is illegible: "
    "type its values, or give --ocr-model-dir with a recogniser for that script",
)
_STRONG_RIVAL = 0.8


@cache
def default_weights() -> dict[str, float]:
    return read_yaml(Path(__file__).with_name("weights.yml"))


class Rules:
    """From predicted pages to a `Reading`. `calibration` holds fitted weights, which replace those of weights.yml."""

    def __init__(self, schema: Schema, classes: Sequence[str], calibration: Mapping[str, float]) -> None:
        self.schema, self.classes, self.targets = schema, classes, Targets(schema, classes)
        self.weights = {**default_weights(), **calibration}
        self.names: dict[str, str] = {spec.role: name for name, spec in schema.fields.items() if spec.role}

    def read(self, predictions: Sequence[KiePrediction], locale: str | None = None) -> Reading:
        text = PageText(predictions)
        unread = [_UNREAD] if any(is_unread(each.page) for each in predictions) else []
        if not text.segments:
            return Reading(
                text, warnings=unread or [Notice("no_text", "no text was found on the page")], is_refused=True
            )
        defaults = Conventions(self.schema.decimal_mark, self.schema.date_order)
        texts = [segment.text for segment in text.segments]
        text.conventions = infer_conventions(texts, locale, self.segment_weights(text), defaults)
        reading = Reading(text)
        self.fill(reading)
        reading.warnings[:0] = unread
        return reading

    def segment_weights(self, text: PageText) -> Sequence[float] | None:
        """How much each segment says about the document's country."""
        return None

    def fill(self, reading: Reading) -> None:
        table = ItemTable(reading.text, self.targets.columns, is_purchase=False)
        reading.items = [table.choices(row) for row in table.rows]
        if self.names:
            totals = self.choose_totals(reading, table)
            reading.other_amounts = totals.other_amounts(
                {role: reading.get(name) for role, name in self.names.items()}, table.last_line
            )
            for name in self.names.values():
                if (choice := reading.get(name)).cuts and choice.cuts[0].value < 0:
                    reading.fields[name] = replace(choice, value=-choice.value)
        self.choose_the_rest(reading)
        has_links = reading.text.predictions[0].links is not None
        for name, choice in reading.fields.items():
            if choice.rival > _STRONG_RIVAL and not has_links and name not in self.names.values():
                reading.warnings.append(several_values(name, [other.value for other in choice.alternatives]))

    def choose_totals(self, reading: Reading, table: ItemTable, paid: Sequence[int] = ()) -> Totals:
        targets = {role: self.targets.fields[name] for role, name in self.names.items() if name in self.targets.fields}
        taxes = Taxes(reading.text, targets["tax"], self.targets.taxes) if "tax" in targets else None
        date = reading.get("date").value if self.schema.is_purchase else None
        totals = Totals(
            reading.text, targets, taxes, paid, table.sum, date if isinstance(date, datetime.date) else None
        )
        reading.decide(totals.contest(self.names), self.weights)
        return totals

    def choose_the_rest(self, reading: Reading, least: Mapping[str, float] | None = None) -> None:
        for name, target in self.targets.fields.items():
            if name not in reading.fields:
                reading.fields[name] = choose(reading.text, target, (least or {}).get(name, 0.0)) or ABSENT
            elif reading.fields[name].is_absent and name in self.names.values():
                # An amount that lost to the arithmetic stays out, but one that could not be read is shown.
                unread = choose(reading.text, target)
                reading.fields[name] = unread if unread and unread.value is None else reading.fields[name]


def is_unread(page: Page) -> bool:
    return page.unread >= _MUCH_UNREAD


def several_values(name: str, others: Sequence[object]) -> Notice:
    return Notice("several_values", f"the {name} may also be {others[0] if others else 'another value'}", name)
