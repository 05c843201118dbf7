"""The date order and decimal mark of a values file, and of its documents, each learned from the other."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ppkie.data.datasets.own.documents import OwnDocument
from ppkie.data.readers.values_file import Known, ValuesFile
from ppkie.structures import Schema
from ppkie.values import Conventions, find_amounts
from ppkie.values.dates import printed_dates

_NUMBERS = ("amount", "number")
_KINDS = (("date",), _NUMBERS)
_CLEAR_LEAD = 4  # times the votes of the next best


def decide_values(values: ValuesFile, documents: Sequence[OwnDocument]) -> ValuesFile:
    """Where the cells may be read in two ways, the way in which more of them stand in their documents.

    It changes each document's `known`. What the pages leave open too stays open, and either reading counts.
    """
    decided = []
    for kinds in _KINDS:
        votes: Counter[str] = Counter()
        for document in documents:
            for kind, known in _cells(values, document, kinds):
                votes.update({convention for convention, value in known.readings if document.places(kind, [value])})
        (best, most), (_, next_most) = [*votes.most_common(2), (None, 0), (None, 0)][:2]
        decided.append(best if most > next_most else None)
    for document in documents:
        document.known = document.known.under(decided)
    return values.under(*decided)


def with_conventions(schema: Schema, values: ValuesFile, documents: Sequence[OwnDocument]) -> Schema:
    """The schema with the order and the mark under which the printed values are the given ones, where that is clear."""
    learned: list[Any] = []
    for kinds in _KINDS:
        votes: Counter[str] = Counter()
        for document in documents:
            for kind, known in _cells(values, document, kinds):
                votes.update({each for (span,) in document.places(kind, known.values) for each in _telling(span)})
        (best, most), (_, next_most) = [*votes.most_common(2), (None, 0), (None, 0)][:2]
        learned.append(best if most > _CLEAR_LEAD * next_most else None)
    return replace(schema, date_order=learned[0] or schema.date_order, decimal_mark=learned[1] or schema.decimal_mark)


def _telling(span: Any) -> list[str]:
    """The orders or marks that read the span as its value, unless all of them do."""
    if printed := printed_dates(span.text):
        orders = [order for order, day in printed[0].by_order if day == span.value]
        return [] if {"DMY", "MDY"} <= set(orders) else [order for order in orders if order != "YMD"] or list(orders)
    # A page may also print amounts whose own form shows their mark, whatever the convention.
    fraction = span.text.rstrip("".join(character for character in span.text if not character.isdigit()))[-3:]
    if len(fraction) == 3 and fraction[0] in ".,":
        return [fraction[0]]
    marks = [
        mark
        for mark in (".", ",")
        if any(found.value == span.value for found in find_amounts(span.text, Conventions(mark)))
    ]
    return marks if len(marks) == 1 else []


def _cells(values: ValuesFile, document: OwnDocument, kinds: Sequence[str]) -> Iterator[tuple[str, Known]]:
    tables = [(values.columns, [document.known.fields]), (values.item_columns, document.known.items or [])]
    for columns, rows in tables:
        for name, known in (cell for row in rows for cell in row.items()):
            if name in columns and columns[name].type in kinds:
                yield columns[name].type, known
