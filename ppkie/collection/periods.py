"""The days that `--from` and `--to` choose, and the documents that belong to them."""

from __future__ import annotations

import calendar
import datetime
import re
from collections.abc import Iterable, Iterator

from ppkie.structures import Document, Schema
from ppkie.structures.text import folded, plain
from ppkie.utils.errors import UsageError
from ppkie.values import Conventions, find_dates
from ppkie.values.dates import printed_dates
from ppkie.values.locales import calendar_names, locale_conventions

_LIKELY = 0.1  # the least confidence of another date that may well be the right one
_YEAR = r"(?<!\d)(?:19|20)\d\d(?!\d)"
_MARKS = "-/., 年月년월"


class Period:
    """The days from `start` to `end`, both included. An end that is None is open.

        march = Period("2024-03", "2024-03")      # dates, or text for a day, a month, a quarter or a year
        documents = list(march.select(documents))

    `locale` decides a text such as 01/03/2024.
    """

    def __init__(
        self,
        start: datetime.date | str | None = None,
        end: datetime.date | str | None = None,
        locale: str | None = None,
    ) -> None:
        conventions = _conventions([each for each in (start, end) if isinstance(each, str)], locale)
        self.start = None if start is None else _days_of(start, conventions)[0]
        self.end = None if end is None else _days_of(end, conventions)[1]
        if self.start and self.end and self.end < self.start:
            raise UsageError(f"the period ends on {self.end}, before it starts on {self.start}")

    def __bool__(self) -> bool:
        """Whether it has an end, and so leaves anything out."""
        return bool(self.start or self.end)

    def __str__(self) -> str:
        return " ".join(f"{word} {day}" for word, day in (("from", self.start), ("to", self.end)) if day) or "any day"

    def holds(self, day: datetime.date | None) -> bool:
        """An unknown day may lie in any period."""
        return day is None or (self.start or day) <= day <= (self.end or day)

    def keeps(self, document: Document, field: str = "date") -> bool:
        """Also one with no date, one that failed, and one up for review whose likely other date lies in it."""
        if self.holds(document.value(field)):
            return True
        if document.fields[field].origin == "corrected":  # its alternatives are what a person has refused
            return False
        is_doubted = any(warning.code == "ambiguous_date" for warning in document.warnings)
        others = (each for each in document.fields[field].alternatives if is_doubted or each.confidence >= _LIKELY)
        return document.status == "review" and any(
            isinstance(each.value, datetime.date) and self.holds(each.value) for each in others
        )

    def select(self, documents: Iterable[Document], field: str = "date") -> Iterator[Document]:
        """Those that it keeps."""
        return (document for document in documents if self.keeps(document, field))


def date_field(schema: Schema) -> str:
    """The field by which a model's documents belong to a period."""
    dates = [name for name, spec in schema.fields.items() if spec.type == "date"]
    if "date" not in dates and len(dates) != 1:
        has = f"the dates {' and '.join(dates)}" if dates else "no date"
        raise UsageError(f"a period goes by a document's date, and the model has {has}: give --find 'date:date=KEY'")
    return "date" if "date" in dates else dates[0]


def _conventions(texts: list[str], locale: str | None) -> Conventions:
    """Both ends are written in one order, so 31/03/2024 decides 01/03/2024."""
    usual = locale_conventions(locale) if locale else Conventions()
    readings = [each.readings(usual) for text in texts for each in printed_dates(text)]
    shown = {order for each in readings if len(each) == 1 for order in each} - {"YMD"}
    return Conventions(None, shown.pop(), usual.country) if len(shown) == 1 else usual


def _days_of(given: datetime.date | str, conventions: Conventions) -> tuple[datetime.date, datetime.date]:
    """The first and the last day."""
    if isinstance(given, datetime.date):
        return (day := datetime.date(given.year, given.month, given.day)), day
    text = plain(str(given)).strip()
    if (year := re.search(_YEAR, text)) and (months := _months(text.replace(year[0], "", 1).strip(_MARKS))):
        last = calendar.monthrange(int(year[0]), months[1])[1]
        return datetime.date(int(year[0]), months[0], 1), datetime.date(int(year[0]), months[1], last)
    found = find_dates(text, conventions)
    if len(found) != 1 or re.search(r"\d", text[: found[0].start] + text[found[0].end :]):
        raise UsageError(f"'{given}' is no day, month, quarter or year: write 2024-03-01, 2024-03, 2024-Q1 or 2024")
    if found[0].value is None:
        raise UsageError(f"'{given}' may be {' or '.join(map(str, found[0].readings))}: write it so, or give a locale")
    return found[0].value, found[0].value


def _months(text: str) -> tuple[int, int] | None:
    """The first and the last month, from what stands beside a year."""
    if not text:
        return 1, 12
    if quarter := re.fullmatch("[Qq]([1-4])", text):
        return 3 * int(quarter[1]) - 2, 3 * int(quarter[1])
    named = set(calendar_names("months").get(folded(text), {}).values())
    month = int(text) if re.fullmatch("0?[1-9]|1[0-2]", text) else named.pop() if len(named) == 1 else None
    return (month, month) if month else None
