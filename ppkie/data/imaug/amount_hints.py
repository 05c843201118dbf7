"""What arithmetic says about each amount on a page: a network cannot learn to add from a few hundred receipts."""

from __future__ import annotations

import re

import numpy as np

AMOUNT_HINTS = 12
NO_AMOUNT = -1
_AMOUNT = re.compile(r"(?<![\d.,:/])(\d{1,3}(?:[.,]\d{3}){1,3}|\d{0,9})(?:[.,](\d\d))?(?![\d%]|[.,/:]\d)")


def printed_cents(text: str) -> int:
    """The last thing in a text that looks like money, in hundredths. A rough reading is enough for a hint."""
    for whole, cents in reversed(_AMOUNT.findall(text)):
        if cents or (whole and not whole.isdigit()):
            return int(re.sub(r"\D", "", whole) or 0) * 100 + int(cents or 0)
    return NO_AMOUNT


def amount_hints(cents: np.ndarray, rectangles: np.ndarray) -> np.ndarray:
    """(N, AMOUNT_HINTS), all 0 for a box with no amount. `rectangles` are upright."""
    hints = np.zeros((len(cents), AMOUNT_HINTS))
    hints[:, 0], hints[:, 1] = cents > 0, cents == 0
    boxes = np.flatnonzero(cents > 0)
    if not len(boxes):
        return hints
    boxes = boxes[np.argsort(rectangles[boxes, 1], kind="stable")]
    values = cents[boxes]
    distinct, inverse, counts = np.unique(values, return_inverse=True, return_counts=True)
    rank = len(distinct) - 1 - inverse
    order = np.arange(len(values))
    is_above = order[None, :] < order[:, None]
    # Sums of the lines just above, in the column of this amount: items give a subtotal, and the rest a total.
    in_column = is_above & (np.abs(rectangles[boxes, 2][:, None] - rectangles[boxes, 2]) < 3)
    column = (in_column * values)[:, ::-1]
    ends_run = (column.cumsum(axis=1) == values[:, None]) & (column > 0)
    run_length = (ends_run * (column > 0).cumsum(axis=1)).max(axis=1)
    previous, following = np.roll(values, 1), np.roll(values, -1)
    hints[boxes, 2:] = np.stack(
        [
            rank == 0,
            rank == 1,
            values / values.max(),
            counts[inverse] > 1,
            (is_above & (values[:, None] == values)).any(axis=1),
            np.isin(values[:, None] - distinct, distinct).any(axis=1),
            run_length >= 2,
            run_length >= 3,
            np.isin(values + previous, distinct) * (order > 0),
            np.isin(values + following, distinct) * (order < len(values) - 1),
        ],
        axis=1,
    )
    return hints
