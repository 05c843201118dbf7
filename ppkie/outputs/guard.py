"""The one guard of every output that a user names: nobody's work is destroyed.

    check_outputs({"--report": args.report}, inputs=args.labels)    # before the work
    with writing(args.report) as temporary:
        temporary.write_text(page)

An input, a scan, a label file and a read-only file are refused. What ppkie wrote and nobody changed is replaced.
Anything else is first kept beside the new file, and the log names it. `folder_guard` does the same for a model.
"""

from __future__ import annotations

import filecmp
import itertools
import os
import re
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from ppkie.outputs.ledger import is_own, path_key, remember
from ppkie.utils.errors import UsageError
from ppkie.utils.files import check_not_read_only, is_stream, replacing, writing_to
from ppkie.utils.log import logger

_HEAD_BYTES = 4096
_SCAN_SUFFIX = re.compile(r"\.(jpe?g|jfif|png|webp|tiff?|bmp|gif|hei[cf]|avif|pdf|eml)", re.IGNORECASE)
_SCAN_START = re.compile(rb"\s*%PDF-|\xff\xd8\xff|\x89PNG|II[*+]\0|MM\0[*+]|GIF8[79]a|RIFF....WEBP|....ftyp", re.DOTALL)
_E_INVOICE = re.compile(rb"\W{0,8}<.*(CrossIndustry(Invoice|Document)|urn:oasis:names:specification:ubl)", re.DOTALL)
_LABEL_NAMES = ("label.txt", "cache.cach", "filestate.txt")
_LABEL_START = re.compile(rb'[^\n\t]+\t\s*\[\s*[{\]]|\W{0,8}[\[{].*"(annotations|form|valid_line|data_list)"\s*:', re.S)
_TASKS_START = re.compile(rb'\W{0,8}\[.*"(data|from_name|completed_by)"\s*:', re.DOTALL)


def check_outputs(outputs: Mapping[str, str | Path | None], inputs: Iterable[str | Path | None] = ()) -> None:
    """Raise `UsageError` for a file that must not or cannot be written. `outputs` gives each flag its file."""
    named = {flag: Path(path) for flag, path in outputs.items() if path and not is_stream(Path(path))}
    taken = {_identity(path): "an input" for path in set(inputs) if path} if named else {}
    for flag, path in named.items():
        if path.is_dir():
            raise UsageError(f"{flag}: {path} is a folder; name a file")
        if _identity(path) in taken:
            raise UsageError(f"{flag}: {path} is also {taken[_identity(path)]}; name another file")
        taken[_identity(path)] = f"the file of {flag}"
        check_writable(path)
        content = _precious_content(path) if has_content(path) else None
        if content and content != {"--ppocrlabel": "labels", "--label-studio": "Label Studio tasks"}.get(flag):
            raise UsageError(f"{flag}: {path} holds {content}, which would be lost; give {flag} a new file's name")


def check_writable(path: Path) -> None:
    """For a file or a folder, which need not exist yet."""
    check_not_read_only(path)
    folder = path if path.is_dir() else next(each for each in path.resolve().parents if each.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise UsageError(f"{path} cannot be written: {folder} is {'read-only' if folder.is_dir() else 'a file'}")
    try:
        if path.is_file():
            path.open("r+b").close()
    except PermissionError as error:
        raise UsageError(f"{path} cannot be written: it is open in another program, or is another user's") from error


def has_content(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


@contextmanager
def writing(path: str | Path, made_by: str = "") -> Iterator[Path]:
    """Yield a temporary name that becomes `path` if the block ends well. `made_by` is as in `ledger.remember`."""
    path = Path(path)
    with replacing(path) as temporary:
        yield temporary
        if would_be_lost(path, temporary, made_by):
            keep_beside(path)
    if path.is_file():
        remember(path, made_by)


def keep_beside(path: Path) -> None:
    """Copy `tasks.json` to `tasks.old1.json`, or to the first such name that is free."""
    path = path.resolve()
    kept = kept_name(path.parent, path.stem, path.suffix)
    with replacing(kept) as temporary:
        shutil.copy2(path, temporary)
    logger.warning(f"{path.name} may hold your own work, so the old file is kept as {kept}")


@contextmanager
def only_writer(path: Path) -> Iterator[None]:
    """Refuse a second run that writes the same file or folder. The system frees the lock of one that is killed."""
    from filelock import FileLock, Timeout

    lock = FileLock(path.with_name(f".{path.name}.lock"), timeout=0)
    try:
        with writing_to(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            lock.acquire()
    except Timeout as error:
        raise UsageError(f"another run is writing {path.with_suffix('')}") from error
    try:
        yield
    finally:
        # In this order, since Windows does not unlink a file that is open.
        lock.release()
        with suppress(OSError):
            Path(lock.lock_file).unlink()


def would_be_lost(old: Path, new: Path | None, made_by: str) -> bool:
    return has_content(old) and not is_own(old, made_by) and not (new and filecmp.cmp(old, new, shallow=False))


def _precious_content(path: Path) -> str | None:
    """What no output is meant to replace. A file that this misses is still kept beside the new one."""
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES)
    if _SCAN_START.match(head) or _E_INVOICE.match(head) or (_SCAN_SUFFIX.fullmatch(path.suffix) and not is_own(path)):
        return "a document"
    if re.match(rb'\W{0,4}\{\s*"(source|text|question)"', head) or is_own(path):
        return "Label Studio tasks" if head.startswith(b"[") and _TASKS_START.match(head) else None
    if _TASKS_START.match(head):
        return "Label Studio tasks"
    return "labels" if path.name.casefold() in _LABEL_NAMES or _LABEL_START.match(head) else None


def _identity(path: str | Path) -> object:
    """The same for one file under any name: through a link, or in another letter case where the disk ignores it."""
    try:
        found = Path(path).stat()
        return (found.st_dev, found.st_ino) if found.st_ino else path_key(Path(path))
    except (OSError, ValueError):
        return os.path.normcase(os.path.abspath(path))  # noqa: PTH100 (`resolve` may raise here too)


def kept_name(parent: Path, stem: str, suffix: str = "") -> Path:
    names = (parent / f"{stem}.old{number}{suffix}" for number in itertools.count(1))
    return next(name for name in names if not os.path.lexists(name))
