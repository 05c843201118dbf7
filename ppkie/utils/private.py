"""Files and folders that hold documents' text, and that no other user of the machine may read."""

from __future__ import annotations

import os
import stat
from contextlib import suppress
from pathlib import Path

from ppkie.utils.files import cache_dir
from ppkie.utils.log import logger

_CACHES = ("ocr", "encoder", "runs")
_OTHERS = stat.S_IRWXG | stat.S_IRWXO
_HAS_MODES = os.name == "posix"  # on Windows, a file takes the rights of its folder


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


def private_cache(name: str, *inner: str) -> Path:
    """A folder in the cache, made if need be. The cache itself may be a shared folder, so its mode is left alone."""
    make_caches_private()
    folder = _own_cache(name)
    folder.parent.parent.mkdir(parents=True, exist_ok=True)
    for each in (folder.parent, *(folder.joinpath(*inner[:depth]) for depth in range(len(inner) + 1))):
        if not each.is_dir():
            each.mkdir(0o700, exist_ok=True)
            with suppress(OSError):
                each.chmod(0o700)
    return folder.joinpath(*inner)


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
