"""The list of a statement's payments that have no document."""

from __future__ import annotations

import json
from collections.abc import Iterable
from pathlib import Path

from ppkie.outputs.csv_files import rows_text
from ppkie.outputs.guard import writing
from ppkie.outputs.tables import payment_cells
from ppkie.outputs.workbook import sheet_bytes
from ppkie.structures import Payment

_HEADING = ("line", "date", "amount", "currency", "text", "open")
_FORMS = {".xlsx": "xlsx", ".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "jsonl"}


def write_unmatched(payments: Iterable[Payment], path: str | Path) -> None:
    """As a workbook or as JSON Lines where the name ends so, and else as CSV.

    `open` marks a payment that a document may be for, though that was too doubtful to match.
    """
    with writing(path) as temporary:
        temporary.write_bytes(unmatched_bytes(payments, _FORMS.get(Path(path).suffix.lower(), "csv")))


def unmatched_bytes(payments: Iterable[Payment], form: str) -> bytes:
    """`form` is `csv`, `xlsx` or `jsonl`."""
    if form == "jsonl":
        lines = (json.dumps(each.to_dict() | {"open": each.is_open}, ensure_ascii=False) for each in payments)
        return "".join(f"{line}\n" for line in lines).encode()
    rows = [[*payment_cells(each).values(), each.is_open] for each in payments]
    return sheet_bytes("unmatched", _HEADING, rows) if form == "xlsx" else rows_text(_HEADING, rows).encode()
