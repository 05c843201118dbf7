"""Locales, and the phrase tables in `wording/` that they draw on.

A locale's entry in `locales.yml` overrides its language's file, which overrides `common.yml`.
A string there is a table of choices, separated by `|`. In a choice:

    *3 (at the end)   counts it three times      ;       starts another box or line
    {street}          a choice from that table   {#4}    four digits
    {~20}             a number from 1 to 20      {@2}    two capital letters
    {?last_name}      from Faker, for the country
"""

from __future__ import annotations

import re
import string
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import yaml

WORDING = Path(__file__).with_name("wording")
_SLOT = re.compile(r"\{([#~@?]?)(\w+)\}")
_WEIGHT = re.compile(r"(.*?)(?:\*(\d+))?", re.DOTALL)


@dataclass(frozen=True)
class Locale:
    """`weight` is how often the locale is drawn; at 0 it comes only by name.

    `price_scale` turns dollars into local prices, which are multiples of `price_step` and have `decimals` places.
    `cash_step` is the smallest coin where totals are rounded to one.
    `tax_added` is the share of receipts that add tax to their prices, and `tipping` that of meals with a tip.
    """

    name: str
    language: str
    currency: str
    tables: dict[str, tuple[str, ...]]
    weight: float = 1.0
    held_out: bool = False
    price_scale: float = 1.0
    price_step: float = 0.01
    decimals: int = 2
    cash_step: float = 0.0
    tax_added: float = 0.0
    tipping: float = 0.1

    def phrase(self, rng: Random, table: str, **values: str) -> str:
        return self.fill(rng, rng.choice(self.tables[table]), **values)

    def fill(self, rng: Random, template: str, **values: str) -> str:
        """The template with its slots filled, from `values` before the tables."""

        def filled(slot: re.Match[str]) -> str:
            kind, name = slot.groups()
            if kind == "#":
                return str(rng.randrange(10 ** int(name))).zfill(int(name))
            if kind == "~":
                return str(rng.randint(1, int(name)))
            if kind == "@":
                return "".join(rng.choices(string.ascii_uppercase, k=int(name)))
            if kind == "?":
                faker = _faker(self.name[:5])
                faker.seed_instance(rng.getrandbits(32))
                return getattr(faker, name)()
            return values[name] if name in values else self.phrase(rng, name, **values)

        return " ".join(_SLOT.sub(filled, template).split()) if "{" in template else template


def locale_names(held_out: bool = False) -> tuple[str, ...]:
    """The locales for training, or those kept out of it."""
    return tuple(name for name, locale in all_locales().items() if locale.held_out == held_out)


@cache
def all_locales() -> dict[str, Locale]:
    locales = {}
    for name, entry in read_wording("locales").items():
        locales[name] = make_locale(name, {**read_wording("common"), **read_wording(name.split("_")[0]), **entry})
    return locales


def make_locale(name: str, entries: dict[str, Any]) -> Locale:
    """Strings among the entries become tables, and the rest are settings."""
    settings = {key: value for key, value in entries.items() if not isinstance(value, str)}
    tables = {key: _choices(value) for key, value in entries.items() if isinstance(value, str)}
    return Locale(name, name.split("_")[0], entries["currency"], tables, **settings)


@cache
def read_wording(stem: str, folder: Path = WORDING) -> dict[str, Any]:
    text = (folder / f"{stem}.yml").read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def _faker(name: str) -> Any:
    from faker import Factory
    from faker.config import AVAILABLE_LOCALES

    name = name.replace("nb_", "no_")
    parts = [f"faker.providers.{part}" for part in ("address", "person", "lorem")]
    return Factory.create(name if name in AVAILABLE_LOCALES else "en_US", providers=parts, use_weighting=False)


@cache
def _choices(table: str) -> tuple[str, ...]:
    choices = []
    for choice in table.split("|"):
        match = _WEIGHT.fullmatch(choice.strip())
        assert match is not None
        choices += [match[1]] * int(match[2] or 1)
    return tuple(choices)
