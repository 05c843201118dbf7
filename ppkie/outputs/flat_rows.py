"""Tables as plain Python values, for a data frame or a database."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ppkie.outputs.doubts import Result
from ppkie.outputs.tables import TableCell, distinct, document_tables, page_tables
from ppkie.structures import Document, Field, Record, Schema
from ppkie.utils.errors import UsageError, did_you_mean

_TABLES = ("main", "items", "taxes", "pairs")


def flat_rows(results: Result | Iterable[Result], schema: Schema, table: str = "main") -> list[dict[str, Any]]:
    """The CSV's rows and columns. Documents give the tables by document, and records those by page."""
    if table not in _TABLES:
        raise UsageError(f"unknown table '{table}': {did_you_mean(table, _TABLES)}")
    listed = list(results) if isinstance(results, Iterable) else [results]
    by_page = all(isinstance(result, Record) for result in listed)
    if not by_page and not all(isinstance(result, Document) for result in listed):
        raise UsageError("rows are made of documents, as `Extractor.documents` gives them, or else of records alone")
    with_payments = any(isinstance(result, Document) and result.payment for result in listed)
    chosen = getattr(page_tables(schema) if by_page else document_tables(schema, with_payments), table)
    columns = distinct(chosen.columns)
    return [
        {heading: _value(cell, key) for (heading, key), cell in zip(columns, cells, strict=True)}
        for result in listed
        for cells in chosen.cells_of(result)
    ]


def _value(cell: TableCell, key: str) -> Any:
    value = cell.value if isinstance(cell, Field) else cell
    if value is None or value == "":
        return None
    if key == "pages":  # 2 beside "1 to 3" would give the column two types
        return str(value)
    return round(value, 4) if isinstance(value, float) else value
