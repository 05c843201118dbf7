"""The locales of slips, whose tables are laid over those of `generate_receipt`.

A table that a language lacks is English, as parts of real slips often are. A language that is `like` another starts
from that one's tables. Beyond the notation in `generated/locales.py`, a phrase may hold:

    ¶                        another line
    [Date]                   the key of the value after it, or else of the one before it
    {seller} {no}            the seller's name and the receipt's number
    {on} {at}                the date and time of sale
    {today} {later} {earlier} {clock} {later_clock} {stamp} {money} {small_money}     look-alikes of no class
    {name} {code} {rate} {base} {tax} {with_tax}     in a tax line: its name, letter, percentage, net, tax and gross
"""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

from ppkie.data.generated.locales import WORDING, Locale, make_locale, read_wording

_SLIP_WORDING = Path(__file__).with_name("wording")


def slip_locale_names() -> tuple[str, ...]:
    return tuple(slip_locales())


@cache
def slip_locales() -> dict[str, Locale]:
    locales = {}
    for name, entry in read_wording("locales", _SLIP_WORDING).items():
        language = name.split("_")[0]
        entries = _tables("common") | _tables("en")
        if language != "en":
            entries |= _tables("common") | _tables("foreign") | _tables(entry.get("like", language))
        entries |= read_wording("locales").get(name, {}) | {"held_out": False} | entry
        for table, text in entries.items():
            if table.endswith("_name") or table in ("name_word", "firm"):
                entries[table] = text.replace("{coined}", "{proper}")
        locales[name] = make_locale(name, entries)
    return locales


def _tables(stem: str) -> dict[str, Any]:
    tables: dict[str, Any] = {}
    for folder in (WORDING, _SLIP_WORDING):
        if (folder / f"{stem}.yml").exists():
            tables |= read_wording(stem, folder)
    return _tables(tables["like"]) | tables if "like" in tables else tables
