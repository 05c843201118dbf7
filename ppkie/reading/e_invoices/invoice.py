"""What UBL and CII both state, and how that becomes a `Document`."""

from __future__ import annotations

from dataclasses import dataclass, replace
from decimal import Decimal

from ppkie.reading.e_invoices import cells
from ppkie.reading.e_invoices.kinds import Heading
from ppkie.reading.e_invoices.sums import Adjustments, Sums
from ppkie.reading.e_invoices.tree import Node
from ppkie.structures import Document, Field, Item, Notice
from ppkie.structures.document import NOT_BOOKABLE_KINDS
from ppkie.utils.errors import InputError


@dataclass
class InvoiceLine:
    """A line's elements. `net` is after its `charges` and `allowances`, and `price` is for `price_quantity` units."""

    description: Node | None
    quantity: Node | None
    price: Node | None
    price_quantity: Node | None
    net: Node | None
    charges: list[Node]
    allowances: list[Node]

    def item(self, sign: int) -> Item:
        """An item's amount is before its discount, which is positive. A refunded line has only what is refunded."""
        amount, discount = cells.amount(self.net), None
        allowed = cells.added(self.allowances)
        if self.net and allowed > 0 and sign > 0 and cells.decimal(self.net) >= 0:
            amount, discount = cells.derived_amount(cells.decimal(self.net) + allowed), cells.derived_amount(allowed)
        price = cells.amount(self.price)
        units = cells.decimal(self.price_quantity) if self.price_quantity else 1
        if self.price and units not in (0, 1):
            price = cells.derived_amount(cells.decimal(self.price) / units)
        return Item(
            description=cells.text(self.description),
            quantity=cells.number(self.quantity),
            unit_price=_signed(price, sign),
            discount=discount,
            amount=_signed(amount, sign),
        )


@dataclass
class InvoiceTotals:
    """The amounts of the whole invoice that are no field. `prepaid` is None where the profile has no place for it."""

    line_total: Node | None
    charges: list[Node]
    charge_total: Node | None
    allowances: list[Node]
    allowance_total: Node | None
    prepaid: Decimal | None
    rounding: Decimal
    withheld: Decimal = Decimal(0)


@dataclass
class Invoice:
    """Amounts are as the XML has them, so a credit note's are positive.

    `taxes` has the rate, the net and the amount of each kind of tax. `ibans` are the seller's accounts.
    `currencies` are those that the sums name for themselves.
    """

    root: Node
    heading: Heading
    fields: dict[str, Field | None]
    totals: InvoiceTotals
    currencies: set[str]
    ibans: list[Node]
    taxes: list[tuple[Node | None, Node | None, Node | None]]
    lines: list[InvoiceLine]

    def document(self, source: str) -> Document:
        sums, sign = self._sums(), self.heading.sign
        if sums.total is None and self.heading.stated_kind not in NOT_BOOKABLE_KINDS:
            raise InputError(f"{self.root.where}: this e-invoice states no total")
        total = sums.total or Decimal(0)
        document = Document(
            source, [1], self.heading.kind(total), confidence=1.0, replaces=self.heading.replaces(total)
        )
        for name, found in {**self.fields, "iban": self._iban()}.items():
            if signed := _signed(found, sign):
                document.fields[name] = signed
        for rate, net, tax in self.taxes:
            amounts = {"net": _signed(cells.amount(net), sign), "amount": _signed(cells.amount(tax), sign)}
            document.taxes.append(Item(rate=cells.number(rate), **amounts))
        document.items = [line.item(sign) for line in self.lines if line.description or line.net]
        document.other_amounts = [sign * amount for amount in sums.other_amounts]
        currency = document.value("currency")
        document.warnings = [*self.heading.warnings(total, currency), *sums.warnings()]
        if self.totals.prepaid and self.heading.named and document.kind == "invoice" and not document.replaces:
            message = f"its total includes a prepayment of {self.totals.prepaid}, which may have its own invoice"
            document.warnings.append(Notice("doubtful_kind", f"{message}: {self.heading.named[0][:40]}", "kind"))
        if currency and (others := sorted(self.currencies - {currency, ""})):
            message = f"the currency is {currency}, but a sum is stated in {others[0][:40]}"
            document.warnings.append(Notice("several_values", message, "currency"))
        document.status = "review" if document.warnings or document.kind in NOT_BOOKABLE_KINDS else "accepted"
        return document

    def _sums(self) -> Sums:
        def value(name: str) -> Decimal | None:
            found = self.fields[name]
            return found.value if found and isinstance(found.value, Decimal) else None

        def adjustments(listed: list[Node], stated: Node | None, in_lines: list[list[Node]]) -> Adjustments:
            own = cells.added(node for nodes in in_lines for node in nodes)
            return Adjustments([*map(cells.decimal, listed)], cells.optional(stated), own)

        totals, lines = self.totals, self.lines
        return Sums(
            lines=[cells.decimal(line.net) for line in lines if line.net],
            line_total=cells.optional(totals.line_total),
            charges=adjustments(totals.charges, totals.charge_total, [line.charges for line in lines]),
            allowances=adjustments(totals.allowances, totals.allowance_total, [line.allowances for line in lines]),
            subtotal=value("subtotal"),
            taxes=[cells.decimal(tax) for _, _, tax in self.taxes if tax],
            tax=value("tax"),
            total=value("total"),
            prepaid=totals.prepaid,
            rounding=totals.rounding,
            due=value("amount_due"),
            withheld=totals.withheld,
        )

    def _iban(self) -> Field | None:
        """The first account. The same element may hold a national account number, which starts with a digit."""
        found = [each for each in map(cells.identifier, self.ibans) if each and _is_like_iban(str(each.value))]
        distinct = list({each.value: each for each in found}.values())
        return replace(distinct[0], alternatives=distinct[1:]) if distinct else None


def _is_like_iban(text: str) -> bool:
    return len(text) >= 15 and text[:2].isalpha() and text[2:4].isdigit()


def _signed(found: Field | None, sign: int) -> Field | None:
    if found is None or found.type != "amount" or not isinstance(found.value, Decimal) or sign > 0:
        return found
    return replace(found, value=-found.value)
