"""Records as files that PPOCRLabel and Label Studio open, so that users correct predictions into labels."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby, product
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

import numpy as np

from ppkie import __version__
from ppkie.outputs.guard import has_content, writing
from ppkie.outputs.ledger import is_own
from ppkie.outputs.page_pictures import showable
from ppkie.structures import LabelledBox, Record, Text, geometry
from ppkie.structures.classes import is_background, natural_key
from ppkie.utils.errors import InputError
from ppkie.utils.files import is_stream, scratch_file, write_text
from ppkie.utils.log import logger

_RECTANGLE_TOLERANCE = 1.0  # pixels; a shape further than this from a rectangle stays a polygon
_LABELS, _DRAFTS = "Label.txt", "Cache.cach"  # the two files that PPOCRLabel reads in the folder that it opens


class _Piece(NamedTuple):
    """A box, or a part of it that has one class. `points` run clockwise from where the text starts."""

    box_id: int
    text: str
    points: np.ndarray
    label: str


def without_classes(record: Record) -> Record:
    """Whole boxes with their text alone, for a user who gives classes of their own."""
    return replace(record, pairs=[], boxes=[replace(box, label="None", spans=[]) for box in record.boxes])


def ppocrlabel_line(record: Record, image_path: str) -> str:
    """One line of Label.txt, without its line end."""
    boxes = [
        {
            "transcription": piece.text,
            "points": piece.points.round().astype(int).tolist(),
            "difficult": False,
            "key_cls": "None" if is_background(piece.label) else piece.label,
        }
        for piece in _pieces(record)
    ]
    # PPOCRLabel reads a line as Python after replacing every "true", "false" and "null", even within a text.
    listed = re.sub(r'"(?:[^"\\]|\\.)*"', _hide_constants, json.dumps(boxes, ensure_ascii=False))
    return f"{image_path}\t{listed}"


def _hide_constants(string: re.Match[str]) -> str:
    return string[0].replace("true", r"tru\u0065").replace("false", r"fals\u0065").replace("null", r"nul\u006c")


def may_hold_corrections(path: Path, made_by: str) -> bool:
    return has_content(path) and not is_own(path, made_by)


def write_ppocrlabel(records: Iterable[Record], path: Path, made_by: str = "") -> None:
    """Every page at `path`. PPOCRLabel opens one folder at a time, so where there are several, each gets a Label.txt.

    It drops the images that are not yet checked from Label.txt when it closes, so their drafts are in Cache.cach too.
    """
    home = Path(os.path.abspath(path)).parent  # noqa: PTH100 (keeps symlinks, as PPOCRLabel does)
    with scratch_file() as spool:
        places: dict[Path, list[tuple[str, int]]] = {}  # by folder: each image's name, and where its boxes are spooled
        for record in showable(records, "PPOCRLabel", path):
            image = _located(record.source)
            places.setdefault(image.parent, []).append((image.name, spool.tell()))
            spool.write(ppocrlabel_line(record, "").encode() + b"\n")
        spool.flush()  # so that its error is not taken for a label file's

        def write(target: Path, names: dict[Path, str]) -> None:
            with writing(target, made_by) as temporary, temporary.open("wb") as file:
                for folder, written in names.items():
                    for name, place in places[folder]:
                        spool.seek(place)
                        file.write(f"{written}/{name}".encode(errors="backslashreplace") + spool.readline())

        own_names = {folder: folder.name or home.name for folder in places}
        on_disk = [folder for folder in places if folder.is_absolute() and folder.is_dir()]
        if len(on_disk) < 2 or is_stream(path):
            write(path, own_names)
            if path.name.casefold() == _LABELS.casefold() and not is_stream(path):
                write(home / _DRAFTS, own_names)
            return
        write(path, own_names | {folder: _seen_from(home.parent, folder) for folder in on_disk})
        for folder in on_disk:
            if may_hold_corrections(folder / _LABELS, made_by) or not os.access(folder, os.W_OK):
                logger.warning("%s gets no drafts: its %s may hold corrections, or it is read-only", folder, _LABELS)
                continue
            for target in {folder / _LABELS, folder / _DRAFTS} - {home / path.name}:
                write(target, {folder: own_names[folder]})
        logger.warning(
            "PPOCRLabel opens one folder at a time, so each of the %d has its own %s: correct and fine-tune on those",
            *(len(on_disk), _LABELS),
        )


def _seen_from(start: Path, folder: Path) -> str:
    return (folder.relative_to(start) if folder.is_relative_to(start) else folder).as_posix()


def label_studio_task(record: Record, image_url: str) -> dict[str, Any]:
    """A task whose prediction has a region for each box and a relation for each pair."""
    if record.boxes and not (record.width and record.height):
        raise InputError(f"{record.source}: Label Studio needs the image's size, which is not known")
    pieces = _pieces(record)
    results = [result for index, piece in enumerate(pieces) for result in _region(f"box{index}", piece, record)]
    links = [
        link for pair in record.pairs for link in product(_holding(pair.key, pieces), _holding(pair.value, pieces))
    ]
    results += [
        {"type": "relation", "from_id": f"box{key}", "to_id": f"box{value}", "direction": "right"}
        for key, value in dict.fromkeys(links)
        if key != value
    ]
    # The mean confidence lets users sort the tasks and correct the doubtful ones first.
    score = round(float(np.mean([box.score for box in record.boxes] or [0.0])), 4)
    prediction = {"model_version": f"ppkie {__version__}", "score": score, "result": results}
    return {"data": {"ocr": image_url}, "predictions": [prediction]}


def label_studio_config(classes: Iterable[str]) -> str:
    """The labelling interface that the tasks refer to. Its names are those of Label Studio's OCR template."""
    from xml.sax.saxutils import quoteattr  # which imports urllib and ssl

    labels = "".join(f"    <Label value={quoteattr(name)}/>\n" for name in classes)
    return (
        "<View>\n"
        '  <Image name="image" value="$ocr" zoomControl="true"/>\n'
        f'  <Labels name="label" toName="image">\n{labels}  </Labels>\n'
        '  <Rectangle name="bbox" toName="image"/>\n'
        '  <Polygon name="poly" toName="image"/>\n'
        '  <TextArea name="transcription" toName="image" perRegion="true" editable="true" maxSubmissions="1"\n'
        '            displayMode="region-list"/>\n'
        "</View>\n"
    )


