"""Countries, with the phrase tables of their language. `wording/common.yml` explains the tables."""

from __future__ import annotations

import string
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from ppkie.values.tables import table as value_table

UNBOOKABLE = ("quote", "pro_forma", "order", "delivery_note", "reminder", "statement")
_WORDING = Path(__file__).with_name("wording")
_WORDY_LANGUAGES = ("en", "de", "fr")


@dataclass(frozen=True)
class Region:
    """`scale` turns dollars into local prices. `english` is the share of documents that are written in English."""

    name: str
    language: str
    tables: dict[str, tuple[str, ...]]
    weight: float
    scale: float = 1.0
    decimals: int = 2
    english: float = 0.0

    @property
    def country(self) -> str:
        return self.name[-2:]

    @property
    def currency(self) -> str:
        return self.tables["currency"][0]


@cache
def region_weights() -> dict[str, float]:
    return {name: entry["weight"] for name, entry in _read("regions").items()}


@cache
def region(name: str, in_english: bool = False) -> Region:
    """A region's entry overrides its language, which overrides English. Names and addresses always stay local."""
    entry, language = _read("regions")[name], name[:2]
    english = _read("trades") | _read("bills")["en"] | _read("en")
    stand_ins = {} if language in _WORDY_LANGUAGES else _read("brief")
    tables = _read("common") | english | stand_ins | _read(language)
    tables |= _read("bills").get(language, {}) | entry | _read("bills").get(name, {}) | (english if in_english else {})
    settings = {key: value for key, value in entry.items() if not isinstance(value, str)}
    choices = {key: _choices(value) for key, value in tables.items() if isinstance(value, str)}
    language = "en" if in_english else language
    return Region(
        name, language, choices | {f"{kind}_title": _titles(language, kind) for kind in UNBOOKABLE}, **settings
    )


def _titles(language: str, kind: str) -> tuple[str, ...]:
    """Those that extraction knows the kind by. The first ones that it lists are the usual ones."""
    wordings = value_table("wordings")
    listed = wordings.get({"no": "nb"}.get(language, language), {}).get(kind) or wordings["en"][kind]
    titles = [title.strip() for title in listed.split(",")]
    # A doubtful phrase, such as "order summary", heads receipts too. The keys of numbers are no titles.
    titles = [title for title in titles if not (" " in title and "?" in title) and not title.endswith(("nummer", "nr"))]
    recase = string.capwords if language in ("en", "de") else str.capitalize
    chosen = [recase(title.rstrip("?")) for title in titles + titles[:3] * 2]
    if kind == "pro_forma":  # which mostly stands with the word for an invoice
        chosen += ["Pro Forma {invoice_title}", "Proforma {invoice_title}", "{invoice_title} proforma"] * 3
    return tuple(chosen)


@cache
def _read(stem: str) -> dict[str, Any]:
    text = (_WORDING / f"{stem}.yml").read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def _choices(table: str) -> tuple[str, ...]:
    choices = []
    for choice in table.split("|"):
        text, star, times = choice.strip().rpartition("*")
        choices += [text] * int(times) if star and times.isdigit() else [choice.strip()]
    return tuple(choices)
