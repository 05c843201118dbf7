"""The guard of outputs, for a folder whose files belong together, such as a model or a data set."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from ppkie.outputs.guard import check_writable, kept_name, only_writer, would_be_lost
from ppkie.outputs.ledger import remember
from ppkie.utils.errors import UsageError
from ppkie.utils.files import check_not_read_only, replacing, writing_to
from ppkie.utils.log import logger

_STAGING_MARK = ".ppkie-unfinished"  # tells what a killed run left from a user's folder of that name


@contextmanager
def writing_folder(folder: Path, made_by: str, outdated: Sequence[str] = ()) -> Iterator[Path]:
    """Yield an empty folder whose files move into `folder` if the block ends well. Until then nothing there changes.

    The files that match the `outdated` patterns go, in that order, and the one that matches the first comes in last.
    Unless all that goes is what the same `made_by` wrote, it is kept in a folder beside this one.
    """
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is a file; name a folder")
    for path in (folder, *files_in(folder, outdated)):
        check_writable(path)
    staging = staging_folder(folder)
    with only_writer(staging):
        if (staging / _STAGING_MARK).exists():
            shutil.rmtree(staging)
        elif staging.exists():
            raise UsageError(f"{staging} is in the way of {folder}: move it away")
        try:
            with writing_to(folder):
                staging.mkdir(parents=True)
                (staging / _STAGING_MARK).touch()
                yield staging
                # The same words name other files from another working folder.
                _move_in(staging, folder, f"{Path.cwd()} {made_by}", outdated)
        finally:
            shutil.rmtree(staging, ignore_errors=True)


def staging_folder(folder: Path) -> Path:
    """The folder that `writing_folder` yields. Every process of a distributed run finds the same."""
    return _beside(folder) / f"{folder.resolve().name}.partial"


def files_in(folder: Path, patterns: Sequence[str]) -> list[Path]:
    return list(dict.fromkeys(file for pattern in patterns for file in sorted(folder.glob(pattern)) if file.is_file()))


def keep_folder_beside(folder: Path, files: Iterable[Path]) -> None:
    """Copy these files of `model` to `model.old1`, or to the first such name that is free."""
    kept = kept_name(_beside(folder), folder.resolve().name)
    kept.mkdir(folder.stat().st_mode & 0o777 | 0o700)
    for file in files:
        with replacing(kept / file.relative_to(folder)) as temporary:
            shutil.copy2(file, temporary)
    logger.warning(f"{folder} held the files of another run, which are kept in {kept}")


def _move_in(staging: Path, folder: Path, made_by: str, outdated: Sequence[str]) -> None:
    last = files_in(staging, outdated[:1])
    staged = [file for file in files_in(staging, ["**/*"]) if file.name != _STAGING_MARK and file not in last] + last
    new = {folder / file.relative_to(staging): file for file in staged}
    old = list(dict.fromkeys([*files_in(folder, outdated), *filter(Path.is_file, new)]))
    for file in old:
        check_not_read_only(file)
    if any(would_be_lost(file, new.get(file), made_by) for file in old):
        keep_folder_beside(folder, old)
    # Without its first file a model is refused, so a kill from here on cannot leave a mix of two in use.
    for file in files_in(folder, outdated[:1]):
        if file in new:
            shutil.copymode(file, new[file])
        file.unlink()
    for file in old:
        if file not in new or file.is_symlink():
            file.unlink(missing_ok=True)
            with suppress(OSError):
                for parent in file.relative_to(folder).parents[:-1]:
                    (folder / parent).rmdir()  # only if it is empty now
    for target, file in new.items():
        with replacing(target) as temporary:
            shutil.move(file, temporary)
        remember(target, made_by)


def _beside(folder: Path) -> Path:
    """Inside the folder where there is no room beside it, as with a container's volume."""
    folder = folder.resolve()
    has_room = not folder.exists() or (os.access(folder.parent, os.W_OK) and not os.path.ismount(folder))
    return folder.parent if has_room else folder
