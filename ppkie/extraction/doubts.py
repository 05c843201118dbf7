"""Evidence that only the confidence weighs: what else on the pages speaks for or against the chosen values."""

from __future__ import annotations

import math
from collections.abc import Mapping

import numpy as np

from ppkie.extraction.candidates import Candidate
from ppkie.extraction.features import log_odds
from ppkie.extraction.page_text import PageText
from ppkie.extraction.targets import Targets
from ppkie.structures.document import NOT_BOOKABLE_KINDS
from ppkie.values import find_rates
from ppkie.values.words import pattern

_LOW_TAX, _HIGH_TAX = 0.02, 0.22  # of a total


def page_doubts(text: PageText, kind: str) -> dict[str, float]:
    """How unfamiliar the first page is to the network, how badly it was read, and how likely another kind is."""
    first = text.predictions[0]
    shares, kinds = first.box_probabilities.clip(1e-6), first.kinds or {}
    # A receipt that is taken for an invoice is booked the same.
    rivals = {"other", "more", "back", "credit_note", *NOT_BOOKABLE_KINDS} - {kind}
    return {
        "unfamiliar": float(-(shares * np.log(shares)).sum() / max(len(shares), 1)),
        "illegible": float(np.mean([each.legibility.min() < 0.9 for each in text.segments])),
        "other_kind": sum(kinds.get(each, 0.0) for each in rivals) if kind != "credit_note" else 0.0,
    }


def tax_doubts(text: PageText, targets: Targets, roles: Mapping[str, Candidate]) -> dict[str, float]:
    """Whether the page speaks of more tax than was found, or the tax is an odd share of the total."""
    tax, total, target = roles["tax"], roles["total"].value, targets.fields[targets.roles["tax"]]
    taken = {0, tax.value, total, *(abs(span.value) for span in tax.parts)}
    left = [span for span in text.amounts if abs(span.value) not in taken and not span.text.isdigit()]
    found = {
        "left_out": log_odds(max((span.probability(target.classes) for span in left), default=0)) / 5 + 1,
        "left_worded": any(span.follows("tax") for span in left),
    }
    if tax.value:
        share = tax.value / total if total else 1
        return found | {"odd_share": not _LOW_TAX < share < _HIGH_TAX}
    keys = text.runs(target.key_classes, 0.1)
    return found | {
        "spoken_of": math.log1p(min(sum(bool(pattern("tax").search(each.text)) for each in text.segments), 3)),
        "key": max((key.probability(target.key_classes) for key in keys), default=0),
        "rate": any(span.value for span in text.find(find_rates)),
        "no_gap": total is not None and roles["subtotal"].value == total,
    }
