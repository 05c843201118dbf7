"""Fields and warnings in a bookkeeper's words."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterable
from decimal import Decimal

from ppkie.review.parsing import as_typed
from ppkie.structures.record import Value
from ppkie.values.minor_units import with_minor_units

_LABELS = {
    "merchant_name": "Seller",
    "merchant_address": "Seller's address",
    "merchant_phone": "Seller's phone",
    "merchant_tax_id": "Seller's tax number",
    "customer_name": "Customer",
    "customer_address": "Customer's address",
    "merchant_country": "Seller's country",
    "card_last4": "Card's last digits",
    "iban": "IBAN",
}
_ADVICE_FOR_COMMANDS = re.compile(r"[:;] give a locale.*")


def label_of(name: str) -> str:
    return _LABELS.get(name) or _capitalised(name.replace("_", " "))


def plain_words(message: str, names: Iterable[str]) -> str:
    """A warning's message as a sentence, with labels in place of the fields' `names`."""
    for name in names:
        if "_" in name and name in message:
            message = message.replace(name, label_of(name).lower())
    return _capitalised(_ADVICE_FOR_COMMANDS.sub("", message)).removesuffix(".") + "."


def spoken(value: Value, currency: Value = None) -> str:
    """A date has its month spelled out, so that it reads in only one way. An amount has the decimals of `currency`."""
    if isinstance(value, datetime.date):
        return f"{value.day} {value:%B} {value.year}"
    return as_typed(with_minor_units(value, currency) if isinstance(value, Decimal) else value)


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
