"""The pictures of `ppkie extract --draw`, and the names of any command's."""

from __future__ import annotations

import re
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from pathlib import Path

from ppkie.inference.inputs import loaded
from ppkie.inference.jobs.plan import Job
from ppkie.outputs.doubts import reasons
from ppkie.outputs.ledger import is_own
from ppkie.reading.files import with_image
from ppkie.structures import Document, Record, Schema
from ppkie.utils.errors import InputError

_DRAWN = "_kie.jpg"
_DRAWING_NAME = re.compile(r"((.*?)(?:_page\d+)?(?:_\d+)?)_(?:kie|ser|ser_re)(?:\.\d+)?(?:\.old\d+)?\.jpg")
_NOT_IN_NAMES = re.compile(r'[<>:"\\|?*\x00-\x1f]')  # of Windows's files; a label file's image may have any name
_LONGEST_STEM = 100


def without_drawings(jobs: list[Job], folder: Path) -> list[Job]:
    """The jobs without what an earlier run drew into a folder that is among the inputs."""
    stems, folder = {_stem(job) for job in jobs}, folder.resolve()

    def is_drawing(path: Path) -> bool:
        name = _DRAWING_NAME.fullmatch(path.name)
        if not name or path.parent.resolve() != folder or not path.is_file():
            return False
        return name[1] in stems or name[2] in stems or is_own(path)

    return [job for job in jobs if not is_drawing(Path(job.source))]


class Drawings:
    """Gives each job a file of its own, which is the same in a resumed run. `record_at` finds a job's record."""

    def __init__(
        self, jobs: Sequence[Job], folder: Path, record_at: Callable[[int], Record], classes: Sequence[str]
    ) -> None:
        self._jobs, self._record_at, self._files, self._classes = jobs, record_at, drawing_files(jobs, folder), classes
        # A file may be named twice.
        self._undrawn: dict[tuple[str, int], deque[int]] = defaultdict(deque)
        for at, job in enumerate(jobs):
            if not isinstance(job, Record):
                self._undrawn[job.source, job.number].append(at)

    def draw_page(self, at: int, document: Document | None = None, schema: Schema | None = None) -> None:
        job, record = self._jobs[at], self._record_at(at)
        if record.error is not None or isinstance(job, Record):
            return
        from ppkie.outputs.drawing import draw_record, save_drawing

        try:
            image = with_image(loaded(job)).image
        except InputError:
            image = None
        warnings = reasons(document, schema) if document and schema else None
        picture = draw_record(record, image, document, warnings, self._classes)
        file = self._files[at]
        if document and document.region and (number := record.regions.index(document.region)):
            file = file.with_name(f"{file.name.removesuffix(_DRAWN)}_kie.{number + 1}.jpg")
        save_drawing(picture, file)

    def draw_document(self, document: Document, schema: Schema) -> None:
        """Each of its pages, with the whole document's values beside it. A page of several is drawn for each."""
        for page in document.pages:
            if waiting := self._undrawn[document.source, page]:
                self.draw_page(waiting[0], document, schema)
                if not document.region or document.region == self._record_at(waiting[0]).regions[-1]:
                    waiting.popleft()

    def draw_pages_of_no_document(self) -> None:
        for waiting in self._undrawn.values():
            for at in waiting:
                self.draw_page(at)


def _stem(job: Job) -> str:
    stem = _NOT_IN_NAMES.sub("_", Path(job.source).stem[:_LONGEST_STEM])
    # A name has room for 255 bytes, which 100 Chinese characters overfill.
    while len(stem.encode(errors="replace")) > 2 * _LONGEST_STEM:
        stem = stem[:-1]
    return stem


def drawing_files(jobs: Sequence[Job], folder: Path, ending: str = _DRAWN) -> list[Path]:
    files, taken, counts = [], set[str](), dict[str, int]()
    for job in jobs:
        number = getattr(job, "number", 1)
        name = stem = _stem(job) + (f"_page{number}" if number > 1 else "")
        while name.casefold() in taken:
            counts[stem] = counts.get(stem, 1) + 1
            name = f"{stem}_{counts[stem]}"
        taken.add(name.casefold())
        files.append(folder / f"{name}{ending}")
    return files
