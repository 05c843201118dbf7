"""Data sets of questions about images."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

import numpy as np

from ppkie.data.datasets.base import DATASETS, DataSet, build_dataset, files_with_ratios
from ppkie.data.datasets.purchases import purchase_values
from ppkie.data.folds import Folds
from ppkie.data.generated.questions import asked_of, everyday_questions, receipt_questions
from ppkie.data.imaug.targets import ALTERNATIVES, SOMEWHERE
from ppkie.data.readers.questions import Asked, OcrWords, read_objects, read_ocr_words, read_questions
from ppkie.inference.token_classes import word_classes
from ppkie.reading.folders import documents_in
from ppkie.reading.images import image_size
from ppkie.reading.page_reader import PageReader
from ppkie.structures import Box, Objects, Page, Question, geometry
from ppkie.structures.document import PURCHASE_KINDS
from ppkie.structures.page import Word
from ppkie.utils.errors import InputError, UsageError
from ppkie.utils.log import logger, progress
from ppkie.utils.registry import construct


def _questions(
    label_file_list: Sequence[str] | str,
    ocr_file_list: Sequence[str] = (),
    data_dir: str | None = None,
    objects_dir: str | None = None,
    ratio_list: Sequence[float] | float = 1,
    folds: Mapping[str, Any] | None = None,
    ocr_model_dir: str | None = None,
) -> DataSet:
    """TextVQA's or ST-VQA's question files. With no OCR files, OCR reads the images in `data_dir`."""
    files = files_with_ratios(label_file_list, ratio_list)
    read = [read_questions(file) for file, _ in files]
    if folds:
        everything = [asked for group in read for asked in group]
        taken = construct(Folds, folds, "folds").of([a.origin for a in everything], [a.image for a in everything])
        read = [[asked for asked in group if asked.origin in taken] for group in read]
    given = {key: words for file in ocr_file_list for key, words in read_ocr_words(file).items()}
    images = _images_by_name(Path(data_dir)) if data_dir else {}
    reader = PageReader(ocr_model_dir, cached=True)

    def scene(asked: Asked) -> tuple[Page, Objects | None]:
        path = images.get(asked.image)
        width, height = image_size(path) if path else asked.size
        page = Page(source=asked.image, width=width, height=height, image_path=path, origin=asked.origin)
        keys = [
            ("image", asked.image),
            ("image", PurePosixPath(asked.image).stem),
            ("question", asked.question_id or ""),
        ]
        words = next((given[key] for key in keys if key in given), None)
        if words is None and (ocr_file_list or not path):
            absent = (
                "is in none of the OCR files" if ocr_file_list else "is not in data_dir, and there is no ocr_file_list"
            )
            raise InputError(f"{asked.origin}: the image '{asked.image}' {absent}")
        page = reader.reread(page).in_words() if words is None else _with_words(page, words)
        return page, _objects(Path(objects_dir), asked) if objects_dir else None

    firsts = {asked.image: asked for group in read for asked in reversed(group)}
    scenes = {image: scene(asked) for image, asked in progress(firsts.items(), "images")}
    if data_dir and (missing := sum(page.image_path is None for page, _ in scenes.values())):
        logger.warning(
            f"{missing:,} of {len(scenes):,} images are missing, or have no OCR boxes: their pixels are not used"
        )

    def question(asked: Asked) -> Question:
        page, objects = scenes[asked.image]
        return Question(asked.text, page, asked.answers, objects=objects, origin=asked.origin)

    return DataSet([(list(map(question, group)), ratio) for group, (_, ratio) in zip(read, files, strict=True)])


def _images_by_name(folder: Path) -> dict[str, Path]:
    """By the path within the folder, and by the bare name or stem."""
    paths = documents_in(folder)
    return {key: path for path in paths for key in (path.stem, path.name)} | {
        path.relative_to(folder).as_posix(): path for path in paths
    }


def _with_words(page: Page, words: OcrWords) -> Page:
    if words.bounds is None:
        # Only their order is known, so they stand in a column, on no image.
        boxes = [Box.from_bounds(word, 0, at, 1, at + 1) for at, word in enumerate(words.words)]
        return replace(page, boxes=boxes, width=1, height=max(len(boxes), 1), image_path=None)
    width, height = page.width or 1000, page.height or 1000
    quads = geometry.corners(words.bounds * [width, height, width, height])
    return replace(page, boxes=list(map(Box, words.words, quads)), width=width, height=height)


def _objects(folder: Path, asked: Asked) -> Objects:
    files = [folder / f"{PurePosixPath(asked.image).stem}{suffix}" for suffix in (".npz", ".json")]
    if not any(file.is_file() for file in files):
        raise InputError(f"{asked.origin}: there is neither {files[0]} nor {files[1].name}")
    return read_objects(next(file for file in files if file.is_file()))


def _receipt_questions(
    receipts: Mapping[str, Any],
    context: Mapping[str, Any],
    held_out: bool = False,
    everyday: bool = False,
    rounds: int = 1,
    boxes_ratio: float = 1,
    ocr_ratio: float = 0,
    ocr_model_dir: str | None = None,
) -> DataSet:
    """Questions generated from the labels of `receipts`, a data set of pages. Each of `rounds` words them anew.

    They are asked of the labelled boxes at `boxes_ratio`, and of the words that OCR finds in the photos at `ocr_ratio`.
    With `everyday`, they are those of `everyday_questions`.
    """
    if rounds < 1 or min(boxes_ratio, ocr_ratio) < 0:
        raise UsageError("ReceiptQuestions needs rounds of 1 or more, and ratios of 0 or more")
    pages = build_dataset(receipts, context).examples
    pages = [page.select(geometry.reading_order(geometry.upright(page.points, page.turn))) for page in pages]
    rng = np.random.default_rng(0)
    if everyday and not held_out:
        questions = _everyday(pages, rounds)
    else:
        questions = [question for page in pages * rounds for question in receipt_questions(page, rng, held_out)]
    if not any(question.answer_boxes for question in questions):
        raise InputError("the receipts have none of WildReceipt's classes, such as Total_value, to ask about")
    groups: list[tuple[Sequence[Question], float]] = [(questions, boxes_ratio)] if boxes_ratio else []
    if ocr_ratio:
        words = {
            page: read.in_words()
            for page, read in zip(pages, PageReader(ocr_model_dir, cached=True).reread_all(pages), strict=True)
        }
        groups.append(([asked_of(question, words[question.page]) for question in questions], ocr_ratio))
    return DataSet(groups)


def _everyday(pages: list[Page], rounds: int) -> list[Question]:
    rng = np.random.default_rng(0)
    return [each for page in pages * rounds for each in everyday_questions(page, rng, pages[rng.integers(len(pages))])]


def _purchase_questions(folder: str, values_file: str, rounds: int = 1, ratio: float = 1) -> DataSet:
    """Everyday questions about the first pages of real purchases, whose values are known."""
    pages = purchase_values(folder, values_file, list(word_classes(Page()))).examples
    firsts = [_labelled_words(page) for page in pages if page.number == 1 and page.kind in PURCHASE_KINDS]
    return DataSet([(_everyday(firsts, rounds), ratio)])


def _labelled_words(page: Page) -> Page:
    """Values leave many words several possible classes. Among those, the receipt model chooses."""
    words = page.in_words()
    found, labels = word_classes(words), []
    marked: dict[str, list[int]] = {}
    for at, word in enumerate(words.boxes):
        assert isinstance(word, Word)
        names = (word.line.label_of(word.start, word.start + len(word.text)) or "").split(ALTERNATIVES)
        possible = [name.removeprefix(SOMEWHERE) for name in names if name]
        labels.append(max(possible, key=lambda name: found[name][at], default=None))
        for name in (name.removeprefix(SOMEWHERE) for name in names if name.startswith(SOMEWHERE)):
            marked.setdefault(name, []).append(at)
    # A value that is printed is its field's at one place at least.
    for name, places in marked.items():
        if name not in labels:
            labels[max(places, key=found[name].__getitem__)] = name
    return replace(words, boxes=[replace(word, label=label) for word, label in zip(words.boxes, labels, strict=True)])


DATASETS.register(_purchase_questions, "PurchaseQuestions")
DATASETS.register(_questions, "Questions")
DATASETS.register(_receipt_questions, "ReceiptQuestions")
