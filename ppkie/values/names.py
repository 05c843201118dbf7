"""Names: whether two texts are the same one, and those in web addresses."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import fuzz

from ppkie.structures.text import folded

_DOMAIN = re.compile(
    r"(?:www\W{0,2})?(?!www)([a-z\d-]{3,60})\.(?:com|net|org|io|co|de)\b(?!@)|(?:@|www\W{1,2}|//)\s?(?!www)([a-z\d-]{3,60})\.[a-z]{2}\b",
    re.IGNORECASE,
)
_WEB_ADDRESS = re.compile(
    r"(?:@|\bwww\.|//|(?<![\w.-])(?=[a-z\d.-]{3,60}\.(?:com|net|org|io|co|de)\b))(?:www\.)?"
    r"((?:[a-z\d-]{1,60}\.){1,4}[a-z]{2,10})\b(?![.\w-]{0,60}@)"
)
_MOST_WEB_ADDRESSES = 8
_WORTH_WITH_MORE = 0.7  # chosen on folds: less cuts more names short, and more joins brand and company
_MOST_WITH_MORE = 3  # lengths of the name


@lru_cache(1024)
def letters_of(text: str) -> str:
    """What two spellings of a name or a number have in common: its letters and digits, without case and accents."""
    kept = filter(str.isalnum, text)
    return "".join(kept).lower() if text.isascii() else "".join(map(_letter, kept))


@lru_cache(8192)
def _letter(character: str) -> str:
    return folded(character)[:1]


def is_same_name(one: str, other: str) -> bool:
    shorter, longer = sorted((letters_of(one), letters_of(other)), key=len)
    return fuzz.ratio(shorter, longer) >= 80 or (len(shorter) > 3 and shorter in longer)


def name_worth(chosen: str, right: str) -> float:
    """From 0 to 1. A name with its slogan or branch still serves, and a piece of a name does not."""
    chosen, right = letters_of(chosen), letters_of(right)
    if fuzz.ratio(chosen, right) >= 80:
        return 1.0
    return _WORTH_WITH_MORE if right in chosen and len(chosen) <= _MOST_WITH_MORE * len(right) else 0.0


def domains_in(text: str) -> list[tuple[int, int]]:
    """Where the owner's name stands in each web or mail address: `harbour` in `www.shop.harbour.co.uk`."""
    return [match.span(match.lastindex or 0) for match in _DOMAIN.finditer(text)] if "." in text or "@" in text else []


def web_addresses_in(texts: Iterable[str]) -> list[str]:
    """The domains of web and mail addresses, without `www`."""
    found = (match[1] for text in texts if "." in text for match in _WEB_ADDRESS.finditer(text.lower()))
    return list(dict.fromkeys(found))[:_MOST_WEB_ADDRESSES]
