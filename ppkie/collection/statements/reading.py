"""From a bank's or a card's file to its payments."""

from __future__ import annotations

import datetime
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from ppkie.collection.statements.cells import Amount, amount_of, currencies_in, dates_of, direction_of, money_in
from ppkie.collection.statements.columns import Column, Table, fit, tables_in
from ppkie.collection.statements.conventions import date_order, decimal_mark, read_as, spending_sign
from ppkie.collection.statements.statement import Entry, Statement
from ppkie.collection.statements.words import is_only, listed, says, words_in
from ppkie.data.readers.problems import shown
from ppkie.data.readers.values_file.cells import written
from ppkie.data.readers.values_file.lines import calculated, read_sheets
from ppkie.data.readers.values_file.sheets import Uncalculated
from ppkie.structures import Payment
from ppkie.structures.record import Value
from ppkie.structures.text import plain
from ppkie.utils.errors import InputError
from ppkie.utils.limits import Limit
from ppkie.values import Conventions
from ppkie.values.locales import calendar_names, currencies_on, locale_conventions
from ppkie.values.minor_units import with_minor_units
from ppkie.values.signs import currencies_of

STATEMENT_LINES = Limit(100_000, "lines in a statement")

_LONGEST_DETAILS = 1_000  # characters
_PENDING_DAYS = 7
_MASKED_CARD = re.compile(r"(?:[Xx*•]{2}|\.{3})[ -]?(\d{4})\b")
_SHARED_SIGNS = ("USD", "JPY", "SEK")  # the first currencies of $, ¥ and kr, whose others are common too


@dataclass
class _Row:
    """A line that has a payment, before the conventions are known. `dates` start with the one to show."""

    line: int
    where: str
    cells: list[Value]
    dates: list[Value]
    amounts: dict[Column, Amount]
    text: str
    is_pending: bool


def read_statement(path: str | Path, locale: str | None = None) -> Statement:
    """Read a CSV or XLSX file. `locale` decides the date order and the decimal mark where the file does not.

    statement = read_statement("march.csv")
    statement.payments[0]    # Payment(line=5, date=date(2024, 3, 4), amount=Decimal("12.50"), currency="EUR", ...)
    """
    path, given = Path(path), locale_conventions(locale) if locale else Conventions()
    found, has_table = {}, False
    for where, name, lines in read_sheets(path, fit, STATEMENT_LINES):
        tables = [table for table in tables_in(lines, where) if not table.lines or (table.dates and table.amounts)]
        read = [_read(table, rows, given) for table in tables if (rows := list(_rows(table, where)))]
        entries = sorted((entry for entries, _ in read for entry in entries), key=lambda entry: entry.payment.line)
        has_table = has_table or bool(tables)
        if entries:
            found[name] = Statement(path, tuple(entries), all(is_guessed for _, is_guessed in read))
    if not has_table:
        raise InputError(f"{path}: this is no statement: it has no column of dates beside one of amounts")
    if len(found) > 1:
        raise InputError(f"{path}: the sheets {', '.join(found)} all have payments: save the one to match as a file")
    return next(iter(found.values()), Statement(path, ()))


