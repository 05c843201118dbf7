"""What a person did. It is kept apart from what was read, so that it outlasts another reading.

A correction belongs to a part and not to a document, so no join or split can move it.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ppkie.review.parts import Part
from ppkie.structures import Document, Field, Item
from ppkie.structures.moves import Move, moved_document, moved_field, moved_row
from ppkie.structures.record import fields_from, fields_to, rows_from, rows_to

TABLES = ("items", "taxes")
UNKNOWN = "*"  # among `twins` or `apart`, where format 1 did not keep them
EARLIER = "history"  # among `apart`, for any document of an earlier period


@dataclass
class PartEdits:
    """The corrections on one part. Its fields name no page, and an emptied one has no value.

    `boxes` is the hash of the boxes that the `box_ids` count. `times` says when each field was corrected.
    `tables` has all of the part's rows of a table, by their ids, once one of them is changed.
    `twins` are the ids of parts that were found to be the same purchase, which no correction undoes.
    `paid_by` is the id of the statement's line that a person has chosen, and `not_paid_by` of those that they refused.
    """

    part: Part
    boxes: str
    fields: dict[str, Field] = field(default_factory=dict)
    times: dict[str, float] = field(default_factory=dict)
    tables: dict[str, dict[str, Item]] = field(default_factory=dict)
    kind: str | None = None
    twins: list[str] = field(default_factory=list)
    note: str = ""
    paid_by: str | None = None
    not_paid_by: list[str] = field(default_factory=list)

    def moved(self, move: Move) -> PartEdits:
        fields = {name: moved_field(each, move) for name, each in self.fields.items()}
        tables = {name: {key: moved_row(row, move) for key, row in rows.items()} for name, rows in self.tables.items()}
        return replace(self, fields=fields, times=dict(self.times), tables=tables)

    def to_dict(self) -> dict[str, Any]:
        tables = {name: dict(zip(rows, rows_to([*rows.values()]), strict=True)) for name, rows in self.tables.items()}
        return vars(self) | {"part": self.part.to_dict(), "fields": fields_to(self.fields), "tables": tables}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> PartEdits:
        stored = {name: data["tables"][name] for name in TABLES if name in data["tables"]}
        tables = {name: dict(zip(rows, rows_from([*rows.values()]), strict=True)) for name, rows in stored.items()}
        part, fields = Part.from_dict(data["part"]), fields_from(data["fields"])
        since_format_3 = {name: data[name] for name in ("note", "paid_by", "not_paid_by") if name in data}
        return cls(part, data["boxes"], fields, data["times"], tables, data["kind"], data["twins"], **since_format_3)


@dataclass
class DocumentEdits:
    """The work on the document that has exactly these `parts`, which may be of several files.

    `confirmed` is the document as it was read when the person confirmed it, which no later reading changes.
    `was_unread` says that it could not be read when it was dismissed.
    `apart` are the ids of the repeats that it was confirmed in spite of.
    """

    parts: list[PartEdits]
    confirmed: Document | None = None
    dismissed: bool = False
    was_unread: bool = False
    is_regrouped: bool = False
    apart: list[str] = field(default_factory=list)

    @property
    def id(self) -> str:
        return self.parts[0].part.id

    @property
    def key(self) -> str:
        return "+".join(each.part.id for each in self.parts)

    @property
    def contents(self) -> list[str]:
        return list(dict.fromkeys(each.part.content for each in self.parts))

    @property
    def numbers(self) -> list[int]:
        """Each part's number as a page of this document. It is its file's own, unless that would not rise."""
        numbers: list[int] = []
        for part in (each.part for each in self.parts):
            own = part.page if part.content == self.parts[0].part.content else 0
            numbers.append(max(own, numbers[-1] + 1 if numbers else 0))
        return numbers

    @property
    def has_corrections(self) -> bool:
        return any(each.fields or each.tables or each.kind for each in self.parts)

    @property
    def note(self) -> str:
        return "; ".join(dict.fromkeys(each.note for each in self.parts if each.note))

    def for_boxes(self, boxes: Mapping[str, str]) -> DocumentEdits:
        """For each content's present `boxes`. Another reading numbers them in another way, so the old ids go."""
        parts, stale = [], set()
        for number, each in zip(self.numbers, self.parts, strict=True):
            if not each.part.is_drawn and each.boxes != boxes[each.part.content]:
                each = replace(each.moved(lambda page, _: (page, [])), boxes=boxes[each.part.content])
                stale.add(number)
            parts.append(each)
        if self.confirmed and stale:
            confirmed = moved_document(self.confirmed, lambda page, ids: (page, [] if page in stale else ids))
            return replace(self, parts=parts, confirmed=confirmed)
        return replace(self, parts=parts)

    def to_dict(self) -> dict[str, Any]:
        confirmed = self.confirmed and self.confirmed.to_dict()
        return vars(self) | {"parts": [each.to_dict() for each in self.parts], "confirmed": confirmed}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> DocumentEdits:
        return cls(
            [PartEdits.from_dict(each) for each in data["parts"]],
            data["confirmed"] and Document.from_dict(data["confirmed"]),
            *(data[name] for name in ("dismissed", "was_unread", "is_regrouped", "apart")),
        )


@dataclass
class FileEdits:
    """The work on one content. A document or a step that takes in several contents is kept with each.

    A step of `history` has its `id`, its `label`, its `time`, the documents `before` and `after` it, and `is_undone`.
    """

    documents: list[DocumentEdits] = field(default_factory=list)
    history: list[dict[str, Any]] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        return {"documents": [each.to_dict() for each in self.documents], "history": self.history}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> FileEdits:
        return cls([DocumentEdits.from_dict(each) for each in data["documents"]], data["history"])
