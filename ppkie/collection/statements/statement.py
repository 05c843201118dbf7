"""A statement as it was read."""

from __future__ import annotations

import datetime
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path

from ppkie.structures import Payment

Money = tuple[Decimal, str]  # an amount and its currency


@dataclass(frozen=True)
class Entry:
    """A payment, with what else its line tells.

    `day` is the earliest of its dates, which is nearest to the purchase. `details` are its other cells.
    `foreign` has each amount that it prints with a currency, without a sign. `card` is a card's last four digits.
    """

    payment: Payment
    day: datetime.date
    details: str = ""
    foreign: tuple[Money, ...] = ()
    card: str | None = None


@dataclass(frozen=True)
class Statement:
    """`is_sign_guessed` where positive amounts are taken for spending only because they are the more common."""

    path: Path
    entries: tuple[Entry, ...]
    is_sign_guessed: bool = False

    @property
    def payments(self) -> list[Payment]:
        """In the file's order. Money that came in is among them, with negative amounts."""
        return [entry.payment for entry in self.entries]

    def with_signs_turned(self) -> Statement:
        turned = (replace(each, payment=replace(each.payment, amount=-each.payment.amount)) for each in self.entries)
        return Statement(self.path, tuple(turned))
