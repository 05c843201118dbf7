"""The stages that only a purchase has: its currency, items that add up, its sign, and its kind."""

from __future__ import annotations

import datetime
import itertools
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ppkie.extraction.candidates import ABSENT, Candidate, countries, currencies, with_keyed_numbers
from ppkie.extraction.doubts import page_doubts, tax_doubts
from ppkie.extraction.features import log_odds
from ppkie.extraction.items import ItemTable
from ppkie.extraction.kinds import doubts_of, is_purchase, is_refund, kind_options
from ppkie.extraction.names import with_other_customers, with_other_sellers
from ppkie.extraction.page_text import PageText
from ppkie.extraction.payment import card_digits, payment_methods
from ppkie.extraction.ranker import Option, Ranker, by_chance
from ppkie.extraction.selector import Selection, Selector
from ppkie.extraction.surroundings import Surroundings
from ppkie.extraction.titles import Titles
from ppkie.structures import Notice, Schema
from ppkie.values import find_dates, find_ibans, find_tax_ids
from ppkie.values.dates import weekday_beside
from ppkie.values.names import is_same_name
from ppkie.values.signs import currencies_of

_SELLER = ("merchant_name", "merchant_address", "merchant_phone", "merchant_tax_id", "iban")
_SELLER_WEIGHT, _TOTAL_WEIGHT = 2.5, 3.0
_CODES: dict[str, Callable[[str], Sequence[Any]]] = {"iban": find_ibans, "merchant_tax_id": find_tax_ids}
# The fields whose candidates do not all come from the network, with the type that they must have
_OTHER_SOURCES = {
    "merchant_name": ("text", with_other_sellers),
    "customer_name": ("text", with_other_customers),
    "invoice_number": ("identifier", with_keyed_numbers),
}
_SURE, _WELL_READ, _FAINT_CURRENCY = 0.8, 0.95, 0.005


