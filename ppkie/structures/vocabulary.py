"""Words and their ids, in a form that travels with a model."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np


class Vocabulary:
    """Ids count from 1. An unknown word has the id 0, as padding does. No word holds a line end."""

    def __init__(self, words: Iterable[str] | np.ndarray | None = None) -> None:
        """From words, or from the `array` that was stored."""
        if isinstance(words, np.ndarray):
            words = words.tobytes().decode(errors="surrogatepass").split("\n")[:-1]
        self.words = list(dict.fromkeys(words or ()))
        self._ids = {word: index for index, word in enumerate(self.words, start=1)}

    @property
    def array(self) -> np.ndarray:
        return np.frombuffer("".join(f"{word}\n" for word in self.words).encode(errors="surrogatepass"), np.uint8)

    def __len__(self) -> int:
        return len(self.words)

    def __getitem__(self, word: str) -> int:
        return self._ids.get(word, 0)

    def ids(self, words: Iterable[str]) -> np.ndarray:
        return np.array([self[word] for word in words], np.int64)
