"""A purchase's kind and sign, from its title and the network's view, and what stands against booking it."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal

from ppkie.extraction.candidates import ABSENT, Candidate
from ppkie.extraction.page_text import PageText
from ppkie.extraction.ranker import Option
from ppkie.extraction.titles import CREDIT_TITLES, Titles
from ppkie.structures import Notice
from ppkie.structures.document import NOT_BOOKABLE_KINDS, PURCHASE_KINDS
from ppkie.values.wordings import says

_SURE, _ENOUGH_SIGNS = 0.8, 0.9
_WIDEST_ROLL = 35  # line heights
_BARE_NUMBER = 0.3  # the weight of an amount that is not printed as money


def is_refund(titles: Titles, items_sum: Decimal | None) -> bool:
    """A minus may only mark a payment, and a credit note may print none."""
    total, title, kinds = titles.total, titles.best, titles.text.predictions[0].kinds or {}
    # A return is also a ticket there and back.
    if title and title.meaning in CREDIT_TITLES and not (title.is_weak and kinds.get("ticket", 0) > 0.5):
        return True
    if _has_refund_key(titles) or (titles.refund_lines and titles.is_roll):
        return True
    as_credit = kinds.get("credit_note", 0.0)
    if total.spans[0].value < 0:
        return (items_sum or 0) <= 0 or as_credit > 0.5
    return as_credit > (1 - _SURE if items_sum == -total.value else _SURE)


def is_purchase(text: PageText, roles: Mapping[str, Candidate], items: Sequence[Mapping[str, Candidate]]) -> bool:
    """By the network's view of the page. One that learned no kinds finds fields on anything, so they must convince."""
    kinds, total = text.predictions[0].kinds, roles.get("total", ABSENT)
    if kinds:
        return kinds["other"] + kinds["back"] < 0.5 or (total.probability > 0.5 and not total.spans[0].text.isdigit())

    def as_money(amount: Candidate) -> float:
        is_money = amount.spans[0].has_cents or (text.conventions.whole_amounts and not amount.spans[0].text.isdigit())
        return amount.probability * (1 if is_money else _BARE_NUMBER)

    # Any table of figures looks like items. Narrow paper, and a time of day beside money, are signs too.
    signs = sum(as_money(each) for each in roles.values() if each.value is not None)
    signs += min(
        sum(as_money(item["amount"]) ** 2 for item in items if {"amount", "description"} <= item.keys()) / 2, 1
    )
    signs += 0.4 * (max(segment.rectangles[-1, 2] for segment in text.segments) < _WIDEST_ROLL)
    return bool(signs + 0.5 * (text.has_cents and bool(text.values("time"))) >= _ENOUGH_SIGNS)


def kind_options(titles: Titles, total: Decimal | None, is_one: bool, assume_purchase: bool) -> Iterator[Option]:
    """Each kind of purchase, the kind that its title gives if that is none, and no purchase at all."""
    title, kinds = titles.best, titles.text.predictions[0].kinds or {"receipt": 1.0}
    is_negative = (total or 0) < 0 or (total is None and titles.printed in CREDIT_TITLES)
    is_called_receipt = (
        max(PURCHASE_KINDS, key=lambda kind: kinds.get(kind, 0)) == "invoice" and title and says(title.text, "receipt")
    )
    options = {kind: {"network": math.log(kinds.get(kind, 0) + 1e-4)} for kind in PURCHASE_KINDS}
    options["credit_note"]["negative"], options["receipt"]["called_receipt"] = is_negative, bool(is_called_receipt)
    if title and title.meaning in NOT_BOOKABLE_KINDS and (is_one or not title.is_weak):
        options[title.meaning] = {"titled": 1}
    if not (is_one or assume_purchase):
        options["other"] = {"no_purchase": 1}
    return (Option({"kind": Candidate(value=kind)}, features) for kind, features in options.items())


def doubts_of(titles: Titles, kind: str) -> Iterator[Notice]:
    if titles.stamp:
        yield Notice("not_bookable", f"it is marked '{titles.stamp.text}', and cannot be booked")
    has_minus = any(isinstance(span.value, Decimal) and span.value < 0 for span in titles.total.spans)
    if kind not in NOT_BOOKABLE_KINDS and not (kind == "credit_note" and has_minus) and (doubt := _doubt(titles, kind)):
        yield Notice("doubtful_kind", doubt, "kind")


def _doubt(titles: Titles, kind: str) -> str | None:
    title = titles.best
    if title and title.meaning in ("credit_or_not", "unclear"):
        return f"'{title.text}' may be a cost, a credit or a self-billed sale"
    if kind == "credit_note":
        is_said = (title and titles.printed == "credit_note" and not title.is_weak) or _has_refund_key(titles)
        return None if is_said else "it looks like a refund, though its total has no minus"
    if titles.rival:
        return f"it is also called '{titles.rival.text}'"
    if titles.refund_lines:
        return "its total is also printed as a refund"
    if titles.is_denied and not titles.is_roll:
        return "it says that it is no invoice"
    kinds = titles.text.predictions[0].kinds or {}
    if titles.printed is None and sum(kinds.get(each, 0) for each in NOT_BOOKABLE_KINDS) > _SURE:
        return f"it has no known title, and looks like a mere {max(kinds, key=kinds.__getitem__).replace('_', ' ')}"
    other = titles.mentioned
    return other and f"it is not called an invoice or a receipt, and may be a mere {other.replace('_', ' ')}"


def _has_refund_key(titles: Titles) -> bool:
    return any(span.line in titles.refund_lines for span in titles.total.spans)
