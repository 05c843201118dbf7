"""Splitting running text: into tokens, and into pieces that a model can take one at a time."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

Unit = Literal["word", "character"]

UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # scripts that put no space between words
_IN_WORD = rf"(?:[^\W{UNSPACED}]|[\u0300-\u036f\u0900-\u0963\u0e31-\u0e4e])"
_TOKENS = {  # compiled at first use, which takes a hundredth of a second
    "character": r"\S",
    # English clitics stand apart, as in GloVe's vocabulary.
    "word": (
        rf"(?i)https?://\S+|@{_IN_WORD}+|{_IN_WORD}+?(?=n['’]t\b)|n['’]t\b|['’](?:s|re|ve|ll|d|m)\b"
        rf"|{_IN_WORD}+(?:(?<=\d)[.,]\d+)*|\S"
    ),
}
_SENTENCE_END = re.compile(r"[。！？；][”’」）]*|[.!?][\"')”’]*\s")
_WORD_END = re.compile(r"[\s，、：]")


def token_spans(text: str, unit: Unit) -> list[tuple[int, int]]:
    """Where each token starts and ends. White space is no token, and a Chinese character is a word."""
    return [match.span() for match in re.finditer(_TOKENS[unit], text)]


@lru_cache(2**17)
def plain_token(token: str) -> str:
    """The form in which a token is looked up: lower case, with no full-width forms or curled apostrophes."""
    return unicodedata.normalize("NFKC", token).lower().replace("’", "'")


class Piece(NamedTuple):
    """`text[start:end]` is read, and what starts in `text[own_start:own_end]` is this piece's to report."""

    start: int
    end: int
    own_start: int
    own_end: int


def pieces(text: str, most: int, start: int = 0, end: int | None = None) -> Iterator[Piece]:
    """Pieces whose own parts, of at most `most` characters, cover `text[start:end]` exactly.

    A piece ends with a sentence if it can. Otherwise it and the next overlap, so that no name is cut in two.
    """
    end = len(text) if end is None else end
    lead = 0
    while start < end:
        stop, margin = end, 0
        if end - start > most:
            sentences = [match.end() for match in _SENTENCE_END.finditer(text, start, start + most)]
            words = [match.end() for match in _WORD_END.finditer(text, start + most // 2, start + most)]
            stop, margin = (sentences or words or [start + most])[-1], 0 if sentences else most // 4
        yield Piece(start - lead, min(stop + margin, end), start, stop)
        start, lead = stop, margin
