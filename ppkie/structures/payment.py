"""A line of a bank's or a card's statement."""

from __future__ import annotations

import datetime
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any


@dataclass(frozen=True)
class Payment:
    """`line` counts the file's lines from 1. `amount` has the sign of a total: what was paid is positive.

    `currency` is the account's, and None where neither the statement nor its matches show it.
    An unmatched one `is_open` where it may have paid some document.
    """

    line: int
    date: datetime.date
    amount: Decimal
    currency: str | None
    text: str
    is_open: bool = field(default=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        own = {"line": self.line, "date": self.date.isoformat(), "amount": format(self.amount, "f")}
        return own | {"currency": self.currency, "text": self.text}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Payment:
        date, amount = datetime.date.fromisoformat(data["date"]), Decimal(data["amount"])
        return cls(data["line"], date, amount, data["currency"], data["text"])
