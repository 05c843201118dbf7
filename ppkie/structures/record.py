"""What extraction gives for one page. Each part turns into JSON and is rebuilt from it."""

from __future__ import annotations

import datetime
import json
from dataclasses import asdict, dataclass, field, fields
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from ppkie.structures.region import Region
from ppkie.utils.errors import InputError

if TYPE_CHECKING:
    from ppkie.structures.document import Document

Value = str | Decimal | datetime.date | datetime.time | None
Origin = Literal["read", "computed", "inferred", "xml", "corrected", "history"]
ITEM_COLUMNS = ("description", "quantity", "unit_price", "discount", "amount")

_FROM_JSON: dict[str, Any] = {
    "amount": Decimal,
    "number": Decimal,
    "date": datetime.date.fromisoformat,
    "time": datetime.time.fromisoformat,
}


def record_schema() -> dict[str, Any]:
    """The JSON Schema of `Record.to_dict()`, and of each line that `ppkie extract` prints."""
    return json.loads(Path(__file__).with_name("record.schema.json").read_text("utf-8"))


def _stated(**parts: Any) -> dict[str, Any]:
    """The parts that are not None, for keys that JSON leaves out otherwise."""
    return {key: part for key, part in parts.items() if part is not None}


def _known(kind: Any, data: dict[str, Any]) -> dict[str, Any]:
    """Without the keys that a later release has added."""
    return {each.name: data[each.name] for each in fields(kind) if each.name in data}


