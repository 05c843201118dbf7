"""Runs of digits that are shaped like a phone number."""

from __future__ import annotations

import re

from ppkie.values.found import Found

_NORTH_AMERICAN = re.compile(
    r"(?<![\d+])(?:\+?1[ .-]?)?(?:\( ?\d{3} ?\)[ .-]{0,2}|\d{3}(?:[.-] ?| - |\) ?))\d{3} ?[.-]? ?\d{4}(?!\d)"
)
_ANY = re.compile(r"(?<!\d)[(+]{0,2} ?\d(?:(?:\) ?-?|[ ]?\(|[./\\–-] ?| [-–] | )?\d){5,30}")
_BETWEEN_NUMBERS = re.compile(r" ?/ ?| - |(?<=\d{4}) (?=\(|\d{2,4}-)")
_AFTER_PHONE_WORD = re.compile(
    r"(?:(?<![a-z])(?:t[eé][l1](?:[eé]?(?:f|ph)?(?:one?|ono)?|p)?|ph(?:one)?|fone?|tlf|tfno)|电话|電話)"
    r"(?: ?no)?\W{0,4}$",
    re.IGNORECASE,
)
_AFTER_FAX = re.compile(r"(?<![a-z/])fax\W{0,4}$", re.IGNORECASE)
_LEAST_DIGITS, _MOST_DIGITS = 7, 13  # a country code after a + or 00 may add two


def find_phones(text: str) -> list[Found[str]]:
    """The phone numbers in a text, from the left. The value is the number as printed."""
    spans = [match.span() for match in _NORTH_AMERICAN.finditer(text)]
    for match in _ANY.finditer(text):
        if not any(start < match.end() and match.start() < end for start, end in spans):
            spans += _numbers(text, *match.span())
    return [Found(start, end, text[start:end].strip()) for start, end in sorted(spans)]


def phone_odds(text: str, start: int, end: int) -> float:
    """How many times likelier `text[start:end]` is a phone number, for the word before it and its grouping."""
    before, number = text[max(start - 16, 0) : start], text[start:end].strip()
    if _AFTER_PHONE_WORD.search(before):
        return 20
    if _AFTER_FAX.search(before) or number.isdigit():
        return 0.1
    return 5 if _NORTH_AMERICAN.fullmatch(number) else 1


def _numbers(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """One number, or the several that a long run parts into."""
    if _fits(text[start:end]):
        return [(start, end)]
    for gap in _BETWEEN_NUMBERS.finditer(text, start, end):
        if _fits(text[start : gap.start()]):
            return [(start, gap.start()), *_numbers(text, gap.end(), end)]
    return []


def _fits(number: str) -> bool:
    most = _MOST_DIGITS + 2 * number.lstrip("( ").startswith(("+", "00"))
    return _LEAST_DIGITS <= sum(map(str.isdigit, number)) <= most
