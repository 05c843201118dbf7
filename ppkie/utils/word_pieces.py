"""BERT's tokenizer (Devlin et al. 2019), so that an exported model needs no further package.

The tests hold it to the ids that Hugging Face's `tokenizers` gives.
"""

from __future__ import annotations

import re
import string
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache

_IDEOGRAPHS = (
    *(range(0x3400, 0x4DC0), range(0x4E00, 0xA000), range(0xF900, 0xFB00), range(0x20000, 0x2A6E0)),
    *(range(0x2A700, 0x2B820), range(0x2B920, 0x2CEB0), range(0x2F800, 0x2FA20)),
)


@dataclass
class WordPieces:
    """A text to the ids of its pieces, between `start` and `end`. A `special` token is found wherever it is typed."""

    vocabulary: Mapping[str, int]
    special: Collection[str]
    start: str
    end: str
    unknown: str
    lower_case: bool
    strip_accents: bool | None  # None follows `lower_case`
    split_chinese: bool
    longest_word: int = 100

    def __call__(self, text: str) -> list[int]:
        strips = self.lower_case if self.strip_accents is None else self.strip_accents
        special = "|".join(map(re.escape, sorted(self.special, key=len, reverse=True))) or "(?!)"
        pieces = [self.start]
        for at, part in enumerate(re.split(f"({special})", text)):
            if at % 2:
                pieces.append(part)
                continue
            spaced = "".join(_normalised(each, self.lower_case, strips, self.split_chinese) for each in part)
            pieces += [piece for word in spaced.split() for piece in self._pieces(word)]
        return [self.vocabulary[piece] for piece in (*pieces, self.end)]

    def _pieces(self, word: str) -> list[str]:
        """The longest known piece, again and again. A word with any unknown part is unknown as a whole."""
        if len(word) > self.longest_word:
            return [self.unknown]
        pieces: list[str] = []
        while word:
            mark = "##" if pieces else ""
            length = next((end for end in range(len(word), 0, -1) if mark + word[:end] in self.vocabulary), 0)
            if not length:
                return [self.unknown]
            pieces.append(mark + word[:length])
            word = word[length:]
        return pieces


@cache
def _normalised(character: str, lower_case: bool, strip_accents: bool, split_chinese: bool) -> str:
    """What a character becomes, with spaces around whatever is a word of its own."""
    if character == "\ufffd" or (unicodedata.category(character) in ("Cc", "Cf", "Co") and character not in "\t\n\r"):
        return ""
    is_chinese = split_chinese and any(ord(character) in block for block in _IDEOGRAPHS)
    text = character
    if strip_accents:
        text = "".join(each for each in unicodedata.normalize("NFD", text) if unicodedata.category(each) != "Mn")
    return "".join(
        f" {each} " if is_chinese or each in string.punctuation or unicodedata.category(each)[0] == "P" else each
        for each in (text.lower() if lower_case else text)
    )
