"""Confidence: a logistic model of how often such a choice was right on documents kept out of training."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

from ppkie.extraction.candidates import Candidate
from ppkie.extraction.features import log_odds
from ppkie.extraction.ranker import Features, is_word, named
from ppkie.structures import Schema

_UNTRIED_ABSENCE = 0.5
_AFTER_A_WARNING = 0.5  # with no calibration, what is left of a document's confidence


def evidence(name: str, chosen: Candidate) -> dict[str, float]:
    """The features that a calibration weighs. Each field's name is one too, for its own base rate."""
    chance = {} if chosen.chance is None else {"chance": log_odds(chosen.chance)}
    own = {feature: value for feature, value in chosen.features.items() if not is_word(feature) and feature != "found"}
    if chosen.is_absent:
        return {f"no_{name}": 1.0, **named(f"no_{name}", **own | chance)}
    return {
        "base": 1.0,
        f"is_{name}": 1.0,
        "probability": log_odds(chosen.probability),
        "rival": chosen.rival,
        "legibility": log_odds(chosen.legibility) - 4,
        "adds_up": float(chosen.check > 0),
        "mismatch": float(chosen.check < 0),
        "no_value": float(chosen.value is None),
        **chance,
        **named(f"is_{name}", **own | chance),
    }


def confidence(name: str, chosen: Candidate, calibration: Features) -> float:
    """Without a calibration for the field, the network's probability, lowered by OCR's doubt."""
    if f"{'no' if chosen.is_absent else 'is'}_{name}" in calibration:
        # A value that overrules the network is no surer than its key.
        by_key = chosen.features.get("beside_key", 1.0) if chosen.origin == "history" else 1.0
        return min(_weighed(evidence(name, chosen), calibration), calibration.get("ceiling", 1.0), by_key)
    return chosen.chance or 0.0 if chosen.is_absent else min(chosen.probability, 1.0) * chosen.legibility


def field_chances(schema: Schema, chosen: Mapping[str, Candidate], calibration: Features) -> list[float]:
    """For each field, the chance that it is right, or rightly absent.

    A model may be sure that a field is absent only because the layout is new, so that counts as far as it was tried.
    """

    def ceiling(name: str) -> float:
        is_open = chosen[name].is_absent and not schema.fields[name].required and f"no_{name}" not in calibration
        return calibration.get(f"no_{name}.ceiling", _UNTRIED_ABSENCE) if is_open else 1.0

    return [min(confidence(name, each, calibration), ceiling(name)) for name, each in chosen.items()]


def document_evidence(chances: Sequence[float], doubts: Features) -> dict[str, float]:
    """`chances` are those of the required fields."""
    return named("document", base=1, fields=log_odds(math.prod(chances)), **doubts)


def document_confidence(chances: Sequence[float], doubts: Features, calibration: Features) -> float:
    if "document.base" not in calibration:
        return math.prod(chances) * (_AFTER_A_WARNING if doubts.get("warned") else 1)
    return min(_weighed(document_evidence(chances, doubts), calibration), calibration.get("document.ceiling", 1.0))


def with_join_doubt(confidence: float, doubt: float, calibration: Features) -> float:
    """One more of a document's terms, which is known only once the next document has started."""
    odds = confidence * math.exp(calibration.get("document.join", 0.0) * doubt)
    return odds / (odds + 1 - confidence)


def _weighed(features: Features, weights: Features) -> float:
    return (1 + math.tanh(sum(weights.get(name, 0.0) * value for name, value in features.items()) / 2)) / 2
