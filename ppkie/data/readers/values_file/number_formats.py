"""What a spreadsheet shows for a number under a format such as `#,##0.00;(#,##0.00)`."""

from __future__ import annotations

import functools
import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal

_DIGITS = Context(prec=15, rounding=ROUND_HALF_UP)  # all that a spreadsheet keeps
_GENERAL_DIGITS, _CENTS = 10, 2
_TOKEN = re.compile(r'"[^"]*"?|\[[^]]*]|[\\_*].|general|e[-+]|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *(-?\d*\.?\d+)]")
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq, "<>": operator.ne}
_PLACES = ("0", "#", "?")

Section = tuple[str, ...]  # its tokens


def shown_number(stored: float, number_format: str) -> Decimal | str | None:
    """The number as rounded on screen. It is text where the format spells a code or words, and None if hidden."""
    value = _DIGITS.create_decimal(str(stored))
    if not value.is_finite():
        return None
    if value.adjusted() >= _DIGITS.prec:
        return f"{value:.5E}"  # its last digits are lost, which this spelling tells the reader of cells
    sections = _sections(number_format)
    section = _section_for(value, sections)
    if value < 0 and section is not sections[0] and _marks(section) == _marks(sections[0]) and "[" not in number_format:
        value = -value  # neither a sign nor a colour tells that it is negative
    if not any(token in _PLACES or token.lower() in ("general", "@") for token in section):
        words = "".join(map(_literal, section)).strip()
        return Decimal(0) if words and not value else words or None  # accountants show zero as a dash
    number = _rounded(value, section)
    return _code(number, section) or number


@functools.lru_cache
def _sections(number_format: str) -> list[Section]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(number_format or "General"):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    for_numbers = [tuple(tokens) for tokens in sections[:3] if "@" not in tokens]
    return for_numbers or [("General",)]


def _section_for(value: Decimal, sections: list[Section]) -> Section:
    """Unless they state conditions, the sections are for positive numbers, negative ones and zero."""
    usual = (">" if len(sections) == 3 else ">=", "<")
    for section, sign in zip(sections[:-1], usual, strict=False):
        stated = next(filter(None, map(_CONDITION.fullmatch, section)), None)
        if _TESTS[stated[1]](value, Decimal(stated[2])) if stated else _TESTS[sign](value, 0):
            return section
    return sections[-1]


def _literal(token: str) -> str:
    if token[0] in '"\\':
        return token[1:].removesuffix('"')
    return "" if token[0] in "[_*" else token


def _marks(section: Section) -> str:
    return "".join(_literal(token) for token in section if token not in (*_PLACES, ".", ",")).strip()


def _rounded(value: Decimal, section: Section) -> Decimal:
    value = value.scaleb(2 * section.count("%"))
    pattern = "".join(token for token in section if token in (*_PLACES, ".", ",", "/") or token.lower() in ("e+", "e-"))
    if not pattern.strip(".,/") or re.search(r"\?/|/\?", pattern):  # General, or a fraction
        return _trimmed(_to_places(value, max(_GENERAL_DIGITS - 1 - max(value.adjusted(), 0), _CENTS)), 0)
    mantissa, _, exponent = pattern.lower().partition("e")
    fraction = re.sub("[,./]", "", mantissa.partition(".")[2])
    if exponent:
        return _trimmed(_to_places(value, len(fraction) - value.adjusted()), 0)
    # Each comma after the last digit divides by a thousand, which a unit such as "k" undoes.
    scale = 3 * (len(pattern) - len(pattern.rstrip(",")))
    number = _trimmed(_to_places(value.scaleb(-scale), len(fraction)), len(fraction.rstrip("#?")))
    return _trimmed(number.scaleb(scale), 0) if scale and any(map(str.isalpha, _marks(section))) else number


def _to_places(value: Decimal, places: int) -> Decimal:
    rounded = value.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP, Context(prec=abs(places) + 400))
    return rounded or abs(rounded)  # never -0


def _trimmed(value: Decimal, least: int) -> Decimal:
    """Without the zeros that end it, down to `least` decimal places."""
    whole, _, fraction = format(value, "f").partition(".")
    return Decimal(f"{whole}.{fraction.rstrip('0').ljust(least, '0')}")


def _code(number: Decimal, section: Section) -> str | None:
    """The text under a format such as `00000`, `"INV-"0` or `000-0000`, which is for no quantity."""
    places = [at for at, token in enumerate(section) if token in _PLACES]
    if number < 0 or not places or number != int(number) or {".", ",", "%", "?"} & set(section):
        return None
    lead = "".join(map(_literal, section[: places[-1]]))
    if "0" not in lead and not re.search("[-/]", lead):
        return None
    digits, shown = list(str(int(number))), list(map(_literal, section))
    for at in reversed(places):
        shown[at] = digits.pop() if digits else section[at].strip("#")
    shown[places[0]] = "".join(digits) + shown[places[0]]
    return "".join(shown).strip()
