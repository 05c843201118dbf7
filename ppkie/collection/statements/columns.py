"""Where a statement's tables are, and what their columns hold. Cells show a column's type, and its heading its role."""

from __future__ import annotations

import datetime
import itertools
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from ppkie.collection.statements.cells import amount_of, currencies_in, dates_of, direction_of
from ppkie.collection.statements.words import is_only, says, words_in
from ppkie.data.readers.values_file.cells import written
from ppkie.data.readers.values_file.lines import ABOVE_THE_HEADER
from ppkie.structures.record import Value
from ppkie.structures.text import plain
from ppkie.utils.errors import InputError
from ppkie.values.signs import currencies_of

Line = tuple[int, list[Any]]  # its number, and its cells

_SAMPLE = 200  # filled cells that show a column's type
_MOST = 0.6  # of them. The others are sums, remarks or mistakes.
_LONGEST_HEADING = 60
_IN_BRACKETS = re.compile(r"[(（\[].*")
_CENTS = re.compile(r"\d[.,]\d\d?(?!\d)")


@dataclass(eq=False)
class Column:
    at: int
    heading: str
    cells: list[Value]  # the filled ones of the lines that have a date

    def __call__(self, cells: Sequence[Value]) -> Value:
        return cells[self.at] if self.at < len(cells) else None

    def says(self, *meanings: str) -> bool:
        """Brackets hold a unit or a remark, as in "Amount (after fees)", unless they say that it is foreign."""
        bare = _IN_BRACKETS.sub("", self.heading)
        return any(says(self.heading if meaning == "foreign" else bare, meaning) for meaning in meanings)

    def holds(self, test: Callable[[Value], object]) -> bool:
        sample = [cell for cell in self.cells[:_SAMPLE] if cell != "-" or test is direction_of]
        return sum(bool(test(cell)) for cell in sample) > _MOST * len(sample)


@dataclass
class Table:
    """`above` are the title's lines. `width` is the header's, and None where there is none.

    The amount of a line is in `signed`, or else in `paid` or `received`. Without headings, the two may be swapped.
    `dates` start with the one to show.
    """

    above: list[Line]
    lines: list[Line]
    width: int | None
    dates: list[Column] = field(default_factory=list)
    texts: list[Column] = field(default_factory=list)
    signed: Column | None = None
    paid: Column | None = None
    received: Column | None = None
    direction: Column | None = None
    currency: Column | None = None
    foreign: Column | None = None
    foreign_currency: Column | None = None
    balance: Column | None = None
    status: Column | None = None
    card: Column | None = None

    @property
    def amounts(self) -> list[Column]:
        return [column for column in (self.signed, self.paid, self.received) if column]


def fit(lines: list[Line]) -> float:
    """How well a separator has split these lines: into a header, and into lines with a date and an amount."""
    header = max((len(cells) for _, cells in lines if is_header(cells)), default=0)
    dated = [cells for _, cells in lines if _dated_at(cells) is not None]
    # A decimal comma also splits a line, but leaves the true separator in its cells.
    return 1000 * header + sum(
        10 - any(re.search("[;\t|]", str(cell)) for cell in cells[:1]) + 1 / len(cells) for cells in dated
    )


def tables_in(lines: list[Line], where: str) -> list[Table]:
    """A file may hold several, such as one for each card. Lines under the same header are one table."""
    headers = [at for at, (_, cells) in enumerate(lines) if is_header(cells)]
    if not headers:
        return _unheaded(lines, where)
    under: dict[tuple[Value, ...], list[Line]] = {}
    for start, end in itertools.pairwise([*headers, len(lines)]):
        under.setdefault(tuple(lines[start][1]), []).extend(lines[start + 1 : end])
    return [_table(lines[: headers[0]], header, body, where) for header, body in under.items()]


def is_header(cells: Sequence[Value]) -> bool:
    filled = [cell for cell in cells if cell is not None]
    if not all(isinstance(cell, str) and not re.search(r"\d\W?\d\W?\d|^\W*\d+\W*$", cell) for cell in filled):
        return False
    headings = [str(cell) for cell in filled if len(str(cell)) <= _LONGEST_HEADING]
    others = [heading for heading in headings if not says(heading, "date")]
    is_money = (says(each, "amount") or says(each, "out") or says(each, "in") for each in others)
    return len(others) < len(headings) and any(is_money)


def _is_date(cell: Value) -> bool:
    """Five digits are a date only under a heading that says so."""
    return isinstance(cell, datetime.date) or (len(written(cell)) > 5 and bool(dates_of(cell)))


