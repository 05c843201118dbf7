"""Getting data sets into `train_data/NAME/`."""

from __future__ import annotations

import json
import re
import shutil
import tarfile
import tempfile
from pathlib import Path

from PIL import Image

from ppkie.data.downloads import holds_files, put_in_place, write_bert_characters
from ppkie.data.folds import fold_numbers
from ppkie.data.readers import read_class_list, read_labels
from ppkie.data.sources import SOURCES
from ppkie.reading.files import read_image
from ppkie.reading.images import image_size
from ppkie.utils.config import read_yaml
from ppkie.utils.downloads import download, verify
from ppkie.utils.errors import InputError, UsageError
from ppkie.utils.files import read_text, write_text
from ppkie.utils.log import logger

WILDRECEIPT_URL = "https://download.openmmlab.com/mmocr/data/wildreceipt.tar"
WILDRECEIPT_MD5 = "2a2c4a1b4777fb4fe185011e17ad46ae"
SHIPPED_SPLITS = Path(__file__).with_name("wildreceipt_splits.yml")
_BY_HAND = "Fetch it on another machine, then run: python tools/prepare_data.py wildreceipt --archive wildreceipt.tar"
_VALIDATION_FOLDS = 10
_LONGEST_UNLABELLED_SIDE = 1280  # pixels, as the shipped model saw them


def fetch_if_missing(path: str | Path) -> None:
    """Where a config names a file of a known data set that is absent, get the set or say how."""
    parts = Path(path).parts
    if "train_data" not in parts[:-1]:
        return
    folder = Path(*parts[: parts.index("train_data") + 2])
    if holds_files(Path(path)):
        return
    state = "is empty" if Path(path).is_dir() else "is missing"
    if folder.name in SOURCES:
        source, name = SOURCES[folder.name], Path(path).relative_to(folder).as_posix()
        is_fetched = any(f"{name}/".startswith(f"{file}/") for file in (*source.files, *source.from_bert))
        if name in source.from_bert and holds_files(folder):
            write_bert_characters(Path(path), *source.from_bert[name])
        elif remedy := f"run `ppkie prepare-data {folder.name}`" if is_fetched else source.by_hand:
            raise InputError(f"{path} {state}: {remedy}")
    elif folder.name == "wildreceipt" and not holds_files(folder):
        logger.info(f"{folder} is {'empty' if folder.exists() else 'missing'}: fetching WildReceipt")
        prepare_wildreceipt(folder)
    elif folder.name == "wildreceipt" and "shipped_" in Path(path).name:
        _add_shipped_splits(folder)
    elif folder.name == "wildreceipt" and not (folder / "image_files").exists():
        raise InputError(f"{path} {state}: move {folder} away, and run `ppkie prepare-data wildreceipt`")
    elif folder.name == "generated" and not holds_files(folder):
        raise InputError(f"{path} {state}: run `ppkie prepare-data generated`")


def prepare_wildreceipt(folder: Path, archive: str | Path | None = None, md5: str | None = None) -> None:
    """Unpack the official archive, from a URL or a file, and set a tenth of its training shops aside as `val`.

    The shipped model's own splits are written too. A folder that is filled already gets those that it lacks.
    """
    if holds_files(folder):
        if _add_shipped_splits(folder):
            return
        raise UsageError(f"{folder} is not empty: move it away, or name another folder")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".wildreceipt", dir=folder.parent) as scratch:
        source = str(archive or WILDRECEIPT_URL)
        is_url = source.startswith(("http://", "https://"))
        file = download(source, Path(scratch, "download.tar"), _BY_HAND) if is_url else Path(source)
        verify(file, "md5", md5 or WILDRECEIPT_MD5, source)
        try:
            with tarfile.open(file) as opened:
                opened.extractall(scratch, filter="data")
        except tarfile.TarError as error:
            raise InputError(f"{source}: the archive cannot be unpacked: {error}") from error
        unpacked = Path(scratch) / "wildreceipt"
        _write_splits(unpacked)
        _add_shipped_splits(unpacked)
        put_in_place(unpacked, folder)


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
        _write_split(folder, name, lines)
    (folder / "unlabelled").mkdir()


def _write_split(folder: Path, name: str, lines: list[str]) -> None:
    write_text(folder / f"{name}.txt", "".join(f"{line}\n" for line in lines))
    write_text(folder / f"wildreceipt_{name}.txt", "".join(map(_paddle_line, lines)))


def _add_shipped_splits(folder: Path) -> bool:
    """Write those of `shipped_train`, `shipped_val` and `shipped_unlabelled/` that are missing. False if none was."""
    lines = {}
    for labels in filter(Path.is_file, (folder / f"{name}.txt" for name in ("train", "val", "test"))):
        for line in read_text(labels).split("\n"):
            if named := re.search(r'"file_name": *"image_files/([^"]+)"', line):
                lines[named[1]] = line
    listed, added = read_yaml(SHIPPED_SPLITS), False
    for name in ("train", "val"):
        is_new = not any((folder / f"{form}shipped_{name}.txt").exists() for form in ("", "wildreceipt_"))
        if is_new and lines.keys() >= set(listed[name]):
            _write_split(folder, f"shipped_{name}", [lines[photo] for photo in listed[name]])
            added = True
    photos = {Path(photo).name: folder / "image_files" / photo for photo in lines}
    if not (folder / "shipped_unlabelled").exists() and photos.keys() >= set(listed["unlabelled"]):
        with tempfile.TemporaryDirectory(prefix=".unlabelled", dir=folder) as scratch:
            staging = Path(scratch, "photos")
            staging.mkdir()
            for name in listed["unlabelled"]:
                _copy_reduced(photos[name], staging / name)
            staging.replace(folder / "shipped_unlabelled")
        added = True
    return added


def _copy_reduced(photo: Path, target: Path) -> None:
    if max(image_size(photo)) <= _LONGEST_UNLABELLED_SIDE:
        shutil.copyfile(photo, target)
        return
    image = Image.fromarray(read_image(photo))
    image.thumbnail((_LONGEST_UNLABELLED_SIDE, _LONGEST_UNLABELLED_SIDE), Image.Resampling.LANCZOS)
    image.save(target, "JPEG", quality=90)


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