class PurchaseSelector(Selector):
    """With `assume_purchase`, fields are taken even from a page that looks like none."""

    unclassed = ("currency", "merchant_country", "payment_method", "card_last4")

    def __init__(self, schema: Schema, classes: Sequence[str], ranker: Ranker, assume_purchase: bool) -> None:
        super().__init__(schema, classes, ranker)
        self.assume_purchase, self._total = assume_purchase, self.targets.roles.get("total")

    def segment_weights(self, text: PageText) -> list[float]:
        """The seller's lines tell the country, and the customer's may tell another."""
        table, customer = text.segments[0].table, self.targets.classes_of("customer_name", "customer_address")
        of_rows = (
            1 + (_SELLER_WEIGHT - 1) * table[:, self.targets.classes_of(*_SELLER)].sum(1) - table[:, customer].sum(1)
        )
        return [float(np.add.reduce(of_rows[each.rows])) / len(each.rows) for each in text.segments]

    def candidates(self, name: str, text: PageText, surroundings: Surroundings | None) -> list[Candidate]:
        found, target = super().candidates(name, text, surroundings), self.targets.fields[name]
        kind, add = _OTHER_SOURCES.get(name, (None, None))
        return add(found, text, target) if add and kind == target.type and name not in self.ranker.learned else found

    def choose_the_rest(self, selection: Selection) -> None:
        date = day if isinstance(day := selection.get("date").value, datetime.date) else None
        _doubt_the_date(selection)
        if date:
            _check_the_weekday(selection, date)
        titles = self._choose_sums(selection, date)
        _check_codes(selection)
        self._choose_unclassed(selection, date)
        self._drop_guesses(selection)
        self.warn_of_rivals(selection, self.schema.required)
        if any(each.page.unparted for each in selection.text.predictions) or self._holds_several(selection.text):
            selection.warnings.append(Notice("several_documents", "one page seems to hold more than one document"))
        is_one = is_purchase(selection.text, self.roles_of(selection), selection.items)
        options = kind_options(titles, selection.get(self._total).value, is_one, self.assume_purchase)
        selection.kind, selection.title = self.ranker.choose("kind", list(options))["kind"].value, titles.printed
        selection.warnings += doubts_of(titles, selection.kind)
        selection.doubts = page_doubts(selection.text, selection.kind)
        selection.doubts["generic_name"] = selection.get("merchant_name").features.get("generic", 0.0)
        if selection.kind == "other":
            taken = (
                "only the fields that have keys"
                if any(spec.printed_keys for spec in self.schema.fields.values())
                else "no fields"
            )
            message = f"it does not look like a purchase, so {taken} were taken from it"
            selection.is_refused, selection.warnings = True, [Notice("not_a_receipt", message)]

    def _choose_sums(self, selection: Selection, date: datetime.date | None) -> Titles:
        table = ItemTable(selection.text, self.targets.columns, is_purchase=True)
        amounts, roles = self.choose_amounts(selection, table, date), self.roles_of(selection)
        subtotal, tax, total = (roles.get(role, ABSENT) for role in ("subtotal", "tax", "total"))
        proofs, chosen = amounts.proofs(roles), {"subtotal": subtotal, "tax": tax, "total": total}
        for role in amounts.names.keys() & {"tax", "total"}:
            doubts = tax_doubts(selection.text, self.targets, chosen) if role == "tax" else {}
            roles[role].features = proofs | doubts | roles[role].features
        goals = [goal for goal in (subtotal.value, total.value, total.value and total.value - (tax.value or 0)) if goal]
        table = table.adding_up_to([sign * goal for goal in goals for sign in (1, -1)])
        table.tidy(is_complete=abs(table.sum or 0) in goals)
        selection.items, selection.taxes = table.cells(), list(amounts.taxes.rows(tax))
        selection.other_amounts = amounts.other_amounts(roles, table.last_line) + table.loose_discounts()
        titles = Titles(selection.text, total, self.targets.classes_of("merchant_name", "description"), self.ranker)
        if total.value and is_refund(titles, table.sum):
            _negate([selection.fields], self.targets.roles.values())
            _negate(selection.taxes, ("net", "amount"))
        # Items follow the total's sign, which a minus for a tax flag or a dash must not turn.
        signed = selection.get(self._total).value
        if signed and (table.sum or 0) * signed < 0 and (signed < 0 or -(table.sum or 0) in goals):
            _negate(selection.items, ["amount"])
        return titles

    def _choose_unclassed(self, selection: Selection, date: datetime.date | None) -> None:
        """The fields that no class fills."""
        text, total = selection.text, selection.get(self._total)
        lines, both = {span.line for span in total.spans}, zip(text.segments, self.segment_weights(text), strict=True)
        weights = [_TOTAL_WEIGHT if each.line in lines else weight for each, weight in both]
        self._choose(
            selection, "currency", list(currencies(text, weights, date, selection.habits.currency)), _FAINT_CURRENCY
        )
        self._choose(selection, "merchant_country", [*countries(text), ABSENT])
        self._choose(selection, "payment_method", [*payment_methods(text, self.targets.paid, total), ABSENT])
        by_card = selection.get("payment_method").value in ("card", "wallet")
        self._choose(selection, "card_last4", [*card_digits(text, by_card), ABSENT])

    def _choose(self, selection: Selection, name: str, candidates: Sequence[Candidate], least: float = 0.03) -> None:
        if candidates and name in self.schema.fields and name not in self.targets.fields:
            # These values are codes, so a key speaks for whichever was read beside it.
            for keyed, each in itertools.product(selection.keyed.evidence(name), candidates):
                if any(span.overlaps(keyed.spans[0]) for span in each.spans):
                    each.features["beside_key"] = keyed.probability
            options = [Option({name: each}, each.features) for each in candidates]
            selection.fields[name] = by_chance(self.ranker.choose(name, options, least_alternative=least)[name])

    def _drop_guesses(self, selection: Selection) -> None:
        """Stray look-alike letters of an unread script make no seller, and tell no country."""
        pages, totals = [each.page for each in selection.text.predictions], selection.get(self._total).spans
        seller, signs = selection.get("merchant_name"), selection.get("currency").spans
        if seller.spans and pages[seller.spans[0].page].is_unread and seller.legibility < _WELL_READ:
            del selection.fields["merchant_name"]
        is_printed = any(len(currencies_of(span.text)) == 1 and span.legibility > _WELL_READ for span in signs)
        if pages[totals[0].page if totals else 0].is_unread and not is_printed:
            if not selection.habits.currency:
                selection.fields.pop("currency", None)
            selection.fields.pop("merchant_country", None)

    def _holds_several(self, text: PageText) -> bool:
        """Two totals that are not explained by a tip or by rounding, with two sellers or two dates, on one page."""
        of_total, of_name, of_date = map(self.targets.classes_of, (self._total or "", "merchant_name", "date"))
        sure = [span for span in text.amounts if span.probability(of_total) > 0.5]
        for page in {span.page for span in sure}:
            totals = {abs(span.value) for span in sure if span.page == page}
            is_tip = len(totals) == 2 and any(abs(span.value) == max(totals) - min(totals) for span in text.amounts)
            if len(totals - {0}) > 1 and not is_tip:
                names = [run.text for run in text.runs(of_name) if run.page == page]
                dates = (span for span in text.values("date") if span.page == page and span.probability(of_date) > 0.5)
                if len({span.value or span.text for span in dates}) > 1 or not all(
                    is_same_name(name, names[0]) for name in names
                ):
                    return True
        return False