def _dated_at(cells: Sequence[Value]) -> int | None:
    """The place of a line's date, if it has an amount too."""
    first = next((at for at, cell in enumerate(cells) if cell and _is_date(cell)), None)
    return first if first is not None and any(map(amount_of, [*cells[:first], *cells[first + 1 :]])) else None


def _unheaded(lines: list[Line], where: str) -> list[Table]:
    """The table of a file that has no header, or one in words that are not listed."""
    places = [_dated_at(cells) for _, cells in lines[: 2 * ABOVE_THE_HEADER]]
    usual = Counter(place for place in places if place is not None).most_common(1)
    if not usual:
        return []
    start = places.index(usual[0][0])
    before = lines[start - 1][1] if start else []
    has_header = len(before) > 2 and not any(cell and (_is_date(cell) or amount_of(cell)) for cell in before)
    return [_table(lines[:start], before if has_header else (), lines[start:], where)]


def _table(above: list[Line], header: Sequence[Value], lines: list[Line], where: str) -> Table:
    table = Table(above, lines, len(header) or None)
    # Sums and footers would spoil the types of a short table.
    dated = [cells for _, cells in lines if any(cell and _is_date(cell) for cell in cells) and len(cells) > 1]
    dated = dated or [cells for _, cells in lines]
    columns = [
        Column(at, str(heading or ""), [cell for cell in cells if cell is not None])
        for at, (heading, *cells) in enumerate(itertools.zip_longest(header, *dated))
    ]
    if not lines:
        return table
    dates = [each for each in columns if each.says("date") and each.holds(dates_of)]
    dates = dates or [each for each in columns if each.holds(_is_date) and not each.says("amount", "aside")]
    dates = dates or [each for each in columns if each.says("date")][:1]  # whose first line then gets a message
    table.dates = sorted(dates, key=lambda each: (each.says("other_date"), not each.says("purchase_date")))
    others = [each for each in columns if each not in dates]
    currencies = [each for each in others if each.holds(lambda cell: currencies_of(plain(written(cell))))]
    table.direction = next((each for each in others if _holds_directions(each)), None)
    others = [each for each in others if each not in (*currencies, table.direction)]
    _find_amounts(table, others, currencies, dated, where)
    others = [each for each in others if each.cells and each not in (*table.amounts, table.foreign, table.balance)]
    table.status = next((each for each in others if each.says("status")), None)
    table.card = next((each for each in others if each.says("card") and each.holds(_ends_in_four_digits)), None)
    worded = [each for each in others if each is not table.status and _word_count(each)]
    table.texts = [each for each in worded if each.says("text") and not each.says("aside")]
    # The names may stand under a heading that is not listed, beside a column that says only "Card payment".
    wordiest = max((each for each in worded if not (table.texts and each.says("aside"))), key=_word_count, default=None)
    if wordiest and _word_count(wordiest) > 2 * sum(map(_word_count, table.texts)):
        table.texts = sorted([*table.texts, wordiest], key=lambda each: each.at)
    return table


def _holds_directions(column: Column) -> bool:
    """A dash may also stand for no amount."""
    return column.holds(direction_of) and {*column.cells} != {"-"} and not any(map(amount_of, column.cells[:_SAMPLE]))


def _word_count(column: Column) -> int:
    return len({word for cell in column.cells for word in words_in(written(cell))})


def _is_worded(cell: Value) -> bool:
    text = written(cell)
    return sum(map(str.isalpha, text)) > sum(map(str.isdigit, text))


def _ends_in_four_digits(cell: Value) -> bool:
    return written(cell)[-4:].isdigit()


