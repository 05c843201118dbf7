"""An e-invoice's own arithmetic, as EN 16931 gives it. Nothing in XML is misread, so each sum must hold exactly."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal

from ppkie.structures import Notice

_ZERO = Decimal(0)
_HALF_A_CENT = Decimal("0.005")  # the parts may have more decimals than their sum


@dataclass
class Adjustments:
    """The charges, or the allowances: those `listed` for the whole invoice, their `stated` sum, and the lines' own."""

    listed: list[Decimal] = field(default_factory=list)
    stated: Decimal | None = None
    in_lines: Decimal = _ZERO

    @property
    def amount(self) -> Decimal:
        listed = sum(self.listed, _ZERO)
        # ZUGFeRD 1 lists those of a negative invoice with no minus, and gives it to their sum.
        if listed > 0 and self.stated == -listed:
            return -listed
        # Malaysia's stated sum also counts the lines' own, which their net amounts hold already.
        return listed if self.listed or self.stated is None or self.stated == self.in_lines else self.stated

    @property
    def add_up(self) -> bool:
        return self.stated is None or any(_is(self.stated, self.amount + own) for own in (_ZERO, self.in_lines))


@dataclass
class Sums:
    """With the XML's own signs. None is what it does not state, and `prepaid` is None where its profile cannot."""

    lines: list[Decimal]
    line_total: Decimal | None
    charges: Adjustments
    allowances: Adjustments
    subtotal: Decimal | None
    taxes: list[Decimal]
    tax: Decimal | None
    total: Decimal | None
    prepaid: Decimal | None
    rounding: Decimal
    due: Decimal | None
    withheld: Decimal = _ZERO

    @property
    def other_amounts(self) -> list[Decimal]:
        """What stands between the items and the total: all charges less all allowances, and a rounding."""
        amounts = (self.charges.amount - self.allowances.amount, self._rounding_in_total)
        return [amount for amount in amounts if amount]

    def warnings(self) -> Iterator[Notice]:
        yield from self._of_the_net()
        tax = self.tax or _ZERO
        if self.taxes and not _is(sum(self.taxes, _ZERO), tax):
            yield Notice("tax_mismatch", f"the taxes add up to {sum(self.taxes)}, and the tax is {tax}", "tax")
        if self.total is None:
            return
        if self._net is not None and not _is(self._net + tax + self._rounding_in_total, self.total):
            yield Notice("total_mismatch", f"subtotal {self._net} + tax {tax} is not the total {self.total}", "total")
        # A negative invoice may say that the buyer owes nothing.
        if self.due is not None and self.prepaid is not None and not self.total < self.due == 0:
            rounding = self.rounding - self._rounding_in_total
            left = self.total - self.prepaid + rounding
            # Some countries take withheld tax off the amount due, and others only state it.
            if not _is(left, self.due) and not _is(left - self.withheld, self.due):
                parts = _spelt(f"total {self.total}", prepaid=-self.prepaid, rounding=rounding)
                yield Notice("total_mismatch", f"{parts} is not the amount due {self.due}", "amount_due")

    def _of_the_net(self) -> Iterator[Notice]:
        code, about = ("items_mismatch", "items") if self.lines else ("total_mismatch", "total")
        items, net = self._items, self._net_of_items
        for name, each in (("charges", self.charges), ("allowances", self.allowances)):
            if not each.add_up:
                message = f"the {name} add up to {each.amount}, and their stated sum is {each.stated}"
                yield Notice("total_mismatch", message, "total")
        if items is None or net is None:
            return
        if self.subtotal is not None and not _is(net, self.subtotal):
            parts = _spelt(f"items {items}", charges=self.charges.amount, allowances=-self.allowances.amount)
            yield Notice(code, f"{parts} is not the subtotal {self.subtotal}", about)
        elif self.line_total is not None and not _is(items, self.line_total):
            yield Notice(code, f"the items add up to {items}, and their stated sum is {self.line_total}", about)

    @property
    def _items(self) -> Decimal | None:
        return sum(self.lines, _ZERO) if self.lines else self.line_total

    @property
    def _net_of_items(self) -> Decimal | None:
        return None if self._items is None else self._items + self.charges.amount - self.allowances.amount

    @property
    def _net(self) -> Decimal | None:
        return self._net_of_items if self.subtotal is None else self.subtotal

    @property
    def _rounding_in_total(self) -> Decimal:
        """EN 16931 rounds the amount due, and older formats round the total."""
        if self._net is None or self.total is None:
            return _ZERO
        return self.rounding if _is(self._net + (self.tax or _ZERO) + self.rounding, self.total) else _ZERO


def _is(one: Decimal, other: Decimal) -> bool:
    return abs(one - other) <= _HALF_A_CENT


def _spelt(first: str, **terms: Decimal) -> str:
    return first + "".join(f" {'-' if term < 0 else '+'} {name} {abs(term)}" for name, term in terms.items() if term)
