"""A slip's table of items, in each of its layouts."""

from __future__ import annotations

from decimal import Decimal
from typing import NamedTuple

from ppkie.data.generated.marks import marked
from ppkie.data.generated.purchase import OTHERS, TrueItem
from ppkie.data.generated.sale import Line, Sale
from ppkie.data.generated.slips.roll import LEFT, RIGHT, Cell, lines_of, span
from ppkie.data.generated.slips.slip import Slip

_HEADERS = {"name": "Prod_item_key", "count": "Prod_quantity_key", "amount": "Prod_price_key"}
_LEFT_ALIGNED = ("name", "code", "row")
_LEAST_NAME_COLUMNS = 12


class ItemLayout(NamedTuple):
    """`columns` are among row, code, name, count, price (of a unit) and amount.

    `detail` is where a multiple's `2 x 1.50` goes: on a line above or below its item, inline after its name,
    or with every item's amount on a second line (`numbers`).
    `header` is the share of tables with column headers.
    `in_restaurants` and `in_shops` are how often the layout is drawn there.
    """

    name: str
    columns: tuple[str, ...]
    detail: str
    header: float
    in_restaurants: float
    in_shops: float
    least_width: int = 32
    held_out: bool = False


_PUMP = ItemLayout("pump", (), "", 0, 0, 0)
_LAYOUTS = (
    ItemLayout("plain", ("name", "amount"), "below", 0.1, 2, 5),
    ItemLayout("count_above", ("name", "amount"), "above", 0.05, 0.4, 2),
    ItemLayout("count_inline", ("name", "amount"), "inline", 0.05, 1, 0.6, 38),
    ItemLayout("count_first", ("count", "name", "amount"), "", 0.15, 9, 1.5),
    ItemLayout("count_first_priced", ("count", "name", "price", "amount"), "", 0.6, 2.5, 1.2, 40),
    ItemLayout("count_column", ("name", "count", "amount"), "", 0.8, 1.2, 0.8),
    ItemLayout("full_table", ("name", "count", "price", "amount"), "", 0.9, 2, 2, 42),
    ItemLayout("code_first", ("code", "name", "amount"), "below", 0.1, 0, 2, 40),
    ItemLayout("code_after", ("name", "code", "amount"), "below", 0.05, 0, 1.5, 42),
    ItemLayout("two_lines", ("name", "amount"), "numbers", 0.3, 0.6, 2.5, 38),
    ItemLayout("coded_table", ("code", "name", "count", "price", "amount"), "", 0.9, 0.1, 0.6, 52),
    ItemLayout("price_before_count", ("name", "price", "count", "amount"), "", 0.9, 1, 1, 42, held_out=True),
    ItemLayout("numbered_rows", ("row", "name", "count", "amount"), "", 0.8, 1, 1, 38, held_out=True),
    ItemLayout("count_and_price_first", ("count", "price", "name", "amount"), "", 0.3, 1, 1, 42, held_out=True),
)


def choose_layout(slip: Slip, sale: Sale, held_out: bool | None = None) -> ItemLayout:
    """Among those that are held out, those that are not, or with None among all."""
    if slip.trade == "fuel" and len(sale.lines) == 1 and not held_out and slip.chance(0.6):
        return _PUMP
    layouts = [layout for layout in _LAYOUTS if held_out in (None, layout.held_out)]
    layouts = [layout for layout in layouts if layout.least_width <= slip.roll.columns] or layouts
    weights = [layout.in_restaurants if slip.trade == "restaurant" else layout.in_shops for layout in layouts]
    return slip.rng.choices(layouts, weights)[0]


