"""The records of a run so far, on disk, so that the run can be resumed and need not hold them in memory.

The first line holds the run's settings. Each other line is `[key, record]`, and the key stands for the page's content.
Lines are only ever added, and of two with one key the later counts.
"""

from __future__ import annotations

import json
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import IO, Any

from ppkie.inference.jobs.contents import Contents
from ppkie.inference.jobs.plan import Job
from ppkie.structures import Record
from ppkie.utils.errors import UsageError
from ppkie.utils.files import writing_to

Entry = tuple[str, dict[str, Any]]  # a key, which is empty where the record must not be taken up again, and the record
_WITHOUT_PAIRS = "without pairs"
NO_RECORD = (ValueError, KeyError, TypeError, AttributeError, ArithmeticError)  # from parsing what is none


class Journal:
    """The record of each of the `jobs`, by its index.

    `file` is open for reading and appending bytes. With `contents` it starts as `lines_of` gives it, and the records
    that it holds are taken up for the jobs that read the same. Without, it is a scratch file.
    """

    def __init__(self, file: IO[bytes], jobs: Sequence[Job], contents: Contents | None = None) -> None:
        self._file, self._jobs, self._contents = file, jobs, contents
        self.failed: set[int] = set()
        kept = self._places_by_key() if contents else {}
        self._places = [kept.pop(key, None) for key in (contents.keys if contents else [""] * len(jobs))]
        self.departed = len(kept)  # pages that were read, and are no longer among the jobs

    def add(self, at: int, record: Record, has_pairs: bool = True) -> None:
        contents = self._contents
        key = contents.keys[at] if contents and record.error is None and contents.is_unchanged(at) else ""
        with writing_to(self._file.name if contents else tempfile.gettempdir()):
            self._places[at] = self._file.seek(0, 2)
            self._file.write(_line([key, record.to_dict() | ({} if has_pairs else {_WITHOUT_PAIRS: True})]))
            self._file.flush()
        if record.error is not None:
            self.failed.add(at)

    def has_read(self, at: int) -> bool:
        return self._places[at] is not None and at not in self.failed

    def has_read_any(self) -> bool:
        return any(map(self.has_read, range(len(self._jobs))))

    def record(self, at: int) -> Record:
        return Record.from_dict(self._entry(at)[1])

    def has_pairs(self, at: int) -> bool:
        """A run whose outputs show no pairs finds none."""
        return _WITHOUT_PAIRS not in self._entry(at)[1]

    def entries(self) -> Iterator[Entry]:
        """Each job's key and record, once all are in."""
        return map(self._entry, range(len(self._jobs)))

    def _entry(self, at: int) -> Entry:
        place = self._places[at]
        assert place is not None
        self._file.seek(place)
        key, record = json.loads(self._file.readline())
        return key, _renamed(record, self._jobs[at].source)

    def _places_by_key(self) -> dict[str, int]:
        self._file.seek(0)
        places, place = {}, len(self._file.readline())
        # A kill or a full disk may have cut the last line off.
        while (line := self._file.readline()).endswith(b"\n"):
            try:
                key, record = json.loads(line)
                if key:
                    Record.from_dict(record)
                    places[key] = place
            except NO_RECORD as error:
                raise UsageError(f"--resume: {self._file.name} is damaged: run without --resume") from error
            place += len(line)
        self._file.truncate(place)
        return places


def lines_of(settings: Mapping[str, Any], entries: Iterable[Entry]) -> Iterator[bytes]:
    """The content of a journal."""
    yield _line(settings)
    yield from map(_line, entries)


def _line(content: object) -> bytes:
    return json.dumps(content).encode() + b"\n"


def _renamed(record: dict[str, Any], source: str) -> dict[str, Any]:
    """With the name that its file has now. An e-invoice's name starts with that of its file."""
    if (invoice := record.get("e_invoice")) and invoice["source"].startswith(record["source"]):
        invoice["source"] = source + invoice["source"].removeprefix(record["source"])
    return record | {"source": source}
