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
from ppkie.utils.log import logger

_SQLITE = b"SQLite format 3\0"


def read_history(*paths: str | Path, locale: str | None = None, of_store: Path | None = None) -> History:
    """Reviewed folders or their stores, ppkie's exports, and tables such as a list of suppliers.

        extractor = Extractor(history=read_history("2026-01/", "suppliers.csv"))

    Nothing is changed and no OCR runs, so a review may be open meanwhile. Of two spellings, the later path's stands.
    A reviewed folder brings the histories that it keeps. `locale` decides a table's dates where they leave that open.
    `of_store` is the review that asks, which none of them may keep.
    """
    own, read = of_store and of_store.resolve(), dict[Path, list[Earlier]]()

    def add(path: Path, within: tuple[Path, ...]) -> None:
        if (store := store_of(path).resolve()) == own and within:
            raise InputError(f"{within[0]} has this review as its history, so it cannot be this review's history too")
        if store == own or store in read or store in (store_of(each).resolve() for each in within):
            return
        earlier, kept = _earlier_in(path, locale)
        for each in kept:
            if store_of(each).exists():
                add(each, (*within, path))
            else:
                logger.warning(f"{path} keeps the history {each}, which is gone: name its new place with --history")
        read[store] = earlier

    for path in paths:
        add(Path(path), ())
    return History(each for earlier in read.values() for each in earlier)


def store_of(path: Path) -> Path:
    """The file that a history's path stands for."""
    return path / STORE_NAME if path.is_dir() else path


def _earlier_in(path: Path, locale: str | None) -> tuple[list[Earlier], list[Path]]:
    """With the histories that it keeps."""
    store = store_of(path)
    if not os.path.lexists(store):
        advice = f"run `ppkie review {path}` first, or name an export of it or the file that --store was given"
        raise InputError(f"{path} has not been reviewed: {advice}" if path.is_dir() else f"{path}: no such history")
    try:
        with store.open("rb") as file:
            is_store = file.read(len(_SQLITE)) == _SQLITE or store.name == STORE_NAME
    except OSError as error:
        raise InputError(f"{store}: {error.strerror}") from error
    return _earlier_in_store(store) if is_store else (earlier_in_file(path, locale), [])


def _earlier_in_store(path: Path) -> tuple[list[Earlier], list[Path]]:
    with closing(FolderStore(path, only_reads=True)) as store:
        files = sorted(store.all("files", FileRow.from_dict).values(), key=lambda file: (file.is_present, -file.order))
        names = {file.content: file.name for file in files}
        summaries, flags = _summaries(store, list(names)), store.get("options", ["flags"], dict)[0] or {}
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
            teaches, paid_by = each.status == "confirmed" or not has_confirmed, "" if each.not_paid_by else each.paid_by
            found.append(Earlier(each.outline, teaches, folder and file, paid_by))
    return found, [*map(Path, flags.get("history", ()))]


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
