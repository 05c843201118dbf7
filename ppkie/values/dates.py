"""Dates, with every reading that their text allows."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from rapidfuzz.distance import Hamming

from ppkie.structures.text import folded, plain
from ppkie.values import date_forms as forms
from ppkie.values.found import Conventions, DateOrder, FoundDate
from ppkie.values.locales import calendar_names, usual_order, weekday_numbers
from ppkie.values.words import compiled, number_of, words_of

_CENTURY_PIVOT = 70  # 69 is 2069 and 70 is 1970
_BUDDHIST_ERA = 543  # Thai tills print 2562 for 2019
_MINGUO_ERA = 1911  # Taiwanese tills print 108 for 2019


@dataclass(frozen=True)
class PrintedDate:
    """A date before any convention is applied.

    `fixed` is the reading of a form that states its own order; the other forms have `by_order`.
    `mark` is the separator of a numeric date, and `short_year` says that its year has two digits.
    `local` is the one reading in a country with its own calendar or month names.
    """

    start: int
    end: int
    fixed: datetime.date | None = None
    by_order: tuple[tuple[DateOrder, datetime.date], ...] = ()
    mark: str = ""
    short_year: bool = False
    local: tuple[str, datetime.date | None] = ("", None)

    def readings(self, conventions: Conventions) -> dict[DateOrder, datetime.date]:
        """Nearly any short date can be read year first, so that counts only where expected or alone."""
        readings = dict(self.by_order)
        order = conventions.date_order
        expected = order == "YMD" or (not order and conventions.country and not usual_order(conventions.country))
        if self.short_year and not expected and len(readings) > 1:
            readings.pop("YMD", None)
        return readings


def find_dates(text: str, conventions: Conventions) -> list[FoundDate]:
    """The dates in a text, from the left. A weekday beside a date chooses its reading before `conventions` do."""
    found = []
    for printed in printed_dates(text):
        fixed = (printed.local[0] == conventions.country and printed.local[1]) or printed.fixed
        if fixed:
            found.append(FoundDate(printed.start, printed.end, fixed, (fixed,)))
        if fixed or not printed.by_order:
            continue
        by_order = printed.readings(conventions)
        readings = tuple(dict.fromkeys(by_order.values()))
        fitting = list(readings)
        if len(readings) > 1:
            weekday = weekday_beside(text, printed.start, printed.end)
            fitting = [date for date in readings if date.weekday() == weekday]
        usual = by_order.get(conventions.date_order) if conventions.date_order else None
        found.append(FoundDate(printed.start, printed.end, fitting[0] if len(fitting) == 1 else usual, readings))
    return found


def weekday_beside(text: str, start: int, end: int) -> int | None:
    for match in (
        compiled(forms.WORD_BEFORE).search(plain(text[max(start - 20, 0) : start])),
        compiled(forms.WORD_AFTER).match(plain(text[end : end + 30])),
    ):
        if match and folded(match[1]) in weekday_numbers():
            return weekday_numbers()[folded(match[1])]
    return None


@lru_cache(maxsize=1024)  # amounts, times and conventions all ask about the same texts
def printed_dates(text: str) -> tuple[PrintedDate, ...]:
    text = plain(text)
    if not compiled(forms.TWO_DIGITS).search(text) and "年" not in text:  # a year of an era may have one digit
        return ()
    taken = bytearray(len(text))
    kept = []
    text = compiled(forms.MISREAD_LETTER).sub(lambda match: "l" if match[0] in "1I" else "O", text)
    text = compiled(forms.MISREAD_DIGIT).sub(lambda match: match[0].translate(str.maketrans("OoIl", "0011")), text)
    for printed in _candidates(text):
        if (printed.fixed or printed.by_order or printed.local[1]) and not any(taken[printed.start : printed.end]):
            taken[printed.start : printed.end] = b"\1" * (printed.end - printed.start)
            kept.append(printed)
    return tuple(sorted(kept, key=lambda printed: printed.start))


def _candidates(text: str) -> Iterator[PrintedDate]:
    """From the surest form down, since the first to claim some characters keeps them."""
    for match in _matches(forms.CHARACTER_MARKED, text):
        year = match["year"] if match["year"].isdigit() else "1"
        year = _era_year(year, "era", match["era"]) if match["era"] or len(year) == 3 else year
        yield PrintedDate(*match.span(), _date(year, match["month"], match["day"]))
    for match in (*_matches(forms.YEAR_FIRST, text), *compiled(forms.VIETNAMESE).finditer(text)):
        yield PrintedDate(*match.span(), _date(match["year"], match["month"], match["day"]))
    for match in compiled(forms.ERA_IN_FIGURES).finditer(text):
        date = _date(_era_year(match["year"], "era_letter", match["era"]), match["month"], match["day"])
        yield PrintedDate(*match.span(), local=("JP" if match["era"] else "TW", date))
    for match in compiled(forms.BALTIC).finditer(text):
        yield _named(match.span(), match["year"], match["name"], match["day"] or match["last"])
    for match in compiled(forms.ROMAN).finditer(text):
        if match["name"] in forms.ROMAN_MONTHS:
            month = forms.ROMAN_MONTHS.index(match["name"]) + 1
            yield PrintedDate(*match.span(), _date(match["year"], str(month), match["day"]))

    # In "12 Jul 15'17" the 12 is a table's number; in "12 Jul 15 17" the 17 is something else.
    name_first = list(_matches(forms.NAME_FIRST, text))
    yield from (_name_first(match) for match in name_first if len(match["year"]) == 4 or "'" in match["gap"])
    yield from (_name_inside(match) for match in _matches(forms.DAY_FIRST, text))
    yield from (_name_first(match) for match in name_first if not compiled(forms.ENDS_IN_PRICE).search(match[0]))
    yield from (
        _name_inside(match)
        for match in (*_matches(forms.NAME_SECOND, text), *compiled(forms.TIME_INSIDE).finditer(text))
    )

    for form in (forms.NUMERIC, forms.SPACED):
        yield from (_numeric(match) for match in _matches(form, text) if not _in_longer_run(match))
    for match in compiled(forms.SLIPPED).finditer(text):
        marks = [mark for mark in (match["one"], match["two"]) if mark in ("/", ".", "-")]
        if marks or match["one"] == match["two"] == ",":
            readings = _by_order(match["first"], match["second"], match["third"])
            yield PrintedDate(*match.span(), None, readings, marks[0] if marks else ".", len(match["third"]) == 2)
    for match in _matches(forms.COMPACT, text):
        digits = match["digits"]
        readings = _by_order(digits[:2], digits[2:4], digits[4:]) + _by_order(digits[:4], digits[4:6], digits[6:])
        # Eight digits are more often a serial number, so the window is narrower.
        yield PrintedDate(*match.span(), by_order=tuple(each for each in readings if 1990 <= each[1].year < 2070))


def _era_year(year: str, meaning: str, era: str | None) -> str:
    return str(int(year) + (number_of(meaning, era) if era else _MINGUO_ERA))


def _matches(form: str, text: str) -> Iterator[re.Match[str]]:
    """Overlapping matches too: one that proves to be no date must not hide the next."""
    pattern = compiled(form)
    match = pattern.search(text)
    while match:
        yield match
        match = pattern.search(text, match.start() + 1)


def _in_longer_run(match: re.Match[str]) -> bool:
    """Whether the numbers go on with the same separator, as in the telephone number 01.12.10.56.78."""
    mark = re.escape(match["mark"])
    before, after = match.string[max(match.start() - 5, 0) : match.start()], match.string[match.end() : match.end() + 6]
    goes_back = re.search(rf"\d{mark}$", before) and not re.search(rf"\d:\d\d{mark}$", before)
    return bool(goes_back or re.match(rf"{mark}(?!{forms.CLOCK})\d", after))


def _numeric(match: re.Match[str]) -> PrintedDate:
    first, third = match["first"], match["third"]
    readings = _by_order(first, match["second"], third)
    if len(third) == 1:
        # "12-3-4" is a code or a Japanese address.
        readings = readings if match["mark"] == "/" or ". " in match[0] else ()
    printed = PrintedDate(*match.span(), by_order=readings, mark=match["mark"], short_year=len(first + third) <= 4)
    is_buddhist = len(third) == 2 and third >= "50"
    return replace(printed, local=("TH", _date(f"25{third}", match["second"], first))) if is_buddhist else printed


def _by_order(first: str, second: str, third: str) -> tuple[tuple[DateOrder, datetime.date], ...]:
    readings: dict[DateOrder, datetime.date | None] = {
        "DMY": _date(third, second, first),
        "MDY": _date(third, first, second),
        "YMD": _date(first, second, third),
    }
    return tuple((order, date) for order, date in readings.items() if date)


def _name_first(match: re.Match[str]) -> PrintedDate:
    """Without spaces the name ends a longer word: "DateJul15'17"."""
    word = match["name"]
    ends = (at for at in range(len(word) - 2) if folded(word[at:]) in calendar_names("months"))
    skipped = next((at for at in ends if not at or _ends_a_word(word, at)), 0)
    return _named((match.start() + skipped, match.end()), match["year"], word[skipped:], match["day"])


def _ends_a_word(word: str, length: int) -> bool:
    head = folded(word[:length])
    case_changes = word[length].isupper() and (not word[length - 1].isupper() or word[length + 1].islower())
    return case_changes or head in weekday_numbers() or head.endswith(words_of("joined_before_date"))


def _name_inside(match: re.Match[str]) -> PrintedDate:
    return _named(match.span(), match["year"], match["name"], match["day"])


def _named(span: tuple[int, int], year: str, word: str, day: str) -> PrintedDate:
    """A date with a month's name. Only a full year makes a rare language's name or a misread one believable."""
    name, common = folded(word).replace(".", ""), calendar_names("months")
    bare = compiled(forms.GLUED_PREPOSITIONS).fullmatch(name)
    months = common.get(name) or common.get(bare[1] if bare else "") or {}
    if len(year) == 4:
        months = months | calendar_names("rarer_months").get(name, {}) or _misread(name)
    if not months:
        return PrintedDate(*span)
    year = f"25{year}" if "th" in months and len(year) == 2 and year >= "50" else year
    # Croatian's listopad is October, and that of Polish and Czech is November.
    croatian = _date(year, str(months["hr"]), day) if "hr" in months else None
    return PrintedDate(*span, _date(year, str(next(iter(months.values()))), day), local=("HR", croatian))


@lru_cache(maxsize=1024)
def _misread(name: str) -> dict[str, int]:
    """The one month whose name differs in one letter. Short names differ from too many words."""
    close = [
        months
        for known, months in calendar_names("months").items()
        if len(known) == len(name) > (3 if "de" in months else 5) and Hamming.distance(known, name) == 1
    ]
    return close[0] if len({number for months in close for number in months.values()}) == 1 else {}


def _date(year: str, month: str, day: str) -> datetime.date | None:
    number = int(year)
    if len(year) == 2:
        number += 1900 if number >= _CENTURY_PIVOT else 2000
    elif 2540 <= number < 2600:
        number -= _BUDDHIST_ERA
    try:
        return datetime.date(number, int(month), int(day)) if 1900 <= number < 2100 and len(day) <= 2 else None
    except ValueError:
        return None
