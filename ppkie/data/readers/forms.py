"""Telling the forms apart, and passing a file to the reader of its form."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import Any, NamedTuple

from ppkie.data.readers import cord, funsd, label_studio, mmocr, ocr, paddle, records, sroie, values
from ppkie.data.readers.draft import Draft, LabelFile
from ppkie.data.readers.problems import Fault, shown
from ppkie.utils import limits

FORMS = ("ppocrlabel", "paddle", "mmocr", "funsd", "xfund", "cord", "sroie", "label-studio", "records", "ocr")

_FIRST_LINES = 4  # looked at to tell the form, so that one bad line does not hide it

Document = tuple[str, Any]  # a JSON value and its place


class _JsonForm(NamedTuple):
    recognises: Callable[[Any], bool]
    drafts: Callable[[Iterable[Document], LabelFile], Iterator[Draft]]


def _each(
    drafts: Callable[[Any, str, LabelFile], Iterator[Draft]], documents: Iterable[Document], file: LabelFile
) -> Iterator[Draft]:
    for where, value in documents:
        with file.reporter.at(where):
            yield from drafts(value, where, file)


_JSON_FORMS = {
    "label-studio": _JsonForm(label_studio.recognises, label_studio.drafts),
    "mmocr": _JsonForm(mmocr.recognises, mmocr.drafts),
    "funsd": _JsonForm(funsd.recognises_funsd, partial(_each, funsd.funsd_drafts)),
    "xfund": _JsonForm(funsd.recognises_xfund, partial(_each, funsd.xfund_drafts)),
    "cord": _JsonForm(cord.recognises, partial(_each, cord.drafts)),
    "records": _JsonForm(records.recognises, partial(_each, records.drafts)),
    "ocr": _JsonForm(ocr.recognises, partial(_each, ocr.drafts)),
}


def first_lines(file: LabelFile) -> list[str]:
    return [line for _, line in islice(values.numbered_lines(file.text), _FIRST_LINES)]


def file_drafts(file: LabelFile, form: str | None) -> Iterator[Draft]:
    lines = first_lines(file)
    if not lines:
        raise Fault("the file is empty")
    is_json = lines[0].lstrip().startswith(("{", "[", "null", "None")) and not paddle.recognises(lines[0])
    is_json = is_json and not cord.recognises_line(lines[0])
    if form in ("paddle", "ppocrlabel"):
        return paddle.drafts(file, ppocrlabel=form == "ppocrlabel")
    if form == "sroie":
        return sroie.drafts(file)
    if is_json or form not in (None, "cord", "ocr"):
        return _json_drafts(file, form)
    if form == "cord" or (form is None and any(map(cord.recognises_line, lines))):
        return cord.listed_drafts(file)
    if form == "ocr" or any(map(paddle.recognises, lines)):
        return paddle.drafts(file)
    if any(map(sroie.recognises, lines)):
        return sroie.drafts(file)
    if any(line.startswith("{") for line in lines):
        return _json_drafts(file, form)
    raise Fault(_unknown(f"it starts with {shown(lines[0])}"))


def _unknown(clue: str) -> str:
    return f"not a known label form ({clue}); the forms are {', '.join(FORMS)}"


def _json_drafts(file: LabelFile, form: str | None) -> Iterator[Draft]:
    documents = json_documents(file, _page_unit)
    for first in documents:
        value = first[1]
        form = form or next((name for name, known in _JSON_FORMS.items() if known.recognises(value)), None)
        if form in (None, "ocr") and ocr.is_box(value):
            # Boxes that were printed one to a line are one page.
            boxes = [value, *(box for _, box in islice(documents, limits.BOXES.most))]
            yield from ocr.drafts(boxes, str(file.path), file)
        elif form is None:
            clue = f"it has the keys {shown(list(value))}" if isinstance(value, dict) else f"it holds {shown(value)}"
            raise Fault(_unknown(clue))
        else:
            yield from _JSON_FORMS[form].drafts(chain([first], documents), file)
        return


def _page_unit(listed: list[Any]) -> str | None:
    return None if ocr.is_listing(listed) else "task" if "data" in values.keys_of(listed[0]) else "page"


def json_documents(file: LabelFile, unit_of: Callable[[list[Any]], str | None]) -> Iterator[Document]:
    """The file's one value, or each of its lines, or each value of its list if `unit_of` has a word for those."""
    lines = first_lines(file)
    try:
        value = values.parse_json(file.text)
    except values.BadJson as fault:
        if len(lines[0].strip()) == 1 or not any(map(_is_whole, lines)):
            file.reporter.error(f"{file.path}:{fault.line}", str(fault))
            return
        for number, line in values.numbered_lines(file.text):
            with file.reporter.at(f"{file.path}:{number}"):
                yield f"{file.path}:{number}", values.parse_json(line.rstrip(" \t,;"))
        return
    if isinstance(value, list) and (unit := unit_of(value)):
        yield from ((f"{file.path}: {unit} {number}", page) for number, page in enumerate(value, 1))
    elif len(lines) == 1:
        yield f"{file.path}:{next(values.numbered_lines(file.text))[0]}", value
    else:
        yield str(file.path), value


def _is_whole(line: str) -> bool:
    try:
        return line.startswith(("{", "[")) and isinstance(values.parse_json(line.rstrip(" \t,;")), dict | list)
    except Fault:
        return False
