"""What extraction gives for one page. Each part turns into JSON and is rebuilt from it."""

from __future__ import annotations

import datetime
import json
from dataclasses import asdict, dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import Any

Value = str | Decimal | datetime.date | datetime.time | None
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


@dataclass
class Field:
    """`text` is as printed, without its key. `value` is typed, and None where the text does not decide it.

    `type` is text, amount, number, date or time.
    """

    text: str
    value: Value
    confidence: float
    box_ids: list[int]
    type: str = "text"

    def to_dict(self) -> dict[str, Any]:
        value = self.value
        if isinstance(value, Decimal):
            value = format(value, "f")
        elif isinstance(value, datetime.date | datetime.time):
            value = value.isoformat()
        return {**asdict(self), "value": value, "confidence": round(self.confidence, 4)}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Field:
        kind, value = data.get("type", "text"), data["value"]
        typed = None if value is None else _FROM_JSON.get(kind, str)(value)
        return cls(data["text"], typed, data["confidence"], data["box_ids"], kind)


class Item(dict[str, Field | None]):
    """A row of a table, by column: `item["amount"]` or `item.amount`. An empty cell is None."""

    def __getattr__(self, column: str) -> Field | None:
        if column not in self:
            raise AttributeError(column)
        return self[column]


@dataclass
class Text:
    """One side of a pair."""

    text: str
    box_ids: list[int]


@dataclass
class Pair:
    key: Text
    value: Text
    confidence: float


@dataclass
class Notice:
    """One of a record's warnings: `code` is for programs and `message` for people."""

    code: str
    message: str


@dataclass
class LabelledBox:
    """`spans` lists `{start, end, label}` for the parts of `transcription`, where it mixes classes."""

    id: int
    transcription: str
    points: list[list[float]]
    label: str
    score: float
    spans: list[dict[str, Any]] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        data = {**asdict(self), "score": round(self.score, 4)}
        if not self.spans:
            del data["spans"]
        return data


@dataclass
class Record:
    """The result for one page, or with `error` set, for an input that failed.

    record.fields["total"].value    # Decimal("12.50")
    Record.from_dict(record.to_dict())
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

    def to_dict(self) -> dict[str, Any]:
        if self.error is not None:
            return {"source": self.source, "error": self.error}
        return {
            "source": self.source,
            "page": self.page,
            "width": self.width,
            "height": self.height,
            "fields": {name: found.to_dict() for name, found in self.fields.items()},
            "items": [{column: cell and cell.to_dict() for column, cell in item.items()} for item in self.items],
            "pairs": [{**asdict(pair), "confidence": round(pair.confidence, 4)} for pair in self.pairs],
            "warnings": [asdict(warning) for warning in self.warnings],
            "boxes": [box.to_dict() for box in self.boxes],
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Record:
        if "error" in data:
            return cls(data["source"], error=data["error"])
        return cls(
            data["source"],
            data["page"],
            data["width"],
            data["height"],
            {name: Field.from_dict(found) for name, found in data["fields"].items()},
            [Item({column: cell and Field.from_dict(cell) for column, cell in row.items()}) for row in data["items"]],
            [Pair(Text(**pair["key"]), Text(**pair["value"]), pair["confidence"]) for pair in data["pairs"]],
            [Notice(**warning) for warning in data["warnings"]],
            [LabelledBox(**box) for box in data["boxes"]],
        )
