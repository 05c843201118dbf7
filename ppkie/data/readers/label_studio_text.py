"""Label Studio's spans of text, in its JSON and JSON-MIN exports."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from ppkie.data.readers import label_studio, values
from ppkie.data.readers.draft import LabelFile
from ppkie.data.readers.problems import Fault, shown
from ppkie.data.readers.text_spans import MarkedText, Span

_OWN_KEYS = {"id", "annotator", "annotation_id", "created_at", "updated_at", "lead_time"}  # JSON-MIN's, beside the data


class _Task(NamedTuple):
    where: str
    data: dict[str, Any]
    spans: list[Span]


def recognises(value: Any) -> bool:
    """Whether it is a task, of whatever kind."""
    if not isinstance(value, dict):
        return False
    is_minimal = any("labels" in values.keys_of(each) for each in _listed_regions(value))
    return is_minimal or (label_studio.recognises(value) and not isinstance(value.get("data"), str))


def marked_texts(documents: Iterable[tuple[str, Any]], file: LabelFile) -> Iterator[MarkedText]:
    tasks: dict[str, _Task] = {}
    for where, value in documents:
        with file.reporter.at(where):
            entry = values.mapping(value, "a task")
            is_full = isinstance(entry.get("data"), dict)
            if task := (_full if is_full else _minimal)(entry, where, file):
                # JSON-MIN repeats a task for each of its annotations, of which the last counts.
                tasks[where if is_full else repr((entry.get("id", where), task.data))] = task
    key = _text_key(list(tasks.values()))
    for where, data, spans in tasks.values():
        with file.reporter.at(where):
            text = values.string(data.get(key), f"the task's {shown(key)}")
            if text.startswith(("/data/", "http://", "https://", "s3://", "gs://")) and text.endswith(".txt"):
                raise Fault(f"the task has only its text's address, {shown(text)}: import the texts themselves")
            yield MarkedText(where, text, spans)


def _full(task: dict[str, Any], where: str, file: LabelFile) -> _Task | None:
    results = label_studio.results_of(task, where, file)
    if results is None:
        return None
    regions = (values.mapping(result.get("value", {}), "a result's 'value'") for result in results)
    spans = [span for region in regions for span in _spans(region, where, file)]
    return _Task(where, values.mapping(task["data"], "'data'"), spans)


def _minimal(row: dict[str, Any], where: str, file: LabelFile) -> _Task | None:
    spans = [span for each in _listed_regions(row) for span in _spans(values.mapping(each, "a span"), where, file)]
    if row.get("was_cancelled") or not (spans or row.get("annotation_id")):
        file.reporter.warn(where, f"left out: it {'was skipped' if row.get('was_cancelled') else 'has no annotation'}")
        return None
    return _Task(
        where, {key: item for key, item in row.items() if isinstance(item, str) and key not in _OWN_KEYS}, spans
    )


def _listed_regions(row: dict[str, Any]) -> Iterator[Any]:
    """JSON-MIN lists them under whatever name the project gave its labels."""
    for item in row.values():
        yield from (each for each in (item if isinstance(item, list) else [item]) if "start" in values.keys_of(each))


def _spans(region: dict[str, Any], where: str, file: LabelFile) -> list[Span]:
    """None for a result that is no span, such as a choice, or a note on a span."""
    if "startoffset" in region:
        raise Fault("spans of HyperText and Paragraphs are not read: label with the Text tag")
    if "labels" not in region:
        return []
    if not (labels := values.sequence(region["labels"], "a span's 'labels'")):
        file.reporter.warn(where, f"{shown(region.get('text', 'a span'))} is left out: it has no label")
    return [Span.of(region.get("start"), region.get("end"), label, region.get("text")) for label in labels]


def _text_key(tasks: Sequence[_Task]) -> str:
    """The export does not say which of a task's data was labelled. It is the one in which the spans stand."""
    quoted, lengths = Counter[str](), Counter[str]()
    for _, data, spans in tasks:
        for key, text in data.items():
            if isinstance(text, str):
                lengths[key] += len(text)
                quoted[key] += sum(span.quote in text for span in spans if span.quote)
    return max(lengths, key=lambda key: (quoted[key], key == "text", lengths[key]), default="text")
