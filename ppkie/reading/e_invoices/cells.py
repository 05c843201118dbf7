"""An element's text as a typed field. Each function gives None for a missing element."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal

from ppkie.reading.e_invoices.tree import Node
from ppkie.structures import Field
from ppkie.structures.record import Origin, Value
from ppkie.utils.errors import InputError

_DECIMAL = re.compile(r"[+-]?(?:[0-9]{1,18}(?:\.[0-9]{0,30})?|\.[0-9]{1,30})")
# UBL writes 2024-03-01, perhaps with a zone, and CII 20240301, perhaps with a time.
_DATE = re.compile(r"(\d{4})(-?)(\d\d)\2(\d\d)(?:[TZ+-][\d:.Z+-]*|\d{4}|\d{6})?")
_TIME = re.compile(r"(\d\d):(\d\d):(\d\d)(?:[.Z+-][\d:Z+-]*)?")
# UN/CEFACT's code list 4461
_MEANS = {"10": "cash", "48": "card", "54": "card", "55": "card", "49": "direct_debit", "59": "direct_debit"}


def stated(text: str, value: Value, type: str = "text", origin: Origin = "xml") -> Field:
    return Field(text, value, 1.0, [], type, origin)


def text(node: Node | None) -> Field | None:
    return stated(node.text, node.text) if node and node.text else None


def identifier(node: Node | None) -> Field | None:
    """An IBAN, a tax number or a currency, whose value has no spaces or small letters."""
    return stated(node.text, node.text.replace(" ", "").upper()) if node and node.text else None


def country(node: Node | None) -> Field | None:
    """EN 16931 also has codes that are none of ISO 3166, such as 1A for Kosovo."""
    return identifier(node) if node and re.fullmatch("[A-Za-z]{2}", node.text) else None


def payment_method(codes: Iterable[Node]) -> Field | None:
    """A transfer is only asked for, so it does not say how the invoice was paid."""
    return next((stated(node.text, _MEANS[node.text]) for node in codes if node.text in _MEANS), None)


def last_digits(card: Node | None) -> Field | None:
    """The rest of a card's number is never kept."""
    found = card and re.search(r"[0-9]{4}$", card.text)
    return stated(found[0], found[0]) if found else None


def address(lines: Iterable[str], town: Iterable[Node], country: Node) -> Field | None:
    """On one line. `town` is the postcode and the city. A country alone is no address."""
    parts = [*lines, " ".join(node.text for node in town)]
    whole = ", ".join(filter(None, [*parts, country.text]))
    return stated(whole, whole) if any(parts) else None


def decimal(node: Node) -> Decimal:
    if not _DECIMAL.fullmatch(node.text):
        raise _misspelt(node, "a number such as 1234.50")
    return Decimal(node.text)


def optional(node: Node | None) -> Decimal | None:
    return decimal(node) if node else None


def added(nodes: Iterable[Node]) -> Decimal:
    return sum(map(decimal, nodes), Decimal(0))


def is_true(node: Node) -> bool:
    """CII may keep the word in a child."""
    return (node.first("Indicator", "IndicatorString") or node).text.lower() in ("true", "1")


def name(nodes: list[Node]) -> Field | None:
    """A party's legal name, with its trading names as alternatives."""
    names = [stated(each, each) for each in dict.fromkeys(node.text for node in nodes) if each]
    return replace(names[0], alternatives=names[1:]) if names else None


def number(node: Node | None) -> Field | None:
    """Without trailing zeros, so that 19.00 percent and 19 are written alike."""
    return stated(node.text, Decimal(format(decimal(node).normalize(), "f")), "number") if node else None


def amount(node: Node | None) -> Field | None:
    return stated(node.text, decimal(node), "amount") if node else None


def derived_amount(value: Decimal) -> Field:
    """What follows exactly from the XML's own amounts."""
    return stated(format(value, "f"), value, "amount")


def date(node: Node | None) -> Field | None:
    if node is None:
        return None
    try:
        if match := _DATE.fullmatch(node.text):
            return stated(node.text, datetime.date(int(match[1]), int(match[3]), int(match[4])), "date")
    except ValueError:
        pass
    raise _misspelt(node, "a date such as 2024-03-31 or 20240331")


def time(node: Node | None) -> Field | None:
    if node is None:
        return None
    try:
        if match := _TIME.fullmatch(node.text):
            return stated(node.text, datetime.time(int(match[1]), int(match[2]), int(match[3])), "time")
    except ValueError:
        pass
    raise _misspelt(node, "a time such as 14:30:00")


def in_currency(amounts: list[Node], currency: Node | None) -> list[Node]:
    """An invoice may state its tax a second time, in the currency of the seller's tax office."""
    code = currency.text.upper() if currency else ""
    return [node for node in amounts if not code or node.attributes.get("currencyID", code).strip().upper() == code]


def currencies(amounts: list[Node]) -> set[str]:
    return {node.attributes.get("currencyID", "").strip().upper() for node in amounts}


def by_indicator(adjustments: list[Node], amount: str) -> tuple[list[Node], list[Node]]:
    """The amounts of the charges, and those of the allowances."""
    charges: list[Node] = []
    allowances: list[Node] = []
    for each in adjustments:
        (charges if is_true(each.part("ChargeIndicator")) else allowances).extend(each.all(amount))
    return charges, allowances


def _misspelt(node: Node, expected: str) -> InputError:
    return InputError(f"{node.where}: {node.name} must be {expected}, not '{node.text[:40]}'")
