"""From a folder and a values file to a schema and what trains it. `finetune` and `check-data` both start here."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ppkie.data.datasets.base import DATASETS, DataSet
from ppkie.data.datasets.own.additions import AddedExample, FoldOf, InferredColumn, PrintedColumn
from ppkie.data.datasets.own.conventions import decide_values, with_conventions
from ppkie.data.datasets.own.declaring import Declarations, classes_of_schema, without
from ppkie.data.datasets.own.documents import OwnDocument, read_documents
from ppkie.data.datasets.own.examples import OwnExample, fit_words
from ppkie.data.datasets.own.remembering import replay, with_own_labels
from ppkie.data.datasets.own.sorting import SortedColumns, is_unprinted
from ppkie.data.datasets.own.starting_model import StartingModel
from ppkie.data.folds import fold_numbers_by_name
from ppkie.data.imaug.thinning import sure_classes
from ppkie.data.readers.values_file import Column, Known, ValuesFile, match_files, read_values
from ppkie.extraction.documents import DocumentBuilder
from ppkie.extraction.ranker import Weights
from ppkie.inference.predictor import Predictor
from ppkie.reading.page_reader import PageReader
from ppkie.structures import Page, Schema
from ppkie.structures.categories import CATEGORY
from ppkie.utils.errors import InputError
from ppkie.utils.limits import Limit
from ppkie.utils.log import logger, progress

DOCUMENTS = Limit(2_000, "documents to learn from; --sample takes some of them")
OFTEN_EMPTY = 0.2  # the share of a column's cells
_FOLDS = 5
_OTHER_PAGES = 0.3  # drawn for each epoch, to each page that holds a value


@dataclass
class Study:
    """`adapted` is the model whose schema and classes are kept, if any. `problems` name what had to be left out.

    The `printed` and `inferred` columns are learned beside the network, which may have nothing to learn itself.
    `notes` say why the model is of this kind.
    """

    values: ValuesFile
    schema: Schema
    classes: list[str]
    examples: list[OwnExample]
    fold_of: FoldOf
    adapted: Path | None = None
    printed: list[str] = field(default_factory=list)
    inferred: dict[str, InferredColumn] = field(default_factory=dict)
    trains_network: bool = True
    notes: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    @cached_property
    def start(self) -> Predictor:
        return Predictor.from_export(self.adapted or "")

    @property
    def folds(self) -> list[list[OwnExample]]:
        numbers = sorted(set(self.fold_of.values()))
        return [[each for each in self.examples if self.fold_of[each.document] == number] for number in numbers]

    def additions(self) -> dict[str, PrintedColumn | InferredColumn]:
        """A printed column is learned on the pages as the starting model sees them."""
        examples, documents, order = {}, list(self.fold_of), None
        if self.printed:
            select = DocumentBuilder.from_config(self.start.config, self.start.context).select
            for each in progress(documents, "documents"):
                examples[each] = AddedExample(
                    each, select(list(map(self.start, each.pages))).text, self.schema, self.printed
                )
            order = with_conventions(Schema(), self.values, documents).date_order
        return {name: PrintedColumn(name, examples, self.fold_of, order) for name in self.printed} | self.inferred

    def words(self, examples: Sequence[OwnExample]) -> dict[str, dict[str, float]]:
        """The weights of the words around each field. An adapted model keeps its ranker, and learns none."""
        return {
            name: fit_words(name, [each.rankings[name] for each in examples if name in each.rankings])
            for name, spec in self.schema.fields.items()
            if spec.classes and not self.adapted
        }

    def dataset(self, examples: Sequence[OwnExample], words: Weights) -> DataSet:
        """Most pages of a long document hold no value, or repeat its heading, so each epoch takes only a sample."""
        documents = [example.labelled(self.classes, words).pages for example in examples]
        pages = [page for own in documents for page in own]
        if self.adapted:
            return DataSet([([with_own_labels(page, self.start) for page in pages], 1), replay(len(pages))])
        columns = {name for spec in self.schema.items.values() for name in spec.classes}
        telling = {page for own in documents for page in _telling(own, columns)}
        others = [page for page in pages if page not in telling]
        ratio = min(_OTHER_PAGES * max(len(telling), 1) / max(len(others), 1), 1)
        return DataSet([([page for page in pages if page in telling], 1), (others, ratio)])


def _telling(pages: Sequence[Page], columns: set[str]) -> Iterator[Page]:
    """Those that have item rows, or a field that no page before them has."""
    seen: set[str] = set()
    for page in pages:
        if found := {name for box in page.boxes for name in sure_classes(box)} - seen:
            yield page
        seen |= found - columns


def study_values(
    folder: str,
    values_file: str,
    items_file: str | None = None,
    fields: Mapping[str, Any] | None = None,
    may_adapt: str | None = None,
    sample: int | None = None,
    seed: int = 0,
    ocr_model_dir: str | None = None,
    add_fields: bool | None = None,
) -> Study:
    """`fields` is what `Declarations` takes. With `sample`, only so many documents are drawn, by `seed`.

    `may_adapt` is a model that keeps its fields if it has every printed column, or if the others are additions.
    `add_fields` decides whether they are, in place of the documents. If it is true, the network stays as it is.
    """
    declared = Declarations.of(fields or {})

    def read(schema: Schema | None) -> ValuesFile:
        return declared.applied(read_values(values_file, items=items_file, types=declared.types, schema=schema))

    start = StartingModel.of(may_adapt, add_fields)
    own, values = read(None), read(start.schema if start else None)
    # A mistake shows now, and not after the files are read.
    if start and start.surely_takes(values):
        declared.schema(values, start.schema, start.new_columns(values))
    else:
        declared.schema(own)
    documents, unread = _read(own, folder, sample, seed, ocr_model_dir, are_purchases=start is not None)
    numbers = fold_numbers_by_name([each.known.name for each in documents], _FOLDS, seed)
    folds, objection = dict(zip(documents, numbers, strict=True)), None
    if start:
        _give_values(documents, values, declared.optional)
        columns = SortedColumns.of(values, start.new_columns(values), documents, folds)
        objection = start.objection(values, columns, documents)
    if not start or objection:
        start, values = None, own
        _give_values(documents, values, declared.optional)
        columns = SortedColumns.of(values, list(values.columns), documents, folds)
    elif reason := start.why_keep_categories(values, columns):
        del columns.inferred[CATEGORY]
        columns.left_out[CATEGORY] = reason

    study = _study(values_file, values, declared, start, columns, folds)
    study.problems = [*values.notes, *unread]
    study.problems += [f"the column '{name}' is left out: {reason}" for name, reason in columns.left_out.items()]
    study.notes += [f"only the columns are learned, since {objection}"] if objection else []
    return study


def _study(
    file: str,
    values: ValuesFile,
    declared: Declarations,
    start: StartingModel | None,
    columns: SortedColumns,
    folds: FoldOf,
) -> Study:
    documents, printed, inferred = list(folds), columns.printed if start else [], columns.inferred
    values = without(values, columns.left_out)
    if not (inferred or values.item_columns) and all(is_unprinted(name, values, documents) for name in values.columns):
        reasons = "".join(f"the column '{name}' cannot be learned: {why}; " for name, why in columns.left_out.items())
        raise InputError(
            f"{file}: {reasons}hardly any value was found in its document; do the rows name the right files?"
        )
    # What is added to purchases of all kinds is often on only some of them.
    sparse = {name for name in printed if name not in declared.optional and _is_often_empty(name, documents)}
    notes = [f"{name} is optional: its empty cells are taken for documents that print none" for name in sorted(sparse)]
    _state_absences(documents, sparse)
    values = decide_values(_as_classes(values, inferred), documents)
    declared = replace(declared, optional={*declared.optional, *sparse, *inferred})
    schema = declared.schema(values, start.schema if start else None, [*printed, *inferred])
    trains = bool(values.item_columns) or any(schema.fields[name].classes for name in values.columns)
    if start and start.add_fields:
        trains = False
        if not (printed or inferred):
            reasons = "".join(
                f"; the column '{name}' cannot be learned: {why}" for name, why in columns.left_out.items()
            )
            raise InputError(f"{file} has no column to add to the starting model's fields{reasons}")
    if trains := trains or not (printed or inferred):
        schema = with_conventions(schema, values, documents)
    examples = [OwnExample(document, schema, values) for document in documents]
    classes, adapted = (start.classes, start.folder) if start else (classes_of_schema(schema), None)
    return Study(values, schema, classes, examples, folds, adapted, printed, inferred, trains, notes)


def _give_values(documents: Sequence[OwnDocument], values: ValuesFile, optional: set[str]) -> None:
    """The same rows, with their cells typed for another schema."""
    by_name = {known.name: known for known in values.documents}
    for document in documents:
        document.known = by_name[document.known.name]
    _state_absences(documents, optional)


def _state_absences(documents: Sequence[OwnDocument], optional: set[str]) -> None:
    for document in documents:
        document.known = replace(document.known, fields=dict.fromkeys(optional, Known()) | document.known.fields)


def _is_often_empty(name: str, documents: Sequence[OwnDocument]) -> bool:
    return sum(not each.known.fields.get(name, Known()).texts for each in documents) >= OFTEN_EMPTY * len(documents)


def _as_classes(values: ValuesFile, inferred: Mapping[str, InferredColumn]) -> ValuesFile:
    """A class is a name, whatever it looks like, and must be met exactly. It changes each document's `known`."""
    for name, column in inferred.items():
        for document in column.labels:
            texts = document.known.fields[name].texts
            document.known = replace(document.known, fields=document.known.fields | {name: Known(texts, texts)})
    return replace(values, columns=values.columns | dict.fromkeys(inferred, Column("identifier")))


