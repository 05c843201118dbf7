"""A generated statement that has paid some purchases, among other payments that are made to mislead.

It shares no table and no rule with the matcher: its rates wander, and its names are spoiled in its own ways.
"""

from __future__ import annotations

import csv
import datetime
import io
import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from random import Random

from ppkie.values.brands import brands_of

_PER_EURO = {"EUR": 1, "USD": 1.12, "GBP": 0.88, "CAD": 1.49, "AUD": 1.61, "CHF": 1.11, "SEK": 10.6, "PLN": 4.3}
_PER_EURO |= {"CZK": 25.7, "DKK": 7.47, "NOK": 9.85, "CNY": 7.74, "JPY": 122, "INR": 78.8, "HKD": 8.77, "MYR": 4.64}
_SWING, _DAYS_OF_A_SWING = 0.09, 600  # of a rate's logarithm; in a day it then moves by half a percent
_PREFIXES = ("SQ *", "PAYPAL *", "TST* ", "SUMUP *", "ZETTLE_*", "POS ", "VISA ", "CARD PAYMENT TO ")
_TOWNS = (
    "BERLIN",
    "LAS VEGAS NV",
    "MUENCHEN DE",
    "NEW YORK NY",
    "HAMBURG",
    "MILANO IT",
    "LONDON GB",
    "866-555-0142 CA",
)
_TRADES = ("meals", "meals", "groceries", "fuel", "clothing", "equipment", "lodging", "health")
_DELAYS = ((0, 1, 2, 3, 4, 5, 8), (25, 30, 20, 12, 7, 4, 2))


@dataclass(frozen=True)
class Paid:
    """A purchase by its true values. `number` is its invoice's."""

    name: str
    date: datetime.date
    total: Decimal
    currency: str
    kind: str = "receipt"
    category: str | None = None
    method: str | None = None
    number: str | None = None
    due: datetime.date | None = None


def generate_statement(
    purchases: Sequence[Paid], seed: int, account: str = "EUR", prints_foreign: bool = False
) -> tuple[str, dict[int, int]]:
    """A bank's CSV text, and the index of the purchase that each of its lines paid, by the line's number.

    Purchases in cash are not on it, nor is a tenth of the others. For each purchase it has another payment nearby:
    a quarter of those go to the same seller, and a tenth have the same amount.
    """
    random, rates = Random(seed), _Rates(seed)
    lines: list[tuple[Paid, int | None]] = []
    for at, purchase in enumerate(purchases):
        if purchase.currency in _PER_EURO:
            if purchase.method != "cash" and random.random() < 0.9:
                lines.append((_as_paid(purchase, random), at))
            lines.append((_other_payment(purchase, account, random), None))
    rows = []
    for paid, owner in lines:
        amount, foreign = (
            paid.total,
            f" {abs(paid.total)} {paid.currency}" * prints_foreign * (paid.currency != account),
        )
        if paid.currency != account:
            rate = rates.on(paid.date, account) / rates.on(paid.date, paid.currency)
            amount = _cents(float(amount) * rate * rates.fee * random.gauss(1, 0.003))
        rows.append((paid.date, random.random(), paid.name + foreign, -amount, owner))
    for month in sorted({date.replace(day=28) for date, *_ in rows}):
        rows.append((month, 0, "SALARY", Decimal("3150.00"), None))
    rows.sort()
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";", lineterminator="\n")
    writer.writerows([["A generated statement"], ["Date", "Description", "Amount", "Currency"]])
    writer.writerows([date, name, amount, account] for date, _, name, amount, _ in rows)
    return text.getvalue(), {line: owner for line, (*_, owner) in enumerate(rows, 3) if owner is not None}


def generate_purchases(count: int, seed: int) -> list[Paid]:
    """Those of one year, of which a fifth are in dollars."""
    random, first = Random(seed), datetime.date(2024, 1, 1)
    days = (first + datetime.timedelta(random.randrange(366)) for _ in range(count))
    return [_any_purchase(day, random.choice(("EUR",) * 4 + ("USD",)), random) for day in days]


