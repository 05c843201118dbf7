"""Vectors for characters, which train on, and for words, which stay frozen."""

from __future__ import annotations

import re
import zlib
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from ppkie.data.imaug.base import TRANSFORMS, Sample, Transform
from ppkie.structures import Passage
from ppkie.structures.tokens import plain_token
from ppkie.structures.vocabulary import Vocabulary
from ppkie.utils.errors import UsageError
from ppkie.utils.log import logger
from ppkie.values.lexicon import VECTOR_DIM, meaning_of

_UNKNOWN_RANGE = 0.01
_DIGIT = re.compile(r"\d")


@lru_cache(2**16)
def plain_character(token: str) -> str:
    """The one character that stands for a token in CGN. Every digit is 0."""
    return _DIGIT.sub("0", plain_token(token).strip()[:1]) or " "


def load_vectors(path: str, key: Callable[[str], str | None], most: int | None = None) -> tuple[Vocabulary, np.ndarray]:
    """A file's words, and a table in which row 0, for unknown words, is zeros."""
    from ppkie.data.prepare import fetch_if_missing
    from ppkie.data.readers.vectors import read_vectors

    fetch_if_missing(path)
    words, table = read_vectors(path, key, most)
    return Vocabulary(words), np.concatenate([np.zeros_like(table[:1]), table])


@TRANSFORMS.register
class CharacterVectors(Transform):
    """`character_ids` (N,), and the table that the head's embedding starts from.

    The characters are those of the file at `path` or of the BERT `model`, and those seen twice in training, which
    start at random. Unless there is a file, each has `dim` numbers.
    """

    def __init__(
        self,
        path: str | None = None,
        dim: int = 100,
        known_characters: np.ndarray | None = None,
        character_table: np.ndarray | None = None,
        model: str | None = None,
    ) -> None:
        if path and model:
            raise UsageError("CharacterVectors takes a path or a model, not both: set the other to null")
        self.path, self.dim, self.model = path, dim, model
        self.characters, self.table = Vocabulary(known_characters), character_table

    def fit(self, examples: Callable[[], Sequence[Passage]], /) -> dict[str, Any]:
        if self.table is None:
            given, table = Vocabulary(), np.zeros((1, self.dim), np.float16)
            if self.path:
                given, table = load_vectors(self.path, lambda word: plain_character(word) if len(word) == 1 else None)
            elif self.model:
                from ppkie.data.readers.bert_characters import read_bert_characters

                characters, vectors = read_bert_characters(self.model, self.dim)
                given, table = Vocabulary(characters), np.concatenate([table, vectors])
            self.characters = Vocabulary([*given.words, *sorted(c for c, n in _count(examples()).items() if n > 1)])
            spread = table[1:].astype(np.float32).std() if len(given) else self.dim**-0.5
            fresh = np.random.default_rng(0).normal(0, spread, (len(self.characters) - len(given), table.shape[1]))
            self.table = np.concatenate([table, fresh.astype(np.float16)])
        return {"known_characters": self.characters.array, "character_table": self.table}

    def inspect(self, examples: Sequence[Passage], /) -> None:
        counts = _count(examples)
        unknown = sum(count for character, count in counts.items() if not self.characters[character])
        logger.info(f"unknown characters: {unknown / max(counts.total(), 1):.2%} of {counts.total():,}")

    def __call__(self, sample: Sample) -> None:
        sample["character_ids"] = self.characters.ids(map(plain_character, sample["tokens"]))


def _count(passages: Sequence[Passage]) -> Counter[str]:
    return Counter(plain_character(character) for passage in passages for character in passage.text)


@TRANSFORMS.register
class WordVectors(Transform):
    """`word_vectors` (N, D) for the `words` that an earlier transform lists, from the first `most_words` of a file.

    A word that the file lacks gets a small random vector, which depends on the word alone.
    """

    def __init__(
        self,
        path: str,
        most_words: int | None = None,
        vector_words: np.ndarray | None = None,
        vector_table: np.ndarray | None = None,
    ) -> None:
        self.path, self.most_words = path, most_words
        self.words, self.table = Vocabulary(vector_words), np.zeros((0, 0)) if vector_table is None else vector_table

    def fit(self, examples: Callable[[], Sequence[Any]], /) -> dict[str, Any]:
        if not self.words:
            self.words, self.table = load_vectors(self.path, plain_token, self.most_words)
        return {"vector_words": self.words.array, "vector_table": self.table, "vector_dim": self.table.shape[1]}

    def __call__(self, sample: Sample) -> None:
        ids = self.words.ids(sample["words"])
        vectors = self.table[ids].astype(np.float32)
        for at in np.flatnonzero(ids == 0):
            vectors[at] = _unknown_vector(sample["words"][at], vectors.shape[1])
        sample["word_vectors"] = vectors


@TRANSFORMS.register
class HashedWords(Transform):
    """`encoded` (N, D) with nothing pretrained: for each of the `tokens`, a random vector that depends on it alone."""

    def __init__(self, dim: int = 64) -> None:
        self.dim = dim

    def fit(self, examples: Callable[[], Sequence[Any]], /) -> dict[str, Any]:
        return {"encoder_dim": self.dim}

    def __call__(self, sample: Sample) -> None:
        vectors = [_unknown_vector(plain_token(token), self.dim) for token in sample["tokens"]]
        sample["encoded"] = (np.reshape(vectors, (-1, self.dim)) / _UNKNOWN_RANGE).astype(np.float32)


@TRANSFORMS.register
class WordMeanings(HashedWords):
    """As `HashedWords`, with what the shipped word pieces know, so that a word is like its synonyms.

    A token also has the meaning of the one before it, and whether the page prints it. Nothing is downloaded.
    """

    def fit(self, examples: Callable[[], Sequence[Any]], /) -> dict[str, Any]:
        return {"encoder_dim": self.dim + 2 * VECTOR_DIM + 1}

    def __call__(self, sample: Sample) -> None:
        super().__call__(sample)
        meanings = np.array([meaning_of(token) for token in ("", *sample["tokens"])]) * VECTOR_DIM**0.5
        printed = plain_token("".join(sample["example"].page.texts))
        is_printed = np.c_[[4.0 * (len(token) > 2 and plain_token(token) in printed) for token in sample["tokens"]]]
        sample["encoded"] = np.hstack(
            [sample["encoded"], meanings[1:], meanings[:-1] / 2, is_printed], dtype=np.float32
        )


@lru_cache(2**15)
def _unknown_vector(word: str, dim: int) -> np.ndarray:
    seed = zlib.crc32(word.encode(errors="surrogatepass"))
    return np.random.RandomState(seed).uniform(-_UNKNOWN_RANGE, _UNKNOWN_RANGE, dim)  # the same in every NumPy
