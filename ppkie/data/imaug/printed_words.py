"""The words of a printed document, without its numbers and signs."""

from __future__ import annotations

import itertools
import re
from functools import lru_cache

from ppkie.structures.text import HAN, KANA, folded

WORD = re.compile(rf"[{HAN}{KANA}]|[^\W\d_{HAN}{KANA}]+")
_MOST_WORDS = 300  # terms and small print follow, which say little of what was bought


@lru_cache(4)
def printed_lines(text: str) -> tuple[str, ...]:
    """Those of its first words, without case and accents."""
    text = folded(text)
    after = next(itertools.islice(WORD.finditer(text), _MOST_WORDS, None), None)
    return tuple(text[: after and after.start()].splitlines())


def printed_words(text: str) -> list[str]:
    return WORD.findall("\n".join(printed_lines(text)))
