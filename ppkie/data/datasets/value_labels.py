"""Labels for a document's boxes from its values alone.

A value that stands once is labelled there. One that stands several times is marked `SOMEWHERE` at each, and training
decides. A field that was not given, or whose value was not found, stays possible everywhere.
"""

from __future__ import annotations

import bisect
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ppkie.data.imaug.targets import ALTERNATIVES, SOMEWHERE
from ppkie.extraction.page_text import PageText, Span
from ppkie.extraction.places import Place, ValueFinder
from ppkie.structures import Page, Schema
from ppkie.structures.classes import background_class, is_background
from ppkie.structures.schema import FieldSpec
from ppkie.values.names import letters_of

Row = Mapping[str, Any]
Character = tuple[int, int, int]  # page, box, and place in the box's text

_ROW_LINES = 3  # from an item's description to its numbers
_STANDS_ALONE = 0.6  # the share of a segment's letters that makes a name no mere mention


@dataclass
class Labelled:
    """`places` has where each field's values stand, and `not_found` names the given values that stand nowhere."""

    pages: list[Page]
    places: dict[str, list[Place]] = field(default_factory=dict)
    not_found: list[str] = field(default_factory=list)


class Standings(NamedTuple):
    """Every place of a field's value, and those among them that are known to be `meant`."""

    every: Sequence[Place]
    meant: Sequence[Place]


def label_by_values(
    pages: Sequence[Page],
    schema: Schema,
    classes: Sequence[str],
    values: Mapping[str, Sequence[Any]],
    items: Sequence[Row] | None = None,
    taxes: Sequence[Row] | None = None,
    standings: Mapping[str, Standings] | None = None,
) -> Labelled:
    """`values` lists each field's accepted values, typed. An empty list means that the document has none."""
    marks, result = _Marks(pages, classes), Labelled([])
    for name, spec in schema.fields.items():
        if standings and name in standings:
            result.places[name] = list(standings[name].every)
            marks.add_standings(spec, standings[name])
        elif spec.classes and name in values:
            given = [*values[name], *(row["amount"] for row in taxes or () if spec.role == "tax" and row.get("amount"))]
            found = [places for value in dict.fromkeys(given) if (places := marks.finder.places(spec.type, value))]
            result.places[name] = [place for places in found for place in places]
            if given and not found:
                result.not_found.append(name)
            else:
                marks.add_field(spec, found)
    if taxes is not None:
        marks.add_taxes(schema, taxes)
    if items is not None:
        result.not_found += [f"item {number}" for number in marks.add_items(schema, items)]
    result.pages = marks.labelled_pages()
    return result


