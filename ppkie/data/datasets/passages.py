"""Data sets of running text: tagged sentences, perhaps with pictures, and texts with classes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from ppkie.data.datasets.base import DATASETS, DataSet, files_with_ratios
from ppkie.data.datasets.form_lines import form_lines
from ppkie.data.datasets.named_files import names_files, pages_named
from ppkie.data.folds import Folds, PageFolds
from ppkie.data.generated.posts import generate_post
from ppkie.data.generated.texts import generate_sentence, generate_text
from ppkie.data.prepare import fetch_if_missing
from ppkie.data.readers import read_labels
from ppkie.data.readers.tagged_texts import read_tagged
from ppkie.data.readers.text_table import read_text_table
from ppkie.reading.folders import documents_in
from ppkie.reading.images import image_size
from ppkie.reading.page_reader import PageReader
from ppkie.structures import Passage
from ppkie.structures.classes import fold, passage_classes
from ppkie.utils.errors import InputError, UsageError
from ppkie.utils.log import logger
from ppkie.utils.registry import construct
from ppkie.utils.shipped import find_config_file


def _tagged_sentences(
    label_file_list: Sequence[str] | str,
    data_dir: str | None = None,
    ratio_list: Sequence[float] | float = 1,
    folds: Mapping[str, Any] | None = None,
    swapped_pictures: float = 0,
    class_map: Mapping[str, str] | None = None,
    classes: Sequence[str] = (),
) -> DataSet:
    """CoNLL columns, or an export of doccano or Label Studio. The pictures that `IMGID:` lines name are in `data_dir`.

    `class_map` gives a file's class another name, or `O` where its entities are to be none.
    """
    groups = []
    for file, ratio in files_with_ratios(label_file_list, ratio_list):
        passages = [_mapped(each, class_map or {}) for each in _with_pictures(read_tagged(file), data_dir, file)]
        groups.append((_with_swaps(passages, swapped_pictures), ratio))
    return _data_set(groups, folds, classes)


def _text_table(
    label_file_list: Sequence[str] | str,
    ratio_list: Sequence[float] | float = 1,
    folds: Mapping[str, Any] | None = None,
    text_column: str | None = None,
    label_column: str | None = None,
    data_dir: str | None = None,
    paths: bool | None = None,
    classes: Sequence[str] = (),
    ocr_model_dir: str | None = None,
) -> DataSet:
    """TSV or CSV, with a text and its class in each row. With `paths`, which the cells tell, a file holds the text."""
    groups, wholes = [], []
    for file, ratio in files_with_ratios(label_file_list, ratio_list):
        rows = read_text_table(file, text_column, label_column)
        folders = [Path(data_dir)] if data_dir else [Path(file).parent, Path()]
        documents = [[row] for row in rows]
        if names_files(rows, folders) if paths is None else paths:
            documents = pages_named(rows, folders, PageReader(ocr_model_dir, cached=True))
        groups.append(([page for pages in documents for page in pages], ratio))
        for pages in documents:
            wholes += ["\n".join(page.text for page in pages)] * len(pages)
    return _data_set(groups, folds, classes, wholes)


def _form_lines(
    label_file_list: Sequence[str] | str,
    data_dir: str | None = None,
    folds: Mapping[str, Any] | None = None,
    pictures: bool = True,
    classes: Sequence[str] = (),
) -> DataSet:
    """Each line of labelled pages as a tagged sentence, with the part of the image around it as its picture."""
    pages = [page for file, _ in files_with_ratios(label_file_list, 1) for page in read_labels(file, data_dir=data_dir)]
    taken = construct(PageFolds, folds, "folds").of_pages(pages) if folds else pages
    return _data_set(
        [([line for page in pages if page in taken for line in form_lines(page, pictures)], 1)], None, classes
    )


def _generated_posts(count: int, first: int = 0, pictures: bool = True, swapped_pictures: float = 0) -> DataSet:
    """Generated posts `first` to `first + count`, in which only the picture settles an entity's class."""
    posts = [generate_post(seed) for seed in range(first, first + count)]
    return DataSet([(_with_swaps(posts, swapped_pictures) if pictures else [replace(p, image=None) for p in posts], 1)])


def _generated_sentences(count: int, first: int = 0) -> DataSet:
    """Generated Chinese sentences `first` to `first + count`, with their places, shops and goods tagged."""
    return DataSet([([generate_sentence(seed) for seed in range(first, first + count)], 1)])


