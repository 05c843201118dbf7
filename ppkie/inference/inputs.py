"""Whatever a user points at, as pages."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import cast

import numpy as np
from PIL import Image

from ppkie.data.readers import is_label_source, read_labels
from ppkie.inference.open_files import OpenFile, content_of, file_name, is_in_text_mode, stream_of
from ppkie.reading.files import DocumentPage, document_pages, without_unread
from ppkie.reading.folders import Unreadable, files_under, with_saved_results
from ppkie.reading.images import array_image, displayed, image_size
from ppkie.reading.suffixes import READ_SUFFIXES
from ppkie.structures import Page
from ppkie.utils import limits
from ppkie.utils.errors import InputError

Source = str | os.PathLike[str] | bytes | OpenFile | np.ndarray | Image.Image | Page
Sources = Source | Iterable[Source]

_BYTES = bytes | bytearray | memoryview


def each_source(*given: Sources) -> Iterator[Source]:
    """The sources in order, with those of a list or a generator in its place. What is none fails when it is read."""
    for each in given:
        if isinstance(each, np.ndarray):
            is_one = each.ndim != 1 or each.dtype.kind not in "OU"  # else paths, as in a data frame's column
        else:
            is_one = isinstance(each, str | os.PathLike | _BYTES | Page | Mapping) or stream_of(each) is not None
        yield from cast("Iterable[Source]", [each] if is_one or not isinstance(each, Iterable) else each)


def source_name(source: Sources) -> str:
    if isinstance(source, str | os.PathLike):
        return os.fspath(source)
    if stream_of(source) is not None:
        return file_name(source)
    return source.source if isinstance(source, Page) else f"<{type(source).__name__}>"


def is_folder_of_documents(source: Source) -> bool:
    # Unlike `Path.is_dir`, this does not raise for a name that is too long or out of reach.
    return isinstance(source, str | os.PathLike) and os.path.isdir(source) and not is_label_source(Path(source))  # noqa: PTH112


def expanded(source: Source, left_out: Counter[str] | None = None) -> list[Source | Unreadable]:
    """A folder's documents, those of its subfolders included. Anything else stands for itself.

    `left_out` counts the folder's other files, by their endings.
    """
    if not is_folder_of_documents(source):
        return [source]
    found = list(files_under(Path(source_name(source))))
    files = [file for file in found if isinstance(file, Path)]
    chosen = with_saved_results({file for file in files if file.suffix.lower() in READ_SUFFIXES}, files)
    if left_out is not None:
        left_out.update(file.suffix.lower() for file in files if file not in chosen)
    documents: list[Source | Unreadable] = [file for file in found if isinstance(file, Unreadable) or file in chosen]
    if not documents:
        raise InputError(f"{source_name(source)}: the folder holds no images or PDFs, and no mail or e-invoices")
    return documents


def loaded(page: Page | DocumentPage) -> Page:
    """The page with its pixels, and no new boxes."""
    return page if isinstance(page, Page) else Page(source=page.source, number=page.number, image=page.pixels())


def unloaded_pages(source: Source, data_dir: str | Path | None = None) -> Iterator[Page | DocumentPage]:
    """The pages of one file or object, for a `PageReader`. No image or PDF is decoded yet."""
    name = source_name(source)
    if isinstance(source, Page):
        yield replace(source.without_labels(), image=None if source.image is None else array_image(source.image))
    elif isinstance(source, np.ndarray):
        yield Page(source=name, image=array_image(source))
    elif isinstance(source, Image.Image):
        try:
            yield Page(source=name, image=displayed(source))
        except OSError as error:
            raise InputError(f"{name}: the image is damaged or cut off") from error
    elif isinstance(source, str | os.PathLike) and _holds_labels(Path(source)):
        pages = read_labels(Path(source), data_dir=data_dir, labelled=False)
        if not pages:
            raise InputError(f"{name}: the file holds no pages")
        yield from map(_with_size, pages)
    else:
        yield from document_pages(_file_or_bytes(source, name), name)


def one_page(source: Sources, advice: str = "give one") -> Page | DocumentPage:
    pages: list[Page | DocumentPage] = []
    for file in (file for each in each_source(source) for file in expanded(each)):
        if isinstance(file, Unreadable):
            raise InputError(file.error)
        pages += without_unread(list(unloaded_pages(file)))
        if len(pages) > 1:
            raise InputError(f"{source_name(source)} has several pages: {advice}")
    if not pages:
        raise InputError(f"{source_name(source)}: it is empty")
    return pages[0]


def _file_or_bytes(source: object, name: str) -> Path | bytes:
    if isinstance(source, str | os.PathLike):
        return Path(source)
    if isinstance(source, _BYTES):
        return bytes(source)
    if stream_of(source) is None:
        raise InputError(f"{name}: this is no document; give a path, an open file, bytes, an image or a Page")
    if is_in_text_mode(source):
        raise InputError(f"{name}: the file is open in text mode; open it with 'rb'")
    return content_of(source, limits.DOCUMENT_BYTES)


def _holds_labels(path: Path) -> bool:
    return (path.suffix.lower() not in READ_SUFFIXES or os.path.isdir(path)) and is_label_source(path)  # noqa: PTH112


def _with_size(page: Page) -> Page:
    """A label file may not state the page's size. Then its image does, or else its boxes."""
    if page.width and page.height:
        return page
    try:
        width, height = image_size(page.image_path) if page.image_path else (0, 0)
    except InputError:
        width, height = 0, 0
    if not width:
        width, height = np.ceil(page.points.max(axis=(0, 1), initial=0)).astype(int).tolist()
    return replace(page, width=width, height=height)
