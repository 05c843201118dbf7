"""Choosing a document's fields and rows from its predicted pages, before they get confidences."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from ppkie.extraction.choices import ABSENT, Choice, Contest
from ppkie.extraction.page_text import PageText
from ppkie.structures import Notice

Cells = dict[str, Choice]


@dataclass
class Reading:
    """What was chosen. `fields` also has the absent ones, with the chance that they are so.

    `contests` are the choices among rivals that were made, from which a calibration learns.
    """

    text: PageText
    kind: str = "other"
    fields: Cells = field(default_factory=dict)
    items: list[Cells] = field(default_factory=list)
    taxes: list[Cells] = field(default_factory=list)
    other_amounts: Sequence[Decimal] = ()
    warnings: list[Notice] = field(default_factory=list)
    contests: list[Contest] = field(default_factory=list)
    is_refused: bool = False
    title: str | None = None  # the meaning of its printed title, a key of wordings.yml

    def get(self, name: str | None) -> Choice:
        return self.fields.get(name or "", ABSENT)

    def decide(self, contest: Contest, weights: Mapping[str, float]) -> None:
        self.contests.append(contest)
        self.fields |= contest.decide(weights)
