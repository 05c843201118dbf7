"""The one entry for every form."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from ppkie.data.readers import sources
from ppkie.data.readers.class_names import ClassNames
from ppkie.data.readers.draft import LabelFile
from ppkie.data.readers.forms import FORMS, file_drafts
from ppkie.data.readers.image_paths import is_file
from ppkie.data.readers.lists import read_class_list
from ppkie.data.readers.pages import PageBuilder
from ppkie.data.readers.problems import Fault, Problem, Reporter
from ppkie.structures import Page
from ppkie.utils.errors import UsageError, did_you_mean

_CLASS_LIST = "class_list.txt"


def read_labels(
    path: str | Path,
    *,
    form: str | None = None,
    data_dir: str | Path | None = None,
    classes: Sequence[str] | None = None,
    labelled: bool = True,
    report: Callable[[Problem], None] | None = None,
) -> list[Page]:
    """The pages of a label file, a saved OCR result, or a folder of either.

        pages = read_labels("scans/Label.txt")
        pages[0].boxes[0].label    # "Store_name_value"

    `form` is one of FORMS; by default the content tells.
    `data_dir` is the folder that image paths start from.
    `classes` are the only classes allowed, in the order of their ids. Without them, ids are looked up in a
    class_list.txt beside the labels or in `data_dir`, and any name is a class.
    With `labelled` false, labels and links are neither read nor checked.
    The first error raises InputError, unless `report` is given: it is told every problem, and reading goes on.
    """
    form = _form_named(form)
    path, images = Path(path), None if data_dir is None else Path(data_dir)
    reporter = Reporter(report)
    with reporter.at(str(path)):
        is_folder = os.path.isdir(path)  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        single = sources.ppocrlabel_file(path) if is_folder and form in (None, "ppocrlabel", "paddle") else None
        paths = [single or path] if single or not is_folder else sources.page_files(path, form)
        names = _class_names(classes, [path if is_folder else path.parent, images]) if labelled else None
        builder = PageBuilder(names)
        for file in (LabelFile(each, images, names, reporter) for each in paths):
            with reporter.at(str(file.path)):
                _add_file(builder, file, form, one_image=len(paths) > 1)
        return builder.finish(str(path))
    return []


def _form_named(form: str | None) -> str | None:
    if form is None:
        return None
    name = {known.replace("-", ""): known for known in FORMS}.get("".join(filter(str.isalnum, form.lower())))
    if name is None:
        raise UsageError(f"unknown label form '{form}'; {did_you_mean(form, FORMS)}")
    return name


def _class_names(classes: Sequence[str] | None, folders: list[Path | None]) -> ClassNames:
    if classes is not None:
        return ClassNames(classes, closed=True)
    beside = next(filter(is_file, (folder / _CLASS_LIST for folder in folders if folder)), None)
    return ClassNames(read_class_list(beside) if beside else [], closed=False)


def _add_file(builder: PageBuilder, file: LabelFile, form: str | None, one_image: bool) -> None:
    first = None
    for draft in file_drafts(file, form):
        first = first or draft
        if one_image and draft.image != first.image:
            # Reading train.json and val.json as one set would mix the splits unnoticed.
            raise Fault("this file is a whole set, so it is not read with the rest of its folder; name the file")
        builder.add(draft, file)
