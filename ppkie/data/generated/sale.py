"""What was bought and what it came to. Nothing here is printed yet."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

ZERO, ONE = Decimal(0), Decimal(1)


@dataclass
class Line:
    """`amount` is after `discount`, and `rate` is that of the line's tax.

    `unit` is set for goods that are weighed or pumped. `night` counts a hotel bill's days from the arrival.
    """

    name: str
    quantity: Decimal
    unit_price: Decimal
    amount: Decimal
    rate: Decimal = ZERO
    discount: Decimal = ZERO
    unit: str = ""
    night: int = 0

    @classmethod
    def single(cls, name: str, amount: Decimal, rate: Decimal = ZERO, night: int = 0) -> Line:
        return cls(name, ONE, amount, amount, rate, night=night)


class Tax(NamedTuple):
    name: str
    rate: Decimal
    net: Decimal
    amount: Decimal


@dataclass
class Sale:
    """`gross` is whether prices include tax. `changes` are discounts and charges on the whole bill.

    `exempt` is the part of the net that no tax's row covers.
    """

    lines: list[Line]
    gross: bool
    changes: list[Line] = field(default_factory=list)
    taxes: list[Tax] = field(default_factory=list)
    exempt: Decimal = ZERO
    tip: Decimal = ZERO
    rounding: Decimal = ZERO

    @property
    def line_sum(self) -> Decimal:
        return sum((line.amount for line in self.lines), ZERO)

    @property
    def discount(self) -> Decimal:
        return -sum((change.amount for change in self.changes if change.amount < 0), ZERO)

    @property
    def charges(self) -> Decimal:
        return sum((change.amount for change in self.changes if change.amount > 0), ZERO)

    @property
    def tax(self) -> Decimal:
        return sum((tax.amount for tax in self.taxes), ZERO)

    @property
    def net(self) -> Decimal:
        return self.line_sum - self.discount + self.charges - (self.tax if self.gross else ZERO)

    @property
    def total(self) -> Decimal:
        return self.net + self.tax + self.tip + self.rounding

    @property
    def is_stacked(self) -> bool:
        """Taxes of different names each fall on one net. The rates of one tax share the lines among them."""
        return len({tax.name for tax in self.taxes}) > 1

    def levy(self, base: Decimal, rates: Sequence[tuple[str, Decimal]], rounded: Callable[[Decimal], Decimal]) -> None:
        """Add the named taxes, which all fall on that much of the bill."""
        whole = 100 + sum(rate for _, rate in rates) * self.gross
        amounts = [rounded(base * rate / whole) for _, rate in rates]
        net = base - sum(amounts) * self.gross
        self.taxes += [Tax(name, rate, net, amount) for (name, rate), amount in zip(rates, amounts, strict=True)]


def nearest(value: Decimal, step: Decimal) -> Decimal:
    return (value / step).quantize(ONE, ROUND_HALF_UP) * step
