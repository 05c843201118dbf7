"""The data sets of the purchase model: real documents with their values, and generated ones."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ppkie.data.datasets.base import DATASETS, DataSet
from ppkie.data.datasets.value_labels import label_by_values
from ppkie.data.folds import Folds
from ppkie.data.readers.values_file import Known, KnownDocument, match_files, read_values
from ppkie.reading.page_reader import PageReader
from ppkie.structures import Schema
from ppkie.structures.schema_config import schema_of
from ppkie.utils.errors import InputError
from ppkie.utils.files import read_text
from ppkie.utils.log import logger, progress
from ppkie.utils.registry import construct


def known_purchases(
    folder: str | Path, values_file: str | Path, schema: Schema, folds: Mapping[str, Any] | None = None
) -> list[tuple[Path, KnownDocument]]:
    """Each document's file, with its values. `folds` keep each owner's documents together, or else each seller's.

    Where the files have been renamed, the folder's `sources.tsv` has a line for each: its name, and after a tab
    its public path, among any other columns.
    """
    documents, renamed = read_values(values_file, schema=schema).documents, Path(folder) / "sources.tsv"
    if renamed.is_file():
        rows = (line.split("\t") for line in read_text(renamed).splitlines())
        names = {public: name for name, *others in rows for public in others}
        documents = [replace(document, file=names.get(document.file, document.file)) for document in documents]
    matches = match_files(documents, folder)
    if not matches.found:
        raise InputError(f"{folder} has none of the files of {values_file}")
    if matches.problems:
        logger.warning(f"{len(matches.problems)} documents are left out: {matches.problems[0]}")
    found = matches.found
    if folds:
        sellers = [owner_of(known) or known.seller or known.file for _, known in found]
        found = [found[at] for at in sorted(construct(Folds, folds, "folds").of(range(len(found)), sellers))]
    return found


def owner_of(known: KnownDocument) -> str:
    """The `group` of a label: one person's documents, or one collection."""
    return known.extra.get("group", "")


def purchase_values(
    folder: str, values_file: str, classes: Sequence[str], folds: Mapping[str, Any] | None = None, ratio: float = 1
) -> DataSet:
    """Documents labelled by their values. A line's `kind` is its first page's, and `later_pages` has the others'."""
    schema = schema_of({"Schema": {"kind": "purchase"}}, classes)
    labelled, reader = [], PageReader(cached=True)
    for path, known in progress(known_purchases(folder, values_file, schema, folds), "documents"):
        kinds = [known.extra.get("kind"), *known.extra.get("later_pages", "").split()]
        pages = [replace(page, kind=kind) for page, kind in zip(reader.pages(path), kinds, strict=False)]
        values = {name: each.values for name, each in known.fields.items() if not each.is_unreadable}
        items, taxes = (rows and list(map(_first_values, rows)) for rows in (known.items, known.taxes))
        fronts, backs = ([page for page in pages if (page.kind == "back") == is_back] for is_back in (False, True))
        labelled += label_by_values(fronts, schema, classes, values, items, taxes).pages
        if backs:
            labelled += label_by_values(backs, schema, classes, dict.fromkeys(schema.fields, ()), []).pages
    return DataSet([([page for page in labelled if page.boxes], ratio)])


def _first_values(row: Mapping[str, Known]) -> dict[str, Any]:
    return {column: known.values[0] for column, known in row.items() if known.values}


def _generated(count: int, paper: bool = False, first: int = 0, ratio: float = 1) -> DataSet:
    """Generated till slips and tickets, or with `paper`, invoices and bills, made in memory."""
    from ppkie.data.generated.paper import generate_paper
    from ppkie.data.generated.slips import generate_slip

    generate = generate_paper if paper else generate_slip
    return DataSet([([page for seed in range(first, first + count) for page in generate(seed).pages], ratio)])


DATASETS.register(purchase_values, "PurchaseValues")
DATASETS.register(_generated, "GeneratedPurchases")
