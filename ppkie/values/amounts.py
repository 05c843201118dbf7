"""Amounts and quantities, as exact decimals."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from ppkie.structures.text import blanked, plain
from ppkie.values.dates import printed_dates
from ppkie.values.found import Conventions, Found
from ppkie.values.signs import currencies_of, find_signs, is_doubtful, listed
from ppkie.values.times import find_times
from ppkie.values.words import compiled, pattern

_MOST_DIGITS = 15
_CENTS = r"\d\d(?![.,]?\d)"
_NUMBER = re.compile(
    rf"""
    (?:\d+(?:[.,']\d+)* | (?<![^\W_])(?<![.,])[.,]\d+(?![.,]?\d))
    (?:(?<![.,]\d)(?<![.,]\d\d)(?:\.[ ]|,[ ]|[ ][.,][ ]?){_CENTS})?
    """,
    re.VERBOSE,
)
_SPACED_NUMBER = re.compile(r"[1-9]\d{0,2}(?: \d{3}){1,4}(?:(?P<mark>[.,])\d\d?)?(?![.,]?\d)")
_SIGN_AS_MARK = re.compile(rf"\d+€{_CENTS}(?! ?€)")
_GROUPED = re.compile(r"\d*|[1-9]\d{0,2}(?:[.,' ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3}")
_DASH_FOR_CENTS = re.compile(r"[.,:/](?:--?|=)(?![-\d])")
_CREDIT = r" ?@credit\b\.?(?! ?[A-Za-z]{2})"
_LOST_MARK = re.compile(r"(-?[$£€]?\d{1,3}) \d\d(?: ?€| [A-Z])?")  # a faint "3.57" is read as "3 57"
_O_FOR_ZERO = re.compile(r"(?<![\dO])\d[\dO]{0,8}[.,][\dO]{2}(?![A-Za-z\d])")
_PERCENT = re.compile(r" ?[%‰]")
# Turkish puts the sign first.
_RATE = re.compile(
    r"(?<!\d)(?<!\d[.,])(\d{1,3}(?:[.,] ?\d{1,5})?|(?<![^ (])\.\d{1,4}) ?%|(?<!\d)(?<!\d )% ?(\d\d?)(?![.,]?\d)"
)
_MULTIPLIER = re.compile(r"(?:(?<![a-z])x|[×*]) ?$", re.IGNORECASE)
_DIGIT = re.compile(r"\d")


@dataclass(frozen=True)
class PrintedNumber:
    """A number before any convention is applied. `digits` keeps its marks, and `sign` is its currency's span."""

    start: int
    end: int
    digits: str
    negative: bool
    dash_for_cents: bool
    has_unit: bool
    sign: tuple[int, int] | None
    currencies: tuple[str, ...]

    @property
    def parts(self) -> tuple[str, str, str]:
        """What stands before the last full stop or comma, that mark, and what follows it."""
        at = max(self.digits.rfind("."), self.digits.rfind(","))
        return (self.digits, "", "") if at < 0 else (self.digits[:at], self.digits[at], self.digits[at + 1 :])


def find_amounts(text: str, conventions: Conventions) -> list[Found[Decimal]]:
    """Every number in a text that could be an amount, from the left, with its minus and its currency sign.

    Percentages, dates and times are left out, and so is a `1.234` that `conventions` do not decide.
    """
    if conventions.decimal_mark and not conventions.whole_amounts and (lost := _LOST_MARK.fullmatch(text)):
        text = f"{text[: lost.end(1)]}.{text[lost.end(1) + 1 :]}"
    numbers = printed_numbers(text, conventions.decimal_mark == ",")
    found = (_read(number, conventions) for number in numbers if not re.fullmatch(r"0\d{2,}", number.digits))
    return [each for each in found if each]


def parse_amount(text: str, conventions: Conventions) -> Decimal | None:
    """The one amount that a text holds; None where it has none, several, or one that cannot be decided.

    Whole numbers beside an amount with decimals, such as a tax code, do not count.
    """
    numbers = printed_numbers(text, True)
    if len(numbers) > 1:
        numbers = tuple(number for number in numbers if number.parts[1] or number.sign or number.dash_for_cents)
    found = _read(numbers[0], conventions) if len(numbers) == 1 else None
    return found.value if found else None


def parse_number(text: str, conventions: Conventions) -> Decimal | None:
    """A quantity: `2`, `2x`, `x2`, `1,5`, `0.535 kg`, or the count in `3 @ 2.00` or `2.99 x 3`."""
    numbers = printed_numbers(text, conventions.decimal_mark == ",")
    if not numbers:
        return None
    number = numbers[0]
    if len(numbers) > 1 and number.parts[1] and not number.has_unit and numbers[1].digits.isdigit():
        times = _MULTIPLIER.search(plain(text)[number.end : numbers[1].start])
        number = numbers[1] if times else number
    # Scales and pumps print three decimals, and nobody buys a thousand kilos at a till.
    found = _read(number, Conventions(conventions.decimal_mark), thousandths=number.has_unit)
    return found.value if found else None


def find_rates(text: str) -> list[Found[Decimal]]:
    """The percentages up to 100 in a text, from the left, without trailing zeros: `7,00 %` is 7."""
    found = []
    for match in _RATE.finditer(plain(text)):
        value = Decimal((match[1] or match[2]).replace(",", ".").replace(" ", ""))
        if value <= 100:
            found.append(Found(*match.span(), Decimal(f"{value.normalize():f}")))
    return found


def _read(number: PrintedNumber, conventions: Conventions, thousandths: bool = False) -> Found[Decimal] | None:
    whole, _, fraction = number.parts
    if len(fraction) == 3 and not thousandths:
        is_group = _ends_in_group(number, conventions)
        if is_group is None:
            return None
        if is_group:
            # Printers that group only once give "1250.000".
            whole, fraction = whole + fraction if whole.isdigit() else number.digits, ""
    digits = re.sub(r"\D", "", whole)
    if not _GROUPED.fullmatch(whole) or len(digits) > _MOST_DIGITS or not re.fullmatch(r"\d{0,6}", fraction):
        return None
    value = Decimal(f"{digits or 0}.{fraction}")
    value = value.copy_negate() if number.negative and value else value
    return Found(number.start, number.end, value)


def _ends_in_group(number: PrintedNumber, conventions: Conventions) -> bool | None:
    """Whether the three digits after the last mark are thousands. None where nothing tells."""
    whole, mark, _ = number.parts
    currencies = set(number.currencies)
    if not whole or whole.startswith("0"):
        return False
    if mark in whole or number.dash_for_cents or conventions.whole_amounts or currencies & listed("without_cents"):
        return True
    if not whole.isdigit() or len(whole) > 3 or (mark == "." and currencies & listed("with_thousandths")):
        return False
    return None if conventions.decimal_mark is None else mark != conventions.decimal_mark


@lru_cache(maxsize=2048)
def printed_numbers(text: str, spaces_group: bool = False) -> tuple[PrintedNumber, ...]:
    """`spaces_group` reads `2 150` as one number, where it would otherwise be a count and a price."""
    if not _DIGIT.search(text):
        return ()
    taken = [(each.start, each.end) for each in printed_dates(text)]
    taken += [(each.start, each.end) for each in find_times(text)]
    text = _O_FOR_ZERO.sub(lambda match: match[0].replace("O", "0"), blanked(plain(text), taken))
    signs = find_signs(text)
    end_of, start_of = dict(signs), {end: start for start, end in signs}
    numbers: list[PrintedNumber] = []
    for start, end in _number_spans(text, start_of, end_of, spaces_group):
        if not _PERCENT.match(text, end):
            numbers.append(_with_signs(text, start, end, numbers[-1].end if numbers else 0, start_of, end_of))
    return tuple(numbers)


def _number_spans(
    text: str, start_of: dict[int, int], end_of: dict[int, int], spaces_group: bool
) -> Iterator[tuple[int, int]]:
    position = 0
    while match := _NUMBER.search(text, position):
        start, position = match.span()
        if spaced := _SPACED_NUMBER.match(text, start):
            signed = start in start_of or start - 1 in start_of or spaced.end() in end_of or spaced.end() + 1 in end_of
            if spaces_group or signed or spaced["mark"] == ",":
                position = spaced.end()
        elif marked := _SIGN_AS_MARK.match(text, start):
            position = marked.end()
        yield start, position


def _with_signs(
    text: str, start: int, end: int, floor: int, start_of: dict[int, int], end_of: dict[int, int]
) -> PrintedNumber:
    """Widen a number over its currency sign, minus and brackets, going no further left than `floor`."""
    printed = text[start:end]
    sign = (start + printed.index("€"), start + printed.index("€") + 1) if "€" in printed else None
    digits = re.sub(" ?([.,]) ?", r"\1", printed.replace("€", ","))
    has_unit = bool(pattern("weighed_unit").match(text, end))
    dash = _DASH_FOR_CENTS.match(text, end)
    end = dash.end() if dash else end
    # A dash or brackets by a bare whole number are punctuation: "B1-41", "(212)".
    like_money = bool(dash) or not digits.isdigit()
    negative = False

    for _ in range(2):  # the minus may stand inside or outside the currency sign
        at = start - (text[start - 1 : start] == " ")
        if not sign and at in start_of and start_of[at] >= floor and _fits(text[start_of[at] : at], like_money):
            sign, start, like_money = (start_of[at], at), start_of[at], True
        if not negative and (minus := _minus_before(text, start, floor, like_money)) is not None:
            negative, start = True, minus
    for _ in range(2):
        at = end + (text[end : end + 1] == " ")
        if not sign and at in end_of and _closes_amount(text, at, end_of[at], like_money):
            sign, end, like_money = (at, end_of[at]), end_of[at], True
        if not negative and _minus_after(text, end, like_money):
            negative, end = True, end + 1
    if like_money and (credit := compiled(_CREDIT).match(text, end)):
        negative, end = True, credit.end()
    if start > floor and text[start - 1] == "(" and text[end : end + 1] == ")" and like_money:
        negative, start, end = True, start - 1, end + 1
        if not sign and start in start_of and start_of[start] >= floor:
            sign, start = (start_of[start], start), start_of[start]
    currencies = currencies_of(text[sign[0] : sign[1]]) if sign else ()
    return PrintedNumber(start, end, digits, negative, bool(dash), has_unit, sign, currencies)


def _fits(sign: str, like_money: bool) -> bool:
    return like_money or not (is_doubtful(sign) or sign.upper() == "RM")


def _closes_amount(text: str, start: int, end: int, like_money: bool) -> bool:
    """Whether a sign belongs to the number before it: it does not in `2 $3.00`, nor as the tax flag R."""
    opens_next = re.match(r"[-.]?\d" if like_money else r" ?[-.]?\d", text[end : end + 3])
    return not opens_next and text[start:end].upper() != "R" and _fits(text[start:end], like_money)


def _minus_before(text: str, start: int, floor: int, like_money: bool) -> int | None:
    before = text[max(start - 3, 0) : start]
    if start <= floor:
        return None
    if before.endswith(("▲", "△")):
        return start - 1
    if before == "- ":
        return 0
    if not before.endswith("-"):
        return None
    previous = before[-2:-1]
    is_dash = previous == "-" or previous.isdigit() or (previous.isalpha() and not like_money)
    return None if is_dash else start - 1


def _minus_after(text: str, end: int, like_money: bool) -> bool:
    following = text[end + 1 : end + 3]
    if text[end : end + 1] != "-" or re.match(r"-|\d|[$£€]\d", following):
        return False
    return like_money or not following
