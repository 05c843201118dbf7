"""A box's text as hashed n-grams and shape features, with no vocabulary, so that any script works."""

from __future__ import annotations

import math
import re
import unicodedata
import zlib
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from ppkie.data.imaug.amount_hints import AMOUNT_HINTS, amount_hints, printed_cents
from ppkie.data.imaug.base import TRANSFORMS, Sample, Transform
from ppkie.data.imaug.characters import folded, padded_rows
from ppkie.structures import Page

_SHAPE_FEATURES = 14
TEXT_FEATURES = _SHAPE_FEATURES + AMOUNT_HINTS
PIECE_FEATURES = _SHAPE_FEATURES + 6
_BOX_GRAMS, _PIECE_GRAMS = 96, 32

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"  # scripts in which any character may start a field
_LETTER = rf"(?:[^\W\d_{_UNSPACED}]|[\u0300-\u036f\u0900-\u0963\u0e31-\u0e4e])"
_PIECE = re.compile(
    rf"[{_UNSPACED}]"
    r"|\d{1,2}[/.-]\d{1,2}[/.-](?:20\d\d|\d\d)(?=\d\d?:\d\d)"  # a date that runs into a time
    rf"|0?{_LETTER}+(?:[01]{_LETTER}+)+[.:：]*|0{_LETTER}{{2,}}[.:：]*"  # a word with a letter misread as a digit
    r"|[$£€¥(+-]{0,2}[.,]?\d+(?:[.,:/-]\d+)*[%)]?"
    rf"|{_LETTER}+(?:['&./-]{_LETTER}+)*[.:：]*"
    r"|([^\s])\1*"
)
_DIGIT, _NUMBER, _LETTERS = re.compile(r"\d"), re.compile(r"\d+"), re.compile(r"[^\W\d_]+")
_PATTERNS = [
    re.compile(pattern)
    for pattern in (
        r"\d[.,]\d\d(?!\d)",
        r"\d{1,2}([/.-])\d{1,2}\1\d\d",
        r"\d:[0-5]\d",
        r"\d{3}\D{0,2}\d{3}\D?\d{3}",
        r":$",
        r":.",
    )
]


def gram_ids(text: str, buckets: int, most: int) -> tuple[int, ...]:
    """Ids from 1 for the n-grams of folded text. All digits count as one, except in a very short text."""
    plain = _DIGIT.sub("0", text)
    marked = f"\x02{plain}\x03"
    grams = [f"\x04{plain}", f"\x06{text if len(text) < 3 else ''}"]
    # `(800)275-8777` has the outline `(3)3-4`, which tells a phone number from a date or a card number.
    outline = _NUMBER.sub(
        lambda run: str(min(len(run[0]), 9)), _LETTERS.sub(lambda run: "abcc"[len(run[0][:4]) - 1], marked)
    )
    grams.append(f"\x05{outline}")
    for number in list(_DIGIT.finditer(outline))[: most // 16]:
        grams += [f"\x05{outline[max(number.start() - 1, 0) : number.start() + after]}" for after in (2, 3, 5)]
    for at in _from_both_ends(len(marked))[:most]:
        grams += (marked[at : at + 2], marked[at : at + 3], marked[at : at + 4])
        if not marked[at].isascii():
            # The bare letter lets an accented word share something with OCR's reading of it.
            grams += [marked[at], unicodedata.normalize("NFD", marked[at : at + 3]).encode("ascii", "ignore").decode()]
    ids: dict[int, None] = {}
    for gram in dict.fromkeys(grams):
        ids[zlib.crc32(gram.encode("utf-8", "replace")) % (buckets - 1) + 1] = None
        if len(ids) == most:
            break
    return tuple(ids)


@lru_cache(256)
def _from_both_ends(length: int) -> list[int]:
    """Positions that alternate between the two ends, so that a long text keeps its start and its end."""
    return sorted(range(length), key=lambda at: min(at, 2 * (length - at)))


def _shape(text: str, use_case: bool) -> tuple[float, ...]:
    plain = folded(text)
    size = max(len(plain), 1)
    digits, letters = sum(map(str.isdigit, plain)), sum(map(str.isalpha, plain))
    capitals = sum(map(str.isupper, text)) / max(letters, 1)
    return (
        math.log1p(len(plain)) - 2,
        float(not plain),
        digits / size,
        letters / size,
        min(digits, 12) / 6,
        *(float(bool(pattern.search(plain))) for pattern in _PATTERNS),
        *((capitals, float(text.lstrip()[:1].isupper()), math.log1p(len(text.split()))) if use_case else (0, 0, 0)),
    )


def split_pieces(text: str) -> tuple[tuple[int, int], ...]:
    """The places at which a field may start or end inside a box: words, numbers, signs, and Chinese characters."""
    return tuple(match.span() for match in _PIECE.finditer(text))


@lru_cache(2**11)  # two models may read one page
def _described(text: str, buckets: int, most: int, use_case: bool) -> tuple[tuple[int, ...], tuple[float, ...]]:
    return gram_ids(folded(text), buckets, most), _shape(text, use_case)


@TRANSFORMS.register
class TextFeatures(Transform):
    """For boxes: `grams` (N, G) and `text_features` (N, F), which ignore spaces and, without `use_case`, case.

    For the pieces of boxes: `piece_grams`, `piece_features`, and `piece_boxes` (P,), the box of each.
    `same_amount` (N, N) marks the boxes that print the same amount.
    """

    def __init__(self, hash_buckets: int = 16384, use_case: bool = False, keep_features: bool = False) -> None:
        self.buckets, self.use_case = hash_buckets, use_case
        # Training meets each text again every epoch. In a long extraction they would only pile up.
        remembered = lru_cache(2**17 if keep_features else 0)
        self._described, self._pieces = remembered(_described), remembered(split_pieces)
        self._cents = remembered(printed_cents)

    def fit(self, pages: Callable[[], Sequence[Page]]) -> dict[str, Any]:
        return {"hash_buckets": self.buckets}

    def __call__(self, sample: Sample) -> None:
        texts = sample["example"].texts
        cents = np.array([self._cents(text) for text in texts], np.int64)
        boxes = [self._described(text, self.buckets, _BOX_GRAMS, self.use_case) for text in texts]
        shapes = np.array([shape for _, shape in boxes]).reshape(-1, _SHAPE_FEATURES)
        hints = amount_hints(cents, sample["rectangles"])
        sample["grams"] = padded_rows([ids for ids, _ in boxes])
        sample["text_features"] = np.concatenate([shapes, hints], axis=1, dtype=np.float32)
        sample["same_amount"] = ((cents[:, None] == cents) & (cents > 0)).astype(np.float32)

        pieces, grams, features = [], [], []
        for box, text in enumerate(texts):
            spans = self._pieces(text)
            for index, (start, end) in enumerate(spans):
                pieces.append((box, start, end))
                ids, shape = self._described(text[start:end], self.buckets, _PIECE_GRAMS, self.use_case)
                grams.append(ids)
                has_before, has_after = index > 0, index < len(spans) - 1
                after_colon = ":" in text[:start] or "：" in text[:start]
                touches = has_before and spans[index - 1][1] == start
                place = (has_before, has_after, start / len(text), end / len(text), after_colon, touches)
                features.append(place + shape)
        sample["pieces"] = pieces
        sample["piece_boxes"] = np.array([box for box, _, _ in pieces], np.int64)
        sample["piece_grams"] = padded_rows(grams)
        sample["piece_features"] = np.array(features, np.float32).reshape(-1, PIECE_FEATURES)
