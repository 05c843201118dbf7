"""Whether two texts are the same name."""

from __future__ import annotations

from functools import lru_cache

from rapidfuzz import fuzz

from ppkie.structures.text import folded


@lru_cache(1024)
def letters_of(text: str) -> str:
    """What two spellings of a name or a number have in common: its letters and digits, without case and accents."""
    kept = filter(str.isalnum, text)
    return "".join(kept).lower() if text.isascii() else "".join(folded(character)[:1] for character in kept)


def is_same_name(one: str, other: str) -> bool:
    shorter, longer = sorted((letters_of(one), letters_of(other)), key=len)
    return fuzz.ratio(shorter, longer) >= 80 or (len(shorter) > 3 and shorter in longer)
