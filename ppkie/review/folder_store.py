"""The one SQLite file of a folder's review. Each entry is compressed JSON, whose checksum shows any damage."""

from __future__ import annotations

import json
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ppkie.review.database import START_AGAIN, Database
from ppkie.review.errors import StoreError
from ppkie.review.migrations import from_format_1
from ppkie.review.store import Entry
from ppkie.utils.errors import UsageError
from ppkie.utils.private import make_database_private

FORMAT_VERSION = 3
STORE_NAME = ".ppkie-review.sqlite"
_APPLICATION_ID = int.from_bytes(b"ppkr", "big")
_TABLE = "CREATE TABLE entries (kind TEXT NOT NULL, key TEXT NOT NULL, value BLOB NOT NULL, PRIMARY KEY (kind, key))"


class FolderStore(Database):
    """It is checked whole before anything is written. One that `is_read_only` takes changes in memory alone.

    One that `only_reads` is read-only, and leaves even the file's rights as they are.
    """

    def __init__(self, path: Path, only_reads: bool = False) -> None:
        super().__init__(path, only_reads)
        try:
            # A change is on the disk before it is called saved. With no write-ahead log, the file alone holds all.
            self._rows("PRAGMA synchronous = EXTRA")
            if self.is_new:
                # Exclusive, so that another process waits for the table and does not find the file empty.
                with self.transaction("EXCLUSIVE"):
                    self._create()
            with self.transaction("DEFERRED"):
                version = self._checked_format()
                if not only_reads:
                    make_database_private(path)
                self._check_pages()
                if version > 1 and not only_reads:
                    self._check_entries()
            if self.is_read_only:
                self._go_on_in_memory()
            if version < FORMAT_VERSION:
                self._migrate()
        except BaseException:
            self.close()
            if self.is_new and not path.stat().st_size:
                path.resolve().unlink()
            raise

    def get(self, table: str, keys: Sequence[str], parse: Callable[[Any], Entry]) -> list[Entry | None]:
        found = [self._rows("SELECT value FROM entries WHERE kind = ? AND key = ?", table, key) for key in keys]
        with self._decoding():
            return [parse(json.loads(zlib.decompress(rows[0][0]))) if rows else None for rows in found]

    def all(self, table: str, parse: Callable[[Any], Entry]) -> dict[str, Entry]:
        rows = self._rows("SELECT key, value FROM entries WHERE kind = ?", table)
        with self._decoding():
            return {key: parse(json.loads(zlib.decompress(value))) for key, value in rows}

    def put(self, table: str, key: str, value: Any) -> None:
        if value is None:
            self._rows("DELETE FROM entries WHERE kind = ? AND key = ?", table, key)
        else:
            self._rows("REPLACE INTO entries VALUES (?, ?, ?)", table, key, zlib.compress(json.dumps(value).encode()))

    def _create(self) -> None:
        marks = f"PRAGMA application_id = {_APPLICATION_ID}", f"PRAGMA user_version = {FORMAT_VERSION}"
        for statement in (_TABLE, *marks):
            self._rows(statement)

    def _migrate(self) -> None:
        with self.transaction("EXCLUSIVE"), self._decoding():
            version = self._checked_format()  # another process may have been first
            if version == 1:
                self._create()
                from_format_1(self._rows, self)
            elif version == 2:
                # They lack what a history needs, and are made again.
                self._rows("DELETE FROM entries WHERE kind = 'summaries'")
                self._rows(f"PRAGMA user_version = {FORMAT_VERSION}")

    def _checked_format(self) -> int:
        application, version = self._value("PRAGMA application_id"), self._value("PRAGMA user_version")
        if not self._value("SELECT count(*) FROM sqlite_master"):
            raise StoreError(f"the review's store {self.path} is empty, so any work in it is lost: {START_AGAIN}")
        if application != _APPLICATION_ID:
            raise UsageError(f"{self.path} is another program's database: name another file with --store")
        if version > FORMAT_VERSION:
            raise UsageError(f"{self.path} has format {version}, and this ppkie knows {FORMAT_VERSION}: upgrade ppkie")
        return version

    def _check_entries(self) -> None:
        """SQLite's own check does not look inside a value."""
        with self._decoding():
            for (value,) in self._database.execute("SELECT value FROM entries"):
                zlib.decompress(value)
