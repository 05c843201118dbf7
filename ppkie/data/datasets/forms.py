"""The data sets of the form model, all generated."""

from __future__ import annotations

from typing import Literal

from ppkie.data.datasets.base import DATASETS, DataSet

_MOST_BOXES = 110  # a page's cost grows with the square of its boxes, and a long table teaches little more


def _generated(
    count: int, kind: Literal["form", "chinese_form", "paper", "slip"] = "form", first: int = 0, ratio: float = 1
) -> DataSet:
    """Generated forms, or the first pages of generated invoices or till slips with a form's labels."""
    from ppkie.data.generated.forms import as_form, generate_chinese_form, generate_form
    from ppkie.data.generated.paper import generate_paper
    from ppkie.data.generated.slips import generate_slip

    seeds, purchase = range(first, first + count), generate_paper if kind == "paper" else generate_slip
    form = {"form": generate_form, "chinese_form": generate_chinese_form}.get(kind)
    pages = (form(seed) if form else as_form(purchase(seed).pages[0]) for seed in seeds)
    return DataSet([([page for page in pages if page.size <= _MOST_BOXES], ratio)])


DATASETS.register(_generated, "GeneratedForms")