class _Rates:
    """Each currency against the euro, on a random walk that is drawn back to its usual rate."""

    def __init__(self, seed: int) -> None:
        self._seed, self.fee = seed, 1 + Random(seed).choice((0, 0.01, 0.0175, 0.03))
        self._walks: dict[str, list[float]] = {}

    def on(self, day: datetime.date, currency: str) -> float:
        if currency not in self._walks:
            random, keep = Random(f"{self._seed}{currency}"), math.exp(-1 / _DAYS_OF_A_SWING)
            walk = self._walks[currency] = [random.gauss(0, _SWING)]
            for _ in range(40 * 365):
                walk.append(keep * walk[-1] + random.gauss(0, _SWING * math.sqrt(1 - keep**2)))
        walk = self._walks[currency]
        return _PER_EURO[currency] * math.exp(
            walk[(day - datetime.date(2000, 1, 1)).days % len(walk)] * (currency != "EUR")
        )


def _cents(amount: float) -> Decimal:
    return Decimal(f"{amount:.2f}")


def _as_paid(purchase: Paid, random: Random) -> Paid:
    """With the bank's day and text, and any tip."""
    date, text, total = purchase.date, _bank_text(purchase.name, random), purchase.total
    if purchase.kind == "invoice" and purchase.method not in ("card", "wallet") and random.random() < 0.7:
        due = purchase.due or date + datetime.timedelta(random.choice((7, 14, 30, 45)))
        date = max(date, due - datetime.timedelta(random.randrange(8)))
        text += f" INV {purchase.number}" if purchase.number and random.random() < 0.6 else ""
    elif (purchase.category == "lodging" or purchase.kind == "ticket") and random.random() < 0.2:
        date -= datetime.timedelta(random.randrange(1, 45))
    if purchase.category == "meals" and random.random() < (0.3 if purchase.currency in ("USD", "CAD") else 0.1):
        tipped = float(total) * random.uniform(1.05, 1.25)
        total = _cents(math.ceil(tipped) if total > 10 and random.random() < 0.4 else tipped)
    return replace(purchase, name=text, date=date + datetime.timedelta(random.choices(*_DELAYS)[0]), total=total)


def _bank_text(name: str, random: Random) -> str:
    """One in sixteen is a company's name that the receipt does not print."""
    text = unicodedata.normalize("NFKD", name.replace("ü", "ue").replace("ö", "oe").replace("ä", "ae")).upper()
    text, way = " ".join(re.sub(r"[^\w &.-]", "", text).split()), random.random()
    if way < 0.06 or not text:
        letters = "".join(random.choice("BDGKLMNRST") + random.choice("AEIOU") for _ in range(3))
        text = f"{letters} {random.choice(('GMBH', 'LLC', 'HOLDING', 'TRADING LTD'))}"
    elif way < 0.14:
        text = text[0] + re.sub("[AEIOU]", "", text[1:])
    elif way < 0.26:
        text = text.replace(" ", "")
    text = (random.choice(_PREFIXES) * (random.random() < 0.3) + text)[: random.choice((14, 18, 22, 22, 25, 40))]
    text += f" {random.randrange(10, 9999)}" * (random.random() < 0.35)
    return text + f" {random.choice(_TOWNS)}" * (random.random() < 0.5)


def _other_payment(near: Paid, account: str, random: Random) -> Paid:
    way, day = random.random(), near.date + datetime.timedelta(random.randint(-10, 14))
    other = _any_purchase(day, near.currency if random.random() < 0.6 else account, random)
    if way < 0.22:
        other = replace(near, date=day, total=_cents(float(near.total) * random.lognormvariate(0, 0.7) + 0.01))
    elif way < 0.25:
        other = replace(near, date=near.date + datetime.timedelta(random.choice((-61, -30, 30, 61))))
    elif way < 0.35:
        other = replace(other, total=near.total, currency=near.currency)
    return replace(other, name=_bank_text(other.name, random))


def _any_purchase(day: datetime.date, currency: str, random: Random) -> Paid:
    trade, price = random.choice(_TRADES), random.lognormvariate(3, 1) * _PER_EURO[currency] + 1
    price = random.choice((price, price, round(price, 1), round(price), round(price) - 0.01))
    name = random.choice(brands_of("US" if currency == "USD" else "DE", trade))
    return Paid(name, day, _cents(price), currency, category=trade)
