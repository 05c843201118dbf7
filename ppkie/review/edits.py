"""What a person did to one file. It is kept apart from what was read, so that it outlasts another reading."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from ppkie.structures import Document, Field, Item
from ppkie.structures.record import fields_from, fields_to, rows_from, rows_to

TABLES = ("items", "taxes")
UNDO_STEPS = 50  # for each file


@dataclass
class DocumentEdits:
    """The work on the document that has exactly these `pages`.

    An emptied field is one without a value. A table is kept whole once any cell of it is changed.
    `confirmed` is the document as it was read when the person confirmed it, which no later reading changes.
    `boxes` is the hash of the boxes that the `box_ids` count.
    `named_at` is when the seller's name was corrected, since the latest name is the one to propose.
    """

    pages: list[int]
    boxes: str
    fields: dict[str, Field] = field(default_factory=dict)
    tables: dict[str, list[Item]] = field(default_factory=dict)
    kind: str | None = None
    confirmed: Document | None = None
    dismissed: bool = False
    named_at: float = 0.0

    @property
    def has_corrections(self) -> bool:
        return bool(self.fields or self.tables or self.kind)

    def forget_boxes(self, boxes: str) -> None:
        """Another reading numbers its boxes in another way."""
        if boxes != self.boxes:
            for each in self._all_fields():
                each.box_ids = []
            for pair in self.confirmed.pairs if self.confirmed else ():
                pair.key.box_ids, pair.value.box_ids = [], []
            self.boxes = boxes

    def _all_fields(self) -> Iterator[Field]:
        rows: list[Any] = [self.fields, *(row for table in self.tables.values() for row in table)]
        if self.confirmed:
            rows += [self.confirmed.fields, *self.confirmed.items, *self.confirmed.taxes]
        return (each for row in rows for cell in row.values() if cell for each in (cell, *cell.alternatives))

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {
            "fields": fields_to(self.fields),
            "tables": {name: rows_to(rows) for name, rows in self.tables.items()},
            "confirmed": self.confirmed and self.confirmed.to_dict(),
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> DocumentEdits:
        return cls(
            data["pages"],
            data["boxes"],
            fields_from(data["fields"]),
            {name: rows_from(data["tables"][name]) for name in TABLES if name in data["tables"]},
            data["kind"],
            data["confirmed"] and Document.from_dict(data["confirmed"]),
            data["dismissed"],
            data["named_at"],
        )


@dataclass
class FileEdits:
    """`documents` share no page. A step of `history` holds some `pages`, and the edits that they had `before`."""

    documents: list[DocumentEdits] = field(default_factory=list)
    history: list[dict[str, Any]] = field(default_factory=list)

    def replace(self, documents: Sequence[DocumentEdits]) -> None:
        """Put these in place of the edits on their pages, as one step that can be undone."""
        pages = sorted({page for edits in documents for page in edits.pages})
        step = {"pages": pages, "before": [edits.to_dict() for edits in self._take(pages)]}
        self.history = [*self.history, step][-UNDO_STEPS:]
        self.documents += documents

    def undo(self, pages: Sequence[int]) -> list[int]:
        """Take back the last step on these pages, and give that step's pages."""
        at = self._last_step(pages)
        if at is None:
            return []
        # A split cannot be taken back from under a later change of its other half, so that change goes first.
        while (later := self._last_step(self.history[at]["pages"])) not in (at, None):
            at = later or at
        step = self.history.pop(at)
        self._take(step["pages"])
        self.documents += map(DocumentEdits.from_dict, step["before"])
        return step["pages"]

    def can_undo(self, pages: Sequence[int]) -> bool:
        return self._last_step(pages) is not None

    def _last_step(self, pages: Sequence[int]) -> int | None:
        wanted = set(pages)
        return max((at for at, step in enumerate(self.history) if not wanted.isdisjoint(step["pages"])), default=None)

    def _take(self, pages: Sequence[int]) -> list[DocumentEdits]:
        wanted = set(pages)
        taken = [edits for edits in self.documents if not wanted.isdisjoint(edits.pages)]
        self.documents = [edits for edits in self.documents if wanted.isdisjoint(edits.pages)]
        return taken

    def to_dict(self) -> dict[str, Any]:
        return {"entries": [edits.to_dict() for edits in self.documents], "history": self.history}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> FileEdits:
        return cls([DocumentEdits.from_dict(edits) for edits in data["entries"]], data["history"])
