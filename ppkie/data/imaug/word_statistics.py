"""What a graph of different words leaves out: how often and how early each comes, and in which classes it is usual."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ppkie.data.imaug.base import TRANSFORMS, Sample, Transform
from ppkie.data.imaug.word_graph import tokens_of
from ppkie.structures import Passage
from ppkie.structures.tokens import plain_token
from ppkie.structures.vocabulary import Vocabulary

WORD_STATISTICS = 4
_TITLE = 15  # tokens, about as many as a title has
_PRIOR_TEXTS = 1.0  # what the classes' own shares count for beside a word's texts


@TRANSFORMS.register
class WordStatistics(Transform):
    """For the `words` of `WordGraph`: `word_classes` (N, C), how much more than usual a word's training texts have
    each class, and `word_statistics` (N, 4): its count here, its first place, its texts' number and their agreement.

    A training text is left out of its own counts, or each rare word would give its class away.
    `printed` must be as in `WordGraph`. A word that is in fewer than `least_texts` is forgotten.
    """

    def __init__(
        self,
        classes: Sequence[str],
        printed: bool = False,
        least_texts: int = 1,
        counted_words: np.ndarray | None = None,
        counted_classes: Sequence[str] = (),
        class_counts: np.ndarray | None = None,
    ) -> None:
        self.classes, self.printed, self.least_texts = list(classes), printed, least_texts
        self.words = Vocabulary(counted_words if list(counted_classes) == self.classes else None)
        self.counts = np.zeros((1, len(classes)), np.int32) if class_counts is None else class_counts  # all texts at 0

    def fit(self, examples: Callable[[], Sequence[Passage]], /) -> dict[str, Any]:
        if not self.words:
            labelled = [each for each in examples() if each.label in self.classes]
            texts = [set(map(plain_token, tokens_of(each.text, self.printed))) for each in labelled]
            in_texts = Counter(word for words in texts for word in words)
            self.words = Vocabulary(sorted(word for word, count in in_texts.items() if count >= self.least_texts))
            self.counts = np.zeros((len(self.words) + 1, len(self.classes)), np.int32)
            for passage, words in zip(labelled, texts, strict=True):
                self.counts[[0, *self.words.ids(words)], self.classes.index(str(passage.label))] += 1
        return {"counted_words": self.words.array, "counted_classes": self.classes, "class_counts": self.counts}

    def __call__(self, sample: Sample) -> None:
        ids = self.words.ids(sample["words"])
        counts = self.counts[ids] * (ids > 0)[:, None]
        if sample["is_training"]:
            counts = (counts - [name == sample["example"].label for name in self.classes]).clip(min=0)
            counts *= counts.sum(axis=1, keepdims=True) >= self.least_texts
        usual, texts = self.counts[0] / self.counts[0].sum(), counts.sum(axis=1, keepdims=True)
        shares = (counts + _PRIOR_TEXTS * usual) / (texts + _PRIOR_TEXTS) - usual
        tokens = [plain_token(token) for token in sample["tokens"]]
        repeats, firsts = Counter(tokens), {token: at for at, token in reversed(list(enumerate(tokens)))}
        here = [(np.log(repeats[word]), np.exp(-firsts[word] / _TITLE)) for word in sample["words"]]
        statistics: list[Any] = [np.reshape(here, (-1, 2)), np.log1p(texts) / 4, shares.max(axis=1, keepdims=True)]
        sample["word_classes"] = shares.astype(np.float32)
        sample["word_statistics"] = np.concatenate(statistics, axis=1, dtype=np.float32)
