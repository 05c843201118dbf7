"""Printed text to typed values.

conventions = infer_conventions(["SUMME 27,80", "MwSt 4,44", "03.04.21"])
parse_amount("1.234", conventions)            # Decimal("1234")
find_dates("03.04.21", conventions)[0].value  # datetime.date(2021, 4, 3)
"""

from ppkie.postprocess.values.amounts import find_amounts, parse_amount, parse_number
from ppkie.postprocess.values.conventions import infer_conventions
from ppkie.postprocess.values.currency import find_currency
from ppkie.postprocess.values.dates import find_dates
from ppkie.postprocess.values.found import Conventions, Found, FoundCurrency, FoundDate
from ppkie.postprocess.values.locales import check_locale
from ppkie.postprocess.values.phones import find_phones
from ppkie.postprocess.values.text import join_texts
from ppkie.postprocess.values.times import find_times

__all__ = [
    "Conventions",
    "Found",
    "FoundCurrency",
    "FoundDate",
    "check_locale",
    "find_amounts",
    "find_currency",
    "find_dates",
    "find_phones",
    "find_times",
    "infer_conventions",
    "join_texts",
    "parse_amount",
    "parse_number",
]
