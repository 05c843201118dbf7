"""Every way to read one typed cell. A cell holds a value and nothing else, so this is stricter than reading a page."""

from __future__ import annotations

import datetime
import re
from decimal import Decimal

from ppkie.structures.record import Value
from ppkie.structures.text import plain
from ppkie.values import Conventions, find_dates, find_times

# A value by the date order or decimal mark that gives it, or under ANY where the cell needs neither.
Readings = dict[str, Value]
ANY = ""

_SIGN = r"(?:[^\W\d_]{0,4}[^\w\s.,()+'/:#-][A-Z]{0,3}|[^\W\d_]{1,4}\.?)"  # $, US$, $US, €, %, EUR, Fr.
_NUMBER = re.compile(
    rf"(?P<before>[-+(]?) ?(?:{_SIGN} ?)?(?P<inside>[-(]?) ?(?P<digits>[.,]?\d(?:[\d.,' ]{{0,30}}\d)?)(?:[.,]-+)?"
    rf"(?P<after>[-)]?) ?(?P<sign>{_SIGN})? ?(?P<last>[-)]?)"
)
_GROUPED = re.compile(r"\d*|[1-9]\d{0,2}(?P<mark>[.,' ])(?:\d{2,3}(?P=mark))*\d{3}")
_CLOCK = r"(?:[ T,]+\d\d?:\d\d[\d:.]*(?: ?[AaPp][Mm]|Z| ?[-+]\d\d:?\d\d)?)?"
_NUMERIC_DATE = re.compile(rf"\(?(\d{{1,4}}) ?([-/. ]) ?(\d\d?) ?\2 ?(\d{{1,4}})\.?{_CLOCK}\)?")
_WORKBOOK_DAY_ZERO = datetime.date(1899, 12, 30)
_WORKBOOK_DAYS = range(20_000, 70_000)  # 1954 to 2091
_SCIENTIFIC = re.compile(r"-?\d[.,](?P<fraction>\d+)E(?P<exponent>[-+]\d\d?)")  # a spreadsheet may have rounded it
_LONGEST = 60  # characters of an amount, a date or a time


def written(cell: Value) -> str:
    return format(cell, "f") if isinstance(cell, Decimal) else str(cell)


def readings_of(cell: Value, kind: str) -> Readings:
    """Empty where the cell is not of this type."""
    if kind in ("amount", "number"):
        return {ANY: cell} if isinstance(cell, Decimal) else _numbers(_short(cell))
    if kind == "date":
        return {ANY: cell} if isinstance(cell, datetime.date) else _dates(_short(cell))
    if kind == "time":
        times = find_times(_short(cell), loose=True)
        return {ANY: times[0].value} if len(times) == 1 else {}
    return {} if _SCIENTIFIC.fullmatch(written(cell)) else {ANY: " ".join(written(cell).split())}


def _short(cell: Value) -> str:
    return " ".join(plain(written(cell)).split()) if len(written(cell)) <= _LONGEST else ""


def _numbers(text: str) -> Readings:
    if (power := _SCIENTIFIC.fullmatch(text)) and len(power["fraction"]) >= int(power["exponent"]) + 2:
        return {ANY: Decimal(text.replace(",", "."))}  # it has kept its cents
    match = _NUMBER.fullmatch(text)
    if not match:
        return {}
    is_negative = bool({"-", "("} & set(match.group("before", "inside", "after", "last"))) or match["sign"] == "CR"
    found: Readings = {}
    for mark in ".,":
        whole, _, fraction = match["digits"].partition(mark)
        if _GROUPED.fullmatch(whole) and (fraction.isdigit() or mark not in match["digits"]):
            digits = re.sub(r"\D", "", whole) or "0"
            found[mark] = Decimal(f"{'-' * is_negative}{digits}.{fraction}")
    return {ANY: found["."]} if len(found) == 2 and found["."] == found[","] else found


def _dates(text: str) -> Readings:
    if match := _NUMERIC_DATE.fullmatch(text):
        first, second, third = match.group(1, 3, 4)
    elif text.isdigit() and len(text) == 8:
        first, second, third = text[:2], text[2:4], text[4:]
        if date := _date(text[:4], text[4:6], text[6:]):
            return {ANY: date}
    elif text.isdigit():
        # A date whose cell has lost its format is a count of days.
        return {ANY: _WORKBOOK_DAY_ZERO + datetime.timedelta(int(text))} if int(text) in _WORKBOOK_DAYS else {}
    else:
        named = find_dates(text, Conventions())
        return {ANY: named[0].value} if len(named) == 1 and named[0].value else {}
    found = {"DMY": _date(third, second, first), "MDY": _date(third, first, second), "YMD": _date(first, second, third)}
    return {ANY if len(first) == 4 else order: date for order, date in found.items() if date}


def _date(year: str, month: str, day: str) -> datetime.date | None:
    try:
        date = datetime.datetime.strptime(f"{year} {month} {day}", "%y %m %d" if len(year) == 2 else "%Y %m %d").date()
    except ValueError:
        return None
    return date if 1900 <= date.year < 2100 else None
