"""How one document words and spells things: its phrases, keys, dates and amounts."""

from __future__ import annotations

import datetime
import re
import string
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from random import Random
from typing import Any

from ppkie.data.generated.paper.regions import Region
from ppkie.data.generated.paper.text import marked

_SLOT = re.compile(r"\{([#~@%=?^]?)(\w+)\}")
_KEY = re.compile(r"<(\w+) ([^>]*)>")
_ALPHABETS = {"#": string.digits, "@": string.ascii_uppercase, "%": "0123456789ABCDEF"}


class Voice:
    """`slots` holds what a phrase may ask for beside the tables, such as `{total}`."""

    def __init__(self, rng: Random, region: Region) -> None:
        self.rng, self.region = rng, region
        self.slots: dict[str, Callable[[], str]] = {}
        self._kept: dict[str, str] = {}
        self.colon = rng.choice(("", "", ":", ":", ":", " :" if region.language == "fr" else ":"))
        self.recase = rng.choices((str, str.upper, string.capwords), (76, 14, 10 * (region.language == "en")))[0]
        self.date_patterns = [rng.choice(region.tables["dates"]) for _ in range(2)]
        self.currency, self.decimals = region.currency, region.decimals
        self.money_pattern = rng.choice(region.tables["money"])
        self.thousands, self.point = rng.choice(region.tables["separators"]).replace("_", " ").split("0")
        self.minus = rng.choices(("-{}", "- {}", "({})", "{}-"), (80, 8, 12 * (region.language == "en"), 4))[0]
        self.second: Region | None = None  # the language that keys are repeated in
        self.rate_places = rng.choice((0, 0, 0, 1, 2, 2))
        self.percent = rng.choice(("%", "%", " %") if region.language != "en" else ("%",) * 9 + (" %",))

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def say(self, table: str, **values: str) -> str:
        return self.fill(self.rng.choice(self.region.tables[table]), **values)

    def same(self, table: str) -> str:
        """A phrase that stays the same throughout the document."""
        if table not in self._kept:
            self._kept[table] = self.say(table)
        return self._kept[table]

    def several(self, table: str, count: int) -> list[str]:
        choices = list(dict.fromkeys(self.region.tables[table]))
        return [self.fill(choice) for choice in self.rng.sample(choices, min(count, len(choices)))]

    def fill(self, template: str, **values: str) -> str:
        def filled(slot: re.Match[str]) -> str:
            kind, name = slot.groups()
            if kind in _ALPHABETS:
                return "".join(self.rng.choices(_ALPHABETS[kind], k=int(name)))
            if kind == "~":
                return str(self.rng.randint(1, int(name)))
            if kind == "=":
                return self.same(name)
            if kind == "^":
                return self.say(name).capitalize()
            if kind == "?":
                return getattr(_faker(self.region.name, self.rng.getrandbits(32)), name)().replace("\n", " ").strip()
            if name in values:
                return values[name]
            return self.slots[name]() if name in self.slots else self.say(name, **values)

        text = _SLOT.sub(filled, template)
        return _KEY.sub(lambda key: marked(key[2], f"{key[1]}_key"), text)

    def key(self, table: str, name: str = "", colon: bool = True) -> str:
        """A phrase as the key of the class `name`, in the document's letter case."""
        return self.as_key(self.in_both(table), name, colon)

    def in_both(self, table: str) -> str:
        """A phrase, and on a bilingual document its translation."""
        text = self.say(table)
        if self.second is None or not text or "/" in text:
            return text
        other = self.fill(self.rng.choice(self.second.tables[table]))
        return text if other == text else f"{text} / {other}"

    def as_key(self, text: str, name: str = "", colon: bool = True) -> str:
        text = self.recase(text) + self.colon * (colon and bool(text))
        return marked(text, f"{name}_key") if name else text

    def day(self, date: datetime.date, name: str = "") -> str:
        wide, short = _months(self.region.language, date.month)
        ordinal = "th" if date.day in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(date.day % 10, "th")
        text = self.date_patterns[self.chance(0.08)].format(
            d=date.day, dd=f"{date.day:02}", m=date.month, mm=f"{date.month:02}", y=date.year, yy=f"{date:%y}",
            month=wide, mon=short, MON=short.upper(), th=ordinal,
        )  # fmt: skip
        return marked(text, f"{name}_value") if name else text

    def month(self, date: datetime.date) -> str:
        return f"{_months(self.region.language, date.month)[0]} {date.year}"

    def rounded(self, amount: Decimal | float) -> Decimal:
        return Decimal(amount).quantize(Decimal(10) ** -self.decimals, ROUND_HALF_UP) + 0

    def number(self, value: Decimal | float, places: int) -> str:
        return f"{value:,.{places}f}".translate({ord(","): self.thousands, ord("."): self.point})

    def money(self, amount: Decimal, name: str = "", sign: bool = True, places: int | None = None) -> str:
        """`sign` is whether the currency is printed."""
        text = self.number(abs(amount), self.decimals if places is None else places)
        text = self.money_pattern.replace("0", text) if sign else text
        text = self.minus.format(text) if amount < 0 else text
        return marked(text, f"{name}_value") if name else text

    def rate(self, percent: Decimal, name: str = "", sign: bool = True) -> str:
        places = max(self.rate_places, -int(percent.normalize().as_tuple().exponent))
        text = self.number(percent, places) + self.percent * sign
        return marked(text, f"{name}_value") if name else text


@cache
def _months(language: str, month: int) -> tuple[str, str]:
    from babel.dates import get_month_names

    return get_month_names("wide", locale=language)[month], get_month_names("abbreviated", locale=language)[month]


def _faker(locale: str, seed: int) -> Any:
    faker = _shared_faker(locale)
    faker.seed_instance(seed)
    return faker


@cache
def _shared_faker(locale: str) -> Any:
    from faker import Factory

    parts = [f"faker.providers.{part}" for part in ("address", "person", "company", "phone_number", "lorem")]
    return Factory.create(locale, providers=parts, use_weighting=False)
