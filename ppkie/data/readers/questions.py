"""TextVQA's and ST-VQA's question files, Rosetta's OCR files, and a detector's objects."""

from __future__ import annotations

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ppkie.data.readers import values
from ppkie.data.readers.problems import Fault
from ppkie.structures import Objects
from ppkie.utils import limits
from ppkie.utils.errors import InputError
from ppkie.utils.files import read_text


class Asked(NamedTuple):
    """`image` is TextVQA's `image_id` or ST-VQA's `file_path`. `size` is its width and height, or zeros."""

    text: str
    answers: list[str]
    image: str
    question_id: str | None
    size: tuple[int, int]
    origin: str


class OcrWords(NamedTuple):
    """`bounds` (M, 4) are shares of the image's width and height, and None where the file has only words."""

    words: list[str]
    bounds: np.ndarray | None


@contextmanager
def _at(where: str) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise InputError(f"{where}: {fault}") from None


def _entries(path: str | Path) -> Iterator[tuple[str, Any]]:
    """Each entry of `{"data": [...]}`, of a list, or of JSON Lines, after its place."""
    text = read_text(path)
    lines = list(values.numbered_lines(text))
    if len(lines) > 1 and all(line.lstrip()[:1] == "{" and line.rstrip()[-1:] == "}" for _, line in lines[:2]):
        for number, line in lines:
            with _at(f"{path}:{number}"):
                yield f"{path}:{number}", values.parse_json(line)
    elif lines:
        content = values.parse_file(text, Path(path))
        with _at(str(path)):
            if isinstance(content, dict):
                content = values.mapping(content, "the file").get("data", [content])
            entries = values.sequence(content, "'data'")
        yield from ((f"{path}: entry {number}", entry) for number, entry in enumerate(entries, start=1))


def _image_name(entry: dict[str, Any]) -> str:
    name = values.first_of(entry, "file_path", "image_id", "image", "file_name")
    return values.string(name, "'image_id' or 'file_path'").strip().replace("\\", "/")


def read_questions(path: str | Path) -> list[Asked]:
    questions = []
    for where, raw in _entries(path):
        with _at(where):
            entry = values.mapping(raw, "a question")
            text = values.string(entry.get("question"), "'question'").strip()
            if not text:
                raise Fault("the question is empty")
            limits.QUESTION_CHARACTERS.check(len(text), where)
            given = values.first_of(entry, "answers", "answer")
            given = [] if given is None else given if isinstance(given, list) else [given]
            answers = [values.string(answer, "an answer") for answer in given]
            number = (
                None if entry.get("question_id") is None else values.identifier(entry["question_id"], "'question_id'")
            )
            width, height = (values.count(entry.get(key), f"'{key}'") for key in ("image_width", "image_height"))
            questions.append(Asked(text, answers, _image_name(entry), number, (width, height), where))
    return questions


def read_ocr_words(path: str | Path) -> dict[tuple[str, str], OcrWords]:
    """By `("image", its name)`, or by `("question", its id)` where an entry names no image."""
    found = {}
    for where, raw in _entries(path):
        with _at(where):
            entry = values.mapping(raw, "an OCR result")
            by_question = "question_id" in entry and not entry.keys() & {"image_id", "file_path", "image", "file_name"}
            key = (
                ("question", values.identifier(entry["question_id"], "'question_id'"))
                if by_question
                else ("image", _image_name(entry))
            )
            if entry.get("ocr_info") is None:
                words = values.sequence(entry.get("ocr_tokens"), "'ocr_info' or 'ocr_tokens'")
                found[key] = OcrWords([values.string(word, "a token") for word in words], None)
                continue
            tokens = [values.mapping(token, "a token") for token in values.sequence(entry["ocr_info"], "'ocr_info'")]
            bounds = np.array([_bounds(token.get("bounding_box")) for token in tokens]).reshape(-1, 4)
            found[key] = OcrWords([values.string(token.get("word"), "'word'") for token in tokens], bounds)
    return found


def _bounds(value: Any) -> list[float]:
    box = {key.replace("_", ""): item for key, item in values.mapping(value, "'bounding_box'").items()}
    keys = ("top_left_x", "top_left_y", "width", "height")
    left, top, width, height = (values.number(box.get(key.replace("_", "")), f"'{key}'") for key in keys)
    if max(left, top, width, height) > 2:
        raise Fault("a 'bounding_box' is in shares of the image's size, as Rosetta's are, and this is in pixels")
    return [left, top, left + width, top + height]


def read_objects(path: str | Path) -> Objects:
    """JSON or NumPy's .npz with `boxes`, rows of left, top, right and bottom in pixels, and perhaps `features`."""
    try:
        if Path(path).suffix.lower() == ".npz":
            with zipfile.ZipFile(path) as archive:
                limits.LABEL_BYTES.check(sum(member.file_size for member in archive.infolist()), str(path))
            with np.load(path, allow_pickle=False) as stored:
                content = dict(stored)
        else:
            with _at(str(path)):
                content = values.mapping(values.parse_file(read_text(path), Path(path)), "the file")
        boxes = np.array(content["boxes"], float)
        features = None if content.get("features") is None else np.array(content["features"], np.float32)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except (KeyError, ValueError, TypeError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"{path}: expected 'boxes', and perhaps 'features', as rows of numbers") from error
    boxes = boxes if boxes.size else boxes.reshape(0, 4)
    if boxes.shape[1:] != (4,) or not (np.abs(boxes) <= values.FARTHEST).all() or (boxes[:, 2:] < boxes[:, :2]).any():
        raise InputError(f"{path}: each of 'boxes' is left, top, right and bottom, in pixels")
    limits.OBJECTS.check(len(boxes), str(path))
    if features is not None and (features.ndim != 2 or len(features) != len(boxes) or not np.isfinite(features).all()):
        raise InputError(f"{path}: 'features' needs a row of finite numbers for each of the {len(boxes)} boxes")
    return Objects(boxes, features)
