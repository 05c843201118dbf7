"""Data sets of pages with labelled boxes."""

from __future__ import annotations

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ppkie.data.datasets.base import DATASETS, DataSet, files_with_ratios
from ppkie.data.datasets.ocr_labels import through_ocr
from ppkie.data.folds import PageFolds
from ppkie.data.imaug.targets import ALTERNATIVES
from ppkie.data.readers import read_labels
from ppkie.postprocess.pairs import pair_by_geometry
from ppkie.structures import Page, geometry
from ppkie.structures.classes import DEFAULT_BACKGROUND, background_class, classes_of, fold, spelled_as
from ppkie.utils.errors import UsageError, did_you_mean
from ppkie.utils.registry import construct


def labelled_pages(
    label_file_list: Sequence[str] | str,
    data_dir: str | None = None,
    ratio_list: Sequence[float] | float = 1,
    format: str | None = None,
    leave_out: Sequence[str] = (),
    folds: Mapping[str, Any] | None = None,
    class_map: Mapping[str, Any] | None = None,
    derive_links: bool = False,
    ocr_ratio: float = 0,
    kinds: Sequence[str] = (),
    classes: Sequence[str] = (),
    listed_classes: Sequence[str] | None = None,
    ocr_model_dir: str | None = None,
) -> DataSet:
    """Label files in any form that `read_labels` knows. doc/training.md describes the options."""
    if ocr_ratio < 0:
        raise UsageError("ocr_ratio must be 0 or more")
    files, read = files_with_ratios(label_file_list, ratio_list), []
    for file, _ in files:
        pages = read_labels(file, form=format, data_dir=data_dir, classes=None if class_map else listed_classes)
        read.append([page for page in pages if Path(page.source).stem not in leave_out])
    if folds:
        taken = construct(PageFolds, folds, "folds").of_pages([page for pages in read for page in pages])
        read = [[page for page in pages if page in taken] for pages in read]
    groups: list[tuple[Sequence[Page], float]] = []
    for pages, (_, ratio) in zip(read, files, strict=True):
        if class_map:
            pages = _renamed(pages, class_map, classes)
        elif not listed_classes:
            classes = classes or list({fold(name): name for name in classes_of(itertools.chain(*read))}.values())
            pages = spelled_as(classes, pages)
        if kinds:
            pages = [replace(page, kind=ALTERNATIVES.join(kinds)) for page in pages]
        if derive_links:
            pages = [_with_derived_links(page) for page in pages]
        groups.append((pages, ratio))
        if ocr_ratio:
            groups.append(
                (through_ocr(pages, background_class(classes) or DEFAULT_BACKGROUND, ocr_model_dir), ocr_ratio)
            )
    return DataSet(groups)


def _generated(count: int, first: int = 0, ratio: float = 1, held_out: bool = False, images: bool = False) -> DataSet:
    """Generated receipts `first` to `first + count`, made in memory."""
    from ppkie.data.generated import draw_receipt, generate_receipt

    pages = []
    for seed in range(first, first + count):
        receipt = generate_receipt(seed, held_out=held_out)
        image = draw_receipt(receipt, seed) if images else None
        pages.append(replace(receipt.page, image=image, source=f"generated receipt {seed}"))
    return DataSet([(pages, ratio)])


DATASETS.register(labelled_pages, "SimpleDataSet")
DATASETS.register(_generated, "GeneratedReceipts")


def _renamed(pages: Sequence[Page], class_map: Mapping[str, Any], classes: Sequence[str]) -> list[Page]:
    """Map another data set's classes to a class, a list of possible ones, `{except: [...]}`, or null for unknown.

    The key `*` stands for every class that is not named. Without it, one that the model has stays as it is.
    """
    labels: dict[str, str | None] = {}
    for theirs, ours in class_map.items():
        named = ours["except"] if isinstance(ours, dict) else [ours] if isinstance(ours, str) else ours or []
        for name in named:
            if name not in classes:
                raise UsageError(f"unknown class '{name}' in class_map: {did_you_mean(name, classes)}")
        possible = [name for name in classes if (name in named) != isinstance(ours, dict)]
        labels[theirs] = ALTERNATIVES.join(possible) or None

    for name in classes_of(pages):
        if name not in labels and "*" not in labels:
            if name not in classes:
                raise UsageError(f"class_map has no '{name}': {did_you_mean(name, class_map)}")
            labels[name] = name
    return [page.relabelled(lambda label: labels[label if label in labels else "*"]) for page in pages]


def _with_derived_links(page: Page) -> Page:
    labels = [box.label or "" for box in page.boxes]
    return replace(page, links=pair_by_geometry(geometry.upright(page.points, page.turn), labels))
