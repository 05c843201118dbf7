"""The words of words.yml, and a text as words to compare with them."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

from ppkie.structures.text import HAN, HANGUL, KANA, folded

UNSPACED = re.compile(f"[{HAN}{KANA}{HANGUL}]")

_WORD = re.compile(r"[^\W\d_]+")
_UMLAUT = re.compile("(?<=[aou])e")  # banks write Müller as MUELLER
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "æ": "a", "'": "", "’": "", "`": ""})
_FOUND_INSIDE = 5  # letters
_LONGEST = 300  # characters of a text that are read


@cache
def table(name: str) -> dict[str, Any]:
    text = Path(__file__).with_name(f"{name}.yml").read_text("utf-8")
    return dict(yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


@lru_cache(2**14)
def words_in(text: str) -> tuple[str, ...]:
    """Without letter case, accents, digits and punctuation."""
    return tuple(_WORD.findall(_UMLAUT.sub("", folded(text[:_LONGEST]).translate(_PLAIN_LETTERS))))


@cache
def listed(meaning: str) -> frozenset[str]:
    return frozenset(" ".join(words_in(each)) for line in table("words")[meaning].values() for each in line.split(","))


def is_only(text: str, meaning: str) -> bool:
    return " ".join(words_in(text)) in listed(meaning)


def says(text: str, *meanings: str) -> bool:
    words = " ".join(words_in(text))
    return any(_pattern(meaning).search(words) for meaning in meanings)


@cache
def _pattern(meaning: str) -> re.Pattern[str]:
    def is_found_inside(word: str) -> bool:
        return len(word) >= _FOUND_INSIDE or bool(UNSPACED.match(word))

    return re.compile("|".join(word if is_found_inside(word) else rf"\b{word}\b" for word in sorted(listed(meaning))))
