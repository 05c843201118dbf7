"""Printed text to typed values.

conventions = infer_conventions(["SUMME 27,80", "MwSt 4,44", "03.04.21"])
parse_amount("1.234", conventions)            # Decimal("1234")
find_dates("03.04.21", conventions)[0].value  # datetime.date(2021, 4, 3)
"""

from ppkie.structures.text import join_texts
from ppkie.values.amounts import find_amounts, find_rates, parse_amount, parse_number
from ppkie.values.codes import find_ibans, find_identifiers, find_tax_ids
from ppkie.values.conventions import infer_conventions
from ppkie.values.dates import find_dates
from ppkie.values.found import Conventions, Found, FoundCode, FoundCurrency, FoundDate
from ppkie.values.locales import check_locale
from ppkie.values.phones import find_phones
from ppkie.values.times import find_times

__all__ = [
    "Conventions",
    "Found",
    "FoundCode",
    "FoundCurrency",
    "FoundDate",
    "check_locale",
    "find_amounts",
    "find_dates",
    "find_ibans",
    "find_identifiers",
    "find_phones",
    "find_rates",
    "find_tax_ids",
    "find_times",
    "infer_conventions",
    "join_texts",
    "parse_amount",
    "parse_number",
]
