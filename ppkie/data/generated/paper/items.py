"""The table of items, which may run over several pages, and a hotel's folio with its payments."""

from __future__ import annotations

from decimal import Decimal

from ppkie.data.generated.marks import marked
from ppkie.data.generated.paper.bill import TICKETS, Bill
from ppkie.data.generated.paper.blocks import CENTRE, LEFT, RIGHT, Block, row, stack
from ppkie.data.generated.sale import ZERO, Line

Cells = dict[str, str]
_CLASS_OF_HEADING = {"item": "Prod_item", "quantity": "Prod_quantity", "amount": "Prod_price", "debit": "Prod_price"}
_WORDY = ("position", "code", "day", "item", "unit", "period", "note")


class PaperItems:
    """`closed` tells, once it is printed, whether the table itself gave the total."""

    def __init__(self, bill: Bill) -> None:
        self.bill, rng = bill, bill.rng
        self.columns = self._columns()
        self.signs = bill.signs and bill.chance(0.7)
        self.places = rng.choice((0, 0, 0, 0, 2, 2, 1, 3, 4))
        self.unit_places = bill.decimals + rng.choice((0,) * 9 + (2,))
        self.step, self.position = rng.choice((1, 1, 1, 1, 10)), rng.choice(("{}", "{}", "{}", "{}.", "{:03}"))
        self.notes = rng.choice((0, 0, 0.4, 1)) if bill.trade != "saas" else rng.choice((0, 1, 1))
        self.code_in_item = "code" not in self.columns and bill.trade in ("goods", "shop") and bill.chance(0.25)
        self.unit_in_quantity = "unit" not in self.columns and bill.trade in ("goods", "services") and bill.chance(0.3)
        self.code_pattern = bill.template("sku")
        self.discount_as_rate = bill.chance(0.5)
        self.percent = bill.chance(0.75)
        self.shouts = bill.chance(0.08)
        self.padding, self.drop = bill.font.size * rng.choice((0, 0.2, 0.5, 0.9, 1.4)), rng.choice((0, 0, 0, 0, 0, 0.5))
        self.font = bill.font if len(self.columns) < 7 else bill.font.scaled(0.85)
        self.note_font = rng.choice((bill.small, self.font))
        self.closed = False

    def _columns(self) -> list[str]:
        bill, sale = self.bill, self.bill.sale
        table = "hotel" if bill.trade == "hotel" else "goods" if bill.trade in ("goods", "shop") else "work"
        brief = bill.trade in ("cloud", "telecom", "utility", *TICKETS) and bill.chance(0.6)
        columns = bill.say("brief_columns" if brief else f"{table}_columns").split()
        unfit = ("rate", "tax", "net") if not sale.taxes else () if sale.gross else ("net",)
        if not bill.priced:
            return bill.say("unpriced_columns").split()
        columns = [column for column in columns if column not in unfit]
        if (any(line.discount for line in sale.lines) and "price" in columns) or (
            table == "goods" and bill.chance(0.06)
        ):
            columns.insert(columns.index("price") + 1 if "price" in columns else len(columns) - 1, "discount")
        return columns

    def print(self) -> None:
        bill, sheet = self.bill, self.bill.sheet
        headings = {name: self._heading(name) for name in self.columns}
        rows = [self._cells(index, line) for index, line in enumerate(bill.sale.lines)]
        nightly = "credit" in self.columns and bill.locale.country in ("US", "CA") and bill.chance(0.7)
        extras = self._folio_end(nightly) if "credit" in self.columns else self._sum_row()
        self._measure(headings, rows + extras)
        heading = self._row(headings, drop=bill.rng.choice((0, 0.5, 1))) if bill.chance(0.95) else Block()
        bill.add(heading, gap=1.2)
        sheet.y += self.padding + 3 + 12 * (not heading.runs)
        grouped = bill.trade in ("cloud", "telecom", "services", "utility") and bill.chance(0.2)
        itemised = bill.trade in ("cloud", "telecom") and len(self.columns) == 2 and bill.chance(0.3)
        carries, carried = bill.priced and bill.chance(0.6), ZERO
        for index, (cells, line) in enumerate(zip(rows, bill.sale.lines, strict=True)):
            block = self._row(cells, self._note())
            if nightly:
                block = stack((block, *map(self._row, self._nightly_taxes(index, cells["day"]))), self.padding)
            if itemised:
                block = stack((block, *self._parts(line)))
            if grouped and (not index or bill.chance(0.3)):
                block = stack((self.font.set(bill.say("section")), block), self.padding + 2)
            if block.height + self.padding + 2 * self.font.line > sheet.room and index:
                carry = self._row({"item": bill.same("carried"), self.amounts: bill.money(carried, sign=self.signs)})
                if carries and carry.height + 4 < sheet.room:
                    sheet.add(carry, before=4)
                sheet.turn()
                sheet.add(stack((heading, carry if carries else Block()), self.padding))
            sheet.add(block, before=self.padding)
            carried += line.amount
        for cells in extras:
            sheet.add(self._row(cells), before=self.padding + 4)

    @property
    def amounts(self) -> str:
        return "debit" if "debit" in self.columns else "amount"

    def _heading(self, column: str) -> str:
        bill = self.bill
        text = bill.in_both("gross_column" if column == "amount" and "net" in self.columns else f"{column}_column")
        if column in ("amount", "price", "debit", "credit") and not self.signs and bill.same("heading_currency"):
            text += f" {bill.same('heading_currency')}"
        return bill.as_key(text, _CLASS_OF_HEADING.get(column, ""), colon=False)

    def _cells(self, index: int, line: Line) -> Cells:
        bill, signs = self.bill, self.signs
        name = marked(self._name_of(line), "Prod_item_value")
        quantity = bill.number(line.quantity, max(self.places, -int(line.quantity.as_tuple().exponent)))
        quantity = marked(quantity, "Prod_quantity_value")
        unit = bill.say("time_unit" if bill.trade in ("services", "saas", "car", "cloud") else "unit")
        if "quantity" not in self.columns and line.quantity != 1:
            name = f"{quantity} x {name}"
        code = bill.fill(self.code_pattern)
        tax = bill.rounded(line.amount * line.rate / (100 + line.rate * bill.sale.gross))
        amount = bill.money(line.amount, "Prod_price", signs)
        if self.code_in_item:
            name = bill.same("code_in_item").replace("0", code).replace("_", name)
        return {
            "position": self.position.format((index + 1) * self.step),
            "code": code,
            "day": bill.other_day(line.night - bill.nights if bill.trade == "hotel" else min(index - 20, 0)),
            "item": name,
            "note": bill.say("row_reference"),
            "period": bill.fill("{period}") if "period" in self.columns else "",
            "quantity": f"{quantity} {unit}" if self.unit_in_quantity else quantity,
            "unit": unit,
            "price": bill.money(line.unit_price, "Prod_unit_price", signs, self.unit_places),
            "discount": self._discount(line),
            "rate": bill.rate(line.rate, sign=self.percent),
            "tax": bill.money(tax, sign=signs),
            "net": bill.money(line.amount - tax, sign=signs),
            "amount": amount,
            "debit": amount,
        }

    def _name_of(self, line: Line) -> str:
        return line.name.upper() if self.shouts else line.name

    def _discount(self, line: Line) -> str:
        if not line.discount:
            return self.bill.same("no_discount")
        if self.discount_as_rate:
            return self.bill.rate(Decimal(round(100 * line.discount / (abs(line.amount) + line.discount))))
        return self.bill.money(line.discount * (-1 if self.step == 1 else 1), "Prod_discount", self.signs)

    def _note(self) -> str:
        bill = self.bill
        if not bill.chance(self.notes) or bill.trade in TICKETS:
            return ""
        if bill.trade == "hotel":
            return bill.say("hotel_note") * bill.chance(0.4)
        kind = "goods" if bill.trade in ("goods", "shop") else "work" if bill.trade == "services" else "period"
        return ";".join(bill.several(f"{kind}_note", 1 if kind == "period" else bill.rng.choice((1, 1, 2, 3))))

    def _parts(self, line: Line) -> list[Block]:
        """Rows under an item that break its amount down, and are no items themselves."""
        bill = self.bill
        first = bill.rounded(line.amount * bill.rng.choice((100, 100, 80, 35)) / 100)
        amounts = (first, line.amount - first)
        names = bill.several("part_of_item", 2)
        rows = [
            self._row({"item": name, "amount": bill.money(own, sign=self.signs)})
            for name, own in zip(names, amounts, strict=False)
        ]
        indent = self.font.size * 1.5
        for own in rows:
            own.runs[0] = own.runs[0]._replace(left=own.runs[0].left + indent)
        return rows

    def _nightly_taxes(self, index: int, day: str) -> list[Cells]:
        """A row for each tax on that line. They are rounded as running sums, so that they add up to the tax."""
        bill, lines = self.bill, self.bill.sale.lines
        before = sum((line.amount for line in lines[:index]), ZERO)
        rows = []
        for tax in bill.sale.taxes:
            start, end = (bill.rounded(base * tax.rate / 100) for base in (before, before + lines[index].amount))
            key = marked(tax.name, "Tax_key") + f" {bill.rate(tax.rate, 'Tax_rate')}" * (not self.percent)
            rows.append({"day": day, "item": key, "debit": bill.money(end - start, "Tax", self.signs)})
        return rows

    def _folio_end(self, nightly: bool) -> list[Cells]:
        """Taxes that are added, the payment, and the sums of both columns."""
        bill, sale, rows = self.bill, self.bill.sale, []
        for tax in sale.taxes * (not sale.gross and not nightly):
            key = f"{marked(tax.name, 'Tax_key')} {bill.rate(tax.rate, 'Tax_rate')}"
            rows.append({"day": bill.other_day(-1), "item": key, "debit": bill.money(tax.amount, "Tax", self.signs)})
        paid = bill.money(bill.paid * bill.rng.choice((1, 1, -1)), "Paid", self.signs)
        if bill.paid:
            rows.append({"day": bill.other_day(0), "item": bill.say("card"), "credit": paid})
        self.closed = True
        total = bill.money(sale.total, "Total", self.signs)
        return [*rows, {"item": bill.key("sum_key", "Total"), "debit": total, "credit": paid}]

    def _sum_row(self) -> list[Cells]:
        bill, sale = self.bill, self.bill.sale
        if sale.changes or not {"tax", "net"} <= set(self.columns) or bill.chance(0.4):
            return []
        sums = {"net": (sale.net, "Tax_net"), "tax": (sale.tax, "Tax"), "amount": (sale.total, "Total")}
        cells = {column: bill.money(amount, name, self.signs) for column, (amount, name) in sums.items()}
        return [{"item": bill.key("sum_key", "Total"), **cells}]

    def _measure(self, headings: Cells, rows: list[Cells]) -> None:
        rng, font, width = self.bill.rng, self.font, self.bill.sheet.width
        self.gap = font.size * rng.uniform(0.9, 1.8)
        whole = len(self.columns) < 6 or self.bill.chance(0.3)
        widths = {}
        for column in self.columns:
            texts = [headings[column]] if whole else headings[column].split(" ")
            widths[column] = max(font.width(text) for text in (*texts, *(cells.get(column, "") for cells in rows))) + 4
        widths["item"] = width * rng.uniform(0.27, 0.5)
        spare = width - sum(widths.values()) - self.gap * (len(widths) - 1)
        self.gap += max(spare, 0) / (len(widths) - 1) * 0.8
        widths["item"] = max(widths["item"] + min(spare, spare * 0.2), width * 0.24)
        self.widths = [widths[column] for column in self.columns]
        figures = rng.choices((RIGHT, LEFT, CENTRE), (82, 10, 8))[0]
        self.aligns = [LEFT if column in _WORDY else figures for column in self.columns]

    def _row(self, cells: Cells, note: str = "", drop: float | None = None) -> Block:
        blocks = []
        for column, width, align in zip(self.columns, self.widths, self.aligns, strict=True):
            block = self.font.set(cells.get(column, ""), width, align)
            blocks.append(stack((block, self.note_font.set(note, width))) if column == "item" and note else block)
        return row(blocks, self.widths, self.aligns, self.gap, self.drop if drop is None else drop).squeezed(
            self.bill.sheet.width
        )
