"""The numbers by which one document may name another."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterable

from ppkie.values.wordings import says

_WORD = re.compile(r"\w(?:[\w/-]|(?<=\d)[.,](?=\d))*", re.ASCII)
_AMOUNT_OR_DATE = re.compile(r"[\d.,]+[.,]\d\d|\d{1,4}([./-])\d\d?\1\d{1,4}|(?:19|20)\d\d")
_NUMBER = re.compile(r"(?:\b[A-Z]{1,4}[ /-]?)?\d+(?:[ ./-]\d+)*")
_SHORTEST_REFERENCE, _MOST_REFERENCES = 4, 60


def references_in(texts: Iterable[str]) -> list[str]:
    """The words that may be the number of this document or of another. After "invoice", any number may be."""
    texts = list(texts)
    keyed = [
        match[0]
        for text, after in itertools.pairwise([*texts, ""])
        if says(text, "purchase") and (match := _NUMBER.search(f"{text}\n{after}"))
    ]
    words = (word for text in texts for word in _WORD.findall(text) if not _AMOUNT_OR_DATE.fullmatch(word))
    numbers = (word.rstrip("/-") for word in words if sum(map(str.isdigit, word)) > 1)
    long_enough = [word for word in numbers if len(word) >= _SHORTEST_REFERENCE]
    return list(dict.fromkeys(keyed + long_enough))[:_MOST_REFERENCES]
