"""The files of the folder under review. None is ever changed, and none outside the folder is opened."""

from __future__ import annotations

import itertools
import os
import re
import stat
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ppkie.reading.files import document_pages
from ppkie.reading.folders import Unreadable, files_under
from ppkie.reading.suffixes import READ_SUFFIXES
from ppkie.review.store import FileRow
from ppkie.utils import limits
from ppkie.utils.errors import InputError, WriteError
from ppkie.utils.files import checksum, replacing

_NO_CONTENT = "!"  # with the reason after it, it stands in for the hash of a file that cannot be opened
_NOT_IN_A_NAME = re.compile(r'[\x00-\x1f<>:"|?*\ud800-\udfff]')
_LONGEST_STEM_BYTES = 150


class FileState(NamedTuple):
    sha256: str
    stamp: str


class ReviewFolder:
    def __init__(self, path: Path) -> None:
        self.path, self._real = path, Path(os.path.realpath(path))

    def scan(self, known: Mapping[str, FileState]) -> tuple[dict[str, FileState], Counter[str]]:
        """Each document by its name, and a count of the other files. Only new and changed files are hashed."""
        seen, left_out, depth = {}, Counter[str](), len(self.path.parts)
        for found in files_under(self.path):
            path = found.path if isinstance(found, Unreadable) else found
            name = "/".join(path.parts[depth:]) or "."
            if isinstance(found, Unreadable):
                seen[name] = FileState(_NO_CONTENT + found.error.removeprefix(f"{path}: "), "")
            elif path.suffix.lower() not in READ_SUFFIXES:
                left_out[path.suffix.lower()] += 1
            else:
                seen[name] = self._state(path, name, known.get(name))
        return seen, left_out

    def opened(self, name: str, sha256: str, stamp: str) -> Path:
        """The path of a file that is inside the folder, and still is what it was."""
        if sha256.startswith(_NO_CONTENT):
            raise InputError(f"{name}: {sha256.removeprefix(_NO_CONTENT)}")
        if self._state(self.path / name, name, FileState(sha256, stamp)).sha256 != sha256:
            raise InputError(f"{name}: the file has changed or moved")
        return self._inside(name)

    def add(self, name: str, content: bytes) -> str:
        """Write a dropped file under a free name, and give that name."""
        plain = Path(_NOT_IN_A_NAME.sub("_", re.split(r"[/\\]", name)[-1]).lstrip(". "))
        if plain.suffix.lower() not in READ_SUFFIXES:
            raise InputError(f"{name}: its ending is not that of an image, a PDF, a mail, a ZIP or an e-invoice")
        document_pages(content, name)
        stem = plain.stem.encode()[:_LONGEST_STEM_BYTES].decode(errors="ignore")
        names = (f"{stem}{f' ({number})' if number > 1 else ''}{plain.suffix}" for number in itertools.count(1))
        free = next(each for each in names if not os.path.lexists(self.path / each))
        try:
            with replacing(self.path / free) as temporary:
                temporary.write_bytes(content)
        except OSError as error:
            raise WriteError(error.errno, error.strerror, str(self.path / free)) from error
        return free

    def _state(self, path: Path, name: str, known: FileState | None) -> FileState:
        try:
            found = path.stat()
            stamp = f"{found.st_size} {found.st_mtime_ns} {found.st_ctime_ns}"
            if known and known.stamp == stamp:
                return known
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


def matched(rows: Sequence[FileRow], seen: Mapping[str, FileState]) -> tuple[list[FileRow], list[str]]:
    """The rows that change, and the names that need new ones. A file is known by its content, under any name."""
    unclaimed, changed, spare = dict(seen), [], defaultdict(list)
    for row in sorted(rows, key=lambda row: not row.is_present):
        if row.name in unclaimed and unclaimed[row.name].sha256 == row.sha256:
            now = row._replace(stamp=unclaimed.pop(row.name).stamp, is_present=True)
            changed += [now] if now != row else []
        else:
            spare[row.sha256].append(row)
    new = []
    for name, (sha256, stamp) in unclaimed.items():
        if spare[sha256] and not sha256.startswith(_NO_CONTENT):
            row = max(spare[sha256], key=lambda row: (row.is_present, row.has_edits))
            spare[sha256].remove(row)
            changed.append(row._replace(name=name, stamp=stamp, is_present=True))
        else:
            new.append(name)
    changed += [row._replace(is_present=False) for rows in spare.values() for row in rows if row.is_present]
    return changed, new
