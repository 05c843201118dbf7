"""The shapes of the page's JSON requests. Each is checked before any work, so a later exception is our own fault.

These classes only check, and the work is done on the JSON itself.
"""

from __future__ import annotations

import json
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator
from starlette.exceptions import HTTPException

from ppkie.review.parsing import is_json_value

_MOST = 2**40  # above any size, place or time, and far below what overflows


def checked(body: bytes | str, shape: type[BaseModel]) -> Any:
    """The body's JSON, or a 422 that names the first part which does not fit."""
    try:
        data = json.loads(body)
    except (ValueError, RecursionError) as error:
        raise HTTPException(422, "the request is not JSON") from error
    try:
        shape.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "its body"
        reason = f"the request is malformed at {place!a:.200} ({first['msg']}): reload the page"
        raise HTTPException(422, reason) from error
    return data


def check_value(text: str, kind: str = "amount") -> str:
    if not is_json_value(text, kind):
        raise ValueError(f"not a plain {kind}")
    return text


Count = Annotated[int, Field(ge=0, le=_MOST)]
Number = Annotated[float, Field(ge=-_MOST, le=_MOST)]
Share = Annotated[float, Field(ge=0, le=1)]
ValueType = Literal["text", "amount", "number", "date", "time"]


class Shape(BaseModel):
    model_config = ConfigDict(strict=True)


class FieldJson(Shape):
    text: str
    value: str | None
    confidence: Share
    box_ids: list[Count]
    type: ValueType
    origin: str = ""
    page: Count | None = None
    alternatives: list[FieldJson] = []
    key: str | None = None

    @model_validator(mode="after")
    def _has_its_type(self) -> FieldJson:
        if self.value is not None:
            check_value(self.value, self.type)
        return self


class KeptJson(Shape):
    """What a browser sends of the store that it keeps. `kept_shapes` checks each entry when it is needed."""

    entries: dict[str, dict[str, str | None]]
    whole: list[str]


class PageRequest(Shape):
    kept: KeptJson | None = None


class ListRequest(PageRequest):
    since: str


class ViewRequest(PageRequest):
    id: str


class _ChangeJson(Shape):
    """Which of the other parts an `action` needs, `Changer` knows."""

    action: str
    version: str
    name: str = ""
    table: str = ""
    row: str = ""
    typed: str = ""
    chosen: FieldJson | None = None
    page: Count = 0
    boxes: list[Count] = []
    bounds: list[Number] = []
    kind: str = ""
    other: str = ""
    line: str | None = None


class ChangeRequest(ViewRequest):
    change: _ChangeJson


class ProposalRequest(ViewRequest):
    page: Count
    boxes: list[Count]


class FieldRequest(PageRequest):
    name: str


class NewFieldRequest(FieldRequest):
    type: Literal["text", "amount", "number", "date", "time", "phone", "identifier"]
    key: str


class PaymentsRequest(PageRequest):
    id: str | None


class UndoRequest(PageRequest):
    step: str
    is_undone: bool


class FilesRequest(PageRequest):
    ids: list[str]
    action: Literal["retry", "dismiss", "restore"]


class PictureRequest(PageRequest):
    content: str
    page: Count


class ExportRequest(PageRequest):
    form: Literal["csv", "items_csv", "pairs_csv", "xlsx", "jsonl", "unmatched"]
    ids: list[str] | None
