"""A column's type, and the date order or decimal mark that its cells show together."""

from __future__ import annotations

import datetime
import re
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal

from ppkie.data.readers.values_file.cells import ANY, Readings, readings_of, written
from ppkie.data.readers.values_file.known import Cells, Known
from ppkie.structures.record import Value

_MOST = 0.8  # the share of cells that must fit a type; the others are slips of the hand
_SLIPS = 0.1  # up to this share of the telling cells may go against a column's convention
_NAMES_AN_IDENTIFIER = re.compile(r"(^|_)(no|nr|num|id|ref|code|zip|iban|sku)($|_)|number|nummer|referen|#|号")
_NAMES_AN_AMOUNT = re.compile(r"amount|total|price|cost|gross|betrag|montant|金额|(^|_)(net|vat|tax|fee|sum)")
_NAMES_A_NUMBER = re.compile(r"quantity|qty|(^|_)(rate|count|hours|weight|percent)|%")
_NAMES_A_PHONE = re.compile(r"phone|mobile|(^|_)(tel|fax)|电话")


def proposed_type(name: str, cells: Sequence[Value]) -> str:
    """The type that most cells fit. The name decides only among those that fit, as for a column of whole numbers."""
    texts = [written(cell) for cell in cells]

    def mostly(pattern: str) -> bool:
        return sum(bool(re.search(pattern, text[:200])) for text in texts) >= _MOST * len(texts)

    def fits(kind: str, is_named_so: object = False) -> bool:
        return sum(bool(readings_of(cell, kind)) for cell in cells) >= (0.5 if is_named_so else _MOST) * len(cells)

    if 2 * sum(bool(re.search(r"\d", text)) for text in texts) < max(len(texts), 1):
        return "text"
    if _NAMES_A_PHONE.search(name):
        return "phone"
    if _NAMES_AN_IDENTIFIER.search(name) and not (mostly(r"[.,]\d\d\b") and _NAMES_AN_AMOUNT.search(name)):
        return "identifier"
    names_a_date = re.search("date|datum|日期", name)
    if fits("date", names_a_date) and (names_a_date or not mostly(r"^\d+$")):
        return "date"
    if mostly(r"^\d\d?:\d\d") and fits("time"):
        return "time"
    if fits("amount", _NAMES_AN_AMOUNT.search(name)):
        if _NAMES_A_NUMBER.search(name) or mostly("%"):
            return "number"
        has_cents = any(re.search(r"\d[.,]\d\d\b|[$€£¥₹]", text) for text in texts)
        if has_cents or _NAMES_AN_AMOUNT.search(name):
            return "amount"
        if mostly(r"\d[.,]\d|^-?\d{1,3}$"):
            return "number"
    return "identifier" if mostly(r"^\S+$|^[A-Z\d /.-]+$") and not mostly(r"[^\W\d_]{5}") else "text"


def conventions_shown(column: Sequence[Readings]) -> tuple[str, ...]:
    """The date orders or decimal marks that the column may follow. Several are left where no cell tells them apart."""
    column = [readings for readings in column if readings and ANY not in readings]
    counts = Counter(convention for readings in column for convention in readings)
    if not counts:
        return ()
    most = max(counts.values())
    if "YMD" in counts and len(counts) > 1 and not _may_be_year_first(column, counts):
        del counts["YMD"]
    best = [convention for convention, count in counts.items() if count == most]

    def is_rival(convention: str) -> bool:
        """Whether so many cells need it that the column must be a mixture."""
        against = sum(convention in readings and best[0] not in readings for readings in column)
        return against > _SLIPS * sum((convention in readings) != (best[0] in readings) for readings in column)

    return tuple(convention for convention in counts if convention in best or is_rival(convention))


def _may_be_year_first(column: Sequence[Readings], counts: Counter[str]) -> bool:
    """Nearly any `25/12/18` can be read year first. That counts where it reads more cells, or gives fewer years."""
    other = max(counts.keys() - {"YMD"}, key=counts.__getitem__)
    if counts["YMD"] != counts[other]:
        return counts["YMD"] > counts[other]

    def years(order: str) -> int:
        return len({date.year for readings in column if isinstance(date := readings.get(order), datetime.date)})

    return years("YMD") < years(other)


def known_from(cells: Cells, kind: str, conventions: Sequence[str]) -> Known:
    values: list[Value] = []
    open_readings: list[tuple[str, Value]] = []
    for cell in cells:
        readings = readings_of(cell, kind)
        fitting = {each: value for each, value in readings.items() if each in (ANY, *conventions)}
        # A cell that goes against its column can still be plain, as 12/25/2018 is among dates with the day first.
        fitting = fitting or {each: value for each, value in readings.items() if each != "YMD"}
        values += fitting.values()
        if len(set(fitting.values())) > 1:
            open_readings += fitting.items()
    texts = tuple(map(written, cells))
    if kind == "amount":
        values = [_with_cents(value) for value in values]
    return Known(texts, tuple(dict.fromkeys(values)), tuple(open_readings))


def _with_cents(value: Value) -> Value:
    """A spreadsheet drops the last zero of 12.50."""
    is_short = isinstance(value, Decimal) and value.as_tuple().exponent == -1
    return Decimal(f"{value}0") if is_short else value
