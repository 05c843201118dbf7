"""A page's decimal mark, date order and country. The last two are weighed together, since each tells of the other."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from ppkie.structures.text import folded
from ppkie.values.amounts import printed_numbers
from ppkie.values.countries import country_evidence
from ppkie.values.dates import PrintedDate, printed_dates, weekday_beside
from ppkie.values.found import ORDERS, Conventions, DateOrder, DecimalMark
from ppkie.values.locales import (
    country_priors,
    currencies_on,
    locale_conventions,
    order_shares,
    uses_comma,
    weekday_numbers,
)
from ppkie.values.signs import listed
from ppkie.values.tables import table
from ppkie.values.times import find_times

Key = TypeVar("Key")

_LIKELY, _PLAIN = 0.7, 0.95
_LOCALE_SHARE = 0.9  # of a user's documents, those from the locale's country
_DEFAULT_ODDS = 10  # for the order that a schema has learned
_TELLING_YEARS = range(1990, 2050)  # "13-05-61" is more likely a code than a date, so it sets no order
_MOST_DATES = 40
_DISPROVED = 0.01


def infer_conventions(
    texts: Sequence[str],
    locale: str | None = None,
    weights: Sequence[float] | None = None,
    defaults: Conventions | None = None,
    usual_order: str | None = None,
) -> Conventions:
    """The conventions of the page that holds `texts`. What nothing makes likely is None.

    `locale` and a schema's `defaults` are expectations, which plain evidence on the page overrules.
    The seller's `usual_order` of day and month goes before those, and yields only to dates that prove another.
    `weights` say how much each text tells of the country: about 3 for the seller's lines, and 0 for the customer's.
    """
    given, defaults = locale_conventions(locale) if locale else Conventions(), defaults or Conventions()
    evidence = country_evidence(texts, weights)
    marks = _mark_votes(texts)
    # Tills print a full stop in countries with a decimal comma far more often than the reverse.
    if_comma = 8 if marks[","] > marks["."] else 0.3 if marks["."] > marks[","] else 1
    odds = {
        country: prior * math.exp(min(evidence.get(country, 0), 300)) * (if_comma if uses_comma(country) else 1)
        for country, prior in country_priors().items()
    }
    fits, possible = _order_fits(texts, marks[","] > marks["."])
    countries, orders = own_countries, own_orders = _chances(odds, fits)
    if given.country or defaults.date_order:
        if given.country:
            odds[given.country] *= 1 + _LOCALE_SHARE / (1 - _LOCALE_SHARE) / country_priors()[given.country]
        if defaults.date_order:
            fits[defaults.date_order] *= _DEFAULT_ODDS
        countries, orders = _chances(odds, fits)

    country = _likeliest(countries, 0.5)
    expected = defaults.date_order or given.date_order
    order = _likeliest(orders, _LIKELY) or (expected and _likeliest(orders, 0))
    disagree = given.date_order and {_likeliest(own_orders, _LIKELY), order} - {None, given.date_order}
    mark, whole_amounts = _decimal_mark(texts, marks, country)
    if _likeliest(own_countries, _PLAIN) and country and country != given.country:
        mark = mark or ("," if uses_comma(country) else ".")
    found = Conventions(
        mark or defaults.decimal_mark or given.decimal_mark,
        order,
        country,
        whole_amounts,
        country_sureness=max(countries.values()),
        order_sureness=max(orders.values()),
        locale_conflict=bool(disagree) and (order == given.date_order or max(orders.values()) < _PLAIN),
        countries=tuple(sorted((each for each in countries.items() if each[1] > 1e-4), key=lambda each: -each[1])),
    )
    usual = next((each for each in possible if each == usual_order), None)
    return replace(found, date_order=usual, order_sureness=1.0, locale_conflict=False) if usual else found


def _likeliest(chances: Mapping[Key, float], least: float) -> Key | None:
    best = max(chances, key=chances.__getitem__)
    return best if chances[best] >= least else None


def _chances(odds: dict[str, float], fits: dict[DateOrder, float]) -> tuple[dict[str, float], dict[DateOrder, float]]:
    """The chance of each country and of each order."""
    countries, orders = dict.fromkeys(odds, 0.0), dict.fromkeys(ORDERS, 0.0)
    for country, own in odds.items():
        for order, share in order_shares(country).items():
            joint = own * share * fits[order]
            countries[country] += joint
            orders[order] += joint
    total = sum(orders.values())
    return {key: each / total for key, each in countries.items()}, {key: each / total for key, each in orders.items()}


def _order_fits(texts: Sequence[str], decimal_comma: bool) -> tuple[dict[DateOrder, float], list[DateOrder]]:
    """How likely the page's dates in figures are under each order, and the orders that they do not disprove."""
    dates = [(index, printed) for index, text in enumerate(texts) for printed in printed_dates(text)]
    dates = [(index, printed) for index, printed in dates if printed.fixed or printed.mark.strip()][:_MOST_DATES]
    fits = dict.fromkeys(ORDERS, 1.0)
    for index, printed in {(each.by_order, each.mark): (index, each) for index, each in reversed(dates)}.values():
        if any(date.year in _TELLING_YEARS for _, date in printed.by_order):
            others = [each for _, each in dates if each.by_order != printed.by_order]
            for order in ORDERS:
                fits[order] *= _fit(texts, index, printed, order, others)
    possible = [order for order in ORDERS if fits[order] > _DISPROVED * max(fits.values())]
    if any(printed.mark == "." for _, printed in dates):
        fits["MDY"] *= 0.005
        fits["YMD"] *= 0.3
    if decimal_comma:
        fits["MDY"] *= 0.2
    return fits, possible


