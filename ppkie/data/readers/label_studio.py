"""Label Studio's JSON export. The results that share an id are one region's shape, class and text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np

from ppkie.data.readers import values
from ppkie.data.readers.draft import Draft, LabelFile
from ppkie.data.readers.image_paths import ImageFinder, is_file
from ppkie.data.readers.problems import Fault, shown
from ppkie.reading.suffixes import DOCUMENT_SUFFIXES
from ppkie.structures import geometry

Result = dict[str, Any]

_LOCAL_FILE = re.compile(r"/data/local-files/?\?d=([^&]*)")
_URL = re.compile(r"(?:[a-z][a-z0-9+]{1,9}://[^/]*|(?=/data/))(/[^?#]*)", re.IGNORECASE)
_UPLOAD_PREFIX = re.compile(r"[0-9a-f]{8}-")
_LABEL_KEYS = ("labels", "rectanglelabels", "polygonlabels")


def recognises(value: Any) -> bool:
    keys = values.keys_of(value)
    is_task = "data" in keys and not keys.isdisjoint({"annotations", "predictions", "completions"})
    return is_task or "annotation_id" in keys  # the minimal export is recognised so that it is refused by name


def drafts(tasks: Iterable[tuple[str, Any]], file: LabelFile) -> Iterator[Draft]:
    finder = ImageFinder()
    for where, value in tasks:
        with file.reporter.at(where):
            task = values.mapping(value, "a task")
            if "data" not in task:
                raise Fault("the task has no 'data'; export as JSON, not JSON-MIN, which drops the regions' ids")
            data = values.mapping(task["data"], "'data'")
            results = results_of(task, where, file)
            if results is not None:
                yield _draft(results, _image(data, file, finder), where, file)


def results_of(task: dict[str, Any], where: str, file: LabelFile) -> list[Result] | None:
    """Those of the annotation marked as ground truth, or of the last one, or else of the last prediction."""
    annotations = _objects(task.get("annotations") or task.get("completions"), "annotation")
    kept = [annotation for annotation in annotations if not annotation.get("was_cancelled")]
    kept = [annotation for annotation in kept if annotation.get("ground_truth")] or kept
    if not annotations:
        # An export may give a prediction's id in its place.
        listed = values.sequence(task.get("predictions") or [], "'predictions'")
        kept = _objects([prediction for prediction in listed if not isinstance(prediction, int)], "prediction")
        if kept and file.names:
            file.reporter.warn(str(file.path), "tasks with no annotation take their labels from their predictions")
    if not kept:
        file.reporter.warn(where, "left out: it was skipped" if annotations else "left out: it has no annotation")
        return None
    return _objects(kept[-1].get("result"), "result")


def _objects(value: Any, what: str) -> list[dict[str, Any]]:
    return [values.mapping(item, f"each {what}") for item in values.sequence(value or [], f"the {what}s")]


def _image(data: dict[str, Any], file: LabelFile, finder: ImageFinder) -> str | None:
    """The path within the image's URL."""
    texts = [value for value in data.values() if isinstance(value, str)]
    named = (text for text in texts if text.lower().endswith(tuple(DOCUMENT_SUFFIXES)))
    url = values.first_of(data, "ocr", "image", "img") or next(named, None)
    if url is None:
        return None
    url = values.string(url, "the image's URL")
    local = _LOCAL_FILE.search(url)
    match = local or _URL.match(url)
    path = unquote(match[1]) if match else url
    if local and not file.data_dir and is_file(Path("/", path)):
        # Local files are served from the root of the disk unless the server is told otherwise.
        return "/" + path.lstrip("/")
    name, folders = path.rpartition("/")[2], [file.data_dir or file.folder]
    if "/upload/" not in path or not _UPLOAD_PREFIX.match(name) or is_file(finder.find(path, folders, moves=True)):
        return path
    # The server gives an uploaded file a random prefix and underscores for spaces, which the user's own copy lacks.
    original = _UPLOAD_PREFIX.sub("", name, count=1)
    copies = (original, original.replace("_", " "))
    return next((copy for copy in copies if is_file(finder.find(copy, folders, moves=False))), path)


def _draft(results: list[Result], image: str | None, where: str, file: LabelFile) -> Draft:
    regions: dict[str, Result] = {}
    links = []
    for position, result in enumerate(results):
        if result.get("type") == "relation":
            ends = result.get("from_id"), result.get("to_id")
            links.append(ends[::-1] if result.get("direction") == "left" else ends)
            continue
        name = values.identifier(result.get("id") or f"result {position}", "a region's id")
        region = regions.setdefault(name, {"id": name, "classes": []})
        value = values.mapping(result.get("value") or {}, "a result's 'value'")
        region["classes"] += [value[key] for key in _LABEL_KEYS if value.get(key)]
        # A second text area on a region holds a comment.
        if "text" in region and result.get("from_name") != "transcription":
            value.pop("text", None)
        sizes = {key: result[key] for key in ("original_width", "original_height") if result.get(key)}
        region.update({key: item for key, item in value.items() if key not in ("id", "classes")}, **sizes)
    # Choices and notes about the whole page have no shape.
    shaped = [region for region in regions.values() if "x" in region or "points" in region]
    sized = next((region for region in shaped if "original_width" in region), {})
    width, height = sized.get("original_width"), sized.get("original_height")
    translate = partial(_entry, width, height, file.names is not None)
    return Draft(where, shaped, image, width, height, translate=translate, links=links, moves=True)


def _entry(width: Any, height: Any, labelled: bool, region: Result) -> dict[str, Any]:
    if not width or not height:
        raise Fault("percentages need the image's size, and no result has 'original_width' and 'original_height'")
    scale = np.array([values.number(width, "the width"), values.number(height, "the height")]) / 100
    lines = region.get("text") or []
    text = " ".join(values.string(line, "the text") for line in (lines if isinstance(lines, list) else [lines]))
    entry = {"id": region["id"], "text": text, "points": _points(region, scale).round(3).tolist()}
    if labelled:
        labels = [label for listed in region["classes"] for label in values.sequence(listed, "a region's labels")]
        if any(label != labels[0] for label in labels):
            raise Fault(f"the region has several labels, {shown(labels)}; keep one")
        entry["label"] = labels[0] if labels else None
    return entry


def _points(region: Result, scale: np.ndarray) -> np.ndarray:
    if "points" in region:
        return values.polygon(region["points"]) * scale
    x, y, width, height = (values.number(region.get(key), f"'{key}'") for key in ("x", "y", "width", "height"))
    # A rectangle turns about its first corner, in pixels: the two percentages have different units.
    shape = geometry.corners(np.array([0, 0, width, height])) * scale
    return geometry.rotate(shape, np.radians(values.number(region.get("rotation") or 0, "'rotation'"))) + scale * (x, y)
