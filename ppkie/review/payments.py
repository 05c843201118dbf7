"""A statement in a review: its matches, and those that a person has settled."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any

from ppkie.collection.history import History
from ppkie.collection.statements import Matching, Settled, Statement, match_payments
from ppkie.review.summaries import DocumentSummary
from ppkie.structures import Document, Payment
from ppkie.values.minor_units import with_minor_units


class Payments:
    """`ids` has each line's id by its number."""

    def __init__(self, statement: Statement, history: History) -> None:
        self.statement, self._history = statement, history
        self.ids = {line.line: line_id for line_id, line in statement.by_id.items()}
        self._last: tuple[list[object], Matching[str]] | None = None

    def refusal_of(self, offered: Iterable[Payment]) -> list[str]:
        """With the statement's latest line, so that a longer export shows which lines are new."""
        latest = sorted(self.statement.payments, key=lambda line: line.date)[-1:]
        return [self.ids[line.line] for line in (*offered, *latest)]

    def settled(self, summaries: Sequence[DocumentSummary]) -> dict[str, Settled]:
        """By the document's id. What was settled on another statement is left out."""
        found: dict[str, Settled] = {}
        for each in summaries:
            if line := self.statement.by_id.get(each.paid_by or ""):
                found[each.id] = line.line
            elif refused := list(filter(None, map(self.statement.by_id.get, each.not_paid_by))):
                found[each.id] = max(line.date for line in refused)
        return found

    def matching(self, summaries: Sequence[DocumentSummary]) -> Matching[str]:
        """It is slow, and confirming changes nothing that it uses, so the last one is remembered."""
        compared: list[object] = [
            (each.compared, each.row["values"], each.paid_by, each.not_paid_by) for each in summaries
        ]
        if self._last is None or self._last[0] != compared:
            documents, settled = {each.id: each.outline for each in summaries}, self.settled(summaries)
            found = match_payments(documents, self.statement, settled, self._history)
            lines = {line.line: line for line in found.lines}
            # Restoring or undoing can leave one line chosen for two documents.
            for own, number in settled.items():
                if isinstance(number, int) and found.paid.get(own) != lines[number]:
                    found.open[own] = [lines[number], *filter(None, [found.paid.pop(own, None)])]
            self._last = compared, found
        return self._last[1]

    def view(self, line: Payment) -> dict[str, Any]:
        amount = f"{with_minor_units(line.amount, line.currency):f}"
        return line.to_dict() | {"id": self.ids[line.line], "amount": amount}


def likeliest_first(lines: Iterable[Payment], document: Document) -> list[Payment]:
    """For a person who looks for its line: by how far amount and date are from its own."""
    total, date = document.value("total"), document.value("date")

    def distance(line: Payment) -> float:
        apart = abs(line.amount - total) / (abs(total) + 1) if isinstance(total, Decimal) else 0
        return min(float(apart), 1) + (abs((line.date - date).days) / 60 if isinstance(date, datetime.date) else 0)

    return sorted(lines, key=distance)
