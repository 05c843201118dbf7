"""Filing a copy of each document in a folder, under a name that says what it is."""

from __future__ import annotations

import hashlib
import itertools
import os
import re
import stat
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from ppkie.collection.periods import date_field
from ppkie.outputs.file_names import DEFAULT_NAME, NameTemplate
from ppkie.outputs.guard import check_writable, only_writer
from ppkie.outputs.ledger import is_own, remember
from ppkie.outputs.own_pages import FileContent, own_pages
from ppkie.reading.folders import FILED_LIST, note_filed
from ppkie.structures import Document, Schema
from ppkie.structures.schema_config import purchase_fields
from ppkie.utils.errors import InputError, UsageError
from ppkie.utils.files import checksum, replacing
from ppkie.utils.log import logger

_MADE_BY = "filing"
_NUMBER = re.compile(r" \(\d+\)(?=/|\.\w+$)")


def file_into(
    documents: Iterable[Document],
    folder: str | Path,
    template: str | None = DEFAULT_NAME,
    *,
    schema: Schema | None = None,
    read: Iterable[str | Path] | None = None,
) -> list[Path]:
    """Write a copy of each document's own pages, and give their paths. Only a failed input has none.

        file_into(documents, "filed/", "{year}/{category}/{date} {merchant_name}")

    No file is overwritten. A copy that is there already stays, and is renamed if its values have changed.
    `template` may name the fields of `schema`, or without one those of a purchase and any that a document has.
    Where `folder` lies in one of the folders `read`, by default the documents' own, reading that skips the copies.
    If a document's file is gone, the others are filed, and `InputError` is raised at the end.
    """
    if schema is None or read is None:
        documents = list(documents)
        read = {Path(each.source).parent for each in documents} if read is None else read
    folder = Path(folder)
    name_of = _template(template, schema, documents)
    _check_folder(folder)
    paths, errors = [], []
    with only_writer(folder / "copies"):
        filing = _Filing(folder, any(_real(each) in _real(folder).parents for each in read))
        for document in (each for each in documents if each.error is None):
            try:
                paths.append(filing.add(own_pages(document), name_of(document), document))
            except InputError as error:
                errors.append(error)
                logger.error(f"not filed: {error}")
    if errors:
        raise InputError(f"{len(paths):,} of {len(paths) + len(errors):,} documents were filed: {errors[0]}")
    return paths


def check_filing(folder: Path, template: str | None, schema: Schema, inputs: Iterable[str | Path] = ()) -> None:
    """Raise `UsageError` before the work starts. `inputs` are the files and folders to be read."""
    _template(template, schema, ())
    _check_folder(folder)
    if _real(folder) in map(_real, inputs):
        raise UsageError(f"the copies would lie among their originals in {folder}: name another, as {folder / 'filed'}")


def _template(template: str | None, schema: Schema | None, documents: Iterable[Document]) -> NameTemplate:
    template = DEFAULT_NAME if template is None else template
    if schema is None:
        return NameTemplate(template, {*purchase_fields(), *(name for each in documents for name in each.fields)})
    if template == DEFAULT_NAME and not schema.is_purchase:
        template = " ".join(f"{{{name}}}" for name in schema.decisive[:3]) or "{source}"
    date = "date"
    with suppress(UsageError):  # then `{year}` is unknown
        date = date_field(schema)
    return NameTemplate(template, schema.fields, date)


def _check_folder(folder: Path) -> None:
    if os.path.lexists(folder) and not folder.is_dir():
        raise UsageError(f"{folder} is no folder, so no copies can be filed in it")
    check_writable(folder)


def _real(path: str | Path) -> Path:
    return Path(os.path.realpath(path))


def _folded(name: str) -> str:
    """The same for names that some disks take for one."""
    return unicodedata.normalize("NFC", name).casefold()


class _Filing:
    """A copy is known by its content, so the folder needs no index. `is_read` says that it lies among the inputs."""

    def __init__(self, folder: Path, is_read: bool) -> None:
        self._folder, self._has_list = folder, is_read or (folder / FILED_LIST).is_file()
        self._entries: dict[Path, dict[str, str]] = defaultdict(dict)  # of each subfolder, by their folded names
        self._numbers: dict[tuple[Path, str], Iterator[int]] = defaultdict(lambda: itertools.count(1))
        # The files that were there before, and that no document has claimed yet. Few ever need a checksum.
        self._by_size: dict[int, list[Path]] = defaultdict(list)
        self._by_checksum: dict[str, list[Path]] = defaultdict(list)
        for parent, folders, files in os.walk(folder):
            self._entries[Path(parent)] = {_folded(name): name for name in (*folders, *files)}
            for path in (Path(parent, name) for name in sorted(files, key=lambda name: (len(name), name))):
                with suppress(OSError):
                    if stat.S_ISREG((found := path.lstat()).st_mode):
                        self._by_size[found.st_size].append(path)

    def add(self, content: FileContent, names: list[str], document: Document) -> Path:
        source, is_repeat = Path(document.source), any(each.code == "duplicate" for each in document.warnings)
        same, wanted = self._holding(content.data), _plain("/".join(names) + content.suffix)
        earlier = next((each for each in same if _plain(each.relative_to(self._folder).as_posix()) == wanted), None)
        if earlier:
            same.remove(earlier)
            return earlier
        parent = self._folder
        for name in names[:-1]:
            parent = self._subfolder(parent, name)
        path = self._free(parent, names[-1], content.suffix)
        if self._has_list:
            note_filed(self._folder, path, len(content.data))
        # What holds a repeat's bytes may be its original's copy, from another period.
        renamed = (each for each in same if not is_repeat and is_own(each, _MADE_BY) and not each.samefile(source))
        if earlier := next(renamed, None):
            same.remove(earlier)
            self._move(earlier, path)
        else:
            with replacing(path) as temporary:
                temporary.touch(source.stat().st_mode & 0o666 | 0o600)  # a private original has a private copy
                temporary.write_bytes(content.data)
        remember(path, _MADE_BY)
        return path

    def _holding(self, data: bytes) -> list[Path]:
        for path in self._by_size.pop(len(data), ()):
            with suppress(OSError):
                self._by_checksum[checksum(path)].append(path)
        return self._by_checksum[hashlib.sha256(data).hexdigest()]

    def _subfolder(self, parent: Path, name: str) -> Path:
        """A link or a file of that name is passed over, since a link may lead anywhere."""
        for numbered in map(_numbered, itertools.repeat(name), itertools.count(1)):
            path = parent / self._entries[parent].setdefault(_folded(numbered), numbered)
            if not os.path.lexists(path) or (path.is_dir() and _real(path) == _real(parent) / path.name):
                break
        path.mkdir(exist_ok=True)
        return path

    def _free(self, parent: Path, stem: str, suffix: str) -> Path:
        names = (_numbered(stem, number) + suffix for number in self._numbers[parent, _folded(stem + suffix)])
        taken = self._entries[parent]
        name = next(each for each in names if _folded(each) not in taken and not os.path.lexists(parent / each))
        taken[_folded(name)] = name
        return parent / name

    def _move(self, old: Path, new: Path) -> None:
        old.rename(new)
        with suppress(OSError):  # which ends it at the first folder that is not empty
            for parent in itertools.takewhile(lambda each: each != self._folder, old.parents):
                parent.rmdir()


def _numbered(name: str, number: int) -> str:
    return name if number == 1 else f"{name} ({number})"


def _plain(path: str) -> str:
    return _folded(_NUMBER.sub("", path))