def _fit(texts: Sequence[str], index: int, printed: PrintedDate, order: DateOrder, others: list[PrintedDate]) -> float:
    text, date = texts[index], dict(printed.by_order).get(order)
    if date is None or date.year not in _TELLING_YEARS:
        # A product's code can look like a date, but has no century and no time beside it.
        is_sure = not printed.short_year or find_times(text[max(printed.start - 15, 0) : printed.end + 15])
        return 0.0002 if is_sure else 0.005
    fit = 1.0 if 2010 <= date.year <= 2035 else 0.3
    weekday = weekday_beside(text, printed.start, printed.end)
    weekday = _lone_weekday(texts[max(index - 1, 0) : index + 2]) if weekday is None else weekday
    if weekday is not None and date.weekday() != weekday:
        fit *= 0.003
    # A page's dates lie close together, and often one day is printed in two forms.
    gaps = [(date - day).days for each in others if (day := each.fixed or dict(each.by_order).get(order))]
    if gaps:
        nearest = min(map(abs, gaps))
        fit *= 2000 if nearest == 0 else max(150 / (nearest + 15), 1)
        before = f"{texts[index - 1][-30:] if index and not printed.start else ''} {text[: printed.start][-30:]}"
        if max(gaps) < 0 and re.search(table("calendar")["later"], before, re.IGNORECASE):
            fit *= 0.03
    return fit


def _lone_weekday(texts: Sequence[str]) -> int | None:
    words = (folded(text.strip(" .,()")) for text in texts if len(text) < 20)
    return next((weekday_numbers()[word] for word in words if len(word) > 2 and word in weekday_numbers()), None)


def _mark_votes(texts: Sequence[str]) -> Counter[str]:
    parts = (number.parts for text in texts for number in printed_numbers(text) if not number.has_unit)
    return Counter(mark for whole, mark, fraction in parts if len(fraction) == 2 or (len(fraction), whole) == (3, "0"))


def _decimal_mark(texts: Sequence[str], votes: Counter[str], country: str | None) -> tuple[DecimalMark | None, bool]:
    """The mark that most amounts show, and whether the page counts in thousands with no cents."""
    groups = []
    currencies = {currencies_on(None).get(country or "")}
    for number in (number for text in texts for number in printed_numbers(text) if not number.has_unit):
        whole, mark, fraction = number.parts
        currencies.update(number.currencies)
        if len(fraction) == 3 and whole != "0" and (len(whole) <= 3 or mark in whole):
            groups.append((mark, fraction, mark in whole))

    commonest = Counter(mark for mark, _, _ in groups).most_common(1)[0][0] if groups else None
    has_thousandths = not currencies.isdisjoint(listed("with_thousandths"))
    if groups and not has_thousandths:
        # Counts such as "1.00" vote too, so thousands may outvote them: round ones easily.
        sure = sum(fraction.endswith("00") or repeated for _, fraction, repeated in groups)
        if sure > votes.total() or len(groups) > 3 * votes.total() + currencies.isdisjoint(listed("without_cents")):
            return "," if commonest == "." else ".", True
    if votes["."] == votes[","]:
        return ("." if commonest == "." else ",") if groups and has_thousandths else None, False
    return "." if votes["."] > votes[","] else ",", False
