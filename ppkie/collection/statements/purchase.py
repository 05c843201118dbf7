"""What a document leads one to expect of its line: the amount, the day and the name."""

from __future__ import annotations

import contextlib
import datetime
import math
import re
import string
from dataclasses import dataclass
from decimal import Decimal

from ppkie.collection.statements.names import Name, name_in
from ppkie.structures import Document
from ppkie.structures.categories import CATEGORIES
from ppkie.values.names import letters_of

# The chance that a card's line comes so many days after the purchase. A time zone may put it a day before.
FIRST_DELAY = -2
DELAYS = (
    0.002,
    0.012,
    0.3,
    0.21,
    0.16,
    0.12,
    0.08,
    0.045,
    0.025,
    0.018,
    0.008,
    0.006,
    0.005,
    0.003,
    0.002,
    0.002,
    0.002,
)

_TIPPED = {"meals": 0.2, None: 0.1, "transport": 0.04, "groceries": 0.004}
_TIPPED |= dict.fromkeys(("services", "lodging", "leisure", "other"), 0.02)
_SELDOM_TIPPED = 0.002
_DISCOUNTS = (Decimal("0.98"), Decimal("0.97"))  # for paying an invoice early
_TOTAL_DOUBTS = {"total_mismatch", "several_values", "ambiguous_amount", "zero_total", "no_total"}
_NUMBER = re.compile(r"[^\W_]+(?:[-/][^\W_]+)*")
_SHORTEST_NUMBER, _MOST_DIGITS = 4, 15


@dataclass(frozen=True)
class Purchase:
    """Days are ordinals. A chance is one given that the statement has its line.

    `amounts` has the chance of each amount that may have been paid, and `tipped` that of a tip which is not printed.
    `misread` is the chance that the total is wrong. `other_days` are those that a misread date may stand for.
    `numbers` are those that a transfer may quote, and `accounts` other long ones, such as the seller's IBAN.
    """

    total: Decimal | None
    amounts: dict[Decimal, float]
    currency: str | None
    tipped: float
    misread: float
    day: int | None
    other_days: dict[int, float]
    due: int | None
    is_invoice: bool
    is_prepaid: bool
    name: Name
    printed_name: str
    category: str | None
    places: frozenset[str]
    numbers: frozenset[str]
    accounts: frozenset[str]
    method: str
    card: str | None
    order: tuple[str, ...]

    @property
    def at_once(self) -> float:
        """The chance that it was paid on its day."""
        return 0 if self.day is None else 0.55 if self.is_invoice else 0.75 if self.is_prepaid else 0.96

    def chance_of_another_day(self, day: int, period: int, is_quoted: bool) -> float:
        """Of a line on `day` that is not one of paying at once. `period` is the statement's, in days.

        A document whose number the line quotes was paid like an invoice, whatever its kind was read as.
        """
        if self.day is None:
            return 0.5 / min(max(period, 60), 180)
        delay, chance = day - self.day, 0.01 / max(period, 365)
        chance += sum(share * _delay_chance(day - other) for other, share in self.other_days.items())
        if self.is_invoice or is_quoted:
            chance += 0.3 * _fading(delay, 30) + 0.02 * _fading(-delay, 10)
            chance += 0 if self.due is None else 0.12 * (_fading(day - self.due, 4) + _fading(self.due - day, 4))
        if self.is_prepaid:
            chance += 0.15 * _fading(-delay, 25)
        return chance + 0.01 * _fading(delay, 12)


def _delay_chance(delay: int) -> float:
    return DELAYS[delay - FIRST_DELAY] if 0 <= delay - FIRST_DELAY < len(DELAYS) else 0


def _fading(days: int, mean: int) -> float:
    return math.exp(-days / mean) / mean if days >= 0 else 0


def numbers_in(text: str) -> set[str]:
    """Each word with digits, and its parts, without punctuation."""
    words = {each for word in _NUMBER.findall(text) for each in (word, *re.split("[-/]", word))}
    return {letters_of(word) for word in words if len(word) >= _SHORTEST_NUMBER and not word.isalpha()}


def purchase_of(document: Document) -> Purchase:
    def text(name: str) -> str:
        return str(document.value(name) or "")

    def amount(name: str) -> Decimal:
        value = document.value(name)
        return value if isinstance(value, Decimal) and abs(value.adjusted()) < _MOST_DIGITS else Decimal(0)

    def day(name: str) -> int | None:
        return value.toordinal() if isinstance(value := document.value(name), datetime.date) else None

    codes, method = {each.code for each in document.warnings}, text("payment_method")
    category = text("category") if text("category") in CATEGORIES else None  # a user's own tells nothing here
    total, tip, summed = amount("total") or amount("amount_due"), amount("tip"), amount("subtotal") + amount("tax")
    is_paid_at_once = method in ("card", "cash", "wallet")
    is_invoice = document.kind == "credit_note" or (not is_paid_at_once and document.kind == "invoice")
    is_invoice = is_invoice or method in ("transfer", "direct_debit")
    misread = 0.15 if codes & _TOTAL_DOUBTS else 0.005 if amount("tax") and summed + tip == total else 0.03
    options = [(total, 0.9), (amount("amount_due"), 0.3), (total + tip, 0.1), (total - tip, 0.05), (summed, misread)]
    options += [(amount("subtotal"), misread / 5)]
    options += [(Decimal(f"{total * share:.2f}"), 0.02) for share in _DISCOUNTS if is_invoice]
    sign = -1 if total < 0 or document.kind == "credit_note" else 1
    numbers = {letters_of(text(name)) for name in ("invoice_number", "order_number")}
    numbers |= {each.lstrip(string.ascii_letters) for each in numbers}  # a payer may leave out the prefix
    accounts = {
        letters_of(text("iban")),
        letters_of(text("merchant_phone"))[-10:],
        *map(letters_of, document.references),
    }
    # A printed tip may be a suggestion, or a service charge.
    tipped = _SELDOM_TIPPED if is_invoice or sign < 0 else _TIPPED.get(category, _SELDOM_TIPPED) / (5 if tip else 1)
    return Purchase(
        total=sign * abs(total) if total else None,
        amounts={sign * abs(each): chance for each, chance in sorted(options, key=lambda each: each[1]) if each},
        currency=text("currency") or None,
        tipped=tipped,
        misread=misread if total else 1,
        day=None if "odd_date" in codes else day("date"),
        other_days=_other_days(document.value("date"), "ambiguous_date" in codes) if day("date") else {},
        due=day("due_date"),
        is_invoice=is_invoice,
        is_prepaid=document.kind == "ticket" or category == "lodging",
        name=name_in(text("merchant_name")),
        printed_name=text("merchant_name"),
        category=category,
        places=frozenset(word for word in name_in(text("merchant_address")).own if len(word) > 3),
        numbers=frozenset(each for each in numbers if len(each) >= _SHORTEST_NUMBER and not each.isalpha()),
        accounts=frozenset(each for each in accounts if len(each) > 6),
        method=method,
        card=text("card_last4") or None,
        order=tuple(map(text, ("date", "time", "invoice_number", "merchant_name", "total"))),
    )


def _other_days(date: datetime.date, is_ambiguous: bool) -> dict[int, float]:
    found = {}
    swapped = {"day": date.month, "month": date.day}, 0.4 if is_ambiguous else 0.01
    for change, chance in (({"year": date.year - 1}, 0.002), ({"year": date.year + 1}, 0.002), swapped):
        with contextlib.suppress(ValueError):
            found[date.replace(**change).toordinal()] = chance
    return {day: chance for day, chance in found.items() if day != date.toordinal()}
