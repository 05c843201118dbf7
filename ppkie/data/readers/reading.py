"""The one entry for every form."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

from ppkie.data.readers.class_names import ClassNames
from ppkie.data.readers.draft import LabelFile
from ppkie.data.readers.forms import file_drafts
from ppkie.data.readers.lists import read_class_list
from ppkie.data.readers.pages import PageBuilder
from ppkie.data.readers.problems import Problem, Reporter
from ppkie.structures import Page


def read_labels(
    path: str | Path,
    *,
    form: str | None = None,
    data_dir: str | Path | None = None,
    classes: Sequence[str] | None = None,
    labelled: bool = True,
    report: Callable[[Problem], None] | None = None,
) -> list[Page]:
    """The pages of a label file."""
    path, images = Path(path), None if data_dir is None else Path(data_dir)
    file = LabelFile(path, labelled, Reporter(report))
    names = None
    if labelled:
        beside = [folder / "class_list.txt" for folder in (path.parent, images) if folder]
        listed = classes or next((read_class_list(found) for found in beside if found.is_file()), [])
        names = ClassNames(listed, closed=classes is not None)
    builder = PageBuilder(names, images)
    for draft in file_drafts(file, form):
        builder.add(draft, file)
    return builder.finish(str(path))
