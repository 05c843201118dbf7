"""One box from its JSON object. Every form is first put in this vocabulary.

transcription, text          the text
points, polygon, box, bbox   the place
label, key_cls               the class, as an id or a name
spans                        [{start, end, label}] for parts of the text
score, confidence            OCR's confidence
id, linking, edge            read by links.py
"""

from __future__ import annotations

import contextlib
from typing import Any

import numpy as np

from ppkie.data.readers import values
from ppkie.data.readers.class_names import ClassNames
from ppkie.data.readers.problems import Fault, Reporter, shown
from ppkie.structures import Box, ClassSpan
from ppkie.utils import limits

TEXT_KEYS = ("transcription", "text")
PLACE_KEYS = ("points", "polygon", "box", "bbox")


def read_box(entry: dict[str, Any], names: ClassNames | None, reporter: Reporter, where: str, number: int) -> Box:
    """A part that is reported as bad is left empty, so that the other boxes keep their numbers."""
    text, points, label, score = "", np.zeros((4, 2)), None, 1.0
    spans: tuple[ClassSpan, ...] = ()
    with reporter.at(where, number):
        text = _text(entry, f"{where}: box {number}")
    with reporter.at(where, number):
        points = values.quad(values.first_of(entry, *PLACE_KEYS))
    # Only confidences depend on the score, so a bad one is not worth refusing the file for.
    with contextlib.suppress(Fault):
        score = values.number(entry.get("score", entry.get("confidence", score)), "the score")
    if names is not None:
        with reporter.at(where, number):
            label = _label(entry, names)
            spans = tuple(_span(span, text, names) for span in values.sequence(entry.get("spans") or [], "'spans'"))
    return Box(text, points, label, spans, score)


def _text(entry: dict[str, Any], where: str) -> str:
    if entry.keys().isdisjoint(TEXT_KEYS):
        raise Fault(f"no 'transcription' or 'text' among its keys {shown(list(entry))}")
    written = values.first_of(entry, *TEXT_KEYS)
    text = "" if written is None else values.string(written, "the text")
    limits.BOX_CHARACTERS.check(len(text), where)
    return text


def _label(entry: dict[str, Any], names: ClassNames) -> str | None:
    label, key_class = names.name(entry.get("label")), names.name(entry.get("key_cls"))
    if label and key_class and label != key_class:
        hint = "" if names.listed or not label.isdigit() else " (an id needs a class list)"
        raise Fault(f"'label' is {shown(label)} but 'key_cls' is {shown(key_class)}{hint}; keep one of them")
    return label or key_class


def _span(value: Any, text: str, names: ClassNames) -> ClassSpan:
    span = values.mapping(value, "a span")
    start, end = (values.count(span.get(key), f"a span's {key}") for key in ("start", "end"))
    label = names.name(span.get("label"))
    if label is None or not start < end <= len(text):
        raise Fault(f"a span needs a label, and a start and an end within the {len(text)} characters: {shown(value)}")
    return ClassSpan(start, end, label)
