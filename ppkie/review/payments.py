"""A statement in a review: its matches, and those that a person has settled."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from ppkie.collection.statements import Matching, Statement, match_payments
from ppkie.review.parts import short_hash
from ppkie.review.summaries import DocumentSummary
from ppkie.structures import Document, Payment
from ppkie.values.minor_units import with_minor_units


class Payments:
    """A line's id is made of what it says, so a longer export of the statement gives it the same one."""

    def __init__(self, statement: Statement) -> None:
        self.statement, self.ids, self._by_id = statement, dict[int, str](), dict[str, Payment]()
        self._alike: dict[str, list[Payment]] = defaultdict(list)
        self._last: tuple[list[object], Matching[str]] | None = None
        seen = Counter[str]()
        for line in statement.payments:
            start = f"{line.date} {line.amount.normalize():f}"
            seen[own := f"{start}/{short_hash(line.text.casefold().split())[:8]}"] += 1
            self.ids[line.line] = f"{own}/{seen[own]}"
            self._by_id[self.ids[line.line]] = line
            self._alike[start].append(line)

    def line_of(self, line_id: str) -> Payment | None:
        """A bank may word a line anew once it is booked. It is then known by its date and amount, if they suffice."""
        start, _, rest = line_id.partition("/")
        alike = self._alike.get(start, [])
        return self._by_id.get(line_id) or (alike[0] if len(alike) == 1 and rest.endswith("/1") else None)

    def settled(self, summaries: Sequence[DocumentSummary]) -> dict[str, int | None]:
        """By the document's id, its line's number or None. What was settled on another statement is left out."""
        found: dict[str, int | None] = {}
        taken: set[int] = set()
        for each in summaries:
            if each.paid_by and (line := self.line_of(each.paid_by)) and line.line not in taken:
                found[each.id] = line.line
                taken.add(line.line)
            elif any(map(self.line_of, each.not_paid_by)):
                found[each.id] = None
        return found

    def matching(self, summaries: Sequence[DocumentSummary]) -> Matching[str]:
        """It is slow, and confirming changes nothing that it uses, so the last one is remembered."""
        compared: list[object] = [
            (each.compared, each.row["values"], each.paid_by, each.not_paid_by) for each in summaries
        ]
        if self._last is None or self._last[0] != compared:
            documents = {each.id: each.outline for each in summaries}
            self._last = compared, match_payments(documents, self.statement, self.settled(summaries))
        return self._last[1]

    def likeliest_first(self, document: Document) -> list[Payment]:
        """For a person who looks for its line: by how far amount and date are from its own."""
        total, date = document.value("total"), document.value("date")

        def distance(line: Payment) -> float:
            apart = abs(line.amount - total) / (abs(total) + 1) if isinstance(total, Decimal) else 0
            return min(float(apart), 1) + (abs((line.date - date).days) / 60 if type(date) is type(line.date) else 0)

        return sorted(self.statement.payments, key=distance)

    def view(self, line: Payment) -> dict[str, Any]:
        amount = f"{with_minor_units(line.amount, line.currency):f}"
        return line.to_dict() | {"id": self.ids[line.line], "amount": amount}
