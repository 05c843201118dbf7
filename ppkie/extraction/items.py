"""Line items: the cells of each row, with the quantities, unit prices and discounts that have no class."""

from __future__ import annotations

import heapq
import itertools
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from ppkie.extraction.candidates import Candidate, with_value
from ppkie.extraction.checks import CENT
from ppkie.extraction.features import log_odds
from ppkie.extraction.item_rows import ItemRow, gather_rows
from ppkie.extraction.page_text import PageText, Span, joined
from ppkie.extraction.targets import Target
from ppkie.values import parse_number
from ppkie.values.words import pattern

_ENOUGH, _DOUBT = 0.4, 0.02  # probabilities of an item's amount
# In log-odds. Enough flips make any sum, so one that costs more is taken for chance.
_FLIP_COST, _MOST_COST = 0.5, 10.0
_MOST_FLIPS, _MOST_WAYS = 24, 300
_LEAST_IN_DESCRIPTION = 0.08
_MOST_PIECES = 13
_MOST_NUMBERS = 12  # on one item's lines, tried against each other
_WORDS = re.compile(r"[^\W\d_]{2,}(?:[ &./-]+[^\W\d_]+)*")
_BARCODE_BEFORE = re.compile(r"\W?\d{12,14}(?!\d) ?")
_BARCODE_AFTER = re.compile(r" ?(?<!\d)\d{12,14}(?: ?\w){0,2}$")  # with any tax flags after it
_NUMBER = re.compile(r"(?<![\d.,])\d{1,4}(?:[.,]\d{1,3})?(?![\d%]|[.,]\d)")


