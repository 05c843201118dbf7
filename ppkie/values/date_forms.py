"""The forms in which dates are printed, for `words.compiled`."""

from __future__ import annotations

from ppkie.structures.text import LETTER

_DAY = r"(?:3[01]|[12]\d|0?[1-9])"
_MONTH = r"(?:1[0-2]|0?[1-9])"
_LONG_YEAR = r"(?:19\d\d|20\d\d|25[4-9]\d)"
_YEAR = rf"(?P<year>{_LONG_YEAR}|\d\d)"
CLOCK = r"(?:[01]?\d|2[0-3])[:h][0-5]\d"
# A date may touch a time on either side, but no other digits.
_START = r"(?:(?<=\d:\d\d)|(?<!\d)(?<!\d:))"
_END = rf"(?:(?=[-.,]?{CLOCK})|(?<=\d{{4}})(?=:{CLOCK}:\d\d)|(?![:.,]?\d))"
# In the periods "1 March - 31 March 2024" and "March 1 - 31, 2024" the 31 is no year.
_NO_PERIOD = rf"(?:(?<=\d{{4}})|(?!(?:@ordinal|\.)?,? ?(?:{LETTER}{{3,9}}\.?,? )?{_LONG_YEAR}\b(?![-/.:]\d)))"
_GAP = r"[-/., ]{0,3}"
_ORDINAL = r"(?:@ordinal|@first_day|[º°])?"
_NAME = rf"(?P<name>[ก-๎][ก-๎.]{{2,12}}|{LETTER}{{3,30}})"
_MARK = r"(?P<mark>[-/.])"

YEAR_FIRST = (
    rf"(?i){_START}(?P<year>{_LONG_YEAR}) ?{_MARK} ?(?P<month>{_MONTH}) ?(?:(?P=mark)|,) ?(?P<day>{_DAY}){_END}"
)
CHARACTER_MARKED = (
    rf"(?i)(?:(?P<era>@era) ?|{_START})(?P<year>\d{{1,4}}|@first_year) ?@year_mark ?(?P<month>{_MONTH}) ?@month_mark ?"
    rf"(?P<day>{_DAY})(?: ?@day_mark|{_END})"
)
ERA_IN_FIGURES = (
    rf"(?<![\w./-])(?:(?P<era>@era_letter)|(?=(?:09|1[0-2])\d\D))(?P<year>\d{{1,3}}){_MARK}(?P<month>{_MONTH})(?P=mark)"
    rf"(?P<day>{_DAY}){_END}"
)
VIETNAMESE = rf"(?i)(?<!\d)(?P<day>{_DAY}) ?@month ?(?P<month>{_MONTH}),? ?@year? ?(?P<year>{_LONG_YEAR})"
ROMAN = rf"{_START}(?P<day>{_DAY})[-./ ] ?(?P<name>[IVX]{{1,4}})[-./ ] ?(?P<year>{_LONG_YEAR}){_END}"
ROMAN_MONTHS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII")
NUMERIC = rf"(?i){_START}(?P<first>\d\d?) ?{_MARK} ?(?P<second>{_DAY}) ?(?P=mark) ?(?P<third>\d{{4}}|\d\d?){_END}"
# OCR misreads or drops one of the two marks: "03,04.2021", "04/2172012", "03.042021", "03.04,21 14:05".
SLIPPED = (
    rf"(?i){_START}(?<!\d[-/.,])(?P<first>\d\d)(?P<one>[-/.,: ]?)(?P<second>\d\d)(?P<two>[-/.,: ]?|(?<=/\d\d)[17])"
    rf"(?P<third>20[0-3]\d|(?<=\d[/.,])\d\d(?= {{1,3}}{CLOCK})){_END}"
)
SPACED = (
    rf"(?i){_START}(?<!\d[-/.,])(?P<first>{_LONG_YEAR}|\d\d)(?P<mark> )(?P<second>\d\d) "
    rf"(?P<third>{_LONG_YEAR}|\d\d){_END}"
)
COMPACT = rf"(?i){_START}(?<!\d[-/.,])(?P<digits>\d{{8}})(?:(?={CLOCK})|(?![-:.,/]?\d))"
NAME_FIRST = (
    rf"(?i)(?<!{LETTER}){_NAME}{_GAP}(?P<day>{_DAY}){_ORDINAL}"
    rf"(?P<gap>[-/.,' ]{{1,3}}|(?={_LONG_YEAR})|(?<=[a-z]\d\d)(?=\d\d ?{CLOCK})){_YEAR}{_END}{_NO_PERIOD}"
)
DAY_FIRST = (
    rf"(?i){_START}(?P<day>{_DAY}){_ORDINAL}{_GAP}@before_month?{_NAME}@before_year?"
    rf"[-/.,:' ]{{0,3}}{_YEAR}{_END}{_NO_PERIOD}"
)
TIME_INSIDE = (  # "Jan 5 10:11:12 CET 2024"
    rf"(?i)(?<!{LETTER}){_NAME} {{1,2}}(?P<day>{_DAY})(?= {CLOCK}:\d\d (?:[a-z]{{2,4}} )?(?P<year>{_LONG_YEAR}){_END})"
)
NAME_SECOND = rf"(?i){_START}(?P<year>{_LONG_YEAR}){_GAP}{_NAME}{_GAP}(?P<day>{_DAY}){_END}"
BALTIC = (  # "2024 m. kovo 19 d." and "2024. gada 19. marts"
    rf"(?i){_START}(?P<year>{_LONG_YEAR})\.? ?@after_year\.? ?(?:(?P<day>{_DAY})\. ?)?{_NAME}"
    rf"(?(day)| ?(?P<last>{_DAY}){_END})"
)
MISREAD_LETTER = r"(?i)(?<!\d)0(?=ct|kt)|(?<=n)0(?=v)|(?<![a-z])D(?=ct)|(?<=ju)(?<![a-z]{3})(?-i:1|I(?![A-Z]))"
MISREAD_DIGIT = r"(?<![A-Za-z])[\dOoIl]{1,4}([-/.])[\dOoIl]{1,2}\1[\dOoIl]{2,4}(?![A-Za-z])"
GLUED_PREPOSITIONS = r"@joined_before_month?(.+?)@joined_after_month?"
WORD_BEFORE = rf"({LETTER}+)[-.,) ]{{0,3}}$"
WORD_AFTER = rf"(?i)[-, ]{{0,3}}(?:{CLOCK}(?::\d\d)? ?(?:[ap]m)?)?[ (]{{0,2}}({LETTER}+)"
ENDS_IN_PRICE = r" \d+[.,]\d\d$"  # "SET 12.50" is not in September
TWO_DIGITS = r"\d\d"
