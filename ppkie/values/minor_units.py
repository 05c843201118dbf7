"""How many decimals an amount is written with."""

from __future__ import annotations

from decimal import Decimal

from babel.core import get_global
from babel.numbers import get_currency_precision


def with_minor_units(amount: Decimal, currency: object) -> Decimal:
    """The same number with its currency's decimals: 12.50 EUR, 1200 JPY. Only zeros come or go, so 1.799 EUR stays.

    Where `currency` is no ISO 4217 code, the amount stays as it is.
    """
    if not isinstance(currency, str) or currency not in get_global("all_currencies"):
        return amount
    whole, _, decimals = f"{amount:f}".partition(".")
    return Decimal(f"{whole}.{decimals.rstrip('0').ljust(get_currency_precision(currency), '0')}")
