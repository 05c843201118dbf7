"""Pictures of the pages that a labelling tool cannot open: those of PDFs, of mail, and a TIFF's later ones."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from PIL import Image

from ppkie.outputs.guard import writing
from ppkie.reading.files import read_image
from ppkie.structures import Record
from ppkie.utils.errors import InputError
from ppkie.utils.files import is_stream
from ppkie.utils.log import logger


def showable(records: Iterable[Record], tool: str, label_file: Path) -> Iterator[Record]:
    """The records that were read. The source of such a page becomes its picture, saved beside the label file."""
    names: Counter[tuple[str, int]] = Counter()
    hidden: list[str] = []
    for record in (record for record in records if record.error is None):
        if not (record.page > 1 or record.attachment or record.source.lower().endswith((".pdf", ".xml"))):
            yield record
        elif is_stream(label_file) or (pixels := _pixels(record)) is None:
            hidden.append(record.source)
        else:
            name = Path(record.source).name
            names[name.casefold(), record.page] += 1
            # Files of several folders may share a name.
            count = names[name.casefold(), record.page]
            picture = label_file.parent / f"{name}.page{record.page}{f'-{count}' * (count > 1)}.png"
            with writing(picture, os.path.realpath(record.source)) as temporary:
                pixels.save(temporary, "PNG", compress_level=3)
            yield replace(record, source=str(picture), page=1, attachment=None)
    if hidden:
        logger.warning(
            f"{tool} needs a picture of each page, so pages are left out ({len(hidden)}, from {hidden[0]} on)"
        )


def _pixels(record: Record) -> Image.Image | None:
    try:
        return Image.fromarray(read_image(record.source, record.page))
    except InputError:
        return None
