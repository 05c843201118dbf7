"""Line items: the cells of each row, with the quantities, unit prices and discounts that have no class."""

from __future__ import annotations

import heapq
import itertools
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from ppkie.extraction.checks import CENT
from ppkie.extraction.choices import Choice, log_odds
from ppkie.extraction.fields import with_value
from ppkie.extraction.item_rows import Row, gather_rows
from ppkie.extraction.page_text import Cut, PageText, joined
from ppkie.extraction.targets import Target
from ppkie.values import parse_number

_LEAST_AMOUNT_BELIEF = 0.4
_DOUBT = 0.02
# In log-odds. Enough flips make any sum, so one that costs more is taken for chance.
_FLIP_COST, _MOST_COST = 0.5, 10.0
_MOST_FLIPS, _MOST_WAYS = 24, 300
_LEAST_IN_DESCRIPTION = 0.08
_MOST_PIECES = 13
_MOST_NUMBERS = 12  # on one item's lines, tried against each other
_FIRST_NUMBER = re.compile(r"(\d{1,3})([.)]?)(?![\d.,])")
_WORDS = re.compile(r"[^\W\d_]{2,}(?:[ &./-]+[^\W\d_]+)*")
_BARCODE_BEFORE = re.compile(r"\W?\d{12,14}(?!\d) ?")
_BARCODE_AFTER = re.compile(r" ?(?<!\d)\d{12,14}(?: ?\w){0,2}$")  # with any tax flags after it
_UNIT = re.compile(r" ?(?:kg|g|[l1]bs?|oz|l|ltr|gal)\b", re.IGNORECASE)
_NUMBER = re.compile(r"(?<![\d.,])\d{1,4}(?:[.,]\d{1,3})?(?![\d%]|[.,]\d)")


