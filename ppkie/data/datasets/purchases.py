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
from ppkie.extraction.schemas.loading import schema_of
from ppkie.reading.page_reader import PageReader
from ppkie.structures import Page, Schema
from ppkie.utils.errors import InputError
from ppkie.utils.files import read_text
from ppkie.utils.log import logger, progress
from ppkie.utils.registry import construct
from ppkie.values.names import letters_of

_NAME_START = 5  # "Walmart" and "Walmart Supercenter" are one seller


def known_purchases(
    folder: str | Path, values_file: str | Path, schema: Schema, folds: Mapping[str, Any] | None = None
) -> list[tuple[list[Page], KnownDocument]]:
    """Each document's pages as they are read, with its values. `folds` are grouped by seller.

    Where the files have been renamed, the folder's `sources.tsv` has each one's name, a tab, and its public path.
    """
    documents, renamed = read_values(values_file, schema=schema).documents, Path(folder) / "sources.tsv"
    if renamed.is_file():
        names = {public: name for name, public in (line.split("\t") for line in read_text(renamed).splitlines())}
        documents = [replace(document, file=names.get(document.file, document.file)) for document in documents]
    matches = match_files(documents, folder)
    if not matches.found:
        raise InputError(f"{folder} has none of the files of {values_file}")
    if matches.problems:
        logger.warning(f"{len(matches.problems)} documents are left out: {matches.problems[0]}")
    found = matches.found
    if folds:
        sellers = [_seller(known) or known.file for _, known in found]
        found = [found[at] for at in sorted(construct(Folds, folds, "folds").of(range(len(found)), sellers))]
    reader = PageReader(cached=True)
    return [(list(reader.pages(path)), known) for path, known in progress(found, "documents")]


def _seller(known: KnownDocument) -> str:
    return letters_of("".join(known.fields.get("merchant_name", Known()).texts[:1]))[:_NAME_START]


def _purchase_values(
    folder: str, values_file: str, classes: Sequence[str], folds: Mapping[str, Any] | None = None, ratio: float = 1
) -> DataSet:
    """Documents labelled by their values. A line's `kind` is its first page's, and `later_pages` has the others'."""
    schema = schema_of({"Schema": {"kind": "purchase"}}, classes)
    labelled = []
    for pages, known in known_purchases(folder, values_file, schema, folds):
        kinds = [known.extra.get("kind"), *known.extra.get("later_pages", "").split()]
        pages = [replace(page, kind=kind) for page, kind in zip(pages, kinds, strict=False)]
        values = {name: each.values for name, each in known.fields.items() if not each.is_unreadable}
        items, taxes = (rows and list(map(_first_values, rows)) for rows in (known.items, known.taxes))
        fronts = [page for page in pages if page.kind != "back"]
        labelled += label_by_values(fronts, schema, classes, values, items, taxes).pages
        nothing: dict[str, list[Any]] = {name: [] for name in schema.fields}
        labelled += label_by_values([page for page in pages if page.kind == "back"], schema, classes, nothing, []).pages
    return DataSet([([page for page in labelled if page.boxes], ratio)])


def _first_values(row: Mapping[str, Known]) -> dict[str, Any]:
    return {column: known.values[0] for column, known in row.items() if known.values}


def _generated(count: int, paper: bool = False, first: int = 0, ratio: float = 1) -> DataSet:
    """Generated till slips and tickets, or with `paper`, invoices and bills, made in memory."""
    from ppkie.data.generated.paper import generate_paper
    from ppkie.data.generated.slips import generate_slip

    generate = generate_paper if paper else generate_slip
    return DataSet([([page for seed in range(first, first + count) for page in generate(seed).pages], ratio)])


DATASETS.register(_purchase_values, "PurchaseValues")
DATASETS.register(_generated, "GeneratedPurchases")
