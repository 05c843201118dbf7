"""The signs and codes that tills print for currencies."""

from __future__ import annotations

import re
from functools import cache

from babel.core import get_global

from ppkie.values.tables import table
from ppkie.values.words import words_of


@cache
def listed(key: str) -> frozenset[str]:
    """The ISO codes or signs that the table of currencies lists under a key."""
    return frozenset(table("currencies")[key].split())


@cache
def _signs(*keys: str) -> dict[str, tuple[str, ...]]:
    """The folded signs under these keys, with their currencies. With no key, all signs and this century's codes."""
    if keys:
        entries = (each.partition("=") for key in keys for each in table("currencies")[key].split())
        return {sign.casefold(): tuple((codes or sign).split("/")) for sign, _, codes in entries}
    history = (entry for entries in get_global("territory_currencies").values() for entry in entries)
    codes = {code.casefold(): (code,) for code, _, last, tender in history if tender and (not last or last[0] > 2005)}
    return codes | _signs("doubtful", "abbreviations", "symbols")


def currencies_of(sign: str) -> tuple[str, ...]:
    return _signs().get(sign.casefold().rstrip("."), ())


def stands_alone(sign: str) -> bool:
    """Whether a sign means money wherever it is printed."""
    return sign.casefold() in _signs("symbols")


def is_doubtful(sign: str) -> bool:
    """Whether a sign is as likely to be something else, even beside an amount: CUP, PEN, Ft."""
    return sign.casefold().rstrip(".") not in _signs("symbols", "abbreviations", "common_codes")


_SPACED_LETTER = "[A-Za-zÀ-ÖØ-öø-žА-я]"


def _alternatives(signs: list[str]) -> str:
    return "|".join(map(re.escape, sorted(signs, key=len, reverse=True)))


@cache
def sign_pattern() -> re.Pattern[str]:
    """Any sign. One made of letters must be a word of its own, or follow TOTAL where OCR dropped the space."""
    lettered = [sign for sign in _signs() if re.match(_SPACED_LETTER, sign) and len(sign) != 3]
    bare = [sign for sign in _signs() if not re.match(_SPACED_LETTER, sign)]
    # Three letters are looked up by the caller: listing every code makes the search several times slower.
    word = rf"(?:[a-z]{{1,2}}[$¥]s?|{_alternatives(lettered)}|{_SPACED_LETTER}{{3}})"
    after_total = "|".join(f"(?<={total})" for total in words_of("total"))
    return re.compile(
        rf"(?:(?<!{_SPACED_LETTER})|{after_total}){word}(?:(?<=[$¥£])|(?!{_SPACED_LETTER}))|{_alternatives(bare)}",
        re.IGNORECASE,
    )


def find_signs(text: str) -> list[tuple[int, int]]:
    """The spans of all that might be currency signs in a plain text."""
    spans = []
    for match in sign_pattern().finditer(text):
        start, end = match.span()
        sign = match[0]
        if not currencies_of(sign):
            # The "$" of "2EA$3.00".
            spans += [(start + at, start + at + 1) for at, character in enumerate(sign) if character in "$¥"]
        elif not is_doubtful(sign) or sign.isupper() or len(sign) == 2:
            has_stop = sign.casefold() in listed("with_stop") and text[end : end + 1] == "."
            spans.append((start, end + has_stop))
    return spans
