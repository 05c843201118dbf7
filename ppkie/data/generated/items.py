"""The table of items, in each of its layouts."""

from __future__ import annotations

from dataclasses import dataclass

from ppkie.data.generated.receipt import OTHERS, TrueItem
from ppkie.data.generated.sale import TillLine, TillSale
from ppkie.data.generated.sheet import LEFT, RIGHT, TillCell, span, wrap
from ppkie.data.generated.till import Till

_LABELS = {"name": "Prod_item_value", "count": "Prod_quantity_value", "amount": "Prod_price_value"}
_HEADERS = {"name": "Prod_item_key", "count": "Prod_quantity_key", "amount": "Prod_price_key"}
_LEFT_ALIGNED = ("name", "code", "row")
_LEAST_NAME_COLUMNS = 12


@dataclass(frozen=True)
class ItemLayout:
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


ITEM_LAYOUTS = (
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
    ItemLayout("price_before_count", ("name", "price", "count", "amount"), "", 0.9, 1, 1, 42, held_out=True),
    ItemLayout("numbered_rows", ("row", "name", "count", "amount"), "", 0.8, 1, 1, 38, held_out=True),
    ItemLayout("count_and_price_first", ("count", "price", "name", "amount"), "", 0.3, 1, 1, 42, held_out=True),
)