def _doubt_the_date(selection: Selection) -> None:
    """Where the text has several readings, the date is only as sure as the page's order of day and month."""
    date, conventions = selection.get("date"), selection.text.conventions
    found = [each for span in date.spans for each in find_dates(span.text, conventions)]
    if others := [day for each in found[:1] for day in each.readings if day != date.value]:
        date.features = {**date.features, "order": min(log_odds(conventions.order_sureness), 4) - 4}
        if date.value is None or conventions.locale_conflict or conventions.order_sureness < _SURE:
            doubt = (1 - conventions.order_sureness) / len(others)
            date.alternatives = [Candidate(date.spans, day, doubt) for day in others] + date.alternatives
        if date.value and conventions.locale_conflict:
            message = f"the page and the locale disagree on day and month: the date may also be {others[0]}"
            selection.warnings.append(Notice("ambiguous_date", message, "date"))


def _check_the_weekday(selection: Selection, date: datetime.date) -> None:
    """A misread digit seldom gives the same day of the week."""
    span = selection.get("date").spans[0]
    line = selection.text.lines[span.line]
    shift = sum(len(each.text) + 1 for each in line[: line.index(span.segment)])
    printed = weekday_beside(" ".join(each.text for each in line), shift + span.start, shift + span.end)
    if printed not in (None, date.weekday()):
        message = f"the date {date} does not fall on the weekday that is printed beside it"
        selection.warnings.append(Notice("weekday_mismatch", message, "date"))


def _check_codes(selection: Selection) -> None:
    """An IBAN or a tax number is given without spaces, and one whose check digits fail is not given as sure."""
    for name, find in _CODES.items():
        chosen = selection.get(name)
        codes = [(span, code) for span in chosen.spans for code in find(span.segment.text)]
        for span, code in codes:
            if code.start < span.end and span.start < code.end:
                chosen.spans, chosen.value = [replace(span, start=code.start, end=code.end)], code.value
                if code.valid is False:
                    chosen.probability *= 1 - _SURE
                    message = f"{name} '{chosen.spans[0].text}' fails its check digits"
                    selection.warnings.append(Notice("check_digits", message, name))


def _negate(rows: Iterable[dict[str, Candidate]], names: Iterable[str]) -> None:
    for cells in rows:
        for name in cells.keys() & names:
            if (cell := cells[name]).value:
                others = [replace(other, value=-other.value) for other in cell.alternatives]
                cells[name] = replace(cell, value=-cell.value, alternatives=others)
