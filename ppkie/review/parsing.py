"""What a person types or clicks, as a value. Where it can mean several, they are asked."""

from __future__ import annotations

import datetime
import re
from collections.abc import Sequence
from decimal import Decimal

from ppkie import values
from ppkie.data.readers.values_file.cells import readings_of
from ppkie.structures.record import Value
from ppkie.values import Conventions
from ppkie.values.currency import currency_votes
from ppkie.values.signs import currencies_of

_MOST_CHOICES = 8
_DOTTED_DATE = re.compile(r"\d\d?\. ?\d\d?\. ?(\d\d|\d{4})")
_PLAIN_NUMBER = re.compile(r"-?[0-9]{1,40}(\.[0-9]{1,40})?")
_LETTERS = re.compile(r"[^\W\d_]+\$?")
_UNITS = frozenset({"x", "kg", "g", "l", "ml", "m", "h", "lb", "pc", "pcs"})
EXAMPLES = {
    "amount": "an amount, such as 12.50 or 12,50",
    "number": "a number, such as 2 or 1,5",
    "date": "a date, such as 3.4.21 or 2021-04-03",
    "time": "a time, such as 14:05",
    "currency": "a currency, such as EUR or €",
}


def typed_values(text: str, kind: str, page: Conventions) -> list[Value]:
    """Every value that a typed text can mean, with the likeliest on this page first. `kind` may be `currency`.

    The page's conventions only give the order, since people type in their own way whatever a page prints.
    """
    if kind == "currency":
        return list(currencies_of(text)[:_MOST_CHOICES])
    if kind not in ("amount", "number", "date", "time"):
        return [text]
    if kind in ("amount", "number") and not all(_is_sign(word, kind) for word in _LETTERS.findall(text)):
        return []  # `12.5o` is a slip of the finger
    if kind == "date" and text.isdigit() and len(text) != 8:
        text = "/".join(re.findall("..", text)) if len(text) == 6 else ""
    readings = readings_of(text, kind)
    if kind == "date" and _DOTTED_DATE.fullmatch(text):
        # Wherever dates are typed with dots, the day comes first.
        return [readings["DMY"]] if "DMY" in readings else []
    if page.date_order != "YMD" and len(readings) > 1:
        readings.pop("YMD", None)
    usual = page.date_order if kind == "date" else page.decimal_mark
    return list(dict.fromkeys(readings[way] for way in sorted(readings, key=lambda way: way != usual)))


def printed_values(text: str, kind: str, page: Conventions) -> list[Value]:
    """The values in a text of the page, which may hold a key and other words too."""
    found: Sequence[Value] = []
    if kind == "amount":
        ways = [page] if values.find_amounts(text, page) else [Conventions(decimal_mark=mark) for mark in (".", ",")]
        found = [each.value for way in ways for each in values.find_amounts(text, way)]
    elif kind == "number":
        number = values.parse_number(text, page)
        found = [each.value for each in values.find_rates(text)] or ([] if number is None else [number])
    elif kind == "date":
        dates = values.find_dates(text, page)
        found = [date for each in dates for date in ([each.value] if each.value else each.readings)]
    elif kind == "time":
        found = [each.value for each in values.find_times(text) or values.find_times(text, loose=True)]
    elif kind == "currency":
        for sign in currency_votes([text], page)[:1]:
            found = [sign.value] if sign.share >= 0.5 else list(currencies_of(text[sign.start : sign.end]))
    elif kind == "phone":
        found = [each.value for each in values.find_phones(text)] or [text]
    elif kind == "identifier":
        codes = values.find_ibans(text) or values.find_tax_ids(text) or values.find_identifiers(text)
        found = [each.value for each in codes] or [text]
    else:
        found = [text]
    return list(dict.fromkeys(found))[:_MOST_CHOICES] or typed_values(text, kind, page)


def as_typed(value: Value) -> str:
    """As JSON has the value."""
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    return f"{value:f}" if isinstance(value, Decimal) else value or ""


def is_json_value(text: str, value_type: str) -> bool:
    """Whether it is as `as_typed` writes one. An amount such as 1e999999999 would fill the memory when written out."""
    if value_type in ("amount", "number"):
        return bool(_PLAIN_NUMBER.fullmatch(text))
    if value_type in ("date", "time"):
        try:
            getattr(datetime, value_type).fromisoformat(text)
        except ValueError:
            return False
    return True


def _is_sign(word: str, kind: str) -> bool:
    return word.casefold() in _UNITS if kind == "number" else bool(currencies_of(word)) and len(word) > 1