def _find_amounts(
    table: Table, columns: list[Column], currencies: list[Column], lines: list[list[Value]], where: str
) -> None:
    numbers = [each for each in columns if each.holds(amount_of)]
    table.balance = next((each for each in numbers if each.says("balance")), None)
    # A column of amounts may be empty, or have a mistake in its only line.
    headed = [each for each in columns if each.says("amount", "out", "in") or is_only(each.heading, "received")]
    headed = [each for each in headed if not each.says("balance", "aside")]
    headed = [each for each in headed if not each.holds(_is_worded)] or ([] if numbers else headed)
    own = [each for each in headed if not each.says("foreign")] or headed
    paid, received = (
        next((each for each in own if _is_side(each, side, other)), None)
        for side, other in (("out", "in"), ("in", "out"))
    )
    signed = [each for each in own if each not in (paid, received) and each.cells]

    def currency_of(amount: Column) -> Column | None:
        if len(currencies) == len(headed) and amount in headed:
            return currencies[headed.index(amount)]
        alike = [each for each in currencies if each.says("foreign") == amount.says("foreign")]
        return min(alike or currencies, key=lambda each: abs(each.at - amount.at - 0.1), default=None)

    def likeness_to_the_accounts(column: Column) -> tuple[bool, int, int]:
        is_billed = column.says("billed") or bool(currencies_in(column.heading))
        return is_billed, len(column.cells), -len({*beside.cells}) if (beside := currency_of(column)) else 0

    if (paid and received) or ((paid or received) and not signed):
        table.paid, table.received = paid, received
    elif signed:
        table.signed = max(signed, key=likeness_to_the_accounts)
    else:
        _find_unheaded_amounts(table, [each for each in numbers if not each.says("aside", "balance")], lines, where)
    if not table.amounts:
        return
    main = table.amounts[0]
    # The other side may have a heading that is not listed. It is filled only where this one is not.
    for other in numbers if len(table.amounts) == 1 else ():
        if not other.says("aside", "balance", "foreign") and _are_sides(main, other, lines):
            table.signed, (table.paid, table.received) = None, (other, main) if table.received else (main, other)
            break
    second = [each for each in headed if each not in table.amounts and each.cells]
    second = [each for each in second if each.says("foreign")] or [
        each for each in second if currency_of(each) is not currency_of(main) or currencies_in(main.heading)
    ]
    table.foreign, table.currency = next(iter(second), None), currency_of(main)
    table.foreign_currency = table.foreign and currency_of(table.foreign)
    if (shared := table.currency) and (
        (shared.says("foreign") and not main.says("foreign"))
        or (table.foreign and currencies_in(main.heading))
        or (shared is table.foreign_currency and (shared.at > main.at + 1 or len({*shared.cells}) > 1))
        or len(shared.cells) < _MOST * sum(len(each.cells) for each in table.amounts)
    ):
        table.currency = None


def _is_side(column: Column, side: str, other: str) -> bool:
    """A word such as "in" is a side only where it is the whole heading."""
    direction = {"out": "paid", "in": "received"}[side]
    return (column.says(side) or is_only(column.heading, direction)) and not column.says(other)


def _are_sides(one: Column, other: Column, lines: list[list[Value]]) -> bool:
    filled = (cells for cells in lines if _size(other(cells)))
    return any(map(_size, other.cells)) and not any(_size(one(cells)) for cells in filled)


def _find_unheaded_amounts(table: Table, numbers: list[Column], lines: list[list[Value]], where: str) -> None:
    numbers = [each for each in numbers if any(_CENTS.search(written(cell)) for cell in each.cells)] or numbers
    numbers = [each for each in numbers if len(each.cells) < 2 or len({*each.cells}) > 1] or numbers
    numbers = list({tuple(each.cells): each for each in numbers}.values())  # a card may repeat the amount as billed
    table.balance = table.balance or next((each for each in numbers if _is_balance(each, numbers, lines)), None)
    numbers = [each for each in numbers if each is not table.balance]
    full = [each for each in numbers if len(each.cells) > _MOST * len(lines)]
    if len(numbers) == 2 and _are_sides(numbers[0], numbers[1], lines):
        table.paid, table.received = numbers
    elif len(full or numbers) == 1:
        table.signed = (full or numbers)[0]
    elif numbers:
        places = " and ".join(str(each.at + 1) for each in full or numbers)
        raise InputError(f"{where}: columns {places} may each hold the amounts: head the right one 'Amount'")


def _is_balance(column: Column, numbers: list[Column], lines: list[list[Value]]) -> bool:
    """Whether it moves from line to line by another column's amount."""
    steps = list(itertools.pairwise(lines[:_SAMPLE]))

    def is_moved(one: list[Value], other: list[Value]) -> bool:
        moves = {_size(each(cells)) for each in numbers if each is not column for cells in (one, other)} - {0}
        before, after = _size(column(one)), _size(column(other))
        return bool(before and after and moves & {abs(before - after), before + after})

    return 2 * sum(itertools.starmap(is_moved, steps)) > len(steps)


def _size(cell: Value) -> Decimal:
    """Its largest reading, without a sign."""
    amount = amount_of(cell)
    return max(abs(Decimal(str(value))) for value in amount.readings.values()) if amount else Decimal(0)