def _generated_entities(count: int, lexicon: str, first: int = 0, ratio: float = 1) -> DataSet:
    """Generated Chinese sentences with people, organisations and places, in the words of a lexicon such as jieba's."""
    from ppkie.data.generated.entities import generate_entities

    fetch_if_missing(lexicon)
    path = find_config_file(lexicon)
    return DataSet([([generate_entities(seed, path) for seed in range(first, first + count)], ratio)])


def _generated_texts(count: int, first: int = 0, folds: Mapping[str, Any] | None = None) -> DataSet:
    """The texts of generated purchases `first` to `first + count`, each with its kind as its class."""
    return _data_set([([generate_text(seed) for seed in range(first, first + count)], 1)], folds, ())


DATASETS.register(_tagged_sentences, "TaggedSentences")
DATASETS.register(_text_table, "TextTable")
DATASETS.register(_form_lines, "FormLines")
DATASETS.register(_generated_posts, "GeneratedPosts")
DATASETS.register(_generated_sentences, "GeneratedSentences")
DATASETS.register(_generated_entities, "GeneratedEntities")
DATASETS.register(_generated_texts, "GeneratedTexts")


def _data_set(
    groups: Sequence[tuple[list[Passage], float]],
    folds: Mapping[str, Any] | None,
    classes: Sequence[str],
    wholes: Sequence[str] = (),
) -> DataSet:
    """Keep the folds, in which equal texts stay together, and spell each class one way.

    `wholes` has the text of each passage's whole document, whose pages then share a fold.
    """
    passages = [passage for group, _ in groups for passage in group]
    names = wholes or [each.text for each in passages]
    taken = construct(Folds, folds, "folds").of(passages, names) if folds else set(passages)
    spellings = {fold(name): name for name in [*reversed(passage_classes(passages)), *classes]}

    def respelled(passage: Passage) -> Passage:
        entities = [each._replace(label=spellings[fold(str(each.label))]) for each in passage.entities]
        return replace(passage, entities=entities, label=passage.label and spellings[fold(passage.label)])

    return DataSet([([respelled(each) for each in group if each in taken], ratio) for group, ratio in groups])


def _mapped(passage: Passage, class_map: Mapping[str, str]) -> Passage:
    names = {fold(name): other for name, other in class_map.items()}
    renamed = (each._replace(label=names.get(fold(str(each.label)), each.label)) for each in passage.entities)
    return replace(passage, entities=[each for each in renamed if each.label != "O"])


def _with_pictures(posts: Sequence[tuple[Passage, str | None]], data_dir: str | None, file: str) -> list[Passage]:
    """A post whose picture is missing or is no image keeps its text alone."""
    images = documents_in(Path(data_dir)) if data_dir else []
    by_name = {key: path for path in images for key in (path.stem, path.name)}
    passages, missing, damaged = [], 0, []
    for passage, name in posts:
        path = by_name.get(name or "")
        missing += bool(name and not path)
        try:
            passages.append(replace(passage, image_path=path) if path and image_size(path) else passage)
        except InputError:
            damaged.append(str(path))
            passages.append(passage)
    if missing:
        place = f"are missing from {data_dir}" if data_dir else "have no data_dir to come from"
        logger.warning(f"{file}: {missing:,} of {len(posts):,} pictures {place}: those posts use their text alone")
    if damaged:
        logger.warning(
            f"{len(damaged):,} pictures cannot be opened, such as {damaged[0]}: those posts use their text alone"
        )
    return passages


def _with_swaps(passages: Sequence[Passage], share: float) -> list[Passage]:
    """A share of the passages with pictures, the same each time, pass their pictures round."""
    if not 0 <= share <= 1:
        raise UsageError("swapped_pictures is a share, from 0 to 1")
    pictured = [at for at, passage in enumerate(passages) if passage.has_picture]
    chosen = np.random.default_rng(0).permutation(pictured)[: round(share * len(pictured))].tolist()
    swapped = list(passages)
    for at, other in zip(chosen, chosen[1:] + chosen[:1], strict=True):
        picture = passages[other]
        swapped[at] = replace(
            passages[at], image=picture.image, image_path=picture.image_path, is_own_picture=at == other
        )
    return swapped
