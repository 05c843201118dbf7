"""The one ranker. An option scores the weighed sum of its features, and its chance is its share of their softmax."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ppkie.extraction.candidates import ABSENT, Candidate
from ppkie.structures import Schema
from ppkie.utils.config import check_keys, read_yaml

Features = Mapping[str, float]
Weights = Mapping[str, Mapping[str, float]]  # by group, such as `amounts` or `field.date`, and then by feature
Compare = Callable[[Any, Any], float]

HAND_SET, FITTED_FOR_KEYS = (Path(__file__).with_name(name) for name in ("ranker.yml", "keyed.yml"))
_MOST_ALTERNATIVES = 3


class Option(NamedTuple):
    """One way to fill one field, or several that are chosen together."""

    candidates: Mapping[str, Candidate]
    features: Features


def is_word(feature: str) -> bool:
    """Whether it is one of the open-ended features of surroundings.py, such as `left:total`."""
    return ":" in feature or "=" in feature


@cache
def _defaults() -> dict[str, dict[str, float]]:
    return read_yaml(HAND_SET) | read_yaml(FITTED_FOR_KEYS)


class Ranker:
    """A model's `fitted` weights replace the `defaults` of ranker.yml. `learned` fields have weights for words."""

    def __init__(self, schema: Schema, fitted: Weights) -> None:
        self.fitted = fitted
        self.learned = {name for name in schema.fields if any(map(is_word, fitted.get(f"field.{name}", ())))}
        self.defaults = {group: dict(own) for group, own in _defaults().items() if "." not in group}
        for name, spec in schema.fields.items():
            kind = "learned" if name in self.learned else spec.shape if spec.type == "text" else spec.type
            own = _defaults().get(f"purchase.{name}.{spec.type}", {}) if schema.is_purchase else {}
            self.defaults[f"field.{name}"] = _defaults()[f"type.{kind}"] | _defaults()["type.any"] | own
        # A field that a config has dropped may keep its weights.
        check_keys(
            (group for group in fitted if not str(group).startswith("field.")), list(self.defaults), "Record.ranker"
        )
        self.weights = {group: {**own, **fitted.get(group, {})} for group, own in self.defaults.items()}

    def score(self, group: str, features: Features) -> float:
        weights = self.weights[group]
        return sum(weights.get(name, 0.0) * value for name, value in features.items())

    def choose(
        self,
        group: str,
        options: Sequence[Option],
        same: Compare = operator.eq,
        worth: Compare | None = None,
        absent_above: float = 0.5,
        least_alternative: float = 0.03,
    ) -> dict[str, Candidate]:
        """The best option's candidates, each with the chance of all that are the `same`, and its alternatives.

        A text may be partly right. `worth(chosen, right)` then gives from 0 to 1, and the highest expected worth wins.
        """
        scores = np.array([self.score(group, option.features) for option in options])
        chances = np.exp(scores - np.logaddexp.reduce(scores)).tolist()
        ranked = [(options[at].candidates, chances[at]) for at in np.argsort(-scores.round(6), kind="stable")]
        found = [each for each in ranked if not all(candidate.is_absent for candidate in each[0].values())]
        presence, names = sum(chance for _, chance in found), ranked[0][0]
        if 1 - presence > absent_above:
            return {name: replace(ABSENT, chance=1 - presence) for name in names}
        least = least_alternative * presence
        return {name: _best([(each[name], chance) for each, chance in found], same, worth, least) for name in names}


def by_chance(chosen: Candidate) -> Candidate:
    """Where the ranker knows far more than the network, its chance stands for the probability."""
    if chosen.is_absent:
        return chosen
    best, *others = (
        replace(each, probability=each.chance or 0, alternatives=[]) for each in (chosen, *chosen.alternatives)
    )
    return replace(best, alternatives=others, rival=others[0].probability if others else 0.0)


def _best(ranked: list[tuple[Candidate, float]], same: Compare, worth: Compare | None, least: float) -> Candidate:
    chance_if_partly = None
    if worth:
        table = np.array([[worth(one.value, right.value) for right, _ in ranked] for one, _ in ranked])
        chances = np.array([chance for _, chance in ranked])
        at = int(np.argmax((table @ chances).round(6)))
        ranked, chance_if_partly = [ranked[at], *ranked[:at], *ranked[at + 1 :]], float((table[at] > 0) @ chances)
    groups: list[Candidate] = []
    for one, chance in ranked:
        for first in groups:
            if same(first.value, one.value) if None not in (first.value, one.value) else _is_one_gap(first, one):
                first.chance = (first.chance or 0) + chance
                break
        else:
            groups.append(replace(one, chance=chance))
    best, *others = groups
    likely = [other for other in others if other.value is not None and (other.chance or 0) >= least]
    best.alternatives = sorted(likely, key=lambda other: -(other.chance or 0))[:_MOST_ALTERNATIVES]
    best.rival = max((other.probability for other in others), default=0.0)
    best.chance = chance_if_partly or best.chance
    return best


def _is_one_gap(one: Candidate, other: Candidate) -> bool:
    return one.value is other.value and one.spans == other.spans


def named(name: str, /, **features: Any) -> dict[str, float]:
    """`named("total", found=True)` is `{"total.found": 1.0}`."""
    return {f"{name}.{feature}": float(value) for feature, value in features.items()}
