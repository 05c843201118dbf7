"""Times of day."""

from __future__ import annotations

import datetime

from ppkie.structures.text import blanked, plain
from ppkie.values.dates import printed_dates
from ppkie.values.found import Found
from ppkie.values.words import compiled, number_of

_TIME = r"""(?x)
    (?:(?P<period>@day_period)[ ]?)?
    (?<!\d)(?<!\d[:.+])(?P<hour>[01]?\d|2[0-3])
    (?:
        (?:(?P<mark>:[ ]?|[ ]:[ ]?|[.hH]|[ ]h[ ])(?P<minute>[0-5]\d)(?:[:.](?P<second>[0-5]\d))?
           (?:(?<=:\d\d:\d\d)\.\d{3,6})?(?![:.]?\d))
        | @hour_mark[ ]?(?P<marked_minute>[0-5]?\d)@minute_mark(?:[ ]?(?P<marked_second>[0-5]?\d)@second_mark)?
        | (?=[ ]?(?i:[ap]\.?m|@o_clock))
    )
    (?:
        [ :]?(?P<half>[AaPp])(?P<m>\.[ ]?[Mm]\.?|[Mm]|(?<=[AP])[HN])?  # OCR reads a till's M as H or N
        (?:(?![A-Za-z])|(?<=M)(?=[A-Z][a-z])|(?<=\d[ap])(?=[A-Z]))
        | [ ]?(?P<o_clock>(?i:@o_clock))
    )?
"""


def find_times(text: str, loose: bool = False) -> list[Found[datetime.time]]:
    """The times in a text, from the left.

    `14.05` looks like an amount, so it needs AM, PM or Uhr, or `loose` from a caller who expects a time.
    """
    dates = [(printed.start, printed.end) for printed in printed_dates(text)]
    text = plain(text)
    found = _times(blanked(text, dates) if dates else text, loose)
    # "14.05.33" is a date too.
    return _times(text, loose) if loose and dates and not found else found


def _times(text: str, loose: bool) -> list[Found[datetime.time]]:
    found = []
    for match in compiled(_TIME).finditer(text):
        minute = match["minute"] or match["marked_minute"]
        named = match["m"] or match["o_clock"] or match["period"]
        if not named and (minute is None or (match["mark"] == "." and not loose)):
            continue
        hour = int(match["hour"])
        if hour <= 12 and (match["half"] or match["period"]):
            by_period = number_of("day_period", match["period"]) if match["period"] else 0
            first = 12 if match["half"] in ("P", "p") else by_period
            hour = (first + (hour - first) % 12) % 24
        second = match["second"] or match["marked_second"]
        found.append(Found(*match.span(), datetime.time(hour, int(minute or 0), int(second or 0))))
    return found
