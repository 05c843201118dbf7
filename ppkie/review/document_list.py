"""What the documents of a review say about each other: repeats, and sellers whose names were corrected."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, NamedTuple

from ppkie.collection.repeats import Repeats
from ppkie.review.summaries import DocumentSummary
from ppkie.review.wording import plain_words
from ppkie.structures import Document, Field, Notice

_SELLER_IDENTIFIERS = {"merchant_tax_id": "tax number", "iban": "IBAN", "merchant_phone": "phone number"}
_SHORTEST_IDENTIFIER = 7
_PHONE_DIGITS = 9  # from the end, since the country's code or a zero may come before them


class LinkedWarning(NamedTuple):
    """A warning, with the id of the `other` document that gives cause for it, and the `name` that it proposes."""

    warning: Notice
    other: str | None = None
    name: str | None = None


class DocumentList:
    """The summaries of each file, in the order that the files came. Those of absent files still name sellers."""

    def __init__(self) -> None:
        self._files: dict[str, Sequence[DocumentSummary]] = {}
        self._absent: set[str] = set()
        self._links: dict[str, list[LinkedWarning]] | None = None

    def put(self, file_id: str, summaries: Sequence[DocumentSummary], is_present: bool = True) -> None:
        was = file_id not in self._absent, [*map(_compared_parts, self._files.get(file_id, ()))]
        if was != (is_present, [*map(_compared_parts, summaries)]):
            self._links = None
        self._files[file_id] = summaries
        (self._absent.discard if is_present else self._absent.add)(file_id)

    def rows(self) -> Iterator[dict[str, Any]]:
        """A row that `is_held_back` is in no sum."""
        for summary in self._present():
            row, links = summary.shown_row, self.warnings_of(summary.row["id"], summary.row["status"])
            if links:
                row = row | {
                    "status": "review" if row["status"] == "accepted" else row["status"],
                    "reasons": [plain_words(linked.warning.message, ()) for linked in links] + row["reasons"],
                    "is_repeat": any(linked.warning.code == "duplicate" for linked in links),
                }
            if summary.is_in_review and (links or not summary.is_bookable):
                row = row | {"is_held_back": not self.with_warnings(row["id"], summary.outline).counts}
            yield row

    def warnings_of(self, document_id: str, status: str) -> list[LinkedWarning]:
        if self._links is None:
            self._links = defaultdict(list)
            summaries = [summary for summary in self._present() if summary.is_in_review]
            for each, linked in (*_repeats(summaries), *self._known_sellers(summaries)):
                self._links[each].append(linked)
        return [linked for linked in self._links.get(document_id, ()) if status != "confirmed" or linked.name is None]

    def with_warnings(self, document_id: str, document: Document) -> Document:
        """With the warnings that other documents give cause for. A proposed name is the first alternative."""
        links = self.warnings_of(document_id, document.status)
        if not links:
            return document
        fields = dict(document.fields)
        for name in (linked.name for linked in links if linked.name and "merchant_name" in fields):
            others = [Field(name, name, 1.0, [], origin="inferred"), *fields["merchant_name"].alternatives]
            fields["merchant_name"] = replace(fields["merchant_name"], alternatives=others)
        warnings = [linked.warning for linked in links] + document.warnings
        status = "review" if document.status == "accepted" else document.status
        return replace(document, fields=fields, warnings=warnings, status=status)

    def _present(self) -> Iterator[DocumentSummary]:
        return chain.from_iterable(each for file_id, each in self._files.items() if file_id not in self._absent)

    def _known_sellers(self, summaries: Sequence[DocumentSummary]) -> Iterator[tuple[str, LinkedWarning]]:
        named = [each for each in chain.from_iterable(self._files.values()) if each.named_at and each.is_in_review]
        named.sort(key=lambda each: each.named_at)
        names = {key: each.row["values"]["merchant_name"] for each in named for key in _seller_identifiers(each)}
        for summary in summaries if names else ():
            key = next((key for key in _seller_identifiers(summary) if key in names), None)
            if key and not summary.named_at and names[key] != summary.row["values"].get("merchant_name"):
                message = f"you named the seller with this {key[0]} “{names[key]}”"
                warning = Notice("known_seller", message, "merchant_name")
                yield summary.row["id"], LinkedWarning(warning, name=names[key])


def _compared_parts(summary: DocumentSummary) -> object:
    """All that linked warnings depend on. Confirming changes none of it, so they are not made again then."""
    row = [_place(summary.row), *map(summary.row.get, ("id", "pages", "kind", "values", "references", "replaces"))]
    return summary.is_in_review, summary.is_bookable, summary.named_at, summary.amounts, summary.fingerprint, row


def _repeats(summaries: Sequence[DocumentSummary]) -> Iterator[tuple[str, LinkedWarning]]:
    corrections = [(summary, summary.outline) for summary in summaries if "replaces" in summary.row]
    repeats = Repeats(corrections)
    if not corrections:
        # Comparing is slow, and any other repeat shares its bytes, its text or its total.
        counts = Counter(likeness for summary in summaries for likeness in _likenesses(summary))
        summaries = [summary for summary in summaries if any(counts[likeness] > 1 for likeness in _likenesses(summary))]
    first_copies: dict[object, DocumentSummary] = {}
    for summary in summaries:
        first = first_copies.setdefault((summary.sha256, summary.row["pages"][0]), summary)
        found = repeats.earlier(summary, summary.outline) if first is summary else (first, "is a copy of the file")
        if found:
            other, verb = found
            warning = Notice("duplicate", f"it {verb} {_place(other.row)}")
            yield summary.row["id"], LinkedWarning(warning, other.row["id"])


def _likenesses(summary: DocumentSummary) -> Iterator[str]:
    total = summary.row["values"].get("total", "")
    return filter(None, (summary.sha256, summary.fingerprint, total.rstrip("0").rstrip(".") if "." in total else total))


def _place(row: dict[str, Any]) -> str:
    """A repeat may lie in the same file as its original."""
    if row.get("attachment"):
        return f"{row['name']} ({row['attachment']})"
    return row["name"] if row.get("is_whole_file") else f"{row['name']}, page {row['pages'][0]}"


def _seller_identifiers(summary: DocumentSummary) -> Iterator[tuple[str, str]]:
    for name, label in _SELLER_IDENTIFIERS.items():
        text = summary.row["values"].get(name, "")
        plain = re.sub(r"\D", "", text)[-_PHONE_DIGITS:] if name == "merchant_phone" else re.sub(r"\W", "", text)
        if len(plain) >= _SHORTEST_IDENTIFIER:
            yield label, plain.upper()
