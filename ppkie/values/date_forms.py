"""The forms in which dates are printed, as patterns."""

from __future__ import annotations

import re

from ppkie.structures.text import LETTER

_DAY = r"(?:3[01]|[12]\d|0?[1-9])"
_MONTH = r"(?:1[0-2]|0?[1-9])"
_LONG_YEAR = r"(?:19\d\d|20\d\d|25[4-9]\d)"
_YEAR = rf"(?P<year>{_LONG_YEAR}|\d\d)"
CLOCK = r"(?:[01]?\d|2[0-3])[:h][0-5]\d"
# A date may touch a time on either side, but no other digits.
_START = r"(?:(?<=\d:\d\d)|(?<!\d)(?<!\d:))"
_END = rf"(?:(?=[-.,]?{CLOCK})|(?![:.,]?\d))"
# In the periods "1 March - 31 March 2024" and "March 1 - 31, 2024" the 31 is no year.
_NO_PERIOD = rf"(?:(?<=\d{{4}})|(?!(?:st|nd|rd|th|\.)?,? ?(?:{LETTER}{{3,9}}\.?,? )?{_LONG_YEAR}\b(?![-/.:]\d)))"
_GAP = r"[-/., ]{0,3}"
_ORDINAL = r"(?:st|nd|rd|th|er|[º°])?"
_NAME = rf"(?P<name>[ก-๎][ก-๎.]{{2,12}}|{LETTER}{{3,30}})"
_MARK = r"(?P<mark>[-/.])"


def _pattern(body: str) -> re.Pattern[str]:
    return re.compile(body, re.IGNORECASE)


YEAR_FIRST = _pattern(
    rf"{_START}(?P<year>{_LONG_YEAR}) ?{_MARK} ?(?P<month>{_MONTH}) ?(?:(?P=mark)|,) ?(?P<day>{_DAY}){_END}"
)
CHARACTER_MARKED = _pattern(
    rf"(?:(?P<era>令和|平成|民國|民国) ?|{_START})(?P<year>\d{{1,4}}|元) ?[年년] ?(?P<month>{_MONTH}) ?[月월] ?"
    rf"(?P<day>{_DAY})(?: ?[日号號일]|{_END})"
)
ERAS = {"令和": 2018, "平成": 1988, "民國": 1911, "民国": 1911, "R": 2018, "H": 1988, None: 1911}
ERA_IN_FIGURES = re.compile(
    rf"(?<![\w./-])(?:(?P<era>[RH])|(?=(?:09|1[0-2])\d\D))(?P<year>\d{{1,3}}){_MARK}(?P<month>{_MONTH})(?P=mark)"
    rf"(?P<day>{_DAY}){_END}"
)
VIETNAMESE = _pattern(
    rf"(?<!\d)(?P<day>{_DAY}) ?th(?:[aá]n)?g ?(?P<month>{_MONTH}),? ?(?:n[aă]m)? ?(?P<year>{_LONG_YEAR})"
)
ROMAN = re.compile(rf"{_START}(?P<day>{_DAY})[-./ ] ?(?P<name>[IVX]{{1,4}})[-./ ] ?(?P<year>{_LONG_YEAR}){_END}")
ROMAN_MONTHS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII")
NUMERIC = _pattern(rf"{_START}(?P<first>\d\d?) ?{_MARK} ?(?P<second>{_DAY}) ?(?P=mark) ?(?P<third>\d{{4}}|\d\d?){_END}")
# OCR misreads or drops one of the two marks: "03,04.2021", "04/2172012", "03.042021", "03.04,21 14:05".
SLIPPED = _pattern(
    rf"{_START}(?<!\d[-/.,])(?P<first>\d\d)(?P<one>[-/.,: ]?)(?P<second>\d\d)(?P<two>[-/.,: ]?|(?<=/\d\d)[17])"
    rf"(?P<third>20[0-3]\d|(?<=\d[/.,])\d\d(?= {{1,3}}{CLOCK})){_END}"
)
SPACED = _pattern(
    rf"{_START}(?<!\d[-/.,])(?P<first>{_LONG_YEAR}|\d\d)(?P<mark> )(?P<second>\d\d) (?P<third>{_LONG_YEAR}|\d\d){_END}"
)
COMPACT = _pattern(rf"{_START}(?<!\d[-/.,])(?P<digits>\d{{8}})(?:(?={CLOCK})|(?![-:.,/]?\d))")
NAME_FIRST = _pattern(
    rf"(?<!{LETTER}){_NAME}{_GAP}(?P<day>{_DAY}){_ORDINAL}"
    rf"(?P<gap>[-/.,' ]{{1,3}}|(?={_LONG_YEAR})|(?<=[a-z]\d\d)(?=\d\d ?{CLOCK})){_YEAR}{_END}{_NO_PERIOD}"
)
DAY_FIRST = _pattern(
    rf"{_START}(?P<day>{_DAY}){_ORDINAL}{_GAP}(?:de |d'|(?:day )?of )?{_NAME}(?:\.? del?| [พค]\.ศ)?"
    rf"[-/.,:' ]{{0,3}}{_YEAR}{_END}{_NO_PERIOD}"
)
TIME_INSIDE = _pattern(  # "Jan 5 10:11:12 CET 2024"
    rf"(?<!{LETTER}){_NAME} {{1,2}}(?P<day>{_DAY})(?= {CLOCK}:\d\d (?:[a-z]{{2,4}} )?(?P<year>{_LONG_YEAR}){_END})"
)
NAME_SECOND = _pattern(rf"{_START}(?P<year>{_LONG_YEAR}){_GAP}{_NAME}{_GAP}(?P<day>{_DAY}){_END}")
BALTIC = _pattern(  # "2024 m. kovo 19 d." and "2024. gada 19. marts"
    rf"{_START}(?P<year>{_LONG_YEAR})\.? ?(?:gada|m|g)\.? ?(?:(?P<day>{_DAY})\. ?)?{_NAME}"
    rf"(?(day)| ?(?P<last>{_DAY}){_END})"
)
MISREAD_LETTER = _pattern(r"(?<!\d)0(?=ct|kt)|(?<=n)0(?=v)|(?<![a-z])D(?=ct)|(?<=ju)(?<![a-z]{3})(?-i:1|I(?![A-Z]))")
MISREAD_DIGIT = re.compile(r"(?<![A-Za-z])[\dOoIl]{1,4}([-/.])[\dOoIl]{1,2}\1[\dOoIl]{2,4}(?![A-Za-z])")
GLUED_PREPOSITIONS = re.compile(r"(?:de|of)?(.+?)(?:del?)?")
WORD_BEFORE = re.compile(rf"({LETTER}+)[-.,) ]{{0,3}}$")
WORD_AFTER = _pattern(rf"[-, ]{{0,3}}(?:{CLOCK}(?::\d\d)? ?(?:[ap]m)?)?[ (]{{0,2}}({LETTER}+)")
ENDS_IN_PRICE = re.compile(r" \d+[.,]\d\d$")  # "SET 12.50" is not in September
TWO_DIGITS = re.compile(r"\d\d")
