"""Whether a line's text names a seller, as banks clip, prefix and shorten names."""

from __future__ import annotations

import itertools
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz

from ppkie.collection.statements.words import UNSPACED, listed, words_in
from ppkie.values.brands import Listed, brands_in, towns_in

# How much a likeness counts, where the whole name counts 1.
WHOLE, _MUCH, _LITTLE = 1.0, 0.5, 0.05
_START = 4  # letters that an index files a word under
_MOST_WORDS, _MOST_LETTERS = 30, 16
_VOWELS = "aeiou"
_NO_VOWELS = str.maketrans("", "", _VOWELS)


class Name(NamedTuple):
    """`own` are the words that tell it from other names, and `letters` are all of `words`, joined."""

    words: tuple[str, ...]
    own: tuple[str, ...]
    letters: str

    @property
    def starts(self) -> set[str]:
        """What it shares with any like name, to find one by."""
        words = [word for word in (*self.own, self.letters) if len(word) > 1]
        found = {word[:_START] for word in (*words, *map(_without_vowels, words))}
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
    own = tuple(word for word in words if word not in listed("common") and word not in listed("trades"))
    return Name(words, own, "".join(words))


@lru_cache(2**14)
def brand_of(name: Name) -> Listed | None:
    """The one that it starts with."""
    return next((each for each in brands_in(" ".join(name.own[:3])) if not each.start), None)


def is_namesake(seller: Name, line: Name, places: frozenset[str]) -> bool:
    """Whether they share one word at most, and each goes on in its own way. A chain's branches may."""

    def is_in(word: str, other: Name) -> bool:
        is_short_for = (_shared_start(word, each)[0] == len(each) for each in other.words)
        return word[:_START] in other.letters or any(is_short_for)

    shared = [is_in(word, line) for word in seller.words if word not in listed("common")]
    if sum(shared) > 1 or all(shared) or UNSPACED.search(seller.letters) or brand_of(seller):
        return False
    rest = (word for word in line.words if len(word) > 2 and word not in listed("common") and word not in places)
    return any(not (is_in(word, seller) or towns_in(word)) for word in rest)


def likeness(seller: Name, line: Name) -> float:
    if not seller.letters or not line.letters:
        return 0
    if UNSPACED.search(seller.letters):
        return _unspaced_likeness(seller, line)
    # A prefix may come before the name, and its spaces may be gone.
    tails = [line.letters[at:] for at in itertools.accumulate(map(len, line.words[:-1]), initial=0)]
    return max(_by_start(seller, line, tails), _by_words(seller, line, tails), _by_spelling(seller, line))


def _by_start(seller: Name, line: Name, tails: list[str]) -> float:
    name = seller.letters
    if not seller.own and len(seller.words) == 1:
        return _LITTLE * (name in line.words)
    kept, covered = max(_shared_start(name, tail) for tail in tails)
    # "Restaurant" starts many names, so letters count from the first word of its own.
    lead = name.find(seller.own[0]) if seller.own else 0
    is_complete = not name[covered:].strip(_VOWELS)
    if name in line.words or (is_complete and kept > _START) or min(kept, covered - lead) > 6:
        return WHOLE
    if (is_complete and _without_vowels(name) in line.words) or kept - lead > _START:
        return _MUCH if kept > 2 else _LITTLE
    if any(len(word) > 3 and _shared_start(name, word)[0] == len(word) > lead for word in line.own):
        return _MUCH
    initials, first = "".join(word[0] for word in seller.words), _without_vowels((seller.own or seller.words)[0])
    if len(first) > 2 and first in line.own[:1]:
        return _MUCH
    is_clipped = any(len(word) > 1 and (name.startswith(word) or word in (initials, first)) for word in line.own)
    return _LITTLE * (is_clipped or kept > max(lead, 3))


def _without_vowels(word: str) -> str:
    return word[:1] + word[1:].translate(_NO_VOWELS)


def _shared_start(name: str, text: str) -> tuple[int, int]:
    """How many letters of the text spell how many of the name, whose vowels may be left out: AMZN for Amazon."""
    kept = covered = 0
    for at, letter in enumerate(name):
        if text[kept : kept + 1] == letter:
            kept, covered = kept + 1, at + 1
        elif not at or letter not in _VOWELS:
            break
    return kept, covered


def _by_words(seller: Name, line: Name, tails: list[str]) -> float:
    def is_found(word: str) -> bool:
        if len(word) <= _START:
            return len(word) > 1 and word in line.words
        if any(tail.startswith(word) for tail in tails) or (len(word) > 5 and word[:7] in line.letters):
            return True
        return any(len(each) > _START and (word.startswith(each) or fuzz.ratio(word, each) >= 80) for each in line.own)

    found = list(filter(is_found, seller.own))
    # A town's name is the seller's where either starts with it.
    telling = [word for word in found if not towns_in(word) or word in (seller.own[0], *line.own[:1])]
    if not telling or len("".join(found)) < 3:
        return _LITTLE * bool(telling)
    if len(found) == len(seller.own) or len(telling) > 1:
        return WHOLE
    return _MUCH if len(telling[0]) > _START or telling[0] == seller.own[0] else _LITTLE


def _by_spelling(seller: Name, line: Name) -> float:
    """For a name that is misread."""
    name = "".join(seller.own)[:_MOST_LETTERS]
    score = fuzz.partial_ratio(name, line.letters, score_cutoff=72) if 6 < len(name) <= len(line.letters) + 1 else 0
    return WHOLE if score >= 85 else _LITTLE * bool(score)


def _unspaced_likeness(seller: Name, line: Name) -> float:
    """By runs of characters, since Chinese and Japanese names have no words to go by."""
    name = seller.letters
    for common in sorted(filter(UNSPACED.match, listed("common"))):
        name = name.replace(common, "")
    pairs = [name[at : at + 2] in line.letters for at in range(len(name) - 1)]
    if pairs and (sum(pairs) > 0.6 * len(pairs) or any(len(word) > 2 and word in name for word in line.own)):
        return WHOLE
    return _MUCH if sum(pairs) > 2 else _LITTLE * any(pairs)
