"""Characters: their plain forms, and the joining of lines."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

LETTER = r"[^\W\d_]"
HAN = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
KANA = "\u3040-\u30ff\uff66-\uff9f"
HANGUL = "\uac00-\ud7a3"

_UNSPACED = re.compile(f"[{HAN}{KANA}\u3001-\u303f\uff01-\uff0f\uff1a-\uff20\uff5b-\uff65]")
_LOOKALIKES = {
    **dict.fromkeys("−‐‑‒–—", "-"),
    **dict.fromkeys("’‘´`ʼ′", "'"),
    **dict.fromkeys("\u200e\u200f\u061c\t", " "),
    "\u066b": ".",
    "\u066c": ",",
}


def plain(text: str) -> str:
    """The text with ASCII digits and punctuation. Its length is kept, so that positions carry over."""
    return text if text.isascii() and "`" not in text and "\t" not in text else "".join(map(_plain_character, text))


@lru_cache(maxsize=8192)
def _plain_character(character: str) -> str:
    if character in _LOOKALIKES:
        return _LOOKALIKES[character]
    if character.isdecimal():
        return str(int(character))
    if unicodedata.decomposition(character).startswith(("<wide>", "<noBreak>")) or character.isspace():
        return unicodedata.normalize("NFKC", character)[0]
    return character


def folded(word: str) -> str:
    """A word without its case and accents, which printers and OCR both drop."""
    if word.isascii():
        return word.lower()
    letters = unicodedata.normalize("NFKD", word.casefold().replace("ı", "i"))
    return unicodedata.normalize("NFC", "".join(letter for letter in letters if not unicodedata.combining(letter)))


def blanked(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """The text with these spans overwritten by a character that no pattern takes."""
    characters = list(text)
    for start, end in spans:
        characters[start:end] = "\0" * (end - start)
    return "".join(characters)


def join_texts(parts: Iterable[str]) -> str:
    """Join with a space, except between Chinese or Japanese characters."""
    pieces: list[str] = []
    for part in filter(None, map(str.strip, parts)):
        if pieces and not (_UNSPACED.match(pieces[-1][-1]) and _UNSPACED.match(part)):
            pieces.append(" ")
        pieces.append(part)
    return "".join(pieces)
