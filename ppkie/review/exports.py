"""The corrected documents as files."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from ppkie.outputs.csv_files import csv_text
from ppkie.outputs.tables import document_tables
from ppkie.review.contents import Contents
from ppkie.review.document_list import DocumentList
from ppkie.review.edits import DocumentEdits
from ppkie.review.reviewed_document import ReviewedDocument
from ppkie.structures import Document, Notice, Schema
from ppkie.structures.moves import moved_document

MEDIA_TYPES = {
    "csv": "text/csv",
    "items_csv": "text/csv",
    "pairs_csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "jsonl": "application/jsonl",
    "unmatched": "text/csv",
}


def exported_documents(
    contents_anew: Callable[[], Contents], listing: DocumentList, ids: Sequence[str] | None, folder: Path | None
) -> Iterator[Document]:
    """All but the dismissed, or those of them that `ids` names, in that order. Sources start at any `folder`."""

    def source_of(name: str) -> str:
        return str(folder / name) if folder else name

    wanted = None if ids is None else set(ids)
    copies = [file for file, _ in listing.unlisted() if file.is_present and file.content and not file.is_cleared]
    copies = [file for file in copies if wanted is None or f"file:{file.id}" in wanted]
    copied = {file.content for file in copies}
    rows: dict[str, list[Document]] = defaultdict(list)
    for content, summaries in groupby(listing.listed.values(), lambda each: each.contents[0]):
        live = {each.id for each in summaries if listing.status_of(each) != "dismissed"}
        if wanted is not None and content not in copied and wanted.isdisjoint(live):
            continue
        contents = contents_anew()
        for edits in (each for each in contents.documents(content) if each.id in live):
            document = listing.with_warnings(edits.id, ReviewedDocument(contents, edits).document)
            sources = {each: source_of(listing.names.get(each, "")) for each in edits.contents}
            rows[edits.id].append(document := _in_its_files(document, edits, sources))
            rows[content] += [document] if content in copied and document.error is None else []
    for file in copies:
        warning = Notice("duplicate", f"it is a copy of the file {listing.names[file.content]}")
        rows[f"file:{file.id}"] = [
            replace(
                each, source=source_of(file.name), status="review", warnings=[warning, *each.warnings], payment=None
            )
            for each in rows[file.content]
        ]
    order = [*listing.listed, *(f"file:{file.id}" for file in copies)] if ids is None else dict.fromkeys(ids)
    return (document for each in order if each not in copied for document in rows[each])


def _in_its_files(document: Document, edits: DocumentEdits, sources: Mapping[str, str]) -> Document:
    """Pages and boxes are those of its source's records, so a value from elsewhere has none."""
    parts, first = [each.part for each in edits.parts], edits.contents[0]
    by_number = {number: part for number, part in zip(edits.numbers, parts, strict=True) if part.content == first}

    def move(number: int | None, ids: list[int]) -> tuple[int | None, list[int]]:
        part = by_number.get(number or 0)
        return (part.page, [] if part.is_drawn else ids) if part else (None, [])

    own, *joined = (
        {"source": source, "pages": sorted({part.page for part in parts if part.content == content})}
        for content, source in sources.items()
    )
    error = document.error and ": ".join(filter(None, [sources[first], document.attachment, document.error]))
    return replace(moved_document(document, move), **own, joined=joined, error=error)  # type: ignore[arg-type]


def export_bytes(form: str, documents: Iterable[Document], schema: Schema, with_payments: bool = False) -> bytes:
    """`form` is one of the `MEDIA_TYPES` that hold documents."""
    tables = document_tables(schema, with_payments)
    if form == "xlsx":
        from ppkie.outputs.workbook import xlsx_bytes

        return xlsx_bytes(tables, documents)
    if form == "jsonl":
        lines = (json.dumps(document.to_dict(), ensure_ascii=False) + "\n" for document in documents)
        return "".join(lines).encode(errors="backslashreplace")
    table = {"csv": tables.main, "items_csv": tables.items, "pairs_csv": tables.pairs}[form]
    return csv_text(table, documents).encode()
