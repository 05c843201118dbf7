"""Line items: from lines of the page to rows, with wrapped descriptions, quantities, unit prices and discounts."""

from __future__ import annotations

import bisect
import itertools
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from ppkie.postprocess.field_map import Target
from ppkie.postprocess.fields import with_value
from ppkie.postprocess.page_text import Choice, Cut, PageText, joined
from ppkie.postprocess.totals import CENT
from ppkie.postprocess.values import parse_number

_LEAST_AMOUNT_BELIEF = 0.4
_LEAST_IN_DESCRIPTION = 0.08
_WRAP_GAP = 1.2  # line heights between the lines of one item
_MOST_WRAPPED = 2
_MOST_DRIFT = 0.8  # of the distance between two lines
_INDENT = 0.6
_MOST_NUMBERS = 12  # on one item's lines, tried against each other
_NUMBER = re.compile(r"(?<![\d.,])\d{1,4}(?:[.,]\d{1,3})?(?![\d%]|[.,]\d)")


@dataclass(eq=False)
class Row:
    """The cuts of each column, and the lines that they stand on."""

    lines: list[int]
    cells: dict[str, list[Cut]] = field(default_factory=dict)
    is_checked: bool = False  # quantity x unit price is the amount

    def take(self, other: Row) -> None:
        self.lines = sorted(self.lines + other.lines)
        for column, cuts in other.cells.items():
            self.cells[column] = sorted([*self.cells.get(column, ()), *cuts], key=lambda cut: cut.line)

    def edge(self, side: int) -> float:
        """Left, top, right or bottom, by its index in a rectangle."""
        return (min if side < 2 else max)(cut.rectangle[side] for cuts in self.cells.values() for cut in cuts)

    def value(self, column: str) -> Decimal | None:
        return self.cells[column][0].value if column in self.cells else None


