"""The files of the folder under review. None is ever changed, and none outside the folder is opened."""

from __future__ import annotations

import itertools
import os
import re
import stat
from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ppkie.reading.folders import Unreadable, files_under
from ppkie.reading.suffixes import READ_SUFFIXES
from ppkie.review.errors import MOVED_ADVICE
from ppkie.review.store import CONTENT_DIGITS, FileRow
from ppkie.utils import limits
from ppkie.utils.errors import InputError, WriteError
from ppkie.utils.files import checksum, replacing, short_hash

_NO_CONTENT = "!"  # with the reason after it, it stands in for the hash of a file that cannot be opened
_NOT_IN_A_NAME = re.compile(r'[\x00-\x1f<>:"|?*\ud800-\udfff]')
_LONGEST_STEM_BYTES = 150


class FileState(NamedTuple):
    sha256: str
    stamp: str


class ReviewFolder:
    def __init__(self, path: Path) -> None:
        self.path, self._real = path, Path(os.path.realpath(path))

    def scan(self, known: Mapping[str, FileRow], wanted: Container[str] = ()) -> dict[str, FileState]:
        """Each file by its name. Only new and changed documents are hashed, and others only if they are `wanted`."""
        if not self.path.is_dir():
            raise InputError(f"{self.path} was moved, renamed or deleted: {MOVED_ADVICE}")
        seen, depth = {}, len(self.path.parts)
        for found in files_under(self.path):
            path = found.path if isinstance(found, Unreadable) else found
            name = "/".join(path.parts[depth:]) or "."
            if isinstance(found, Unreadable):
                seen[name] = FileState(_NO_CONTENT + found.error.removeprefix(f"{path}: "), "")
            elif path.suffix.lower() in READ_SUFFIXES or name in wanted or (name in known and known[name].content):
                seen[name] = self._state(name, known.get(name))
            else:
                seen[name] = FileState("", "")
        return seen

    def is_as_it_was(self, file: FileRow) -> bool:
        return file.sha256.startswith(_NO_CONTENT) or self._state(file.name, file).sha256 == file.sha256

    def opened(self, file: FileRow) -> Path:
        """The path of a file that is inside the folder, and still is what it was."""
        if file.sha256.startswith(_NO_CONTENT):
            raise InputError(f"{file.name}: {file.sha256.removeprefix(_NO_CONTENT)}")
        if not self.is_as_it_was(file):
            raise InputError(f"{file.name}: the file has changed or moved")
        return self._inside(file.name)

    def add(self, name: str, content: bytes) -> str:
        """Write a dropped file under a free name, and give that name."""
        plain = Path(_NOT_IN_A_NAME.sub("_", re.split(r"[/\\]", name)[-1]).lstrip(". "))
        stem = plain.stem.encode()[:_LONGEST_STEM_BYTES].decode(errors="ignore") or "file"
        names = (f"{stem}{f' ({number})' if number > 1 else ''}{plain.suffix}" for number in itertools.count(1))
        free = next(each for each in names if not os.path.lexists(self.path / each))
        try:
            with replacing(self.path / free) as temporary:
                temporary.write_bytes(content)
        except OSError as error:
            raise WriteError(error.errno, error.strerror, str(self.path / free)) from error
        return free

    def _state(self, name: str, known: FileRow | None) -> FileState:
        try:
            found = (self.path / name).stat()
            stamp = f"{found.st_size} {found.st_mtime_ns} {found.st_ctime_ns}"
            if known and known.stamp == stamp:
                return FileState(known.sha256, stamp)
            if not stat.S_ISREG(found.st_mode):
                raise InputError("it is not a plain file")
            limits.DOCUMENT_BYTES.check(found.st_size, name)
            return FileState(checksum(self._inside(name)), stamp)
        except OSError as error:
            return FileState(f"{_NO_CONTENT}{error.strerror}", "")
        except InputError as error:
            return FileState(_NO_CONTENT + str(error).removeprefix(f"{name}: "), "")

    def _inside(self, name: str) -> Path:
        real = Path(os.path.realpath(self.path / name))
        if not real.is_relative_to(self._real):
            raise InputError(f"{name}: it is a link that leads out of the folder, so copy the file in")
        return real


def content_key(name: str, sha256: str) -> str:
    """Files that cannot be opened are no copies of each other."""
    return short_hash([name, sha256]) if sha256.startswith(_NO_CONTENT) else sha256[:CONTENT_DIGITS]


def matched(rows: Sequence[FileRow], seen: Mapping[str, FileState]) -> list[FileRow]:
    """The rows that change, and new ones. A file is known by its content, under any name."""
    unclaimed, changed, spare = dict(seen), [], defaultdict(list)

    def present(row: FileRow, name: str, stamp: str) -> FileRow:
        return row._replace(name=name, stamp=stamp, is_present=True, is_cleared=row.is_cleared and row.is_present)

    for row in sorted(rows, key=lambda row: (not row.is_present, row.order)):
        if row.name in unclaimed and unclaimed[row.name].sha256 == row.sha256:
            now = present(row, row.name, unclaimed.pop(row.name).stamp)
            changed += [now] if now != row else []
        else:
            spare[row.sha256].append(row)
    numbers = itertools.count(int(max((row.order for row in rows), default=0)) + 1)
    for name, (sha256, stamp) in unclaimed.items():
        if sha256 and not sha256.startswith(_NO_CONTENT) and spare[sha256]:
            changed.append(present(spare[sha256].pop(0), name, stamp))
        else:
            number = next(numbers)
            changed.append(FileRow(str(number), number, name, sha256, content_key(name, sha256), stamp))
    return changed + [
        row._replace(is_present=False, is_cleared=False) for own in spare.values() for row in own if row.is_present
    ]
