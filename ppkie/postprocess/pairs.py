"""Keys with their values: by learned links, or by their classes and places where none were learned."""

from __future__ import annotations

import itertools
import re
from collections.abc import Sequence

import numpy as np

from ppkie.postprocess.entities import Entity, Form
from ppkie.postprocess.kie_postprocess import KiePrediction
from ppkie.structures import Page, Pair, Text, geometry
from ppkie.structures.classes import value_class

_FILL_LINE = re.compile(r"_{2,}|\.{4,}|^_|_$")
_FARTHEST = 2.5  # lines from a key to its value
_LONG_TABLE = 3  # values under one key that make it a column's header


def form_pairs(form: Form, page: Page) -> list[Pair]:
    """A pair for each link between entities, without the dots and rules that lead from a key to its value."""

    def side(entity: Entity) -> Text:
        text = " ".join(_FILL_LINE.sub(" ", entity.text(page, form.unspaced_lines)).split())
        return Text(text, list(dict.fromkeys(box for box, _, _ in entity.stretches)))

    pairs = [Pair(side(form.entities[key]), side(form.entities[value]), chance) for key, value, chance in form.links]
    return [pair for pair in pairs if any(map(str.isalnum, pair.key.text)) and pair.value.text]


def linked_pairs(prediction: KiePrediction) -> list[Pair]:
    """A pair for each link, and for each key and value that OCR joined in one box, as in `Name: Ada`."""
    if prediction.form:
        return form_pairs(prediction.form, prediction.page)
    texts = prediction.page.texts
    linkable = {tuple(classes) for classes in prediction.link_classes}
    within: dict[int, list[Pair]] = {}
    for before, after in itertools.pairwise(prediction.runs):
        name, entry = texts[before.box][before.start : before.end], texts[after.box][after.start : after.end]
        if before.box == after.box and (before.label, after.label) in linkable and name.rstrip().endswith((":", "：")):
            pair = Pair(Text(name, [before.box]), Text(entry.strip(), [after.box]), before.score * after.score)
            within.setdefault(before.box, []).append(pair)
    pairs = [pair for found in within.values() for pair in found]
    for key, value, probability in prediction.links or ():
        # Where `Name: Ada` is one box and `Lovelace` goes on under it, the key is `Name:` and not the whole box.
        key_text = within[key][-1].key.text if key in within else texts[key]
        pairs.append(Pair(Text(key_text, [key]), Text(texts[value], [value]), probability))
    return sorted(pairs, key=lambda pair: pair.key.box_ids)


def pair_by_geometry(rectangles: np.ndarray, labels: Sequence[str]) -> list[tuple[int, int]]:
    """(key, value) indices: each `X_value` with the `X_key` on its line, or else the one that heads its column."""
    left, top, right, bottom = rectangles.T
    middle = (top + bottom) / 2
    in_column = geometry.overlap(left - 1, right + 1) > 0
    wanted = [value_class(label) for label in labels]
    names = np.array([label.casefold() for label in labels], dtype=object)
    candidates = []
    for key, name in enumerate(wanted):
        values = np.flatnonzero(names == name)
        is_header = (in_column[key, values] & (middle[values] > bottom[key])).sum() >= _LONG_TABLE
        for value in values.tolist():
            drop, gap = middle[value] - middle[key], left[value] - right[key]
            if abs(drop) < 0.8:
                cost = abs(drop) + 0.01 * abs(gap) + 0.5 * (right[value] < right[key])
            elif drop > 0 and in_column[key, value] and (drop < _FARTHEST or is_header):
                cost = 1 + drop
            elif abs(drop) < _FARTHEST and gap > 0:
                cost = 2 + abs(drop)
            else:
                continue
            candidates.append((cost, key, value))
    key_of: dict[int, int] = {}
    served: set[int] = set()
    # Keys first take one value each, so that two tax lines on a bent receipt do not both go to one key.
    for may_share in (False, True):
        for cost, key, value in sorted(candidates):
            if value not in key_of and (may_share or (key not in served and cost < 1)):
                key_of[value] = key
                served.add(key)
    return sorted((key, value) for value, key in key_of.items())
