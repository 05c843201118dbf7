"""The shapes of the page's JSON requests. Each is checked before any work, so a later exception is our own fault.

These classes only check. The objects are made by the `from_dict` of each, which says what keys a shape must have.
"""

from __future__ import annotations

import json
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator
from starlette.exceptions import HTTPException

from ppkie.review.parsing import is_json_value

_MOST = 2**40  # above any size, place or time, and far below what overflows


def checked(body: bytes, shape: type[BaseModel]) -> Any:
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


def _check_value(text: str, kind: str = "amount") -> str:
    if not is_json_value(text, kind):
        raise ValueError(f"not a plain {kind}")
    return text


def _check_pages(parts: list[Any]) -> list[Any]:
    pages = [page for part in parts for page in part.pages]
    if len(set(pages)) < len(pages):
        raise ValueError("a page is there twice")
    return parts


_Count = Annotated[int, Field(ge=0, le=_MOST)]
_Number = Annotated[float, Field(ge=-_MOST, le=_MOST)]
_Share = Annotated[float, Field(ge=0, le=1)]
_Point = Annotated[list[_Number], Field(min_length=2, max_length=2)]
_Pages = Annotated[list[_Count], Field(min_length=1)]
_Amount = Annotated[str, AfterValidator(_check_value)]
_ValueType = Literal["text", "amount", "number", "date", "time"]


class _Shape(BaseModel):
    model_config = ConfigDict(strict=True)


class _FieldJson(_Shape):
    text: str
    value: str | None
    confidence: _Share
    box_ids: list[_Count]
    type: _ValueType
    origin: str = ""
    page: _Count | None = None
    alternatives: list[_FieldJson] = []

    @model_validator(mode="after")
    def _has_its_type(self) -> _FieldJson:
        if self.value is not None:
            _check_value(self.value, self.type)
        return self


_Rows = list[dict[str, _FieldJson | None]]


class _TextJson(_Shape):
    text: str
    box_ids: list[_Count]


class _PairJson(_Shape):
    key: _TextJson
    value: _TextJson
    confidence: _Share
    page: _Count | None = None


class _NoticeJson(_Shape):
    code: str
    message: str
    field: str | None = None


class _SpanJson(_Shape):
    start: _Count
    end: _Count
    label: str


class _BoxJson(_Shape):
    id: _Count
    transcription: str
    points: Annotated[list[_Point], Field(min_length=4, max_length=4)]
    label: str
    score: _Share
    spans: list[_SpanJson] = []
    legibility: _Number = 1


class _FailureJson(_Shape):
    source: str
    attachment: str | None = None
    error: str


class _ValuesJson(_FailureJson):
    error: str = ""
    fields: dict[str, _FieldJson]
    items: _Rows
    pairs: list[_PairJson]
    warnings: list[_NoticeJson]


class _DocumentJson(_ValuesJson):
    pages: list[_Count]
    kind: str
    status: str
    confidence: _Share
    taxes: _Rows
    other_amounts: list[_Amount] = []
    fingerprint: str = ""
    references: list[str] = []
    replaces: str | None = None


class _RecordJson(_ValuesJson):
    page: _Count
    width: _Count
    height: _Count
    boxes: list[_BoxJson]
    taxes: _Rows = []
    turn: Literal[0, 90, 180, 270] | None = None
    e_invoice: _DocumentJson | _FailureJson | None = None
    unread: _Share = 0


class _PagedDocumentJson(_DocumentJson):
    pages: _Pages


class _PagedFailureJson(_FailureJson):
    pages: _Pages


class _ResultJson(_Shape):
    documents: Annotated[list[_PagedDocumentJson | _PagedFailureJson], AfterValidator(_check_pages)]
    boxes: str


class _DocumentEditsJson(_Shape):
    pages: _Pages
    boxes: str
    fields: dict[str, _FieldJson]
    tables: dict[str, _Rows]
    kind: str | None
    confirmed: _DocumentJson | None
    dismissed: bool
    named_at: _Number


class _UndoStepJson(_Shape):
    pages: _Pages
    before: Annotated[list[_DocumentEditsJson], AfterValidator(_check_pages)]


class _FileEditsJson(_Shape):
    entries: Annotated[list[_DocumentEditsJson], AfterValidator(_check_pages)]
    history: list[_UndoStepJson]


class _FileJson(_Shape):
    id: str
    name: str
    sha256: str
    locale: str | None
    records: list[_RecordJson | _FailureJson]
    result: _ResultJson | None = None
    edits: _FileEditsJson | None = None

    @model_validator(mode="after")
    def _is_in_order(self) -> _FileJson:
        if any(getattr(record, "page", number) != number for number, record in enumerate(self.records, 1)):
            raise ValueError("its records are not those of its pages, in order")
        return self


class _ListRowJson(_Shape):
    id: str
    name: str
    attachment: str | None = None
    pages: _Pages
    status: str
    kind: str
    values: dict[str, str]
    reasons: list[str]
    codes: list[str] = []
    references: list[str] = []
    replaces: str = ""


class _SummaryJson(_Shape):
    row: _ListRowJson
    types: dict[str, _ValueType]
    amounts: list[_Amount]
    fingerprint: str
    sha256: str
    named_at: _Number

    @model_validator(mode="after")
    def _has_its_values(self) -> _SummaryJson:
        for name, text in self.row.values.items():
            _check_value(text, self.types.get(name, "text"))
        if self.named_at and "merchant_name" not in self.row.values:
            raise ValueError("it names a seller, and has none")
        return self


class _FileSummariesJson(_Shape):
    id: str
    documents: list[_SummaryJson]


class ChangeRequest(_Shape):
    """Which of the other parts an `action` needs, `apply_change` knows."""

    action: str
    version: str
    name: str = ""
    table: str = ""
    row: _Count = 0
    typed: str = ""
    chosen: _FieldJson | None = None
    page: _Count = 0
    boxes: list[_Count] = []
    kind: str = ""
    step: Literal[-1, 1] = 1


class ExportRequest(_Shape):
    form: Literal["csv", "items_csv", "pairs_csv", "xlsx", "jsonl"]
    ids: list[str] | None


class AssembleRequest(_Shape):
    file: _FileJson


class ListRequest(_Shape):
    summaries: list[_FileSummariesJson]


class DocumentRequest(AssembleRequest, ListRequest):
    id: str
    change: ChangeRequest | None = None


class BrowserExportRequest(ExportRequest, ListRequest):
    files: list[_FileJson]
