"""Which lines of a table are payments. Words alone do not tell, since shops are named Total and New Balance too."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from ppkie.collection.statements.cells import Amount, amount_of, dates_of, direction_of
from ppkie.collection.statements.columns import Column, Table
from ppkie.collection.statements.conventions import read_as
from ppkie.collection.statements.words import listed, says, words_in
from ppkie.data.readers.problems import shown
from ppkie.data.readers.values_file.cells import written
from ppkie.data.readers.values_file.lines import calculated
from ppkie.data.readers.values_file.sheets import Uncalculated
from ppkie.structures.record import Value
from ppkie.utils.errors import InputError
from ppkie.values.locales import calendar_names

_A_DATE = re.compile(r"\d+([-/.])\d+\1\d+|\b\d\d?\W+[^\W\d]+\W+20\d\d\b|\b20\d\d\b")
LONGEST_DETAILS = 1_000  # characters


@dataclass(eq=False)
class Row:
    """A line that has an amount, before the conventions are known.

    `dates` start with the one to show. They are those of the line above unless `has_date`.
    `label` is its text without small words, months and numbers.
    """

    line: int
    where: str
    cells: list[Value]
    dates: list[Value]
    has_date: bool
    amounts: dict[Column, Amount]
    text: str
    label: str
    is_pending: bool

    def value(self, column: Column | None, mark: str) -> Decimal:
        return read_as(self.amounts[column].readings, mark) if column in self.amounts else Decimal(0)

    def direction(self, table: Table) -> int:
        """1 where a mark says that it was paid, and -1 where one says that it was received."""
        marked = self.amounts[table.signed].direction if table.signed else 0
        return marked or (direction_of(table.direction(self.cells) or "") if table.direction else 0)

    def details(self, without: Sequence[Column | None] = ()) -> str:
        places = {column.at for column in without if column}
        cells = (written(cell) for at, cell in enumerate(self.cells) if cell is not None and at not in places)
        return " | ".join(cells)[:LONGEST_DETAILS]


def rows_of(table: Table, file: str) -> Iterator[Row]:
    """Without declined payments. A line that may be a payment and cannot be read is an error."""
    dated = [line for line, cells in table.lines if any(dates_of(each(cells) or "") for each in table.dates)]
    dates: list[Value] = []
    worded = {column.at for column in table.texts}
    for line, cells in table.lines:
        where, given = f"{file}:{line}", {column: column(cells) for column in table.amounts}
        own_dates: list[Value] = [cell for column in table.dates if (cell := column(cells)) and dates_of(cell)]
        text = " ".join(dict.fromkeys(written(cell) for each in table.texts if (cell := each(cells)) is not None))
        status, label = written(table.status(cells) or "") if table.status else "", _label(text)
        if says(status, "declined") or any(_label(str(each(cells))) in listed("balances") for each in table.dates):
            continue
        if not own_dates:
            beside = " ".join(cell for at, cell in enumerate(cells) if isinstance(cell, str) and at not in worded)
            if says(beside, "sums", "balance", "pending"):
                continue
        amounts = {column: amount for column, cell in given.items() if (amount := amount_of(cell))}
        if own_dates and label not in listed("balances"):
            if table.width and any(map(amount_of, cells[table.width :])):
                raise InputError(
                    f"{where}: the line has {len(cells)} cells under {table.width} headings: "
                    "put a value that holds the separator in quotes"
                )
            for column, cell in given.items():
                if column not in amounts and re.search(r"\w", written(calculated(cell, file) or "")):
                    raise InputError(f"{where}: {shown(written(cell))} is no amount")
        if not any(value for amount in amounts.values() for value in amount.readings.values()):
            continue
        if not own_dates:
            date, is_inside = calculated(table.dates[0](cells), file), bool(dated) and dated[0] < line < dated[-1]
            is_date = date is not None and (is_inside or not dated or re.match(r"\W*\d", written(date)))
            if is_date and not says(text, "sums", "balance"):
                raise InputError(f"{where}: {shown(written(date))} is no date with a day, a month and a year")
            # Some banks give the date only on each day's first line.
            if date is not None or not dates or not text:
                continue
        dates, text = own_dates or dates, " ".join(text.split())
        cells = [None if isinstance(cell, Uncalculated) else cell for cell in cells]
        yield Row(line, where, cells, dates, bool(own_dates), amounts, text, label, says(status, "pending"))


def _label(text: str) -> str:
    words = (word for word in words_in(text) if word not in listed("small") and word not in calendar_names("months"))
    return " ".join(words)


def _has_number(row: Row) -> bool:
    """A branch's, which no sum has."""
    return any(map(str.isdigit, _A_DATE.sub("", row.text)))


