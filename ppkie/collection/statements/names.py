"""Whether a line's text names a seller, as banks clip, prefix and shorten names."""

from __future__ import annotations

import itertools
import os
import re
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz

from ppkie.collection.statements.words import UNSPACED, listed, words_in
from ppkie.values.brands import towns_in

# How much a likeness counts, where the whole name counts 1.
WHOLE, _MUCH, _LITTLE = 1.0, 0.3, 0.03
_START = 4  # letters that an index files a word under
_MOST_WORDS = 30


class Name(NamedTuple):
    """`own` are the words that tell it from other names, and `letters` are all of `words`, joined."""

    words: tuple[str, ...]
    own: tuple[str, ...]
    letters: str

    @property
    def starts(self) -> set[str]:
        """What it shares with any like name, to find one by."""
        found = {word[:_START] for word in (*self.own, self.letters) if len(word) > 1}
        unspaced = [word for word in self.own if UNSPACED.match(word)]
        return found | {word[at : at + 2] for word in unspaced for at in range(min(len(word) - 1, _MOST_WORDS))}

    @property
    def seller(self) -> str:
        """The same on most lines of one seller."""
        return "".join(self.own)[: 2 * _START]


@lru_cache(2**14)
def name_in(text: str) -> Name:
    every = words_in(text)[:_MOST_WORDS]
    words = tuple(word for word in every if word not in listed("small")) or every
    return Name(words, tuple(word for word in words if word not in listed("common")), "".join(words))


def likeness(seller: Name, line: Name) -> float:
    if not seller.letters or not line.letters:
        return 0
    if UNSPACED.search(seller.letters):
        return _unspaced_likeness(seller, line)
    tails = [line.letters[at:] for at in itertools.accumulate(map(len, line.words[:-1]), initial=0)]
    shared = max(len(os.path.commonprefix([seller.letters, tail])) for tail in tails)  # noqa: RUF071 (letters)
    # "Restaurant" is the start of many names, so letters count from the first word of its own.
    lead = seller.letters.find(seller.own[0]) if seller.own else 0
    if seller.letters in line.words or shared - lead >= 7 or 4 < shared == len(seller.letters):
        return WHOLE if seller.own or len(seller.words) > 1 else _LITTLE
    if 6 < len(seller.letters) <= len(line.letters) and fuzz.partial_ratio(seller.letters, line.letters) >= 85:
        return WHOLE
    found = [word for word in seller.own if _has_word(word, line, tails)]
    telling = [word for word in found if not towns_in(word)]
    if telling and (len(found) > 1 or (found[0] == seller.own[0] and len(found[0]) > 2)):
        return WHOLE if len(found) == len(seller.own) or len(telling) > 1 else _MUCH
    if any(_is_short_for(word, seller.letters) for word in line.own):
        return _MUCH
    initials = "".join(word[0] for word in seller.words)
    if telling and (len(telling[0]) > 4 or telling[0] == seller.own[0]):
        return _MUCH / 2
    is_near = (
        found or shared - lead >= _START or (lead and shared > lead + 1) or (len(initials) > 1 and initials in line.own)
    )
    return _LITTLE if is_near else 0


def _has_word(word: str, line: Name, tails: list[str]) -> bool:
    if len(word) < _START:
        return len(word) > 1 and word in line.words
    if any(tail.startswith(word) for tail in tails) or (len(word) > 5 and word in line.letters):
        return True
    # It may be clipped, or misread.
    return any(len(each) > 4 and (word.startswith(each) or fuzz.ratio(word, each) >= 80) for each in line.own)


def _is_short_for(word: str, name: str) -> bool:
    """As AMZN is for Amazon: it lacks only vowels, and the end."""
    return (
        word[0] == name[0]
        and len(word) >= _START
        and not name.startswith(word)
        and bool(re.match("[aeiou]*".join(word), name))
    )


def _unspaced_likeness(seller: Name, line: Name) -> float:
    """By runs of characters, since Chinese and Japanese names have no words to go by."""
    name = seller.letters
    for common in sorted(filter(UNSPACED.match, listed("common"))):
        name = name.replace(common, "")
    pairs = [name[at : at + 2] in line.letters for at in range(len(name) - 1)]
    if pairs and (sum(pairs) > 0.6 * len(pairs) or any(len(word) > 2 and word in name for word in line.own)):
        return WHOLE
    return _MUCH if sum(pairs) > 2 else _LITTLE * any(pairs)
