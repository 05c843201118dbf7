"""FUNSD (a JSON file for each form) and XFUND (one for each split), which describe boxes alike."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ppkie.data.readers import values
from ppkie.data.readers.draft import Draft, LabelFile


def recognises_funsd(value: Any) -> bool:
    return "form" in values.keys_of(value)


def recognises_xfund(value: Any) -> bool:
    return "documents" in values.keys_of(value)


def funsd_drafts(value: Any, where: str, file: LabelFile) -> Iterator[Draft]:
    entries = values.sequence(values.mapping(value, "a page").get("form"), "'form'")
    yield Draft(where, entries, implied_image=file.paired_image("images", ".png"))


def xfund_drafts(value: Any, where: str, file: LabelFile) -> Iterator[Draft]:
    # The images of zh.train.json come in an archive that unpacks to zh.train/.
    folders = [file.folder, file.folder / file.path.stem, file.folder / "images"]
    documents = values.sequence(values.mapping(value, "the file").get("documents"), "'documents'")
    for number, document in enumerate(documents, 1):
        where = f"{file.path}: page {number}"
        with file.reporter.at(where):
            page = values.mapping(document, "a document")
            image = values.mapping(page.get("img") or {}, "'img'")
            entries = values.sequence(page.get("document"), "'document'")
            yield Draft(where, entries, image.get("fname"), image.get("width"), image.get("height"), folders=folders)
