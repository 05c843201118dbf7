"""GGNN-AM's relations: a graph of a text's different words, joined where they meet more often than by chance."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from ppkie.data.imaug.base import TRANSFORMS, Sample, Transform
from ppkie.data.imaug.printed_words import printed_words
from ppkie.structures import Passage
from ppkie.structures.tokens import plain_token, token_spans
from ppkie.structures.vocabulary import Vocabulary
from ppkie.utils import limits
from ppkie.utils.errors import UsageError

_SHIFT = 32  # a pair's key is its lower id in the high bits and its higher id in the low ones


class _Counts(NamedTuple):
    """A text's windows, and how many of them hold each of its nodes and each pair of nodes that meets."""

    windows: int
    nodes: np.ndarray  # (N,)
    pairs: np.ndarray  # (P, 2)
    pair_counts: np.ndarray  # (P,)


def _count_windows(nodes: np.ndarray, size: int) -> _Counts:
    """`nodes` gives each token's node. A text that is shorter than the window is one window."""
    if not len(nodes):
        return _Counts(0, nodes, nodes.reshape(0, 2), nodes)
    windows = np.sort(np.lib.stride_tricks.sliding_window_view(nodes, min(size, len(nodes))), axis=1)
    is_new = np.diff(windows, prepend=-1) > 0
    columns = itertools.combinations(range(windows.shape[1]), 2)
    keys = [(windows[:, a] << _SHIFT | windows[:, b])[is_new[:, a] & is_new[:, b]] for a, b in columns]
    pairs, counts = np.unique(np.concatenate([nodes[:0], *keys]), return_counts=True)
    return _Counts(len(windows), np.bincount(windows[is_new]), np.stack(np.divmod(pairs, 1 << _SHIFT), axis=1), counts)


def _keys(pairs: np.ndarray) -> np.ndarray:
    return pairs.min(axis=1) << _SHIFT | pairs.max(axis=1)


def tokens_of(text: str, printed: bool) -> list[str]:
    return printed_words(text) if printed else [text[start:end] for start, end in token_spans(text, "word")]


def _nodes(tokens: Sequence[str]) -> tuple[list[str], np.ndarray]:
    """The different words in the order in which they first come, and each token's place among them."""
    places: dict[str, int] = {}
    nodes = [places.setdefault(plain_token(token), len(places)) for token in tokens]
    return list(places), np.array(nodes, np.int64)


@TRANSFORMS.register
class WordGraph(Transform):
    """`edges` (N, N): the PMI of two words that share a window in this text, where it is positive, and else 0.

    PMI is log(windows with both * all windows / (windows with one * windows with the other)), in the training
    texts. With `leave_own_out`, a training text's own windows do not count towards its edges. Otherwise every pair
    in it has been seen, unlike in a new text, and the model trains on denser graphs than it will meet.

    `words` lists the nodes, `word_ids` (N,) numbers those seen in `least_texts` training texts, and `mask` (N,) is
    over nodes. `encoded`, if there is one for the tokens, becomes the mean for each node.

    A `printed` text needs no `Tokens`: its nodes are its first words, without numbers, signs and accents. The model
    stays small with `least_windows` above 1: it forgets rarer pairs, and words that are not in `least_texts`.
    """

    def __init__(
        self,
        window: int = 3,
        leave_own_out: bool = False,
        least_texts: int = 2,
        printed: bool = False,
        least_windows: int = 1,
        graph_words: np.ndarray | None = None,
        word_counts: np.ndarray | None = None,
        pair_counts: np.ndarray | None = None,
        num_words: int = 0,
    ) -> None:
        if not 2 <= window <= 50:
            raise UsageError("WordGraph.window must be from 2 to 50")
        self.window, self.leave_own_out, self.least_texts = window, leave_own_out, least_texts
        self.printed, self.least_windows = printed, least_windows
        self.words, self.num_words = Vocabulary(graph_words), num_words
        self.word_counts = np.zeros(1, np.int64) if word_counts is None else word_counts  # all windows at 0
        self.pair_counts = np.zeros((2, 0), np.int64) if pair_counts is None else pair_counts  # sorted keys, counts

    def fit(self, examples: Callable[[], Sequence[Passage]], /) -> dict[str, Any]:
        if not self.words:
            self._count(examples())
        counts = {"word_counts": self.word_counts, "pair_counts": self.pair_counts}
        return {"graph_words": self.words.array, **counts, "num_words": self.num_words}

    def _count(self, passages: Sequence[Passage]) -> None:
        texts = [_nodes(tokens_of(each.text, self.printed)) for each in passages]
        in_texts = Counter(word for words, _ in texts for word in words)
        kept = (word for word, count in in_texts.items() if count >= self.least_texts or self.least_windows == 1)
        self.words = Vocabulary(sorted(kept, key=lambda word: (-in_texts[word], word)))
        self.num_words = 1 + sum(count >= self.least_texts for count in in_texts.values())
        self.word_counts = np.zeros(len(self.words) + 1, np.int64)
        keys, counts = [np.zeros(1, np.int64)], [np.zeros(1, np.int64)]
        for words, nodes in texts:
            ids, own = self.words.ids(words), _count_windows(nodes, self.window)
            self.word_counts[0] += own.windows
            self.word_counts[ids[ids > 0]] += own.nodes[ids > 0]
            is_known = ids[own.pairs].all(axis=1)
            keys.append(_keys(ids[own.pairs[is_known]]))
            counts.append(own.pair_counts[is_known])
        unique, places = np.unique(np.concatenate(keys), return_inverse=True)
        self.pair_counts = np.stack([unique, np.bincount(places, np.concatenate(counts)).astype(np.int64)])
        if self.least_windows > 1:
            self.pair_counts = self.pair_counts[:, (self.pair_counts[1] >= self.least_windows) | (unique == 0)]

    def __call__(self, sample: Sample) -> None:
        if self.printed:
            sample["tokens"] = printed_words(sample["example"].text)
        words, nodes = _nodes(sample["tokens"])
        limits.GRAPH_NODES.check(len(words), sample["example"].where)
        ids, own = self.words.ids(words), _count_windows(nodes, self.window)
        wanted, (keys, counts) = _keys(ids[own.pairs]), self.pair_counts
        places = np.searchsorted(keys, wanted).clip(max=len(keys) - 1)
        together, alone, windows = counts[places] * (keys[places] == wanted), self.word_counts[ids], self.word_counts[0]
        # Counts that came with a pretrained model do not hold this text's windows.
        is_counted = self.least_windows > 1 or ((together >= own.pair_counts).all() and (alone >= own.nodes).all())
        if self.leave_own_out and sample["is_training"] and is_counted:
            together, alone, windows = together - own.pair_counts, alone - own.nodes, windows - own.windows
        is_kept = (together >= self.least_windows) & (alone[own.pairs] > 0).all(axis=1)
        first, second = own.pairs[is_kept].T
        pmi = np.log(together[is_kept] * float(windows) / alone[first] / alone[second]).clip(min=0)
        edges = np.zeros((len(words), len(words)), np.float32)
        edges[first, second] = edges[second, first] = pmi
        sample |= {"edges": edges, "words": words, "word_ids": ids * (ids < self.num_words)}
        sample["mask"] = np.ones(len(words), np.float32)
        if "encoded" in sample:
            sums = np.zeros((len(words), sample["encoded"].shape[1]), np.float32)
            np.add.at(sums, nodes, sample["encoded"])
            sample["encoded"] = sums / np.bincount(nodes).astype(np.float32)[:, None]
