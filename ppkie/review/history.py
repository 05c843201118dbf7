"""A review's history, and the summaries that lag behind it.

What a history gives is not stored. A document gets it when it is opened, and its summary has a hash of that.
"""

from __future__ import annotations

import time
from collections.abc import Iterable, Mapping
from pathlib import Path
from weakref import WeakKeyDictionary

from ppkie.collection.earlier import Earlier
from ppkie.collection.history import History
from ppkie.review.added_fields import AddedFields
from ppkie.review.reviewed_document import basis_of
from ppkie.review.summaries import DocumentSummary, FileSummary
from ppkie.structures import Notice


class ReviewHistory:
    """`current` is that of the `earlier` periods, with the review's own confirmed documents after it."""

    def __init__(self, earlier: History, added: AddedFields) -> None:
        self.earlier, self.current, self.added = earlier, earlier, added
        self.stale: dict[str, DocumentSummary] = {}
        self._unchecked: list[DocumentSummary] = []
        self._taught: list[object] = []
        self._renewed: dict[str, str] = {}
        self._repeats: WeakKeyDictionary[DocumentSummary, tuple[str, Notice | None]] = WeakKeyDictionary()

    @property
    def behind(self) -> int:
        """How many summaries may be out of date."""
        return len(self._unchecked) + len(self.stale)

    def learn(self, summaries: Mapping[str, FileSummary], added: AddedFields, are_all_new: bool = False) -> None:
        """From the summaries as they are now. Those of files that have gone still teach."""
        every = [each for own in summaries.values() for each in own.documents]
        # The last word on a seller stands.
        teachers = sorted((each for each in every if each.status == "confirmed"), key=lambda each: each.corrected_at)
        taught: list[object] = [(each.clues, each.web_addresses, each.references) for each in teachers]
        if taught != self._taught:
            self.current = History([*self.earlier.earlier, *(Earlier(each.outline, True) for each in teachers)])
        if taught != self._taught or added.options != self.added.options:
            self._renewed, are_all_new = {}, True
        if are_all_new:
            self._unchecked, self.stale = every[::-1], {}
        self._taught, self.added = taught, added

    def is_stale(self, summary: DocumentSummary) -> bool:
        return summary.basis != self._basis(summary)

    def check(self, until: float) -> None:
        """Find the `stale` ones, until that time of this thread."""
        while self._unchecked and time.thread_time() < until:
            summary = self._unchecked.pop()
            # Two commands with other histories would otherwise renew it in turn for ever.
            if self._basis(summary) not in (summary.basis, self._renewed.get(summary.id)):
                self.stale[summary.id] = summary

    def note_renewed(self, summaries: Iterable[DocumentSummary]) -> None:
        for summary in summaries:
            self.stale.pop(summary.id, None)
            self._renewed[summary.id] = self._basis(summary)

    def repeat_of(self, summary: DocumentSummary, folder: Path | None, name: str) -> Notice | None:
        """The warning that it repeats a document of an earlier period. `name` is its file's."""
        if summary not in self._repeats or self._repeats[summary][0] != name:
            found = (self.earlier.repeated(each, folder and folder / name) for each in summary.outlines)
            self._repeats[summary] = name, next(filter(None, found), None)
        return self._repeats[summary][1]

    def _basis(self, summary: DocumentSummary) -> str:
        can_learn = self.current.earlier and summary.read_clues is not None
        return basis_of(self.current.known_seller_of(summary.unlearned) if can_learn else None, self.added)
