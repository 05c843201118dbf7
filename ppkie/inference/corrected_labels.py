"""Extracting from labels that a person has corrected, as in PPOCRLabel's Label.txt, in place of a model's."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from ppkie.data.readers import is_label_source, read_labels
from ppkie.inference.extractor import Extractor
from ppkie.inference.jobs.plan import Job
from ppkie.inference.results import PageResult
from ppkie.postprocess.kie_postprocess import KiePrediction
from ppkie.structures import Document, Field, Page, Record
from ppkie.structures.classes import is_background
from ppkie.utils.errors import InputError, UsageError, did_you_mean

# A labelled name or number stands however odd it looks, and none is sought elsewhere on the page.
_AS_LABELLED = {"found": 40.0, "suggested": -80.0}


class LabelExtractor(Extractor):
    """Takes each box's class from the label files. The model gives only the schema, and the names of the classes.

        documents = LabelExtractor(["scans/Label.txt"]).documents("scans/Label.txt")

    Values that the labels give have the origin `corrected`.
    """

    def __init__(self, labels: Iterable[str | Path], data_dir: str | Path | None = None, **options: Any) -> None:
        super().__init__(**options)
        ranker = self.builder.select.ranker
        searched = {group: own | _AS_LABELLED for group, own in ranker.weights.items() if "suggested" in own}
        self.builder = self.builder.with_weights({**ranker.fitted, **searched})
        self._labelled: dict[object, Page] = {}
        for path in labels:
            if not is_label_source(Path(path)):
                raise UsageError(f"{path} is no label file, so it has no labels to keep")
            for page in read_labels(path, data_dir=data_dir):
                self._labelled[_key(page)] = page.relabelled(partial(self._known_class, page.where))

    def documents_of(self, records: Iterable[Record | PageResult], jobs: Iterable[Job] = ()) -> Iterator[Document]:
        return map(_marked, super().documents_of(records, jobs))

    def result_of(self, page: Page) -> PageResult:
        result = PageResult.of(self._prediction(page), self.builder, self.locale, self.finish)
        _marked(result.document)
        return result

    def _prediction(self, page: Page) -> KiePrediction:
        labelled = self._labelled.get(_key(page))
        if labelled is None:
            raise InputError(f"{page.where}: the label files do not have this page")
        return KiePrediction.from_labels(
            replace(page, boxes=labelled.boxes, links=labelled.links), self.builder.classes
        )

    def _known_class(self, where: str, name: str) -> str | None:
        classes = self.builder.classes
        if is_background(name):
            return next(filter(is_background, reversed(classes)), None)
        if name not in classes:
            raise InputError(f"{where}: the model has no class '{name}': {did_you_mean(name, classes)}")
        return name


def _key(page: Page) -> object:
    return page.source, page.number, tuple(page.texts)


def _marked(result: Document) -> Document:
    cells: list[Field] = [cell for row in (*result.items, *result.taxes) for cell in row.values() if cell]
    for field in (*result.fields.values(), *cells):
        if field.origin == "read":
            field.origin = "corrected"
    return result
