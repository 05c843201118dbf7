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

from ppkie.extraction.candidates import Candidate
from ppkie.extraction.confidence import document_evidence, evidence, field_chances
from ppkie.structures import Schema
from ppkie.utils.fitting import Ranking, fit

# Few documents show too few misread or unbalanced values, so these are fixed, near the purchase model's.
_FIXED = {"legibility": 0.5, "adds_up": 1.0, "mismatch": -2.0, "no_value": -4.0, "document.warned": -1.0}
_SLOPES, _CLASS_SLOPES = (0.9, 1.2), (0.3, 2.0)
# A field is never much surer than its own chance. A document may be surer than their product, since errors go together.
_MOST_OFFSET = {"base": 0.0, "document.base": 1.0}
_MOST_OF_A_FIELD, _FIELD_RIDGE, _LOOSE = 0.5, 2.0, 0.01

Case = tuple[Mapping[str, float], bool]  # the evidence, and whether the choice was right


class Verdict(NamedTuple):
    chosen: Candidate
    is_right: bool


def cautious_calibration(schema: Schema, documents: Sequence[Mapping[str, Verdict]]) -> dict[str, float]:
    """A `Record.calibration`. An absent field keeps the chance that the ranker gives it, up to its own ceiling."""
    verdicts = [(name, *verdict) for each in documents for name, verdict in each.items()]
    cases = [(evidence(name, chosen), is_right) for name, chosen, is_right in verdicts if not chosen.is_absent]
    weights = _FIXED | _line(cases, "chance", "base")
    offsets = dict.fromkeys((f"is_{name}" for name in schema.fields), 0.0)
    fitted = _fitted(cases, weights | offsets, dict.fromkeys(offsets, _FIELD_RIDGE))
    weights |= {name: min(fitted[name], _MOST_OF_A_FIELD) for name in offsets}
    weights["ceiling"] = _ceiling([(features["chance"], is_right) for features, is_right in cases])
    for name in schema.fields:
        absent = [(chosen.chance or 0, right) for own, chosen, right in verdicts if own == name and chosen.is_absent]
        weights[f"no_{name}.ceiling"] = _ceiling(absent)

    wholes = []
    for each in documents:
        required = {name: each[name] for name in schema.decisive if name in each}
        chances = field_chances(schema, {name: verdict.chosen for name, verdict in required.items()}, weights)
        wholes.append((document_evidence(chances, {}), all(verdict.is_right for verdict in required.values())))
    weights |= _line(wholes, "document.fields", "document.base")
    weights["document.ceiling"] = _ceiling([(features["document.fields"], is_right) for features, is_right in wholes])
    return {name: round(weight, 3) for name, weight in weights.items()}


def field_calibration(name: str, verdicts: Sequence[Verdict], is_class: bool) -> dict[str, float]:
    """That of one added field alone. A classifier's chances may be too timid as well as too bold."""
    cases = [(evidence(name, chosen), is_right) for chosen, is_right in verdicts if not chosen.is_absent]
    weights = {key: weight for key, weight in _FIXED.items() if "." not in key} | {f"is_{name}": 0.0}
    weights |= _line(cases, "chance", "base", _CLASS_SLOPES if is_class else _SLOPES)
    weights["ceiling"] = _ceiling([(features["chance"], is_right) for features, is_right in cases])
    return {key: round(weight, 3) for key, weight in weights.items()}


def _line(cases: Sequence[Case], slope: str, offset: str, slopes: tuple[float, float] = _SLOPES) -> dict[str, float]:
    """The slope within its bounds, and then the offset that suits it."""
    surest = max((features for features, _ in cases), key=lambda each: each[slope], default={slope: 5, offset: 1})
    cases = [*cases, (surest, False)]
    found = _fitted(cases, _FIXED | {slope: 1.0}, {slope: 1.0, offset: _LOOSE})
    line = {slope: float(np.clip(found[slope], *slopes))}
    return line | {offset: min(_fitted(cases, _FIXED | line, {offset: _LOOSE})[offset], _MOST_OFFSET[offset])}


def _fitted(cases: Sequence[Case], prior: Mapping[str, float], ridges: Mapping[str, float]) -> dict[str, float]:
    """Only the weights that have a ridge move."""
    return fit([Ranking.yes_or_no(*case) for case in cases], prior, lambda name: ridges.get(name, math.inf))


def _ceiling(cases: Sequence[tuple[float, bool]]) -> float:
    """The best share that is right among the surest third of the cases, or among more, with the miss."""
    right = np.cumsum([0, *(is_right for _, is_right in sorted(cases, key=lambda case: (-case[0], case[1])))])
    return float((right / np.arange(1, len(right) + 1))[len(cases) // 3 :].max())
