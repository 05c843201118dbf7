"""Whether a page is a receipt, for a model that has learned no kinds of page and so finds fields on anything."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ppkie.extraction.choices import Choice
from ppkie.extraction.page_text import PageText
from ppkie.values import find_times

_ENOUGH = 0.9
_MOST_FROM_ITEMS = 1.0  # any table of figures looks like items
_WIDEST_ROLL = 35  # line heights
_BARE_NUMBER = 0.3  # the weight of an amount that is not printed as money


def looks_like_a_receipt(text: PageText, totals: Mapping[str, Choice], items: Sequence[Mapping[str, Choice]]) -> bool:
    """Totals and prices that the model is sure of, sums that add up, narrow paper, and a time of day beside money."""
    prices = [item["amount"] for item in items if "amount" in item and "description" in item]
    signs = sum(_as_money(choice, text) for choice in totals.values())
    signs += min(sum(_as_money(price, text) ** 2 for price in prices) / 2, _MOST_FROM_ITEMS)
    signs += any(choice.check > 0 and choice.belief > 0.5 for choice in totals.values())
    signs += 0.4 * (max(segment.rectangles[-1, 2] for segment in text.segments) < _WIDEST_ROLL)
    has_time = any(find_times(segment.text) for segment in text.segments)
    signs += 0.5 * (has_time and any(cut.has_cents for cut in text.amounts))
    return bool(signs >= _ENOUGH)


def _as_money(choice: Choice, text: PageText) -> float:
    is_money = choice.cuts[0].has_cents or (text.conventions.whole_amounts and not choice.cuts[0].text.isdigit())
    return choice.belief * (1 if is_money else _BARE_NUMBER)
