"""Reading text and writing files whole."""

from __future__ import annotations

import errno
import hashlib
import itertools
import json
import os
import shutil
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from ppkie.utils.errors import InputError, UsageError, WriteError
from ppkie.utils.limits import LABEL_BYTES, Limit

_TEMPORARY_NUMBERS = itertools.count()
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def read_bytes(path: str | Path, limit: Limit) -> bytes:
    try:
        limit.check(Path(path).stat().st_size, str(path))
        return Path(path).read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


def checksum(*paths: Path, salt: bytes = b"", algorithm: str = "sha256") -> str:
    """The hash of `salt` and the files' bytes, which are never all in memory."""
    digest = hashlib.new(algorithm, salt, usedforsecurity=False)
    for path in paths:
        with path.open("rb") as file:
            while block := file.read(2**20):
                digest.update(block)
    return digest.hexdigest()


def short_hash(data: Any) -> str:
    """A short text that differs where the JSON of `data` does."""
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def read_text(path: str | Path, limit: Limit = LABEL_BYTES) -> str:
    """A UTF-8 file's text, without its BOM and with `\\n` for every line end."""
    try:
        limit.check(Path(path).stat().st_size, str(path))
        return Path(path).read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}:{line}: not UTF-8 text; save the file as UTF-8") from error


@contextmanager
def writing_to(place: str | Path) -> Iterator[None]:
    """Raise a `WriteError` that names `place` if the block runs out of room, since the system's error names nothing."""
    try:
        yield
    except WriteError:
        raise
    except (Exception, SystemExit) as error:
        if isinstance(error, OSError) and error.errno in _NO_ROOM:
            raise WriteError(error.errno, error.strerror, str(place)) from error
        # Compiled libraries have errors of their own for it, or leave half a file that fails the next step.
        if not isinstance(error, OSError) and _is_full(Path(place)):
            raise WriteError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(place)) from error
        raise


def _is_full(path: Path) -> bool:
    with suppress(OSError):
        disk = shutil.disk_usage(path if path.exists() else path.parent)
        return disk.free == 0 < disk.total
    return False


@contextmanager
def scratch_file() -> Iterator[IO[bytes]]:
    """A private file with no name, open for reading and appending."""
    with writing_to(tempfile.gettempdir()), tempfile.TemporaryFile("a+b") as file:
        yield file


@contextmanager
def replacing(path: str | Path) -> Iterator[Path]:
    """Yield a temporary name that becomes `path` if the block ends well, so nobody sees half a file.

        with replacing("plot.png") as temporary:
            figure.savefig(temporary)

    The old file's mode is kept. A file that a user named goes through `outputs.guard` instead.
    """
    path = Path(path)
    if is_stream(path):
        # A reader that has all it wants, as `head` does, must not cost the files that are still to be written.
        with suppress(BrokenPipeError), writing_to(path):
            yield path
        return
    path = path.resolve()
    check_not_read_only(path)
    old = path.stat() if path.exists() else None
    temporary = path.with_name(f".{path.stem[:50]}.{os.getpid()}.{next(_TEMPORARY_NUMBERS)}.tmp{path.suffix}")
    try:
        with writing_to(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            if old:
                # A private file's content must not be readable meanwhile.
                temporary.touch(stat.S_IMODE(old.st_mode) | stat.S_IRUSR | stat.S_IWUSR)
            yield temporary
            if old:
                _take_access(old, temporary)
            temporary.replace(path)
    except OSError as error:
        if str(error.filename) != str(temporary):
            raise
        raise WriteError(error.errno, error.strerror, str(path)) from error
    finally:
        with suppress(OSError):
            temporary.unlink()


def is_stream(path: Path) -> bool:
    """A pipe or a device, such as /dev/stdout or Windows's NUL, is written to and never replaced."""
    return str(path).lower() == os.devnull or (path.exists() and not path.is_file() and not path.is_dir())


def check_not_read_only(path: Path) -> None:
    """By its mode, since neither renaming over a file nor the superuser is stopped by that."""
    if path.is_file() and not path.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH):
        raise UsageError(f"{path} is read-only: name another file, or allow writing to it")


def _take_access(old: os.stat_result, path: Path) -> None:
    """The old file's owner and mode, as far as the system has them and lets us."""
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(path, old.st_uid, old.st_gid)
    with suppress(OSError):
        path.chmod(stat.S_IMODE(old.st_mode))


def write_text(path: str | Path, text: str) -> None:
    with replacing(path) as temporary:
        temporary.write_text(text, encoding="utf-8", newline="")


def cache_dir(name: str) -> Path:
    """A folder for results that can be computed again. `PPKIE_CACHE` moves it."""
    return Path(os.environ.get("PPKIE_CACHE") or Path.home() / ".cache" / "ppkie") / name
