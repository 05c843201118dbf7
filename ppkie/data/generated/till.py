"""One shop's till: its habits of wording and number format, which hold for a whole receipt."""

from __future__ import annotations

import datetime
from decimal import Decimal
from random import Random

from ppkie.data.generated.locales import Locale
from ppkie.data.generated.receipt import Truth
from ppkie.data.generated.sheet import CENTRE, LEFT, TillCell, TillGrid, wrap

_FIRST_DAY = datetime.datetime(2008, 1, 1)
_DAYS = 18 * 365


class Till:
    """The sections of a receipt print on `sheet`, and note in `truth` what they printed.

    `trade` is restaurant, grocery, retail, pharmacy or fuel.
    """

    def __init__(self, rng: Random, locale: Locale, trade: str, layout: str, columns: int) -> None:
        self.rng, self.locale, self.trade = rng, locale, trade
        self.sheet = TillGrid(rng, columns)
        self.truth = Truth(locale.name, layout, locale.currency)
        self.moment = _FIRST_DAY + datetime.timedelta(rng.randrange(_DAYS), rng.randrange(6 * 3600, 24 * 3600))
        self.capitals = self.chance(0.3 if trade == "restaurant" else 0.6)
        self.colon = rng.choices(("", ":", " :"), (13, 6, 1))[0]
        self.signs_items = self.chance(0.22)
        self.signs_totals = self.signs_items or self.chance(0.2)
        self._sign_format = self.raw("sign")
        self._sign = self._sign_format.strip("9 ")
        self._negative_format = self.raw("negative")
        # A sample such as 1.234,56 gives the thousands mark, which may be absent, and the decimal mark.
        sample = self.raw("number")
        self._marks = str.maketrans({",": sample[1:-6], ".": sample[-3]})
        self._drops_zero = locale.name == "en_US" and self.chance(0.1)
        self._date_format = rng.choice(locale.tables["date"])
        self._time_format = rng.choice(locale.tables["time"])

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def raw(self, table: str, **values: str) -> str:
        return self.locale.phrase(self.rng, table, **values)

    def say(self, table: str, **values: str) -> str:
        """A phrase in the till's letter case."""
        return self.cased(self.raw(table, **values))

    def cased(self, text: str) -> str:
        if not self.capitals:
            return text
        return (text.replace("i", "İ") if self.locale.language == "tr" else text).upper()

    def key(self, table: str, **values: str) -> str:
        return self.say(table, **values) + self.colon

    def number(self, value: Decimal, places: int | None = None) -> str:
        """Without `places`, as many decimals as the value has."""
        return format(value, ",f" if places is None else f",.{places}f").translate(self._marks)

    def money(self, value: Decimal, signed: bool = False, places: int | None = None) -> str:
        """An amount that is about to be printed, with the currency's sign if `signed`."""
        text = self.number(abs(value), self.locale.decimals if places is None else places)
        if signed:
            text = self._sign_format.replace("9", text)
            self.truth.currency_text = self._sign
        elif self._drops_zero and text.startswith("0."):
            text = text[1:]
        return self._negative_format.replace("9", text) if value < 0 else text

    def printed_sign(self) -> str:
        self.truth.currency_text = self._sign
        return self._sign

    def date(self, day: datetime.date) -> str:
        month = self.locale.tables["months"][day.month - 1]
        short_months = self.locale.tables.get("short_months")
        parts = {"d": str(day.day), "dd": f"{day.day:02}", "m": str(day.month), "mm": f"{day.month:02}"}
        parts |= {"yyyy": str(day.year), "yy": f"{day.year % 100:02}", "month": month}
        parts["mon"] = short_months[day.month - 1] if short_months else month[:3]
        return self.cased(self._date_format.format_map(parts))

    def time(self) -> tuple[str, datetime.time]:
        """The time of sale as printed, and as far as that tells it."""
        time = self.moment.time()
        half = "AM" if time.hour < 12 else "PM"
        hour = (time.hour - 1) % 12 + 1
        parts = {"HH": f"{time.hour:02}", "h": str(hour), "hh": f"{hour:02}", "MM": f"{time.minute:02}"}
        parts |= {"SS": f"{time.second:02}", "PM": half, "pm": half.lower(), "P": half[0]}
        return self._time_format.format_map(parts), time if "{SS}" in self._time_format else time.replace(second=0)

    def note(self, text: str, align: float = CENTRE) -> None:
        """Text that belongs to no field: a wrapped paragraph, or boxes across one row where it holds `;`."""
        if ";" not in text:
            for line in wrap(text, self.sheet.columns):
                self.sheet.row([TillCell(line)], align=align)
        elif align == LEFT:
            self.sheet.row([TillCell(part.strip()) for part in text.split(";")])
        else:
            self.sheet.spread([[TillCell(part.strip())] for part in text.split(";")])

    def distinct(self, table: str, count: int, **values: str) -> list[str]:
        """Up to `count` phrases, no two from the same template."""
        choices = self.locale.tables[table]
        templates = dict.fromkeys(self.rng.sample(choices, min(count, len(choices))))
        return [self.cased(self.locale.fill(self.rng, template, **values)) for template in templates]

    def gap(self, probability: float = 0.7) -> None:
        if self.chance(probability):
            self.sheet.skip(self.rng.choice((0.5, 1.0, 1.2, 1.2, 2.0)))


def keyed(key: str, value: str, field: str) -> list[TillCell]:
    """A field's value, after its linked key unless that is empty."""
    if not key:
        return [TillCell(value, f"{field}_value")]
    key_cell = TillCell(key, f"{field}_key")
    return [key_cell, TillCell(value, f"{field}_value", key=key_cell)]
