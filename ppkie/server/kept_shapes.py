"""The shapes of what a browser keeps for the page of `ppkie serve`. Anyone may send any, so each is checked."""

# ruff: noqa: RUF012 (pydantic copies defaults)
from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, RootModel, model_validator

from ppkie.collection.history import USED_FIELDS
from ppkie.review.browser_session import SentStore
from ppkie.server.page_requests import (
    Count,
    FieldJson,
    Number,
    PageRequest,
    Shape,
    Share,
    ValueType,
    check_value,
    checked,
)
from ppkie.server.settings import Settings
from ppkie.server.uploads import check_size, checked_locale
from ppkie.utils import limits

_Page = Annotated[int, Field(ge=1, le=limits.PAGES.most)]
_Pages = Annotated[list[_Page], Field(min_length=1, max_length=limits.PAGES.most)]
_Point = Annotated[list[Number], Field(min_length=2, max_length=2)]
_Corners = Annotated[list[_Point], Field(min_length=4, max_length=4)]
_Turn = Literal[0, 90, 180, 270]
_Key = Annotated[str, Field(pattern="^[0-9a-z]+$")]
_Locale = Annotated[str, AfterValidator(lambda name: name and checked_locale(name))]
_Amount = Annotated[str, AfterValidator(check_value)]
_Row = dict[str, FieldJson | None]
_Rows = list[_Row]


