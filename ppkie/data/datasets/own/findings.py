"""What a user should hear about a study: each column's type, and the values that were not found."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

from ppkie.data.datasets.own.examples import OwnExample
from ppkie.data.datasets.own.study import OFTEN_EMPTY, Study
from ppkie.data.imaug.targets import ALTERNATIVES, SOMEWHERE
from ppkie.data.readers.problems import shown
from ppkie.structures import Page
from ppkie.structures.classes import classes_of, is_background

_CONVENTIONS = {
    "DMY": "the day first",
    "MDY": "the month first",
    "YMD": "the year first",
    ".": "a decimal point",
    ",": "a decimal comma",
}


@dataclass
class Count:
    """Of one column: how many values are `given`, how many are `found`, and how many of those stand `several` times."""

    name: str
    type: str
    given: int = 0
    found: int = 0
    several: int = 0


@dataclass
class Findings:
    counts: list[Count]
    not_found: list[str]

    @classmethod
    def of(cls, study: Study) -> Findings:
        study = _with_classes(study)
        fields = study.schema.fields
        counts = {name: Count(name, each.type) for name, each in study.values.columns.items() if fields[name].classes}
        rows, not_found = Count("items", "rows"), []
        for example in study.examples:
            known = example.document.known
            for name in (name for name in counts if example.values.get(name)):
                places = example.places(name)
                counts[name].given += 1
                counts[name].found += bool(places)
                counts[name].several += len(places) > 1
                if not places:
                    not_found.append(f"{known.where}: {known.name}: {name} {shown(known.fields[name].texts[0])}")
            if known.items and study.values.item_columns:
                missing = [each for each in example.labelled(study.classes).not_found if each.startswith("item ")]
                rows.given, rows.found = rows.given + len(known.items), rows.found + len(known.items) - len(missing)
                not_found += [f"{known.where}: {known.name}: {each}" for each in missing]
        return cls([*counts.values(), *([rows] if rows.given else [])], [f"{each} was not found" for each in not_found])


def remarks(study: Study, findings: Findings) -> Iterator[str]:
    schema, count = study.schema, len(study.examples)
    yield from study.notes
    if study.adapted and study.trains_network:
        yield "the starting model is adapted to the columns that it has, and keeps its other fields"
    elif study.adapted:
        yield "the starting model's network and fields stay as they are"
    if study.adapted and (added := [*study.printed, *study.inferred]):
        yield f"added to its fields: {', '.join(added)} (--own-fields would give a model of only the columns)"
    for name, column in study.inferred.items():
        yield f"{name} is inferred from the documents' words, as one of {len(column.counts)} values: {column.score}"
    if study.values.item_columns:
        yield "items have " + ", ".join(f"{name} ({each.type})" for name, each in study.values.item_columns.items())
    if learned := [_CONVENTIONS[each] for each in (schema.date_order, schema.decimal_mark) if each]:
        yield f"the documents have {' and '.join(learned)}"
    for name, conventions in study.values.undecided.items():
        choices = " or ".join(_CONVENTIONS[each] for each in conventions)
        yield f"'{name}' may have {choices}, and the pages do not tell: add a document that does, or write it out"
    for each in findings.counts:
        is_required = each.name in schema.required and not study.adapted
        if is_required and count - each.given >= OFTEN_EMPTY * count:
            yield (
                f"{count - each.given} of {count} documents have no {each.name}: "
                f"if they print none, give --optional {each.name}"
            )


def pages_to_draw(study: Study) -> list[Page]:
    """The first page of each document, and any other that holds a value.

    A standing has its field's name where training is to take it, and a question mark too where that is left open.
    """
    study = _with_classes(study)
    words, pages = study.words(study.examples), []
    for example in study.examples:
        given = {name: field for field in example.values for name in study.schema.fields[field].classes}
        found = {name: field for name, field in given.items() if example.places(field)}
        for at, page in enumerate(example.labelled(study.classes, words).pages):
            page = page.relabelled(partial(_shown_label, found=found))
            pages += [page] if at == 0 or classes_of([page]) else []
    return pages


def _with_classes(study: Study) -> Study:
    """With a class for each added field that is printed, by which it is counted and drawn like any other."""
    if not study.printed:
        return study
    classed = {name: replace(study.schema.fields[name], classes=[f"added.{name}"]) for name in study.printed}
    schema = replace(study.schema, fields=study.schema.fields | classed)
    examples = [OwnExample(each.document, schema, study.values) for each in study.examples]
    return replace(
        study, schema=schema, examples=examples, classes=[*study.classes, *(f"added.{name}" for name in classed)]
    )


def _shown_label(label: str, found: Mapping[str, str]) -> str | None:
    names = [name.removeprefix(SOMEWHERE) for name in label.split(ALTERNATIVES)]
    if not any(map(is_background, names)):
        return " | ".join(found.get(name, name) for name in names)
    return " | ".join(f"{found[name]}?" for name in names if name in found) or None
