"""Reading a history, which may be of reviewed folders."""

from __future__ import annotations

import os
from contextlib import closing
from functools import cache
from pathlib import Path

from ppkie.collection.earlier import Earlier, earlier_in_file
from ppkie.collection.history import History
from ppkie.inference.extractor import Extractor
from ppkie.review.added_fields import AddedFields
from ppkie.review.contents import Contents
from ppkie.review.file_result import FileResult
from ppkie.review.folder_store import STORE_NAME, FolderStore
from ppkie.review.store import FileRow
from ppkie.review.summaries import FileSummary, file_summary
from ppkie.structures import Schema
from ppkie.utils.errors import InputError

_SQLITE = b"SQLite format 3\0"


def read_history(*paths: str | Path) -> History:
    """Reviewed folders or their stores, ppkie's exports, and tables such as a list of suppliers.

        extractor = Extractor(history=read_history("2026-01/", "suppliers.csv"))

    Nothing is changed and no OCR runs, so a review may be open meanwhile. Of two spellings, the later path's stands.
    """
    return History(each for path in map(Path, paths) for each in _earlier_in(path))


def store_of(path: Path) -> Path:
    """The file that a history's path stands for."""
    return path / STORE_NAME if path.is_dir() else path


def _earlier_in(path: Path) -> list[Earlier]:
    store = store_of(path)
    if not os.path.lexists(store):
        advice = f"run `ppkie review {path}` first, or name an export of it or the file that --store was given"
        raise InputError(f"{path} has not been reviewed: {advice}" if path.is_dir() else f"{path}: no such history")
    try:
        with store.open("rb") as file:
            is_store = file.read(len(_SQLITE)) == _SQLITE or store.name == STORE_NAME
    except OSError as error:
        raise InputError(f"{store}: {error.strerror}") from error
    return _earlier_in_store(store) if is_store else earlier_in_file(path)


def _earlier_in_store(path: Path) -> list[Earlier]:
    with closing(FolderStore(path, only_reads=True)) as store:
        files = sorted(store.all("files", FileRow.from_dict).values(), key=lambda file: (file.is_present, -file.order))
        names = {file.content: file.name for file in files}
        summaries = _summaries(store, list(names))
    present = {file.content for file in files if file.is_present}
    live = [each for own in summaries for each in own.documents if each.status not in ("dismissed", "failed")]
    has_confirmed = any(each.status == "confirmed" for each in live)
    # A store that was kept elsewhere does not say where its folder is.
    folder, found = path.parent if path.name == STORE_NAME else None, []
    for each in sorted(live, key=lambda each: each.corrected_at):
        file, is_gone = (folder or Path()) / names[each.contents[0]], present.isdisjoint(each.contents)
        # People empty a folder once it is booked.
        if each.status == "confirmed" or not is_gone:
            each.outline.source = str(file)
            found.append(Earlier(each.outline, each.status == "confirmed" or not has_confirmed, folder and file))
    return found


def _summaries(store: FolderStore, contents: list[str]) -> list[FileSummary]:
    """Those that a store of an earlier format lacks are made from its results and edits."""

    @cache
    def unchanged() -> AddedFields:
        fields = AddedFields(Extractor(pairs=False))
        if "model" in (store.get("options", ["flags"], dict)[0] or {}):
            fields.schema = Schema()  # another model's fields need not pass the checks of a purchase
        return fields

    def result_of(content: str) -> FileResult | None:
        return store.get("results", [content], FileResult.from_dict)[0]

    stored = store.all("summaries", FileSummary.from_dict)
    for content in (each for each in contents if each not in stored and result_of(each)):
        opened = Contents(store, unchanged().extractor, cache(result_of), History(), unchanged())
        stored[content] = file_summary(opened, content)
    return [stored[content] for content in contents if content in stored]
