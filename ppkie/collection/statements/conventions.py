"""A statement's date order and decimal mark, which its lines show together."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Sequence
from typing import Any

from ppkie.collection.statements.cells import dates_of
from ppkie.collection.statements.words import words_in
from ppkie.data.readers.values_file.cells import ANY, Readings, written
from ppkie.data.readers.values_file.columns import conventions_shown
from ppkie.structures.record import Value
from ppkie.utils.errors import InputError
from ppkie.values import Conventions
from ppkie.values.signs import listed

# Evidence for a date order, in logarithms of odds.
_ENOUGH, _OF_A_LOCALE, _MOST_OF_A_SHORT_PERIOD = 4, 9, 4.5
_A_DATE = re.compile(r"\d{1,2}[-/.]\d{1,2}[-/.]\d{4}")


def read_as(readings: Readings, convention: str) -> Any:
    """None where the cell goes against its column, and has several readings of its own."""
    own = {value for each, value in readings.items() if each != "YMD"}
    return readings.get(convention, own.pop() if len(own) == 1 else None)


def date_order(
    dates: Sequence[tuple[str, Value]], others: Sequence[Value], texts: Sequence[str], mark: str, given: Conventions
) -> str:
    """`dates` has the place and the date of each line. `others` are their further dates, and the title's cells."""
    cells = [cell for _, cell in dates] + [each for cell in others for each in _A_DATE.findall(str(cell)) or [cell]]
    readings = [found for cell in cells if (found := dates_of(cell))]
    orders = conventions_shown(readings)
    if (
        len(orders) > 1
        and "YMD" not in orders
        and given.date_order == "YMD"
        and all("YMD" in each for each in readings)
    ):
        return "YMD"
    unclear = [(where, cell) for where, cell in dates if len({*map(dates_of(cell).get, orders)} - {None}) > 1]
    if not unclear:
        return orders[0] if orders else ANY
    where, cell = unclear[0]
    if any(ANY not in each and not each.keys() >= {*orders} for each in readings):
        raise InputError(f"{where}: '{cell}' is unclear, since some dates have the day first and others the month")

    days = {order: [read_as(dates_of(each), order) for _, each in dates] for order in orders}
    # A statement covers a short period, unless all that it has is a monthly payment.
    count = min(len({*days[orders[0]]}), len({words_in(text) for text in texts}))
    spreads = {order: (count - 1) * math.log((max(each) - min(each)).days + 7) for order, each in days.items()}
    is_european = mark == "," or bool(re.match(r"\d+\.", written(cell)))

    def evidence(order: str) -> float:
        steps = [after > before for before, after in itertools.pairwise(days[order]) if after != before]
        in_order = len({*steps}) == 1 and math.lgamma(len(steps) + 2) - math.log(2)  # of n! orders, two are sorted
        spread = min(spreads[order] - min(spreads.values()), _MOST_OF_A_SHORT_PERIOD)
        expected = (order == given.date_order) - 3 * (order == "MDY" and is_european)
        return in_order - spread + _OF_A_LOCALE * expected

    best, second = sorted(orders, key=evidence, reverse=True)[:2]
    if evidence(best) - evidence(second) < _ENOUGH:
        raise InputError(
            f"{where}: the date '{cell}' is ambiguous: no line shows which number is the day and which the month; "
            "give a locale, such as --locale en_GB or en_US"
        )
    return best


def decimal_mark(amounts: Sequence[tuple[str, Value, Readings]], currency: str | None, given: Conventions) -> str:
    """`amounts` has the place, the cell and the readings of each amount and balance."""
    marks = conventions_shown([readings for _, _, readings in amounts])
    unclear = [each for each in amounts if len({*each[2].values()}) > 1]
    if len(marks) < 2 or not unclear:
        return marks[0] if len(marks) == 1 else ANY
    where, cell, readings = unclear[0]
    if all(len(readings) > 1 or ANY in readings for _, _, readings in amounts):
        by_size = sorted(readings, key=lambda mark: abs(read_as(readings, mark)))
        # Only dinars have three decimals, and then on every line.
        if currency or len(unclear) < len(amounts):
            return by_size[0] if currency in listed("with_thousandths") else by_size[1]
        if given.decimal_mark:
            return given.decimal_mark
    raise InputError(
        f"{where}: the amount '{cell}' is ambiguous: the lines do not show which mark is decimal; "
        "write it with its cents, or give a locale, such as --locale de_DE or en_US"
    )
