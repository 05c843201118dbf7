"""A private SQLite file, whose every failure is told with its path and with what to do."""

from __future__ import annotations

import os
import sqlite3
import stat
import threading
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from ppkie.review.errors import MOVED_ADVICE, StoreError
from ppkie.utils.private import create_private

_BUSY_SECONDS = 10
_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
START_AGAIN = "put a backup in its place, or move it away to start a new review without its corrections"
# By SQLite's words, since Python 3.10 gives no codes. Any other failure of our statements is damage.
_ADVICE = {
    "disk is full": "make room on its disk",
    "I/O error": "see that its disk has room and is still connected",
    "readonly": "allow writing to it and to its folder",
    "locked": "try again when the other program that uses it has finished",
    "unable to open": "see that it is a file which you may read, or name another with --store",
}
_BAD_CONTENT = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError, zlib.error)


class Database:
    """Threads take turns by `lock`, and processes by SQLite's own locks. `is_new` says that the file was just made."""

    def __init__(self, path: Path, only_reads: bool = False) -> None:
        self.path, self.lock, real = path, threading.RLock(), path.resolve()
        try:
            self.is_new = not only_reads and create_private(real)
            # By its mode too, which does not stop the superuser. Writing needs a journal in the folder.
            may_write = real.stat().st_mode & _WRITABLE and os.access(real, os.W_OK) and os.access(real.parent, os.W_OK)
        except OSError as error:
            advice = "name a file elsewhere with --store"
            raise StoreError(f"the review cannot be kept in {path} ({error.strerror}): {advice}") from error
        self.is_read_only = only_reads or not may_write
        address = f"{real.as_uri()}?mode={'ro' if self.is_read_only else 'rw'}"
        with self._explaining_errors():
            self._database = sqlite3.connect(
                address, _BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=True
            )

    def close(self) -> None:
        with self.lock:
            self._database.close()

    @contextmanager
    def transaction(self, kind: str = "IMMEDIATE") -> Iterator[None]:
        """All of the block's writes are kept, or none. A `DEFERRED` one only reads."""
        with self.lock, self._explaining_errors():
            self._database.execute(f"BEGIN {kind}")
            try:
                yield
                self._database.execute("COMMIT")
            finally:
                if self._database.in_transaction:
                    self._database.execute("ROLLBACK")

    def outside_changes(self) -> int:
        """A number that changes when another process writes."""
        return self._value("PRAGMA data_version")

    def _check_pages(self) -> None:
        if self._value("PRAGMA integrity_check(1)") != "ok":
            raise self._damaged("its pages do not fit together")
        # SQLite reads the missing end of a page as zeros.
        if self.path.stat().st_size < self._value("PRAGMA page_count") * self._value("PRAGMA page_size"):
            raise self._damaged("its end is missing")

    def _go_on_in_memory(self) -> None:
        copy = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        with self._explaining_errors(), closing(self._database) as original:
            original.backup(copy)
        self._database = copy

    def _rows(self, statement: str, *values: object) -> list[Any]:
        with self.lock, self._explaining_errors():
            return self._database.execute(statement, values).fetchall()

    def _value(self, statement: str) -> Any:
        return self._rows(statement)[0][0]

    @contextmanager
    def _decoding(self) -> Iterator[None]:
        """For a block that makes objects of stored rows."""
        try:
            yield
        except _BAD_CONTENT as error:
            raise self._damaged("a row of it cannot be read") from error

    @contextmanager
    def _explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if not self.path.exists():
                raise StoreError(f"the review's store {self.path} was moved with its folder: {MOVED_ADVICE}") from error
            reason = str(error).partition(" with text ")[0].partition("\n")[0][:80]  # the rest quotes the row
            advice = next((advice for words, advice in _ADVICE.items() if words in reason), None)
            if advice is None:
                raise self._damaged(reason) from error
            raise StoreError(f"the review's store {self.path} cannot be used ({reason}): {advice}") from error

    def _damaged(self, reason: str) -> StoreError:
        return StoreError(f"the review's store {self.path} is damaged ({reason}), and is left as it is: {START_AGAIN}")
