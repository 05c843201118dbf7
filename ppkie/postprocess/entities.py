"""From what a model says of pieces and of pairs of boxes to a form's entities, and to the keys of each.

Boxes are cut into stretches where an entity starts, stretches are chained into entities, and entities are linked.
"""

from __future__ import annotations

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ppkie.structures import Page
from ppkie.structures.entities import GOES_ON, KEY_OF_LAST, VALUE_OF_LAST
from ppkie.structures.text import join_texts

_SURE_START = 0.5
_START_WITH_NEW_CLASS = 0.3
_LEAST_JOIN = 0.5
_LEAST_LINK = 0.02  # a weaker link between two boxes is not looked at
_BEST_OF_SEVERAL = 0.6  # a value's second key must be about as likely as its first


class Entity(NamedTuple):
    """`stretches` are (box, start, end), in reading order."""

    stretches: list[tuple[int, int, int]]
    label: str
    score: float

    def text(self, page: Page, unspaced_lines: bool = False) -> str:
        lines = (page.boxes[box].text[start:end] for box, start, end in self.stretches)
        return join_texts(lines) if unspaced_lines else " ".join(lines)


@dataclass
class Form:
    """`links` are (key, value, probability), with indices into `entities`."""

    entities: list[Entity]
    links: list[tuple[int, int, float]]
    unspaced_lines: bool = False


@dataclass
class _Stretch:
    box: int
    start: int
    end: int
    classes: np.ndarray  # (C,) probabilities
    step: np.ndarray  # (4,) how it stands to the stretch before it in its box
    left: float
    right: float


