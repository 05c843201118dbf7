"""A purchase's kind and sign, from its title and the network's view, and what stands against booking it."""

from __future__ import annotations

from collections.abc import Iterator
from decimal import Decimal

from ppkie.extraction.titles import CREDIT_TITLES, Titles
from ppkie.structures import Notice
from ppkie.structures.document import NOT_BOOKABLE_KINDS
from ppkie.values.wordings import says

_SURE = 0.8


def is_refund(titles: Titles, items_sum: Decimal | None) -> bool:
    """A minus may only mark a payment, and a credit note may print none."""
    total, title, kinds = titles.total, titles.best, titles.text.predictions[0].kinds or {}
    # A return is also a ticket there and back.
    if title and title.meaning in CREDIT_TITLES and not (title.is_weak and kinds.get("ticket", 0) > 0.5):
        return True
    if _has_refund_key(titles) or (titles.refund_lines and titles.is_roll):
        return True
    as_credit = kinds.get("credit_note", 0.0)
    if total.cuts[0].value < 0:
        return (items_sum or 0) <= 0 or as_credit > 0.5
    return as_credit > (1 - _SURE if items_sum == -total.value else _SURE)


def kind_of(titles: Titles, by_network: str, total: Decimal | None, is_purchase: bool) -> str:
    title = titles.best
    if title and title.meaning in NOT_BOOKABLE_KINDS and (is_purchase or not title.is_weak):
        return title.meaning
    if (total or 0) < 0 or (total is None and titles.printed in CREDIT_TITLES):
        return "credit_note"
    return "receipt" if by_network == "invoice" and title and says(title.text, "receipt") else by_network


def doubts_of(titles: Titles, kind: str) -> Iterator[Notice]:
    if titles.stamp:
        yield Notice("not_bookable", f"it is marked '{titles.stamp.text}', and cannot be booked")
    has_minus = any(isinstance(cut.value, Decimal) and cut.value < 0 for cut in titles.total.cuts)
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
    other = titles.mentioned
    return other and f"it is not called an invoice or a receipt, and may be a mere {other.replace('_', ' ')}"


def _has_refund_key(titles: Titles) -> bool:
    return any(cut.line in titles.refund_lines for cut in titles.total.cuts)
