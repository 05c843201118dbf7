"""For each model type, a few inputs of different sizes: an export checks itself on them, with no data set at hand."""

from __future__ import annotations

from dataclasses import replace

from ppkie.structures import Page
from ppkie.utils.registry import Registry

EXAMPLES = Registry("model type")


def _receipts() -> list[Page]:
    from ppkie.data.generated import draw_receipt, generate_receipt

    receipts = [generate_receipt(items, items=items) for items in (2, 12)]
    short, long = (replace(receipt.page, image=draw_receipt(receipt, 0)) for receipt in receipts)
    return [long, short.select([0])]


EXAMPLES.register(_receipts, "kie")