@dataclass
class FormDecoder:
    """All arrays are probabilities. `keyed` and `joined` (N, K) are for each box's `candidates`."""

    page: Page
    rectangles: np.ndarray  # (N, 4)
    pieces: Sequence[tuple[int, int, int]]
    piece_classes: np.ndarray  # (P, C)
    piece_steps: np.ndarray  # (P, 4)
    candidates: np.ndarray
    keyed: np.ndarray
    joined: np.ndarray

    def form(self, classes: Sequence[str], linkable: np.ndarray, threshold: float) -> Form:
        """`linkable` (C, C) says which class may be a key of which."""
        self._stretches = self._cut()
        self._in_box: dict[int, list[int]] = {}
        for index, stretch in enumerate(self._stretches):
            self._in_box.setdefault(stretch.box, []).append(index)
        chains = self._chains()
        members = [[self._stretches[index] for index in chain] for chain in chains]
        lengths = [[each.end - each.start for each in own] for own in members]
        means = [np.dot(n, [each.classes for each in own]) / sum(n) for own, n in zip(members, lengths, strict=True)]
        entities = [
            Entity([(each.box, each.start, each.end) for each in own], classes[int(mean.argmax())], float(mean.max()))
            for own, mean in zip(members, means, strict=True)
        ]
        links = [
            (key, value, float(chance * (means[key] @ linkable @ means[value]) ** 0.5))
            for (key, value), chance in self._entity_links(chains, linkable).items()
        ]
        best: dict[int, float] = {}
        for _, value, chance in links:
            best[value] = max(best.get(value, 0), chance)
        kept = [link for link in links if link[2] > max(threshold, _BEST_OF_SEVERAL * best[link[1]])]
        return Form(entities, sorted(kept))

    def _cut(self) -> list[_Stretch]:
        boxes, best = np.array([box for box, _, _ in self.pieces]), self.piece_classes.argmax(axis=1)
        least = np.where(best != np.roll(best, 1), _START_WITH_NEW_CLASS, _SURE_START)
        firsts = np.flatnonzero((np.diff(boxes, prepend=-1) != 0) | (1 - self.piece_steps[:, GOES_ON] > least))
        stretches = []
        for first, after in itertools.pairwise([*firsts.tolist(), len(boxes)]):
            (box, start, _), end = self.pieces[first], self.pieces[after - 1][2]
            left, _, right, _ = self.rectangles[box]
            step = (right - left) / len(self.page.boxes[box].text)
            classes = self.piece_classes[first:after].mean(axis=0)
            edges = left + step * start, left + step * end
            stretches.append(_Stretch(box, start, end, classes, self.piece_steps[first], *edges))
        return stretches

    def _box_pairs(self, chances: np.ndarray, least: float) -> list[tuple[float, int, int]]:
        """(probability, candidate, box) from the likeliest."""
        found = [
            (float(chances[box, slot]), int(self.candidates[box, slot]), int(box))
            for box, slot in np.argwhere(chances > least)
        ]
        return sorted(each for each in found if each[1] != each[2] and {*each[1:]} <= self._in_box.keys())[::-1]

    def _chains(self) -> list[list[int]]:
        """The stretches of each entity. The likeliest joins come first, and a stretch goes on in one other at most."""
        chain_of = {index: [index] for index in range(len(self._stretches))}
        for chance, first, second in self._box_pairs(self.joined, _LEAST_JOIN):
            alike = [
                (float(np.sqrt(self._stretches[a].classes * self._stretches[b].classes).sum()), a, b)
                for a, b in self._facing(first, second)
                if chain_of[a][-1] == a and chain_of[b][0] == b and chain_of[a] is not chain_of[b]
            ]
            for likeness, a, b in alike:
                if chance * likeness > _LEAST_JOIN and chain_of[a][-1] == a and chain_of[b][0] == b:
                    chain = chain_of[a] + chain_of[b]
                    chain_of.update(dict.fromkeys(chain, chain))
        return [chain for index, chain in chain_of.items() if chain[0] == index]

    def _is_level(self, first: int, second: int) -> bool:
        (_, top, _, bottom), (_, other_top, _, other_bottom) = self.rectangles[[first, second]]
        return bool(abs(top + bottom - other_top - other_bottom) < min(bottom - top, other_bottom - other_top))

    def _shared_width(self, first: int, second: int) -> float:
        one, other = self._stretches[first], self._stretches[second]
        return min(one.right, other.right) - max(one.left, other.left)

    def _facing(self, first: int, second: int) -> list[tuple[int, int]]:
        """The stretches of two boxes that may follow each other: those in one column, then the last and the first."""
        ones, others = self._in_box[first], self._in_box[second]
        if self._is_level(first, second):
            return [(ones[-1], others[0])]
        above = [(max(ones, key=lambda one: self._shared_width(one, other)), other) for other in others]
        return list(dict.fromkeys([*(pair for pair in above if self._shared_width(*pair) > 0), (ones[-1], others[0])]))

    def _entity_links(self, chains: Sequence[Sequence[int]], linkable: np.ndarray) -> Mapping[tuple[int, int], float]:
        entity_of = {index: entity for entity, chain in enumerate(chains) for index in chain}
        within: dict[tuple[int, int], float] = {}
        for before, after in (pair for members in self._in_box.values() for pair in itertools.pairwise(members)):
            step = self._stretches[after].step
            for key, value, kind in ((before, after, VALUE_OF_LAST), (after, before, KEY_OF_LAST)):
                within[key, value] = float(step[kind] / max(1 - step[GOES_ON], 1e-6))
        taken = {index for pair, chance in within.items() if chance > _SURE_START for index in pair}
        votes: dict[tuple[int, int], dict[int, float]] = {}  # for each line of the value, its best link to the key
        for chance, first, second in self._box_pairs(self.keyed, _LEAST_LINK):
            for key, value in self._ends(first, second, linkable, taken):
                votes.setdefault((entity_of[key], entity_of[value]), {}).setdefault(value, chance)
        links = {}
        for (key, value), lines in votes.items():
            # The first line of a value stands nearest to its key, and so counts as much as all the lines together.
            links[key, value] = (lines.get(chains[value][0], 0) + sum(lines.values()) / len(chains[value])) / 2
        for (key, value), chance in within.items():
            pair = entity_of[key], entity_of[value]
            links[pair] = max(links.get(pair, 0), chance)
        return {pair: chance for pair, chance in links.items() if pair[0] != pair[1]}

    def _ends(self, first: int, second: int, linkable: np.ndarray, taken: set[int]) -> list[tuple[int, int]]:
        """The (key, value) stretches that a link between two boxes means."""

        def able(box: int, may: np.ndarray) -> list[int]:
            likely = [index for index in self._in_box[box] if self._stretches[index].classes @ may > _SURE_START]
            likely = likely or [max(self._in_box[box], key=lambda index: self._stretches[index].classes @ may)]
            return [index for index in likely if index not in taken] or likely

        keys, values = able(first, linkable.max(axis=1)), able(second, linkable.max(axis=0))
        return [(max(keys, key=lambda key: self._shared_width(key, value)), value) for value in values]
