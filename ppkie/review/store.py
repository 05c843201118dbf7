"""The one SQLite file of a review.

`files` has a row for each file that was ever in the folder, with the person's `edits`. A renamed file keeps its row.
`readings` has the `FileResult` of each content, for each extractor's hash (`reader`). The column `briefs` has the
file's `DocumentSummary`s, which are made from the two, and only make the list quick.
"""

from __future__ import annotations

import json
import os
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ppkie.review.database import START_AGAIN, Database, StoreError
from ppkie.review.edits import FileEdits
from ppkie.review.file_result import FileResult
from ppkie.review.summaries import DocumentSummary
from ppkie.structures import Record
from ppkie.utils.errors import UsageError
from ppkie.utils.private import make_database_private

FORMAT_VERSION = 1
STORE_NAME = ".ppkie-review.sqlite"
_APPLICATION_ID = int.from_bytes(b"ppkr", "big")
_TABLES = (
    """CREATE TABLE files (
        id INTEGER PRIMARY KEY AUTOINCREMENT, path BLOB NOT NULL, sha256 TEXT NOT NULL, stamp TEXT NOT NULL,
        is_present INTEGER NOT NULL, reader TEXT, briefs TEXT, edits TEXT)""",
    """CREATE TABLE readings (
        sha256 TEXT NOT NULL, reader TEXT NOT NULL, has_failed INTEGER NOT NULL, documents BLOB NOT NULL,
        records BLOB NOT NULL, PRIMARY KEY (sha256, reader))""",
)


class FileRow(NamedTuple):
    """`name` is the path from the folder. `stamp` changes with the file.

    `read_by` is the hash of the extractor that read it, and None until one has.
    """

    id: int
    name: str
    sha256: str
    stamp: str
    is_present: bool
    read_by: str | None = None
    has_edits: bool = False


class ReviewStore(Database):
    """It is checked whole before anything is written. One that `is_read_only` takes changes in memory alone."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        try:
            # A change is on the disk before it is called saved. With no write-ahead log, the file alone holds all.
            self._rows("PRAGMA synchronous = EXTRA")
            if self.is_new:
                self._create()
            with self.transaction("DEFERRED"):
                self._check_format()
                make_database_private(path)
                self._check_pages()
                self._check_rows()
            if self.is_read_only:
                self._go_on_in_memory()
        except BaseException:
            self.close()
            if self.is_new and not path.stat().st_size:
                path.resolve().unlink()
            raise

    def files(self, file_id: int | None = None) -> list[FileRow]:
        columns = "SELECT id, path, sha256, stamp, is_present, reader, edits IS NOT NULL FROM files"
        rows = (
            self._rows(f"{columns} ORDER BY id") if file_id is None else self._rows(f"{columns} WHERE id = ?", file_id)
        )
        with self._decoding():
            return [FileRow(row[0], os.fsdecode(row[1]), *row[2:]) for row in rows]

    def add_file(self, name: str, sha256: str, stamp: str) -> None:
        statement = "INSERT INTO files (path, sha256, stamp, is_present) VALUES (?, ?, ?, 1)"
        self._rows(statement, os.fsencode(name), sha256, stamp)

    def place_file(self, row: FileRow) -> None:
        statement = "UPDATE files SET path = ?, stamp = ?, is_present = ? WHERE id = ?"
        self._rows(statement, os.fsencode(row.name), row.stamp, row.is_present, row.id)

    def edits(self, file_id: int) -> FileEdits:
        ((text,),) = self._rows("SELECT edits FROM files WHERE id = ?", file_id)
        with self._decoding():
            return FileEdits() if text is None else FileEdits.from_dict(json.loads(text))

    def put_edits(self, file_id: int, edits: FileEdits) -> None:
        self._rows("UPDATE files SET edits = ? WHERE id = ?", json.dumps(edits.to_dict()), file_id)

    def summaries(self, file_id: int | None = None) -> dict[int, list[DocumentSummary]]:
        columns = "SELECT id, briefs FROM files"
        rows = self._rows(columns) if file_id is None else self._rows(f"{columns} WHERE id = ?", file_id)
        with self._decoding():
            return {
                each: [] if text is None else [*map(DocumentSummary.from_dict, json.loads(text))] for each, text in rows
            }

    def put_summaries(self, file_id: int, read_by: str, summaries: Sequence[DocumentSummary]) -> None:
        text = json.dumps([summary.to_dict() for summary in summaries])
        self._rows("UPDATE files SET reader = ?, briefs = ? WHERE id = ?", read_by, text, file_id)

    def result(self, sha256: str, read_by: str) -> FileResult | None:
        def column(name: str) -> Any:
            rows = self._rows(f"SELECT {name} FROM readings WHERE sha256 = ? AND reader = ?", sha256, read_by)
            return json.loads(zlib.decompress(rows[0][0])) if rows else None

        def records() -> list[Record]:
            with self._decoding():
                return [Record.from_dict(record) for record in column("records")]

        with self._decoding():
            documents = column("documents")
            return None if documents is None else FileResult.from_dict(documents, records)

    def put_result(self, sha256: str, read_by: str, result: FileResult) -> None:
        parts = result.to_dict(), [record.to_dict() for record in result.records]
        packed = (zlib.compress(json.dumps(part).encode()) for part in parts)
        self._rows("REPLACE INTO readings VALUES (?, ?, ?, ?, ?)", sha256, read_by, result.has_failed, *packed)

    def failed_contents(self, read_by: str) -> set[str]:
        return {row[0] for row in self._rows("SELECT sha256 FROM readings WHERE has_failed AND reader = ?", read_by)}

    def _create(self) -> None:
        # Exclusive, so that another process waits for the tables and does not find the file empty.
        with self.transaction("EXCLUSIVE"):
            marks = f"PRAGMA application_id = {_APPLICATION_ID}", f"PRAGMA user_version = {FORMAT_VERSION}"
            for statement in (*_TABLES, *marks):
                self._rows(statement)

    def _check_format(self) -> None:
        application, version = self._value("PRAGMA application_id"), self._value("PRAGMA user_version")
        if not self._value("SELECT count(*) FROM sqlite_master"):
            raise StoreError(f"the review's store {self.path} is empty, so any work in it is lost: {START_AGAIN}")
        if application != _APPLICATION_ID:
            raise UsageError(f"{self.path} is another program's database: name another file with --store")
        if version > FORMAT_VERSION:
            raise UsageError(f"{self.path} has format {version}, and this ppkie knows {FORMAT_VERSION}: upgrade ppkie")

    def _check_rows(self) -> None:
        """SQLite's own check does not look inside a value."""
        self.summaries()
        for row in self.files():
            if row.has_edits:
                self.edits(row.id)
        for (rowid,) in self._rows("SELECT rowid FROM readings"):
            ((documents, records),) = self._rows("SELECT documents, records FROM readings WHERE rowid = ?", rowid)
            with self._decoding():
                json.loads(zlib.decompress(documents))
                zlib.decompress(records)  # they are large, and their checksum will do
