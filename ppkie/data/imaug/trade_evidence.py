"""What the brand table and the lists of trades say of each word of a purchase."""

from __future__ import annotations

import bisect
import itertools
import math
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any

import ahocorasick
import numpy as np

from ppkie.data.imaug.base import TRANSFORMS, Sample, Transform
from ppkie.data.imaug.printed_words import WORD, printed_lines
from ppkie.structures.categories import CATEGORIES
from ppkie.structures.text import HAN, HANGUL, KANA, folded
from ppkie.structures.tokens import plain_token
from ppkie.structures.vocabulary import Vocabulary
from ppkie.values.brands import brands_in
from ppkie.values.lexicon import VECTOR_DIM, meaning_of, surprisals_of
from ppkie.values.trades import ROLES, trade_languages, trade_words

SOURCES = len(ROLES) + 1  # of evidence: the lists, and last the brands
_FACTS, _LARGEST = 9, 1.5
_PART = re.compile(rf"{WORD.pattern}|\d+")
_SYLLABLE = re.compile(f"[{HAN}{KANA}{HANGUL}]")
_PRICE = re.compile(r"\d[.,]\d\d(?![\d.,])|[¥$€£]\s?\d")
# The fewest letters with which a listed word counts as the start or end of a longer one, and inside one
_AT_AN_EDGE, _INSIDE = 5, 7
_LONG, _HEAD_LINES, _USUAL_SURPRISAL = 10, 4, 15


def _length(key: str) -> int:
    return len(key) + 2 * len(_SYLLABLE.findall(key))


@lru_cache(2**14)
def _known(word: str) -> np.ndarray:
    """Its meaning, and how rare it is."""
    return np.append(3 * meaning_of(word), min(sum(surprisals_of(word)) / _USUAL_SURPRISAL, _LARGEST))


@TRANSFORMS.register
class TradeEvidence(Transform):
    """For the `words` of a `printed` `WordGraph`: `evidence` (N, 4, C), the categories of the listed sellers, goods,
    notes and brands that start in a word, and `knowledge` (N, K): its meaning, its place, and how good those finds are.

    Spaces do not count in a search, since OCR loses them and compounds have none.
    """

    def __init__(
        self, classes: Sequence[str], trade_keys: np.ndarray | None = None, trade_table: np.ndarray | None = None
    ) -> None:
        self.keys = Vocabulary(trade_keys)
        self.table = np.zeros(0, bool) if trade_table is None else trade_table  # (keys, roles, categories)
        self._to_classes = np.array([[own == name for name in classes] for own in CATEGORIES], np.float32)

    def fit(self, examples: Callable[[], Sequence[Any]], /) -> dict[str, Any]:
        if not self.keys:
            listed = [
                ("".join(_PART.findall(folded(word))), ROLES.index(role), CATEGORIES.index(category))
                for language, category, role in itertools.product(trade_languages(), CATEGORIES, ROLES)
                for word in trade_words(language, category, role)
            ]
            self.keys = Vocabulary(sorted(key for key, _, _ in listed))
            self.table = np.zeros((len(self.keys), len(ROLES), len(CATEGORIES)), bool)
            for key, role, category in listed:
                self.table[self.keys[key] - 1, role, category] = True
        return {"trade_keys": self.keys.array, "trade_table": self.table, "knowledge_dim": VECTOR_DIM + 1 + _FACTS}

    @cached_property
    def _search(self) -> Any:
        search = ahocorasick.Automaton()
        for key in self.keys.words:
            search.add_word(key, key)
        search.make_automaton()
        return search

    def __call__(self, sample: Sample) -> None:
        nodes = {word: at for at, word in enumerate(sample["words"])}
        evidence = np.zeros((len(nodes), SOURCES, len(CATEGORIES)), np.float32)
        facts = np.zeros((len(nodes), _FACTS), np.float32)
        first_lines, priced = dict[int, int](), set[int]()
        for number, line in enumerate(printed_lines(sample["example"].text)):
            if not (words := list(WORD.finditer(line))):
                continue
            own, ends = [nodes[plain_token(word[0])] for word in words], [word.end() for word in words]
            letters = sum(len(word[0]) for word in words)
            first_lines = dict.fromkeys(own, number) | first_lines
            priced.update(own if _PRICE.search(line) else ())
            for start, key, is_whole in self._listed(line):
                node = own[min(bisect.bisect_right(ends, start), len(own) - 1)]
                evidence[node, :-1] = np.maximum(evidence[node, :-1], self.table[self.keys[key] - 1])
                facts[node, 2:5] = np.maximum(facts[node, 2:5], (_length(key) / _LONG, len(key) / letters, is_whole))
            for brand in brands_in(line):
                node = own[min(bisect.bisect_right(ends, brand.start), len(own) - 1)]
                evidence[node, -1, [CATEGORIES.index(name) for name in brand.categories]] = 1
                facts[node, 5:7] = np.maximum(facts[node, 5:7], (_length(brand.key) / _LONG, len(brand.key) / letters))
        facts[list(first_lines), 0] = np.exp(-np.array(list(first_lines.values())) / _HEAD_LINES)
        facts[list(priced), 1] = 1
        facts[:, 7:] = math.log1p(len(nodes)) / 4, math.log1p(evidence.any(axis=2).sum()) / 3
        known = np.reshape([_known(word) for word in nodes], (-1, VECTOR_DIM + 1))
        sample["knowledge"] = np.concatenate([known, facts.clip(max=_LARGEST)], axis=1, dtype=np.float32)
        sample["evidence"] = evidence / evidence.sum(axis=2, keepdims=True).clip(min=1) @ self._to_classes

    def _listed(self, line: str) -> Iterator[tuple[int, str, bool]]:
        """Each find that is in no longer one: where its first word starts, its key, and whether it is whole words."""
        parts = list(_PART.finditer(line))
        edges, reached = [0, *itertools.accumulate(len(part[0]) for part in parts)], 0
        finds = self._search.iter("".join(part[0] for part in parts))
        for start, end, key in sorted(
            ((last + 1 - len(key), last + 1, key) for last, key in finds), key=lambda find: (find[0], -find[1])
        ):
            at_edges = (start in edges) + (end in edges)
            if end > reached and _length(key) >= (_INSIDE, _AT_AN_EDGE, 0)[at_edges]:
                reached = end
                yield parts[bisect.bisect_right(edges, start) - 1].start(), key, at_edges == 2