@dataclass
class Field:
    """`text` is as printed, without its key. `value` is typed, and None where the text does not decide it.

    `type` is text, amount, number, date or time. `alternatives` are other likely values.
    In a document, `page` is the page whose boxes `box_ids` count.
    `key` is what is printed beside a value that a person has corrected, by which a history finds the next one.
    """

    text: str
    value: Value
    confidence: float
    box_ids: list[int]
    type: str = "text"
    origin: Origin = "read"
    page: int | None = None
    alternatives: list[Field] = field(default_factory=list)
    key: str | None = None

    def to_dict(self) -> dict[str, Any]:
        value = self.value
        if isinstance(value, Decimal):
            value = format(value, "f")
        elif isinstance(value, datetime.date | datetime.time):
            value = value.isoformat()
        return {
            "text": self.text,
            "value": value,
            "confidence": round(self.confidence, 4),
            "box_ids": list(self.box_ids),
            "type": self.type,
            "origin": self.origin,
            **_stated(page=self.page, key=self.key),
            "alternatives": [other.to_dict() for other in self.alternatives],
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Field:
        value = None if data["value"] is None else _FROM_JSON.get(data.get("type", "text"), str)(data["value"])
        others = [cls.from_dict(other) for other in data.get("alternatives", ())]
        return cls(**_known(cls, {**data, "value": value, "alternatives": others}))


class Item(dict[str, Field | None]):
    """A row of a table, by column: `item["amount"]` or `item.amount`. An empty cell is None."""

    def __getattr__(self, column: str) -> Field | None:
        if column not in self:
            raise AttributeError(column)
        return self[column]


def fields_to(found: dict[str, Field]) -> dict[str, Any]:
    return {name: each.to_dict() for name, each in found.items()}


def fields_from(data: dict[str, Any]) -> dict[str, Field]:
    return {name: Field.from_dict(each) for name, each in data.items()}


def rows_to(rows: list[Item]) -> list[dict[str, Any]]:
    return [{column: cell and cell.to_dict() for column, cell in row.items()} for row in rows]


def rows_from(data: list[dict[str, Any]]) -> list[Item]:
    return [Item({column: cell and Field.from_dict(cell) for column, cell in row.items()}) for row in data]


@dataclass
class Text:
    """One side of a pair."""

    text: str
    box_ids: list[int]


@dataclass
class Pair:
    """A key and its value. In a document, `page` is the page that holds them."""

    key: Text
    value: Text
    confidence: float
    page: int | None = None

    def to_dict(self) -> dict[str, Any]:
        sides = {"key": asdict(self.key), "value": asdict(self.value)}
        return {**sides, "confidence": round(self.confidence, 4), **_stated(page=self.page)}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Pair:
        sides = {side: Text(**_known(Text, data[side])) for side in ("key", "value")}
        return cls(**_known(cls, data | sides))


@dataclass
class Notice:
    """A warning: `code` is for programs and `message` for people. `field` names the field that it is about."""

    code: str
    message: str
    field: str | None = None

    def to_dict(self) -> dict[str, Any]:
        return _stated(code=self.code, field=self.field, message=self.message)

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Notice:
        return cls(**_known(cls, data))


@dataclass
class LabelledBox:
    """`spans` lists `{start, end, label}` for the parts of `transcription`, where it mixes classes.

    `score` is the probability of `label`, and `legibility` is OCR's score for the text.
    """

    id: int
    transcription: str
    points: list[list[float]]
    label: str
    score: float
    spans: list[dict[str, Any]] = field(default_factory=list)
    legibility: float = 1.0

    def to_dict(self) -> dict[str, Any]:
        data = {**vars(self), "score": round(self.score, 4), "legibility": round(self.legibility, 4)}
        if not self.spans:
            del data["spans"]
        return data


@dataclass
class Record:
    """The result for one page, or with `error` set, for an input that failed.

        record.fields["total"].value    # Decimal("12.50")
        Record.from_dict(record.to_dict())

    A record holds all that was read, so documents can be put together from records alone.
    `turn`, `attachment`, `e_invoice`, `unread`, `regions` and `unparted` are those of its `Page`.
    With `regions`, it has the boxes of them all, and the values of the first.
    `error_type` is `InputError`, `TooLargeError`, or `RuntimeError` for a bug. It is not in the JSON.
    """

    source: str
    page: int = 1
    width: int = 0
    height: int = 0
    fields: dict[str, Field] = field(default_factory=dict)
    items: list[Item] = field(default_factory=list)
    pairs: list[Pair] = field(default_factory=list)
    warnings: list[Notice] = field(default_factory=list)
    boxes: list[LabelledBox] = field(default_factory=list)
    error: str | None = None
    taxes: list[Item] = field(default_factory=list)
    turn: int | None = None
    attachment: str | None = None
    e_invoice: Document | None = None
    unread: float = 0.0
    error_type: type[Exception] = field(default=InputError, compare=False, repr=False)
    regions: list[Region] = field(default_factory=list)
    unparted: bool = False

    def to_dict(self) -> dict[str, Any]:
        if self.error is not None:
            return {"source": self.source, **_stated(attachment=self.attachment), "error": self.error}
        return {
            "source": self.source,
            "page": self.page,
            "width": self.width,
            "height": self.height,
            "fields": fields_to(self.fields),
            "items": rows_to(self.items),
            "pairs": [pair.to_dict() for pair in self.pairs],
            "warnings": [warning.to_dict() for warning in self.warnings],
            "boxes": [box.to_dict() for box in self.boxes],
            "taxes": rows_to(self.taxes),
            **_stated(
                turn=self.turn,
                attachment=self.attachment,
                e_invoice=self.e_invoice and self.e_invoice.to_dict(),
                unread=self.unread or None,
                regions=[region.to_dict() for region in self.regions] or None,
                unparted=self.unparted or None,
            ),
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Record:
        from ppkie.structures.document import Document

        if "error" in data:
            return cls(data["source"], error=data["error"], attachment=data.get("attachment"))
        return cls(
            data["source"],
            data["page"],
            data["width"],
            data["height"],
            fields_from(data["fields"]),
            rows_from(data["items"]),
            [Pair.from_dict(pair) for pair in data["pairs"]],
            [Notice.from_dict(warning) for warning in data["warnings"]],
            [LabelledBox(**_known(LabelledBox, box)) for box in data["boxes"]],
            taxes=rows_from(data.get("taxes", [])),
            turn=data.get("turn"),
            attachment=data.get("attachment"),
            e_invoice=Document.from_dict(data["e_invoice"]) if data.get("e_invoice") else None,
            unread=data.get("unread", 0.0),
            regions=[Region.from_dict(region) for region in data.get("regions", ())],
            unparted=data.get("unparted", False),
        )