class ItemTable:
    """`rows` are the items of a page. A row needs an amount or a description, where the model has those columns."""

    def __init__(self, text: PageText, columns: Mapping[str, Target], finds_more: bool) -> None:
        """With `finds_more`, unit prices and discounts that have no class are found by arithmetic and by sign."""
        self.text, self.columns = text, columns
        self._amounts_on: dict[int, list[Cut]] = {}
        for cut in text.amounts if finds_more else ():
            self._amounts_on.setdefault(cut.line, []).append(cut)
        self.rows = self._lines()
        if "amount" in columns:
            self.rows = _gathered(_realigned(self.rows))
        if finds_more:
            taken = {line for row in self.rows for line in row.lines}
            for row in self.rows:
                self._find_unit_price(row, taken)
            for row in self.rows:
                self._find_discount(row, taken)

    @property
    def sum(self) -> Decimal | None:
        priced = [row for row in self.rows if row.value("amount") is not None]
        amounts = [(row.value("amount") or 0) - abs(row.value("discount") or Decimal(0)) for row in priced]
        return Decimal(sum(amounts)) if priced else None

    @property
    def last_line(self) -> int:
        return max((row.lines[-1] for row in self.rows), default=0)

    def choices(self, row: Row) -> dict[str, Choice]:
        choices = {}
        for column, cuts in row.cells.items():
            target = self.columns.get(column)
            # What arithmetic found is as sure as the amount that it explains.
            believed = (cuts[0], target) if target and not (row.is_checked and column == "quantity") else None
            cut, target = believed or (row.cells["amount"][0], self.columns["amount"])
            is_text = column in self.columns and self.columns[column].type == "text"
            shown, value = (cuts, joined(cuts)) if is_text else (cuts[:1], cuts[0].value)
            value = abs(value) if column == "discount" and isinstance(value, Decimal) else value
            choices[column] = Choice(shown, value, cut.belief(target.classes))
        return choices

    def _lines(self) -> list[Row]:
        rows: dict[int, Row] = {}
        for column, target in self.columns.items():
            for cut in self._cuts(target):
                rows.setdefault(cut.line, Row([cut.line])).cells.setdefault(column, []).append(cut)
        for row in rows.values():
            # Of two prices on a line, the amount is the one further right.
            row.cells.get("amount", []).sort(key=lambda cut: (not cut.value, cut.text.isdigit(), -cut.rectangle[2]))
        return [rows[line] for line in sorted(rows)]

    def _cuts(self, target: Target) -> list[Cut]:
        runs = self.text.runs(target.classes, within_box=_LEAST_IN_DESCRIPTION if target.type == "text" else None)
        if target.type != "amount":
            return [with_value(run, target.type, self.text) for run in runs]
        amounts = [cut for cut in self.text.amounts if cut.belief(target.classes) > _LEAST_AMOUNT_BELIEF]
        lines = {cut.line for cut in amounts}
        return amounts + [run for run in runs if run.line not in lines and any(map(str.isdigit, run.text))]

    def _find_unit_price(self, row: Row, taken: set[int]) -> None:
        """A number and a price whose product is the amount, on the row's lines or on a free one next to them."""
        amount = row.value("amount")
        if not amount or "unit_price" in row.cells:
            return
        free = [line for line in (row.lines[-1] + 1, row.lines[0] - 1) if line not in taken]
        quantity_classes = self.columns["quantity"].classes if "quantity" in self.columns else []
        for lines in (row.lines, *([*row.lines, line] for line in free)):
            cuts = [
                cut for line in lines for cut in self._amounts_on.get(line, ()) if cut is not row.cells["amount"][0]
            ]
            prices = [cut for cut in cuts if cut.value > 0 and not cut.text.isdigit()][:_MOST_NUMBERS]
            counts = [cut for cut in self._numbers(lines) if not cut.overlaps(row.cells["amount"][0])][:_MOST_NUMBERS]
            products = [
                (count, price)
                for count, price in itertools.product(counts, prices)
                if not count.overlaps(price)
                and abs(count.value * price.value - amount) <= CENT
                # One times the next line's amount is no unit price: a lone item equals the total under it.
                and (count.value != 1 or price.line in (*row.lines, count.line))
            ]
            if products:
                count, price = max(products, key=lambda pair: _as_count_and_price(pair[0], pair[1], quantity_classes))
                row.cells.update(quantity=[count], unit_price=[price])
                row.lines, row.is_checked = sorted(lines), True
                taken.update(lines)
                return
        # With no count that fits, a price printed twice on the line is that of one piece.
        twins = [cut for cut in self._amounts_on.get(row.cells["amount"][0].line, ()) if cut.value == amount]
        if len(twins) > 1:
            row.cells["unit_price"] = [next(cut for cut in twins if cut is not row.cells["amount"][0])]

    def _numbers(self, lines: Sequence[int]) -> list[Cut]:
        return [
            Cut(segment, number.start(), number.end(), value)
            for line in lines
            for segment in self.text.lines.get(line, ())
            for number in _NUMBER.finditer(segment.text)
            if (value := parse_number(number[0], self.text.conventions))
        ]

    def _find_discount(self, row: Row, taken: set[int]) -> None:
        """A negative amount on the free line under a row."""
        line = row.lines[-1] + 1
        if "amount" in row.cells and "discount" not in row.cells and line not in taken:
            for cut in self._amounts_on.get(line, ()):
                if cut.value < 0 and not cut.text.strip("-").isdigit() and -cut.value <= (row.value("amount") or 0):
                    row.cells["discount"], row.lines = [cut], [*row.lines, line]


def _as_count_and_price(count: Cut, price: Cut, quantity_classes: Sequence[int]) -> float:
    """A weight and its price multiply either way round. The count mostly comes first, and the price has cents."""
    comes_first = (count.line, count.rectangle[0]) < (price.line, price.rectangle[0])
    return count.belief(quantity_classes) + 0.4 * comes_first + 0.3 * (price.value.as_tuple().exponent == -2)


def _realigned(lines: list[Row]) -> list[Row]:
    """On bent paper the amounts drift to between the lines, and a run of them each lands on the wrong one.

    That leaves a bare amount at one end of the run and a bare description at the other.
    """
    for start, step in itertools.product(range(len(lines)), (1, -1)):
        if "amount" not in lines[start].cells or "description" in lines[start].cells:
            continue
        run = [lines[start]]
        for at in range(start + step, len(lines) if step > 0 else -1, step):
            run.append(lines[at])
            if not {"amount", "description"} <= lines[at].cells.keys():
                break
        if len(run) < 3 or "amount" in run[-1].cells or "description" not in run[-1].cells:
            continue
        as_is = sum(_drop(line, line) for line in run[1:-1]) / (len(run) - 2)
        shifted = sum(_drop(*pair) for pair in itertools.pairwise(run)) / (len(run) - 1)
        if shifted < _MOST_DRIFT * (as_is + shifted):
            for line, amount in zip(run[1:], [line.cells.pop("amount") for line in run[:-1]], strict=True):
                line.cells["amount"] = amount
    return [line for line in lines if line.cells]