def _rows(table: Table, file: str) -> Iterator[_Row]:
    """Without sums, balances and declined payments. A line that may be a payment and cannot be read is an error."""
    dated = [line for line, cells in table.lines if any(dates_of(each(cells) or "") for each in table.dates)]
    dates: list[Value] = []
    for line, cells in table.lines:
        where, given = f"{file}:{line}", {column: column(cells) for column in table.amounts}
        own_dates: list[Value] = [cell for column in table.dates if (cell := column(cells)) and dates_of(cell)]
        text = " ".join(dict.fromkeys(written(cell) for each in table.texts if (cell := each(cells)) is not None))
        status = written(table.status(cells) or "") if table.status else ""
        is_balance = _is_balance(text) or any(_is_balance(str(column(cells))) for column in table.dates)
        if says(status, "declined") or is_balance or (not own_dates and _is_sum_or_pending(cells)):
            continue
        if own_dates and table.width and any(map(amount_of, cells[table.width :])):
            raise InputError(
                f"{where}: the line has {len(cells)} cells under {table.width} headings: "
                "put a value that holds the separator in quotes"
            )
        amounts = {column: amount for column, cell in given.items() if (amount := amount_of(cell))}
        for column, cell in given.items():
            if own_dates and column not in amounts and re.search(r"\w", written(calculated(cell, file) or "")):
                raise InputError(f"{where}: {shown(written(cell))} is no amount")
        if not any(value for amount in amounts.values() for value in amount.readings.values()):
            continue
        if not own_dates:
            date, is_inside = calculated(table.dates[0](cells), file), bool(dated) and dated[0] < line < dated[-1]
            if date is not None and (is_inside or not dated or re.match(r"\W*\d", written(date))):
                raise InputError(f"{where}: {shown(written(date))} is no date with a day, a month and a year")
            # Some banks give the date only on each day's first line.
            if not dates or not text:
                continue
        dates = own_dates or dates
        cells = [None if isinstance(cell, Uncalculated) else cell for cell in cells]
        yield _Row(line, where, cells, dates, amounts, " ".join(text.split()), says(status, "pending"))


def _is_balance(text: str) -> bool:
    words = (word for word in words_in(text) if word not in listed("small") and word not in calendar_names("months"))
    return " ".join(words) in listed("balances")


def _is_sum_or_pending(cells: list[Value]) -> bool:
    text = " ".join(cell for cell in cells if isinstance(cell, str))
    return says(text, "sums") or says(text, "balance") or says(text, "pending")


def _read(table: Table, rows: list[_Row], given: Conventions) -> tuple[list[Entry], bool]:
    """The entries, and whether their sign is a guess."""
    usual = _currency_of_all(table, given)
    currencies = [_currency(table, row, given) or usual for row in rows]
    numbers = [(row.where, column(row.cells), each.readings) for row in rows for column, each in row.amounts.items()]
    balances = ((row.where, table.balance(row.cells)) for row in rows if table.balance)
    numbers += [(where, cell, found.readings) for where, cell in balances if (found := amount_of(cell))]
    mark = decimal_mark(numbers, currencies[0], given)
    others = [cell for row in rows for cell in row.dates[1:]] + [cell for _, cells in table.above for cell in cells]
    order = date_order([(row.where, row.dates[0]) for row in rows], others, [row.text for row in rows], mark, given)
    amounts, is_guessed = _spent(table, rows, mark)
    # The sum may have a date too, and a petrol station the same name.
    sums = sum(amounts[:-1]), sum(amount for amount in amounts[:-1] if amount > 0)
    if says(rows[-1].text, "sums") and (amounts[-1] in sums or -amounts[-1] in sums):
        amounts[-1] = Decimal(0)
    # A spreadsheet drops the last zero of 12.50.
    usual_decimals = "USD" if any(amount != int(amount) for amount in amounts) else None
    entries = []
    for row, amount, currency in zip(rows, amounts, currencies, strict=True):
        days = [day for cell in row.dates if (day := read_as(dates_of(cell), order))]
        if not days:
            raise InputError(f"{row.where}: the date '{row.dates[0]}' is not in the order of the others")
        payment = Payment(row.line, days[0], with_minor_units(amount, currency or usual_decimals), currency, row.text)
        entries.append(_entry(table, row, payment, min(days)))
    return [entry for entry in _without_booked_twice(entries, rows) if entry.payment.amount], is_guessed


