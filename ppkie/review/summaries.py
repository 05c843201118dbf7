"""The little that the list needs of a document, so that thousands are listed without opening one."""

from __future__ import annotations

import datetime
from collections.abc import Container, Mapping
from dataclasses import dataclass, fields
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple

from ppkie.metrics.agreement import same_name
from ppkie.review.contents import Contents
from ppkie.review.parsing import as_typed
from ppkie.review.parts import content_of
from ppkie.review.reviewed_document import ReviewedDocument, basis_of, clues_of, document_with
from ppkie.review.wording import plain_words, spoken
from ppkie.structures import Document, Field, Item, Notice
from ppkie.structures.categories import CATEGORY
from ppkie.structures.record import Value, fields_from

_PARSERS: dict[str, Any] = {"text": str, "date": datetime.date.fromisoformat, "time": datetime.time.fromisoformat}
_SEARCHED_CHARACTERS = 400  # of the items' descriptions


@dataclass(eq=False)
class DocumentSummary:
    """`row` is the document's line of the list, as far as it does not hang on other documents or on its files' names.

    Its amounts have their currency's decimals, and so has its `zero`, for a sum of none.
    `types` gives the type of each value that is not text, and `amounts` are those of its items.
    `replaced` has the values that were read where a person has corrected them.
    `key`, `twins`, `apart`, `paid_by` and `not_paid_by` are those of its `DocumentEdits`.
    `clues` are the fields that a history uses, and `corrected_at` is when its seller or category was last corrected.
    `read_clues` has those that were read otherwise, unless no history applies. `basis` tells what one gave.
    `was_accepted` says that it needed no look as it was read, and `is_wrong` that a required field was corrected.
    """

    row: dict[str, Any]
    types: dict[str, str]
    amounts: list[str]
    replaced: dict[str, str]
    fingerprint: str
    references: list[str]
    replaces: str | None
    key: str
    twins: list[str]
    apart: list[str]
    paid_by: str | None
    not_paid_by: list[str]
    clues: dict[str, Any]
    read_clues: dict[str, Any] | None
    web_addresses: list[str]
    corrected_at: float
    basis: str
    was_accepted: bool
    is_wrong: bool

    @cached_property
    def id(self) -> str:
        return self.row["id"]

    @cached_property
    def status(self) -> str:
        return self.row["status"]

    @cached_property
    def parts(self) -> list[str]:
        return self.key.split("+")

    @cached_property
    def contents(self) -> list[str]:
        return list(dict.fromkeys(map(content_of, self.parts)))

    @cached_property
    def compared(self) -> tuple[Any, ...]:
        """All that tells whether it is the same purchase as another."""
        own = self.key, self.amounts, self.replaced, self.fingerprint, self.references, self.replaces
        return *own, self.row["kind"], self.row["values"] | {CATEGORY: None}, self.row["codes"]

    @cached_property
    def totals(self) -> set[str]:
        """As it is and as it was read, each in one spelling."""
        texts = (values["total"] for values in (self.row["values"], self.replaced) if "total" in values)
        return {text.rstrip("0").rstrip(".") if "." in text else text for text in texts}

    @cached_property
    def outline(self) -> Document:
        return _Outline(self, self.row["values"])

    @property
    def outline_as_read(self) -> Document:
        return _Outline(self, self.row["values"] | self.replaced)

    @property
    def outlines(self) -> list[Document]:
        """A repeat of a corrected document is likely read as that one was."""
        return [self.outline, self.outline_as_read] if self.replaced else [self.outline]

    @cached_property
    def unlearned(self) -> Document:
        """What a history is asked about."""
        clues = self.clues | (self.read_clues or {})
        return document_with({name: each for name, each in clues.items() if each}, self.web_addresses)

    def to_dict(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(self)}


class _Outline(Document):
    """As much of a document as comparing and teaching take. A value is parsed only when it is asked for."""

    def __init__(self, summary: DocumentSummary, values: Mapping[str, str]) -> None:
        self._summary, self._values, self.kind = summary, values, summary.row["kind"]
        self.fingerprint, self.references, self.replaces = summary.fingerprint, summary.references, summary.replaces
        self.warnings = [Notice(code, "") for code in summary.row["codes"]]
        self.pages, self.attachment, self.status = (summary.row[name] for name in ("pages", "attachment", "status"))
        self.web_addresses = summary.web_addresses

    def value(self, name: str) -> Any:
        parse = _PARSERS.get(self._summary.types.get(name, "text"), Decimal)
        return parse(self._values[name]) if name in self._values else None

    @cached_property
    def fields(self) -> dict[str, Field]:  # type: ignore[override]
        return fields_from(self._summary.clues)

    @cached_property
    def items(self) -> list[Item]:  # type: ignore[override]
        return [Item(amount=Field(text, Decimal(text), 1.0, [], "amount")) for text in self._summary.amounts]


