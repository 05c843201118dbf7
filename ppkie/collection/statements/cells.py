"""What one cell of a statement may be: a date, an amount with its marks, or a currency."""

from __future__ import annotations

import datetime
import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from ppkie.collection.statements.statement import Money
from ppkie.collection.statements.words import is_only, words_in
from ppkie.data.readers.values_file.cells import Readings, readings_of, written
from ppkie.structures.record import Value
from ppkie.structures.text import plain
from ppkie.values.signs import currencies_of, find_signs, is_doubtful, listed

_MARKED = re.compile(r"(.*[\d)€$£]) ?([^\W\d_]{1,6})\.?|([^\W\d_]{1,2}) (.*\d)")
_POWER = re.compile(r"-?[\d.,]+[Ee][-+]\d+")
_NUMBER = r"\d(?:[\d.,']{0,20}\d)?"
_ENDS_IN_NUMBER, _STARTS_WITH_NUMBER = (
    re.compile(rf"(?<![\w.,/])({_NUMBER}) ?$"),
    re.compile(rf"[ :-]{{0,3}}({_NUMBER})"),
)
_MOST_WORDS_IN_A_DATE = 4  # a weekday, a month, "pm" and a time zone


class Amount(NamedTuple):
    """`direction` is 1 where a mark such as DR says that it was paid, and -1 where one says that it was received."""

    readings: Readings
    direction: int = 0
    has_plus: bool = False


@lru_cache(2**14)
def dates_of(cell: Value) -> Readings:
    if isinstance(cell, datetime.date):
        return readings_of(cell, "date")
    text = written(cell)
    may_be = len(words_in(text)) <= _MOST_WORDS_IN_A_DATE and len(re.findall(r"\d", text)) >= 3
    return readings_of(text, "date") if may_be else {}


def amount_of(cell: Value) -> Amount | None:
    if not isinstance(cell, str):
        return Amount(readings) if (readings := readings_of(cell, "amount")) and isinstance(cell, Decimal) else None
    text, direction = " ".join(plain(cell).split()), 0
    if (marked := _MARKED.fullmatch(text)) and (direction := direction_of(marked[2] or marked[3])):
        text = marked[1] or marked[4]
    if _POWER.fullmatch(text):
        return Amount(readings) if (readings := readings_of(text.upper(), "amount")) else None
    # The reader of values takes any short word for a currency, but "Shop 12" is a name.
    if not all(currencies_of(word) or currencies_of(f"{word}$") for word in re.findall(r"[^\W\d_]+", text)):
        return None
    readings = readings_of(text.replace("+", "").strip(), "amount")
    return Amount(readings, direction, "+" in text) if readings else None


def direction_of(cell: Value) -> int:
    text = written(cell)
    if any(map(str.isdigit, text)):
        return 0
    return (text == "-" or is_only(text, "paid")) - (text == "+" or is_only(text, "received"))


def currencies_in(text: str) -> tuple[str, ...]:
    """Those that the text's first sign or code may stand for, the likeliest first."""
    text = plain(text)
    signs = (text[start:end] for start, end in find_signs(text))
    return next((currencies_of(sign) for sign in signs if not is_doubtful(sign)), ())


def money_in(text: str) -> tuple[Money, ...]:
    """Every reading of each number that stands beside a currency, as in `12.50 USD at 1.08`."""
    text, found = plain(text), []
    for start, end in find_signs(text):
        code = currencies_of(text[start:end])[0]
        sides = _ENDS_IN_NUMBER.search(text, max(start - 24, 0), start), _STARTS_WITH_NUMBER.match(text, end)
        numbers = [Decimal(str(value)) for side in sides if side for value in readings_of(side[1], "amount").values()]
        # The other number beside a code is a branch's or a rate.
        with_cents = [number for number in numbers if number.as_tuple().exponent == -2]
        found += [(each, code) for each in (code not in listed("without_cents") and with_cents) or numbers if each]
    return tuple(found)