def _spent(table: Table, rows: list[_Row], mark: str) -> tuple[list[Decimal], bool]:
    """Each row's amount, positive where it was paid; and whether the sign is a guess."""

    def values(column: Column | None) -> list[Decimal]:
        return [read_as(row.amounts[column].readings, mark) if column in row.amounts else Decimal(0) for row in rows]

    def sizes(column: Column | None) -> list[Decimal]:
        """A column may have a minus on every line. One that goes against the others is a reversal."""
        own = values(column)
        return [-value for value in own] if sum(value < 0 for value in own) > sum(value > 0 for value in own) else own

    if not table.signed:
        amounts = [paid - received for paid, received in zip(sizes(table.paid), sizes(table.received), strict=True)]
        if any(column.says("out", "in") for column in table.amounts):
            return amounts, False
        directions = [0] * len(rows)
    else:
        amounts, marks = values(table.signed), [row.amounts[table.signed] for row in rows]
        stated = [direction_of(table.direction(row.cells) or "") if table.direction else 0 for row in rows]
        directions = [each.direction or direction for each, direction in zip(marks, stated, strict=True)]
        if min(amounts) > 0 and not any(directions):
            directions = [-each.has_plus for each in marks]
        if any(directions) and (min(amounts) > 0 or max(amounts) < 0):
            other_side = -1 if 1 in directions else 1
            sides = (side or _side(table, row, other_side) for side, row in zip(directions, rows, strict=True))
            return [abs(amount) * side for amount, side in zip(amounts, sides, strict=True)], False
    lines = zip([1 if each > 0 else -1 for each in amounts], directions, map(_details, rows), strict=True)
    sign, is_guessed = spending_sign(list(lines), bool(table.signed and table.balance))
    return [sign * amount for amount in amounts], is_guessed


def _side(table: Table, row: _Row, other_side: int) -> int:
    """Of a line with no direction. Where only one side is marked, as with CR, an empty cell is the other."""
    word = written(table.direction(row.cells) or "") if table.direction else ""
    if not words_in(word):
        return other_side
    return -1 if is_only(word, "repayments") or says(_details(row), "income") else 1


def _currency(table: Table, row: _Row, given: Conventions) -> str | None:
    stated = currencies_of(plain(written(table.currency(row.cells)))) if table.currency else ()
    return _one_of(stated or currencies_in(written(next(iter(row.amounts))(row.cells))), given)


def _currency_of_all(table: Table, given: Conventions) -> str | None:
    """By the heading of the amounts or the balance, or else by the title if that names only one."""
    headings = [column.heading for column in (*table.amounts, table.balance) if column]
    titles = {currencies_in(cell) for _, cells in table.above for cell in cells if isinstance(cell, str)} - {()}
    found = next(filter(None, map(currencies_in, headings)), titles.pop() if len(titles) == 1 else ())
    return _one_of(found, given)


def _one_of(codes: tuple[str, ...], given: Conventions) -> str | None:
    if (local := currencies_on(None).get(given.country or "")) in codes:
        return local
    return None if not codes or (len(codes) > 1 and codes[0] in _SHARED_SIGNS) else codes[0]


def _details(row: _Row) -> str:
    return " | ".join(written(cell) for cell in row.cells if cell is not None)[:_LONGEST_DETAILS]


def _entry(table: Table, row: _Row, payment: Payment, day: datetime.date) -> Entry:
    own = {column.at for column in (*table.dates, *table.amounts, table.balance, table.foreign) if column}
    cells = [written(cell) for at, cell in enumerate(row.cells) if cell is not None and at not in own]
    details = " | ".join(cells)[:_LONGEST_DETAILS]
    if table.foreign and (foreign := table.foreign(row.cells)):
        code = (table.foreign_currency and table.foreign_currency(row.cells)) or table.foreign.heading
        cells = [f"{written(foreign).strip('()-')} {code}"]
    # Without a header, an amount and its currency may stand in two cells.
    printed = money_in((" | " if table.width else " ").join(cells)[:_LONGEST_DETAILS])
    masked = _MASKED_CARD.search(row.text)
    card = written(table.card(row.cells) or "")[-4:] if table.card else masked and masked[1]
    return Entry(payment, day, details, printed, card or None)


def _without_booked_twice(entries: list[Entry], rows: list[_Row]) -> Iterator[Entry]:
    """A pending payment counts, unless a later line books it."""
    booked = defaultdict(set)
    for entry, row in zip(entries, rows, strict=True):
        if not row.is_pending:
            booked[entry.payment.amount, words_in(row.text)].add(entry.day.toordinal())
    for entry, row in zip(entries, rows, strict=True):
        days = range(entry.day.toordinal(), entry.day.toordinal() + _PENDING_DAYS)
        if not row.is_pending or booked[entry.payment.amount, words_in(row.text)].isdisjoint(days):
            yield entry
