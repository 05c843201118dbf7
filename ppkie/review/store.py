"""What a review keeps: tables of JSON by key. They are the same in a folder's SQLite file and in a browser.

| Table | Key | Value |
|---|---|---|
| files | A file's id | Its `FileRow` |
| results | A content | Its `FileResult` |
| records | The id of a `Part` | The `Record` of that page, or of that drawn region |
| edits | A content | The person's `FileEdits`. Of all the tables, only this cannot be made again. |
| regrouped | A content | What was read again: in parts that a person has grouped, by habits, or for added fields |
| summaries | A content | Its `FileSummary`, which makes the list quick |
| options | An option's name | The added fields, and how a folder's files are read |
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, Protocol, TypeVar

Entry = TypeVar("Entry")
CONTENT_DIGITS = 20  # of a file's SHA-256, as its content's key


class FileRow(NamedTuple):
    """A file that is or was in the review. Copies have the same `content`, and a file that is left out has none.

    `name` is its path from the folder, `order` tells when it came, and `stamp` changes with the file.
    `is_cleared` says that a person has put away the row which tells that it is left out, a copy or gone.
    """

    id: str
    order: float
    name: str
    sha256: str
    content: str
    stamp: str = ""
    is_present: bool = True
    is_cleared: bool = False

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> FileRow:
        return cls(*(data[name] for name in cls._fields))


class Store(Protocol):
    """`parse` makes an object of an entry's JSON. Putting None removes the entry."""

    def get(self, table: str, keys: Sequence[str], parse: Callable[[Any], Entry]) -> list[Entry | None]: ...

    def all(self, table: str, parse: Callable[[Any], Entry]) -> dict[str, Entry]: ...

    def put(self, table: str, key: str, value: Any) -> None: ...

    def transaction(self) -> AbstractContextManager[None]:
        """All of the block's writes are kept, or none."""

    def outside_changes(self) -> int:
        """A number that changes when another process writes."""
