"""A statement as it was read."""

from __future__ import annotations

import datetime
import math
from collections import Counter
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from pathlib import Path

from ppkie.structures import Payment
from ppkie.utils.files import short_hash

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
    """`votes_to_turn` is how many documents must show that spending has the other sign than it was read with."""

    path: Path
    entries: tuple[Entry, ...]
    votes_to_turn: float = math.inf

    @property
    def payments(self) -> list[Payment]:
        """In the file's order. Money that came in is among them, with negative amounts."""
        return [entry.payment for entry in self.entries]

    @cached_property
    def by_id(self) -> dict[str, Payment]:
        """An id is made of what the line says, so a longer export of the statement gives it the same one."""
        found, seen = {}, Counter[str]()
        for line in self.payments:
            seen[own := f"{line.date} {line.amount.normalize():f}/{short_hash(line.text.casefold().split())[:8]}"] += 1
            found[f"{own}/{seen[own]}"] = line
        return found

    def with_signs_turned(self) -> Statement:
        turned = (replace(each, payment=replace(each.payment, amount=-each.payment.amount)) for each in self.entries)
        return Statement(self.path, tuple(turned))
