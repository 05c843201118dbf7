"""Brands and operators, with their trade and the countries that they are in."""

from __future__ import annotations

from functools import cache

from ppkie.values.world import lines_of


@cache
def brands_of(country: str, category: str) -> tuple[str, ...]:
    """Those that are listed for the country itself, and those in Latin letters that are listed for no one country."""
    rows = (line.split("\t") for line in lines_of("brands"))
    return tuple(
        name
        for _, name, own, places in rows
        if own == category and (country in places or ("*" in places and name.isascii()))
    )