class ItemTable:
    """`rows` are the items of a page. A row needs an amount or a description, where the network has those columns."""

    def __init__(
        self, text: PageText, columns: Mapping[str, Target], is_purchase: bool, flipped: Collection[Span] = ()
    ) -> None:
        """A purchase's unit prices and discounts are found by arithmetic and by sign, and only then by their classes.

        `flipped` are amounts that are taken for an item's where the network says no, or the other way round.
        """
        self.text, self.columns, self._flipped = text, columns, flipped
        self._later = ("unit_price", "discount") if is_purchase else ()
        self._amounts_on: dict[int, list[Span]] = {}
        for span in text.amounts if is_purchase else ():
            self._amounts_on.setdefault(span.line, []).append(span)
        self.rows = gather_rows(self._lines()) if "amount" in columns else self._lines()
        if is_purchase:
            taken = {line for row in self.rows for line in row.lines}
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
        added, classes = self.sum, self._classes("amount")
        if added is None:
            return self._with_lone_item(goals)
        if added in goals:
            return self
        taken = {row.cells["amount"][0]: row for row in self.rows if row.value("amount") is not None}
        flips = []
        for span in self.text.amounts:
            probability = span.probability(classes)
            if span.value and (span in taken or _DOUBT < probability <= _ENOUGH):
                step = -_net(taken[span]) if span in taken else span.value
                flips.append((abs(log_odds(probability) - log_odds(_ENOUGH)) + _FLIP_COST, step, span))
        # For each sum, the cheapest flips that give it.
        ways: dict[Decimal, tuple[float, tuple[Span, ...]]] = {added: (0.0, ())}
        for cost, step, span in sorted(flips, key=lambda flip: flip[0])[:_MOST_FLIPS]:
            for reached, (spent, spans) in heapq.nsmallest(_MOST_WAYS, ways.items(), key=lambda way: way[1][0]):
                if spent + cost < ways.get(reached + step, (_MOST_COST, ()))[0]:
                    ways[reached + step] = (spent + cost, (*spans, span))
        for _, spans in sorted((ways[goal] for goal in set(goals) if goal in ways), key=lambda way: way[0]):
            if (table := ItemTable(self.text, self.columns, bool(self._later), spans)).sum in goals:
                return table
        return self

    def _with_lone_item(self, goals: Sequence[Decimal]) -> ItemTable:
        """The price of a purchase's only item is also its total, and the network may take it for that."""
        if not {"description", "amount"} <= self.columns.keys():
            return self
        described = {span.line for span in self._spans(self.columns["description"])}
        # Where the amount stands for the last time, it is the total.
        prices = [span for span in self.text.amounts if span.value in goals and described][:-1]
        for price in sorted(prices, key=lambda span: min(abs(span.line - line) for line in described))[:1]:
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
                taken = [span for spans in row.cells.values() for span in spans]
                line = self.text.lines[row.value_line]
                words = (Span(each, *word.span()) for each in line for word in _WORDS.finditer(each.text))
                if found := next((span for span in words if not any(map(span.overlaps, taken))), None):
                    row.cells["description"] = [found]
            if named := [span for span in map(_without_barcode, row.cells.get("description", ())) if span.text]:
                row.cells["description"] = named
        priced = (row for row in self.rows if "amount" in row.cells or not is_complete)
        self.rows = [row for row in priced if "description" in row.cells or row.value("amount") != 0]

    def loose_discounts(self) -> list[Decimal]:
        """The negative amounts among the rows that belong to none of them."""
        taken = {span for row in self.rows for spans in row.cells.values() for span in spans}
        first, last = self.rows[0].lines[0] if self.rows else 0, self.last_line
        among = [span for span in self.text.amounts if first < span.line <= last]
        loose = [-span.value for span in among if span.value < 0 and span.has_cents and span not in taken]
        return [Decimal(sum(loose))] if loose else []

    @property
    def last_line(self) -> int:
        return max((row.lines[-1] for row in self.rows), default=0)

    def cells(self) -> list[dict[str, Candidate]]:
        return [{column: self._cell(row, column) for column in row.cells} for row in self.rows]

    def _cell(self, row: ItemRow, column: str) -> Candidate:
        # What arithmetic found is as sure as the amount that it explains.
        is_found = column not in self.columns or (row.is_checked and column in ("quantity", "unit_price"))
        spans, by = row.cells[column], "amount" if is_found else column
        probability, value = row.cells[by][0].probability(self._classes(by)), spans[0].value
        if column in self.columns and self.columns[column].type == "text":
            return Candidate(spans, joined(spans), probability)
        return Candidate(spans[:1], abs(value) if column == "discount" and value else value, probability)

    def _classes(self, column: str) -> list[int]:
        return self.columns[column].classes if column in self.columns else []

    def _lines(self) -> list[ItemRow]:
        rows: dict[int, ItemRow] = {}
        for column, target in self.columns.items():
            for span in () if column in self._later else self._spans(target):
                rows.setdefault(span.line, ItemRow([span.line])).cells.setdefault(column, []).append(span)
        for row in rows.values():
            # Of two prices on a line, the amount is the one further right.
            row.cells.get("amount", []).sort(key=lambda span: (not span.value, span.text.isdigit(), -span.rectangle[2]))
        return [rows[line] for line in sorted(rows)]

    def _spans(self, target: Target) -> list[Span]:
        runs = self.text.runs(target.classes, within_box=_LEAST_IN_DESCRIPTION if target.type == "text" else 1)
        if target.type != "amount":
            return [with_value(run, target.type, self.text) for run in runs]
        amounts = [s for s in self.text.amounts if (s.probability(target.classes) > _ENOUGH) != (s in self._flipped)]
        lines = {span.line for span in [*amounts, *self._flipped]}
        return amounts + [run for run in runs if run.line not in lines and run.digits]

    def _find_unit_price(self, row: ItemRow, taken: set[int]) -> None:
        """A number and a price whose product is the amount, on the row's lines or on a free one next to them."""
        amount = row.value("amount")
        if not amount or "unit_price" in row.cells:
            return
        free = [line for line in (row.lines[-1] + 1, row.lines[0] - 1) if line not in taken]
        for lines in (row.lines, *([*row.lines, line] for line in free)):
            prices = [span for span in self._others(row, lines) if span.value > 0 and not span.text.isdigit()]
            counts = [span for span in self._numbers(lines) if not span.overlaps(row.cells["amount"][0])]
            products = [
                (count, price)
                for count, price in itertools.product(counts[:_MOST_NUMBERS], prices[:_MOST_NUMBERS])
                if not count.overlaps(price)
                and abs(count.value * price.value - amount) <= CENT
                # One times the next line's amount is no unit price: a lone item equals the total under it.
                and (1 not in (count.value, price.value) or count.line == price.line or lines is row.lines)
            ]
            if products:
                count, price = max(products, key=lambda pair: _as_count_and_price(pair, self._classes("quantity")))
                row.cells.update(quantity=[count], unit_price=[price])
                row.lines, row.is_checked = sorted(lines), True
                taken.update(lines)
                return
        # With no count that fits, a price printed twice on the line is that of one piece.
        twins = [span for span in self._others(row, [row.value_line]) if span.value == amount]
        if found := twins or self._probable("unit_price", row.lines, row):
            row.cells["unit_price"] = found[:1]

    def _others(self, row: ItemRow, lines: Sequence[int]) -> list[Span]:
        """The amounts on these lines but the row's own."""
        return [span for line in lines for span in self._amounts_on.get(line, ()) if span is not row.cells["amount"][0]]

    def _probable(self, column: str, lines: Sequence[int], row: ItemRow) -> list[Span]:
        return [span for span in self._others(row, lines) if span.probability(self._classes(column)) > 0.5]

    def _numbers(self, lines: Sequence[int]) -> list[Span]:
        return [
            Span(segment, number.start(), number.end(), value)
            for line in lines
            for segment in self.text.lines.get(line, ())
            for number in _NUMBER.finditer(segment.text)
            if (value := parse_number(number[0], self.text.conventions))
        ]

    def _find_discount(self, row: ItemRow, taken: set[int]) -> None:
        """What the network takes for one, or else a negative amount, on the free line under a row."""
        line = row.lines[-1] + 1
        if "amount" not in row.cells:
            return
        if probable := self._probable("discount", [*row.lines, *({line} - taken)], row):
            row.cells["discount"], row.lines = probable[-1:], sorted({*row.lines, probable[-1].line})
        elif line not in taken:
            for span in self._amounts_on.get(line, ()):
                if span.value < 0 and not span.text.strip("-").isdigit() and -span.value <= (row.value("amount") or 0):
                    row.cells["discount"], row.lines = [span], [*row.lines, line]


def _without_barcode(span: Span) -> Span:
    start, end = span.start, span.end
    if before := _BARCODE_BEFORE.match(span.segment.text, start, end):
        start = before.end()
    if after := _BARCODE_AFTER.search(span.segment.text, start, end):
        end = after.start()
    return replace(span, start=start, end=end)


def _net(row: ItemRow) -> Decimal:
    return (row.value("amount") or 0) - abs(row.value("discount") or Decimal(0))


def _as_count_and_price(pair: tuple[Span, Span], quantity_classes: Sequence[int]) -> float:
    """They multiply either way round. A count is mostly whole and first, and a price has cents."""
    count, price = pair
    comes_first = (count.line, count.rectangle[0]) < (price.line, price.rectangle[0])
    is_whole = count.value % 1 == 0 and count.value < _MOST_PIECES
    signs = 1.2 * is_whole + 0.5 * (count.value == 1) + 0.4 * comes_first + 0.3 * price.has_cents
    return (
        count.probability(quantity_classes)
        + signs
        + 2 * bool(pattern("unit").match(count.segment.text[count.end :].lstrip()))
    )
