"""Fetching the files of a public data set, each verified before it takes its place."""

from __future__ import annotations

import hashlib
import os
import shutil
import tempfile
import zipfile
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from ppkie.data.readers.bert_characters import read_bert_characters
from ppkie.data.sources import Download, Source
from ppkie.utils.downloads import download, verify
from ppkie.utils.errors import InputError, UsageError
from ppkie.utils.files import write_text
from ppkie.utils.log import logger


def fetch_missing(source: Source, folder: Path) -> None:
    """Add the files that `folder` lacks. Those that it has stay as they are, so a failed run can go on."""
    missing = {folder / name: each for name, each in source.files.items() if not holds_files(folder / name)}
    if not missing:
        return
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with tempfile.TemporaryDirectory(prefix=".download", dir=folder) as scratch:
            fetch = cache(partial(_fetch, Path(scratch)))  # two parts may come from one archive
            for target, each in missing.items():
                made = _made(each, fetch, Path(scratch))
                target.parent.mkdir(parents=True, exist_ok=True)
                put_in_place(made, target)
    finally:
        if not any(folder.iterdir()):
            folder.rmdir()


def write_bert_characters(file: Path, model: str, dim: int) -> None:
    """In word2vec's text form."""
    logger.info(f"making {file} from {model}, which may have to be downloaded")
    try:
        characters, vectors = read_bert_characters(model, dim)
    except UsageError as error:
        raise InputError(
            f"{file} cannot be made: {error}. Name a BERT's folder as CharacterVectors.model, with an empty path, "
            "or save character vectors in word2vec's text form as this file"
        ) from error
    rows = (" ".join([each, *map(str, row)]) for each, row in zip(characters, vectors.tolist(), strict=True))
    write_text(file, "\n".join([f"{len(characters)} {dim}", *rows, ""]))


def holds_files(path: Path) -> bool:
    """Whether it is a file, or a folder with one somewhere in it."""
    return any(not each.is_dir() or each.is_symlink() for each in path.rglob("*")) if path.is_dir() else path.exists()


def put_in_place(made: Path, target: Path) -> None:
    """`target` holds no files. It may be a link to a folder, or a mount point, which no rename replaces."""
    try:
        for folder, _, _ in os.walk(target, topdown=False):
            Path(folder).rmdir()
        made.replace(target)
    except OSError:
        if not made.is_dir() or holds_files(target):
            raise
        shutil.copytree(made, target, copy_function=shutil.move, dirs_exist_ok=True)


def _fetch(scratch: Path, url: str) -> Path:
    logger.info(f"downloading {url}")
    remedy = "Run the command again to go on, or run it on another machine and copy the folder"
    return download(url, scratch / hashlib.sha256(url.encode()).hexdigest(), remedy)


def _made(each: Download, fetch: Callable[[str], Path], scratch: Path) -> Path:
    file = fetch(each.url)
    if each.form == "table":
        _rewrite_as_table(file, fetch(each.labels_url) if each.labels_url else None)
    verify(file, "sha256", each.sha256, each.url)
    if each.member is None:
        return file
    shutil.rmtree(scratch / "unpacked", ignore_errors=True)
    with zipfile.ZipFile(file) as archive:
        members = [name for name in archive.namelist() if f"{name}/".startswith(f"{each.member}/")]
        archive.extractall(scratch / "unpacked", members)
    return scratch / "unpacked" / each.member


def _rewrite_as_table(file: Path, labels: Path | None) -> None:
    """A text, a tab and its class on each line, with single spaces. The checksum then shows any slip."""
    lines = _lines(file)
    if labels:
        rows = list(zip(_lines(labels), lines, strict=False))
    else:
        rows = [(label, text) for label, _, text in (line.partition("\t") for line in lines)]
    file.write_bytes("".join(f"{' '.join(text.split())}\t{label.strip()}\n" for label, text in rows).encode())


def _lines(file: Path) -> list[str]:
    content = file.read_bytes()
    try:
        text = content.decode()
    except UnicodeDecodeError:
        text = content.decode("cp1252", errors="replace")  # the encoding of MR's first release
    return [line for line in text.split("\n") if line.strip()]
