"""The rows of a workbook's sheet of sums."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

from ppkie.collection.sums import UNKNOWN, Sum, Sums
from ppkie.outputs.tables import TableCell
from ppkie.structures import Field
from ppkie.values.minor_units import with_minor_units

Block = tuple[str, list[str], list[list[TableCell]]]  # a title, a heading and rows


def remarks(sums: Sums) -> list[str]:
    """What the sums cover, in sentences."""
    summed = sums.summed
    reasons = ", ".join(f"{count:,} {reason}" for reason, count in sums.left_out.items())
    lines = [
        f"Documents summed: {summed.documents:,}, of which still to check: {summed.to_review:,}",
        f"Left out: {sums.left_out.total():,}" + f" ({reasons})" * bool(reasons),
    ]
    unpaid = summed.documents - sum(each.documents for each in sums.paid.values())
    return lines + [f"Summed, with no payment on the statement: {unpaid:,}"] * bool(sums.paid)


def blocks(sums: Sums) -> Iterator[Block]:
    yield _block("By currency", ["currency"], sums.by_currency, ["total", "tax"])
    yield _block("By category", ["currency", "category"], sums.by_category, ["total", "tax"])
    yield _block("Tax by country and rate", ["currency", "country", "rate"], sums.by_rate, ["tax", "net"])
    if sums.paid:
        yield _block("Paid, in the account's currency", ["currency", "category"], sums.paid, ["paid"])


def _block(title: str, keys: list[str], groups: Mapping[Any, Sum], names: Sequence[str]) -> Block:
    """A total or a net amount that some documents lack makes too small a sum, so those are counted beside it."""
    lacking = [name for name in names if name in ("total", "net")]
    rows: list[list[TableCell]] = []
    for key in sorted(groups, key=lambda key: [(each in (None, UNKNOWN), each) for each in key]):
        own = groups[key]
        amounts = (_amount(own.amounts.get(name), key[0]) for name in names)
        rows.append([*map(_label, key), *amounts, own.documents, own.to_review, *(own.lacking[n] for n in lacking)])
    return title, [*keys, *names, "documents", "to_check", *(f"without_{name}" for name in lacking)], rows


def _label(key: str | Decimal | None) -> TableCell:
    return Field("", key, 1.0, [], "number") if isinstance(key, Decimal) else key or UNKNOWN


def _amount(value: Decimal | None, currency: str) -> TableCell:
    return None if value is None else Field("", with_minor_units(value, currency), 1.0, [], "amount")
