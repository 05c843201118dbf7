"""Runs of digits that are shaped like a phone number."""

from __future__ import annotations

import re

from ppkie.values.found import Found
from ppkie.values.words import follows

_NORTH_AMERICAN = re.compile(
    r"(?<![\d+])(?:\+?1[ .-]?)?(?:\( ?\d{3} ?\)[ .-]{0,2}|\d{3}(?:[.-] ?| - |\) ?))\d{3} ?[.-]? ?\d{4}(?!\d)"
)
_ANY = re.compile(r"(?<!\d)[(+]{0,2} ?\d(?:(?:\) ?-?|[ ]?\(|[./\\–-] ?| [-–] | )?\d){5,30}")
_BETWEEN_NUMBERS = re.compile(r" ?/ ?| - |(?<=\d{4}) (?=\(|\d{2,4}-)")
_LEAST_DIGITS, _MOST_DIGITS = 7, 13  # a country code after a + or 00 may add two


def find_phones(text: str) -> list[Found[str]]:
    """The phone numbers in a text, from the left. The value is the number as printed."""
    spans = [match.span() for match in _NORTH_AMERICAN.finditer(text)]
    for match in _ANY.finditer(text):
        if not any(start < match.end() and match.start() < end for start, end in spans):
            spans += _numbers(text, *match.span())
    return [Found(start, end, text[start:end].strip()) for start, end in sorted(spans)]


def is_plainly_a_phone(text: str, found: Found[str]) -> bool:
    """By its country's code, the word before it or its grouping."""
    is_grouped = is_north_american(found.value) and not follows(text, found.start, "fax")
    return "+" in found.value or is_grouped or follows(text, found.start, "phone")


def is_north_american(number: str) -> bool:
    return bool(_NORTH_AMERICAN.fullmatch(number))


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