class ItemTable:
    """`rows` are the items of a page. A row needs an amount or a description, where the model has those columns."""

    def __init__(
        self, text: PageText, columns: Mapping[str, Target], is_purchase: bool, flipped: Collection[Cut] = ()
    ) -> None:
        """A purchase's unit prices and discounts are found by arithmetic and by sign, and only then by their classes.

        `flipped` are amounts that are taken for an item's where the model says no, or the other way round.
        """
        self.text, self.columns, self._flipped = text, columns, flipped
        self._later = ("unit_price", "discount") if is_purchase else ()
        self._amounts_on: dict[int, list[Cut]] = {}
        for cut in text.amounts if is_purchase else ():
            self._amounts_on.setdefault(cut.line, []).append(cut)
        self.rows = self._lines()
        if "amount" in columns:
            self.rows = gather_rows(self.rows)
        if is_purchase:
            taken = {line for row in self.rows for line in row.lines}
            self._skip_row_numbers()
            for row in self.rows:
                self._find_unit_price(row, taken)
            for row in self.rows:
                self._find_discount(row, taken)

    @property
    def sum(self) -> Decimal | None:
        amounts = [_net(row) for row in self.rows if row.value("amount") is not None]
        return Decimal(sum(amounts)) if amounts else None

    def adding_up_to(self, goals: Sequence[Decimal]) -> ItemTable:
        """This table, or if it misses every goal, the likeliest that meets one, with some amounts taken or left."""
        added, classes = self.sum, self.columns["amount"].classes if "amount" in self.columns else []
        if added is None:
            return self._with_lone_item(goals)
        if added in goals:
            return self
        taken = {row.cells["amount"][0]: row for row in self.rows if row.value("amount") is not None}
        flips = []
        for cut in self.text.amounts:
            belief = cut.belief(classes)
            if cut.value and (cut in taken or _DOUBT < belief <= _LEAST_AMOUNT_BELIEF):
                step = -_net(taken[cut]) if cut in taken else cut.value
                flips.append((abs(log_odds(belief) - log_odds(_LEAST_AMOUNT_BELIEF)) + _FLIP_COST, step, cut))
        # For each sum, the cheapest flips that give it.
        ways: dict[Decimal, tuple[float, tuple[Cut, ...]]] = {added: (0.0, ())}
        for cost, step, cut in sorted(flips, key=lambda flip: flip[0])[:_MOST_FLIPS]:
            for reached, (spent, cuts) in heapq.nsmallest(_MOST_WAYS, ways.items(), key=lambda way: way[1][0]):
                if spent + cost < ways.get(reached + step, (_MOST_COST, ()))[0]:
                    ways[reached + step] = (spent + cost, (*cuts, cut))
        for _, cuts in sorted((ways[goal] for goal in set(goals) if goal in ways), key=lambda way: way[0]):
            if (table := ItemTable(self.text, self.columns, bool(self._later), cuts)).sum in goals:
                return table
        return self

    def _with_lone_item(self, goals: Sequence[Decimal]) -> ItemTable:
        """The price of a purchase's only item is also its total, and the model may take it for that."""
        if not {"description", "amount"} <= self.columns.keys():
            return self
        described = {cut.line for cut in self._cuts(self.columns["description"])}
        # Where the amount stands for the last time, it is the total.
        prices = [cut for cut in self.text.amounts if cut.value in goals and described][:-1]
        for price in sorted(prices, key=lambda cut: min(abs(cut.line - line) for line in described))[:1]:
            table = ItemTable(self.text, self.columns, bool(self._later), [price])
            if table.sum in goals and all("description" in row.cells for row in table.rows):
                return table
        return self

    def tidy(self, is_complete: bool) -> None:
        """Name an amount by the free words on its line, and drop what is no item.

        Where the amounts add up, and so `is_complete`, a row without one is a remark and not a lost price.
        """
        for row in self.rows:
            if "description" in self.columns and "description" not in row.cells and "amount" in row.cells:
                taken = [cut for cuts in row.cells.values() for cut in cuts]
                words = (
                    Cut(each, *word.span())
                    for each in self.text.lines[row.value_line]
                    for word in _WORDS.finditer(each.text)
                )
                if found := next((cut for cut in words if not any(map(cut.overlaps, taken))), None):
                    row.cells["description"] = [found]
            if named := [cut for cut in map(_without_barcode, row.cells.get("description", ())) if cut.text]:
                row.cells["description"] = named
        priced = (row for row in self.rows if "amount" in row.cells or not is_complete)
        self.rows = [row for row in priced if "description" in row.cells or row.value("amount") != 0]

    def loose_discounts(self) -> list[Decimal]:
        """The negative amounts among the rows that belong to none of them."""
        taken = {cut for row in self.rows for cuts in row.cells.values() for cut in cuts}
        first, last = self.rows[0].lines[0] if self.rows else 0, self.last_line
        among = [cut for cut in self.text.amounts if first < cut.line <= last]
        loose = [-cut.value for cut in among if cut.value < 0 and cut.has_cents and cut not in taken]
        return [Decimal(sum(loose))] if loose else []

    @property
    def last_line(self) -> int:
        return max((row.lines[-1] for row in self.rows), default=0)

    def choices(self, row: Row) -> dict[str, Choice]:
        choices = {}
        for column, cuts in row.cells.items():
            target = self.columns.get(column)
            # What arithmetic found is as sure as the amount that it explains.
            believed = (
                (cuts[0], target) if target and not (row.is_checked and column in ("quantity", "unit_price")) else None
            )
            cut, target = believed or (row.cells["amount"][0], self.columns["amount"])
            is_text = column in self.columns and self.columns[column].type == "text"
            shown, value = (cuts, joined(cuts)) if is_text else (cuts[:1], cuts[0].value)
            value = abs(value) if column == "discount" and isinstance(value, Decimal) else value
            choices[column] = Choice(shown, value, cut.belief(target.classes))
        return choices

    def _lines(self) -> list[Row]:
        rows: dict[int, Row] = {}
        for column, target in self.columns.items():
            for cut in () if column in self._later else self._cuts(target):
                rows.setdefault(cut.line, Row([cut.line])).cells.setdefault(column, []).append(cut)
        for row in rows.values():
            # Of two prices on a line, the amount is the one further right.
            row.cells.get("amount", []).sort(key=lambda cut: (not cut.value, cut.text.isdigit(), -cut.rectangle[2]))
        return [rows[line] for line in sorted(rows)]

    def _cuts(self, target: Target) -> list[Cut]:
        runs = self.text.runs(target.classes, within_box=_LEAST_IN_DESCRIPTION if target.type == "text" else None)
        if target.type != "amount":
            return [with_value(run, target.type, self.text) for run in runs]
        amounts = [
            cut
            for cut in self.text.amounts
            if (cut.belief(target.classes) > _LEAST_AMOUNT_BELIEF) != (cut in self._flipped)
        ]
        lines = {cut.line for cut in [*amounts, *self._flipped]}
        return amounts + [run for run in runs if run.line not in lines and run.digits]

    def _skip_row_numbers(self) -> None:
        """Numbers that count the rows are no quantities. The quantity is then a number between name and amount."""
        firsts = [_FIRST_NUMBER.match(self.text.lines[row.value_line][0].text) for row in self.rows]
        numbers = [(int(first[1]), first[2] == ".") for first in firsts if first]
        counts_up = sum(after[0] == before[0] + 1 for before, after in itertools.pairwise(numbers))
        is_dotted = all(dotted for _, dotted in numbers)
        if not numbers or counts_up < 0.7 * (len(self.rows) - 1) or (counts_up < 3 and not is_dotted):
            return
        for row, first in zip(self.rows, firsts, strict=True):
            if not first or "amount" not in row.cells or "description" not in row.cells:
                continue
            number = Cut(self.text.lines[row.value_line][0], *first.span())
            row.cells["description"] = [
                Cut(cut.segment, number.end, cut.end) if cut.overlaps(number) and cut.end > number.end else cut
                for cut in row.cells["description"]
            ]
            counts = [cut for cut in row.cells.pop("quantity", ()) if not cut.overlaps(number)]
            others = [number, *row.cells["description"], row.cells["amount"][0]]
            free = [cut for cut in self._numbers([row.value_line]) if not any(map(cut.overlaps, others))]
            if counts := counts or [cut for cut in free if len(free) == 1 or cut.value % 1 == 0]:
                row.cells["quantity"] = counts[:1]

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
                and (1 not in (count.value, price.value) or count.line == price.line or lines is row.lines)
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
        elif believed := self._believed("unit_price", row.lines, row):
            row.cells["unit_price"] = believed[:1]

    def _believed(self, column: str, lines: Sequence[int], row: Row) -> list[Cut]:
        classes = self.columns[column].classes if column in self.columns else []
        cuts = [cut for line in lines for cut in self._amounts_on.get(line, ()) if cut is not row.cells["amount"][0]]
        return [cut for cut in cuts if cut.belief(classes) > 0.5]

    def _numbers(self, lines: Sequence[int]) -> list[Cut]:
        return [
            Cut(segment, number.start(), number.end(), value)
            for line in lines
            for segment in self.text.lines.get(line, ())
            for number in _NUMBER.finditer(segment.text)
            if (value := parse_number(number[0], self.text.conventions))
        ]

    def _find_discount(self, row: Row, taken: set[int]) -> None:
        """What the model takes for one, or else a negative amount, on the free line under a row."""
        line = row.lines[-1] + 1
        if "amount" not in row.cells:
            return
        if believed := self._believed("discount", [*row.lines, *({line} - taken)], row):
            row.cells["discount"], row.lines = believed[-1:], sorted({*row.lines, believed[-1].line})
        elif line not in taken:
            for cut in self._amounts_on.get(line, ()):
                if cut.value < 0 and not cut.text.strip("-").isdigit() and -cut.value <= (row.value("amount") or 0):
                    row.cells["discount"], row.lines = [cut], [*row.lines, line]


def _without_barcode(cut: Cut) -> Cut:
    start, end = cut.start, cut.end
    if before := _BARCODE_BEFORE.match(cut.segment.text, start, end):
        start = before.end()
    if after := _BARCODE_AFTER.search(cut.segment.text, start, end):
        end = after.start()
    return replace(cut, start=start, end=end)


def _net(row: Row) -> Decimal:
    return (row.value("amount") or 0) - abs(row.value("discount") or Decimal(0))


def _as_count_and_price(count: Cut, price: Cut, quantity_classes: Sequence[int]) -> float:
    """They multiply either way round. A count is mostly whole and first, and a price has cents."""
    comes_first = (count.line, count.rectangle[0]) < (price.line, price.rectangle[0])
    is_whole = count.value % 1 == 0 and count.value < _MOST_PIECES
    signs = 1.2 * is_whole + 0.5 * (count.value == 1) + 0.4 * comes_first + 0.3 * price.has_cents
    return count.belief(quantity_classes) + signs + 2 * bool(_UNIT.match(count.segment.text, count.end))
