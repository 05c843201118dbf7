"""Which files ppkie wrote, so that it can tell its own untouched output from a file that holds somebody's work.

The ledger lies in the cache. Where it is lost or cannot be written, every file counts as the user's.
"""

from __future__ import annotations

import hashlib
import os
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

from ppkie.utils.files import cache_dir, checksum
from ppkie.utils.log import logger


def remember(path: Path, made_by: str = "") -> None:
    """`made_by` stands for the command, where another command must not replace the file in silence."""
    _execute("REPLACE INTO written VALUES (?, ?)", path_key(path), _mark(path, made_by))


def is_own(path: Path, made_by: str = "") -> bool:
    """Whether the file is, byte for byte, what was remembered with this `made_by`."""
    rows = _execute("SELECT mark FROM written WHERE path = ?", path_key(path))
    return bool(rows) and rows[0][0] == _mark(path, made_by)


def path_key(path: Path) -> str:
    """The same for every spelling of a path."""
    return hashlib.sha256(os.fsencode(os.path.normcase(path.resolve()))).hexdigest()[:32]


def _mark(path: Path, made_by: str) -> str:
    return checksum(path, salt=os.fsencode(made_by) + b"\0")[:32]


def _execute(statement: str, *values: str) -> list[tuple[str]]:
    try:
        file = cache_dir("written.sqlite")
        file.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(file, isolation_level=None)) as database:
            database.execute("PRAGMA synchronous = OFF")
            database.execute("CREATE TABLE IF NOT EXISTS written (path TEXT PRIMARY KEY, mark TEXT) WITHOUT ROWID")
            return database.execute(statement, values).fetchall()
    except (OSError, RuntimeError, sqlite3.Error) as error:  # RuntimeError: there is no home folder
        logger.debug(f"the ledger of written files is out of reach: {error}")
        if isinstance(error, sqlite3.Error) and "disk" in str(error):
            _warn_once(f"{file} cannot be written ({error}), so the next run keeps a copy of each output it replaces")
        return []


@cache
def _warn_once(message: str) -> None:
    logger.warning(message)
