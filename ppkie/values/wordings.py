"""Finding the wordings of wordings.yml in a text, however it is spaced, cased or accented."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Hamming

from ppkie.structures.text import HAN, HANGUL, KANA, LETTER, folded
from ppkie.values.tables import table

_UNSPACED = f"{HAN}{KANA}{HANGUL}\u0e00-\u0e7f"
_WORD = re.compile(rf"(?={LETTER})[{_UNSPACED}]|(?:(?![{_UNSPACED}]){LETTER})+")
_CODE = re.compile(r"(?<![a-z])(?:no )?(?:[a-z]{1,3}[-/]?)?\d[a-z\d/.-]*")  # no. 42, q-42 and re2024/17a
_NUMBER_SIGN = re.compile(r"\bn(?:o[.:]|º)|№", re.IGNORECASE)  # which is no negation
_AS_OCR_READS = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "æ": "ae"})
_LONGEST = 40  # letters of a wording
_SHORTEST_PREFIX, _SHORTEST_STEM = 3, 7
_MISREADABLE = 9  # letters, from which one of them may be wrong
_IN_TITLES = (
    *("purchase", "credit_note", "credit_or_not", "unclear", "quote", "pro_forma", "order", "delivery_note"),
    *("reminder", "statement", "void", "declined", "approved", "filler", "negation"),
)


class Wording(NamedTuple):
    """`meaning` is a key of wordings.yml, or `word` for any other word."""

    meaning: str
    is_weak: bool = False


@cache
def listed(meaning: str) -> list[str]:
    """The wordings of every language, as they are written."""
    lists = (language.get(meaning, "") for language in table("wordings").values())
    return [wording.strip() for line in lists for wording in line.split(",") if wording]


@cache
def _lexicon(*meanings: str) -> dict[str, Wording]:
    """A wording that has several meanings takes the first."""
    return {
        "".join(_words(wording)): Wording(meaning, wording.endswith("?"))
        for meaning in reversed(meanings)
        for wording in listed(meaning)
    }


@cache
def _by_length(*meanings: str) -> dict[int, list[str]]:
    lengths = defaultdict(list)
    for letters in _lexicon(*meanings):
        lengths[len(letters)].append(letters)
    return lengths


@lru_cache(1024)  # a page's texts are searched for several meanings
def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(_CODE.sub(" ", folded(_NUMBER_SIGN.sub("nr ", text))).translate(_AS_OCR_READS)))


@lru_cache(1024)
def wordings_in(text: str, meanings: tuple[str, ...] = _IN_TITLES) -> tuple[Wording, ...]:
    """The text from left to right, as the longest wordings that it holds. Numbers and codes are left out."""
    words, lexicon, found, at = _words(text), _lexicon(*meanings), [], 0
    whole = "".join(words)
    if whole not in lexicon and len(whole) == len(words) and _by_its_ending(whole, lexicon).meaning != "word":
        words = (whole,)  # it is spaced out
    while at < len(words):
        letters, longest = "", (at + 1, _by_its_ending(words[at], lexicon))
        for end, word in enumerate(words[at : at + _LONGEST], at + 1):
            if (letters := letters + word) in lexicon:
                longest = end, lexicon[letters]
        at = longest[0]
        found.append(longest[1])
    if len(whole) >= _MISREADABLE and Wording("word") in found:
        alike = _by_length(*meanings).get(len(whole), ())
        if nearest := process.extractOne(whole, alike, scorer=Hamming.distance, score_cutoff=1):
            return (lexicon[nearest[0]],)
    return tuple(found)


def _by_its_ending(word: str, lexicon: Mapping[str, Wording]) -> Wording:
    """A Warenrechnung is a Rechnung."""
    endings = (lexicon.get(word[at:]) for at in range(_SHORTEST_PREFIX, min(len(word) - _SHORTEST_STEM, _LONGEST) + 1))
    return next((each for each in endings if each and each.meaning == "purchase"), Wording("word"))


def affirmed(wordings: Sequence[Wording]) -> list[Wording]:
    """Those that carry meaning. What follows a negation is a mere word."""
    first = next((at for at, each in enumerate(wordings) if each.meaning == "negation"), len(wordings))
    telling = ((at, each) for at, each in enumerate(wordings) if each.meaning not in ("filler", "negation"))
    return [each if at < first else Wording("word") for at, each in telling]


def says(text: str, meaning: str) -> bool:
    return any(each.meaning == meaning for each in wordings_in(text, (meaning,)))


def is_most_of(text: str, meaning: str) -> bool:
    """Whether the text is a wording that has lost a letter or two at either end, as a watermark does."""
    letters = "".join(_words(text))
    return len(letters) > 4 and any(letters in each and len(each) <= len(letters) + 2 for each in _lexicon(meaning))
