"""The rules that only a purchase needs: its kind, its seller, its currency, refunds, and taxes by rate."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ppkie.extraction.choices import ABSENT, Choice, log_odds
from ppkie.extraction.chosen import Cells, Reading
from ppkie.extraction.items import ItemTable
from ppkie.extraction.kinds import doubts_of, is_refund, kind_of
from ppkie.extraction.page_text import PageText
from ppkie.extraction.schemas.any_document import Rules, is_unread, several_values
from ppkie.extraction.schemas.headings import currency_choice, date_contest, name_contest
from ppkie.extraction.schemas.receipt_signs import looks_like_a_receipt
from ppkie.extraction.titles import Titles
from ppkie.structures import Notice, Schema
from ppkie.structures.document import NOT_BOOKABLE_KINDS, PURCHASE_KINDS
from ppkie.values import find_dates, find_ibans, find_tax_ids
from ppkie.values.names import is_same_name
from ppkie.values.signs import currencies_of

_SELLER = ("merchant_name", "merchant_address", "merchant_phone", "merchant_tax_id", "iban")
_CUSTOMER = ("customer_name", "customer_address")
_SELLER_WEIGHT = 2.5
_PAID_CLASSES = ("Paid_value", "Amount_due_value", "Tax_gross_value")
_CODES: dict[str, Callable[[str], Sequence[Any]]] = {"iban": find_ibans, "merchant_tax_id": find_tax_ids}
_LEAST_BELIEFS = {"due_date": 0.3}  # most purchases have none
_STRONG_RIVAL = 0.25  # its share of the odds
_SURE, _WELL_READ = 0.8, 0.95


class PurchaseRules(Rules):
    """With `assume_purchase`, fields are taken even from a page that looks like none."""

    def __init__(
        self, schema: Schema, classes: Sequence[str], calibration: Mapping[str, float], assume_purchase: bool
    ) -> None:
        super().__init__(schema, classes, calibration)
        self.assume_purchase = assume_purchase
        self._paid = [index for index, name in enumerate(classes) if name in _PAID_CLASSES]
        named = [self.targets.fields.get("merchant_name"), self.targets.columns.get("description")]
        self._named = [index for target in named if target for index in target.classes]

    def segment_weights(self, text: PageText) -> list[float]:
        """The seller's lines tell the country, and the customer's may tell another."""
        seller, customer = (
            [index for name in names if name in self.targets.fields for index in self.targets.fields[name].classes]
            for names in (_SELLER, _CUSTOMER)
        )
        means = np.array([segment.probabilities.mean(axis=0) for segment in text.segments])
        return (1 + (_SELLER_WEIGHT - 1) * means[:, seller].sum(axis=1) - means[:, customer].sum(axis=1)).tolist()

    def fill(self, reading: Reading) -> None:
        text, targets = reading.text, self.targets.fields
        if "merchant_name" in targets:
            contest = name_contest(text, "merchant_name", targets["merchant_name"], targets.get("customer_name"))
            reading.decide(contest, self.weights)
        if "date" in targets and targets["date"].type == "date":
            reading.decide(date_contest(text, "date", targets["date"]), self.weights)
            self._doubt_the_date(reading)
        titles = self._fill_amounts(reading)
        self.choose_the_rest(reading, _LEAST_BELIEFS)
        self._check_codes(reading)
        if "currency" in self.schema.fields and "currency" not in targets:
            total, date = reading.get(self.names.get("total")), reading.get("date")
            reading.fields["currency"] = currency_choice(text, self.segment_weights(text), total, date)
        self._drop_guesses(reading)
        for name in self.schema.required:
            if others := [each.value for each in reading.get(name).alternatives if (each.chance or 0) > _STRONG_RIVAL]:
                reading.warnings.append(several_values(name, others))
        if self._holds_several(reading):
            reading.warnings.append(Notice("several_documents", "one page seems to hold more than one document"))
        self._tell_the_kind(reading, titles)

    def _fill_amounts(self, reading: Reading) -> Titles:
        table = ItemTable(reading.text, self.targets.columns, is_purchase=True)
        totals = self.choose_totals(reading, table, self._paid)
        chosen = {role: reading.get(name) for role, name in self.names.items()}
        subtotal, tax, total = (chosen.get(role, ABSENT) for role in ("subtotal", "tax", "total"))
        if total.value:
            total = reading.fields[self.names["total"]] = totals.as_rounded(total)
        goals = [goal for goal in (subtotal.value, total.value, total.value and total.value - (tax.value or 0)) if goal]
        table = table.adding_up_to([sign * goal for goal in goals for sign in (1, -1)])
        table.tidy(is_complete=abs(table.sum or 0) in goals)
        reading.items = [table.choices(row) for row in table.rows]
        reading.taxes = totals.taxes.rows(totals.parts_of(tax)) if totals.taxes else []
        reading.other_amounts = (
            totals.other_amounts({**chosen, "total": total}, table.last_line) + table.loose_discounts()
        )
        titles = Titles(reading.text, total, self._named)
        if total.value and is_refund(titles, table.sum):
            _negate(reading.fields, list(self.names.values()))
            for row in reading.taxes:
                _negate(row, ("net", "amount"))
        # Items follow the total's sign, which a minus for a tax flag or a dash must not turn.
        total = reading.get(self.names.get("total"))
        if total.value and (table.sum or 0) * total.value < 0 and (total.value < 0 or -(table.sum or 0) in goals):
            for item in reading.items:
                _negate(item, ("amount",))
        return titles

    def _drop_guesses(self, reading: Reading) -> None:
        """Stray look-alike letters of an unread script make no seller, and tell no country."""
        pages = [each.page for each in reading.text.predictions]
        seller, currency = reading.get("merchant_name"), reading.get("currency")
        if seller.cuts and is_unread(pages[seller.cuts[0].page]) and seller.legibility < _WELL_READ:
            reading.fields["merchant_name"] = ABSENT
        totals = reading.get(self.names.get("total")).cuts
        if is_unread(pages[totals[0].page if totals else 0]) and not currency.is_absent:
            is_printed = any(len(currencies_of(cut.text)) == 1 and cut.legibility > _WELL_READ for cut in currency.cuts)
            reading.fields["currency"] = currency if is_printed else ABSENT

    def _doubt_the_date(self, reading: Reading) -> None:
        """Where the text has several readings, the date is only as sure as the page's order of day and month."""
        choice, conventions = reading.fields["date"], reading.text.conventions
        found = [each for cut in choice.cuts for each in find_dates(cut.text, conventions)]
        others = [day for each in found[:1] for day in each.readings if day != choice.value]
        if not others:
            return
        choice.terms = {**choice.terms, "sure.order": min(log_odds(conventions.order_sureness), 4) - 4}
        if choice.value is None or conventions.locale_conflict or conventions.order_sureness < _SURE:
            doubt = (1 - conventions.order_sureness) / len(others)
            choice.alternatives = [Choice(choice.cuts, day, doubt) for day in others] + choice.alternatives
        if choice.value and conventions.locale_conflict:
            message = f"the page and the locale disagree on day and month: the date may also be {others[0]}"
            reading.warnings.append(Notice("ambiguous_date", message, "date"))

    def _check_codes(self, reading: Reading) -> None:
        """An IBAN or a tax number is given without spaces, and one whose check digits fail is not given as sure."""
        for name in sorted(_CODES.keys() & self.targets.fields.keys()):
            cuts = reading.get(name).cuts
            codes = [(cut, code) for cut in cuts for code in _CODES[name](cut.segment.text)]
            for cut, code in ((cut, code) for cut, code in codes if code.start < cut.end and cut.start < code.end):
                whole = replace(cut, start=code.start, end=code.end)
                reading.fields[name] = replace(reading.fields[name], cuts=[whole], value=code.value)
                if code.valid is False:
                    reading.fields[name].belief *= 1 - _SURE
                    reading.warnings.append(
                        Notice("check_digits", f"{name} '{whole.text}' fails its check digits", name)
                    )

    def _holds_several(self, reading: Reading) -> bool:
        """Two totals that are not explained by a tip or by rounding, with two sellers or two dates, on one page."""
        text, targets = reading.text, self.targets.fields
        if not {"merchant_name", "date", self.names.get("total")} <= targets.keys():
            return False
        printed = {abs(cut.value) for cut in text.amounts}
        for page in range(len(text.predictions)):
            totals = {
                abs(cut.value)
                for cut in text.amounts
                if cut.page == page and cut.belief(targets[self.names["total"]].classes) > 0.5
            }
            if len(totals - {0}) < 2 or (len(totals) == 2 and max(totals) - min(totals) in printed):
                continue
            names = [run.text for run in text.runs(targets["merchant_name"].classes) if run.page == page]
            dates = text.find(lambda line: find_dates(line, text.conventions))
            days = {
                cut.value or cut.text for cut in dates if cut.page == page and cut.belief(targets["date"].classes) > 0.5
            }
            if len(days) > 1 or not all(is_same_name(name, names[0]) for name in names):
                return True
        return False

    def _tell_the_kind(self, reading: Reading, titles: Titles) -> None:
        kinds, total = reading.text.predictions[0].kinds, reading.get(self.names.get("total"))
        if kinds is None:
            totals = {
                role: choice for role, name in self.names.items() if (choice := reading.get(name)).value is not None
            }
            is_purchase = looks_like_a_receipt(reading.text, totals, reading.items)
            reading.kind = "receipt"
        else:
            is_purchase = kinds["other"] + kinds["back"] < 0.5 or (
                total.belief > 0.5 and not total.cuts[0].text.isdigit()
            )
            reading.kind = max(PURCHASE_KINDS, key=kinds.__getitem__)
        reading.kind, reading.title = kind_of(titles, reading.kind, total.value, is_purchase), titles.printed
        is_purchase |= reading.kind in NOT_BOOKABLE_KINDS
        reading.warnings += doubts_of(titles, reading.kind)
        if not is_purchase and not self.assume_purchase:
            reading.kind, reading.is_refused = "other", True
            reading.warnings = [
                Notice("not_a_receipt", "it does not look like a purchase, so no fields were taken from it")
            ]


def _negate(cells: Cells, names: Sequence[str]) -> None:
    for name in cells.keys() & names:
        if choice := cells[name].value and cells[name]:
            others = [replace(other, value=-other.value) for other in choice.alternatives]
            cells[name] = replace(choice, value=-choice.value, alternatives=others)
