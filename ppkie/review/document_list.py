"""What the documents of a review say about each other: repeats, and sellers whose names were corrected."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ppkie.collection.repeats import Repeats
from ppkie.review.summaries import Brief
from ppkie.review.wording import plain_words
from ppkie.structures import Document, Field, Notice

_SELLER_MARKS = {"merchant_tax_id": "tax number", "iban": "IBAN", "merchant_phone": "phone number"}
_SHORTEST_MARK = 7
_PHONE_DIGITS = 9  # from the end, since the country's code or a zero may come before them


class Note(NamedTuple):
    """A warning, with the id of the `other` document that gives cause for it, and the `name` that it proposes."""

    warning: Notice
    other: str | None = None
    name: str | None = None


class Pile:
    """The briefs of each file, in the order that the files came. Those of absent files still name sellers."""

    def __init__(self) -> None:
        self._files: dict[str, Sequence[Brief]] = {}
        self._absent: set[str] = set()
        self._notes: dict[str, list[Note]] | None = None

    def put(self, file_id: str, briefs: Sequence[Brief], is_present: bool = True) -> None:
        was = file_id not in self._absent, [*map(_bearing, self._files.get(file_id, ()))]
        if was != (is_present, [*map(_bearing, briefs)]):
            self._notes = None
        self._files[file_id] = briefs
        (self._absent.discard if is_present else self._absent.add)(file_id)

    def rows(self) -> Iterator[dict[str, Any]]:
        """A row that `is_held_back` is in no sum."""
        for brief in self._present():
            row, notes = brief.row, self.notes(brief.row["id"], brief.row["status"])
            if notes:
                row = row | {
                    "status": "review" if row["status"] == "accepted" else row["status"],
                    "reasons": [plain_words(note.warning.message, ()) for note in notes] + row["reasons"],
                    "is_repeat": any(note.warning.code == "duplicate" for note in notes),
                }
            if brief.is_in_review and (notes or not brief.is_bookable):
                row = row | {"is_held_back": not self.noted(row["id"], brief.outline).counts}
            yield row

    def notes(self, document_id: str, status: str) -> list[Note]:
        if self._notes is None:
            self._notes = defaultdict(list)
            briefs = [brief for brief in self._present() if brief.is_in_review]
            for each, note in (*_repeats(briefs), *self._known_sellers(briefs)):
                self._notes[each].append(note)
        return [note for note in self._notes.get(document_id, ()) if status != "confirmed" or note.name is None]

    def noted(self, document_id: str, document: Document) -> Document:
        """With the warnings that other documents give cause for. A proposed name is the first alternative."""
        notes = self.notes(document_id, document.status)
        if not notes:
            return document
        fields = dict(document.fields)
        for name in (note.name for note in notes if note.name and "merchant_name" in fields):
            others = [Field(name, name, 1.0, [], origin="inferred"), *fields["merchant_name"].alternatives]
            fields["merchant_name"] = replace(fields["merchant_name"], alternatives=others)
        warnings = [note.warning for note in notes] + document.warnings
        status = "review" if document.status == "accepted" else document.status
        return replace(document, fields=fields, warnings=warnings, status=status)

    def _present(self) -> Iterator[Brief]:
        return (brief for file_id, briefs in self._files.items() if file_id not in self._absent for brief in briefs)

    def _known_sellers(self, briefs: Sequence[Brief]) -> Iterator[tuple[str, Note]]:
        named = [brief for each in self._files.values() for brief in each if brief.named_at and brief.is_in_review]
        named.sort(key=lambda brief: brief.named_at)
        names = {mark: brief.row["values"]["merchant_name"] for brief in named for mark in _seller_marks(brief)}
        for brief in briefs if names else ():
            mark = next((mark for mark in _seller_marks(brief) if mark in names), None)
            if mark and not brief.named_at and names[mark] != brief.row["values"].get("merchant_name"):
                message = f"you named the seller with this {mark[0]} “{names[mark]}”"
                yield brief.row["id"], Note(Notice("known_seller", message, "merchant_name"), name=names[mark])


def _bearing(brief: Brief) -> object:
    """All of a brief that notes hang on. Confirming changes none of it, so the notes are not made again then."""
    row = [_place(brief.row), *map(brief.row.get, ("id", "pages", "kind", "values", "references", "replaces"))]
    return brief.is_in_review, brief.is_bookable, brief.named_at, brief.amounts, brief.fingerprint, row


def _repeats(briefs: Sequence[Brief]) -> Iterator[tuple[str, Note]]:
    corrections = [(brief, brief.outline) for brief in briefs if "replaces" in brief.row]
    repeats = Repeats(corrections)
    if not corrections:
        # Comparing is slow, and any other repeat shares its bytes, its text or its total.
        counts = Counter(likeness for brief in briefs for likeness in _likenesses(brief))
        briefs = [brief for brief in briefs if any(counts[likeness] > 1 for likeness in _likenesses(brief))]
    first_copies: dict[object, Brief] = {}
    for brief in briefs:
        first = first_copies.setdefault((brief.sha256, brief.row["pages"][0]), brief)
        found = repeats.earlier(brief, brief.outline) if first is brief else (first, "is a copy of the file")
        if found:
            other, verb = found
            yield brief.row["id"], Note(Notice("duplicate", f"it {verb} {_place(other.row)}"), other.row["id"])


def _likenesses(brief: Brief) -> Iterator[str]:
    total = brief.row["values"].get("total", "")
    return filter(None, (brief.sha256, brief.fingerprint, total.rstrip("0").rstrip(".") if "." in total else total))


def _place(row: dict[str, Any]) -> str:
    """A repeat may lie in the same file as its original."""
    if row.get("attachment"):
        return f"{row['name']} ({row['attachment']})"
    return row["name"] if row.get("is_whole_file") else f"{row['name']}, page {row['pages'][0]}"


def _seller_marks(brief: Brief) -> Iterator[tuple[str, str]]:
    for name, label in _SELLER_MARKS.items():
        text = brief.row["values"].get(name, "")
        mark = re.sub(r"\D", "", text)[-_PHONE_DIGITS:] if name == "merchant_phone" else re.sub(r"\W", "", text).upper()
        if len(mark) >= _SHORTEST_MARK:
            yield label, mark
