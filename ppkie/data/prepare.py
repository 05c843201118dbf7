"""Getting data sets into `train_data/NAME/`."""

from __future__ import annotations

import hashlib
import json
import shutil
import tarfile
import tempfile
import urllib.request
from http.client import HTTPException
from pathlib import Path

from tqdm import tqdm

from ppkie.data.folds import fold_numbers
from ppkie.data.readers import read_class_list, read_labels
from ppkie.data.sources import SOURCES
from ppkie.utils.errors import InputError, UsageError
from ppkie.utils.files import read_text, write_text
from ppkie.utils.log import logger

WILDRECEIPT_URL = "https://download.openmmlab.com/mmocr/data/wildreceipt.tar"
WILDRECEIPT_MD5 = "2a2c4a1b4777fb4fe185011e17ad46ae"
_VALIDATION_FOLDS = 10


def fetch_if_missing(path: str | Path) -> None:
    """Where a config names a file of a known data set whose folder is absent, get the set or say how."""
    parts = Path(path).parts
    if "train_data" not in parts[:-1]:
        return
    folder = Path(*parts[: parts.index("train_data") + 2])
    if folder.exists():
        return
    if folder.name == "wildreceipt":
        logger.info(f"{folder} is missing: fetching WildReceipt")
        prepare_wildreceipt(folder)
    elif folder.name in SOURCES:
        raise InputError(f"{folder} is missing: {SOURCES[folder.name]}")


def prepare_wildreceipt(folder: Path, archive: str | Path | None = None, md5: str | None = None) -> None:
    """Unpack the official archive, from a URL or a file, and set a tenth of its training shops aside as `val`."""
    if folder.exists() and any(folder.iterdir()):
        raise UsageError(f"{folder} is not empty: move it away, or name another folder")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".wildreceipt", dir=folder.parent) as scratch:
        source = str(archive or WILDRECEIPT_URL)
        file = _download(source, Path(scratch)) if source.startswith(("http://", "https://")) else Path(source)
        _verify(file, md5 or WILDRECEIPT_MD5, source)
        try:
            with tarfile.open(file) as opened:
                opened.extractall(scratch, filter="data")
        except tarfile.TarError as error:
            raise InputError(f"{source}: the archive cannot be unpacked: {error}") from error
        unpacked = Path(scratch) / "wildreceipt"
        _write_splits(unpacked)
        unpacked.replace(folder)


def _download(url: str, folder: Path) -> Path:
    file = folder / "download.tar"
    try:
        with urllib.request.urlopen(url, timeout=30) as response, file.open("wb") as target:
            size = int(response.headers.get("Content-Length", 0)) or None
            with tqdm.wrapattr(response, "read", total=size, desc="download", disable=None) as source:
                shutil.copyfileobj(source, target)
    except (OSError, HTTPException) as error:
        raise InputError(
            f"could not download {url} ({error}). Fetch it on another machine, then run: "
            "python tools/prepare_data.py wildreceipt --archive wildreceipt.tar"
        ) from error
    return file


def _verify(file: Path, md5: str, source: str) -> None:
    digest = hashlib.md5(usedforsecurity=False)
    with file.open("rb") as opened:
        while block := opened.read(2**20):
            digest.update(block)
    if digest.hexdigest() != md5.lower():
        raise InputError(f"{source}: its MD5 is {digest.hexdigest()}, not {md5}: it is cut off, or another file")


def _write_splits(folder: Path) -> None:
    """Each split in MMOCR's form and in Paddle's, and the folder for photos to self-train on."""
    pages = read_labels(folder / "train.txt", classes=read_class_list(folder / "class_list.txt"))
    folds = fold_numbers(pages, _VALIDATION_FOLDS, "Store_name_value")
    official = {name: read_text(folder / f"{name}.txt").split("\n") for name in ("train", "test")}
    with_folds = list(zip(filter(str.strip, official["train"]), folds, strict=True))
    splits = {
        "train": [line for line, fold in with_folds if fold != _VALIDATION_FOLDS - 1],
        "val": [line for line, fold in with_folds if fold == _VALIDATION_FOLDS - 1],
        "test": list(filter(str.strip, official["test"])),
    }
    for name, lines in splits.items():
        write_text(folder / f"{name}.txt", "".join(f"{line}\n" for line in lines))
        write_text(folder / f"wildreceipt_{name}.txt", "".join(map(_paddle_line, lines)))
    (folder / "unlabelled").mkdir()


def _paddle_line(mmocr_line: str) -> str:
    page = json.loads(mmocr_line)
    boxes = [
        {
            "label": box["label"],
            "transcription": box["text"],
            "points": [box["box"][at : at + 2] for at in (0, 2, 4, 6)],
        }
        for box in page["annotations"]
    ]
    return f"{page['file_name']}\t{json.dumps(boxes, ensure_ascii=False)}\n"
