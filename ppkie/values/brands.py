"""Brands and towns in a text, with the countries that they are in."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from ppkie.structures.text import HAN, KANA
from ppkie.values.names import letters_of
from ppkie.values.world import has_keys_from, lines_of, rows_of

ANYWHERE = "*"  # among a brand's countries
_WORD = re.compile(rf"[{HAN}{KANA}]|[^\W\d_{HAN}{KANA}]+|\d+")
_LONGEST = 200  # characters of a text that are searched


class Listed(NamedTuple):
    """`text[start:end]` is in a table. A town has no category."""

    start: int
    end: int
    key: str
    countries: frozenset[str]
    categories: frozenset[str]


@lru_cache(2048)
def brands_in(text: str) -> tuple[Listed, ...]:
    return tuple(_listed("brands", text))


@lru_cache(2048)
def towns_in(text: str) -> tuple[Listed, ...]:
    return tuple(_listed("towns", text))


def _listed(table: str, text: str) -> Iterator[Listed]:
    """The longest run of whole words from each start, whatever their spaces, case and accents. None overlap."""
    words, after = [(*word.span(), letters_of(word[0])) for word in _WORD.finditer(text[:_LONGEST])], 0
    for first, (start, _, _) in enumerate(words):
        key, found = "", None
        for _, end, letters in words[first:] if start >= after else ():
            if not has_keys_from(table, key := key + letters):
                break
            if rows := rows_of(table, key):
                countries = frozenset(country for row in rows for country in row[-1].split())
                found = Listed(start, end, key, countries, frozenset(each for row in rows for each in row[1:-1]))
        if found:
            after = found.end
            yield found


@cache
def brands_of(country: str, category: str) -> tuple[str, ...]:
    """Those that are listed for the country itself, and those in plain letters that may be anywhere."""
    rows = (line.split("\t") for line in lines_of("brands"))
    return tuple(
        name
        for _, name, own, countries in rows
        if own == category and (country in countries or (ANYWHERE in countries and name.isascii()))
    )
