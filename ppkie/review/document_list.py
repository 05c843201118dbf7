"""The list of a review: its documents with what they say about each other, and the files that gave none."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from ppkie.collection.statements import Matching, Settled, doubt_about
from ppkie.review.edits import EARLIER, UNKNOWN
from ppkie.review.error_rate import ErrorRate
from ppkie.review.payments import Payments
from ppkie.review.store import FileRow
from ppkie.review.summaries import DocumentSummary, FileSummary
from ppkie.review.twins import Matcher, groups_of, orphans_among, repeats_in
from ppkie.review.wording import plain_words
from ppkie.structures import Document, Notice
from ppkie.structures.categories import CATEGORY

RepeatOf = Callable[[DocumentSummary, str], Notice | None]  # by the name of its file


class LinkedWarning(NamedTuple):
    """A warning, with the id of the `other` document that gives cause for it.

    One that `is_overruled` is about a repeat that a person has confirmed as a purchase of its own.
    """

    warning: Notice
    other: str | None = None
    is_overruled: bool = False

    @property
    def holds_back(self) -> bool:
        return self.warning.code == "duplicate" and not self.is_overruled


class DocumentList:
    """A content is listed once, under its first file that is not cleared, and a document while it has a file.

    `repeat_of` tells of the repeats of earlier periods, whose ids are then in `repeat_earlier`.
    With `payments`, the documents that are `counted` are matched to its lines. `categories` are those on offer.
    """

    def __init__(
        self,
        files: Iterable[FileRow],
        summaries: Mapping[str, FileSummary],
        matcher: Matcher,
        repeat_of: RepeatOf | None = None,
        payments: Payments | None = None,
        categories: Sequence[str] = (),
    ) -> None:
        self.files = sorted(files, key=lambda file: file.order)
        last_first = sorted(self.files, key=lambda file: (file.is_cleared, file.order), reverse=True)
        self.present = {file.content: file for file in last_first if file.is_present and file.content}
        self.names = {file.content: file.name for file in (*self.files, *self.present.values())}
        self._summaries = {content: summaries[content].documents for content in self.names if content in summaries}
        self._all = [each for own in self._summaries.values() for each in own]
        self.listed = {each.id: each for each in self._all if not self.present.keys().isdisjoint(each.contents)}
        self._links: dict[str, list[LinkedWarning]] = defaultdict(list)
        self._groups: dict[str, list[DocumentSummary]] = {}
        self.revived = orphans_among(self._all, self.listed)
        self.repeat_earlier: set[str] = set()
        self._link(matcher, repeat_of)
        self.payments, self._categories = payments, categories
        self.counted = {each.id: each for each in self.listed.values() if payments and self._counts(each)}
        self.matching = payments.matching([*self.counted.values()]) if payments else Matching({}, {}, [], [])
        for own, lines in self.matching.open.items():
            self._links[own].append(LinkedWarning(doubt_about(lines)))

    @cached_property
    def settled(self) -> dict[str, Settled]:
        return self.payments.settled([*self.counted.values()]) if self.payments else {}

    @cached_property
    def error_rate(self) -> ErrorRate:
        return ErrorRate(self.listed.values())

    @cached_property
    def categories(self) -> list[str]:
        used = {each.row["values"].get(CATEGORY) for each in self.listed.values()} - {None}
        return list(dict.fromkeys([*self._categories, *sorted(used)]))

    def rows(self) -> Iterator[dict[str, Any]]:
        """A row that `is_held_back` is in no sum. One that has a `file` stands for that, and for no document."""
        for summary in self.listed.values():
            row: dict[str, Any] = summary.row | {"name": self.name_of(summary), "part": self.part_of(summary)}
            if (links := self._links.get(summary.id)) is not None:
                row["status"] = self.status_of(summary)
                row["reasons"] = [plain_words(linked.warning.message, ()) for linked in links] + row["reasons"]
                row["is_repeat"] = any(linked.warning.code == "duplicate" for linked in links)
            if row["status"] == "review" and (row.get("is_repeat") or "not_bookable" in row["codes"]):
                row["is_held_back"] = True
            if summary.id in self.error_rate.sampled:
                row["is_sampled"] = True
            if self.payments and (line := self.matching.paid.get(summary.id)):
                row["payment"] = self.payments.view(line)
            elif summary.id in self.counted:
                row["payment_state"] = "open" if summary.id in self.matching.open else "none"
            yield row
        for file, reason in self.unlisted():
            status = "dismissed" if file.is_cleared else "left_out"
            row = {"id": f"file:{file.id}", "file": file.id, "name": file.name, "status": status, "reasons": [reason]}
            if file.is_present and (first := next(self._purchases_in(file.content), None)):
                row |= {name: first.row[name] for name in ("values", "zero")}
                row |= {"is_repeat": True, "is_held_back": True, "original": first.id}
            yield {"values": {}, "codes": [], "confidence": 0} | row

    def unlisted(self) -> Iterator[tuple[FileRow, str]]:
        """The files that give no document of their own, each with the reason."""
        names = {file.name for file in self.files if file.is_present}
        last_of = {file.content: file for file in self.files}
        for file in self.files:
            if file.is_present and not file.content:
                yield file, "Its ending is not that of a document."
            elif file.is_present and self.present[file.content] is not file:
                yield file, f"It is a copy of the file {self.names[file.content]}."
            elif file.content in self.present or last_of[file.content] is not file:
                continue
            elif any(each.id not in self.listed for each in self._purchases_in(file.content)):
                cause = "was replaced by another file of its name" if file.name in names else "is gone from the folder"
                yield file, f"It {cause}. It is back, with any work on it, when its content is."

    def file_with_a_spare(self, document_id: str) -> FileRow | None:
        """The file that holds this document alone, if it has a copy that is not cleared."""
        summary = self.listed[document_id]
        copies = [file for file in self.files if file.is_present and [file.content] == summary.contents]
        kept = [file for file in copies if not file.is_cleared]
        return kept[0] if kept[1:] and not self.part_of(summary) else None

    def name_of(self, summary: DocumentSummary) -> str:
        return " + ".join([self.names.get(content, "") for content in summary.contents])

    def part_of(self, summary: DocumentSummary) -> str:
        """Where it is in its file, unless it is all of that."""
        own, pages = self._summaries[summary.contents[0]], summary.row["pages"]
        if len(own) == 1:
            return ""
        place = f"pages {pages[0]}–{pages[-1]}" if pages[1:] else f"page {pages[0]}"
        number, count = self._on_page[summary.id], self._page_counts[summary.contents[0], pages[0]]
        if count == 1:
            return place
        return f"{number} of {count}" if count == len(own) else f"{place}, {number} of {count}"

    def status_of(self, summary: DocumentSummary) -> str:
        links = self._links.get(summary.id, ())
        is_reopened = summary.status == "confirmed" and any(linked.holds_back for linked in links)
        return "review" if is_reopened or (links and summary.status in ("accepted", "dismissed")) else summary.status

    def links_of(self, document_id: str) -> list[LinkedWarning]:
        return self._links.get(document_id, [])

    def twins_of(self, document_id: str) -> list[str]:
        """The ids of the other documents that are the same purchase, and are not dismissed."""
        others = (each for each in self._groups.get(document_id, ()) if each.id != document_id)
        return [each.id for each in others if self.status_of(each) != "dismissed"]

    def rivals_of(self, document_id: str) -> list[str]:
        """The ids of those that count in its place."""
        held = [linked.other for linked in self.links_of(document_id) if linked.holds_back and linked.other]
        others = [each for each in self._groups.get(document_id, ()) if held and self.status_of(each) != "dismissed"]
        return held + [each.id for each in others if not any(link.holds_back for link in self.links_of(each.id))]

    def with_warnings(self, document_id: str, document: Document) -> Document:
        """With its payment, and the warnings that other documents and the statement give cause for."""
        document = replace(document, payment=self.matching.paid.get(document_id))
        if not (links := self.links_of(document_id)):
            return document
        warnings = [linked.warning for linked in links] + document.warnings
        is_confirmed = self.status_of(self.listed[document_id]) == "confirmed"
        return replace(document, warnings=warnings, status="confirmed" if is_confirmed else "review")

    @cached_property
    def _page_counts(self) -> Counter[tuple[str, int]]:
        return Counter((each.contents[0], each.row["pages"][0]) for each in self._all)

    @cached_property
    def _on_page(self) -> dict[str, int]:
        seen, numbers = Counter[tuple[str, int]](), {}
        for each in self._all:
            seen[page := (each.contents[0], each.row["pages"][0])] += 1
            numbers[each.id] = seen[page]
        return numbers

    def _purchases_in(self, content: str) -> Iterator[DocumentSummary]:
        return (
            each for each in self._summaries.get(content, ()) if self.status_of(each) not in ("dismissed", "failed")
        )

    def _counts(self, summary: DocumentSummary) -> bool:
        is_held = "not_bookable" in summary.row["codes"] or any(each.holds_back for each in self.links_of(summary.id))
        return (status := self.status_of(summary)) == "confirmed" or (status in ("accepted", "review") and not is_held)

    def _link(self, matcher: Matcher, repeat_of: RepeatOf | None) -> None:
        compared = [
            each
            for each in self.listed.values()
            if each.status not in ("dismissed", "failed") or each.id in self.revived
        ]
        matches = matcher(compared)
        verbs = {(each.own, each.other): each.verb for each in reversed(matches)}
        for group in groups_of(compared, matches):
            self._groups |= {each.id: group for each in group}
            for own, other, is_overruled in repeats_in(group, self.revived):
                if is_overruled or self.revived.pop(own, None) is None:
                    self._warn(own, other, verbs.get((own, other), "repeats"), "duplicate", is_overruled)
        is_live = {each.id for each in compared if each.status != "dismissed" or each.id in self.revived}.__contains__
        for own, other, verb, code in dict.fromkeys(each for each in matches if not each.is_of_twins):
            summary = self.listed[own]
            is_confirmed = summary.status == "confirmed"
            if is_live(own) and is_live(other) and not (is_confirmed and code != "duplicate"):
                self._warn(own, other, verb, code, is_confirmed and not {other, UNKNOWN}.isdisjoint(summary.apart))
        for own, twin in self.revived.items():
            message = f"it was dismissed in favour of {self.name_of(twin)}, which no longer counts"
            self._links[own].append(LinkedWarning(Notice("original_gone", message)))
        for summary in (each for each in compared if is_live(each.id)):
            if repeat_of and (warning := repeat_of(summary, self.names[summary.contents[0]])):
                is_overruled = summary.status == "confirmed" and EARLIER in summary.apart
                self._links[summary.id].append(LinkedWarning(warning, is_overruled=is_overruled))
                self.repeat_earlier.add(summary.id)

    def _warn(self, own: str, other: str, verb: str, code: str, is_overruled: bool) -> None:
        summary = self.listed[other]
        attachment, part = summary.row["attachment"], self.part_of(summary)
        place = f" ({attachment})" if attachment else f", {part}" if part else ""
        warning = Notice(code, f"it {verb} {self.name_of(summary)}{place}")
        self._links[own].append(LinkedWarning(warning, other, is_overruled=is_overruled))
