"""A document's own pages, as the content of a file. The same pages always give the same bytes."""

from __future__ import annotations

import io
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from ppkie.reading.files import DocumentPage, document_pages, stamp_of
from ppkie.reading.formats import HEAD, form_of
from ppkie.reading.images import opened_image
from ppkie.reading.pdf.rendering import opened_pdf
from ppkie.reading.suffixes import IMAGE_SUFFIXES
from ppkie.structures import Document, Region
from ppkie.utils import limits
from ppkie.utils.errors import InputError
from ppkie.utils.files import read_bytes

_TEXT_SUFFIXES = {"mail": ".eml", "msg": ".msg", "html": ".html"}
_QUALITY, _DOTS_AN_INCH, _WIDEST_INCHES = 92, 200, 8.5


class FileContent(NamedTuple):
    data: bytes
    suffix: str


def own_pages(document: Document) -> FileContent:
    """A whole file or attachment is given as it is, a region as a JPEG, and anything else as a PDF."""
    files = [(document.source, document.pages), *((each["source"], each["pages"]) for each in document.joined)]
    pages = [page for source, numbers in files for page in _pages(source, numbers)]
    region = document.region if len(document.pages) == 1 else None
    if region and len(pages) == 1:
        _picture(pages[0], region).save(picture := io.BytesIO(), "JPEG", quality=_QUALITY)
        return FileContent(picture.getvalue(), ".jpg")
    return (not document.joined and _whole(pages)) or FileContent(_pdf(pages, region), ".pdf")


def _pages(source: str, numbers: Sequence[int]) -> list[DocumentPage]:
    if not Path(source).is_file():
        raise InputError(f"{source}: there is no such file to copy")
    pages, _ = _listed(source, stamp_of(Path(source)))
    if not numbers or not all(0 < number <= len(pages) for number in numbers):
        raise InputError(f"{source}: it does not have the document's pages")
    return [pages[number - 1] for number in numbers]


@lru_cache(maxsize=2)
def _listed(source: str, _stamp: tuple[int, ...]) -> tuple[list[DocumentPage], Counter[str | None]]:
    """A file's pages, and how many each attachment has."""
    pages = document_pages(Path(source), source)
    return pages, Counter(page.attachment for page in pages)


def _whole(pages: Sequence[DocumentPage]) -> FileContent | None:
    """The file or the attachment, if these are all its pages."""
    first, place = pages[0].located()
    every, counts = _listed(first.source, stamp_of(Path(first.source)))
    if {page.attachment for page in pages} != {first.attachment} or len(pages) != counts[first.attachment]:
        return None
    if place.form == "text":  # which has no bytes of its own, unless it is all that its file holds
        data = read_bytes(first.source, limits.DOCUMENT_BYTES) if len(every) == 1 else b""
        suffix = _TEXT_SUFFIXES.get(form_of(data[:HEAD]))
        return FileContent(data, suffix) if suffix else None
    with first.opened() as file:
        data = file.read()
    # The content decides, since a sender may give an attachment any ending.
    if place.form in ("pdf", "xml"):
        return FileContent(data, f".{place.form}")
    if (suffix := PurePosixPath(first.attachment or first.source).suffix.lower()) in IMAGE_SUFFIXES:
        return FileContent(data, suffix)
    with opened_image(io.BytesIO(data), first.where) as image:
        return FileContent(data, ".jpg" if image.format in ("JPEG", "MPO") else f".{image.format}".lower())


def _pdf(pages: Sequence[DocumentPage], region: Region | None) -> bytes:
    """`region` is of the first page. PDFium and Pillow stamp their files with the time, and pypdf does not."""
    import pypdf

    writer = pypdf.PdfWriter()
    parts = [_pdf_of_picture(_picture(pages[0], region))] if region else []
    for _, run in groupby(pages[len(parts) :], lambda page: (page.source, page.attachment)):
        own = list(run)
        if own[0].located()[1].form == "xml":
            with own[0].opened() as file:
                writer.add_attachment(PurePosixPath(own[0].attachment or own[0].source).name, file.read())
        else:
            parts += _pdfs_of(own)
    if not parts:
        raise InputError(f"{pages[0].where}: e-invoices alone cannot be joined in one file")
    try:
        for page in (page for part in parts for page in pypdf.PdfReader(part).pages):
            writer.add_page(page)
        writer.write(joined := io.BytesIO())
    except (pypdf.errors.PyPdfError, RecursionError) as error:
        raise InputError(f"{pages[0].where}: its pages cannot be copied ({error})") from error
    return joined.getvalue()


def _pdfs_of(pages: Sequence[DocumentPage]) -> Iterator[io.BytesIO]:
    """Of one file. A PDF's pages keep their text, and PDFium mends and decrypts what pypdf would refuse."""
    import pypdfium2

    if pages[0].located()[1].form != "pdf":
        yield from (_pdf_of_picture(_picture(page)) for page in pages)
        return
    with pages[0].opened() as file, opened_pdf(file, pages[0].where) as whole, pypdfium2.PdfDocument.new() as part:
        part.import_pages(whole, [page.located()[1].at for page in pages])
        part.save(content := io.BytesIO())
    yield content


def _pdf_of_picture(picture: Image.Image) -> io.BytesIO:
    resolution = max(_DOTS_AN_INCH, min(picture.size) / _WIDEST_INCHES)
    picture.save(content := io.BytesIO(), "PDF", resolution=resolution, quality=_QUALITY)
    return content


def _picture(page: DocumentPage, region: Region | None = None) -> Image.Image:
    """A region is turned upright. The corners of one that lies askew are white, so that no neighbour shows."""
    picture = Image.fromarray(page.pixels())
    if region is None:
        return picture
    points = np.clip(region.points, 0, picture.size).round().astype(int)
    start, end = points.min(axis=0), points.max(axis=0)
    if (start == end).any():
        raise InputError(f"{page.where}: the document's region lies outside the page")
    picture = picture.crop((*start, *end))
    ImageDraw.Draw(mask := Image.new("1", picture.size)).polygon((points - start).ravel().tolist(), fill=1)
    return Image.composite(picture, Image.new("RGB", picture.size, "white"), mask).rotate(region.turn, expand=True)
