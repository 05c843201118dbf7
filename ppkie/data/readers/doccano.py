"""doccano's JSONL export of sequence labelling. `ppkie infer-ner` writes one of its shapes too."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from ppkie.data.readers import values
from ppkie.data.readers.draft import LabelFile
from ppkie.data.readers.problems import Fault, shown
from ppkie.data.readers.text_spans import MarkedText, Span

# Its releases differ in these, and a project with relations has `entities`.
_TEXT_KEYS, _SPAN_KEYS = ("text", "data"), ("entities", "label", "labels", "annotations")
_MANY_EMPTY = 0.25


def recognises(value: Any) -> bool:
    entry = {key.strip().lower(): item for key, item in value.items()} if isinstance(value, dict) else {}
    has_list = any(isinstance(entry.get(key), list) for key in _SPAN_KEYS)
    return has_list and isinstance(values.first_of(entry, *_TEXT_KEYS), str)


def marked_texts(lines: Iterable[tuple[str, Any]], file: LabelFile) -> list[MarkedText]:
    texts = list(_texts(lines, file))
    # The export does not tell a text with no entities from one that nobody has looked at.
    if (empty := sum(not each.spans for each in texts)) > _MANY_EMPTY * len(texts):
        file.reporter.warn(
            str(file.path),
            f"{empty:,} of {len(texts):,} texts have no span, and count as having no entities: "
            "if they are not labelled yet, export only the approved ones",
        )
    return texts


def _texts(lines: Iterable[tuple[str, Any]], file: LabelFile) -> Iterator[MarkedText]:
    for where, value in lines:
        with file.reporter.at(where):
            entry = values.mapping(value, "each text")
            text = values.string(values.first_of(entry, *_TEXT_KEYS), "'text'")
            # What was imported beside a text comes back with it, so a key of these may hold something else.
            stated = sorted((entry[key] for key in _SPAN_KEYS if entry.get(key) is not None), key=_unlikeness)
            if stated:
                yield MarkedText(where, text, [_span(each) for each in values.sequence(stated[0], "the spans")])
            else:
                file.reporter.warn(where, "left out: it has no 'label' or 'entities'")


def _unlikeness(value: Any) -> int:
    """0 for a list of spans, and 1 for an empty one."""
    if not isinstance(value, list):
        return 3
    return 1 if not value else 0 if isinstance(value[0], list | dict) else 2


def _span(value: Any) -> Span:
    if isinstance(value, dict):
        span = values.mapping(value, "a span")
        start, end = (values.first_of(span, f"{side}_offset", side) for side in ("start", "end"))
        return Span.of(start, end, span.get("label"), span.get("text"))
    if not isinstance(value, list) or len(value) != 3:
        raise Fault(f"expected a span as [start, end, label], as sequence labelling gives, not {shown(value)}")
    return Span.of(*value)
