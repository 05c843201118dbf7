"""From a bank's or a card's file to its payments."""

from __future__ import annotations

import bisect
import datetime
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from ppkie.collection.statements.cells import amount_of, dates_of, money_in
from ppkie.collection.statements.columns import Table, fit, tables_in
from ppkie.collection.statements.conventions import date_order, decimal_mark, read_as
from ppkie.collection.statements.currencies import Title, currencies_of_rows, titles_in
from ppkie.collection.statements.rows import LONGEST_DETAILS, Row, payments_among, rows_of
from ppkie.collection.statements.signs import spent
from ppkie.collection.statements.statement import Entry, Statement
from ppkie.collection.statements.words import words_in
from ppkie.data.readers.values_file.cells import written
from ppkie.data.readers.values_file.lines import read_sheets
from ppkie.structures import Payment
from ppkie.utils.errors import InputError
from ppkie.utils.limits import Limit
from ppkie.utils.log import logger
from ppkie.values import Conventions
from ppkie.values.locales import locale_conventions
from ppkie.values.minor_units import with_minor_units

STATEMENT_LINES = Limit(100_000, "lines in a statement")

_PENDING_DAYS = 7
_MASKED_CARD = re.compile(r"(?:[Xx*•]{2}|\.{3})[ -]?(\d{4})\b")
_OTHER_FORMATS = "pdf png jpg jpeg tif tiff webp heic doc docx htm html xml json ofx qfx qif sta mt940 zip"


def read_statement(path: str | Path, locale: str | None = None) -> Statement:
    """Read a CSV or XLSX file. `locale` decides the date order and the decimal mark where the file does not.

    statement = read_statement("march.csv")
    statement.payments[0]    # Payment(line=5, date=date(2024, 3, 4), amount=Decimal("12.50"), currency="EUR", ...)
    """
    path, given = Path(path), locale_conventions(locale) if locale else Conventions()
    if (suffix := path.suffix[1:].lower()) in _OTHER_FORMATS.split():
        raise InputError(f"{path}: a statement is not read from {suffix.upper()}: give the bank's CSV or XLSX export")
    found, has_table = {}, False
    for where, name, lines in read_sheets(path, fit, STATEMENT_LINES):
        tables = [table for table in tables_in(lines, where) if not table.lines or (table.dates and table.amounts)]
        filled = [(table, rows) for table in tables if (rows := list(rows_of(table, where)))]
        titles = titles_in(lines, [row for _, rows in filled for row in rows])
        read = [_read(table, rows, titles, given) for table, rows in filled]
        entries = sorted((entry for entries, _ in read for entry in entries), key=lambda entry: entry.payment.line)
        has_table = has_table or bool(tables)
        if entries:
            found[name] = Statement(path, tuple(entries), max(votes for _, votes in read))
    if not has_table:
        raise InputError(f"{path}: this is no statement: it has no column of dates beside one of amounts")
    if len(found) > 1:
        raise InputError(f"{path}: the sheets {', '.join(found)} all have payments: save the one to match as a file")
    if not found:
        logger.warning(f"{path}: the statement has no payments, so no document gets one")
    return next(iter(found.values()), Statement(path, ()))


def _read(table: Table, rows: list[Row], titles: list[Title], given: Conventions) -> tuple[list[Entry], float]:
    """The entries, and how many documents it takes to turn their signs."""
    numbers = [(row.where, column(row.cells), each.readings) for row in rows for column, each in row.amounts.items()]
    balances = ((row.where, table.balance(row.cells)) for row in rows if table.balance)
    numbers += [(where, cell, found.readings) for where, cell in balances if (found := amount_of(cell))]
    mark = decimal_mark(numbers, currencies_of_rows(table, rows[:1], titles, given)[0], given)
    if not (rows := payments_among(rows, table, mark)):
        return [], 0
    currencies = currencies_of_rows(table, rows, titles, given)
    others = [cell for row in rows for cell in row.dates[1:]] + [cell for _, cells in table.above for cell in cells]
    order = date_order([(row.where, row.dates[0]) for row in rows], others, [row.text for row in rows], mark, given)
    amounts, votes = spent(table, rows, mark)
    # A spreadsheet drops the last zero of 12.50.
    usual_decimals = "USD" if any(amount != int(amount) for amount in amounts) else None
    entries = []
    for row, amount, currency in zip(rows, amounts, currencies, strict=True):
        days = [day for cell in row.dates if (day := read_as(dates_of(cell), order))]
        if not days:
            raise InputError(f"{row.where}: the date '{row.dates[0]}' is not in the order of the others")
        payment = Payment(row.line, days[0], with_minor_units(amount, currency or usual_decimals), currency, row.text)
        entries.append(_entry(table, row, payment, min(days)))
    return [entry for entry in _without_booked_twice(entries, rows) if entry.payment.amount], votes


def _entry(table: Table, row: Row, payment: Payment, day: datetime.date) -> Entry:
    details = row.details(without=(*table.dates, *table.amounts, table.balance, table.foreign))
    if table.foreign and (foreign := table.foreign(row.cells)):
        code = (table.foreign_currency and table.foreign_currency(row.cells)) or table.foreign.heading
        printed = money_in(f"{written(foreign).strip('()-')} {code}"[:LONGEST_DETAILS])
    else:
        # Without a header, an amount and its currency may stand in two cells.
        printed = money_in(details if table.width else details.replace(" | ", " "))
    masked = _MASKED_CARD.search(row.text)
    card = written(table.card(row.cells) or "")[-4:] if table.card else masked and masked[1]
    return Entry(payment, day, details, printed, card or None)


def _without_booked_twice(entries: list[Entry], rows: list[Row]) -> Iterator[Entry]:
    """A pending payment counts, unless a later line books it, or one with its very time. A line books only one."""
    step = -1 if entries[0].day > entries[-1].day else 1
    lines = sorted(zip(entries, rows, strict=True), key=lambda each: (each[0].day, step * each[1].line))
    booked, times = defaultdict(list), set()
    for at, (entry, row) in enumerate(lines):
        if not row.is_pending:
            booked[key := (entry.payment.amount, words_in(row.text))].append(at)
            times.add((key, row.dates[0]))
    for at, (entry, row) in enumerate(lines):
        if row.is_pending:
            own = booked[key := (entry.payment.amount, words_in(row.text))]
            if (key, row.dates[0]) in times and re.search(r"[1-9]\d?:\d|:0?[1-9]", str(row.dates[0])):
                continue
            later = bisect.bisect(own, at)
            if later < len(own) and (lines[own[later]][0].day - entry.day).days < _PENDING_DAYS:
                del own[later]
                continue
        yield entry