class _Marks:
    """What is known of each character. A class is `settled` once it can stand only where it is marked or allowed."""

    def __init__(self, pages: Sequence[Page], classes: Sequence[str]) -> None:
        self.pages, self.classes, self.text = pages, classes, PageText.unpredicted(pages)
        self.finder = ValueFinder(self.text)
        self.settled: set[str] = set()
        self.sure: dict[Character, set[str]] = defaultdict(set)
        self.possible: dict[Character, set[str]] = defaultdict(set)
        self.allowed_on: dict[int, set[str]] = defaultdict(set)  # by line

    def mark(self, place: Place, names: Sequence[str], is_sure: bool, somewhere: bool = False) -> None:
        for span in place:
            for box, at in span.characters:
                marked = [SOMEWHERE + name for name in names] if somewhere and not is_sure else names
                (self.sure if is_sure else self.possible)[span.page, box, at].update(marked)

    def allow(self, lines: Iterable[int], names: Iterable[str]) -> None:
        names = list(names)
        for line in lines:
            self.allowed_on[line].update(names)

    def add_field(self, spec: FieldSpec, found: Sequence[Sequence[Place]]) -> None:
        """`found` has the places of each accepted value."""
        self.settled.update(spec.classes, spec.keys)
        every = [place for places in found for place in places]
        has_own_line = any(map(_stands_alone, every))
        for places in found:
            for place in places:
                if spec.type == "text":
                    is_sure = _stands_alone(place) or (not has_own_line and place is every[0])
                elif spec.role == "tax":
                    # A tax is seldom anything else's amount, but nothing is printed as often as 0.00.
                    is_sure = bool(place[0].value) and (len(places) == 1 or place[0].value % 1 != 0)
                else:
                    is_sure = len(every) == 1 or spec.type in ("phone", "time")
                self.mark(place, spec.classes, is_sure, somewhere=spec.type != "text")
                self.allow(range(place[0].line - 1, place[0].line + 1), spec.keys)
        if spec.role == "tip":
            # A suggested tip has the class too, and is among no values.
            self.settled.difference_update(spec.classes, spec.keys)
        if spec.role == "tax":
            # A tax table has keys and zeros that no value speaks for.
            self.settled.difference_update(spec.keys)
            for place in self.finder.places("amount", 0):
                self.mark(place, spec.classes, is_sure=False)

    def add_standings(self, spec: FieldSpec, standings: Standings) -> None:
        self.settled.update(spec.classes)
        for place in standings.every:
            self.mark(place, spec.classes, is_sure=place in standings.meant)

    def add_taxes(self, schema: Schema, rows: Sequence[Row]) -> None:
        for row in rows:
            lines = [place[0].line for place in self.finder.places("amount", row.get("amount") or 0)]
            for column, spec in schema.taxes.items():
                if column != "amount" and row.get(column) is not None:
                    places = self.finder.places(spec.type, row[column])
                    near = [place for place in places if any(abs(place[0].line - line) <= 1 for line in lines)]
                    for place in near:
                        self.mark(place, spec.classes, is_sure=False, somewhere=True)

    def add_items(self, schema: Schema, rows: Sequence[Row]) -> list[int]:
        """Returns the numbers, from 1, of the rows that were not found."""
        names = [name for spec in schema.items.values() for name in spec.classes]
        taken: list[Span] = []
        lines: dict[int, int] = {}
        for number, row in enumerate(rows, start=1):
            cells = self._row_cells(schema, row, taken, max(lines.values(), default=0))
            for column, place in cells.items():
                self.mark(place, schema.items[column].classes, is_sure=True)
                taken += place
            if cells:
                lines[number] = min(place[0].line for place in cells.values())
                last = max(place[-1].line for place in cells.values())
                # A purchase's description may go on, and a count may be printed where none was given.
                loose = [
                    name
                    for column, spec in schema.items.items()
                    if column not in cells or (schema.is_purchase and column != "amount")
                    for name in spec.classes
                ]
                self.allow(range(lines[number] - 1, last + 2), loose)
        missing = [number for number in range(1, len(rows) + 1) if number not in lines]
        if lines or not rows:
            self.settled.update(names)
        for number in missing if lines else ():
            found = sorted(lines)
            at = bisect.bisect(found, number)
            first = lines[found[at - 1]] if at else lines[found[0]] - _ROW_LINES * (found[0] - 1)
            last = lines[found[at]] if at < len(found) else lines[found[-1]] + _ROW_LINES * (len(rows) - found[-1] + 1)
            self.allow(range(first, last + 1), names)
        return missing

    def _row_cells(self, schema: Schema, row: Row, taken: Sequence[Span], after: int) -> dict[str, Place]:
        """The row's first free text from the line `after` on, and the other cells that stand nearest to it."""

        def free(column: str) -> list[Place]:
            places = self.finder.places(schema.items[column].type, row[column])
            return [place for place in places if not any(span.overlaps(other) for span in place for other in taken)]

        columns = [column for column, spec in schema.items.items() if spec.classes and row.get(column) is not None]
        columns.sort(key=lambda column: (schema.items[column].type != "text", column != "amount"))
        others = {column: free(column) for column in columns[1:]}
        best: dict[str, Place] = {}
        for anchor in sorted(free(columns[0]) if columns else (), key=lambda place: place[0].line < after):
            cells, line = {columns[0]: anchor}, anchor[0].line
            for column, places in others.items():
                used = [span for place in cells.values() for span in place]
                near = [
                    place
                    for place in places
                    if abs(place[0].line - line) <= _ROW_LINES and not any(map(place[0].overlaps, used))
                ]
                # The amount is the last of its line, and a count the first.
                side = -1 if column == "amount" else 1
                if near:
                    cells[column] = min(
                        near, key=lambda place: (abs(place[0].line - line - 0.2), side * place[0].rectangle[2])
                    )
            if len(cells) > len(best) and (len(best) < 2):
                best = cells
        return best

    def labelled_pages(self) -> list[Page]:
        background = background_class(self.classes)
        free = {name for name in self.classes if name == background or not is_background(name)} - self.settled
        labels: list[list[list[str | None]]] = [[[None] * len(text) for text in page.texts] for page in self.pages]
        for segment in self.text.segments:
            otherwise = free | self.allowed_on[segment.line]
            for box, at in Span(segment, 0, len(segment.text)).characters:
                sure, possible = (marks.get((segment.page, box, at), set()) for marks in (self.sure, self.possible))
                names = sure | {name.removeprefix(SOMEWHERE) for name in possible} if sure else otherwise | possible
                labels[segment.page][box][at] = ALTERNATIVES.join(sorted(names))
        pages = []
        for page, own in zip(self.pages, labels, strict=True):
            boxes = [
                box.with_character_labels(_with_spaces(each)) if each else box
                for box, each in zip(page.boxes, own, strict=True)
            ]
            pages.append(replace(page, boxes=boxes))
        return pages


def _stands_alone(place: Place) -> bool:
    own, whole = (
        sum(len(letters_of(text)) for text in texts)
        for texts in zip(*((span.text, span.segment.text) for span in place), strict=True)
    )
    return own >= _STANDS_ALONE * whole or place[0].start == 0


def _with_spaces(labels: list[str | None]) -> list[str | None]:
    """White space goes with the character before it."""
    for at in range(1, len(labels)):
        labels[at] = labels[at] or labels[at - 1]
    return labels
