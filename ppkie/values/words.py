"""The words of words.yml as regular expressions."""

from __future__ import annotations

import re
from functools import cache

from ppkie.values.tables import table


def any_of(meaning: str) -> str:
    """A group that matches the meaning's words in every language."""
    listed = (word.strip() for words in table("words")[meaning].values() for word in words.split(", "))
    return f"(?:{'|'.join(dict.fromkeys(listed))})"


@cache
def pattern(meaning: str, then: str = "") -> re.Pattern[str]:
    """One of the words in any letter case, and `then` more."""
    return re.compile((any_of(meaning) + then).replace("<", "(?<![a-z])").replace(">", "(?![a-z])"), re.IGNORECASE)


def follows(text: str, start: int, meaning: str) -> bool:
    """Whether one of the words stands just before `text[start:]`."""
    return bool(pattern(meaning, r"\W{0,4}$").search(text[max(start - 16, 0) : start]))
