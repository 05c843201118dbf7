"""A purchase's category, from its words."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from functools import cache, partial

import numpy as np

from ppkie.extraction.selector import Selection
from ppkie.inference.predictor import Predictor
from ppkie.structures import Document, Field, Passage
from ppkie.structures.categories import CATEGORY
from ppkie.structures.schema_config import schema_of
from ppkie.utils.shipped import CATEGORY_MODEL

_LEAST_ALTERNATIVE, _MOST_ALTERNATIVES = 0.05, 3
_MOST_LINES = 200  # far more than the model reads


class Categoriser:
    """The model opens when a purchase first needs it."""

    def __init__(self, open_model: Callable[[], Predictor]) -> None:
        self.model = cache(open_model)

    @classmethod
    def of(cls, predictor: Predictor, backend: str = "onnx", threads: int | None = None) -> Categoriser | None:
        """For a model of purchases whose schema has a category that it does not fill by itself."""
        schema = schema_of(predictor.config, predictor.context["classes"])
        added = (predictor.config.get("Record") or {}).get("added") or {}
        if not schema.is_purchase or CATEGORY not in schema.fields.keys() - added or schema.fields[CATEGORY].classes:
            return None
        # The network is too small to gain from a second thread.
        return cls(partial(Predictor.from_export, CATEGORY_MODEL, backend, 1))

    def __call__(self, document: Document, selection: Selection) -> None:
        """Adds it to a purchase that has none yet. Status and confidence stay as they are."""
        if document.kind == "other" or CATEGORY in document.fields:
            return
        text = text_of(document, selection)
        if not any(map(str.isalpha, text)):
            return
        model = self.model()
        classes, chances = model.context["classes"], model(Passage(text, origin=document.source)).probabilities
        best, *others = (
            Field(classes[at], classes[at], float(chances[at]), [], origin="inferred")
            for at in np.argsort(-chances, kind="stable")[: 1 + _MOST_ALTERNATIVES]
        )
        best.alternatives = [each for each in others if each.confidence >= _LEAST_ALTERNATIVE]
        document.fields[CATEGORY] = best


def text_of(document: Document, selection: Selection) -> str:
    """The seller's name, an e-invoice's items, and the printed lines without the customer, whose trade misleads."""
    customer = {span.segment for name in ("customer_name", "customer_address") for span in selection.get(name).spans}
    stated = (item for item in document.items if item.description and item.description.origin == "xml")
    lines = itertools.chain(
        [document.value("merchant_name") or ""],
        (" ".join(cell.text for cell in (item.description, item.amount) if cell) for item in stated),
        (" ".join(each.text for each in line if each not in customer) for line in selection.text.lines.values()),
    )
    return "\n".join(itertools.islice(lines, _MOST_LINES))