def payments_among(rows: list[Row], table: Table, mark: str) -> list[Row]:
    """Without balances and sums. A line that may be one of those or a payment is an error."""

    def value(row: Row) -> Decimal:
        if not table.signed:
            return abs(row.value(table.paid, mark)) - abs(row.value(table.received, mark))
        own = row.value(table.signed, mark)
        return row.direction(table) * abs(own) or own

    values = {row: value(row) for row in rows}
    balances = _balances(rows, values, table, mark)
    rows = [row for row in rows if row not in balances]
    last = max((row.line for row in rows if row.has_date), default=0)

    def without_sums(after: int) -> list[Row]:
        sums = _sums(rows, values, after)
        sums |= _sums([row for row in rows[::-1] if row not in sums], values, math.inf)  # those above their lines
        return [row for row in rows if row not in sums]

    left = without_sums(0)
    if any(not row.has_date and row.line < last and not says(row.text, "sums", "balance") for row in left):
        return without_sums(last)  # the bank gives each day's date once
    for row in left:
        if not row.has_date and (row.line < last or _has_number(row) or not says(row.text, "sums", "balance")):
            raise InputError(
                f"{row.where}: {shown(row.text)} has no date, and is no sum of the lines above: "
                "give it a date, or delete the line"
            )
    return [row for row in left if row.has_date]


def _balances(rows: list[Row], values: dict[Row, Decimal], table: Table, mark: str) -> set[Row]:
    """One that a shop may be named like must follow from another balance, or stand before or after all payments."""
    named = {row for row in rows if row.label in listed("balances")}
    found = {row for row in named if row.label not in listed("also_names")}
    before, moved = None, Decimal(0)
    for row in rows:
        if before and row in named and (moved or before in found):
            steps = abs(values[row] - values[before]), abs(values[row] + values[before])
            found |= {before, row} if abs(moved) in steps else set()
        moved += values[row]
        if row in found or (row in named and not before):
            before, moved = row, Decimal(0)
    others = [row.line for row in rows if row not in named] or [0]
    for row in [row for row in rows if row in named and row not in found]:
        if table.balance and (balance := amount_of(table.balance(row.cells))):
            found |= {row} if abs(values[row]) == abs(read_as(balance.readings, mark) or 0) else set()
        elif not (others[0] < row.line < others[-1] or _has_number(row)):
            if row.has_date and " " in row.label:
                raise InputError(
                    f"{row.where}: {shown(row.text)} may be a balance or a shop: "
                    "delete the line, or add a word to its text"
                )
            found.add(row)
    return found


def _sums(rows: list[Row], values: dict[Row, Decimal], after: float) -> set[Row]:
    """Those whose text is only that of a sum, and those that add up the lines since the last sum or since the start.

    One that does not call itself a sum must have no date, and come `after` this line.
    """
    found: set[Row] = set()
    payments: list[Row] = []
    tallies, start = [(Decimal(0), Decimal(0))], 0  # of the positive and of the negative amounts, up to each payment
    for before, row in zip([None, *rows], rows, strict=False):
        is_named, is_sum = says(row.text, "sums"), False
        if is_named or (not row.has_date and row.line > after):
            is_plain = is_named and not _has_number(row) and {*row.label.split()} <= listed("sums") | listed("of_sums")
            is_sum = is_plain and row.label not in listed("also_names")
            for first in {0, start}:
                one, other = (now - then for now, then in zip(tallies[-1], tallies[first], strict=True))
                # Two equal payments may follow each other.
                is_enough = len(payments) - first > 1 or (is_plain and payments and payments[-1].label != row.label)
                is_sum = is_sum or bool(is_enough and abs(values[row]) in (one, other, abs(one - other), one + other))
        if is_sum:
            found.add(row)
            continue
        start = len(payments) if before in found else start
        payments.append(row)
        (one, other), value = tallies[-1], values[row]
        tallies.append((one + value, other) if value > 0 else (one, other - value))
    return found
