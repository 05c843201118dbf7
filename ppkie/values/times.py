"""Times of day."""

from __future__ import annotations

import datetime
import re

from ppkie.structures.text import blanked, plain
from ppkie.values.dates import printed_dates
from ppkie.values.found import Found

# Each word for a part of the day, with the first of the twelve hours that it may mean.
_PERIODS = {
    **dict.fromkeys(("上午", "早上", "凌晨", "午前", "오전"), 0),
    "中午": 6,
    **dict.fromkeys(("下午", "傍晚", "午後", "오후"), 12),
    "晚上": 15,
}
_TIME = re.compile(
    rf"""
    (?:(?P<period>{"|".join(_PERIODS)})[ ]?)?
    (?<!\d)(?<!\d[:.+])(?P<hour>[01]?\d|2[0-3])
    (?:
        (?:(?P<mark>:[ ]?|[ ]:[ ]?|[.hH]|[ ]h[ ])(?P<minute>[0-5]\d)(?:[:.](?P<second>[0-5]\d))?
           (?:(?<=:\d\d:\d\d)\.\d{{3,6}})?(?![:.]?\d))
        | [時时点點시][ ]?(?P<marked_minute>[0-5]?\d)[分분](?:[ ]?(?P<marked_second>[0-5]?\d)[秒초])?
        | (?=[ ]?(?i:[ap]\.?m|uhr))
    )
    (?:
        [ :]?(?P<half>[AaPp])(?P<m>\.[ ]?[Mm]\.?|[Mm]|(?<=[AP])[HN])?  # OCR reads a till's M as H or N
        (?:(?![A-Za-z])|(?<=M)(?=[A-Z][a-z])|(?<=\d[ap])(?=[A-Z]))
        | [ ]?(?P<uhr>(?i:uhr))
    )?
    """,
    re.VERBOSE,
)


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
    for match in _TIME.finditer(text):
        minute = match["minute"] or match["marked_minute"]
        named = match["m"] or match["uhr"] or match["period"]
        if not named and (minute is None or (match["mark"] == "." and not loose)):
            continue
        hour = int(match["hour"])
        if hour <= 12 and (match["half"] or match["period"]):
            first = 12 if match["half"] in ("P", "p") else _PERIODS.get(match["period"], 0)
            hour = (first + (hour - first) % 12) % 24
        second = match["second"] or match["marked_second"]
        found.append(Found(*match.span(), datetime.time(hour, int(minute or 0), int(second or 0))))
    return found