def sent_store(kept: Any, settings: Settings) -> SentStore:
    def load(table: str, text: str) -> Any:
        if table == "originals":
            check_size(len(text) * 3 // 4 - 4, settings)
        return checked(text, _SHAPES[table])

    return SentStore(kept["entries"], kept["whole"], load) if kept else SentStore({}, [], load)


class _TextJson(Shape):
    text: str
    box_ids: list[Count]


class _PairJson(Shape):
    key: _TextJson
    value: _TextJson
    confidence: Share
    page: Count | None = None


class _NoticeJson(Shape):
    code: str
    message: str
    field: str | None = None


class _SpanJson(Shape):
    start: Count
    end: Count
    label: str


class _RegionJson(Shape):
    points: _Corners
    turn: _Turn = 0
    unread: Share = 0


class _BoxJson(Shape):
    id: Count
    transcription: str
    points: _Corners
    label: str
    score: Share
    spans: list[_SpanJson] = []
    legibility: Number = 1


class _FailureJson(Shape):
    source: str
    attachment: str | None = None
    error: str


class _ValuesJson(_FailureJson):
    error: str = ""
    fields: dict[str, FieldJson]
    items: _Rows
    pairs: list[_PairJson]
    warnings: list[_NoticeJson]


class _DocumentJson(_ValuesJson):
    pages: list[Count]
    kind: str
    status: str
    confidence: Share
    taxes: _Rows
    other_amounts: list[_Amount] = []
    fingerprint: str = ""
    references: list[str] = []
    replaces: str | None = None
    web_addresses: list[str] = []
    payment: None = None
    note: str = ""
    region: _RegionJson | None = None


class _RecordJson(_ValuesJson):
    page: Count
    width: Count
    height: Count
    boxes: Annotated[list[_BoxJson], Field(max_length=limits.BOXES.most)]
    taxes: _Rows = []
    turn: _Turn | None = None
    e_invoice: _DocumentJson | _FailureJson | None = None
    unread: Share = 0
    unparted: bool = False
    regions: Annotated[list[_RegionJson], Field(max_length=100)] = []


class _PagedDocumentJson(_DocumentJson):
    pages: _Pages


class _PagedFailureJson(_FailureJson):
    pages: _Pages


class _ResultJson(Shape):
    documents: Annotated[list[_PagedDocumentJson | _PagedFailureJson], Field(min_length=1)]
    boxes: str


class _StoredResultJson(_ResultJson):
    read_by: str
    locale: _Locale | None


class _PartJson(Shape):
    content: _Key
    page: _Page
    region: _RegionJson | None
    holes: Annotated[list[_RegionJson], Field(max_length=100)]
    is_drawn: bool


class _PartEditsJson(Shape):
    part: _PartJson
    boxes: str
    fields: dict[str, FieldJson]
    times: dict[str, Number]
    tables: dict[str, dict[str, _Row]]
    kind: str | None
    twins: list[str]
    note: str = ""
    paid_by: str | None = None
    not_paid_by: list[str] = []


class _DocumentEditsJson(Shape):
    parts: Annotated[list[_PartEditsJson], Field(min_length=1, max_length=limits.PAGES.most)]
    confirmed: _DocumentJson | None
    dismissed: bool
    was_unread: bool
    is_regrouped: bool
    apart: list[str]


class _StepJson(Shape):
    id: str
    label: str
    time: Number
    before: Annotated[list[_DocumentEditsJson], Field(min_length=1)]
    after: Annotated[list[_DocumentEditsJson], Field(min_length=1)]
    is_undone: bool


class _FileEditsJson(Shape):
    documents: list[_DocumentEditsJson]
    history: list[_StepJson]


class _FileRowJson(Shape):
    id: str
    order: Number
    name: str
    sha256: str
    content: _Key
    stamp: str
    is_present: bool
    is_cleared: bool


class _ListRowJson(Shape):
    id: str
    attachment: str | None
    pages: _Pages
    status: str
    kind: str
    values: dict[str, str]
    reasons: list[str]
    codes: list[str]


class _SummaryJson(Shape, extra="forbid"):
    row: _ListRowJson
    types: dict[str, ValueType]
    amounts: list[_Amount]
    replaced: dict[str, str]
    fingerprint: str
    references: list[str]
    replaces: str | None
    key: str
    twins: list[str]
    apart: list[str]
    paid_by: str | None
    not_paid_by: list[str]
    clues: dict[str, FieldJson]
    read_clues: _Row | None
    web_addresses: list[str]
    corrected_at: Number
    basis: str
    was_accepted: bool
    is_wrong: bool

    @model_validator(mode="after")
    def _has_its_values(self) -> _SummaryJson:
        for name, text in (*self.row.values.items(), *self.replaced.items()):
            check_value(text, self.types.get(name, "text"))
        if any(name in self.row.values and name not in self.clues for name in USED_FIELDS):
            raise ValueError("it has a value without its clue")
        if self.key.partition("+")[0] != self.row.id:
            raise ValueError("it does not start at its first part")
        return self


class _FileSummaryJson(Shape):
    documents: list[_SummaryJson]
    read_by: str
    has_failed: bool


class _OldDocumentEditsJson(Shape):
    pages: _Pages
    boxes: str
    fields: dict[str, FieldJson]
    tables: dict[str, _Rows]
    kind: str | None
    confirmed: _DocumentJson | None
    dismissed: bool
    named_at: Number


class _OldStepJson(Shape):
    pages: _Pages
    before: list[_OldDocumentEditsJson]


class _OldFileEditsJson(Shape):
    entries: list[_OldDocumentEditsJson]
    history: Annotated[list[_OldStepJson], Field(max_length=100)]


class _OldFileJson(Shape):
    id: _Key
    order: Number
    name: str
    sha256: _Key
    locale: _Locale | None
    records: Annotated[list[_RecordJson | _FailureJson], Field(max_length=limits.PAGES.most)]
    result: _ResultJson
    edits: _OldFileEditsJson | None


class LocaleRequest(PageRequest):
    locale: _Locale


class MigrateRequest(PageRequest):
    """A file as browsers kept it in format 1."""

    file: _OldFileJson


_SHAPES: dict[str, Any] = {
    "files": _FileRowJson,
    "results": _StoredResultJson,
    "records": RootModel[_RecordJson | _FailureJson],
    "edits": _FileEditsJson,
    "regrouped": RootModel[dict[str, _DocumentJson]],
    "summaries": _FileSummaryJson,
    "options": RootModel[dict[str, str | None]],
    "locales": RootModel[_Locale],
    "originals": RootModel[Annotated[str, Field(pattern="^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/=]{4})?$")]],
}
