"""A slip's items: the till's table, with unit prices and discounts in classes of their own."""

from __future__ import annotations

from dataclasses import replace
from decimal import Decimal

from ppkie.data.generated.items import ITEM_LAYOUTS, ItemLayout, TillItems
from ppkie.data.generated.receipt import OTHERS, TrueItem
from ppkie.data.generated.sale import ZERO, TillLine, TillSale
from ppkie.data.generated.sheet import LEFT, RIGHT, TillCell
from ppkie.data.generated.slips.bill import is_stacked
from ppkie.data.generated.slips.roll import mark
from ppkie.data.generated.slips.slip import Slip

SLIP_ITEM_LAYOUTS = (
    *ITEM_LAYOUTS,
    ItemLayout("coded_table", ("code", "name", "count", "price", "amount"), "", 0.9, 0.1, 0.6, 52),
)
_LABELS = {"name": "Prod_item_value", "count": "Prod_quantity_value", "amount": "Prod_price_value"}


class SlipItems(TillItems):
    def __init__(self, slip: Slip, sale: TillSale, layout: ItemLayout) -> None:
        super().__init__(slip, sale, layout)
        self._slip = slip
        # Unpriced options would be items by class, but are none among a document's values.
        self._modifiers = 0
        if slip.business == "restaurant" and slip.chance(0.12):
            self._departments, self._section = 0.4, "course"
        self._flags, self._joined_flags = [], []
        if sale.taxes and not is_stacked(sale.taxes) and slip.chance(0.75 if len(sale.taxes) > 1 else 0.3):
            if slip.chance(0.2):
                self._flags = [f"{slip.number(tax.rate)}%" for tax in sale.taxes]
            elif slip.chance(0.2) and slip.codes[0].isalpha():
                self._joined_flags = slip.codes
            else:
                self._flags = slip.codes
        self.edge = slip.edge = slip.sheet.columns - max((len(flag) + 1 for flag in self._flags), default=0)
        self._detail_format = slip.rng.choice(slip.locale.tables["multiple"])
        self._shows_tare = slip.chance(0.3)
        self._discount_shows_minus = slip.chance(0.85)

    def _texts(self, line: TillLine, number: int) -> dict[str, str]:
        texts = super()._texts(line, number)
        if self._joined_flags:
            texts["amount"] += mark(self._joined_flags[line.tax_group], OTHERS)
        return texts

    def _cells(self, texts: dict[str, str], labels: dict[str, str] | None = None) -> list[TillCell]:
        return super()._cells(texts, labels or _LABELS | {"price": "Prod_unit_price_value"})

    def _detail(self, line: TillLine) -> list[TillCell]:
        text = self._detail_format.format(
            count=mark(self._measure(line), "Prod_quantity_value"),
            price=mark(self._unit_price(line), "Prod_unit_price_value"),
            times=self._times,
            piece="" if line.unit else self._slip.say("piece"),
            per=f"{self._sign_or_nothing()}/{line.unit}" if line.unit else "",
        )
        return [TillCell(" ".join(text.split()))]

    def _sign_or_nothing(self) -> str:
        return "" if self._slip.signs_items or self._joins_detail else f" {self._slip.printed_sign()}"

    def _print_line(self, line: TillLine, texts: dict[str, str]) -> None:
        slip, inset = self._slip, self._anchors["name"] + self._indent
        has_tare = line.unit == "kg" and self._shows_tare
        above = self._layout.detail == "above"
        if has_tare and above:
            self._print_tare(line, inset)
        super()._print_line(replace(line, discount=ZERO), texts)
        if has_tare and not above:
            self._print_tare(line, inset)
        if line.discount:
            amount = slip.money(-line.discount if self._discount_shows_minus else line.discount, slip.signs_items)
            share = f" {round(100 * line.discount / line.amount)}%" * slip.chance(0.3)
            cell = TillCell(amount, "Prod_discount_value", self.edge - slip.rng.choice((0, 0, 0, 9)), RIGHT)
            slip.sheet.row([TillCell(slip.say("discount") + share, at=inset), cell])
        elif slip.trade != "restaurant" and slip.chance(0.03):
            usual = slip.money(line.amount * Decimal("1.25"), slip.signs_items)
            slip.sheet.row([TillCell(f"{slip.say('usual_price')} {usual}", at=inset)])

    def _print_tare(self, line: TillLine, inset: float) -> None:
        slip = self._slip
        tare = Decimal(slip.rng.randint(2, 40)).scaleb(-3)
        weights = {"tare_weight": slip.number(tare), "full_weight": slip.number(line.quantity + tare)}
        key, *weight = slip.say("tare_line", **weights).split(";")
        slip.sheet.row([TillCell(key, at=inset), *(TillCell(text, at=self.edge, align=RIGHT) for text in weight)])

    def print_pump(self) -> None:
        """A fuel pump's slip lists the one product's figures down the page."""
        slip, line = self._slip, self._sale.lines[0]
        slip.write(slip.say("pump"), LEFT)
        slip.write(mark(line.description, _LABELS["name"]), LEFT)
        between = slip.rng.choice((";", ";", " "))
        rows = [
            f"[{slip.key('volume_key')}]{between}{mark(self._measure(line), _LABELS['count'])}",
            f"{slip.key('volume_price_key')}{between}{mark(self._unit_price(line), 'Prod_unit_price_value')}",
        ]
        slip.rng.shuffle(rows)
        amount = mark(slip.money(line.amount, slip.signs_totals), _LABELS["amount"])
        slip.write("¶".join([*rows, f"[{slip.key('amount_header')}]{between}{amount}"]), LEFT)
        slip.truth.items.append(TrueItem(line.description, line.quantity, line.unit_price, None, line.amount))
        slip.gap()
