"""Reading text and writing files whole."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ppkie.utils.errors import InputError
from ppkie.utils.limits import LABEL_BYTES, Limit


def read_bytes(path: str | Path, limit: Limit) -> bytes:
    try:
        limit.check(Path(path).stat().st_size, str(path))
        return Path(path).read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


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
def replacing(path: str | Path) -> Iterator[Path]:
    """Yield a temporary name that becomes `path` if the block ends well, so nobody sees half a file.

    with replacing("plot.png") as temporary:
        figure.savefig(temporary)
    """
    path = Path(path)
    if path.exists() and not path.is_file():
        # A pipe or a device, such as /dev/stdout, must be written to and never replaced.
        yield path
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.stem}.{os.getpid()}.tmp{path.suffix}")
    try:
        yield temporary
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def write_text(path: str | Path, text: str) -> None:
    with replacing(path) as temporary:
        temporary.write_text(text, encoding="utf-8", newline="")


def cache_dir(name: str) -> Path:
    """A folder for results that can be computed again. `PPKIE_CACHE` moves it."""
    return Path(os.environ.get("PPKIE_CACHE") or Path.home() / ".cache" / "ppkie") / name