class SlipItems:
    def __init__(self, slip: Slip, sale: Sale, layout: ItemLayout) -> None:
        self._slip, self._sale, self._layout = slip, sale, layout
        rng, in_shop = slip.rng, slip.trade != "restaurant"
        self._flags: dict[Decimal, str] = {}  # of each rate of tax
        self._joins_flag = False
        if sale.taxes and not sale.is_stacked and slip.chance(0.75 if len(sale.taxes) > 1 else 0.3):
            flags = [f"{slip.number(tax.rate)}%" for tax in sale.taxes] if slip.chance(0.2) else slip.codes
            self._flags = {tax.rate: flag for tax, flag in zip(sale.taxes, flags, strict=True)}
            self._joins_flag = flags[0].isalpha() and slip.chance(0.2)
        if not self._joins_flag:
            slip.edge -= max((len(flag) + 1 for flag in self._flags.values()), default=0)
        self._times, self._detail_format = slip.say("times"), slip.template("multiple")
        formats = ("{}x", "{} x") if layout.columns[:1] == ("count",) else ("{} " + slip.phrase("piece"),)
        self._count_format = rng.choice(("{}",) * 6 + formats)
        self._count_places = rng.choice((0, 0, 0, 0, 0, 2)) if layout.header > 0.5 else 0
        self._signs_measure = not slip.signs_items and slip.chance(0.6)
        self._code_format = f"{{#{rng.choice((4, 5, 6, 7, 9, 12, 12, 13))}}}"
        self._codes_below = in_shop and "code" not in layout.columns and slip.chance(0.2)
        self._wraps, self._numbers_last = slip.chance(0.5), slip.chance(0.35)
        self._indent = rng.choice((0, 1, 2, 2, 3, 4))
        self._has_header = slip.chance(layout.header)
        self._prices_singles = self._has_header or slip.chance(0.6)
        self._shows_tare, self._discount_shows_minus = slip.chance(0.3), slip.chance(0.85)
        self._anchors: dict[str, float] = {}
        self._name_columns = 0.0

    def print(self) -> None:
        slip, lines = self._slip, self._sale.lines
        if self._layout is _PUMP:
            self._print_pump(lines[0])
            return
        rows = [self._texts(line, number) for number, line in enumerate(lines, 1)]
        headed = self._layout.columns if self._has_header else ()
        header = {name: marked(slip.phrase(f"{name}_header"), _HEADERS.get(name, OTHERS)) for name in headed}
        self._place_columns([*rows, header])
        if header:
            slip.roll.row(*self._cells(header))
            slip.gap(0.5)
        elif slip.signs_totals and not slip.signs_items and slip.chance(0.3):
            slip.roll.row(Cell(slip.sign, slip.edge, RIGHT))
        section, share = ("course", 0.4) if slip.business == "restaurant" else ("department", 0.25)
        share *= slip.chance({"restaurant": 0.12, "grocery": 0.2}.get(slip.business, 0))
        for line, row in zip(lines, rows, strict=True):
            slip.maybe(share, section, LEFT)
            self._print_line(line, row)
        slip.gap(0.8)

    def _texts(self, line: Line, number: int) -> dict[str, str]:
        slip = self._slip
        amount = slip.money(line.amount + line.discount, "Prod_price", slip.signs_items)
        count = marked(self._count_format.format(slip.number(line.quantity, self._count_places)), "Prod_quantity_value")
        texts = {
            "row": f"{number}.",
            "code": slip.fill(self._code_format),
            "name": line.name,
            "count": self._measure(line) if line.unit else count,
            "price": self._unit_price(line) if self._prices_singles or line.quantity != 1 else "",
            "amount": amount + self._flags.get(line.rate, "") * self._joins_flag,
        }
        return {column: texts[column] for column in self._layout.columns if texts[column]}

    def _place_columns(self, rows: list[dict[str, str]]) -> None:
        """Columns before the name pack to the left, those after it to the right, and the name takes the rest."""
        columns, gutter = self._layout.columns, self._slip.rng.choice((1, 2, 2, 3))
        widths = {column: max(span(row.get(column, "")) for row in rows) for column in columns}
        left, right = self._slip.rng.choice((0, 0, 0, 1, 2)), self._slip.edge
        for column in columns[: columns.index("name")]:
            self._anchors[column] = left + widths[column] * (column not in _LEFT_ALIGNED)
            left += widths[column] + min(gutter, 2)
        for column in reversed(columns[columns.index("name") + 1 :]):
            self._anchors[column] = right - widths[column] * (column in _LEFT_ALIGNED)
            right -= widths[column] + max(gutter, 2)
        self._anchors["name"] = left
        self._name_columns = max(right - left, _LEAST_NAME_COLUMNS)

    def _cells(self, texts: dict[str, str]) -> list[Cell]:
        return [Cell(text, self._anchors[at], LEFT if at in _LEFT_ALIGNED else RIGHT) for at, text in texts.items()]

    def _print_line(self, line: Line, texts: dict[str, str]) -> None:
        slip, place = self._slip, self._layout.detail
        inset, code = self._anchors["name"] + self._indent, slip.fill(self._code_format) * self._codes_below
        detail = self._detail(line) if place == "numbers" or (place and line.quantity != 1) else ""
        room = slip.roll.columns if place == "numbers" else self._name_columns
        if place == "inline" and detail:
            room = max(room - span(detail) - 1, _LEAST_NAME_COLUMNS)
        names = lines_of(line.name, room) if self._wraps else [line.name[: int(room)].rstrip()]
        rows = [self._cells({"name": marked(name, "Prod_item_value")}) for name in names]
        if place == "numbers":
            figures = Cell(detail, max(inset, slip.edge * 0.4) if code else inset)
            numbers = [Cell(code, 0), figures, *self._cells({"amount": texts["amount"]})]
            rows.append(numbers)
        else:
            index = -1 if self._numbers_last else 0
            numbers = rows[index] = self._cells(texts | {"name": rows[index][0].text})
            if place == "inline":
                numbers.insert(1, Cell(detail))
            else:
                rows.insert(0 if place == "above" else len(rows), [Cell(detail, inset)])
            rows.append([Cell(code, inset)])
        if not self._joins_flag:
            numbers.append(Cell(self._flags.get(line.rate, ""), slip.edge + 1))
        if line.unit == "kg" and self._shows_tare:
            rows.insert(0 if place == "above" else len(rows), self._tare(line, inset))
        for row in (*rows, self._reduction(line, inset)):
            slip.roll.row(*row)
        quantity = line.quantity if detail or "count" in texts else None
        price = line.unit_price if detail or "price" in texts else None
        slip.items.append(
            TrueItem(" ".join(names), quantity, price, line.discount or None, line.amount + line.discount)
        )

    def _detail(self, line: Line) -> str:
        slip = self._slip
        text = self._detail_format.format(
            count=self._measure(line),
            price=self._unit_price(line),
            times=self._times,
            piece="" if line.unit else slip.phrase("piece"),
            per=f"{f' {slip.sign}' * self._signs_measure}/{line.unit}" if line.unit else "",
        )
        return " ".join(text.split())

    def _measure(self, line: Line) -> str:
        return marked(f"{self._slip.number(line.quantity)} {line.unit}".strip(), "Prod_quantity_value")

    def _unit_price(self, line: Line) -> str:
        """Fuel is priced to a tenth of a cent."""
        slip, price = self._slip, line.unit_price
        return slip.money(price, "Prod_unit_price", slip.signs_items, None if slip.rounded(price) == price else 3)

    def _tare(self, line: Line, inset: float) -> list[Cell]:
        slip = self._slip
        tare = Decimal(slip.rng.randint(2, 40)).scaleb(-3)
        weights = {"tare_weight": slip.number(tare), "full_weight": slip.number(line.quantity + tare)}
        key, _, weight = slip.phrase("tare_line", **weights).partition(";")
        return [Cell(key, inset), Cell(weight, slip.edge, RIGHT)]

    def _reduction(self, line: Line, inset: float) -> list[Cell]:
        """The line's discount, or now and then a former price, which is of no class."""
        slip = self._slip
        if line.discount:
            shown = -line.discount if self._discount_shows_minus else line.discount
            share = f" {round(100 * line.discount / (line.amount + line.discount))}%" * slip.chance(0.3)
            amount, edge = slip.money(shown, "Prod_discount", slip.signs_items), slip.edge - 9 * slip.chance(0.25)
            return [Cell(slip.phrase("discount") + share, inset), Cell(amount, edge, RIGHT)]
        if slip.trade != "restaurant" and slip.chance(0.03):
            usual = slip.money(line.amount * Decimal("1.25"), sign=slip.signs_items)
            return [Cell(f"{slip.phrase('usual_price')} {usual}", inset)]
        return []

    def _print_pump(self, line: Line) -> None:
        """A fuel pump's slip lists the one product's figures down the page."""
        slip = self._slip
        slip.write(f"{slip.phrase('pump')}¶{marked(line.name, 'Prod_item_value')}", LEFT)
        between = slip.rng.choice((";", ";", " "))
        rows = [
            f"[{slip.key('volume_key')}]{between}{self._measure(line)}",
            f"{slip.key('volume_price_key')}{between}{self._unit_price(line)}",
        ]
        slip.rng.shuffle(rows)
        amount = slip.money(line.amount, "Prod_price", slip.signs_totals)
        slip.write("¶".join([*rows, f"[{slip.key('amount_header')}]{between}{amount}"]), LEFT)
        slip.items.append(TrueItem(line.name, line.quantity, line.unit_price, None, line.amount))
        slip.gap()
