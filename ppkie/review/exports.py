"""The corrected documents as files."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from ppkie.outputs.csv_files import csv_text
from ppkie.outputs.tables import document_tables
from ppkie.review.document_list import DocumentList
from ppkie.review.reviewed_file import ReviewedFile
from ppkie.structures import Document, Schema

MEDIA_TYPES = {
    "csv": "text/csv",
    "items_csv": "text/csv",
    "pairs_csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "jsonl": "application/jsonl",
}


def exported_documents(
    files: Iterable[ReviewedFile], listing: DocumentList, ids: Collection[str] | None = None, folder: Path | None = None
) -> Iterator[Document]:
    """All but the dismissed, or those of them that `ids` names. With `folder`, their sources are real paths."""
    for file in files:
        source = str(folder / file.name) if folder else file.name
        for edits in file.all_edits():
            if not edits.dismissed and (ids is None or file.id_of(edits) in ids):
                document = listing.with_warnings(file.id_of(edits), file.document(edits))
                yield replace(document, source=source, error=document.error and f"{source}: {document.error}")


def export_bytes(form: str, documents: Iterable[Document], schema: Schema) -> bytes:
    """`form` is one of `MEDIA_TYPES`."""
    tables = document_tables(schema)
    if form == "xlsx":
        from ppkie.outputs.workbook import xlsx_bytes

        return xlsx_bytes(tables, documents)
    if form == "jsonl":
        lines = (json.dumps(document.to_dict(), ensure_ascii=False) + "\n" for document in documents)
        return "".join(lines).encode(errors="backslashreplace")
    table = {"csv": tables.main, "items_csv": tables.items, "pairs_csv": tables.pairs}[form]
    return csv_text(table, documents).encode()
