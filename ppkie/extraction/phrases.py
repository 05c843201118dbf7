"""The words and phrases of a segment, and where a key with a colon starts among them."""

from __future__ import annotations

import itertools
import re
from functools import cache, lru_cache
from typing import NamedTuple

from ppkie.extraction.page_text import Segment, Span
from ppkie.structures.text import HAN, KANA, folded, plain
from ppkie.values.tables import table

UNSPACED = re.compile(f"[{HAN}{KANA}]")
_LETTERS = rf"(?:[^\W\d_{HAN}{KANA}]|[\u0300-\u036f\u0900-\u0963\u0e31-\u0e4e])+"
_WORD = re.compile(rf"(?i:\bn ?[°º])|[{HAN}{KANA}]|{_LETTERS}|\d+|[#%$€£№]")
_CAPITAL = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")  # where OCR has dropped a space
KEY_END = re.compile(r"(?<=[^\W\d_]|[#.)$%]) ?:(?!//)|(?<=[^\W\d_]) ?#(?= |$)|(?<= \d): |:\s*$")
_CELL_GAP = 0.5  # line heights between two boxes, past which they are not one phrase
LONGEST_KEY = 4  # words


class Word(NamedTuple):
    start: int
    end: int
    text: str  # without case and accents


@cache
def listed(*meanings: str) -> frozenset[str]:
    """The words of key_words.yml with these meanings, or all of them."""
    lists = (own for meaning in meanings or table("key_words") for own in table("key_words")[meaning].values())
    return frozenset(folded(word) for own in lists for word in own.split())


@lru_cache(2**14)
def words_in(text: str) -> tuple[Word, ...]:
    """In Chinese, a listed word is one, and so is each other character."""
    words: list[Word] = []
    text = plain(text)
    for match in _WORD.finditer(text):
        start, end = match.span()
        if words and start < words[-1].end:
            continue
        if UNSPACED.match(match[0]):
            end = next((start + size for size in (3, 2) if text[start : start + size] in listed()), end)
        cuts = [start, *(start + each.start() for each in _CAPITAL.finditer(match[0])), min(end, len(text))]
        words += [Word(one, other, folded(text[one:other]).replace(" ", "")) for one, other in itertools.pairwise(cuts)]
    return tuple(words)


def key_share(text: str) -> float:
    """How much of a text is made of the words of keys."""
    words = words_in(text)
    return sum(word.text in listed() for word in words) / max(len(words), 1)


def gap_before(segment: Segment, at: int) -> float | None:
    """The room in line heights between a character and the one before it, or None inside one phrase of a box."""
    last = len(segment.text[:at].rstrip()) - 1
    if last < 0 or (segment.boxes[last] == segment.boxes[at] and at - last < 3):
        return None
    heights = sorted(segment.rectangles[[last, at], 3] - segment.rectangles[[last, at], 1])
    if heights[1] > 2 * heights[0]:
        return 1.0  # print of another size is another phrase
    return max(float(segment.rectangles[at, 0] - segment.rectangles[last, 2]), 0.0)


def is_parted(segment: Segment, at: int) -> bool:
    return (gap_before(segment, at) or 0) > _CELL_GAP


def next_key(segment: Segment, start: int) -> tuple[int, bool] | None:
    """Where the first key with a colon starts from `start` on, and whether that is a guess."""
    colon = KEY_END.search(plain(segment.text), start)
    words = [word for word in words_in(segment.text) if start <= word.start < colon.end()] if colon else []
    if not words:
        return None
    for before, word in reversed(list(itertools.pairwise(words))[1 - LONGEST_KEY :]):
        if is_parted(segment, word.start) or _starts_a_box(segment, before, word.start):
            return word.start, False
    at = len(words) - 1
    while at and not words[at - 1].text.isdigit() and _goes_with(segment.text, words[at - 1], words[at]):
        at -= 1
    is_known, lead = words[at].text in listed(), words[:at]
    is_unspaced = bool(UNSPACED.match(words[at].text))
    is_whole_box = not segment.text[: words[0].start].strip(" (*") or gap_before(segment, words[0].start) is not None
    if is_whole_box and len(words) <= LONGEST_KEY * (1 + is_unspaced) and not any(word.text.isdigit() for word in lead):
        # OCR may have joined a value to the next key, as in "Ann Lee Room:".
        is_joined = is_known and len(lead) > 1 and not any(word.text in listed() for word in lead)
        is_joined = is_joined and segment.text[words[at].start - 1] == " " and len(segment.text) > colon.end()  # type: ignore[union-attr]
        return (words[at].start, True) if is_joined else (words[0].start, False)
    if lead and is_unspaced and not is_known and lead[-1].end == words[at].start and not lead[-1].text.isdigit():
        return lead[-1].start, True  # such a key seldom has one character
    return words[at].start, bool(lead) and not (is_known or lead[-1].text.isdigit())


def _starts_a_box(segment: Segment, before: Word, at: int) -> bool:
    """After a box of several words, so that it is not merely the next word."""
    is_phrase = before.start > 1 and segment.text[before.start - 1] == " " and gap_before(segment, before.start) is None
    return is_phrase and gap_before(segment, at) is not None


def _goes_with(text: str, before: Word, word: Word) -> bool:
    """Whether two words are likely of one key."""
    between = text[before.end : word.start]
    if UNSPACED.match(word.text):
        is_known = before.text in listed() and word.text in listed()
        return not between and (is_known or " " in text[max(before.start - 4, 0) : before.start])
    is_lower = text[word.start].islower() and not text[before.start].islower()
    needs_more = word.text in listed("number_sign", "joining") or is_lower
    return between in ("-", "/", "'") or ("," not in between and (before.text in listed() or needs_more))


def phrase_from(segment: Segment, start: int) -> list[Word]:
    """The words from a place on, up to a number or a gap."""
    words = (word for word in words_in(segment.text) if word.start >= start)
    return list(itertools.takewhile(lambda each: not (each.text.isdigit() or is_parted(segment, each.start)), words))


def phrase_before(key: Span) -> list[Word]:
    """The words that lead up to a key, back to a number, a gap or a mark."""
    segment, start, found = key.segment, key.start, list[Word]()
    for word in reversed([each for each in words_in(segment.text) if each.end <= key.start]):
        between = plain(segment.text[word.end : start])
        is_apart = is_parted(segment, start) or _starts_a_box(segment, word, start)
        if is_apart or word.text.isdigit() or between.strip(" .-'&/") or " - " in between:
            break
        found.insert(0, word)
        start = word.start
    return found
