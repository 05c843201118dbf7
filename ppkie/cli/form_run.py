"""One run of `infer-ser` or `infer-re`: pages become the lines of infer_results.txt, and drawings."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ppkie.cli.extract_drawings import drawing_files, without_drawings
from ppkie.cli.json_lines import json_line, write_results
from ppkie.data.readers import is_label_source
from ppkie.data.readers.paddle import own_entries
from ppkie.inference.jobs.plan import Job, jobs_of, left_out_message
from ppkie.inference.predictor import Predictor
from ppkie.outputs.drawing import draw_labels, save_drawing
from ppkie.outputs.ser_re_lines import entries_of, re_result, ser_result
from ppkie.postprocess.labelled_form import labelled_form
from ppkie.reading.page_reader import PageReader
from ppkie.reading.suffixes import READ_SUFFIXES
from ppkie.structures import Page, Record
from ppkie.structures.classes import value_class
from ppkie.utils.errors import InputError, UsageError
from ppkie.utils.log import logger, progress

Given = Mapping[str, Sequence[Mapping[str, Any]]]  # a label file's own entries, by the origin of their page
_ENDINGS = {"ser": "_ser.jpg", "re": "_ser_re.jpg"}


def form_jobs(
    paths: Sequence[str], data_dir: Path | None, infer_mode: bool | None, folder: Path
) -> tuple[list[Job], Given]:
    """The pages of all paths, without the drawings that an earlier run left in `folder`."""
    jobs: list[Job] = []
    given: dict[str, Sequence[Mapping[str, Any]]] = {}
    left_out: Counter[str] = Counter()
    for path in paths:
        if Path(path).suffix.lower() not in READ_SUFFIXES and is_label_source(Path(path)):
            jobs += _labelled_jobs(path, data_dir)
            given |= own_entries(Path(path))
        elif infer_mode is False and Path(path).exists():
            raise UsageError(f"Global.infer_mode=False takes the boxes of a label file, and {path} is none")
        else:
            jobs += jobs_of([path], None, left_out)
    if left_out:
        logger.warning(left_out_message(left_out))
    return without_drawings(jobs, folder), given


def _labelled_jobs(path: str, data_dir: Path | None) -> list[Job]:
    """A config's folder may be another data set's. PaddleOCR's XFUND has its images in image/ beside the labels."""
    for folder in dict.fromkeys([data_dir, None, Path(path).parent / "image"]):
        jobs = list(jobs_of([path], folder))
        if any(isinstance(job, Record) or (isinstance(job, Page) and _has_image(job)) for job in jobs):
            return jobs
    logger.warning(f"the images of {path} were not found, so the drawings show its text alone: --data-dir names them")
    return list(jobs_of([path], data_dir))


def _has_image(page: Page) -> bool:
    return page.image_path is not None and page.image_path.is_file()


@dataclass
class FormRun:
    """`labeller` is a second model, for the classes. With `rereads`, OCR reads the images of a label file too."""

    task: str
    model: Predictor
    labeller: Predictor | None
    reader: PageReader
    rereads: bool

    def __post_init__(self) -> None:
        self.classes = (self.labeller or self.model).context["classes"]
        if self.task == "re" and not self.model.context.get("link_classes") and not any(map(value_class, self.classes)):
            raise UsageError("this model learned no links, and has no classes of keys: train it on labels with links")

    def write(self, jobs: Sequence[Job], given: Given, folder: Path, inputs: Sequence[str | None]) -> int:
        """Gives the exit status: 1 if a page failed, which then has no line."""
        file = folder / "infer_results.txt"
        results = self._results(jobs, given, drawing_files(jobs, folder, _ENDINGS[self.task]))
        status = write_results(results, file, list(filter(None, inputs)), lambda result: result.get("line"))
        if file.exists():
            logger.info(f"the results and drawings are in {folder}")
        return status

    def _results(self, jobs: Sequence[Job], given: Given, drawings: Sequence[Path]) -> Iterator[dict[str, str]]:
        paged = {job.source for job in jobs if getattr(job, "number", 1) > 1}
        for job, drawing in zip(progress(jobs, "pages"), drawings, strict=True):
            try:
                yield {"line": self._line(job, given, drawing, job.source in paged)}
            except InputError as error:
                yield {"error": str(error)}

    def _line(self, job: Job, given: Given, drawing: Path, has_pages: bool) -> str:
        if isinstance(job, Record):
            raise InputError(job.error)
        name = str(getattr(job, "image_path", None) or job.source)
        if any(mark in name for mark in "\t\r\n"):
            raise InputError(f"{name!r}: a name with a tab or a line end cannot stand in infer_results.txt")
        keep_boxes = isinstance(job, Page) and not self.rereads
        page = self.reader.reread(job) if isinstance(job, Page) and self.rereads else self.reader(job)
        page = labelled_form(self.model(page), keep_boxes, self.labeller(page) if self.labeller else None)
        entries = entries_of(page, self.classes, given.get(page.origin, ()) if keep_boxes else ())
        save_drawing(draw_labels(self._shown(page), self.classes), drawing)
        result = (ser_result if self.task == "ser" else re_result)(entries, page)
        # PaddleOCR's OCR names a PDF's pages so.
        name += f"_{page.number - 1}" if has_pages else ""
        return f"{name.encode(errors='backslashreplace').decode()}\t{json_line(result)}"

    def _shown(self, page: Page) -> Page:
        if self.task == "ser":
            return replace(page, links=None)
        linked = {at for link in page.links or () for at in link}
        return replace(
            page, boxes=[box if at in linked else replace(box, label=None) for at, box in enumerate(page.boxes)]
        )
