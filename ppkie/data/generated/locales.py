"""Locales, and the tables of phrases in `wording/` that they draw on. `wording/common.yml` explains the notation."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, Literal

import yaml

from ppkie.utils.errors import UsageError, did_you_mean

Medium = Literal["slip", "receipt", "paper", "form"]
_WORDING = Path(__file__).with_name("wording")


@dataclass(frozen=True)
class Locale:
    """What one medium prints in one country. Of the wording's entries, strings are `tables` and the rest `settings`."""

    name: str
    language: str
    tables: dict[str, tuple[str, ...]]
    settings: dict[str, float]

    @property
    def country(self) -> str:
        return self.name[3:5]

    @property
    def currency(self) -> str:
        return self.tables["currency"][0]

    @property
    def scale(self) -> float:
        """Turns dollars into local prices."""
        return self.settings["scale"]


@cache
def locale_weights(medium: Medium) -> dict[str, float]:
    """The medium's locales, and how often each is drawn. One of weight 0 comes only by name."""
    return {name: entry[medium]["weight"] for name, entry in read_wording("locales").items() if medium in entry}


@cache
def load_locale(name: str, medium: Medium, in_english: bool = False) -> Locale:
    """`in_english` lays the English words over the country's own. Names and addresses stay local."""
    entry, language = read_wording("locales")[name], name[:2]
    base = "slip" if medium == "receipt" else medium
    english, own = _part(read_wording("en"), base), _language(entry.get("like", language), base)
    stand_ins = {} if own.get("fluent") else _part(read_wording("foreign"), base)
    entries = (
        _part(read_wording("common"), base) | english | stand_ins | own | _part(entry, base) | entry.get(medium, {})
    )
    entries |= english if in_english else {}
    tables = tables_of(entries)
    settings = {key: value for key, value in entries.items() if key not in tables}
    return Locale(name, "en" if in_english else language, tables, settings)


def tables_of(entries: Mapping[str, Any]) -> dict[str, tuple[str, ...]]:
    return {key: _choices(value) for key, value in entries.items() if isinstance(value, str)}


def choose(rng: Random, weights: Mapping[str, float], name: str | None = None, what: str = "choice") -> str:
    """`name`, if it is given and is one of them, or else a draw."""
    if name is None:
        return rng.choices(list(weights), list(weights.values()))[0]
    if name not in weights:
        raise UsageError(f"no {what} '{name}': {did_you_mean(name, list(weights))}")
    return name


def _language(stem: str, medium: str) -> dict[str, Any]:
    own = _part(read_wording(stem), medium)
    return _language(own["like"], medium) | own if "like" in own else own


def _part(entries: dict[str, Any], medium: str) -> dict[str, Any]:
    """What all media share, under what this one has of its own."""
    return {key: value for key, value in entries.items() if not isinstance(value, dict)} | entries.get(medium, {})


@cache
def read_wording(stem: str) -> dict[str, Any]:
    text = (_WORDING / f"{stem}.yml").read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def _choices(table: str) -> tuple[str, ...]:
    choices = []
    for choice in table.split("|"):
        text, star, times = choice.strip().rpartition("*")
        choices += [text] * int(times) if star and times.isdigit() else [choice.strip()]
    return tuple(choices)
