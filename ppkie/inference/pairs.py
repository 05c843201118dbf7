"""A document's key-value pairs, which are found only when an output shows them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from weakref import WeakKeyDictionary

import numpy as np

from ppkie.extraction.candidates import Candidate
from ppkie.extraction.page_text import PageText, Span
from ppkie.extraction.selector import Selection
from ppkie.extraction.targets import Targets
from ppkie.inference.predictor import Predictor
from ppkie.postprocess.pairs import linked_pairs, pair_by_geometry
from ppkie.structures import Document, Page, Pair, Text
from ppkie.structures.classes import value_class

_LEAST_AS_ANY_KEY = 0.15
_FROM_A_TILL = ("receipt", "card_slip")

Labelled = tuple[Span, int]  # a stretch of text and its class


class PairFinder:
    """The form model, if there is one, opens when a page first needs it. A till's receipt never does."""

    def __init__(self, targets: Targets, open_form_model: Callable[[], Predictor] | None) -> None:
        self.targets, self.form_model = targets, open_form_model and cache(open_form_model)
        self._found: WeakKeyDictionary[Page, list[Pair]] = WeakKeyDictionary()  # for a page's record and its document

    def __call__(self, document: Document, selection: Selection) -> None:
        """Adds them to the document. A model that learned links has given its own."""
        predictions = selection.text.predictions
        if predictions[0].links is None and not selection.is_refused:
            document.pairs = placed_pairs(selection.text, self.targets, selection.fields)
        if self.form_model and document.kind not in _FROM_A_TILL:
            pages = [each.page for each in predictions if each.page.boxes]
            for page in pages:
                if page not in self._found:
                    self._found[page] = [
                        replace(pair, page=page.number) for pair in linked_pairs(self.form_model()(page))
                    ]
            document.pairs = with_further_pairs(document, [pair for page in pages for pair in self._found[page]])


def with_further_pairs(document: Document, found: Sequence[Pair]) -> list[Pair]:
    """The document's pairs, then those of `found` whose values neither they nor its table's rows have given."""
    told = [(pair.page, box, pair.value.text) for pair in document.pairs for box in pair.value.box_ids]
    cells = (cell for row in (*document.items, *document.taxes) for cell in row.values() if cell)
    told += [(cell.page, box, cell.text) for cell in cells for box in cell.box_ids]
    texts: dict[tuple[int | None, int], list[str]] = {}
    for page, box, text in told:
        texts.setdefault((page, box), []).append(text)

    def is_told(pair: Pair) -> bool:
        known = (text for box in pair.value.box_ids for text in texts.get((pair.page, box), ()))
        return any(text in pair.value.text or pair.value.text in text for text in known)

    return [*document.pairs, *(pair for pair in found if not is_told(pair))]


def placed_pairs(text: PageText, targets: Targets, chosen: Mapping[str, Candidate]) -> list[Pair]:
    """Each `X_value` with its `X_key`. A table's headers are left out, since its items already tell the columns."""
    classes = text.predictions[0].classes
    columns = {index for target in targets.columns.values() for index in target.classes}
    types = {index: target.type for target in targets.fields.values() for index in target.classes}
    ids = {name.casefold(): index for index, name in enumerate(classes) if index not in columns}
    key_of = {ids[value]: key for key, value in enumerate(map(value_class, classes)) if value in ids}

    keys = [(run, key) for key in key_of.values() for run in text.runs([key], within_box=0.3)]
    # A chosen amount counts even where only the arithmetic speaks for it.
    values = [
        (span, target.classes[0])
        for name, target in targets.fields.items()
        if name in chosen and target.type == "amount" and target.classes[0] in key_of
        for span in chosen[name].spans
    ]
    values += [
        (run, value)
        for value in key_of
        for run in text.runs([value], within_box=0.3)
        if not any(run.overlaps(span) for span, _ in values) and (types.get(value, "text") == "text" or run.digits)
    ]
    pairs = _paired(keys, values, [classes[index] for _, index in keys + values])

    # The model may take a subtotal's key for a total's. An amount that is left over takes any amount's free key.
    amount_keys = [key for value, key in key_of.items() if types.get(value) == "amount"]
    taken = [span for pair in pairs for span, _ in pair]
    keys = [(run, amount_keys[0]) for run in text.runs(amount_keys, _LEAST_AS_ANY_KEY)]
    keys = [key for key in keys if not any(key[0].overlaps(span) for span in taken + [span for span, _ in values])]
    values = [value for value in values if types.get(value[1]) == "amount" and value[0] not in taken]
    left_over = _paired(keys, values, ["key"] * len(keys) + ["value"] * len(values))

    found = [(key, value, key.probability([label]) * value.probability([own])) for (key, label), (value, own) in pairs]
    found += [
        (key, value, key.probability(amount_keys) * value.probability([own])) for (key, _), (value, own) in left_over
    ]
    found.sort(key=lambda pair: [(span.line, span.rectangle[0]) for span in pair[:2]])
    numbers = [prediction.page.number for prediction in text.predictions]
    return [
        Pair(Text(key.text, key.box_ids), Text(value.text, value.box_ids), probability, numbers[key.page])
        for key, value, probability in found
    ]


def _paired(keys: list[Labelled], values: list[Labelled], names: Sequence[str]) -> list[tuple[Labelled, Labelled]]:
    entries = keys + values
    rectangles = np.array([span.rectangle for span, _ in entries]).reshape(-1, 4)
    return [(entries[key], entries[value]) for key, value in pair_by_geometry(rectangles, names)]
