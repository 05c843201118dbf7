"""Everything that is wrong with a set of label files, found in one pass."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

import numpy as np

from ppkie.data.check_classes import class_problems
from ppkie.data.readers import Problem, read_labels
from ppkie.data.readers.image_paths import is_file
from ppkie.reading.files import DocumentPage
from ppkie.reading.suffixes import DOCUMENT_SUFFIXES
from ppkie.structures import Page, geometry
from ppkie.utils import limits
from ppkie.utils.errors import InputError
from ppkie.utils.files import read_bytes

_EDGE_SLACK = 0.01  # of the page's side: a box drawn up to the edge often overshoots it


@dataclass
class Split:
    """One label file or folder, and its problems."""

    name: str
    pages: list[Page] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def class_counts(self) -> Counter[str]:
        """How many boxes hold each class, in all or part of their text."""
        boxes = (box for page in self.pages for box in page.boxes)
        return Counter(name for box in boxes for name in {box.label, *(span.label for span in box.spans)} if name)


@dataclass
class CheckedData:
    splits: list[Split]
    class_problems: list[Problem]

    @property
    def problems(self) -> list[Problem]:
        return [problem for split in self.splits for problem in split.problems] + self.class_problems

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]


def check_labels(
    paths: Sequence[str | Path],
    *,
    form: str | None = None,
    data_dir: str | Path | None = None,
    classes: Sequence[str] | None = None,
) -> CheckedData:
    """Check each path as one split of a data set. The options are those of `read_labels`."""
    splits = [Split(str(path)) for path in paths]
    for split in splits:
        split.pages = read_labels(
            split.name, form=form, data_dir=data_dir, classes=classes, report=split.problems.append
        )
    pages = [page for split in splits for page in split.pages]
    has_images = _has_images(pages)
    first_seen: dict[Hashable, tuple[Split, Page]] = {}
    for split in splits:
        _check_split(split, has_images, first_seen)
    return CheckedData(splits, list(class_problems(pages)))


def _has_images(pages: list[Page]) -> bool:
    """Whether the set comes with images: some exist, or other pictures lie where they should be."""
    paths = {page.image_path for page in pages if page.image_path}
    return any(map(is_file, paths)) or any(map(_holds_pictures, {path.parent for path in paths}))


def _holds_pictures(folder: Path) -> bool:
    try:
        return any(entry.suffix.lower() in DOCUMENT_SUFFIXES for entry in folder.iterdir())
    except OSError:
        return False


def _check_split(split: Split, has_images: bool, first_seen: dict[Hashable, tuple[Split, Page]]) -> None:
    # The reader leaves a bad part of a box empty, which is no second problem.
    unread = {(problem.where, problem.box) for problem in split.problems if problem.severity == "error"}
    is_labelled = bool(split.class_counts)
    if not is_labelled and not unread:
        split.problems.append(Problem(split.name, "no box has a class" if split.pages else "there are no pages"))
    named = [page.image_path for page in split.pages if page.image_path]
    if split.pages and not (has_images and named):
        looked = f"the first would be {named[0]}; give --data-dir if they are elsewhere" if named else "none is named"
        message = f"no images ({looked}); only models that read boxes and text alone can train on this"
        split.problems.append(Problem(split.name, message, severity="warning"))
    for page in split.pages:
        size, digest = (page.width, page.height), None
        if has_images and named:
            size, digest = _check_image(page, split.problems.append)
        found = _box_problems(page, size, is_labelled)
        split.problems += [problem for problem in found if not problem.box or (page.where, problem.box) not in unread]
        split.problems += islice(_repeats(split, page, digest, first_seen), 1)
    position = {page.where: index for index, page in enumerate(split.pages)}
    # A page's problems go together. Those of lines that gave no page come first.
    split.problems.sort(key=lambda problem: (position.get(problem.where, -1), problem.box or 0))


def _check_image(page: Page, report: Callable[[Problem], None]) -> tuple[tuple[int, int], bytes | None]:
    """The page's size, from its image if that can be read, and the digest of the image's file."""
    stated = (page.width, page.height)
    if page.image_path is None or not is_file(page.image_path):
        report(Problem(page.where, f"missing image: {page.image_path or 'none is named'}"))
        return stated, None
    try:
        data = read_bytes(page.image_path, limits.DOCUMENT_BYTES)
        image = DocumentPage(data, str(page.image_path), page.number).pixels()
    except InputError as error:
        report(Problem(page.where, f"unreadable image: {error}"))
        return stated, None
    size = (image.shape[1], image.shape[0])
    if all(stated) and np.abs(np.subtract(stated, size)).max() > 1:
        cause = "labelled before its EXIF rotation" if stated == size[::-1] else "resized after labelling"
        sizes = "the stated size is {} x {} and the image is {} x {}".format(*stated, *size)
        report(Problem(page.where, f"{sizes}; was it {cause}?"))
        size = stated
    return size, hashlib.sha256(data).digest()


def _box_problems(page: Page, size: tuple[int, int], is_labelled: bool) -> Iterator[Problem]:
    if not page.boxes:
        yield Problem(page.where, "the page has no boxes", severity="warning")
    far = np.array([side or np.inf for side in size])
    slack = np.array([max(side * _EDGE_SLACK, 2) for side in size])
    the_page = "the {} x {} page".format(*size) if all(size) else "the page"
    for number, (box, edges) in enumerate(zip(page.boxes, geometry.bounds(page.points), strict=True), 1):
        low, high = edges[:2], edges[2:]
        place = "({:g}, {:g}) to ({:g}, {:g})".format(*edges.round(1))
        if (high < 0).any() or (low > far).any():
            yield Problem(page.where, f"{place} is off {the_page}", number)
        elif (low < -slack).any() or (high > far + slack).any():
            yield Problem(page.where, f"{place} is partly off {the_page}", number, "warning")
        elif (low == high).any():
            yield Problem(page.where, f"{place} has no area", number, "warning")
        if not box.text.strip():
            yield Problem(page.where, "empty text", number, "warning")
        if is_labelled and box.label is None:
            yield Problem(page.where, "no class", number, "warning")


def _repeats(
    split: Split, page: Page, digest: bytes | None, first_seen: dict[Hashable, tuple[Split, Page]]
) -> list[Problem]:
    """An earlier page that this one repeats, for each way in which it does. Those in another split come first."""
    marks: dict[str, Hashable] = {}
    if page.image_path:
        # Missing images from another machine are all expected in one folder, so their written paths count too.
        where = page.image_path.resolve() if digest else (page.image_path.absolute(), page.source)
        marks["image"] = (where, page.number)
    if digest:
        marks["image content"] = (digest, page.number)
    if any(text.strip() for text in page.texts):
        edges = map(tuple, geometry.bounds(page.points).round().tolist())
        marks["boxes"] = frozenset(zip(page.texts, edges, strict=True))
    problems = []
    for kind, mark in marks.items():
        other_split, other = first_seen.setdefault((kind, mark), (split, page))
        if other_split is not split:
            problems.append(Problem(page.where, f"the page is in two splits: it has the same {kind} as {other.where}"))
        elif other is not page:
            message = f"the page is listed twice: it has the same {kind} as {other.where}"
            problems.append(Problem(page.where, message, severity="warning"))
    return sorted(problems, key=lambda problem: problem.severity != "error")
