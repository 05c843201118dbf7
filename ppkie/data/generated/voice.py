"""How one document words and spells things: its phrases, dates and amounts."""

from __future__ import annotations

import datetime
import re
import string
from collections.abc import Callable, Sequence
from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from random import Random
from typing import Any

from ppkie.data.generated.locales import Locale
from ppkie.data.generated.marks import marked
from ppkie.values.brands import brands_of

_SLOT = re.compile(r"\{([#~@%=?^]?)(\w+)\}")
_KEY = re.compile(r"<(\w+) ([^>]*)>")
_ALPHABETS = {"#": string.digits, "@": string.ascii_uppercase, "%": "0123456789ABCDEF"}
_FAKER_PARTS = ("address", "person", "company", "phone_number", "lorem", "job")


class Phrases:
    """Draws from a locale's tables. `slots` holds what a phrase may ask for beside them, such as `{total}`."""

    def __init__(self, rng: Random, locale: Locale) -> None:
        self.rng, self.locale = rng, locale
        self.slots: dict[str, Callable[[], str]] = {}
        self._kept: dict[str, str] = {}

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def template(self, table: str) -> str:
        return self.rng.choice(self.locale.tables[table])

    def say(self, table: str, **values: str) -> str:
        return self.fill(self.template(table), **values)

    def same(self, table: str) -> str:
        """A phrase that stays the same throughout the document."""
        if table not in self._kept:
            self._kept[table] = self.say(table)
        return self._kept[table]

    def several(self, table: str, count: int) -> list[str]:
        """Up to `count` phrases, no two from the same template."""
        choices = list(dict.fromkeys(self.locale.tables[table]))
        return [self.fill(choice) for choice in self.rng.sample(choices, min(count, len(choices)))]

    def fill(self, template: str, **values: str) -> str:
        """The template with its slots filled: from `values`, or else from `slots`, or else from the tables."""

        def filled(slot: re.Match[str]) -> str:
            kind, name = slot.groups()
            if kind in _ALPHABETS:
                return "".join(self.rng.choices(_ALPHABETS[kind], k=int(name)))
            if kind == "~":
                return str(self.rng.randint(1, int(name)))
            if kind == "=":
                return self.same(name)
            if kind == "^":
                text = self.say(name)
                return text[:1].upper() + text[1:]
            if kind == "?":
                return self.fake(name)
            if name in values:
                return values[name]
            return self.slots[name]() if name in self.slots else self.say(name, **values)

        text = _SLOT.sub(filled, template)
        return _KEY.sub(lambda key: marked(key[2], f"{key[1]}_key"), text)

    def fake(self, name: str) -> str:
        faker = _faker(self.locale.name[:5].replace("nb_", "no_"))
        faker.seed_instance(self.rng.getrandbits(32))
        return getattr(faker, name)().replace("\n", " ").strip()


class Voice(Phrases):
    """A document's habits of writing numbers and dates. Where a method takes a `name`, it is the text's class."""

    def __init__(self, rng: Random, locale: Locale) -> None:
        super().__init__(rng, locale)
        self.currency, self.decimals = locale.currency, int(locale.settings["decimals"])
        self.money_format, self.minus_format = self.template("money_format"), "-0"
        self.date_formats = [self.template("date_format") for _ in range(2)]
        sample = self.template("number_format")
        self._separators = str.maketrans({",": sample[1:-6], ".": sample[-3]})

    def brand(self, categories: Sequence[str]) -> str:
        """A real brand of one of those trades in this country, or nothing."""
        brands = brands_of(self.locale.country, self.rng.choice(categories))
        # A short list is seldom drawn from, or the network would learn its names by heart.
        brand = self.rng.choice(brands) if self.chance(len(brands) / 20) else ""
        return "" if re.search(r"[][;{}<>|]", brand) else brand

    def day(self, date: datetime.date, name: str = "") -> str:
        """Now and then in the document's second format."""
        wide, short = _months(self.locale.language, date.month)
        ordinal = "th" if date.day in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(date.day % 10, "th")
        text = self.date_formats[self.chance(0.08)].format(
            d=date.day, dd=f"{date.day:02}", m=date.month, mm=f"{date.month:02}", y=date.year, yy=f"{date:%y}",
            month=wide, mon=short, MON=short.upper(), th=ordinal,
            thai=date.year + 543, thai_yy=str(date.year + 543)[2:], minguo=date.year - 1911,
        )  # fmt: skip
        return as_value(text, name)

    def month(self, date: datetime.date) -> str:
        return f"{_months(self.locale.language, date.month)[0]} {date.year}"

    def rounded(self, amount: Decimal | float) -> Decimal:
        return Decimal(amount).quantize(Decimal(10) ** -self.decimals, ROUND_HALF_UP) + 0

    def number(self, value: Decimal | float, places: int | None = None) -> str:
        """Without `places`, as many decimals as the value has."""
        return format(value, ",f" if places is None else f",.{places}f").translate(self._separators)

    def money(self, amount: Decimal, name: str = "", sign: bool = True, places: int | None = None) -> str:
        """`sign` is whether the currency is printed."""
        text = self.number(abs(amount), self.decimals if places is None else places)
        text = self.money_format.replace("0", text) if sign else text
        return as_value(self.minus_format.replace("0", text) if amount < 0 else text, name)


def as_value(text: str, name: str) -> str:
    return marked(text, f"{name}_value") if name else text


@cache
def _months(language: str, month: int) -> tuple[str, str]:
    from babel.dates import get_month_names

    return get_month_names("wide", locale=language)[month], get_month_names("abbreviated", locale=language)[month]


@cache
def _faker(name: str) -> Any:
    from faker import Factory
    from faker.config import AVAILABLE_LOCALES

    parts = [f"faker.providers.{part}" for part in _FAKER_PARTS]
    return Factory.create(name if name in AVAILABLE_LOCALES else "en_US", providers=parts, use_weighting=False)
