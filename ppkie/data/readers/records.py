"""ppkie's own results, so that corrected predictions are labels."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ppkie.data.readers import values
from ppkie.data.readers.draft import Draft, LabelFile
from ppkie.data.readers.problems import Fault, shown
from ppkie.utils import limits


def recognises(value: Any) -> bool:
    keys = values.keys_of(value)
    return "source" in keys and not keys.isdisjoint({"boxes", "error"})


def drafts(value: Any, where: str, file: LabelFile) -> Iterator[Draft]:
    record = values.mapping(value, "a record")
    if record.get("error") is not None:
        file.reporter.warn(where, f"left out: {shown(record.get('source'))} has an error record, with no boxes")
        return
    pairs = values.sequence(record.get("pairs") or [], "'pairs'") if file.names else []
    yield Draft(
        where,
        values.sequence(record.get("boxes"), "'boxes'"),
        record.get("source"),
        record.get("width"),
        record.get("height"),
        number=values.count(record.get("page"), "'page'") or 1,
        translate=_entry,
        links=[link for pair in pairs for link in _links(values.mapping(pair, "a pair"))],
        # A record's source is as it was typed, so it may start from the working folder.
        folders=[file.folder, Path()],
    )


def _entry(value: Any) -> dict[str, Any]:
    # A record's score is the confidence in the label, and a box's is that in the text.
    return {**values.mapping(value, "a box"), "score": 1.0}


def _links(pair: dict[str, Any]) -> list[tuple[Any, Any]]:
    keys, answers = (
        values.sequence(values.mapping(pair.get(side), f"a pair's '{side}'").get("box_ids"), "'box_ids'")
        for side in ("key", "value")
    )
    if len(keys) * len(answers) > limits.BOXES.most:
        raise Fault(f"one pair joins {len(keys)} boxes to {len(answers)}")
    return [(key, answer) for key in keys for answer in answers if key != answer]