class FileSummary(NamedTuple):
    """Of the documents that start in one content. `read_by` and `has_failed` tell whether to read it again."""

    documents: list[DocumentSummary]
    read_by: str
    has_failed: bool

    def to_dict(self) -> dict[str, Any]:
        return self._asdict() | {"documents": [each.to_dict() for each in self.documents]}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> FileSummary:
        return cls([DocumentSummary(**each) for each in data["documents"]], data["read_by"], data["has_failed"])


def file_summary(
    contents: Contents, content: str, earlier: FileSummary | None = None, changed: Container[str] = ()
) -> FileSummary:
    """Only the documents whose keys have `changed` since the `earlier` one are opened: an mbox may hold thousands."""
    own = [edits for edits in contents.documents(content) if content_of(edits.id) == content]
    kept = {each.key: each for each in (earlier.documents if earlier else ()) if each.key not in changed}
    found = [kept.get(edits.key) or summary_of(ReviewedDocument(contents, edits)) for edits in own]
    contents.save_regrouped(content, own)
    result = contents.result(content)
    return FileSummary(found, result.read_by, any(each.error is not None for each in result.documents))


def summary_of(reviewed: ReviewedDocument) -> DocumentSummary:
    edits, read, document = reviewed.edits, reviewed.read, reviewed.document
    found = {name: field for name, field in document.fields.items() if field.value is not None}
    replaced = {name: read.fields[name] for name in reviewed.corrections if read.value(name) is not None}
    currency, first = document.value("currency"), edits.parts[0].part
    pages = [each.part.page for each in edits.parts if each.part.content == first.content]
    doubts = filter(None, [read.error, *(each.message for each in reviewed.doubts)])
    row = {
        "id": edits.id,
        "attachment": document.attachment,
        "pages": sorted(set(pages)),
        "status": "dismissed" if edits.dismissed else document.status,
        "kind": document.kind,
        "confidence": round(document.confidence, 4),
        "values": {
            name: spoken(field.value, currency) if field.type == "amount" else as_typed(field.value)
            for name, field in found.items()
        },
        "zero": spoken(Decimal(0), currency),
        "reasons": [plain_words(each, reviewed.schema.fields) for each in doubts],
        "items": _descriptions(document),
        "codes": sorted({warning.code for warning in document.warnings}),
        **({"note": document.note} if document.note else {}),
    }
    clues, as_read = clues_of(document), reviewed.read_clues
    if as_read is not None:
        as_read = {name: as_read.get(name) for name in clues | as_read if as_read.get(name) != clues.get(name)}
    return DocumentSummary(
        row,
        {name: field.type for name, field in (replaced | found).items() if field.type != "text"},
        [as_typed(amount) for amount in document.item_amounts],
        {name: as_typed(field.value) for name, field in replaced.items()},
        document.fingerprint,
        document.references,
        document.replaces,
        edits.key,
        [twin for each in edits.parts for twin in each.twins],
        edits.apart,
        next((each.paid_by for each in edits.parts if each.paid_by), None),
        [line for each in edits.parts for line in each.not_paid_by],
        clues,
        as_read,
        reviewed.unlearned.web_addresses,
        max(each.times.get(name, 0) for each in edits.parts for name in ("merchant_name", CATEGORY)),
        basis_of(reviewed.seller, reviewed.contents.added),
        read.status == "accepted" and not edits.is_regrouped,
        any(_differ(read.value(name), document.value(name)) for name in reviewed.schema.decisive),
    )


def _differ(read: Value, right: Value) -> bool:
    """Another spelling of one name mends no error, and nor does a tax of 0 where none was read."""
    if isinstance(read, str) and isinstance(right, str):
        return not same_name(read, right)
    return (read or None) != (right or None)


def _descriptions(document: Document) -> str:
    cells = (item.get("description") for item in document.items)
    return " ".join(as_typed(cell.value) for cell in cells if cell)[:_SEARCHED_CHARACTERS]
