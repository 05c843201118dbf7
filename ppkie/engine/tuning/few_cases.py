"""A calibration from few documents, which must never make a wrong value look sure.

It has a slope and an offset, within narrow bounds, so a likelier choice always gets the higher confidence. Beside the
real cases stands one that was as sure as any, and wrong.
No confidence passes the share that was right among the surest cases, so n right ones earn n / (n + 1) at most.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ppkie.extraction.choices import Choice, Terms, log_odds
from ppkie.extraction.confidence import evidence, field_chances
from ppkie.structures import Schema

# Few documents show too few misread or unbalanced values, so these are fixed, near the purchase model's.
_FIXED = {"legibility": 0.5, "adds_up": 1.0, "mismatch": -2.0, "no_value": -4.0, "document.warned": -1.0}
_SLOPES = np.linspace(0.9, 1.2, 4)
# A field is never much surer than its own chance. A document may be surer than their product, since errors go together.
_OFFSETS, _DOCUMENT_OFFSETS = np.linspace(-5, 0, 51), np.linspace(-5, 1, 61)
_FIELD_SPREAD = 0.7  # of a field's offset around that of all fields


class Verdict(NamedTuple):
    choice: Choice
    is_right: bool


class _Case(NamedTuple):
    odds: float  # what the slope weighs
    rest: float
    is_right: bool


def cautious_calibration(schema: Schema, documents: Sequence[Mapping[str, Verdict]]) -> dict[str, float]:
    """A `Record.calibration`. An absent field keeps the chance that its rules give it, up to its own ceiling."""
    cases = {
        name: [_case(evidence(name, each[name].choice), each[name].is_right) for each in documents if _has(each, name)]
        for name in schema.fields
    }
    pooled = [case for own in cases.values() for case in own]
    slope, base = _best(_with_a_miss(pooled), _SLOPES, _OFFSETS)
    weights = _FIXED | {"chance": slope, "base": base}
    for name, own in cases.items():
        around = np.linspace(-3, 0.5, 36)
        losses = [_loss(own, slope, base + offset) + offset**2 / (2 * _FIELD_SPREAD**2) for offset in around]
        weights[f"is_{name}"] = around[np.argmin(losses)]
        absent = [each[name] for each in documents if name in each and not _has(each, name)]
        weights[f"no_{name}.ceiling"] = _ceiling([_Case(each.choice.chance or 0, 0, each.is_right) for each in absent])

    weights["ceiling"], wholes = _ceiling(pooled), []
    for verdicts in documents:
        required = {name: verdicts[name] for name in schema.decisive if name in verdicts}
        chance = math.prod(field_chances(schema, {name: each.choice for name, each in required.items()}, weights))
        wholes.append(_Case(log_odds(chance), 0.0, all(verdict.is_right for verdict in required.values())))
    weights["document.fields"], weights["document.base"] = _best(_with_a_miss(wholes), _SLOPES, _DOCUMENT_OFFSETS)
    weights["document.ceiling"] = _ceiling(wholes)
    return {term: round(float(weight), 3) for term, weight in weights.items()}


def _has(verdicts: Mapping[str, Verdict], name: str) -> bool:
    return name in verdicts and not verdicts[name].choice.is_absent


def _case(terms: Terms, is_right: bool) -> _Case:
    return _Case(terms["chance"], sum(_FIXED.get(term, 0.0) * each for term, each in terms.items()), is_right)


def _with_a_miss(cases: Sequence[_Case]) -> list[_Case]:
    return [*cases, max(cases, default=_Case(log_odds(1), 0.0, False))._replace(is_right=False)]


def _ceiling(cases: Sequence[_Case]) -> float:
    """The best share that is right among the surest third of the cases, or among more, with the miss."""
    right = np.cumsum([0, *(case.is_right for case in sorted(cases, key=lambda case: (-case.odds, case.is_right)))])
    return float((right / np.arange(1, len(right) + 1))[len(cases) // 3 :].max())


def _best(cases: Sequence[_Case], slopes: np.ndarray, offsets: np.ndarray) -> tuple[float, float]:
    return min(((slope, offset) for slope in slopes for offset in offsets), key=lambda pair: _loss(cases, *pair))


def _loss(cases: Sequence[_Case], slope: float, offset: float) -> float:
    odds, rest, is_right = np.array(cases, float).reshape(-1, 3).T
    return float(np.logaddexp(0, (1 - 2 * is_right) * (slope * odds + rest + offset)).sum())
