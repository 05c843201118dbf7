"""The totals, the tax and the payment."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import ROUND_CEILING, Decimal

from ppkie.data.generated.receipt import OTHERS
from ppkie.data.generated.sale import ONE, ZERO, TillSale, TillTax
from ppkie.data.generated.sheet import CENTRE, LEFT, RIGHT, TillCell, span
from ppkie.data.generated.till import Till, keyed

# Keys start at the left edge (flush), part of the way in (indented), end at a column (right) or touch their value.
TOTAL_LAYOUTS = ("flush", "flush", "flush", "flush", "indented", "indented", "right", "right", "tight")
HELD_OUT_TOTAL_LAYOUTS = ("total_first", "side_by_side", "total_below_key")


@dataclass
class TotalsLine:
    """A line of the totals. Without a `field`, its key is Others and its amount has `amount_label`."""

    key: str
    amount: Decimal
    field: str = ""
    amount_label: str = OTHERS


class TillTotals:
    """Prints all that follows the items. `edge` is the column where amounts end."""

    def __init__(self, till: Till, sale: TillSale, layout: str, edge: float) -> None:
        self._till, self._sale, self._layout, self._edge = till, sale, layout, edge
        self._indent = till.rng.randint(3, till.sheet.columns // 3)
        self._value_columns = span(till.number(sale.total, 2)) + till.rng.randint(4, 9)

    def print(self) -> None:
        till, sale, truth = self._till, self._sale, self._till.truth
        truth.tax_included, truth.total = sale.tax_included, sale.total
        truth.tax = sale.tax if sale.taxes else None
        truth.discount, truth.service = sale.discount or None, sale.service or None
        truth.tip, truth.rounding = sale.tip or None, sale.rounding or None
        tax_place = till.rng.choice(("table", "table", "before", "after", "after", "foot"))
        tax_place = tax_place if sale.tax_included else "before"
        taxes = [] if tax_place == "table" else self._tax_entries()
        only_goods = sale.total == sale.goods and not (sale.discount or sale.service or sale.tip)
        if sale.tax_included and taxes and only_goods and till.chance(0.45):
            truth.subtotal = sale.total - sale.tax
            taxes.insert(0, TotalsLine(till.key("net"), truth.subtotal, "Subtotal"))
        before = self._entries_before(taxes if tax_place == "before" else [])
        counts_first = till.chance(0.4)
        if counts_first:
            self._print_count()
        if self._layout == "total_first":
            self._print_total()
        self._print_entries(before)
        if self._layout != "total_first":
            self._print_total()
        self._print_entries(taxes if tax_place == "after" else [])
        by_card = self._print_payment()
        if not counts_first:
            self._print_count()
        self._print_entries(taxes if tax_place == "foot" else [])
        if tax_place == "table" and sale.taxes:
            self._print_tax_table()
        if by_card and till.chance(0.55):
            self._print_card_slip()

    def _entries_before(self, taxes: list[TotalsLine]) -> list[TotalsLine]:
        till, sale, entries = self._till, self._sale, []
        adjusted = sale.total != sale.goods
        if till.truth.subtotal is None and (sale.discount or till.chance(0.92 if adjusted else 0.25)):
            till.truth.subtotal = sale.goods
            entries.append(TotalsLine(till.key("subtotal"), sale.goods, "Subtotal"))
        if sale.discount:
            entries.append(TotalsLine(till.key("discount"), -sale.discount))
        if sale.service:
            entries.append(TotalsLine(till.key("service", rate=str(sale.service_rate)), sale.service))
        entries += taxes
        if sale.tip:
            entries.append(TotalsLine(till.key("tip", rate=str(sale.tip_rate)), sale.tip, "Tips"))
        if sale.rounding:
            entries.append(TotalsLine(till.key("rounding"), sale.rounding))
        return entries

    def _tax_entries(self) -> list[TotalsLine]:
        till, taxes = self._till, self._sale.taxes
        forms = till.locale.tables["included_tax" if self._sale.tax_included else "added_tax"]
        if len({tax.name for tax in taxes}) < len(taxes):
            forms = tuple(form for form in forms if "{rate}" in form)
        form, places = till.rng.choice(forms), till.rng.choice((0, 0, 0, 1, 2))
        entries = [
            TotalsLine(
                till.cased(form.format(name=tax.name, rate=self._rate(tax, places))) + till.colon, tax.amount, "Tax"
            )
            for tax in taxes
        ]
        if len(taxes) > 1 and till.chance(0.2):
            entries.append(TotalsLine(till.key("tax_total"), self._sale.tax, "Tax"))
        return entries

    def _rate(self, tax: TillTax, least_places: int) -> str:
        return self._till.number(tax.rate, max(least_places, len(str(tax.rate).partition(".")[2])))

    def _cells(self, entry: TotalsLine, signed: bool) -> list[TillCell]:
        text = self._till.money(entry.amount, signed)
        unlinked = [TillCell(entry.key), TillCell(text, entry.amount_label)]
        cells = keyed(entry.key, text, entry.field) if entry.field else unlinked
        key, value = cells
        if self._layout != "tight":
            value.at, value.align = self._edge, RIGHT
            key.at = self._indent if self._layout == "indented" else 0
        if self._layout == "right":
            key.at, key.align = self._edge - self._value_columns, RIGHT
        return cells

    def _print_entries(self, entries: list[TotalsLine]) -> None:
        sheet = self._till.sheet
        rows = [self._cells(entry, self._till.signs_totals) for entry in entries]
        while rows:
            if (
                self._layout == "side_by_side"
                and sum(span(cell.text) + 2 for row in rows[:2] for cell in row) < sheet.columns
            ):
                groups, rows = rows[:2], rows[2:]
                for _, value in groups:
                    value.at = None
                sheet.spread(groups)
            else:
                sheet.row(rows.pop(0), align=RIGHT)

    def _print_total(self) -> None:
        till, sheet = self._till, self._till.sheet
        key, signed = till.say("total"), till.signs_totals or till.chance(0.15)
        unit = till.printed_sign() if not signed and till.chance(0.04 if till.locale.name == "en_US" else 0.25) else ""
        apart = till.chance(0.4)
        key += (f" {unit}" if unit and not apart else "") + till.colon
        cells = self._cells(TotalsLine(key, self._sale.total, "Total"), signed)
        if unit and apart:
            cells.insert(
                1, TillCell(unit, at=None if self._layout == "tight" else self._edge - self._value_columns + 1)
            )
        tall, wide = till.rng.choice(((1, 1), (1, 1), (1, 1), (1, 1), (1.3, 1.2), (1.8, 1), (1.7, 1.6)))
        bold = till.chance(0.5)
        till.gap(0.35)
        if self._layout == "total_below_key":
            for cell in cells:
                cell.at = None
            rows, align = [cells[:1], cells[1:]], CENTRE
        else:
            rows, align = [cells], RIGHT
        for row in rows:
            sheet.row(row, align=align, tall=tall, wide=wide, bold=bold)
        till.gap(0.5)

    def _print_payment(self) -> bool:
        """Whether a card paid."""
        till, total = self._till, self._sale.total
        if till.chance(0.45 if till.trade == "restaurant" else 0.05):
            if till.chance(0.15):
                self._print_entries([TotalsLine(till.key("due"), total, "Total")])
            return False
        by_card = till.chance(0.55)
        if by_card:
            # WildReceipt mostly labels what a card paid as a total, though not the card's name, nor cash.
            entries = [TotalsLine(till.say("card"), total, amount_label="Total_value")]
            entries += [TotalsLine(till.key("change"), ZERO)] if till.chance(0.3) else []
        else:
            note = Decimal(till.rng.choice((1, 5, 10, 20, 50))).scaleb(len(str(int(till.locale.price_scale))) - 1)
            paid = total if till.chance(0.15) else (total / note).quantize(ONE, ROUND_CEILING) * note
            entries = [TotalsLine(till.key("cash"), paid), TotalsLine(till.key("change"), paid - total)]
        self._print_entries(entries)
        till.gap(0.6)
        return by_card

    def _print_count(self) -> None:
        till = self._till
        if till.chance(0.08 if till.trade == "restaurant" else 0.35):
            key, count = till.key("item_count"), sum(1 if line.unit else line.quantity for line in self._sale.lines)
            apart = [
                TillCell(key),
                TillCell(str(count), at=till.rng.choice((self._edge, self._edge * 0.6)), align=RIGHT),
            ]
            till.sheet.row(apart if till.chance(0.5) else [TillCell(f"{key} {count}")])

    def _print_tax_table(self) -> None:
        till, taxes, places = self._till, self._sale.taxes, self._till.rng.choice((0, 0, 1, 2))
        columns = till.rng.choice(
            (("rate", "net", "tax", "gross"), ("rate", "tax", "net", "gross"), ("rate", "gross", "net", "tax"))
            + (("rate", "net", "tax"),) * 2
        )
        header = dict(zip(("rate", "net", "tax", "gross"), till.say("tax_table").split(";"), strict=True))
        lettered = till.chance(0.4)
        figures = [
            (f"{letter} " * lettered + f"{self._rate(tax, places)}%", tax.net, tax.amount)
            for letter, tax in zip("ABC", taxes, strict=False)
        ]
        if len(taxes) > 1 and till.chance(0.4):
            figures.append((till.say("table_sum"), sum((tax.net for tax in taxes), ZERO), self._sale.tax))
        rows = [
            {"rate": rate, "net": till.money(net), "tax": till.money(tax), "gross": till.money(net + tax)}
            for rate, net, tax in figures
        ]
        till.gap()
        heading = None
        for row in (header, *rows):
            label = "Tax_key" if row is header else "Tax_value"
            cells = [
                TillCell(row[name], label if name == "tax" else OTHERS, self._edge * number / len(columns), RIGHT)
                for number, name in enumerate(columns, 1)
            ]
            cells[0].at, cells[0].align = 0, LEFT
            tax_cell = cells[columns.index("tax")]
            tax_cell.key, heading = heading, heading or tax_cell
            till.sheet.row(cells)
        till.gap()

    def _print_card_slip(self) -> None:
        till = self._till
        align = till.rng.choice((LEFT, LEFT, CENTRE))
        for line in till.distinct("card_slip", till.rng.randint(2, 6)):
            till.note(line, align)
        if till.chance(0.5):
            till.gap(0.4)
            self._print_entries([TotalsLine(till.key("slip_total"), self._sale.total, "Total")])
        if till.chance(0.6):
            till.note(till.say("approved"), align)