def _read(
    values: ValuesFile, folder: str, sample: int | None, seed: int, ocr_model_dir: str | None, are_purchases: bool
) -> tuple[list[OwnDocument], list[str]]:
    matches = match_files(values.documents, folder)
    if not matches.found:
        raise InputError(f"no row names a file of {folder}. {matches.problems[0]}")
    if matches.unlisted:
        logger.info(f"files with no row are not read: {len(matches.unlisted):,}, such as {matches.unlisted[0]}")
    found = random.Random(seed).sample(matches.found, min(sample, len(matches.found))) if sample else matches.found
    DOCUMENTS.check(len(found), folder)
    documents, unread = read_documents(found, PageReader(ocr_model_dir, cached=True), are_purchases)
    if not documents:
        raise InputError(f"no document could be read. {unread[0]}")
    return documents, [*matches.problems, *unread]


def _document_values(
    folder: str,
    values_file: str,
    items_file: str | None = None,
    fields: Mapping[str, Any] | None = None,
    may_adapt: str | None = None,
    sample: int | None = None,
    seed: int = 0,
    ocr_model_dir: str | None = None,
    add_fields: bool | None = None,
) -> DataSet:
    study = study_values(folder, values_file, items_file, fields, may_adapt, sample, seed, ocr_model_dir, add_fields)
    return study.dataset(study.examples, study.words(study.examples))


DATASETS.register(_document_values, "DocumentValues")
