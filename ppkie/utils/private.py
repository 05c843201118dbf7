"""Files and folders that hold documents' text, and that no other user of the machine may read."""

from __future__ import annotations

import math
import os
import re
import stat
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ppkie.utils.files import cache_dir
from ppkie.utils.log import logger

KEPT_DAYS = 30
_CACHES = ("ocr", "encoder", "runs")
_OTHERS = stat.S_IRWXG | stat.S_IRWXO
_HAS_MODES = os.name == "posix"  # on Windows, a file takes the rights of its folder
# A checksum names an entry, its temporary file, and the folders in which earlier releases put entries.
_ENTRY_NAME = re.compile(r"[0-9a-f]{12}|\.?[0-9a-f]{32,}\.(?:.*\.)?(?:json|gz)")
_BLOCK = 4096


def create_private(path: Path) -> bool:
    """Make an empty file that only its owner can read, and say whether the name was free."""
    try:
        path.touch(0o600, exist_ok=False)
    except FileExistsError:
        return False
    with suppress(OSError):
        path.chmod(0o600)  # the umask may have taken the owner's own rights
    return True


def make_private(path: Path) -> None:
    """Take all rights from other users. The owner's stay, so a read-only file stays so. A link is not followed."""
    try:
        if _is_open(path):
            path.chmod(stat.S_IMODE(path.stat().st_mode) & ~_OTHERS)
    except FileNotFoundError:
        pass
    except OSError as error:
        logger.warning(f"other users may read {path}, which cannot be made private: {error.strerror}")


def make_database_private(path: Path) -> None:
    """With SQLite's side files. Those that it makes later take the database's mode."""
    for ending in ("", "-journal", "-wal", "-shm"):
        make_private(Path(f"{path.resolve()}{ending}"))


def private_cache(name: str) -> Path:
    """A folder in the cache, made if need be. The cache itself may be a shared folder, so its mode is left alone."""
    make_caches_private()
    folder = _own_cache(name)
    folder.parent.parent.mkdir(parents=True, exist_ok=True)
    for each in (folder.parent, folder):
        if not each.is_dir():
            each.mkdir(0o700, exist_ok=True)
            with suppress(OSError):
                each.chmod(0o700)
    return folder


def prune(folder: Path, most_bytes: float = math.inf) -> None:
    """Remove a cache's entries that are older than `KEPT_DAYS`, and then the oldest until the rest fit."""
    expiry, total = time.time() - KEPT_DAYS * 24 * 3600, 0
    for changed, size, path in sorted(_entries(folder), reverse=True):
        total += size_on_disk(size)
        if changed < expiry or total > most_bytes:
            with suppress(OSError):  # another process may be pruning too
                Path(path).unlink()


def size_on_disk(size: int) -> int:
    return (size // _BLOCK + 1) * _BLOCK


def _entries(folder: str | Path) -> Iterator[tuple[float, int, str]]:
    """Each one's time, size and path. What has another name may be a user's, and no link is followed."""
    with suppress(OSError), os.scandir(folder) as listed:
        for entry in (entry for entry in listed if _ENTRY_NAME.fullmatch(entry.name)):
            with suppress(OSError):
                if entry.is_dir(follow_symlinks=False):
                    yield from _entries(entry.path)
                else:
                    found = entry.stat(follow_symlinks=False)
                    yield found.st_mtime, found.st_size, entry.path


def make_caches_private() -> None:
    """Close the caches that are open to other users, with all that is in them."""
    with suppress(OSError, RuntimeError):  # RuntimeError: there is no home folder
        for folder in filter(_is_open, map(_own_cache, _CACHES)):
            # The folder comes last, so that an interrupted run is taken up again.
            for path in (*folder.rglob("*"), folder):
                make_private(path)


def _own_cache(name: str) -> Path:
    """In a shared cache, each user after the first has a folder beside that one's."""
    folder = cache_dir(name)
    is_anothers = _HAS_MODES and folder.exists() and folder.stat().st_uid != os.geteuid()
    return cache_dir(f"{name}-{os.geteuid()}") if is_anothers else folder


def _is_open(path: Path) -> bool:
    return _HAS_MODES and not path.is_symlink() and path.exists() and bool(path.stat().st_mode & _OTHERS)
