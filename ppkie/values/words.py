"""The words of words.yml, and regular expressions that hold them."""

from __future__ import annotations

import re
from functools import cache

from ppkie.values.tables import table


@cache
def words_of(meaning: str) -> tuple[str, ...]:
    """The meaning's words in every language, as they are written."""
    lists = (each.split(", ") if isinstance(each, str) else each for each in table("words")[meaning].values())
    return tuple(dict.fromkeys(word.strip() for words in lists for word in words))


def number_of(meaning: str, word: str) -> int:
    """The number that is listed with a word."""
    return next(int(numbers[word]) for numbers in table("words")[meaning].values() if word in numbers)


def any_of(meaning: str) -> str:
    """A group that matches the meaning's words in every language. Their spaces count in a verbose pattern too."""
    words = re.sub(r"(?<!\(\?)<", "(?<![a-z])", "|".join(words_of(meaning)))
    return f"(?-x:{words.replace('>', '(?![a-z])')})"


@cache
def compiled(form: str) -> re.Pattern[str]:
    """A regular expression in which `@meaning` is any of that meaning's words. Call it late, to keep start-up short."""
    return re.compile(re.sub("@([a-z_]+)", lambda match: any_of(match[1]), form))


def pattern(meaning: str, then: str = "") -> re.Pattern[str]:
    """One of the words in any letter case, and `then` more."""
    return compiled(f"(?i)(?:@{meaning}){then}")


def follows(text: str, start: int, meaning: str) -> bool:
    """Whether one of the words stands just before `text[start:]`."""
    return bool(pattern(meaning, r"\W{0,4}$").search(text[max(start - 16, 0) : start]))
