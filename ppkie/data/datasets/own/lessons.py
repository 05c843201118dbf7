"""What documents teach: cues for each field, and then pages labelled where the cues take each value to be meant."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from ppkie.data.datasets.own.documents import OwnDocument
from ppkie.data.datasets.value_labels import Labelled, Standings, label_by_values
from ppkie.data.readers.values_file import ValuesFile
from ppkie.extraction.cues import Candidates, Lesson, fit_cues, scores_of
from ppkie.extraction.page_text import Cut
from ppkie.extraction.places import Place
from ppkie.extraction.schemas.own import Cues
from ppkie.structures import Schema
from ppkie.values import Conventions, infer_conventions
from ppkie.values.names import letters_of

_AS_LIKELY = 2.0  # log-odds under the best standing of a value, within which another is meant too


class Teacher:
    """One document under a schema. A field that is not given, or whose value is not found, teaches nothing."""

    def __init__(self, document: OwnDocument, schema: Schema, values: ValuesFile) -> None:
        self.document, self.schema, self._has_items = document, schema, bool(values.item_columns)
        self.values = {
            name: known.values
            for name, known in document.known.fields.items()
            if name in values.columns and schema.fields[name].classes and not known.is_unreadable
        }

    def places(self, name: str) -> list[Place]:
        return self.document.places(self.schema.fields[name].type, self.values[name])

    @cached_property
    def candidates(self) -> Candidates:
        text, defaults = self.document.finder.text, Conventions(self.schema.decimal_mark, self.schema.date_order)
        text.conventions = defaults
        if not (defaults.decimal_mark and defaults.date_order):
            text.conventions = infer_conventions([segment.text for segment in text.segments], defaults=defaults)
        return Candidates(text)

    @cached_property
    def lessons(self) -> dict[str, Lesson]:
        lessons = {}
        for name, values in self.values.items():
            cuts, terms = self.candidates.of_type(self.schema.fields[name].type)
            right = np.zeros(len(cuts), bool)
            right[list(self._standings[name])] = True
            if right.any() or not values:
                lessons[name] = Lesson(terms, right)
        return lessons

    def labelled(self, classes: Sequence[str], cues: Cues | None = None) -> Labelled:
        """Without cues, training decides among the standings of a value."""
        standings = {name: self._meant(name, own) for name, own in (cues or {}).items() if self._standings.get(name)}
        items = self.document.rows("items") if self._has_items else None
        rows = items, self.document.rows("taxes") if self.schema.taxes else None
        return label_by_values(self.document.pages, self.schema, classes, self.values, *rows, standings=standings)

    def _meant(self, name: str, cues: Mapping[str, float]) -> Standings:
        scores = scores_of([self.lessons[name].terms[at] for at in self._standings[name]], cues)
        both = zip(self._standings[name].values(), scores, strict=True)
        return Standings(self.places(name), [place for place, score in both if score >= scores.max() - _AS_LIKELY])

    @cached_property
    def _standings(self) -> dict[str, dict[int, Place]]:
        """For each field, the candidates at which its value stands."""
        found = {}
        for name in self.values:
            kind = self.schema.fields[name].type
            by_segment: dict[object, list[tuple[int, Cut]]] = {}
            for at, cut in enumerate(self.candidates.of_type(kind)[0]):
                by_segment.setdefault(cut.segment, []).append((at, cut))
            exact: dict[int, list[Cut]] = {}
            loose: dict[int, list[Cut]] = {}
            for place in self.places(name):
                first = place[0]
                overlapping = [(at, cut) for at, cut in by_segment.get(first.segment, ()) if cut.overlaps(first)]
                for at, cut in sorted(overlapping, key=lambda each: abs(each[1].start - first.start))[:1]:
                    (exact if _is_just(cut, first, kind) else loose)[at] = place
            found[name] = exact or loose
        return found


def _is_just(candidate: Cut, standing: Cut, kind: str) -> bool:
    """Whether the candidate is the value itself, and does not merely hold it, as `4711-2` holds `4711`."""
    if kind == "text":
        return abs(candidate.start - standing.start) < 2
    return kind != "identifier" or letters_of(candidate.text) == letters_of(standing.text)


def cues_from(teachers: Sequence[Teacher], schema: Schema) -> dict[str, dict[str, float]]:
    return {
        name: fit_cues(name, [teacher.lessons[name] for teacher in teachers if name in teacher.lessons])
        for name in schema.fields
    }