def _drop(priced: Row, described: Row) -> float:
    """The vertical distance between one row's amount and another's description."""
    offset = priced.cells["amount"][0].rectangle - described.cells["description"][0].rectangle
    return abs(offset[1] + offset[3]) / 2


def _gathered(lines: Sequence[Row]) -> list[Row]:
    """Give each line without an amount to the row that it belongs to."""
    rows = [line for line in lines if "amount" in line.cells]
    loose = [line for line in lines if "amount" not in line.cells]
    if not rows:
        return [line for line in loose if "description" in line.cells and len(line.cells) > 1]
    starts = [row.lines[0] for row in rows]
    between: dict[int, list[Row]] = {}
    for line in loose:
        between.setdefault(bisect.bisect(starts, line.lines[0]), []).append(line)
    # Text above the first amount and none under the last shows a table whose numbers stand on an item's last line.
    numbers_last = 0 in between and len(rows) not in between
    numbers_last |= sum(not _is_described(row) for row in rows) > len(rows) / 2 and 0 in between
    widths = [_description_width(line) for line in lines]
    # Text wraps only where a line is full. What stands under a short line is a remark, or an item whose price is lost.
    least_full = 0.45 * max(widths)
    alone = []
    for place, group in between.items():
        above, below = rows[place - 1] if place else None, rows[place] if place < len(rows) else None
        cut = _split_point(group, above, below, numbers_last)
        for row, side in ((above, group[:cut]), (below, group[cut:][::-1])):
            for line in side:
                if row and _continues(row, line, least_full):
                    row.take(line)
                elif _is_described(line) and len(line.cells) > 1:
                    alone.append(line)
    return sorted(rows + alone, key=lambda row: row.lines[0])


def _is_described(row: Row) -> bool:
    """Whether a row has words of its own: an article number alone names nothing."""
    return sum(character.isalpha() for cut in row.cells.get("description", ()) for character in cut.text) > 1


def _split_point(group: Sequence[Row], above: Row | None, below: Row | None, numbers_last: bool) -> int:
    """How many of the lines between two amounts belong to the upper one."""
    if above is None or below is None:
        return len(group) if above else 0
    # An item starts with its count, where the row below has none of its own.
    counted = [at for at, line in enumerate(group) if "quantity" in line.cells and _is_described(line)]
    if counted and "quantity" not in below.cells:
        return counted[-1]
    if not _is_described(below):
        named = [at for at, line in enumerate(group) if _is_described(line)]
        if not _is_described(above):
            return min(named[0] + 1, len(group)) if named else len(group)
        return (named[0] if numbers_last else named[-1]) if named else len(group)
    gaps = [lower.edge(1) - upper.edge(3) for upper, lower in itertools.pairwise([above, *group, below])]
    if max(gaps) - min(gaps) > 0.5:
        return gaps.index(max(gaps))
    # Of two lines of one description, the second is the one that is indented.
    if _is_described(group[-1]):
        indent = below.cells["description"][0].rectangle[0] - group[-1].cells["description"][0].rectangle[0]
        if abs(indent) > _INDENT and "quantity" not in below.cells:
            return len(group) - (indent > 0)
    return 0 if numbers_last else len(group)


def _continues(row: Row, line: Row, least_full: float) -> bool:
    gap = max(line.edge(1) - row.edge(3), row.edge(1) - line.edge(3))
    if not _is_described(row):
        return gap < 2 * _WRAP_GAP
    is_own_item = _is_described(line) and "quantity" in line.cells and "quantity" in row.cells
    wrapped = len({cut.line for cut in row.cells["description"]}) - 1
    is_full = _description_width(min(row, line, key=lambda part: part.lines[0])) >= least_full
    return gap < _WRAP_GAP and not is_own_item and ((is_full and wrapped < _MOST_WRAPPED) or not _is_described(line))


def _description_width(row: Row) -> float:
    return sum(cut.rectangle[2] - cut.rectangle[0] for cut in row.cells.get("description", ()))
