"""Confidence: a logistic model of how often such a choice was right on documents kept out of training."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

import numpy as np

from ppkie.extraction.choices import Choice, Terms, log_odds, named
from ppkie.structures import Notice, Schema

_RIDGE = 1.0
_UNTRIED_ABSENCE = 0.5
_AFTER_A_WARNING = 0.5  # with no calibration, what is left of a document's confidence


def evidence(name: str, choice: Choice) -> Terms:
    """The terms that a calibration weighs. Each field's name is a term too, for its own base rate."""
    chance = {} if choice.chance is None else {"chance": log_odds(choice.chance)}
    if choice.is_absent:
        return {f"no_{name}": 1.0, **named(f"no_{name}", **chance, **choice.terms)}
    return {
        "base": 1.0,
        f"is_{name}": 1.0,
        "belief": log_odds(choice.belief),
        "rival": choice.rival,
        "legibility": log_odds(choice.legibility) - 4,
        "adds_up": float(choice.check > 0),
        "mismatch": float(choice.check < 0),
        "no_value": float(choice.value is None),
        **chance,
        # Each field may weigh its chance a little otherwise.
        **{f"is_{name}.{term}": value for term, value in chance.items()},
        **choice.terms,
    }


def confidence(name: str, choice: Choice, calibration: Mapping[str, float]) -> float:
    """Without a calibration for the field, the model's belief, lowered by OCR's doubt."""
    if f"{'no' if choice.is_absent else 'is'}_{name}" in calibration:
        return min(_weighed(evidence(name, choice), calibration), calibration.get("ceiling", 1.0))
    return choice.chance or 0.0 if choice.is_absent else min(choice.belief, 1.0) * choice.legibility


def field_chances(schema: Schema, choices: Mapping[str, Choice], calibration: Mapping[str, float]) -> list[float]:
    """For each field, the chance that it is right, or rightly absent.

    A model may be sure that a field is absent only because the layout is new, so that counts as far as it was tried.
    """

    def ceiling(name: str) -> float:
        is_open = choices[name].is_absent and not schema.fields[name].required and f"no_{name}" not in calibration
        return calibration.get(f"no_{name}.ceiling", _UNTRIED_ABSENCE) if is_open else 1.0

    return [min(confidence(name, choice, calibration), ceiling(name)) for name, choice in choices.items()]


def document_evidence(required: Sequence[float], warnings: Sequence[Notice]) -> Terms:
    """`required` has the confidence of each required field, or of its absence."""
    return named("document", base=1, fields=log_odds(math.prod(required)), warned=bool(warnings))


def document_confidence(
    required: Sequence[float], warnings: Sequence[Notice], calibration: Mapping[str, float]
) -> float:
    if "document.base" in calibration:
        return min(
            _weighed(document_evidence(required, warnings), calibration), calibration.get("document.ceiling", 1.0)
        )
    return math.prod(required) * (_AFTER_A_WARNING if warnings else 1)


def _weighed(terms: Terms, weights: Mapping[str, float]) -> float:
    return 1 / (1 + math.exp(-sum(weights.get(term, 0.0) * value for term, value in terms.items())))


def fit_calibration(cases: Sequence[Mapping[str, float]], were_right: Sequence[bool]) -> dict[str, float]:
    """Ridge logistic regression on each case's `evidence`: a contest of each case with nothing."""
    return fit_contests([[case, {}] for case in cases], [[right, not right] for right in were_right], {})


def fit_contests(
    contests: Sequence[Sequence[Mapping[str, float]]], were_right: Sequence[Sequence[bool]], start: Mapping[str, float]
) -> dict[str, float]:
    """The weights under which each contest's right options are likeliest, held near `start`. By Newton's method."""
    terms = sorted({term for options in contests for option in options for term in option})
    inputs = np.array([[option.get(term, 0.0) for term in terms] for options in contests for option in options])
    sizes = [len(options) for options in contests]
    firsts, owners = np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(sizes)), sizes)
    right, prior = np.concatenate(were_right), np.array([start.get(term, 0.0) for term in terms])

    def shares(scores: np.ndarray) -> np.ndarray:
        odds = np.exp(scores - np.maximum.reduceat(scores, firsts)[owners])
        return odds / np.add.reduceat(odds, firsts)[owners]

    weights = np.zeros(len(terms))
    for _ in range(30):
        predicted, wanted = shares(inputs @ weights), shares(np.where(right, inputs @ weights, -np.inf))
        centred = inputs - np.add.reduceat(inputs * predicted[:, None], firsts)[owners]
        curvature = (centred.T * predicted) @ centred + _RIDGE * np.eye(len(terms))
        step = np.linalg.solve(curvature, inputs.T @ (wanted - predicted) - _RIDGE * (weights - prior))
        weights += step / max(np.abs(step).max(), 1)
    return {term: round(float(weight), 3) for term, weight in zip(terms, weights, strict=True)}
