"""What words mean and how common they are, in any language, by a table of word pieces from a multilingual encoder."""

from __future__ import annotations

import re
from functools import cache, lru_cache

import numpy as np

from ppkie.structures.text import LETTER, folded
from ppkie.values.world import FOLDER, lines_of

WORD_START = "▁"
VECTOR_DIM = 48
MOST_LETTERS = 16  # of a piece
_WORD = re.compile(rf"{LETTER}{{1,40}}")
_RAREST = 20.0  # the surprisal of a letter that no piece has


@cache
def _rows() -> dict[str, int]:
    return dict(zip(pieces := lines_of("pieces"), range(len(pieces)), strict=True))


@cache
def _table() -> np.ndarray:
    """For each piece, as bytes: its vector, and then four times its surprisal."""
    with np.load(FOLDER / "pieces.npz") as stored:
        return stored["table"]


@lru_cache(2**14)
def _word(word: str) -> tuple[np.ndarray, float]:
    """Each piece is the longest that fits."""
    rest, rows, vector, surprisal = WORD_START + word, _rows(), np.zeros(VECTOR_DIM, np.float32), 0.0
    while rest:
        size = next((size for size in range(min(len(rest), MOST_LETTERS), 0, -1) if rest[:size] in rows), 0)
        if size:
            row = _table()[rows[rest[:size]]]
            vector, surprisal = vector + size * row[:-1].astype(np.float32), surprisal + row[-1] / 4
        elif rest[0] != WORD_START:
            surprisal += _RAREST
        rest = rest[size or 1 :]
    return vector, surprisal


def meaning_of(text: str) -> np.ndarray:
    """A vector of unit length, or of zeros for a text with no word."""
    vector = sum((_word(word)[0] for word in _WORD.findall(folded(text))), np.zeros(VECTOR_DIM, np.float32))
    return vector / max(float(vector @ vector) ** 0.5, 1.0)


def surprisals_of(text: str) -> list[float]:
    """For each word, in nats: under 12 for a common one, and over 20 for most names and misreadings."""
    return [_word(word)[1] for word in _WORD.findall(folded(text))]