def write_label_studio(records: Iterable[Record], path: Path, classes: Iterable[str] = ()) -> None:
    """The tasks at `path`, and their interface beside it as .xml. It offers `classes` and any that a box has."""
    offered = set(classes)
    with writing(path) as temporary, temporary.open("w", encoding="utf-8", newline="") as file:
        file.write("[")
        separator = "\n"
        for record in showable(records, "Label Studio", path):
            url = "/data/local-files/?d=" + quote(_located(record.source).as_posix().lstrip("/"), errors="replace")
            try:
                task = label_studio_task(record, url)
            except InputError as error:
                logger.warning("%s; the page is left out", error)
                continue
            file.write(separator + json.dumps(task, ensure_ascii=False))
            separator = ",\n"
            offered.update(label for box in record.boxes for _, _, label in _runs(box))
        file.write("\n]\n")
    if beside := interface_file(path):
        with writing(beside) as temporary:
            write_text(temporary, label_studio_config(sorted(offered, key=natural_key)))


def interface_file(tasks: Path) -> Path | None:
    """A pipe or a device has nothing beside it."""
    if is_stream(tasks) or tasks.is_symlink() or tasks.is_dir():
        return None
    return tasks.with_name(tasks.name + ".xml") if tasks.suffix.lower() == ".xml" else tasks.with_suffix(".xml")


def _located(source: str) -> Path:
    """The full path of a source that is a file here. One that a label file named is kept as it was written."""
    return Path(os.path.abspath(source) if os.path.isfile(source) else source)  # noqa: PTH100, PTH113


def _runs(box: LabelledBox) -> list[tuple[int, int, str]]:
    """Start, end and class of each span, and of the text between spans, without the spaces around them."""
    owners = [(-1, box.label)] * len(box.transcription)
    for index, span in enumerate(box.spans):
        owners[span["start"] : span["end"]] = [(index, span["label"])] * (span["end"] - span["start"])
    runs = []
    for (_, label), group in groupby(range(len(box.transcription)), key=owners.__getitem__):
        printed = [at for at in group if not box.transcription[at].isspace()]
        if printed:
            runs.append((printed[0], printed[-1] + 1, label))
    return runs if len(runs) > 1 else [(0, len(box.transcription), runs[0][2] if runs else box.label)]


def _pieces(record: Record) -> list[_Piece]:
    if not record.boxes:
        return []
    points = np.array([box.points for box in record.boxes], dtype=np.float64)
    along_text = geometry.from_text_start(points, geometry.text_angle(points)).round(6)
    pieces = []
    for box, quad in zip(record.boxes, along_text, strict=True):
        for start, end, label in _runs(box):
            left, right = np.array([start, end]) / len(box.transcription) if box.transcription else (0, 1)
            pieces.append(_Piece(box.id, box.transcription[start:end], geometry.stretch_of(quad, left, right), label))
    return pieces


def _holding(side: Text, pieces: list[_Piece]) -> list[int]:
    """The pieces that print one side of a pair. A key and its value may be parts of one box."""
    in_boxes = [index for index, piece in enumerate(pieces) if piece.box_id in side.box_ids]
    within = [index for index in in_boxes if pieces[index].text in side.text or side.text in pieces[index].text]
    return within or in_boxes


def _region(name: str, piece: _Piece, record: Record) -> list[dict[str, Any]]:
    """Label Studio's three results for one region: its shape, its class and its text."""
    shape = _shape(piece.points, np.array([record.width, record.height]) / 100)
    shared = {"id": name, "to_name": "image", "original_width": record.width, "original_height": record.height}
    outline = ("poly", "polygon") if "points" in shape else ("bbox", "rectangle")
    parts: list[tuple[str, str, dict[str, list[str]]]] = [
        (*outline, {}),
        ("label", "labels", {"labels": [piece.label]}),
        ("transcription", "textarea", {"text": [piece.text] if piece.text else []}),
    ]
    return [
        {**shared, "image_rotation": 0, "from_name": control, "type": kind, "value": {**shape, **content}}
        for control, kind, content in parts
    ]


def _shape(points: np.ndarray, scale: np.ndarray) -> dict[str, Any]:
    """In percent of the image. A rectangle, which is easier to correct, turns about its first corner."""
    # An import is refused for one value outside 0 to 100.
    points = points.clip(0, 100 * scale)
    across, down = points[1] - points[0], points[3] - points[0]
    angle, size = float(np.arctan2(across[1], across[0])), np.linalg.norm([across, down], axis=1)
    rectangle = geometry.rotate(geometry.corners(np.array([0, 0, *size])), angle) + points[0]
    x, y, width, height = np.concatenate([points[0] / scale, size / scale]).round(6).tolist()
    if np.abs(rectangle - points).max() > _RECTANGLE_TOLERANCE or max(x + width, y + height) > 100:
        return {"points": (points / scale).round(6).tolist(), "closed": True}
    return {"x": x, "y": y, "width": width, "height": height, "rotation": round(float(np.degrees(angle)), 6) % 360}
