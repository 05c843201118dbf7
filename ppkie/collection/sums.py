"""What a period's purchases add up to: by category, and their tax by country and rate. No sum mixes currencies."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from ppkie.structures import Document, Field

UNKNOWN = "unknown"
_ROUNDING = Decimal("0.05")  # by which the rows of a tax may exceed it


class TaxRow(NamedTuple):
    rate: Decimal | None
    net: Decimal | None
    tax: Decimal


@dataclass
class Sum:
    """`amounts` has each sum by its name, and `lacking` counts the documents that gave it nothing."""

    documents: int = 0
    to_review: int = 0
    amounts: dict[str, Decimal] = field(default_factory=dict)
    lacking: Counter[str] = field(default_factory=Counter)

    def add(self, document: Document, **amounts: Decimal | None) -> None:
        self.documents += 1
        self.to_review += document.status == "review"
        for name, amount in amounts.items():
            if amount is None:
                self.lacking[name] += 1
            else:
                self.amounts[name] = self.amounts.get(name, Decimal(0)) + amount


class Sums:
    """Takes documents one by one. Every key starts with a currency, which for `paid` is the account's."""

    def __init__(self) -> None:
        self.summed = Sum()
        self.left_out: Counter[str] = Counter()  # by the reason
        self.by_currency: dict[tuple[str], Sum] = defaultdict(Sum)
        self.by_category: dict[tuple[str, str], Sum] = defaultdict(Sum)
        self.by_rate: dict[tuple[str, str, Decimal | None], Sum] = defaultdict(Sum)
        self.paid: dict[tuple[str, str], Sum] = defaultdict(Sum)

    def add(self, document: Document) -> None:
        total, tax = (_signed(document, _amount(document.fields.get(name))) for name in ("total", "tax"))
        if not document.counts:
            self.left_out["failed" if document.error is not None else "repeated or not bookable"] += 1
            return
        if total is None and tax is None:
            self.left_out["without an amount"] += 1
            return
        currency, category = _currency(document), str(document.value("category") or UNKNOWN)
        self.summed.add(document)
        self.by_currency[currency,].add(document, total=total, tax=tax)
        self.by_category[currency, category].add(document, total=total, tax=tax)
        for rate, net, part in _tax_rows(document, tax):
            key = currency, str(document.value("merchant_country") or UNKNOWN), rate
            self.by_rate[key].add(document, tax=part, net=net)
        if paid := document.payment:
            self.paid[paid.currency or UNKNOWN, category].add(document, paid=paid.amount)


def _amount(cell: Field | None) -> Decimal | None:
    return cell.value if cell and isinstance(cell.value, Decimal) else None


def _signed(document: Document, amount: Decimal | None) -> Decimal | None:
    """A credit note subtracts, with whichever sign it is printed or typed."""
    return -abs(amount) if amount and document.kind == "credit_note" else amount


def _currency(document: Document) -> str:
    """An undecided `$` is kept apart from an undecided `kr`."""
    found = document.fields.get("currency")
    if found and found.value:
        return str(found.value)
    return f"{UNKNOWN} ({found.text})" if found and found.text else UNKNOWN


def _tax_rows(document: Document, tax: Decimal | None) -> Iterator[TaxRow]:
    """One for each rate. They add up to `tax`: what the document's own rows do not explain has no rate."""
    own = [[_amount(row.get(name)) for name in ("rate", "net", "amount")] for row in document.taxes]
    listed, whole = sum((amount or Decimal(0) for _, _, amount in own), Decimal(0)), tax or Decimal(0)
    direction = listed or sum((net or Decimal(0) for _, net, _ in own), Decimal(0))
    sign = -1 if document.kind == "credit_note" and direction > 0 else 1
    rows = [TaxRow(rate, net and sign * net, sign * (amount or Decimal(0))) for rate, net, amount in own]
    if abs(listed) > abs(whole) + _ROUNDING or sign * listed * whole < 0:
        rows = []  # they were misread, or a person has corrected the tax alone
    if rest := whole - sum(row.tax for row in rows):
        rows.append(TaxRow(None, None, rest))
    for rate in dict.fromkeys(row.rate for row in rows):
        nets = [row.net for row in rows if row.rate == rate]
        net = None if None in nets else sum(filter(None, nets), Decimal(0))
        yield TaxRow(rate, net, sum((row.tax for row in rows if row.rate == rate), Decimal(0)))
