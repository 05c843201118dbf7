"""The pyramidal histogram of characters (Almazán et al. 2014): which letters a word has in which of its parts."""

from __future__ import annotations

import string
from functools import lru_cache

import numpy as np

_UNIGRAMS = list(string.ascii_lowercase + string.digits)
_BIGRAMS = (  # the 50 commonest in English  # noqa: SIM905
    "th he in er an re es on st nt en at ed nd to or ea ti ar te ng al it as is "
    "ha et se ou of le sa ve ro ra ri hi ne me de co ta ec si ll so na li la el"
).split()
_LEVELS = [(_UNIGRAMS, 2), (_UNIGRAMS, 3), (_UNIGRAMS, 4), (_UNIGRAMS, 5), (_BIGRAMS, 2)]
PHOC_DIM = sum(len(grams) * parts for grams, parts in _LEVELS)


@lru_cache(2**15)
def phoc(word: str) -> np.ndarray:
    """604 booleans. A letter or a pair counts in each part of the word that holds at least half of it."""
    letters = "".join(letter for letter in word.lower() if letter in _UNIGRAMS)
    levels = []
    for grams, parts in _LEVELS:
        level, size = np.zeros((parts, len(grams)), bool), len(grams[0])
        for at in range(len(letters) - size + 1):
            if letters[at : at + size] in grams:
                # In units of 1 / (letters * parts) of the word, every bound is a whole number.
                starts = np.arange(parts) * len(letters)
                shared = np.minimum((at + size) * parts, starts + len(letters)) - np.maximum(at * parts, starts)
                level[2 * shared >= size * parts, grams.index(letters[at : at + size])] = True
        levels.append(level.ravel())
    return np.concatenate(levels)
