"""What keeps the purchase model from forgetting, while it adapts to a few sellers."""

from __future__ import annotations

from dataclasses import replace
from functools import cache

from ppkie.data.imaug.targets import ALTERNATIVES, SOMEWHERE
from ppkie.inference.predictor import Predictor
from ppkie.structures import Page

_SURE = 0.8
_REPLAYED = 1.0  # generated pages for each epoch, to each of the user's
_SLIPS, _PAPERS = 300, 100


def with_own_labels(page: Page, model: Predictor) -> Page:
    """Where the values leave a text's class open, the class that the model is sure of now, if they allow it."""
    prediction = model(page)
    labels = [box.character_labels for box in page.boxes]
    for run in (run for run in prediction.runs if run.score >= _SURE):
        for at, label in enumerate(labels[run.box][run.start : run.end], run.start):
            if label and SOMEWHERE not in label and run.label in label.split(ALTERNATIVES):
                labels[run.box][at] = run.label
    boxes = [box.with_character_labels(own) if own else box for box, own in zip(page.boxes, labels, strict=True)]
    kinds = [kind for kind, chance in (prediction.kinds or {}).items() if chance >= _SURE and kind != "other"]
    return replace(page, boxes=boxes, kind=next(iter(kinds), None))


def replay(page_count: int) -> tuple[list[Page], float]:
    """Generated purchases, and the ratio at which to draw them beside so many of the user's pages."""
    return _generated(), _REPLAYED * page_count / len(_generated())


@cache
def _generated() -> list[Page]:
    from ppkie.data.generated.paper import generate_paper
    from ppkie.data.generated.slips import generate_slip

    purchases = [*map(generate_slip, range(_SLIPS)), *map(generate_paper, range(_PAPERS))]
    return [page for purchase in purchases for page in purchase.pages]