class TillItems:
    """Prints a sale's lines. `edge` is the column where amounts end, so that the totals can line up with them."""

    def __init__(self, till: Till, sale: TillSale, layout: ItemLayout) -> None:
        self._till, self._sale, self._layout = till, sale, layout
        rng, in_shop = till.rng, till.trade != "restaurant"
        self._flags = till.raw("flags").split() if till.chance(0.45 if in_shop else 0.08) else []
        self.edge = till.sheet.columns - (1 + max(map(len, self._flags)) if self._flags else 0)
        self._times = till.raw("times")
        formats = ["{}"] * 6 + ["{}x", "{} x"] if layout.columns[0] == "count" else ["{}"] * 6 + ["{} {unit}"]
        self._count_format = rng.choice(formats).replace("{unit}", till.say("piece"))
        self._count_places = rng.choice((0, 0, 0, 0, 0, 2)) if layout.header > 0.5 else 0
        self._joins_detail = till.chance(0.4)
        self._brackets_detail = till.chance(0.6 if layout.detail == "inline" else 0.05)
        self._code_digits = rng.choice((4, 5, 6, 7, 9, 12, 12, 13))
        self._codes_below = in_shop and "code" not in layout.columns and till.chance(0.2)
        self._wraps = till.chance(0.5)
        self._numbers_last = till.chance(0.35)
        self._indent = rng.choice((0, 1, 2, 2, 3, 4))
        self._modifiers = rng.choice((0, 0, 0.15, 0.35)) if not in_shop else 0
        self._departments = 0.25 if till.trade == "grocery" and till.chance(0.2) else 0
        self._section = "department"
        self._has_header = till.chance(layout.header)
        self._prices_singles = self._has_header or till.chance(0.6)
        self._anchors: dict[str, float] = {}
        self._name_columns = 0.0

    def print(self) -> None:
        till, columns = self._till, self._layout.columns
        rows = [self._texts(line, number) for number, line in enumerate(self._sale.lines, 1)]
        header = {column: till.say(f"{column}_header") for column in columns} if self._has_header else {}
        self._place_columns([*rows, header])
        if header:
            till.sheet.row(self._cells(header, _HEADERS), bold=till.chance(0.3))
            till.gap(0.5)
        elif till.signs_totals and not till.signs_items and till.chance(0.3):
            till.sheet.row([TillCell(till.printed_sign(), at=self.edge, align=RIGHT)])
        for line, row in zip(self._sale.lines, rows, strict=True):
            if till.chance(self._departments):
                till.sheet.row([TillCell(till.say(self._section))], bold=True)
            self._print_line(line, row)
        till.gap(0.8)

    def _texts(self, line: TillLine, number: int) -> dict[str, str]:
        till, columns = self._till, self._layout.columns
        texts = {"name": line.description, "amount": till.money(line.amount, till.signs_items)}
        if "row" in columns:
            texts["row"] = f"{number}."
        if "code" in columns:
            texts["code"] = self._code()
        if "count" in columns:
            whole = self._count_format.format(till.number(line.quantity, self._count_places))
            texts["count"] = self._measure(line) if line.unit else whole
        if "price" in columns and (self._prices_singles or line.quantity != 1):
            texts["price"] = self._unit_price(line)
        return texts

    def _place_columns(self, rows: list[dict[str, str]]) -> None:
        """Columns before the name pack to the left, those after it to the right, and the name takes the rest."""
        columns, gutter = self._layout.columns, self._till.rng.choice((1, 2, 2, 3))
        widths = {column: max(span(row.get(column, "")) for row in rows) for column in columns}
        left, right = self._till.rng.choice((0, 0, 0, 1, 2)), self.edge
        for column in columns[: columns.index("name")]:
            self._anchors[column] = left + widths[column] * (column not in _LEFT_ALIGNED)
            left += widths[column] + min(gutter, 2)
        for column in reversed(columns[columns.index("name") + 1 :]):
            self._anchors[column] = right - widths[column] * (column in _LEFT_ALIGNED)
            right -= widths[column] + max(gutter, 2)
        self._anchors["name"] = left
        self._name_columns = max(right - left, _LEAST_NAME_COLUMNS)

    def _cells(self, texts: dict[str, str], labels: dict[str, str] = _LABELS) -> list[TillCell]:
        return [
            TillCell(
                texts[name], labels.get(name, OTHERS), self._anchors[name], LEFT if name in _LEFT_ALIGNED else RIGHT
            )
            for name in self._layout.columns
            if name in texts
        ]

    def _print_line(self, line: TillLine, texts: dict[str, str]) -> None:
        till, place = self._till, self._layout.detail
        inset = self._anchors["name"] + self._indent
        detail = self._detail(line) if place == "numbers" or (place and line.quantity != 1) else []
        room = till.sheet.columns if place == "numbers" else self._name_columns
        if place == "inline":
            room = max(room - sum(span(cell.text) + 1 for cell in detail), _LEAST_NAME_COLUMNS)
        names = wrap(line.description, room)
        if not self._wraps:
            names = [line.description[: int(room)].rstrip()]
        rows = [[TillCell(name, _LABELS["name"], self._anchors["name"])] for name in names]
        if place == "numbers":
            numbers = [TillCell(self._code(), at=0), *detail] if self._codes_below else detail
            detail[0].at = max(inset, self.edge * 0.4) if self._codes_below else inset
            numbers = [*numbers, *self._cells({"amount": texts["amount"]})]
            rows.append(numbers)
        else:
            index = -1 if self._numbers_last else 0
            numbers = rows[index] = self._cells({**texts, "name": names[index]})
            if place == "inline":
                numbers[1:1] = detail
            elif detail:
                detail[0].at = inset
                rows.insert(0 if place == "above" else len(rows), detail)
            if self._codes_below:
                rows.append([TillCell(self._code(), at=inset)])
        if self._flags:
            group = line.tax_group if self._sale.tax_included else till.rng.randrange(len(self._flags))
            numbers.append(TillCell(self._flags[group % len(self._flags)], at=self.edge + 1))
        while till.chance(self._modifiers):
            # WildReceipt labels a dish's unpriced options as items too.
            rows.append([TillCell(till.say("modifier"), _LABELS["name"], inset + 1)])
        if line.discount:
            amount = TillCell(till.money(-line.discount, till.signs_items), at=self.edge, align=RIGHT)
            rows.append([TillCell(till.say("discount"), at=inset), amount])
        for row in rows:
            till.sheet.row(row)
        quantity = line.quantity if detail or "count" in texts else None
        unit_price = line.unit_price if detail or "price" in texts else None
        till.truth.items.append(TrueItem(" ".join(names), quantity, unit_price, line.discount or None, line.amount))

    def _detail(self, line: TillLine) -> list[TillCell]:
        count, price = self._measure(line), self._unit_price(line) + (f"/{line.unit}" if line.unit else "")
        if self._brackets_detail:
            return [TillCell(f"({count} {self._times} {price})", _LABELS["count"])]
        if self._joins_detail:
            return [TillCell(f"{count} {self._times} {price}", _LABELS["count"])]
        return [TillCell(f"{count} {self._times}", _LABELS["count"]), TillCell(price)]

    def _measure(self, line: TillLine) -> str:
        return f"{self._till.number(line.quantity)} {line.unit}".strip()

    def _unit_price(self, line: TillLine) -> str:
        return self._till.money(line.unit_price, self._till.signs_items, _price_places(self._till, line))

    def _code(self) -> str:
        return str(self._till.rng.randrange(10**self._code_digits)).zfill(self._code_digits)


def print_pump(till: Till, line: TillLine) -> None:
    """A fuel pump's slip, which lists the one product's figures down the page."""
    sheet, price = till.sheet, till.money(line.unit_price, till.signs_totals, _price_places(till, line))
    till.note(till.say("pump"), LEFT)
    sheet.row([TillCell(line.description, _LABELS["name"])])
    for key, value in (
        (TillCell(till.key("volume_key"), _HEADERS["count"]), TillCell(till.number(line.quantity), _LABELS["count"])),
        (TillCell(till.key("volume_price_key")), TillCell(price)),
        (TillCell(till.key("amount_header"), _HEADERS["amount"]), TillCell(till.money(line.amount), _LABELS["amount"])),
    ):
        value.at, value.align = sheet.columns, RIGHT
        sheet.row([key, value])
    till.truth.items.append(TrueItem(line.description, line.quantity, line.unit_price, None, line.amount))
    till.gap()


def _price_places(till: Till, line: TillLine) -> int:
    """Fuel is priced to a tenth of a cent."""
    decimals = till.locale.decimals
    return decimals if round(line.unit_price, decimals) == line.unit_price else 3
